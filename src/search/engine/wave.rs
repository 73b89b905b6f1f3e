//! One walker's frontier, and the loop that spreads it by a layer. Nearly all of a search's
//! time is spent here.

use std::cell::Cell as Shared;

use super::threat::Threat;
use crate::maze::{Cell, Maze, Offset, Tile, Walker};
use crate::problem::DIRECTIONS;
use crate::search::walk::{Place, Walk};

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

    /// Marks every neighbour, closed or not, and hands it to `note` with the marks that it had.
    #[inline(always)]
    pub fn mark_around<const MOVES: usize>(
        self,
        cell: Cell,
        brand: Brand,
        mut note: impl FnMut(Cell, Marks),
    ) {
        let around = self.around(cell);
        for &(down, right) in &DIRECTIONS[..MOVES] {
            let marks = around((down, right));
            note(cell.moved(down * self.stride as i32 + right), marks.replace(marks.get() | brand.mark));
        }
    }

    /// The one neighbour that `brand` may enter; `None` at a fork or a dead end.
    #[inline(always)]
    pub fn only_way_from<const MOVES: usize>(self, cell: Cell, brand: Brand) -> Option<Cell> {
        let (around, mut only) = (self.around(cell), None);
        for &(down, right) in &DIRECTIONS[..MOVES] {
            if brand.may_enter(around((down, right)).get()) {
                if only.is_some() {
                    return None;
                }
                only = Some(cell.moved(down * self.stride as i32 + right));
            }
        }
        only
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

/// What a search keeps of the cells that it has left behind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::search) enum Keep {
    /// All of them, for routes and pictures.
    Everything,
    /// None, which is enough for the answer, and lets the queue stay in the processor's cache.
    Frontier,
}

/// A queue that outgrows this reserves all that it could need. Memory that is never written is
/// free, whereas each doubling would copy, and touch fresh pages.
const SMALL: usize = 1 << 14;

pub(super) struct Wave {
    keep: Keep,
    /// The queue. The frontier is `front..back`, and the next one `back..end`. The rest is spare room.
    order: Vec<Cell>,
    front: usize,
    back: usize,
    end: usize,
    /// How many cells have been dropped from the start of `order`.
    forgotten: usize,
    layers: u32,
    /// 0, then `back` at the start and after each layer that is kept.
    bounds: Vec<u32>,
    /// The most room that the queue can need.
    limit: usize,
}

impl Wave {
    pub fn new(maze: &Maze, sources: impl Iterator<Item = Cell>, keep: Keep) -> Self {
        // Branch-free steps write past the queue's end.
        let limit = maze.size().cells() + DIRECTIONS.len();
        let order = Vec::from_iter(sources);
        let bounds = vec![0, order.len() as u32];
        Self {
            keep,
            front: 0,
            back: order.len(),
            end: order.len(),
            forgotten: 0,
            layers: 0,
            order,
            bounds,
            limit,
        }
    }

    pub fn mark_frontier(&self, brand: Brand, marks: &mut [Marks]) {
        self.frontier().iter().for_each(|cell| marks[cell.index()] |= brand.mark);
    }

    /// The cells that the last layer added.
    pub fn frontier(&self) -> &[Cell] {
        &self.order[self.front..self.back]
    }

    pub fn cells_reached(&self) -> usize {
        self.forgotten + self.back
    }

    pub fn last_reached(&self) -> Option<Cell> {
        self.order[..self.back].last().copied()
    }

    pub fn is_spent(&self) -> bool {
        self.front == self.back
    }

    /// The layers so far.
    pub fn layers(&self) -> u32 {
        self.layers
    }

    /// Takes one step from every cell of the frontier, and returns marks that include all those
    /// that the new cells had.
    #[inline(always)]
    pub fn spread(&mut self, by: Loop, brand: Brand, field: Field, threat: &mut impl Threat) -> Marks {
        let moves = if by == Loop::WithDiagonals { 8 } else { 4 };
        let most = moves * self.frontier().len();
        if self.order.len() < self.end + most {
            self.make_room(most);
        }
        let (reached, room) = self.order.split_at_mut(self.back);
        let (mut layer, mut cells) =
            (Layer { field, brand, room, added: 0, seen: 0 }, &reached[self.front..]);
        loop {
            let (clear, rest) = cells.split_at(threat.count_clear(cells));
            match by {
                Loop::Rugged => layer.step_without_branching(clear),
                Loop::Straight => layer.step::<4>(clear, |_| true),
                Loop::WithDiagonals => layer.step::<8>(clear, |_| true),
            }
            let Some((&near, rest)) = rest.split_first() else { break };
            match by {
                _ if threat.covers(near) => {}
                Loop::WithDiagonals => layer.step::<8>(&[near], |next| !threat.covers(next)),
                _ => layer.step::<4>(&[near], |next| !threat.covers(next)),
            }
            cells = rest;
        }
        let Layer { added, seen, .. } = layer;
        self.end += added;
        self.end_layer();
        seen
    }

    /// The frontier, if it is a single cell.
    #[inline(always)]
    pub fn lone_cell(&self) -> Option<Cell> {
        (self.back - self.front == 1).then(|| self.order[self.front])
    }

    /// Adds `cell` to the layer that is being made.
    #[inline(always)]
    pub fn add(&mut self, cell: Cell) -> Place {
        if self.end == self.order.len() {
            self.make_room(1);
        }
        self.order[self.end] = cell;
        self.end += 1;
        Place((self.forgotten + self.end - 1) as u32)
    }

    /// What has been added becomes the frontier.
    #[inline(always)]
    pub fn end_layer(&mut self) {
        self.front = self.back;
        self.back = self.end;
        self.layers += 1;
        if self.keep == Keep::Everything {
            self.bounds.push(self.back as u32);
        }
    }

    /// As [`Self::spread`], by straight steps in a thin maze.
    pub fn spread_among_thin_walls(&mut self, maze: &Maze, brand: Brand, field: Field) -> Marks {
        let mut seen = 0;
        for index in 0..self.frontier().len() {
            let from = self.frontier()[index];
            for &by in DIRECTIONS[..4].iter().filter(|&&by| !maze.is_parted(from, by)) {
                let next = from.moved(maze.grid().offset(by));
                if let Some(marks) = field.enter(next, brand) {
                    seen |= marks;
                    self.add(next);
                }
            }
        }
        self.end_layer();
        seen
    }

    /// Writing into a slice is much faster than pushing, so the queue is extended ahead of need.
    #[cold]
    fn make_room(&mut self, cells: usize) {
        if self.keep == Keep::Frontier {
            self.forget();
        }
        let wanted = (self.end + cells + SMALL / 4).min(self.limit);
        if self.keep == Keep::Everything && wanted > SMALL / 2 {
            self.order.reserve_exact(self.limit - self.order.len());
        }
        if self.bounds.len() > SMALL / 2 {
            self.bounds.reserve_exact(self.limit - self.bounds.len());
        }
        self.order.resize(wanted.max(self.order.len()), Cell::default());
    }

    /// Drops all but the frontier, and the cell before it in case that is the last one reached.
    fn forget(&mut self) {
        let dropped = self.front.saturating_sub(1);
        self.order.copy_within(dropped..self.end, 0);
        self.front -= dropped;
        self.back -= dropped;
        self.end -= dropped;
        self.forgotten += dropped;
    }

    pub fn into_walk(mut self) -> Walk {
        self.order.truncate(self.back);
        Walk::first_in_first_out(self.order, self.bounds)
    }
}

/// The next frontier, as it is gathered.
struct Layer<'a> {
    field: Field<'a>,
    brand: Brand,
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
        (self.added, self.seen) = (added, seen);
    }

    #[inline(never)]
    fn step<const MOVES: usize>(&mut self, cells: &[Cell], is_safe: impl Fn(Cell) -> bool) {
        let Self { field, brand, mut added, mut seen, .. } = *self;
        let room = &mut *self.room;
        for &cell in cells {
            let around = field.around(cell);
            for &(down, right) in &DIRECTIONS[..MOVES] {
                let marks = around((down, right));
                let next = cell.moved(down * field.stride as i32 + right);
                if brand.may_enter(marks.get()) && is_safe(next) {
                    seen |= marks.replace(marks.get() | brand.mark);
                    room[added] = next;
                    added += 1;
                }
            }
        }
        (self.added, self.seen) = (added, seen);
    }
}
