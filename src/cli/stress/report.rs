//! What is printed about a failure.

use std::io::Write;
use std::path::Path;

use anyhow::Context;

use super::{StressArgs, extent};
use crate::format::{Judge, ReadOptions, read};
use crate::program::{CommandLine, Ending, MOST_OUTPUT, right_output};
use crate::rules::Rules;
use crate::stress::{Attempt, Shrunk};
use crate::text::{Origin, clipped, path_name};
use crate::{files, shell};

/// An input with more lines, or longer ones, is not printed. An output is cut to this.
const MOST_LINES: usize = 30;
const WIDEST_LINE: usize = 100;

pub(super) struct FailureReport<'a> {
    pub args: &'a StressArgs,
    pub rules: Rules,
    /// Which input it was before it was shrunk.
    pub source: String,
    pub failure: Attempt,
    pub shrunk: Shrunk,
}

impl FailureReport<'_> {
    /// Saves the input too.
    pub fn write(&self, remarks: impl Iterator<Item = String>, out: &mut impl Write) -> anyhow::Result<()> {
        let Attempt { cases, execution, miss } = &self.failure;
        let input = Judge::of(self.rules.mode()).write(cases.iter());
        let saved = files::create_numbered(&self.args.out, input.as_bytes());

        writeln!(out, "{} on {}. {}", self.fault(), self.source, self.shown(&input))?;
        writeln!(
            out,
            "The right answer:\n{}",
            indented(right_output(cases, self.rules, &execution.output).lines())
        )?;
        match execution.ending {
            Ending::Finished => {
                writeln!(out, "Your program printed:\n{}", indented(execution.output.lines()))?
            }
            Ending::Crashed(_) if execution.has_lost_errors && execution.errors.is_empty() => {}
            Ending::Crashed(_) => {
                writeln!(out, "Your program's standard error:\n{}", indented(execution.last_words().lines()))?
            }
            Ending::TimedOut(_) | Ending::Flooded => {}
        }
        for remark in miss.and_then(|miss| miss.detail(Origin(0))).into_iter().chain(remarks) {
            writeln!(out, "{remark}")?;
        }
        let saved = saved.with_context(|| format!("cannot save {}", path_name(&self.args.out)))?;
        Ok(self.write_hints(&saved, &input, out)?)
    }

    fn fault(&self) -> String {
        match self.failure.execution.ending {
            Ending::Finished => "Wrong answer".into(),
            Ending::Crashed(status) => format!("Crash ({status})"),
            Ending::TimedOut(limit) => format!("Time-out (over {limit:?})"),
            Ending::Flooded => format!("Too much output (over {} MiB)", MOST_OUTPUT >> 20),
        }
    }

    /// The input, or its size.
    fn shown(&self, input: &str) -> String {
        let lead = match self.shrunk {
            Shrunk::Fully => "Shrunk to",
            Shrunk::Partly => "Partly shrunk to",
            Shrunk::NotAtAll => "It is",
        };
        if input.lines().count() <= MOST_LINES && input.lines().all(|line| line.len() <= WIDEST_LINE) {
            return format!("{lead}:\n\n{}", indented(input.lines()));
        }
        if self.shrunk == Shrunk::NotAtAll {
            return "It is too large to print.\n".into();
        }
        format!("{lead} {}, which is too large to print.\n", extent(&self.failure.cases))
    }

    fn write_hints(&self, saved: &Path, input: &str, out: &mut impl Write) -> std::io::Result<()> {
        let (mode, path) = (self.rules.mode(), shell::argument(saved));
        let mut opening = path.clone();
        if !read("", input.as_bytes(), &ReadOptions::default())
            .all(|case| case.is_ok_and(|case| case.mode == mode))
        {
            opening += &format!(" --mode {}", mode.name());
        }
        if let Some(case) = self.failing_case().filter(|_| self.failure.cases.len() > 1) {
            opening += &format!(" --case {}", case + 1);
        }
        if self.args.through_knights {
            opening += " --through-knights";
        }
        let command = CommandLine::new(&self.args.command).quoted();
        writeln!(out, "Saved as {path}. To watch the right search, or your program's beside it:")?;
        let mut tracing = opening.clone();
        if let Some(limit) = self.args.time_limit {
            tracing += &format!(" --time-limit {}", limit.as_secs_f64());
        }
        writeln!(out, "  ripplemaze {opening}\n  ripplemaze trace {tracing} -- {command}")
    }

    /// A run that broke off did so in the last case, or shrinking would have dropped that.
    fn failing_case(&self) -> Option<usize> {
        let last = (self.shrunk == Shrunk::Fully).then(|| self.failure.cases.len() - 1);
        self.failure.miss.map(|miss| miss.case()).or(last)
    }
}

fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let shown = |line| format!("  {}\n", clipped(line, 2 * WIDEST_LINE));
    let mut lines = lines.skip_while(|line| line.trim().is_empty()).map(shown);
    let text = String::from_iter(lines.by_ref().take(MOST_LINES));
    if text.is_empty() {
        return "  (nothing)\n".into();
    }
    if lines.next().is_some() { text + "  (and more)\n" } else { text }
}
