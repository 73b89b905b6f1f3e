//! The answers are checked in tests/engine. These check what is read from a trace.

use std::collections::VecDeque;

use proptest::prelude::*;

use super::*;
use crate::format::bundled;
use crate::maze::Pair;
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
        let [quick, stepwise] = [engine::run(&board), engine::run_stepwise(&board)];
        prop_assert_eq!(format!("{quick:?}"), format!("{stepwise:?}"));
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
            for &(pos, _) in visit.neighbours.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Added | Verdict::AddedAgain)) {
                let place = Place(added[walker]);
                added[walker] += 1;
                if rules.strategy() == Strategy::Dfs { queue.push_front(place) } else { queue.push_back(place) }
                prop_assert_eq!((trace.pos(walker, place), now.entry(walker, pos)), (pos, Some(place)));
                prop_assert_eq!((replay.when_added(walker, place), replay.parent(walker, place)), (moment, Some(visit.place)));
            }
            let mut listed: Vec<Place> = now.queue(walker, 1).collect();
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
    let again = walk.cells().iter().find_map(|&cell| walk.repeats_of(cell).next()).unwrap();
    let (pos, moment) = (trace.pos(walker, again), replay.when_added(walker, again));
    let [before, after] =
        [moment.0 - 1, moment.0].map(|at| replay.at(Moment(at)).depth(walker, pos).unwrap());
    assert!(before > after);
    assert_eq!(after, walk.depth(again));
}
