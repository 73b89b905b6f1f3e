//! Holds every kind of sentence to a simulation that shares no code with the engine.
//!
//! A sentence is read as a user would read it: by its words. One that no pattern knows fails the test.

use proptest::prelude::*;

use super::claims::Witness;
use super::simulation::Simulation;
use crate::explain::{Asked, Question};
use crate::maze::{Maze, Walker};
use crate::mode::Mode;
use crate::rules::Rules;
use crate::run::Run;
use crate::search::{Grain, Moment};
use crate::testing::{case, game, seeded};
use crate::text::Origin;

fn check_all_that_is_said(maze: Maze, rules: Rules) {
    let run = Run::new(&maze, rules);
    let (words, last) = (run.words(Origin(0)), run.replay.trace().last_moment());
    // Marking on pop can go on for longer than the simulation can copy.
    if last > Moment(1000) {
        return;
    }
    let taken = Vec::from_iter(
        (1..=last.0).map(|moment| run.replay.at(Moment(moment)).visit().map(|visit| visit.pos)),
    );
    let simulation = Simulation::new(&maze, rules, &taken);
    for moment in (last.0..=run.replay.end().0).map(Moment) {
        Witness::new(&simulation, last.0 as usize, words)
            .hear(run.caption(moment, Grain::Layer, Origin(0)).as_str());
    }
    for moment in (0..=last.0).map(Moment) {
        let (now, witness) = (run.replay.at(moment), Witness::new(&simulation, moment.0 as usize, words));
        for grain in [Grain::Cell, Grain::Layer, Grain::Turn] {
            witness.hear(run.caption(moment, grain, Origin(0)).as_str());
        }
        for (pos, walker) in maze
            .size()
            .positions()
            .flat_map(|pos| rules.problem().searchers().map(move |walker| (pos, walker)))
        {
            for fact in words.arrival(&now, walker, pos).into_iter().chain(words.danger(&now, pos)) {
                witness.about(walker, pos).hear(&fact);
            }
        }
        if let Some(question) =
            Question::next(&run.replay, moment, Asked::Layer).filter(|question| question.before == moment)
        {
            let witness = Witness::new(&simulation, question.after.0 as usize, words);
            for pos in maze.size().positions() {
                witness.about(question.walker, pos).hear(&question.reason(&run.replay, words, pos));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_sentence_is_true((maze, rules) in game()) {
        check_all_that_is_said(maze, rules);
    }
}

#[test]
fn a_caught_walker_is_not_said_to_wait() {
    let run = Run::new(&case("AZ.........B").maze, Rules::of(Mode::Ghosts));
    let caption = run.caption(Moment(2), Grain::Layer, Origin(0));
    assert_eq!(caption.as_str(), "M is caught: the ghosts cover every cell that it has reached.");
    assert_eq!(run.replay.at(Moment(2)).waiting(Walker::First), 0);
}
