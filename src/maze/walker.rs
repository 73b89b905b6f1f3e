//! The two walkers, and values that each has one of.

use std::ops::{Index, IndexMut};

/// One of the two who search: C or D, M or G, Bessie or the Knights, A or B.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walker {
    /// The one who moves first in each turn.
    First,
    /// The one who moves second.
    Second,
}

impl Walker {
    /// Both, in the order they move.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The one that this is not.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A value for each walker, indexed by [`Walker`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair<T>(pub [T; 2]);

impl<T> Pair<T> {
    pub(crate) fn from_fn(value: impl FnMut(Walker) -> T) -> Self {
        Self(Walker::BOTH.map(value))
    }

    pub(crate) fn map<U>(self, change: impl FnMut(T) -> U) -> Pair<U> {
        Pair(self.0.map(change))
    }
}

impl<T> Index<Walker> for Pair<T> {
    type Output = T;

    fn index(&self, walker: Walker) -> &T {
        &self.0[walker as usize]
    }
}

impl<T> IndexMut<Walker> for Pair<T> {
    fn index_mut(&mut self, walker: Walker) -> &mut T {
        &mut self.0[walker as usize]
    }
}
