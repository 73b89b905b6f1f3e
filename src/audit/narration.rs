//! One sentence for what a program has just done. It tells only of adds, since takes are inferred.

use super::Audit;
use crate::explain::Words;
use crate::maze::{Pos, Walker};
use crate::search::{Beat, Grain, Place, Snapshot};
use crate::text::{Sentence, count, figure, list, say};

impl Audit {
    /// `right` is the right search, level with the program's.
    pub fn step(&self, words: Words, now: &Snapshot, right: &Snapshot, grain: Grain) -> Sentence {
        let (trace, progress) = (now.replay.trace(), now.progress);
        let (walker, layer) = match progress.beat {
            Beat::Start if self.lines == 0 || !self.is_checked => return words.question(trace.maze()),
            Beat::Start => {
                return "Your program's search is beside the right one, and both go layer by layer.".into();
            }
            Beat::Hazard => return words.step(now, Grain::Layer),
            Beat::Step { walker, layer } => (walker, layer),
        };
        let whose = words.whose(walker);
        if grain != Grain::Cell && words.problem().has_costs && progress.layers[walker] == layer {
            let cost = trace.walk(walker).depth_taken_by(layer);
            return say!(
                "By cost {}, your program has reached {}, and the right search {}.",
                cost,
                figure(now.reached_in_all(), "cell"),
                right.reached_in_all()
            );
        }
        if grain == Grain::Turn && now.moment == trace.after_turn(progress.turn) {
            return say!(
                "After {} {}, your program has reached {}, and the right search {}.",
                words.turn(),
                progress.turn.0,
                figure(now.reached_in_all(), "cell"),
                right.reached_in_all()
            );
        }
        if grain != Grain::Cell && progress.layers[walker] == layer {
            let rights = right.replay.trace().walk(walker);
            let comparison = if layer <= rights.layers() {
                format!("the right search adds {}", rights.added_by(layer).len())
            } else {
                if right.is_over() {
                    "the right search has ended"
                } else {
                    "the right search has nothing left to take"
                }
                .into()
            };
            let added = figure(trace.walk(walker).added_by(layer).len(), "cell");
            return say!("In layer {}{}, your program adds {}; {}.", layer, whose, added, comparison);
        }
        let taken = trace.pos(walker, trace.walk(walker).ranked(progress.taken[walker] - 1));
        let added = now.just_added(walker);
        let is_its_child = |place| {
            now.replay.parent(walker, Place(place)).is_some_and(|parent| trace.pos(walker, parent) == taken)
        };
        let cells = match added.len() {
            0 => "nothing".into(),
            1..=8 => {
                list(&Vec::from_iter(added.clone().map(|place| words.at(trace.pos(walker, Place(place))))))
            }
            many => count(many, "cell"),
        };
        if added.len() <= 8 && added.clone().all(is_its_child) {
            say!("From {}, your program adds {}{}.", words.at(taken), cells, whose)
        } else {
            say!("Your program adds {}{}.", cells, whose)
        }
    }

    /// What each search knows of `pos`. Walkers that neither has there are passed over.
    pub fn cell(words: Words, now: &Snapshot, right: &Snapshot, pos: Pos) -> Sentence {
        let is_there =
            |&walker: &Walker| [now, right].iter().any(|search| search.entry(walker, pos).is_some());
        let mut walkers = Vec::from_iter(words.problem().searchers().filter(is_there));
        if walkers.is_empty() {
            walkers.push(Walker::First);
        }
        let line = |walker| {
            let yours = match now.entry(walker, pos) {
                Some(_) => words.arrival(now, walker, pos).join(", "),
                None => "not added".into(),
            };
            let whose = if words.problem().is_two_sided() {
                say!(" for {}", words.label(walker))
            } else {
                Sentence::default()
            };
            say!("Yours{}: {}. Right: {}.", whose, yours, words.arrival(right, walker, pos).join(", "))
        };
        Sentence::joined(walkers.into_iter().map(line), " ")
    }

    /// "printed 7", "crashed".
    pub fn result(&self) -> &str {
        &self.result
    }
}
