//! Works out which entry added a cell, which a program does not report.

use super::Checker;
use crate::maze::{Offset, Pos};
use crate::problem::DIRECTIONS;
use crate::search::Place;

impl Checker<'_> {
    /// The entry that most likely added `pos` at the distance `given`. For a right queue, it is the one that did.
    pub(super) fn parent_of(&self, pos: Pos, given: Option<i64>) -> Option<Place> {
        let current = self.entries.last().and_then(|entry| entry.parent);
        let fits =
            |&place: &Place| given.is_none_or(|given| given == i64::from(self.depth_by_way_of(place, pos)));
        let unlikeliness = |&place: &Place| {
            let depth = self.depth_by_way_of(place, pos);
            let is_legal = self.step(self.pos_of(place), pos, self.turn_of(depth)).is_ok();
            let is_current = Some(place) == current;
            let is_done = self.has_children[place.index()] && !is_current;
            // Where no distance is given, the program has the benefit of the least.
            (!fits(&place), !is_legal, given.is_none().then_some(depth), !is_current, is_done, place)
        };
        let by_a_move = self.moves().flat_map(|by| self.entries_beside(pos, by)).min_by_key(unlikeliness);
        // A step that the walker does not have is supposed only where it explains the distance.
        let by_another_step = || {
            let around = DIRECTIONS.into_iter().flat_map(|by| self.entries_beside(pos, by));
            around.filter(fits).min_by_key(unlikeliness)
        };
        by_a_move.filter(fits).or_else(by_another_step).or(by_a_move)
    }

    fn entries_beside(&self, pos: Pos, by: Offset) -> impl Iterator<Item = Place> + use<> {
        let slot = self.board.maze().size().offset(pos, by).map(|beside| self.slot(beside));
        let entries = match slot {
            Some(slot) if slot.latest != slot.best => [slot.best, slot.latest],
            Some(slot) => [slot.best, Place::NONE],
            None => [Place::NONE; 2],
        };
        entries.into_iter().filter(|&place| place != Place::NONE)
    }
}
