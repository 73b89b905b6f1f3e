//! CSES Labyrinth and POJ 3984: the plain shortest path.

use super::{Character, JudgeSpec, Spec, Vocabulary};
use crate::maze::Pair;
use crate::problem::Strategy::{AStar, CellByCell, Dfs, MarkOnPop, OneWay, TwoWay};
use crate::problem::{Front, Goal, Moves, Problem};

pub(super) static SPEC: Spec = Spec {
    problem: Problem { fronts: Pair([Some(Front::new(Moves::Four, 1)); 2]), ..Problem::lone(Goal::Reach) },
    searches: &[TwoWay, Dfs, AStar, CellByCell, MarkOnPop, OneWay],
    rival: ("search", "one-way"),
    words: Vocabulary {
        cast: Character::lettered(['A', 'B']),
        turn: "turn",
        unit: "step",
        no_answer: "no route",
        question: "What is the shortest way {moves} from {first} to {second}? The search is {search}.",
        ending: "{arrival} {cell}.",
        finish: "meeting",
    },
    judge: JudgeSpec { takes_route: true, ..JudgeSpec::PLAIN },
};
