//! The engine, and the trace that it leaves.

mod board;
mod breach;
mod contrast;
mod distances;
mod engine;
mod ghosts;
mod minima;
mod record;
mod replay;
mod reported;
mod route;
mod snapshot;
mod timeline;
mod trace;
mod walk;

pub(crate) use board::{Board, Refusal};
pub(crate) use breach::{Obstacle, fewest_walls};
pub(crate) use contrast::MOST_REPEATS;
pub(crate) use distances::Distances;
pub use distances::distances;
pub(crate) use record::Answer;
pub(crate) use replay::Replay;
pub(crate) use reported::Entry;
pub use route::Route;
pub(crate) use snapshot::{Fate, Phase, Snapshot, Verdict, Visit};
pub(crate) use timeline::{Beat, Grain, Moment, Progress, Timeline};
pub use trace::Trace;
pub(crate) use walk::Place;

use crate::maze::Maze;
use crate::rules::Rules;
use engine::Keep;
use record::Record;

/// Stands for an endless distance, and leaves room to add another to it.
const FAR: u32 = u32::MAX / 4;

/// One minute, second or day, counted from 1. Turn 0 is the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Turn(pub u32);

impl Turn {
    pub const NEVER: Self = Self(u32::MAX);

    pub fn before(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

impl std::fmt::Display for Turn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// Searches `maze` under `rules`, in time and memory proportional to its cells.
///
/// Every mode runs on every maze: where a walker or a needed piece is missing, there is no answer.
///
/// ```
/// use ripplemaze::{Maze, Mode, Pos, Rules, Size, Tile, Walker, search};
///
/// let mut maze = Maze::filled(Size::new(1, 5).unwrap(), Tile::Floor);
/// maze.set(Pos::new(0, 0), Tile::First);
/// maze.set(Pos::new(0, 4), Tile::Second);
///
/// let trace = search(&maze, Rules::of(Mode::Path));
/// assert_eq!(trace.answer(), Some(4));
/// assert_eq!(trace.meeting(), Some(Pos::new(0, 2)));
/// assert_eq!(trace.routes().unwrap()[Walker::Second].turns().len(), 2);
/// ```
pub fn search(maze: &Maze, rules: Rules) -> Trace {
    let board = Board::new(maze, rules.problem());
    let record = if rules.strategy().is_layered() {
        run_engine(&board, rules, Keep::Everything)
    } else {
        contrast::run(&board, rules.strategy())
    };
    Trace::new(rules, board, record)
}

/// The true [answer](Trace::answer) of `maze` under `rules`, whichever search those name.
///
/// It is the engine of [`search`], which here leaves no trace, and so takes less time and memory.
///
/// ```
/// use ripplemaze::{Maze, Mode, Pos, Rules, Size, Tile, answer};
///
/// let mut maze = Maze::filled(Size::new(3, 3).unwrap(), Tile::Floor);
/// maze.set(Pos::new(0, 0), Tile::First);
///
/// assert_eq!(answer(&maze, Rules::of(Mode::Flood)), Some(4));
/// assert_eq!(answer(&maze, Rules::of(Mode::Path)), None); // there is no goal
/// ```
pub fn answer(maze: &Maze, rules: Rules) -> Option<u32> {
    Answer::of(maze, rules).value
}

impl Answer {
    /// As [`answer`].
    pub fn of(maze: &Maze, rules: Rules) -> Self {
        let rules = rules.exact();
        run_engine(&Board::new(maze, rules.problem()), rules, Keep::Frontier).answer
    }
}

fn run_engine(board: &Board, rules: Rules, keep: Keep) -> Record {
    if rules.counts_costs() { engine::run_by_cost(board, keep) } else { engine::run(board, keep) }
}

#[cfg(test)]
mod tests;
