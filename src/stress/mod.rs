//! Checks someone's contest program against the engine, and finds the least input that it fails.

mod inputs;
mod shrink;
mod slips;

use std::time::{Duration, Instant};

use crate::format::Judge;
use crate::generate::Dice;
use crate::maze::Maze;
use crate::program::{Execution, Limits, Program, mark};
use crate::rules::Rules;
use crate::search::search;

/// A slow program would otherwise be shrunk for hours.
const SHRINKING_TIME: Duration = Duration::from_secs(60);
/// Further inputs that tell apart the slips that fit one small maze.
const PROBES: u32 = 24;

pub(crate) struct Stress {
    pub judge: Judge,
    pub rules: Rules,
    pub program: Program,
    pub limits: Limits,
}

pub(crate) struct Failure {
    pub cases: Vec<Maze>,
    pub execution: Execution,
}

impl Stress {
    /// An endless supply of legal inputs, the same for the same seed.
    pub fn inputs(&self, seed: u64) -> impl Iterator<Item = Vec<Maze>> {
        let mut dice = Dice::new(seed);
        (0..).map(move |run| inputs::input(self.judge, self.rules, run, &mut dice))
    }

    pub fn expected(&self, cases: &[Maze]) -> String {
        answers(cases, self.rules)
    }

    pub fn check(&self, cases: &[Maze]) -> anyhow::Result<Option<Failure>> {
        let execution = self.program.run(&self.judge.write(cases.iter()), self.limits)?;
        Ok((!agrees(&execution, cases, self.rules)).then(|| Failure { cases: cases.to_vec(), execution }))
    }

    /// A smaller legal input that fails in the same way, and whether it is minimal.
    pub fn shrink(&self, failure: Failure, mut progress: impl FnMut(&[Maze])) -> (Failure, bool) {
        let (started, mut execution) = (Instant::now(), failure.execution);
        let (cases, is_minimal) = shrink::shrink(failure.cases, |cases| {
            if cases.iter().any(|maze| !self.judge.objections(maze).is_empty()) {
                return Some(false);
            }
            if started.elapsed() > SHRINKING_TIME {
                return None;
            }
            // If the program can no longer be run, what was found so far is still worth reporting.
            let Some(failure) = self.check(cases).ok()? else { return Some(false) };
            let is_same = failure.execution.ending == execution.ending;
            if is_same {
                execution = failure.execution;
                progress(cases);
            }
            Some(is_same)
        });
        (Failure { cases, execution }, is_minimal)
    }

    /// The well-known slip that gives this wrong answer, and fits the program's others too.
    pub fn name_slip(&self, failure: &Failure) -> Option<String> {
        let mut suspects = slips::slips(self.rules);
        suspects.retain(|slip| agrees(&failure.execution, &failure.cases, slip.rules));
        let mut probes_left = PROBES;
        for cases in self.inputs(0).take(240) {
            let tells = |slip: &slips::Slip| answers(&cases, slip.rules) != self.expected(&cases);
            if probes_left > 0 && suspects.iter().any(tells) {
                probes_left -= 1;
                let execution = self.program.run(&self.judge.write(cases.iter()), self.limits).ok()?;
                suspects.retain(|slip| {
                    execution.answer().is_none()
                        || agrees(&execution, &cases, slip.rules)
                        || !is_answer(&cases, slip.rules)
                });
            }
        }
        suspects.into_iter().next().map(|slip| slip.description)
    }
}

fn answers(cases: &[Maze], rules: Rules) -> String {
    cases.iter().map(|maze| Judge::of(rules.mode()).write_answer(search(maze, rules).answer())).collect()
}

/// Where the judge promises an answer, a program may print anything where it finds none.
fn is_answer(cases: &[Maze], rules: Rules) -> bool {
    !Judge::of(rules.mode()).promises_answer()
        || cases.iter().all(|maze| search(maze, rules).answer().is_some())
}

fn agrees(execution: &Execution, cases: &[Maze], rules: Rules) -> bool {
    execution.answer().is_some_and(|output| mark(cases, rules, output).is_none())
}
