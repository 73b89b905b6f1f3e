//! Copies of unsaved work: where they go, what they are called, and how they are found again.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use super::{Document, Flags};
use crate::files::{self, folder_of};
use crate::format::{Case, Input, ReadError};
use crate::text::printable;

/// Of one document's discarded copies, only the newest are kept.
const MOST_DISCARDED: usize = 10;

/// Where the viewer may put files that the user has not named in full.
#[derive(Clone, Debug)]
pub(crate) struct Folders {
    /// What relative names are in.
    pub current: PathBuf,
    /// A folder of the user's own that nobody has to look at.
    pub private: Option<PathBuf>,
}

impl Folders {
    pub fn of_this_user() -> Self {
        let state = dirs::state_dir().or_else(dirs::data_local_dir);
        Self { current: PathBuf::new(), private: state.map(|state| state.join("ripplemaze")) }
    }
}

/// An edited maze, and the case that it belongs to.
#[derive(Clone, Debug)]
pub(crate) struct Work {
    pub document: Document,
    pub case_index: usize,
    pub case: Case,
    /// Whether the file has changed since the work was done.
    pub is_outdated: bool,
}

impl Work {
    /// The same work on `document`. If its case is gone from that, or is broken there, it stands on its own.
    fn moved_to(self, document: &Document) -> Self {
        if self.case_index < document.case_count() && document.case(self.case_index).is_ok() {
            return Self { document: document.clone(), ..self };
        }
        Self { document: Document::unsaved(self.case.clone(), None, Flags::default()), case_index: 0, ..self }
    }

    /// The same work on its file as that is now.
    pub fn brought_up_to_date(self) -> Self {
        let now = self.document.reopened().filter(Document::has_file).unwrap_or(self.document.clone());
        let [then_maze, now_maze] =
            [&self.document, &now].map(|document| document.case(self.case_index).ok().map(|case| &case.maze));
        Self { is_outdated: self.is_outdated || then_maze != now_maze, ..self }.moved_to(&now)
    }
}

/// A file that holds unsaved work.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Backup {
    written: Option<SystemTime>,
    pub path: PathBuf,
    case_index: usize,
}

impl Backup {
    pub fn load(&self, document: &Document) -> Result<Work, ReadError> {
        let case = Document::open(Input::File(self.path.clone()), Flags::default())
            .case(0)
            .map_err(Clone::clone)?
            .clone();
        let changed = document.path().and_then(|path| path.metadata().ok()?.modified().ok());
        let work = Work {
            document: document.clone(),
            case_index: self.case_index,
            case,
            is_outdated: changed > self.written,
        };
        Ok(work.moved_to(document))
    }

    /// Whether it is the journal of a viewer that is still running.
    fn is_in_use(&self) -> bool {
        File::open(&self.path).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    }
}

/// The places and names of one document's backups. No two documents share a name:
/// `m.txt` has `m.recovered.txt`, `m.in` has `m.recovered.in`, and the bundled `m` has `m.unsaved.txt`.
#[derive(Clone, Debug)]
pub(crate) struct Backups {
    beside: PathBuf,
    /// For the journal, and for a rescue that cannot go beside the file.
    hidden: Option<PathBuf>,
    discards: Option<PathBuf>,
    prefix: String,
    suffix: String,
}

impl Backups {
    pub fn of(document: &Document, folders: &Folders) -> Self {
        // Work that was done through a link belongs to the file behind it.
        let target = document.path().map(files::end_of_links);
        let path = target.as_deref();
        let stem = path
            .and_then(Path::file_stem)
            .map_or_else(|| document.stem(), |stem| printable(&stem.to_string_lossy()));
        // The private folder repeats the tree of the files' own folders.
        let tree: PathBuf = path
            .and_then(|path| folder_of(path).canonicalize().ok())
            .unwrap_or_default()
            .components()
            .map(as_name)
            .collect();
        let within = |part| Some(folders.private.as_ref()?.join(part).join(&tree));
        let extension = path.map_or(Some("txt".as_ref()), Path::extension);
        Self {
            beside: path.and_then(Path::parent).unwrap_or(&folders.current).into(),
            hidden: within("unsaved"),
            discards: within("discarded"),
            prefix: format!("{stem}.{}", if path.is_some() { "recovered" } else { "unsaved" }),
            suffix: extension.map(|extension| format!(".{}", extension.display())).unwrap_or_default(),
        }
    }

    /// Work that was cut short, the newest last.
    pub fn interrupted(&self) -> Vec<Backup> {
        let mut backups = self.list([&self.beside].into_iter().chain(&self.hidden));
        backups.retain(|backup| !backup.is_in_use());
        backups
    }

    /// Work that the user discarded, the newest last.
    pub fn discarded(&self) -> Vec<Backup> {
        self.list(&self.discards)
    }

    /// Puts the work where the user will see it: beside its file if that can be done.
    pub fn rescue(&self, work: &Work) -> io::Result<PathBuf> {
        self.write(&self.beside, work).or_else(|error| self.write_hidden(&self.hidden, work).or(Err(error)))
    }

    pub fn keep_discarded(&self, work: &Work) -> io::Result<PathBuf> {
        let earlier = self.discarded();
        let path = self.write_hidden(&self.discards, work)?;
        for old in earlier.iter().rev().skip(MOST_DISCARDED - 1) {
            let _ = std::fs::remove_file(&old.path);
        }
        Ok(path)
    }

    fn write_hidden(&self, folder: &Option<PathBuf>, work: &Work) -> io::Result<PathBuf> {
        let folder = folder.as_ref().ok_or(io::ErrorKind::NotFound)?;
        crate::platform::create_private_folder(folder)?;
        self.write(folder, work)
    }

    fn write(&self, folder: &Path, work: &Work) -> io::Result<PathBuf> {
        let case = if work.case_index > 0 { format!("-case-{}", work.case_index + 1) } else { String::new() };
        let name = |number: u32| {
            let number = if number > 1 { format!("-{number}") } else { String::new() };
            folder.join(format!("{}{case}{number}{}", self.prefix, self.suffix))
        };
        files::create_private((1..).map(name), work.case.drawn().as_bytes())
    }

    fn list<'a>(&self, folders: impl IntoIterator<Item = &'a PathBuf>) -> Vec<Backup> {
        let mut backups = Vec::new();
        for folder in folders {
            for entry in Path::new(".").join(folder).read_dir().into_iter().flatten().flatten() {
                let Some(case_index) = self.case_in(&entry.file_name().to_string_lossy()) else { continue };
                let Some(file) = entry.metadata().ok().filter(|file| file.is_file()) else { continue };
                backups.push(Backup {
                    written: file.modified().ok(),
                    path: folder.join(entry.file_name()),
                    case_index,
                });
            }
        }
        backups.sort();
        backups
    }

    /// The case that a backup called `name` is of, if it is one of this document's.
    fn case_in(&self, name: &str) -> Option<usize> {
        let middle = name.strip_prefix(&self.prefix)?.strip_suffix(&self.suffix)?;
        let (case, number) = match middle.split('-').collect::<Vec<_>>()[..] {
            [""] => ("1", "1"),
            ["", number] => ("1", number),
            ["", "case", case] => (case, "1"),
            ["", "case", case, number] => (case, number),
            _ => return None,
        };
        number.parse::<u32>().ok()?;
        case.parse::<usize>().ok()?.checked_sub(1)
    }
}

/// A part of an absolute path as a folder's name: `C:` becomes `C`, and the root nothing.
fn as_name(component: Component) -> PathBuf {
    match component {
        Component::Normal(name) => name.into(),
        other => {
            other.as_os_str().to_string_lossy().replace(|letter: char| !letter.is_alphanumeric(), "").into()
        }
    }
}

/// A backup that follows the edits, for an end that gives no warning: a crash, a power cut, or a
/// window closed on Windows. Copies of it are one journal, so a worker can do the writing.
#[derive(Clone, Default)]
pub(crate) struct Journal {
    unwritten: Arc<Mutex<Option<Work>>>,
    /// Held while the file is written or removed.
    file: Arc<Mutex<Option<JournalFile>>>,
}

struct JournalFile {
    path: PathBuf,
    /// Its lock tells other viewers that the work has not been cut short.
    _lock: File,
}

impl Journal {
    pub fn note(&self, work: Work) {
        *locked(&self.unwritten) = Some(work);
    }

    pub fn write(&self, folders: &Folders) -> io::Result<()> {
        let mut file = locked(&self.file);
        let Some(work) = locked(&self.unwritten).take() else { return Ok(()) };
        let backups = Backups::of(&work.document, folders);
        let path = backups.write_hidden(&backups.hidden, &work)?;
        let lock = File::open(&path)?;
        // Where the file system has no locks, the journal serves all the same.
        let _ = lock.lock_shared();
        let former = file.replace(JournalFile { path: path.clone(), _lock: lock });
        // Someone may have removed the former file, and left its name free for this one.
        former.map(|former| former.path).filter(|former| *former != path).map_or(Ok(()), std::fs::remove_file)
    }

    pub fn is_at(&self, path: &Path) -> bool {
        locked(&self.file).as_ref().is_some_and(|file| file.path == path)
    }

    /// The work is safe elsewhere, or is no more.
    pub fn clear(&self) {
        let mut file = locked(&self.file);
        *locked(&self.unwritten) = None;
        if let Some(path) = file.take().map(|file| file.path) {
            let _ = std::fs::remove_file(path);
        }
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
