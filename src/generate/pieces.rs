//! Which pieces a maze gets, and where they go.

use super::Dice;
use crate::maze::{Maze, Pos, Tile, Walker};
use crate::problem::{Goal, Problem};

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

/// Puts the walkers well apart and the ghosts far from both. With each attempt walkers who are to
/// meet come closer, since in winding corridors only near neighbours can outrun the ghosts.
pub(super) fn place(maze: &mut Maze, problem: Problem, pieces: &[Tile], attempt: u32, dice: &mut Dice) {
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
