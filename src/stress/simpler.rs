//! The ways of making a maze simpler, the coarsest first.

use std::ops::Range;
use std::rc::Rc;

use crate::format::Judge;
use crate::maze::{Axis, Cost, Maze, Pos, Size, Tile};

/// A change that may no longer apply to the maze as it has become.
pub(super) type Simplification = Box<dyn Fn(&Maze) -> Option<Maze>>;

/// In a maze that is not, trying every single line, wall and piece would take minutes.
pub(super) fn is_small(maze: &Maze) -> bool {
    maze.size().rows().max(maze.size().cols()) <= 20
}

/// Halves of `0..length`, then quarters, and so on down to single ones; each from the back. Of each
/// width there are no more than `most`, spread evenly.
pub(super) fn runs(length: u32, most: u32) -> impl Iterator<Item = Range<u32>> {
    let widths = std::iter::successors(Some(length.div_ceil(2).max(1)), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    });
    widths.flat_map(move |width| {
        let stride = length.div_ceil(width).div_ceil(most).max(1);
        let starts = (0..length).step_by(width as usize).rev().step_by(stride as usize);
        starts.map(move |start| start..length.min(start + width))
    })
}

fn most_runs(maze: &Maze) -> u32 {
    if is_small(maze) { u32::MAX } else { 3 }
}

/// Rows and columns go.
pub(super) fn cuts(maze: &Maze, judge: Judge) -> Vec<Simplification> {
    let along = |axis: Axis| runs(axis.count(maze.size()), most_runs(maze)).map(move |lines| (axis, lines));
    let mut cuts: Vec<_> = along(Axis::Row).chain(along(Axis::Column)).collect();
    cuts.sort_by_key(|(_, lines)| std::cmp::Reverse(lines.len()));
    let change = |(axis, lines): (Axis, Range<u32>)| -> Simplification {
        Box::new(move |maze| cut(maze, judge, axis, lines.clone()))
    };
    cuts.into_iter().map(change).collect()
}

/// Without those rows or columns. Pieces that stood there, and are needed, go to the nearest free cell.
fn cut(maze: &Maze, judge: Judge, axis: Axis, lines: Range<u32>) -> Option<Maze> {
    if lines.end > axis.count(maze.size()) {
        return None;
    }
    let mut smaller = maze.without_lines(axis, lines.clone())?;
    for piece in Tile::PIECES {
        for pos in maze.pieces(piece).filter(|&pos| lines.contains(&axis.of(pos))) {
            if judge.takes_many(piece) && smaller.has(piece) {
                break;
            }
            let edge = if axis == Axis::Row {
                Pos::new(lines.start, pos.col)
            } else {
                Pos::new(pos.row, lines.start)
            };
            let spot = free_cell_near(&smaller, smaller.size().clamp(edge))?;
            let cost = smaller.cost(spot);
            smaller.add(spot, piece);
            smaller.set_cost(spot, cost);
        }
    }
    Some(smaller)
}

fn free_cell_near(maze: &Maze, centre: Pos) -> Option<Pos> {
    const REACH: i32 = 3;
    let offsets = (-REACH..=REACH).flat_map(|down| (-REACH..=REACH).map(move |right| (down, right)));
    let near = offsets.filter_map(|by| maze.size().offset(centre, by));
    near.filter(|&pos| !maze.tile(pos).is_piece()).min_by_key(|pos| pos.manhattan(centre))
}

/// Walls, costs and spare pieces become plain floor.
pub(super) fn clearings(maze: &Maze, judge: Judge) -> Vec<Simplification> {
    let is_spare = move |tile| tile == Tile::Wall || judge.takes_many(tile);
    let has_more = |&pos: &Pos| is_spare(maze.tile(pos)) || maze.cost(pos) != Cost::PLAIN;
    let spare: Rc<[Pos]> = maze.size().positions().filter(has_more).collect();
    let clearing = |run: Range<u32>| -> Simplification {
        let spare = spare.clone();
        Box::new(move |maze| {
            let mut cleared = maze.clone();
            for &pos in &spare[run.start as usize..run.end as usize] {
                cleared.add(pos, if is_spare(maze.tile(pos)) { Tile::Floor } else { maze.tile(pos) });
            }
            (cleared != *maze).then_some(cleared)
        })
    };
    runs(spare.len() as u32, most_runs(maze)).map(clearing).collect()
}

/// Pieces move towards the top left, which frees rows and columns to be cut.
pub(super) fn moves(maze: &Maze, _: Judge) -> Vec<Simplification> {
    let reach = Size::nearest(3, 5);
    let shift = |from: Pos, by: Pos| -> Simplification {
        Box::new(move |maze| {
            let to =
                maze.size().offset(from, (-(by.row as i32), by.col as i32 - 2)).filter(|&to| to < from)?;
            let mut moved =
                (maze.tile(from).is_piece() && !maze.tile(to).is_piece()).then(|| maze.clone())?;
            moved.set(from, Tile::Floor);
            moved.add(to, maze.tile(from));
            Some(moved)
        })
    };
    if !is_small(maze) {
        return Vec::new();
    }
    let pieces = Tile::PIECES.into_iter().flat_map(|piece| maze.pieces(piece));
    pieces.flat_map(|from| reach.positions().map(move |by| shift(from, by))).collect()
}
