//! Going through a lesson.

use super::content::Interlude;
use super::{App, Content};
use crate::edit::{Document, Flags};
use crate::lesson::Revision;
use crate::tui::action::{Action, Command};
use crate::tui::dialog::Intent;
use crate::tui::jobs::{Lane, Length, Report};
use crate::tui::session::{Activity, OpenLesson, Outset};

impl App {
    pub(super) fn turn_page(&mut self, by: i32) {
        let Some(lesson) = self.content.lesson().filter(|_| self.content.error().is_none()) else { return };
        if by > 0
            && self.session().is_some_and(|session| matches!(session.activity(), Activity::Predicting(_)))
        {
            self.perform(Action::Session(Command::Reveal));
        } else if let Some(turned) = lesson.turned(by) {
            self.intend(Intent::Page(turned));
        } else {
            self.offer_lessons(lesson.following());
        }
    }

    pub(super) fn show_page(&mut self, lesson: OpenLesson, outset: Outset) {
        let Some(setup) = lesson.page().setup.clone() else {
            return self.replace_content(Content::Interlude(Box::new(Interlude {
                lesson,
                error: None,
                outset,
            })));
        };
        let document = Document::unsaved(setup.case.clone(), None, Flags::default());
        self.show(document, 0, outset.at_page(lesson, &setup));
    }

    /// Looks whether the lesson's files have changed. Any earlier look no longer counts.
    pub(super) fn check_lesson(&mut self) {
        let lesson = self.content.lesson().map(|lesson| lesson.whole().clone());
        let origin = self.screen.origin;
        self.awaited.revision =
            lesson.filter(|lesson| lesson.sources.paths().next().is_some()).map(|lesson| {
                self.jobs.ask(Lane::Revise, Length::Long, move |_| Report::Revised(lesson.reread(origin)))
            });
    }

    pub(super) fn finish_revising(&mut self, revision: Option<Revision>) {
        self.awaited.revision = None;
        let (Some(Revision { lesson, error }), Some(open)) = (revision, self.content.lesson()) else {
            return;
        };
        if self.content.is_unsaved() {
            return self.say("The lesson has changed. It is read again once this maze is saved or left.");
        }
        let (lesson, outset) = (open.revised(lesson), self.content.bookmark().afresh());
        // A file that is being opened takes this one's place all the same.
        let opening = self.awaited.opening.take();
        if error.is_some() {
            self.replace_content(Content::Interlude(Box::new(Interlude { lesson, error, outset })));
        } else {
            self.show_page(lesson, outset);
        }
        self.awaited.opening = opening;
    }
}
