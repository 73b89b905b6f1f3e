//! Everything that is shown of a search at one moment, with no sizes in it: the mazes, the queues, the
//! panels, the legend and the narration. The terminal and every export only lay this out.

mod choice;
mod code;
mod facts;
mod legend;
mod mazes;
mod narration;
mod panels;
mod queue;
mod span;
mod writing;

use std::sync::Arc;

pub(crate) use choice::{PanelKind, Panels};
pub(crate) use facts::FactSheet;
pub(crate) use legend::{Legend, Sign, Swatch};
pub(crate) use mazes::{Detail, Room, Trails, mark_look};
pub(crate) use panels::{Panel, Row};
pub(crate) use queue::{Queue, QueueEntry, QueueItem};
pub(crate) use span::{Charset, Span};
pub(crate) use writing::CellRoom;

use crate::explain::{Language, MarkedPrediction, Prediction, Story, Words};
use crate::maze::{Maze, Pos, Region};
use crate::run::Run;
use crate::scene::Stage;
use crate::search::{Grain, Moment, Snapshot};
use crate::text::Origin;

/// Cheap to make and to copy, whatever the maze.
#[derive(Clone)]
pub(crate) struct Diagram {
    pub stage: Arc<Stage>,
    /// For the first search.
    pub words: Words,
    /// A search and perhaps a second one beside it, each in a pane. None while the first is under way.
    pub runs: Vec<Arc<Run>>,
    pub moment: Moment,
    pub grain: Grain,
    /// The cell that is being inspected.
    pub cursor: Option<Pos>,
    /// The cell of a program's fault that is being told of.
    pub spotlight: Option<Pos>,
    /// The cells that a lesson points out.
    pub highlights: Vec<Pos>,
    pub selection: Option<Region>,
    pub overlay: Overlay,
    pub panels: Panels,
    pub language: Language,
    pub charset: Charset,
}

/// What is laid over the search.
#[derive(Clone)]
pub(crate) enum Overlay {
    /// The latest step, and the ways to the inspected cell.
    Steps(Trails),
    Guesses(Prediction),
    Marks(MarkedPrediction),
    /// `None` while they are being looked for.
    Findings(Option<Arc<Story>>),
    /// The finished search, with every piece where it can be picked up.
    Pieces,
    /// Every piece, and nothing of the search but its route.
    Plain,
    /// Every piece, and the facts once there are any.
    Facts(Option<Arc<FactSheet>>),
}

impl Overlay {
    /// Whether the search's colours are left out, which would hide the walls.
    fn hides_the_search(&self) -> bool {
        matches!(self, Self::Plain | Self::Facts(_))
    }
}

/// Whether a maze is small enough for the workings of its search to be followed.
pub(crate) fn is_small(maze: &Maze) -> bool {
    maze.size().cells() <= 400
}

impl Diagram {
    /// The start of one search, or of two on the same maze.
    pub fn new(runs: Vec<Arc<Run>>, origin: Origin) -> Self {
        Self {
            stage: Arc::new(Stage::new(runs[0].replay.maze().clone())),
            words: runs[0].words(origin),
            runs,
            moment: Moment(0),
            grain: Grain::Layer,
            cursor: None,
            spotlight: None,
            highlights: Vec::new(),
            selection: None,
            overlay: Overlay::Steps(Trails::default()),
            panels: Panels::Watched,
            language: Language::default(),
            charset: Charset::Unicode,
        }
    }

    pub fn inspecting(self, cursor: Option<Pos>) -> Self {
        Self { cursor, overlay: Overlay::Steps(Trails::to(cursor, &self.runs)), ..self }
    }

    /// That pane's search, at its own moment.
    pub fn now(&self, pane: usize) -> Option<Snapshot<'_>> {
        Some(self.runs.get(pane)?.replay.at(Run::moment_in(&self.runs, pane, self.moment)))
    }

    fn words_in(&self, pane: usize) -> Words {
        self.runs.get(pane).map_or(self.words, |run| run.words(self.words.origin))
    }

    /// Whether a step of that pane's search takes a single cell.
    fn is_cell_by_cell(&self, pane: usize) -> bool {
        let is_layered = |pane| self.words_in(pane).rules.strategy().is_layered();
        self.grain == Grain::Cell || !is_layered(0) || !is_layered(pane)
    }
}
