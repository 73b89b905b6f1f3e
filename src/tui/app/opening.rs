//! Bringing another maze on screen, or another version of this one.

use super::{App, Content, Request};
use crate::edit::{CasePosition, Document, Flags};
use crate::format::Case;
use crate::format::Input;
use crate::generate::{Dice, Recipe, Style, fresh_seed};
use crate::maze::Size;
use crate::rules::Rules;
use crate::text::{count, path_name};
use crate::tui::dialog::{Dialog, Intent};
use crate::tui::jobs::{Lane, Length, Report};
use crate::tui::layout::Areas;
use crate::tui::session::{Outset, Session};

impl App {
    /// Does it, or first asks about unsaved work.
    pub(super) fn intend(&mut self, intent: Intent) {
        if self.content.is_unsaved() {
            self.dialog = Some(Dialog::Unsaved(intent));
            return;
        }
        self.dialog = None;
        let afresh = self.content.bookmark().afresh();
        match intent {
            Intent::Quit if self.awaited.export.is_some() => {
                self.awaited.quits = true;
                self.say("Quitting as soon as the picture is saved. Ctrl-C quits without it.");
            }
            Intent::Quit => self.request = Some(Request::Quit),
            Intent::Open(input) => {
                let length = if matches!(input, Input::Bundled(_)) { Length::Brief } else { Length::Long };
                let open = |_: &dyn Fn(_) -> _| Report::Opened(Document::open(input, Flags::default()));
                self.awaited.opening = Some(self.jobs.ask(Lane::Open, length, open));
            }
            Intent::Show(document) => self.finish_opening(document),
            Intent::Restore(kept) => {
                let work = kept.work.clone().brought_up_to_date();
                let undoing = if work.document.has_file() { ", and u undoes this" } else { "" };
                self.show(work.document.clone(), work.case_index, afresh.restoring(work));
                self.keeper.note_restored(&kept);
                self.say(format!("The work is back, and not yet saved. Ctrl-S saves it{undoing}."));
            }
            Intent::Ask => self.ask(),
            Intent::Generate => self.generate(afresh),
            Intent::Case(by) => {
                let case_index = self.content.case_position().index.saturating_add_signed(by);
                // A mode that the user switched to comes along.
                let switched = self.session().and_then(Session::chosen_mode);
                let Some(document) = self.content.document().cloned() else { return };
                let rules = switched.map(|mode| document.rules(case_index, mode));
                self.show(
                    document,
                    case_index,
                    afresh.with_rules(rules).editing_as(&self.content.bookmark()),
                );
                self.mention_remarks();
            }
            Intent::AddCase => self.tell_session(Session::add_case),
            Intent::Page(lesson) => self.show_page(lesson, afresh),
        }
    }

    pub(super) fn show(&mut self, document: Document, case_index: usize, outset: Outset) {
        self.replace_content(Content::open(document, case_index, outset, self.screen, &self.jobs));
    }

    /// The one place where the content is replaced. Whatever was said or asked of the old one goes.
    pub(super) fn replace_content(&mut self, content: Content) {
        debug_assert!(!self.content.is_unsaved());
        self.keep_only_copy();
        self.content = content;
        self.notice = None;
        self.keeper.forget_source();
        self.dialog.take_if(|dialog| dialog.needs_maze());
        self.awaited.opening = None;
        self.check_file();
    }

    pub(super) fn finish_opening(&mut self, document: Document) {
        self.show(document, 0, self.content.bookmark().afresh());
        self.parting_advice = None;
        self.mention_remarks();
        self.mention_rescued_work();
    }

    pub(super) fn mention_rescued_work(&mut self) {
        let Some(document) = self.content.document() else { return };
        let backups = self.keeper.offer(document);
        let Some((newest, older)) = backups.split_last() else { return };
        let others = if older.is_empty() {
            String::new()
        } else {
            format!(", and in {}", count(older.len(), "older file"))
        };
        self.say(format!(
            "Ctrl-R brings back work that was never saved. It is in {}{others}.",
            path_name(&newest.path)
        ));
    }

    pub(super) fn offer_to_restore(&mut self) {
        let Some(document) = self.content.document() else { return self.say("This page has no maze.") };
        match self.keeper.latest(document) {
            Ok(Some(kept)) => self.intend(Intent::Restore(Box::new(kept))),
            Ok(None) => self.say("There is no discarded or unsaved work to bring back."),
            Err(error) => self.say(format!("The unsaved work cannot be read: {}.", error.first_cause())),
        }
    }

    pub(super) fn cycle_case(&mut self, by: i32) {
        let CasePosition { index: shown, count: cases } = self.content.case_position();
        match shown.checked_add_signed(by as isize).filter(|&case_index| case_index < cases) {
            Some(_) => self.intend(Intent::Case(by as isize)),
            None if cases == 1 => self.say("There is only one case."),
            None => self.say(format!("This is the {} case.", if by < 0 { "first" } else { "last" })),
        }
    }

    fn generate(&mut self, outset: Outset) {
        let mode = self.session().map(Session::mode).unwrap_or_default();
        let (pane, seed) = (Areas::room_for_a_maze(self.screen.area, mode), fresh_seed());
        // Odd sides suit corridors, and the rulers need a little room.
        let odd = |room: u16| (u32::from(room.max(6)) - 1) | 1;
        let size = Size::nearest(odd(pane.height.saturating_sub(1)), odd(pane.width.saturating_sub(4) / 2));
        let style = Dice::new(seed).pick(&[Style::Rooms, Style::Cave, Style::Perfect, Style::Scatter]);
        let recipe = Recipe::new(mode, size, style, seed);
        match recipe.generate() {
            Ok(maze) => {
                let case = Case::new(Some(recipe.title()), Rules::of(mode), maze);
                self.show(Document::unsaved(case, None, Flags::default()), 0, outset);
                let (mode, style) = (mode.name(), style.name());
                self.say(format!("To make it again: ripplemaze gen --mode {mode} --size {size} --style {style} --seed {seed}"));
            }
            Err(error) => self.say(error.to_string()),
        }
    }

    /// Looks whether the open file has changed. Any earlier look no longer counts.
    pub fn check_file(&mut self) {
        self.check_lesson();
        let document = self.content.document().filter(|document| document.path().is_some()).cloned();
        self.awaited.reload = document.map(|document| {
            self.jobs.ask(Lane::Reload, Length::Long, move |_| Report::Reloaded(document.reopened()))
        });
    }

    pub(super) fn finish_reloading(&mut self, document: Option<Document>) {
        self.awaited.reload = None;
        let Some(document) = document else { return };
        if !document.has_file() && self.session().is_some() {
            // What is on screen may now be the only copy.
            self.say("The file is gone or cannot be read. Ctrl-S writes it again.");
        } else if self.content.is_unsaved() {
            self.say("The file has changed on disk. Your changes are still here, and saving will ask first.");
        } else {
            // A file that is being opened takes this one's place all the same.
            let opening = self.awaited.opening.take();
            // The change may have settled the question, or call for other answers.
            let before = self.session().and_then(Session::inquiry).map(|inquiry| inquiry.before().clone());
            let (document, outset) = match before {
                Some(before) => (document.read_as(before), self.content.bookmark()),
                // A slip in a file that is being edited elsewhere wants its place shown, not a question.
                None => (document, self.content.bookmark().unasked()),
            };
            let undone = self.session().and_then(|session| session.file().undone_work(session.rules()));
            self.show(document, self.content.wanted_case(), outset);
            if let Some(work) = undone {
                _ = self.keeper.keep_discarded(work);
            }
            self.awaited.opening = opening;
        }
    }
}
