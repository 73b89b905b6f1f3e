//! Adding, removing and titling a file's cases, each as an edit.

use super::{Lineup, Session};
use crate::edit::OpenFile;
use crate::text::printable;
use crate::tui::notice::Notice;

impl Session {
    pub fn add_case(&mut self) -> Option<Notice> {
        let outcome = self.change_cases(OpenFile::add_case)?;
        self.editor.begin(self.file.maze(), self.rules().problem());
        Some(outcome.err().unwrap_or("This case is new, and not yet saved. u takes it back.").into())
    }

    pub(super) fn remove_case(&mut self) -> Option<Notice> {
        let outcome = self.change_cases(OpenFile::remove_case)?;
        Some(outcome.err().unwrap_or("The case is removed, once you save. u brings it back.").into())
    }

    pub fn retitle(&mut self, typed: &str) -> Option<Notice> {
        self.let_go();
        let title = Some(printable(typed.trim())).filter(|title| !title.is_empty());
        self.edit(|_, draft| draft.retitle(title));
        None
    }

    fn change_cases<T>(&mut self, change: impl FnOnce(&mut OpenFile) -> T) -> Option<T> {
        self.let_go();
        let case = self.file.case();
        let result = self.is_editing().then(|| change(&mut self.file))?;
        self.follow_file(case);
        Some(result)
    }

    /// Sends the search after an edit, which may have led away from `case` to one with other rules.
    pub(super) fn follow_file(&mut self, case: usize) {
        self.follow_maze();
        if self.file.case() != case {
            self.restart(Lineup::alone(self.file.document().rules(self.file.case(), self.file.own_mode())));
        }
    }
}
