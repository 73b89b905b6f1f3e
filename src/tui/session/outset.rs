//! What carries over from one session to the next.

use super::editor::Editor;
use super::open_lesson::OpenLesson;
use super::player::Player;
use super::search_state::Lineup;
use super::sight::Sight;
use super::tracing::Tracing;
use crate::audit::Tracer;
use crate::edit::Work;
use crate::format::Stated;
use crate::lesson::Setup;
use crate::rules::Rules;
use crate::tui::action::{Play, Seek};

/// How a session begins. It can wait for as long as the file is broken.
#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Outset {
    /// `None` for the case's own rules.
    pub(super) lineup: Option<Lineup>,
    /// For a file that is read again: what its heading said before.
    pub(super) stated_before: Option<Stated>,
    pub(super) player: Player,
    pub(super) sight: Sight,
    pub(super) is_editing: bool,
    pub(super) editor: Editor,
    pub(super) lesson: Option<OpenLesson>,
    pub(super) tracing: Option<Tracing>,
    pub(super) former_answer: Option<String>,
    /// Unsaved work to take up.
    pub(super) restored: Option<Work>,
    /// Whether the file opens without its question: the user has turned that down, or this is a reload.
    pub(super) is_unasked: bool,
}

impl Outset {
    pub fn watching(plays: impl IntoIterator<Item = Play>) -> Self {
        let mut outset = Self::default();
        plays.into_iter().for_each(|play| outset.player.defer(play));
        outset
    }

    pub fn editing() -> Self {
        Self { is_editing: true, ..Self::default() }
    }

    pub fn tracing(tracer: Tracer) -> Self {
        Self { tracing: Some(Tracing::new(tracer)), ..Self::default() }
    }

    /// At the start, with nothing of this one but the user's grain, speed, program and what they have copied.
    pub fn afresh(&self) -> Self {
        Self {
            player: self.player.rewound(),
            tracing: self.tracing.clone(),
            editor: self.editor.clone(),
            ..Self::default()
        }
    }

    pub fn with_rules(self, rules: Option<Rules>) -> Self {
        Self { lineup: rules.map(Lineup::alone), ..self }
    }

    /// In the editor, if `other` is.
    pub fn editing_as(self, other: &Self) -> Self {
        Self { is_editing: other.is_editing, ..self }
    }

    pub fn restoring(self, work: Work) -> Self {
        Self {
            lineup: Some(Lineup::alone(work.case.rules())),
            is_editing: true,
            restored: Some(work),
            ..self
        }
    }

    /// Without the question that the file may raise.
    pub fn unasked(self) -> Self {
        Self { is_unasked: true, ..self }
    }

    pub fn may_ask(&self) -> bool {
        !self.is_unasked && self.lesson.is_none() && self.restored.is_none()
    }

    pub fn is_editing(&self) -> bool {
        self.is_editing
    }

    /// From the start, and playing unless it is for the editor or a program.
    pub fn playing(&self) -> Self {
        let mut outset = self.afresh().editing_as(self);
        if !self.is_editing && self.tracing.is_none() {
            outset.player.defer(Play::Seek(Seek::Toggle));
        }
        outset
    }

    pub fn at_page(mut self, lesson: OpenLesson, setup: &Setup) -> Self {
        self.lineup = Some(Lineup::against(setup.rules, setup.rival));
        self.player.show_page(setup);
        self.sight = Sight::with_cursor(setup.cursor);
        Self { lesson: Some(lesson), tracing: None, ..self }
    }

    pub fn lesson(&self) -> Option<&OpenLesson> {
        self.lesson.as_ref()
    }
}
