//! Everything that can wake the viewer, gathered into one channel.

use std::collections::BTreeSet;
use std::io;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use super::jobs::Delivery;
use super::{keyboard, keys};
use crate::platform::{self, Signal};

/// Fingers seldom press two keys closer together than this.
const HUMAN_GAP: Duration = Duration::from_millis(30);

pub(super) enum Event {
    /// With when it came.
    User(UserEvent, Instant),
    Signal(Signal),
    FileTouched,
    ProgramRebuilt,
    Report(Delivery),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum UserEvent {
    Key(KeyEvent, Timing),
    Paste(String),
    Mouse(MouseEvent),
    Resize(Rect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Timing {
    /// Pressed by someone who has seen what the last key did.
    Deliberate,
    /// Typed ahead, or pasted where the terminal does not mark pastes.
    Hasty,
}

pub(super) fn read_terminal(events: Sender<Event>) -> io::Result<()> {
    platform::start_thread(move || {
        let (mut filter, mut last_key) = (Filter::default(), None::<Instant>);
        while let Ok(mut burst) = read_burst() {
            let now = Instant::now();
            burst.retain(|event| filter.lets_through(event));
            let timing = if last_key.is_some_and(|last| now - last < HUMAN_GAP) {
                Timing::Hasty
            } else {
                Timing::Deliberate
            };
            if burst.iter().any(event::Event::is_key) {
                last_key = Some(now);
            }
            if interpret(burst, timing).into_iter().any(|event| events.send(Event::User(event, now)).is_err())
            {
                return;
            }
        }
        let _ = events.send(Event::Signal(Signal::End));
    })
}

/// The next event, and those that came with it.
fn read_burst() -> io::Result<Vec<event::Event>> {
    // With no time at all, crossterm would not look at the events that it holds already.
    const GLANCE: Duration = Duration::from_micros(100);
    /// A long paste comes in parts.
    const BETWEEN_PARTS: Duration = Duration::from_millis(10);
    let (mut burst, mut presses) = (Vec::new(), 0);
    loop {
        let event = event::read()?;
        let is_key = event.is_key();
        presses += usize::from(event.is_key_press());
        burst.push(event);
        if !is_key || !event::poll(if presses > 2 { BETWEEN_PARTS } else { GLANCE })? {
            return Ok(burst);
        }
    }
}

/// What events that came together amount to. A lone key has that `timing`.
pub(super) fn interpret(burst: Vec<event::Event>, timing: Timing) -> Vec<UserEvent> {
    let keys: Vec<KeyEvent> = burst.iter().filter_map(event::Event::as_key_event).collect();
    let timing = if keys.len() > 1 { Timing::Hasty } else { timing };
    let paste = pasted_text(&keys);
    let others = burst.into_iter().filter_map(|event| match event {
        event::Event::Key(key) => paste.is_none().then_some(UserEvent::Key(key, timing)),
        event::Event::Paste(text) => Some(UserEvent::Paste(text)),
        event::Event::Mouse(mouse) => Some(UserEvent::Mouse(mouse)),
        event::Event::Resize(width, height) => Some(UserEvent::Resize(Rect::new(0, 0, width, height))),
        event::Event::FocusGained | event::Event::FocusLost => None,
    });
    paste.clone().map(UserEvent::Paste).into_iter().chain(others).collect()
}

/// The text of a burst that is plainly no run of commands, held up on a slow line.
fn pasted_text(keys: &[KeyEvent]) -> Option<String> {
    const MANY: usize = 8;
    let typed = |&key: &KeyEvent| match keyboard::name(key).as_str() {
        "Enter" | "Ctrl-Enter" => Some('\r'),
        "Ctrl-J" => Some('\n'),
        "Tab" => Some('\t'),
        _ => keyboard::letter(key),
    };
    let text: String = keys.iter().map(typed).collect::<Option<_>>().filter(|_| keys.len() >= MANY)?;
    let letters: BTreeSet<char> = text.chars().filter(|letter| !letter.is_whitespace()).collect();
    let is_command =
        |&letter: &char| keys::is_bound(&keyboard::name(keyboard::latin(KeyCode::Char(letter).into())));
    let is_text =
        text.trim().contains(['\r', '\n']) || letters.len() >= MANY || !letters.iter().all(is_command);
    is_text.then_some(text)
}

/// Keeps back what the user did not mean as input.
#[derive(Default)]
struct Filter {
    /// A slow terminal's reply to the colour query arrives as keys, from Alt-] to its terminator.
    is_in_reply: bool,
}

impl Filter {
    fn lets_through(&mut self, event: &event::Event) -> bool {
        match event {
            event::Event::Key(key) => {
                let starts_reply = (key.modifiers, key.code) == (KeyModifiers::ALT, KeyCode::Char(']'));
                let fits_reply = keyboard::letter(*key)
                    .is_some_and(|letter| letter.is_ascii_hexdigit() || ";rg:/".contains(letter));
                self.is_in_reply = starts_reply || self.is_in_reply && fits_reply;
                !(self.is_in_reply || key.is_release())
            }
            event::Event::Mouse(mouse) => mouse.kind != MouseEventKind::Moved,
            _ => true,
        }
    }
}
