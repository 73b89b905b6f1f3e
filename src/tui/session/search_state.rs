//! The search of the maze on screen: what was asked for, and what has come back.

use std::sync::Arc;

use super::tracing::{Leash, Tracing};
use crate::explain::Outcome;
use crate::maze::Maze;
use crate::rules::Rules;
use crate::run::Run;
use crate::scene::Stage;
use crate::search::{Grain, Timeline, search};
use crate::tui::action::Side;
use crate::tui::jobs::{Jobs, Lane, Length, Pending, Report};

/// A search of this many cells is over sooner than a frame is drawn.
const BRIEF_CELLS: usize = 40_000;
/// Past this, an old search is not kept on screen beside the memory of its successor.
const KEPT_CELLS: usize = 4_000_000;

/// The rules of the search, and of the one that it is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Lineup {
    pub rules: Rules,
    pub rival: Option<Rules>,
    /// Whether the user's program is beside it, in a rival's place.
    pub is_traced: bool,
}

impl Lineup {
    pub fn alone(rules: Rules) -> Self {
        Self::against(rules, None)
    }

    pub fn against(rules: Rules, rival: Option<Rules>) -> Self {
        Self { rules, rival, is_traced: false }
    }

    pub fn traced(rules: Rules) -> Self {
        Self { rules: rules.exact(), rival: None, is_traced: true }
    }

    /// Whether two searches are on screen.
    pub fn is_paired(self) -> bool {
        self.rival.is_some() || self.is_traced
    }

    pub fn changed(mut self, side: Side, change: impl FnOnce(Rules) -> Rules) -> Self {
        let rules = self.rival.as_mut().filter(|_| side == Side::Right).unwrap_or(&mut self.rules);
        *rules = change(*rules);
        if self.is_traced { Self::traced(self.rules) } else { self }
    }
}

pub(in crate::tui) struct SearchState {
    stage: Arc<Stage>,
    lineup: Lineup,
    /// The search, then its rival's. While `pending`, none, or those of the maze before an edit.
    runs: Vec<Arc<Run>>,
    outcome: Option<Outcome>,
    pending: Option<Pending>,
    leash: Option<Leash>,
}

impl SearchState {
    pub(super) fn start(maze: &Maze, lineup: Lineup, jobs: &Jobs) -> Self {
        let (stage, pending) = (Arc::new(Stage::new(maze.clone())), ask(maze.clone(), lineup, jobs));
        Self { stage, lineup, runs: Vec::new(), outcome: None, pending: Some(pending), leash: None }
    }

    /// Puts a run of the program, with the right search, in the place of what was asked for.
    pub(super) fn trace(&mut self, tracing: &Tracing, earlier: Vec<Maze>, jobs: &Jobs) {
        let (pending, leash) = tracing.ask(self.maze().clone(), earlier, self.lineup.rules, jobs);
        self.pending = Some(pending);
        self.leash = Some(leash);
    }

    pub(super) fn change_rules(&mut self, lineup: Lineup, jobs: &Jobs) {
        *self = Self { stage: self.stage.clone(), ..Self::start(self.maze(), lineup, jobs) };
    }

    /// The old search stays in the picture meanwhile, so that a stroke does not make it flicker.
    pub(super) fn follow_edit(&mut self, maze: &Maze, jobs: &Jobs) {
        let is_worth_showing = maze.size() == self.maze().size() && maze.size().cells() <= KEPT_CELLS;
        let runs = if is_worth_showing { std::mem::take(&mut self.runs) } else { Vec::new() };
        *self = Self { runs, ..Self::start(maze, self.lineup, jobs) };
    }

    pub(super) fn take_answer(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    pub(super) fn finish(&mut self, runs: Vec<Arc<Run>>) {
        self.runs = runs;
        self.pending = None;
        self.leash = None;
    }

    pub fn maze(&self) -> &Maze {
        &self.stage.maze
    }

    pub fn stage(&self) -> &Arc<Stage> {
        &self.stage
    }

    pub fn lineup(&self) -> Lineup {
        self.lineup
    }

    /// The answer comes ahead of the rest.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn is_running(&self) -> bool {
        self.pending.is_some()
    }

    /// What the picture shows, which may be a little behind the maze.
    pub fn shown_runs(&self) -> &[Arc<Run>] {
        &self.runs
    }

    /// The search of this very maze, once it has finished.
    pub fn run(&self) -> Option<&Arc<Run>> {
        self.runs.first().filter(|_| !self.is_running())
    }

    pub fn timeline(&self, grain: Grain) -> Option<Timeline<'_>> {
        self.run().and(Run::joint_timeline(&self.runs, grain))
    }
}

fn ask(maze: Maze, Lineup { rules, rival, .. }: Lineup, jobs: &Jobs) -> Pending {
    let length = if maze.size().cells() <= BRIEF_CELLS { Length::Brief } else { Length::Long };
    jobs.ask(Lane::Search, length, move |report| {
        let trace = search(&maze, rules);
        let outcome = Outcome::of(&trace);
        if !report(Report::Answered(outcome)) {
            return Report::Searched(Vec::new());
        }
        let run = Run::indexed(trace, outcome);
        let rival = rival.map(|rival| Run::new(&maze, rival));
        Report::Searched([run].into_iter().chain(rival).map(Arc::new).collect())
    })
}
