//! Holds the engine against a simulation of the rules, in every mode and under every option.

mod simulation;

use std::ops::Range;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use ripplemaze::{
    Cost, Maze, Mode, Moves, Pos, Rules, Size, Strategy as Search, Tile, Walker, answer, distances, search,
};
use simulation::Game;

/// It has one of each walker.
fn maze(rows: Range<u64>, cols: Range<u64>) -> impl Strategy<Value = Maze> {
    let spots = |count| vec(any::<Index>(), count);
    (rows, cols, 0..45_u32, 1..=9_u8).prop_flat_map(move |(rows, cols, percent, most)| {
        let cell = (prop::bool::weighted(f64::from(percent) / 100.0), 0..=most);
        (vec(cell, (rows * cols) as usize), spots(0..4), spots(0..5), spots(2..3)).prop_map(
            move |(ground, ghosts, shrubberies, walkers)| {
                let mut maze = Maze::filled(Size::new(rows, cols).unwrap(), Tile::Floor);
                let mut cells: Vec<Pos> = maze.size().positions().collect();
                for (&pos, (is_wall, cost)) in cells.iter().zip(ground) {
                    if is_wall {
                        maze.set(pos, Tile::Wall);
                    } else {
                        maze.set_cost(pos, Cost::new(cost).unwrap());
                    }
                }
                ghosts.iter().for_each(|spot| maze.set(*spot.get(&cells), Tile::Ghost));
                shrubberies.iter().for_each(|spot| maze.set(*spot.get(&cells), Tile::Shrubbery));
                maze.set(cells.swap_remove(walkers[0].index(cells.len())), Tile::First);
                maze.set(*walkers[1].get(&cells), Tile::Second);
                maze
            },
        )
    })
}

/// Each of the maze, the moves and the options is varied as far as the mode allows.
fn game(modes: &'static [Mode], maze: impl Strategy<Value = Maze>) -> impl Strategy<Value = Game> {
    let moves = || select(&[Moves::Four, Moves::Four, Moves::Eight, Moves::Knight]);
    let order = prop_oneof![Just(b"URDL".to_vec()), Just(b"URDL".to_vec()).prop_shuffle()];
    let gaits = ([moves(), moves()], [1..6_u32, 1..6_u32], 1..3_u32, order);
    let more_walkers = vec((any::<Index>(), select(&[Tile::First, Tile::Second])), 0..4);
    let thin_walls = prop::option::weighted(0.3, vec(prop::bool::weighted(0.25), 97));
    (maze, select(modes), gaits, more_walkers, any::<[bool; 3]>(), thin_walls).prop_map(
        |(mut maze, mode, (moves, steps, ghost_speed, order), more_walkers, switches, thin_walls)| {
            if let Some(pattern) = thin_walls {
                let mut walls = pattern.into_iter().cycle();
                maze = maze.with_thin_walls(|_| walls.next().unwrap());
            }
            let [through, no_corner_cutting, has_shelter] = switches;
            let is_meeting = matches!(mode, Mode::Meet | Mode::Ghosts);
            if !is_meeting && mode != Mode::Knights {
                add_walkers(&mut maze, &more_walkers);
            }
            if matches!(mode, Mode::Escape | Mode::Flood) && !has_shelter {
                maze.clone().starts(Walker::Second).for_each(|pos| maze.set(pos, Tile::Floor));
            }
            Game {
                maze,
                mode,
                moves: if is_meeting { moves } else { [moves[0]; 2] },
                steps: if is_meeting { steps } else { [1; 2] },
                ghost_speed,
                through_knights: through && mode == Mode::Knights,
                through_walls: through && mode == Mode::Escape,
                no_corner_cutting,
                order: String::from_utf8(order).unwrap(),
            }
        },
    )
}

fn add_walkers(maze: &mut Maze, walkers: &[(Index, Tile)]) {
    let cells: Vec<Pos> = maze.size().positions().collect();
    for (spot, walker) in walkers {
        if maze.tile(*spot.get(&cells)) == Tile::Floor {
            maze.add(*spot.get(&cells), *walker);
        }
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn check(game: &Game, strategy: Option<Search>) {
    let trace = search(&game.maze, game.rules(strategy));
    assert_eq!(trace.answer(), game.answer());
    assert_eq!(game.replay(&trace), trace.answer());
    assert_eq!(answer(&game.maze, game.rules(strategy)), trace.answer());
}

/// For a search that finds a way where there is one, but perhaps not the best.
fn check_legal(game: &Game, strategy: Search) {
    let trace = search(&game.maze, game.rules(Some(strategy)));
    assert_eq!(game.replay(&trace), trace.answer());
    assert_eq!(trace.answer().is_some(), game.answer().is_some());
    assert!(trace.answer() >= game.answer());
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn small_mazes_agree_with_the_simulation_in_every_mode(game in game(&Mode::ALL, maze(1..11, 2..11))) {
        check(&game, None);
    }

    #[test]
    fn distances_agree_in_every_mode(game in game(&Mode::ALL, maze(1..9, 2..9))) {
        let (distance, expected) = (distances(&game.maze, game.rules(None)), game.distances());
        for pos in game.maze.size().positions() {
            prop_assert_eq!(distance(pos), expected.get(&pos).copied(), "at {:?}", pos);
        }
    }

    #[test]
    fn one_way_bfs_and_a_star_find_shortest_routes_and_the_others_legal_ones(game in game(&[Mode::Path], maze(1..9, 2..9))) {
        check(&game, Some(Search::OneWay));
        check(&game, Some(Search::AStar));
        check_legal(&game, Search::Dfs);
        check_legal(&game, Search::CellByCell);
        // It is stopped where its queue grows without bounds, but is otherwise only slow.
        let found = search(&game.maze, game.rules(Some(Search::MarkOnPop))).answer();
        prop_assert!(found == game.answer() || found.is_none() && game.moves[0] != Moves::Four);
    }

    #[test]
    fn a_star_finds_the_cheapest_route_and_bfs_a_legal_one(game in game(&[Mode::Terrain], maze(1..9, 2..9))) {
        check(&game, Some(Search::AStar));
        check_legal(&game, Search::OneWay);
    }

    #[test]
    fn the_order_decides_between_equal_routes(game in game(&[Mode::Path], maze(2..7, 2..7))) {
        if game.moves[0] == Moves::Four && game.maze.starts(Walker::First).len() == 1 {
            let routes = search(&game.maze, game.rules(Some(Search::OneWay))).routes();
            prop_assert_eq!(routes.map(|routes| routes[Walker::First].cells().to_vec()), game.first_route());
        }
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    /// Only rows of more than 32 cells use the quick test for ghosts.
    #[test]
    fn wide_mazes_agree_with_the_simulation(game in game(&[Mode::Ghosts, Mode::Ghosts, Mode::Knights], maze(2..9, 70..150))) {
        check(&game, None);
    }
}

#[test]
fn a_long_corridor_and_a_large_field_have_their_known_answers() {
    for (rows, cols) in [(1, 200_000), (200_000, 1), (400, 400)] {
        let mut maze = Maze::filled(Size::new(rows, cols).unwrap(), Tile::Floor);
        maze.set(Pos::new(0, 0), Tile::First);
        maze.set(Pos::new(rows as u32 - 1, cols as u32 - 1), Tile::Second);
        let distance = (rows + cols - 2) as u32;
        assert_eq!(search(&maze, Rules::of(Mode::Path)).answer(), Some(distance));
        assert_eq!(search(&maze, Rules::of(Mode::Ghosts)).answer(), Some(distance.div_ceil(4)));
        assert_eq!(
            search(&maze, Rules::of(Mode::Knights)).cells_reached(Walker::Second),
            maze.size().cells()
        );
    }
}
