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
