//! The story of an answer: who is where in each turn, and what may have been a slip of the pen.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::outcome::without_ghosts;
use super::{Cause, Outcome, Words};
use crate::format::Judge;
use crate::maze::{Maze, Pair, Pos, Tile, Walker};
use crate::search::{Mode, Route, Rules, Turn, fewest_walls, flood};
use crate::text::{Role, Sentence, count, list};

/// The cells that deserve a second look.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Findings {
    /// The fewest walls whose removal connects walkers who are walled apart.
    pub breach: Vec<Pos>,
    /// Diagonal steps of the answer that pass between two walls.
    pub gaps: Vec<(Pos, Pos)>,
    pub lost_shrubberies: Vec<Pos>,
    /// Where the ghosts cut the way.
    pub cut: Option<Pos>,
    /// The way that they cut.
    pub cut_routes: Option<Pair<Route>>,
}

impl Findings {
    pub fn of(maze: &Maze, rules: Rules, outcome: &Outcome, routes: Option<&Pair<Route>>) -> Self {
        let mut findings = Self::default();
        match outcome.answer {
            Err(Cause::WalledApart) => findings.breach = fewest_walls(maze, rules.widest_moves()),
            Err(Cause::CutOff { pos, .. }) => {
                (findings.cut, findings.cut_routes) = (Some(pos), without_ghosts(maze, rules).routes())
            }
            Err(Cause::Caught(walker)) => findings.cut = maze.walker(walker),
            _ => {}
        }
        let is_wall = |row, col| maze.tile(Pos::new(row, col)) == Tile::Wall;
        let steps = routes.iter().flat_map(|routes| &routes.0).flat_map(|route| route.cells().windows(2));
        findings.gaps = steps
            .map(|step| (step[0], step[1]))
            .filter(|(a, b)| is_wall(a.row, b.col) && is_wall(b.row, a.col))
            .collect();
        if rules.mode == Mode::Knights && maze.shrubberies().len() > 0 {
            let is_reachable = flood(maze, rules);
            findings.lost_shrubberies =
                maze.shrubberies().filter(|&pos| !is_reachable[maze.grid().cell(pos).index()]).collect();
        }
        findings
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        let gaps = self.gaps.iter().flat_map(|&(from, to)| [from, to]);
        self.breach.iter().chain(&self.lost_shrubberies).chain(&self.cut).copied().chain(gaps)
    }

    /// A sentence for each kind of finding.
    pub fn sentences(&self, maze: &Maze, words: Words) -> Vec<Sentence> {
        const MOST_NAMED: usize = 8;
        let some = |names: &mut dyn ExactSizeIterator<Item = String>| {
            let more = names.len().checked_sub(MOST_NAMED + 1).map(|more| format!("{} more", more + 1));
            list(&names.take(MOST_NAMED).chain(more).collect::<Vec<_>>())
        };
        let places = |cells: &[Pos]| some(&mut cells.iter().map(|&pos| words.at(pos)));
        let mut sentences = Vec::new();
        if !self.breach.is_empty() {
            let walls = count(self.breach.len(), "wall");
            sentences.push(format!(
                "Removing {walls} would connect them, and no fewer would: {}.",
                places(&self.breach)
            ));
        }
        if !self.gaps.is_empty() {
            let steps = some(
                &mut self
                    .gaps
                    .iter()
                    .map(|&(from, to)| format!("from {} to {}", words.at(from), words.at(to))),
            );
            sentences.push(format!("The answer slips through a diagonal gap between two walls, {steps}."));
        }
        if !self.lost_shrubberies.is_empty() {
            let lost = count(self.lost_shrubberies.len(), "shrubbery");
            sentences.push(format!("Nobody can reach {lost}: {}.", places(&self.lost_shrubberies)));
        }
        let judge = Judge::of(words.rules.mode)
            .filter(|judge| maze.size().rows().max(maze.size().cols()) > *judge.sides().end());
        let oversize = judge.and_then(|judge| judge.size_objection(maze.size()));
        sentences
            .extend(oversize.map(|objection| format!("The size is beyond the judge's limit: {objection}.")));
        // In the other modes a missing piece is the answer's cause, and has been said.
        let missing = words.missing(maze).filter(|_| words.rules.mode == Mode::Ghosts);
        missing.into_iter().chain(sentences.into_iter().map(Sentence::from)).collect()
    }
}

impl Words {
    /// The number of lines in the itinerary: the start, and each turn.
    pub fn itinerary_length(routes: &Pair<Route>) -> u32 {
        1 + routes.0.iter().map(|route| route.turns().len() as u32).max().unwrap_or(0)
    }

    /// Who goes where in `turn`: step by step if that fits in `room`, else only where they end up.
    pub fn itinerary_line(self, maze: &Maze, routes: &Pair<Route>, turn: Turn, room: usize) -> Sentence {
        let full = self.moves_in(maze, routes, turn, room);
        if full.as_str().width() <= room { full } else { self.moves_in(maze, routes, turn, 1) }
    }

    fn moves_in(self, maze: &Maze, routes: &Pair<Route>, turn: Turn, most_steps: usize) -> Sentence {
        let unit = self.travel_unit();
        let mut line =
            Sentence::from(if turn == Turn(0) { "Start:".into() } else { format!("{unit} {turn}:") });
        for walker in Walker::BOTH {
            let route = &routes[walker];
            if turn > Turn(0) && route.cells().len() == 1 && !self.rules.mode.is_timed() {
                continue;
            }
            let walked = if turn == Turn(0) { 0 } else { route.until(turn.before()).len() };
            let steps = &route.until(turn)[walked..];
            line.push(Role::Plain, if walker == Walker::First { " " } else { "; " });
            line += self.label(walker);
            if steps.is_empty() {
                line += format!(" waits at {}", self.at(route.after(turn)));
            }
            for &pos in &steps[steps.len().saturating_sub(most_steps)..] {
                let is_stop = self.rules.mode == Mode::Knights && maze.tile(pos) == Tile::Shrubbery;
                line += format!(" {}{}", self.at(pos), if is_stop { ", a shrubbery" } else { "" });
            }
        }
        line.capitalised()
    }

    /// The maze in letters, with the routes and findings drawn in, and a key to it.
    pub fn sketch(
        self,
        maze: &Maze,
        outcome: &Outcome,
        routes: Option<&Pair<Route>>,
        findings: &Findings,
    ) -> String {
        let size = maze.size();
        let letter = |pos| match maze.tile(pos) {
            Tile::Wall => '#',
            Tile::Ghost if self.rules.mode == Mode::Ghosts => 'Z',
            Tile::Shrubbery if self.rules.mode == Mode::Knights => '*',
            tile => tile.walker().map_or('.', |walker| self.letter(walker)),
        };
        let mut letters: Vec<char> = size.positions().map(letter).collect();
        let mut key = Vec::new();
        let mut mark = |cells: &[Pos], mark: char, over: &str, meaning: String| {
            let mut is_used = false;
            for pos in cells {
                let letter = &mut letters[(pos.row * size.cols() + pos.col) as usize];
                if over.contains(*letter) {
                    (*letter, is_used) = (mark, true);
                }
            }
            key.extend(is_used.then(|| format!("{mark} {meaning}")));
        };
        let finish =
            if self.rules.mode == Mode::Knights { "the chosen shrubbery" } else { "where they meet" };
        mark(outcome.meeting.as_slice(), '@', ".*", finish.into());
        mark(findings.cut.as_slice(), '!', ".Z", "where the ghosts cut the way".into());
        let routes = routes.or(findings.cut_routes.as_ref());
        for (walker, route) in Walker::BOTH.into_iter().zip(routes.iter().flat_map(|routes| &routes.0)) {
            mark(
                route.cells(),
                self.letter(walker).to_ascii_lowercase(),
                ".",
                format!("{}'s route", self.label(walker)),
            );
        }
        mark(&findings.breach, 'X', "#", "a wall to remove".into());

        let margin = (size.rows() - 1 + self.origin.0).to_string().len();
        let ruler: String =
            (0..size.cols()).step_by(5).map(|col| format!("{:<10}", col + self.origin.0)).collect();
        let mut sketch = format!("{:margin$}  {}\n", "", ruler.trim_end());
        for (number, row) in (self.origin.0..).zip(letters.chunks(size.cols() as usize)) {
            let _ = writeln!(
                sketch,
                "{number:margin$} {}",
                row.iter().flat_map(|&letter| [' ', letter]).collect::<String>()
            );
        }
        if key.is_empty() { sketch } else { format!("{sketch}\n{}\n", key.join("   ")) }
    }
}
