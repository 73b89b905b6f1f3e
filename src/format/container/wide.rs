//! Drawings whose cells are two columns wide, so as to look square.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::body::Body;
use super::collector::Collector;
use super::layout::Layout;
use crate::format::alphabet::{self, is_ground, is_lettered_floor};
use crate::format::error::Fault;
use crate::format::grid::SymbolGrid;
use crate::format::line::Line;
use crate::format::source::BLOCK;

/// The letters in a cell's two columns. One that is two columns wide stands in both.
type Letters = [u8; 2];

pub(super) struct Wide<'a> {
    body: &'a Body<'a>,
    is_double: [bool; 256],
    indent: usize,
    /// From the first row to the last.
    span: Range<usize>,
}

impl<'a> Wide<'a> {
    /// `None` unless the drawing proves it: walls that happen to come in twos do not.
    pub fn of(body: &'a Body<'a>) -> Option<Self> {
        let top = body.lines().next_filled()?.trim_end();
        let has_other_size = body.section.size.as_ref().is_some_and(|size| {
            let is_stated = |cols: usize| size.numbers.contains(&(cols as u64));
            let is_as_written = is_stated(top.letters().count())
                && top.letters().count() == top.trim().bytes.len()
                || is_stated(top.bytes.len());
            is_as_written
                || !is_stated(top.trim().bytes.len().div_ceil(2))
                || body.has_floor_letter() && body.has_separators()
        });
        // The product's own files have a mode, and dots for floor or no floor at all.
        let is_own = body.section.mode.is_some() && (body.survey.has(b".") || !body.survey.has(b" "));
        if has_other_size || is_own || body.settings.has_costs || body.survey.has(b",;\t") {
            return None;
        }
        let mut is_double = [false; 256];
        body.survey
            .bytes()
            .filter(|&byte| byte > BLOCK)
            .for_each(|byte| is_double[usize::from(byte)] = body.source.name(byte).width() > 1);
        let indent = body.lines().filled().map(|line| line.indent()).min()?;
        let wide = Self { body, is_double, indent, span: top.start..body.lines().filled().last()?.end() };
        let is_all_double = body.survey.bytes().all(|byte| is_double[usize::from(byte)]);
        (!is_all_double && wide.cells(top).nth(1).is_some() && wide.is_proved(top)).then_some(wide)
    }

    fn rows(&self) -> impl Iterator<Item = Line<'a>> + Clone {
        // A line of blanks is a row of floor, and an empty one only spacing.
        self.body
            .source
            .lines(self.span.clone())
            .filter(|line| !line.bytes.is_empty())
            .map(|line| if line.is_blank() { line.part(0, self.indent + 2) } else { line.trim_end() })
    }

    /// Each cell's letters and its text.
    fn cells(&self, row: Line<'a>) -> impl Iterator<Item = (Letters, Line<'a>)> + Clone {
        let mut rest = row.part(self.indent, usize::MAX);
        std::iter::from_fn(move || {
            let first = *rest.bytes.first()?;
            let is_double = self.is_double[usize::from(first)];
            let text = rest.part(0, if is_double { 1 } else { 2 });
            rest = rest.skip(text.bytes.len());
            Some(([first, if is_double { first } else { text.bytes.get(1).copied().unwrap_or(b' ') }], text))
        })
    }

    fn is_proved(&self, top: Line<'a>) -> bool {
        let all = || self.rows().flat_map(|row| self.cells(row)).map(|(letters, _)| letters);
        // The commonest cell of the top row, unless that is floor, as it may be with no frame.
        let mut tops = Vec::from_iter(self.cells(top).map(|(letters, _)| letters));
        tops.sort_unstable();
        let walls = tops
            .chunk_by(|one, other| one == other)
            .filter(|run| run[0][0] != b' ' && !is_lettered_floor(run[0][0]));
        let wall = walls.max_by_key(|run| (run.len(), is_ground(run[0][0]))).map_or(*b"##", |run| run[0]);
        let is_one_cell = |letters @ [left, right]: Letters| {
            let is_filler = |letter| letter == b' ' || is_lettered_floor(letter);
            let is_whole =
                left == right || (is_filler(left) || is_filler(right)) && !self.is_double[usize::from(right)];
            let has_half_a_wall = letters.iter().any(|&letter| letter != b' ' && wall.contains(&letter));
            letters == wall || is_whole && !has_half_a_wall && (right == b' ' || wall[1] != b' ')
        };
        if !(wall[0] == wall[1] || wall == *b"[]" || self.is_spaced(wall)) || !all().all(is_one_cell) {
            return false;
        }
        let is_wall = |cell: Option<(Letters, Line)>| cell.is_some_and(|(letters, _)| letters == wall);
        let sides = self
            .rows()
            .filter(|&row| is_wall(self.cells(row).next()) && is_wall(self.cells(row).last()))
            .count();
        let (rows, walls_in_top) =
            (self.body.section.filled_lines, self.cells(top).filter(|&cell| is_wall(Some(cell))).count());
        let is_framed = rows >= 3 && 2 * walls_in_top > self.cells(top).count() && 2 * sides > rows;
        let has_twin_walkers = alphabet::walkers(|letter| self.body.has_usual(letter))
            .iter()
            .all(|&walker| all().any(|letters| letters.eq_ignore_ascii_case(&[walker; 2])));
        // Rows that are all wall or all floor would look the same at any width.
        let is_mixed = |row| {
            self.cells(row).any(|cell| is_wall(Some(cell)))
                && self.cells(row).any(|cell| !is_wall(Some(cell)))
        };
        is_framed && self.rows().any(is_mixed) || has_twin_walkers || self.is_double[usize::from(wall[0])]
    }

    /// As in `# # #`, where that is not simply a table with a letter for floor.
    fn is_spaced(&self, [left, right]: Letters) -> bool {
        left != b' ' && right == b' ' && Layout::of(self.body) == Layout::Characters
    }

    pub fn read(&self) -> Result<SymbolGrid, Fault> {
        let symbol = |(letters @ [left, right], text): (Letters, Line<'a>)| {
            let is_the_right_one = left == b' ' || is_lettered_floor(left) && right != b' ' && right != left;
            if letters == *b"[]" { text } else { text.part(is_the_right_one.into(), 1) }
        };
        let mut collector = Collector::new(self.body.source, self.body.settings);
        self.rows().try_for_each(|row| collector.add_row(self.cells(row).map(symbol), row.span()))?;
        collector.finish()
    }
}
