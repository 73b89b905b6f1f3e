//! The 42 school's form: a hexadecimal digit a cell, with a bit for each wall. After a blank line
//! come the entry and the exit as `x,y`, and perhaps a route in `NESW`.

use std::ops::Range;

use super::limits::{within_limit, wrong_width};
use crate::format::alphabet::BLANK;
use crate::format::error::Fault;
use crate::format::grid::{Symbol, SymbolGrid};
use crate::format::line::{Line, Lines};
use crate::format::source::Source;
use crate::format::thin::{COMPASS, wall_bit};
use crate::maze::{Direction, Edge, Pair, Pos, Size, Walker};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::format) struct Hex {
    rows: Vec<Range<usize>>,
    ends: Option<Pair<Range<usize>>>,
    pub route: Option<Range<usize>>,
}

fn value(digit: u8) -> u8 {
    char::from(digit).to_digit(16).unwrap_or(0) as u8
}

/// `x,y`
fn position(line: Line) -> Option<Pos> {
    let line = if let [b'(', .., b')'] = line.trim().bytes { line.trim().inside() } else { line.trim() };
    let mut numbers =
        line.split(|byte| byte == b',').map(|number| u32::try_from(number.trim().number()?).ok());
    let (col, row) = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(Pos::new(row, col))
}

impl Hex {
    /// The maze that `text` begins with, if that is in this form, and then `text` moves past it.
    /// Without the ends below it, the digits prove it only by a whole frame and walls that agree.
    pub(super) fn take(source: &Source, text: &mut Lines) -> Option<Self> {
        let (mut lines, mut rows) = (text.clone(), Vec::new());
        let is_row = |line: &Line| !line.is_blank() && line.trim().bytes.iter().all(u8::is_ascii_hexdigit);
        let mut next = Some(lines.next_filled().filter(is_row)?);
        let mut after = lines.clone();
        while let Some(row) = next {
            rows.push(row.trim().span());
            after = lines.clone();
            next = lines.next().filter(is_row);
        }
        let mut hex = Self { rows, ends: None, route: None };
        let mut trailer = after.clone();
        let mut end =
            || trailer.next_filled().filter(|&line| position(line).is_some()).map(|line| line.trim().span());
        if let Some(ends) = end().zip(end()) {
            hex.ends = Some(Pair(ends.into()));
            after = trailer.clone();
            let is_route = |line: &Line| {
                line.trim().bytes.iter().all(|letter| COMPASS.contains(&letter.to_ascii_uppercase()))
            };
            hex.route = trailer.next_filled().filter(is_route).map(|line| line.trim().span());
            after = if hex.route.is_some() { trailer } else { after };
        }
        let has_wall = |row: &Range<usize>, column: usize, side| {
            value(source.bytes()[row.start + column]) & wall_bit(side) != 0
        };
        let top = &hex.rows[0];
        let gaps = (0..top.len()).filter(|&column| !has_wall(top, column, Direction::Up)).count()
            + hex.rows.iter().filter(|row| !has_wall(row, 0, Direction::Left)).count();
        let is_proved = if hex.ends.is_some() {
            let digits = || hex.rows.iter().flat_map(|row| &source.bytes()[row.clone()]);
            let is_zeros_and_ones =
                digits().all(|digit| b"01".contains(digit)) && digits().any(|&digit| digit == b'1');
            !is_zeros_and_ones && (gaps <= 2 && gaps < hex.rows.len() || hex.read(source).is_ok())
        } else {
            gaps == 0 && hex.rows.len().min(top.len()) > 1 && hex.read(source).is_ok()
        };
        if !is_proved {
            return None;
        }
        text.at = after.at;
        Some(hex)
    }

    pub fn span(&self) -> Range<usize> {
        let last = self.route.as_ref().or(self.ends.as_ref().map(|ends| &ends[Walker::Second]));
        self.rows[0].start..last.unwrap_or(&self.rows[self.rows.len() - 1]).end
    }

    pub fn has_ends(&self) -> bool {
        self.ends.is_some()
    }

    pub(super) fn read(&self, source: &Source) -> Result<SymbolGrid, Fault> {
        let size = within_limit(self.rows.len() as u64, self.rows[0].len() as u64)?;
        if let Some(row) = self.rows.iter().find(|row| row.len() != self.rows[0].len()) {
            return Err(wrong_width(row.clone(), row.len(), self.rows[0].len()));
        }
        let walls = size.edges().map(|edge| self.is_wall(source, edge, size)).collect::<Result<_, _>>()?;
        let mut cells = vec![0; size.cells()];
        let mut symbols = vec![Symbol { code: 0, name: BLANK.into(), place: None }];
        for ((code, name), place) in
            [(1, "A"), (2, "B")].into_iter().zip(self.ends.iter().flat_map(|ends| &ends.0))
        {
            let pos = position(source.line(place.clone())).filter(|&pos| size.contains(pos));
            let cell = pos
                .map(|pos| &mut cells[(pos.row * size.cols() + pos.col) as usize])
                .filter(|cell| **cell == 0);
            let label = format!(
                "expected x below {} and y below {}, and two different cells",
                size.cols(),
                size.rows()
            );
            *cell.ok_or_else(|| {
                Fault::new("this is no cell for an end of the maze").at(place.clone(), label)
            })? = code;
            symbols.push(Symbol { code, name: name.into(), place: Some(place.clone()) });
        }
        Ok(SymbolGrid::new(size, cells, symbols).with_thin_walls(walls))
    }

    fn is_wall(&self, source: &Source, edge: Edge, size: Size) -> Result<bool, Fault> {
        let offset = |pos: Pos| self.rows[pos.row as usize].start + pos.col as usize;
        let [after, before] = if matches!(edge, Edge::Above(_)) {
            [Direction::Up, Direction::Down]
        } else {
            [Direction::Left, Direction::Right]
        };
        let has_wall = |pos| {
            value(source.bytes()[offset(pos)]) & wall_bit(if pos == edge.pos() { after } else { before }) != 0
        };
        let mut cells = edge.cells(size);
        let (one, other) = (cells.next().unwrap_or_default(), cells.next());
        let Some(other) = other.filter(|&other| has_wall(other) != has_wall(one)) else {
            return Ok(has_wall(one));
        };
        let label = |pos| if has_wall(pos) { "this cell has the wall" } else { "this cell has none there" };
        Err(Fault::new("two neighbours disagree about the wall between them")
            .at_letter(offset(one), label(one))
            .at_letter(offset(other), label(other)))
    }
}
