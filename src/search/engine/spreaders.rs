//! The ways of making one layer from the last. The engine's loop is the same for all of them.

use super::threat::{NoGhosts, Threat};
use super::wave::{Brand, Field, Loop, Marks, Wave, is_rugged};
use crate::maze::{Cell, Cost, Maze, Pair, Tile, Walker};
use crate::problem::{MoveSet, Moves};
use crate::search::walk::Place;
use crate::search::{Board, Turn};

pub(super) trait Spreader {
    /// Moves the hazard.
    fn begin(&mut self, turn: Turn, field: Field);

    /// Adds a layer to `wave`, and returns marks that include all those that its cells had.
    fn spread(&mut self, wave: &mut Wave, walker: Walker, field: Field) -> Marks;

    /// Whether no cell waits.
    #[inline(always)]
    fn is_spent(&self, wave: &Wave) -> bool {
        wave.is_spent()
    }
}

/// Asks the board about every step, and so suits any rules.
pub(super) struct Stepwise<'a> {
    board: &'a Board,
    turn: Turn,
}

impl<'a> Stepwise<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, turn: Turn(0) }
    }

    /// Enters each new cell that `walker` can step to, and hands it to `add` with the marks it had.
    #[inline(always)]
    fn step_from(&self, cell: Cell, walker: Walker, field: Field, mut add: impl FnMut(Cell, Marks)) {
        let (grid, from) = (self.board.grid(), self.board.grid().pos(cell));
        for by in self.board.problem().moves(walker).offsets() {
            let Ok(next) = self.board.step(walker, from, by, self.turn).map(|to| grid.cell(to)) else {
                continue;
            };
            field.enter(next, Brand::of(walker)).into_iter().for_each(|marks| add(next, marks));
        }
    }
}

impl Spreader for Stepwise<'_> {
    fn begin(&mut self, turn: Turn, _: Field) {
        self.turn = turn;
    }

    fn spread(&mut self, wave: &mut Wave, walker: Walker, field: Field) -> Marks {
        let mut seen = 0;
        wave.spread_with(|queue, front| {
            for index in front..queue.len() {
                self.step_from(queue[index], walker, field, |next, marks| {
                    seen |= marks;
                    queue.push(next);
                });
            }
        });
        seen
    }
}

/// The usual moves in their usual order, by loops that are written out for them.
pub(super) struct Quick<T> {
    loops: Pair<Loop>,
    threat: T,
    fire: Option<Fire>,
}

/// The loops for a board's walkers, if each has one.
pub(super) fn quick_loops(board: &Board) -> Option<Pair<Loop>> {
    let straight = if is_rugged(board.maze()) { Loop::Rugged } else { Loop::Straight };
    let loop_of = |walker| {
        let moves = board.problem().moves(walker);
        let is_usual = moves.order == Default::default() && !moves.minds_corners();
        match moves.moves {
            Moves::Four => is_usual.then_some(straight),
            Moves::Eight => is_usual.then_some(Loop::WithDiagonals),
            Moves::Knight => None,
        }
    };
    Some(Pair([loop_of(Walker::First)?, loop_of(Walker::Second)?]))
}

impl<T> Quick<T> {
    pub fn new(loops: Pair<Loop>, threat: T, fire: Option<Fire>) -> Self {
        Self { loops, threat, fire }
    }
}

impl<T: Threat> Spreader for Quick<T> {
    #[inline(always)]
    fn begin(&mut self, turn: Turn, field: Field) {
        self.threat.begin(turn);
        if let Some(fire) = &mut self.fire {
            fire.spread(field);
        }
    }

    #[inline(always)]
    fn spread(&mut self, wave: &mut Wave, walker: Walker, field: Field) -> Marks {
        wave.spread(self.loops[walker], Brand::of(walker), field, &mut self.threat)
    }
}

/// A wave that turns the floor it reaches into wall.
pub(super) struct Fire {
    pub wave: Wave,
    by: Loop,
}

impl Fire {
    pub fn new(maze: &Maze, marks: &mut [Marks]) -> Self {
        // The rugged loop would mark a shelter, and so shut the walker out of it.
        let by = if is_rugged(maze) && !maze.has(Tile::Second) { Loop::Rugged } else { Loop::Straight };
        Self { wave: Wave::new(maze, maze.cells_of(Tile::Ghost), Brand::FIRE, marks), by }
    }

    #[inline(never)]
    pub fn spread(&mut self, field: Field) {
        if !self.wave.is_spent() {
            self.wave.spread(self.by, Brand::FIRE, field, &mut NoGhosts);
        }
    }
}

/// A waiting cell is less than this much dearer than the layer that added it.
const BUCKETS: usize = Cost::MOST.get() as usize + 1;

/// Layers of equal cost, for one walker. A cost belongs to the cell entered, so the first
/// way to a cell is its cheapest, and no cell is added twice.
pub(super) struct ByCost<'a> {
    stepwise: Stepwise<'a>,
    /// What to add to a cell for each move, where nothing but a wall refuses one.
    offsets: Option<Vec<i32>>,
    /// The waiting cells, by their cost in a ring.
    buckets: [Vec<(Cell, Place)>; BUCKETS],
    waiting: usize,
    /// The bucket of the last layer.
    current: usize,
    /// For each place, the one that added it. A start is its own.
    pub parents: Vec<Place>,
    /// The cells taken at the start and after each layer.
    pub taken: Vec<u32>,
}

impl<'a> ByCost<'a> {
    pub fn new(board: &'a Board, starts: &[Cell]) -> Self {
        let moves: MoveSet = board.problem().moves(Walker::First);
        let is_plain = moves.moves != Moves::Knight && !moves.minds_corners() && board.hazard().is_none();
        let mut parents = Vec::with_capacity(board.maze().size().cells());
        parents.extend((0..starts.len() as u32).map(Place));
        let mut buckets: [Vec<_>; BUCKETS] = Default::default();
        buckets[0] = starts.iter().copied().zip(parents.iter().copied()).collect();
        Self {
            stepwise: Stepwise::new(board),
            offsets: is_plain.then(|| moves.offsets().map(|by| board.grid().offset(by)).collect()),
            buckets,
            waiting: starts.len(),
            current: 0,
            parents,
            taken: vec![0],
        }
    }
}

impl Spreader for ByCost<'_> {
    fn begin(&mut self, turn: Turn, field: Field) {
        self.stepwise.begin(turn, field);
    }

    fn spread(&mut self, wave: &mut Wave, walker: Walker, field: Field) -> Marks {
        while self.buckets[self.current].is_empty() {
            self.current = (self.current + 1) % BUCKETS;
        }
        let Self { stepwise, offsets, buckets, parents, current, .. } = self;
        let (maze, mut seen, mut taken) = (stepwise.board.maze(), 0, 0);
        wave.spread_with(|queue, _| {
            // Free cells join the bucket while it is being emptied.
            while let Some(&(cell, place)) = buckets[*current].get(taken) {
                taken += 1;
                let mut add = |next: Cell, marks: Marks| {
                    seen |= marks;
                    let bucket = (*current + maze.cost_at(next).get() as usize) % BUCKETS;
                    buckets[bucket].push((next, Place(queue.len() as u32)));
                    queue.push(next);
                    parents.push(place);
                };
                let Some(offsets) = offsets else {
                    stepwise.step_from(cell, walker, field, add);
                    continue;
                };
                for next in offsets.iter().map(|&offset| cell.moved(offset)) {
                    field.enter(next, Brand::of(walker)).into_iter().for_each(|marks| add(next, marks));
                }
            }
        });
        self.buckets[self.current].clear();
        self.waiting = self.waiting + wave.frontier().len() - taken;
        self.taken.push((self.parents.len() - self.waiting) as u32);
        seen
    }

    fn is_spent(&self, _: &Wave) -> bool {
        self.waiting == 0
    }
}
