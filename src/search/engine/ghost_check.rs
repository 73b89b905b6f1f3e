//! Tells the quick loops which cells are near enough to the ghosts to need a closer look.

use super::loops::Threat;
use super::marks::Field;
use crate::maze::{Cell, Grid};
use crate::search::Turn;
use crate::search::ghosts::GhostField;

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
