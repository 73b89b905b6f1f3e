//! All that there is to tell of a finished search: its causes, what the maze is like, and the route.

use super::{Findings, Itinerary, Outcome};
use crate::facts::Facts;
use crate::maze::Pair;
use crate::search::{Route, Trace, search};

pub(crate) struct Story {
    pub findings: Findings,
    /// `None` if the maze lacks its walkers.
    pub facts: Option<Facts>,
    pub itinerary: Itinerary,
}

impl Story {
    /// This takes as long as several more searches.
    pub fn of(trace: &Trace, outcome: &Outcome, routes: Option<&Pair<Route>>) -> Self {
        let (maze, rules) = (trace.maze(), trace.rules());
        let exact = (rules != rules.exact()).then(|| search(maze, rules.exact()));
        Self {
            findings: Findings::of(maze, rules, outcome, routes),
            facts: Facts::of(exact.as_ref().unwrap_or(trace)),
            itinerary: Itinerary::of(trace, routes),
        }
    }
}
