//! How a run ended, and what it answered.

use super::review::{Answered, Review, Reviewer};
use crate::explain::{Outcome, Words};
use crate::format::Judge;
use crate::maze::Maze;
use crate::problem::Goal;
use crate::program::{Ending, Execution, mark, plain_form, right_output};
use crate::rules::Rules;
use crate::search::search;
use crate::text::{Origin, Sentence, clipped, say};

pub(super) fn answered(maze: &Maze, rules: Rules, execution: &Execution) -> Answered {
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

pub(super) fn result(execution: &Execution) -> String {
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

pub(super) fn final_misstep(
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
            format!(
                "Your program was still running after {} s, and was stopped.",
                limit.as_millis() as f64 / 1e3
            )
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
