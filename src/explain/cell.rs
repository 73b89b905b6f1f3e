//! What is known about one cell at a moment. Nothing here looks ahead in the search.

use super::Words;
use crate::maze::{Pos, Walker};
use crate::search::{Refusal, Snapshot, Turn};

impl Words {
    /// When and from where `walker` reached `pos`, or why it has not: one or two short lines.
    pub fn arrival(self, now: &Snapshot, walker: Walker, pos: Pos) -> Vec<String> {
        let (replay, trace) = (now.replay, now.replay.trace());
        let Some(place) = now.entry(walker, pos) else { return vec![self.absence(now, walker, pos)] };
        let walk = trace.walk(walker);
        if walk.is_start(place) {
            return vec!["starts here".into()];
        }
        let parent = replay.parent(walker, place).map(|parent| self.at(trace.pos(walker, parent)));
        let turn = trace.turn_of(walker, walk.layer_adding(place));
        let when =
            if self.problem().has_turns() { format!(", {} {turn}", self.turn()) } else { String::new() };
        vec![
            self.distance(walk.depth(place)) + &when,
            format!("came from {}", parent.unwrap_or("nowhere".into())),
        ]
    }

    fn absence(self, now: &Snapshot, walker: Walker, pos: Pos) -> String {
        let (board, hazard) = (now.replay.board(), self.hazard().name);
        match board.bar(walker, pos, now.progress.turn) {
            Some(Refusal::Wall) => "cannot enter a wall".into(),
            Some(Refusal::Barred) => "needs a shrubbery first".into(),
            Some(_) => format!("{hazard} got here first"),
            None if now.waiting(walker) == 0 && board.hazard().is_some() => "has no safe way here".into(),
            None if now.waiting(walker) == 0 => "has no way here".into(),
            None if now.is_over() => "the search ended first".into(),
            None => "not reached yet".into(),
        }
    }

    /// When the hazard covers `pos`, which is no secret of the search.
    pub fn danger(self, now: &Snapshot, pos: Pos) -> Option<String> {
        let board = now.replay.board();
        board.hazard()?;
        Some(match (board.arrival(pos), board.ghosts()) {
            (None, _) => "never burns".into(),
            (Some(Turn(0)), _) => "starts here".into(),
            (Some(turn), Some(ghosts)) => {
                format!("{} away: covered in {} {turn}", ghosts.distance(pos), self.turn())
            }
            (Some(turn), None) => format!("catches fire in {} {turn}", self.turn()),
        })
    }
}
