//! The walls of each style.

use super::Dice;
use crate::maze::{Maze, Pos, Size, Tile};
use crate::problem::DIRECTIONS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Style {
    /// No walls
    Open,
    /// Single walls, strewn at random
    Scatter,
    /// Corridors with exactly one way between any two cells
    Perfect,
    /// Rooms with doors between them
    Rooms,
    /// Rounded caverns
    Cave,
    /// One corridor that winds through every other row
    Snake,
}

impl Style {
    pub const ALL: [Self; 6] =
        [Self::Rooms, Self::Cave, Self::Perfect, Self::Scatter, Self::Open, Self::Snake];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn walls(self, size: Size, dice: &mut Dice) -> Maze {
        match self {
            Self::Open => Maze::filled(size, Tile::Floor),
            Self::Scatter => scatter(size, 25, dice),
            Self::Perfect => perfect(size, dice),
            Self::Rooms => rooms(size, dice),
            Self::Cave => (0..4).fold(scatter(size, 42, dice), |maze, _| smoothed(&maze)),
            Self::Snake => snake(size),
        }
    }
}

fn ground(is_wall: bool) -> Tile {
    if is_wall { Tile::Wall } else { Tile::Floor }
}

pub(crate) fn scatter(size: Size, percent: u32, dice: &mut Dice) -> Maze {
    Maze::from_rows(size, |_, row| row.fill_with(|| ground(dice.percent(percent))))
}

fn snake(size: Size) -> Maze {
    Maze::from_rows(size, |row, tiles| {
        if row % 2 == 0 {
            tiles.fill(Tile::Floor);
        } else {
            tiles[bend(row, size) as usize] = Tile::Floor;
        }
    })
}

/// The column in which a snake leaves that row.
fn bend(row: u32, size: Size) -> u32 {
    if row % 4 < 2 { size.last().col } else { 0 }
}

/// The far end of a snake that starts at the top left.
pub(super) fn snake_tail(size: Size) -> Pos {
    Pos::new(size.last().row, bend(size.last().row, size))
}

/// Lets the walls grow or wear away at their edges, until they fill that share of the maze.
pub(super) fn with_share_of_wall(mut maze: Maze, percent: u32, dice: &mut Dice) -> Maze {
    let size = maze.size();
    let (walls, wanted) = (size.cells() - maze.floor_count(), size.cells() * percent as usize / 100);
    let (old, new, mut left) = (ground(walls > wanted), ground(walls < wanted), walls.abs_diff(wanted));
    let beside = |pos: Pos| DIRECTIONS[..4].iter().filter_map(move |&by| size.offset(pos, by));
    let is_at_an_edge = |&pos: &Pos| maze.tile(pos) == old && beside(pos).any(|next| maze.tile(next) == new);
    let mut edge = Vec::from_iter(size.positions().filter(is_at_an_edge));
    if edge.is_empty() {
        edge.extend(size.positions());
    }
    while left > 0 {
        let pos = edge.swap_remove(dice.below(edge.len() as u32) as usize);
        if maze.tile(pos) == old {
            maze.set(pos, new);
            left -= 1;
            edge.extend(beside(pos).filter(|&next| maze.tile(next) == old));
        }
    }
    maze
}

/// A depth-first walk over the cells whose row and column are both even.
fn perfect(size: Size, dice: &mut Dice) -> Maze {
    let mut maze = Maze::filled(size, Tile::Wall);
    let mut trail = vec![Pos::default()];
    maze.set(trail[0], Tile::Floor);
    let mut ahead = Vec::new();
    while let Some(&here) = trail.last() {
        let two_on = |&(down, right): &(i32, i32)| size.offset(here, (2 * down, 2 * right));
        ahead.clear();
        ahead.extend(DIRECTIONS[..4].iter().filter_map(two_on).filter(|&next| maze.tile(next) == Tile::Wall));
        if ahead.is_empty() {
            trail.pop();
            continue;
        }
        let next = dice.pick(&ahead);
        maze.set(Pos::new(here.row.midpoint(next.row), here.col.midpoint(next.col)), Tile::Floor);
        maze.set(next, Tile::Floor);
        trail.push(next);
    }
    maze
}

/// Splits the floor in two again and again. Walls stand on odd lines and doors on even ones, so
/// that no later wall closes a door.
fn rooms(size: Size, dice: &mut Dice) -> Maze {
    const WIDEST_ROOM: u32 = 11;
    let mut maze = Maze::filled(size, Tile::Floor);
    let mut halls = vec![[0..size.rows(), 0..size.cols()]];
    while let Some(hall) = halls.pop() {
        let axis = usize::from(hall[1].len() > hall[0].len());
        let (long, short) = (hall[axis].clone(), hall[1 - axis].clone());
        if long.len() as u32 <= WIDEST_ROOM.min(size.rows().max(size.cols()) / 2).max(6) {
            continue;
        }
        let line = long.start + 3 + 2 * dice.below((long.len() as u32 - 5) / 2);
        let at = |along| if axis == 0 { Pos::new(line, along) } else { Pos::new(along, line) };
        short.clone().for_each(|along| maze.set(at(along), Tile::Wall));
        for _ in 0..=short.len() / 8 {
            maze.set(at(short.start + 2 * dice.below(short.len().div_ceil(2) as u32)), Tile::Floor);
        }
        for part in [long.start..line, line + 1..long.end] {
            halls.push(if axis == 0 { [part, short.clone()] } else { [short.clone(), part] });
        }
    }
    maze
}

/// Each cell takes the side of the majority of the nine around it.
fn smoothed(maze: &Maze) -> Maze {
    let (grid, tiles) = (maze.grid(), maze.tiles());
    let stride = grid.stride() as usize;
    let mut columns = Vec::new();
    Maze::from_rows(maze.size(), |row, out| {
        let line = |start: usize| tiles[start..start + out.len() + 2].iter().map(|&tile| tile as u8);
        let left = grid.row(row).start - 1;
        columns.clear();
        columns.extend(
            line(left - stride).zip(line(left)).zip(line(left + stride)).map(|((a, b), c)| a + b + c),
        );
        for (tile, walls) in out.iter_mut().zip(columns.windows(3)) {
            *tile = ground(walls[0] + walls[1] + walls[2] >= 5);
        }
    })
}
