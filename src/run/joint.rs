//! One search, or two side by side.

use std::sync::Arc;

use super::Run;
use crate::explain::{Legend, Words};
use crate::scene::Ink;
use crate::search::{Grain, Moment, Timeline};
use crate::text::{Origin, Sentence, capitalised, say};

impl Run {
    /// The caption for one search, or for two side by side.
    pub fn joint_caption(runs: &[Arc<Self>], moment: Moment, grain: Grain, origin: Origin) -> Sentence {
        let [left, right] = runs else {
            return runs.first().map(|run| run.caption(moment, grain, origin)).unwrap_or_default();
        };
        let name = |run: &Self| capitalised(&run.words(origin).variant());
        let result = |run: &Self| format!("{}: {}.", name(run), run.outcome.brief(run.words(origin)));
        match runs.iter().find(|run| moment < run.replay.trace().last_moment()) {
            Some(_) if moment == Moment(0) => "Both searches take cells from their queues at the same rate, so the one with less to do ends first.".into(),
            Some(run) => say!("{}: {}", name(run), run.caption(moment, grain, origin)),
            None if left.outcome.answer != right.outcome.answer => say!("{} {}", result(left), result(right)),
            None => if right.outcome.is_missed() { right } else { left }.caption(Moment::END, grain, origin),
        }
    }

    pub fn joint_timeline(runs: &[Arc<Self>], grain: Grain) -> Option<Timeline<'_>> {
        Some(runs.first()?.replay.timeline(runs.get(1).map(|rival| &rival.replay), grain))
    }

    /// What the inks of each search's picture mean. Where two differ about an ink, the first is heard.
    pub fn joint_legend(sides: impl IntoIterator<Item = (Words, Vec<Ink>)>) -> Legend {
        let mut legend = Legend::new();
        for entry in sides.into_iter().flat_map(|(words, inks)| words.legend(inks)) {
            if legend.iter().all(|(look, _)| look.ink != entry.0.ink) {
                legend.push(entry);
            }
        }
        legend
    }

    /// What stands under a search in a comparison: its name, then its cells reached and route length.
    pub fn score(&self, moment: Moment) -> [String; 2] {
        let (now, words) = (self.replay.at(moment), self.words(Origin(0)));
        let route = match self.outcome.found {
            _ if !now.is_over() => "searching".into(),
            Some(found) => words.amount(found),
            None if self.outcome.is_missed() => "stopped".into(),
            None => self.outcome.brief(words),
        };
        [capitalised(&words.variant()), format!("{} reached, {route}", now.reached_in_all())]
    }
}
