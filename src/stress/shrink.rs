//! Makes a failing input smaller for as long as it keeps failing.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use super::simpler::{clearings, cuts, is_small, moves, runs};
use super::{Attempt, FEW_CASES, FEW_CELLS, Stress, extremes, random};
use crate::generate::Dice;
use crate::maze::{Maze, Size, Tile};

const SHRINKING_TIME: Duration = Duration::from_secs(8);

/// How far shrinking got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shrunk {
    /// No case, line, wall or spare piece can go or, from a large input, hardly any.
    Fully,
    /// Its time ran out, or the user stopped it.
    Partly,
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
        let has_timed_out = failure.execution.has_timed_out();
        if has_timed_out && failure.cells() > FEW_CELLS {
            return (failure, Shrunk::NotAtAll);
        }
        // Waiting out the whole limit, for each run that reaches it, would leave time for very few.
        let time_limit = if has_timed_out {
            (self.time_limit / 10).max(3 * self.start_up_time().unwrap_or_default())
        } else {
            (10 * failure.execution.time).max(Duration::from_secs(1))
        };
        let time_limit = time_limit.min(self.time_limit);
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
        if !has_timed_out {
            return (shrinker.failure, shrunk);
        }
        if shrinker.failure.cases == failure.cases {
            return (failure, shrunk);
        }
        match self.attempt(shrinker.failure.cases) {
            Ok(smaller) if smaller.is_failure() => (smaller, shrunk),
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
        if !self.has_gained_on(&before) {
            self.try_other_mazes()?;
        }
        if self.has_gained_on(&before) { Continue(()) } else { Break(Shrunk::Fully) }
    }

    fn has_gained_on(&self, before: &[Maze]) -> bool {
        if self.failure.cases.iter().all(is_small) {
            return self.failure.cases != before;
        }
        // A large input is not read cell by cell, so the last few are not worth their time.
        bulk(&self.failure.cases) * 100 < bulk(before) * 98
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

    /// A large maze that will not shrink says nothing about size until smaller ones of other shapes have passed.
    fn try_other_mazes(&mut self) -> ControlFlow<Shrunk> {
        let [maze] = &self.failure.cases[..] else { return Continue(()) };
        if is_small(maze) {
            return Continue(());
        }
        let (judge, size, mut dice) = (self.stress.judge(), maze.size(), Dice::new(0));
        for percent in [5, 12, 25, 50, 70, 90] {
            let scaled = |side: u32| (side * percent / 100).max(side.min(3));
            let smaller = Size::nearest(scaled(size.rows()), scaled(size.cols()));
            let drawn = (0..2).filter_map(|_| random::draw(judge, smaller, &mut dice));
            for other in extremes::legal_open_floor(judge, smaller).into_iter().chain(drawn) {
                if smaller.cells() < self.failure.cells() {
                    self.try_out(vec![other])?;
                }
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
        // If the program can no longer be run, what was found so far is still worth reporting.
        let Ok(attempt) = self.stress.attempt_written(&text, self.time_limit, cases) else {
            return Break(Shrunk::Partly);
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
