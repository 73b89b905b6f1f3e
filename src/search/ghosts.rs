//! Ghost diamonds as arithmetic: the Manhattan distance from a cell to the nearest ghost.

use super::{FAR, Turn};
use crate::maze::{Grid, Maze, Pos};

/// Answers in constant time for any number of ghosts.
///
/// Only the rows that hold a ghost store distances. From any other row, the way to the nearest
/// ghost crosses the stored row above or the one below, so two look-ups settle it.
#[derive(Clone, Debug)]
pub(crate) struct GhostField {
    grid: Grid,
    speed: u32,
    head_start: u32,
    /// The rows that hold a ghost, from the top.
    ghost_rows: Vec<u32>,
    /// For each row of the maze, the index of the last ghost row at or above it, else 0.
    bands: Vec<u32>,
    /// A row of distances for each ghost row.
    distances: Vec<u32>,
}

impl GhostField {
    /// `None` if the maze has no ghost.
    pub fn new(maze: &Maze, speed: u32, head_start: u32) -> Option<Self> {
        let cols = maze.size().cols() as usize;
        let (mut ghost_rows, mut distances) = (Vec::new(), Vec::new());
        for ghost in maze.ghosts() {
            if ghost_rows.last() != Some(&ghost.row) {
                ghost_rows.push(ghost.row);
                distances.resize(distances.len() + cols, FAR);
            }
            distances[(ghost_rows.len() - 1) * cols + ghost.col as usize] = 0;
        }
        let last = ghost_rows.len().checked_sub(1)?;

        for row in distances.chunks_exact_mut(cols) {
            sweep(row.iter_mut());
            sweep(row.iter_mut().rev());
        }
        let (downwards, upwards) = ((0..last).map(|i| (i, i + 1)), (0..last).rev().map(|i| (i + 1, i)));
        for (from, to) in downwards.chain(upwards) {
            let gap = ghost_rows[from].abs_diff(ghost_rows[to]);
            for col in 0..cols {
                distances[to * cols + col] =
                    distances[to * cols + col].min(distances[from * cols + col] + gap);
            }
        }

        let mut band = 0;
        let bands = (0..maze.size().rows()).map(|row| {
            band += usize::from(ghost_rows.get(band + 1) == Some(&row));
            band as u32
        });
        Some(Self { grid: maze.grid(), speed, head_start, bands: bands.collect(), ghost_rows, distances })
    }

    #[inline(always)]
    pub fn distance(&self, pos: Pos) -> u32 {
        let through = |band: usize| {
            let along = self.distances[band * self.grid.size.cols() as usize + pos.col as usize];
            along + self.ghost_rows[band].abs_diff(pos.row)
        };
        let above = self.bands[pos.row as usize] as usize;
        through(above).min(through((above + 1).min(self.ghost_rows.len() - 1)))
    }

    /// How far the ghosts reach once they have moved in `turn`.
    pub fn radius(&self, turn: Turn) -> u32 {
        self.speed.saturating_mul(turn.0.saturating_add(self.head_start))
    }

    pub fn covers(&self, pos: Pos, turn: Turn) -> bool {
        self.distance(pos) <= self.radius(turn)
    }

    /// The first turn in which `pos` is covered: 0 for a ghost's own cell.
    pub fn arrival(&self, pos: Pos) -> Turn {
        Turn(self.distance(pos).div_ceil(self.speed).saturating_sub(self.head_start))
    }
}

fn sweep<'a>(row: impl Iterator<Item = &'a mut u32>) {
    let mut nearest = FAR;
    for distance in row {
        nearest = (nearest + 1).min(*distance);
        *distance = nearest;
    }
}
