//! All that there is to say about a mode.

use std::ops::RangeInclusive;

use crate::maze::Pair;
use crate::problem::{Problem, Strategy};

pub(crate) struct Spec {
    /// Under the mode's own rules.
    pub problem: Problem,
    /// The searches to choose from, the usual one first. Empty where there is no choice.
    pub searches: &'static [Strategy],
    /// An option and its value: what the mode is first compared with.
    pub rival: (&'static str, &'static str),
    pub words: Vocabulary,
    pub judge: JudgeSpec,
}

impl Spec {
    pub fn usual_search(&self) -> Strategy {
        let only = if self.problem.is_two_sided() { Strategy::TwoWay } else { Strategy::OneWay };
        self.searches.first().copied().unwrap_or(if self.problem.has_costs {
            Strategy::Dijkstra
        } else {
            only
        })
    }
}

/// Sentences may hold `{first}` and `{second}` for the walkers, and the placeholders that
/// `explain::Words::fill` lists.
pub(crate) struct Vocabulary {
    pub cast: Pair<Character>,
    /// What one turn of the search is called.
    pub turn: &'static str,
    /// What the answer counts, unless that is cost.
    pub unit: &'static str,
    /// What stands for the answer where there is none.
    pub no_answer: &'static str,
    pub question: &'static str,
    /// What follows the answer. `{cell}` is where the search ended.
    pub ending: &'static str,
    /// What the legend calls that cell.
    pub finish: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) struct Character {
    /// On the maze. It must not be the other walker's letter in any file.
    pub letter: char,
    /// Where the letter is not name enough: its article, if any, and its label.
    pub name: Option<(&'static str, &'static str)>,
}

impl Character {
    pub const fn lettered(letters: [char; 2]) -> Pair<Self> {
        Pair([Self { letter: letters[0], name: None }, Self { letter: letters[1], name: None }])
    }
}

/// A contest problem's input and output, and what its statement promises.
pub(crate) struct JudgeSpec {
    /// Floor, wall, the walkers, ghost and shrubbery, with a space for each that has no letter.
    /// Walkers without one stand at the top left and the bottom right.
    pub letters: &'static [u8; 6],
    /// Between cells.
    pub gap: &'static str,
    /// Whether the size gives the columns first, and long rows go on over several lines.
    pub is_usaco: bool,
    /// Whether an input begins with a number of cases.
    pub has_cases: bool,
    pub sides: RangeInclusive<u32>,
    /// Where their number is fixed.
    pub ghosts: Option<usize>,
    pub promises_answer: bool,
    /// What is printed before an answer, and in place of none.
    pub yes: &'static str,
    pub no: &'static str,
    /// Whether a program may print `YES`, the answer and a route in `LRUD`, or `NO`, instead.
    pub takes_route: bool,
}

impl JudgeSpec {
    /// One case of `rows columns` and unseparated rows, answered by a number or -1.
    pub const PLAIN: Self = Self {
        letters: b".#AB  ",
        gap: "",
        is_usaco: false,
        has_cases: false,
        sides: 1..=1000,
        ghosts: None,
        promises_answer: false,
        yes: "",
        no: "-1",
        takes_route: false,
    };
}
