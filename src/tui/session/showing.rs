//! What a session has to show, and in how much detail.

use super::{Activity, Session};
use crate::diagram::{Detail, Diagram, Overlay, Room, is_small};
use crate::explain::Language;
use crate::search::Grain;
use crate::tui::camera::Zoom;

impl Session {
    pub fn diagram(&self) -> Diagram {
        let overlay = match &self.activity {
            Activity::Watching => Overlay::Steps(self.trails.clone()),
            Activity::Editing(_) => Overlay::Pieces,
            Activity::Asking(_) => Overlay::Reading,
            Activity::Predicting(prediction) => Overlay::Guesses(prediction.clone()),
            Activity::Reviewing(review, _) => Overlay::Marks(review.clone()),
            Activity::Explaining(explanation, _) => Overlay::Findings(explanation.findings().cloned()),
        };
        Diagram {
            stage: self.search.stage().clone(),
            words: self.words(),
            runs: self.search.shown_runs().into(),
            moment: self.player.moment(),
            grain: self.player.grain(),
            cursor: self.cursor(),
            spotlight: self.spotlight(),
            overlay,
            language: self.screen.language.unwrap_or_default(),
            alphabet: self.screen.palette.alphabet(),
        }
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
        self.screen.language.or(self.is_studied().then(Language::default))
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
