//! From a search and a moment to what each cell shows. The viewer and the exports both draw this.

mod events;
mod paint;
mod picture;
mod pyramid;
mod stencil;
mod theme;

use std::sync::OnceLock;

pub(crate) use events::{paint_layer, paint_visit};
pub(crate) use paint::hazard_look;
pub(crate) use picture::{Arrival, Label, Link, Look, Picture, Window};
use pyramid::Pyramid;
pub(crate) use pyramid::scales;
pub(crate) use stencil::Stencil;
pub(crate) use theme::{Ink, Theme};

use crate::maze::{Maze, Pair, Pos, Tile};
use crate::rules::Rules;
use crate::search::{Moment, Place, Replay, Snapshot, Turn};

/// A maze, ready to be drawn at any zoom.
pub(crate) struct Stage {
    pub maze: Maze,
    overview: OnceLock<Overview>,
}

/// What each block of a maze holds.
struct Overview {
    /// Its share of walls, from 0 to 255, and 0 only if it has none.
    walls: Pyramid<u8>,
    /// The union of its tiles.
    tiles: Pyramid<u8>,
    /// Its mean cost, in [`COST_PARTS`].
    costs: Option<Pyramid<u8>>,
}

const COST_PARTS: u8 = 16;

impl Stage {
    pub fn new(maze: Maze) -> Self {
        Self { maze, overview: OnceLock::new() }
    }

    fn overview(&self) -> &Overview {
        let (grid, tiles) = (self.maze.grid(), self.maze.tiles());
        let mean = |a: u8, b: u8| (u16::from(a) + u16::from(b)).div_ceil(2) as u8;
        let filled = |tile| if tile == Tile::Wall { u8::MAX } else { 0 };
        self.overview.get_or_init(|| Overview {
            walls: match self.maze.thin_walls() {
                Some(thin) => {
                    let shares = thin
                        .iter()
                        .zip(tiles)
                        .map(|(walls, &tile)| filled(tile).max(walls.count() * (u8::MAX / 4)));
                    Pyramid::new(grid, &Vec::from_iter(shares), |share| share, mean)
                }
                None => Pyramid::new(grid, tiles, filled, mean),
            },
            tiles: Pyramid::new(grid, tiles, |tile| tile as u8, |a, b| a | b),
            costs: self
                .maze
                .costs()
                .map(|costs| Pyramid::new(grid, costs, |cost| cost.get() as u8 * COST_PARTS, mean)),
        })
    }
}

/// When each block is first reached: by each walker who searches, and by the fire.
pub(crate) struct Reach {
    entries: Pair<Option<Pyramid<Place>>>,
    fire: Option<Pyramid<Turn>>,
}

impl Reach {
    pub fn new(replay: &Replay) -> Self {
        let grid = replay.maze().grid();
        Self {
            entries: Pair::from_fn(|walker| {
                Some(Pyramid::new(grid, replay.first_entries(walker)?, |place| place, Ord::min))
            }),
            fire: replay.board().fire().map(|fire| Pyramid::new(grid, fire, |turn| turn, Ord::min)),
        }
    }
}

/// A cell at which a program has gone wrong.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FaultMark {
    pub pos: Pos,
    pub from: Moment,
    pub is_omission: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    stage: &'a Stage,
    rules: Rules,
    now: Option<Snapshot<'a>>,
    reach: Option<&'a Reach>,
    pub route_ink: Ink,
    pub flags: &'a [FaultMark],
    /// Whether the picture is to say how each cell was reached.
    pub is_detailed: bool,
    pub is_chequered: bool,
    pub shows_every_piece: bool,
    /// Whether floor is to be shaded by its thin walls, for want of room to draw them.
    pub shades_thin_walls: bool,
}

impl<'a> Scene<'a> {
    /// The maze alone.
    pub fn new(stage: &'a Stage, rules: Rules) -> Self {
        Self {
            stage,
            rules,
            now: None,
            reach: None,
            route_ink: Ink::Route,
            flags: &[],
            is_detailed: false,
            is_chequered: false,
            shows_every_piece: false,
            shades_thin_walls: false,
        }
    }

    /// The maze with a search on it: its own, or that of an earlier version of the same size.
    pub fn with_search(self, now: Snapshot<'a>, reach: &'a Reach) -> Self {
        Self { now: Some(now), reach: Some(reach), ..self }
    }
}
