//! The rules, the engine, and the trace that it leaves.

mod breach;
mod contrast;
mod engine;
mod ghosts;
mod replay;
mod route;
mod timeline;
mod trace;
mod walk;

pub use crate::rules::{Mode, Moves, RuleError, RuleOptions, Rules, Strategy};
pub(crate) use breach::fewest_walls;
pub(crate) use engine::flood;
pub(crate) use replay::{NEVER, Replay, Snapshot, Verdict, Visit};
pub use route::Route;
pub(crate) use timeline::{Beat, Grain, Moment, Progress, Timeline};
pub use trace::Trace;

use crate::maze::Maze;

/// Stands for an endless distance, and leaves room to add another to it.
const FAR: u32 = u32::MAX / 4;

/// One minute, second or day, counted from 1. Turn 0 is the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Turn(pub u32);

impl Turn {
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
    if rules.strategy.is_layered() { engine::run(maze, rules) } else { contrast::run(maze, rules) }
}

#[cfg(test)]
mod tests;
