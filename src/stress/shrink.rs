//! Makes a failing input smaller for as long as it keeps failing.

use std::ops::Range;

use crate::maze::{Axis, Maze, Pos, Size, Tile};

type Simpler = Box<dyn Fn(&Maze) -> Option<Maze>>;

/// `still_fails` returns `None` to stop early. The result is minimal otherwise: no case, row,
/// column, wall or shrubbery can go, and no piece can move up or left.
pub(super) fn shrink(
    mut cases: Vec<Maze>,
    mut still_fails: impl FnMut(&[Maze]) -> Option<bool>,
) -> (Vec<Maze>, bool) {
    let mut improve = |cases: &mut Vec<Maze>| -> Option<bool> {
        let before = cases.clone();
        for index in (0..cases.len()).rev() {
            let fewer = [&cases[..index], &cases[index + 1..]].concat();
            if !fewer.is_empty() && still_fails(&fewer)? {
                *cases = fewer;
            }
        }
        for index in 0..cases.len() {
            // Finer changes wait until the coarser have nothing left to give.
            for simplifications in [cuts, clearings, moves] {
                for simplify in simplifications(&cases[index]) {
                    let Some(simpler) = simplify(&cases[index]) else { continue };
                    let candidate = [&cases[..index], &[simpler], &cases[index + 1..]].concat();
                    if still_fails(&candidate)? {
                        *cases = candidate;
                    }
                }
                if *cases != before {
                    break;
                }
            }
        }
        Some(*cases != before)
    };
    loop {
        match improve(&mut cases) {
            Some(true) => {}
            finished => return (cases, finished.is_some()),
        }
    }
}

/// Halves of `0..length`, then quarters, and so on down to single ones; each from the back.
fn runs(length: u32) -> impl Iterator<Item = Range<u32>> {
    let widths = std::iter::successors(Some(length.div_ceil(2).max(1)), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    });
    widths.flat_map(move |width| {
        (0..length).step_by(width as usize).rev().map(move |start| start..length.min(start + width))
    })
}

fn cuts(maze: &Maze) -> Vec<Simpler> {
    let along = |axis: Axis| runs(axis.count(maze.size())).map(move |lines| (axis, lines));
    let mut cuts: Vec<_> = along(Axis::Row).chain(along(Axis::Column)).collect();
    cuts.sort_by_key(|(_, lines)| std::cmp::Reverse(lines.len()));
    cuts.into_iter()
        .map(|(axis, lines)| Box::new(move |maze: &Maze| cut(maze, axis, lines.clone())) as Simpler)
        .collect()
}

/// Without those rows or columns. Pieces that stood there go to the nearest free cell.
fn cut(maze: &Maze, axis: Axis, lines: Range<u32>) -> Option<Maze> {
    let mut smaller =
        maze.without_lines(axis, Some(lines.clone()).filter(|lines| lines.end <= axis.count(maze.size()))?)?;
    let needs_shrubbery = smaller.shrubberies().len() == 0;
    let displaced = pieces(maze).filter(|&pos| {
        lines.contains(&axis.of(pos)) && (needs_shrubbery || maze.tile(pos) != Tile::Shrubbery)
    });
    for pos in displaced.take(8) {
        let edge =
            if axis == Axis::Row { Pos::new(lines.start, pos.col) } else { Pos::new(pos.row, lines.start) };
        let free = smaller.size().positions().filter(|&spot| !smaller.tile(spot).is_piece());
        let spot = free.min_by_key(|spot| spot.manhattan(edge))?;
        smaller.add(spot, maze.tile(pos));
    }
    Some(smaller)
}

fn clearings(maze: &Maze) -> Vec<Simpler> {
    let spare: std::rc::Rc<[Pos]> = maze
        .size()
        .positions()
        .filter(|&pos| matches!(maze.tile(pos), Tile::Wall | Tile::Shrubbery))
        .collect();
    let clearing = |run: Range<u32>| -> Simpler {
        let spare = spare.clone();
        Box::new(move |maze| {
            let mut cleared = maze.clone();
            spare[run.start as usize..run.end as usize]
                .iter()
                .rev()
                .for_each(|&pos| cleared.set(pos, Tile::Floor));
            (cleared != *maze).then_some(cleared)
        })
    };
    runs(spare.len() as u32).map(clearing).collect()
}

/// Moving pieces towards the top left frees rows and columns to be cut.
fn moves(maze: &Maze) -> Vec<Simpler> {
    let reach = Size::nearest(3, 5);
    let shift = |from: Pos, by: Pos| -> Simpler {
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
    pieces(maze).flat_map(|from| reach.positions().map(move |by| shift(from, by))).collect()
}

fn pieces(maze: &Maze) -> impl Iterator<Item = Pos> {
    Tile::PIECES.into_iter().flat_map(|piece| maze.pieces(piece))
}
