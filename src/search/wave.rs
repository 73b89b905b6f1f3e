//! One walker's frontier, and the loop that spreads it by a layer. Nearly all of a search's
//! time is spent here.

use super::ghosts::GhostField;
use super::rules::{DIRECTIONS, Moves};
use super::walk::Walk;
use crate::maze::{Cell, Maze, Tile, Walker};

/// A cell's tile, plus a bit for each walker who has reached it.
pub(super) type Marks = u8;

pub(super) fn reached_by(walker: Walker) -> Marks {
    0x40 << walker as u8
}

pub(super) struct Wave {
    /// The queue, which is never drained: a layer moves its front on.
    order: Vec<Cell>,
    bounds: Vec<u32>,
    front: usize,
    offsets: [i32; 8],
    moves: Moves,
    mark: Marks,
    /// No cell of the frontier is nearer to a ghost than this.
    clearance: u32,
}

impl Wave {
    pub fn new(maze: &Maze, walker: Walker, moves: Moves, marks: &mut [Marks]) -> Self {
        // Memory that is reserved but never written costs nothing.
        let mut order = Vec::with_capacity(maze.size().cells());
        if let Some(start) = maze.start(walker) {
            marks[start.index()] |= reached_by(walker);
            order.push(start);
        }
        let mut bounds = Vec::with_capacity(maze.size().cells() + 2);
        bounds.extend([0, order.len() as u32]);
        let offsets = DIRECTIONS.map(|direction| maze.grid().offset(direction));
        Self { order, bounds, front: 0, offsets, moves, mark: reached_by(walker), clearance: 0 }
    }

    pub fn frontier(&self) -> &[Cell] {
        &self.order[self.front..]
    }

    pub fn is_spent(&self) -> bool {
        self.front == self.order.len()
    }

    /// The steps from the start to each cell of the frontier.
    pub fn depth(&self) -> u32 {
        self.bounds.len() as u32 - 2
    }

    /// Takes one step from every cell of the frontier, and returns the union of the marks that
    /// the new cells had. `threat` is the ghosts and their radius.
    #[inline(always)]
    pub fn spread(&mut self, marks: &mut [Marks], threat: Option<(&GhostField, u32)>) -> Marks {
        // A diagonal step changes the Manhattan distance by 2.
        self.clearance = self.clearance.saturating_sub(self.moves as u32 / 4);
        match threat {
            Some((ghosts, radius)) if self.clearance <= radius => self.spread_among(ghosts, radius, marks),
            _ => self.spread_where(marks, |_| true, |_| true),
        }
    }

    fn spread_among(&mut self, ghosts: &GhostField, radius: u32, marks: &mut [Marks]) -> Marks {
        let mut nearest = u32::MAX;
        let may_enter = |cell| {
            let distance = ghosts.distance_to(cell);
            nearest = nearest.min(distance);
            distance > radius
        };
        let seen = self.spread_where(marks, |cell| ghosts.distance_to(cell) > radius, may_enter);
        self.clearance = nearest;
        seen
    }

    #[inline(always)]
    fn spread_where(
        &mut self,
        marks: &mut [Marks],
        may_leave: impl Fn(Cell) -> bool,
        may_enter: impl FnMut(Cell) -> bool,
    ) -> Marks {
        match self.moves {
            Moves::Four => self.spread_in::<4>(marks, may_leave, may_enter),
            Moves::Eight => self.spread_in::<8>(marks, may_leave, may_enter),
        }
    }

    #[inline(always)]
    fn spread_in<const MOVES: usize>(
        &mut self,
        marks: &mut [Marks],
        may_leave: impl Fn(Cell) -> bool,
        mut may_enter: impl FnMut(Cell) -> bool,
    ) -> Marks {
        let (mark, closed) = (self.mark, self.mark | Tile::Wall as Marks);
        let (end, mut seen) = (self.order.len(), 0);
        for place in self.front..end {
            let cell = self.order[place];
            if !may_leave(cell) {
                continue;
            }
            for &offset in &self.offsets[..MOVES] {
                let next = cell.moved(offset);
                let old = marks[next.index()];
                if old & closed == 0 && may_enter(next) {
                    marks[next.index()] = old | mark;
                    seen |= old;
                    self.order.push(next);
                }
            }
        }
        self.front = end;
        self.bounds.push(self.order.len() as u32);
        seen
    }

    pub fn into_walk(self) -> Walk {
        Walk { order: self.order, bounds: self.bounds, tree: None }
    }
}
