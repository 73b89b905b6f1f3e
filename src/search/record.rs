//! What a search hands over when it ends.

use super::Turn;
use super::walk::Walk;
use crate::maze::{Cell, Pair, Walker};

/// What a search did.
#[derive(Clone, Debug)]
pub(super) struct Record {
    /// The last turn begun.
    pub turns: Turn,
    pub walks: Pair<Walk>,
    /// Each shrubbery that was the best for a while.
    pub finds: Vec<Find>,
    /// The cell that settles the answer, if there is one.
    pub finish: Option<Cell>,
    pub answer: Answer,
}

/// What a search comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Answer {
    pub value: Option<u32>,
    /// The answer if Bessie could cross the Knights' cell, where that differs from the real one.
    pub through_knights: Option<u32>,
}

/// A shrubbery that both searches have reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Find {
    pub cell: Cell,
    pub steps: Pair<u32>,
}

impl Find {
    pub fn total(self) -> u32 {
        self.steps[Walker::First] + self.steps[Walker::Second]
    }
}
