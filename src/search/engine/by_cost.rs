//! Layers of equal cost, for one walker. A cost belongs to the cell entered, so the first way to
//! a cell is its cheapest, and no cell is added twice.

use super::spreaders::{Spreader, Stepwise};
use super::wave::{Brand, Field, Marks, Wave};
use crate::maze::{Cell, Cost, Maze, Walker};
use crate::problem::{MoveSet, Moves};
use crate::search::walk::Place;
use crate::search::{Board, Turn};

pub(super) struct ByCost<'a> {
    maze: &'a Maze,
    stepwise: Stepwise<'a>,
    /// What to add to a cell for each move, where nothing but a wall refuses one.
    offsets: Option<Vec<i32>>,
    waiting: Buckets,
    /// The cells that some entries lead to, each with its parent. It has room to spare.
    found: Vec<(Cell, Place)>,
    /// For each entry, the one that added it. A start is its own.
    parents: Vec<Place>,
    /// The entries taken at the start and after each layer.
    taken: Vec<u32>,
}

impl<'a> ByCost<'a> {
    pub fn new(board: &'a Board, starts: &[Cell]) -> Self {
        let moves: MoveSet = board.problem().moves(Walker::First);
        let is_plain = moves.moves != Moves::Knight
            && !moves.minds_corners()
            && board.hazard().is_none()
            && !board.maze().is_thin();
        // Memory that is never written is free.
        let most = board.maze().size().cells() + 1;
        let (mut parents, mut taken) = (Vec::with_capacity(most), Vec::with_capacity(most));
        parents.extend((0..starts.len() as u32).map(Place));
        taken.push(0);
        let mut waiting = Buckets::default();
        starts.iter().zip(&parents).for_each(|(&cell, &place)| waiting.add(0, cell, place));
        Self {
            maze: board.maze(),
            stepwise: Stepwise::new(board),
            offsets: is_plain.then(|| moves.offsets().map(|by| board.grid().offset(by)).collect()),
            waiting,
            found: Vec::new(),
            parents,
            taken,
        }
    }

    /// Each entry's parent, and the entries taken at the start and after each layer.
    pub fn into_log(self) -> (Vec<Place>, Vec<u32>) {
        (self.parents, self.taken)
    }

    /// Enters the new neighbours of the cheapest entries, from the `first` of them on. Returns how
    /// many it has written to `found`, and marks that include theirs.
    #[inline(always)]
    fn look_around(&mut self, first: usize, walker: Walker, field: Field) -> (usize, Marks) {
        const MOST_MOVES: usize = 8;
        const BATCH: usize = 256;
        let (entries, brand) = (&self.waiting.cheapest()[first..], Brand::of(walker));
        if self.found.len() < MOST_MOVES * entries.len() {
            self.found.resize(MOST_MOVES * entries.len().max(BATCH), (Cell::default(), Place::NONE));
        }
        let (found, mut count, mut seen) = (&mut self.found[..], 0, 0);
        for &(cell, place) in entries {
            // Writing every neighbour and keeping the new ones leaves the processor nothing to guess.
            let mut note = |next: Cell, marks: Marks| {
                found[count] = (next, place);
                count += usize::from(brand.may_enter(marks));
                seen |= marks;
            };
            match &self.offsets {
                Some(offsets) => {
                    offsets
                        .iter()
                        .map(|&by| cell.moved(by))
                        .for_each(|next| note(next, field.mark(next, brand)));
                }
                None => self.stepwise.step_from(cell, walker, field, note),
            }
        }
        (count, seen)
    }
}

impl Spreader for ByCost<'_> {
    fn begin(&mut self, turn: Turn, field: Field) {
        self.stepwise.begin(turn, field);
    }

    #[inline(always)]
    fn spread(&mut self, wave: &mut Wave, walker: Walker, field: Field) -> Marks {
        let (mut seen, mut taken) = (0, 0);
        wave.spread_with(
            #[inline(always)]
            |queue, _| {
                // Free cells join the cheapest while those are being taken.
                while taken < self.waiting.cheapest().len() {
                    let (count, marks) = self.look_around(taken, walker, field);
                    (seen, taken) = (seen | marks, self.waiting.cheapest().len());
                    for &(cell, parent) in &self.found[..count] {
                        self.waiting.add(self.maze.cost_at(cell).get(), cell, Place(queue.len() as u32));
                        queue.push(cell);
                        self.parents.push(parent);
                    }
                }
            },
        );
        self.waiting.drop_cheapest();
        self.taken.push(self.taken[self.taken.len() - 1] + taken as u32);
        seen
    }

    fn is_spent(&self, _: &Wave) -> bool {
        self.waiting.filled == 0
    }
}

const RING: usize = (Cost::MOST.get() as usize + 1).next_power_of_two();

/// Dial's queue: the waiting entries by their cost, in a ring.
#[derive(Default)]
struct Buckets {
    ring: [Vec<(Cell, Place)>; RING],
    cheapest: usize,
    /// Bit `n` is set if an entry costs `n` more than the cheapest.
    filled: u32,
}

impl Buckets {
    #[inline(always)]
    fn add(&mut self, extra_cost: u32, cell: Cell, place: Place) {
        self.ring[(self.cheapest + extra_cost as usize) % RING].push((cell, place));
        self.filled |= 1 << extra_cost;
    }

    fn cheapest(&self) -> &[(Cell, Place)] {
        &self.ring[self.cheapest % RING]
    }

    fn drop_cheapest(&mut self) {
        self.ring[self.cheapest % RING].clear();
        let gap = (self.filled & !1).trailing_zeros();
        self.cheapest += gap as usize;
        self.filled = self.filled.unbounded_shr(gap);
    }
}
