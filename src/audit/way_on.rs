//! Tells the lines of a search that carries a shrubbery from those of the way to one.

use std::collections::HashSet;

use super::checker::Checker;
use super::convention::Convention;
use super::lines::Add;
use super::truth::Truth;
use crate::maze::{Maze, Pos, Size, Tile, Walker};
use crate::rules::Rules;

pub(super) struct WayOn {
    size: Size,
    out: Truth,
    carrying: Truth,
    carried: HashSet<Pos>,
    /// The distance of the latest line. In one queue, the next has that or one more.
    level: u32,
}

impl WayOn {
    pub fn new(maze: &Maze, rules: Rules, convention: Convention) -> Self {
        let out = Truth::new(maze, rules, Walker::First, convention.end(rules, Walker::First));
        let carrying = Truth::by_way_of_shrubberies(maze, rules, &out);
        Self { size: maze.size(), out, carrying, carried: HashSet::new(), level: 0 }
    }

    /// Whether the next line is of the way on, and so none of `checker`'s business.
    pub fn claims(&mut self, add: Add, checker: &Checker) -> bool {
        let Some(pos) = add.pos(self.size) else { return false };
        let fits = |&truth: &u32| match add.distance {
            Some(given) => given == i64::from(truth),
            None => add.walker == Walker::First && (self.level..=self.level + 1).contains(&truth),
        };
        let out =
            self.out.at(pos).filter(fits).filter(|_| add.walker == Walker::First && !checker.has_added(pos));
        let on = self.carrying.at(pos).filter(fits).filter(|_| !self.carried.contains(&pos));
        let on = on.filter(|&on| out.is_none_or(|out| on < out));
        self.level = on.or(out).unwrap_or(self.level);
        on.is_some() && self.carried.insert(pos)
    }
}

/// The first `@2` line, if that tag stands for having a shrubbery: the line is at one, and no search from
/// the Knights would begin so.
pub(super) fn pick_up(maze: &Maze, rules: Rules, adds: &[Add]) -> Option<usize> {
    let line = adds.iter().position(|add| add.walker == Walker::Second)?;
    let pos = adds[line].pos(maze.size()).filter(|&pos| maze.tile(pos) == Tile::Shrubbery)?;
    let is_by_the_knights = maze.starts(Walker::Second).any(|start| start.chebyshev(pos) == 1);
    let could_be_theirs = is_by_the_knights && adds[line].distance.is_none_or(|distance| distance == 1);
    (rules.problem().uses(Tile::Shrubbery) && !could_be_theirs).then_some(line)
}
