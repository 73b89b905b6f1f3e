//! USACO December 2005, Knights of Ni: an errand by way of any shrubbery.

use super::{Character, JudgeSpec, Spec, Vocabulary};
use crate::maze::{Pair, Tile};
use crate::problem::{Front, Goal, Moves, Problem};

const KNIGHTS: Front = Front::new(Moves::Four, 1);
const BESSIE: Front = Front { barred: Some(Tile::Second), ..KNIGHTS };

pub(super) static SPEC: Spec = Spec {
    problem: Problem { fronts: Pair([Some(BESSIE), Some(KNIGHTS)]), ..Problem::lone(Goal::Via) },
    searches: &[],
    rival: ("through-knights", "yes"),
    words: Vocabulary {
        cast: Pair([
            // Not B for Bessie: in a drawn file, B is the second walker.
            Character { letter: 'A', name: Some(("", "Bessie")) },
            Character { letter: 'K', name: Some(("the ", "Knights")) },
        ]),
        turn: "day",
        unit: "step",
        no_answer: "no route",
        question: "What is the shortest way {moves} for {first} (A) to a shrubbery and on to {second} (K)? \
                   She {bar} their cell without one.",
        ending: "{first} fetches the shrubbery at {cell}.",
        finish: "chosen",
    },
    judge: JudgeSpec {
        letters: b"0123 4",
        gap: " ",
        is_usaco: true,
        promises_answer: true,
        ..JudgeSpec::PLAIN
    },
};
