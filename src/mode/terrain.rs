//! 0-1 BFS and Dijkstra's search: Baekjoon 1261, Advent of Code 2021 day 15.

use super::{Character, JudgeSpec, Spec, Vocabulary};
use crate::problem::Strategy::{AStar, Dijkstra, OneWay};
use crate::problem::{Goal, Problem};

pub(super) static SPEC: Spec = Spec {
    problem: Problem { has_costs: true, ..Problem::lone(Goal::Reach) },
    searches: &[Dijkstra, OneWay, AStar],
    rival: ("search", "one-way"),
    words: Vocabulary {
        cast: Character::lettered(['A', 'B']),
        turn: "layer",
        unit: "step",
        no_answer: "no route",
        question: "What is the cheapest way {moves} from {first} to {second}? \
                   Entering a cell costs its digit, or else 1. This is {search}.",
        ending: "{arrival} {cell}.",
        finish: "goal",
    },
    judge: JudgeSpec { letters: b"1#    ", ..JudgeSpec::PLAIN },
};
