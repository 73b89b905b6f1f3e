//! From a search and a moment to what each cell shows. The viewer and the exports both draw this.

mod paint;
mod picture;
mod pyramid;
mod theme;

use std::sync::OnceLock;

pub(crate) use paint::{letter, paint_visit, verdict_mark};
pub(crate) use picture::{Label, Look, Picture, Window};
use pyramid::Pyramid;
pub(crate) use pyramid::scales;
pub(crate) use theme::{Ink, Theme};

use crate::maze::{Maze, Pair, Tile};
use crate::search::{Mode, Replay, Snapshot};

/// A maze, ready to be drawn at any zoom.
pub(crate) struct Stage {
    pub maze: Maze,
    /// Each block's share of walls, from 0 to 255 and 0 only if it has none, and the union of its tiles.
    terrain: OnceLock<(Pyramid<u8>, Pyramid<u8>)>,
}

impl Stage {
    pub fn new(maze: Maze) -> Self {
        Self { maze, terrain: OnceLock::new() }
    }

    fn terrain(&self) -> &(Pyramid<u8>, Pyramid<u8>) {
        let (grid, tiles) = (self.maze.grid(), self.maze.tiles());
        self.terrain.get_or_init(|| {
            let mean = |a: u8, b: u8| (u16::from(a) + u16::from(b)).div_ceil(2) as u8;
            let walls = Pyramid::new(grid, tiles, |tile| if tile == Tile::Wall { u8::MAX } else { 0 }, mean);
            (walls, Pyramid::new(grid, tiles, |tile| tile as u8, |a, b| a | b))
        })
    }
}

/// For each walker, the earliest place in each block: the block is reached when that is.
pub(crate) struct Reach(Pair<Pyramid<u32>>);

impl Reach {
    pub fn new(replay: &Replay) -> Self {
        Self(Pair::from_fn(|walker| {
            Pyramid::new(replay.maze.grid(), replay.places(walker), |place| place, u32::min)
        }))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    stage: &'a Stage,
    mode: Mode,
    now: Option<Snapshot<'a>>,
    reach: Option<&'a Reach>,
    pub is_chequered: bool,
    pub shows_every_piece: bool,
}

impl<'a> Scene<'a> {
    /// The maze alone.
    pub fn new(stage: &'a Stage, mode: Mode) -> Self {
        Self { stage, mode, now: None, reach: None, is_chequered: false, shows_every_piece: false }
    }

    /// The maze with a search on it: its own, or that of an earlier version of the same size.
    pub fn with_search(self, now: Snapshot<'a>, reach: &'a Reach) -> Self {
        Self { now: Some(now), reach: Some(reach), ..self }
    }
}
