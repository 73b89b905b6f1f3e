//! The score of a knights search: who has reached which shrubbery, and whether it can stop.

use crate::maze::{Cell, Maze, Pair, Walker};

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

pub(super) struct Tally<'a> {
    cells: &'a [Cell],
    /// The number of shrubberies before each bucket of cells.
    buckets: Vec<u32>,
    /// Each walker's distance to each shrubbery: 0 until known, as no walker starts on one.
    steps: Vec<Pair<u32>>,
    /// The shrubberies that each walker has reached, nearest first.
    reached: Pair<Vec<u32>>,
    /// How many at the front of `reached` the other walker is known to have reached too.
    settled: Pair<usize>,
    /// Each find that beat all before it. The last is the best.
    pub records: Vec<Find>,
}

impl<'a> Tally<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let cells = maze.shrubbery_cells();
        let mut before = 0;
        let buckets = (0..maze.tiles().len()).step_by(BUCKET).map(|start| {
            before += cells[before..].iter().take_while(|cell| cell.index() < start).count();
            before as u32
        });
        Self {
            cells,
            buckets: buckets.collect(),
            steps: vec![Pair::default(); cells.len()],
            reached: Pair::default(),
            settled: Pair::default(),
            records: Vec::new(),
        }
    }

    pub fn record(&mut self, walker: Walker, cell: Cell, depth: u32) {
        let first = self.buckets[cell.index() / BUCKET] as usize;
        let number = first + self.cells[first..].iter().take_while(|&&other| other < cell).count();
        self.steps[number][walker] = depth;
        let find = Find { cell, steps: self.steps[number] };
        if find.steps[walker.other()] == 0 {
            self.reached[walker].push(number as u32);
        } else if self.records.last().is_none_or(|best| find.total() < best.total()) {
            self.records.push(find);
        }
    }

    /// Whether no shrubbery can still beat the best, given the depth of each walker's next
    /// layer (`None` for an empty queue).
    pub fn is_decided(&mut self, next_depth: Pair<Option<u32>>) -> bool {
        let Some(best) = self.records.last().map(|best| best.total()) else { return false };
        let beats =
            |known: Option<u32>, next: Option<u32>| known.zip(next).is_some_and(|(a, b)| a + b < best);
        let by_one =
            Walker::BOTH.into_iter().any(|w| beats(self.nearest_unsettled(w), next_depth[w.other()]));
        !by_one && !beats(next_depth[Walker::First], next_depth[Walker::Second])
    }

    /// The distance to the nearest shrubbery that only `walker` has reached.
    fn nearest_unsettled(&mut self, walker: Walker) -> Option<u32> {
        loop {
            let steps = self.steps[*self.reached[walker].get(self.settled[walker])? as usize];
            if steps[walker.other()] == 0 {
                return Some(steps[walker]);
            }
            self.settled[walker] += 1;
        }
    }
}
