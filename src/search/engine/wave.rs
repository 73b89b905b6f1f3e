//! One walker's queue, in layers.

use crate::maze::{Cell, Maze};
use crate::problem::DIRECTIONS;
use crate::search::walk::{Place, Walk};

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

    /// The frontier, if it is a single cell.
    #[inline(always)]
    pub fn lone_cell(&self) -> Option<Cell> {
        (self.back - self.front == 1).then(|| self.order[self.front])
    }

    /// The frontier, and room to write that many cells for each of its own.
    #[inline(always)]
    pub fn frontier_and_room(&mut self, moves: usize) -> (&[Cell], &mut [Cell]) {
        let most = moves * self.frontier().len();
        if self.order.len() < self.back + most {
            self.make_room(most);
        }
        let (reached, room) = self.order.split_at_mut(self.back);
        (&reached[self.front..], room)
    }

    /// The first `written` cells of the room become the frontier.
    #[inline(always)]
    pub fn end_layer_with(&mut self, written: usize) {
        self.end += written;
        self.end_layer();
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

    /// It is whole only if everything was kept.
    pub fn into_walk(mut self) -> Walk {
        self.order.truncate(self.back);
        Walk::first_in_first_out(self.order, self.bounds)
    }
}
