//! Everything that can wake the viewer, gathered into one channel.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use crossterm::event::{self, KeyCode, KeyModifiers, MouseEventKind};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::jobs::Delivery;
use crate::files::folder_of;
use crate::platform::Signal;

pub(super) enum Event {
    Terminal(event::Event),
    Signal(Signal),
    FileTouched,
    Report(Delivery),
}

pub(super) fn read_terminal(events: Sender<Event>) {
    std::thread::spawn(move || {
        // A slow terminal's reply to the colour query arrives as keys, from Alt-] to its terminator.
        let mut is_in_reply = false;
        while let Ok(event) = event::read() {
            let is_wanted = match &event {
                event::Event::Key(key) => {
                    let was_in_reply = is_in_reply;
                    is_in_reply = match (key.modifiers, key.code) {
                        (KeyModifiers::ALT, KeyCode::Char(']')) => true,
                        (KeyModifiers::NONE | KeyModifiers::SHIFT, KeyCode::Char(letter)) => {
                            was_in_reply && (letter.is_ascii_hexdigit() || ";rg:/".contains(letter))
                        }
                        _ => false,
                    };
                    !(is_in_reply || key.is_release())
                }
                event::Event::Mouse(mouse) => mouse.kind != MouseEventKind::Moved,
                _ => true,
            };
            if is_wanted && events.send(Event::Terminal(event)).is_err() {
                return;
            }
        }
        let _ = events.send(Event::Signal(Signal::End));
    });
}

/// Follows one file at a time.
#[derive(Default)]
pub(super) struct FileWatch {
    path: Option<PathBuf>,
    watcher: Option<RecommendedWatcher>,
}

impl FileWatch {
    /// Says whether it has started on a new file, which may have changed since it was read.
    pub fn follow(&mut self, path: Option<&Path>, events: &Sender<Event>) -> notify::Result<bool> {
        if self.path.as_deref() == path {
            return Ok(false);
        }
        *self = Self { path: path.map(Into::into), watcher: None };
        let Some(path) = path else { return Ok(false) };
        let paths = [path.to_owned(), path.canonicalize().unwrap_or_else(|_| path.into())];
        let (names, events) =
            (paths.clone().map(|path| path.file_name().map(ToOwned::to_owned)), events.clone());
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            // Reading the file is an event too, and must not set off another reading.
            let is_ours = |path: &PathBuf| names.iter().any(|name| name.as_deref() == path.file_name());
            if event.is_ok_and(|event| {
                !matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(is_ours)
            }) {
                let _ = events.send(Event::FileTouched);
            }
        })?;
        // Editors save by renaming, so it is the folder that is watched.
        for path in &paths {
            watcher.watch(folder_of(path), RecursiveMode::NonRecursive)?;
        }
        self.watcher = Some(watcher);
        Ok(true)
    }
}
