//! The viewer's state. `update` changes it, and `view` only reads it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Position, Rect};

use super::Start;
use super::action::Play;
use super::camera::{Camera, Viewport};
use super::jobs::{Jobs, Lane};
use super::keys::Context;
use super::layout::Areas;
use super::palette::Palette;
use super::picker::Picker;
use super::player::Player;
use crate::edit::{Document, Draft, Puzzle};
use crate::explain::{Findings, Mark, Outcome, Question, Words};
use crate::format::Input;
use crate::lesson::Lesson;
use crate::maze::{Maze, Pair, Pos, Tile};
use crate::run::Run;
use crate::scene::Stage;
use crate::search::{Grain, RuleOptions, Rules, Timeline};
use crate::text::Origin;

pub(super) struct App {
    pub palette: Palette,
    pub origin: Origin,
    pub screen: Rect,

    pub document: Document,
    /// The case wanted, which lies beyond the document's while an earlier one is broken.
    pub case: usize,
    /// How to begin, until there is a maze to begin with.
    pub start: Option<Start>,
    /// The maze on screen: the draft's, if there is one.
    pub stage: Arc<Stage>,
    pub draft: Option<Draft>,
    pub course: Option<OpenLesson>,

    pub rules: Rules,
    /// From the command line. They belong to the mode that the file opens in.
    pub options: RuleOptions,
    pub rival: Option<Rules>,
    pub found: Found,
    pub jobs: Jobs,

    pub player: Player,
    pub camera: Camera,
    pub cursor: Option<Pos>,
    pub activity: Activity,
    pub dialog: Option<Dialog>,
    pub drag: Option<Drag>,
    /// Stands in for the sentence until the next key or, during playback, for a few seconds.
    pub notice: Option<String>,
    /// How long playback has run under the notice.
    pub notice_age: Duration,
    pub request: Option<Request>,
    pub quits_after_export: bool,
}

/// Everything that stands on the latest search, and goes when another maze comes on screen.
#[derive(Default)]
pub(super) struct Found {
    /// The search, then its rival's. Empty while a new one runs, except that the editor keeps
    /// showing the last one of the same size.
    pub runs: Vec<Arc<Run>>,
    pub outcome: Option<Outcome>,
    /// Each walker's way to the cursor.
    pub trails: Pair<Vec<Pos>>,
    /// The answer before the file changed, until the new one is known.
    pub former_answer: Option<String>,
    /// What was asked for while the search was still running.
    pub deferred: Vec<Play>,
}

/// What only the event loop can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Suspend,
    Quit,
    Abort,
}

pub(super) struct OpenLesson {
    pub lesson: Lesson,
    pub page: usize,
}

pub(super) enum Activity {
    Watching,
    Editing(Editor),
    Predicting(Prediction),
    Explaining { findings: Option<Findings>, scroll: usize },
}

#[derive(Clone, Copy)]
pub(super) struct Editor {
    pub tool: Tile,
    pub hand: Gesture,
}

/// What moving the cursor does in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    None,
    Drawing,
    /// The piece at that cell follows the cursor.
    Carrying(Pos),
}

pub(super) struct Prediction {
    pub question: Question,
    pub guesses: BTreeSet<Pos>,
    /// Present once revealed.
    pub marks: Option<Vec<(Mark, Pos)>>,
    pub scroll: usize,
}

pub(super) enum Dialog {
    Help {
        scroll: usize,
    },
    Picker(Picker),
    Rules {
        selected: usize,
    },
    Unsaved(Intent),
    Name {
        why: String,
        name: String,
        purpose: Purpose,
    },
    /// With no `path`, the document's own file has changed on disk.
    Overwrite {
        path: Option<PathBuf>,
        purpose: Purpose,
    },
}

/// Something that replaces the maze on screen, and so must wait for unsaved work.
#[derive(Clone, Debug)]
pub(super) enum Intent {
    Quit,
    Open(Input),
    Generate,
    Case(usize),
    Lesson(Lesson),
    Page(usize),
}

#[derive(Clone, Debug)]
pub(super) enum Purpose {
    Maze { then: Option<Intent> },
    Picture,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Drag {
    Timeline,
    Pan { from: Position, centre: Pos, has_moved: bool },
    Stroke { last: Pos, ground: Tile },
    Piece { at: Pos },
}

impl App {
    pub fn maze(&self) -> &Arc<Maze> {
        &self.stage.maze
    }

    pub fn words(&self) -> Words {
        Words { rules: self.rules, origin: self.origin }
    }

    /// The error that stands in place of the maze.
    pub fn problem(&self) -> Option<&crate::format::ReadError> {
        self.document.error.as_ref().filter(|_| self.case >= self.document.puzzles.len())
    }

    /// The case on screen: the one wanted, or the broken one before it.
    pub fn shown_case(&self) -> usize {
        self.case.min(self.document.cases() - 1)
    }

    pub fn title(&self) -> Option<&str> {
        self.document.puzzles.get(self.case)?.title.as_deref()
    }

    /// The maze on screen, as it would be saved.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle { title: self.title().map(Into::into), mode: self.rules.mode, maze: self.maze().clone() }
    }

    /// The search of the maze on screen, once it has finished.
    pub fn run(&self) -> Option<&Arc<Run>> {
        self.found.runs.first().filter(|_| !self.jobs.is_busy(Lane::Search) && self.problem().is_none())
    }

    pub fn timeline(&self) -> Option<Timeline<'_>> {
        self.run().and(Run::joint_timeline(&self.found.runs, self.player.grain))
    }

    /// The bar is measured in layers at every grain, so its knob does not jump when that changes.
    pub fn bar_timeline(&self) -> Option<Timeline<'_>> {
        self.run().and(Run::joint_timeline(&self.found.runs, Grain::Layer))
    }

    pub fn viewport_in(&self, pane: Rect) -> Viewport {
        Viewport::new(pane, self.maze().size(), self.camera, self.palette.has_half_blocks())
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport_in(Areas::of(self).panes[0])
    }

    pub fn is_unsaved(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| !draft.is_saved())
    }

    pub fn is_editing(&self) -> bool {
        matches!(self.activity, Activity::Editing(_))
    }

    /// Where keys are looked up, in order.
    pub fn contexts(&self) -> Vec<Context> {
        let mut contexts = match &self.dialog {
            Some(Dialog::Help { .. }) => vec![Context::Reading],
            Some(Dialog::Picker(_)) => vec![Context::List],
            Some(Dialog::Rules { .. }) => vec![Context::Rules],
            Some(Dialog::Unsaved(_)) => vec![Context::Unsaved],
            Some(Dialog::Name { .. }) => vec![Context::Name],
            Some(Dialog::Overwrite { .. }) => vec![Context::Overwrite],
            None => self.contexts_behind_dialog(),
        };
        contexts.push(Context::Always);
        contexts
    }

    pub fn contexts_behind_dialog(&self) -> Vec<Context> {
        let own: &[Context] = match self.activity {
            _ if self.problem().is_some() => return vec![Context::General],
            Activity::Watching => &[Context::Viewer],
            Activity::Editing(_) => &[Context::Editor],
            Activity::Predicting(_) => &[Context::Prediction, Context::Viewer],
            Activity::Explaining { .. } => &[Context::Explanation, Context::Viewer],
        };
        let lesson = self.course.as_ref().map(|_| Context::Lesson);
        lesson.into_iter().chain(own.iter().copied()).chain([Context::Window, Context::General]).collect()
    }
}
