//! Mazes from a seed.

mod dice;
mod mud;
mod styles;

use anyhow::{Context, bail, ensure};

pub(crate) use dice::{Dice, fresh_seed};
pub(crate) use styles::{Style, scatter};

use crate::maze::{Edge, Maze, Pos, Size, Tile, Walker};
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
            place(&mut maze, problem, &pieces, attempt, &mut dice);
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

/// The walkers, then the other pieces that `problem` uses. `plenty` is for those of any number.
pub(crate) fn pieces_of(problem: Problem, plenty: usize) -> Vec<Tile> {
    let number = |piece| match piece {
        Tile::First if problem.goal == Goal::Flood => plenty.div_ceil(2),
        Tile::Second => usize::from(problem.needs(Walker::Second)),
        _ if !problem.uses(piece) => 0,
        Tile::Ghost => 2,
        Tile::Shrubbery => plenty,
        _ => 1,
    };
    Tile::PIECES.into_iter().flat_map(|piece| std::iter::repeat_n(piece, number(piece))).collect()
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

/// Puts the walkers well apart and the ghosts far from both. With each attempt walkers who are to
/// meet come closer, since in winding corridors only near neighbours can outrun the ghosts.
fn place(maze: &mut Maze, problem: Problem, pieces: &[Tile], attempt: u32, dice: &mut Dice) {
    let size = maze.size();
    if problem.has_costs {
        // As the judges have it.
        maze.set(size.last(), Tile::Second);
        return maze.set(Pos::default(), Tile::First);
    }
    let is_chased = problem.is_meeting() && problem.hazard.is_some();
    let apart =
        (0..attempt).fold((size.rows() + size.cols()) / 2, |apart, _| apart - apart / 3).max(3) - attempt % 3;
    for &piece in pieces {
        let centre = maze.walker(Walker::First).filter(|_| piece == Tile::Second && is_chased);
        let from_walkers = |pos: Pos| {
            Walker::BOTH.iter().flat_map(|&walker| maze.starts(walker)).map(|at| at.manhattan(pos)).min()
        };
        let from_edge =
            |pos: Pos| pos.row.min(pos.col).min(size.last().row - pos.row).min(size.last().col - pos.col);
        let choices = match (piece, problem.goal) {
            (Tile::First, Goal::Leave | Goal::Flood) | (Tile::Ghost, Goal::Meet) => 12,
            (Tile::Second, _) if !is_chased => 6,
            _ => 1,
        };
        let spots = (0..choices).map(|_| free_spot(maze, centre.map(|centre| (centre, apart)), dice));
        if let Some(spot) = spots.max_by_key(|&pos| from_walkers(pos).unwrap_or(from_edge(pos))) {
            maze.add(spot, piece);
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
