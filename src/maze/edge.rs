//! The borders of cells, where thin walls stand.

use super::{Direction, Pos, Size};

/// The border between two cells, or a piece of the frame. For the bottom and the right side of the
/// frame, the position lies one row or column beyond the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    /// The upper border of that cell.
    Above(Pos),
    /// The left border of that cell.
    LeftOf(Pos),
}

impl Edge {
    /// The border that a step from `pos` crosses.
    pub(crate) fn of(pos: Pos, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Above(pos),
            Direction::Right => Self::LeftOf(Pos::new(pos.row, pos.col + 1)),
            Direction::Down => Self::Above(Pos::new(pos.row + 1, pos.col)),
            Direction::Left => Self::LeftOf(pos),
        }
    }

    /// The border that two neighbours share.
    pub(crate) fn between(one: Pos, other: Pos) -> Self {
        if one.row == other.row { Self::LeftOf(one.max(other)) } else { Self::Above(one.max(other)) }
    }

    /// The position below it or to its right.
    pub(crate) fn pos(self) -> Pos {
        let (Self::Above(pos) | Self::LeftOf(pos)) = self;
        pos
    }

    /// The same border of another cell.
    pub(crate) fn moved_to(self, pos: Pos) -> Self {
        match self {
            Self::Above(_) => Self::Above(pos),
            Self::LeftOf(_) => Self::LeftOf(pos),
        }
    }

    /// The cells on its sides that lie within `size`, in reading order: one for a piece of the frame.
    pub(crate) fn cells(self, size: Size) -> impl Iterator<Item = Pos> {
        let before = match self {
            Self::Above(Pos { row, col }) => row.checked_sub(1).map(|row| Pos::new(row, col)),
            Self::LeftOf(Pos { row, col }) => col.checked_sub(1).map(|col| Pos::new(row, col)),
        };
        before.into_iter().chain([self.pos()]).filter(move |&pos| size.contains(pos))
    }

    pub(crate) fn is_on_frame(self, size: Size) -> bool {
        self.cells(size).count() == 1
    }
}

impl Size {
    /// Every border of every cell, each once.
    pub fn edges(self) -> impl Iterator<Item = Edge> {
        (0..=self.rows()).flat_map(move |row| {
            let above = (0..self.cols()).map(move |col| Edge::Above(Pos::new(row, col)));
            let columns = if row < self.rows() { 0..self.cols() + 1 } else { 0..0 };
            above.chain(columns.map(move |col| Edge::LeftOf(Pos::new(row, col))))
        })
    }
}
