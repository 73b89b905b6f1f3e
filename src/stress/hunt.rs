//! Runs a program on input after input, on all cores, up to the first that it fails.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Duration;

use super::{Attempt, Stress};
use crate::maze::Maze;
use crate::parallel;

/// How a hunt ends. Inputs are named by their index.
pub(crate) enum Catch {
    Failure(usize, Attempt),
    Nothing { slowest: usize, time: Duration },
}

pub(crate) struct Hunt<'a> {
    stress: &'a Stress,
    next: AtomicUsize,
    /// A run that is to have the machine to itself holds this for writing.
    machine: RwLock<()>,
    /// Whether a run has failed beside others and not alone, other than by time.
    is_disturbed: AtomicBool,
    earliest_failure: Mutex<Option<(usize, anyhow::Result<Attempt>)>>,
    slowest: Mutex<(Duration, usize)>,
}

impl<'a> Hunt<'a> {
    pub fn new(stress: &'a Stress) -> Self {
        Self {
            stress,
            next: AtomicUsize::new(0),
            machine: RwLock::default(),
            is_disturbed: AtomicBool::new(false),
            earliest_failure: Mutex::default(),
            slowest: Mutex::default(),
        }
    }

    /// Tries the first `count` inputs. The failure that it finds is the earliest, however the runs overlap.
    pub fn run(
        &self,
        count: usize,
        input: impl Fn(usize) -> Vec<Maze> + Sync,
        on_pass: impl Fn() + Sync,
    ) -> anyhow::Result<Catch> {
        parallel::on_every_core(|| {
            let indices = std::iter::repeat_with(|| self.next.fetch_add(1, Ordering::Relaxed));
            for index in indices.take_while(|&index| index < count && self.is_wanted(index)) {
                match self.time_of_pass(index, &input) {
                    Ok(Some(time)) => {
                        let mut slowest = lock(&self.slowest);
                        *slowest = slowest.max((time, index));
                        on_pass();
                    }
                    Ok(None) => {}
                    Err(error) => self.keep(index, Err(error)),
                }
            }
        });
        if let Some((index, failure)) = lock(&self.earliest_failure).take() {
            return Ok(Catch::Failure(index, failure?));
        }
        // Other runs may have slowed it.
        let (time, slowest) = *lock(&self.slowest);
        let alone = self.stress.attempt(input(slowest))?;
        if alone.is_failure() && !alone.execution.has_timed_out() {
            return Ok(Catch::Failure(slowest, alone));
        }
        Ok(Catch::Nothing { slowest, time: time.min(alone.execution.time) })
    }

    /// Whether runs side by side got in each other's way, so that the rest ran one at a time.
    pub fn is_disturbed(&self) -> bool {
        self.is_disturbed.load(Ordering::Relaxed)
    }

    /// Only a failure alone counts: runs side by side share the cores, and may share a file.
    /// `None` if this input fails, or an earlier one has meanwhile.
    fn time_of_pass(
        &self,
        index: usize,
        input: &impl Fn(usize) -> Vec<Maze>,
    ) -> anyhow::Result<Option<Duration>> {
        let mut in_company = None;
        let cases = {
            let _shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
            let cases = input(index);
            if !self.is_disturbed() {
                let attempt = self.stress.attempt(cases.clone())?;
                if !attempt.is_failure() {
                    return Ok(Some(attempt.execution.time));
                }
                in_company = Some(attempt);
            }
            cases
        };
        let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
        if !self.is_wanted(index) {
            return Ok(None);
        }
        let attempt = self.stress.attempt(cases)?;
        if attempt.is_failure() {
            self.keep(index, Ok(attempt));
            return Ok(None);
        }
        if in_company.is_some_and(|attempt| !attempt.execution.has_timed_out()) {
            self.is_disturbed.store(true, Ordering::Relaxed);
        }
        Ok(Some(attempt.execution.time))
    }

    fn is_wanted(&self, index: usize) -> bool {
        lock(&self.earliest_failure).as_ref().is_none_or(|(failed, _)| index < *failed)
    }

    fn keep(&self, index: usize, failure: anyhow::Result<Attempt>) {
        let mut earliest = lock(&self.earliest_failure);
        if earliest.as_ref().is_none_or(|(failed, _)| index < *failed) {
            *earliest = Some((index, failure));
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
