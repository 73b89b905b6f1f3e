//! Text to mazes and back.
//!
//! Reading goes through `source` (decode), `outline` (find a case), `letters` and `layout` (how it
//! is spelt), `shape` (its size) and `rows` (its cells).

pub(crate) mod bundled;
mod error;
mod heading;
mod input;
mod layout;
mod letters;
mod outline;
mod read;
mod rewrite;
mod rows;
mod shape;
mod source;
mod write;

pub(crate) use bundled::Bundled;
pub(crate) use error::Fault;
pub use error::ReadError;
pub(crate) use input::{Input, read_file, similar_name};
pub(crate) use read::read_in_parallel;
pub use read::{Case, ReadOptions, read};
pub(crate) use rewrite::{CannotHold, rewrite};
pub(crate) use write::{Judge, write_answer, write_drawn};

#[cfg(test)]
mod tests;
