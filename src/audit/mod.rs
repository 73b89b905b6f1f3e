//! A program's own search, held against the right one.

mod checker;
mod convention;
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

use crate::explain::{Outcome, Words};
use crate::format::Judge;
use crate::maze::Maze;
use crate::problem::Goal;
use crate::program::{Ending, Execution, mark, plain_form, right_output};
use crate::rules::Rules;
use crate::search::{Trace, search};
use crate::text::{Origin, Sentence, clipped, count, say};
use checker::MOST_FINDINGS;
use lines::{Add, SNIPPETS};
use misstep::Wrong;
use review::{Answered, Review, Reviewer};

/// The cells that a program says it added, or what the user has to do before they can be checked.
type Report = Result<Vec<Add>, String>;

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
        report: &Report,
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
        let placed = review.findings.iter().map(|finding| Misstep {
            sentence: finding.sentence(words, maze),
            moment: trace.when_reported(finding.walker, finding.entries),
            cell: Some((finding.walker, finding.pos)),
            is_omission: matches!(finding.wrong, Wrong::LeftOut { .. }),
        });
        let last = final_misstep(reviewer, &review, execution, origin).map(|sentence| Misstep {
            sentence,
            moment: trace.last_moment(),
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

fn answered(maze: &Maze, rules: Rules, execution: &Execution) -> Answered {
    let Some(output) = execution.answer() else {
        return Answered::NotAtAll;
    };
    let judge = Judge::of(rules.mode());
    if mark(std::slice::from_ref(maze), rules, output).is_none() {
        Answered::Rightly
    } else if plain_form(judge, output).trim() == judge.write_answer(None).trim() {
        Answered::GaveUp
    } else {
        Answered::Wrongly
    }
}

fn result(execution: &Execution) -> String {
    match execution.ending {
        Ending::Finished if execution.output.trim().is_empty() => "printed no answer".into(),
        Ending::Finished => {
            format!("printed {}", brief(&execution.output))
        }
        Ending::Crashed(_) => "crashed".into(),
        Ending::TimedOut(_) | Ending::Flooded => "was stopped".into(),
    }
}

/// On one short line.
fn brief(output: &str) -> String {
    const LONGEST: usize = 30;
    clipped(&Vec::from_iter(output.split_whitespace().take(LONGEST)).join(" "), LONGEST)
}

fn final_misstep(
    reviewer: Reviewer,
    review: &Review,
    execution: &Execution,
    origin: Origin,
) -> Option<Sentence> {
    let sentence = match execution.ending {
        Ending::Crashed(status) => {
            let words = execution.last_words();
            // What is indented is a backtrace, and Rust ends with notes on how to get one.
            let is_aside = |line: &str| {
                line.starts_with([' ', '\t']) || line.starts_with("note: ") || line == "stack backtrace:"
            };
            let last = words.lines().rfind(|line| !line.is_empty() && !is_aside(line));
            let saying = last.map(|line| format!(" It said: {}", clipped(line, 120)));
            format!("Your program crashed ({status}).{}", saying.unwrap_or_default())
        }
        Ending::TimedOut(limit) => {
            format!("Your program was still running after {:.1} s, and was stopped.", limit.as_secs_f64())
        }
        Ending::Flooded => "Your program printed far more than this maze calls for, and was stopped.".into(),
        Ending::Finished if reviewer.answered == Answered::Rightly => {
            return None;
        }
        Ending::Finished => {
            return Some(wrong_answer(
                reviewer.maze,
                Words { rules: reviewer.rules, origin },
                review,
                execution,
            ));
        }
    };
    Some(sentence.into())
}

fn wrong_answer(maze: &Maze, words: Words, review: &Review, execution: &Execution) -> Sentence {
    let miss = mark(std::slice::from_ref(maze), words.rules, &execution.output);
    if let Some(of_the_route) = miss.and_then(|miss| miss.detail(words.origin)) {
        return of_the_route.into();
    }
    let outcome = Outcome::of(&search(maze, words.rules));
    let right = brief(&right_output(std::slice::from_ref(maze), words.rules, &execution.output));
    // Where a search happens to end says nothing, unless it is at the best shrubbery.
    let reason = if !review.findings.is_empty() || words.problem().goal != Goal::Via && outcome.answer.is_ok()
    {
        Sentence::default()
    } else {
        say!(" {}", outcome.detail(words, maze))
    };
    say!("Your program {}, but the answer is {}.{}", result(execution), right, reason)
}

/// For a program that has printed no line about its search.
fn instructions(rules: Rules, execution: &Execution) -> String {
    let lead = if execution.output.lines().any(|line| Add::read(line.as_bytes()).is_some()) {
        "Its @ lines are on standard output, and belong on standard error".into()
    } else if let Some(near_miss) = lines::near_miss(execution) {
        near_miss
    } else {
        "It printed no @ lines. To see its search, add this where a cell goes into the queue".into()
    };
    let has_second = rules.with_option("search", "one-way").problem().is_two_sided();
    let second = if has_second { ", with @2 for the second walker" } else { "" };
    let snippets = SNIPPETS.map(|(language, line)| format!("\n  {language:7} {line}"));
    format!("{lead}{second}:{}", snippets.concat())
}

#[cfg(test)]
mod tests;
