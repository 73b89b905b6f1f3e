//! What a cell holds.

use super::{Pair, Walker};

/// What one cell holds. Every piece stands on floor.
// The values are bits, so that the engine can copy the grid and add its own marks to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Tile {
    /// Empty floor.
    Floor = 0,
    /// A cell that no walker can enter.
    Wall = 1,
    /// One of Bessie's possible stops.
    Shrubbery = 2,
    /// Where the hazard starts: a ghost, or a fire.
    Ghost = 4,
    /// Where the first walker starts.
    First = 8,
    /// Where the second walker starts, which is the goal of a search from one end.
    Second = 16,
}

impl Tile {
    pub(crate) const ALL: [Self; 6] =
        [Self::Floor, Self::Wall, Self::First, Self::Second, Self::Ghost, Self::Shrubbery];

    pub(crate) const PIECES: [Self; 4] = [Self::First, Self::Second, Self::Ghost, Self::Shrubbery];

    pub(crate) fn of(walker: Walker) -> Self {
        Pair([Self::First, Self::Second])[walker]
    }

    pub(crate) fn walker(self) -> Option<Walker> {
        Walker::BOTH.into_iter().find(|&walker| Self::of(walker) == self)
    }

    pub(crate) fn is_piece(self) -> bool {
        !matches!(self, Self::Floor | Self::Wall)
    }
}

/// What it costs to enter a cell: a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u8);

impl Cost {
    /// The cost of plain floor.
    pub const PLAIN: Self = Self(1);
    pub(crate) const MOST: Self = Self(9);

    /// `None` above 9.
    pub const fn new(cost: u8) -> Option<Self> {
        if cost <= Self::MOST.0 { Some(Self(cost)) } else { None }
    }

    /// From 0 to 9.
    pub const fn get(self) -> u32 {
        self.0 as u32
    }

    pub(crate) fn digit(self) -> char {
        char::from(b'0' + self.0)
    }
}
