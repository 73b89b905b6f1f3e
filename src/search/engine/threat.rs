//! What the quick loops ask about ghosts and fire.

use super::loops::{Loop, is_rugged, spread_among_thin_walls};
use super::marks::{Brand, Field, Marks};
use super::wave::{Keep, Wave};
use crate::maze::{Cell, Grid, Maze, Tile};
use crate::search::ghosts::GhostField;
use crate::search::{Board, Turn};

/// A hazard as the quick loops see it. The answers given here are for a search without ghosts, which
/// compiles the questions away.
pub(super) trait Threat {
    /// Whether there is none.
    const IS_ABSENT: bool = false;

    /// Moves the hazard.
    fn begin(&mut self, turn: Turn, field: Field);

    /// How many of the first `cells` are so far from it that no step of theirs needs a check.
    fn count_clear(&mut self, cells: &[Cell]) -> usize {
        cells.len()
    }

    fn covers(&self, _cell: Cell) -> bool {
        false
    }
}

pub(super) struct NoThreat;

impl Threat for NoThreat {
    const IS_ABSENT: bool = true;

    fn begin(&mut self, _: Turn, _: Field) {}
}

/// A wave that turns the floor it reaches into wall.
pub(super) struct Fire<'a> {
    pub wave: Wave,
    maze: &'a Maze,
    by: Loop,
    head_start: u32,
}

impl<'a> Fire<'a> {
    pub fn new(board: &'a Board, marks: &mut [Marks]) -> Self {
        let (maze, head_start) = (board.maze(), board.problem().head_start);
        // The rugged loop would mark a shelter, and so shut the walker out of it.
        let by = if is_rugged(maze) && !maze.has(Tile::Second) { Loop::Rugged } else { Loop::Straight };
        let wave = Wave::new(maze, maze.cells_of(Tile::Ghost), Keep::Frontier);
        Brand::FIRE.put_on(wave.frontier(), marks);
        Self { wave, maze, by, head_start }
    }

    pub fn spread(&mut self, field: Field) {
        if self.maze.is_thin() {
            spread_among_thin_walls(&mut self.wave, self.maze, Brand::FIRE, field);
        } else {
            self.by.spread(&mut self.wave, Brand::FIRE, field, &mut NoThreat);
        }
    }
}

impl Threat for Fire<'_> {
    #[inline(never)]
    fn begin(&mut self, turn: Turn, field: Field) {
        while !self.wave.is_spent() && self.wave.layers() < turn.0 + self.head_start {
            self.spread(field);
        }
    }
}

pub(super) struct GhostCheck<'a> {
    ghosts: &'a GhostField,
    grid: Grid,
    radius: u32,
    /// For each run of cells, a radius below which all are far. It is 0 until first asked for.
    far_below: Vec<u32>,
}

impl<'a> GhostCheck<'a> {
    const RUN: u32 = 32;

    pub fn new(ghosts: &'a GhostField, grid: Grid) -> Self {
        Self { ghosts, grid, radius: 0, far_below: vec![0; grid.padded_cells().div_ceil(Self::RUN as usize)] }
    }
}

impl Threat for GhostCheck<'_> {
    fn begin(&mut self, turn: Turn, _: Field) {
        self.radius = self.ghosts.radius(turn);
    }

    #[inline(never)]
    fn count_clear(&mut self, cells: &[Cell]) -> usize {
        let (ghosts, grid, radius, far_below) =
            (self.ghosts, self.grid, self.radius, &mut self.far_below[..]);
        let is_clear = |&cell: &Cell| {
            let far_below = &mut far_below[(cell.0 / Self::RUN) as usize];
            if radius < *far_below {
                return true;
            }
            let pos = grid.pos(cell);
            // One step changes the distance by 2 at most.
            let distance = ghosts.distance(pos).saturating_sub(2);
            // Along a row the distance changes by 1 a cell, so one cell vouches for its whole run.
            let (before, after) = (cell.0 % Self::RUN, Self::RUN - 1 - cell.0 % Self::RUN);
            if before <= pos.col && pos.col + after < grid.size.cols() {
                *far_below = distance.saturating_sub(before.max(after));
            }
            radius < distance
        };
        cells.iter().copied().take_while(is_clear).count()
    }

    #[inline(never)]
    fn covers(&self, cell: Cell) -> bool {
        self.ghosts.distance(self.grid.pos(cell)) <= self.radius
    }
}
