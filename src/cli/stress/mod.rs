//! `ripplemaze stress`

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, bail, ensure};

use super::args::MazeArgs;
use crate::format::{Judge, ReadOptions, read};
use crate::generate::fresh_seed;
use crate::maze::Maze;
use crate::mode::Mode;
use crate::program::{Brake, CommandLine, Ending, Limits, Program};
use crate::rules::{RuleOptions, Rules};
use crate::stress::{Failure, Stress};
use crate::text::{count, path_name, printable};
use crate::{files, shell};

/// Of an input or an output; the file has all of the input.
const MOST_LINES: usize = 40;

#[derive(clap::Args)]
pub(super) struct StressArgs {
    /// The problem that the program solves
    #[arg(short, long, ignore_case = true)]
    mode: Mode,
    /// The same seed gives the same inputs [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many inputs to generate
    #[arg(long, value_name = "N", default_value_t = 500)]
    runs: usize,
    /// Where to save a failing input; a name that is taken gets a number
    #[arg(long, value_name = "FILE", default_value = "failing.txt")]
    out: PathBuf,
    /// Start from a failing test that you already have
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Let Bessie cross the Knights' cell before she has a shrubbery
    #[arg(long)]
    through_knights: bool,
    /// Seconds that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    /// The program and its arguments; it reads standard input and prints the answer
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}

impl StressArgs {
    pub fn run(&self, out: &mut impl Write) -> anyhow::Result<ExitCode> {
        let judge = Judge::of(self.mode);
        let rules = Rules::new(
            self.mode,
            RuleOptions { through_knights: self.through_knights, ..RuleOptions::default() },
        )?;
        ensure!(
            self.runs > 0 || self.input.is_some(),
            "with --runs 0 and no --input, there is nothing to try"
        );
        let folder = files::folder_of(&self.out);
        ensure!(folder.is_dir(), "there is no folder {} for --out", path_name(folder));
        let own_input = self.input.as_deref().map(|path| self.read_input(path, judge)).transpose()?;
        let program = Program::new(CommandLine::new(&self.command), Brake::on_signals()?);
        let limits = Limits { time: self.time_limit, errors: None };
        let (stress, seed) = (Stress { judge, rules, program, limits }, self.seed.unwrap_or_else(fresh_seed));

        let has_own = own_input.is_some();
        let bar = super::progress_bar("inputs", (self.runs as u64).saturating_add(has_own.into()));
        for (index, cases) in own_input.into_iter().chain(stress.inputs(seed).take(self.runs)).enumerate() {
            let is_own = has_own && index == 0;
            match stress.check(&cases)? {
                Some(failure) => {
                    bar.finish_and_clear();
                    let which = if is_own {
                        "your input".into()
                    } else {
                        format!("input {} of seed {seed}", index + usize::from(!has_own))
                    };
                    return self.report(&stress, failure, &which, out);
                }
                None if is_own => bar.suspend(|| {
                    super::note("the program is right on your input, written out cleanly; trying others")
                }),
                None => {}
            }
            bar.inc(1);
        }
        bar.finish_and_clear();
        writeln!(out, "The program is right on {} (seed {seed}).", count(bar.position(), "input"))?;
        Ok(ExitCode::SUCCESS)
    }

    fn read_input(&self, path: &Path, judge: Judge) -> anyhow::Result<Vec<Maze>> {
        let cases = MazeArgs { maze: Some(path.into()), mode: Some(self.mode), ..MazeArgs::default() }
            .cases()
            .map_err(super::advice::without_commands)?;
        ensure!(
            cases.len() == 1 || judge.takes_several_cases(),
            "this judge's input is one case, and {} has more",
            path_name(path)
        );
        if let Some(objection) = cases.iter().flat_map(|case| judge.objections(&case.maze)).next() {
            bail!("{} is not a legal input, so a program may fail on it: {objection}", path_name(path));
        }
        Ok(cases.into_iter().map(|case| case.maze).collect())
    }

    fn report(
        &self,
        stress: &Stress,
        failure: Failure,
        which: &str,
        out: &mut impl Write,
    ) -> anyhow::Result<ExitCode> {
        let bar = super::progress_bar("shrinking: cells left", 0);
        let cells = |cases: &[Maze]| cases.iter().map(|maze| maze.size().cells() as u64).sum();
        bar.set_length(cells(&failure.cases));
        bar.set_position(cells(&failure.cases));
        let (failure, is_minimal) = stress.shrink(failure, |cases| bar.set_position(cells(cases)));
        let slip = stress.name_slip(&failure);
        bar.finish_and_clear();

        let (input, expected) = (stress.judge.write(failure.cases.iter()), stress.expected(&failure.cases));
        let errors = String::from_utf8_lossy(&failure.execution.errors).into_owned();
        let (fault, output) = match failure.execution.ending {
            Ending::Finished => {
                ("Wrong answer".into(), Some(("Your program printed", &failure.execution.output)))
            }
            Ending::Crashed(status) => {
                (format!("Crash ({status})"), Some(("Your program's standard error", &errors)))
            }
            Ending::TimedOut(limit) => (format!("Time-out (over {limit:?})"), None),
            Ending::Flooded => ("Too much output (over 1 MiB)".into(), None),
        };
        let saved = files::create_numbered(&self.out, input.as_bytes());
        writeln!(
            out,
            "{fault} on {which}. {}:\n\n{}",
            if is_minimal { "Shrunk to" } else { "Partly shrunk to" },
            indented(&input)
        )?;
        writeln!(out, "The right answer:\n{}", indented(&expected))?;
        if let Some((heading, output)) = output {
            writeln!(
                out,
                "{heading}:\n{}",
                indented(if output.trim().is_empty() { "(nothing)" } else { output })
            )?;
        }
        if let Some(slip) = slip {
            writeln!(out, "That is the answer of a program that {slip}.")?;
        } else if failure.cases.len() > 1 && is_minimal {
            writeln!(
                out,
                "It fails only with several cases together: look for state left over between them."
            )?;
        }
        let path = shell::argument(&saved.with_context(|| format!("cannot save {}", path_name(&self.out)))?);
        let opens_as_meant = read("", input.as_bytes(), &ReadOptions::default())
            .all(|case| case.is_ok_and(|case| case.mode == self.mode));
        let mode = if opens_as_meant { String::new() } else { format!(" --mode {}", self.mode.name()) };
        let rule = if self.through_knights { " --through-knights" } else { "" };
        writeln!(out, "Saved as {path}. To watch it:\n  ripplemaze {path}{mode}{rule}")?;
        Ok(ExitCode::FAILURE)
    }
}

fn indented(text: &str) -> String {
    let line = |line: &str| format!("  {}\n", printable(line).chars().take(200).collect::<String>());
    let more = text.lines().nth(MOST_LINES).map(|_| "  (and more)\n".into());
    text.lines().take(MOST_LINES).map(line).chain(more).collect()
}
