//! Each fact against brute force, which knows only what a legal step is.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::maze::{Maze, Tile};
use crate::rules::Rules;
use crate::search::{Board, Refusal, Turn, search};
use crate::testing::{case, game, seeded};

type Way = Vec<Pos>;

/// Knows every shortest way to every cell.
struct Oracle {
    board: Board,
    /// The walkers set out that many turns late.
    delay: u32,
}

impl Oracle {
    fn new(maze: &Maze, problem: Problem, delay: u32) -> Self {
        Self { board: Board::new(maze, problem), delay }
    }

    fn turn(&self, walker: Walker, step: usize) -> Turn {
        Turn(self.delay + (step as u32).div_ceil(self.board.problem().pace(walker)))
    }

    /// Its cost, and its free cells.
    fn length(&self, way: &Way) -> (u32, u32) {
        let cost =
            |&pos: &Pos| if self.board.problem().has_costs { self.board.maze().cost(pos).get() } else { 1 };
        (way[1..].iter().map(cost).sum(), way[1..].iter().filter(|pos| cost(pos) == 0).count() as u32)
    }

    /// Lengthens ways, the shortest first, and keeps all that tie.
    fn ways(&self, walker: Walker) -> BTreeMap<Pos, Vec<Way>> {
        let starts =
            self.board.maze().starts(walker).filter(|&pos| !self.board.covers(pos, Turn(self.delay)));
        let mut open = BTreeSet::from_iter(starts.map(|start| ((0, 0), vec![start])));
        let mut best: BTreeMap<Pos, Vec<Way>> = BTreeMap::new();
        while let Some((length, way)) = open.pop_first() {
            let here = way[way.len() - 1];
            let known = best.entry(here).or_default();
            if known.first().is_some_and(|first| self.length(first) < length) {
                continue;
            }
            known.push(way.clone());
            for by in self.board.problem().moves(walker).offsets() {
                if let Ok(next) = self.board.step(walker, here, by, self.turn(walker, way.len())) {
                    let longer = [&way[..], &[next]].concat();
                    open.insert((self.length(&longer), longer));
                }
            }
        }
        best
    }

    /// The answer, and each best route as the ways of its legs.
    fn best_routes(&self) -> Option<(u32, Vec<Vec<Way>>)> {
        let (maze, problem) = (self.board.maze(), self.board.problem());
        let first = self.ways(Walker::First);
        let second = if walkers(problem).len() == 2 { self.ways(Walker::Second) } else { BTreeMap::new() };
        let farthest = first.values().map(|ways| self.length(&ways[0]).0).max()?;
        let rank = |pos: Pos| {
            let (length, tile) = (self.length(&first[&pos][0]), maze.tile(pos));
            let back = second.get(&pos).map(|ways| self.length(&ways[0]).0);
            let turns = |walker, steps: u32| steps.div_ceil(problem.pace(walker));
            match problem.goal {
                _ if problem.leaves_by_edge(maze) => self
                    .board
                    .exit(Walker::First, pos, Turn(self.delay + length.0 + 1))
                    .map(|_| (length.0 + 1, 0)),
                Goal::Reach | Goal::Leave => (tile == Tile::Second).then_some(length),
                Goal::Flood => (first.len() == maze.floor_count() && length.0 == farthest).then_some(length),
                Goal::Via => Some((length.0 + back?, 0)).filter(|_| tile == Tile::Shrubbery),
                Goal::Meet => {
                    Some((turns(Walker::First, length.0).max(turns(Walker::Second, back?)), length.0 + back?))
                }
            }
        };
        let best = first.keys().filter_map(|&pos| rank(pos)).min()?;
        let mut routes = Vec::new();
        for (pos, ways) in first.iter().filter(|(pos, _)| rank(**pos) == Some(best)) {
            for way in ways {
                match second.get(pos) {
                    Some(others) => {
                        routes.extend(others.iter().map(|other| vec![way.clone(), other.clone()]))
                    }
                    None => routes.push(vec![way.clone()]),
                }
            }
        }
        Some((best.0, routes))
    }

    fn answer(&self) -> Option<u32> {
        Some(self.best_routes()?.0)
    }
}

fn facts_of(maze: &Maze, rules: Rules) -> Option<Facts> {
    Facts::of(&search(maze, rules.exact()))
}

fn facts(text: &str) -> Facts {
    facts_of(&case(text).maze, case(text).rules()).unwrap()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_best_routes_are_those_that_brute_force_lists((maze, rules) in game()) {
        let problem = rules.exact().problem();
        let Some(facts) = facts_of(&maze, rules) else { return Ok(()) };
        let truth = Oracle::new(&maze, problem, 0).best_routes();
        prop_assert_eq!(facts.routes.is_some(), truth.is_some());
        let Some((found, (_, routes))) = facts.routes.zip(truth) else { return Ok(()) };
        let cells = Vec::from_iter(routes.iter().map(|legs| BTreeSet::from_iter(legs.concat())));
        prop_assert_eq!(found.count, Some(routes.len() as u64));
        prop_assert_eq!(&found.cells, &Vec::from_iter(BTreeSet::from_iter(cells.iter().flatten().copied())));

        let is_end = |pos: &Pos| {
            let is_walker = maze.tile(*pos).walker().is_some() && problem.uses(maze.tile(*pos));
            is_walker || problem.goal == Goal::Flood && routes[0][0].last() == Some(pos)
        };
        let shared = cells[0].iter().filter(|pos| cells.iter().all(|route| route.contains(pos)) && !is_end(pos));
        let mut must_pass = found.must_pass.unwrap();
        must_pass.sort();
        prop_assert_eq!(must_pass, Vec::from_iter(shared.copied()));
    }

    #[test]
    fn the_time_to_spare_is_the_longest_wait_that_keeps_the_answer((maze, rules) in game()) {
        let (problem, spare) = (rules.exact().problem(), facts_of(&maze, rules).and_then(|facts| facts.spare));
        let after = |delay| Oracle::new(&maze, problem, delay).answer();
        match spare {
            None => prop_assert!(problem.hazard.is_none() || !maze.has(Tile::Ghost) || search(&maze, rules).answer().is_none()),
            Some(Spare::Endless) => prop_assert_eq!(after(100), after(0)),
            Some(Spare::Until(squeeze)) => {
                prop_assert_eq!(after(squeeze.turns()), after(0));
                prop_assert_ne!(after(squeeze.turns() + 1), after(0));
                let last_chance = Oracle::new(&maze, problem, squeeze.turns());
                prop_assert_eq!(last_chance.board.arrival(squeeze.pos), Some(squeeze.covered));
                prop_assert!(last_chance.ways(squeeze.walker).contains_key(&squeeze.pos));
            }
        }
    }

    #[test]
    fn the_floor_and_the_errands_are_as_walking_finds_them((maze, rules) in game()) {
        let problem = rules.exact().problem();
        let Some(facts) = facts_of(&maze, rules) else { return Ok(()) };
        let calm = Oracle::new(&maze, Problem { hazard: None, ..problem }, 0);
        let ways = Vec::from_iter(walkers(problem).iter().map(|&walker| calm.ways(walker)));
        let floor = maze.size().positions().filter(|&pos| maze.tile(pos) != Tile::Wall);
        let floor = floor.filter(|&pos| maze.tile(pos) != Tile::Ghost || problem.hazard.is_none());
        let (reached, lost): (Vec<_>, Vec<_>) = floor.partition(|pos| ways.iter().any(|ways| ways.contains_key(pos)));
        prop_assert_eq!(facts.floor.unreachable, lost);

        let is_dead_end = |&pos: &Pos| {
            let mut ways_on = BTreeSet::new();
            for &walker in walkers(problem) {
                let step = |&by: &_| calm.board.step(walker, pos, by, Turn(1));
                let is_exit = |by: &_| problem.leaves_by_edge(&maze) && step(by) == Err(Refusal::Outside);
                ways_on.extend(problem.moves(walker).offsets().filter(|by| step(by).is_ok() || is_exit(by)));
            }
            ways_on.len() == 1 && !(maze.tile(pos).is_piece() && problem.uses(maze.tile(pos)))
        };
        prop_assert_eq!(facts.floor.dead_ends, Vec::from_iter(reached.into_iter().filter(is_dead_end)));

        prop_assert_eq!(facts.errands.len(), if problem.goal == Goal::Via { maze.shrubberies().len() } else { 0 });
        for Errand { shrubbery, steps } in facts.errands {
            let walked = |walker| Some(ways[walker as usize].get(&shrubbery)?[0].len() as u32 - 1);
            prop_assert_eq!(steps, Pair::from_fn(walked));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_change_has_the_answer_of_the_changed_maze((maze, rules) in game()) {
        let problem = rules.exact().problem();
        let Some(facts) = facts_of(&maze, rules) else { return Ok(()) };
        let (old, mut helpful) = (Oracle::new(&maze, problem, 0).answer(), Vec::new());
        for change in maze.size().positions().flat_map(|pos| changes_at(&maze, rules, pos)) {
            let mut changed = maze.clone();
            let was_up = maze.has_obstacle(change.wall);
            change.wall.toggle_in(&mut changed);
            prop_assert_eq!(change.answer, Oracle::new(&changed, problem, 0).answer());
            if was_up && change.answer.unwrap_or(u32::MAX) < old.unwrap_or(u32::MAX) && !helpful.contains(&change) {
                helpful.push(change);
            }
        }
        let found = facts.helpful_walls.unwrap();
        prop_assert!(found.is_sorted_by_key(|change| change.answer));
        prop_assert!(found.len() == helpful.len() && found.iter().all(|change| helpful.contains(change)));
    }
}

#[test]
fn routes_are_counted_exactly_up_to_two_to_the_53() {
    let field = |side: usize| {
        let row = ".".repeat(side) + "\n";
        facts(&format!("A{}{}B\n", &row.repeat(side - 1)[1..], &row[..side - 1])).routes.unwrap().count
    };
    // These are 56 choose 28, and 58 choose 29.
    assert_eq!([field(29), field(30)], [Some(7_648_690_600_760_440), None]);
}

#[test]
fn a_cell_that_either_leg_may_pass_is_one_that_all_routes_pass() {
    let routes = facts("mode: knights\nA*..*B\n").routes.unwrap();
    assert_eq!((routes.count, routes.must_pass.unwrap().len()), (Some(2), 4));
}
