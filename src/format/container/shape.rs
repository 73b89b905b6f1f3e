//! Settles a maze's size, from its size line or its rows, before anything is allocated for it.

use super::layout::Layout;
use super::outline::SizeLine;
use super::rows::Reading;
use crate::format::alphabet::Family;
use crate::format::error::Fault;
use crate::format::source::{DELIMITERS, Line};
use crate::maze::{Size, Tile};
use crate::text::count;

/// The knights' judge breaks a row after this many numbers.
pub(in crate::format) const WRAP: usize = 40;

pub(in crate::format) struct Shape {
    pub size: Size,
    /// The start of the first row's line.
    pub start: usize,
    /// Whether a row may go on over several lines.
    pub wraps: bool,
    /// Whether the size line gives the columns first.
    pub is_columns_first: bool,
}

/// The rows as they stand in the text.
struct Extent {
    rows: u64,
    cols: u64,
    start: usize,
}

pub(in crate::format) fn within_limit(rows: u64, cols: u64) -> Result<Size, Fault> {
    Size::new(rows, cols).ok_or_else(|| match rows.min(cols) {
        0 => Fault::new("a maze has at least 1 row and 1 column"),
        _ => Fault::new(format!("{rows} by {cols} is too large: the limit is 50 million cells")),
    })
}

impl Reading<'_> {
    pub fn shape(&self) -> Result<Shape, Fault> {
        let found = self.extent();
        if let Some(stated) = &self.section.size {
            return self.reconcile(stated, found);
        }
        let size = within_limit(found.rows, found.cols)?;
        if self.layout.is_padded() {
            self.check_spacing(size)?;
            self.check_blank_edges(size, found.start)?;
        }
        self.check_column_numbers()?;
        self.check_double_width(size)?;
        Ok(Shape { size, start: found.start, wraps: false, is_columns_first: false })
    }

    fn extent(&self) -> Extent {
        let start = self.lines().next_filled().map_or(self.section.body.end, |line| line.start);
        let widths =
            self.source.lines(start..self.section.body.end).map(|line| self.layout.width(line) as u64);
        let widths = (1..).zip(widths).filter(|&(_, width)| width > 0);
        if self.layout.is_padded() {
            let (rows, cols) = widths.fold((0, 0), |(_, widest), (row, width)| (row, width.max(widest)));
            return Extent { rows, cols, start };
        }
        // A vote, so that a short first row is blamed rather than all the others.
        let first: Vec<u64> = widths.map(|(_, width)| width).take(5).collect();
        let usual =
            first.iter().rev().max_by_key(|&width| first.iter().filter(|&other| other == width).count());
        Extent { rows: self.section.filled_lines as u64, cols: usual.copied().unwrap_or(0), start }
    }

    fn reconcile(&self, stated: &SizeLine, found: Extent) -> Result<Shape, Fault> {
        let [first, second] = stated.numbers;
        let fit = |is_columns_first| {
            let (rows, cols) = if is_columns_first { (second, first) } else { (first, second) };
            self.fit(Size::new(rows, cols)?, &found).map(|(start, wraps)| Shape {
                size: Size::nearest(rows as u32, cols as u32),
                start,
                wraps,
                is_columns_first,
            })
        };
        let order = match self.alphabet.family {
            Family::Drawn(judge) => judge.map(|judge| judge.spec().judge.is_usaco),
            Family::MovingAi => Some(false),
            Family::Pacman => None,
        };
        let is_columns_first = order.unwrap_or(second == found.rows && first != found.rows);
        if let Some(shape) =
            fit(is_columns_first).or_else(|| fit(!is_columns_first).filter(|_| order.is_none()))
        {
            return Ok(shape);
        }

        let (rows, cols) = if is_columns_first { (second, first) } else { (first, second) };
        let (said, seen) = (describe(rows, cols), describe(found.rows, found.cols));
        let fault = Fault::new(format!("the size line says {said}, but the maze has {seen}"));
        let is_swapped =
            fit(!is_columns_first).is_some_and(|shape| shape.wraps || found.cols <= shape.size.cols().into());
        Err(if is_swapped {
            let order =
                if is_columns_first { "width first: columns, then rows" } else { "rows, then columns" };
            fault
                .at(stated.span.clone(), format!("expected `{second} {first}`"))
                .help(format!("the numbers look swapped; with these letters the size line gives {order}"))
        } else if first <= 4 && second <= 4 && found.cols == 2 && self.survey.has(b"01") {
            let help = "if this is the first row, put a size line above it";
            fault.at(stated.span.clone(), "read as a size line").help(help)
        } else {
            let fault = fault.at(stated.span.clone(), format!("expected {said} below this line"));
            match self.lines().filled().nth(rows as usize) {
                Some(extra) => fault.at(extra.trim().span(), "one row too many"),
                None => fault,
            }
        })
    }

    /// If the rows can be of that size: where they start, and whether they wrap.
    fn fit(&self, size: Size, found: &Extent) -> Option<(usize, bool)> {
        let (rows, cols) = (u64::from(size.rows()), u64::from(size.cols()));
        if self.layout.is_padded() {
            // Blank lines next to the maze are rows of floor, if the size line asks for more rows.
            let above = self.source.lines(self.section.body.start..found.start).count() as u64;
            let has_blank_rows = (above + found.rows..=self.lines().count() as u64).contains(&rows);
            let start = if rows == found.rows {
                Some(found.start)
            } else {
                has_blank_rows.then_some(self.section.body.start)
            };
            return start.filter(|_| found.cols <= cols).map(|start| (start, false));
        }
        let is_in_digits = self.survey.has(b"0123");
        let first_width = self.lines().next_filled().map_or(0, |line| self.layout.width(line));
        let wraps =
            is_in_digits && cols > WRAP as u64 && found.rows > rows && first_width.is_multiple_of(WRAP);
        // Single rows of the wrong width are reported where they stand.
        let fits = if wraps {
            found.rows <= rows * cols.div_ceil(WRAP as u64) && size.cells() <= self.section.body.len()
        } else {
            found.rows == rows && self.lines().any(|line| self.layout.width(line) as u64 == cols)
        };
        fits.then_some((found.start, wraps))
    }

    fn check_spacing(&self, size: Size) -> Result<(), Fault> {
        let columns =
            || self.lines().flat_map(|line| line.letters().map(move |(offset, _)| offset - line.start));
        let parity = columns().next().unwrap_or(0) % 2;
        if self.layout != Layout::Picture || columns().any(|column| column % 2 != parity) {
            return Ok(());
        }
        let Some(line) = self.lines().find(|line| line.letters().nth(1).is_some()) else { return Ok(()) };
        let letters = self.lines().map(|line| line.letters().count()).max().unwrap_or(0);
        let (rows, filled, cols) = (size.rows(), self.section.filled_lines, size.cols());
        Err(Fault::new("the spaces may be floor or separators, as every second column is blank")
            .at_letter(line.trim().start + 1, "floor or separator?")
            .help(format!(
                "add a size line: `{rows} {cols}` for floor, or `{filled} {letters}` for separators"
            )))
    }

    /// Blanks around a maze mean nothing, unless they look deliberate and would open a new way.
    fn check_blank_edges(&self, size: Size, start: usize) -> Result<(), Fault> {
        let (rows, cols) = (size.rows() as usize, size.cols() as usize);
        let mut maze = self.source.lines(start..self.section.body.end);
        let is_open = |cell: Option<(usize, u8)>| {
            cell.is_none_or(|(_, letter)| self.alphabet.tile(letter) != Some(Tile::Wall))
        };
        let joins_row = |row: Line| {
            let cells = self.layout.cells(row).map(Some).chain(std::iter::repeat(None));
            has_two_runs(cells.take(cols).map(is_open))
        };
        let is_full = |line: &Line| self.layout.untrimmed_width(*line) >= cols;
        let maze_rows = maze.clone().take(rows);
        let (first, last) = (maze.clone().next(), maze.nth(rows - 1));

        let above =
            self.source.lines(self.section.body.start..start).last().filter(|_| first.is_some_and(joins_row));
        let below = maze.next().filter(|_| last.is_some_and(joins_row));
        let has_blank_column = maze_rows.clone().all(|row| self.layout.untrimmed_width(row) > cols)
            && has_two_runs(maze_rows.map(|row| is_open(self.layout.cells(row).nth(cols - 1))));
        let (span, what, with_it) = match (above.filter(is_full).or(below.filter(is_full)), first) {
            (Some(line), _) => (line.span(), "line may be a row", format!("{} {cols}", rows + 1)),
            (None, Some(line)) if has_blank_column => (
                line.trim_end().end()..line.end(),
                "end of every line may be a column",
                format!("{rows} {}", cols + 1),
            ),
            _ => return Ok(()),
        };
        Err(Fault::new(format!("the blank {what} of floor, or only space around the maze"))
            .at(span, "floor or nothing?")
            .help(format!("add a size line: `{with_it}` to count it, or `{rows} {cols}` to leave it out")))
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
        match self.lines().next_filled().filter(|_| self.survey.has(&DELIMITERS)).filter(is_numbered) {
            Some(top) => Err(Fault::new("the first line may be a row, or the table's column numbers")
                .at(top.trim().span(), "cells or numbers?")
                .help("remove it, or put a size line above it to keep it as a row")),
            None => Ok(()),
        }
    }

    fn check_double_width(&self, size: Size) -> Result<(), Fault> {
        let is_plain = matches!(self.layout, Layout::Packed | Layout::Picture)
            && self.alphabet.family != Family::MovingAi;
        let Some(top) = self.lines().next_filled().filter(|_| is_plain && self.section.mode.is_none()) else {
            return Ok(());
        };
        let tile = |letter: &u8| self.alphabet.tile(*letter).unwrap_or(Tile::Floor);
        let rows = || self.lines().filled().map(|line| line.trim_end().bytes);
        let is_one_cell =
            |pair: &[u8]| (tile(&pair[0]) == Tile::Wall) == (pair.get(1).map(tile) == Some(Tile::Wall));
        if size.cols() < 4 || !rows().all(|row| row.chunks(2).all(is_one_cell)) {
            return Ok(());
        }
        // Walls that happen to come in twos are no proof; a frame of them, or doubled walkers, are.
        let has_twin = |row: &[u8], walker| {
            row.chunks(2).any(|pair| pair.len() == 2 && pair.iter().all(|letter| tile(letter) == walker))
        };
        let has_twins =
            [Tile::First, Tile::Second].iter().all(|&walker| rows().any(|row| has_twin(row, walker)));
        let walls_in_top = top.bytes.iter().filter(|letter| tile(letter) == Tile::Wall).count();
        let sides = rows()
            .filter(|row| [row.first(), row.last()].iter().all(|end| end.map(tile) == Some(Tile::Wall)))
            .count();
        if has_twins
            || size.rows() >= 3 && 2 * walls_in_top > size.cols() as usize && 2 * sides > size.rows() as usize
        {
            return Err(Fault::new(
                "the cells of this maze seem to be drawn two characters wide, a form that is not read",
            )
            .at(top.start..top.start + 2, "one cell or two?")
            .help(format!(
                "redraw it one character wide, or add the size line `{} {}` to read it as it is",
                size.rows(),
                size.cols()
            )));
        }
        Ok(())
    }
}

fn describe(rows: u64, cols: u64) -> String {
    if rows == 0 { "no rows".into() } else { format!("{} of {}", count(rows, "row"), count(cols, "cell")) }
}

fn has_two_runs(cells: impl Iterator<Item = bool>) -> bool {
    cells.skip_while(|&open| !open).skip_while(|&open| open).any(|open| open)
}
