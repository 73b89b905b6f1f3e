//! What was read from one source: its cases, and the bytes that they came from.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::format::{Case, Input, Inventory, ReadError, ReadOptions, read};
use crate::mode::Mode;
use crate::rules::{Given, RuleOptions, Rules};
use crate::text::printable;

/// What the command line says about a file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flags {
    pub reading: ReadOptions,
    pub rules: Given<RuleOptions>,
}

/// A copy is cheap: it shares the mazes and the bytes.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    /// `None` for a maze that was made here.
    input: Option<Input>,
    flags: Arc<Flags>,
    /// The cases up to the first bad one, which is the last. Never empty.
    cases: Arc<Vec<Result<Case, ReadError>>>,
    /// What the cases were read from, or last saved as. `None` for a file that was not there.
    bytes: Option<Arc<Vec<u8>>>,
}

const PASTE: &str = "<paste>";

/// Whether `path` is there, and is no ordinary file.
fn is_special(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

impl Document {
    pub fn open(input: Input, flags: Flags) -> Self {
        Self::of_input(input.bytes(), input, flags)
    }

    /// A maze that no file holds yet. Saving creates `path`, or asks for a name.
    pub fn unsaved(case: Case, path: Option<PathBuf>, flags: Flags) -> Self {
        Self {
            input: path.map(Input::File),
            flags: flags.into(),
            cases: Arc::new(vec![Ok(case)]),
            bytes: None,
        }
    }

    /// Fails for text that is no maze.
    pub fn pasted(text: &str) -> Result<Self, ReadError> {
        let document = Self::parse(Arc::new(text.into()), None, Flags::default());
        match document.case(0) {
            // Many a word or number is a row of maze letters, so a single line must have its walkers.
            Ok(case) if case.maze.size().rows() == 1 => {
                read(PASTE, text.as_bytes(), &ReadOptions::default()).next().transpose()?;
                if !case.remarks.is_empty() {
                    return Err(ReadError::plain("it is one line with no walkers"));
                }
            }
            Ok(_) => {}
            Err(error) => {
                let inventory = error
                    .doubt()
                    .and_then(|doubt| Inventory::of(text.as_bytes(), &doubt.readings[0].options, 0));
                inventory.filter(Inventory::looks_like_a_maze).ok_or_else(|| error.clone())?;
            }
        }
        Ok(document)
    }

    /// The same source, read under other options.
    pub fn read_as(&self, reading: ReadOptions) -> Self {
        let Some(bytes) = self.bytes.clone() else { return self.clone() };
        Self::parse(bytes, self.input.clone(), Flags { reading, rules: self.flags.rules.clone() })
    }

    /// The file as it is now, if that is not what this document holds.
    pub fn reopened(&self) -> Option<Self> {
        let input = Input::File(self.ordinary_path()?.into());
        let bytes = input.bytes();
        (bytes.as_ref().ok() != self.bytes.as_deref())
            .then(|| Self::of_input(bytes, input, self.flags().clone()))
    }

    fn of_input(bytes: Result<Vec<u8>, ReadError>, input: Input, flags: Flags) -> Self {
        // A named pipe is read once, like standard input, and cannot be saved to.
        let is_pipe = matches!(&input, Input::File(path) if is_special(path));
        let kept = Some(if is_pipe { Input::Stdin } else { input.clone() });
        match bytes {
            Ok(bytes) => Self { input: kept, ..Self::parse(Arc::new(bytes), Some(input), flags) },
            Err(error) => {
                Self { input: kept, flags: flags.into(), cases: Arc::new(vec![Err(error)]), bytes: None }
            }
        }
    }

    fn parse(bytes: Arc<Vec<u8>>, input: Option<Input>, mut flags: Flags) -> Self {
        flags.reading.allow_missing_walkers = true;
        let name = input.as_ref().map_or(PASTE.into(), Input::name);
        let cases = read(&name, &bytes, &flags.reading).collect();
        Self { input, flags: flags.into(), cases: Arc::new(cases), bytes: Some(bytes) }
    }

    /// Takes note that the file now holds `bytes`, with `cases` in the place of those `replaced`.
    pub(super) fn record_save(&mut self, replaced: Range<usize>, cases: Vec<Case>, bytes: Vec<u8>) {
        Arc::make_mut(&mut self.cases).splice(replaced, cases.into_iter().map(Ok));
        self.bytes = Some(Arc::new(bytes));
        // What the flags said of this case is in the file now, and may have changed.
        let ReadOptions { mode, allow_missing_walkers, .. } = self.flags.reading;
        let reading = if self.case_count() == 1 {
            ReadOptions { mode, allow_missing_walkers, ..ReadOptions::default() }
        } else {
            ReadOptions { from: None, to: None, ..self.flags.reading.clone() }
        };
        self.flags = Arc::new(Flags { reading, rules: Given::default() });
    }

    /// The number of cases, a bad one included.
    pub fn case_count(&self) -> usize {
        self.cases.len()
    }

    /// The index of that case, or of the last.
    pub fn nearest_case(&self, index: usize) -> usize {
        index.min(self.case_count() - 1)
    }

    /// That case, or the last.
    pub fn case(&self, index: usize) -> Result<&Case, &ReadError> {
        self.cases[self.nearest_case(index)].as_ref()
    }

    pub fn flags(&self) -> &Flags {
        &self.flags
    }

    /// The heading's options go into any mode that has a use for them. The flags' belong to the
    /// mode that the case opens in.
    pub fn rules(&self, index: usize, mode: Mode) -> Rules {
        let Ok(case) = self.case(index) else { return Rules::of(mode) };
        let stated = Rules::fitting(mode, &case.stated.rules);
        stated.with(&self.flags.rules).ok().filter(|_| case.mode == mode).unwrap_or(stated)
    }

    pub(super) fn file_bytes(&self) -> Option<&[u8]> {
        self.source().filter(|_| self.has_file())
    }

    /// What it was read from, be that a file, a pipe or a paste.
    pub fn source(&self) -> Option<&[u8]> {
        self.bytes.as_deref().map(Vec::as_slice)
    }

    pub fn has_file(&self) -> bool {
        self.bytes.is_some() && self.path().is_some()
    }

    pub fn path(&self) -> Option<&Path> {
        if let Some(Input::File(path)) = &self.input { Some(path) } else { None }
    }

    /// The path, unless a pipe or the like has taken the file's place: opening that could block.
    pub(super) fn ordinary_path(&self) -> Option<&Path> {
        self.path().filter(|path| !is_special(path))
    }

    /// The name without its folder.
    pub fn short_name(&self) -> Option<String> {
        let file_name = self.path().and_then(Path::file_name).map(|name| printable(&name.to_string_lossy()));
        file_name.or_else(|| self.input.as_ref().map(Input::name))
    }

    /// What files made from this one are named after.
    pub fn stem(&self) -> String {
        let name = self.short_name().filter(|_| self.input != Some(Input::Stdin)).unwrap_or("maze".into());
        Path::new(&name).file_stem().unwrap_or_default().to_string_lossy().into()
    }
}
