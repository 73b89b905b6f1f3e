//! Holds what a program prints against the right answers, as a judge would: white space aside.

use std::borrow::Cow;

use crate::format::Judge;
use crate::maze::{Maze, Pos, Tile, Walker};
use crate::problem::step_of;
use crate::rules::Rules;
use crate::search::{self, Board, Refusal, Turn, search};
use crate::text::{Origin, count, printable};

/// The first thing that is wrong in an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    /// In the case of that index.
    Answer(usize),
    /// The answer is right, and its route is not.
    Route(BadRoute),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadRoute {
    Letter(char),
    /// With the number of its steps.
    Length(usize),
    /// Its letters, last first, are a right route.
    Backwards,
    Refused {
        from: Pos,
        letter: char,
        refusal: Refusal,
    },
    EndsAt(Pos),
}

impl Miss {
    pub fn case(self) -> usize {
        if let Self::Answer(case) = self { case } else { 0 }
    }

    /// What the two outputs do not show at a glance.
    pub fn detail(self, origin: Origin) -> Option<String> {
        let Self::Route(route) = self else { return None };
        let fault = match route {
            BadRoute::Letter(letter) => {
                format!("has `{}`, which is none of L, R, U and D", printable(&letter.to_string()))
            }
            BadRoute::Length(steps) => format!("has {}", count(steps, "step")),
            BadRoute::Backwards => "is printed last step first: reverse it".into(),
            BadRoute::Refused { from, letter, refusal } => {
                let place = if refusal == Refusal::Outside { "out of the maze" } else { "into a wall" };
                format!("goes {letter} from {} {place}", origin.show(from))
            }
            BadRoute::EndsAt(pos) => format!("ends at {}, which is not the goal", origin.show(pos)),
        };
        Some(format!("The length is right, but the route {fault}."))
    }
}

/// An output in the form with a route.
enum Routed<'a> {
    No,
    Yes { length: &'a str, letters: &'a str },
}

impl<'a> Routed<'a> {
    fn read(judge: Judge, output: &'a str) -> Option<Self> {
        match Vec::from_iter(output.split_whitespace().take(4))[..] {
            _ if !judge.takes_route() => None,
            ["NO"] => Some(Self::No),
            ["YES", length] => Some(Self::Yes { length, letters: "" }),
            ["YES", length, letters] => Some(Self::Yes { length, letters }),
            _ => None,
        }
    }
}

/// `None` if `output` is right for those cases.
pub(crate) fn mark(cases: &[Maze], rules: Rules, output: &str) -> Option<Miss> {
    let judge = Judge::of(rules.mode());
    let plain = plain_form(judge, output);
    let mut printed = plain.split_whitespace();
    for (index, maze) in cases.iter().enumerate() {
        let answer = search::answer(maze, rules);
        if !judge.write_answer(answer).split_whitespace().all(|word| printed.next() == Some(word)) {
            return Some(Miss::Answer(index));
        }
        if let (Some(Routed::Yes { letters, .. }), Some(length)) = (Routed::read(judge, output), answer) {
            return check_route(&Board::new(maze, rules.problem()), letters, length).err().map(Miss::Route);
        }
    }
    printed.next().map(|_| Miss::Answer(cases.len().saturating_sub(1)))
}

/// `output` as it would be without routes.
pub(crate) fn plain_form(judge: Judge, output: &str) -> Cow<'_, str> {
    match Routed::read(judge, output) {
        Some(Routed::No) => judge.write_answer(None).into(),
        Some(Routed::Yes { length, .. }) if !length.starts_with('-') => length.into(),
        _ => output.into(),
    }
}

/// A right output for those cases, in the form that `printed` attempts.
pub(crate) fn right_output(cases: &[Maze], rules: Rules, printed: &str) -> String {
    let judge = Judge::of(rules.mode());
    let is_verdict = |word: &str| word.eq_ignore_ascii_case("YES") || word.eq_ignore_ascii_case("NO");
    let has_route = judge.takes_route() && printed.split_whitespace().any(is_verdict);
    let write = |maze| {
        let trace = search(maze, rules);
        match trace.answer() {
            answer if !has_route => judge.write_answer(answer),
            Some(length) => format!("YES\n{length}\n{}", trace.route_letters().unwrap_or_default()),
            None => "NO\n".into(),
        }
    };
    cases.iter().map(write).collect()
}

fn check_route(board: &Board, letters: &str, length: u32) -> Result<(), BadRoute> {
    if let Some(letter) = letters.chars().find(|&letter| step_of(letter).is_none()) {
        return Err(BadRoute::Letter(letter));
    }
    if letters.len() != length as usize {
        return Err(BadRoute::Length(letters.len()));
    }
    let is_backwards = || follow(board, letters.chars().rev()).is_ok();
    follow(board, letters.chars()).map_err(|fault| if is_backwards() { BadRoute::Backwards } else { fault })
}

fn follow(board: &Board, letters: impl Iterator<Item = char>) -> Result<(), BadRoute> {
    let mut from = board.maze().walker(Walker::First).unwrap_or_default();
    for letter in letters {
        let by = step_of(letter).ok_or(BadRoute::Letter(letter))?;
        let step = board.step(Walker::First, from, by, Turn(0));
        from = step.map_err(|refusal| BadRoute::Refused { from, letter, refusal })?;
    }
    if board.maze().tile(from) == Tile::Second { Ok(()) } else { Err(BadRoute::EndsAt(from)) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mode::Mode;
    use crate::testing::case;

    #[test]
    fn a_path_is_answered_by_a_number_or_with_any_shortest_route() {
        let (open, shut) = ([case("A..\n#..\n#.B\n").maze], [case("A#B\n").maze]);
        let marked = |cases: &[Maze], output| mark(cases, Rules::of(Mode::Path), output);
        for right in ["4", "YES\n4\nRRDD\n", "YES 4 RDRD", "YES\r\n4\r\nRDDR\r\n"] {
            assert_eq!(marked(&open, right), None, "{right}");
        }
        assert_eq!([marked(&shut, "NO\n"), marked(&shut, "-1\n")], [None, None]);
        for wrong in ["5", "NO", "YES\n6\nRDRLDR", "4\nRRDD", "YES 4 RRDD 4", "", "yes 4 RRDD"] {
            assert_eq!(marked(&open, wrong), Some(Miss::Answer(0)), "{wrong}");
        }
        assert_eq!(marked(&shut, "YES -1"), Some(Miss::Answer(0)));
        for (output, fault) in [
            ("YES 4", "has 0 steps"),
            ("YES 4 rrdd", "has `r`"),
            ("YES 4 DDRR", "last step first"),
            ("YES 4 DRRD", "goes D from (0,0) into a wall"),
            ("YES 4 RRRD", "goes R from (0,2) out of the maze"),
            ("YES 4 RRDL", "ends at (1,1)"),
        ] {
            let detail = marked(&open, output).and_then(|miss| miss.detail(Origin(0))).unwrap();
            assert!(detail.contains(fault), "{detail}");
        }
    }

    #[test]
    fn the_first_wrong_case_is_named() {
        let cases = ["mode: escape\nA.\n", "mode: escape\n###\n#A#\n###\n"].map(|text| case(text).maze);
        let marked = |output| mark(&cases, Rules::of(Mode::Escape), output).map(Miss::case);
        let outputs = ["1 IMPOSSIBLE", "2 IMPOSSIBLE", "1 1", "1", "1 IMPOSSIBLE 1"];
        assert_eq!(outputs.map(marked), [None, Some(0), Some(1), Some(1), Some(1)]);
    }
}
