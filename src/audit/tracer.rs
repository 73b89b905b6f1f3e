//! Runs a program on a maze, for its search.

use std::time::Duration;

use anyhow::bail;

use super::Audit;
use super::lines::adds;
use crate::format::Judge;
use crate::generate::{Recipe, Style};
use crate::maze::{Maze, Size};
use crate::program::{Brake, CommandLine, Ending, Errors, Limits, Program};
use crate::rules::Rules;
use crate::search::Trace;
use crate::text::Origin;

#[derive(Clone, Debug)]
pub(crate) struct Tracer {
    pub command: CommandLine,
    /// `None` for one that grows with the maze.
    pub time_limit: Option<Duration>,
    pub origin: Origin,
}

impl Tracer {
    pub const MOST_EARLIER_CASES: usize = 7;

    /// `earlier` are the file's cases before `maze`, the latest first. The program is given a few of them
    /// too, as what they leave behind may be its mistake.
    pub fn trace(
        &self,
        maze: &Maze,
        earlier: impl Iterator<Item = Maze>,
        rules: Rules,
        brake: Brake,
    ) -> anyhow::Result<(Audit, Trace)> {
        let judge = Judge::of(rules.mode());
        if let Some(refusal) = judge.refusal(maze) {
            bail!("a {} program cannot be given this maze: {refusal}", rules.mode().name());
        }
        let program = Program::new(self.command.clone(), brake);
        let run = |cases: &[Maze]| program.run(&judge.write(cases.iter()), self.limits(cases));

        // Lines do not say which case they are of, so those of the earlier ones are counted in a run of their own.
        let mut cases = prelude(judge, earlier);
        let before = if cases.is_empty() { None } else { Some(run(&cases)?) };
        let before = before.filter(|before| before.ending == Ending::Finished);
        let is_alone = before.is_none() && !cases.is_empty();
        if is_alone {
            cases.clear();
        }
        cases.push(maze.clone());
        let mut execution = run(&cases)?;
        let mut lines = adds(&execution);
        // A search may be over before it adds a cell, so only a roomy maze shows that the line is missing.
        let reports =
            !lines.is_empty() || !execution.has_timed_out() && !adds(&run(&[roomy_maze(judge)?])?).is_empty();
        if let Some(before) = before {
            lines.drain(..adds(&before).len().min(lines.len()));
            let words = execution.output.split_whitespace().skip(before.output.split_whitespace().count());
            execution.output = Vec::from_iter(words).join("\n");
        }
        lines.iter_mut().for_each(|add| *add = add.shifted(-i64::from(self.origin.0)));
        // A program may search from both ends wherever the engine can.
        let rules = rules.exact().with_option("search", "two-way");
        let (mut audit, trace) = Audit::new(maze, rules, self.origin, reports.then_some(&lines), &execution);
        if is_alone {
            audit.remarks.push(
                "It does not get through the cases before this one, so it was given this one alone.".into(),
            );
        }
        Ok((audit, trace))
    }

    /// Those of `stress`, and room for two slow lines a cell.
    fn limits(&self, cases: &[Maze]) -> Limits {
        let cells: usize = cases.iter().map(|maze| maze.size().cells()).sum();
        let time = Duration::from_secs(2) + Duration::from_micros(30 * cells as u64);
        Limits { time: self.time_limit.unwrap_or(time), errors: Errors::UpTo((4 << 20) + 128 * cells) }
    }
}

fn roomy_maze(judge: Judge) -> anyhow::Result<Maze> {
    let size = Size::nearest(15, 15);
    Recipe { mode: judge.mode(), size, style: Style::Open, seed: 0, needs_answer: true, is_thin: false }
        .generate()
}

/// The last few legal cases, in their order, as far as they are quick to run.
fn prelude(judge: Judge, earlier: impl Iterator<Item = Maze>) -> Vec<Maze> {
    const MOST_CELLS: usize = 100_000;
    let mut room = if judge.takes_several_cases() { MOST_CELLS } else { 0 };
    let fits = |maze: &Maze| {
        room.checked_sub(maze.size().cells()).inspect(|&left| room = left).is_some()
            && judge.refusal(maze).is_none()
    };
    let mut cases = Vec::from_iter(earlier.take(Tracer::MOST_EARLIER_CASES).take_while(fits));
    cases.reverse();
    cases
}
