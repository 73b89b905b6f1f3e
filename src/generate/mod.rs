//! Mazes from a seed.

mod dice;
mod mud;
mod pieces;
mod styles;

use anyhow::{Context, bail, ensure};

pub(crate) use dice::{Dice, fresh_seed};
pub(crate) use pieces::{free_spot, pieces_of};
pub(crate) use styles::{Style, scatter};

use crate::maze::{Edge, Maze, Pos, Size, Tile};
use crate::mode::Mode;
use crate::problem::{Goal, Problem};
use crate::rules::Rules;
use crate::search::{distances, fewest_walls, search};

/// Everything that decides a generated maze.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub mode: Mode,
    pub size: Size,
    pub style: Style,
    pub seed: u64,
    pub needs_answer: bool,
    pub is_thin: bool,
}

impl Recipe {
    pub fn title(&self) -> String {
        format!("Seed {}, {}", self.seed, self.style.name())
    }

    pub fn generate(&self) -> anyhow::Result<Maze> {
        const ATTEMPTS: u32 = 300;
        let (mode, size) = (self.mode, self.size);
        let problem = mode.spec().problem;
        let pieces = pieces_of(problem, (size.cells() / 150).clamp(1, 8));
        ensure!(
            pieces.len() <= size.cells(),
            "a {size} maze has no room for the {} pieces of {} mode",
            pieces.len(),
            mode.name()
        );
        let mut dice = Dice::new(self.seed);
        let mut walls =
            if self.is_thin { self.thin_walls(&mut dice)? } else { self.style.walls(size, &mut dice) };
        if problem.has_costs {
            walls = mud::spread(walls, &mut dice);
        }
        let has_answer = |maze: &Maze| search(maze, Rules::of(mode)).answer().is_some();
        for attempt in 0..ATTEMPTS {
            if attempt > ATTEMPTS / 3 {
                // Only a cramped maze gets this far, and it needs more floor.
                walls.set(dice.pos(size), Tile::Floor);
            }
            let mut maze = walls.clone();
            pieces::place(&mut maze, problem, &pieces, attempt, &mut dice);
            if !self.needs_answer || has_answer(&maze) {
                return Ok(maze);
            }
            if mend(&mut maze, mode) && has_answer(&maze) {
                return Ok(maze);
            }
        }
        bail!("found no {size} maze with an answer in {} mode; make it larger, or add --any", mode.name())
    }

    /// The style's walls on a finer grid, whose odd rows and columns become the borders.
    fn thin_walls(&self, dice: &mut Dice) -> anyhow::Result<Maze> {
        let finer = |lines: u32| 2 * u64::from(lines) - 1;
        let size = Size::new(finer(self.size.rows()), finer(self.size.cols()));
        let fine =
            self.style.walls(size.context("a maze of thin walls is made with up to 12 million cells")?, dice);
        let is_wall = |edge: Edge| match edge {
            _ if edge.is_on_frame(self.size) => true,
            Edge::Above(pos) => fine.tile(Pos::new(2 * pos.row - 1, 2 * pos.col)) == Tile::Wall,
            Edge::LeftOf(pos) => fine.tile(Pos::new(2 * pos.row, 2 * pos.col - 1)) == Tile::Wall,
        };
        Ok(Maze::filled(self.size, Tile::Floor).with_thin_walls(is_wall))
    }
}

/// Opens the walls that part the walkers or, for a flood, fills in the floor that is never reached.
/// Says whether that changed anything.
fn mend(maze: &mut Maze, mode: Mode) -> bool {
    let goal = mode.spec().problem.goal;
    if goal == Goal::Flood {
        let distance = distances(maze, Rules::of(mode));
        let tile = |pos| if distance(pos).is_some() { maze.tile(pos) } else { Tile::Wall };
        let filled = Maze::from_rows(maze.size(), |row, tiles| {
            (0..).zip(tiles).for_each(|(col, out)| *out = tile(Pos::new(row, col)))
        });
        *maze = if maze.is_thin() { filled.with_thin_walls(|edge| maze.has_wall_on(edge)) } else { filled };
        return true;
    }
    let breach = fewest_walls(maze, Problem::lone(goal));
    breach.iter().for_each(|wall| wall.toggle_in(maze));
    !breach.is_empty()
}

#[cfg(test)]
mod tests;
