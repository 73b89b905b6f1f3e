//! A student's guess at the next layer, and how it compares with the search.

use std::collections::BTreeSet;

use super::Words;
use crate::maze::{Pos, Tile, Walker};
use crate::search::{Beat, Grain, Moment, Replay};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Wrong,
    Missed,
    Right,
}

/// One layer to be guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub walker: Walker,
    pub layer: u32,
    /// The moments just before and after it.
    pub before: Moment,
    pub after: Moment,
}

impl Question {
    /// The first layer that is not finished at `moment`, if there is one.
    pub fn next(replay: &Replay, moment: Moment) -> Option<Self> {
        let timeline = replay.timeline(None, Grain::Layer);
        // The ghosts' move may come first, and is no layer.
        (1..=2).find_map(|stops| {
            let after = Some(timeline.forward(moment, stops))
                .filter(|&after| moment < after && after <= replay.trace.last_moment())?;
            let Beat::Step { walker, layer } = replay.trace.progress(after).beat else { return None };
            Some(Self { walker, layer, before: timeline.back(after), after })
        })
    }

    /// Every guessed or missed cell, mistakes first.
    pub fn grade(&self, replay: &Replay, guesses: &BTreeSet<Pos>) -> Vec<(Mark, Pos)> {
        let added = replay.trace.walk(self.walker).added_by(self.layer);
        let wrong = guesses
            .iter()
            .filter(|&&pos| !added.contains(&replay.place(self.walker, pos)))
            .map(|&pos| (Mark::Wrong, pos));
        let layer = added.clone().map(|place| replay.pos(self.walker, place));
        let mut marks: Vec<_> = wrong
            .chain(layer.map(|pos| (if guesses.contains(&pos) { Mark::Right } else { Mark::Missed }, pos)))
            .collect();
        marks.sort();
        marks
    }

    /// Why `pos` is in the layer, or is not.
    pub fn reason(&self, replay: &Replay, words: Words, pos: Pos) -> String {
        let Self { walker, layer, .. } = *self;
        let (trace, grid, tile) = (&replay.trace, replay.maze.grid(), replay.maze.tile(pos));
        let (walk, place) = (trace.walk(walker), replay.place(walker, pos));
        let leaving = walk.removed_after(layer - 1)..walk.removed_after(layer);
        let is_leaving = |from: &Pos| {
            Some(replay.place(walker, *from))
                .is_some_and(|p| p < walk.reached_after(layer) && leaving.contains(&walk.rank(p)))
        };
        let neighbours = words
            .rules
            .moves(walker)
            .directions()
            .iter()
            .filter_map(|&direction| grid.size.offset(pos, direction));
        if walk.added_by(layer).contains(&place) {
            return format!(
                "one step from {}",
                replay.parent(walker, place).map(|from| words.at(from)).unwrap_or_default()
            );
        }
        match neighbours.into_iter().find(is_leaving) {
            _ if tile == Tile::Wall => "it is a wall".into(),
            _ if place < walk.reached_after(layer) => "already reached".into(),
            _ if trace.is_covered_in(walker, layer, grid.cell(pos)) => "the ghosts cover it".into(),
            _ if words.rules.is_barred(walker) && tile == Tile::Second => "the Knights' cell".into(),
            Some(from) => format!("{} is covered", words.at(from)),
            None if words.rules.strategy.is_layered() => {
                format!("not next to {}'s frontier", words.letter(walker))
            }
            None => "not next to the cell taken".into(),
        }
    }
}
