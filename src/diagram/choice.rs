//! Which panels there are around the mazes.

use super::{Diagram, Overlay, Panel, is_small};
use crate::explain::Asked;
use crate::maze::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PanelKind {
    Queue,
    Turn,
    Code,
    Shrubberies,
    #[value(skip)]
    Cell,
    Chart,
    Legend,
}

impl PanelKind {
    /// The queues are under the mazes, and the legend goes wherever there is room.
    pub fn is_beside_the_maze(self) -> bool {
        !matches!(self, Self::Queue | Self::Legend)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Panels {
    /// For someone who only watches the ripples.
    Watched,
    /// For someone who follows the workings.
    Studied,
    Chosen(Vec<PanelKind>),
}

impl Diagram {
    /// For someone who has not chosen any.
    pub fn usual_panels(&self) -> Panels {
        if is_small(&self.stage.maze) || self.is_cell_by_cell(0) { Panels::Studied } else { Panels::Watched }
    }

    /// Those that are wanted and have a use here, in the order shown.
    pub fn panel_kinds(&self) -> Vec<PanelKind> {
        use PanelKind::*;
        let mut kinds = match (&self.overlay, &self.panels) {
            (Overlay::Findings(_) | Overlay::Pieces | Overlay::Plain | Overlay::Facts(_), _) => vec![Legend],
            (_, Panels::Chosen(kinds)) => kinds.clone(),
            // The queue would give the next cell away.
            (Overlay::Guesses(guess), _) if guess.question().asked == Asked::Cell => vec![Turn, Legend],
            (Overlay::Guesses(_) | Overlay::Marks(_), _) => vec![Queue, Turn, Legend],
            (_, Panels::Watched) => vec![Queue, Turn, Shrubberies, Cell, Chart, Legend],
            (_, Panels::Studied) => vec![Queue, Turn, Code, Shrubberies, Cell, Chart, Legend],
        };
        kinds.retain(|&kind| self.has_use_for(kind));
        kinds
    }

    /// The chart fills a terminal's spare rows. Elsewhere it comes only when it is chosen.
    pub fn is_worth_saving(&self, kind: PanelKind) -> bool {
        kind != PanelKind::Chart || matches!(self.panels, Panels::Chosen(_))
    }

    fn has_use_for(&self, kind: PanelKind) -> bool {
        let problem = self.words.problem();
        match kind {
            _ if self.runs.len() > 1 => !kind.is_beside_the_maze(),
            PanelKind::Turn => problem.has_turns(),
            PanelKind::Shrubberies => problem.uses(Tile::Shrubbery) && self.stage.maze.has(Tile::Shrubbery),
            // It would give a prediction away.
            PanelKind::Cell => self.cursor.is_some() && matches!(self.overlay, Overlay::Steps(_)),
            PanelKind::Queue | PanelKind::Code | PanelKind::Chart | PanelKind::Legend => true,
        }
    }

    /// Those that stand beside the maze now, for rows of that many characters.
    pub fn side_panels(&self, columns: u16) -> Vec<(PanelKind, Panel)> {
        let Some(now) = self.now(0) else { return Vec::new() };
        let panel = |kind| match kind {
            PanelKind::Turn => (!now.is_past_the_answer()).then(|| self.schedule(&now)),
            PanelKind::Code => Some(self.code(&now)),
            PanelKind::Shrubberies => Some(self.shrubberies(&now)),
            PanelKind::Cell => self.cursor.map(|pos| self.inspector(&now, pos)),
            PanelKind::Chart => Some(self.chart(&now, columns.saturating_sub(3))),
            PanelKind::Queue | PanelKind::Legend => None,
        };
        self.panel_kinds().into_iter().filter_map(|kind| Some((kind, panel(kind)?))).collect()
    }
}
