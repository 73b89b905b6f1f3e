//! What can be open over the viewer. Each dialog keeps its own state, and says what was chosen.

mod knobs;
mod name;
mod picker;

pub(super) use knobs::Knob;
pub(super) use name::TextPrompt;
pub(super) use picker::{Picker, Preview, Target};

use super::action::Field;
use super::app::Kept;
use super::keys::Context;
use super::scroll::Scroll;
use super::session::OpenLesson;
use crate::edit::{Destination, Document};
use crate::format::Input;

pub(super) enum Dialog {
    Help(Scroll),
    Picker(Picker),
    /// With the knob that is chosen.
    Rules(Scroll),
    Unsaved(Intent),
    Name(TextPrompt, Purpose),
    Field(TextPrompt, Field),
    Overwrite(Destination, Purpose),
}

impl Dialog {
    pub fn context(&self) -> Context {
        match self {
            Self::Help(_) => Context::Reading,
            Self::Picker(_) => Context::List,
            Self::Rules(_) => Context::Rules,
            Self::Unsaved(_) => Context::Unsaved,
            Self::Name(..) | Self::Field(..) => Context::Name,
            Self::Overwrite(..) => Context::Overwrite,
        }
    }

    /// Whether an answer to it saves, replaces or discards something.
    pub fn is_question(&self) -> bool {
        matches!(self, Self::Unsaved(_) | Self::Name(..) | Self::Overwrite(..))
    }

    /// Whether it is about the maze on screen, and so has no point once that is gone.
    pub fn needs_maze(&self) -> bool {
        !matches!(self, Self::Help(_) | Self::Picker(_))
    }
}

/// Something that replaces the maze on screen, and so must wait for unsaved work.
#[derive(Clone, Debug)]
pub(super) enum Intent {
    Quit,
    Open(Input),
    Show(Document),
    Restore(Box<Kept>),
    Generate,
    Ask,
    /// That many cases on from the one that is on screen by then.
    Case(isize),
    AddCase,
    Page(OpenLesson),
}

/// What a file is to be written for.
#[derive(Clone, Debug)]
pub(super) enum Purpose {
    Maze { then: Option<Intent> },
    Picture,
}
