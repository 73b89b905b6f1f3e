//! Mazes from a seed.

mod dice;
mod mud;
mod order;
mod pieces;
mod styles;

use anyhow::Context;

pub(crate) use dice::{Dice, fresh_seed};
pub(crate) use pieces::{free_spot, pieces_of};
pub(crate) use styles::{Style, scatter};

use crate::maze::{Edge, Maze, Pos, Size, Tile};
use crate::mode::Mode;
use crate::problem::{Goal, Problem};
use crate::rules::Rules;
use crate::search::{self, distances, fewest_walls};

/// Everything that decides a generated maze.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub mode: Mode,
    pub size: Size,
    pub style: Style,
    pub seed: u64,
    pub wanted: Wanted,
    pub is_thin: bool,
    /// `None` for as many as the style has.
    pub wall_percent: Option<u32>,
    /// How many of each of [`Tile::PIECES`]; `None` for the mode's usual number.
    pub pieces: [Option<u16>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Anything,
    SomeAnswer,
    Exactly(u32),
    NoAnswer,
}

/// The searches that may still be made. It counts them, and not time, so that a seed gives the same maze everywhere.
struct Effort(u32);

impl Effort {
    /// About a second, on all but the largest mazes.
    fn for_a_maze_of(size: Size) -> Self {
        Self((150_000_000 / (size.cells() + 1000)).max(24) as u32)
    }

    /// Says whether any was left.
    fn spend(&mut self, searches: u32) -> bool {
        let had_some = self.0 > 0;
        self.0 = self.0.saturating_sub(searches);
        had_some
    }
}

impl Recipe {
    /// For a maze with an answer, and all else as usual.
    pub fn new(mode: Mode, size: Size, style: Style, seed: u64) -> Self {
        Self {
            mode,
            size,
            style,
            seed,
            wanted: Wanted::SomeAnswer,
            is_thin: false,
            wall_percent: None,
            pieces: [None; 4],
        }
    }

    pub fn title(&self) -> String {
        format!("Seed {}, {}", self.seed, self.style.name())
    }

    pub fn generate(&self) -> anyhow::Result<Maze> {
        let is_plain =
            self.wall_percent.is_none() && self.pieces == [None; 4] && self.wanted == Wanted::SomeAnswer;
        let mut effort = if is_plain { Effort(u32::MAX) } else { Effort::for_a_maze_of(self.size) };
        let (found, wish, advice) = match self.wanted {
            Wanted::Anything => return self.any(&mut Dice::new(self.seed)),
            Wanted::SomeAnswer => (
                self.solvable(&mut Dice::new(self.seed), &mut effort)?,
                "an answer".into(),
                "try another size, fewer walls or other pieces, or add --any",
            ),
            Wanted::Exactly(answer) => (
                self.with_answer(answer, &mut effort)?,
                format!("the answer {answer}"),
                "try another size, style or number of pieces",
            ),
            Wanted::NoAnswer => (self.without_answer(&mut effort)?, "no answer".into(), "make it larger"),
        };
        found.with_context(|| {
            format!("found no {} maze with {wish} in {} mode; {advice}", self.size, self.mode.name())
        })
    }

    fn any(&self, dice: &mut Dice) -> anyhow::Result<Maze> {
        let (pieces, mut maze) = (self.chosen_pieces()?, self.ground(dice)?);
        self.place(&mut maze, &pieces, 0, dice);
        Ok(maze)
    }

    fn solvable(&self, dice: &mut Dice, effort: &mut Effort) -> anyhow::Result<Option<Maze>> {
        const ATTEMPTS: u32 = 300;
        let (pieces, mut ground) = (self.chosen_pieces()?, self.ground(dice)?);
        let has_answer = |maze: &Maze| search::answer(maze, Rules::of(self.mode)).is_some();
        // Placing and mending take as long as several searches.
        let work = 8 + (200 * pieces.len() / self.size.cells()) as u32;
        for attempt in (0..ATTEMPTS).take_while(|_| effort.spend(work)) {
            if attempt > ATTEMPTS / 3 {
                // Only a cramped maze gets this far, and it needs more floor.
                ground.set(dice.pos(self.size), Tile::Floor);
            }
            if self.wall_percent.is_some() && attempt % 4 == 3 {
                // These walls may leave too little floor in one piece.
                ground = self.ground(dice)?;
            }
            let mut maze = ground.clone();
            self.place(&mut maze, &pieces, attempt, dice);
            if (has_answer(&maze) || mend(&mut maze, self.mode) && has_answer(&maze))
                && self.has_its_floor(&maze)
            {
                return Ok(Some(maze));
            }
        }
        Ok(None)
    }

    /// Whether mending has left about as much floor as was asked for.
    fn has_its_floor(&self, maze: &Maze) -> bool {
        const LEEWAY: usize = 10;
        let Some(percent) = self.wall_percent else { return true };
        let (cells, filled) = (self.size.cells(), if self.is_thin { 0 } else { percent as usize });
        100 * (cells - maze.floor_count()) <= (filled + LEEWAY) * cells
    }

    /// The walls and the costs.
    fn ground(&self, dice: &mut Dice) -> anyhow::Result<Maze> {
        let walls = if self.is_thin { self.thin_walls(dice)? } else { self.walls(self.size, dice) };
        Ok(if self.mode.spec().problem.has_costs { mud::spread(walls, dice) } else { walls })
    }

    fn walls(&self, size: Size, dice: &mut Dice) -> Maze {
        match (self.style, self.wall_percent) {
            (Style::Scatter, Some(percent)) => scatter(size, percent, dice),
            (style, Some(percent)) => styles::with_share_of_wall(style.walls(size, dice), percent, dice),
            (style, None) => style.walls(size, dice),
        }
    }

    /// The style's walls on a finer grid, whose odd rows and columns become the borders.
    fn thin_walls(&self, dice: &mut Dice) -> anyhow::Result<Maze> {
        let finer = |lines: u32| 2 * u64::from(lines) - 1;
        let size = Size::new(finer(self.size.rows()), finer(self.size.cols()));
        let fine =
            self.walls(size.context("a maze of thin walls is made with up to 12 million cells")?, dice);
        let is_wall = |edge: Edge| match edge {
            _ if edge.is_on_frame(self.size) => true,
            Edge::Above(pos) => fine.tile(Pos::new(2 * pos.row - 1, 2 * pos.col)) == Tile::Wall,
            Edge::LeftOf(pos) => fine.tile(Pos::new(2 * pos.row, 2 * pos.col - 1)) == Tile::Wall,
        };
        Ok(Maze::filled(self.size, Tile::Floor).with_thin_walls(is_wall))
    }
}

/// Opens the walls that part the walkers or, for a flood, fills in the floor that is never reached.
/// Says whether that may have changed anything.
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
