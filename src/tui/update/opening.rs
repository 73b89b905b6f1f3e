//! Bringing a maze on screen: at the start, from the picker, after a save elsewhere, or in a lesson.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use crate::edit::{Document, Sheet};
use crate::format::{Input, ReadOptions};
use crate::generate::{Recipe, Style, fresh_seed};
use crate::maze::{Maze, Size, Tile};
use crate::scene::Stage;
use crate::search::{Mode, Rules};
use crate::text::path_name;
use crate::tui::action::{Menu, Play};
use crate::tui::app::{Activity, App, Course, Dialog, Intent, Prediction, Request};
use crate::tui::camera::Camera;
use crate::tui::jobs::{Lane, Report};
use crate::tui::layout::Areas;
use crate::tui::palette::Palette;
use crate::tui::{Launch, Start};

/// Long enough for an editor to finish writing.
const SETTLING_TIME: Duration = Duration::from_millis(25);

impl App {
    pub fn new(launch: Launch, palette: Palette, screen: Rect) -> Self {
        let Launch { document, case, options, start, origin, .. } = launch;
        let nothing = Arc::new(Maze::filled(Size { rows: 1, cols: 1 }, Tile::Floor));
        let mut app = Self {
            palette,
            origin,
            screen,
            document,
            case,
            stage: Arc::new(Stage::new(nothing)),
            draft: None,
            is_unsaved: false,
            course: None,
            rules: Rules::of(Mode::Path),
            options,
            rival: None,
            runs: Vec::new(),
            outcome: None,
            former_answer: None,
            deferred: Vec::new(),
            jobs: Default::default(),
            playhead: Default::default(),
            camera: Camera::default(),
            cursor: None,
            trails: Default::default(),
            activity: Activity::Watching,
            dialog: None,
            drag: None,
            notice: None,
            request: None,
        };
        app.show_case(case);
        match start {
            _ if app.problem().is_some() || app.is_editing() => {}
            Start::Watching { after_turn, is_playing } => {
                app.deferred.extend(
                    after_turn.map(Play::AfterTurn).into_iter().chain(is_playing.then_some(Play::Toggle)),
                );
            }
            Start::Editing => app.start_editing(),
            Start::LessonMenu => app.open_menu(Menu::Lessons),
            Start::Lesson(lesson) => app.intend(Intent::Lesson(lesson)),
        }
        app.mention_rescued_work();
        app
    }

    /// Does it, or first asks about unsaved work.
    pub(super) fn intend(&mut self, intent: Intent) {
        self.dialog = None;
        match intent {
            _ if self.is_unsaved => self.dialog = Some(Dialog::Unsaved(intent)),
            Intent::Quit => self.request = Some(Request::Quit),
            Intent::Open(input) => {
                let is_quick = matches!(input, Input::Bundled(_));
                self.jobs.ask(Lane::Open, is_quick, |_| {
                    Report::Opened(Document::open(input, ReadOptions::default()))
                });
            }
            Intent::Generate => self.generate(),
            Intent::Case(case) => self.show_case(case.min(self.document.cases() - 1)),
            Intent::Lesson(lesson) => {
                self.course = Some(Course { lesson, page: 0 });
                self.show_page(0);
            }
            Intent::Page(page) => self.show_page(page),
        }
    }

    pub(super) fn finish_opening(&mut self, document: Document) {
        if self.is_unsaved {
            // The user began to edit while the file was being read.
            return document.input.into_iter().for_each(|input| self.intend(Intent::Open(input)));
        }
        self.course = None;
        self.replace_document(document);
        self.mention_rescued_work();
    }

    fn replace_document(&mut self, document: Document) {
        self.jobs.cancel(Lane::Reload);
        self.jobs.cancel(Lane::Open);
        (self.document, self.options) = (document, Default::default());
        self.show_case(0);
    }

    fn mention_rescued_work(&mut self) {
        if let Some(path) = self.document.rescued().filter(|_| self.document.path().is_some()) {
            self.notice =
                Some(format!("Work that was never saved is in {}. Press o to open it.", path_name(&path)));
        }
    }

    pub(super) fn cycle_case(&mut self, by: i32) {
        match self.case.checked_add_signed(by as isize).filter(|&case| case < self.document.cases()) {
            Some(case) => self.intend(Intent::Case(case)),
            None if self.document.cases() == 1 => self.notice = Some("There is only one case.".into()),
            None => {
                self.notice = Some(format!("This is the {} case.", if by < 0 { "first" } else { "last" }))
            }
        }
    }

    fn show_case(&mut self, case: usize) {
        let keeps_mode = self
            .document
            .sheets
            .get(self.case)
            .is_some_and(|shown| case != self.case && shown.mode != self.rules.mode);
        (self.case, self.activity, self.cursor, self.rival) = (case, Activity::Watching, None, None);
        self.camera = Camera::default();
        let Some(mode) = self.take_stage() else { return };
        self.set_mode(if keeps_mode { self.rules.mode } else { mode });
        if self.maze().missing_walker().is_some() {
            self.start_editing();
        }
    }

    /// Shows the document's own maze, and returns its mode; `None` for a case with an error.
    fn take_stage(&mut self) -> Option<Mode> {
        (self.draft, self.is_unsaved, self.drag) = (None, false, None);
        let Sheet { maze, mode, .. } = self.document.sheets.get(self.case)?;
        self.cursor = self.cursor.map(|cursor| maze.size().clamp(cursor));
        self.stage = Arc::new(Stage::new(maze.clone()));
        Some(*mode)
    }

    /// Drops the unsaved changes.
    pub(super) fn revert(&mut self) {
        self.take_stage();
        self.search_in_place();
        self.check_file();
    }

    /// Looks whether the open file has changed.
    pub fn check_file(&mut self) {
        let document = self.document.clone();
        self.jobs.ask(Lane::Reload, false, move |_| {
            std::thread::sleep(SETTLING_TIME);
            Report::Reloaded(document.reopened())
        });
    }

    pub(super) fn finish_reloading(&mut self, document: Document) {
        if document.has_same_bytes(&self.document) {
            return;
        } else if self.is_unsaved {
            self.notice = Some(
                "The file has changed on disk. Your changes are still here, and saving will ask first."
                    .into(),
            );
            return;
        }
        let has_never_shown = self.outcome.is_none() && !self.jobs.is_busy(Lane::Search);
        self.document = document;
        self.case = self.case.min(self.document.cases() - 1);
        if has_never_shown {
            return self.show_case(self.case);
        }
        if self.take_stage().is_some() {
            self.former_answer =
                self.outcome.map(|outcome| outcome.brief(self.words())).or(self.former_answer.take());
            self.search_in_place();
        }
    }

    fn generate(&mut self) {
        (self.course, self.rival, self.activity) = (None, None, Activity::Watching);
        let (pane, seed) = (Areas::of(self).panes[0], fresh_seed());
        // Odd sides suit corridors, and the rulers need a little room.
        let odd = |room: u16| (u32::from(room.max(6)) - 1) | 1;
        let size =
            Size { rows: odd(pane.height.saturating_sub(1)), cols: odd(pane.width.saturating_sub(4) / 2) };
        let style = Style::ALL[seed as usize % (Style::ALL.len() - 1)];
        let recipe = Recipe { mode: self.rules.mode, size, style, seed, needs_answer: true };
        self.notice = Some(match recipe.generate() {
            Ok(maze) => {
                let sheet = Sheet { title: Some(recipe.title()), mode: recipe.mode, maze: Arc::new(maze) };
                self.replace_document(Document::unsaved(sheet, None));
                format!(
                    "To make it again: ripplemaze gen --mode {} --size {size} --style {} --seed {seed}",
                    recipe.mode.name(),
                    style.name()
                )
            }
            Err(error) => error.to_string(),
        });
    }

    pub(super) fn turn_page(&mut self, by: i32) {
        let Some(Course { lesson, page }) = &self.course else { return };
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

    fn show_page(&mut self, number: usize) {
        let Some(course) = &mut self.course else { return };
        course.page = number;
        let page = course.lesson.pages[number].clone();
        self.replace_document(Document::unsaved(page.sheet, None));
        (self.rules, self.cursor, self.activity) = (page.rules, page.cursor, Activity::Watching);
        self.rival = page.rival.map(|strategy| Rules { strategy, ..page.rules });
        self.search_from_start();
        self.playhead.grain = page.grain;
        match page.play_from {
            Some(from) => self.playhead.play(from, page.moment),
            None => self.playhead.pause_at(page.moment),
        }
        self.deferred.extend(page.is_prediction.then_some(Play::Predict));
    }
}
