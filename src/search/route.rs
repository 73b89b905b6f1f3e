//! The way that each walker goes, read backwards out of the trace.

use super::{Mode, Trace, Turn};
use crate::maze::{Cell, Pair, Pos, Walker};

/// One walker's journey. It goes at full pace and then waits at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    cells: Vec<Pos>,
    pace: usize,
}

impl Route {
    /// Every cell from the start to the end.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// The cells stepped onto in each turn, until the walker has arrived.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = &[Pos]> {
        self.cells[1..].chunks(self.pace)
    }

    /// The cells from the start to where the walker stands after `turn`.
    pub(crate) fn until(&self, turn: Turn) -> &[Pos] {
        &self.cells[..=self.pace.saturating_mul(turn.0 as usize).min(self.cells.len() - 1)]
    }

    pub(crate) fn after(&self, turn: Turn) -> Pos {
        self.cells[self.until(turn).len() - 1]
    }
}

impl Trace {
    /// Each walker's route to the meeting cell. In knights, Bessie's goes by the shrubbery to the
    /// Knights, who stay where they are.
    pub fn routes(&self) -> Option<Pair<Route>> {
        let leg = |walker| {
            let place = self.finish_place(walker)?;
            Some(self.trail(walker, place, |cell, depth| self.scan_for_parent(walker, cell, depth)))
        };
        let mut legs = Pair([leg(Walker::First)?, leg(Walker::Second)?]);
        if self.rules.mode == Mode::Knights {
            let Pair([bessie, knights]) = &mut legs;
            bessie.extend(knights.iter().rev().skip(1));
            knights.truncate(1);
        }
        let pace = |walker| self.rules.steps(walker).max(1) as usize;
        Some(Pair::from_fn(|walker| Route { cells: std::mem::take(&mut legs[walker]), pace: pace(walker) }))
    }

    /// The cells from the start to `place`. For BFS, which stores no parents, `parent` gives the
    /// place that added a cell at some depth.
    pub(super) fn trail(
        &self,
        walker: Walker,
        place: u32,
        parent: impl Fn(Cell, u32) -> Option<u32>,
    ) -> Vec<Pos> {
        let walk = &self.walks[walker];
        let back = |&(place, depth): &(u32, u32)| {
            let shallower = depth.checked_sub(1)?;
            match &walk.tree {
                Some(tree) => Some((tree.parents[place as usize], shallower)),
                None => Some((parent(walk.order[place as usize], depth)?, shallower)),
            }
        };
        let places = std::iter::successors(Some((place, walk.depth(place))), back);
        let mut cells: Vec<Pos> =
            places.map(|(place, _)| self.grid.pos(walk.order[place as usize])).collect();
        cells.reverse();
        cells
    }

    /// The first cell of the layer before that could step to `cell`. Over a whole route this
    /// reads the walk once, which is cheaper than building an index.
    fn scan_for_parent(&self, walker: Walker, cell: Cell, depth: u32) -> Option<u32> {
        let walk = &self.walks[walker];
        let (moves, to, reach) = (self.rules.moves(walker), self.grid.pos(cell), self.grid.stride() + 1);
        walk.added_by(depth - 1).find(|&place| {
            let from = walk.order[place as usize];
            from.0.abs_diff(cell.0) <= reach
                && moves.distance(self.grid.pos(from), to) == 1
                && !self.is_covered_in(walker, depth, from)
        })
    }
}
