//! From a maze to text: the drawn format, a judge's, or the spelling of the file it came from.

use super::Case;
use super::container::WRAP;
use super::options::{Flag, PLACINGS};
use super::thin::{ThinStyle, hex_ends, hex_route, hex_rows};
use crate::maze::{Cost, Maze, Size, Tile, Walker};
use crate::problem::Hazard;
use crate::rules::Rules;
use crate::text::count;

/// A way of writing a maze's rows.
#[derive(Clone, Debug)]
pub(super) struct Spelling {
    /// In the order of [`Tile::ALL`]. A piece without a letter is written as floor.
    pub letters: [Option<char>; 6],
    /// Whether a cell that is not plain is written as its cost, even under a walker.
    pub has_digits: bool,
    pub indent: String,
    pub gap: String,
    pub newline: &'static str,
    pub wraps: bool,
    pub is_columns_first: bool,
}

impl Spelling {
    /// `letters` has a space for each piece that the format lacks.
    pub fn new(letters: &[u8; 6], gap: &str) -> Self {
        let letters = letters.map(|letter| (letter != b' ').then_some(char::from(letter)));
        Self {
            letters,
            has_digits: false,
            indent: String::new(),
            gap: gap.into(),
            newline: "\n",
            wraps: false,
            is_columns_first: false,
        }
    }

    pub fn drawn() -> Self {
        Self { has_digits: true, ..Self::new(b".#ABZ*", "") }
    }

    pub fn letter(&self, tile: Tile) -> Option<char> {
        Tile::ALL.iter().zip(self.letters).find(|(other, _)| **other == tile)?.1
    }

    /// What `maze` has that has no letter here, such as "2 ghosts".
    pub fn lacks(&self, maze: &Maze) -> Vec<String> {
        // Walkers who both lack a letter have a place of their own.
        let has_walkers = self.letter(Tile::First).is_some();
        let is_lacking = |&(piece, _): &(Tile, &str)| {
            maze.has(piece) && self.letter(piece).is_none() && (has_walkers || piece != Tile::Second)
        };
        let pieces = [(Tile::Second, "goal"), (Tile::Ghost, "ghost"), (Tile::Shrubbery, "shrubbery")];
        let lacking =
            pieces.into_iter().filter(is_lacking).map(|(piece, noun)| count(maze.pieces(piece).len(), noun));
        lacking.chain((maze.costs().is_some() && !self.has_digits).then(|| "costs".into())).collect()
    }

    pub fn size_line(&self, size: Size, gap: &str) -> String {
        let (rows, cols) = (size.rows(), size.cols());
        if self.is_columns_first { format!("{cols}{gap}{rows}") } else { format!("{rows}{gap}{cols}") }
    }

    /// The lines of a thin maze, in these letters.
    pub fn thin_lines(&self, maze: &Maze, style: ThinStyle) -> Vec<String> {
        style.lines(maze, |pos| match maze.tile(pos) {
            _ if self.has_digits && maze.cost(pos) != Cost::PLAIN => maze.cost(pos).digit(),
            tile => self.letter(tile).unwrap_or(' '),
        })
    }

    pub fn write_rows(&self, maze: &Maze, out: &mut String) {
        let mut letters = [self.letter(Tile::Floor).unwrap_or(' '); 32];
        for tile in Tile::ALL {
            letters[tile as usize] = self.letter(tile).unwrap_or(letters[Tile::Floor as usize]);
        }
        out.reserve(maze.size().cells() * (1 + self.gap.len()) + maze.size().rows() as usize);
        let per_line = if self.wraps { WRAP } else { usize::MAX };
        let costs = maze.costs().filter(|_| self.has_digits);
        for row in (0..maze.size().rows()).map(|row| maze.grid().row(row)) {
            for start in row.clone().step_by(per_line) {
                out.push_str(&self.indent);
                for (index, &tile) in (start..row.end).zip(&maze.tiles()[start..]).take(per_line) {
                    let cost = costs.map(|costs| costs[index]).filter(|&cost| cost != Cost::PLAIN);
                    out.push(cost.map_or(letters[tile as usize], Cost::digit));
                    self.gap.chars().for_each(|separator| out.push(separator));
                }
                out.truncate(out.len() - self.gap.len());
                out.push_str(self.newline);
            }
        }
    }
}

impl Case {
    /// In the product's own format, which holds everything.
    pub(crate) fn drawn(&self) -> String {
        self.drawn_with(ThinStyle::USUAL)
    }

    /// The same, with any thin walls in that style.
    pub(crate) fn drawn_with(&self, style: ThinStyle) -> String {
        write_drawn(self.title.as_deref(), self.rules(), &self.maze, style)
    }
}

fn write_drawn(title: Option<&str>, rules: Rules, maze: &Maze, style: ThinStyle) -> String {
    let title = title.map(|title| ("title", title.into()));
    let lines =
        title.into_iter().chain([("mode", rules.mode().name().into())]).chain(option_lines(rules, maze));
    let mut out: String = lines.map(|(name, value)| format!("{name}: {value}\n")).collect();
    // `F` is fire only beside an `A`.
    let shows_first = maze.starts(Walker::First).any(|pos| maze.cost(pos) == Cost::PLAIN);
    let is_fire = rules.mode().spec().problem.hazard == Some(Hazard::ThroughFloor) && shows_first;
    let mut spelling = if is_fire {
        Spelling { has_digits: true, ..Spelling::new(b".#ABF*", "") }
    } else {
        Spelling::drawn()
    };
    if maze.is_thin() {
        spelling.letters[0] = Some(' ');
        out.extend(spelling.thin_lines(maze, style).into_iter().map(|line| line + "\n"));
    } else {
        spelling.write_rows(maze, &mut out);
    }
    out
}

/// A thin maze in the 42 school's form, which holds the walls and one of each end.
pub(crate) fn write_hex(maze: &Maze) -> String {
    [hex_rows(maze), hex_ends(maze), Vec::from_iter(hex_route(maze))].concat().join("\n") + "\n"
}

/// The option lines that `maze` needs above it, to open under `rules` once its mode is known.
pub(super) fn option_lines(rules: Rules, maze: &Maze) -> Vec<Flag> {
    let mut lines: Vec<Flag> = rules.departures().pairs().map(|(name, value)| (name, value.into())).collect();
    // Without this line, a grid of costs that has no walkers would get them at its corners.
    let has_walkers = maze.has(Tile::First) || maze.has(Tile::Second);
    if maze.costs().is_some() && !(rules.problem().has_costs && has_walkers) {
        lines.push(("digits", "cost".into()));
    }
    for walker in Walker::BOTH {
        // The cell is written as its cost, which leaves no room for the walker's letter.
        if let Some(pos) = maze.starts(walker).find(|&pos| maze.cost(pos) != Cost::PLAIN) {
            lines.push((PLACINGS[walker], format!("{},{}", pos.row, pos.col)));
        }
    }
    lines
}
