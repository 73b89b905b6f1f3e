//! What a maze is like, beyond its answer: its best routes, its floor, and what a change would do.

mod best;
mod changes;
mod floor;
mod leg;
mod spare;

pub(crate) use best::BestRoutes;
pub(crate) use changes::{MOST_CELLS_FOR_WALLS, Trial, changes_at};
pub(crate) use floor::Floor;
pub(crate) use spare::Spare;

use crate::maze::{Pair, Pos, Walker};
use crate::problem::{Goal, Problem};
use crate::search::{Distances, Trace};

pub(crate) struct Facts {
    /// `None` without an answer.
    pub routes: Option<BestRoutes>,
    pub floor: Floor,
    /// `None` without an answer or a hazard.
    pub spare: Option<Spare>,
    /// The best first.
    pub errands: Vec<Errand>,
    /// The walls whose removal betters the answer, the best first. `None` if the maze is too large to try them.
    pub helpful_walls: Option<Vec<Trial>>,
}

/// The way by one shrubbery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Errand {
    pub shrubbery: Pos,
    /// Out and back, where there is a way.
    pub steps: Pair<Option<u32>>,
}

impl Errand {
    pub fn total(self) -> Option<u32> {
        self.steps.0.into_iter().sum()
    }
}

/// Those who have a leg of the route. Elsewhere a second search is only a way of finding it sooner.
fn walkers(problem: Problem) -> &'static [Walker] {
    if matches!(problem.goal, Goal::Meet | Goal::Via) { &Walker::BOTH } else { &[Walker::First] }
}

impl Facts {
    /// `trace` is of a search that is sure to give the true answer. `None` if the maze lacks its walkers.
    pub fn of(trace: &Trace) -> Option<Self> {
        let (maze, rules, problem) = (trace.maze(), trace.rules(), trace.problem());
        if problem.misfit(maze).is_some() {
            return None;
        }
        let distances =
            Vec::from_iter(walkers(problem).iter().map(|&walker| Distances::new(maze, rules, walker)));
        let errand = |shrubbery| Errand {
            shrubbery,
            steps: Pair::from_fn(|walker| distances[walker as usize].to(shrubbery)),
        };
        let mut errands =
            Vec::from_iter(maze.shrubberies().filter(|_| problem.goal == Goal::Via).map(errand));
        errands.sort_by_key(|errand| errand.total().unwrap_or(u32::MAX));
        Some(Self {
            routes: trace.answer().map(|answer| BestRoutes::new(trace.board(), answer, &distances)),
            floor: Floor::new(maze, rules, distances),
            spare: Spare::of(trace),
            errands,
            helpful_walls: changes::helpful_walls(maze, rules, trace.answer()),
        })
    }
}

#[cfg(test)]
mod tests;
