//! Changing a maze, and saving it without losing anything.

mod document;
mod draft;
mod open_file;
mod recovery;

pub(crate) use document::{Document, Flags};
pub(crate) use draft::{Draft, Ground};
pub(crate) use open_file::{Destination, OpenFile, SaveError, Saved};
pub(crate) use recovery::{Backup, Backups, Folders, Journal, Work};
