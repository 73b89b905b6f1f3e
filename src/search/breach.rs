//! The fewest walls whose removal connects the walkers.

use super::Moves;
use crate::maze::{Maze, Pos, Tile, Walker};

/// Floods all that is free, then crosses one wall everywhere, and so on until it gets there.
/// The result is empty if the walkers are connected already, or one is missing.
pub(crate) fn fewest_walls(maze: &Maze, moves: Moves) -> Vec<Pos> {
    const UNSEEN: u8 = u8::MAX;
    const OUTSIDE: u8 = UNSEEN - 1;
    let (Some(start), Some(goal)) =
        (maze.cells_of(Tile::of(Walker::First)).next(), maze.cells_of(Tile::of(Walker::Second)).next())
    else {
        return Vec::new();
    };
    let grid = maze.grid();
    let offsets: Vec<i32> = moves.directions().iter().map(|&direction| grid.offset(direction)).collect();
    // The number of the direction that each cell was entered by.
    let mut entered = vec![OUTSIDE; grid.padded_cells()];
    (0..grid.size.rows()).for_each(|row| entered[grid.row(row)].fill(UNSEEN));
    entered[start.index()] = 0;

    let (mut free, mut walled) = (vec![start], Vec::new());
    while entered[goal.index()] == UNSEEN {
        while let Some(cell) = free.pop() {
            for (direction, &offset) in (0..).zip(&offsets) {
                let next = cell.moved(offset);
                if entered[next.index()] == UNSEEN {
                    entered[next.index()] = direction;
                    let is_wall = maze.tiles()[next.index()] == Tile::Wall;
                    (if is_wall { &mut walled } else { &mut free }).push(next);
                }
            }
        }
        std::mem::swap(&mut free, &mut walled);
    }

    let way_back = std::iter::successors(Some(goal), |&cell| {
        (cell != start).then(|| cell.moved(-offsets[usize::from(entered[cell.index()])]))
    });
    let walls = way_back.filter(|cell| maze.tiles()[cell.index()] == Tile::Wall);
    let mut walls: Vec<Pos> = walls.map(|cell| grid.pos(cell)).collect();
    walls.reverse();
    walls
}
