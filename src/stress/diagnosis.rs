//! What further runs of the program show about the cause of a failure.

use std::time::Duration;

use super::slips::STREAMS;
use super::{Attempt, FEW_CASES, FEW_CELLS, Shrunk, Stress, extremes, random};
use crate::generate::Dice;
use crate::program::{Ending, Miss};
use crate::text::count;

impl Stress {
    /// Only what the evidence shows, which may be nothing.
    pub fn diagnose(&self, failure: &Attempt, shrunk: Shrunk) -> anyhow::Result<Option<String>> {
        if failure.execution.has_timed_out() {
            return self.explain_time(failure);
        }
        if self.is_erratic(failure)? {
            return Ok(Some(
                "It fails this input on some runs only: look for memory that is read before it is set."
                    .into(),
            ));
        }
        if failure.cases.len() > 1 {
            return self.explain_cases(failure, shrunk);
        }
        if failure.cells() <= FEW_CELLS && !matches!(failure.miss, Some(Miss::Route(_))) {
            if let Some(slip) = self.name_slip(failure)? {
                return Ok(Some(slip));
            }
            if self.always_crashes(failure)? {
                let hint =
                    if failure.execution.has_read_input { String::new() } else { format!(" {STREAMS}.") };
                return Ok(Some(format!("It crashes on every input that was tried.{hint}")));
            }
        }
        if shrunk == Shrunk::Fully { self.explain_size(failure) } else { Ok(None) }
    }

    fn is_erratic(&self, failure: &Attempt) -> anyhow::Result<bool> {
        for _ in 0..3 {
            if !self.attempt(failure.cases.clone())?.is_failure() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn always_crashes(&self, failure: &Attempt) -> anyhow::Result<bool> {
        let has_crashed = |attempt: &Attempt| matches!(attempt.execution.ending, Ending::Crashed(_));
        if !has_crashed(failure) {
            return Ok(false);
        }
        let mut dice = Dice::new(0);
        for _ in 0..12 {
            let maze = random::maze(self.judge(), &(3..=10), &mut dice);
            if !has_crashed(&self.attempt(vec![maze])?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn explain_cases(&self, failure: &Attempt, shrunk: Shrunk) -> anyhow::Result<Option<String>> {
        if failure.cases.len() > FEW_CASES {
            let cases = count(failure.cases.len() - 1, "case");
            let sentence = format!(
                "This input fails only above about {cases}: look for what builds up from case to case."
            );
            return Ok((shrunk == Shrunk::Fully).then_some(sentence));
        }
        for maze in &failure.cases {
            if self.attempt(vec![maze.clone()])?.is_failure() {
                return Ok(None);
            }
        }
        let has_all_answers = failure.execution.output.split_whitespace().count() >= failure.cases.len();
        let advice = if has_all_answers {
            "look for state left over between them"
        } else {
            "it does not get as far as an answer for each"
        };
        Ok(Some(format!("It passes each case alone, and fails only with several cases together: {advice}.")))
    }

    fn explain_time(&self, failure: &Attempt) -> anyhow::Result<Option<String>> {
        if failure.cells() <= FEW_CELLS {
            // A shorter limit may not even let an interpreter start.
            let has_time =
                self.time_limit >= self.start_up_time().map_or(Duration::from_secs(1), |time| 4 * time);
            let advice = "On so small an input, look for an endless loop, or for cells that are added again and again.";
            return Ok(has_time.then(|| advice.into()));
        }
        if failure.execution.has_lost_errors {
            return Ok(Some(
                "It writes a lot to standard error, which takes time: try it without those lines.".into(),
            ));
        }
        let [maze] = &failure.cases[..] else { return Ok(None) };
        let Some(open) = extremes::legal_open_floor(self.judge(), maze.size()).filter(|open| open != maze)
        else {
            return Ok(None);
        };
        let attempt = self.attempt(vec![open])?;
        let millis = attempt.execution.time.as_millis();
        Ok((!attempt.is_failure()).then(|| {
            format!(
                "On open floor of the same size it takes {millis} ms, so it is slow on what this maze holds."
            )
        }))
    }
}
