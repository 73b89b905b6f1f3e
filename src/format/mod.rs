//! Text to mazes and back.
//!
//! Reading is three steps. A `container` gives a grid of symbols, the `legend` gives each symbol a
//! role, and `case` builds the maze. What is not certain becomes one of the `doubts`.

mod alphabet;
pub(crate) mod bundled;
mod case;
mod container;
mod doubts;
mod ends;
mod error;
mod grid;
mod guess;
mod heading;
mod input;
mod inventory;
mod judge;
mod legend;
mod line;
mod naming;
mod options;
mod parsed;
mod read;
mod reader;
mod recase;
mod remark;
mod rewrite;
mod source;
mod symbol_list;
mod thin;
mod translation;
mod walkers;
mod write;

pub(crate) use bundled::Bundled;
pub use case::Case;
pub(crate) use case::Stated;
pub use error::ReadError;
pub(crate) use error::{Fault, Reading};
pub(crate) use heading::HeadingOptions;
pub(crate) use input::{Input, read_file, similar_name};
pub(crate) use inventory::{Inventory, completed};
pub(crate) use judge::{Judge, Misreading};
pub use options::ReadOptions;
pub(crate) use options::{Flag, READING_OPTIONS, position, role_name};
pub use read::read;
pub(crate) use read::read_in_parallel;
pub(crate) use recase::{Slot, recased};
pub(crate) use rewrite::{CannotHold, rewrite};
pub(crate) use thin::{Pen, ThinStyle};
pub(crate) use write::write_hex;

#[cfg(test)]
mod tests;
