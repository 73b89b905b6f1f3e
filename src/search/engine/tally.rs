//! The score of a search by way of a shrubbery: who has reached which shrubbery, and whether it can stop.

use std::collections::VecDeque;

use crate::maze::{Cell, Maze, Pair, Tile, Walker};
use crate::search::FAR;

/// Shrubberies are found by cell through an index with one entry for this many cells.
const BUCKET: usize = 64;

/// A shrubbery that both searches have reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Find {
    pub cell: Cell,
    pub steps: Pair<u32>,
}

impl Find {
    pub fn total(self) -> u32 {
        self.steps[Walker::First] + self.steps[Walker::Second]
    }
}

pub(super) struct Tally {
    cells: Vec<Cell>,
    /// The number of shrubberies before each bucket of cells.
    buckets: Vec<u32>,
    /// Each walker's distance to each shrubbery: 0 until known, as no walker starts on one.
    steps: Vec<Pair<u32>>,
    /// The shrubberies that each walker reached before the other, nearest first.
    unsettled: Pair<VecDeque<u32>>,
    /// The distance to the nearest shrubbery that only that walker has reached.
    nearest_unsettled: Pair<u32>,
    /// The steps straight from Bessie to the Knights, which no errand beats; 0 until the searches touch.
    pub direct: u32,
    /// Each find that beat all before it. The last is the best.
    pub records: Vec<Find>,
}

impl Tally {
    pub fn new(maze: &Maze) -> Self {
        let cells = Vec::from_iter(maze.cells_of(Tile::Shrubbery));
        let mut before = 0;
        let buckets = (0..maze.tiles().len()).step_by(BUCKET).map(|start| {
            before += cells[before..].iter().take_while(|cell| cell.index() < start).count();
            before as u32
        });
        Self {
            buckets: buckets.collect(),
            steps: vec![Pair::default(); cells.len()],
            cells,
            unsettled: Pair::default(),
            nearest_unsettled: Pair([FAR; 2]),
            direct: 0,
            records: Vec::new(),
        }
    }

    pub fn record(&mut self, walker: Walker, cell: Cell, depth: u32) {
        let first = self.buckets[cell.index() / BUCKET] as usize;
        let bucket = &self.cells[first..self.cells.len().min(first + BUCKET)];
        let number = first + bucket.partition_point(|&other| other < cell);
        self.steps[number][walker] = depth;
        let find = Find { cell, steps: self.steps[number] };
        if find.steps[walker.other()] == 0 {
            self.unsettled[walker].push_back(number as u32);
        } else if self.records.last().is_none_or(|best| find.total() < best.total()) {
            self.records.push(find);
        }
        Walker::BOTH.into_iter().for_each(|walker| self.settle(walker));
    }

    pub fn best(&self) -> Option<Cell> {
        self.records.last().map(|best| best.cell)
    }

    /// Whether no shrubbery can still beat the best, given the depth of each walker's next layer.
    #[inline]
    pub fn is_decided(&self, Pair([next_first, next_second]): Pair<u32>) -> bool {
        let Pair([only_first, only_second]) = self.nearest_unsettled;
        let least_possible =
            (only_first + next_second).min(next_first + only_second).min(next_first + next_second);
        self.records.last().is_some_and(|best| best.total() <= least_possible.max(self.direct))
    }

    fn settle(&mut self, walker: Walker) {
        let is_settled = |&number: &u32| self.steps[number as usize][walker.other()] != 0;
        while self.unsettled[walker].front().is_some_and(is_settled) {
            self.unsettled[walker].pop_front();
        }
        self.nearest_unsettled[walker] =
            self.unsettled[walker].front().map_or(FAR, |&number| self.steps[number as usize][walker]);
    }
}
