//! Sees to it that unsaved work outlives a crash, an interruption and a change of mind.

use std::io;
use std::path::PathBuf;

use crate::edit::{Backup, Backups, Document, Folders, Journal, Work};
use crate::format::Case;
use crate::format::ReadError;
use crate::shell;
use crate::tui::jobs::{Jobs, Lane, Length, Pending, Report};

/// Work that can be taken up again, and the file that holds it meanwhile.
#[derive(Clone, Debug)]
pub(in crate::tui) struct Kept {
    pub work: Work,
    backup: Option<PathBuf>,
}

pub(super) struct Keeper {
    folders: Folders,
    journal: Journal,
    /// What the journal is to hold, and the job that writes it.
    journalled: Option<(Case, Pending)>,
    /// The latest work that was discarded in this run.
    discarded: Option<Kept>,
    /// The backup that the work on screen came from. It goes once that work is in another file.
    source: Option<PathBuf>,
}

impl Keeper {
    pub fn new(folders: Folders) -> Self {
        Self { folders, journal: Journal::default(), journalled: None, discarded: None, source: None }
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    /// Keeps the journal up with the unsaved work, if there is any.
    pub fn follow(&mut self, work: Option<Work>, jobs: &Jobs) {
        let Some(work) = work else {
            self.journalled = None;
            return self.journal.clear();
        };
        let case = work.case.clone();
        let is_known = |(known, _): &(Case, _)| {
            known.maze.is_copy_of(&case.maze) && known.stated == case.stated && known.title == case.title
        };
        if self.journalled.as_ref().is_some_and(is_known) {
            return;
        }
        self.journal.note(work);
        let (journal, folders) = (self.journal.clone(), self.folders.clone());
        let pending = jobs.ask(Lane::Journal, Length::Long, move |_| {
            // The rescue is still to come, and a warning after each stroke would help nobody.
            let _ = journal.write(&folders);
            Report::Journalled
        });
        self.journalled = Some((case, pending));
    }

    /// The backups of interrupted work on `document`, the newest last. The newest is then what
    /// [`Self::latest`] gives.
    pub fn offer(&mut self, document: &Document) -> Vec<Backup> {
        let backups = Backups::of(document, &self.folders).interrupted();
        self.discarded.take_if(|_| !backups.is_empty());
        backups
    }

    /// What was just discarded or else, of `document`, what was interrupted or discarded before.
    pub fn latest(&self, document: &Document) -> Result<Option<Kept>, ReadError> {
        if self.discarded.is_some() {
            return Ok(self.discarded.clone());
        }
        let backups = Backups::of(document, &self.folders);
        let is_on_screen = |path: &PathBuf| {
            self.journal.is_at(path) || self.source.as_ref() == Some(path) && self.journalled.is_some()
        };
        let mut all = backups.discarded().into_iter().chain(backups.interrupted());
        let load = |backup: Backup| Ok(Kept { work: backup.load(document)?, backup: Some(backup.path) });
        all.rfind(|backup| !is_on_screen(&backup.path)).map(load).transpose()
    }

    pub fn note_restored(&mut self, kept: &Kept) {
        self.discarded.take_if(|discarded| discarded.work.case == kept.work.case);
        self.source = kept.backup.clone();
    }

    /// Another maze has come on screen.
    pub fn forget_source(&mut self) {
        self.source = None;
    }

    /// The work on screen is in `document`'s file now, which may be the backup itself.
    pub fn note_saved(&mut self, document: &Document) {
        let saved = document.path().and_then(|path| path.canonicalize().ok());
        self.source.take_if(|source| source.canonicalize().ok() == saved);
        self.remove_source();
    }

    fn remove_source(&mut self) {
        if let Some(path) = self.source.take() {
            let _ = std::fs::remove_file(path);
        }
    }

    /// Where no copy can be written, the work is kept for this run alone.
    pub fn keep_discarded(&mut self, work: Work) -> io::Result<()> {
        let backup = Backups::of(&work.document, &self.folders).keep_discarded(&work);
        self.discarded = Some(Kept { work, backup: backup.as_ref().ok().cloned() });
        backup.map(|_| self.remove_source())
    }

    /// Puts unsaved work in a recovery file, and returns what to tell the user on leaving.
    pub fn finish(&mut self, work: Option<Work>) -> Option<String> {
        let Some(work) = work else {
            return Some(match &self.discarded.as_ref()?.backup {
                Some(backup) => format!("The discarded maze is kept in {}", shell::argument(backup)),
                None => "No copy of the discarded maze could be kept.".into(),
            });
        };
        Some(match self.rescue(&work) {
            Ok(path) => format!("Your unsaved maze is in {}", shell::argument(&path)),
            Err(error) => format!(
                "Your unsaved maze could not be written ({error}), so here it is:\n{}",
                work.case.drawn()
            ),
        })
    }

    fn rescue(&mut self, work: &Work) -> io::Result<PathBuf> {
        let path = Backups::of(&work.document, &self.folders).rescue(work)?;
        self.journal.clear();
        self.remove_source();
        Ok(path)
    }
}
