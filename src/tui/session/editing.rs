//! Keeps the search and the appraisal in step with the draft.

use super::appraisal::Appraisal;
use super::{Editor, Gesture, Session, View};
use crate::edit::{Destination, Draft, SaveError, Saved};
use crate::files::Existing;

impl Session {
    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn appraisal(&self) -> &Appraisal {
        &self.appraisal
    }

    /// Asks for whatever the editor is to show, and does not know yet.
    pub fn appraise(&mut self) {
        let (maze, rules) = (self.file.maze(), self.rules());
        let Some(cursor) = self.cursor().filter(|_| self.is_editing()) else {
            self.appraisal = Appraisal::default();
            return;
        };
        self.appraisal.follow_cursor(maze, rules, cursor, &self.jobs);
        if self.editor.view() == View::Facts {
            self.appraisal.follow_maze(maze, rules, &self.jobs);
        } else {
            self.appraisal.forget_maze();
        }
    }

    pub fn gesture(&self) -> Gesture {
        if self.is_editing() { self.editor.gesture() } else { Gesture::None }
    }

    pub fn save(&mut self, to: &Destination, existing: Existing) -> Result<Saved, SaveError> {
        // A shape that is under way is saved as it stands, and can no longer be drawn afresh.
        if self.gesture().is_provisional() {
            self.let_go();
        }
        self.file.save(self.rules(), to, existing)
    }

    pub fn discard(&mut self) {
        self.let_go();
        let case = self.file.case();
        self.file.discard();
        self.follow_file(case);
    }

    /// Changes the draft with the editor, if that is open, and sends the search after it.
    pub(super) fn edit<T>(&mut self, edit: impl FnOnce(&mut Editor, &mut Draft) -> T) -> Option<T> {
        let case = self.file.case();
        let result = self.is_editing().then(|| self.file.edit(|draft| edit(&mut self.editor, draft)))?;
        self.follow_file(case);
        Some(result)
    }

    pub(super) fn follow_maze(&mut self) {
        if !self.file.maze().is_copy_of(self.search.maze()) {
            self.sight.drop_selection_if_resized(self.file.maze().size());
            self.editor.drop_selection_if_resized(self.search.maze().size(), self.file.maze().size());
            self.search.follow_edit(self.file.maze(), &self.jobs);
            self.start_program();
            self.forget_the_old_search();
        }
    }
}
