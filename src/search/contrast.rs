//! The searches that BFS is compared with. Each takes one entry at a time from a priority queue, so
//! they differ in little but the priority. They compute no answer: they are recorded, to be shown.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::walk::{Place, Recorder, Walk};
use super::{Answer, Board, Record, Turn};
use crate::maze::{Cell, Maze, Pair, Pos, Tile, Walker};
use crate::problem::Strategy;

/// Marking on pop can add a cell once for each shortest way to it, which no memory would hold.
pub(crate) const MOST_REPEATS: usize = 100_000;

pub(super) fn run(board: &Board, strategy: Strategy) -> Record {
    let (maze, problem) = (board.maze(), board.problem());
    let mut searchers = Pair::from_fn(|walker| Searcher::new(board, strategy, walker));
    let (mut turns, mut finish) =
        (Turn(0), maze.cells_of(Tile::First).find(|_| problem.starts_at_goal(maze)));
    let is_posed = problem.misfit(maze).is_none();
    'search: while is_posed && finish.is_none() {
        turns.0 += 1;
        for walker in problem.searchers() {
            let Pair([first, second]) = &mut searchers;
            let (own, other) = if walker == Walker::First { (first, second) } else { (second, first) };
            finish = own.take_next(other, turns);
            if finish.is_some() || own.waiting.is_empty() || own.is_swamped() {
                break 'search;
            }
        }
    }
    let value = finish.map(|cell| problem.searchers().map(|walker| searchers[walker].depth_of(cell)).sum());
    let answer = Answer { value, through_knights: None };
    Record { turns, walks: searchers.map(Searcher::into_walk), finds: Vec::new(), finish, answer }
}

struct Searcher<'a> {
    board: &'a Board,
    strategy: Strategy,
    walker: Walker,
    estimate: Estimate,
    /// Each cell's entry: for A*, its best.
    best: Vec<Place>,
    /// Whether each cell has been taken.
    is_done: Vec<bool>,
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
            is_done: vec![false; board.maze().tiles().len()],
            recorder: Recorder::default(),
            waiting: BinaryHeap::new(),
        };
        board.maze().cells_of(Tile::of(walker)).for_each(|start| _ = searcher.offer(start, 0, None));
        searcher
    }

    fn has_reached(&self, cell: Cell) -> bool {
        self.best[cell.index()] != Place::NONE
    }

    fn depth_of(&self, cell: Cell) -> u32 {
        self.recorder.depth(self.best[cell.index()])
    }

    fn is_swamped(&self) -> bool {
        self.strategy == Strategy::MarkOnPop && self.recorder.repeats() >= MOST_REPEATS
    }

    /// Returns the cell that ends the search, if this step finds one.
    fn take_next(&mut self, other: &Self, turn: Turn) -> Option<Cell> {
        let Reverse((_, place)) = self.waiting.pop()?;
        self.recorder.take(place);
        let cell = self.recorder.cell(place);
        self.is_done[cell.index()] = true;
        match self.strategy {
            Strategy::Dfs => self.go_deeper(cell, turn).filter(|&next| other.has_reached(next)),
            // A* is sure of a way only when it takes its last cell.
            Strategy::AStar if other.has_reached(cell) || self.best[cell.index()] != place => {
                self.recorder.pass_over();
                Some(cell).filter(|&cell| other.has_reached(cell))
            }
            Strategy::AStar => self.look_around(place, turn, |_| false),
            _ => self.look_around(place, turn, |next| other.has_reached(next)),
        }
    }

    /// Offers every neighbour, and returns the first that is added and `is_goal`.
    fn look_around(&mut self, place: Place, turn: Turn, is_goal: impl Fn(Cell) -> bool) -> Option<Cell> {
        let (depth, mut found) = (self.recorder.depth(place), None);
        for next in self.neighbours(self.recorder.cell(place), turn) {
            let cost = if self.counts_costs() { self.board.maze().cost_at(next).get() } else { 1 };
            if self.offer(next, depth + cost, Some(place)) && is_goal(next) {
                found = found.or(Some(next));
            }
        }
        found
    }

    /// Adds the first new neighbour, if there is one. The cell then stays on the stack under it,
    /// which the log has as one more entry.
    fn go_deeper(&mut self, cell: Cell, turn: Turn) -> Option<Cell> {
        let next = self.neighbours(cell, turn).find(|&next| !self.has_reached(next))?;
        let first = self.best[cell.index()];
        let depth = self.recorder.depth(first);
        let staying = self.recorder.add_again(cell, depth, Some(first));
        self.wait(cell, staying, depth);
        self.offer(next, depth + 1, Some(first));
        Some(next)
    }

    fn neighbours(&self, cell: Cell, turn: Turn) -> impl Iterator<Item = Cell> + use<'a> {
        let (board, walker, from) = (self.board, self.walker, self.board.grid().pos(cell));
        let moves = board.problem().moves(walker).offsets();
        moves.flat_map(move |by| board.step(walker, from, by, turn)).map(|to| board.grid().cell(to))
    }

    fn counts_costs(&self) -> bool {
        self.board.problem().has_costs && self.strategy.counts_costs()
    }

    /// Says whether it added an entry.
    fn offer(&mut self, cell: Cell, depth: u32, parent: Option<Place>) -> bool {
        let place = match parent.filter(|_| self.has_reached(cell)) {
            None => self.recorder.add(cell, depth, parent),
            Some(parent) if self.adds_again(cell, depth) => {
                self.recorder.add_again(cell, depth, Some(parent))
            }
            Some(_) => return false,
        };
        self.best[cell.index()] = place;
        self.wait(cell, place, depth);
        true
    }

    fn adds_again(&self, cell: Cell, depth: u32) -> bool {
        match self.strategy {
            Strategy::AStar => depth < self.depth_of(cell),
            Strategy::MarkOnPop => !self.is_done[cell.index()],
            _ => false,
        }
    }

    fn wait(&mut self, cell: Cell, place: Place, depth: u32) {
        self.waiting.push(Reverse((self.priority(cell, place, depth), place)));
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
        Self { top_left: corner(u32::min), bottom_right: corner(u32::max), least_cost: board.least_cost() }
    }

    fn from(&self, board: &Board, pos: Pos) -> u32 {
        let nearest = Pos::new(
            pos.row.clamp(self.top_left.row, self.bottom_right.row),
            pos.col.clamp(self.top_left.col, self.bottom_right.col),
        );
        self.least_cost * board.problem().moves(Walker::First).moves.least_steps(pos, nearest)
    }
}
