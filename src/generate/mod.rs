//! Mazes from a seed.

mod dice;
mod styles;

use anyhow::{bail, ensure};

pub(crate) use dice::{Dice, fresh_seed};
pub(crate) use styles::{Style, scatter};

use crate::maze::{Maze, Pos, Size, Tile, Walker};
use crate::search::{Mode, Moves, Rules, fewest_walls, search};

/// Everything that decides a generated maze.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub mode: Mode,
    pub size: Size,
    pub style: Style,
    pub seed: u64,
    pub needs_answer: bool,
}

impl Recipe {
    pub fn title(&self) -> String {
        format!("Seed {}, {}", self.seed, self.style.name())
    }

    pub fn generate(&self) -> anyhow::Result<Maze> {
        const ATTEMPTS: u32 = 300;
        let (mode, size) = (self.mode, self.size);
        let pieces = pieces_of(mode, (size.cells() / 150).clamp(1, 8));
        ensure!(
            pieces.len() <= size.cells(),
            "a {size} maze has no room for the {} pieces of {} mode",
            pieces.len(),
            mode.name()
        );
        let mut dice = Dice::new(self.seed);
        let mut walls = self.style.walls(size, &mut dice);
        let has_answer = |maze: &Maze| search(maze, Rules::of(mode)).answer().is_some();
        for attempt in 0..ATTEMPTS {
            if attempt > ATTEMPTS / 3 {
                // Only a cramped maze gets this far, and it needs more floor.
                walls.set(dice.pos(size), Tile::Floor);
            }
            let mut maze = walls.clone();
            place(&mut maze, &pieces, attempt, &mut dice);
            if !self.needs_answer || has_answer(&maze) {
                return Ok(maze);
            }
            let breach = fewest_walls(&maze, Moves::Four);
            breach.iter().for_each(|&wall| maze.set(wall, Tile::Floor));
            if !breach.is_empty() && has_answer(&maze) {
                return Ok(maze);
            }
        }
        bail!("found no {size} maze with an answer in {} mode; make it larger, or add --any", mode.name())
    }
}

/// The walkers, then the other pieces that `mode` uses.
pub(crate) fn pieces_of(mode: Mode, shrubberies: usize) -> Vec<Tile> {
    let others = match mode {
        Mode::Ghosts => vec![Tile::Ghost; 2],
        Mode::Knights => vec![Tile::Shrubbery; shrubberies],
        Mode::Meet | Mode::Path => Vec::new(),
    };
    [vec![Tile::First, Tile::Second], others].concat()
}

/// Puts the walkers well apart and the ghosts far from both. With each attempt the walkers come
/// closer, since in winding corridors only near neighbours can outrun the ghosts.
fn place(maze: &mut Maze, pieces: &[Tile], attempt: u32, dice: &mut Dice) {
    let size = maze.size();
    let has_ghosts = pieces.contains(&Tile::Ghost);
    let span = size.rows() + size.cols();
    let apart = if has_ghosts {
        (0..attempt).fold(span / 2, |apart, _| apart - apart / 3).max(3) - attempt % 3
    } else {
        span
    };
    for &piece in pieces {
        let first = maze.walker(Walker::First);
        let centre = first.filter(|_| piece == Tile::Second && has_ghosts);
        let from_walkers = |pos: &Pos| {
            Walker::BOTH.iter().filter_map(|&walker| maze.walker(walker)).map(|at| at.manhattan(*pos)).min()
        };
        let choices = match piece {
            Tile::Ghost => 12,
            Tile::Second if !has_ghosts => 6,
            _ => 1,
        };
        let spots = (0..choices).map(|_| free_spot(maze, centre.map(|centre| (centre, apart)), dice));
        if let Some(spot) = spots.max_by_key(from_walkers) {
            maze.set(spot, piece);
        }
    }
}

/// A cell without a piece: floor if that can be found, and within `near`'s distance of its centre.
pub(crate) fn free_spot(maze: &Maze, near: Option<(Pos, u32)>, dice: &mut Dice) -> Pos {
    let size = maze.size();
    let mut roll = || match near {
        None => dice.pos(size),
        Some((centre, reach)) => {
            let mut around = |middle: u32| (middle + dice.between(0, 2 * reach)).saturating_sub(reach);
            size.clamp(Pos::new(around(centre.row), around(centre.col)))
        }
    };
    let on_floor = (0..64).map(|_| roll()).find(|&pos| maze.tile(pos) == Tile::Floor);
    let anywhere = (0..64).map(|_| dice.pos(size)).chain(size.positions());
    on_floor.into_iter().chain(anywhere).find(|&pos| !maze.tile(pos).is_piece()).unwrap_or_default()
}

#[cfg(test)]
mod tests;
