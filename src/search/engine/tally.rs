//! The score of a search by way of a shrubbery: who has reached which shrubbery, and whether it can stop.

use std::collections::VecDeque;

use super::marks::Marks;
use crate::maze::{Cell, Maze, Pair, Tile, Walker};
use crate::search::FAR;
use crate::search::record::Find;

/// Shrubberies are found by cell through an index with one entry for this many cells.
const BUCKET: usize = 64;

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
    /// The steps straight from Bessie to the Knights, which no errand beats, once the searches touch.
    direct: Option<u32>,
    /// The Knights' steps to Bessie's cell and to their nearest shrubbery, once they get there.
    to_first: Option<u32>,
    to_nearest: Option<u32>,
    /// Each find that beat all before it. The last is the best.
    records: Vec<Find>,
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
            direct: None,
            to_first: None,
            to_nearest: None,
            records: Vec::new(),
        }
    }

    /// The pieces that it needs to hear of when `walker` reaches them.
    pub fn pieces_sought_by(walker: Walker) -> Marks {
        let start = if walker == Walker::Second { Tile::First as Marks } else { 0 };
        Tile::Shrubbery as Marks | start
    }

    pub fn record_touch(&mut self, steps: u32) {
        self.direct = Some(steps);
    }

    pub fn record_way_to_first(&mut self, steps: u32) {
        self.to_first = Some(steps);
    }

    pub fn record(&mut self, walker: Walker, cell: Cell, depth: u32) {
        if walker == Walker::Second {
            self.to_nearest.get_or_insert(depth);
        }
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

    pub fn best(&self) -> Option<Find> {
        self.records.last().copied()
    }

    pub fn into_finds(self) -> Vec<Find> {
        self.records
    }

    /// The steps to the Knights, then to their nearest shrubbery and back, if those beat the best. The
    /// Knights' search has then got as far as both Bessie and that shrubbery.
    pub fn shortcut(&self) -> Option<u32> {
        let steps = self.to_first? + 2 * self.to_nearest?;
        self.best().is_none_or(|best| steps < best.total()).then_some(steps)
    }

    /// Whether no shrubbery can still beat the best, given the depth of each walker's next layer.
    #[inline]
    pub fn is_decided(&self, Pair([next_first, next_second]): Pair<u32>) -> bool {
        let Pair([only_first, only_second]) = self.nearest_unsettled;
        let least_possible =
            (only_first + next_second).min(next_first + only_second).min(next_first + next_second);
        self.records.last().is_some_and(|best| best.total() <= least_possible.max(self.direct.unwrap_or(0)))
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
