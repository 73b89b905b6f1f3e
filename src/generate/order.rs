//! Mazes to order: with a given answer, or with none.

use super::{Dice, Effort, Recipe, free_spot};
use crate::maze::{Cost, Edge, Maze, Pos, Tile, Walker};
use crate::mode::Mode;
use crate::rules::Rules;
use crate::search::{self, Distances, Trace, search};

/// Changes in a row that may bring the answer no nearer, before other walls are tried.
const PATIENCE: u32 = 400;

impl Recipe {
    /// Moves the pieces about, or changes the costs, and keeps whatever leaves the answer no farther off.
    pub(super) fn with_answer(&self, wanted: u32, effort: &mut Effort) -> anyhow::Result<Option<Maze>> {
        let rules = Rules::of(self.mode);
        let gap = |trace: &Trace| trace.answer().map(|answer| answer.abs_diff(wanted));
        for round in 0.. {
            let mut dice = Dice::for_part(self.seed, round);
            let Some(maze) = self.solvable(&mut dice, effort)? else { break };
            let (mut best, mut in_vain) = (search(&maze, rules), 0);
            while gap(&best) != Some(0) && in_vain < PATIENCE && effort.spend(3) {
                let next = search(&changed(&best, wanted, &mut dice), rules);
                in_vain = if gap(&next).is_some() && gap(&next) < gap(&best) { 0 } else { in_vain + 1 };
                // Costs are raised past the mark, and then lowered to it.
                if gap(&next).is_some() && (gap(&next) <= gap(&best) || rules.problem().has_costs) {
                    best = next;
                }
            }
            if gap(&best) == Some(0) {
                return Ok(Some(best.maze().clone()));
            }
        }
        Ok(None)
    }

    /// One that has no answer by chance or, failing that, one that is walled in two.
    pub(super) fn without_answer(&self, effort: &mut Effort) -> anyhow::Result<Option<Maze>> {
        const LEFT_TO_CHANCE: u64 = 6;
        let rules = Rules::of(self.mode);
        for round in (0..).take_while(|_| effort.spend(6)) {
            let maze = self.any(&mut Dice::for_part(self.seed, round))?;
            let maze = if round < LEFT_TO_CHANCE { maze } else { parted(&search(&maze, rules)) };
            if search::answer(&maze, rules).is_none() {
                return Ok(Some(maze));
            }
        }
        Ok(None)
    }
}

/// The maze of `trace`, with one change that may bring its answer nearer to `wanted`.
fn changed(trace: &Trace, wanted: u32, dice: &mut Dice) -> Maze {
    let (mut maze, problem) = (trace.maze().clone(), trace.problem());
    let lacking = i64::from(wanted) - i64::from(trace.answer().unwrap_or(0));
    let Some(ends) = ends_of(trace) else { return maze };
    if problem.has_costs {
        return if lacking > 0 { costlier(maze, dice) } else { cheaper(trace, lacking.unsigned_abs()) };
    }
    let pace =
        if problem.is_meeting() { Walker::BOTH.map(|walker| problem.pace(walker)).iter().sum() } else { 1 };
    let (from, to) = if dice.percent(35) {
        let [moved, fixed] =
            if maze.tile(ends[1]) == Tile::Second && dice.percent(50) { [ends[1], ends[0]] } else { ends };
        (moved, farther(&maze, fixed, moved, lacking * i64::from(pace), dice))
    } else {
        let kinds = Vec::from_iter(Tile::PIECES.into_iter().filter(|&piece| maze.has(piece)));
        let mut pieces = maze.pieces(dice.pick(&kinds));
        let moved = pieces.nth(dice.below(pieces.len() as u32) as usize).unwrap_or(ends[0]);
        let reach = (lacking.unsigned_abs() * u64::from(pace)).min(1 << 24) as u32 + 1;
        (moved, free_spot(&maze, dice.percent(70).then_some((moved, reach)), dice))
    };
    if maze.tile(to) == Tile::Floor {
        maze.add(to, maze.tile(from));
        maze.set(from, Tile::Floor);
    }
    maze
}

/// Where the whole route starts, and where it ends.
fn ends_of(trace: &Trace) -> Option<[Pos; 2]> {
    Some(trace.routes()?.0.map(|route| route.cells()[0]))
}

/// Plain steps from `start`, whatever else is in the maze.
fn steps_from(maze: &Maze, start: Pos) -> Distances {
    let mut alone = maze.clone();
    alone.set(start, Tile::First);
    Distances::new(&alone, Rules::of(Mode::Flood), Walker::First)
}

/// Floor that is as nearly as can be that many steps farther from `fixed` than `moved` is.
fn farther(maze: &Maze, fixed: Pos, moved: Pos, by: i64, dice: &mut Dice) -> Pos {
    let steps = steps_from(maze, fixed);
    let wanted = i64::from(steps.to(moved).unwrap_or(0)) + by;
    let miss =
        |pos| Some(i64::from(steps.to(pos).filter(|_| maze.tile(pos) == Tile::Floor)?).abs_diff(wanted));
    let least = maze.size().positions().filter_map(miss).min();
    let best = Vec::from_iter(maze.size().positions().filter(|&pos| least.is_some() && miss(pos) == least));
    if best.is_empty() { moved } else { dice.pick(&best) }
}

fn costlier(mut maze: Maze, dice: &mut Dice) -> Maze {
    for pos in maze.size().positions() {
        if maze.tile(pos) == Tile::Floor && dice.percent(70) {
            maze.set_cost(pos, Cost::new(maze.cost(pos).get() as u8 + 1).unwrap_or(Cost::MOST));
        }
    }
    maze
}

/// No other route gains more than the best one, so the answer falls by just what that is spared.
fn cheaper(trace: &Trace, mut excess: u64) -> Maze {
    let (mut maze, routes) = (trace.maze().clone(), trace.routes());
    let route = routes.as_ref().map_or(&[][..], |routes| &routes[Walker::First].cells()[1..]);
    for cost in (0..Cost::MOST.get() as u8).rev().filter_map(Cost::new) {
        for &pos in route {
            if excess > 0 && maze.cost(pos) > cost {
                maze.set_cost(pos, cost);
                excess -= 1;
            }
        }
    }
    maze
}

/// The maze of `trace`, with a wall across every way, about half way along its route.
fn parted(trace: &Trace) -> Maze {
    let mut maze = trace.maze().clone();
    let Some([start, end]) = ends_of(trace) else { return maze };
    let steps = steps_from(&maze, start);
    let half = steps.to(end).unwrap_or(0) / 2;
    let is_near = |pos| steps.to(pos).is_some_and(|steps| steps <= half);
    let size = maze.size();
    if maze.is_thin() {
        let is_across = |edge: Edge| edge.cells(size).filter(|&pos| is_near(pos)).count() == 1;
        return maze.with_thin_walls(|edge| is_across(edge) || trace.maze().has_wall_on(edge));
    }
    // It is two steps thick where that is needed to stop a diagonal one.
    let thickness =
        if trace.problem().searchers().any(|walker| trace.problem().moves(walker).includes((1, 1))) {
            2
        } else {
            1
        };
    for pos in size.positions() {
        if maze.tile(pos) == Tile::Floor
            && steps.to(pos).is_some_and(|steps| (half + 1..=half + thickness).contains(&steps))
        {
            maze.set(pos, Tile::Wall);
        }
    }
    maze
}
