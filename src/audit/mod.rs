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

pub(crate) use misstep::Misstep;
pub(crate) use tracer::Tracer;

use crate::explain::{Outcome, Words};
use crate::format::Judge;
use crate::maze::Maze;
use crate::problem::Goal;
use crate::program::{Ending, Execution, mark, plain_form};
use crate::rules::Rules;
use crate::search::{Trace, search};
use crate::text::{Origin, Sentence, count, printable, say};
use checker::MOST_FINDINGS;
use lines::{Add, SNIPPETS};
use misstep::Wrong;
use review::{Answered, Reviewer};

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
    /// With the program's search. `lines` and `execution.output` are those of `maze` alone, and `lines`
    /// is `None` for a program that prints none on any maze.
    fn new(
        maze: &Maze,
        rules: Rules,
        origin: Origin,
        lines: Option<&[Add]>,
        execution: &Execution,
    ) -> (Self, Trace) {
        let (adds, answered) = (lines.unwrap_or_default(), answered(maze, rules, execution));
        let reviewer = Reviewer { maze, rules, answered };
        let unreported = Reviewer { answered: Answered::NotAtAll, ..reviewer };
        let mut review = lines.map_or_else(|| unreported.review(&[]), |adds| reviewer.review(adds));
        let mut remarks = Vec::from_iter(review.convention.remark().map(String::from));
        let mut is_checked = lines.is_some();
        if let Some(renumbering) = numbering::renumbering(reviewer, adds, &review, origin) {
            // A line or two may fit by chance, and are then a fault all the same.
            if renumbering.is_flawless && answered == Answered::Rightly && adds.len() > 2 {
                is_checked = false;
                review = unreported.review(&[]);
            }
            remarks.push(renumbering.advice);
        }
        remarks.extend(numbering::offset(reviewer, adds, &review));
        if is_checked
            && review.findings.is_empty()
            && matches!(answered, Answered::Wrongly | Answered::GaveUp)
        {
            remarks.push("No cell that it added is wrong, so look at the step that ends its search, and at what it prints.".into());
        }
        remarks.extend(lines.is_none().then(|| instructions(rules, execution)));

        let (trace, words) =
            (Trace::reported(maze, review.rules, &review.entries), Words { rules: review.rules, origin });
        let placed = review.findings.iter().map(|finding| Misstep {
            sentence: finding.sentence(words, maze),
            moment: trace.when_reported(finding.walker, finding.entries),
            cell: Some((finding.walker, finding.pos)),
            is_omission: matches!(finding.wrong, Wrong::LeftOut { .. }),
        });
        let last = final_misstep(reviewer, execution, origin).map(|sentence| Misstep {
            sentence,
            moment: trace.last_moment(),
            cell: None,
            is_omission: false,
        });
        let missteps = placed.chain(last).collect();
        (Self { missteps, remarks, lines: adds.len(), is_checked, result: result(rules, execution) }, trace)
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

fn answered(maze: &Maze, rules: Rules, execution: &Execution) -> Answered {
    let Some(output) = execution.answer().filter(|output| !output.trim().is_empty()) else {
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

fn result(rules: Rules, execution: &Execution) -> String {
    match execution.ending {
        Ending::Finished if execution.output.trim().is_empty() => "printed no answer".into(),
        Ending::Finished => {
            format!("printed {}", brief(&plain_form(Judge::of(rules.mode()), &execution.output)))
        }
        Ending::Crashed(_) => "crashed".into(),
        Ending::TimedOut(_) | Ending::Flooded => "was stopped".into(),
    }
}

/// On one short line.
fn brief(output: &str) -> String {
    const LONGEST: usize = 30;
    let line = Vec::from_iter(output.split_whitespace().take(LONGEST)).join(" ");
    let more = if line.chars().nth(LONGEST).is_some() { "..." } else { "" };
    printable(&String::from_iter(line.chars().take(LONGEST))) + more
}

fn final_misstep(reviewer: Reviewer, execution: &Execution, origin: Origin) -> Option<Sentence> {
    let sentence = match execution.ending {
        Ending::Crashed(status) => {
            let words = execution.last_words();
            let last = words.lines().rfind(|line| line.starts_with(|first: char| !first.is_whitespace()));
            let saying = last
                .map(|line| format!(" It said: {}", printable(&String::from_iter(line.chars().take(120)))));
            format!("Your program crashed ({status}).{}", saying.unwrap_or_default())
        }
        Ending::TimedOut(limit) => {
            format!("Your program was still running after {:.1} s, and was stopped.", limit.as_secs_f64())
        }
        Ending::Flooded => "Your program printed far more than this maze calls for, and was stopped.".into(),
        Ending::Finished if matches!(reviewer.answered, Answered::Rightly | Answered::NotAtAll) => {
            return None;
        }
        Ending::Finished => {
            return Some(wrong_answer(reviewer.maze, Words { rules: reviewer.rules, origin }, execution));
        }
    };
    Some(sentence.into())
}

fn wrong_answer(maze: &Maze, words: Words, execution: &Execution) -> Sentence {
    let miss = mark(std::slice::from_ref(maze), words.rules, &execution.output);
    if let Some(of_the_route) = miss.and_then(|miss| miss.detail(words.origin)) {
        return of_the_route.into();
    }
    let outcome = Outcome::of(&search(maze, words.rules));
    let right = brief(&Judge::of(words.rules.mode()).write_answer(outcome.answer.ok()));
    // Where a search happens to end says nothing, unless it is at the best shrubbery.
    let reason = if words.problem().goal != Goal::Via && outcome.answer.is_ok() {
        Sentence::default()
    } else {
        say!(" {}", outcome.detail(words, maze))
    };
    say!("Your program {}, but the answer is {}.{}", result(words.rules, execution), right, reason)
}

/// For a program that has printed no line about its search.
fn instructions(rules: Rules, execution: &Execution) -> String {
    let near_miss =
        String::from_utf8_lossy(&execution.errors).lines().find(|line| line.starts_with('@')).map(brief);
    let lead = if execution.output.lines().any(|line| Add::read(line.as_bytes()).is_some()) {
        "Its @ lines are on standard output, and belong on standard error".into()
    } else if let Some(line) = near_miss {
        format!("Its line `{line}` is not of the form `@ ROW COL DISTANCE`")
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
