use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use proptest::prelude::*;

use super::lines::{SNIPPETS, instructions};
use super::*;
use crate::format::Judge;
use crate::generate::Dice;
use crate::maze::{Pos, Walker};
use crate::mode::Mode;
use crate::program::Ending;
use crate::search::{Board, Grain, Moment, Replay, Turn, search};
use crate::stress::Inputs;
use crate::testing::{case, seeded};

fn execution(lines: &str, output: &str) -> Execution {
    let errors = lines.replace(", ", "\n").into_bytes();
    Execution {
        ending: Ending::Finished,
        output: output.into(),
        errors,
        has_lost_errors: false,
        time: Duration::ZERO,
        has_read_input: true,
    }
}

fn audit(maze: &Maze, mode: Mode, execution: &Execution) -> (Audit, Trace) {
    let adds = lines::adds(execution);
    let (rules, answered) = (Rules::of(mode), Answered::NotAtAll);
    let advice = numbering::advice(Reviewer { maze, rules, answered }, &adds, Origin(0));
    let advice = advice.or(adds.is_empty().then(|| instructions(rules, execution)));
    Audit::new(maze, rules, Origin(0), &advice.map_or(Ok(adds), Err), execution)
}

/// All that is said of a program that prints those lines, parted by commas, and that answer or else the right one.
fn told(maze: &str, lines: &str, output: &str) -> String {
    let case = case(&maze.replace('/', "\n"));
    let right = Judge::of(case.mode).write_answer(search(&case.maze, case.rules()).answer());
    let (audit, _) =
        audit(&case.maze, case.mode, &execution(lines, if output.is_empty() { &right } else { output }));
    let missteps = audit.missteps().iter().map(|misstep| misstep.sentence.to_string());
    Vec::from_iter(missteps.chain(audit.remarks().iter().cloned())).join(" | ")
}

/// A right search, with its neighbours in any order, stopped anywhere, and told in any of the ways allowed.
fn right_lines(maze: &Maze, rules: Rules, dice: &mut Dice) -> String {
    let board = Board::new(maze, rules.problem());
    let (has_starts, has_distances, mut lines) = (dice.percent(50), dice.percent(70), String::new());
    for walker in rules.problem().searchers() {
        let mut reached = BTreeMap::from_iter(maze.starts(walker).map(|pos| (pos, 0)));
        let mut queue = BTreeSet::from_iter(maze.starts(walker).map(|pos| (0, 0, pos)));
        let mut added = Vec::from_iter(maze.starts(walker).filter(|_| has_starts));
        while let Some((depth, _, from)) = queue.pop_first() {
            let mut moves = Vec::from_iter(rules.problem().moves(walker).offsets());
            moves.sort_by_cached_key(|_| dice.below(100));
            let turn = Turn((depth + 1_u32).div_ceil(rules.steps(walker)));
            for to in moves.into_iter().flat_map(|by| board.step(walker, from, by, turn)) {
                let depth = depth + truth::step_cost(maze, rules, to);
                reached.entry(to).or_insert_with(|| {
                    added.push(to);
                    queue.insert((depth, added.len(), to));
                    depth
                });
            }
        }
        added.truncate(dice.below(2 * added.len() as u32) as usize);
        for pos @ Pos { row, col } in added {
            let distance = if has_distances { reached[&pos].to_string() } else { String::new() };
            lines += &format!("@{} {row} {col} {distance}\n", if walker == Walker::First { "" } else { "2" });
        }
    }
    lines
}

fn legal_maze(mode: Mode, seed: u64) -> Maze {
    Inputs::new(Rules::of(mode), seed).get(2 * (seed % 140) as usize).cases.swap_remove(0)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_right_search_is_never_accused(mode in prop::sample::select(&Mode::ALL[..]), seed: u64) {
        let (maze, rules) = (legal_maze(mode, seed), Rules::of(mode));
        let lines = right_lines(&maze, rules, &mut Dice::new(seed));
        let answer = Judge::of(mode).write_answer(search(&maze, rules).answer());
        let (audit, _) = audit(&maze, mode, &execution(&lines, &answer));
        prop_assert!(audit.missteps().is_empty(), "{:?}\n{lines}", audit.missteps()[0].sentence.as_str());
        prop_assert!(lines.is_empty() || audit.is_checked());
    }

    #[test]
    fn any_lines_make_a_search_that_can_be_played(mode in prop::sample::select(&Mode::ALL[..]), seed: u64) {
        let (maze, mut dice) = (legal_maze(mode, seed), Dice::new(seed));
        prop_assume!(maze.size().cells() <= 300);
        let right = right_lines(&maze, Rules::of(mode), &mut dice);
        let mut lines = Vec::from_iter(right.lines().map(String::from));
        for _ in 0..dice.below(12) {
            let [row, col, distance] = [(); 3].map(|()| dice.pick(&[-1, 0, 0, 1, 1, 2, 3, 5, i64::MAX, i64::MIN]));
            let at = dice.below(lines.len() as u32 + 1) as usize;
            lines.insert(at, format!("{} {row} {col} {distance}", dice.pick(&["@", "@2"])));
        }
        let (audit, trace) = audit(&maze, mode, &execution(&lines.join("\n"), "-1"));
        let words = Words { rules: trace.rules(), origin: Origin(0) };
        let (right, replay) = (Replay::new(search(&maze, trace.rules())), Replay::new(trace));
        let mut level = Moment(0);
        for moment in (0..=replay.trace().last_moment().0).map(Moment) {
            let now = replay.at(moment);
            let before = std::mem::replace(&mut level, right.trace().level_with(replay.trace(), moment));
            prop_assert!(before <= level && level <= right.trace().last_moment());
            prop_assert!(!audit.step(words, &now, &right.at(level), Grain::Cell).as_str().is_empty());
            for walker in words.problem().searchers() {
                prop_assert_eq!(now.queue(walker, 1).count() as u32, now.waiting(walker));
            }
        }
        prop_assert!(audit.missteps().iter().all(|misstep| misstep.moment <= replay.timeline_and_one(Grain::Cell).end));
    }
}

#[test]
fn each_kind_of_misstep_is_told_once_and_not_what_follows_from_it() {
    const YARD: &str = "A../.#./..B";
    const HAUNTED: &str = "mode: ghosts/.AB/Z../Z..";
    for (maze, lines, output, expected) in [
        (
            YARD,
            "@ 0 1 1, @ 1 0 1, @ 0 2 2, @ 0 3 3",
            "4",
            "Your program added (0,3), which is outside the maze.",
        ),
        (YARD, "@ 0 1 1, @ 1 0 1, @ 1 1 2", "4", "Your program added (1,1), which is a wall."),
        (
            YARD,
            "@ 0 1, @ 1 0, @ 0 2, @ 0 1",
            "4",
            "Your program added (0,1) again: it had that cell already, at distance 1.",
        ),
        (
            YARD,
            "@ 0 1 1, @ 0 0 2",
            "4",
            "Your program added (0,0) as a new cell, but it is a start: its distance is 0 from the outset.",
        ),
        (
            YARD,
            "@ 0 1 1, @ 1 0 1, @ 0 2 7, @ 1 2 8",
            "4",
            "Your program added (0,2) at distance 7, but it is 2 from A.",
        ),
        (
            YARD,
            "@ 0 1, @ 1 0, @ 2 2",
            "4",
            "Your program added (2,2), which no step in 4 directions joins to a cell that it had added.",
        ),
        (
            YARD,
            "@ 0 1 1, @ 0 2 2, @ 1 2 3",
            "4",
            "Your program never went from (0,0) to (1,0), although it went on to distance 3: it is 1 from A.",
        ),
        (
            YARD,
            "@ 0 1 1, @ 1 0 1, @ 1 2 2",
            "4",
            "Your program added (1,2) at distance 2, but it is 3 from A. No step in 4 directions leads there from (0,1).",
        ),
        (
            "A../B..",
            "@ 0 1, @ 1 1, @ 1 0",
            "3",
            "Your program added (1,0) only after a cell at distance 2, but it is 1 from A. | Your program printed 3, but the answer is 1.",
        ),
        (
            YARD,
            "@ 0 1 1, @ 1 0 1",
            "-1",
            "Your program never went from (0,1) to (0,2): it is 2 from A. | Your program printed -1, but the answer is 4.",
        ),
        (
            YARD,
            "@ 0 1 1, @ 1 0 1",
            "5",
            "Your program printed 5, but the answer is 4. | No cell that it added is wrong, so look at the checks before it ends its search, and at what it prints.",
        ),
        (
            HAUNTED,
            "@ 1 1 1",
            "",
            "Your program left (0,1) in second 1, when the ghosts already covered it, and added (1,1) for M.",
        ),
        (
            "mode: ghosts/B.A./..../..../ZZ..",
            "@ 1 2 1, @ 1 1 2",
            "",
            "Your program added (1,1) for M in second 1, when the ghosts already covered it.",
        ),
        (
            "mode: escape/..F/.A./...",
            "@ 0 1 1",
            "2",
            "Your program added (0,1) in minute 1, the very minute in which it catches fire.",
        ),
        (
            "mode: knights/AB*/...",
            "@ 0 1 1, @ 1 0 1, @ 0 2 2",
            "",
            "Your program took Bessie through the Knights' cell (0,1) to (0,2), before she has a shrubbery.",
        ),
        (
            "mode: knights/AB*/...",
            "@ 0 1 1, @ 1 0 1, @2 0 2 2, @2 0 1 3",
            "",
            "Your program took Bessie through the Knights' cell (0,1) to (0,2), before she has a shrubbery. | Its lines for the way on from the shrubberies are left out of the picture.",
        ),
        (
            "mode: terrain/16/11",
            "@ 0 1 6, @ 1 0 1, @ 1 1 7, @ 1 1 2",
            "7",
            "Your program added (1,1) at cost 7, but it costs 2 from A. | Your program printed 7, but the answer is 2.",
        ),
    ] {
        assert_eq!(
            told(maze, lines, output).replace(" | Its answer on this maze is right all the same.", ""),
            expected,
            "{lines}"
        );
    }
}

#[test]
fn right_programs_of_other_designs_are_not_accused() {
    for (design, maze, lines, output) in [
        ("from the goal", "A..B", "@ 0 2 1, @ 0 1 2, @ 0 0 3", "3"),
        ("not on through the goal", "AB./...", "@ 0 1 1, @ 1 0 1, @ 1 1 2, @ 1 2 3, @ 0 2 4", "1"),
        ("in turns", "mode: meet/A.....B", "@ 0 1 1, @2 0 5 1, @2 0 4 1, @ 0 2 2, @2 0 3 2", "YES 2"),
        (
            "with a shrubbery as state",
            "mode: knights/BA.*",
            "@ 0 2 1, @ 0 3 2, @ 0 2 3, @ 0 1 4, @ 0 0 5",
            "5",
        ),
        ("the same, without distances", "mode: knights/BA.*", "@ 0 2, @ 0 3, @ 0 2, @ 0 1, @ 0 0", "5"),
        (
            "with @2 for having a shrubbery",
            "mode: knights/BA.*",
            "@ 0 2 1, @2 0 3 2, @2 0 2 3, @2 0 1 4",
            "5",
        ),
        (
            "with @ for both walkers",
            "mode: meet/A..B",
            "@ 0 1 1, @ 0 2 2, @ 0 3 3, @ 0 2 1, @ 0 1 2",
            "YES 1",
        ),
        ("looking into the Knights' cell", "mode: knights/BA*", "@ 0 0 1, @ 0 2 1, @2 0 1 1, @2 0 2 2", "3"),
        ("with the way out in the queue", "mode: escape/###/#A./###", "@ 1 2 1, @ 1 3 2", "2"),
        ("with the fire as @2", "mode: escape/F..A./#####", "@2 0 1 1, @ 0 4 1", "1"),
        ("with the fire last", "mode: escape/F..A.", "@ 0 2 1, @ 0 4 1, @ 0 1 2", "1"),
        ("with a lazy heap", "mode: terrain/11/19", "@ 0 1 1, @ 1 0 1, @ 1 1 10, @ 0 0 2, @ 1 1 10", "10"),
        ("lowering its costs", "mode: terrain/16/11", "@ 0 1 6, @ 1 0 1, @ 1 1 7, @ 1 1 2", "2"),
    ] {
        let case = case(&maze.replace('/', "\n"));
        let (audit, _) = audit(&case.maze, case.mode, &execution(lines, output));
        assert!(audit.all_clear().is_some(), "{design}: {}", told(maze, lines, output));
    }
}

#[test]
fn lines_that_count_otherwise_get_advice() {
    const HALL: &str = "A.../###B";
    let corridor =
        |line: fn(u32) -> String| told("A...........B", &Vec::from_iter((1..12).map(line)).join(", "), "12");
    assert_eq!(
        corridor(|col| format!("@ 1 {} {col}", col + 1)),
        "Its rows and columns count from 1: run with --origin 1."
    );
    assert_eq!(
        corridor(|col| format!("@ {col} 0 {col}")),
        "Its lines have the column first: print the row first."
    );
    assert_eq!(
        corridor(|col| format!("@ 0 {col} {}", col + 1)),
        "Your program added (0,1) at distance 2, but it is 1 from A. | Every distance is 1 too high: a start is at 0. | Its answer on this maze is right all the same."
    );
    assert!(told(HALL, "@(0,1)", "4").starts_with("Its line `@(0,1)` is not of the form"));
    assert!(told(HALL, "@ 0 1 1, @ 0 2 inf", "4").ends_with("and is passed over."));
    assert!(told("mode: escape/F#.A.", "@ 0 1 1, @ 0 2 1, @ 0 4 1", "1").contains("(0,1), which is a wall"));
    assert!(told(HALL, "@ 0 1 1", " ").starts_with("Your program printed no answer, but the answer is 4."));
    assert!(told(HALL, "", "@ 0 1 1\n4").contains("on standard output"));
    assert_eq!(told(HALL, "", "4").lines().count(), 1 + SNIPPETS.len());
}

#[test]
fn a_parent_is_not_a_cell_that_would_have_added_more() {
    // A stack takes (0,1) and not (1,0), whose neighbour (2,0) has to wait.
    let lines = "@ 1 0 1, @ 0 1 1, @ 1 1 2, @ 0 2 2, @ 1 2 3, @ 0 3 3, @ 1 3 4, @ 2 3 5, @ 2 2 6, @ 2 0 2";
    let (_, trace) = audit(&case("A...\n....\n...B\n").maze, Mode::Path, &execution(lines, ""));
    let replay = Replay::new(trace);
    let place = replay.first_entry(Walker::First, Pos::new(1, 1)).unwrap();
    assert_eq!(
        replay.trail(Walker::First, place),
        [(0, 0), (0, 1), (1, 1)].map(|(row, col)| Pos::new(row, col))
    );
}
