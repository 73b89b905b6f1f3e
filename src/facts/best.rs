//! All the best routes at once: their cells, their number, and the cells that none of them avoids.
//!
//! A route is a shortest way to a finish for each walker who has a leg. Where two walkers can meet in
//! the best time in several cells, the finishes are those with the fewest steps in all.

use std::collections::BTreeSet;
use std::iter::successors;

use super::leg::{Leg, Level, Levels};
use super::walkers;
use crate::maze::{Cell, Pos, Tile, Walker};
use crate::problem::Goal;
use crate::search::{Board, Distances, Turn};

/// Beyond this, a JSON reader could not take a count as it is written.
const MOST_COUNTED: u64 = 1 << 53;
/// The cells that may be looked at to settle which ones two legs pass between them.
const MOST_WORK: usize = 50_000_000;

pub(crate) struct BestRoutes {
    /// Those on some best route, in reading order.
    pub cells: Vec<Pos>,
    /// `None` beyond 2^53.
    pub count: Option<u64>,
    /// The cells where the routes end or the walkers meet, or the shrubberies that they fetch.
    pub finishes: usize,
    /// The cells besides the ends that all of them pass, along the route. `None` if finding them would take too long.
    pub must_pass: Option<Vec<Pos>>,
}

impl BestRoutes {
    /// `distances` are those of each walker who has a leg.
    pub(super) fn new(board: &Board, answer: u32, distances: &[Distances]) -> Self {
        let (grid, walkers) = (board.grid(), walkers(board.problem()).iter());
        let levels =
            Vec::from_iter(walkers.zip(distances).map(|(&walker, own)| Levels::new(board, walker, own)));
        let finishes = finishes(board, answer, &levels);
        let legs = levels.iter().map(|levels| Leg::new(levels, &finishes)).collect();
        let mut routes = Routes { legs, finishes, ways: vec![0; grid.padded_cells()] };

        let is_end = |cell: Cell| {
            let tile = board.maze().tiles()[cell.index()];
            let is_farthest =
                board.problem().goal == Goal::Flood && levels[0].at(cell) == Some(Level::of_steps(answer));
            is_farthest || tile.walker().is_some() && board.problem().uses(tile)
        };
        let must_pass = routes.must_pass(&levels[0]);
        let is_on_a_route = |&pos: &Pos| routes.legs.iter().any(|leg| leg.has(grid.cell(pos)));
        Self {
            cells: grid.size.positions().filter(is_on_a_route).collect(),
            count: Some(routes.count(None)).filter(|&count| count <= MOST_COUNTED),
            finishes: routes.finishes.len(),
            must_pass: must_pass.map(|cells| {
                cells.into_iter().filter(|&cell| !is_end(cell)).map(|cell| grid.pos(cell)).collect()
            }),
        }
    }
}

fn finishes(board: &Board, answer: u32, levels: &[Levels]) -> Vec<Cell> {
    let (maze, problem, grid) = (board.maze(), board.problem(), board.grid());
    let distance = |walker: Walker, cell| levels[walker as usize].at(cell).map(|level| level.distance);
    let is_in_time = |walker, cell| {
        distance(walker, cell).is_some_and(|steps| steps <= problem.pace(walker).saturating_mul(answer))
    };
    let everywhere = || grid.size.positions().map(|pos| grid.cell(pos));
    let has_exit = |cell| board.exit(Walker::First, grid.pos(cell), Turn(answer)).is_some();
    let is_at = |cell, steps| distance(Walker::First, cell) == Some(steps);
    let candidates: Vec<Cell> = match problem.goal {
        Goal::Reach if problem.starts_at_goal(maze) => everywhere().collect(),
        Goal::Leave if problem.leaves_by_edge(maze) => {
            everywhere().filter(|&cell| is_at(cell, answer - 1) && has_exit(cell)).collect()
        }
        Goal::Reach | Goal::Leave => maze.cells_of(Tile::Second).collect(),
        Goal::Via => maze.cells_of(Tile::Shrubbery).collect(),
        Goal::Flood => everywhere().filter(|&cell| is_at(cell, answer)).collect(),
        Goal::Meet => {
            everywhere().filter(|&cell| Walker::BOTH.iter().all(|&walker| is_in_time(walker, cell))).collect()
        }
    };
    let length = |cell| match levels {
        [only] => only.at(cell),
        _ => Some(Level::of_steps(distance(Walker::First, cell)? + distance(Walker::Second, cell)?)),
    };
    let least = candidates.iter().filter_map(|&cell| length(cell)).min();
    candidates.into_iter().filter(|&cell| length(cell) == least).collect()
}

struct Routes {
    legs: Vec<Leg>,
    finishes: Vec<Cell>,
    /// Room to count in.
    ways: Vec<u64>,
}

impl Routes {
    /// Those that stay out of `shunned`, up to `u64::MAX`.
    fn count(&mut self, shunned: Option<Cell>) -> u64 {
        let mut routes = vec![1_u64; self.finishes.len()];
        for leg in &self.legs {
            let ways = leg.count_ways(&self.finishes, shunned, &mut self.ways);
            routes.iter_mut().zip(ways).for_each(|(routes, ways)| *routes = routes.saturating_mul(ways));
        }
        routes.into_iter().fold(0, u64::saturating_add)
    }

    fn must_pass(&mut self, levels: &Levels) -> Option<Vec<Cell>> {
        let mut narrows = self.narrows(levels);
        let route = self.route(0, |parents| parents.first());
        if let ([first, second], [.., _, _]) = (&self.legs[..], &self.finishes[..]) {
            // Some routes may pass a cell on one leg, and all the others on the other, at another level.
            let other = BTreeSet::from_iter(self.route(self.finishes.len() - 1, |parents| parents.last()));
            let is_in_doubt = |cell: &&Cell| {
                first.has(**cell) && second.has(**cell) && other.contains(cell) && !narrows.contains(cell)
            };
            let doubtful = BTreeSet::from_iter(route.iter().filter(is_in_doubt).copied());
            if doubtful.len() * (first.cells().len() + second.cells().len()) > MOST_WORK {
                return None;
            }
            narrows.extend(doubtful.into_iter().filter(|&cell| self.count(Some(cell)) == 0));
        }
        Some(route.into_iter().filter(|cell| narrows.remove(cell)).collect())
    }

    /// The cells that are alone at their level, where no step leaps over that. The second leg counts on
    /// from the first.
    fn narrows(&self, levels: &Levels) -> BTreeSet<Cell> {
        let level_of =
            |leg: &Leg| leg.cells().iter().rfind(|(_, cell)| *cell == self.finishes[0]).map(|found| found.0);
        let length: u32 = self.legs.iter().filter_map(level_of).map(|level| level.distance).sum();
        let lowest_parent = |cell| self.legs[0].parents(cell).filter_map(|parent| levels.at(parent)).min();
        let mut steps = Vec::from_iter(
            self.legs[0].cells().iter().map(|&(level, cell)| (level, cell, lowest_parent(cell))),
        );
        let second = self.legs.get(1).map_or(&[][..], Leg::cells).iter().rev();
        steps.extend(second.map(|&(level, cell)| (Level::of_steps(length - level.distance), cell, None)));
        steps.sort_by_key(|&(level, ..)| level);

        let (mut narrows, mut leapt_from) = (Vec::new(), None::<Level>);
        for peers in steps.chunk_by(|a, b| a.0 == b.0).rev() {
            let (level, cell, _) = peers[0];
            if peers.iter().all(|peer| peer.1 == cell) && leapt_from.is_none_or(|from| from >= level) {
                narrows.push(cell);
            }
            leapt_from = peers.iter().filter_map(|peer| peer.2).chain(leapt_from).min();
        }
        narrows.into_iter().collect()
    }

    /// The cells of the route to that finish which takes the parents that `choose` picks.
    fn route(&self, finish: usize, choose: impl Fn(&[Cell]) -> Option<&Cell>) -> Vec<Cell> {
        let mut parents = Vec::new();
        let mut legs = self.legs.iter().map(|leg| {
            let back = |&cell: &Cell| {
                parents.clear();
                parents.extend(leg.parents(cell));
                choose(&parents).copied()
            };
            Vec::from_iter(successors(Some(self.finishes[finish]), back))
        });
        let first = legs.next().unwrap_or_default();
        first.into_iter().rev().chain(legs.flatten()).collect()
    }
}
