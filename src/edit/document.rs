//! An open file: its cases, and the bytes that they are saved back into.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files;
use crate::format::{Case, Input, ReadError, ReadOptions, read, read_file, rewrite, write_drawn};
use crate::maze::Maze;
use crate::search::Mode;
use crate::text::printable;

/// A case whose maze the searches share.
#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub title: Option<String>,
    pub mode: Mode,
    pub maze: Arc<Maze>,
}

impl From<Case> for Puzzle {
    fn from(Case { title, mode, maze }: Case) -> Self {
        Self { title, mode, maze: Arc::new(maze) }
    }
}

impl Puzzle {
    pub fn drawn(&self) -> String {
        write_drawn(self.title.as_deref(), self.mode, &self.maze)
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("{0}")]
    NeedsName(String),
    /// Saving would replace bytes that the user has not seen here.
    #[error("the file on disk is not the one that was opened")]
    WouldOverwrite,
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        if error.kind() == ErrorKind::AlreadyExists { Self::WouldOverwrite } else { Self::Io(error) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Document {
    /// `None` for a maze that was made here.
    pub input: Option<Input>,
    pub options: ReadOptions,
    /// The cases before the first bad one.
    pub puzzles: Vec<Puzzle>,
    /// What is wrong with the case after them.
    pub error: Option<ReadError>,
    /// The file as it was last read or saved; `None` if it was not there.
    bytes: Option<Arc<Vec<u8>>>,
}

/// Whether `path` is there, and is no ordinary file.
fn is_special(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

impl Document {
    pub fn open(input: Input, options: ReadOptions) -> Self {
        Self::parse(input.bytes(), input, options)
    }

    /// The file as it is now, if that is not what this document holds.
    pub fn reopened(&self) -> Option<Self> {
        let input = Input::File(self.ordinary_path()?.into());
        let bytes = input.bytes();
        (bytes.as_ref().ok() != self.bytes.as_deref())
            .then(|| Self::parse(bytes, input, self.options.clone()))
    }

    fn parse(bytes: Result<Vec<u8>, ReadError>, input: Input, options: ReadOptions) -> Self {
        let options = ReadOptions { allow_missing_walkers: true, ..options };
        let (mut puzzles, mut error) = (Vec::new(), None);
        let bytes = bytes.map_err(|failure| error = Some(failure)).ok();
        let name = input.name();
        for case in bytes.iter().flat_map(|bytes| read(&name, bytes, &options)) {
            match case {
                Ok(case) => puzzles.push(case.into()),
                Err(failure) => error = Some(failure),
            }
        }
        // A named pipe is read once, like standard input, and cannot be saved to.
        let input =
            if matches!(&input, Input::File(path) if is_special(path)) { Input::Stdin } else { input };
        let bytes = bytes.filter(|_| matches!(input, Input::File(_))).map(Arc::new);
        Self { input: Some(input), options, puzzles, error, bytes }
    }

    /// The number of cases, a bad one included.
    pub fn cases(&self) -> usize {
        self.puzzles.len() + usize::from(self.error.is_some())
    }

    /// A maze that no file holds yet. Saving creates `path`, or asks for a name.
    pub fn unsaved(puzzle: Puzzle, path: Option<PathBuf>) -> Self {
        Self {
            input: path.map(Input::File),
            options: ReadOptions::default(),
            puzzles: vec![puzzle],
            error: None,
            bytes: None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Some(Input::File(path)) = &self.input { Some(path) } else { None }
    }

    /// The path, unless a pipe or the like has taken the file's place: opening that could block.
    fn ordinary_path(&self) -> Option<&Path> {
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

    pub fn has_file(&self) -> bool {
        self.bytes.is_some()
    }

    pub fn has_same_bytes(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }

    /// Saves `puzzle` as the case at `index` of this document's own file.
    pub fn save(&mut self, index: usize, puzzle: &Puzzle, may_overwrite: bool) -> Result<(), SaveError> {
        let path = self
            .ordinary_path()
            .ok_or_else(|| SaveError::NeedsName("this maze has no file yet".into()))?
            .to_owned();
        let Some(old) = &self.bytes else { return self.save_as(&path, puzzle, may_overwrite) };
        let modes = [self.puzzles[index].mode, puzzle.mode];
        let (new, mode) =
            rewrite(old, &self.options, index, &puzzle.maze, modes).map_err(SaveError::NeedsName)?;
        match read_file(&path) {
            Ok(on_disk) if on_disk != **old && !may_overwrite => return Err(SaveError::WouldOverwrite),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => files::replace(&path, &new[..])?,
        }
        self.puzzles[index] = Puzzle { mode, ..puzzle.clone() };
        // The walkers are in the file now, and may have moved.
        (self.bytes, self.options.from, self.options.to) = (Some(Arc::new(new)), None, None);
        Ok(())
    }

    /// Saves `puzzle` alone, as a drawn maze, and becomes that file.
    pub fn save_as(&mut self, path: &Path, puzzle: &Puzzle, may_overwrite: bool) -> Result<(), SaveError> {
        let bytes = puzzle.drawn().into_bytes();
        if may_overwrite { files::replace(path, &bytes[..]) } else { files::create(path, &bytes[..]) }?;
        *self = Self { bytes: Some(Arc::new(bytes)), ..Self::unsaved(puzzle.clone(), Some(path.into())) };
        Ok(())
    }

    /// Writes unsaved work to a new file: beside its own, or else in the temporary folder.
    pub fn rescue(&self, puzzle: &Puzzle) -> io::Result<PathBuf> {
        let (beside, bytes) = (self.recovery_path(), puzzle.drawn().into_bytes());
        let elsewhere = std::env::temp_dir().join(beside.file_name().unwrap_or_default());
        files::create_numbered(&beside, &bytes).or_else(|_| files::create_numbered(&elsewhere, &bytes))
    }

    /// The latest file that [`Self::rescue`] left beside this one.
    pub fn rescued(&self) -> Option<PathBuf> {
        files::numbered(&self.recovery_path()).take_while(|path| path.exists()).last()
    }

    fn recovery_path(&self) -> PathBuf {
        self.path().unwrap_or(Path::new("maze")).with_file_name(format!("{}.recovered.txt", self.stem()))
    }
}
