//! `ripplemaze explain --json`

use serde::Serialize;

use crate::facts::{Facts, Spare, Trial};
use crate::maze::{Edge, Pos, Walker};
use crate::search::{Obstacle, Trace};
use crate::text::Origin;

type Coordinates = [u32; 2];

#[derive(Default, Serialize)]
pub(super) struct FactsJson {
    mode: &'static str,
    answer: Option<u32>,
    shortest_routes: Option<u64>,
    route_cells: Vec<Coordinates>,
    must_pass: Option<Vec<Coordinates>>,
    unreachable: Option<usize>,
    dead_ends: Option<Vec<Coordinates>>,
    spare: Option<Margin>,
    shrubberies: Vec<ErrandJson>,
    helpful_walls: Option<Vec<Wall>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    toggled: Option<Vec<Wall>>,
    /// The fields that are `null` for want of time or digits.
    left_out: Vec<&'static str>,
}

#[derive(Serialize)]
struct Margin {
    /// `None` for no limit.
    turns: Option<u32>,
    tightest: Option<Coordinates>,
}

#[derive(Serialize)]
struct ErrandJson {
    cell: Coordinates,
    out: Option<u32>,
    back: Option<u32>,
    total: Option<u32>,
}

#[derive(Serialize)]
struct Wall {
    cell: Coordinates,
    /// For a thin wall.
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<&'static str>,
    answer: Option<u32>,
}

impl FactsJson {
    pub fn new(trace: &Trace, toggled: Option<&[Trial]>, origin: Origin) -> Self {
        let places = |cells: &[Pos]| Vec::from_iter(cells.iter().map(|&pos| origin.pair(pos)));
        let walls =
            |changes: &[Trial]| Vec::from_iter(changes.iter().map(|&change| Wall::new(change, origin)));
        let mut report = Self {
            mode: trace.rules().mode().name(),
            answer: trace.answer(),
            toggled: toggled.map(walls),
            ..Self::default()
        };
        let Some(Facts { routes, floor, spare, errands, helpful_walls }) = Facts::of(trace) else {
            return report;
        };
        report.shortest_routes = routes.as_ref().map_or(Some(0), |routes| routes.count);
        report.must_pass =
            routes.as_ref().map_or(Some(&[][..]), |routes| routes.must_pass.as_deref()).map(places);
        report.route_cells = routes.map(|routes| places(&routes.cells)).unwrap_or_default();
        report.unreachable = Some(floor.unreachable.len());
        report.dead_ends = Some(places(&floor.dead_ends));
        report.spare = spare.map(|spare| match spare {
            Spare::Endless => Margin { turns: None, tightest: None },
            Spare::Until(squeeze) => {
                Margin { turns: Some(squeeze.turns()), tightest: Some(origin.pair(squeeze.pos)) }
            }
        });
        report.shrubberies = Vec::from_iter(errands.into_iter().map(|errand| ErrandJson {
            cell: origin.pair(errand.shrubbery),
            out: errand.steps[Walker::First],
            back: errand.steps[Walker::Second],
            total: errand.total(),
        }));
        report.helpful_walls = helpful_walls.as_deref().map(walls);
        let lacking = [
            ("shortest_routes", report.shortest_routes.is_none()),
            ("must_pass", report.must_pass.is_none()),
            ("helpful_walls", report.helpful_walls.is_none()),
        ];
        report.left_out =
            lacking.into_iter().filter_map(|(name, is_lacking)| is_lacking.then_some(name)).collect();
        report
    }
}

impl Wall {
    fn new(Trial { wall, answer }: Trial, origin: Origin) -> Self {
        let (pos, side) = match wall {
            Obstacle::Cell(pos) => (pos, None),
            Obstacle::Thin(Edge::Above(pos)) => (pos, Some("above")),
            Obstacle::Thin(Edge::LeftOf(pos)) => (pos, Some("left")),
        };
        Self { cell: origin.pair(pos), side, answer }
    }
}
