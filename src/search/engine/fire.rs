//! Fire is one more wave, which turns the floor that it reaches into wall.

use super::loops::{Loop, NoThreat, Threat, is_rugged, spread_among_thin_walls};
use super::marks::{Brand, Field, Marks, marks_of};
use super::wave::{Keep, Wave};
use crate::maze::{Maze, Tile};
use crate::search::Turn;

/// The turn in which each cell of the grid catches fire.
pub(in crate::search) fn burn(maze: &Maze, head_start: u32) -> Vec<Turn> {
    let (mut marks, mut arrivals) = (marks_of(maze), vec![Turn::NEVER; maze.tiles().len()]);
    let mut fire = Fire::new(maze, head_start, &mut marks);
    let field = Field::new(&mut marks, maze.grid().stride());
    while !fire.wave.is_spent() {
        let turn = Turn(fire.wave.layers().saturating_sub(head_start));
        fire.wave.frontier().iter().for_each(|cell| arrivals[cell.index()] = turn);
        fire.spread(field);
    }
    arrivals
}

pub(super) struct Fire<'a> {
    wave: Wave,
    maze: &'a Maze,
    by: Loop,
    head_start: u32,
}

impl<'a> Fire<'a> {
    pub fn new(maze: &'a Maze, head_start: u32, marks: &mut [Marks]) -> Self {
        // The rugged loop would mark a shelter, and so shut the walker out of it.
        let by = if is_rugged(maze) && !maze.has(Tile::Second) { Loop::Rugged } else { Loop::Straight };
        let wave = Wave::new(maze, maze.cells_of(Tile::Ghost), Keep::Frontier);
        Brand::FIRE.put_on(wave.frontier(), marks);
        Self { wave, maze, by, head_start }
    }

    fn spread(&mut self, field: Field) {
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
