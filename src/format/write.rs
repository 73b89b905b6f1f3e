//! From a maze to text: the drawn format, a judge's, or the spelling of the file it came from.

use super::shape::WRAP;
use crate::maze::{Maze, Size, Tile};
use crate::search::{Mode, Rules, search};
use crate::text::count;

/// A way of writing a maze's rows.
#[derive(Clone, Debug)]
pub(super) struct Spelling {
    /// In the order of [`Tile::ALL`]. A piece without a letter is written as floor.
    pub letters: [Option<char>; 6],
    pub indent: String,
    pub gap: String,
    pub newline: &'static str,
    pub wraps: bool,
    pub is_columns_first: bool,
}

impl Spelling {
    /// `letters` has a space for each piece that the format lacks.
    fn new(letters: &[u8; 6], gap: &str) -> Self {
        let letters = letters.map(|letter| (letter != b' ').then_some(char::from(letter)));
        Self {
            letters,
            indent: String::new(),
            gap: gap.into(),
            newline: "\n",
            wraps: false,
            is_columns_first: false,
        }
    }

    pub fn drawn() -> Self {
        Self::new(b".#ABZ*", "")
    }

    pub fn letter(&self, tile: Tile) -> Option<char> {
        Tile::ALL.iter().zip(self.letters).find(|(other, _)| **other == tile)?.1
    }

    /// The pieces of `maze` that have no letter here, such as "2 ghosts".
    pub fn lacks(&self, maze: &Maze) -> Vec<String> {
        let pieces = [
            (Tile::Ghost, maze.ghosts().len(), "ghost"),
            (Tile::Shrubbery, maze.shrubberies().len(), "shrubbery"),
        ];
        let lacking =
            pieces.into_iter().filter(|&(tile, number, _)| number > 0 && self.letter(tile).is_none());
        lacking.map(|(_, number, noun)| count(number, noun)).collect()
    }

    pub fn size_line(&self, size: Size, gap: &str) -> String {
        let (rows, cols) = (size.rows(), size.cols());
        if self.is_columns_first { format!("{cols}{gap}{rows}") } else { format!("{rows}{gap}{cols}") }
    }

    pub fn write_rows(&self, maze: &Maze, out: &mut String) {
        let mut letters = [self.letter(Tile::Floor).unwrap_or(' '); 32];
        for tile in Tile::ALL {
            letters[tile as usize] = self.letter(tile).unwrap_or(letters[Tile::Floor as usize]);
        }
        out.reserve(maze.size().cells() * (1 + self.gap.len()) + maze.size().rows() as usize);
        let per_line = if self.wraps { WRAP } else { usize::MAX };
        for line in (0..maze.size().rows()).flat_map(|row| maze.row(row).chunks(per_line)) {
            out.push_str(&self.indent);
            for &tile in line {
                out.push(letters[tile as usize]);
                self.gap.chars().for_each(|separator| out.push(separator));
            }
            out.truncate(out.len() - self.gap.len());
            out.push_str(self.newline);
        }
    }
}

/// A maze in the product's own format, which holds everything.
pub(crate) fn write_drawn(title: Option<&str>, mode: Mode, maze: &Maze) -> String {
    let title = title.map(|title| format!("title: {title}\n")).unwrap_or_default();
    let mut out = format!("{title}mode: {}\n", mode.name());
    Spelling::drawn().write_rows(maze, &mut out);
    out
}

/// One of the three contest problems' input formats, and what its statement promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Judge(Mode);

impl Judge {
    /// `None` for path mode, which no judge set.
    pub fn of(mode: Mode) -> Option<Self> {
        (mode != Mode::Path).then_some(Self(mode))
    }

    pub fn mode(self) -> Mode {
        self.0
    }

    pub fn takes_several_cases(self) -> bool {
        self.0 == Mode::Ghosts
    }

    /// The rows or columns that a legal input may have.
    pub fn sides(self) -> std::ops::RangeInclusive<u32> {
        match self.0 {
            // HDU's statement has `1 < n, m < 800`.
            Mode::Ghosts => 2..=799,
            _ => 1..=1000,
        }
    }

    pub(super) fn spelling(self) -> Spelling {
        match self.0 {
            Mode::Ghosts => Spelling::new(b".XMGZ ", ""),
            Mode::Knights => {
                Spelling { wraps: true, is_columns_first: true, ..Spelling::new(b"0123 4", " ") }
            }
            _ => Spelling::new(b".#CD  ", " "),
        }
    }

    pub fn write<'a>(self, mazes: impl ExactSizeIterator<Item = &'a Maze>) -> String {
        let spelling = self.spelling();
        let mut out = if self.takes_several_cases() { format!("{}\n", mazes.len()) } else { String::new() };
        for maze in mazes {
            out += &(spelling.size_line(maze.size(), " ") + "\n");
            spelling.write_rows(maze, &mut out);
        }
        out
    }

    /// The pieces that this format writes as floor, which is what they are in its mode.
    pub fn leaves_out(self, maze: &Maze) -> Vec<String> {
        self.spelling().lacks(maze)
    }

    pub fn size_objection(self, size: Size) -> Option<String> {
        let (least, most) = self.sides().into_inner();
        let is_legal = self.sides().contains(&size.rows()) && self.sides().contains(&size.cols());
        (!is_legal).then(|| {
            format!("the judge's mazes are from {least}x{least} to {most}x{most}, and this one is {size}")
        })
    }

    /// Why the judge would never give `maze` to a program.
    pub fn objections(self, maze: &Maze) -> Vec<String> {
        let ghosts = maze.ghosts().len();
        let piece_objection = match self.0 {
            _ if maze.missing_walker().is_some() => Some("the judge's mazes have both walkers".into()),
            Mode::Ghosts if ghosts != 2 => {
                Some(format!("the judge's mazes have exactly 2 ghosts, and this one has {ghosts}"))
            }
            Mode::Knights if search(maze, Rules::of(Mode::Knights)).answer().is_none() => {
                Some("the judge's mazes always have an answer, and this one has none".into())
            }
            _ => None,
        };
        self.size_objection(maze.size()).into_iter().chain(piece_objection).collect()
    }
}

/// An answer as that mode's judge expects it, with its line end.
pub(crate) fn write_answer(mode: Mode, answer: Option<u32>) -> String {
    match (mode, answer) {
        (Mode::Meet, Some(minutes)) => format!("YES\n{minutes}\n"),
        (Mode::Meet, None) => "NO\n".into(),
        (_, Some(number)) => format!("{number}\n"),
        (_, None) => "-1\n".into(),
    }
}
