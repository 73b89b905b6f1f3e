//! Legal mazes for a judge, drawn at random.

use std::ops::RangeInclusive;

use crate::format::Judge;
use crate::generate::{Dice, Recipe, Style, Wanted, free_spot, pieces_of, scatter};
use crate::maze::{Cost, Maze, Pos, Size, Tile};
use crate::problem::Goal;
use crate::rules::Rules;
use crate::search;

/// A maze whose sides are within `sides`, as far as the judge allows.
pub(super) fn maze(judge: Judge, sides: &RangeInclusive<u32>, dice: &mut Dice) -> Maze {
    // Most random mazes have no answer, and those all look alike to a wrong program.
    let mut chances = if dice.percent(60) { 8 } else { 0 };
    loop {
        let mut side = || dice.between(*sides.start(), *sides.end()).max(*judge.sides().start());
        let size = Size::nearest(side(), side());
        let Some(maze) = draw(judge, size, dice) else { continue };
        if chances == 0 || search::answer(&maze, Rules::of(judge.mode())).is_some() {
            return maze;
        }
        chances -= 1;
    }
}

/// `None` if what was drawn is not legal.
pub(super) fn draw(judge: Judge, size: Size, dice: &mut Dice) -> Option<Maze> {
    let mut maze = if dice.percent(40) {
        let (style, seed) = (dice.pick(&Style::ALL), dice.below(u32::MAX).into());
        Recipe { wanted: Wanted::Anything, ..Recipe::new(judge.mode(), size, style, seed) }.generate().ok()?
    } else {
        scattered(judge, size, dice)?
    };
    if judge.mode().spec().problem.has_costs && dice.percent(80) {
        maze = with_random_costs(maze, dice);
    }
    judge.objections(&maze).is_empty().then_some(maze)
}

pub(super) fn with_random_costs(maze: Maze, dice: &mut Dice) -> Maze {
    let digits: &[u8] = dice.pick(&[&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], &[0, 1], &[1, 9], &[0, 0, 5, 9]]);
    maze.with_costs(|_, costs| costs.fill_with(|| Cost::new(dice.pick(digits)).unwrap_or(Cost::PLAIN)))
}

fn scattered(judge: Judge, size: Size, dice: &mut Dice) -> Option<Maze> {
    let problem = judge.mode().spec().problem;
    let mut maze = scatter(size, dice.pick(&[0, 10, 25, 40, 55]), dice);
    if judge.runs_between_corners() {
        maze.set(size.last(), Tile::Second);
        maze.set(Pos::default(), Tile::First);
        return Some(maze);
    }
    if problem.goal == Goal::Leave && dice.percent(70) {
        // With an open rim, the way out is a step or two.
        for pos in size.rim().filter(|_| dice.percent(85)) {
            maze.set(pos, Tile::Wall);
        }
    }
    let mut pieces = pieces_of(problem, dice.pick(&[1, 1, 2, 3, 6]));
    if judge.takes_many(Tile::Ghost) {
        pieces.retain(|&piece| piece != Tile::Ghost);
        pieces.extend(std::iter::repeat_n(Tile::Ghost, dice.pick(&[0, 1, 1, 2, 4])));
    }
    if pieces.len() > size.cells() {
        return None;
    }
    for piece in pieces {
        maze.add(free_spot(&maze, None, dice), piece);
    }
    Some(maze)
}
