//! Legal inputs for a judge: tiny ones first, where most mistakes show and are easiest to see.

use super::answers;
use super::slips::slips;
use crate::format::Judge;
use crate::generate::{Dice, Recipe, Style, free_spot, pieces_of, scatter};
use crate::maze::{Maze, Size};
use crate::rules::Rules;

/// The cases of input number `run`, counted from 0.
pub(super) fn input(judge: Judge, rules: Rules, run: u32, dice: &mut Dice) -> Vec<Maze> {
    const TRICKY_RUNS: u32 = 140;
    const DRAWS: usize = 300;
    let plain = cases(judge, run, dice);
    if run.is_multiple_of(2) || run >= TRICKY_RUNS {
        return plain;
    }
    // Few mazes expose a given slip, and drawing them is far cheaper than running the program.
    let slips = slips(rules);
    let slipped = slips[run as usize / 2 % slips.len()].rules;
    let exposes = |cases: &Vec<Maze>| answers(cases, slipped) != answers(cases, rules);
    std::iter::repeat_with(|| cases(judge, run, dice)).take(DRAWS).find(exposes).unwrap_or(plain)
}

fn cases(judge: Judge, run: u32, dice: &mut Dice) -> Vec<Maze> {
    let (least, most) = judge.sides().into_inner();
    let cases = if judge.takes_several_cases() { dice.between(2, 4) } else { 1 };
    let sides = match run {
        0..40 => least..=4,
        40..140 => least..=8,
        _ if run % 250 == 249 => most..=most,
        _ if run % 25 == 24 => 41..=150,
        140..280 => least..=16,
        _ => least..=45,
    };
    let mut legal = || loop {
        let mut side = || dice.between(*sides.start(), *sides.end());
        let size = Size::nearest(side(), side());
        if let Some(maze) = maze(judge, size, dice).filter(|maze| judge.objections(maze).is_empty()) {
            return maze;
        }
    };
    (0..cases).map(|_| legal()).collect()
}

fn maze(judge: Judge, size: Size, dice: &mut Dice) -> Option<Maze> {
    // Pieces thrown anywhere make the tricky cases, but among ghosts they seldom have an answer.
    if dice.percent(40) {
        let (style, seed) = (dice.pick(&Style::ALL), dice.below(u32::MAX).into());
        return Recipe { mode: judge.mode(), size, style, seed, needs_answer: true, is_thin: false }
            .generate()
            .ok();
    }
    let pieces = Some(pieces_of(judge.mode().spec().problem, dice.pick(&[1, 1, 2, 3, 6])))
        .filter(|pieces| pieces.len() <= size.cells())?;
    let mut maze = scatter(size, dice.pick(&[0, 10, 25, 40, 55]), dice);
    for piece in pieces {
        maze.add(free_spot(&maze, None, dice), piece);
    }
    Some(maze)
}
