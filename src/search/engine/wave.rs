//! One walker's frontier, and the loop that spreads it by a layer. Nearly all of a search's
//! time is spent here.

use std::cell::Cell as Shared;

use super::threat::Threat;
use crate::maze::{Cell, Maze, Offset, Tile, Walker};
use crate::problem::DIRECTIONS;

/// A cell's tile, plus a bit for each walker who has reached it.
pub(super) type Marks = u8;

pub(super) fn reached_by(walker: Walker) -> Marks {
    0x40 << walker as u8
}

/// What a wave leaves on the cells that it reaches, and what keeps it out of one.
#[derive(Clone, Copy)]
pub(super) struct Brand {
    mark: Marks,
    stops: Marks,
}

impl Brand {
    /// To a walker, a burning cell is as good as a wall.
    pub const FIRE: Self =
        Self { mark: Tile::Wall as Marks, stops: Tile::Wall as Marks | Tile::Second as Marks };

    #[inline(always)]
    pub fn of(walker: Walker) -> Self {
        Self { mark: reached_by(walker), stops: reached_by(walker) | Tile::Wall as Marks }
    }

    #[inline(always)]
    pub fn may_enter(self, marks: Marks) -> bool {
        marks & self.stops == 0
    }
}

/// The loops that are written out for speed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Loop {
    Straight,
    /// The same without branches. It marks every neighbour, even one that it does not enter.
    Rugged,
    WithDiagonals,
}

/// Every cell's marks.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    all: &'a [Shared<Marks>],
    stride: u32,
}

impl<'a> Field<'a> {
    pub fn new(marks: &'a mut [Marks], stride: u32) -> Self {
        Self { all: Shared::from_mut(marks).as_slice_of_cells(), stride }
    }

    /// The marks that are a step away from `cell`, with a single bounds check for them all.
    #[inline(always)]
    fn around(self, cell: Cell) -> impl Fn(Offset) -> &'a Shared<Marks> {
        let stride = self.stride as usize;
        let top_left = cell.0.wrapping_sub(self.stride + 1) as usize;
        let near = &self.all[top_left..top_left + 2 * stride + 3];
        move |(down, right)| &near[(down + 1) as usize * stride + (right + 1) as usize]
    }

    pub fn at(self, cell: Cell) -> Marks {
        self.all[cell.index()].get()
    }

    /// Marks `cell` and returns what marks it had, unless it is closed to `brand`.
    #[inline(always)]
    pub fn enter(self, cell: Cell, brand: Brand) -> Option<Marks> {
        brand.may_enter(self.all[cell.index()].get()).then(|| self.mark(cell, brand))
    }

    /// Marks `cell`, closed or not, and returns what marks it had.
    #[inline(always)]
    pub fn mark(self, cell: Cell, brand: Brand) -> Marks {
        let marks = &self.all[cell.index()];
        marks.replace(marks.get() | brand.mark)
    }
}

/// A queue that outgrows this reserves all that it could need. Memory that is never written is
/// free, whereas each doubling would copy, and touch fresh pages.
const SMALL: usize = 1 << 14;

pub(super) struct Wave {
    /// The queue, which is never drained: a layer moves `front` on. Past `back` is spare room.
    order: Vec<Cell>,
    front: usize,
    back: usize,
    bounds: Vec<u32>,
    /// The most room that the queue can need.
    limit: usize,
}

impl Wave {
    pub fn new(maze: &Maze, sources: impl Iterator<Item = Cell>, brand: Brand, marks: &mut [Marks]) -> Self {
        // Branch-free steps write up to four cells past the queue's end.
        let limit = maze.size().cells() + 4;
        let (mut order, mut bounds) =
            (Vec::with_capacity(limit.min(SMALL)), Vec::with_capacity(limit.min(SMALL)));
        order.extend(sources.inspect(|source| marks[source.index()] |= brand.mark));
        bounds.extend([0, order.len() as u32]);
        Self { front: 0, back: order.len(), order, bounds, limit }
    }

    /// The cells that the last layer added.
    pub fn frontier(&self) -> &[Cell] {
        &self.order[self.front..self.back]
    }

    pub fn reached(&self) -> &[Cell] {
        &self.order[..self.back]
    }

    pub fn is_spent(&self) -> bool {
        self.front == self.back
    }

    /// The layers so far.
    pub fn layers(&self) -> u32 {
        self.bounds.len() as u32 - 2
    }

    /// Takes one step from every cell of the frontier, and returns marks that include all those
    /// that the new cells had.
    #[inline(always)]
    pub fn spread(&mut self, by: Loop, brand: Brand, field: Field, threat: &mut impl Threat) -> Marks {
        match by {
            Loop::Rugged => self.spread_in::<4, true>(brand, field, threat),
            Loop::Straight => self.spread_in::<4, false>(brand, field, threat),
            Loop::WithDiagonals => self.spread_in::<8, false>(brand, field, threat),
        }
    }

    /// Makes a layer of whatever `fill` appends. That is given the whole queue, and where in it the
    /// frontier starts.
    #[inline(always)]
    pub fn spread_with(&mut self, fill: impl FnOnce(&mut Vec<Cell>, usize)) {
        if self.order.len() > SMALL / 2 {
            self.order.reserve_exact(self.limit - self.order.len());
        }
        fill(&mut self.order, self.front);
        (self.front, self.back) = (self.back, self.order.len());
        self.bounds.push(self.back as u32);
    }

    /// As [`Self::spread`], by straight steps in a thin maze.
    pub fn spread_among_thin_walls(&mut self, maze: &Maze, brand: Brand, field: Field) -> Marks {
        let mut seen = 0;
        self.spread_with(|queue, front| {
            for index in front..queue.len() {
                let from = queue[index];
                for &by in DIRECTIONS[..4].iter().filter(|&&by| !maze.is_parted(from, by)) {
                    let next = from.moved(maze.grid().offset(by));
                    if let Some(marks) = field.enter(next, brand) {
                        seen |= marks;
                        queue.push(next);
                    }
                }
            }
        });
        seen
    }

    #[inline(always)]
    fn spread_in<const MOVES: usize, const RUGGED: bool>(
        &mut self,
        brand: Brand,
        field: Field,
        threat: &mut impl Threat,
    ) -> Marks {
        if self.order.len() < self.back + MOVES * (self.back - self.front) {
            self.make_room(MOVES);
        }
        let (reached, room) = self.order.split_at_mut(self.back);
        let mut layer = Layer { room, added: 0, seen: 0 };
        let mut cells = reached[self.front..].iter();
        // Two loops, so that the inner one makes no calls and keeps its values in registers.
        loop {
            let near = loop {
                match cells.next() {
                    Some(&cell) if RUGGED && threat.is_far(cell) => {
                        layer.step_without_branching(cell, brand, field)
                    }
                    Some(&cell) if threat.is_far(cell) => {
                        layer.step_from::<MOVES>(cell, brand, field, |_| true)
                    }
                    other => break other,
                }
            };
            let Some(&cell) = near else { break };
            if let Some(leeway) = threat.leeway(cell) {
                // One step changes the distance by 2 at most.
                layer.step_from::<MOVES>(cell, brand, field, |next| leeway >= 2 || !threat.covers(next));
            }
        }
        (self.front, self.back) = (self.back, self.back + layer.added);
        self.bounds.push(self.back as u32);
        layer.seen
    }

    /// Writing into a slice is much faster than pushing, so the queue is extended ahead of need.
    #[cold]
    fn make_room(&mut self, moves: usize) {
        let wanted = (self.back + moves * (self.back - self.front) + 1024).min(self.limit);
        if wanted > SMALL {
            self.order.reserve_exact(self.limit - self.order.len());
        }
        if self.bounds.len() > SMALL / 2 {
            self.bounds.reserve_exact(self.limit - self.bounds.len());
        }
        self.order.resize(wanted, Cell::default());
    }

    /// The cells in the order reached; and 0, then their number at the start and after each layer.
    pub fn into_parts(mut self) -> (Vec<Cell>, Vec<u32>) {
        self.order.truncate(self.back);
        (self.order, self.bounds)
    }
}

/// The next frontier, as it is gathered.
struct Layer<'a> {
    room: &'a mut [Cell],
    added: usize,
    seen: Marks,
}

/// Whether the walls are too irregular for the processor to guess, judged from a sample.
pub(super) fn is_rugged(maze: &Maze) -> bool {
    let sample = maze.tiles().windows(3).step_by((maze.tiles().len() / 256) | 1);
    5 * sample.clone().filter(|run| run[0] != run[2]).count() > sample.len()
}

impl Layer<'_> {
    /// Writes every neighbour and keeps the free ones: more work, but nothing to guess wrongly.
    /// It marks walls and sees the marks of old cells too, which does no harm.
    #[inline(always)]
    fn step_without_branching(&mut self, cell: Cell, brand: Brand, field: Field) {
        let (around, room, mut added) = (field.around(cell), &mut self.room[self.added..][..4], 0);
        for &(down, right) in &DIRECTIONS[..4] {
            let marks = around((down, right));
            let old = marks.replace(marks.get() | brand.mark);
            self.seen |= old;
            room[added] = cell.moved(down * field.stride as i32 + right);
            added += usize::from(brand.may_enter(old));
        }
        self.added += added;
    }

    #[inline(always)]
    fn step_from<const MOVES: usize>(
        &mut self,
        cell: Cell,
        brand: Brand,
        field: Field,
        may_enter: impl Fn(Cell) -> bool,
    ) {
        let around = field.around(cell);
        for &(down, right) in &DIRECTIONS[..MOVES] {
            let marks = around((down, right));
            let next = cell.moved(down * field.stride as i32 + right);
            if brand.may_enter(marks.get()) && may_enter(next) {
                self.seen |= marks.replace(marks.get() | brand.mark);
                self.room[self.added] = next;
                self.added += 1;
            }
        }
    }
}
