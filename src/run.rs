//! A finished search, with everything that showing it needs.

use std::sync::Arc;

use crate::explain::{Findings, Legend, Outcome, Words};
use crate::maze::Maze;
use crate::rules::Rules;
use crate::scene::{Ink, Reach, Scene, Stage};
use crate::search::{Grain, Moment, Phase, Replay, Timeline, Trace, search};
use crate::text::{Origin, Sentence, capitalised, count, say};

pub(crate) struct Run {
    pub replay: Replay,
    pub outcome: Outcome,
    reach: Reach,
}

impl Run {
    pub fn new(maze: &Maze, rules: Rules) -> Self {
        let trace = search(maze, rules);
        let outcome = Outcome::of(&trace);
        Self::indexed(trace, outcome)
    }

    /// The second half of [`Self::new`], for those who want the answer before it can be drawn.
    pub fn indexed(trace: Trace, outcome: Outcome) -> Self {
        let replay = Replay::new(trace);
        Self { reach: Reach::new(&replay), replay, outcome }
    }

    pub fn words(&self, origin: Origin) -> Words {
        Words { rules: self.replay.rules(), origin }
    }

    /// This may take as long as another search.
    pub fn findings(&self) -> Findings {
        Findings::of(self.replay.maze(), self.replay.rules(), &self.outcome, self.replay.routes())
    }

    pub fn scene<'a>(&'a self, stage: &'a Stage, moment: Moment) -> Scene<'a> {
        let mut scene =
            Scene::new(stage, self.replay.rules()).with_search(self.replay.at(moment), &self.reach);
        scene.route_ink = self.route_ink();
        scene
    }

    pub fn route_ink(&self) -> Ink {
        if self.outcome.is_missed() { Ink::Wrong } else { Ink::Route }
    }

    /// What has just happened or, once the search is over, the answer.
    pub fn caption(&self, moment: Moment, grain: Grain, origin: Origin) -> Sentence {
        let (now, words) = (self.replay.at(moment), self.words(origin));
        if !now.is_over() {
            return words.step(&now, grain);
        }
        match words.retracing(&now) {
            Some(step) => say!("{} {}", self.outcome.headline(words), step),
            None => self.outcome.verdict(words, self.replay.maze()),
        }
    }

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

    /// "second 4".
    pub fn clock(&self, moment: Moment) -> String {
        let (now, words) = (self.replay.at(moment), self.words(Origin(0)));
        match now.phase {
            Phase::Travelling(turn) => format!("{} {turn}", words.travel_unit()),
            Phase::Retracing(steps @ 1..) => format!("{} back", count(steps, "step")),
            _ if words.rules.counts_costs() && words.rules.strategy().is_layered() => words.distance(
                now.visit().map_or(0, |visit| self.replay.trace().walk(visit.walker).depth(visit.place)),
            ),
            _ => format!("{} {}", words.turn(), now.progress.turn),
        }
    }
}
