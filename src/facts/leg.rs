//! All of one walker's shortest ways to some cells, as a graph without circles.

use std::collections::VecDeque;

use crate::maze::{Cell, Offset, Walker};
use crate::search::{Board, Distances, Turn};

/// It rises with every step of a way. Where cells cost nothing, ways could go round and round; so of two
/// ways that cost the same, the one with fewer free cells is the shorter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Level {
    pub distance: u32,
    free_cells: u32,
}

impl Level {
    pub fn of_steps(distance: u32) -> Self {
        Self { distance, free_cells: 0 }
    }
}

/// One walker's level in every cell.
pub(super) struct Levels<'a> {
    board: &'a Board,
    walker: Walker,
    distances: &'a Distances,
    moves: Vec<Offset>,
    /// Empty where no cell is free.
    free_cells: Vec<u32>,
}

impl<'a> Levels<'a> {
    pub fn new(board: &'a Board, walker: Walker, distances: &'a Distances) -> Self {
        let moves = board.problem().moves(walker).offsets().collect();
        let mut levels = Self { board, walker, distances, moves, free_cells: Vec::new() };
        if board.least_cost() == 0 {
            levels.free_cells = levels.fewest_free_cells();
        }
        levels
    }

    pub fn at(&self, cell: Cell) -> Option<Level> {
        let free_cells = self.free_cells.get(cell.index()).copied().unwrap_or(0);
        Some(Level { distance: self.distances.to_cell(cell)?, free_cells })
    }

    /// Whether some way of least distance to `to` takes that step.
    fn is_cheapest(&self, from: Cell, by: Offset, to: Cell) -> bool {
        let Some((before, after)) = self.distances.to_cell(from).zip(self.distances.to_cell(to)) else {
            return false;
        };
        let turn = || Turn(after.div_ceil(self.board.problem().pace(self.walker)));
        before + self.board.step_cost(to) == after
            && self.board.step(self.walker, self.board.grid().pos(from), by, turn()).is_ok()
    }

    /// A BFS along the cheapest ways, in which only free cells count.
    fn fewest_free_cells(&self) -> Vec<u32> {
        let grid = self.board.grid();
        let mut fewest = vec![u32::MAX; grid.padded_cells()];
        let mut queue =
            VecDeque::from_iter(self.board.maze().starts(self.walker).map(|start| grid.cell(start)));
        queue.iter().for_each(|start| fewest[start.index()] = 0);
        while let Some(from) = queue.pop_front() {
            for &by in &self.moves {
                let Some(to) = grid.size.offset(grid.pos(from), by).map(|to| grid.cell(to)) else { continue };
                let is_free = self.board.step_cost(to) == 0;
                let count = fewest[from.index()] + u32::from(is_free);
                if count < fewest[to.index()] && self.is_cheapest(from, by, to) {
                    fewest[to.index()] = count;
                    if is_free { queue.push_back(to) } else { queue.push_front(to) }
                }
            }
        }
        fewest
    }

    /// A bit for each move by which a shortest way arrives at `to`.
    fn arrivals(&self, to: Cell) -> u8 {
        let (grid, mut arrivals) = (self.board.grid(), 0);
        let free_cells = |cell: Cell| self.free_cells.get(cell.index()).copied();
        for (index, &(down, right)) in self.moves.iter().enumerate() {
            let Some(from) = grid.size.offset(grid.pos(to), (-down, -right)).map(|from| grid.cell(from))
            else {
                continue;
            };
            let is_shortest = self.is_cheapest(from, (down, right), to)
                && free_cells(from).map(|before| before + u32::from(self.board.step_cost(to) == 0))
                    == free_cells(to);
            arrivals |= u8::from(is_shortest) << index;
        }
        arrivals
    }
}

pub(super) struct Leg {
    /// The cells on the ways, by rising level.
    cells: Vec<(Level, Cell)>,
    /// For each cell of the grid, as [`Levels::arrivals`]; `None` off the ways.
    arrivals: Vec<Option<u8>>,
    /// What each move adds to a cell.
    strides: Vec<i32>,
}

impl Leg {
    pub fn new(levels: &Levels, ends: &[Cell]) -> Self {
        let grid = levels.board.grid();
        let strides = levels.moves.iter().map(|&by| grid.offset(by)).collect();
        let mut leg = Self { cells: Vec::new(), arrivals: vec![None; grid.padded_cells()], strides };
        let mut queue = VecDeque::from_iter(ends.iter().copied());
        while let Some(cell) = queue.pop_front() {
            if !leg.has(cell) {
                leg.arrivals[cell.index()] = Some(levels.arrivals(cell));
                leg.cells.push((levels.at(cell).unwrap_or_default(), cell));
                queue.extend(leg.parents(cell).filter(|&parent| !leg.has(parent)));
            }
        }
        // They are all but in order already.
        leg.cells.reverse();
        leg.cells.sort_by_key(|&(level, _)| level);
        leg
    }

    pub fn cells(&self) -> &[(Level, Cell)] {
        &self.cells
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.arrivals[cell.index()].is_some()
    }

    /// A start has none.
    pub fn parents(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Cell> {
        let arrivals = self.arrivals[cell.index()].unwrap_or(0);
        let moves = self.strides.iter().enumerate().filter(move |(index, _)| arrivals >> index & 1 == 1);
        moves.map(move |(_, stride)| cell.moved(-stride))
    }

    /// The number of ways to each of `ends` that stay out of `shunned`, up to `u64::MAX`. `ways` is room to
    /// work in, with a number for each cell of the grid.
    pub fn count_ways(&self, ends: &[Cell], shunned: Option<Cell>, ways: &mut [u64]) -> Vec<u64> {
        for &(_, cell) in &self.cells {
            let through_parents =
                self.parents(cell).map(|parent| ways[parent.index()]).reduce(u64::saturating_add);
            ways[cell.index()] = if shunned == Some(cell) { 0 } else { through_parents.unwrap_or(1) };
        }
        ends.iter().map(|end| ways[end.index()]).collect()
    }
}
