//! Work on all cores, or on this thread alone where no others can be started.

use std::sync::LazyLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Each thread takes address space and holds a maze of its own, and more than this gain little.
const MOST_THREADS: usize = 8;

/// Not rayon's global pool, which panics if it cannot be built.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().ok()?.get();
    ThreadPoolBuilder::new().num_threads(cores.min(MOST_THREADS)).build().ok()
});

/// The results of `work` on each item, in order.
pub(crate) fn map<T: Send, U: Send>(items: Vec<T>, work: impl Fn(T) -> U + Send + Sync) -> Vec<U> {
    match &*POOL {
        Some(pool) => pool.install(|| items.into_par_iter().with_max_len(1).map(work).collect()),
        None => items.into_iter().map(work).collect(),
    }
}

/// Runs `work` once on each core, all at the same time. It is for work that mostly waits for other processes.
pub(crate) fn on_every_core(work: impl Fn() + Sync) {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        for _ in 1..cores {
            // Where no thread starts, this one does it all.
            let _ = std::thread::Builder::new().spawn_scoped(scope, &work);
        }
        work();
    });
}
