//! Layers of equal cost, for one walker. A cost belongs to the cell entered, so the first way to
//! a cell is its cheapest, and no cell is added twice.

use super::corridor;
use super::loops::Loop;
use super::marks::{Brand, Field, Marks};
use super::spreaders::{Spreader, Stepwise, quick_loops};
use super::wave::{Keep, Wave};
use crate::maze::{Cell, Cost, Maze, Pair, Walker};
use crate::problem::DIRECTIONS;
use crate::search::walk::{Place, Walk};
use crate::search::{Board, Turn};

pub(super) struct ByCost<'a> {
    maze: &'a Maze,
    stepwise: Stepwise<'a>,
    quick_loop: Option<Loop>,
    waiting: Buckets,
    /// The cost of the entries that the last layer took.
    cost_taken: Option<u32>,
    /// The cells that some entries lead to, each with its parent. It has room to spare.
    found: Vec<(Cell, Place)>,
    log: Option<CostLog>,
}

/// What the order of the cells does not tell.
struct CostLog {
    /// For each entry, the one that added it. A start is its own.
    parents: Vec<Place>,
    /// The entries taken at the start and after each layer.
    taken: Vec<u32>,
}

impl CostLog {
    fn new(starts: usize, maze: &Maze) -> Self {
        // Memory that is never written is free.
        let most = maze.size().cells() + 1;
        let mut log = Self { parents: Vec::with_capacity(most), taken: Vec::with_capacity(most) };
        log.parents.extend((0..starts as u32).map(Place));
        log.taken.push(0);
        log
    }

    #[inline(always)]
    fn end_layer(&mut self, taken: usize) {
        self.taken.push(self.taken[self.taken.len() - 1] + taken as u32);
    }
}

/// There is one where the moves are the usual ones, and nothing but a wall refuses them.
pub(super) fn quick_loop(board: &Board) -> Option<Loop> {
    if board.hazard().is_some() {
        return None;
    }
    Some(quick_loops(board)?[Walker::First])
}

impl<'a> ByCost<'a> {
    pub fn new(board: &'a Board, starts: &[Cell], keep: Keep, quick_loop: Option<Loop>) -> Self {
        let mut waiting = Buckets::default();
        (0..).map(Place).zip(starts).for_each(|(place, &cell)| waiting.add(0, cell, place));
        Self {
            maze: board.maze(),
            stepwise: Stepwise::new(board),
            quick_loop,
            waiting,
            cost_taken: None,
            found: Vec::new(),
            log: (keep == Keep::Everything).then(|| CostLog::new(starts.len(), board.maze())),
        }
    }

    pub fn add_log_to(self, walk: &mut Walk) {
        if let Some(log) = self.log {
            walk.order_by_cost(self.maze, log.parents, log.taken);
        }
    }

    /// Enters the new neighbours of the cheapest entries, from the `first` of them on. Returns how
    /// many it has written to `found`, and marks that include theirs.
    #[inline(always)]
    fn look_around(&mut self, first: usize, walker: Walker, field: Field) -> (usize, Marks) {
        const BATCH: usize = 256;
        let (entries, brand) = (&self.waiting.cheapest()[first..], Brand::of(walker));
        if self.found.len() < DIRECTIONS.len() * entries.len() {
            self.found.resize(DIRECTIONS.len() * entries.len().max(BATCH), (Cell::default(), Place::NONE));
        }
        let (found, mut count, mut seen) = (&mut self.found[..], 0, 0);
        for &(cell, place) in entries {
            // Writing every neighbour and keeping the new ones leaves the processor nothing to guess.
            let note = |next: Cell, marks: Marks| {
                found[count] = (next, place);
                count += usize::from(brand.may_enter(marks));
                seen |= marks;
            };
            match self.quick_loop {
                Some(Loop::WithDiagonals) => field.mark_around::<8>(cell, brand, note),
                Some(Loop::Straight | Loop::Rugged) => field.mark_around::<4>(cell, brand, note),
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
        // Free cells join the cheapest while those are being taken.
        while taken < self.waiting.cheapest().len() {
            let (count, marks) = self.look_around(taken, walker, field);
            seen |= marks;
            taken = self.waiting.cheapest().len();
            for &(cell, _) in &self.found[..count] {
                self.waiting.add(self.maze.cost_at(cell).get(), cell, wave.add(cell));
            }
            if let Some(log) = &mut self.log {
                log.parents.extend(self.found[..count].iter().map(|&(_, parent)| parent));
            }
        }
        wave.end_layer();
        self.cost_taken = Some(self.waiting.least_cost);
        self.waiting.drop_cheapest();
        if let Some(log) = &mut self.log {
            log.end_layer(taken);
        }
        seen
    }

    fn follow_corridors(
        &mut self,
        waves: &mut Pair<Wave>,
        _: Pair<u32>,
        sought: Pair<Marks>,
        field: Field,
    ) -> u32 {
        let (Some(by), Some((mut cell, mut place))) = (self.quick_loop, self.waiting.lone_entry()) else {
            return 0;
        };
        let (wave, brand) = (&mut waves[Walker::First], Brand::of(Walker::First));
        let (mut extra_cost, mut turns) = (0, 0);
        while let Some(next) = corridor::way_on(cell, by, brand, sought[Walker::First], field) {
            let cost = self.maze.cost_at(next).get();
            // A free cell is no layer of its own.
            if cost == 0 {
                break;
            }
            field.mark(next, brand);
            if let Some(log) = &mut self.log {
                log.parents.push(place);
                log.end_layer(1);
            }
            cell = next;
            place = wave.add(next);
            wave.end_layer();
            extra_cost += cost;
            turns += 1;
        }
        self.waiting.replace_lone_entry(extra_cost, cell, place);
        turns
    }

    fn depth_taken(&self, _: &Wave) -> Option<u32> {
        self.cost_taken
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
    least_cost: u32,
    /// Bit `n` is set if an entry costs `n` more than the cheapest.
    filled: u32,
}

impl Buckets {
    #[inline(always)]
    fn add(&mut self, extra_cost: u32, cell: Cell, place: Place) {
        self.ring[(self.least_cost + extra_cost) as usize % RING].push((cell, place));
        self.filled |= 1 << extra_cost;
    }

    fn cheapest(&self) -> &[(Cell, Place)] {
        &self.ring[self.least_cost as usize % RING]
    }

    fn lone_entry(&self) -> Option<(Cell, Place)> {
        match self.cheapest() {
            &[entry] if self.filled == 1 => Some(entry),
            _ => None,
        }
    }

    fn replace_lone_entry(&mut self, extra_cost: u32, cell: Cell, place: Place) {
        self.ring[self.least_cost as usize % RING].clear();
        self.least_cost += extra_cost;
        self.add(0, cell, place);
    }

    fn drop_cheapest(&mut self) {
        self.ring[self.least_cost as usize % RING].clear();
        let gap = (self.filled & !1).trailing_zeros();
        self.least_cost += gap;
        self.filled = self.filled.unbounded_shr(gap);
    }
}
