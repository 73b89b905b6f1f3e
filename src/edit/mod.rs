//! Changing a maze, and saving it without losing anything.

mod document;
mod draft;

pub(crate) use document::{Document, Puzzle, SaveError};
pub(crate) use draft::Draft;
