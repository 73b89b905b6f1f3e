//! Work on all cores, or on this thread alone where no others can be started.

use std::sync::{Mutex, PoisonError};
use std::thread;

/// Each thread takes address space and holds a maze of its own, and more than this gain little.
const MOST_THREADS: usize = 8;

/// The results of `work` on each item, in order.
pub(crate) fn map<T: Send, U: Send>(items: Vec<T>, work: impl Fn(T) -> U + Sync) -> Vec<U> {
    let threads = cores().min(MOST_THREADS).min(items.len());
    let mut results = Vec::from_iter(items.iter().map(|_| None));
    let waiting = Mutex::new(items.into_iter().zip(&mut results));
    let take_next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    on_threads(threads, || {
        while let Some((item, result)) = take_next() {
            *result = Some(work(item));
        }
    });
    drop(waiting);
    results.into_iter().flatten().collect()
}

/// Runs `work` once on each core, all at the same time. It is for work that mostly waits for other processes.
pub(crate) fn on_every_core(work: impl Fn() + Sync) {
    on_threads(cores(), work);
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

fn on_threads(threads: usize, work: impl Fn() + Sync) {
    if threads == 1 {
        return work();
    }
    // This thread only waits: a new one often starts on its core, and would stand behind it for milliseconds.
    thread::scope(|scope| {
        let started = (0..threads).filter(|_| thread::Builder::new().spawn_scoped(scope, &work).is_ok());
        if started.count() == 0 {
            work();
        }
    });
}
