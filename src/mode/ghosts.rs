//! HDU 3085, Nightmare II: a meeting before the ghosts close the maze.

use super::{Character, JudgeSpec, Spec, Vocabulary};
use crate::maze::Pair;
use crate::problem::{Front, Goal, Hazard, Moves, Problem};

pub(super) static SPEC: Spec = Spec {
    problem: Problem {
        fronts: Pair([Some(Front::new(Moves::Four, 3)), Some(Front::new(Moves::Four, 1))]),
        hazard: Some(Hazard::ThroughWalls { speed: 2 }),
        ..Problem::lone(Goal::Meet)
    },
    searches: &[],
    rival: ("ghost-speed", "3"),
    words: Vocabulary {
        cast: Character::lettered(['M', 'G']),
        turn: "second",
        unit: "second",
        no_answer: "no meeting",
        question: "When can {first} and {second} meet? Each second {hazard}; {gaits}.",
        ending: "{first} and {second} meet at {cell}.",
        finish: "meeting",
    },
    // The statement has `1 < n, m < 800`.
    judge: JudgeSpec {
        letters: b".XMGZ ",
        has_cases: true,
        sides: 2..=799,
        ghosts: Some(2),
        ..JudgeSpec::PLAIN
    },
};
