//! The files that a lesson was read from, so that a change in any of them can be noticed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use crate::format::{Input, ReadError};

/// The lesson's own file comes first. Each has a digest of what was read, or `None` if nothing could be.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sources(Vec<(PathBuf, Option<u64>)>);

impl Sources {
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(|(path, _)| path.as_path())
    }

    pub(super) fn read(&mut self, path: &Path) -> Result<Vec<u8>, ReadError> {
        let bytes = Input::File(path.into()).bytes();
        self.0.push((path.into(), bytes.as_deref().ok().map(digest)));
        bytes
    }

    /// A file that would have been read, had it been there.
    pub(super) fn miss(&mut self, path: &Path) {
        self.0.push((path.into(), None));
    }

    pub(super) fn have_changed(&self) -> bool {
        self.0.iter().any(|(path, known)| {
            let bytes = path.is_file().then(|| Input::File(path.clone()).bytes().ok()).flatten();
            bytes.as_deref().map(digest) != *known
        })
    }
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}
