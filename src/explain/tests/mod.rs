//! Every claim that an explanation makes is checked on the maze, changed as the claim suggests.

mod claims;
mod sentences;
mod simulation;

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::maze::{Maze, Pos, Tile, Walker};
use crate::run::Run;
use crate::search::{Grain, Mode, Moment, Moves, Rules, search};
use crate::testing::{case, maze, rules, seeded};
use crate::text::{Origin, Sentence};

fn with(maze: &Maze, cells: &[Pos], tile: Tile) -> Maze {
    let mut maze = maze.clone();
    cells.iter().for_each(|&pos| maze.set(pos, tile));
    maze
}

fn is_connected(maze: &Maze, moves: Moves) -> bool {
    search(maze, Rules { moves: crate::maze::Pair([moves; 2]), ..Rules::of(Mode::Path) }).answer().is_some()
}

fn can_connect(maze: &Maze, moves: Moves, walls: &[Pos], removals: usize) -> bool {
    let without = |index: usize| {
        can_connect(&with(maze, &walls[index..=index], Tile::Floor), moves, &walls[index + 1..], removals - 1)
    };
    is_connected(maze, moves) || removals > 0 && (0..walls.len()).any(without)
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn each_cause_and_finding_is_true(maze in maze(), rules in rules()) {
        let (rules, moves) = (rules.truthful(), rules.widest_moves());
        let trace = search(&maze, rules);
        let (outcome, routes) = (Outcome::of(&maze, &trace), trace.routes());
        let findings = Findings::of(&maze, rules, &outcome, routes.as_ref());
        let ghost_distance = |pos: Pos| maze.ghosts().map(|ghost| ghost.manhattan(pos)).min().unwrap();
        let ghostless = with(&maze, &Vec::from_iter(maze.ghosts()), Tile::Floor);
        let through = Rules { through_knights: true, ..rules };
        match outcome.answer {
            Ok(answer) => prop_assert_eq!(Some(answer), trace.answer()),
            Err(Cause::NoWalker) => prop_assert!(false, "both walkers are there"),
            Err(Cause::WalledApart) => {
                prop_assert!(is_connected(&with(&maze, &findings.breach, Tile::Floor), moves));
                let walls: Vec<Pos> = maze.size().positions().filter(|&pos| maze.tile(pos) == Tile::Wall).collect();
                prop_assert!(!can_connect(&maze, moves, &walls, (findings.breach.len() - 1).min(2)));
            }
            Err(Cause::Caught(walker)) => {
                prop_assert!(Some(ghost_distance(maze.walker(walker).unwrap())) <= rules.ghost_speed);
                prop_assert!(search(&ghostless, rules).answer().is_some());
            }
            Err(Cause::CutOff { walker, pos, turn, unhindered }) => {
                let free = search(&ghostless, rules);
                prop_assert_eq!(free.answer(), Some(unhindered));
                let route = &free.routes().unwrap()[walker];
                prop_assert!(turn.0 <= unhindered && route.cells()[route.until(turn.before()).len() - 1..].contains(&pos));
                prop_assert!(ghost_distance(pos) <= rules.ghost_speed.unwrap() * turn.0);
            }
            Err(Cause::NoShrubbery) => prop_assert_eq!(maze.shrubberies().len(), 0),
            Err(Cause::NoShrubberyInReach) => prop_assert_eq!(findings.lost_shrubberies.len(), maze.shrubberies().len()),
            Err(Cause::ThroughKnights) => prop_assert!(search(&maze, through).answer().is_some()),
        }
        for pos in maze.shrubberies().filter(|_| rules.mode == Mode::Knights) {
            let is_reachable = [Tile::First, Tile::Second].iter().any(|&walker| is_connected(&with(&maze, &[pos], walker), moves));
            prop_assert_eq!(is_reachable, !findings.lost_shrubberies.contains(&pos));
        }
        for &(from, to) in &findings.gaps {
            prop_assert_eq!((from.chebyshev(to), from.manhattan(to)), (1, 2));
            prop_assert_eq!([Pos::new(from.row, to.col), Pos::new(to.row, from.col)].map(|pos| maze.tile(pos)), [Tile::Wall; 2]);
        }
    }
}

fn told(text: &str, mode: Mode) -> String {
    let run = Run::new(case(text).maze, Rules::of(mode));
    let findings =
        Findings::of(&run.replay.maze, run.replay.rules(), &run.outcome, run.replay.routes.as_ref());
    let sentences = findings.sentences(&run.replay.maze, run.words(Origin(0)));
    Sentence::joined([run.caption(Moment::END, Grain::Layer, Origin(0))].into_iter().chain(sentences), " ")
        .to_string()
}

#[test]
fn each_cause_has_its_words() {
    for (text, mode, expected) in [
        (
            "A.##.B",
            Mode::Path,
            "Answer: no route. A and B are walled apart. Removing 2 walls would connect them, and no fewer would: (0,2) and (0,3).",
        ),
        ("Z.A..B", Mode::Ghosts, "Answer: no meeting. The ghosts catch M before moving, in second 1."),
        (
            "A.......B\n....Z....",
            Mode::Ghosts,
            "Answer: no meeting. The ghosts cut them off: the quickest meeting takes 2 seconds, but in second 1 they cover (0,4), before M is past it.",
        ),
        (
            "A.B#*",
            Mode::Knights,
            "Answer: no route. No shrubbery is in reach: each is walled off. Nobody can reach 1 shrubbery: (0,4).",
        ),
        (
            "A#\n#B",
            Mode::Meet,
            "Answer: 1 minute. C and D meet at (1,1). The answer slips through a diagonal gap between two walls, from (0,0) to (1,1).",
        ),
    ] {
        assert_eq!(told(text, mode), expected);
    }
    assert!(told("#A.B*", Mode::Knights).contains("leads through the Knights"));
    assert!(told(&format!("A{}B", ".".repeat(999)), Mode::Meet).contains("beyond the judge's limit"));
}

#[test]
fn a_prediction_is_graded_with_reasons() {
    let run = Run::new(case("A#..\n...B").maze, Rules::of(Mode::Meet));
    let question = Question::next(&run.replay, Moment(0)).unwrap();
    assert_eq!(question.walker, Walker::First);
    let guesses = BTreeSet::from([(0, 0), (0, 1), (0, 2), (1, 0)].map(|(row, col)| Pos::new(row, col)));
    let graded = question.grade(&run.replay, &guesses).into_iter();
    let graded: Vec<String> = graded
        .map(|(mark, pos)| format!("{mark:?}: {}", question.reason(&run.replay, run.words(Origin(0)), pos)))
        .collect();
    let expected = [
        "Wrong: already reached",
        "Wrong: it is a wall",
        "Wrong: not next to C's frontier",
        "Missed: one step from (0,0)",
        "Right: one step from (0,0)",
    ];
    assert_eq!(graded, expected);
}
