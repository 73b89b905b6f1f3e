//! Makes a failing input smaller for as long as it keeps failing.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use super::diagnosis::FEW_CASES;
use super::simpler::{clearings, cuts, is_small, moves, runs};
use super::{Attempt, Stress};
use crate::maze::{Maze, Tile};
use crate::program::Interrupted;

const SHRINKING_TIME: Duration = Duration::from_secs(8);

/// How far shrinking got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shrunk {
    /// No case, line, wall or spare piece can go or, from a large input, hardly any.
    Fully,
    /// Its time ran out.
    Partly,
    /// The user stopped it.
    Interrupted,
    /// A slow program's input is of more use as it is than at the brink of the limit.
    NotAtAll,
}

struct Shrinker<'a, F> {
    stress: &'a Stress,
    failure: Attempt,
    /// For one run.
    time_limit: Duration,
    started: Instant,
    progress: F,
    /// The hashes of the inputs that have been run. Many changes come to the same.
    tried: HashSet<u64>,
}

impl Stress {
    /// A smaller legal input that fails too. `progress` hears of each gain.
    pub fn shrink(&self, failure: Attempt, progress: impl FnMut(&Attempt)) -> (Attempt, Shrunk) {
        /// Every program is quick on this many cells, unless it runs in circles.
        const TRIFLE: usize = 50_000;
        let has_timed_out = failure.execution.has_timed_out();
        if has_timed_out && failure.cells() > TRIFLE {
            return (failure, Shrunk::NotAtAll);
        }
        // Waiting out the whole limit for each gain would leave time for very few.
        let time_limit = if has_timed_out { self.time_limit / 10 } else { self.time_limit };
        let started = Instant::now();
        let mut shrinker = Shrinker {
            stress: self,
            failure: failure.clone(),
            time_limit,
            started,
            progress,
            tried: HashSet::new(),
        };
        let shrunk = loop {
            if let Break(shrunk) = shrinker.pass() {
                break shrunk;
            }
        };
        if !has_timed_out || shrinker.failure.cases == failure.cases {
            return (if has_timed_out { failure } else { shrinker.failure }, shrunk);
        }
        match self.attempt(shrinker.failure.cases) {
            Ok(smaller) if smaller.is_failure() => (smaller, shrunk),
            Err(error) if error.is::<Interrupted>() => (failure, Shrunk::Interrupted),
            _ => (failure, Shrunk::NotAtAll),
        }
    }
}

impl<F: FnMut(&Attempt)> Shrinker<'_, F> {
    /// Goes on if it has gained enough.
    fn pass(&mut self) -> ControlFlow<Shrunk> {
        let before = self.failure.cases.clone();
        for run in runs(before.len() as u32, FEW_CASES as u32) {
            let mut fewer = self.failure.cases.clone();
            if run.end as usize <= fewer.len() && run.len() < fewer.len() {
                fewer.drain(run.start as usize..run.end as usize);
                self.try_out(fewer)?;
            }
        }
        if self.failure.cases.len() <= FEW_CASES {
            for index in 0..self.failure.cases.len() {
                self.simplify(index)?;
            }
        }
        let has_gained = if self.failure.cases.iter().all(is_small) {
            self.failure.cases != before
        } else {
            // A large input is not read cell by cell, so the last few are not worth their time.
            bulk(&self.failure.cases) * 100 < bulk(&before) * 98
        };
        if has_gained { Continue(()) } else { Break(Shrunk::Fully) }
    }

    /// Finer changes wait until the coarser have nothing left to give.
    fn simplify(&mut self, index: usize) -> ControlFlow<Shrunk> {
        let (judge, before) = (self.stress.judge(), self.failure.cases[index].clone());
        for changes in [cuts, clearings, moves] {
            for change in changes(&before, judge) {
                let simpler = change(&self.failure.cases[index]);
                if let Some(simpler) = simpler.filter(|maze| judge.objections(maze).is_empty()) {
                    let mut cases = self.failure.cases.clone();
                    cases[index] = simpler;
                    self.try_out(cases)?;
                }
            }
            if self.failure.cases[index] != before {
                break;
            }
        }
        Continue(())
    }

    /// Keeps those cases if they fail. A crash may become a wrong answer, as an overrun array gives both.
    fn try_out(&mut self, cases: Vec<Maze>) -> ControlFlow<Shrunk> {
        if self.started.elapsed() > SHRINKING_TIME {
            return Break(Shrunk::Partly);
        }
        let text = self.stress.judge().write(cases.iter());
        if !self.tried.insert(self.tried.hasher().hash_one(&text)) {
            return Continue(());
        }
        let attempt = match self.stress.attempt_written(&text, self.time_limit, cases) {
            Ok(attempt) => attempt,
            Err(error) if error.is::<Interrupted>() => return Break(Shrunk::Interrupted),
            // If the program can no longer be run, what was found so far is still worth reporting.
            Err(_) => return Break(Shrunk::Partly),
        };
        if attempt.is_failure() && attempt.execution.has_timed_out() == self.failure.execution.has_timed_out()
        {
            (self.progress)(&attempt);
            self.failure = attempt;
        }
        Continue(())
    }
}

/// The cells, and once more those that are not empty floor.
fn bulk(cases: &[Maze]) -> usize {
    let of_one = |maze: &Maze| {
        let pieces: usize = Tile::PIECES.into_iter().map(|piece| maze.pieces(piece).len()).sum();
        2 * maze.size().cells() - maze.floor_count() + pieces
    };
    cases.iter().map(of_one).sum()
}
