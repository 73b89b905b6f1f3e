//! What the answer would be with one wall more or fewer.

use crate::maze::{Direction, Edge, Maze, Pos, Tile};
use crate::parallel;
use crate::rules::Rules;
use crate::search::{self, Obstacle};

/// Every wall takes a search of its own.
pub(crate) const MOST_CELLS_FOR_WALLS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    /// It is put up, or taken down.
    pub wall: Obstacle,
    pub answer: Option<u32>,
}

impl Trial {
    fn tried(maze: &Maze, rules: Rules, wall: Obstacle) -> Self {
        let mut changed = maze.clone();
        wall.toggle_in(&mut changed);
        Self { wall, answer: search::answer(&changed, rules) }
    }
}

/// For the cell itself, unless a piece stands on it; among thin walls, for its four borders.
pub(crate) fn changes_at(maze: &Maze, rules: Rules, pos: Pos) -> Vec<Trial> {
    let walls = if maze.is_thin() && maze.tile(pos) != Tile::Wall {
        Direction::ALL.map(|side| Obstacle::Thin(Edge::of(pos, side))).into()
    } else {
        Vec::from_iter((!maze.tile(pos).is_piece()).then_some(Obstacle::Cell(pos)))
    };
    walls.into_iter().map(|wall| Trial::tried(maze, rules, wall)).collect()
}

pub(super) fn helpful_walls(maze: &Maze, rules: Rules, answer: Option<u32>) -> Option<Vec<Trial>> {
    const WALLS_AT_ONCE: usize = 128;
    if maze.size().cells() > MOST_CELLS_FOR_WALLS {
        return None;
    }
    let filled = maze.size().positions().filter(|&pos| maze.tile(pos) == Tile::Wall).map(Obstacle::Cell);
    let thin = maze.size().edges().filter(|&edge| maze.has_wall_on(edge)).map(Obstacle::Thin);
    let walls = Vec::from_iter(filled.chain(thin));
    let try_each =
        |walls: &[Obstacle]| Vec::from_iter(walls.iter().map(|&wall| Trial::tried(maze, rules, wall)));
    let mut changes = parallel::map(walls.chunks(WALLS_AT_ONCE).collect(), try_each).concat();
    changes.retain(|change| change.answer.is_some_and(|new| answer.is_none_or(|old| new < old)));
    changes.sort_by_key(|change| change.answer);
    Some(changes)
}
