//! Tells the well-known slips apart, by running the program on inputs on which they differ.

use std::time::{Duration, Instant};

use super::scale::MANY;
use super::slips::{Slip, Symptom, echoes, slips};
use super::{Attempt, Stress, random};
use crate::format::Misreading;
use crate::generate::Dice;
use crate::maze::Maze;
use crate::program::plain_form;
use crate::search;
use crate::text::count;

/// Mazes that are drawn. Drawing one costs far less than a run.
const DRAWS: usize = 1500;
/// The first of them are run whatever they would show, so that a slip must explain the passes too.
const UNCHOSEN: usize = 20;
const MOST_RUNS: usize = 80;
/// A program that is too slow to be questioned within this gets no name for its slip.
const MOST_TIME: Duration = Duration::from_secs(20);
/// The failures, besides the first, that a slip must explain to be named.
const PROOF: usize = 5;

struct Suspect {
    slip: Slip,
    failures_explained: usize,
}

impl Stress {
    /// The one slip that fits a failure on a single case, and all that the program does on further inputs.
    pub(super) fn name_slip(&self, failure: &Attempt) -> anyhow::Result<Option<String>> {
        let all = slips(self.rules).into_iter().chain(echoes(&failure.execution, self.rules));
        let mut suspects = Vec::from_iter(all.map(|slip| Suspect { slip, failures_explained: 0 }));
        self.question(&mut suspects, failure)?;

        let size = failure.cases[0].size();
        // These would have shown on a small maze too.
        let needs_no_room =
            |slip: &Slip| matches!(slip.sign, Symptom::Misreading(Misreading::CaseCount | Misreading::Gaps));
        suspects.retain(|suspect| size.rows().max(size.cols()) <= MANY || !needs_no_room(&suspect.slip));
        let (started, mut dice, mut runs) = (Instant::now(), Dice::new(0), 0);
        for draw in 0..DRAWS {
            if suspects.is_empty() || runs == MOST_RUNS {
                break;
            }
            let longest = [4, 8, 14, 2 * size.rows().max(size.cols()).min(50)][draw % 4];
            let maze = random::maze(self.judge(), &(1..=longest.max(4)), &mut dice);
            if draw < UNCHOSEN || self.is_telling(&maze, &suspects, &failure.cases[0]) {
                runs += 1;
                let attempt = self.attempt(vec![maze])?;
                if attempt.execution.has_timed_out() || started.elapsed() > MOST_TIME {
                    return Ok(None);
                }
                self.question(&mut suspects, &attempt)?;
            }
        }
        // A program that is right once its input is written otherwise has no other slip.
        if suspects.iter().any(|suspect| matches!(suspect.slip.sign, Symptom::Misreading(_))) {
            suspects.retain(|suspect| matches!(suspect.slip.sign, Symptom::Misreading(_)));
        }
        let [suspect] = &suspects[..] else { return Ok(None) };
        let inputs = count(runs, "further input");
        let sentence =
            format!("On this and {inputs}, it behaves as a program that {}.", suspect.slip.description);
        Ok((suspect.failures_explained > PROOF).then_some(sentence))
    }

    /// Keeps the suspects that account for `attempt`.
    fn question(&self, suspects: &mut Vec<Suspect>, attempt: &Attempt) -> anyhow::Result<()> {
        let (judge, maze) = (self.judge(), &attempt.cases[0]);
        for mut suspect in std::mem::take(suspects) {
            let fits = match suspect.slip.sign {
                Symptom::Misreading(misreading) => {
                    let text = judge.write_misread(maze, misreading);
                    if text == judge.write(attempt.cases.iter()) {
                        !attempt.is_failure()
                    } else {
                        !self.attempt_written(&text, self.time_limit, attempt.cases.clone())?.is_failure()
                    }
                }
                _ => self.may_print(&suspect.slip, maze, attempt.execution.answer()),
            };
            if fits {
                suspect.failures_explained += usize::from(attempt.is_failure());
                suspects.push(suspect);
            }
        }
        Ok(())
    }

    /// `printed` is `None` for a run that did not come to its end.
    fn may_print(&self, slip: &Slip, maze: &Maze, printed: Option<&str>) -> bool {
        let judge = self.judge();
        let is_printed = |answer| {
            let plain = printed.map(|printed| plain_form(judge, printed));
            plain.is_some_and(|plain| {
                plain.split_whitespace().eq(judge.write_answer(answer).split_whitespace())
            })
        };
        // Where the judge promises an answer, a program may do anything if it finds none.
        let fits = |answer: Option<u32>| is_printed(answer) || answer.is_none() && judge.promises_answer();
        match &slip.sign {
            Symptom::Answers(answers) => answers(maze).into_iter().any(fits),
            Symptom::Misprint(may_print) => printed.is_some_and(|printed| may_print(printed, maze)),
            Symptom::Misreading(_) => true,
        }
    }

    /// Whether a run on `maze` may clear a suspect, or add to the proof against one that needs more.
    fn is_telling(&self, maze: &Maze, suspects: &[Suspect], failing: &Maze) -> bool {
        let (judge, has_answer) = (self.judge(), |maze| search::answer(maze, self.rules).is_some());
        suspects.iter().any(|Suspect { slip, failures_explained }| {
            let needs_proof = *failures_explained <= PROOF;
            match &slip.sign {
                Symptom::Answers(answers) => {
                    let printed = answers(maze).first().map(|&answer| judge.write_answer(answer));
                    let differs = |other: &Suspect| !self.may_print(&other.slip, maze, printed.as_deref());
                    needs_proof && slip.shows_on(maze, self.rules) || suspects.iter().any(differs)
                }
                // A misprint may show only with an answer, or only without.
                Symptom::Misprint(_) => needs_proof && has_answer(maze) == has_answer(failing),
                Symptom::Misreading(misreading) => {
                    needs_proof && judge.write_misread(maze, *misreading) != judge.write([maze].into_iter())
                }
            }
        })
    }
}
