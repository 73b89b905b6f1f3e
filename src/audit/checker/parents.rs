//! Works out which entry added a cell, which a program does not report.

use super::Checker;
use crate::maze::{Offset, Pos};
use crate::problem::DIRECTIONS;
use crate::search::Place;

impl Checker<'_> {
    /// The entry that most likely added `pos` at the distance `given`. For a right queue, it is the one that did.
    pub(super) fn parent_of(&self, line: usize, pos: Pos, given: Option<i64>) -> Option<Place> {
        let current = self.entries.last().and_then(|entry| entry.parent);
        let fits =
            |&place: &Place| given.is_none_or(|given| given == i64::from(self.depth_by_way_of(place, pos)));
        let unlikeliness = |&place: &Place| {
            let depth = self.depth_by_way_of(place, pos);
            let is_legal = self.step(self.pos_of(place), pos, self.turn_of(depth)).is_ok();
            let is_current = Some(place) == current;
            let is_done = self.has_children[place.index()] && !is_current;
            // Where no distance is given, the program has the benefit of the least.
            (
                !is_legal,
                given.is_none().then_some(depth),
                !is_current,
                is_done,
                !is_current && self.leaves_a_neighbour(line, place),
                place,
            )
        };
        let mut fitting = self.moves().flat_map(|by| self.entries_beside(pos, by)).filter(fits);
        if let Some(first) = fitting.next() {
            // Most cells have only the one, and weighing it up would be most of the work.
            let mut others = fitting.peekable();
            return if others.peek().is_none() {
                Some(first)
            } else {
                others.chain([first]).min_by_key(unlikeliness)
            };
        }
        // A step that the walker does not have is supposed only where it explains the distance.
        let around = DIRECTIONS.into_iter().flat_map(|by| self.entries_beside(pos, by));
        let by_a_move = || self.moves().flat_map(|by| self.entries_beside(pos, by)).min_by_key(unlikeliness);
        around.filter(fits).min_by_key(unlikeliness).or_else(by_a_move)
    }

    /// Whether taking `place` at that line would have added a cell that comes much later, or never.
    fn leaves_a_neighbour(&self, line: usize, place: Place) -> bool {
        let (from, soon) = (self.pos_of(place), line + self.moves().count());
        let is_left = |to: Pos| {
            let turn = self.turn_of(self.depth_by_way_of(place, to));
            !self.has_added(to)
                && self.slot(to).first_line as usize > soon
                && self.board.step_to(self.walker, from, to, turn) == Some(Ok(to))
        };
        // The program may have stopped halfway round.
        soon <= self.last_line
            && self.moves().filter_map(|by| self.board.maze().size().offset(from, by)).any(is_left)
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
