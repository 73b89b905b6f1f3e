//! What the user is doing with the maze on screen.

use std::sync::Arc;

use super::{Inquiry, Outset};
use crate::explain::{MarkedPrediction, Prediction, Story};
use crate::run::Run;
use crate::tui::jobs::{Jobs, Lane, Length, Pending, Report};
use crate::tui::scroll::Scroll;

pub(in crate::tui) enum Activity {
    Watching,
    Editing,
    /// With how to go on afterwards.
    Asking(Box<(Inquiry, Outset)>),
    Predicting(Prediction),
    /// How a prediction fared.
    Reviewing(MarkedPrediction, Scroll),
    Explaining(Explanation, Scroll),
}

pub(in crate::tui) enum Explanation {
    Awaited(#[expect(dead_code, reason = "it keeps the job wanted")] Pending),
    Found(Arc<Story>),
}

impl Explanation {
    pub(super) fn ask(run: Arc<Run>, jobs: &Jobs) -> Self {
        Self::Awaited(jobs.ask(Lane::Explain, Length::Long, move |_| Report::Explained(run.story().into())))
    }

    pub fn story(&self) -> Option<&Arc<Story>> {
        if let Self::Found(story) = self { Some(story) } else { None }
    }
}
