//! `ripplemaze convert`

use std::io::Write;

use anyhow::{Context, ensure};

use super::args::{Format, MazeArgs};
use crate::format::{Case, Judge, write_drawn};
use crate::text::list;

#[derive(clap::Args)]
pub(super) struct Convert {
    #[command(flatten)]
    maze: MazeArgs,
    /// The form to print
    #[arg(long, ignore_case = true)]
    format: Format,
}

impl Convert {
    pub fn run(&self, out: &mut impl Write) -> anyhow::Result<()> {
        let cases = self.maze.cases()?;
        if self.format == Format::Judge && cases.iter().any(|case| case.title.is_some()) {
            super::note("the judge's format has no title, so that is left out");
        }
        print(&cases, self.format, out)
    }
}

/// Prints `cases`, and says on standard error what the format leaves out or does not allow.
pub(super) fn print(cases: &[Case], format: Format, out: &mut impl Write) -> anyhow::Result<()> {
    if format == Format::Drawn {
        let drawings: Vec<String> =
            cases.iter().map(|case| write_drawn(case.title.as_deref(), case.rules(), &case.maze)).collect();
        return Ok(out.write_all(drawings.join("\n").as_bytes())?);
    }
    let mode = cases.first().context("there is no maze")?.mode;
    ensure!(
        cases.iter().all(|case| case.mode == mode),
        "the cases differ in mode; choose one with --mode or --case"
    );
    let judge = Judge::of(mode);
    ensure!(
        cases.len() == 1 || judge.takes_several_cases(),
        "the {} judge's format holds one case; choose it with --case",
        mode.name()
    );
    for (number, case @ Case { maze, .. }) in (1..).zip(cases) {
        let place = if cases.len() > 1 { format!("case {number}: ") } else { String::new() };
        for (name, value) in case.rules().departures().pairs() {
            super::warn(format!(
                "{place}the judge's format has no heading, so `{name}: {value}` is left out"
            ));
        }
        if let left_out @ [_, ..] = &judge.leaves_out(maze)[..] {
            super::warn(format!(
                "{place}the {} judge's format has no letter for {}, so floor is written instead",
                mode.name(),
                list(left_out)
            ));
        }
        judge.objections(maze).into_iter().for_each(|objection| super::warn(format!("{place}{objection}")));
    }
    Ok(out.write_all(judge.write(cases.iter().map(|case| &case.maze)).as_bytes())?)
}
