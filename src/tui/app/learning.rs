//! Going through a lesson.

use super::content::TextPage;
use super::{App, Content};
use crate::edit::{Document, Flags};
use crate::tui::action::{Action, Command};
use crate::tui::dialog::Intent;
use crate::tui::session::{Activity, OpenLesson, Outset};

impl App {
    pub(super) fn turn_page(&mut self, by: i32) {
        let Some(lesson) = self.content.lesson() else { return };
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
            return self.replace_content(Content::Text(Box::new(TextPage { lesson, outset })));
        };
        let document = Document::unsaved(setup.puzzle.clone(), None, Flags::default());
        self.show(document, 0, outset.at_page(lesson, &setup));
    }
}
