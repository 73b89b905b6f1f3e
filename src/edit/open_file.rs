//! One case of a document, with its unsaved changes and the way back into its file.

use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{Document, Draft, Flags, Work};
use crate::files::{self, Existing};
use crate::format::{CannotHold, Case, ReadError, Slot, Stated, read_file, recased, rewrite};
use crate::maze::{Maze, Tile};
use crate::mode::Mode;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    OwnFile,
    /// A drawn maze of that name, which then is the open file.
    Named(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Saved {
    To(PathBuf),
    /// The file says just this already.
    Needlessly,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("this maze has no file yet")]
    NoFile,
    #[error(transparent)]
    CannotHold(#[from] CannotHold),
    #[error("that would replace what has not been seen here")]
    WouldOverwrite,
    #[error("it could not be saved: {0}")]
    Io(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        if error.kind() == ErrorKind::AlreadyExists { Self::WouldOverwrite } else { Self::Io(error) }
    }
}

pub(crate) struct OpenFile {
    document: Document,
    /// The case that was opened, or last saved.
    saved_case: usize,
    /// The draft's model, as the document has it.
    original: Case,
    draft: Draft,
    /// Whether the work that was restored is older than the file.
    has_outdated_work: bool,
}

/// Where a case stands among those of its file.
#[derive(Clone, Copy)]
pub(crate) struct CasePosition {
    pub index: usize,
    pub count: usize,
}

impl OpenFile {
    /// Opens that case, or the last.
    pub fn new(document: &Document, case: usize) -> Result<Self, ReadError> {
        let original = document.case(case).map_err(Clone::clone)?.clone();
        let saved_case = document.nearest_case(case);
        let draft = Draft::new(original.maze.clone(), original.title.clone(), saved_case);
        Ok(Self { document: document.clone(), saved_case, original, draft, has_outdated_work: false })
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The document's case whose rules hold.
    pub fn case(&self) -> usize {
        self.draft.slot().model
    }

    /// As it will be once it is saved.
    pub fn case_position(&self) -> CasePosition {
        let replaces = &self.draft.slot().replaces;
        CasePosition { index: replaces.start, count: self.document.case_count() + 1 - replaces.len() }
    }

    pub fn title(&self) -> Option<&str> {
        self.draft.title()
    }

    /// The mode that the case opened in, or was last saved in.
    pub fn own_mode(&self) -> Mode {
        self.original.mode
    }

    pub fn stated(&self) -> &Stated {
        &self.original.stated
    }

    pub fn maze(&self) -> &Maze {
        self.draft.maze()
    }

    pub fn is_unsaved(&self) -> bool {
        !self.draft.is_saved()
    }

    pub fn edit<T>(&mut self, edit: impl FnOnce(&mut Draft) -> T) -> T {
        let before = self.case();
        let result = edit(&mut self.draft);
        if self.case() != before
            && let Ok(case) = self.document.case(self.case())
        {
            self.original = case.clone();
        }
        result
    }

    pub fn discard(&mut self) {
        if let Ok(file) = Self::new(&self.document, self.saved_case) {
            *self = file;
        }
    }

    /// Goes over to an empty case after this one, which is to have no unsaved changes.
    pub fn add_case(&mut self) -> Result<(), &'static str> {
        self.check_cases()?;
        let (model, size) = (self.case(), self.maze().size());
        let mut maze = Maze::filled(size, Tile::Floor);
        if self.maze().is_thin() {
            maze = maze.with_thin_walls(|edge| edge.is_on_frame(size));
        }
        self.draft.move_to(Slot { replaces: model + 1..model + 1, model }, maze, None);
        Ok(())
    }

    /// Goes over to a neighbour, which takes this case's place too.
    pub fn remove_case(&mut self) -> Result<(), &'static str> {
        self.check_cases()?;
        let Range { start, end } = self.draft.slot().replaces;
        let slot = if start < end && end < self.document.case_count() {
            Slot { replaces: start..end + 1, model: end }
        } else {
            let before = start.checked_sub(1).ok_or("This is the only case.")?;
            Slot { replaces: before..end, model: before }
        };
        if let Ok(Case { maze, title, .. }) = self.document.case(slot.model).cloned() {
            self.edit(|draft| draft.move_to(slot, maze, title));
        }
        Ok(())
    }

    /// What follows a bad case has not been read, and could not be kept.
    fn check_cases(&self) -> Result<(), &'static str> {
        self.document
            .case(self.document.case_count() - 1)
            .map(drop)
            .or(Err("Mend the file's last case first."))
    }

    /// Takes up work that was never saved, as an edit that can be undone.
    pub fn restore(&mut self, Work { case, is_outdated, .. }: Work) {
        // Work without a title is no reason for a file to lose its own.
        let title = case.title.or(self.original.title.clone());
        self.draft.restore(case.maze, title);
        self.has_outdated_work = is_outdated;
    }

    /// Whether the maze builds on work that was restored.
    pub fn has_restored_work(&self) -> bool {
        self.draft.has_restored_work()
    }

    pub fn unsaved_work(&self, rules: Rules) -> Option<Work> {
        self.is_unsaved().then(|| self.work(self.as_case(rules)))
    }

    /// The edits that have been undone, and could be done again.
    pub fn undone_work(&self, rules: Rules) -> Option<Work> {
        Some(self.work(Case { maze: self.draft.redone()?, ..self.as_case(rules) }))
    }

    /// The maze as it stands, if its file has gone.
    pub fn only_copy(&self, rules: Rules) -> Option<Work> {
        let is_gone = self.document.has_file() && self.document.path().is_some_and(|path| !path.exists());
        is_gone.then(|| self.work(self.as_case(rules)))
    }

    fn work(&self, case: Case) -> Work {
        // A new case is to come back on its own, and not over another.
        let case_index =
            if self.draft.slot().replaces.is_empty() { self.document.case_count() } else { self.case() };
        Work { document: self.document.clone(), case_index, case, is_outdated: self.is_outdated() }
    }

    fn is_outdated(&self) -> bool {
        self.has_outdated_work && self.has_restored_work()
    }

    /// The maze as it stands, under `rules`.
    fn as_case(&self, rules: Rules) -> Case {
        Case::new(self.title().map(Into::into), rules, self.maze().clone())
    }

    pub fn save(&mut self, rules: Rules, to: &Destination, existing: Existing) -> Result<Saved, SaveError> {
        let case = self.as_case(rules);
        let saved = match to {
            Destination::OwnFile => self.save_in_place(&case, existing)?,
            Destination::Named(path) => self.save_as(&case, path, existing)?,
        };
        self.draft.mark_saved(self.saved_case);
        self.has_outdated_work = false;
        Ok(saved)
    }

    fn save_in_place(&mut self, case: &Case, existing: Existing) -> Result<Saved, SaveError> {
        let path = self.document.ordinary_path().ok_or(SaveError::NoFile)?.to_owned();
        let Some(old) = self.document.file_bytes() else { return self.save_as(case, &path, existing) };
        let (slot, options) = (self.draft.slot().clone(), &self.document.flags().reading);
        let recased = slot.changes_the_cases().then(|| recased(old, options, &slot)).transpose()?;
        let (new, written) = rewrite(recased.as_deref().unwrap_or(old), options, slot.replaces.start, case)?;
        let saved = match read_file(&path) {
            Ok(on_disk) if on_disk == new => Saved::Needlessly,
            Ok(on_disk) if (on_disk != old || self.is_outdated()) && existing == Existing::Keep => {
                return Err(SaveError::WouldOverwrite);
            }
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => files::replace(&path, &new).map(|()| Saved::To(path))?,
        };
        self.original = Case { stated: written.stated, ..case.clone() };
        self.saved_case = slot.replaces.start;
        self.document.record_save(slot.replaces, vec![self.original.clone()], new);
        Ok(saved)
    }

    /// The other cases come along if one has been added or removed.
    fn save_as(&mut self, case: &Case, path: &Path, existing: Existing) -> Result<Saved, SaveError> {
        let (slot, mut cases, mut index) = (self.draft.slot(), vec![case.clone()], 0);
        if slot.changes_the_cases() {
            let kept = |index| {
                let other = self.document.case(index).ok()?;
                Some(Case::new(
                    other.title.clone(),
                    self.document.rules(index, other.mode),
                    other.maze.clone(),
                ))
            };
            cases = (0..self.document.case_count()).filter_map(kept).collect();
            cases.splice(slot.replaces.clone(), [case.clone()]);
            index = slot.replaces.start;
        }
        let bytes = Vec::from_iter(cases.iter().map(Case::drawn)).join("\n").into_bytes();
        files::write(path, &bytes, existing)?;
        self.document = Document::unsaved(case.clone(), Some(path.into()), Flags::default());
        self.document.record_save(0..1, cases, bytes);
        self.saved_case = index;
        self.original = case.clone();
        Ok(Saved::To(path.into()))
    }
}
