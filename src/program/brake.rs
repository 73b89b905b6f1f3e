//! Stops a program's runs from elsewhere: another thread, or a signal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use crate::platform;

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted;

#[derive(Clone, Default)]
pub(crate) struct Brake {
    is_pulled: Arc<AtomicBool>,
    /// Each run holds this for reading.
    runs: Arc<RwLock<()>>,
}

impl Brake {
    /// One that is pulled by whatever asks this process to end.
    pub fn on_signals() -> std::io::Result<Self> {
        let brake = Self::default();
        for signal in platform::heeded_ending_signals() {
            signal_hook::flag::register(signal, brake.is_pulled.clone())?;
        }
        Ok(brake)
    }

    /// Returns when the runs have ended, so that none can outlive this process.
    pub fn pull(&self) {
        self.is_pulled.store(true, Ordering::Relaxed);
        drop(self.runs.write());
    }

    pub(super) fn check(&self) -> Result<(), Interrupted> {
        if self.is_pulled.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
    }

    pub(super) fn hold(&self) -> Result<RwLockReadGuard<'_, ()>, Interrupted> {
        let held = self.runs.read().unwrap_or_else(PoisonError::into_inner);
        self.check().map(|()| held)
    }
}
