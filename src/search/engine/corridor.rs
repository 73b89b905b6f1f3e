//! A corridor has a layer for every cell, and there the engine's own loop would cost more than the steps.

use super::loops::Loop;
use super::marks::{Brand, Field, Marks};
use super::wave::Wave;
use crate::maze::{Cell, Pair, Walker};

/// What `Spreader::follow_corridors` does for walkers in the quick loops.
#[inline(never)]
pub(super) fn follow(
    waves: &mut Pair<Wave>,
    loops: Pair<Loop>,
    paces: Pair<u32>,
    sought: Pair<Marks>,
    field: Field,
) -> u32 {
    let start = |walker, wave| Follower::new(wave, walker, loops[walker], paces[walker], sought[walker]);
    let Pair([first, second]) = waves;
    let (Some(mut first), mut second) = (start(Walker::First, first), start(Walker::Second, second)) else {
        return 0;
    };
    if second.is_none() && paces[Walker::Second] > 0 {
        return 0;
    }
    let mut turns = 0;
    while first.take_turn(field) && second.as_mut().is_none_or(|second| second.take_turn(field)) {
        turns += 1;
    }
    turns
}

/// A wave whose frontier is one cell.
struct Follower<'a> {
    wave: &'a mut Wave,
    cell: Cell,
    brand: Brand,
    by: Loop,
    pace: u32,
    sought: Marks,
}

impl<'a> Follower<'a> {
    #[inline(always)]
    fn new(wave: &'a mut Wave, walker: Walker, by: Loop, pace: u32, sought: Marks) -> Option<Self> {
        Some(Self { cell: wave.lone_cell()?, wave, brand: Brand::of(walker), by, pace, sought })
    }

    /// Says whether the corridor lasted for the whole turn.
    #[inline(always)]
    fn take_turn(&mut self, field: Field) -> bool {
        for _ in 0..self.pace {
            let Some(next) = way_on(self.cell, self.by, self.brand, self.sought, field) else { return false };
            field.mark(next, self.brand);
            self.wave.add(next);
            self.wave.end_layer();
            self.cell = next;
        }
        true
    }
}

/// The only cell that can be entered from `cell`, unless it has one of the `sought` marks.
#[inline(always)]
pub(super) fn way_on(cell: Cell, by: Loop, brand: Brand, sought: Marks, field: Field) -> Option<Cell> {
    let way = if by == Loop::WithDiagonals {
        field.only_way_from::<8>(cell, brand)
    } else {
        field.only_way_from::<4>(cell, brand)
    };
    way.filter(|&next| field.at(next) & sought == 0)
}
