//! What the viewer has open: a maze, or the reason why there is none.

use std::path::Path;

use crate::edit::{CasePosition, Document, OpenFile, Work};
use crate::export::Slide;
use crate::format::{Case, ReadError};
use crate::problem::Misfit;
use crate::text::Origin;
use crate::tui::Screen;
use crate::tui::jobs::Jobs;
use crate::tui::session::{Inquiry, OpenLesson, Outset, Session};

pub(in crate::tui) enum Content {
    Broken(Box<Broken>),
    Ready(Box<Session>),
    Interlude(Box<Interlude>),
}

/// A lesson with no maze on screen: its page has only text, or its file has an error.
pub(in crate::tui) struct Interlude {
    pub(super) lesson: OpenLesson,
    pub(super) error: Option<ReadError>,
    /// For the next page that has a maze.
    pub(super) outset: Outset,
}

pub(in crate::tui) struct Broken {
    document: Document,
    /// It may lie beyond the case that has the error.
    wanted_case: usize,
    error: ReadError,
    /// How to go on when the file is mended.
    outset: Outset,
}

impl Content {
    pub(super) fn open(
        document: Document,
        case_index: usize,
        outset: Outset,
        screen: Screen,
        jobs: &Jobs,
    ) -> Self {
        // The editor is where a maze gets its walkers, and a stated mode is the mark of its files.
        let lacks_ends = |case: &Case| {
            let is_missing = matches!(case.rules().problem().misfit(&case.maze), Some(Misfit::Missing(_)));
            is_missing && !outset.is_editing() && case.stated.mode.is_none()
        };
        let is_in_doubt = outset.may_ask() && document.case(case_index).map_or(true, lacks_ends);
        let cause = Some("the file does not mark where the maze starts and ends");
        if let Some((inquiry, file)) =
            is_in_doubt.then(|| Inquiry::begin(&document, case_index, cause)).flatten()
        {
            return Self::Ready(Box::new(Session::asking(file, inquiry, outset, None, screen, jobs.clone())));
        }
        match OpenFile::new(&document, case_index) {
            Ok(file) => Self::Ready(Box::new(Session::new(file, outset, screen, jobs.clone()))),
            Err(error) => Self::Broken(Box::new(Broken { document, wanted_case: case_index, error, outset })),
        }
    }

    pub fn session(&self) -> Option<&Session> {
        if let Self::Ready(session) = self { Some(session) } else { None }
    }

    pub(super) fn session_mut(&mut self) -> Option<&mut Session> {
        if let Self::Ready(session) = self { Some(session) } else { None }
    }

    pub fn document(&self) -> Option<&Document> {
        match self {
            Self::Broken(broken) => Some(&broken.document),
            Self::Ready(session) => Some(session.file().document()),
            Self::Interlude(_) => None,
        }
    }

    pub fn error(&self) -> Option<&ReadError> {
        match self {
            Self::Broken(broken) => Some(&broken.error),
            Self::Ready(_) => None,
            Self::Interlude(interlude) => interlude.error.as_ref(),
        }
    }

    /// The files whose changes are to be shown.
    pub fn files(&self) -> Vec<&Path> {
        let lesson = self.lesson().into_iter().flat_map(|lesson| lesson.whole().sources.paths());
        self.document().and_then(Document::path).into_iter().chain(lesson).collect()
    }

    pub fn lesson(&self) -> Option<&OpenLesson> {
        match self {
            Self::Broken(broken) => broken.outset.lesson(),
            Self::Ready(session) => session.lesson(),
            Self::Interlude(interlude) => Some(&interlude.lesson),
        }
    }

    /// What the screen shows, unless that is an error.
    pub(super) fn slide(&self, origin: Origin) -> Option<Slide> {
        match self {
            Self::Ready(session) => Some(session.slide()),
            _ if self.error().is_some() => None,
            _ => self.lesson().map(|lesson| Slide::of_page(lesson.whole(), lesson.index(), origin)),
        }
    }

    pub(super) fn wanted_case(&self) -> usize {
        match self {
            Self::Broken(broken) => broken.wanted_case,
            Self::Ready(session) => session.inquiry().map_or(session.file().case(), Inquiry::wanted_case),
            Self::Interlude(_) => 0,
        }
    }

    pub fn case_position(&self) -> CasePosition {
        match self {
            Self::Broken(broken) => CasePosition {
                index: broken.document.nearest_case(broken.wanted_case),
                count: broken.document.case_count(),
            },
            Self::Ready(session) => session.file().case_position(),
            Self::Interlude(_) => CasePosition { index: 0, count: 1 },
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.session().is_some_and(|session| session.file().is_unsaved())
    }

    pub fn unsaved_work(&self) -> Option<Work> {
        self.session().and_then(|session| session.file().unsaved_work(session.rules()))
    }

    /// What brings the user back to where they are.
    pub(super) fn bookmark(&self) -> Outset {
        match self {
            Self::Broken(broken) => broken.outset.clone(),
            Self::Ready(session) => session.bookmark(),
            Self::Interlude(interlude) => interlude.outset.clone(),
        }
    }
}
