//! Positions and sizes as people count them, and cells as the engine stores them.

use std::fmt;
use std::str::FromStr;

/// A place in a maze, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Rows down from the top.
    pub row: u32,
    /// Columns right from the left edge.
    pub col: u32,
}

impl Pos {
    /// The position at `row`, `col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    pub(crate) fn manhattan(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    pub(crate) fn offset_to(self, other: Self) -> Offset {
        (other.row as i32 - self.row as i32, other.col as i32 - self.col as i32)
    }

    pub(crate) fn chebyshev(self, other: Self) -> u32 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }
}

/// Rows down and columns right.
pub(crate) type Offset = (i32, i32);

/// One of the four straight ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn offset(self) -> Offset {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }
}

/// The extent of a maze: at least one cell, and at most [`Size::MAX_CELLS`].
///
/// ```
/// use ripplemaze::Size;
///
/// assert_eq!(Size::new(2, 3).map(Size::cols), Some(3));
/// assert_eq!(Size::new(2, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    rows: u32,
    cols: u32,
}

impl Size {
    /// The most cells that a maze may have.
    pub const MAX_CELLS: u64 = 50_000_000;

    /// `rows` by `cols`, or `None` if that is empty or past [`Size::MAX_CELLS`].
    pub fn new(rows: u64, cols: u64) -> Option<Self> {
        let fits = (1..=Self::MAX_CELLS).contains(&rows.saturating_mul(cols));
        fits.then_some(Self { rows: rows as u32, cols: cols as u32 })
    }

    /// The nearest size there is: an empty side becomes 1, and rows past the limit are left out.
    pub(crate) fn nearest(rows: u32, cols: u32) -> Self {
        const MOST: u32 = Size::MAX_CELLS as u32;
        let cols = cols.clamp(1, MOST);
        Self { rows: rows.clamp(1, MOST / cols), cols }
    }

    /// The number of rows.
    pub fn rows(self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> u32 {
        self.cols
    }

    /// Rows times columns.
    pub fn cells(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// Whether `pos` lies inside.
    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos { row, col }))
    }

    /// The position that far from `pos`, if it lies inside.
    pub(crate) fn offset(self, pos: Pos, (down, right): Offset) -> Option<Pos> {
        let moved = Pos::new(pos.row.checked_add_signed(down)?, pos.col.checked_add_signed(right)?);
        self.contains(moved).then_some(moved)
    }

    /// The bottom right corner.
    pub(crate) fn last(self) -> Pos {
        Pos::new(self.rows - 1, self.cols - 1)
    }

    /// The outermost positions, clockwise from the top left. A maze with no inside has none.
    pub(crate) fn rim(self) -> impl Iterator<Item = Pos> + Clone {
        let Pos { row: bottom, col: right } =
            if self.rows.min(self.cols) > 2 { self.last() } else { Pos::default() };
        let top_and_right =
            (0..right).map(|col| Pos::new(0, col)).chain((0..bottom).map(move |row| Pos::new(row, right)));
        let turned = move |pos: Pos| Pos::new(bottom - pos.row, right - pos.col);
        top_and_right.clone().chain(top_and_right.map(turned))
    }

    /// Whether the rim is as `is_frame` asks, but for two gaps at most, which are narrow and at no corner.
    pub(crate) fn is_framed(self, is_frame: impl Fn(Pos) -> bool) -> bool {
        let (last, length) = (self.last(), 2 * (self.rows + self.cols - 2) as usize);
        let corners = [Pos::default(), Pos::new(0, last.col), last, Pos::new(last.row, 0)];
        let rim = || self.rim().map(&is_frame);
        let gaps = || rim().zip(rim().skip(1)).filter(|&pair| pair == (true, false)).count();
        corners.into_iter().all(&is_frame)
            && gaps() <= 2
            && 4 * rim().filter(|&is_closed| is_closed).count() >= (3 * length).max(1)
    }

    /// The nearest position inside.
    pub(crate) fn clamp(self, pos: Pos) -> Pos {
        Pos::new(pos.row.min(self.rows - 1), pos.col.min(self.cols - 1))
    }
}

/// Reads what [`Display`](fmt::Display) writes: rows and columns, such as `20x40`.
impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text
            .split_once(['x', 'X', '×'])
            .and_then(|(rows, cols)| rows.trim().parse().ok().zip(cols.trim().parse().ok()));
        let (rows, cols) = numbers.ok_or("expected rows and columns, such as 20x40")?;
        Self::new(rows, cols).ok_or("a maze has from 1 cell up to the limit of 50 million")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// Rows or columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

impl Axis {
    /// The row or column that `pos` is in.
    pub fn of(self, pos: Pos) -> u32 {
        match self {
            Self::Row => pos.row,
            Self::Column => pos.col,
        }
    }

    /// How many rows or columns there are.
    pub fn count(self, size: Size) -> u32 {
        self.of(Pos::new(size.rows(), size.cols()))
    }
}

/// An index into the flat grid. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(pub u32);

impl Cell {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn moved(self, offset: i32) -> Self {
        Self(self.0.wrapping_add_signed(offset))
    }
}

/// How positions map to cells.
///
/// Wall surrounds the maze, so a step needs no test for the edge. One column of it serves as
/// both the end of a row and the start of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub size: Size,
    /// 2^64 / stride, rounded up: multiplying by it divides any 32-bit number exactly.
    reciprocal: u64,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        Self { size, reciprocal: u64::MAX / u64::from(size.cols + 1) + 1 }
    }

    pub fn stride(self) -> u32 {
        self.size.cols + 1
    }

    /// The number of cells, surrounding wall included.
    pub fn padded_cells(self) -> usize {
        (self.size.rows as usize + 2) * self.stride() as usize + 1
    }

    pub fn cell(self, pos: Pos) -> Cell {
        Cell((pos.row + 1) * self.stride() + pos.col + 1)
    }

    pub fn pos(self, cell: Cell) -> Pos {
        let line = ((u128::from(cell.0) * u128::from(self.reciprocal)) >> 64) as u32;
        Pos::new(line - 1, cell.0 - line * self.stride() - 1)
    }

    /// What to add to a cell to take one step.
    pub fn offset(self, (down, right): Offset) -> i32 {
        down * self.stride() as i32 + right
    }

    /// The indices of one row's cells.
    pub fn row(self, row: u32) -> std::ops::Range<usize> {
        let start = self.cell(Pos::new(row, 0)).index();
        start..start + self.size.cols as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn corners_of_the_largest_grids_map_both_ways() {
        for (rows, cols) in [(1, 50_000_000), (50_000_000, 1), (7071, 7071), (3, 1023), (1, 1)] {
            let grid = Grid::new(Size { rows, cols });
            for (row, col) in [(0, 0), (0, cols - 1), (rows - 1, 0), (rows - 1, cols - 1)] {
                let pos = Pos::new(row, col);
                assert_eq!(grid.pos(grid.cell(pos)), pos);
                assert!(grid.cell(pos).moved(grid.offset((1, 1))).index() < grid.padded_cells());
            }
        }
    }
}
