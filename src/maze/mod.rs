//! A grid of walls and floor, with pieces on the floor.

mod geometry;
mod walker;

use std::collections::BTreeSet;

pub(crate) use geometry::{Cell, Grid};
pub use geometry::{Pos, Size};
pub use walker::{Pair, Walker};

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
    /// The centre of a ghost diamond.
    Ghost = 4,
    /// Where the first walker starts.
    First = 8,
    /// Where the second walker starts.
    Second = 16,
}

impl Tile {
    pub(crate) const ALL: [Self; 6] =
        [Self::Floor, Self::Wall, Self::First, Self::Second, Self::Ghost, Self::Shrubbery];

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

/// A maze. It has at most one of each walker, and any number of ghosts and shrubberies.
///
/// ```
/// use ripplemaze::{Maze, Pos, Size, Tile, Walker};
///
/// let mut maze = Maze::filled(Size::new(2, 3).unwrap(), Tile::Floor);
/// maze.set(Pos::new(0, 0), Tile::First);
/// maze.set(Pos::new(1, 2), Tile::First); // moves the walker
/// assert_eq!(maze.walker(Walker::First), Some(Pos::new(1, 2)));
/// assert_eq!(maze.tile(Pos::new(0, 0)), Tile::Floor);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    tiles: Vec<Tile>,
    walkers: Pair<Option<Cell>>,
    ghosts: BTreeSet<Cell>,
    shrubberies: BTreeSet<Cell>,
}

impl Maze {
    /// A maze that is all wall if `ground` is [`Tile::Wall`], and otherwise all floor.
    pub fn filled(size: Size, ground: Tile) -> Self {
        Self::from_rows(size, |_, row| row.fill(if ground == Tile::Wall { ground } else { Tile::Floor }))
    }

    /// Builds a maze by letting `fill` write each row, which starts as wall.
    /// Of a walker who is written twice, the last stays.
    pub(crate) fn from_rows(size: Size, mut fill: impl FnMut(u32, &mut [Tile])) -> Self {
        const RUN: usize = 512;
        let grid = Grid::new(size);
        let mut maze = Self {
            grid,
            tiles: vec![Tile::Wall; grid.padded_cells()],
            walkers: Pair::default(),
            ghosts: BTreeSet::new(),
            shrubberies: BTreeSet::new(),
        };
        for row in 0..size.rows() {
            fill(row, &mut maze.tiles[grid.row(row)]);
        }
        // Most runs hold no piece, which their bits show far faster than a look at each tile.
        for start in (0..maze.tiles.len()).step_by(RUN) {
            let run = start..maze.tiles.len().min(start + RUN);
            let bits = maze.tiles[run.clone()].iter().fold(0, |bits, &tile| bits | tile as u8);
            if bits <= Tile::Wall as u8 {
                continue;
            }
            for index in run {
                if maze.tiles[index].is_piece() {
                    maze.enlist(Cell(index as u32));
                }
            }
        }
        maze
    }

    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.grid.size
    }

    /// What is at `pos`. Everything outside the maze is wall.
    pub fn tile(&self, pos: Pos) -> Tile {
        if self.size().contains(pos) { self.tiles[self.grid.cell(pos).index()] } else { Tile::Wall }
    }

    /// Puts `tile` at `pos`. A walker who stood elsewhere leaves floor behind.
    ///
    /// # Panics
    /// If `pos` is outside the maze.
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        assert!(self.size().contains(pos), "{pos:?} is outside a {} maze", self.size());
        let cell = self.grid.cell(pos);
        match std::mem::replace(&mut self.tiles[cell.index()], tile) {
            Tile::Floor | Tile::Wall => {}
            Tile::First => self.walkers[Walker::First] = None,
            Tile::Second => self.walkers[Walker::Second] = None,
            Tile::Ghost => _ = self.ghosts.remove(&cell),
            Tile::Shrubbery => _ = self.shrubberies.remove(&cell),
        }
        self.enlist(cell);
    }

    /// Where `walker` starts, if the maze has that walker.
    pub fn walker(&self, walker: Walker) -> Option<Pos> {
        self.walkers[walker].map(|cell| self.grid.pos(cell))
    }

    /// The ghosts, in reading order.
    pub fn ghosts(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.ghosts.iter().map(|&cell| self.grid.pos(cell))
    }

    /// The shrubberies, in reading order.
    pub fn shrubberies(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.shrubberies.iter().map(|&cell| self.grid.pos(cell))
    }

    pub(crate) fn missing_walker(&self) -> Option<Walker> {
        Walker::BOTH.into_iter().find(|&walker| self.walkers[walker].is_none())
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    /// Every cell of the grid, surrounding wall included.
    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) fn row(&self, row: u32) -> &[Tile] {
        &self.tiles[self.grid.row(row)]
    }

    pub(crate) fn start(&self, walker: Walker) -> Option<Cell> {
        self.walkers[walker]
    }

    pub(crate) fn shrubbery_cells(&self) -> Vec<Cell> {
        self.shrubberies.iter().copied().collect()
    }

    /// A copy with a row or column of floor before number `at`; `None` past the size limit.
    pub(crate) fn with_line(&self, axis: Axis, at: u32) -> Option<Self> {
        self.spliced(axis, at, 1, 0)
    }

    /// A copy without those rows or columns; `None` if there are no others.
    pub(crate) fn without_lines(&self, axis: Axis, lines: std::ops::Range<u32>) -> Option<Self> {
        self.spliced(axis, lines.start, 0, lines.len() as u32)
    }

    fn spliced(&self, axis: Axis, at: u32, added: u32, removed: u32) -> Option<Self> {
        let (mut rows, mut cols) = (self.size().rows(), self.size().cols());
        *(if axis == Axis::Row { &mut rows } else { &mut cols }) = axis.count(self.size()) + added - removed;
        let size = Size::new(rows.into(), cols.into())?;
        Some(Self::from_rows(size, |row, tiles| match axis {
            Axis::Row if row < at => tiles.copy_from_slice(self.row(row)),
            Axis::Row if row < at + added => tiles.fill(Tile::Floor),
            Axis::Row => tiles.copy_from_slice(self.row(row + removed - added)),
            Axis::Column => {
                let (old, at) = (self.row(row), at as usize);
                tiles.fill(Tile::Floor);
                tiles[..at].copy_from_slice(&old[..at]);
                tiles[at + added as usize..].copy_from_slice(&old[at + removed as usize..]);
            }
        }))
    }

    /// Enters the piece at `cell`, if there is one, in its list.
    fn enlist(&mut self, cell: Cell) {
        let tile = self.tiles[cell.index()];
        if let Some(walker) = tile.walker() {
            if let Some(left) = self.walkers[walker].replace(cell) {
                self.tiles[left.index()] = Tile::Floor;
            }
        } else if tile == Tile::Ghost {
            self.ghosts.insert(cell);
        } else if tile == Tile::Shrubbery {
            self.shrubberies.insert(cell);
        }
    }
}
