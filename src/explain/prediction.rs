//! A student's guess at the next layer, and how it compares with the search.

use std::collections::BTreeSet;

use super::Words;
use crate::maze::{Pos, Walker};
use crate::problem::Strategy;
use crate::search::{Beat, Grain, Moment, Place, Refusal, Replay};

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
        // The hazard's move may come first, and is no layer.
        (1..=2).find_map(|stops| {
            let after = Some(timeline.forward(moment, stops))
                .filter(|&after| moment < after && after <= replay.trace().last_moment())?;
            let Beat::Step { walker, layer } = replay.trace().progress(after).beat else { return None };
            Some(Self { walker, layer, before: timeline.back(after), after })
        })
    }

    /// Every guessed or missed cell, mistakes first.
    pub fn grade(&self, replay: &Replay, guesses: &BTreeSet<Pos>) -> Vec<(Mark, Pos)> {
        let added = replay.trace().walk(self.walker).added_by(self.layer);
        let new = added.map(Place).filter(|&place| !replay.is_staying(self.walker, place));
        let layer: BTreeSet<Pos> = new.map(|place| replay.trace().pos(self.walker, place)).collect();
        let wrong = guesses.difference(&layer).map(|&pos| (Mark::Wrong, pos));
        let missed = layer.difference(guesses).map(|&pos| (Mark::Missed, pos));
        wrong.chain(missed).chain(layer.intersection(guesses).map(|&pos| (Mark::Right, pos))).collect()
    }

    /// Why `pos` is in the layer, or is not.
    pub fn reason(&self, replay: &Replay, words: Words, pos: Pos) -> String {
        let Self { walker, layer, .. } = *self;
        let (trace, board) = (replay.trace(), replay.board());
        let (walk, turn) = (trace.walk(walker), trace.turn_of(walker, layer));
        let entries = |pos| {
            replay
                .first_entry(walker, pos)
                .into_iter()
                .chain(walk.repeats_of(board.grid().cell(pos), walk.added_after(layer)))
        };
        let entry = entries(pos)
            .find(|&place| walk.added_by(layer).contains(&place.0) && !replay.is_staying(walker, place));
        if let Some(parent) = entry.and_then(|place| replay.parent(walker, place)) {
            return format!("one step from {}", words.at(trace.pos(walker, parent)));
        }
        if replay.at(self.before).entry(walker, pos).is_some() {
            return "already reached".into();
        }
        let ranks = walk.taken_after(layer - 1)..walk.taken_after(layer);
        let is_taken = |&from: &Pos| entries(from).any(|place| ranks.contains(&walk.rank(place)));
        let mut neighbours =
            trace.problem().moves(walker).offsets().filter_map(|by| board.maze().size().offset(pos, by));
        let step =
            neighbours.find(is_taken).and_then(|from| Some((from, board.step_to(walker, from, pos, turn)?)));
        match (board.bar(walker, pos, turn), step) {
            (Some(Refusal::Wall), _) => "it is a wall".into(),
            (Some(Refusal::Barred), _) => format!("{}' cell", words.name(Walker::Second)),
            (Some(_), _) => format!("it is {}", words.hazard().covered),
            (None, Some((from, Err(Refusal::Corner)))) => format!("from {} it cuts a corner", words.at(from)),
            (None, Some((from, Err(Refusal::Wall)))) => format!("walled off from {}", words.at(from)),
            (None, Some((from, Err(_)))) => format!("{} is covered", words.at(from)),
            (None, Some(_)) if replay.rules().strategy() == Strategy::Dfs => {
                "another neighbour comes first".into()
            }
            (None, Some((from, Ok(_)))) => format!("{} is not explored", words.at(from)),
            (None, None) if ranks.len() > 1 => "no step from the cells taken".into(),
            (None, None) => "no step from the cell taken".into(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Prediction {
    question: Question,
    guesses: BTreeSet<Pos>,
}

impl Prediction {
    pub fn new(question: Question) -> Self {
        Self { question, guesses: BTreeSet::new() }
    }

    pub fn question(&self) -> Question {
        self.question
    }

    pub fn guesses(&self) -> &BTreeSet<Pos> {
        &self.guesses
    }

    pub fn toggle(&mut self, pos: Pos) {
        if !self.guesses.remove(&pos) {
            self.guesses.insert(pos);
        }
    }

    pub fn review(&self, replay: &Replay) -> Review {
        Review { question: self.question, marks: self.question.grade(replay, &self.guesses) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Review {
    question: Question,
    marks: Vec<(Mark, Pos)>,
}

impl Review {
    pub fn question(&self) -> Question {
        self.question
    }

    pub fn marks(&self) -> &[(Mark, Pos)] {
        &self.marks
    }
}
