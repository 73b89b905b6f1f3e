//! Saving the maze or a picture of it.

use std::path::{Path, PathBuf};

use crate::edit::{Draft, SaveError};
use crate::export::{FileKind, Poster, Subject};
use crate::files;
use crate::format::Input;
use crate::text::{capitalised, path_name};
use crate::tui::app::{App, Dialog, Intent, Purpose};
use crate::tui::jobs::{Lane, Report};

impl App {
    /// Saves to `path`, or else to the maze's own file, and goes on with `then` if that worked.
    pub(super) fn save(&mut self, path: Option<PathBuf>, may_overwrite: bool, then: Option<Intent>) {
        self.dialog = None;
        if self.problem().is_some() {
            return;
        }
        let puzzle = self.puzzle();
        let is_as_opened = !self.is_unsaved() && self.document.puzzles[self.case].mode == puzzle.mode;
        if path.is_none()
            && is_as_opened
            && self.document.has_file()
            && self.document.path().is_some_and(Path::exists)
        {
            self.notice = Some("There are no changes to save.".into());
            return;
        }
        let saved = match &path {
            Some(path) => self.document.save_as(path, &puzzle, may_overwrite),
            None => self.document.save(self.case, &puzzle, may_overwrite),
        };
        match saved {
            Ok(()) => {
                self.case = self.shown_case();
                self.draft.iter_mut().for_each(Draft::mark_saved);
                self.jobs.cancel(Lane::Reload);
                let (name, mode) =
                    (self.document.input.as_ref().map(Input::name), self.document.puzzles[self.case].mode);
                self.notice = name.map(|name| format!("Saved {name}. It opens in {} mode.", mode.name()));
                if let Some(intent) = then {
                    self.intend(intent);
                }
            }
            Err(SaveError::NeedsName(why)) => self.ask_name(&why, Purpose::Maze { then }),
            Err(SaveError::WouldOverwrite) => {
                self.dialog = Some(Dialog::Overwrite { path, purpose: Purpose::Maze { then } })
            }
            Err(SaveError::Io(error)) => {
                self.ask_name(&format!("it could not be saved: {error}"), Purpose::Maze { then });
                self.keep_typed_name(path.as_deref());
            }
        }
    }

    /// Offers a name that is free.
    pub(super) fn ask_name(&mut self, why: &str, purpose: Purpose) {
        if self.problem().is_some() {
            return;
        }
        let (extension, question) = match purpose {
            Purpose::Maze { .. } => ("txt", "Save it as a drawn maze named:"),
            Purpose::Picture => ("png", "Save this moment as .png or .svg, or the whole search as .gif:"),
        };
        let wanted = self
            .document
            .path()
            .unwrap_or(Path::new(""))
            .with_file_name(format!("{}.{extension}", self.document.stem()));
        let name = files::numbered(&wanted)
            .find(|path| !path.exists())
            .map(|path| path_name(&path))
            .unwrap_or_default();
        let why = if why.is_empty() { question.into() } else { format!("{}. {question}", capitalised(why)) };
        self.dialog = Some(Dialog::Name { why, name, purpose });
    }

    /// A name that failed stays in the dialog, to be corrected.
    fn keep_typed_name(&mut self, typed: Option<&Path>) {
        if let (Some(Dialog::Name { name, .. }), Some(typed)) = (&mut self.dialog, typed) {
            *name = path_name(typed);
        }
    }

    pub(super) fn write(&mut self, path: Option<PathBuf>, purpose: Purpose, may_overwrite: bool) {
        match (purpose, path) {
            (Purpose::Maze { then }, path) => self.save(path, may_overwrite, then),
            (Purpose::Picture, path) => self.export(path.unwrap_or_default(), may_overwrite),
        }
    }

    fn export(&mut self, path: PathBuf, may_replace: bool) {
        self.dialog = None;
        if let Err(error) = FileKind::of(&path) {
            self.ask_name(&error.to_string(), Purpose::Picture);
            return self.keep_typed_name(Some(&path));
        } else if path.exists() && !may_replace {
            self.dialog = Some(Dialog::Overwrite { path: Some(path), purpose: Purpose::Picture });
            return;
        } else if self.run().is_none() || self.jobs.is_busy(Lane::Export) {
            self.notice = Some("Still busy. Try again in a moment.".into());
            return;
        }
        let viewport = self.viewport();
        let poster = Poster {
            title: self.title().map(Into::into).unwrap_or_else(|| self.document.stem()),
            stage: self.stage.clone(),
            runs: self.found.runs.clone(),
            window: (!viewport.shows_everything()).then_some(viewport.window),
            grain: self.player.grain,
            theme: self.palette.theme,
            origin: self.origin,
        };
        let subject = Subject::Search(self.player.moment);
        self.jobs.ask(Lane::Export, false, move |_| {
            Report::Exported(poster.export(subject, &path, may_replace, |_, _| {}).map(|()| path))
        });
    }

    pub(super) fn finish_export(&mut self, result: anyhow::Result<PathBuf>) {
        if std::mem::take(&mut self.quits_after_export) && result.is_ok() {
            self.intend(Intent::Quit);
        }
        self.notice = Some(match result {
            Ok(path) => format!("Saved {}.", path_name(&path)),
            Err(error) => capitalised(&format!("{error:#}.")),
        });
    }

    /// Writes unsaved work to a recovery file, and returns what to tell the user.
    pub fn rescue(&self) -> Option<String> {
        self.is_unsaved().then(|| match self.document.rescue(&self.puzzle()) {
            Ok(path) => format!("Your unsaved maze is in {}", crate::shell::argument(&path)),
            Err(error) => format!(
                "Your unsaved maze could not be written ({error}), so here it is:\n{}",
                self.puzzle().drawn()
            ),
        })
    }
}
