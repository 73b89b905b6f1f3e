//! Bringing a maze on screen: at the start, from the picker, from another case, or newly made.

use std::sync::Arc;

use ratatui::layout::Rect;

use crate::edit::{Document, Puzzle};
use crate::format::{Input, ReadOptions};
use crate::generate::{Dice, Recipe, Style, fresh_seed};
use crate::maze::{Maze, Size, Tile};
use crate::scene::Stage;
use crate::search::{Mode, Rules};
use crate::text::path_name;
use crate::tui::action::{Menu, Play};
use crate::tui::app::{Activity, App, Dialog, Found, Intent, OpenLesson, Request};
use crate::tui::camera::Camera;
use crate::tui::jobs::{Lane, Report};
use crate::tui::layout::Areas;
use crate::tui::palette::Palette;
use crate::tui::{Launch, Start};

impl App {
    pub fn new(launch: Launch, palette: Palette, screen: Rect) -> Self {
        let Launch { document, case, options, start, origin, .. } = launch;
        let nothing = Arc::new(Maze::filled(Size::nearest(1, 1), Tile::Floor));
        let mut app = Self {
            palette,
            origin,
            screen,
            document,
            case,
            stage: Arc::new(Stage::new(nothing)),
            draft: None,
            start: Some(start),
            course: None,
            rules: Rules::of(Mode::Path),
            options,
            rival: None,
            found: Found::default(),
            jobs: Default::default(),
            player: Default::default(),
            camera: Camera::default(),
            cursor: None,
            activity: Activity::Watching,
            dialog: None,
            drag: None,
            notice: None,
            notice_age: Default::default(),
            request: None,
            quits_after_export: false,
        };
        app.show_case(case, None);
        app.mention_rescued_work();
        app
    }

    /// Does it, or first asks about unsaved work.
    pub(super) fn intend(&mut self, intent: Intent) {
        self.dialog = None;
        match intent {
            _ if self.is_unsaved() => self.dialog = Some(Dialog::Unsaved(intent)),
            Intent::Quit if self.jobs.is_busy(Lane::Export) => {
                self.quits_after_export = true;
                self.notice =
                    Some("Quitting as soon as the picture is saved. Ctrl-C quits without it.".into());
            }
            Intent::Quit => self.request = Some(Request::Quit),
            Intent::Open(input) => {
                let is_quick = matches!(input, Input::Bundled(_));
                self.jobs.ask(Lane::Open, is_quick, |_| {
                    Report::Opened(Document::open(input, ReadOptions::default()))
                });
            }
            Intent::Generate => self.generate(),
            Intent::Case(case) => {
                // Saving under a new name on the way here may have left a file of one case.
                let case = case.min(self.document.cases() - 1);
                // A mode that the user switched to comes along.
                let own = self.document.puzzles.get(self.case).map(|shown| shown.mode);
                self.show_case(case, own.filter(|&own| own != self.rules.mode).and(Some(self.rules.mode)));
            }
            Intent::Lesson(lesson) => {
                self.course = Some(OpenLesson { lesson, page: 0 });
                self.show_page(0);
            }
            Intent::Page(page) => self.show_page(page),
        }
    }

    pub(super) fn finish_opening(&mut self, document: Document) {
        match document.input {
            // The user began to edit while the file was being read.
            Some(input) if self.is_unsaved() => self.intend(Intent::Open(input)),
            _ => {
                self.course = None;
                self.replace_document(document);
                self.mention_rescued_work();
            }
        }
    }

    pub(super) fn replace_document(&mut self, document: Document) {
        self.jobs.cancel(Lane::Reload);
        self.jobs.cancel(Lane::Open);
        (self.document, self.options, self.start) = (document, Default::default(), None);
        self.show_case(0, None);
    }

    fn mention_rescued_work(&mut self) {
        if let Some(path) = self.document.rescued().filter(|_| self.document.path().is_some()) {
            self.notice =
                Some(format!("Work that was never saved is in {}. Press o to open it.", path_name(&path)));
        }
    }

    pub(super) fn cycle_case(&mut self, by: i32) {
        match self.shown_case().checked_add_signed(by as isize).filter(|&case| case < self.document.cases()) {
            Some(case) => self.intend(Intent::Case(case)),
            None if self.document.cases() == 1 => self.notice = Some("There is only one case.".into()),
            None => {
                self.notice = Some(format!("This is the {} case.", if by < 0 { "first" } else { "last" }))
            }
        }
    }

    /// Shows a case afresh, in `mode` or else its own.
    pub(super) fn show_case(&mut self, case: usize, mode: Option<Mode>) {
        self.jobs.cancel(Lane::Search);
        (self.case, self.activity) = (case, Activity::Watching);
        (self.found, self.camera, self.cursor, self.rival) = Default::default();
        let Some(own) = self.take_stage() else { return };
        self.set_mode(mode.unwrap_or(own));
        match self.start.take() {
            _ if self.maze().missing_walker().is_some() => self.start_editing(),
            Some(Start::Watching { after_turn, is_playing }) => {
                self.found.deferred.extend(after_turn.map(Play::AfterTurn));
                self.found.deferred.extend(is_playing.then_some(Play::Toggle));
            }
            Some(Start::Editing) => self.start_editing(),
            Some(Start::LessonMenu) => self.open_menu(Menu::Lessons),
            Some(Start::Lesson(lesson)) => self.intend(Intent::Lesson(lesson)),
            None => {}
        }
    }

    /// Shows the document's own maze, and returns its mode; `None` for a case with an error.
    pub(super) fn take_stage(&mut self) -> Option<Mode> {
        (self.draft, self.drag) = (None, None);
        let Puzzle { maze, mode, .. } = self.document.puzzles.get(self.case)?;
        self.cursor = self.cursor.map(|cursor| maze.size().clamp(cursor));
        self.stage = Arc::new(Stage::new(maze.clone()));
        Some(*mode)
    }

    fn generate(&mut self) {
        (self.course, self.rival, self.activity) = (None, None, Activity::Watching);
        let (pane, seed) = (Areas::of(self).panes[0], fresh_seed());
        // Odd sides suit corridors, and the rulers need a little room.
        let odd = |room: u16| (u32::from(room.max(6)) - 1) | 1;
        let size = Size::nearest(odd(pane.height.saturating_sub(1)), odd(pane.width.saturating_sub(4) / 2));
        let style = Dice::new(seed).pick(&[Style::Rooms, Style::Cave, Style::Perfect, Style::Scatter]);
        let recipe = Recipe { mode: self.rules.mode, size, style, seed, needs_answer: true };
        self.notice = Some(match recipe.generate() {
            Ok(maze) => {
                let puzzle = Puzzle { title: Some(recipe.title()), mode: recipe.mode, maze: Arc::new(maze) };
                self.replace_document(Document::unsaved(puzzle, None));
                format!(
                    "To make it again: ripplemaze gen --mode {} --size {size} --style {} --seed {seed}",
                    recipe.mode.name(),
                    style.name()
                )
            }
            Err(error) => error.to_string(),
        });
    }
}
