//! What the quick loops ask about ghosts.

use crate::maze::{Cell, Grid};
use crate::search::ghosts::GhostField;
use crate::search::{FAR, Turn};

/// What the engine asks about danger. Searches without ghosts compile the questions away.
pub(super) trait Threat {
    fn begin(&mut self, turn: Turn);

    /// A quick test, true only if neither `cell` nor any of its neighbours is covered.
    fn is_far(&self, cell: Cell) -> bool;

    /// How much nearer than `cell` a safe cell may be; `None` if `cell` is covered.
    fn leeway(&mut self, cell: Cell) -> Option<u32>;

    fn covers(&self, cell: Cell) -> bool;
}

pub(super) struct NoGhosts;

impl Threat for NoGhosts {
    fn begin(&mut self, _: Turn) {}

    fn is_far(&self, _: Cell) -> bool {
        true
    }

    fn leeway(&mut self, _: Cell) -> Option<u32> {
        Some(FAR)
    }

    fn covers(&self, _: Cell) -> bool {
        false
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
    fn begin(&mut self, turn: Turn) {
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
