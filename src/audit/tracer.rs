//! Runs a program on a maze, for its search.

use std::time::Duration;

use anyhow::bail;

use super::lines::{Add, adds, instructions};
use super::review::{Answered, Reviewer};
use super::{Audit, numbering};
use crate::format::Judge;
use crate::generate::{Recipe, Style};
use crate::maze::{Maze, Size};
use crate::problem::Strategy;
use crate::program::{Brake, CommandLine, Ending, Errors, Execution, Limits, Program};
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
        if let Some(before) = before {
            lines.drain(..adds(&before).len().min(lines.len()));
            let words = execution.output.split_whitespace().skip(before.output.split_whitespace().count());
            execution.output = Vec::from_iter(words).join("\n");
        }
        // A program may search from both ends wherever the engine can.
        let rules = rules.exact().with_strategy(Strategy::TwoWay);
        let lines = self.counted_from_0(lines);
        let report = self.advice(maze, rules, &lines, &execution, run)?.map_or(Ok(lines), Err);
        let (mut audit, trace) = Audit::new(maze, rules, self.origin, &report, &execution);
        if is_alone {
            audit.remarks.push(
                "It does not get through the cases before this one, so it was given this one alone.".into(),
            );
        } else if cases.len() > 1 && !audit.missteps.is_empty() && !execution.has_timed_out() {
            let alone = run(std::slice::from_ref(maze))?;
            let report = Ok(self.counted_from_0(adds(&alone)));
            if Audit::new(maze, rules, self.origin, &report, &alone).0.missteps.is_empty() {
                audit.remarks = vec![
                    "Given this case alone it has no fault: look for state left over from the one before."
                        .into(),
                ];
            }
        }
        Ok((audit, trace))
    }

    fn counted_from_0(&self, mut lines: Vec<Add>) -> Vec<Add> {
        lines.iter_mut().for_each(|add| *add = add.shifted(-i64::from(self.origin.0)));
        lines
    }

    /// What the user has to do before `lines` can be checked. A small search may add no cell, or so few
    /// that they fit any numbering, so then the program is asked about a roomy maze.
    fn advice(
        &self,
        maze: &Maze,
        rules: Rules,
        lines: &[Add],
        execution: &Execution,
        run: impl Fn(&[Maze]) -> anyhow::Result<Execution>,
    ) -> anyhow::Result<Option<String>> {
        const TELLING: usize = 40;
        let reviewer = Reviewer { maze, rules, answered: Answered::NotAtAll };
        let advice = numbering::advice(reviewer, lines, self.origin);
        let is_clear = advice.is_some()
            || lines.len() >= TELLING
            || !lines.is_empty() && reviewer.review(lines).findings.is_empty();
        if is_clear {
            return Ok(advice);
        }
        let roomy = roomy_maze(Judge::of(rules.mode()))?;
        let more =
            if execution.has_timed_out() { Vec::new() } else { adds(&run(std::slice::from_ref(&roomy))?) };
        if lines.is_empty() && more.is_empty() {
            return Ok(Some(instructions(rules, execution)));
        }
        Ok(numbering::advice(Reviewer { maze: &roomy, ..reviewer }, &self.counted_from_0(more), self.origin))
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
    Recipe::new(judge.mode(), size, Style::Open, 0).generate()
}

/// The last few legal cases, in their order, as far as they are quick to run.
fn prelude(judge: Judge, earlier: impl Iterator<Item = Maze>) -> Vec<Maze> {
    const MOST_CELLS: usize = 100_000;
    let mut room = if judge.takes_several_cases() { MOST_CELLS } else { 0 };
    let mut cases = Vec::new();
    for maze in earlier.take(Tracer::MOST_EARLIER_CASES) {
        if maze.size().cells() > room || judge.refusal(&maze).is_some() {
            break;
        }
        room -= maze.size().cells();
        cases.push(maze);
    }
    cases.reverse();
    cases
}
