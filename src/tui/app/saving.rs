//! Saving the maze or a picture of it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::App;
use crate::edit::{Destination, Document, SaveError, Saved};
use crate::export::{self, FileKind, Press, Slide, web_page};
use crate::files::{self, Existing};
use crate::text::{capitalised, path_name};
use crate::tui::dialog::{Dialog, Intent, Purpose, TextPrompt};
use crate::tui::jobs::{Lane, Length, Report};

impl App {
    pub(super) fn write(&mut self, to: Destination, purpose: Purpose, existing: Existing) {
        match (purpose, to) {
            (Purpose::Maze { then }, to) => self.save(to, existing, then),
            (Purpose::Picture, Destination::Named(path)) => self.export(path, existing),
            (Purpose::Picture, Destination::OwnFile) => self.ask_name(Purpose::Picture),
        }
    }

    /// Goes on with `then` if it worked.
    fn save(&mut self, to: Destination, existing: Existing, then: Option<Intent>) {
        self.spare_unused_source();
        let Some(session) = self.content.session_mut() else { return };
        let cases = session.file().case_position().count;
        let notice = match session.save(&to, existing) {
            Ok(Saved::To(path)) => {
                let alone =
                    if session.file().case_position().count < cases { ", with this case alone" } else { "" };
                format!("Saved {}{alone}. It opens in {} mode.", path_name(&path), session.mode().name())
            }
            Ok(Saved::Needlessly) => "There are no changes to save.".into(),
            Err(SaveError::WouldOverwrite) => {
                self.dialog = Some(Dialog::Overwrite(to, Purpose::Maze { then }));
                return;
            }
            Err(error) => return self.ask_name_again(error, &to, Purpose::Maze { then }),
        };
        self.parting_advice = None;
        self.keeper.note_saved(session.file().document());
        self.check_file();
        if let Some(intent) = then {
            self.intend(intent);
        }
        self.notice.get_or_insert(notice.into());
    }

    pub(super) fn discard(&mut self, then: Intent) {
        self.spare_unused_source();
        let failure = self.content.unsaved_work().and_then(|work| self.keeper.keep_discarded(work).err());
        self.keeper.follow(None, &self.jobs);
        if let Some(session) = self.content.session_mut() {
            session.discard();
        }
        self.intend(then);
        if let Some(error) = failure {
            self.say(format!(
                "No copy could be kept ({error}), so Ctrl-R brings the work back only until you quit."
            ));
        }
    }

    /// Restored work that has been undone is in no file but its backup.
    fn spare_unused_source(&mut self) {
        if !self.session().is_some_and(|session| session.file().has_restored_work()) {
            self.keeper.forget_source();
        }
    }

    /// The file may have been deleted on purpose, so nothing is asked.
    pub(super) fn keep_only_copy(&mut self) {
        self.spare_unused_source();
        let copy = self.session().and_then(|session| session.file().only_copy(session.rules()));
        if let Some(work) = copy {
            _ = self.keeper.keep_discarded(work);
        }
    }

    pub(super) fn ask_name(&mut self, purpose: Purpose) {
        let prompt = TextPrompt::new(question(&purpose).into(), path_name(&self.free_name(&purpose)));
        self.dialog = Some(Dialog::Name(prompt, purpose));
    }

    /// A name that failed stays in the field, to be corrected.
    fn ask_name_again(&mut self, why: impl Display, tried: &Destination, purpose: Purpose) {
        let name = match tried {
            Destination::OwnFile => self.free_name(&purpose),
            Destination::Named(path) => path.clone(),
        };
        let prompt =
            TextPrompt::new(capitalised(&format!("{why}. {}", question(&purpose))), path_name(&name));
        self.dialog = Some(Dialog::Name(prompt, purpose));
    }

    fn free_name(&self, purpose: &Purpose) -> PathBuf {
        let document = self.content.document();
        let extension = if matches!(purpose, Purpose::Picture) { "png" } else { "txt" };
        let folder = document
            .and_then(Document::path)
            .and_then(Path::parent)
            .unwrap_or(&self.keeper.folders().current);
        let wanted = folder.join(format!("{}.{extension}", document.map_or("page".into(), Document::stem)));
        files::numbered(&wanted).find(|path| !files::is_taken(path)).unwrap_or_default()
    }

    fn export(&mut self, path: PathBuf, existing: Existing) {
        let named = Destination::Named(path.clone());
        let kind = match FileKind::of(&path) {
            Ok(kind) => kind,
            Err(error) => return self.ask_name_again(error, &named, Purpose::Picture),
        };
        if files::is_taken(&path) && existing == Existing::Keep {
            self.dialog = Some(Dialog::Overwrite(named, Purpose::Picture));
            return;
        }
        let (theme, origin) = (self.screen.palette.theme, self.screen.origin);
        let Some(slide) = self.content.slide(origin).filter(|_| self.wait().is_none()) else {
            return self.ask_name_again("still busy: try again in a moment", &named, Purpose::Picture);
        };
        let lesson = self.content.lesson().map(|lesson| lesson.whole().clone());
        self.awaited.export = Some(self.jobs.ask(Lane::Export, Length::Long, move |_| {
            let content = match (kind, lesson) {
                (FileKind::Picture(kind), _) => Press::new(kind, None, theme).picture(&slide, |_, _| {}),
                (FileKind::Html, None) => Ok(web_page(&[slide], theme).into()),
                (FileKind::Html, Some(lesson)) => {
                    Ok(web_page(&Slide::of_lesson(&lesson, origin), theme).into())
                }
            };
            Report::Exported(
                content.and_then(|content| export::write(&path, &content, existing)).map(|()| path),
            )
        }));
    }

    pub(super) fn finish_export(&mut self, result: anyhow::Result<PathBuf>) {
        self.awaited.export = None;
        if std::mem::take(&mut self.awaited.quits) && result.is_ok() {
            self.intend(Intent::Quit);
        }
        match result {
            Ok(path) => self.say(format!("Saved {}.", path_name(&path))),
            Err(error) => self.say(capitalised(&format!("{error:#}."))),
        }
    }

    /// Puts unsaved work in a recovery file, and returns what to tell the user on leaving.
    pub fn finish(&mut self) -> Option<String> {
        self.spare_unused_source();
        if !self.content.is_unsaved() {
            self.keep_only_copy();
        }
        self.keeper.finish(self.content.unsaved_work()).or(self.parting_advice.take())
    }
}

fn question(purpose: &Purpose) -> &'static str {
    match purpose {
        Purpose::Maze { .. } => "Save it as a drawn maze named:",
        Purpose::Picture => "Save this moment as .png or .svg, or all of it as .gif or .html:",
    }
}
