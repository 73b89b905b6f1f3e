//! What is known about one cell at a moment. Nothing here looks ahead in the search.

use super::Words;
use crate::maze::{Pos, Tile, Walker};
use crate::search::Snapshot;
use crate::text::count;

impl Words {
    /// When and from where `walker` reached `pos`, or why it has not: one or two short lines.
    pub fn arrival(self, now: &Snapshot, walker: Walker, pos: Pos) -> Vec<String> {
        let (replay, trace) = (now.replay, &now.replay.trace);
        let Some(place) = now.place(walker, pos) else { return vec![self.absence(now, walker, pos).into()] };
        let Some(parent) = replay.parent(walker, place) else { return vec!["starts here".into()] };
        let walk = trace.walk(walker);
        let turn = trace.turn_of(walker, walk.layer_adding(place));
        vec![
            format!("{}, {} {turn}", count(walk.depth(place), "step"), self.turn()),
            format!("came from {}", self.at(parent)),
        ]
    }

    fn absence(self, now: &Snapshot, walker: Walker, pos: Pos) -> &'static str {
        let (tile, ghosts) = (now.replay.maze.tile(pos), now.replay.trace.ghosts());
        match () {
            () if tile == Tile::Wall => "cannot enter a wall",
            () if self.rules.steps(walker) == 0 => "is only the goal",
            () if self.rules.is_barred(walker) && tile == Tile::Second => "needs a shrubbery first",
            () if ghosts.is_some_and(|ghosts| ghosts.covers(pos, now.progress.turn)) => {
                "the ghosts got here first"
            }
            () if now.waiting(walker) == 0 && ghosts.is_some() => "walls or ghosts bar every way",
            () if now.waiting(walker) == 0 => "has no way here",
            () if now.is_over() => "the search ended first",
            () => "not reached yet",
        }
    }

    /// When the ghosts cover `pos`, which is arithmetic and no secret of the search.
    pub fn haunting(self, now: &Snapshot, pos: Pos) -> Option<String> {
        let ghosts = now.replay.trace.ghosts()?;
        Some(match ghosts.distance(pos) {
            0 => "starts here".into(),
            distance => format!("{distance} away: covered in second {}", ghosts.arrival(pos)),
        })
    }
}
