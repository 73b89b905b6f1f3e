//! A grid of walls and floor, with pieces and costs on the floor, and perhaps thin walls between cells.

mod edge;
mod geometry;
mod region;
mod splice;
mod thin;
mod tile;
mod walker;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use edge::Edge;
pub(crate) use geometry::{Axis, Cell, Direction, Grid, Offset};
pub use geometry::{Pos, Size};
pub(crate) use region::{Flip, Region};
pub(crate) use thin::ThinWalls;
pub use tile::{Cost, Tile};
pub use walker::{Pair, Walker};

/// A maze. Copies share their cells until one of them is changed.
///
/// ```
/// use ripplemaze::{Maze, Pos, Size, Tile, Walker};
///
/// let mut maze = Maze::filled(Size::new(2, 3).unwrap(), Tile::Floor);
/// maze.set(Pos::new(0, 0), Tile::First);
/// maze.set(Pos::new(1, 2), Tile::First); // moves the walker
/// assert_eq!(maze.walker(Walker::First), Some(Pos::new(1, 2)));
/// assert_eq!(maze.tile(Pos::new(0, 0)), Tile::Floor);
/// maze.add(Pos::new(0, 1), Tile::First); // a second start
/// assert_eq!(maze.starts(Walker::First).len(), 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    cells: Arc<Cells>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Cells {
    tiles: Vec<Tile>,
    /// Where each of [`Tile::PIECES`] stands.
    pieces: [BTreeSet<Cell>; 4],
    /// Empty while all are plain. A wall's is always plain.
    costs: Vec<Cost>,
    /// How many are not plain.
    costly: usize,
    /// Empty unless the maze is thin.
    thin_walls: Vec<ThinWalls>,
}

/// The index of a piece in [`Tile::PIECES`].
fn kind_of(tile: Tile) -> Option<usize> {
    Tile::PIECES.iter().position(|&piece| piece == tile)
}

impl Maze {
    /// A maze that is all wall if `ground` is [`Tile::Wall`], and otherwise all floor.
    pub fn filled(size: Size, ground: Tile) -> Self {
        Self::from_rows(size, |_, row| row.fill(if ground == Tile::Wall { ground } else { Tile::Floor }))
    }

    /// Builds a maze by letting `fill` write each row, which starts as wall.
    pub(crate) fn from_rows(size: Size, mut fill: impl FnMut(u32, &mut [Tile])) -> Self {
        const RUN: usize = 512;
        let grid = Grid::new(size);
        let mut tiles = vec![Tile::Wall; grid.padded_cells()];
        for row in 0..size.rows() {
            fill(row, &mut tiles[grid.row(row)]);
        }
        let mut pieces: [Vec<Cell>; 4] = Default::default();
        for (start, run) in (0..).step_by(RUN).zip(tiles.chunks(RUN)) {
            // Most runs hold no piece, which their bits show far faster than a look at each tile.
            if run.iter().fold(0, |bits, &tile| bits | tile as u8) > Tile::Wall as u8 {
                for (index, &tile) in (start..).zip(run) {
                    if tile.is_piece()
                        && let Some(kind) = kind_of(tile)
                    {
                        pieces[kind].push(Cell(index));
                    }
                }
            }
        }
        let cells = Cells {
            tiles,
            pieces: pieces.map(BTreeSet::from_iter),
            costs: Vec::new(),
            costly: 0,
            thin_walls: Vec::new(),
        };
        Self { grid, cells: Arc::new(cells) }
    }

    /// Lets `fill` write each row's costs, which start as plain.
    pub(crate) fn with_costs(mut self, mut fill: impl FnMut(u32, &mut [Cost])) -> Self {
        let mut costs = vec![Cost::PLAIN; self.grid.padded_cells()];
        (0..self.size().rows()).for_each(|row| fill(row, &mut costs[self.grid.row(row)]));
        for (cost, &tile) in costs.iter_mut().zip(self.tiles()) {
            *cost = if tile == Tile::Wall { Cost::PLAIN } else { *cost };
        }
        let cells = Arc::make_mut(&mut self.cells);
        cells.costly = count(&costs, |cost| cost != Cost::PLAIN);
        cells.costs = if cells.costly > 0 { costs } else { Vec::new() };
        self
    }

    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.grid.size
    }

    /// What is at `pos`. Everything outside the maze is wall.
    pub fn tile(&self, pos: Pos) -> Tile {
        if self.size().contains(pos) { self.tiles()[self.grid.cell(pos).index()] } else { Tile::Wall }
    }

    /// What it costs to enter `pos`, in a mode that counts costs.
    pub fn cost(&self, pos: Pos) -> Cost {
        if self.size().contains(pos) { self.cost_at(self.grid.cell(pos)) } else { Cost::PLAIN }
    }

    /// Puts `tile` at `pos`, whose cost becomes plain. A walker who stood elsewhere leaves floor behind.
    ///
    /// # Panics
    /// If `pos` is outside the maze.
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        if tile.walker().is_some() {
            for cell in Vec::from_iter(self.cells_of(tile)) {
                self.put(cell, Tile::Floor);
            }
        }
        self.add(pos, tile);
    }

    /// As [`Maze::set`], but a walker's other starts stay.
    ///
    /// # Panics
    /// If `pos` is outside the maze.
    pub fn add(&mut self, pos: Pos, tile: Tile) {
        self.set_cost(pos, Cost::PLAIN);
        self.put(self.grid.cell(pos), tile);
    }

    /// Changes the cost of `pos`, unless that is a wall. Where a search has several goals, it takes each as plain.
    ///
    /// # Panics
    /// If `pos` is outside the maze.
    pub fn set_cost(&mut self, pos: Pos, cost: Cost) {
        assert!(self.size().contains(pos), "{pos:?} is outside a {} maze", self.size());
        let (cell, old) = (self.grid.cell(pos), self.cost(pos));
        if cost == old || self.tile(pos) == Tile::Wall {
            return;
        }
        let cells = Arc::make_mut(&mut self.cells);
        cells.costs.resize(self.grid.padded_cells(), Cost::PLAIN);
        cells.costs[cell.index()] = cost;
        cells.costly = cells.costly + usize::from(cost != Cost::PLAIN) - usize::from(old != Cost::PLAIN);
        if cells.costly == 0 {
            cells.costs = Vec::new();
        }
    }

    fn put(&mut self, cell: Cell, tile: Tile) {
        let cells = Arc::make_mut(&mut self.cells);
        if let Some(kind) = kind_of(std::mem::replace(&mut cells.tiles[cell.index()], tile)) {
            cells.pieces[kind].remove(&cell);
        }
        if let Some(kind) = kind_of(tile) {
            cells.pieces[kind].insert(cell);
        }
    }

    /// Where `walker` starts, if the maze has that walker: the first such cell in reading order.
    pub fn walker(&self, walker: Walker) -> Option<Pos> {
        self.starts(walker).next()
    }

    /// Every cell that `walker` starts from, in reading order.
    pub fn starts(&self, walker: Walker) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.pieces(Tile::of(walker))
    }

    /// The ghosts, in reading order.
    pub fn ghosts(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.pieces(Tile::Ghost)
    }

    /// The shrubberies, in reading order.
    pub fn shrubberies(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.pieces(Tile::Shrubbery)
    }

    /// In reading order; none for wall and floor.
    pub(crate) fn pieces(&self, piece: Tile) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.cells_of(piece).map(|cell| self.grid.pos(cell))
    }

    pub(crate) fn cells_of(&self, piece: Tile) -> impl ExactSizeIterator<Item = Cell> + Clone {
        kind_of(piece).map(|kind| self.cells.pieces[kind].iter()).unwrap_or_default().copied()
    }

    pub(crate) fn has(&self, piece: Tile) -> bool {
        self.cells_of(piece).len() > 0
    }

    /// The cells that are no wall.
    pub(crate) fn floor_count(&self) -> usize {
        count(self.tiles(), |tile| tile != Tile::Wall)
    }

    /// Whether this is a copy of `other` that neither has changed since. It takes no time.
    pub(crate) fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.cells, &other.cells)
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    /// Every cell of the grid, surrounding wall included.
    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.cells.tiles
    }

    /// As [`Self::tiles`], unless all are plain.
    pub(crate) fn costs(&self) -> Option<&[Cost]> {
        (self.cells.costly > 0).then_some(&self.cells.costs)
    }

    pub(crate) fn cost_at(&self, cell: Cell) -> Cost {
        self.cells.costs.get(cell.index()).copied().unwrap_or(Cost::PLAIN)
    }
}

/// Counts in bytes, which the compiler does many at a time.
fn count<T: Copy>(values: &[T], is_counted: impl Fn(T) -> bool) -> usize {
    let in_run = |run: &[T]| run.iter().fold(0_u8, |sum, &value| sum + u8::from(is_counted(value)));
    values.chunks(128).map(|run| usize::from(in_run(run))).sum()
}
