//! UVa 11624, Fire!, and CSES Monsters: out of the maze ahead of a fire.

use super::{Character, JudgeSpec, Spec, Vocabulary};
use crate::problem::{Goal, Hazard, Problem};

pub(super) static SPEC: Spec = Spec {
    problem: Problem { hazard: Some(Hazard::ThroughFloor), ..Problem::lone(Goal::Leave) },
    searches: &[],
    rival: ("through-walls", "yes"),
    words: Vocabulary {
        cast: Character::lettered(['A', 'B']),
        turn: "minute",
        unit: "minute",
        no_answer: "no escape",
        question: "How soon can {first} {safety}? Each minute {hazard}, then {first} takes a step {moves}.",
        ending: "{arrival} {cell}.",
        finish: "way out",
    },
    judge: JudgeSpec { letters: b".#J F ", has_cases: true, no: "IMPOSSIBLE", ..JudgeSpec::PLAIN },
};
