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

use std::time::Duration;

pub(crate) use hunt::{Catch, Hunt};
pub(crate) use inputs::{Input, Inputs, ROUND};
pub(crate) use shrink::Shrunk;

use crate::format::Judge;
use crate::maze::Maze;
use crate::program::{Ending, Execution, Limits, Miss, Program, mark};
use crate::rules::Rules;

pub(crate) struct Stress {
    rules: Rules,
    program: Program,
    time_limit: Duration,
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
        self.cases.iter().map(|maze| maze.size().cells()).sum()
    }
}

impl Stress {
    pub fn new(rules: Rules, program: Program, time_limit: Duration) -> Self {
        Self { rules, program, time_limit }
    }

    fn judge(&self) -> Judge {
        Judge::of(self.rules.mode())
    }

    fn attempt(&self, cases: Vec<Maze>) -> anyhow::Result<Attempt> {
        self.attempt_written(&self.judge().write(cases.iter()), self.time_limit, cases)
    }

    /// The program is given `text` for those cases.
    fn attempt_written(&self, text: &str, time: Duration, cases: Vec<Maze>) -> anyhow::Result<Attempt> {
        let execution = self.program.run(text, Limits { time, errors: None })?;
        let miss = execution.answer().and_then(|output| mark(&cases, self.rules, output));
        Ok(Attempt { cases, execution, miss })
    }
}

#[cfg(test)]
mod tests;
