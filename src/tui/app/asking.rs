//! Asking what a file's symbols mean, and reading it again after each answer.

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position;

use std::path::Path;

use super::{App, Content};
use crate::edit::OpenFile;
use crate::format::ReadOptions;
use crate::maze::Tile;
use crate::shell;
use crate::text::capitalised;
use crate::tui::action::{Action, InquiryAction};
use crate::tui::notice::Notice;
use crate::tui::session::{Inquiry, Session};
use crate::tui::view::{self, Spot};

impl App {
    pub(super) fn ask(&mut self) {
        let Some(document) = self.content.document() else { return self.say("This page has no maze.") };
        match Inquiry::begin(document, self.content.wanted_case(), None) {
            Some((inquiry, file)) => self.show_inquiry(inquiry, file),
            None if self.session().is_some() => {
                self.say("This maze was made here, so no file's symbols are in question.")
            }
            None => self.say("No role for a symbol would mend this."),
        }
    }

    fn show_inquiry(&mut self, inquiry: Inquiry, file: OpenFile) {
        let session = Session::asking(
            file,
            inquiry,
            self.content.bookmark(),
            self.session(),
            self.screen,
            self.jobs.clone(),
        );
        self.replace_content(Content::Ready(Box::new(session)));
    }

    pub(super) fn answer(&mut self, answer: InquiryAction) {
        let Some((session, inquiry)) =
            self.session().and_then(|session| Some((session, session.inquiry()?.clone())))
        else {
            return;
        };
        let (document, case) = (session.file().document().clone(), self.content.wanted_case());
        let changed = match answer {
            InquiryAction::Move(by) => {
                return self.change_inquiry(|inquiry| {
                    inquiry.select(inquiry.selected().saturating_add_signed(by as isize))
                });
            }
            InquiryAction::Accept => return self.accept(&inquiry),
            InquiryAction::AcceptAndSave => {
                self.accept(&inquiry);
                return self.perform(Action::Save);
            }
            InquiryAction::Cancel => {
                return self.show(
                    document.read_as(inquiry.before().clone()),
                    case,
                    self.content.bookmark().unasked(),
                );
            }
            InquiryAction::Adjust(by) => inquiry.adjusted(by),
            InquiryAction::Give(role) => inquiry.giving(role),
            InquiryAction::Place(walker) => {
                let Some(pos) = session.cursor() else {
                    return self.say("Choose a cell first: click it, or use h, j, k and l.");
                };
                if ![Tile::Floor, Tile::of(walker)].contains(&session.maze().tile(pos)) {
                    return self.say("An end needs a free cell of floor.");
                }
                inquiry.placing(walker, pos, session.maze())
            }
        };
        match changed.applied(&document) {
            Ok((inquiry, file)) => self.show_inquiry(inquiry, file),
            Err(why) => self.say(format!("The file cannot be read that way: {why}.")),
        }
    }

    fn change_inquiry(&mut self, change: impl FnOnce(&mut Inquiry)) {
        if let Some(inquiry) = self.content.session_mut().and_then(Session::inquiry_mut) {
            change(inquiry);
        }
    }

    fn accept(&mut self, inquiry: &Inquiry) {
        let Some(document) = self.content.document().cloned() else { return };
        let (case, path) = (self.content.wanted_case(), document.path().map(Path::to_owned));
        let mode = self.session().and_then(Session::chosen_mode);
        let outset =
            self.content.bookmark().playing().with_rules(mode.map(|mode| document.rules(case, mode)));
        let options = ReadOptions { mode: mode.or(inquiry.options().mode), ..inquiry.options().clone() };
        let flags = shell::flags(&options.flags(self.screen.origin));
        self.show(
            document,
            case,
            if case == self.content.case_position().index { outset.unasked() } else { outset },
        );
        if options != *inquiry.before() {
            self.say(Notice::lasting(format!(
                "To skip the question, add: {flags}   Ctrl-S saves the maze so that it needs none."
            )));
            let origin = if self.screen.origin.0 > 0 { " --origin 1" } else { "" };
            let command = |path| {
                format!(
                    "To open it the same way again:\n  ripplemaze {} {flags}{origin}",
                    shell::argument(path)
                )
            };
            self.parting_advice = path.as_deref().map(command);
        }
    }

    /// What was assumed about the file, such as where its ends are.
    pub(super) fn mention_remarks(&mut self) {
        let case = self.content.document().map(|document| document.case(self.content.wanted_case()));
        let Some(Ok(case)) = case else { return };
        let remarks = Vec::from_iter(
            case.remarks.iter().map(|remark| capitalised(&remark.words(self.screen.origin)) + "."),
        );
        if !remarks.is_empty() && self.session().is_some_and(|session| session.inquiry().is_none()) {
            self.say(Notice::lasting(remarks.join(" ") + " Press w to change how it is read."));
        }
    }

    /// The mouse, while the question is open.
    pub(super) fn point_at_inquiry(&mut self, kind: MouseEventKind, point: Position) {
        let Some((session, inquiry)) = self.session().and_then(|session| Some((session, session.inquiry()?)))
        else {
            return;
        };
        let (is_click, next_end) = (session.ends_click(kind), inquiry.next_end());
        let spot = view::spot_at(inquiry, self.areas().side, point);
        self.tell_session(|session| session.point(kind, point));
        match (kind, spot) {
            _ if is_click => self.answer(InquiryAction::Place(next_end)),
            (MouseEventKind::Down(button), Some(Spot::Row(index, by))) => {
                self.change_inquiry(|inquiry| inquiry.select(index));
                if let Some(by) = by {
                    self.answer(InquiryAction::Adjust(if button == MouseButton::Right { -by } else { by }));
                }
            }
            (MouseEventKind::Down(_), Some(Spot::End(walker))) => {
                self.change_inquiry(|inquiry| inquiry.aim(walker))
            }
            (MouseEventKind::ScrollUp, Some(_)) => self.answer(InquiryAction::Move(-1)),
            (MouseEventKind::ScrollDown, Some(_)) => self.answer(InquiryAction::Move(1)),
            _ => {}
        }
    }
}
