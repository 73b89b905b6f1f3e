//! Notices when the open file changes, or the user's program.
//!
//! It asks rather than waits to be told: network drives and WSL's Windows drives tell nothing, and
//! nor does a folder that has been replaced.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};

use crate::platform;

const INTERVAL: Duration = Duration::from_millis(50);
/// The coarsest clock that a file system stamps files with.
const COARSEST_STAMP: Duration = Duration::from_secs(2);

/// Follows one file at a time.
pub(super) struct FileWatch {
    path: Option<PathBuf>,
    paths: mpsc::Sender<Option<PathBuf>>,
}

impl FileWatch {
    /// Calls `touched`, from another thread, whenever the file may have changed.
    pub fn start(touched: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (paths, wanted) = mpsc::channel::<Option<PathBuf>>();
        platform::start_thread(move || {
            let mut next = wanted.recv().ok();
            while let Some(path) = next {
                next = path.map_or_else(|| wanted.recv().ok(), |path| poll(&path, &wanted, &touched));
            }
        })?;
        Ok(Self { path: None, paths })
    }

    pub fn follow(&mut self, path: Option<&Path>) {
        if self.path.as_deref() != path {
            self.path = path.map(Into::into);
            let _ = self.paths.send(self.path.clone());
        }
    }
}

/// Returns what is to be followed next, or `None` when the watch is dropped.
fn poll(
    path: &Path,
    wanted: &mpsc::Receiver<Option<PathBuf>>,
    touched: &impl Fn(),
) -> Option<Option<PathBuf>> {
    // The first look counts as a change, since one may have come after the file was read.
    let (mut known, mut changed_at) = (None, None);
    loop {
        let stamp = Some(Stamp::of(path));
        if stamp != known {
            known = stamp;
            changed_at = Some(Instant::now());
            touched();
        } else if changed_at.take_if(|at| at.elapsed() > COARSEST_STAMP).is_some() {
            // A second change within one tick of the clock leaves the stamp as it was.
            touched();
        }
        match wanted.recv_timeout(INTERVAL) {
            Err(RecvTimeoutError::Timeout) => {}
            next => return next.ok(),
        }
    }
}

/// Calls `rebuilt`, from another thread, whenever one of `files` has changed and come to rest.
pub(super) fn on_rebuild(files: Vec<PathBuf>, rebuilt: impl Fn() + Send + 'static) -> io::Result<()> {
    /// A linker writes its output in several goes, and makes it executable last.
    const SETTLING: Duration = Duration::from_millis(150);
    let stamps = move || Vec::from_iter(files.iter().map(|file| Stamp::of(file)));
    let mut known = stamps();
    platform::start_thread(move || {
        let mut seen = known.clone();
        loop {
            std::thread::sleep(SETTLING);
            let before = std::mem::replace(&mut seen, stamps());
            if seen == before && seen != known && seen.iter().all(Option::is_some) {
                known = before;
                rebuilt();
            }
        }
    })
}

#[derive(Clone, PartialEq, Eq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    identity: platform::FileIdentity,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        // Opening makes NFS ask its server afresh. A pipe is not opened, since that could block.
        let file = path.is_file().then(|| File::open(path).ok())??.metadata().ok()?;
        Some(Self { length: file.len(), modified: file.modified().ok(), identity: platform::identity(&file) })
    }
}
