//! The loops that spread a frontier by a layer. Nearly all of a search's time is spent here.

use super::marks::{Brand, Field, Marks};
use super::wave::Wave;
use crate::maze::{Cell, Maze};
use crate::problem::DIRECTIONS;
use crate::search::Turn;

/// A hazard as the quick loops see it. The answers given here are for a search without ghosts, which
/// compiles the questions away.
pub(super) trait Threat {
    const IS_ABSENT: bool = false;

    /// Moves the hazard.
    fn begin(&mut self, turn: Turn, field: Field);

    /// How many of the first `cells` are so far from it that no step of theirs needs a check.
    fn count_clear(&mut self, cells: &[Cell]) -> usize {
        cells.len()
    }

    fn covers(&self, _cell: Cell) -> bool {
        false
    }
}

pub(super) struct NoThreat;

impl Threat for NoThreat {
    const IS_ABSENT: bool = true;

    fn begin(&mut self, _: Turn, _: Field) {}
}

/// The loops that are written out for speed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Loop {
    Straight,
    /// The same without branches. It marks every neighbour, even one that it does not enter.
    Rugged,
    WithDiagonals,
}

/// Whether the walls are too irregular for the processor to guess, judged from a sample.
pub(super) fn is_rugged(maze: &Maze) -> bool {
    let sample = maze.tiles().windows(3).step_by((maze.tiles().len() / 256) | 1);
    5 * sample.clone().filter(|run| run[0] != run[2]).count() > sample.len()
}

impl Loop {
    /// Takes one step from every cell of the frontier, and returns marks that include all those
    /// that the new cells had.
    #[inline(always)]
    pub fn spread(self, wave: &mut Wave, brand: Brand, field: Field, threat: &mut impl Threat) -> Marks {
        let moves = if self == Self::WithDiagonals { 8 } else { 4 };
        let (mut cells, room) = wave.frontier_and_room(moves);
        let mut layer = NextLayer { field, brand, room, added: 0, seen: 0 };
        loop {
            let (clear, rest) = cells.split_at(threat.count_clear(cells));
            match self {
                Self::Rugged => layer.step_without_branching(clear),
                Self::Straight => layer.step::<4>(clear, |_| true),
                Self::WithDiagonals => layer.step::<8>(clear, |_| true),
            }
            let Some((&near, rest)) = rest.split_first() else { break };
            if !threat.covers(near) {
                let is_safe = |next| !threat.covers(next);
                if self == Self::WithDiagonals {
                    layer.step::<8>(&[near], is_safe)
                } else {
                    layer.step::<4>(&[near], is_safe)
                }
            }
            cells = rest;
        }
        let NextLayer { added, seen, .. } = layer;
        wave.end_layer_with(added);
        seen
    }
}

/// As [`Loop::spread`], by straight steps in a thin maze.
pub(super) fn spread_among_thin_walls(wave: &mut Wave, maze: &Maze, brand: Brand, field: Field) -> Marks {
    let mut seen = 0;
    for index in 0..wave.frontier().len() {
        let from = wave.frontier()[index];
        for &by in DIRECTIONS[..4].iter().filter(|&&by| !maze.is_parted(from, by)) {
            let next = from.moved(maze.grid().offset(by));
            if let Some(marks) = field.enter(next, brand) {
                seen |= marks;
                wave.add(next);
            }
        }
    }
    wave.end_layer();
    seen
}

/// The next frontier, as it is gathered.
struct NextLayer<'a> {
    field: Field<'a>,
    brand: Brand,
    room: &'a mut [Cell],
    added: usize,
    seen: Marks,
}

// Each loop is compiled apart, and works on copies of the fields, so that its values stay in registers.
impl NextLayer<'_> {
    /// Writes every neighbour and keeps the free ones: more work, but nothing to guess wrongly.
    /// It marks walls and sees the marks of old cells too, which does no harm.
    #[inline(never)]
    fn step_without_branching(&mut self, cells: &[Cell]) {
        let Self { field, brand, mut added, mut seen, .. } = *self;
        let room = &mut *self.room;
        for &cell in cells {
            let (room, mut kept) = (&mut room[added..added + 4], 0);
            field.mark_around::<4>(cell, brand, |next, marks| {
                seen |= marks;
                room[kept] = next;
                kept += usize::from(brand.may_enter(marks));
            });
            added += kept;
        }
        self.added = added;
        self.seen = seen;
    }

    #[inline(never)]
    fn step<const MOVES: usize>(&mut self, cells: &[Cell], is_safe: impl Fn(Cell) -> bool) {
        let Self { field, brand, mut added, mut seen, .. } = *self;
        let room = &mut *self.room;
        for &cell in cells {
            field.enter_around::<MOVES>(cell, brand, &is_safe, |next, marks| {
                seen |= marks;
                room[added] = next;
                added += 1;
            });
        }
        self.added = added;
        self.seen = seen;
    }
}
