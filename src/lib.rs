//! Breadth-first search on grid mazes, for a family of problems that share one engine.
//!
//! [`read`] turns a file's bytes into [`Case`]s, and [`search`] runs a [`Maze`] under some
//! [`Rules`]. It leaves a [`Trace`], from which the answer and the routes are read.
//!
//! ```
//! use ripplemaze::{Pos, ReadOptions, Rules, Walker, read, search};
//!
//! let text = "
//!     4 5
//!     . . . . .
//!     . # # # .
//!     . . . # D
//!     . . C # .
//! ";
//! let case = read("sample", text.as_bytes(), &ReadOptions::default()).next().unwrap()?;
//! let trace = search(&case.maze, Rules::of(case.mode));
//!
//! assert_eq!(trace.answer(), Some(3));
//! assert_eq!(trace.meeting(), Some(Pos::new(0, 1)));
//! assert_eq!(trace.routes().unwrap()[Walker::First].turns().len(), 3);
//! # Ok::<(), ripplemaze::ReadError>(())
//! ```

// From the bottom up: each module imports only from those before it.
mod maze;

mod text;

mod platform;

mod shell;

mod files;

mod parallel;

mod problem;

mod mode;

mod rules;

mod search;

mod facts;
mod generate;

mod format;

mod edit;

mod scene;

mod explain;

mod program;

mod audit;

mod run;

mod diagram;

mod lesson;

mod export;

mod stress;

mod tui;

#[doc(hidden)]
pub mod cli;

#[cfg(test)]
mod testing;

pub use format::{Case, ReadError, ReadOptions, read};
pub use maze::{Cost, Edge, Maze, Pair, Pos, Size, Tile, Walker};
pub use mode::Mode;
pub use problem::{Moves, Order, Strategy};
pub use rules::{RuleError, RuleOptions, Rules};
pub use search::{Route, Trace, answer, distances, search};
