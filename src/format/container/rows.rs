//! A table in which each cell is one letter: every judge's format, and most drawings.

use super::body::Body;
use super::collector::Collector;
use super::layout::{CROWDED, Layout, suspect_gap};
use super::limits::wrong_width;
use super::shape::{Shape, WRAP};
use super::survey::Survey;
use crate::format::ReadOptions;
use crate::format::alphabet::BLANK;
use crate::format::error::{Fault, MOST_FAULTS};
use crate::format::grid::{Symbol, SymbolGrid};
use crate::format::line::{Line, Lines, is_separator};
use crate::maze::Tile;
use crate::text::count;

pub(super) fn read(body: &Body, shape: Shape) -> Result<SymbolGrid, Vec<Fault>> {
    let mut rows = Rows {
        body,
        shape,
        lines: body.source.lines(shape.start..body.section.body.end),
        cells: Vec::with_capacity(shape.size.cells()),
        indent: None,
    };
    let mut scratch = Vec::new();
    let mut faults = Vec::new();
    for row in 0..shape.size.rows() {
        let is_news = |fault: &Fault| faults.iter().all(|known: &Fault| !known.has_cause_of(fault));
        faults.extend(rows.read_row(row, &mut scratch).err().filter(is_news));
        if shape.layout.is_padded() && !faults.is_empty() {
            return Err(faults);
        }
        if faults.len() == MOST_FAULTS || !faults.is_empty() && rows.lines.clone().next_filled().is_none() {
            return Err(faults);
        }
    }
    if let Some(extra) = rows.lines.next_filled().filter(|_| faults.is_empty()) {
        let fault =
            Fault::new(format!("the size line says {}, but there are more", count(shape.size.rows(), "row")));
        faults.push(fault.at(extra.trim().span(), "expected the end"));
    }
    if faults.is_empty() { Ok(rows.into_grid()) } else { Err(faults) }
}

/// The table with its short rows filled up, if that is asked for and floor has a letter.
pub(super) fn read_ragged(body: &Body) -> Option<Result<SymbolGrid, Fault>> {
    let mut collector = (body.settings.fills_rows && !Layout::of(body).is_padded())
        .then(|| Collector::new(body.source, body.settings))?;

    Some(
        body.lines()
            .filled()
            .try_for_each(|row| collector.add_row(row.letter_parts(), row.span()))
            .and_then(|()| collector.finish()),
    )
}

struct Rows<'a> {
    body: &'a Body<'a>,
    shape: Shape,
    lines: Lines<'a>,
    cells: Vec<u8>,
    /// The empty sheet cells before the first row.
    indent: Option<usize>,
}

impl Rows<'_> {
    fn into_grid(self) -> SymbolGrid {
        let Body { source, survey, .. } = self.body;
        let codes: Vec<u8> = if self.shape.layout.is_padded() {
            Survey::new(Line { start: 0, bytes: &self.cells }).bytes().collect()
        } else {
            survey.bytes().filter(|&byte| !is_separator(byte)).collect()
        };
        let symbol = |code| Symbol {
            code,
            name: source.name(code),
            place: survey.exactly(code).map(|offset| offset..offset + 1),
        };
        SymbolGrid::new(self.shape.size, self.cells, codes.into_iter().map(symbol).collect())
    }

    fn read_row(&mut self, row: u32, scratch: &mut Vec<u8>) -> Result<(), Fault> {
        let (layout, cols) = (self.shape.layout, self.shape.size.cols() as usize);
        let mut filled = 0;
        loop {
            let line = if layout.is_padded() { self.lines.next() } else { self.lines.next_filled() };
            let line = line.ok_or_else(|| self.too_few_rows(row))?;
            let (letters, is_even) = layout.letters(line, scratch);
            let room = letters.len().min(cols - filled);
            self.cells.extend_from_slice(&letters[..room]);
            filled += letters.len();
            if layout.is_padded() {
                self.cells.resize(self.cells.len() + cols - room, b' ');
                return self.check_cells(line, letters);
            }
            if layout == Layout::Separated && self.body.section.size.is_none() {
                self.check_blanks(line, is_even)?;
            }
            if filled == cols {
                return Ok(());
            }
            if filled > cols || !self.shape.wraps || filled % WRAP != 0 {
                return Err(self.wrong_width(line, filled, room));
            }
        }
    }

    fn too_few_rows(&self, rows: u32) -> Fault {
        let size = self.body.section.size.as_ref().map(|size| size.span.clone());
        Fault::new(format!("the maze ends after {}", count(rows, "whole row")))
            .near(size, "expected as many as this size line says")
    }

    fn check_cells(&self, line: Line, letters: &[u8]) -> Result<(), Fault> {
        let Some(column) = memchr::memchr2(b'\t', CROWDED, letters) else { return Ok(()) };
        let offset = self.shape.layout.cells(line).nth(column).map_or(line.start, |(offset, _)| offset);
        let fault = if matches!(self.shape.layout, Layout::Characters | Layout::Sheet(b'\t')) {
            Fault::new("a tab has no set width, so it cannot stand for floor")
                .help("write spaces for floor, or put a tab between all the cells")
                .at_letter(self.body.survey.exactly(b'\t').unwrap_or(offset), "expected spaces")
        } else {
            Fault::new("this cell of the sheet holds more than one character")
                .at_letter(offset, "expected one cell")
        };
        Err(fault)
    }

    /// Without a size line, a blank among floor letters may be a cell of its own.
    fn check_blanks(&mut self, line: Line, is_even: bool) -> Result<(), Fault> {
        let indent = line.bytes[..line.indent()].iter().filter(|byte| b",;".contains(byte)).count();
        let shifted = (indent != *self.indent.get_or_insert(indent)).then_some(line.start);
        let Some(offset) = shifted.or_else(|| if is_even { None } else { suspect_gap(line) }) else {
            return Ok(());
        };
        let fault = Fault::new(
            "this blank may be a cell of floor or only a separator, as the maze has a floor letter too",
        )
        .at_letter(offset, "floor or separator?")
        .help("if blanks are only separators, put a size line above the rows");
        Err(with_blank_floor(fault))
    }

    fn wrong_width(&self, line: Line, found: usize, room: usize) -> Fault {
        let (end, expected) = (line.trim_end().end(), self.shape.size.cols() as usize);
        let start = line.letters().nth(room).map_or(end, |(offset, _)| offset);
        let fault = wrong_width(start..end, found, expected);
        let has_gap =
            || line.trim().bytes.windows(2).any(|pair| pair == b"  ") || suspect_gap(line).is_some();
        if has_gap() { with_blank_floor(fault).last_remedy_first() } else { fault }
    }
}

fn with_blank_floor(fault: Fault) -> Fault {
    fault.remedy("if blanks are floor", ReadOptions::naming([(BLANK, Tile::Floor)]))
}
