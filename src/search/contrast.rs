//! The searches that BFS is compared with. Each takes one cell at a time from a priority queue,
//! so they differ only in the priority, and they leave the same kind of trace as the engine.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::walk::{Tree, Walk};
use super::{Rules, Strategy, Trace, Turn};
use crate::maze::{Cell, Maze, Pair, Pos, Tile, Walker};

const NONE: u32 = u32::MAX;

pub(super) fn run(maze: &Maze, rules: Rules) -> Trace {
    let mut seekers = Pair::from_fn(|walker| Seeker::new(maze, rules, walker));
    let (mut turns, mut finish) = (Turn(0), None);
    'search: while maze.missing_walker().is_none() {
        turns.0 += 1;
        for walker in rules.searchers() {
            let known = seekers[walker].order.len();
            seekers[walker].expand_next();
            let shared = |cell: &Cell| seekers[walker.other()].places[cell.index()] != NONE;
            finish = seekers[walker].order[known..].iter().copied().find(shared);
            if finish.is_some() || seekers[walker].is_spent() {
                break 'search;
            }
        }
    }
    let walks = seekers.map(Seeker::into_walk);
    Trace { grid: maze.grid(), rules, turns, walks, ghosts: None, records: Vec::new(), finish }
}

struct Seeker<'a> {
    maze: &'a Maze,
    rules: Rules,
    walker: Walker,
    goal: Pos,
    /// Each cell's place in `order`.
    places: Vec<u32>,
    order: Vec<Cell>,
    bounds: Vec<u32>,
    tree: Tree,
    /// Priority and place. A* leaves stale entries behind when it finds a shorter way.
    waiting: BinaryHeap<Reverse<(u64, u32)>>,
}

impl<'a> Seeker<'a> {
    fn new(maze: &'a Maze, rules: Rules, walker: Walker) -> Self {
        let mut seeker = Self {
            maze,
            rules,
            walker,
            goal: maze.walker(walker.other()).unwrap_or_default(),
            places: vec![NONE; maze.tiles().len()],
            order: Vec::new(),
            bounds: vec![0],
            tree: Tree::default(),
            waiting: BinaryHeap::new(),
        };
        if let Some(start) = maze.cells_of(Tile::of(walker)).next() {
            seeker.offer(start, 0, 0);
        }
        seeker.bounds.push(seeker.order.len() as u32);
        seeker
    }

    fn is_spent(&self) -> bool {
        self.tree.removals.len() == self.order.len()
    }

    fn expand_next(&mut self) {
        let Some(place) = self.remove() else { return };
        let (cell, depth) = (self.order[place as usize], self.tree.depths[place as usize]);
        for &direction in self.rules.moves(self.walker).directions() {
            let next = cell.moved(self.maze.grid().offset(direction));
            if self.maze.tiles()[next.index()] != Tile::Wall {
                self.offer(next, place, depth + 1);
            }
        }
        self.bounds.push(self.order.len() as u32);
    }

    fn offer(&mut self, cell: Cell, parent: u32, depth: u32) {
        let mut place = self.places[cell.index()];
        if place == NONE {
            place = self.order.len() as u32;
            self.places[cell.index()] = place;
            self.order.push(cell);
            self.tree.parents.push(parent);
            self.tree.depths.push(depth);
            self.tree.ranks.push(NONE);
        } else if self.rules.strategy == Strategy::AStar && depth < self.tree.depths[place as usize] {
            self.tree.parents[place as usize] = parent;
            self.tree.depths[place as usize] = depth;
        } else {
            return;
        }
        self.waiting.push(Reverse((self.priority(cell, place, depth), place)));
    }

    /// Lower goes first.
    fn priority(&self, cell: Cell, place: u32, depth: u32) -> u64 {
        match self.rules.strategy {
            Strategy::Dfs => u64::from(!place),
            Strategy::AStar => {
                // Among equal estimates, the cell nearest the goal goes first.
                let left = self.rules.moves(self.walker).distance(self.maze.grid().pos(cell), self.goal);
                u64::from(depth + left) << 32 | u64::from(left)
            }
            Strategy::OneWay | Strategy::TwoWay | Strategy::CellByCell => u64::from(place),
        }
    }

    fn remove(&mut self) -> Option<u32> {
        loop {
            let Reverse((_, place)) = self.waiting.pop()?;
            if self.tree.ranks[place as usize] == NONE {
                self.tree.ranks[place as usize] = self.tree.removals.len() as u32;
                self.tree.removals.push(place);
                return Some(place);
            }
        }
    }

    fn into_walk(mut self) -> Walk {
        // Ranking the leftovers lets the queue be listed, front first, at any moment.
        while self.remove().is_some() {}
        Walk { order: self.order, bounds: self.bounds, tree: Some(self.tree) }
    }
}
