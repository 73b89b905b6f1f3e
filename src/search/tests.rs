//! The answers are checked in tests/engine. These check what is read from a trace.

use std::collections::VecDeque;

use proptest::prelude::*;

use super::*;
use crate::format::bundled;
use crate::generate::{Recipe, Style};
use crate::maze::{Cost, Pair, Pos, Size, Tile, Walker};
use crate::mode::Mode;
use crate::problem::Strategy;
use crate::testing::{case, game, maze, seeded};

fn replay(maze: Maze, rules: Rules) -> Replay {
    Replay::new(search(&maze, rules))
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn the_quick_loops_do_just_what_asking_about_every_step_does((maze, rules) in game()) {
        let board = Board::new(&maze, rules.problem());
        let [quick, stepwise] = [engine::run(&board, Keep::Everything), engine::run_stepwise(&board)];
        prop_assert_eq!(format!("{quick:?}"), format!("{stepwise:?}"));
    }

    #[test]
    fn so_do_those_of_a_search_by_cost((maze, _) in game(), moves in prop::sample::select(&["4", "8"][..])) {
        let board = Board::new(&maze, Rules::of(Mode::Terrain).with_option("moves", moves).problem());
        let stepwise = engine::run_by_cost_stepwise(&board);
        prop_assert_eq!(format!("{:?}", engine::run_by_cost(&board, Keep::Everything)), format!("{stepwise:?}"));
    }

    #[test]
    fn keeping_no_trace_gives_the_same_answer((maze, rules) in game()) {
        let trace = search(&maze, rules.exact());
        let expected = Answer { value: trace.answer(), through_knights: trace.answer_through_knights() };
        prop_assert_eq!(Answer::of(&maze, rules), expected);
    }

    #[test]
    fn every_moment_matches_a_real_queue_that_follows_the_visits((maze, rules) in game()) {
        let replay = replay(maze, rules);
        let trace = replay.trace();
        let mut queues = Pair::from_fn(|walker| VecDeque::from_iter(trace.walk(walker).added_by(0).map(Place)));
        let mut added = Pair::from_fn(|walker| queues[walker].len() as u32);
        if rules.strategy() == Strategy::Dfs {
            queues[Walker::First].make_contiguous().reverse();
        }
        for moment in (1..=trace.last_moment().0).map(Moment) {
            let now = replay.at(moment);
            let Some(visit) = now.visit() else {
                prop_assert_eq!(now.progress.beat, Beat::Hazard);
                continue;
            };
            let (walker, queue, walk) = (visit.walker, &mut queues[visit.walker], trace.walk(visit.walker));
            let index = queue.iter().position(|&place| place == visit.place).filter(|_| rules.strategy() == Strategy::AStar);
            prop_assert_eq!(queue.remove(index.unwrap_or(0)), Some(visit.place));
            if rules.strategy() == Strategy::Dfs && visit.fate == Fate::Explored {
                prop_assert!(replay.is_staying(walker, Place(added[walker])));
                queue.push_front(Place(added[walker]));
                added[walker] += 1;
            }
            for &(pos, _) in visit.neighbours.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Added | Verdict::AddedAgain)) {
                let place = Place(added[walker]);
                added[walker] += 1;
                if rules.strategy() == Strategy::Dfs { queue.push_front(place) } else { queue.push_back(place) }
                prop_assert_eq!((trace.pos(walker, place), replay.when_added(walker, place)), (pos, moment));
                prop_assert!(now.entry(walker, pos) == Some(place) || rules.strategy() == Strategy::MarkOnPop);
                prop_assert_eq!(replay.parent(walker, place).map(|parent| trace.pos(walker, parent)), Some(visit.pos));
            }
            let mut listed: Vec<Place> = now.queue(walker, 1).collect();
            prop_assert!(now.queue_from_the_back(walker).eq(listed.iter().rev().copied()));
            match rules.strategy() {
                Strategy::Dijkstra => queue.make_contiguous().sort_by_key(|&place| walk.depth(place)),
                Strategy::AStar => listed.sort(),
                _ => {}
            }
            prop_assert_eq!(listed, Vec::from_iter(queue.iter().copied()));
        }
    }

    #[test]
    fn stepping_back_undoes_stepping_forward_at_every_grain((maze, rules) in game()) {
        let replay = replay(maze, rules);
        for grain in [Grain::Cell, Grain::Layer, Grain::Turn] {
            let (timeline, mut moment) = (replay.timeline(None, grain), Moment(0));
            for stop in 1..=timeline.stops() {
                let next = timeline.forward(moment, 1);
                prop_assert!(next > moment);
                prop_assert_eq!((timeline.back(next), timeline.stop_at(next)), (moment, stop));
                moment = next;
            }
            prop_assert_eq!(moment, replay.end());
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn one_trace_gives_the_answer_through_the_knights_too(maze in maze()) {
        let rules = Rules::of(Mode::Knights);
        let (trace, other) = (search(&maze, rules), search(&maze, rules.with_option("through-knights", "yes")).answer());
        prop_assert_eq!(trace.answer_through_knights(), other.filter(|_| other != trace.answer()));
    }
}

/// Only a search of thousands of cells forgets any.
#[test]
fn large_mazes_have_the_same_answer_without_a_trace_and_without_the_quick_loops() {
    for mode in Mode::ALL {
        for (style, seed) in Style::ALL.into_iter().zip(1..) {
            let maze = Recipe::new(mode, Size::nearest(161, 201), style, seed).generate().unwrap();
            let (rules, expected) = (Rules::of(mode), search(&maze, Rules::of(mode)).answer());
            let reordered = rules.with_option("order", "LDRU");
            assert!(expected.is_some() && reordered != rules);
            assert_eq!(
                [answer(&maze, rules), answer(&maze, reordered)],
                [expected; 2],
                "{mode:?}, {style:?}"
            );
        }
    }
}

#[test]
fn several_goals_cost_the_same_whatever_lies_under_them() {
    let mut maze = case("mode: terrain\nBA.B").maze;
    maze.set_cost(Pos::new(0, 0), Cost::MOST);
    assert_eq!(answer(&maze, Rules::of(Mode::Terrain)), Some(1));
}

#[test]
fn huge_counts_do_not_overflow() {
    let maze = case("A....\n....B\n#####\nZ....").maze;
    let rules = Rules::of(Mode::Meet).with_option("steps", &u32::MAX.to_string());
    assert_eq!(
        replay(maze.clone(), rules)
            .at(Moment::END)
            .depth(Walker::First, maze.walker(Walker::Second).unwrap()),
        Some(4)
    );
    assert_eq!(
        search(&maze, Rules::of(Mode::Ghosts).with_option("ghost-speed", &u32::MAX.to_string())).answer(),
        None
    );
}

#[test]
fn a_star_shows_the_distance_that_it_knew_at_the_moment() {
    let caverns = bundled::find(bundled::MAZES, "caverns").unwrap();
    let rules = Rules::of(Mode::Path).with_option("search", "a-star").with_option("moves", "8");
    let replay = replay(case(caverns.text).maze, rules);
    let (trace, walker) = (replay.trace(), Walker::First);
    let walk = trace.walk(walker);
    let again = walk.cells().iter().find_map(|&cell| walk.repeats_of(cell, u32::MAX).next()).unwrap();
    let (pos, moment) = (trace.pos(walker, again), replay.when_added(walker, again));
    let [before, after] =
        [moment.0 - 1, moment.0].map(|at| replay.at(Moment(at)).depth(walker, pos).unwrap());
    assert!(before > after);
    assert_eq!(after, walk.depth(again));
}

#[test]
fn marking_on_pop_adds_a_cell_once_for_each_shortest_way_and_is_stopped_in_time() {
    let rules = Rules::of(Mode::Path).with_option("search", "mark-on-pop");
    let trace = search(&case("A...\n....\n...B").maze, rules);
    let entries = |row, col| {
        trace
            .walk(Walker::First)
            .cells()
            .iter()
            .filter(|&&cell| cell == trace.maze().grid().cell(Pos::new(row, col)))
            .count()
    };
    assert_eq!((trace.answer(), entries(1, 1), entries(2, 2)), (Some(5), 2, 6));

    let mut field = Maze::filled(Size::nearest(30, 30), Tile::Floor);
    field.set(Pos::new(0, 0), Tile::First);
    field.set(Pos::new(29, 29), Tile::Second);
    let trace = search(&field, rules);
    assert!(trace.answer().is_none() && trace.walk(Walker::First).cells().len() < MOST_REPEATS + 900);
}
