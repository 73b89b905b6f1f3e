//! Every claim that an explanation makes is checked on the maze, changed as the claim suggests.

mod claims;
mod sentences;
mod simulation;

use proptest::prelude::*;

use super::*;
use crate::maze::{Maze, Pos, Tile, Walker};
use crate::mode::Mode;
use crate::problem::Goal;
use crate::rules::Rules;
use crate::run::Run;
use crate::search::{Grain, Moment, Obstacle, search};
use crate::testing::{case, game, seeded};
use crate::text::{Origin, Sentence};
use simulation::Simulation;

fn with(maze: &Maze, cells: &[Pos], tile: Tile) -> Maze {
    let mut maze = maze.clone();
    cells.iter().for_each(|&pos| maze.set(pos, tile));
    maze
}

/// Whether there is a way, with no regard to the hazard or a shrubbery.
fn is_connected(maze: &Maze, rules: Rules) -> bool {
    let direct = rules.supposing(|problem| {
        problem.hazard = None;
        if problem.goal == Goal::Via {
            problem.goal = Goal::Reach;
            problem.fronts.0[0] = problem.fronts.0[1];
        }
    });
    search(maze, direct).answer().is_some()
}

fn without(maze: &Maze, walls: &[Obstacle]) -> Maze {
    let mut maze = maze.clone();
    walls.iter().for_each(|wall| wall.toggle_in(&mut maze));
    maze
}

fn can_connect(maze: &Maze, rules: Rules, walls: &[Obstacle], removals: usize) -> bool {
    let helps = |index: usize| {
        can_connect(&without(maze, &walls[index..=index]), rules, &walls[index + 1..], removals - 1)
    };
    is_connected(maze, rules) || removals > 0 && (0..walls.len()).any(helps)
}

proptest! {
    #![proptest_config(seeded(12_000))]

    #[test]
    fn each_cause_and_finding_is_true((maze, rules) in game()) {
        let rules = rules.exact();
        let trace = search(&maze, rules);
        let (outcome, routes) = (Outcome::of(&trace), trace.routes());
        let findings = Findings::of(&maze, rules, &outcome, routes.as_ref());
        let truth = Simulation::new(&maze, rules, &[]);
        let harmless = with(&maze, &Vec::from_iter(maze.ghosts()), Tile::Floor);
        let filled = maze.size().positions().filter(|&pos| maze.tile(pos) == Tile::Wall).map(Obstacle::Cell);
        let walls = Vec::from_iter(filled.chain(maze.size().edges().filter(|&edge| maze.has_wall_on(edge)).map(Obstacle::Thin)));
        match outcome.answer {
            Ok(answer) => prop_assert_eq!(Some(answer), trace.answer()),
            Err(Cause::Misfit(_)) => prop_assert!(false, "the maze fits"),
            Err(Cause::Walls) => {
                prop_assert!(!is_connected(&maze, rules) && is_connected(&without(&maze, &walls), rules));
                if !findings.breach.is_empty() {
                    prop_assert!(is_connected(&without(&maze, &findings.breach), rules));
                    prop_assert!(!can_connect(&maze, rules, &walls, (findings.breach.len() - 1).min(2)));
                }
            }
            Err(Cause::Moves) => prop_assert!(!is_connected(&without(&maze, &walls), rules)),
            Err(Cause::Unreached(cells)) => {
                let lost = maze.size().positions().filter(|&pos| maze.tile(pos) != Tile::Wall && !truth.is_joined(Walker::First, pos));
                prop_assert_eq!((cells as usize, &findings.lost), (findings.lost.len(), &Vec::from_iter(lost)));
            }
            Err(Cause::Caught(walker)) => {
                prop_assert!(maze.starts(walker).all(|start| truth.is_caught(start, 1)));
                prop_assert!(search(&harmless, rules).answer().is_some());
            }
            Err(Cause::CutOff { walker, pos, turn, unhindered }) => {
                let free = search(&harmless, rules);
                prop_assert_eq!(free.answer(), Some(unhindered));
                let route = &free.routes().unwrap()[walker];
                prop_assert!(turn.0 <= unhindered && route.cells()[route.until(turn.before()).len() - 1..].contains(&pos));
                prop_assert!(truth.is_covered(pos, turn.0) && (truth.is_caught(pos, turn.0) || route.after(turn.before()) != pos));
            }
            Err(Cause::NoShrubbery) => prop_assert_eq!(maze.shrubberies().len(), 0),
            Err(Cause::NoShrubberyInReach) => prop_assert_eq!(findings.lost.len(), maze.shrubberies().len()),
            Err(Cause::ThroughKnights) => prop_assert!(search(&maze, rules.with_option("through-knights", "yes")).answer().is_some()),
        }
        for pos in maze.shrubberies().filter(|_| rules.problem().goal == Goal::Via) {
            prop_assert_eq!(Walker::BOTH.iter().any(|&walker| truth.is_joined(walker, pos)), !findings.lost.contains(&pos));
        }
        for &(from, to) in &findings.gaps {
            prop_assert_eq!((from.chebyshev(to), from.manhattan(to)), (1, 2));
            prop_assert_eq!([Pos::new(from.row, to.col), Pos::new(to.row, from.col)].map(|pos| maze.tile(pos)), [Tile::Wall; 2]);
        }
    }
}

fn told(text: &str, mode: Mode) -> String {
    let run = Run::new(&case(&format!("mode: {}\n{text}", mode.name())).maze, Rules::of(mode));
    let sentences = run.story().findings.sentences(run.replay.maze(), run.words(Origin(0)));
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
            "Answer: no route. No shrubbery is in reach. Nobody can reach 1 shrubbery: (0,4).",
        ),
        (
            "A...B\n##.##\n##F##",
            Mode::Escape,
            "Answer: no escape. A is cut off: the quickest way to safety takes 4 minutes, but in minute 2 (0,2) is burning, no later than A could be there.",
        ),
        (
            "###\n#A#\n###",
            Mode::Escape,
            "Answer: no escape. A is walled in. This maze has no fire, so nothing closes in. Removing 1 wall would open a way out, and no fewer would: (1,0).",
        ),
        (
            "A.#..",
            Mode::Flood,
            "Answer: never. The flood never reaches 2 cells of floor. It misses (0,3) and (0,4).",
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
    let run = Run::new(&case("A#..\n...B").maze, Rules::of(Mode::Meet));
    let question = Question::next(&run.replay, Moment(0), Asked::Layer).unwrap();
    assert_eq!(question.walker, Walker::First);
    let graded = graded(&run, question, &[(0, 0), (0, 1), (0, 2), (1, 0)]);
    let expected = [
        "Wrong: already reached",
        "Wrong: it is a wall",
        "Wrong: no step from the cell taken",
        "Missed: one step from (0,0)",
        "Right: one step from (0,0)",
    ];
    assert_eq!(graded, expected);
}

fn graded(run: &Run, question: Question, guesses: &[(u32, u32)]) -> Vec<String> {
    let mut prediction = Prediction::new(question);
    guesses.iter().for_each(|&(row, col)| prediction.toggle(Pos::new(row, col)));
    let line =
        |&(mark, pos)| format!("{mark:?}: {}", question.reason(&run.replay, run.words(Origin(0)), pos));
    prediction.review(&run.replay).marks().iter().map(line).collect()
}

#[test]
fn a_question_amid_a_layer_is_about_the_rest_of_it() {
    let run = Run::new(&case("A..\n...\n..B").maze, Rules::of(Mode::Flood));
    let question = Question::at(&run.replay, Moment(2), Asked::Layer).unwrap();
    assert!(question.prompt(&run.replay, run.words(Origin(0))).as_str().contains("the rest of this layer"));
    assert_eq!(graded(&run, question, &[(1, 1)]), ["Wrong: already reached", "Missed: one step from (1,0)"]);
}

#[test]
fn the_next_cell_takes_one_guess_and_each_miss_has_its_reason() {
    let run = Run::new(&case("A..\n...\n..B").maze, Rules::of(Mode::Flood));
    let question = Question::at(&run.replay, Moment(2), Asked::Cell).unwrap();
    assert_eq!(graded(&run, question, &[(2, 2), (1, 0)]), ["Right: it has waited longest"]);
    for (guess, why) in [
        ((1, 1), "it waits behind 2 others"),
        ((0, 1), "it has been taken already"),
        ((2, 2), "it has not been added"),
    ] {
        assert_eq!(graded(&run, question, &[guess])[0], format!("Wrong: {why}"));
    }
    let run = Run::new(&case("mode: terrain\n2A2\n.5B").maze, Rules::of(Mode::Terrain));
    let question = Question::at(&run.replay, Moment(1), Asked::Cell).unwrap();
    assert_eq!(question.answer(&run.replay), [Pos::new(0, 2)]);
    assert_eq!(graded(&run, question, &[(0, 0)])[0], "Wrong: as cheap, but added later");
    assert_eq!(graded(&run, question, &[(1, 1)])[0], "Wrong: a cheaper cell is waiting");
}
