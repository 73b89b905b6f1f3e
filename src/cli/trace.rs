//! `ripplemaze trace`

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::ensure;

use super::args::{MazeArgs, RuleArgs, seconds};
use super::view::{ScreenArgs, flags, launch};
use crate::audit::{Audit, Tracer};
use crate::edit::Document;
use crate::program::{Brake, CommandLine};
use crate::tui::{Launch, Start};

#[derive(clap::Args)]
pub(super) struct TraceArgs {
    #[command(flatten)]
    maze: MazeArgs,
    /// Seconds that a run may take [default: 2, and 30 more for a million cells]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    screen: ScreenArgs,
    /// The program and its arguments. For each cell that it adds to its queue, it prints
    /// `@ ROW COL DISTANCE` on standard error, or `@2 ...` for the second walker
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl TraceArgs {
    fn tracer(&self) -> Tracer {
        Tracer {
            command: CommandLine::new(&self.command),
            time_limit: self.time_limit,
            origin: self.maze.origin,
        }
    }

    pub fn launch(&self) -> anyhow::Result<Launch> {
        let document = Document::open(self.maze.input()?, flags(&self.maze, &self.rules)?);
        launch(document, &self.maze, &self.screen, Start::Tracing(self.tracer()))
    }

    /// Prints the first fault in the cases that were asked for.
    pub fn run(&self, out: &mut impl Write) -> anyhow::Result<ExitCode> {
        // The cases before a chosen one are given to the program too.
        let cases = self.maze.cases_from_the_first()?;
        let has_several = cases.len() > 1;
        let (tracer, brake) = (self.tracer(), Brake::on_signals()?);
        let first = self.maze.case.map_or(0, |number| number.get() - 1);
        for (index, case) in cases.iter().enumerate().skip(first) {
            let earlier = cases[..index].iter().rev().map(|case| case.maze.clone());
            let (audit, _) = tracer.trace(&case.maze, earlier, self.rules.rules_of(case)?, brake.clone())?;
            let label = if has_several { format!("Case {}. ", index + 1) } else { String::new() };
            write_audit(&audit, &label, out)?;
            if !audit.missteps().is_empty() {
                return Ok(ExitCode::FAILURE);
            }
            ensure!(audit.is_checked(), "the program's search could not be checked");
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn write_audit(audit: &Audit, label: &str, out: &mut impl Write) -> std::io::Result<()> {
    if let Some(first) = audit.missteps().first() {
        writeln!(out, "{label}{}: {}", audit.heading(0), first.sentence)?;
    }
    // How the run ended is worth knowing beside any fault in the search.
    if let Some(last) = audit.missteps().iter().skip(1).find(|misstep| misstep.cell.is_none()) {
        writeln!(out, "{}", last.sentence)?;
    }
    if let Some(all_clear) = audit.all_clear() {
        writeln!(out, "{label}{all_clear}")?;
    }
    audit.remarks().iter().try_for_each(|remark| writeln!(out, "{remark}"))
}
