//! A program's own search, held against the right one.

mod checker;
mod convention;
mod ending;
mod lines;
mod misstep;
mod narration;
mod numbering;
mod review;
mod tracer;
mod truth;
mod way_on;

pub(crate) use misstep::Misstep;
pub(crate) use tracer::Tracer;

use crate::explain::Words;
use crate::maze::Maze;
use crate::program::Execution;
use crate::rules::Rules;
use crate::search::{Moment, Trace};
use crate::text::{Origin, Sentence, count};
use checker::MOST_FINDINGS;
use ending::{answered, final_misstep, result};
use lines::Add;
use misstep::MisstepKind;
use review::{Answered, Review, Reviewer};

/// The cells that a program says it added, or what the user has to do before they can be checked.
type SearchLines = Result<Vec<Add>, String>;

/// What is to be said of one run on one maze.
pub(crate) struct Audit {
    /// In the order in which the program made them. What is wrong with the whole run comes last.
    missteps: Vec<Misstep>,
    remarks: Vec<String>,
    /// The cells that the program says it added.
    lines: usize,
    /// False where the lines are missing, or cannot be meant as they stand.
    is_checked: bool,
    /// "printed 7", "crashed".
    result: String,
}

impl Audit {
    /// With the program's search. `execution.output` is that for `maze` alone.
    fn new(
        maze: &Maze,
        rules: Rules,
        origin: Origin,
        report: &SearchLines,
        execution: &Execution,
    ) -> (Self, Trace) {
        let reviewer = Reviewer { maze, rules, answered: answered(maze, rules, execution) };
        let (review, remarks) = match report {
            Ok(adds) => reviewed(reviewer, adds, execution),
            Err(advice) => {
                (Reviewer { answered: Answered::NotAtAll, ..reviewer }.review(&[]), vec![advice.clone()])
            }
        };

        let (trace, words) =
            (Trace::reported(maze, review.rules, &review.entries), Words { rules: review.rules, origin });
        // There the right search has its route, which is what a program that gave up or miscounted is missing.
        let afterwards = Moment(trace.last_moment().0 + 1);
        let placed = review.findings.iter().map(|finding| Misstep {
            sentence: finding.sentence(words, maze),
            moment: match finding.wrong {
                MisstepKind::LeftOut { passed: None, .. } => afterwards,
                _ => trace.when_reported(finding.walker, finding.entries),
            },
            cell: Some((finding.walker, finding.pos)),
            is_omission: matches!(finding.wrong, MisstepKind::LeftOut { .. }),
        });
        let last = final_misstep(reviewer, &review, execution, origin).map(|sentence| Misstep {
            sentence,
            moment: if execution.answer().is_some() { afterwards } else { trace.last_moment() },
            cell: None,
            is_omission: false,
        });
        let missteps = placed.chain(last).collect();
        (
            Self {
                missteps,
                remarks,
                lines: report.as_ref().map_or(0, Vec::len),
                is_checked: report.is_ok(),
                result: result(execution),
            },
            trace,
        )
    }

    /// For a program that could not be run, with a search that does nothing.
    pub fn impossible(maze: &Maze, rules: Rules, why: String) -> (Self, Trace) {
        let review = Reviewer { maze, rules: rules.exact(), answered: Answered::NotAtAll }.review(&[]);
        let audit = Self {
            missteps: Vec::new(),
            remarks: vec![why],
            lines: 0,
            is_checked: false,
            result: "did not run".into(),
        };
        (audit, Trace::reported(maze, review.rules, &review.entries))
    }

    pub fn missteps(&self) -> &[Misstep] {
        &self.missteps
    }

    /// Each may have several lines.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    pub fn is_checked(&self) -> bool {
        self.is_checked
    }

    /// "Fault 2 of 7".
    pub fn heading(&self, index: usize) -> String {
        let more = if self.missteps.len() >= MOST_FINDINGS { " or more" } else { "" };
        format!("Fault {} of {}{more}", index + 1, self.missteps.len())
    }

    /// What stands where there is no misstep to tell of.
    pub fn all_clear(&self) -> Option<Sentence> {
        let cells = count(self.lines, "cell");
        let sentence = format!("No fault found in the {cells} that your program added. It {}.", self.result);
        (self.is_checked && self.missteps.is_empty()).then(|| sentence.into())
    }
}

/// With what the user should know besides the missteps.
fn reviewed(reviewer: Reviewer, adds: &[Add], execution: &Execution) -> (Review, Vec<String>) {
    let mut review = reviewer.review(adds);
    let mut remarks = Vec::from_iter(review.convention.remark().map(String::from));
    if let Some(offset) = numbering::offset(reviewer, adds, &review) {
        review.findings.truncate(1);
        remarks.push(offset);
    }
    match (reviewer.answered, review.findings.is_empty()) {
        (Answered::Rightly, false) => remarks.push("Its answer on this maze is right all the same.".into()),
        (Answered::Wrongly | Answered::GaveUp, true) => {
            let cells = if adds.is_empty() { "It added no cell" } else { "No cell that it added is wrong" };
            remarks.push(format!(
                "{cells}, so look at the checks before it ends its search, and at what it prints."
            ));
        }
        _ => {}
    }
    remarks.extend(lines::near_miss(execution).map(|near_miss| format!("{near_miss}, and is passed over.")));
    (review, remarks)
}

#[cfg(test)]
mod tests;
