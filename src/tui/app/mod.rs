//! The whole of the viewer's state. Events change it, and `view` only reads it.

mod asking;
mod content;
mod dialogs;
mod input;
mod keeper;
mod learning;
mod opening;
mod prompts;
mod saving;

use std::time::Duration;

use ratatui::layout::Rect;

pub(super) use content::Content;
pub(super) use keeper::Kept;

use super::action::{Action, Menu, Play, Seek, Switch};
use super::dialog::{Dialog, Intent, Purpose};
use super::events::UserEvent;
use super::jobs::{Delivery, Jobs, Pending, Report};
use super::keys::Context;
use super::layout::Areas;
use super::notice::Notice;
use super::palette::Palette;
use super::session::{Activity, OpenLesson, Outset, Session};
use super::{Launch, Screen, Start};
use crate::edit::Destination;
use crate::explain::Language;
use crate::files::Existing;
use keeper::Keeper;

pub(super) struct App {
    screen: Screen,
    content: Content,
    dialog: Option<Dialog>,
    notice: Option<Notice>,
    jobs: Jobs,
    awaited: Awaited,
    keeper: Keeper,
    request: Option<Request>,
    /// The command that would have skipped the question, for when the screen is gone.
    parting_advice: Option<String>,
}

/// The jobs that are the app's own, and no session's or dialog's.
#[derive(Default)]
struct Awaited {
    opening: Option<Pending>,
    reload: Option<Pending>,
    revision: Option<Pending>,
    export: Option<Pending>,
    /// Whether to quit when the export is done.
    quits: bool,
}

/// What only the event loop can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Suspend,
    Quit,
    Abort,
}

impl App {
    pub fn new(launch: Launch, palette: Palette, area: Rect, jobs: Jobs) -> Self {
        let screen = Screen {
            area,
            palette,
            origin: launch.origin,
            has_arrows: None,
            language: None,
            has_mouse: true,
        };
        let outset = match launch.start {
            Start::Watching { after_turn, is_playing } => {
                let play = is_playing.then_some(Play::Seek(Seek::Toggle));
                Outset::watching(after_turn.map(Play::AfterTurn).into_iter().chain(play))
            }
            Start::Editing => Outset::editing(),
            Start::Tracing(ref tracer) => Outset::tracing(tracer.clone()),
            Start::LessonMenu | Start::Lesson(_) => Outset::default(),
        };
        let content = Content::open(launch.document, launch.case, outset, screen, &jobs);
        let mut app = Self {
            screen,
            content,
            dialog: None,
            notice: None,
            jobs,
            awaited: Awaited::default(),
            keeper: Keeper::new(launch.folders),
            request: None,
            parting_advice: None,
        };
        match launch.start {
            Start::LessonMenu => app.open_menu(Menu::Lessons),
            Start::Lesson(lesson) => app.intend(Intent::Page(OpenLesson::new(lesson))),
            Start::Watching { .. } | Start::Editing | Start::Tracing(_) => {
                app.mention_remarks();
                app.mention_rescued_work();
            }
        }
        app
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn session(&self) -> Option<&Session> {
        self.content.session()
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(Notice::text)
    }

    pub fn areas(&self) -> Areas {
        Areas::of(self.screen.area, self.session())
    }

    /// A word for what the user is waiting for.
    pub fn wait(&self) -> Option<&'static str> {
        let exporting = self.awaited.export.as_ref().map(|_| "exporting");
        exporting
            .or(self.awaited.opening.as_ref().map(|_| "reading"))
            .or(self.session().and_then(Session::wait))
    }

    /// Where keys are looked up, in order.
    pub fn contexts(&self) -> Vec<Context> {
        let mut contexts =
            self.dialog().map_or(self.contexts_behind_dialog(), |dialog| vec![dialog.context()]);
        contexts.push(Context::Always);
        contexts
    }

    pub fn contexts_behind_dialog(&self) -> Vec<Context> {
        let lesson = self.content.lesson().map(|_| Context::Lesson);
        let Some(session) = self.session() else {
            return lesson.into_iter().chain([Context::General]).collect();
        };
        let own: &[Context] = match session.activity() {
            Activity::Watching if session.has_program() => &[Context::Trace, Context::Viewer],
            Activity::Watching => &[Context::Viewer],
            Activity::Editing => {
                return [Context::Editor]
                    .into_iter()
                    .chain(lesson)
                    .chain([Context::Window, Context::General])
                    .collect();
            }
            Activity::Asking(_) => return vec![Context::Symbols, Context::Window],
            Activity::Predicting(_) | Activity::Reviewing(..) => &[Context::Prediction, Context::Viewer],
            Activity::Explaining(..) => &[Context::Explanation, Context::Viewer],
        };
        lesson.into_iter().chain(own.iter().copied()).chain([Context::Window, Context::General]).collect()
    }

    /// How long until there is something new to draw; `None` while nothing moves.
    pub fn next_frame(&self) -> Option<Duration> {
        self.session().filter(|_| self.dialog.is_none())?.next_frame()
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    /// Lets time pass.
    pub fn advance(&mut self, elapsed: Duration) {
        let is_moving = self.next_frame().is_some();
        let Some(session) = self.content.session_mut().filter(|_| is_moving) else { return };
        session.advance(elapsed);
        // When playback ends, the answer is to be seen.
        self.notice = self
            .notice
            .take()
            .and_then(|notice| notice.aged(elapsed))
            .filter(|_| session.player().is_playing());
    }

    pub fn resize(&mut self, area: Rect) {
        self.change_screen(Screen { area, ..self.screen });
    }

    fn change_screen(&mut self, screen: Screen) {
        self.screen = screen;
        if let Some(session) = self.content.session_mut() {
            session.change_screen(screen);
        }
    }

    fn toggle(&mut self, switch: Switch) {
        let mut screen = self.screen;
        let remark = match switch {
            Switch::Arrows => {
                screen.has_arrows = Some(!self.session().is_some_and(Session::has_arrows));
                let is_too_small =
                    self.session().is_some_and(|session| !session.viewport().zoom.shows_single_cells());
                is_too_small.then_some("These cells are too small for arrows. Press z to zoom in.")
            }
            Switch::Language => {
                // The first press brings the code on screen.
                screen.language = Some(
                    self.session()
                        .and_then(Session::code_language)
                        .map_or(screen.language.unwrap_or_default(), Language::other),
                );
                if let Some(session) = self.content.session_mut() {
                    session.show_code();
                }
                self.change_screen(screen);
                self.areas().side.is_empty().then_some("There is no room for the code beside this.")
            }
            Switch::Mouse => {
                screen.has_mouse = !screen.has_mouse;
                (!screen.has_mouse).then_some("The mouse now selects text. Press M to use it here again.")
            }
        };
        self.change_screen(screen);
        if let Some(remark) = remark {
            self.say(remark);
        }
    }

    pub fn handle(&mut self, event: UserEvent) {
        let was_unsaved = self.content.is_unsaved();
        match event {
            UserEvent::Key(key, timing) => self.press(key, timing),
            UserEvent::Paste(text) => self.paste(&text),
            UserEvent::Mouse(mouse) => self.point(mouse),
            UserEvent::Resize(area) => self.resize(area),
        }
        if let Some(session) = self.content.session_mut() {
            session.appraise();
        }
        self.keeper.follow(self.content.unsaved_work(), &self.jobs);
        if self.content.is_unsaved() {
            // Asking about the edits later, amid the typing, could get an answer that was not meant.
            self.awaited.opening = None;
            self.awaited.quits = false;
        } else if was_unsaved {
            // A change on disk may have been held back for the sake of the edits.
            self.check_file();
        }
    }

    pub fn receive(&mut self, delivery: Delivery) {
        match delivery.open() {
            None | Some(Report::Journalled) => {}
            Some(Report::Opened(document)) => self.finish_opening(document),
            Some(Report::Reloaded(document)) => self.finish_reloading(document),
            Some(Report::Revised(revision)) => self.finish_revising(revision),
            Some(Report::Exported(result)) => self.finish_export(result),
            Some(Report::Previewed(preview)) => {
                if let Some(Dialog::Picker(picker)) = &mut self.dialog {
                    picker.show(preview);
                }
            }
            Some(Report::Panicked) => self.request = Some(Request::Abort),
            Some(report) => self.tell_session(|session| session.receive(report)),
        }
    }

    pub fn notice_rebuild(&mut self) {
        self.tell_session(Session::notice_rebuild);
    }

    fn say(&mut self, notice: impl Into<Notice>) {
        self.notice = Some(notice.into());
    }

    fn tell_session(&mut self, tell: impl FnOnce(&mut Session) -> Option<Notice>) {
        self.notice = self.content.session_mut().and_then(tell).or(self.notice.take());
    }

    fn perform(&mut self, action: Action) {
        let needs_maze = matches!(action, Action::Session(_) | Action::Save | Action::SaveAs);
        let is_broken = self.content.error().is_some();
        if needs_maze && self.session().is_none() || action == Action::Export && is_broken {
            return self.say(if is_broken {
                "There is no maze until the file is mended."
            } else {
                "This page has no maze."
            });
        }
        match action {
            Action::Session(command) => self.tell_session(|session| session.perform(command)),
            Action::Choose(choice) => self.choose(choice),
            Action::Ask => self.intend(Intent::Ask),
            Action::Inquire(answer) => self.answer(answer),
            Action::CycleCase(by) => self.cycle_case(by),
            Action::TurnPage(by) => self.turn_page(by),
            Action::Open(menu) => self.open_menu(menu),
            Action::Prompt(field) => self.prompt_for(field),
            Action::AddCase => self.intend(Intent::AddCase),
            Action::Generate => self.intend(Intent::Generate),
            Action::Save => self.write(Destination::OwnFile, Purpose::Maze { then: None }, Existing::Keep),
            Action::SaveAs => self.ask_name(Purpose::Maze { then: None }),
            Action::Export => self.ask_name(Purpose::Picture),
            Action::Restore => self.offer_to_restore(),
            Action::Toggle(switch) => self.toggle(switch),
            Action::Suspend => self.request = Some(Request::Suspend),
            Action::Quit => self.intend(Intent::Quit),
            Action::Interrupt => self.request = Some(Request::Quit),
        }
    }
}
