//! The slips of a program whose search is right: in what it reads, and in what it prints.

use super::{STREAMS, Slip, SlipList, Symptom};
use crate::format::{Judge, Misreading};
use crate::maze::Maze;
use crate::program::{Execution, mark};
use crate::rules::Rules;
use crate::search;
use crate::text::printable;

impl SlipList {
    pub(super) fn add_wrong_output(&mut self) {
        let rules = self.rules;
        self.add_answer("always gives 1 more than the answer", move |maze| {
            Some(search::answer(maze, rules)? + 1)
        });
        self.add_answer("always gives 1 less than the answer", move |maze| {
            search::answer(maze, rules)?.checked_sub(1)
        });
        self.add(
            "has the right answer in the wrong letter case; a judge tells capitals apart",
            Symptom::Misprint(Box::new(move |printed, maze| is_right(&printed.to_uppercase(), maze, rules))),
        );
        let holds_the_answer = move |printed: &str, maze: &Maze| {
            const LONGEST_ANSWER: usize = 3;
            let words = Vec::from_iter(printed.split_whitespace());
            let lengths = 1..=words.len().min(LONGEST_ANSWER);
            let mut ends = lengths.flat_map(|length| [&words[..length], &words[words.len() - length..]]);
            ends.any(|end| is_right(&end.join(" "), maze, rules))
        };
        self.add(
            "prints extra text beside the right answer; debug lines and prompts belong on standard error",
            Symptom::Misprint(Box::new(holds_the_answer)),
        );
    }
}

/// The slips that are about one particular wrong output: what `execution` printed.
pub(in crate::stress) fn echoes(execution: &Execution, rules: Rules) -> Vec<Slip> {
    const LONGEST_QUOTE: usize = 40;
    let tidy = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    let Some(text) = execution.answer().map(tidy) else { return Vec::new() };
    let quoted = match text.len() {
        0 => "nothing".into(),
        1..=LONGEST_QUOTE => format!("`{}`", printable(&text)),
        _ => "the same text".into(),
    };
    let hint =
        if text.is_empty() || !execution.has_read_input { format!(". {STREAMS}") } else { String::new() };
    let no = tidy(&Judge::of(rules.mode()).write_answer(None));
    let is_another_word = !text.eq_ignore_ascii_case(&no);
    let is_echo = move |printed: &str| tidy(printed) == text;
    let always = is_echo.clone();
    let mut slips = vec![Slip {
        description: format!("prints {quoted} on every input{hint}"),
        sign: Symptom::Misprint(Box::new(move |printed, _| always(printed))),
    }];
    let for_none = move |printed: &str, maze: &Maze| {
        if search::answer(maze, rules).is_some() { is_right(printed, maze, rules) } else { is_echo(printed) }
    };
    slips.extend(is_another_word.then(|| Slip {
        description: format!("prints {quoted} where there is no answer, instead of `{no}`"),
        sign: Symptom::Misprint(Box::new(for_none)),
    }));
    slips
}

fn is_right(printed: &str, maze: &Maze, rules: Rules) -> bool {
    mark(std::slice::from_ref(maze), rules, printed).is_none()
}

pub(super) fn misreading_words(misreading: Misreading, judge: Judge) -> &'static str {
    match misreading {
        Misreading::SwappedSize if judge.is_columns_first() => {
            "has the sizes swapped: this judge gives the columns first, and then the rows"
        }
        Misreading::SwappedSize => {
            "has the sizes swapped: this judge gives the rows first, and then the columns"
        }
        Misreading::RowALine => {
            "reads a row from each line, but this judge's rows wrap at 40 numbers: read number by number"
        }
        Misreading::CaseCount if judge.takes_several_cases() => {
            "does not read the number of cases, which comes first"
        }
        Misreading::CaseCount => "reads a number of cases, which this judge does not give",
        Misreading::Gaps if judge.has_gaps() => {
            "reads a row as one word, but this judge puts spaces between the cells"
        }
        Misreading::Gaps => "expects spaces between the cells, which this judge does not put",
    }
}
