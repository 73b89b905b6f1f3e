//! Notices when the open maze or lesson changes, or the user's program.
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

pub(super) struct FileWatch {
    paths: Vec<PathBuf>,
    changes: mpsc::Sender<Vec<PathBuf>>,
}

impl FileWatch {
    /// Calls `touched`, from another thread, whenever a file that is followed may have changed.
    pub fn start(touched: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (changes, wanted) = mpsc::channel::<Vec<PathBuf>>();
        platform::start_thread(move || {
            let mut next = wanted.recv().ok();
            while let Some(paths) = next {
                next = if paths.is_empty() { wanted.recv().ok() } else { poll(&paths, &wanted, &touched) };
            }
        })?;
        Ok(Self { paths: Vec::new(), changes })
    }

    /// In place of those followed so far.
    pub fn follow(&mut self, paths: &[&Path]) {
        if self.paths != paths {
            self.paths = paths.iter().map(PathBuf::from).collect();
            let _ = self.changes.send(self.paths.clone());
        }
    }
}

/// Returns what is to be followed next, or `None` when the watch is dropped.
fn poll(
    paths: &[PathBuf],
    wanted: &mpsc::Receiver<Vec<PathBuf>>,
    touched: &impl Fn(),
) -> Option<Vec<PathBuf>> {
    // The first look counts as a change, since one may have come after the file was read.
    let (mut known, mut changed_at) = (None, None);
    loop {
        let stamp = Some(Vec::from_iter(paths.iter().map(|path| Stamp::of(path))));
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
