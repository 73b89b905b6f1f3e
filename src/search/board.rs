//! A maze under a problem, and the one statement of which steps are legal there.

use std::sync::OnceLock;

use super::ghosts::GhostField;
use super::{Turn, engine};
use crate::maze::{Cell, Cost, Grid, Maze, Offset, Pos, Tile, Walker};
use crate::problem::{Hazard, Problem};

/// Why a step cannot be taken. Where several apply, it is the first of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The ghosts cover the cell that it would leave.
    Caught,
    /// The cell is a wall, or a thin one is in the way.
    Wall,
    /// A diagonal step has a wall beside it.
    Corner,
    Outside,
    /// The Knights' cell, to Bessie.
    Barred,
    /// The hazard is there.
    Covered,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    maze: Maze,
    problem: Problem,
    ghosts: Option<GhostField>,
    /// The turn in which each cell catches fire. The answer alone does not need it.
    fire: OnceLock<Vec<Turn>>,
}

impl Board {
    pub fn new(maze: &Maze, problem: Problem) -> Self {
        let ghosts = match problem.hazard {
            Some(Hazard::ThroughWalls { speed }) => GhostField::new(maze, speed, problem.head_start),
            Some(Hazard::ThroughFloor) | None => None,
        };
        let (goals, mut maze) = (maze.starts(Walker::Second), maze.clone());
        // The search ends at the first goal that it adds, which is the cheapest only if all cost the same.
        if problem.has_costs && goals.len() > 1 {
            goals.for_each(|goal| maze.set_cost(goal, Cost::PLAIN));
        }
        Self { maze, problem, ghosts, fire: OnceLock::new() }
    }

    /// Where `walker` lands if it steps `by` one of its moves in `turn`. The engine's quick loops
    /// are this, specialised.
    #[inline]
    pub fn step(&self, walker: Walker, from: Pos, by: Offset, turn: Turn) -> Result<Pos, Refusal> {
        if self.is_caught(from, turn) {
            return Err(Refusal::Caught);
        }
        if self.maze.is_thin() && self.is_walled_off(from, by) {
            return Err(Refusal::Wall);
        }
        let is_diagonal = || by.0 != 0 && by.1 != 0;
        let minds_corners = self.problem.moves(walker).minds_corners();
        let has_thin_corner =
            minds_corners && self.maze.is_thin() && is_diagonal() && self.maze.open_ways(from, by) < 2;
        let Some(to) = self.maze.size().offset(from, by) else {
            return Err(if has_thin_corner { Refusal::Corner } else { Refusal::Outside });
        };
        let is_wall = |row, col| self.maze.tile(Pos::new(row, col)) == Tile::Wall;
        let is_cornered =
            has_thin_corner || minds_corners && (is_wall(from.row, to.col) || is_wall(to.row, from.col));
        match self.bar(walker, to, turn) {
            Some(Refusal::Wall) => Err(Refusal::Wall),
            _ if is_cornered => Err(Refusal::Corner),
            Some(refusal) => Err(refusal),
            None => Ok(to),
        }
    }

    /// Whether thin walls leave no way for that step. A knight jumps over them.
    #[inline]
    fn is_walled_off(&self, from: Pos, by: Offset) -> bool {
        match (by.0.abs(), by.1.abs()) {
            (0, _) | (_, 0) => self.maze.is_parted(self.grid().cell(from), by),
            (1, 1) => self.maze.open_ways(from, by) == 0,
            _ => false,
        }
    }

    /// What keeps `walker` out of `pos` in `turn`, from whichever side it comes.
    #[inline]
    pub fn bar(&self, walker: Walker, pos: Pos, turn: Turn) -> Option<Refusal> {
        let tile = self.maze.tile(pos);
        if tile == Tile::Wall {
            Some(Refusal::Wall)
        } else if self.problem.fronts[walker].is_some_and(|front| front.barred == Some(tile)) {
            Some(Refusal::Barred)
        } else {
            self.covers(pos, turn).then_some(Refusal::Covered)
        }
    }

    /// As [`Self::step`], if one of `walker`'s moves leads from `from` to `to`.
    pub fn step_to(&self, walker: Walker, from: Pos, to: Pos, turn: Turn) -> Option<Result<Pos, Refusal>> {
        let by = from.offset_to(to);
        self.problem.moves(walker).includes(by).then(|| self.step(walker, from, by, turn))
    }

    /// The first of `walker`'s moves that takes it out of the maze in `turn`.
    pub fn exit(&self, walker: Walker, from: Pos, turn: Turn) -> Option<Offset> {
        // Asking about a step within the maze would spread the whole fire.
        let mut outwards =
            self.problem.moves(walker).offsets().filter(|&by| self.maze.size().offset(from, by).is_none());
        outwards.find(|&by| self.step(walker, from, by, turn) == Err(Refusal::Outside))
    }

    /// Whether nobody can leave `pos` in `turn`.
    #[inline]
    pub fn is_caught(&self, pos: Pos, turn: Turn) -> bool {
        self.ghosts.as_ref().is_some_and(|ghosts| ghosts.covers(pos, turn))
    }

    #[inline]
    pub fn covers(&self, pos: Pos, turn: Turn) -> bool {
        self.is_caught(pos, turn)
            || self.fire().is_some_and(|fire| fire[self.grid().cell(pos).index()] <= turn)
    }

    /// The first turn in which the hazard covers `pos`: 0 where it starts.
    pub fn arrival(&self, pos: Pos) -> Option<Turn> {
        let by_fire =
            self.fire().map(|fire| fire[self.grid().cell(pos).index()]).filter(|&turn| turn != Turn::NEVER);
        self.ghosts.as_ref().map(|ghosts| ghosts.arrival(pos)).or(by_fire)
    }

    /// The problem's hazard, if the maze has anything for it to start from.
    pub fn hazard(&self) -> Option<Hazard> {
        self.problem.hazard.filter(|_| self.maze.has(Tile::Ghost))
    }

    pub fn ghosts(&self) -> Option<&GhostField> {
        self.ghosts.as_ref()
    }

    /// For each cell of the grid, the turn in which it catches fire, or [`Turn::NEVER`].
    #[inline]
    pub fn fire(&self) -> Option<&[Turn]> {
        let is_burning = self.problem.hazard == Some(Hazard::ThroughFloor) && self.maze.has(Tile::Ghost);
        is_burning
            .then(|| self.fire.get_or_init(|| engine::burn(&self.maze, self.problem.head_start)).as_slice())
    }

    /// What it costs to step onto `cell`.
    pub fn step_cost(&self, cell: Cell) -> u32 {
        if self.problem.has_costs { self.maze.cost_at(cell).get() } else { 1 }
    }

    /// No step costs less. Walls count as plain floor, so this is 0 or 1.
    pub fn least_cost(&self) -> u32 {
        let costs = self.maze().costs().filter(|_| self.problem().has_costs);
        costs.and_then(|costs| costs.iter().min()).map_or(1, |cost| cost.get())
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn grid(&self) -> Grid {
        self.maze.grid()
    }

    pub fn problem(&self) -> Problem {
        self.problem
    }
}
