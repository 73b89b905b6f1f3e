//! A finished search, with everything that showing it needs.

use std::sync::Arc;

use crate::explain::{Findings, Outcome, Words};
use crate::maze::Maze;
use crate::scene::{Ink, Reach, Scene, Stage};
use crate::search::{Grain, Moment, Replay, Rules, Timeline, Trace, search};
use crate::text::{Origin, Sentence, capitalised, say};

pub(crate) struct Run {
    pub replay: Replay,
    pub outcome: Outcome,
    reach: Reach,
}

impl Run {
    pub fn new(maze: Maze, rules: Rules) -> Self {
        let trace = search(&maze, rules);
        let outcome = Outcome::of(&maze, &trace);
        Self::indexed(maze, trace, outcome)
    }

    /// The second half of [`Self::new`], for those who want the answer before it can be drawn.
    pub fn indexed(maze: Maze, trace: Trace, outcome: Outcome) -> Self {
        let replay = Replay::new(maze, trace);
        Self { reach: Reach::new(&replay), replay, outcome }
    }

    pub fn words(&self, origin: Origin) -> Words {
        Words { rules: self.replay.rules(), origin }
    }

    /// This may take as long as another search.
    pub fn findings(&self) -> Findings {
        Findings::of(&self.replay.maze, self.replay.rules(), &self.outcome, self.replay.routes.as_ref())
    }

    pub fn scene<'a>(&'a self, stage: &'a Stage, moment: Moment) -> Scene<'a> {
        Scene::new(stage, self.replay.rules().mode).with_search(self.replay.at(moment), &self.reach)
    }

    /// What has just happened or, once the search is over, the answer.
    pub fn caption(&self, moment: Moment, grain: Grain, origin: Origin) -> Sentence {
        let (now, words) = (self.replay.at(moment), self.words(origin));
        if now.is_over() { self.outcome.verdict(words) } else { words.step(&now, grain) }
    }

    /// The caption for one search, or for two side by side.
    pub fn joint_caption(runs: &[Arc<Self>], moment: Moment, grain: Grain, origin: Origin) -> Sentence {
        let [left, right] = runs else {
            return runs.first().map(|run| run.caption(moment, grain, origin)).unwrap_or_default();
        };
        let name = |run: &Self| capitalised(&run.words(origin).variant());
        let result = |run: &Self| format!("{}: {}.", name(run), run.outcome.brief(run.words(origin)));
        match runs.iter().find(|run| moment < run.replay.trace.last_moment()) {
            Some(_) if moment == Moment(0) => "Both searches take cells from their queues at the same rate, so the one with less to do ends first.".into(),
            Some(run) => say!("{}: {}", name(run), run.caption(moment, grain, origin)),
            None if left.outcome.answer != right.outcome.answer => say!("{} {}", result(left), result(right)),
            None => if right.outcome.found > left.outcome.found { right } else { left }.caption(moment, grain, origin),
        }
    }

    pub fn joint_timeline(runs: &[Arc<Self>], grain: Grain) -> Option<Timeline<'_>> {
        Some(runs.first()?.replay.timeline(runs.get(1).map(|rival| &rival.replay), grain))
    }

    pub fn joint_legend(runs: &[Arc<Self>], is_travelling: bool) -> Vec<(Ink, String)> {
        runs.iter()
            .map(|run| run.words(Origin(0)).legend(is_travelling))
            .max_by_key(Vec::len)
            .unwrap_or_default()
    }

    /// What stands under a search in a comparison: its name, then its cells reached and route length.
    pub fn score(&self, moment: Moment) -> [String; 2] {
        let (now, words) = (self.replay.at(moment), self.words(Origin(0)));
        let route = match self.outcome.found {
            _ if !now.is_over() => "searching".into(),
            Some(found) => words.amount(found),
            None => self.outcome.brief(words),
        };
        [capitalised(&words.variant()), format!("{} reached, {route}", now.reached_in_all())]
    }

    /// "second 4".
    pub fn clock(&self, moment: Moment) -> String {
        let words = self.words(Origin(0));
        let unit = if self.is_travelling(moment) { words.travel_unit() } else { words.turn() };
        format!("{unit} {}", self.replay.at(moment).ghost_turn())
    }

    /// Whether the routes have taken the frontiers' place in the picture.
    pub fn is_travelling(&self, moment: Moment) -> bool {
        self.replay.routes.is_some() && moment > self.replay.trace.last_moment()
    }
}
