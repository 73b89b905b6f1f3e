//! BFS from many sources: LeetCode 994 and 542, Baekjoon 7576.

use super::{Character, JudgeSpec, Spec, Vocabulary};
use crate::problem::{Goal, Problem};

pub(super) static SPEC: Spec = Spec {
    problem: Problem::lone(Goal::Flood),
    searches: &[],
    rival: ("moves", "8"),
    words: Vocabulary {
        cast: Character::lettered(['A', 'B']),
        turn: "step",
        unit: "step",
        no_answer: "never",
        question: "After how many steps {moves} is all the floor reached? \
                   Every {first} starts in the same queue.",
        ending: "No cell is farther from its nearest {first} than {cell}.",
        finish: "farthest",
    },
    judge: JudgeSpec { letters: b".#A   ", ..JudgeSpec::PLAIN },
};
