//! The viewer without a terminal, for tests and benchmarks.

use std::sync::mpsc::Receiver;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::events::{Timing, UserEvent};
use super::jobs::{Job, Jobs};
use super::palette::{ColourDepth, Palette};
use super::{Launch, keyboard, view};

/// The real app and drawing. Background work is done before each call returns.
pub struct Headless {
    pub(super) app: App,
    pub(super) asked: Receiver<Job>,
    buffer: Buffer,
}

impl Headless {
    pub(crate) fn new(launch: Launch, width: u16, height: u16) -> Self {
        Self::with_depth(launch, Rect::new(0, 0, width, height), ColourDepth::True)
    }

    pub(super) fn with_depth(launch: Launch, area: Rect, depth: ColourDepth) -> Self {
        let palette = Palette { theme: launch.theme.unwrap_or_default(), depth, charset: launch.charset };
        let (jobs, asked) = Jobs::new();
        let mut viewer =
            Self { app: App::new(launch, palette, area, jobs), asked, buffer: Buffer::default() };
        viewer.finish_jobs();
        viewer
    }

    /// Presses keys, named as in the manual and separated by spaces.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace()
            .for_each(|name| self.send(UserEvent::Key(key_named(name), Timing::Deliberate)));
        self
    }

    pub(super) fn send(&mut self, event: UserEvent) {
        self.app.handle(event);
        self.finish_jobs();
    }

    pub(super) fn finish_jobs(&mut self) {
        self.asked.try_iter().flat_map(Job::run_here).for_each(|delivery| self.app.receive(delivery));
    }

    /// Draws one frame.
    pub fn draw(&mut self) -> &Buffer {
        self.buffer.resize(self.app.screen().area);
        self.buffer.reset();
        view::draw(&self.app, &mut self.buffer);
        &self.buffer
    }
}

pub(super) fn key_named(name: &str) -> KeyEvent {
    use KeyCode::*;
    let last = name.chars().last().unwrap_or(' ');
    let codes = [
        Char(last.to_ascii_lowercase()),
        Char(last),
        Char(' '),
        Left,
        Right,
        Up,
        Down,
        Home,
        End,
        PageUp,
        PageDown,
        Tab,
        Enter,
        Esc,
        Delete,
        Backspace,
    ];
    let held = [KeyModifiers::NONE, KeyModifiers::SHIFT, KeyModifiers::CONTROL, KeyModifiers::ALT];
    let mut keys = held.into_iter().flat_map(|held| codes.map(|code| KeyEvent::new(code, held)));
    keys.find(|&key| keyboard::name(key) == name).unwrap_or(Char(last).into())
}
