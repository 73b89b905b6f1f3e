//! Which pieces a maze gets, and where they go.

use anyhow::ensure;

use super::styles::snake_tail;
use super::{Dice, Recipe, Style};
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

impl Recipe {
    pub(super) fn chosen_pieces(&self) -> anyhow::Result<Vec<Tile>> {
        let (problem, mode) = (self.mode.spec().problem, self.mode.name());
        let (usual, mut pieces) = (pieces_of(problem, (self.size.cells() / 150).clamp(1, 8)), Vec::new());
        for ((piece, chosen), names) in
            Tile::PIECES.into_iter().zip(self.pieces).zip(["starts", "goals", "ghosts", "shrubberies"])
        {
            let number = chosen.map_or(usual.iter().filter(|&&other| other == piece).count(), usize::from);
            let is_needed = piece.walker().is_some_and(|walker| problem.needs(walker));
            ensure!(number == 0 || problem.uses(piece), "{mode} mode has no {names}");
            ensure!(number > 0 || !is_needed, "--{names} must be at least 1 in {mode} mode");
            ensure!(
                number == 1 || !is_needed || problem.allows_several_starts(),
                "--{names} must be 1 in {mode} mode"
            );
            pieces.extend(std::iter::repeat_n(piece, number));
        }
        let size = self.size;
        ensure!(
            pieces.len() <= size.cells(),
            "a {size} maze has no room for the {} pieces of {mode} mode",
            pieces.len()
        );
        Ok(pieces)
    }

    /// Puts the walkers well apart and the ghosts far from both. With each attempt walkers who are to
    /// meet come closer, since in winding corridors only near neighbours can outrun the ghosts.
    pub(super) fn place(&self, maze: &mut Maze, pieces: &[Tile], attempt: u32, dice: &mut Dice) {
        let (size, problem, mut pieces) = (maze.size(), self.mode.spec().problem, pieces.to_vec());
        let ends = match self.style {
            // As the judges have it.
            _ if problem.has_costs => Some([Pos::default(), size.last()]),
            Style::Snake if problem.hazard.is_none() && attempt == 0 => {
                Some([Pos::default(), snake_tail(size)])
            }
            _ => None,
        };
        for (piece, pos) in [Tile::First, Tile::Second].into_iter().zip(ends.into_iter().flatten()) {
            if let Some(index) = pieces.iter().position(|&other| other == piece) {
                maze.set(pos, pieces.remove(index));
            }
        }
        let apart = (0..attempt).fold((size.rows() + size.cols()) / 2, |apart, _| apart - apart / 3).max(3)
            - attempt % 3;
        for piece in pieces {
            maze.add(spot_for(piece, maze, problem, apart, dice), piece);
        }
    }
}

/// The best of a few. A walker who is chased is within `apart` of the other.
fn spot_for(piece: Tile, maze: &Maze, problem: Problem, apart: u32, dice: &mut Dice) -> Pos {
    const MOST_AVOIDED: usize = 32;
    let last = maze.size().last();
    let is_chased = problem.needs(Walker::Second) && problem.hazard.is_some();
    let centre = maze.walker(Walker::First).filter(|_| piece == Tile::Second && is_chased);
    let from_walkers = |pos: Pos| {
        let starts = Walker::BOTH.iter().flat_map(|&walker| maze.starts(walker).take(MOST_AVOIDED));
        starts.map(|start| start.manhattan(pos)).min()
    };
    let from_edge = |pos: Pos| pos.row.min(pos.col).min(last.row - pos.row).min(last.col - pos.col);
    let choices = match (piece, problem.goal) {
        (Tile::First, Goal::Leave | Goal::Flood) => 12,
        (Tile::Ghost, _) if is_chased => 12,
        (Tile::Second, _) if !is_chased => 6,
        _ => 1,
    };
    let spots = (0..choices).map(|_| free_spot(maze, centre.map(|centre| (centre, apart)), dice));
    spots.max_by_key(|&pos| from_walkers(pos).unwrap_or(from_edge(pos))).unwrap_or_default()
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
