//! What a session has to show, and in how much detail.

use super::{Activity, Session, View};
use crate::diagram::{Detail, Diagram, Overlay, PanelKind, Panels, Room, is_small};
use crate::explain::Language;
use crate::lesson::Setup;
use crate::search::Grain;
use crate::text::Sentence;
use crate::tui::camera::Zoom;

impl Session {
    pub fn diagram(&self) -> Diagram {
        let overlay = match &self.activity {
            Activity::Watching => Overlay::Steps(self.trails.clone()),
            Activity::Editing => match self.editor.view() {
                View::Plain => Overlay::Plain,
                View::Search => Overlay::Pieces,
                View::Facts => Overlay::Facts(self.appraisal.sheet().cloned()),
            },
            Activity::Asking(_) => Overlay::Plain,
            Activity::Predicting(prediction) => Overlay::Guesses(prediction.clone()),
            Activity::Reviewing(review, _) => Overlay::Marks(review.clone()),
            Activity::Explaining(explanation, _) => Overlay::Findings(explanation.story().cloned()),
        };
        Diagram {
            stage: self.search.stage().clone(),
            words: self.words(),
            runs: self.search.shown_runs().into(),
            moment: self.player.moment(),
            grain: self.player.grain(),
            cursor: self.cursor(),
            spotlight: self.spotlight(),
            highlights: self.setup().map(|setup| setup.highlights.clone()).unwrap_or_default(),
            selection: self.editor.selection().filter(|_| self.is_editing()),
            overlay,
            panels: self.panels(),
            language: self.screen.language.unwrap_or_default(),
            charset: self.screen.palette.charset,
        }
    }

    fn setup(&self) -> Option<&Setup> {
        self.lesson.as_ref()?.page().setup.as_ref()
    }

    fn panels(&self) -> Panels {
        let Some(Setup { panels: Panels::Chosen(chosen), cursor, .. }) = self.setup() else {
            return if self.is_studied() { Panels::Studied } else { Panels::Watched };
        };
        // What the student asks for comes on top of what the author has chosen.
        let asked_for =
            [(PanelKind::Code, self.is_code_asked_for), (PanelKind::Cell, self.cursor() != *cursor)];
        let more =
            asked_for.into_iter().filter(|(kind, is_asked_for)| *is_asked_for && !chosen.contains(kind));
        Panels::Chosen(more.map(|(kind, _)| kind).chain(chosen.iter().copied()).collect())
    }

    /// An author may hide it, but not the result of a guess, nor what the editor has to say.
    pub fn has_narration(&self) -> bool {
        let is_optional = match &self.activity {
            Activity::Watching | Activity::Predicting(_) => true,
            Activity::Reviewing(review, _) => !review.has_guesses(),
            Activity::Editing | Activity::Asking(_) | Activity::Explaining(..) => false,
        };
        !is_optional || self.setup().is_none_or(|setup| setup.has_narration)
    }

    /// The page's text or, past its question, what reveals the answer.
    pub fn lesson_text(&self) -> Option<&Sentence> {
        let setup = self.setup()?;
        let is_revealed = setup.question.is_some_and(|question| self.player.moment() >= question.after);
        setup.reveal.as_ref().filter(|_| is_revealed).or(Some(&self.lesson.as_ref()?.page().text))
    }

    pub fn detail_at(&self, zoom: Zoom) -> Detail {
        let room = zoom.writing_room();
        // Unasked, arrows show in cells with room to spare, and in mazes too small to be cluttered by them.
        let wants_arrows = self.screen.has_arrows.unwrap_or(room >= Room::Wide || is_small(self.maze()));
        // Tiles have gaps between them, unless those are a thin maze's open borders.
        let is_chequered = if zoom.has_borders {
            zoom.has_tiles()
        } else {
            !zoom.has_tiles() && (room == Room::Wide || self.is_editing())
        };
        Detail {
            room,
            has_arrows: wants_arrows && room > Room::Nothing,
            has_borders: zoom.has_borders,
            is_chequered,
        }
    }

    pub fn has_arrows(&self) -> bool {
        self.detail_at(self.viewport().zoom).has_arrows
    }

    /// `None` for someone who only watches the ripples in a large maze.
    pub fn code_language(&self) -> Option<Language> {
        let has_code = match self.panels() {
            Panels::Chosen(kinds) => kinds.contains(&PanelKind::Code),
            usual => usual == Panels::Studied,
        };
        has_code.then(|| self.screen.language.unwrap_or_default())
    }

    /// Whether the user is following the search's workings, by all appearances.
    pub fn is_studied(&self) -> bool {
        is_small(self.maze())
            || self.is_cell_by_cell()
            || self.lesson.is_some()
            || self.screen.language.is_some()
    }

    /// Whether a step takes a single cell.
    pub fn is_cell_by_cell(&self) -> bool {
        self.player.grain() == Grain::Cell || !self.rules().strategy().is_layered()
    }
}
