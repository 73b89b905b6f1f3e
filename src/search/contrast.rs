//! The searches that BFS is compared with. Each takes one entry at a time from a priority queue, so
//! they differ in little but the priority. They compute no answer: they are recorded, to be shown.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::walk::{Place, Recorder, Walk};
use super::{Board, Record, Turn};
use crate::maze::{Cell, Maze, Pair, Pos, Tile, Walker};
use crate::problem::Strategy;

pub(super) fn run(board: &Board, strategy: Strategy) -> Record {
    let (maze, problem) = (board.maze(), board.problem());
    let mut searchers = Pair::from_fn(|walker| Searcher::new(board, strategy, walker));
    let (mut turns, mut finish) =
        (Turn(0), maze.cells_of(Tile::First).find(|_| problem.starts_at_goal(maze)));
    'search: while problem.misfit(maze).is_none() && finish.is_none() {
        turns.0 += 1;
        for walker in problem.searchers() {
            let Pair([first, second]) = &mut searchers;
            let (own, other) = if walker == Walker::First { (first, second) } else { (second, first) };
            finish = own.take_next(other, turns);
            if finish.is_some() || own.waiting.is_empty() {
                break 'search;
            }
        }
    }
    Record { turns, walks: searchers.map(Searcher::into_walk), finds: Vec::new(), finish }
}

struct Searcher<'a> {
    board: &'a Board,
    strategy: Strategy,
    walker: Walker,
    estimate: Estimate,
    /// Each cell's best entry.
    best: Vec<Place>,
    recorder: Recorder,
    /// Priority and entry. A* leaves an old entry behind when it finds a shorter way.
    waiting: BinaryHeap<Reverse<(u64, Place)>>,
}

impl<'a> Searcher<'a> {
    fn new(board: &'a Board, strategy: Strategy, walker: Walker) -> Self {
        let mut searcher = Self {
            board,
            strategy,
            walker,
            estimate: Estimate::new(board, walker.other()),
            best: vec![Place::NONE; board.maze().tiles().len()],
            recorder: Recorder::default(),
            waiting: BinaryHeap::new(),
        };
        board.maze().cells_of(Tile::of(walker)).for_each(|start| _ = searcher.offer(start, 0));
        searcher
    }

    fn has_reached(&self, cell: Cell) -> bool {
        self.best[cell.index()] != Place::NONE
    }

    /// Returns the cell that ends the search, if this step finds one.
    fn take_next(&mut self, other: &Self, turn: Turn) -> Option<Cell> {
        let Reverse((_, place)) = self.waiting.pop()?;
        self.recorder.take(place);
        let (cell, depth) = (self.recorder.cell(place), self.recorder.depth(place));
        // A* is sure of a way only when it takes its last cell.
        let waits_for_goal = self.strategy == Strategy::AStar;
        let is_goal = waits_for_goal && other.has_reached(cell);
        if is_goal || self.best[cell.index()] != place {
            self.recorder.pass_over();
            return is_goal.then_some(cell);
        }
        let (board, walker, mut found) = (self.board, self.walker, None);
        let steps = board
            .problem()
            .moves(walker)
            .offsets()
            .map(|by| board.step(walker, board.grid().pos(cell), by, turn));
        for next in steps.flatten().map(|to| board.grid().cell(to)) {
            let cost = if self.counts_costs() { board.maze().cost_at(next).get() } else { 1 };
            if self.offer(next, depth + cost) && !waits_for_goal && other.has_reached(next) {
                found = found.or(Some(next));
            }
        }
        found
    }

    fn counts_costs(&self) -> bool {
        self.board.problem().has_costs && self.strategy.counts_costs()
    }

    /// Says whether it added an entry.
    fn offer(&mut self, cell: Cell, depth: u32) -> bool {
        let place = if !self.has_reached(cell) {
            self.recorder.add(cell, depth)
        } else if self.strategy == Strategy::AStar && depth < self.recorder.depth(self.best[cell.index()]) {
            self.recorder.add_again(cell, depth)
        } else {
            return false;
        };
        self.best[cell.index()] = place;
        self.waiting.push(Reverse((self.priority(cell, place, depth), place)));
        true
    }

    /// Lower goes first.
    fn priority(&self, cell: Cell, place: Place, depth: u32) -> u64 {
        match self.strategy {
            Strategy::Dfs => u64::from(!place.0),
            Strategy::AStar => {
                // Among equal estimates, the cell nearest the goal goes first.
                let left = self.estimate.from(self.board, self.board.grid().pos(cell));
                u64::from(depth + left) << 32 | u64::from(left)
            }
            _ => u64::from(place.0),
        }
    }

    fn into_walk(self) -> Walk {
        self.recorder
            .finish(self.waiting.into_sorted_vec().into_iter().rev().map(|Reverse((_, place))| place))
    }
}

/// What is still to go, at the least: the steps to the box round all the goals, on the cheapest floor.
struct Estimate {
    top_left: Pos,
    bottom_right: Pos,
    least_cost: u32,
}

impl Estimate {
    fn new(board: &Board, goal: Walker) -> Self {
        let maze: &Maze = board.maze();
        let corner = |pick: fn(u32, u32) -> u32| {
            maze.starts(goal)
                .reduce(|a, b| Pos::new(pick(a.row, b.row), pick(a.col, b.col)))
                .unwrap_or_default()
        };
        // Walls count as plain, so this is never above 1.
        let least_cost =
            maze.costs().filter(|_| board.problem().has_costs).and_then(|costs| costs.iter().min());
        Self {
            top_left: corner(u32::min),
            bottom_right: corner(u32::max),
            least_cost: least_cost.map_or(1, |cost| cost.get()),
        }
    }

    fn from(&self, board: &Board, pos: Pos) -> u32 {
        let nearest = Pos::new(
            pos.row.clamp(self.top_left.row, self.bottom_right.row),
            pos.col.clamp(self.top_left.col, self.bottom_right.col),
        );
        self.least_cost * board.problem().moves(Walker::First).moves.least_steps(pos, nearest)
    }
}
