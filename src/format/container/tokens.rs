//! Tables whose cells are whole words, such as `-1` or `1.0`: from a spreadsheet, NumPy or Markdown.

use super::body::Body;
use super::collector::Collector;
use crate::format::alphabet::{is_foreign, is_name};
use crate::format::error::Fault;
use crate::format::grid::SymbolGrid;
use crate::format::line::{DELIMITERS, Line, is_separator};

/// What stands between the cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Table {
    Blanks,
    Delimited(u8),
    Markdown,
}

impl Table {
    /// `None` where each letter is a cell.
    pub fn of(body: &Body) -> Option<Self> {
        let rows = || body.lines().filled();
        if !body.has_separators() && !body.survey.has(b"|") {
            return None;
        }
        let is_rule = |line: Line| {
            line.bytes.contains(&b'|')
                && line.bytes.contains(&b'-')
                && line.bytes.iter().all(|byte| b"|-: ".contains(byte))
        };
        let (top, second) = (rows().next()?, rows().nth(1));
        if top.trim().bytes.starts_with(b"|") && !top.bytes.contains(&b'-') && second.is_some_and(is_rule) {
            return Some(Self::Markdown);
        }
        let is_used = |delimiter: &u8| top.trim_end().bytes.contains(delimiter);
        let table = DELIMITERS.into_iter().find(is_used).map_or(Self::Blanks, Self::Delimited);
        if table.has_labels(body) {
            return Some(table);
        }
        // The judges' letters alone make no word, which spares their files a second look.
        let has_decimals = body.survey.has(b".") && body.survey.has(b"01");
        let has_foreign = body.survey.bytes().any(|byte| !is_separator(byte) && is_foreign(byte));
        let may_have_words = has_decimals || has_foreign || matches!(table, Self::Delimited(b',' | b';'));
        if !may_have_words || table.cells(top).nth(1).is_none() {
            return None;
        }
        // Cells that touch by chance would not make equally many words in every row.
        let is_even = || {
            let words = top.words().count();
            body.has_floor_letter()
                && words > 2
                && second.is_some()
                && rows().all(|row| row.words().count() == words)
        };
        let mut long = rows().flat_map(|row| table.cells(row)).filter(|cell| cell.bytes.len() > 1).peekable();
        (long.peek().is_some()
            && (table != Self::Blanks || long.all(is_one_word) || is_even())
            && !body.fills_its_size())
        .then_some(table)
    }

    fn cells(self, line: Line) -> impl Iterator<Item = Line> + Clone {
        let line = match (self, line.trim().bytes) {
            (Self::Markdown, [b'|', .., b'|']) => line.trim().inside(),
            _ => line.trim_end(),
        };
        let is_break = move |byte| match self {
            Self::Blanks => is_separator(byte),
            Self::Delimited(delimiter) => byte == delimiter,
            Self::Markdown => byte == b'|',
        };
        let bare = |cell| match cell {
            Line { bytes: [b'\'', _, .., b'\''] | [b'`', _, .., b'`'], .. } => cell.inside(),
            _ => cell,
        };
        line.split(is_break)
            .map(Line::trim)
            .map(bare)
            .filter(move |cell| self != Self::Blanks || !cell.bytes.is_empty())
    }

    fn rows<'a>(self, body: &Body<'a>) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        let is_rule = move |&(number, _): &(usize, Line)| self == Self::Markdown && number == 1;
        body.lines().filled().enumerate().filter(move |row| !is_rule(row)).map(|(_, row)| row)
    }

    /// Whether the first row and column count the others, with nothing in their corner, as pandas has it.
    fn has_labels(self, body: &Body) -> bool {
        let Some(top) = self.rows(body).next().filter(|_| self != Self::Blanks) else { return false };
        let firsts = self.rows(body).skip(1).filter_map(|row| self.cells(row).next());
        self.cells(top).next().is_some_and(|corner| corner.bytes.is_empty())
            && counts_up(self.cells(top).skip(1))
            && counts_up(firsts)
    }

    pub fn read(self, body: &Body) -> Result<SymbolGrid, Fault> {
        let (mut rows, has_labels) = (self.rows(body).peekable(), self.has_labels(body));
        // Markdown has no table without a header, so that may be a row like the others.
        let is_header = |&top: &Line| {
            has_labels
                || self == Self::Markdown
                    && (counts_up(self.cells(top)) || self.cells(top).all(|cell| cell.bytes.is_empty()))
        };
        rows.next_if(is_header);
        let mut collector = Collector::new(body.source, body.settings);
        rows.try_for_each(|row| {
            collector.add_row(self.cells(row).skip(has_labels.into()), row.trim().span())
        })?;
        collector.finish()
    }
}

/// Whether the cells are 0, 1, 2 and so on, or the same from 1.
fn counts_up<'a>(cells: impl Iterator<Item = Line<'a>> + Clone) -> bool {
    let counts_from =
        |first| (first..).zip(cells.clone()).all(|(number, cell)| cell.number() == Some(number));
    cells.clone().nth(2).is_some() && (counts_from(0) || counts_from(1))
}

/// Whether `word` is a number or a name, rather than cells that touch.
fn is_one_word(word: Line) -> bool {
    let is_number = word.bytes.iter().any(u8::is_ascii_digit)
        && str::from_utf8(word.bytes).is_ok_and(|text| text.parse::<f64>().is_ok());
    is_number || is_name(word.bytes)
}
