//! What the editor knows about its maze beyond the answer. It follows the edits and the cursor, in the background.

use std::sync::Arc;

use crate::diagram::FactSheet;
use crate::facts::{Trial, changes_at};
use crate::maze::{Maze, Pos};
use crate::rules::Rules;
use crate::search::search;
use crate::tui::jobs::{Jobs, Lane, Length, Pending, Report};

/// Up to this many cells, all the facts are found sooner than a frame is drawn.
const BRIEF_CELLS: usize = 600;
/// Past this, a search for every move of the cursor would take more memory than it is worth.
const MOST_CELLS_TOGGLED: usize = 4_000_000;

#[derive(Default)]
pub(in crate::tui) struct Appraisal {
    /// It may be a little behind the maze, so that a stroke does not make it flicker.
    sheet: Option<Arc<FactSheet>>,
    sheet_asked: Option<AppraisalJob>,
    changes: Option<Vec<Trial>>,
    changes_asked: Option<AppraisalJob>,
}

struct AppraisalJob {
    maze: Maze,
    rules: Rules,
    cursor: Option<Pos>,
    /// Dropping it cancels the job.
    job: Option<Pending>,
}

impl AppraisalJob {
    fn is_about(&self, maze: &Maze, rules: Rules, cursor: Option<Pos>) -> bool {
        self.maze.is_copy_of(maze) && self.rules == rules && self.cursor == cursor
    }
}

fn length_for(maze: &Maze) -> Length {
    if maze.size().cells() <= BRIEF_CELLS { Length::Brief } else { Length::Long }
}

impl Appraisal {
    pub fn sheet(&self) -> Option<&Arc<FactSheet>> {
        self.sheet.as_ref()
    }

    /// Those at the cursor.
    pub fn changes(&self) -> Option<&[Trial]> {
        self.changes.as_deref()
    }

    pub fn is_behind(&self) -> bool {
        self.sheet_asked.as_ref().is_some_and(|asked| asked.job.is_some())
    }

    pub(super) fn follow_maze(&mut self, maze: &Maze, rules: Rules, jobs: &Jobs) {
        if self.sheet_asked.as_ref().is_some_and(|asked| asked.is_about(maze, rules, None)) {
            return;
        }
        let has_same_rules = self.sheet_asked.as_ref().is_some_and(|asked| asked.rules == rules);
        self.sheet.take_if(|sheet| sheet.maze().size() != maze.size() || !has_same_rules);
        let copy = maze.clone();
        let job = jobs.ask(Lane::Facts, length_for(maze), move |_| {
            Report::Appraised(FactSheet::of(&search(&copy, rules.exact())).map(Arc::new))
        });
        self.sheet_asked = Some(AppraisalJob { maze: maze.clone(), rules, cursor: None, job: Some(job) });
    }

    pub(super) fn forget_maze(&mut self) {
        self.sheet = None;
        self.sheet_asked = None;
    }

    pub(super) fn follow_cursor(&mut self, maze: &Maze, rules: Rules, pos: Pos, jobs: &Jobs) {
        if self.changes_asked.as_ref().is_some_and(|asked| asked.is_about(maze, rules, Some(pos))) {
            return;
        }
        let (copy, is_tried) = (
            maze.clone(),
            maze.size().cells() <= MOST_CELLS_TOGGLED && rules.problem().misfit(maze).is_none(),
        );
        let job = is_tried.then(|| {
            jobs.ask(Lane::Toggle, length_for(maze), move |_| Report::Toggled(changes_at(&copy, rules, pos)))
        });
        self.changes = (!is_tried).then(Vec::new);
        self.changes_asked = Some(AppraisalJob { maze: maze.clone(), rules, cursor: Some(pos), job });
    }

    pub(super) fn take_sheet(&mut self, sheet: Option<Arc<FactSheet>>) {
        self.sheet = sheet;
        if let Some(asked) = &mut self.sheet_asked {
            asked.job = None;
        }
    }

    pub(super) fn take_changes(&mut self, changes: Vec<Trial>) {
        self.changes = Some(changes);
    }
}
