//! A route in runs of like steps: "8 right, to (1,11)".

use super::Words;
use super::words::direction;
use crate::maze::{Maze, Offset, Pair, Pos, Tile, Walker};
use crate::problem::{Goal, Moves};
use crate::search::{Route, Trace, Turn};
use crate::text::{Sentence, count, say};

/// A route may have a million lines, so each is put into words only when it is asked for.
#[derive(Default)]
pub(crate) struct Itinerary(Vec<ItineraryLine>);

#[derive(Clone, Copy)]
enum ItineraryLine {
    Start(Walker, Pos),
    Stay(Walker, Pos),
    Stretch(Stretch),
}

#[derive(Clone, Copy)]
struct Stretch {
    walker: Walker,
    step: Offset,
    steps: u32,
    /// `None` outside the maze.
    end: Option<Pos>,
    turn: Turn,
    cost: u32,
    fetches: bool,
}

impl Itinerary {
    pub fn of(trace: &Trace, routes: Option<&Pair<Route>>) -> Self {
        let (Some(routes), problem) = (routes, trace.problem()) else { return Self::default() };
        let (mut itinerary, [first, second]) = (Self::default(), &routes.0);
        if problem.is_meeting() {
            itinerary.add(trace, Walker::First, first.cells()[0], first.steps());
            itinerary.add(trace, Walker::Second, second.cells()[0], second.steps());
        } else {
            itinerary.add(trace, Walker::First, first.cells()[0], first.steps_on_through(second));
        }
        itinerary
    }

    fn add(&mut self, trace: &Trace, walker: Walker, start: Pos, steps: impl Iterator<Item = Offset>) {
        let (maze, mut steps) = (trace.maze(), steps.peekable());
        self.0.push(if steps.peek().is_some() {
            ItineraryLine::Start(walker, start)
        } else {
            ItineraryLine::Stay(walker, start)
        });
        let (mut end, mut errand) =
            (Some(start), trace.meeting().filter(|_| trace.problem().goal == Goal::Via));
        for (number, step) in (1..).zip(steps) {
            end = end.and_then(|pos| maze.size().offset(pos, step));
            let fetches = errand.take_if(|shrubbery| Some(*shrubbery) == end).is_some();
            let (turn, cost) = (trace.turn_of(walker, number), end.map_or(0, |pos| maze.cost(pos).get()));
            let mut run = Stretch { walker, step, steps: 1, end, turn, cost, fetches };
            let goes_on = |line: &mut ItineraryLine| matches!(line, ItineraryLine::Stretch(last) if last.step == step && !last.fetches);
            if let Some(ItineraryLine::Stretch(last)) = self.0.pop_if(goes_on) {
                run.steps += last.steps;
                run.cost += last.cost;
            }
            self.0.push(ItineraryLine::Stretch(run));
        }
    }

    pub fn length(&self) -> usize {
        self.0.len()
    }

    pub fn lines_from<'a>(
        &'a self,
        first: usize,
        maze: &'a Maze,
        words: Words,
    ) -> impl Iterator<Item = Sentence> + 'a {
        self.0.iter().skip(first).map(move |&line| match line {
            ItineraryLine::Start(walker, pos) => say!("{} starts at {}:", words.label(walker), words.at(pos)),
            ItineraryLine::Stay(walker, pos) => say!("{} stays at {}.", words.label(walker), words.at(pos)),
            ItineraryLine::Stretch(run) => run.words(maze, words).into(),
        })
    }
}

impl Stretch {
    fn words(self, maze: &Maze, words: Words) -> String {
        let (problem, way) = (words.problem(), direction(self.step));
        let mut line = if words.rules.moves(self.walker) == Moves::Knight {
            format!("  {} of {way}", count(self.steps, "jump"))
        } else {
            format!("  {} {way}", self.steps)
        };
        line += &self.end.map_or(", out of the maze".into(), |pos| format!(", to {}", words.at(pos)));
        if self.fetches {
            line += ", the shrubbery";
        }
        if problem.has_costs {
            line += &format!(", for {}", self.cost);
        }
        if problem.is_meeting() || problem.hazard.is_some() && maze.has(Tile::Ghost) {
            line += &format!(", by {} {}", words.turn(), self.turn);
        }
        line
    }
}
