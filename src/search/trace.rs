//! What a search leaves behind. The answer, the routes and every picture are read from it.

use super::engine::tally::Find;
use super::ghosts::GhostField;
use super::walk::Walk;
use super::{Mode, Rules, Turn};
use crate::maze::{Cell, Grid, Maze, Pair, Pos, Tile, Walker};

/// The record of one finished search.
#[derive(Clone, Debug)]
pub struct Trace {
    pub(super) grid: Grid,
    pub(super) rules: Rules,
    /// The last turn begun.
    pub(super) turns: Turn,
    pub(super) walks: Pair<Walk>,
    pub(super) ghosts: Option<GhostField>,
    /// Each shrubbery that was the best for a while.
    pub(super) records: Vec<Find>,
    /// Where the walkers meet, or the chosen shrubbery.
    pub(super) finish: Option<Cell>,
}

impl Trace {
    /// Turns in meet and ghosts, steps in knights and path; `None` where there is no way.
    pub fn answer(&self) -> Option<u32> {
        self.finish?;
        match self.rules.mode {
            Mode::Meet | Mode::Ghosts => Some(self.turns.0),
            Mode::Knights => self.records.last().map(|best| best.total()),
            Mode::Path => {
                Walker::BOTH.into_iter().map(|w| Some(self.walks[w].depth(self.finish_place(w)?))).sum()
            }
        }
    }

    /// The meeting cell or, in knights, the chosen shrubbery.
    pub fn meeting(&self) -> Option<Pos> {
        self.finish.map(|cell| self.grid.pos(cell))
    }

    /// How many cells `walker` reached, the start included.
    pub fn cells_reached(&self, walker: Walker) -> usize {
        self.walks[walker].order.len()
    }

    /// The rules that the search followed.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The answer if Bessie could cross the Knights' cell, where that differs from the real one.
    pub(crate) fn answer_through_knights(&self, maze: &Maze) -> Option<u32> {
        if !self.rules.is_barred(Walker::First) {
            return None;
        }
        // Such a route goes to the Knights, then to their nearest shrubbery and back. If it is the
        // shorter, the Knights' search has got as far as both Bessie and that shrubbery.
        let knights = &self.walks[Walker::Second];
        let to_shrubbery =
            knights.order.iter().position(|cell| maze.tiles()[cell.index()] == Tile::Shrubbery)?;
        let detour = 2 * knights.depth(to_shrubbery as u32);
        let layers_worth_a_look = self.answer().unwrap_or(u32::MAX).checked_sub(detour + 1)?;
        let near = knights.reached_after(layers_worth_a_look.min(knights.layers()));
        let to_bessie =
            place_of(maze.cells_of(Tile::of(Walker::First)).next()?, &knights.order[..near as usize])?;
        Some(knights.depth(to_bessie) + detour)
    }

    pub(crate) fn walk(&self, walker: Walker) -> &Walk {
        &self.walks[walker]
    }

    pub(crate) fn ghosts(&self) -> Option<&GhostField> {
        self.ghosts.as_ref()
    }

    pub(crate) fn turns(&self) -> Turn {
        self.turns
    }

    /// The turn in which `walker` takes its `layer`th step.
    pub(crate) fn turn_of(&self, walker: Walker, layer: u32) -> Turn {
        Turn(layer.div_ceil(self.rules.steps(walker).max(1)))
    }

    /// Whether the ghosts keep `walker` from leaving or entering `cell` in its `layer`th step.
    pub(crate) fn is_covered_in(&self, walker: Walker, layer: u32, cell: Cell) -> bool {
        self.ghosts().is_some_and(|ghosts| ghosts.covers(self.grid.pos(cell), self.turn_of(walker, layer)))
    }

    pub(super) fn finish_place(&self, walker: Walker) -> Option<u32> {
        place_of(self.finish?, &self.walks[walker].order)
    }
}

/// Looks from the back, where a search's last finds are.
fn place_of(cell: Cell, order: &[Cell]) -> Option<u32> {
    const RUN: usize = 64;
    let (number, run) = order
        .chunks(RUN)
        .enumerate()
        .rfind(|(_, run)| run.iter().fold(false, |found, &other| found | (other == cell)))?;
    Some((number * RUN + run.iter().position(|&other| other == cell)?) as u32)
}
