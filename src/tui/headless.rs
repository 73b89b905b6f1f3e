//! The viewer without a terminal, for tests and benchmarks.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::palette::{Depth, Palette};
use super::{Launch, view};

/// The real app and drawing. Background work is done before each call returns.
pub struct Headless {
    pub(super) app: App,
    buffer: Buffer,
}

impl Headless {
    pub(crate) fn new(launch: Launch, width: u16, height: u16) -> Self {
        let palette = Palette {
            theme: launch.theme.unwrap_or_default(),
            depth: Depth::True,
            is_ascii: launch.is_ascii,
        };
        let mut app = App::new(launch, palette, Rect::new(0, 0, width, height));
        app.start_jobs(Some);
        Self { app, buffer: Buffer::default() }
    }

    /// Presses keys, named as in the manual and separated by spaces.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace().for_each(|name| self.send(Event::Key(key_named(name))));
        self
    }

    pub(super) fn send(&mut self, event: Event) {
        self.app.handle(event);
        self.app.start_jobs(Some);
    }

    /// Draws one frame.
    pub fn draw(&mut self) -> &Buffer {
        self.buffer.resize(self.app.screen);
        self.buffer.reset();
        view::draw(&self.app, &mut self.buffer);
        &self.buffer
    }
}

fn key_named(name: &str) -> KeyEvent {
    use KeyCode::*;
    let special = [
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
        BackTab,
        Enter,
        Esc,
        Delete,
        Backspace,
    ];
    let last = name.chars().last().unwrap_or(' ');
    let candidates =
        special.into_iter().flat_map(|code| [KeyEvent::from(code), KeyEvent::new(code, KeyModifiers::SHIFT)]);
    let mut candidates =
        candidates.chain([KeyEvent::new(Char(last.to_ascii_lowercase()), KeyModifiers::CONTROL)]);
    candidates.find(|&key| super::keys::name(key) == name).unwrap_or(Char(last).into())
}
