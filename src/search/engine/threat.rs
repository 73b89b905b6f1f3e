//! What the quick loops ask about ghosts and fire.

use super::wave::{Brand, Field, Loop, Marks, Wave, is_rugged};
use crate::maze::{Cell, Grid, Maze, Tile};
use crate::search::ghosts::GhostField;
use crate::search::{Board, FAR, Turn};

/// A hazard as the quick loops see it. The answers given here are for a search without ghosts, which
/// compiles the questions away.
pub(super) trait Threat {
    /// Moves the hazard.
    fn begin(&mut self, turn: Turn, field: Field);

    /// A quick test, true only if neither `cell` nor any of its neighbours is covered.
    fn is_far(&self, _cell: Cell) -> bool {
        true
    }

    /// How much nearer than `cell` a safe cell may be; `None` if `cell` is covered.
    fn leeway(&mut self, _cell: Cell) -> Option<u32> {
        Some(FAR)
    }

    fn covers(&self, _cell: Cell) -> bool {
        false
    }
}

pub(super) struct NoThreat;

impl Threat for NoThreat {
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
        Self { wave: Wave::new(maze, maze.cells_of(Tile::Ghost), Brand::FIRE, marks), maze, by, head_start }
    }

    pub fn spread(&mut self, field: Field) {
        if self.maze.is_thin() {
            self.wave.spread_among_thin_walls(self.maze, Brand::FIRE, field);
        } else {
            self.wave.spread(self.by, Brand::FIRE, field, &mut NoThreat);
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

    #[inline(always)]
    fn is_far(&self, cell: Cell) -> bool {
        self.radius < self.far_below[(cell.0 / Self::RUN) as usize]
    }

    #[inline(always)]
    fn leeway(&mut self, cell: Cell) -> Option<u32> {
        let pos = self.grid.pos(cell);
        let distance = self.ghosts.distance(pos);
        // Along a row the distance changes by 1 a cell, so one cell vouches for its whole run.
        let (before, after) = (cell.0 % Self::RUN, Self::RUN - 1 - cell.0 % Self::RUN);
        if before <= pos.col && pos.col + after < self.grid.size.cols() {
            self.far_below[(cell.0 / Self::RUN) as usize] = distance.saturating_sub(before.max(after) + 2);
        }
        (distance > self.radius).then(|| distance - self.radius - 1)
    }

    #[inline(never)]
    fn covers(&self, cell: Cell) -> bool {
        self.ghosts.distance(self.grid.pos(cell)) <= self.radius
    }
}
