//! Changing a maze, and saving it without losing anything.

mod blocks;
mod brush;
mod document;
mod draft;
mod line;
mod open_file;
mod recovery;

pub(crate) use brush::{Brush, Symmetry};
pub(crate) use document::{Document, Flags};
pub(crate) use draft::{Draft, Ground};
pub(crate) use open_file::{CasePosition, Destination, OpenFile, SaveError, Saved};
pub(crate) use recovery::{Backup, Backups, Folders, Journal, Work};
