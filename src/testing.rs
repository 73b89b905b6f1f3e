//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::format::{Case, ReadOptions, read};
use crate::generate::{Dice, free_spot, scatter};
use crate::maze::{Maze, Pair, Size, Tile};
use crate::search::{Mode, Moves, RuleOptions, Rules, Strategy as Search};

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

/// A small maze with both walkers, and often ghosts and shrubberies.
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

/// Any mode, with varied options.
pub fn rules() -> impl Strategy<Value = Rules> {
    let (modes, searches) = (prop::sample::select(&Mode::ALL[..]), prop::sample::select(&Search::ALL[..]));
    (modes, searches, any::<bool>(), [1..4_u32, 1..4_u32], 1..3_u32).prop_map(
        |(mode, strategy, is_diagonal, steps, speed)| {
            let options = RuleOptions {
                moves: is_diagonal.then_some(Pair([Moves::Eight; 2])),
                steps: mode.is_timed().then_some(Pair(steps)),
                ghost_speed: (mode == Mode::Ghosts).then_some(speed),
                through_knights: false,
                strategy: (mode == Mode::Path).then_some(strategy),
            };
            Rules::new(mode, options).unwrap()
        },
    )
}

/// The first case of a file that is known to be good.
pub fn case(text: &str) -> Case {
    read("test", text.as_bytes(), &ReadOptions::default())
        .next()
        .unwrap()
        .unwrap_or_else(|error| panic!("{error}"))
}
