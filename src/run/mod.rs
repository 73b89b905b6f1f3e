//! A finished search, with everything that showing it needs.

mod joint;

use crate::audit::{Audit, Misstep};
use crate::explain::{Outcome, Story, Words};
use crate::maze::Maze;
use crate::rules::Rules;
use crate::scene::{FaultMark, Ink, Reach, Scene, Stage};
use crate::search::{Grain, Moment, Phase, Replay, Trace, search};
use crate::text::{Origin, Sentence, count, say};

pub(crate) struct Run {
    pub replay: Replay,
    pub outcome: Outcome,
    reach: Reach,
    /// Where the search is a program's.
    audit: Option<Audit>,
    flags: Vec<FaultMark>,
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
        Self { reach: Reach::new(&replay), replay, outcome, audit: None, flags: Vec::new() }
    }

    /// A program's search, and the right one to show beside it.
    pub fn audited(audit: Audit, reported: Trace) -> [Self; 2] {
        let right = Self::new(reported.maze(), reported.rules());
        let flag = |misstep: &Misstep| {
            Some(FaultMark {
                pos: misstep.cell?.1,
                from: misstep.moment.min(reported.last_moment()),
                is_omission: misstep.is_omission,
            })
        };
        let flags = audit.missteps().iter().filter_map(flag).collect();
        [Self { audit: Some(audit), flags, ..Self::indexed(reported, right.outcome) }, right]
    }

    pub fn audit(&self) -> Option<&Audit> {
        self.audit.as_ref()
    }

    pub fn words(&self, origin: Origin) -> Words {
        Words { rules: self.replay.rules(), origin }
    }

    /// This takes as long as several more searches.
    pub fn story(&self) -> Story {
        Story::of(self.replay.trace(), &self.outcome, self.replay.routes())
    }

    pub fn scene<'a>(&'a self, stage: &'a Stage, moment: Moment) -> Scene<'a> {
        let mut scene =
            Scene::new(stage, self.replay.rules()).with_search(self.replay.at(moment), &self.reach);
        scene.route_ink = self.route_ink();
        scene.flags = &self.flags;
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
