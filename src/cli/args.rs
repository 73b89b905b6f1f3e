//! The options that several commands share, and their values.

use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, bail};
use clap::{Args, ValueEnum};

use super::advice;
use super::options::TableArgs;
use crate::format::{Case, Input, ReadError, ReadOptions, read, read_in_parallel};
use crate::mode::Mode;
use crate::rules::{RuleError, RuleOptions, Rules};
use crate::shell::END_OF_INPUT;
use crate::text::{Origin, count};

#[derive(Args, Clone, Default)]
pub(super) struct MazeArgs {
    /// A maze file, a bundled maze's name, or - for standard input
    pub maze: Option<PathBuf>,
    /// The problem to pose [default: detected from the maze]
    #[arg(short, long, ignore_case = true)]
    pub mode: Option<Mode>,
    /// Only this case of a file with several, counted from 1
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
    #[command(flatten)]
    pub reading: TableArgs<ReadOptions>,
    /// Count rows and columns from 0 or from 1, in what is shown and typed
    #[arg(long, value_name = "0|1", default_value = "0", help_heading = "Reading")]
    pub origin: Origin,
}

impl MazeArgs {
    pub fn input(&self) -> anyhow::Result<Input> {
        self.maze.as_deref().map_or(Ok(Input::Stdin), Input::named)
    }

    pub fn options(&self) -> anyhow::Result<ReadOptions> {
        let options = ReadOptions { mode: self.mode, ..self.reading.0.applied_to(ReadOptions::default()) };
        options.counted_from(self.origin).context("with --origin 1, rows and columns are counted from 1")
    }

    /// Puts every case that was asked for through `work`, with its number, and hands the results
    /// to `each` in order, up to the first bad case.
    pub fn for_each_case<T: Send>(
        &self,
        work: impl Fn(usize, Case) -> anyhow::Result<T> + Sync,
        each: impl FnMut(T) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        self.for_each_of(self.chosen(), work, each)
    }

    /// The same for the cases of those `numbers`, or for all.
    fn for_each_of<T: Send>(
        &self,
        numbers: Option<RangeInclusive<usize>>,
        work: impl Fn(usize, Case) -> anyhow::Result<T> + Sync,
        mut each: impl FnMut(T) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let (input, options) = (self.input()?, self.options()?);
        if input == Input::Stdin && std::io::stdin().is_terminal() {
            super::note(format!("reading a maze from the keyboard; end it with {END_OF_INPUT}"));
        }
        let (name, bytes) = (input.name(), input.bytes()?);
        let work = |index: usize, case: Case| {
            let notes = Vec::from_iter(
                case.remarks.iter().map(|remark| in_case(index + 1, &remark.words(self.origin))),
            );
            (notes, work(index + 1, case))
        };
        let mut hand_on = |result: Result<(Vec<String>, anyhow::Result<T>), ReadError>| {
            let (notes, result) = result.map_err(|error| advice::with_commands(error, self.origin))?;
            notes.into_iter().for_each(super::note);
            each(result?)
        };
        let Some(numbers) = numbers else { return read_in_parallel(&name, bytes, &options, work, hand_on) };
        let mut seen = 0;
        for case in read(&name, &bytes, &options).take(*numbers.end()) {
            seen += 1;
            if numbers.contains(&seen) || case.is_err() {
                hand_on(case.map(|case| work(seen - 1, case)))?;
            }
        }
        self.check_case(&name, seen)
    }

    pub fn check_case(&self, name: &str, cases: usize) -> anyhow::Result<()> {
        match self.case {
            Some(wanted) if wanted.get() > cases => {
                bail!("there is no case {wanted}: {name} has {}", count(cases, "case"))
            }
            _ => Ok(()),
        }
    }

    pub fn cases(&self) -> anyhow::Result<Vec<Case>> {
        self.cases_of(self.chosen())
    }

    /// Every case from the first, up to the one that was asked for.
    pub fn cases_from_the_first(&self) -> anyhow::Result<Vec<Case>> {
        self.cases_of(self.case.map(|number| 1..=number.get()))
    }

    fn chosen(&self) -> Option<RangeInclusive<usize>> {
        self.case.map(|number| number.get()..=number.get())
    }

    fn cases_of(&self, numbers: Option<RangeInclusive<usize>>) -> anyhow::Result<Vec<Case>> {
        let mut cases = Vec::new();
        let keep = |case| {
            cases.push(case);
            Ok(())
        };
        self.for_each_of(numbers, |_, case| Ok(case), keep)?;
        Ok(cases)
    }
}

/// A note about the case of that `number`, counted from 1.
pub(super) fn in_case(number: usize, note: &str) -> String {
    if number > 1 { format!("in case {number}, {note}") } else { note.into() }
}

pub(super) type RuleArgs = TableArgs<RuleOptions>;

impl RuleArgs {
    /// The command line wins over the case's heading.
    pub fn rules_of(&self, case: &Case) -> Result<Rules, RuleError> {
        case.rules().with(&self.0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    /// The input format of the mode's contest problem
    Judge,
    /// Ripplemaze's own format, which holds every piece
    Drawn,
    /// Thin walls between posts: +---+
    Thin,
    /// Thin walls in box-drawing characters
    Box,
    /// Thin walls as _ and |
    Underscores,
    /// Thin walls as the 42 school's hexadecimal digits
    Hex,
}

impl Format {
    pub fn is_thin(self) -> bool {
        !matches!(self, Self::Judge | Self::Drawn)
    }
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}
