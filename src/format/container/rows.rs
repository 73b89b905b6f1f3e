//! Turns one case's rows into a maze, noting everything wrong on the way.

use super::layout::{CROWDED, Layout, suspect_gap};
use super::outline::{Section, is_wordy};
use super::shape::{Shape, WRAP, within_limit};
use crate::format::ReadOptions;
use crate::format::alphabet::{Alphabet, Family, Survey};
use crate::format::error::Fault;
use crate::format::source::{Line, Lines, Source, UNDECODABLE};
use crate::maze::{Cost, Maze, Pair, Tile, Walker};
use crate::text::count;

/// More than this many faults are more likely one misunderstanding.
const MOST_FAULTS: usize = 6;

pub(in crate::format) const SECOND_MAZE_HELP: &str =
    "if a second maze begins here, put a `title:` line above it";
const FIRST_LINE_HELP: &str = "begin a title with `title:`, and write a size as two numbers, such as `4 5`";

/// All that is known about how one case is written.
pub(in crate::format) struct Reading<'a> {
    pub source: &'a Source<'a>,
    pub section: &'a Section,
    pub survey: Survey,
    pub alphabet: Alphabet,
    pub layout: Layout,
}

impl<'a> Reading<'a> {
    pub fn new(source: &'a Source, section: &'a Section, options: &ReadOptions) -> Result<Self, Fault> {
        if let Some(size) = &section.size {
            within_limit(size.numbers[0], size.numbers[1])
                .map_err(|fault| fault.at(size.span.clone(), "this size"))?;
        } else if section.filled_lines == 0 {
            return Err(Fault::new("there is no maze here: it is empty").help("draw rows such as `A..#.B`"));
        }
        let survey = Survey::new(source, section.body.clone());
        if let Some(offset) = survey.find(&[UNDECODABLE, 0]) {
            return Err(Fault::new("this is not text in UTF-8, or in UTF-16 with a byte order mark")
                .at_letter(offset, "expected a character")
                .help("save the file again with the encoding UTF-8"));
        }
        let alphabet = Alphabet::new(source, section, &survey, options)?;
        let layout = Layout::of(source, section, &survey, &alphabet);
        Ok(Self { source, section, survey, alphabet, layout })
    }

    pub fn lines(&self) -> Lines<'a> {
        self.source.lines(self.section.body.clone())
    }

    /// The maze, as far as it can be made out, and what is wrong with it.
    pub fn maze(&self, shape: &Shape) -> (Maze, Vec<Fault>) {
        let usual = |tile, fallback| {
            self.alphabet.used_for(tile, &self.survey).next().map_or(fallback, |(letter, _)| letter)
        };
        // A maze without walls compares with its floor letter twice, and the other way round.
        let (floor, wall) = (usual(Tile::Floor, usual(Tile::Wall, b'\n')), usual(Tile::Wall, b'\n'));
        let mut filler = Filler {
            reading: self,
            wraps: shape.wraps,
            lines: self.source.lines(shape.start..self.section.body.end),
            first_line: shape.start,
            floor,
            has_digit_floor: self.alphabet.has_digit_floor(),
            letters: if self.section.has_costs { vec![b'.'; shape.size.cells()] } else { Vec::new() },
            wall,
            walkers: Pair::default(),
            indent: None,
            text_line: None,
            faults: Vec::new(),
        };
        let mut scratch = Vec::new();
        let maze = Maze::from_rows(shape.size, |row, tiles| {
            if filler.faults.len() < MOST_FAULTS {
                filler.fill_row(row, tiles, &mut scratch);
            }
        });
        if let Some(extra) = filler.lines.next_filled().filter(|_| filler.faults.is_empty()) {
            let said = count(shape.size.rows(), "row");
            filler.report(
                Fault::new(format!("the size line says {said}, but there are more"))
                    .at(extra.trim().span(), "expected the end"),
            );
        }
        if !self.section.has_costs {
            return (maze, filler.faults);
        }
        let mut rows = filler.letters.chunks(shape.size.cols() as usize);
        let costed = maze.with_costs(|_, costs| {
            costs
                .iter_mut()
                .zip(rows.next().unwrap_or_default())
                .for_each(|(cost, &letter)| *cost = Cost::of_letter(letter));
        });
        (costed, filler.faults)
    }
}

struct Filler<'a> {
    reading: &'a Reading<'a>,
    wraps: bool,
    lines: Lines<'a>,
    first_line: usize,
    /// The letters that nearly all cells have.
    floor: u8,
    wall: u8,
    has_digit_floor: bool,
    /// Every cell's letter, where digits are costs.
    letters: Vec<u8>,
    /// Where each walker was first seen.
    walkers: Pair<Option<usize>>,
    /// The empty sheet cells before the first row.
    indent: Option<usize>,
    /// The start of a line that has been reported as text.
    text_line: Option<usize>,
    faults: Vec<Fault>,
}

impl Filler<'_> {
    fn report(&mut self, fault: Fault) {
        if self.faults.len() < MOST_FAULTS {
            self.faults.push(fault);
        }
    }

    fn may_be_title(&self, line: Line) -> bool {
        line.start == self.first_line && self.reading.section.size.is_none()
    }

    /// A line that may be text gets one fault, not one for each letter.
    fn has_said_enough(&self, line: Line) -> bool {
        self.text_line == Some(line.start)
            || self.faults.len() >= if self.may_be_title(line) { 1 } else { MOST_FAULTS }
    }

    fn is_text(&self, line: Line) -> bool {
        line.letters().filter(|&(_, letter)| self.reading.alphabet.tile(letter).is_none()).nth(2).is_some()
            && is_wordy(line)
    }

    fn fill_row(&mut self, row: u32, tiles: &mut [Tile], scratch: &mut Vec<u8>) {
        let layout = self.reading.layout;
        let mut filled = 0;
        loop {
            let Some(line) = (if layout.is_padded() { self.lines.next() } else { self.lines.next_filled() })
            else {
                if self.faults.is_empty() {
                    let size = self.reading.section.size.as_ref().map_or(0..0, |size| size.span.clone());
                    let fault = Fault::new(format!("the maze ends after {}", count(row, "whole row")));
                    self.report(fault.at(size, "expected as many as this size line says"));
                }
                return;
            };
            let (letters, is_even) = layout.letters(line, scratch);
            let room = letters.len().min(tiles.len() - filled);
            self.translate(line, &letters[..room], &mut tiles[filled..filled + room]);
            let start = row as usize * tiles.len() + filled;
            self.letters
                .get_mut(start..start + room)
                .into_iter()
                .for_each(|kept| kept.copy_from_slice(&letters[..room]));
            filled += letters.len();
            if layout.is_padded() {
                return tiles[filled..].fill(Tile::Floor);
            }
            if layout == Layout::Separated
                && self.reading.section.size.is_none()
                && self.report_blank_cell(line, is_even)
            {
                return;
            }
            if filled == tiles.len() {
                return;
            }
            if filled > tiles.len() || !self.wraps || filled % WRAP != 0 {
                return self.report_width(line, filled, tiles.len(), room);
            }
        }
    }

    fn translate(&mut self, line: Line, letters: &[u8], tiles: &mut [Tile]) {
        const RUN: usize = 64;
        let (floor, wall) = (self.floor, self.wall);
        let digits = if self.has_digit_floor { 10 } else { 0 };
        let is_ground =
            |letter: u8| (letter == floor) | (letter == wall) | (letter.wrapping_sub(b'0') < digits);
        let mut is_plain = true;
        for (tile, &letter) in tiles.iter_mut().zip(letters) {
            *tile = if letter == wall { Tile::Wall } else { Tile::Floor };
            is_plain &= is_ground(letter);
        }
        if is_plain {
            return;
        }
        for start in (0..letters.len()).step_by(RUN) {
            let run = start..letters.len().min(start + RUN);
            if !letters[run.clone()].iter().fold(true, |all, &letter| all & is_ground(letter)) {
                run.for_each(|column| tiles[column] = self.tile(line, column, letters[column]));
            }
        }
    }

    fn tile(&mut self, line: Line, column: usize, letter: u8) -> Tile {
        let tile = self.reading.alphabet.tile(letter);
        let may_repeat =
            |tile: Tile| tile.walker().is_none() || self.reading.alphabet.allows_several_starts();
        if tile.is_some_and(may_repeat) || self.has_said_enough(line) {
            return tile.unwrap_or(Tile::Floor);
        }
        if !self.may_be_title(line) && self.is_text(line) {
            self.text_line = Some(line.start);
            let fault = Fault::new("this line is text, not a row")
                .at(line.trim().span(), self.reading.alphabet.expected());
            self.report(fault.help("remove it, or name its characters with `--wall` if they are walls"));
            return Tile::Floor;
        }
        let offset = self.reading.layout.cells(line).nth(column).map_or(line.start, |(offset, _)| offset);
        match tile.and_then(Tile::walker) {
            Some(walker) => self.note_walker(walker, offset),
            None => self.report_stray(line, offset, letter),
        }
        tile.unwrap_or(Tile::Floor)
    }

    fn note_walker(&mut self, walker: Walker, offset: usize) {
        let first = *self.walkers[walker].get_or_insert(offset);
        if first != offset {
            let letter = self.reading.alphabet.walkers[walker];
            self.report(doubled(letter, first, offset).help(SECOND_MAZE_HELP));
        }
    }

    fn report_stray(&mut self, line: Line, offset: usize, letter: u8) {
        let stray = self.reading.source.original(offset..offset + 1);
        let is_tabs_doing =
            letter == b'\t' || letter == CROWDED && self.reading.layout == Layout::Sheet(b'\t');
        let fault = match letter {
            _ if is_tabs_doing => Fault::new("a tab has no set width, so it cannot stand for floor")
                .help("write spaces for floor, or put a tab between all the cells"),
            CROWDED => Fault::new("this cell of the sheet holds more than one character"),
            _ if stray.chars().all(|letter| letter.is_ascii_graphic()) => {
                Fault::new(format!("`{stray}` is not a letter of this maze"))
            }
            _ => Fault::new(format!("`{stray}` ({}) is not a letter of this maze", stray.escape_unicode())),
        };
        let fault = fault.at_letter(offset, self.reading.alphabet.expected());
        self.report(match self.reading.alphabet.family {
            _ if letter == b'\t' => fault,
            _ if letter.is_ascii_digit() => {
                fault.help("if digits are costs, add `--mode terrain` or the line `mode: terrain`")
            }
            _ if self.may_be_title(line) => fault.help(FIRST_LINE_HELP),
            Family::Drawn(_) if letter != CROWDED => {
                fault.help("if it is a wall, name it with `--wall`; for floor, write `.`")
            }
            _ => fault,
        });
    }

    /// Without a size line, a blank among floor letters may be a cell of its own.
    fn report_blank_cell(&mut self, line: Line, is_even: bool) -> bool {
        let indent =
            line.bytes[..line.trim().start - line.start].iter().filter(|byte| b",;".contains(byte)).count();
        let shifted = (indent != *self.indent.get_or_insert(indent)).then_some(line.start);
        let Some(offset) = shifted.or_else(|| if is_even { None } else { suspect_gap(line) }) else {
            return false;
        };
        if !self.has_said_enough(line) {
            let fault = Fault::new(
                "this blank may be a cell of floor or only a separator, as the maze has a floor letter too",
            );
            let help =
                "write all floor with the same letter, or add a size line; begin a title with `title:`";
            self.report(fault.at_letter(offset, "floor or separator?").help(help));
        }
        true
    }

    fn report_width(&mut self, line: Line, found: usize, expected: usize, room: usize) {
        if self.has_said_enough(line) {
            return;
        }
        let end = line.trim_end().end();
        let start = line.letters().nth(room).map_or(end, |(offset, _)| offset);
        let length = if found < expected { "short" } else { "long" };
        let fault = Fault::new(format!("this row is too {length}: it has {}", count(found, "cell")))
            .at(start..end, format!("expected {}", count(expected, "cell")));
        self.report(if self.may_be_title(line) { fault.help(FIRST_LINE_HELP) } else { fault });
    }
}

/// A walker's letter stands at both those offsets.
pub(in crate::format) fn doubled(letter: char, first: usize, second: usize) -> Fault {
    Fault::new(format!("the walker `{letter}` is in the maze twice"))
        .at_letter(second, format!("expected only one `{letter}`"))
        .at_letter(first, "the first is here")
}
