//! Nowcoder 23486: two walkers of different gaits look for each other.

use super::{Character, JudgeSpec, Spec, Vocabulary};
use crate::maze::Pair;
use crate::problem::{Front, Goal, Moves, Problem};

pub(super) static SPEC: Spec = Spec {
    problem: Problem {
        fronts: Pair([Some(Front::new(Moves::Eight, 1)), Some(Front::new(Moves::Four, 2))]),
        ..Problem::lone(Goal::Meet)
    },
    searches: &[],
    rival: ("steps", "1,3"),
    words: Vocabulary {
        cast: Character::lettered(['C', 'D']),
        turn: "minute",
        unit: "minute",
        no_answer: "no meeting",
        question: "When can {first} and {second} meet? Each minute {gaits}.",
        ending: "{first} and {second} meet at {cell}.",
        finish: "meeting",
    },
    judge: JudgeSpec { letters: b".#CD  ", gap: " ", yes: "YES\n", no: "NO", ..JudgeSpec::PLAIN },
};
