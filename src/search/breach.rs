//! The fewest walls whose removal lets the first walker get somewhere.

use crate::maze::{Direction, Edge, Maze, Offset, Pos, Size, Tile, Walker};
use crate::problem::{MoveSet, Moves, Problem};

/// A wall of either kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Cell(Pos),
    Thin(Edge),
}

impl Maze {
    pub(crate) fn has_obstacle(&self, wall: Obstacle) -> bool {
        match wall {
            Obstacle::Cell(pos) => self.tile(pos) == Tile::Wall,
            Obstacle::Thin(edge) => self.has_wall_on(edge),
        }
    }
}

impl Obstacle {
    /// The cell that it fills, or those on its sides.
    pub fn cells(self, size: Size) -> Vec<Pos> {
        match self {
            Self::Cell(pos) => vec![pos],
            Self::Thin(edge) => edge.cells(size).collect(),
        }
    }

    /// Takes it down or, if it is not there, puts it up.
    pub fn toggle_in(self, maze: &mut Maze) {
        match self {
            Self::Cell(pos) => {
                maze.set(pos, if maze.tile(pos) == Tile::Wall { Tile::Floor } else { Tile::Wall })
            }
            Self::Thin(edge) => maze.toggle_wall_on(edge),
        }
    }
}

/// The fewest walls between the first walker and what it must get to, whatever the hazard. It is
/// empty if there are none, if no removal would help, or if the walkers' gaits are too unlike to say.
pub(crate) fn fewest_walls(maze: &Maze, problem: Problem) -> Vec<Obstacle> {
    // Round a corner that may not be cut, or among thin walls, two straight steps do what a diagonal one does.
    let gait = |walker| {
        let moves = problem.moves(walker);
        let needs_a_way_round = moves.minds_corners() || moves.moves == Moves::Eight && maze.is_thin();
        if needs_a_way_round { Moves::Four } else { moves.moves }
    };
    let gaits: Vec<Moves> = problem.searchers().map(gait).collect();
    if gaits.contains(&Moves::Knight) && gaits.iter().any(|&gait| gait != Moves::Knight) {
        return Vec::new();
    }
    let gait = gaits.into_iter().max().unwrap_or(Moves::Four);
    let siege = Siege {
        maze,
        moves: MoveSet::plain(gait).offsets().collect(),
        minds_thin_walls: maze.is_thin() && gait == Moves::Four,
        seeks_exit: problem.leaves_by_edge(maze),
        entered: vec![UNSEEN; maze.grid().padded_cells()],
        free: Vec::new(),
        walled: Vec::new(),
    };
    siege.breach().unwrap_or_default()
}

const UNSEEN: u8 = u8::MAX;
const START: u8 = UNSEEN - 1;

/// Floods all that is free, then crosses one wall everywhere, and so on until it gets there.
struct Siege<'a> {
    maze: &'a Maze,
    /// The straight ones come first, in the order of [`Direction::ALL`].
    moves: Vec<Offset>,
    minds_thin_walls: bool,
    seeks_exit: bool,
    /// The number of the move that each cell was entered by.
    entered: Vec<u8>,
    /// The cells that cost no further wall, and those that cost one.
    free: Vec<Pos>,
    walled: Vec<Pos>,
}

impl Siege<'_> {
    fn breach(mut self) -> Option<Vec<Obstacle>> {
        self.maze.starts(Walker::First).for_each(|start| self.enter(start, START));
        // The steps over a thin wall, which wait until all that is free has been flooded.
        let mut crossings: Vec<(Pos, u8)> = Vec::new();
        loop {
            while let Some(pos) = self.free.pop() {
                if !self.seeks_exit && self.maze.tile(pos) == Tile::Second {
                    return Some(self.walls_on_the_way_to(pos));
                }
                for number in 0..self.moves.len() as u8 {
                    if self.thin_wall(pos, number).is_some() {
                        crossings.push((pos, number));
                    } else if self.step(pos, number) {
                        return Some(self.walls_on_the_way_to(pos));
                    }
                }
            }
            std::mem::swap(&mut self.free, &mut self.walled);
            if let Some((pos, number)) = crossings.drain(..).find(|&(pos, number)| self.step(pos, number)) {
                return Some(
                    self.walls_on_the_way_to(pos).into_iter().chain(self.thin_wall(pos, number)).collect(),
                );
            }
            if self.free.is_empty() && self.walled.is_empty() {
                return None;
            }
        }
    }

    /// Takes the move of that number, and says whether that is the way out which is sought.
    fn step(&mut self, from: Pos, number: u8) -> bool {
        let next = self.maze.size().offset(from, self.moves[usize::from(number)]);
        if let Some(next) = next {
            self.enter(next, number);
        }
        next.is_none() && self.seeks_exit
    }

    fn enter(&mut self, pos: Pos, number: u8) {
        let entered = &mut self.entered[self.maze.grid().cell(pos).index()];
        if *entered == UNSEEN {
            *entered = number;
            (if self.maze.tile(pos) == Tile::Wall { &mut self.walled } else { &mut self.free }).push(pos);
        }
    }

    fn thin_wall(&self, from: Pos, number: u8) -> Option<Obstacle> {
        let edge = self.minds_thin_walls.then(|| Edge::of(from, Direction::ALL[usize::from(number)]))?;
        self.maze.has_wall_on(edge).then_some(Obstacle::Thin(edge))
    }

    fn walls_on_the_way_to(&self, end: Pos) -> Vec<Obstacle> {
        let (mut walls, mut pos) = (Vec::new(), end);
        loop {
            walls.extend((self.maze.tile(pos) == Tile::Wall).then_some(Obstacle::Cell(pos)));
            let number = self.entered[self.maze.grid().cell(pos).index()];
            let back = (number != START).then(|| self.moves[usize::from(number)]);
            let Some(before) = back.and_then(|(down, right)| self.maze.size().offset(pos, (-down, -right)))
            else {
                walls.reverse();
                return walls;
            };
            walls.extend(self.thin_wall(before, number));
            pos = before;
        }
    }
}
