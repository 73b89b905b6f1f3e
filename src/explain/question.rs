//! What a student is asked to predict, and why each cell is or is not the answer.

use std::ops::Range;

use super::Words;
use crate::maze::{Pos, Walker};
use crate::problem::Strategy;
use crate::search::{Beat, Grain, Moment, Place, Refusal, Replay};
use crate::text::{Sentence, count, figure, list, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Asked {
    /// The cells that the next layer adds.
    #[default]
    Layer,
    /// The cell that is taken next.
    Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub asked: Asked,
    pub walker: Walker,
    layer: u32,
    /// When it is asked, and when it is answered.
    pub before: Moment,
    pub after: Moment,
}

impl Question {
    /// About the first layer or cell that is not finished at `moment`, asked just before that begins.
    pub fn next(replay: &Replay, moment: Moment, asked: Asked) -> Option<Self> {
        let timeline = replay.timeline(None, if asked == Asked::Cell { Grain::Cell } else { Grain::Layer });
        // The hazard's move may come first, and is neither.
        (1..=2).find_map(|stops| {
            let after = Some(timeline.forward(moment, stops))
                .filter(|&after| moment < after && after <= replay.trace().last_moment())?;
            let Beat::Step { walker, layer } = replay.trace().progress(after).beat else { return None };
            Some(Self { asked, walker, layer, before: timeline.back(after), after })
        })
    }

    /// The same, but asked at `moment` itself: before the hazard's move, or amid the layer.
    pub fn at(replay: &Replay, moment: Moment, asked: Asked) -> Option<Self> {
        Some(Self { before: moment, ..Self::next(replay, moment, asked)? })
    }

    pub fn prompt(&self, replay: &Replay, words: Words) -> Sentence {
        let (seeker, trace, now) = (words.seeker(self.walker), replay.trace(), replay.at(self.before));
        let has_begun = now.progress.taken[self.walker] > trace.walk(self.walker).taken_after(self.layer - 1);
        let question = match self.asked {
            Asked::Cell => say!("Which cell will {} take next?", seeker),
            Asked::Layer if has_begun => {
                say!("Which new cells will {} reach in the rest of this layer?", seeker)
            }
            Asked::Layer if words.rules.counts_costs() => {
                say!(
                    "Which new cells will {} reach from the cheapest that wait, and on over free cells?",
                    seeker
                )
            }
            Asked::Layer => say!("Which new cells will {} reach with its next step?", seeker),
        };
        if trace.board().hazard().is_some() && now.progress.turn < trace.turn_of(self.walker, self.layer) {
            return say!("First {} {}. {}", words.hazard().name, words.hazard().spreads, question);
        }
        question
    }

    /// A cell to begin looking at, which gives nothing away.
    pub fn whereabouts(&self, replay: &Replay) -> Pos {
        let now = replay.at(self.before);
        let cell = match self.asked {
            Asked::Layer => now.frontier(self.walker, 1).next(),
            Asked::Cell => now.visit().map(|visit| visit.pos),
        };
        cell.or(replay.maze().walker(self.walker)).unwrap_or_default()
    }

    /// The right cells, in the order that the search comes to them.
    pub fn answer(&self, replay: &Replay) -> Vec<Pos> {
        if self.asked == Asked::Cell {
            return Vec::from_iter(replay.at(self.after).visit().map(|visit| visit.pos));
        }
        let new = self.added(replay).map(Place).filter(|&place| !replay.is_staying(self.walker, place));
        new.map(|place| replay.trace().pos(self.walker, place)).collect()
    }

    /// The answer, for those who have not guessed.
    pub fn solution(&self, replay: &Replay, words: Words) -> Sentence {
        const MOST_NAMED: usize = 8;
        let (seeker, cells) = (words.seeker(self.walker), self.answer(replay));
        let sentence = match (self.asked, &cells[..]) {
            (_, []) => say!("{} reaches no new cell.", seeker),
            (Asked::Cell, &[cell, ..]) => {
                say!("{} takes {}: {}.", seeker, words.at(cell), self.reason(replay, words, cell))
            }
            _ if cells.len() > MOST_NAMED => say!("{} reaches {}.", seeker, figure(cells.len(), "new cell")),
            _ => {
                let named = list(&Vec::from_iter(cells.iter().map(|&cell| words.at(cell))));
                say!("{} reaches {}: {}.", seeker, figure(cells.len(), "new cell"), named)
            }
        };
        sentence.capitalised()
    }

    fn added(&self, replay: &Replay) -> Range<u32> {
        replay.at(self.before).added[self.walker]..replay.at(self.after).added[self.walker]
    }

    /// Why `pos` is among the right cells, or is not.
    pub fn reason(&self, replay: &Replay, words: Words, pos: Pos) -> String {
        match self.asked {
            Asked::Layer => self.reason_for_adding(replay, words, pos),
            Asked::Cell => self.reason_for_taking(replay, pos),
        }
    }

    fn reason_for_taking(&self, replay: &Replay, pos: Pos) -> String {
        let (now, strategy) = (replay.at(self.before), replay.rules().strategy());
        let ahead = now
            .is_waiting(self.walker, pos)
            .then(|| now.frontier(self.walker, 1).position(|cell| cell == pos));
        let depth = |pos| now.depth(self.walker, pos);
        let is_tied = || now.frontier(self.walker, 1).next().is_some_and(|first| depth(first) == depth(pos));
        let reason = match (ahead.flatten(), strategy) {
            (None, _) if depth(pos).is_some() => "it has been taken already",
            (None, _) => "it has not been added",
            (Some(0), Strategy::Dfs) => "it is on top of the stack",
            (Some(0), Strategy::AStar) => "no cell looks better",
            (Some(0), Strategy::Dijkstra) => "it is the oldest of the cheapest",
            (Some(0), _) => "it has waited longest",
            (Some(_), Strategy::Dijkstra) if is_tied() => "as cheap, but added later",
            (Some(_), Strategy::Dijkstra) => "a cheaper cell is waiting",
            (Some(ahead), _) => return format!("it waits behind {}", count(ahead, "other")),
        };
        reason.into()
    }

    fn reason_for_adding(&self, replay: &Replay, words: Words, pos: Pos) -> String {
        let Self { walker, layer, .. } = *self;
        let (trace, board) = (replay.trace(), replay.board());
        let (walk, turn) = (trace.walk(walker), trace.turn_of(walker, layer));
        let entries = |pos| {
            replay
                .first_entry(walker, pos)
                .into_iter()
                .chain(walk.repeats_of(board.grid().cell(pos), walk.added_after(layer)))
        };
        let added = self.added(replay);
        let entry = entries(pos).find(|&place| added.contains(&place.0) && !replay.is_staying(walker, place));
        if let Some(parent) = entry.and_then(|place| replay.parent(walker, place)) {
            return format!("one step from {}", words.at(trace.pos(walker, parent)));
        }
        if replay.at(self.before).entry(walker, pos).is_some() {
            return "already reached".into();
        }
        let ranks = trace.progress(self.before).taken[walker]..walk.taken_after(layer);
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
