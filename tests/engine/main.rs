//! Holds the engine against a slow simulation that follows the rules to the letter: the set of
//! places where each walker could be, turn by turn. It shares no code with the engine.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ripplemaze::{
    Maze, Mode, Moves, Pair, Pos, RuleOptions, Rules, Size, Strategy as Search, Tile, Walker, search,
};

type Places = BTreeSet<Pos>;

#[derive(Debug)]
struct Game {
    maze: Maze,
    mode: Mode,
    diagonals: [bool; 2],
    steps: [u32; 2],
    ghost_speed: u32,
    through_knights: bool,
}

impl Game {
    fn rules(&self, strategy: Option<Search>) -> Rules {
        let is_timed = matches!(self.mode, Mode::Meet | Mode::Ghosts);
        let options = RuleOptions {
            moves: Some(Pair(
                self.diagonals.map(|diagonals| if diagonals { Moves::Eight } else { Moves::Four }),
            )),
            steps: is_timed.then_some(Pair(self.steps)),
            ghost_speed: (self.mode == Mode::Ghosts).then_some(self.ghost_speed),
            through_knights: self.through_knights,
            strategy,
            ..RuleOptions::default()
        };
        Rules::new(self.mode, options).unwrap()
    }

    fn start(&self, walker: usize) -> Pos {
        self.maze.walker(Walker::BOTH[walker]).unwrap()
    }

    fn is_safe(&self, pos: Pos, turn: u32) -> bool {
        let distance = |ghost: Pos| ghost.row.abs_diff(pos.row) + ghost.col.abs_diff(pos.col);
        self.mode != Mode::Ghosts || self.maze.ghosts().all(|ghost| distance(ghost) > self.ghost_speed * turn)
    }

    fn can_step(&self, walker: usize, from: Pos, to: Pos) -> bool {
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        self.maze.tile(to) != Tile::Wall
            && (rows + cols == 1 || self.diagonals[walker] && (rows, cols) == (1, 1))
    }

    /// Where a walker may be after one more step, or none.
    fn step(&self, walker: usize, places: &Places) -> Places {
        let around = |from: Pos| {
            (0..9).map(move |n| {
                (from, Pos::new((from.row + n / 3).wrapping_sub(1), (from.col + n % 3).wrapping_sub(1)))
            })
        };
        let steps =
            places.iter().flat_map(|&from| around(from)).filter(|&(_, to)| self.maze.size().contains(to));
        steps.filter(|&(from, to)| from == to || self.can_step(walker, from, to)).map(|(_, to)| to).collect()
    }

    fn answer(&self) -> Option<u32> {
        if matches!(self.mode, Mode::Meet | Mode::Ghosts) {
            self.first_meeting()
        } else {
            self.fewest_steps()
        }
    }

    fn first_meeting(&self) -> Option<u32> {
        let mut places = [0, 1].map(|walker| Places::from([self.start(walker)]));
        for turn in 1.. {
            let before = places.clone();
            for (walker, places) in places.iter_mut().enumerate() {
                places.retain(|&pos| self.is_safe(pos, turn));
                for _ in 0..self.steps[walker] {
                    *places = self.step(walker, places);
                    places.retain(|&pos| self.is_safe(pos, turn));
                }
            }
            if !places[0].is_disjoint(&places[1]) {
                return Some(turn);
            } else if places == before {
                break;
            }
        }
        None
    }

    /// One traveller, who in knights is either empty-handed or carries a shrubbery.
    fn fewest_steps(&self) -> Option<u32> {
        let (start, goal) = (Places::from([self.start(0)]), self.start(1));
        let mut hands =
            if self.mode == Mode::Knights { [start, Places::new()] } else { [Places::new(), start] };
        for steps in 1.. {
            let [mut empty, mut ready] = [self.step(0, &hands[0]), self.step(0, &hands[1])];
            empty.retain(|&pos| pos != goal || self.through_knights);
            ready.extend(empty.iter().filter(|&&pos| self.maze.tile(pos) == Tile::Shrubbery));
            if ready.contains(&goal) {
                return Some(steps);
            } else if [&empty, &ready] == [&hands[0], &hands[1]] {
                break;
            }
            hands = [empty, ready];
        }
        None
    }

    /// Walks the trace's routes, and returns the answer that they amount to.
    fn replay(&self, trace: &ripplemaze::Trace) -> Option<u32> {
        let (routes, meeting) = (trace.routes()?.0, trace.meeting()?);
        let turns = routes.iter().map(|route| route.turns().len() as u32).max()?;
        for (walker, route) in routes.iter().enumerate() {
            let (mut here, mut moves) = (self.start(walker), route.turns());
            assert_eq!(route.cells()[0], here);
            for turn in 1..=turns {
                let steps = moves.next().unwrap_or_default();
                assert!(steps.len() <= self.steps[walker] as usize && self.is_safe(here, turn));
                for &next in steps {
                    assert!(self.can_step(walker, here, next) && self.is_safe(next, turn));
                    here = next;
                }
            }
            assert_eq!(here, if self.mode == Mode::Knights { self.start(1) } else { meeting });
        }
        if self.mode == Mode::Knights {
            let mut empty_handed =
                routes[0].cells().iter().take_while(|&&pos| self.maze.tile(pos) != Tile::Shrubbery);
            assert!(self.through_knights || !empty_handed.any(|&pos| pos == self.start(1)));
            assert!(routes[0].cells().contains(&meeting) && self.maze.tile(meeting) == Tile::Shrubbery);
        }
        let steps = routes.iter().map(|route| route.cells().len() as u32 - 1).sum();
        Some(if matches!(self.mode, Mode::Meet | Mode::Ghosts) { turns } else { steps })
    }
}

fn maze(rows: std::ops::Range<u64>, cols: std::ops::Range<u64>) -> impl Strategy<Value = Maze> {
    let spots = |count| prop::collection::vec(any::<prop::sample::Index>(), count);
    (rows, cols, 0..45_u32).prop_flat_map(move |(rows, cols, percent)| {
        let walls =
            prop::collection::vec(prop::bool::weighted(f64::from(percent) / 100.0), (rows * cols) as usize);
        (walls, spots(0..4), spots(0..5), spots(2..3)).prop_map(
            move |(walls, ghosts, shrubberies, walkers)| {
                let mut maze = Maze::filled(Size::new(rows, cols).unwrap(), Tile::Floor);
                let mut cells: Vec<Pos> = maze.size().positions().collect();
                cells
                    .iter()
                    .zip(walls)
                    .filter(|(_, is_wall)| *is_wall)
                    .for_each(|(&pos, _)| maze.set(pos, Tile::Wall));
                ghosts.iter().for_each(|spot| maze.set(*spot.get(&cells), Tile::Ghost));
                shrubberies.iter().for_each(|spot| maze.set(*spot.get(&cells), Tile::Shrubbery));
                maze.set(cells.swap_remove(walkers[0].index(cells.len())), Tile::First);
                maze.set(*walkers[1].get(&cells), Tile::Second);
                maze
            },
        )
    })
}

fn game(modes: &'static [Mode], maze: impl Strategy<Value = Maze>) -> impl Strategy<Value = Game> {
    (maze, prop::sample::select(modes), any::<[bool; 3]>(), [1..6_u32, 1..6_u32], 1..3_u32).prop_map(
        |(maze, mode, [first, second, through_knights], steps, ghost_speed)| {
            let (diagonals, steps) = if matches!(mode, Mode::Meet | Mode::Ghosts) {
                ([first, second], steps)
            } else {
                ([first; 2], [1; 2])
            };
            Game {
                maze,
                mode,
                diagonals,
                steps,
                ghost_speed,
                through_knights: through_knights && mode == Mode::Knights,
            }
        },
    )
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
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn small_mazes_agree_with_the_simulation_in_every_mode(game in game(&Mode::ALL[..4], maze(1..11, 2..11))) {
        check(&game, None);
    }

    #[test]
    fn one_way_bfs_and_a_star_find_shortest_routes_and_the_others_legal_ones(game in game(&[Mode::Path], maze(1..9, 2..9))) {
        check(&game, Some(Search::OneWay));
        check(&game, Some(Search::AStar));
        for strategy in [Search::Dfs, Search::CellByCell] {
            let trace = search(&game.maze, game.rules(Some(strategy)));
            prop_assert_eq!(game.replay(&trace), trace.answer());
            prop_assert_eq!(trace.answer().is_some(), game.answer().is_some());
            prop_assert!(trace.answer() >= game.answer());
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
