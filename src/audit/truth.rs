//! The true distances that a program's are held against.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::{Maze, Pos, Tile, Walker};
use crate::rules::Rules;
use crate::search::{Board, Distances, Turn};

/// A distance for each cell that can be reached.
pub(super) struct Truth {
    cols: usize,
    distances: Vec<u32>,
}

const UNREACHED: u32 = u32::MAX;

impl Truth {
    /// From the starts of `walker`. The search enters cells that hold `end`, and does not go on from them.
    pub fn new(maze: &Maze, rules: Rules, walker: Walker, end: Option<Tile>) -> Self {
        let ends = Vec::from_iter(end.into_iter().flat_map(|end| maze.pieces(end)));
        let mut field = maze.clone();
        ends.iter().for_each(|&pos| field.add(pos, Tile::Wall));
        let distances = Distances::new(&field, rules, walker);
        let distance = |pos| distances.to(pos);
        let mut truth = Self {
            cols: maze.size().cols() as usize,
            distances: maze.size().positions().map(|pos| distance(pos).unwrap_or(UNREACHED)).collect(),
        };
        for pos in ends {
            let around = rules.problem().moves(walker).offsets().filter_map(|by| maze.size().offset(pos, by));
            if let Some(nearest) = around.filter_map(distance).min() {
                truth.set(pos, nearest + step_cost(maze, rules, pos));
            }
        }
        truth
    }

    /// The steps to each cell by way of a shrubbery, given the first walker's distances.
    pub fn by_way_of_shrubberies(maze: &Maze, rules: Rules, out: &Self) -> Self {
        let mut truth = Self { cols: out.cols, distances: vec![UNREACHED; out.distances.len()] };
        let board = Board::new(maze, rules.problem());
        let mut queue =
            BinaryHeap::from_iter(maze.shrubberies().filter_map(|pos| Some(Reverse((out.at(pos)?, pos)))));
        while let Some(Reverse((distance, from))) = queue.pop() {
            if truth.at(from).is_none() {
                truth.set(from, distance);
                let moves = rules.problem().moves(Walker::Second).offsets();
                let steps = moves.flat_map(|by| board.step(Walker::Second, from, by, Turn(0)));
                queue
                    .extend(steps.filter(|&to| truth.at(to).is_none()).map(|to| Reverse((distance + 1, to))));
            }
        }
        truth
    }

    pub fn at(&self, pos: Pos) -> Option<u32> {
        Some(self.distances[self.index(pos)]).filter(|&distance| distance != UNREACHED)
    }

    fn set(&mut self, pos: Pos, distance: u32) {
        let index = self.index(pos);
        self.distances[index] = distance;
    }

    fn index(&self, pos: Pos) -> usize {
        pos.row as usize * self.cols + pos.col as usize
    }
}

/// What entering `pos` adds to a distance.
pub(super) fn step_cost(maze: &Maze, rules: Rules, pos: Pos) -> u32 {
    if rules.problem().has_costs { maze.cost(pos).get() } else { 1 }
}
