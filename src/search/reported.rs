//! Someone else's search as a trace. A program reports only what it adds, so its takes are inferred.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::timeline::first_where;
use super::walk::{Place, Recorder, Walk};
use super::{Answer, Beat, Board, Moment, Record, Trace, Turn};
use crate::maze::{Cell, Maze, Pair, Walker};
use crate::rules::Rules;

/// A cell as a program added it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub cell: Cell,
    pub depth: u32,
    /// An earlier entry, no more than a knight's move away.
    pub parent: Option<Place>,
    pub is_repeat: bool,
}

impl Trace {
    /// Each walker's `entries` begin with its starts. The trace has no answer.
    pub(crate) fn reported(maze: &Maze, rules: Rules, entries: &Pair<Vec<Entry>>) -> Self {
        let problem = rules.problem();
        let walks = Pair::from_fn(|walker| infer_walk(&entries[walker], maze.starts(walker).len()));
        let turns = problem.searchers().map(|walker| walks[walker].layers().div_ceil(problem.pace(walker)));
        let turns = Turn(turns.max().unwrap_or(0));
        let record = Record { turns, walks, finds: Vec::new(), finish: None, answer: Answer::default() };
        Self::new(rules, Board::new(maze, problem), record)
    }

    /// The first moment at which `walker` has that many entries, in a reported search.
    pub(crate) fn when_reported(&self, walker: Walker, entries: u32) -> Moment {
        let added = self.walk(walker).added_by_take().unwrap_or_default();
        match added.partition_point(|&added| added < entries) {
            0 => Moment(0),
            taken => self.when_taken(walker, taken as u32),
        }
    }

    /// The moment at which this search is as far as `other` is at `moment`: in the same layer of the
    /// same walker, or past the same cost, or over if it has ended sooner.
    pub(crate) fn level_with(&self, other: &Self, moment: Moment) -> Moment {
        let progress = other.progress(moment);
        if self.rules().counts_costs() && progress.turn > Turn(0) {
            let walk = self.walk(Walker::First);
            let (cost, layers) = (other.walk(Walker::First).depth_taken_by(progress.turn.0), walk.layers());
            return self.after_turn(Turn(first_where(layers, |done| {
                done == layers || walk.depth_taken_by(done + 1) > cost
            })));
        }
        if progress.turn > self.turns() {
            return self.last_moment();
        }
        let has_hazard = self.board().hazard().is_some();
        let turn_begun = Moment(self.after_turn(progress.turn.before()).0 + u32::from(has_hazard));
        let (walker, layer) = match progress.beat {
            Beat::Start => return Moment(0),
            Beat::Hazard => return turn_begun,
            Beat::Step { walker, layer } => (walker, layer),
        };
        let walk = self.walk(walker);
        if layer > walk.layers() && walker == Walker::Second {
            return self.after_turn(progress.turn);
        }
        let all = walk.taken_after(layer.min(walk.layers()));
        let is_within_layer = layer <= walk.layers() && progress.layers[walker] < layer;
        let taken = if is_within_layer {
            let so_far = progress.taken[walker] - other.walk(walker).taken_after(layer - 1);
            all.min(walk.taken_after(layer - 1) + so_far)
        } else {
            all
        };
        if taken == 0 { turn_begun } else { self.when_taken(walker, taken).max(turn_begun) }
    }
}

/// An entry is taken when its first child is added. One without children is taken when a queue,
/// or a queue by cost, would have got past it.
fn infer_walk(entries: &[Entry], starts: usize) -> Walk {
    let mut has_children = vec![false; entries.len()];
    for parent in entries.iter().filter_map(|entry| entry.parent) {
        has_children[parent.index()] = true;
    }
    let rank = |place: Place| (entries[place.index()].depth, place);
    let (mut recorder, mut is_taken) = (Recorder::default(), vec![false; entries.len()]);
    let mut childless = BinaryHeap::new();
    for (index, entry) in entries.iter().enumerate() {
        // Even an entry from nowhere needs some entry to have been taken.
        let parent = entry.parent.or((index == starts).then_some(Place(0)));
        if let Some(parent) = parent.filter(|parent| !is_taken[parent.index()]) {
            let passed = std::iter::from_fn(|| {
                childless.peek().filter(|&&Reverse(front)| front < rank(parent))?;
                childless.pop().map(|Reverse((_, place))| place)
            });
            for place in passed.chain([parent]) {
                if !std::mem::replace(&mut is_taken[place.index()], true) {
                    recorder.take(place);
                }
            }
        }
        let place = if entry.is_repeat {
            recorder.add_again(entry.cell, entry.depth, entry.parent)
        } else {
            recorder.add(entry.cell, entry.depth, entry.parent)
        };
        if !has_children[index] {
            childless.push(Reverse(rank(place)));
        }
    }
    let waiting = childless.into_sorted_vec().into_iter().rev().map(|Reverse((_, place))| place);
    recorder.finish_in_layers(waiting.filter(|place| !is_taken[place.index()]))
}
