//! `ripplemaze stress`

mod own_tests;
mod report;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::ensure;

use super::args::seconds;
use crate::files;
use crate::generate::fresh_seed;
use crate::maze::Maze;
use crate::mode::Mode;
use crate::program::{Brake, CommandLine, Interrupted, Program};
use crate::rules::{RuleOptions, Rules};
use crate::stress::{Attempt, Catch, Hunt, Inputs, ROUND, Shrunk, Stress, TestInput};
use crate::text::{count, path_name};
use own_tests::OwnTest;
use report::FailureReport;

#[derive(clap::Args)]
pub(super) struct StressArgs {
    /// The problem that the program solves
    #[arg(short, long, ignore_case = true)]
    mode: Mode,
    /// The same seed gives the same inputs [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many inputs to generate
    #[arg(long, value_name = "N", default_value_t = ROUND)]
    runs: usize,
    /// Where to save a failing input; a name that is taken gets a number
    #[arg(long, value_name = "FILE", default_value = "failing.txt")]
    out: PathBuf,
    /// Tests of your own to try first: files, or folders of them. A .out beside one is a second opinion
    #[arg(long, value_name = "PATH", num_args = 1..)]
    input: Vec<PathBuf>,
    /// Let Bessie cross the Knights' cell before she has a shrubbery
    #[arg(long)]
    through_knights: bool,
    /// Seconds that one run may take [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The program and its arguments; it reads standard input and prints the answer
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

/// The user's own tests, and then the generated inputs.
struct Supply {
    own: Vec<OwnTest>,
    generated: Inputs,
    seed: u64,
}

impl Supply {
    fn get(&self, index: usize) -> TestInput {
        match self.own.get(index) {
            Some(test) => TestInput { cases: test.cases.clone(), extreme: None },
            None => self.generated.get(index - self.own.len()),
        }
    }

    /// "input 495 of seed 1 (the longest snake, 1000x1000)".
    fn name(&self, index: usize) -> String {
        if let Some(test) = self.own.get(index) {
            return path_name(&test.path);
        }
        let TestInput { cases, extreme } = self.get(index);
        let kind = extreme.map(|extreme| format!(" ({extreme}, {})", extent(&cases))).unwrap_or_default();
        format!("input {} of seed {}{kind}", index - self.own.len() + 1, self.seed)
    }
}

impl StressArgs {
    pub fn run(&self, out: &mut impl Write) -> anyhow::Result<ExitCode> {
        let options = RuleOptions { through_knights: self.through_knights, ..RuleOptions::default() };
        let rules = Rules::new(self.mode, options)?;
        ensure!(
            self.runs > 0 || !self.input.is_empty(),
            "with --runs 0 and no --input, there is nothing to try"
        );
        let folder = files::folder_of(&self.out);
        ensure!(folder.is_dir(), "there is no folder {} for --out", path_name(folder));
        let (own, seed) = (own_tests::read_all(&self.input, rules)?, self.seed.unwrap_or_else(fresh_seed));
        let total = self.runs.saturating_add(own.len());
        let supply = Supply { own, generated: Inputs::new(rules, seed), seed };
        let program = Program::new(CommandLine::new(&self.command), Brake::on_signals()?);
        let stress = Stress::new(rules, program, self.time_limit.unwrap_or(Duration::from_secs(2)));

        let (hunt, bar) = (Hunt::new(&stress), super::progress_bar("inputs", total as u64));
        let catch = hunt.run(total, |index| supply.get(index).cases, || bar.inc(1))?;
        bar.finish_and_clear();
        if hunt.is_disturbed() {
            super::note(
                "an input failed beside other runs and passed alone, so the rest ran one at a time. \
                 Unless the runs share a file, look for memory that is read before it is set",
            );
        }
        match catch {
            Catch::Failure(index, failure) => {
                let dissent = supply.own.get(index).and_then(|test| test.dissent(&failure));
                let (failure, shrunk, diagnosis) = examine(&stress, failure);
                let report = FailureReport { args: self, rules, source: supply.name(index), failure, shrunk };
                report.write(diagnosis.into_iter().chain(dissent), out)?;
                Ok(ExitCode::FAILURE)
            }
            Catch::Nothing { slowest, time } => {
                let seeded = if self.runs > 0 { format!(" (seed {seed})") } else { String::new() };
                writeln!(out, "No failure found in {}{seeded}.", count(total, "input"))?;
                writeln!(out, "The slowest took {} ms: {}.", time.as_millis().max(1), supply.name(slowest))?;
                if (1..ROUND).contains(&self.runs) {
                    writeln!(out, "The worst cases at full size are the last of {ROUND} runs.")?;
                }
                Ok(ExitCode::SUCCESS)
            }
        }
    }
}

/// "20x40", or "3 cases".
fn extent(cases: &[Maze]) -> String {
    if let [maze] = cases { maze.size().to_string() } else { count(cases.len(), "case") }
}

/// Shrinks a failure and looks for its cause. What has been found is kept if the user interrupts.
fn examine(stress: &Stress, failure: Attempt) -> (Attempt, Shrunk, Option<String>) {
    let bar = super::progress_bar("shrinking: cells left", failure.cells() as u64);
    bar.set_position(failure.cells() as u64);
    let (failure, shrunk) = stress.shrink(failure, |smaller| bar.set_position(smaller.cells() as u64));
    bar.set_message("looking for the cause: cells left");
    let diagnosis = stress.diagnose(&failure, shrunk).unwrap_or_else(|error| {
        if !error.is::<Interrupted>() {
            bar.suspend(|| super::warn(format!("{error:#}")));
        }
        None
    });
    (failure, shrunk, diagnosis)
}
