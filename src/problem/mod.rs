//! What a search is asked, as a value. The engine, the pictures and the sentences read this, and
//! never ask which mode it came from.

mod moves;
mod strategy;

pub(crate) use moves::{DIRECTIONS, MoveSet, letter_of, step_of};
pub use moves::{Moves, Order};
pub use strategy::Strategy;

use crate::maze::{Maze, Pair, Tile, Walker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    /// The first walker always has one. Without one, the second walker's cells are only goals.
    pub fronts: Pair<Option<Front>>,
    pub goal: Goal,
    pub hazard: Option<Hazard>,
    /// The turns that the hazard has before the first. It is 0 but to ask how much time there is to spare.
    pub head_start: u32,
    /// Whether a step costs what its cell costs, rather than 1.
    pub has_costs: bool,
}

/// A search that spreads from every cell that its walker stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Front {
    pub moves: MoveSet,
    /// Steps a turn.
    pub pace: u32,
    /// A piece whose cell it may not enter.
    pub barred: Option<Tile>,
}

impl Front {
    pub const fn new(moves: Moves, pace: u32) -> Self {
        Self { moves: MoveSet::plain(moves), pace, barred: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The first turn in which the walkers, who may wait, can share a cell.
    Meet,
    /// The shortest way from a cell of the first walker to one of the second.
    Reach,
    /// The same, by way of a shrubbery.
    Via,
    /// The steps until all the floor is reached.
    Flood,
    /// The shortest way to a cell of the second walker or, where there is none, out of the maze.
    Leave,
}

/// What spreads from the ghosts' cells, ahead of the walkers in each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hazard {
    /// Ghosts. Nobody enters or leaves a cell that they cover.
    ThroughWalls { speed: u32 },
    /// Fire: a step a turn in 4 directions, and never into the second walker's cells.
    /// Nobody enters a burning cell, but one that has just caught fire can be left.
    ThroughFloor,
}

/// Why a maze cannot pose a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    Missing(Walker),
    Several(Walker),
}

impl Problem {
    /// One walker who steps in 4 directions, with no hazard and no costs.
    pub const fn lone(goal: Goal) -> Self {
        Self {
            fronts: Pair([Some(Front::new(Moves::Four, 1)), None]),
            goal,
            hazard: None,
            head_start: 0,
            has_costs: false,
        }
    }

    /// The walkers who have a front.
    pub fn searchers(self) -> impl Iterator<Item = Walker> + Clone {
        Walker::BOTH.into_iter().filter(move |&walker| self.fronts[walker].is_some())
    }

    /// Whether the second walker searches too.
    pub fn is_two_sided(&self) -> bool {
        self.fronts[Walker::Second].is_some()
    }

    /// Steps a turn: none for a goal.
    pub fn pace(&self, walker: Walker) -> u32 {
        self.fronts[walker].map_or(0, |front| front.pace)
    }

    pub fn moves(&self, walker: Walker) -> MoveSet {
        self.fronts[walker].map_or(MoveSet::plain(Moves::Four), |front| front.moves)
    }

    /// Whether the walkers themselves move, each at its own gait. Otherwise it is searches that do.
    pub fn is_meeting(&self) -> bool {
        self.goal == Goal::Meet
    }

    /// Whether anyone is shown going along the route, once it is known.
    pub fn has_travel(&self) -> bool {
        !matches!(self.goal, Goal::Reach | Goal::Flood)
    }

    /// Whether a turn is more than one layer of one search.
    pub fn has_turns(&self) -> bool {
        self.hazard.is_some() || self.is_two_sided()
    }

    /// Pieces that it has no use for are floor.
    pub fn uses(&self, tile: Tile) -> bool {
        match tile {
            Tile::Floor | Tile::Wall | Tile::First => true,
            Tile::Second => self.goal != Goal::Flood,
            Tile::Ghost => self.hazard.is_some(),
            Tile::Shrubbery => self.goal == Goal::Via,
        }
    }

    pub fn needs(&self, walker: Walker) -> bool {
        walker == Walker::First || !matches!(self.goal, Goal::Flood | Goal::Leave)
    }

    pub fn allows_several_starts(&self) -> bool {
        !matches!(self.goal, Goal::Meet | Goal::Via)
    }

    /// Whether the way out is over the edge of `maze`.
    pub fn leaves_by_edge(&self, maze: &Maze) -> bool {
        self.goal == Goal::Leave && !maze.has(Tile::Second)
    }

    /// A grid of costs runs from corner to corner, which in a single cell is no way at all.
    pub fn starts_at_goal(&self, maze: &Maze) -> bool {
        self.has_costs && maze.size().cells() == 1 && maze.has(Tile::First)
    }

    pub fn misfit(&self, maze: &Maze) -> Option<Misfit> {
        let starts = |walker| maze.starts(walker).len();
        let is_missing =
            |&walker: &Walker| self.needs(walker) && starts(walker) == 0 && !self.starts_at_goal(maze);
        let is_several = |&walker: &Walker| !self.allows_several_starts() && starts(walker) > 1;
        let missing = Walker::BOTH.into_iter().find(is_missing).map(Misfit::Missing);
        missing.or(Walker::BOTH.into_iter().find(is_several).map(Misfit::Several))
    }

    /// Whether `maze` has all that makes this problem what it is.
    pub fn suits(&self, maze: &Maze) -> bool {
        let has_pieces =
            [Tile::Ghost, Tile::Shrubbery].into_iter().all(|piece| !self.uses(piece) || maze.has(piece));
        self.misfit(maze).is_none() && has_pieces && (!self.has_costs || maze.costs().is_some())
    }
}
