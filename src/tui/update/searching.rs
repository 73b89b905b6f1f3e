//! Asking for searches, and taking in what the workers report.

use std::sync::Arc;

use crate::explain::Outcome;
use crate::platform;
use crate::run::Run;
use crate::search::{Mode, Moment, Rules, search};
use crate::tui::action::Play;
use crate::tui::app::{Activity, App, Dialog, Request};
use crate::tui::jobs::{Lane, Report, Ticket};
use crate::tui::knobs::{Knob, rival_of};

/// A search of this many cells is over sooner than a frame is drawn.
const QUICK_CELLS: usize = 40_000;
/// Past this, an old search is not kept on screen beside the memory of its successor.
const KEPT_CELLS: usize = 4_000_000;

impl App {
    /// Starts the search of the maze on screen. Whatever stood on the old search goes.
    pub(super) fn search(&mut self) {
        let (maze, rules, rival) = (self.maze().clone(), self.rules, self.rival);
        let is_worth_showing = |run: &Arc<Run>| {
            (run.replay.rules(), run.replay.maze.size()) == (rules, maze.size())
                && maze.size().cells() <= KEPT_CELLS
        };
        if !(self.is_editing() && self.found.runs.iter().all(is_worth_showing)) {
            self.found.runs.clear();
        }
        if !self.is_editing() {
            self.activity = Activity::Watching;
        }
        (self.found.outcome, self.found.trails) = Default::default();
        self.jobs.cancel(Lane::Explain);
        self.jobs.ask(Lane::Search, maze.size().cells() <= QUICK_CELLS, move |report| {
            // The search before this one has just been dropped.
            platform::give_back_memory(maze.size().cells());
            let trace = search(&maze, rules);
            let outcome = Outcome::of(&maze, &trace);
            if !report(Report::Answered(outcome)) {
                return Report::Searched(Vec::new());
            }
            let run = Run::indexed(maze.clone(), trace, outcome);
            Report::Searched(
                [run].into_iter().chain(rival.map(|rival| Run::new(maze, rival))).map(Arc::new).collect(),
            )
        });
    }

    /// Searches again and shows the start or, in the editor, the end.
    pub(super) fn search_from_start(&mut self) {
        self.found.deferred.clear();
        self.found.former_answer = None;
        self.player.pause_at(if self.is_editing() { Moment::END } else { Moment(0) });
        self.search();
    }

    /// Searches again, and returns to the same step of the new search.
    pub(super) fn search_in_place(&mut self) {
        // The old search counts even if the file was broken in between.
        if let Some(timeline) = Run::joint_timeline(&self.found.runs, self.player.grain) {
            let stop = Play::Stop(timeline.stop_at(self.player.moment));
            let is_at_end = self.player.moment >= timeline.end && timeline.end > Moment(0);
            self.found.deferred = if is_at_end || self.is_editing() { Vec::new() } else { vec![stop] };
            self.found.deferred.extend(self.player.destination.map(|_| Play::Toggle));
            self.player.pause_at(Moment::END);
        }
        self.search();
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        if self.problem().is_some() {
            self.notice = Some("There is no maze to search until the file is mended.".into());
            return;
        }
        let is_own_mode = self.document.puzzles.get(self.case).is_some_and(|puzzle| puzzle.mode == mode);
        self.rules = Rules::new(mode, self.options).ok().filter(|_| is_own_mode).unwrap_or(Rules::of(mode));
        self.rival = self.rival.map(|_| rival_of(self.rules));
        self.search_from_start();
    }

    pub(super) fn toggle_comparison(&mut self) {
        self.rival = self.rival.is_none().then(|| rival_of(self.rules));
        self.search_from_start();
        let hint = if self.rules.mode == Mode::Path {
            "Change the left search with , and the right with ."
        } else {
            "Press r to change the rules on either side."
        };
        self.notice = self.rival.map(|_| hint.into());
    }

    pub(super) fn cycle_search(&mut self, pane: usize) {
        if self.rules.mode != Mode::Path {
            self.notice = Some("Only path mode has a choice of searches: press 4.".into());
            return;
        }
        Knob::Search.turn(self.rival.as_mut().filter(|_| pane == 1).unwrap_or(&mut self.rules), 1);
        self.search_from_start();
    }

    pub fn receive(&mut self, ticket: Ticket, report: Report) {
        if !self.jobs.accept(ticket, &report) {
            return;
        }
        match report {
            Report::Answered(outcome) => self.found.outcome = Some(outcome),
            Report::Searched(runs) => self.finish_search(runs),
            Report::Opened(document) => self.finish_opening(document),
            Report::Reloaded(Some(document)) => self.finish_reloading(document),
            Report::Reloaded(None) => {}
            Report::Explained(found) => {
                if let Activity::Explaining { findings, .. } = &mut self.activity {
                    *findings = Some(found);
                }
            }
            Report::Previewed(preview) => {
                if let Some(Dialog::Picker(picker)) = &mut self.dialog {
                    picker.preview = Some(preview);
                }
            }
            Report::Exported(result) => self.finish_export(result),
            Report::Panicked => self.request = Some(Request::Abort),
        }
    }

    fn finish_search(&mut self, runs: Vec<Arc<Run>>) {
        self.found.runs = runs;
        self.retrace();
        for play in std::mem::take(&mut self.found.deferred) {
            self.play(play);
        }
        if let (Some(former), Some(outcome)) = (self.found.former_answer.take(), self.found.outcome) {
            let answer = outcome.brief(self.words());
            let change = if answer == former {
                format!("is still {answer}")
            } else {
                format!("changed from {former} to {answer}")
            };
            self.notice = Some(format!("Reloaded. The answer {change}."));
        }
    }
}
