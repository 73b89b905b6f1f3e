//! A student's guesses, and how they compare with the search.

use std::collections::BTreeSet;

use super::{Asked, Question};
use crate::maze::Pos;
use crate::search::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Wrong,
    Missed,
    Right,
}

#[derive(Clone, Debug)]
pub(crate) struct Prediction {
    question: Question,
    guesses: BTreeSet<Pos>,
}

impl Prediction {
    pub fn new(question: Question) -> Self {
        Self { question, guesses: BTreeSet::new() }
    }

    pub fn question(&self) -> Question {
        self.question
    }

    pub fn guesses(&self) -> &BTreeSet<Pos> {
        &self.guesses
    }

    pub fn toggle(&mut self, pos: Pos) {
        if self.guesses.remove(&pos) {
            return;
        }
        if self.question.asked == Asked::Cell {
            self.guesses.clear();
        }
        self.guesses.insert(pos);
    }

    pub fn review(&self, replay: &Replay) -> MarkedPrediction {
        let answer = BTreeSet::from_iter(self.question.answer(replay));
        let wrong = self.guesses.difference(&answer).map(|&pos| (Mark::Wrong, pos));
        let missed = answer.difference(&self.guesses).map(|&pos| (Mark::Missed, pos));
        let right = answer.intersection(&self.guesses).map(|&pos| (Mark::Right, pos));
        MarkedPrediction { question: self.question, marks: wrong.chain(missed).chain(right).collect() }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct MarkedPrediction {
    question: Question,
    marks: Vec<(Mark, Pos)>,
}

impl MarkedPrediction {
    pub fn question(&self) -> Question {
        self.question
    }

    /// Every guessed or missed cell, mistakes first.
    pub fn marks(&self) -> &[(Mark, Pos)] {
        &self.marks
    }

    /// A class that answers aloud marks nothing, and has then missed nothing.
    pub fn has_guesses(&self) -> bool {
        self.marks.iter().any(|&(mark, _)| mark != Mark::Missed)
    }
}
