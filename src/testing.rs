//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::format::{Case, ReadOptions, read};
use crate::generate::{Dice, free_spot, scatter};
use crate::maze::{Cost, Maze, Size, Tile};
use crate::mode::Mode;
use crate::rules::{Dial, RULE_OPTIONS, Rules};

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

/// A small maze with one of each walker, and often ghosts and shrubberies.
pub fn maze() -> impl Strategy<Value = Maze> {
    (1..9_u32, 2..9_u32, 0..50_u32, 0..3_usize, 0..4_usize, any::<u64>()).prop_map(
        |(rows, cols, percent, ghosts, shrubberies, seed)| {
            let mut dice = Dice::new(seed);
            let mut maze = scatter(Size::nearest(rows, cols), percent, &mut dice);
            let pieces = [
                vec![Tile::First, Tile::Second],
                vec![Tile::Ghost; ghosts],
                vec![Tile::Shrubbery; shrubberies],
            ]
            .concat();
            for &piece in pieces.iter().take(maze.size().cells()) {
                maze.set(free_spot(&maze, None, &mut dice), piece);
            }
            maze
        },
    )
}

/// Any mode with any of its options, and a maze that can pose it: perhaps with costs, thin walls,
/// several starts and goals, or no second walker.
pub fn game() -> impl Strategy<Value = (Maze, Rules)> {
    (maze(), prop::sample::select(&Mode::ALL[..]), any::<u64>()).prop_map(|(mut maze, mode, seed)| {
        let (mut dice, mut rules) = (Dice::new(seed), Rules::of(mode));
        for option in RULE_OPTIONS {
            let values = if let Dial::Choice(values) = option.dial { values } else { &["1", "2", "3"] };
            let [first, second] = [(); 2].map(|()| dice.pick(values));
            if dice.percent(45) {
                rules = rules
                    .with_option(option.setting.name, first)
                    .with_option(option.setting.name, &format!("{first},{second}"));
            }
        }
        let (problem, has_costs) = (rules.problem(), rules.problem().has_costs || dice.percent(20));
        let is_crowded = problem.allows_several_starts() && dice.percent(40);
        for pos in maze.size().positions() {
            if maze.tile(pos) == Tile::Second
                && !problem.needs(crate::maze::Walker::Second)
                && dice.percent(60)
            {
                maze.set(pos, Tile::Floor);
            } else if maze.tile(pos) == Tile::Floor && is_crowded && dice.percent(8) {
                maze.add(pos, dice.pick(&[Tile::First, Tile::Second]));
            } else if maze.tile(pos) == Tile::Floor && has_costs {
                maze.set_cost(pos, Cost::new(dice.pick(&[0, 0, 1, 1, 2, 3, 5, 9])).unwrap());
            }
        }
        if dice.percent(25) {
            let percent = dice.pick(&[15, 40, 70]);
            maze = maze.with_thin_walls(|_| dice.percent(percent));
        }
        (maze, rules)
    })
}

/// The first case of a file that is known to be good.
pub fn case(text: &str) -> Case {
    read("test", text.as_bytes(), &ReadOptions::default())
        .next()
        .unwrap()
        .unwrap_or_else(|error| panic!("{error}"))
}
