//! The ways of making one layer from the last. The engine's loop is the same for all of them.

use super::corridor;
use super::loops::{Loop, Threat, is_rugged, spread_among_thin_walls};
use super::marks::{Brand, Field, Marks};
use super::wave::Wave;
use crate::maze::{Cell, Maze, Pair, Walker};
use crate::problem::{MoveSet, Moves};
use crate::search::{Board, Turn};

pub(super) trait Spreader {
    /// Moves the hazard.
    fn begin(&mut self, turn: Turn, field: Field);

    /// Adds a layer to `wave`, and returns marks that include all those that its cells had.
    fn spread(&mut self, wave: &mut Wave, walker: Walker, field: Field) -> Marks;

    /// Makes layers, in the engine's order, for as long as each is a single cell with none of the `sought`
    /// marks. Returns the turns that it has completed; it may have begun one more.
    fn follow_corridors(
        &mut self,
        _: &mut Pair<Wave>,
        _paces: Pair<u32>,
        _sought: Pair<Marks>,
        _: Field,
    ) -> u32 {
        0
    }

    /// The distance of the cells that the last layer stepped from. `None` before the first layer.
    fn depth_taken(&self, wave: &Wave) -> Option<u32> {
        wave.layers().checked_sub(1)
    }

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
    pub fn step_from(&self, cell: Cell, walker: Walker, field: Field, mut add: impl FnMut(Cell, Marks)) {
        let (grid, from) = (self.board.grid(), self.board.grid().pos(cell));
        for by in self.board.problem().moves(walker).offsets() {
            let Ok(next) = self.board.step(walker, from, by, self.turn).map(|to| grid.cell(to)) else {
                continue;
            };
            if let Some(marks) = field.enter(next, Brand::of(walker)) {
                add(next, marks);
            }
        }
    }
}

impl Spreader for Stepwise<'_> {
    fn begin(&mut self, turn: Turn, _: Field) {
        self.turn = turn;
    }

    fn spread(&mut self, wave: &mut Wave, walker: Walker, field: Field) -> Marks {
        let mut seen = 0;
        for index in 0..wave.frontier().len() {
            self.step_from(wave.frontier()[index], walker, field, |next, marks| {
                seen |= marks;
                wave.add(next);
            });
        }
        wave.end_layer();
        seen
    }
}

/// The usual moves in their usual order, by loops that are written out for them.
pub(super) struct Quick<T> {
    loops: Pair<Loop>,
    threat: T,
}

/// The loops for a board's walkers, if each has one.
pub(super) fn quick_loops(board: &Board) -> Option<Pair<Loop>> {
    let straight = if is_rugged(board.maze()) { Loop::Rugged } else { Loop::Straight };
    let loop_of = |walker| {
        let moves = board.problem().moves(walker);
        let is_usual = moves.order == Default::default() && !moves.minds_corners() && !board.maze().is_thin();
        match moves.moves {
            Moves::Four => is_usual.then_some(straight),
            Moves::Eight => is_usual.then_some(Loop::WithDiagonals),
            Moves::Knight => None,
        }
    };
    Some(Pair([loop_of(Walker::First)?, loop_of(Walker::Second)?]))
}

impl<T> Quick<T> {
    pub fn new(loops: Pair<Loop>, threat: T) -> Self {
        Self { loops, threat }
    }
}

impl<T: Threat> Spreader for Quick<T> {
    #[inline(always)]
    fn begin(&mut self, turn: Turn, field: Field) {
        self.threat.begin(turn, field);
    }

    #[inline(always)]
    fn spread(&mut self, wave: &mut Wave, walker: Walker, field: Field) -> Marks {
        self.loops[walker].spread(wave, Brand::of(walker), field, &mut self.threat)
    }

    fn follow_corridors(
        &mut self,
        waves: &mut Pair<Wave>,
        paces: Pair<u32>,
        sought: Pair<Marks>,
        field: Field,
    ) -> u32 {
        if T::IS_ABSENT { corridor::follow(waves, self.loops, paces, sought, field) } else { 0 }
    }
}

/// The usual straight steps in a thin maze that has no hazard.
pub(super) struct AmongThinWalls<'a>(&'a Maze);

impl<'a> AmongThinWalls<'a> {
    pub fn new(board: &'a Board) -> Option<Self> {
        let is_usual =
            |walker| board.problem().moves(walker).offsets().eq(MoveSet::plain(Moves::Four).offsets());
        let suits =
            board.maze().is_thin() && board.hazard().is_none() && Walker::BOTH.into_iter().all(is_usual);
        suits.then_some(Self(board.maze()))
    }
}

impl Spreader for AmongThinWalls<'_> {
    fn begin(&mut self, _: Turn, _: Field) {}

    fn spread(&mut self, wave: &mut Wave, walker: Walker, field: Field) -> Marks {
        spread_among_thin_walls(wave, self.0, Brand::of(walker), field)
    }
}
