//! The fewest walls whose removal lets the first walker get somewhere.

use crate::maze::{Maze, Offset, Pos, Tile, Walker};
use crate::problem::{MoveSet, Moves, Problem};

/// The fewest walls between the first walker and what it must get to, whatever the hazard. It is
/// empty if there are none, if no removal would help, or if the walkers' gaits are too unlike to say.
pub(crate) fn fewest_walls(maze: &Maze, problem: Problem) -> Vec<Pos> {
    // Round a corner that may not be cut, two straight steps do what a diagonal one does.
    let gait = |walker| {
        Some(problem.moves(walker))
            .filter(|moves| !moves.minds_corners())
            .map_or(Moves::Four, |moves| moves.moves)
    };
    let gaits: Vec<Moves> = problem.searchers().map(gait).collect();
    if gaits.contains(&Moves::Knight) && gaits.iter().any(|&gait| gait != Moves::Knight) {
        return Vec::new();
    }
    let moves: Vec<Offset> =
        MoveSet::plain(gaits.into_iter().max().unwrap_or(Moves::Four)).offsets().collect();
    let is_goal = |pos: Pos| {
        if problem.leaves_by_edge(maze) {
            moves.iter().any(|&by| maze.size().offset(pos, by).is_none())
        } else {
            maze.tile(pos) == Tile::Second
        }
    };
    breach(maze, &moves, is_goal).unwrap_or_default()
}

/// Floods all that is free, then crosses one wall everywhere, and so on until it gets there.
fn breach(maze: &Maze, moves: &[Offset], is_goal: impl Fn(Pos) -> bool) -> Option<Vec<Pos>> {
    const UNSEEN: u8 = u8::MAX;
    const START: u8 = UNSEEN - 1;
    let (grid, size) = (maze.grid(), maze.size());
    // The number of the move that each cell was entered by.
    let mut entered = vec![UNSEEN; grid.padded_cells()];
    maze.cells_of(Tile::First).for_each(|start| entered[start.index()] = START);
    let (mut free, mut walled): (Vec<Pos>, _) = (maze.starts(Walker::First).collect(), Vec::new());
    let goal = loop {
        if free.is_empty() {
            std::mem::swap(&mut free, &mut walled);
        }
        let pos = free.pop()?;
        if is_goal(pos) {
            break pos;
        }
        for (number, next) in
            (0..).zip(moves).filter_map(|(number, &by)| Some((number, size.offset(pos, by)?)))
        {
            if entered[grid.cell(next).index()] == UNSEEN {
                entered[grid.cell(next).index()] = number;
                (if maze.tile(next) == Tile::Wall { &mut walled } else { &mut free }).push(next);
            }
        }
    };
    let way_back = std::iter::successors(Some(goal), |&pos| {
        let (down, right) = moves.get(usize::from(entered[grid.cell(pos).index()]))?;
        size.offset(pos, (-down, -right))
    });
    let mut walls: Vec<Pos> = way_back.filter(|&pos| maze.tile(pos) == Tile::Wall).collect();
    walls.reverse();
    Some(walls)
}
