//! A maze's facts as colours on its cells, and as the legend for those.

use super::{Diagram, Overlay, Panel, Row, Span, Swatch};
use crate::facts::{Facts, Spare, Trial};
use crate::maze::{Direction, Edge, Maze, Pos};
use crate::scene::{Ink, Look, Picture, Stencil};
use crate::search::{Obstacle, Trace};
use crate::text::count;

const MOST_ERRANDS: usize = 4;

pub(crate) struct FactSheet {
    maze: Maze,
    facts: Facts,
    stencil: Stencil,
}

/// The walls that are better to remove than any other.
fn best_walls(facts: &Facts) -> &[Trial] {
    let walls = facts.helpful_walls.as_deref().unwrap_or_default();
    walls.chunk_by(|a, b| a.answer == b.answer).next().unwrap_or_default()
}

impl FactSheet {
    /// As [`Facts::of`].
    pub fn of(trace: &Trace) -> Option<Self> {
        let (facts, maze) = (Facts::of(trace)?, trace.maze().clone());
        let routes = facts.routes.as_ref();
        let walls =
            Vec::from_iter(best_walls(&facts).iter().flat_map(|change| change.wall.cells(maze.size())));
        let layers = [
            (&facts.floor.unreachable[..], Ink::Unreachable),
            (&facts.floor.dead_ends, Ink::DeadEnd),
            (routes.map_or(&[], |routes| &routes.cells), Ink::BestRoutes),
            (routes.and_then(|routes| routes.must_pass.as_deref()).unwrap_or_default(), Ink::MustPass),
            (&walls, Ink::HelpfulWall),
        ];
        let marks = layers.into_iter().flat_map(|(cells, ink)| cells.iter().map(move |&pos| (pos, ink)));
        let stencil = Stencil::new(maze.grid(), marks);
        Some(Self { maze, facts, stencil })
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub(super) fn paint(&self, picture: &mut Picture) {
        self.stencil.paint(picture);
        if let Some(Spare::Until(squeeze)) = self.facts.spare {
            if self.maze.tile(squeeze.pos).is_piece() {
                picture.recolour(squeeze.pos, Ink::Tightest);
            } else {
                picture.put(squeeze.pos, Look::lettered(Ink::Tightest, '!'));
            }
        }
    }
}

impl Diagram {
    /// A line for each fact, the most telling first.
    pub fn facts(&self) -> Vec<Swatch> {
        let Overlay::Facts(Some(sheet)) = &self.overlay else { return Vec::new() };
        let (Facts { routes, floor, spare, errands, helpful_walls }, words) = (&sheet.facts, self.words);
        let mut lines = Vec::new();
        let mut add = |ink, letter, meaning| lines.push(Swatch { ink, letter, meaning });
        if let Some(routes) = routes {
            add(Ink::BestRoutes, ' ', words.route_count(routes));
            let must_pass = routes.must_pass.as_ref().map(|cells| count(cells.len(), "cell"));
            add(
                Ink::MustPass,
                ' ',
                must_pass.map_or("what all pass is left out".into(), |cells| {
                    format!("{cells} that all must pass")
                }),
            );
        }
        match spare {
            Some(Spare::Until(squeeze)) => add(
                Ink::Tightest,
                '!',
                format!("{} at {}", words.time_to_spare(squeeze.turns()), words.at(squeeze.pos)),
            ),
            Some(Spare::Endless) => add(Ink::Tightest, '!', "a best route never burns".into()),
            None => {}
        }
        for &errand in errands.iter().take(MOST_ERRANDS) {
            add(Ink::Shrubbery, '*', format!("{} {}", words.at(errand.shrubbery), words.errand(errand)));
        }
        let help = match best_walls(&sheet.facts).first() {
            Some(best) => format!("without this wall: {}", words.result(best.answer)),
            None if helpful_walls.is_some() => "no one wall is worth removing".into(),
            None => "too large to try each wall".into(),
        };
        add(Ink::HelpfulWall, ' ', help);
        add(Ink::DeadEnd, ' ', count(floor.dead_ends.len(), "dead end"));
        add(Ink::Unreachable, ' ', format!("{} out of reach", count(floor.unreachable.len(), "cell")));
        lines
    }

    /// The editor's inspector. `changes` are those at `pos`, once they are known.
    pub fn brief_inspector(&self, pos: Pos, changes: Option<&[Trial]>) -> Panel {
        let (words, maze) = (self.words, &self.stage.maze);
        let mut rows = self.now(0).map(|now| self.arrivals(&now, pos, 1)).unwrap_or_default();
        let text = |text: String| Row { spans: vec![Span::new(text, Ink::Text)], ..Row::default() };
        let answer = |change: &Trial| change.answer.map_or("none".into(), |answer| answer.to_string());
        match changes {
            None => rows.push(text("If toggled: …".into())),
            Some([]) => rows.push(Row::default()),
            Some([only]) => {
                let becomes = if maze.has_obstacle(only.wall) { "floor" } else { "a wall" };
                rows.push(text(format!("As {becomes}: {}", words.result(only.answer))));
            }
            Some(borders) => {
                let side = |side: Direction| {
                    let change =
                        borders.iter().find(|change| change.wall == Obstacle::Thin(Edge::of(pos, side)))?;
                    Some(format!("{}{}", self.charset.arrow(side.offset()), answer(change)))
                };
                rows.push(text(format!(
                    "Toggled: {}",
                    Vec::from_iter(Direction::ALL.into_iter().filter_map(side)).join(" ")
                )));
            }
        }
        Panel { title: format!("Cell {}", words.at(pos)), rows }
    }
}
