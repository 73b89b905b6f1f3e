//! The user's program, shown beside the right search, and the misstep that is being looked at.

use std::sync::Arc;

use super::{Activity, Lineup, Session};
use crate::audit::{Audit, Misstep, Tracer};
use crate::maze::{Maze, Pos};
use crate::mode::Mode;
use crate::program::Brake;
use crate::rules::Rules;
use crate::run::Run;
use crate::text::{Sentence, capitalised};
use crate::tui::jobs::{Jobs, Lane, Length, Pending, Report};
use crate::tui::notice::Notice;

#[derive(Clone, Debug)]
pub(in crate::tui) struct Tracing {
    tracer: Arc<Tracer>,
    /// The problem that the program solves: that of the first maze to open.
    mode: Option<Mode>,
    /// The index of the misstep that is told of.
    chosen: usize,
}

/// Keeps a program running. Dropping it ends the program.
pub(super) struct Leash(Brake);

impl Drop for Leash {
    fn drop(&mut self) {
        self.0.pull();
    }
}

/// A heading and a text, under the mazes.
pub(in crate::tui) struct Bulletin {
    pub heading: String,
    pub text: Sentence,
}

impl Tracing {
    pub fn new(tracer: Tracer) -> Self {
        Self { tracer: Arc::new(tracer), mode: None, chosen: 0 }
    }

    /// `rules`, unless they are of another mode than the program's.
    pub(super) fn adopt(&mut self, rules: Rules, rules_in: impl FnOnce(Mode) -> Rules) -> Rules {
        let mode = *self.mode.get_or_insert(rules.mode());
        if mode == rules.mode() { rules } else { rules_in(mode) }
    }

    /// Runs the program. `earlier` are the cases before `maze`, the latest first.
    pub(super) fn ask(&self, maze: Maze, earlier: Vec<Maze>, rules: Rules, jobs: &Jobs) -> (Pending, Leash) {
        let (tracer, brake) = (self.tracer.clone(), Brake::default());
        let leash = Leash(brake.clone());
        let pending = jobs.ask(Lane::Search, Length::Long, move |report| {
            let traced = tracer.trace(&maze, earlier.into_iter(), rules, brake);
            let (audit, trace) = traced.unwrap_or_else(|error| {
                Audit::impossible(
                    &maze,
                    rules,
                    capitalised(&format!("{}.", error.to_string().trim_end_matches('.'))),
                )
            });
            let runs = Run::audited(audit, trace);
            report(Report::Answered(runs[1].outcome));
            Report::Searched(runs.map(Arc::new).into())
        });
        (pending, leash)
    }
}

impl Session {
    /// Whether there is a program, though it may be out of sight for now.
    pub fn has_program(&self) -> bool {
        self.tracing.is_some()
    }

    pub fn audit(&self) -> Option<&Audit> {
        self.search.run()?.audit()
    }

    fn chosen_misstep(&self) -> Option<&Misstep> {
        self.audit()?.missteps().get(self.tracing.as_ref()?.chosen)
    }

    /// The cell of the chosen misstep, while that is on screen.
    pub fn spotlight(&self) -> Option<Pos> {
        let misstep = self.chosen_misstep().filter(|misstep| misstep.moment == self.player.moment())?;
        misstep.cell.map(|(_, pos)| pos)
    }

    pub fn bulletin(&self) -> Option<Bulletin> {
        let tracing = self.tracing.as_ref().filter(|_| self.lineup().is_traced)?;
        let Some(audit) = self.audit() else {
            return Some(Bulletin { heading: "Your program".into(), text: "Running…".into() });
        };
        let misstep = self.chosen_misstep();
        let heading = match misstep {
            Some(misstep) if misstep.moment > self.player.moment() => {
                format!("{}, still to come", audit.heading(tracing.chosen))
            }
            Some(_) => audit.heading(tracing.chosen),
            None => "Your program".into(),
        };
        let lead = misstep.map(|misstep| misstep.sentence.clone()).or_else(|| audit.all_clear());
        let remarks = audit.remarks().iter().map(|remark| remark.as_str().into());
        Some(Bulletin { heading, text: Sentence::joined(lead.into_iter().chain(remarks), " ") })
    }

    /// Runs the program afresh, if there is one.
    pub(super) fn run_program(&mut self) {
        if self.has_program() {
            self.activity = Activity::Watching;
            self.restart(Lineup::traced(self.rules()));
        }
    }

    /// Not while it is out of sight: it runs anyway when it comes back.
    pub fn notice_rebuild(&mut self) -> Option<Notice> {
        self.lineup().is_traced.then(|| {
            self.run_program();
            "The program has changed, and runs again.".into()
        })
    }

    /// The cases before this one, the latest first, as far as a program could be given them.
    pub(super) fn earlier_cases(&self) -> Vec<Maze> {
        let cases = (0..self.file.case()).rev().map_while(|index| self.file.document().case(index).ok());
        cases.take(Tracer::MOST_EARLIER_CASES).map(|case| case.maze.clone()).collect()
    }

    /// To the next misstep that way. The chosen one counts, if the user has moved away from it.
    pub(super) fn go_to_misstep(&mut self, by: i32) -> Option<Notice> {
        let Some(misstep) = self.chosen_misstep() else {
            return Some(
                if self.lineup().is_traced {
                    "There is no fault to go to."
                } else {
                    "Press R to run the program."
                }
                .into(),
            );
        };
        let is_on_the_way = misstep.moment.cmp(&self.player.moment()) == by.cmp(&0);
        let index =
            self.tracing.as_ref()?.chosen.checked_add_signed(if is_on_the_way { 0 } else { by as isize });
        match index.filter(|&index| self.audit().is_some_and(|audit| index < audit.missteps().len())) {
            Some(index) => {
                self.choose_misstep(index);
                None
            }
            None => Some(format!("This is the {} fault.", if by < 0 { "first" } else { "last" }).into()),
        }
    }

    pub(super) fn choose_misstep(&mut self, index: usize) {
        let Some(tracing) = &mut self.tracing else { return };
        tracing.chosen = index;
        let Some(&Misstep { moment, cell, .. }) = self.chosen_misstep() else { return };
        self.player.pause_at(moment);
        if let Some((_, pos)) = cell {
            self.sight.work_at(pos, self.pane());
        }
        self.sight.hide_cursor();
        self.refresh_trails();
    }
}
