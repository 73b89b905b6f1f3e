//! The steps that a walker may take, in the order they are tried.

use std::fmt;
use std::str::FromStr;

use crate::maze::{Offset, Pos};

/// The directions that one step may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Moves {
    /// Up, right, down and left.
    Four = 4,
    /// The diagonals too.
    Eight = 8,
    /// The eight jumps of a chess knight, over any walls.
    Knight,
}

impl Moves {
    /// "in 4 directions".
    pub(crate) fn phrase(self) -> String {
        if self == Self::Knight { "as a chess knight".into() } else { format!("in {self} directions") }
    }

    /// No more than the steps between two cells on open floor, and exact but for the knight.
    pub(crate) fn least_steps(self, from: Pos, to: Pos) -> u32 {
        match self {
            Self::Four => from.manhattan(to),
            Self::Eight => from.chebyshev(to),
            Self::Knight => from.chebyshev(to).div_ceil(2).max(from.manhattan(to).div_ceil(3)),
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Four => "4",
            Self::Eight => "8",
            Self::Knight => "knight",
        })
    }
}

impl FromStr for Moves {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = [Self::Four, Self::Eight, Self::Knight]
            .into_iter()
            .find(|moves| moves.to_string().eq_ignore_ascii_case(text));
        named.ok_or("a walker moves in 4 or 8 directions, or as a knight")
    }
}

/// The straight steps in their usual order, then the diagonal ones.
pub(crate) const DIRECTIONS: [Offset; 8] =
    [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];
const JUMPS: [Offset; 8] = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];
const LETTERS: [u8; 4] = *b"URDL";

/// `U`, `R`, `D` or `L`, if the step is straight.
pub(crate) fn letter_of(step: Offset) -> Option<char> {
    DIRECTIONS
        .into_iter()
        .zip(LETTERS)
        .find(|&(direction, _)| direction == step)
        .map(|(_, letter)| letter.into())
}

/// The step that [`letter_of`] gives `letter` for.
pub(crate) fn step_of(letter: char) -> Option<Offset> {
    DIRECTIONS.into_iter().find(|&step| letter_of(step) == Some(letter))
}

/// The order in which the four straight neighbours are tried.
///
/// ```
/// use ripplemaze::Order;
///
/// assert_eq!("urdl".parse(), Ok(Order::default()));
/// assert!("DDUR".parse::<Order>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([u8; 4]);

impl Order {
    const USUAL: Self = Self([0, 1, 2, 3]);
}

impl Default for Order {
    fn default() -> Self {
        Self::USUAL
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.0.map(|index| char::from(LETTERS[usize::from(index)]))))
    }
}

impl FromStr for Order {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let index =
            |letter: u8| Some(LETTERS.iter().position(|&other| other == letter.to_ascii_uppercase())? as u8);
        let indices =
            text.bytes().map(index).collect::<Option<Vec<u8>>>().and_then(|indices| indices.try_into().ok());
        let order =
            indices.map(Self).filter(|order| Self::USUAL.0.iter().all(|index| order.0.contains(index)));
        order.ok_or("an order has each of U, R, D and L once, such as DLUR")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveSet {
    pub moves: Moves,
    pub order: Order,
    /// Whether a diagonal step may pass a wall.
    pub cuts_corners: bool,
}

impl MoveSet {
    pub const fn plain(moves: Moves) -> Self {
        Self { moves, order: Order::USUAL, cuts_corners: true }
    }

    /// In the order tried. The opposite of each is among them.
    pub fn offsets(self) -> impl Iterator<Item = Offset> + Clone {
        let mut offsets = if self.moves == Moves::Knight { JUMPS } else { DIRECTIONS };
        if self.moves != Moves::Knight {
            offsets[..4].copy_from_slice(&self.order.0.map(|index| DIRECTIONS[usize::from(index)]));
        }
        offsets.into_iter().take(if self.moves == Moves::Four { 4 } else { 8 })
    }

    pub fn includes(self, (down, right): Offset) -> bool {
        match (down.abs().min(right.abs()), down.abs().max(right.abs())) {
            (0, 1) => self.moves != Moves::Knight,
            (1, 1) => self.moves == Moves::Eight,
            (1, 2) => self.moves == Moves::Knight,
            _ => false,
        }
    }

    /// Whether a diagonal step depends on the cells beside it.
    pub fn minds_corners(self) -> bool {
        self.moves == Moves::Eight && !self.cuts_corners
    }
}
