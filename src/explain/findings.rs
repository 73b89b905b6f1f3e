//! What may have been a slip of the pen.

use super::outcome::without_hazard;
use super::places::some_of;
use super::{Cause, Outcome, Words};
use crate::format::Judge;
use crate::maze::{Maze, Pair, Pos, Size, Tile, Walker};
use crate::problem::Goal;
use crate::rules::Rules;
use crate::search::{Obstacle, Route, distances, fewest_walls};
use crate::text::{Sentence, count};

/// The cells that deserve a second look.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Findings {
    /// The fewest walls whose removal opens a way.
    pub breach: Vec<Obstacle>,
    /// Diagonal steps of the answer that pass between two walls.
    pub gaps: Vec<(Pos, Pos)>,
    /// The shrubberies that nobody can reach or, in a flood, the floor.
    pub lost: Vec<Pos>,
    /// Where the hazard cuts the way.
    pub cut: Option<Pos>,
    /// The way that it cuts.
    pub cut_routes: Option<Pair<Route>>,
}

impl Findings {
    pub fn of(maze: &Maze, rules: Rules, outcome: &Outcome, routes: Option<&Pair<Route>>) -> Self {
        let mut findings = Self::default();
        match outcome.answer {
            Err(Cause::Misfit(_)) => return findings,
            Err(Cause::Walls) => findings.breach = fewest_walls(maze, rules.problem()),
            Err(Cause::CutOff { pos, .. }) => {
                findings.cut = Some(pos);
                findings.cut_routes = without_hazard(maze, rules).routes();
            }
            Err(Cause::Caught(walker)) => findings.cut = maze.walker(walker),
            Err(Cause::Unreached(_)) => {
                let distance = distances(maze, rules);
                findings.lost = maze
                    .size()
                    .positions()
                    .filter(|&pos| maze.tile(pos) != Tile::Wall && distance(pos).is_none())
                    .collect();
            }
            _ => {}
        }
        let is_wall = |row, col| maze.tile(Pos::new(row, col)) == Tile::Wall;
        let is_gap =
            |&(a, b): &(Pos, Pos)| a.chebyshev(b) == 1 && is_wall(a.row, b.col) && is_wall(b.row, a.col);
        let steps = routes.iter().flat_map(|routes| &routes.0).flat_map(|route| route.cells().windows(2));
        findings.gaps = steps.map(|step| (step[0], step[1])).filter(is_gap).collect();
        if rules.problem().goal == Goal::Via && maze.has(Tile::Shrubbery) {
            let mut from_both = maze.clone();
            maze.starts(Walker::Second).for_each(|start| from_both.add(start, Tile::First));
            let distance = distances(&from_both, rules);
            findings.lost = maze.shrubberies().filter(|&pos| distance(pos).is_none()).collect();
        }
        findings
    }

    pub fn cells(&self, size: Size) -> impl Iterator<Item = Pos> {
        let gaps = self.gaps.iter().flat_map(|&(from, to)| [from, to]);
        let walls = self.breach.iter().flat_map(move |wall| wall.cells(size));
        walls.chain(self.lost.iter().chain(&self.cut).copied()).chain(gaps)
    }

    /// A sentence for each kind of finding.
    pub fn sentences(&self, maze: &Maze, words: Words) -> Vec<Sentence> {
        let (problem, mut sentences) = (words.problem(), Vec::new());
        if !self.breach.is_empty() {
            let (walls, effect) = (
                count(self.breach.len(), "wall"),
                if problem.leaves_by_edge(maze) { "open a way out" } else { "connect them" },
            );
            sentences.push(format!(
                "Removing {walls} would {effect}, and no fewer would: {}.",
                some_of(self.breach.iter().map(|&wall| words.obstacle(wall, maze.size())))
            ));
        }
        if !self.gaps.is_empty() {
            let steps = some_of(
                self.gaps.iter().map(|&(from, to)| format!("from {} to {}", words.at(from), words.at(to))),
            );
            sentences.push(format!("The answer slips through a diagonal gap between two walls, {steps}."));
        }
        if !self.lost.is_empty() {
            let (shrubberies, lost) = (count(self.lost.len(), "shrubbery"), words.places(&self.lost));
            sentences.push(if problem.goal == Goal::Via {
                format!("Nobody can reach {shrubberies}: {lost}.")
            } else {
                format!("It misses {lost}.")
            });
        }
        let judge = Judge::of(words.rules.mode());
        let is_too_large = maze.size().rows().max(maze.size().cols()) > *judge.sides().end();
        let oversize = judge.size_objection(maze.size()).filter(|_| is_too_large);
        sentences
            .extend(oversize.map(|objection| format!("The size is beyond the judge's limit: {objection}.")));
        // A missing shrubbery is the answer's cause, and has been said.
        let missing = words.missing(maze).filter(|_| problem.goal != Goal::Via);
        missing.into_iter().chain(sentences.into_iter().map(Sentence::from)).collect()
    }
}
