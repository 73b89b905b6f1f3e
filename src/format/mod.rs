//! Text to mazes and back.
//!
//! Reading goes through `source` (decode), `outline` (find a case), `letters` and `layout` (how it
//! is spelt), `shape` (its size), `rows` (its cells) and `case` (its walkers and mode).

mod alphabet;
pub(crate) mod bundled;
mod case;
mod container;
mod error;
mod heading;
mod input;
mod judge;
mod options;
mod read;
mod rewrite;
mod source;
mod write;

pub(crate) use bundled::Bundled;
pub(crate) use error::Fault;
pub use error::ReadError;
pub(crate) use heading::Options;
pub(crate) use input::{Input, read_file, similar_name};
pub(crate) use judge::Judge;
pub(crate) use options::READING_OPTIONS;
pub use options::ReadOptions;
pub use read::{Case, read};
pub(crate) use read::{Stated, read_in_parallel};
pub(crate) use rewrite::{CannotHold, rewrite};
pub(crate) use write::write_drawn;

#[cfg(test)]
mod tests;
