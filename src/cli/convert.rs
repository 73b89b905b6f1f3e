//! `ripplemaze convert`

use std::io::Write;

use anyhow::{Context, ensure};

use super::args::{Format, MazeArgs};
use crate::format::{Case, Judge, Pen, ThinStyle, write_hex};
use crate::maze::Walker;
use crate::mode::Mode;
use crate::search;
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
        if matches!(self.format, Format::Judge | Format::Hex) && cases.iter().any(|case| case.title.is_some())
        {
            let whose = if self.format == Format::Judge { "the judge's" } else { "the hexadecimal" };
            super::note(format!("{whose} format has no title, so that is left out"));
        }
        print(&cases, self.format, out)
    }
}

/// Prints `cases`, and says on standard error what the format leaves out or does not allow.
pub(super) fn print(cases: &[Case], format: Format, out: &mut impl Write) -> anyhow::Result<()> {
    let place = |index: usize| if cases.len() > 1 { format!("case {}: ", index + 1) } else { String::new() };
    let fitted = |(index, case)| with_walls_for(format, case, &place(index));
    let cases = cases.iter().enumerate().map(fitted).collect::<anyhow::Result<Vec<Case>>>()?;
    let style = match format {
        Format::Judge => return print_for_judge(&cases, place, out),
        Format::Hex => return print_hex(&cases, place, out),
        Format::Drawn | Format::Thin => ThinStyle::USUAL,
        Format::Box => ThinStyle { pen: Pen::Box, ..ThinStyle::USUAL },
        Format::Underscores => ThinStyle { pen: Pen::Underscores('.'), width: 3 },
    };
    ensure!(
        cases.iter().all(|case| style.can_frame(&case.maze)),
        "underscores need some wall on the top and the bottom of a maze; `--format thin` does not"
    );
    let drawings = Vec::from_iter(cases.iter().map(|case| case.drawn_with(style)));
    Ok(out.write_all(drawings.join("\n").as_bytes())?)
}

/// `case` with the kind of walls that `format` has.
fn with_walls_for(format: Format, case: &Case, place: &str) -> anyhow::Result<Case> {
    let (maze, rules) = (&case.maze, case.rules().exact());
    if format == Format::Judge && maze.is_thin() {
        let thick = maze
            .thickened()
            .context("with a cell for each thin wall, this maze would pass the limit of 50 million")?;
        super::warn(format!(
            "{place}the judge's walls fill cells, so the maze grows to {} and its distances double",
            thick.size()
        ));
        return Ok(Case { maze: thick, ..case.clone() });
    }
    if !format.is_thin() || maze.is_thin() {
        return Ok(case.clone());
    }
    let has_frame = !rules.problem().leaves_by_edge(maze);
    let thin = maze.clone().with_thin_walls(|edge| has_frame && edge.is_on_frame(maze.size()));
    if search::answer(&thin, rules) != search::answer(maze, rules) {
        super::warn(format!(
            "{place}in a thin maze no diagonal step slips between two walls, which changes the answer"
        ));
    }
    Ok(Case { maze: thin, ..case.clone() })
}

fn print_hex(cases: &[Case], place: impl Fn(usize) -> String, out: &mut impl Write) -> anyhow::Result<()> {
    for (index, case @ Case { maze, .. }) in cases.iter().enumerate() {
        let has_both_ends = Walker::BOTH.iter().all(|&walker| maze.starts(walker).len() == 1);
        ensure!(has_both_ends, "{}the hexadecimal format needs exactly one entry and one exit", place(index));
        let mut left_out = Judge::of(Mode::default()).leaves_out(maze);
        left_out.extend((case.mode != Mode::default()).then(|| format!("{} mode", case.mode.name())));
        left_out.extend(case.rules().departures().pairs().map(|(name, value)| format!("`{name}: {value}`")));
        if !left_out.is_empty() {
            super::warn(format!(
                "{}the hexadecimal format has no place for {}",
                place(index),
                list(&left_out)
            ));
        }
    }
    Ok(out.write_all(Vec::from_iter(cases.iter().map(|case| write_hex(&case.maze))).join("\n").as_bytes())?)
}

fn print_for_judge(
    cases: &[Case],
    place: impl Fn(usize) -> String,
    out: &mut impl Write,
) -> anyhow::Result<()> {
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
    for (index, case @ Case { maze, .. }) in cases.iter().enumerate() {
        let place = place(index);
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
