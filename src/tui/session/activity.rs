//! What the user is doing with the maze on screen.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Editor, Inquiry, Outset};
use crate::explain::{Findings, Mark, Question};
use crate::maze::Pos;
use crate::run::Run;
use crate::tui::jobs::{Jobs, Lane, Length, Pending, Report};
use crate::tui::scroll::Scroll;

pub(in crate::tui) enum Activity {
    Watching,
    Editing(Editor),
    /// With how to go on afterwards.
    Asking(Box<(Inquiry, Outset)>),
    Predicting(Prediction),
    /// How a prediction fared.
    Reviewing(Review, Scroll),
    Explaining(Explanation, Scroll),
}

pub(in crate::tui) struct Prediction {
    question: Question,
    guesses: BTreeSet<Pos>,
}

impl Prediction {
    pub(super) fn new(question: Question) -> Self {
        Self { question, guesses: BTreeSet::new() }
    }

    pub fn question(&self) -> Question {
        self.question
    }

    pub fn guesses(&self) -> &BTreeSet<Pos> {
        &self.guesses
    }

    pub(super) fn toggle(&mut self, pos: Pos) {
        if !self.guesses.remove(&pos) {
            self.guesses.insert(pos);
        }
    }

    pub(super) fn review(&self, run: &Run) -> Review {
        Review { question: self.question, marks: self.question.grade(&run.replay, &self.guesses) }
    }
}

pub(in crate::tui) struct Review {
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

pub(in crate::tui) enum Explanation {
    Awaited(#[expect(dead_code, reason = "it keeps the job wanted")] Pending),
    Found(Findings),
}

impl Explanation {
    pub(super) fn ask(run: Arc<Run>, jobs: &Jobs) -> Self {
        Self::Awaited(jobs.ask(Lane::Explain, Length::Long, move |_| Report::Explained(run.findings())))
    }

    pub fn findings(&self) -> Option<&Findings> {
        if let Self::Found(findings) = self { Some(findings) } else { None }
    }
}
