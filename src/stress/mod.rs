//! Checks someone's contest program against the engine: finds an input that it fails, shrinks that,
//! and looks for the cause.

mod diagnosis;
mod extremes;
mod hunt;
mod inputs;
mod model;
mod random;
mod scale;
mod shrink;
mod simpler;
mod slips;
mod suspects;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

pub(crate) use hunt::{Catch, Hunt};
pub(crate) use inputs::{Inputs, ROUND, TestInput};
pub(crate) use shrink::Shrunk;

use crate::format::Judge;
use crate::maze::Maze;
use crate::program::{Ending, Errors, Execution, Limits, Miss, Program, mark};
use crate::rules::Rules;

/// Any search of this many cells takes next to no time, so the slips' models and further runs are cheap.
const FEW_CELLS: usize = 25_000;
/// More cases than this are no longer a few that get in each other's way.
const FEW_CASES: usize = 8;

pub(crate) struct Stress {
    rules: Rules,
    program: Program,
    time_limit: Duration,
    /// The microseconds of its quickest whole run, which is about what it needs to start.
    quickest: AtomicU64,
    /// Whether it writes a lot to standard error, as it does with the lines for `trace` in it.
    is_chatty: AtomicBool,
}

/// A program's run on one input, marked.
#[derive(Clone)]
pub(crate) struct Attempt {
    pub cases: Vec<Maze>,
    pub execution: Execution,
    /// What is wrong with its output, if it came to its end.
    pub miss: Option<Miss>,
}

impl Attempt {
    pub fn is_failure(&self) -> bool {
        self.miss.is_some() || self.execution.ending != Ending::Finished
    }

    pub fn cells(&self) -> usize {
        cells_in(&self.cases)
    }
}

fn cells_in(cases: &[Maze]) -> usize {
    cases.iter().map(|maze| maze.size().cells()).sum()
}

impl Stress {
    pub fn new(rules: Rules, program: Program, time_limit: Duration) -> Self {
        Self {
            rules,
            program,
            time_limit,
            quickest: AtomicU64::new(u64::MAX),
            is_chatty: AtomicBool::new(false),
        }
    }

    /// `None` until a run has come to its end.
    fn start_up_time(&self) -> Option<Duration> {
        Some(self.quickest.load(Ordering::Relaxed))
            .filter(|&micros| micros < u64::MAX)
            .map(Duration::from_micros)
    }

    fn judge(&self) -> Judge {
        Judge::of(self.rules.mode())
    }

    fn attempt(&self, cases: Vec<Maze>) -> anyhow::Result<Attempt> {
        self.attempt_written(&self.judge().write(cases.iter()), self.time_limit, cases)
    }

    /// The program is given `text` for those cases.
    fn attempt_written(&self, text: &str, time: Duration, cases: Vec<Maze>) -> anyhow::Result<Attempt> {
        const CHATTER: usize = 1 << 14;
        let is_unread = self.is_chatty.load(Ordering::Relaxed) && cells_in(&cases) > FEW_CELLS;
        let errors = if is_unread { Errors::Unread } else { Errors::EndKept };
        let execution = self.program.run(text, Limits { time, errors })?;
        self.is_chatty.fetch_or(execution.errors.len() > CHATTER, Ordering::Relaxed);
        if execution.ending == Ending::Finished {
            self.quickest.fetch_min(execution.time.as_micros() as u64, Ordering::Relaxed);
        }
        let miss = execution.answer().and_then(|output| mark(&cases, self.rules, output));
        Ok(Attempt { cases, execution, miss })
    }
}

#[cfg(test)]
mod tests;
