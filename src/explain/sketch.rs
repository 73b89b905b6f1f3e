//! A drawing of an answer in letters.

use std::fmt::Write;

use super::{Findings, Outcome, Story, Words};
use crate::format::ThinStyle;
use crate::maze::{Cost, Edge, Maze, Pair, Pos, Size, Tile, Walker};
use crate::problem::Goal;
use crate::search::{Obstacle, Route};

impl Words {
    /// The maze in letters, with the routes and findings drawn in, and a key to it.
    pub fn sketch(
        self,
        maze: &Maze,
        outcome: &Outcome,
        routes: Option<&Pair<Route>>,
        Story { findings, facts, .. }: &Story,
    ) -> String {
        let size = maze.size();
        let problem = self.problem();
        let letter = |pos| match maze.tile(pos) {
            Tile::Wall => '#',
            tile if tile == Tile::Floor || !problem.uses(tile) => {
                if problem.has_costs && maze.cost(pos) != Cost::PLAIN { maze.cost(pos).digit() } else { '.' }
            }
            Tile::Ghost => self.hazard().letter,
            tile => tile.walker().map_or('*', |walker| self.letter(walker)),
        };
        let mut letters: Vec<char> = size.positions().map(letter).collect();
        let mut key = Vec::new();
        let mut mark = |cells: &[Pos], mark: char, over: &str, meaning: String| {
            let mut is_used = false;
            for pos in cells {
                let letter = &mut letters[(pos.row * size.cols() + pos.col) as usize];
                if over.contains(*letter) {
                    *letter = mark;
                    is_used = true;
                }
            }
            key.extend(is_used.then(|| format!("{mark} {meaning}")));
        };
        let finish = match problem.goal {
            Goal::Meet | Goal::Reach => "where they meet",
            Goal::Via => "the chosen shrubbery",
            Goal::Flood => "the farthest cell",
            Goal::Leave => "the way out",
        };
        mark(outcome.meeting.as_slice(), '@', ".*", finish.into());
        mark(findings.cut.as_slice(), '!', ".B", "where the way is cut".into());
        mark(&findings.lost, '?', ".", "never reached".into());
        let routes = routes.or(findings.cut_routes.as_ref());
        for (walker, route) in Walker::BOTH.into_iter().zip(routes.iter().flat_map(|routes| &routes.0)) {
            mark(
                route.cells(),
                self.letter(walker).to_ascii_lowercase(),
                ".023456789",
                format!("{}'s route", self.label(walker)),
            );
        }
        if let Some(best) = facts.as_ref().and_then(|facts| facts.routes.as_ref()) {
            mark(&best.cells, '+', ".", "on another best route".into());
        }
        let filled = findings
            .breach
            .iter()
            .filter_map(|&wall| if let Obstacle::Cell(pos) = wall { Some(pos) } else { None });
        mark(&Vec::from_iter(filled), 'X', "#", "a wall to remove".into());

        let sketch =
            if maze.is_thin() { self.thin_rows(maze, &letters, findings) } else { self.rows(size, &letters) };
        key.extend(
            findings
                .breach
                .iter()
                .any(|wall| matches!(wall, Obstacle::Thin(_)))
                .then(|| "x a thin wall to remove".into()),
        );
        if key.is_empty() { sketch } else { format!("{sketch}\n{}\n", key.join("   ")) }
    }

    fn thin_rows(self, maze: &Maze, letters: &[char], findings: &Findings) -> String {
        let (size, width) = (maze.size(), ThinStyle::USUAL.width);
        let letter = |pos: Pos| {
            Some(letters[(pos.row * size.cols() + pos.col) as usize]).filter(|&letter| letter != '.')
        };
        let mut lines = ThinStyle::USUAL.lines(maze, |pos| letter(pos).unwrap_or(' '));
        for wall in &findings.breach {
            let (line, column) = match *wall {
                Obstacle::Thin(Edge::Above(pos)) => (2 * pos.row, pos.col as usize * width + width / 2),
                Obstacle::Thin(Edge::LeftOf(pos)) => (2 * pos.row + 1, pos.col as usize * width),
                Obstacle::Cell(_) => continue,
            };
            lines[line as usize].replace_range(column..=column, "x");
        }
        let margin = (size.rows() - 1 + self.origin.0).to_string().len();
        let ruler: String = (0..size.cols()).map(|col| format!("{:<width$}", col + self.origin.0)).collect();
        let mut sketch = format!("{:margin$}   {}\n", "", ruler.trim_end());
        for (index, line) in (0..).zip(lines) {
            let number = if index % 2 == 1 { (index / 2 + self.origin.0).to_string() } else { String::new() };
            let _ = writeln!(sketch, "{number:>margin$} {line}");
        }
        sketch
    }

    fn rows(self, size: Size, letters: &[char]) -> String {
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
        sketch
    }
}
