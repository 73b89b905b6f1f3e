//! The floor that is of no use, by the walls alone.

use super::walkers;
use crate::maze::{Maze, Offset, Pos, Tile, Walker};
use crate::rules::Rules;
use crate::search::{Board, Distances, Refusal, Turn};

/// Both are in reading order.
pub(crate) struct Floor {
    /// No walker could get there, even without the hazard. Where that starts is no floor for them.
    pub unreachable: Vec<Pos>,
    /// Empty cells that can be reached, and left only by the way in.
    pub dead_ends: Vec<Pos>,
}

impl Floor {
    /// `distances` are those of each walker who has a leg.
    pub(super) fn new(maze: &Maze, rules: Rules, mut distances: Vec<Distances>) -> Self {
        let (problem, walkers) = (rules.problem(), walkers(rules.problem()));
        let calm = rules.supposing(|problem| problem.hazard = None);
        if problem.hazard.is_some() {
            distances.clear();
            distances.extend(walkers.iter().map(|&walker| Distances::new(maze, calm, walker)));
        }
        let board = Board::new(maze, calm.problem());
        let moves: Vec<(Walker, Offset)> = walkers
            .iter()
            .flat_map(|&walker| problem.moves(walker).offsets().map(move |by| (walker, by)))
            .collect();
        let may_leave = problem.leaves_by_edge(maze);
        let is_dead_end = |pos: Pos| {
            let is_open = |&&(walker, by): &&(Walker, Offset)| match board.step(walker, pos, by, Turn(0)) {
                Err(refusal) => may_leave && refusal == Refusal::Outside,
                Ok(_) => true,
            };
            let mut ways = moves.iter().filter(is_open).map(|&(_, by)| by);
            ways.next().is_some_and(|first| ways.all(|other| other == first))
        };

        let mut floor = Self { unreachable: Vec::new(), dead_ends: Vec::new() };
        for pos in maze.size().positions() {
            let tile = maze.tile(pos);
            if tile == Tile::Wall || tile == Tile::Ghost && problem.uses(tile) {
                continue;
            }
            if distances.iter().all(|distances| distances.to(pos).is_none()) {
                floor.unreachable.push(pos);
            } else if (tile == Tile::Floor || !problem.uses(tile)) && is_dead_end(pos) {
                floor.dead_ends.push(pos);
            }
        }
        floor
    }
}
