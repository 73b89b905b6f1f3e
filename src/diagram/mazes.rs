//! Each pane's picture: the scene, with whatever is laid over it.

use std::sync::Arc;

use super::{Diagram, Overlay, is_small};
use crate::explain::{Asked, Mark};
use crate::maze::{Pair, Pos, Walker};
use crate::run::Run;
use crate::scene::{Ink, Look, Picture, Scene, Window, paint_layer, paint_visit};
use crate::search::{Moment, Snapshot};

/// How much can be written in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Room {
    Nothing,
    /// A number or an arrow.
    Narrow,
    /// Both.
    Wide,
    /// Several lines, and there are gaps between the cells.
    Tile,
}

/// What a surface is able to show of each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Detail {
    pub room: Room,
    pub has_arrows: bool,
    /// Whether thin walls are drawn. Otherwise they shade the floor.
    pub has_borders: bool,
    pub is_chequered: bool,
}

/// For each search, each walker's way to one cell. That may be long, so it is found once and kept.
#[derive(Clone, Default)]
pub(crate) struct Trails(Arc<[Pair<Vec<Pos>>]>);

impl Trails {
    pub fn to(cell: Option<Pos>, runs: &[Arc<Run>]) -> Self {
        let trail = |run: &Run, walker| {
            let last = cell.and_then(|pos| run.replay.at(Moment::END).entry(walker, pos));
            last.map(|place| run.replay.trail(walker, place)).unwrap_or_default()
        };
        Self(runs.iter().map(|run| Pair::from_fn(|walker| trail(run, walker))).collect())
    }

    fn of(&self, pane: usize, walker: Walker) -> &[Pos] {
        self.0.get(pane).map_or(&[], |trails| &trails[walker])
    }
}

pub(crate) fn mark_look(mark: Mark) -> (Ink, char, &'static str) {
    match mark {
        Mark::Right => (Ink::Success, '✓', "right"),
        Mark::Missed => (Ink::Missed, 'o', "missed"),
        Mark::Wrong => (Ink::Wrong, '✗', "wrong"),
    }
}

impl Diagram {
    pub fn picture(&self, pane: usize, window: Window, detail: Detail) -> Picture {
        let searched = self.runs.get(pane).filter(|_| !self.overlay.hides_the_search());
        let mut scene = searched.map_or(Scene::new(&self.stage, self.words.rules), |run| {
            run.scene(&self.stage, Run::moment_in(&self.runs, pane, self.moment))
        });
        scene.is_chequered = detail.is_chequered;
        scene.shades_thin_walls = !detail.has_borders;
        scene.is_detailed = detail.room == Room::Tile || detail.has_arrows;
        scene.shows_every_piece = matches!(self.overlay, Overlay::Pieces) || self.overlay.hides_the_search();
        let mut picture = scene.paint(window);
        if let Some(now) = self.now(pane) {
            self.paint_overlay(pane, &now, detail.room, &mut picture);
        }
        if let Overlay::Facts(Some(sheet)) = &self.overlay {
            sheet.paint(&mut picture);
        }
        if let Some(region) = self.selection {
            picture.select(region);
        }
        for &pos in &self.highlights {
            if detail.room == Room::Tile { picture.ring(pos) } else { picture.recolour(pos, Ink::Highlight) }
        }
        picture
    }

    fn paint_overlay(&self, pane: usize, now: &Snapshot, room: Room, picture: &mut Picture) {
        match &self.overlay {
            Overlay::Steps(trails) => {
                let inspected = self.cursor.or(self.spotlight);
                let is_known =
                    |&walker: &Walker| inspected.is_some_and(|pos| now.entry(walker, pos).is_some());
                let has_trail = Walker::BOTH.iter().any(is_known);
                for walker in Walker::BOTH.into_iter().filter(is_known) {
                    picture.thread(trails.of(pane, walker), Ink::Route);
                }
                if self.is_cell_by_cell(pane) {
                    paint_visit(now, picture);
                } else if is_small(&self.stage.maze) && room > Room::Nothing && !has_trail {
                    // Marking a whole layer would dazzle in a large maze, and would break a trail.
                    paint_layer(now, picture);
                }
            }
            Overlay::Marks(review) if !review.has_guesses() => {
                let question = review.question();
                let ink =
                    if question.asked == Asked::Cell { Ink::Focus } else { Ink::fresh(question.walker) };
                for &(_, pos) in review.marks() {
                    picture.tint(pos, ink);
                }
            }
            Overlay::Marks(review) => {
                for &(mark, pos) in review.marks() {
                    let (ink, letter, _) = mark_look(mark);
                    picture.put(pos, Look::lettered(ink, letter));
                }
            }
            Overlay::Guesses(prediction) => {
                for &pos in prediction.guesses() {
                    picture.put(pos, Look::lettered(Ink::Guess, '?'));
                }
            }
            Overlay::Findings(Some(story)) => {
                let findings = &story.findings;
                for route in findings.cut_routes.iter().flat_map(|routes| &routes.0) {
                    picture.thread(route.cells(), Ink::Route);
                }
                for pos in findings.cells(self.stage.maze.size()).take(picture.window.size.cells()) {
                    picture.put(pos, Look::lettered(Ink::Wrong, '!'));
                }
            }
            Overlay::Plain => {
                for route in now.replay.routes().iter().flat_map(|routes| &routes.0) {
                    picture.thread(route.cells(), Ink::Route);
                }
            }
            Overlay::Findings(None) | Overlay::Pieces | Overlay::Facts(_) => {}
        }
    }

    /// The cell that is marked as the one to be taken next.
    pub fn next_cell(&self, pane: usize) -> Option<Pos> {
        let now = self.now(pane).filter(|_| matches!(self.overlay, Overlay::Steps(_)))?;
        now.frontier(now.next_to_move()?, 1).next()
    }
}
