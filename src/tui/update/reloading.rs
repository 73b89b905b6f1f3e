//! Following the open file as other programs change it.

use std::time::Duration;

use crate::edit::Document;
use crate::tui::app::App;
use crate::tui::jobs::{Lane, Report};

/// Long enough for an editor to finish writing a small file. A slower one is read again.
const SETTLING_TIME: Duration = Duration::from_millis(10);

impl App {
    /// Looks whether the open file has changed.
    pub fn check_file(&mut self) {
        let document = self.document.clone();
        self.jobs.ask(Lane::Reload, false, move |_| {
            std::thread::sleep(SETTLING_TIME);
            Report::Reloaded(document.reopened())
        });
    }

    /// Drops the unsaved changes, and takes up any that the file has had meanwhile.
    pub(super) fn revert(&mut self) {
        self.take_stage();
        self.search_in_place();
        self.check_file();
    }

    pub(super) fn finish_reloading(&mut self, document: Document) {
        if document.has_same_bytes(&self.document) {
            return;
        } else if !document.has_file() && self.problem().is_none() {
            // What is on screen may now be the only copy.
            self.notice = Some("The file is gone or cannot be read. Ctrl-S writes it again.".into());
            return;
        } else if self.is_unsaved() {
            self.notice = Some(
                "The file has changed on disk. Your changes are still here, and saving will ask first."
                    .into(),
            );
            return;
        }
        self.document = document;
        if self.document.error.is_none() {
            self.case = self.shown_case();
        }
        let was_shown = self.found.outcome.is_some() || self.jobs.is_busy(Lane::Search);
        if !was_shown {
            self.show_case(self.case, None);
        } else if self.take_stage().is_some() {
            let former = self.found.outcome.map(|outcome| outcome.brief(self.words()));
            self.found.former_answer = former.or(self.found.former_answer.take());
            self.search_in_place();
            if self.maze().missing_walker().is_some() {
                self.found.former_answer = None;
                self.start_editing();
            }
        }
    }
}
