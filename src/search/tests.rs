//! The answers are checked in tests/engine.rs. These check what is read from a trace.

use std::collections::VecDeque;

use proptest::prelude::*;

use super::{Beat, Grain, Mode, Moment, Replay, Rules, Strategy, Verdict, search};
use crate::maze::{Maze, Pair, Walker};
use crate::testing::{maze, rules, seeded};

fn replay(maze: Maze, rules: Rules) -> Replay {
    let trace = search(&maze, rules);
    Replay::new(maze, trace)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_moment_matches_a_real_queue_that_follows_the_visits(maze in maze(), rules in rules()) {
        let replay = replay(maze, rules);
        let mut queues = Pair::from_fn(|walker| VecDeque::from_iter(replay.maze.walker(walker)));
        for moment in (1..=replay.trace.last_moment().0).map(Moment) {
            let now = replay.at(moment);
            let Some(visit) = now.visit() else {
                prop_assert_eq!(now.progress.beat, Beat::Ghosts);
                continue;
            };
            let (walker, queue) = (visit.walker, &mut queues[visit.walker]);
            let index = match rules.strategy {
                Strategy::Dfs => queue.len() - 1,
                Strategy::AStar => queue.iter().position(|&pos| pos == visit.pos).unwrap(),
                _ => 0,
            };
            prop_assert_eq!(queue.remove(index), Some(visit.pos));
            for &(pos, _) in visit.neighbours.iter().filter(|(_, verdict)| *verdict == Verdict::Added) {
                queue.push_back(pos);
                let place = replay.place(walker, pos);
                prop_assert_eq!(replay.when_reached(walker, place), moment);
                prop_assert!(rules.strategy == Strategy::AStar || replay.parent(walker, place) == Some(visit.pos));
            }
            let (mut listed, mut expected): (Vec<_>, Vec<_>) = (now.queue(walker, 1).collect(), queue.iter().copied().collect());
            match rules.strategy {
                Strategy::Dfs => expected.reverse(),
                Strategy::AStar => drop((listed.sort(), expected.sort())),
                _ => {}
            }
            prop_assert_eq!(listed, expected);
            prop_assert!(rules.is_barred(walker) || visit.neighbours.iter().all(|(_, verdict)| *verdict != Verdict::Barred));
        }
    }

    #[test]
    fn stepping_back_undoes_stepping_forward_at_every_grain(maze in maze(), rules in rules()) {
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
        let (trace, other) = (search(&maze, rules), search(&maze, Rules { through_knights: true, ..rules }).answer());
        prop_assert_eq!(trace.answer_through_knights(&maze), other.filter(|_| other != trace.answer()));
    }
}

#[test]
fn huge_counts_do_not_overflow() {
    let maze = crate::testing::case("A....\n....B\n#####\nZ....").maze;
    let rules = Rules { steps: Pair([u32::MAX; 2]), ..Rules::of(Mode::Meet) };
    assert_eq!(
        replay(maze.clone(), rules)
            .at(Moment::END)
            .depth(Walker::First, maze.walker(Walker::Second).unwrap()),
        Some(4)
    );
    assert_eq!(
        search(&maze, Rules { ghost_speed: Some(u32::MAX), ..Rules::of(Mode::Ghosts) }).answer(),
        None
    );
}
