//! Turning a lesson's pages.

use crate::edit::Document;
use crate::search::Rules;
use crate::tui::action::{Menu, Play};
use crate::tui::app::{Activity, App, Intent, OpenLesson, Prediction};

impl App {
    pub(super) fn turn_page(&mut self, by: i32) {
        let Some(OpenLesson { lesson, page }) = &self.course else { return };
        match page.checked_add_signed(by as isize) {
            _ if by > 0 && matches!(self.activity, Activity::Predicting(Prediction { marks: None, .. })) => {
                self.reveal()
            }
            Some(next) if next == lesson.pages.len() => {
                let following = lesson.number.map_or(0, |number| number + 1);
                self.open_menu(Menu::Lessons);
                self.select(following);
            }
            next => self.intend(Intent::Page(next.unwrap_or(0))),
        }
    }

    pub(super) fn show_page(&mut self, number: usize) {
        let Some(course) = &mut self.course else { return };
        course.page = number;
        let page = course.lesson.pages[number].clone();
        self.replace_document(Document::unsaved(page.puzzle, None));
        (self.rules, self.cursor, self.activity) = (page.rules, page.cursor, Activity::Watching);
        self.rival = page.rival.map(|strategy| Rules { strategy, ..page.rules });
        self.search_from_start();
        self.player.grain = page.grain;
        match page.play_from {
            Some(from) => self.player.play(from, page.moment),
            None => self.player.pause_at(page.moment),
        }
        self.found.deferred.extend(page.is_prediction.then_some(Play::Predict));
    }
}
