//! Settles the size of a table of letters, from its size line or its rows, before anything is
//! allocated for it.

use super::body::Body;
use super::layout::Layout;
use super::limits::within_limit;
use super::section::Kind;
use super::size_line::{SizeLine, describe};
use crate::format::ReadOptions;
use crate::format::alphabet::{BLANK, USUAL, role_in};
use crate::format::error::Fault;
use crate::format::line::{DELIMITERS, Line};
use crate::maze::{Size, Tile};

/// The knights' judge breaks a row after this many numbers.
pub(in crate::format) const WRAP: usize = 40;

#[derive(Clone, Copy)]
pub(in crate::format) struct Shape {
    pub layout: Layout,
    pub size: Size,
    /// The start of the first row's line.
    pub start: usize,
    /// Whether a row may go on over several lines.
    pub wraps: bool,
    /// Whether the size line gives the columns first.
    pub is_columns_first: bool,
}

impl Shape {
    pub(super) fn of(body: &Body) -> Result<Self, Fault> {
        let extent = Extent::of(body, Layout::of(body));
        if let Some(stated) = &body.section.size {
            return extent.reconcile(stated);
        }
        let size = within_limit(extent.rows, extent.cols)?;
        if extent.layout.is_padded() && body.named(b' ').is_none() {
            extent.check_spacing(size)?;
        }
        if !body.settings.has_chosen_lines {
            extent.check_blank_edges(size)?;
            extent.check_column_numbers()?;
        }
        Ok(Self { layout: extent.layout, size, start: extent.start, wraps: false, is_columns_first: false })
    }
}

/// The rows as they stand in the text.
struct Extent<'a> {
    body: &'a Body<'a>,
    layout: Layout,
    rows: u64,
    cols: u64,
    start: usize,
}

impl<'a> Extent<'a> {
    fn of(body: &'a Body<'a>, layout: Layout) -> Self {
        let section = body.section;
        // Lines that were chosen are all rows, and blanks that were given a role are all cells.
        let takes_every_line = layout.is_padded() && body.settings.has_chosen_lines;
        let takes_every_blank = layout.is_padded() && body.named(b' ').is_some();
        let first_filled = body.lines().next_filled().map_or(section.body.end, |line| line.start);
        let start = if takes_every_line { section.body.start } else { first_filled };
        let lines = body.source.lines(start..section.body.end);
        let widths =
            (1..).zip(lines.clone().map(|line| layout.width(line) as u64)).filter(|&(_, width)| width > 0);
        if layout.is_padded() {
            let (rows, cols) = widths.fold((0, 0), |(_, widest), (row, width)| (row, width.max(widest)));
            let rows = if takes_every_line { lines.clone().count() as u64 } else { rows };
            let full = lines.take(rows as usize).map(|line| layout.untrimmed_width(line) as u64).min();
            return Self {
                body,
                layout,
                rows,
                cols: cols.max(full.filter(|_| takes_every_blank).unwrap_or(0)),
                start,
            };
        }
        // A vote, so that a short first row is blamed rather than all the others.
        let first: Vec<u64> = widths.map(|(_, width)| width).take(5).collect();
        let usual =
            first.iter().rev().max_by_key(|&width| first.iter().filter(|&other| other == width).count());
        Self { body, layout, rows: section.filled_lines as u64, cols: usual.copied().unwrap_or(0), start }
    }

    fn reconcile(&self, stated: &SizeLine) -> Result<Shape, Fault> {
        let [first, second] = stated.numbers;
        let sides = |is_columns_first| if is_columns_first { [second, first] } else { [first, second] };
        let fit = |is_columns_first| {
            let [rows, cols] = sides(is_columns_first);
            let size = Size::new(rows, cols)?;
            let (start, wraps) = self.fit(size)?;
            Some(Shape { layout: self.layout, size, start, wraps, is_columns_first })
        };
        let order = if self.body.section.kind == Kind::MovingAi {
            Some(false)
        } else {
            self.body.judge().filter(|_| !self.body.is_pacman()).map(|judge| judge.spec().judge.is_usaco)
        };
        let is_columns_first = order.unwrap_or(second == self.rows && first != self.rows);
        if let Some(shape) =
            fit(is_columns_first).or_else(|| fit(!is_columns_first).filter(|_| order.is_none()))
        {
            return Ok(shape);
        }

        let said = sides(order.unwrap_or(false));
        let fault = stated.mismatch(said, [self.rows, self.cols]);
        let is_swapped =
            fit(!is_columns_first).is_some_and(|shape| shape.wraps || self.cols <= shape.size.cols().into());
        Err(if is_swapped {
            let order =
                if is_columns_first { "width first: columns, then rows" } else { "rows, then columns" };
            fault
                .at(stated.span.clone(), format!("expected `{second} {first}`"))
                .help(format!("the numbers look swapped; with these letters the size line gives {order}"))
        } else if first <= 4 && second <= 4 && self.cols == 2 && self.body.survey.has(b"01") {
            fault
                .at(stated.span.clone(), "read as a size line")
                .remedy("if this is the first row", self.lines_from(stated.span.start))
        } else {
            let fault = fault.at(stated.span.clone(), format!("expected {} below this line", describe(said)));
            let extra = self.body.lines().filled().nth(said[0] as usize);
            fault.near(extra.map(|extra| extra.trim().span()), "one row too many")
        })
    }

    /// If the rows can be of that size: where they start, and whether they wrap.
    fn fit(&self, size: Size) -> Option<(usize, bool)> {
        let (body, rows, cols) = (self.body, u64::from(size.rows()), u64::from(size.cols()));
        if self.layout.is_padded() {
            // Blank lines next to the maze are rows of floor, if the size line asks for more rows.
            let above = body.source.lines(body.section.body.start..self.start).count() as u64;
            let has_blank_rows = (above + self.rows..=body.lines().count() as u64).contains(&rows);
            let start = if rows == self.rows {
                Some(self.start)
            } else {
                has_blank_rows.then_some(body.section.body.start)
            };
            return start.filter(|_| self.cols <= cols).map(|start| (start, false));
        }
        let first_width = body.lines().next_filled().map_or(0, |line| self.layout.width(line));
        let wraps = body.survey.has(b"0123")
            && cols > WRAP as u64
            && self.rows > rows
            && first_width.is_multiple_of(WRAP);
        // Single rows of the wrong width are reported where they stand.
        let fits = if wraps {
            self.rows <= rows * cols.div_ceil(WRAP as u64) && size.cells() <= body.section.body.len()
        } else {
            self.rows == rows && body.lines().any(|line| self.layout.width(line) as u64 == cols)
        };
        fits.then_some((self.start, wraps))
    }

    /// Options that choose the lines from the one that holds `start` to the last row.
    fn lines_from(&self, start: usize) -> ReadOptions {
        self.choosing(start, self.body.lines().filled().last().map_or(start, |last| last.start))
    }

    fn choosing(&self, start: usize, end: usize) -> ReadOptions {
        ReadOptions { lines: Some(self.body.line_numbers(start, end)), ..ReadOptions::default() }
    }

    fn check_spacing(&self, size: Size) -> Result<(), Fault> {
        let lines = || self.body.lines();
        let columns = || lines().flat_map(|line| line.letters().map(move |(offset, _)| offset - line.start));
        let parity = columns().next().unwrap_or(0) % 2;
        if self.layout != Layout::Characters || columns().any(|column| column % 2 != parity) {
            return Ok(());
        }
        let Some(line) = lines().find(|line| line.letters().nth(1).is_some()) else { return Ok(()) };
        let letters = lines().map(|line| line.letters().count()).max().unwrap_or(0);
        let (rows, filled, cols) = (size.rows(), self.body.section.filled_lines, size.cols());
        Err(Fault::new("the spaces may be floor or separators, as every second column is blank")
            .at_letter(line.trim().start + 1, "floor or separator?")
            .help(format!(
                "a size line says which: `{rows} {cols}` for floor, or `{filled} {letters}` for separators"
            ))
            .remedy("if they are floor", ReadOptions::naming([(BLANK, Tile::Floor)])))
    }

    /// Blanks around a maze mean nothing, unless they look deliberate and would open a new way.
    fn check_blank_edges(&self, size: Size) -> Result<(), Fault> {
        let Self { body, layout, start, .. } = *self;
        if !layout.is_padded() {
            return Ok(());
        }
        let (rows, cols) = (size.rows() as usize, size.cols() as usize);
        let role = |letter| body.named(letter).or_else(|| role_in(USUAL, &body.source.name(letter)));
        let walls = Vec::from_iter(body.survey.bytes().filter(|&letter| role(letter) == Some(Tile::Wall)));
        let is_open = |cell: Option<(usize, u8)>| cell.is_none_or(|(_, letter)| !walls.contains(&letter));
        let joins_row = |row: Line| {
            has_two_runs(layout.cells(row).map(Some).chain(std::iter::repeat(None)).take(cols).map(is_open))
        };
        let is_full = |line: &Line| layout.untrimmed_width(*line) >= cols;
        let mut maze = body.source.lines(start..body.section.body.end);
        let maze_rows = maze.clone().take(rows);
        let Some((first, last)) = maze.clone().next().zip(maze.nth(rows - 1)) else { return Ok(()) };

        let above = body
            .source
            .lines(body.section.body.start..start)
            .last()
            .filter(|_| joins_row(first))
            .filter(is_full);
        let below = maze.next().filter(|_| joins_row(last)).filter(is_full);
        let has_blank_column = maze_rows.clone().all(|row| layout.untrimmed_width(row) > cols)
            && has_two_runs(maze_rows.map(|row| is_open(layout.cells(row).nth(cols - 1))));
        let (span, what, with_it) = match above.or(below) {
            Some(line) => (
                line.span(),
                "line may be a row",
                self.choosing(above.unwrap_or(first).start, below.unwrap_or(last).start),
            ),
            None if has_blank_column => {
                let span = first.trim_end().end()..first.end();
                (span, "end of every line may be a column", ReadOptions::naming([(BLANK, Tile::Floor)]))
            }
            None => return Ok(()),
        };
        Err(Fault::new(format!("the blank {what} of floor, or only space around the maze"))
            .at(span, "floor or nothing?")
            .remedy("to count it", with_it)
            .remedy("to leave it out", self.lines_from(start)))
    }

    /// Data tools write `0,1,2,3` above a table, and those digits are maze letters too.
    fn check_column_numbers(&self) -> Result<(), Fault> {
        let is_numbered = |top: &Line| {
            let counts_from = |first| {
                top.letters().map(|(_, letter)| letter).zip(first..=b'9').take_while(|(a, b)| a == b).count()
            };
            let counted = counts_from(b'0').max(counts_from(b'1'));
            counted >= 4 && (counted >= 9 || counted == top.letters().count())
        };
        let mut lines = self.body.lines();
        let Some(top) = lines.next_filled().filter(|_| self.body.survey.has(&DELIMITERS)).filter(is_numbered)
        else {
            return Ok(());
        };
        Err(Fault::new("the first line may be a row, or the table's column numbers")
            .at(top.trim().span(), "cells or numbers?")
            .remedy("if they are numbers", self.lines_from(lines.at))
            .remedy("if they are cells", self.lines_from(top.start)))
    }
}

fn has_two_runs(cells: impl Iterator<Item = bool>) -> bool {
    cells.skip_while(|&open| !open).skip_while(|&open| open).any(|open| open)
}
