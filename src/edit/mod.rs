//! Changing a maze, and saving it without losing anything.

mod document;
mod draft;

pub(crate) use document::{Document, SaveError, Sheet};
pub(crate) use draft::Draft;
