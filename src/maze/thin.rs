//! Walls that stand between cells, rather than fill them.

use std::sync::Arc;

use super::{Cell, Edge, Maze, Offset, Pos, Size, Tile};

/// Which of a cell's upper and left borders have a wall. The other two belong to its neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ThinWalls(u8);

impl ThinWalls {
    const ABOVE: u8 = 1;
    const LEFT: u8 = 2;

    /// From 0 to 2.
    pub fn count(self) -> u8 {
        (self.0 & Self::ABOVE) + (self.0 & Self::LEFT) / Self::LEFT
    }

    fn bit(edge: Edge) -> u8 {
        if matches!(edge, Edge::Above(_)) { Self::ABOVE } else { Self::LEFT }
    }
}

impl Maze {
    /// This maze as one of thin walls, with a wall on each border that `is_wall` picks.
    ///
    /// ```
    /// use ripplemaze::{Edge, Maze, Pos, Size, Tile};
    ///
    /// let middle = Edge::LeftOf(Pos::new(0, 1));
    /// let maze = Maze::filled(Size::new(1, 2).unwrap(), Tile::Floor).with_thin_walls(|edge| edge == middle);
    /// assert!(maze.is_thin() && maze.has_wall_on(middle));
    /// ```
    pub fn with_thin_walls(mut self, mut is_wall: impl FnMut(Edge) -> bool) -> Self {
        let mut walls = vec![ThinWalls::default(); self.grid.padded_cells()];
        self.size().edges().for_each(|edge| {
            walls[self.grid.cell(edge.pos()).index()].0 |= ThinWalls::bit(edge) * u8::from(is_wall(edge));
        });
        Arc::make_mut(&mut self.cells).thin_walls = walls;
        self
    }

    /// Whether it is a maze of thin walls, even if none stands at present.
    pub fn is_thin(&self) -> bool {
        !self.cells.thin_walls.is_empty()
    }

    /// Whether a thin wall stands on `edge`.
    pub fn has_wall_on(&self, edge: Edge) -> bool {
        let is_inside = edge.cells(self.size()).next().is_some();
        is_inside && self.is_thin() && self.has_bit(self.grid.cell(edge.pos()), ThinWalls::bit(edge))
    }

    /// Puts up the wall on a border of a thin maze, or takes it down.
    pub(crate) fn toggle_wall_on(&mut self, edge: Edge) {
        let cell = self.grid.cell(edge.pos());
        Arc::make_mut(&mut self.cells).thin_walls[cell.index()].0 ^= ThinWalls::bit(edge);
    }

    /// A thin maze with a cell for each of its borders and posts. `None` past the size limit.
    pub(crate) fn thickened(&self) -> Option<Self> {
        let size = Size::new(2 * u64::from(self.size().rows()) + 1, 2 * u64::from(self.size().cols()) + 1)?;
        let ground = |is_wall| if is_wall { Tile::Wall } else { Tile::Floor };
        let tile = |row: u32, col: u32| match (Pos::new(row / 2, col / 2), row % 2, col % 2) {
            (_, 0, 0) => Tile::Wall,
            (pos, 0, _) => ground(self.has_wall_on(Edge::Above(pos))),
            (pos, _, 0) => ground(self.has_wall_on(Edge::LeftOf(pos))),
            (pos, ..) => self.tile(pos),
        };
        let mut thick =
            Self::from_rows(size, |row, tiles| (0..).zip(tiles).for_each(|(col, out)| *out = tile(row, col)));
        if self.costs().is_some() {
            for pos in self.size().positions() {
                thick.set_cost(Pos::new(2 * pos.row + 1, 2 * pos.col + 1), self.cost(pos));
            }
        }
        Some(thick)
    }

    /// As [`Self::tiles`], in a thin maze.
    pub(crate) fn thin_walls(&self) -> Option<&[ThinWalls]> {
        self.is_thin().then_some(&self.cells.thin_walls)
    }

    /// Whether a thin wall is in the way of a straight step, in a thin maze.
    #[inline]
    pub(crate) fn is_parted(&self, from: Cell, by: Offset) -> bool {
        let to = from.moved(self.grid.offset(by));
        self.has_bit(from.max(to), if by.0 == 0 { ThinWalls::LEFT } else { ThinWalls::ABOVE })
    }

    /// How many of the two L-shaped ways of a diagonal step are open, in a thin maze.
    pub(crate) fn open_ways(&self, from: Pos, (down, right): Offset) -> usize {
        let start = self.grid.cell(from);
        let is_open = |&(first, second): &(Offset, Offset)| {
            let is_filled = self.size().offset(from, first).is_some_and(|pos| self.tile(pos) == Tile::Wall);
            !(is_filled
                || self.is_parted(start, first)
                || self.is_parted(start.moved(self.grid.offset(first)), second))
        };
        [((down, 0), (0, right)), ((0, right), (down, 0))].into_iter().filter(is_open).count()
    }

    fn has_bit(&self, cell: Cell, bit: u8) -> bool {
        self.cells.thin_walls[cell.index()].0 & bit != 0
    }
}
