//! What the engine writes on each cell, and how it looks at a cell's neighbours.

use std::cell::Cell as Shared;

use crate::maze::{Cell, Maze, Offset, Tile, Walker};
use crate::problem::DIRECTIONS;

/// A cell's tile, plus a bit for each walker who has reached it.
pub(super) type Marks = u8;

pub(super) fn reached_by(walker: Walker) -> Marks {
    0x40 << walker as u8
}

pub(super) fn marks_of(maze: &Maze) -> Vec<Marks> {
    maze.tiles().iter().map(|&tile| tile as Marks).collect()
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

    pub fn put_on(self, cells: &[Cell], marks: &mut [Marks]) {
        cells.iter().for_each(|cell| marks[cell.index()] |= self.mark);
    }

    #[inline(always)]
    pub fn may_enter(self, marks: Marks) -> bool {
        marks & self.stops == 0
    }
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

    #[inline(always)]
    fn beside(self, cell: Cell, (down, right): Offset) -> Cell {
        cell.moved(down * self.stride as i32 + right)
    }

    /// The marks that are a step away from `cell`, with a single bounds check for them all.
    #[inline(always)]
    fn around(self, cell: Cell) -> impl Fn(Offset) -> &'a Shared<Marks> {
        let stride = self.stride as usize;
        let top_left = cell.0.wrapping_sub(self.stride + 1) as usize;
        let near = &self.all[top_left..top_left + 2 * stride + 3];
        move |(down, right)| &near[(down + 1) as usize * stride + (right + 1) as usize]
    }

    /// Marks each neighbour that is open to `brand` and `is_safe`, and hands it to `note` with the marks that it had.
    #[inline(always)]
    pub fn enter_around<const MOVES: usize>(
        self,
        cell: Cell,
        brand: Brand,
        is_safe: impl Fn(Cell) -> bool,
        mut note: impl FnMut(Cell, Marks),
    ) {
        let around = self.around(cell);
        for &by in &DIRECTIONS[..MOVES] {
            let (next, marks) = (self.beside(cell, by), around(by));
            if brand.may_enter(marks.get()) && is_safe(next) {
                note(next, marks.replace(marks.get() | brand.mark));
            }
        }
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
        for &by in &DIRECTIONS[..MOVES] {
            let marks = around(by);
            note(self.beside(cell, by), marks.replace(marks.get() | brand.mark));
        }
    }

    /// The one neighbour that `brand` may enter; `None` at a fork or a dead end.
    #[inline(always)]
    pub fn only_way_from<const MOVES: usize>(self, cell: Cell, brand: Brand) -> Option<Cell> {
        let (around, mut only) = (self.around(cell), None);
        for &by in &DIRECTIONS[..MOVES] {
            if brand.may_enter(around(by).get()) {
                if only.is_some() {
                    return None;
                }
                only = Some(self.beside(cell, by));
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
