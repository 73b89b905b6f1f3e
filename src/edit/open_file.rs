//! One case of a document, with its unsaved changes and the way back into its file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Document, Draft, Flags, Work};
use crate::files::{self, Existing};
use crate::format::{CannotHold, Case, ReadError, Stated, read_file, rewrite};
use crate::maze::Maze;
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
    case: usize,
    /// The case as the document has it.
    original: Case,
    draft: Draft,
    /// Whether the work that was restored is older than the file.
    has_outdated_work: bool,
}

impl OpenFile {
    /// Opens that case, or the last.
    pub fn new(document: &Document, case: usize) -> Result<Self, ReadError> {
        let original = document.case(case).map_err(Clone::clone)?.clone();
        let (case, draft) = (document.nearest_case(case), Draft::new(original.maze.clone()));
        Ok(Self { document: document.clone(), case, original, draft, has_outdated_work: false })
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn case(&self) -> usize {
        self.case
    }

    pub fn title(&self) -> Option<&str> {
        self.original.title.as_deref()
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
        edit(&mut self.draft)
    }

    pub fn discard(&mut self) {
        self.draft = Draft::new(self.original.maze.clone());
    }

    /// Takes up work that was never saved, as an edit that can be undone.
    pub fn restore(&mut self, Work { puzzle, is_outdated, .. }: Work) {
        self.draft.restore(puzzle.maze);
        self.has_outdated_work = is_outdated;
        // A file's title stays the file's. A maze without one is known by the title of its work.
        if !self.document.has_file() {
            self.original.title = puzzle.title;
        }
    }

    /// Whether the maze builds on work that was restored.
    pub fn has_restored_work(&self) -> bool {
        self.draft.has_restored_work()
    }

    pub fn unsaved_work(&self, rules: Rules) -> Option<Work> {
        self.is_unsaved().then(|| self.work(self.puzzle(rules)))
    }

    /// The edits that have been undone, and could be done again.
    pub fn undone_work(&self, rules: Rules) -> Option<Work> {
        Some(self.work(Case { maze: self.draft.redone()?, ..self.puzzle(rules) }))
    }

    /// The maze as it stands, if its file has gone.
    pub fn only_copy(&self, rules: Rules) -> Option<Work> {
        let is_gone = self.document.has_file() && self.document.path().is_some_and(|path| !path.exists());
        is_gone.then(|| self.work(self.puzzle(rules)))
    }

    fn work(&self, puzzle: Case) -> Work {
        Work { document: self.document.clone(), case: self.case, puzzle, is_outdated: self.is_outdated() }
    }

    fn is_outdated(&self) -> bool {
        self.has_outdated_work && self.has_restored_work()
    }

    /// The maze as it stands, under `rules`.
    fn puzzle(&self, rules: Rules) -> Case {
        Case::new(self.original.title.clone(), rules, self.maze().clone())
    }

    pub fn save(&mut self, rules: Rules, to: &Destination, existing: Existing) -> Result<Saved, SaveError> {
        let puzzle = self.puzzle(rules);
        let saved = match to {
            Destination::OwnFile => self.save_in_place(&puzzle, existing)?,
            Destination::Named(path) => self.save_as(&puzzle, path, existing)?,
        };
        self.draft.mark_saved();
        self.has_outdated_work = false;
        Ok(saved)
    }

    fn save_in_place(&mut self, puzzle: &Case, existing: Existing) -> Result<Saved, SaveError> {
        let path = self.document.ordinary_path().ok_or(SaveError::NoFile)?.to_owned();
        let Some(old) = self.document.bytes() else { return self.save_as(puzzle, &path, existing) };
        let (new, case) =
            rewrite(old, &self.document.flags().reading, self.case, &puzzle.maze, puzzle.rules())?;
        let saved = match read_file(&path) {
            Ok(on_disk) if on_disk == new => Saved::Needlessly,
            Ok(on_disk) if (on_disk != old || self.is_outdated()) && existing == Existing::Keep => {
                return Err(SaveError::WouldOverwrite);
            }
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => files::replace(&path, &new).map(|()| Saved::To(path))?,
        };
        self.original = Case { stated: case.stated, ..puzzle.clone() };
        self.document.record_save(self.case, self.original.clone(), new);
        Ok(saved)
    }

    fn save_as(&mut self, puzzle: &Case, path: &Path, existing: Existing) -> Result<Saved, SaveError> {
        let bytes = puzzle.drawn().into_bytes();
        files::write(path, &bytes, existing)?;
        self.document = Document::unsaved(puzzle.clone(), Some(path.into()), Flags::default());
        self.document.record_save(0, puzzle.clone(), bytes);
        self.case = 0;
        self.original = puzzle.clone();
        Ok(Saved::To(path.into()))
    }
}
