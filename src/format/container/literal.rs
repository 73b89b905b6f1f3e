//! A grid that is written as a list in JSON, Python, NumPy, C, Java or the like.

use std::ops::Range;

use super::collector::Collector;
use super::settings::CaseSettings;
use crate::format::alphabet::is_name;
use crate::format::error::Fault;
use crate::format::grid::SymbolGrid;
use crate::format::heading::is_heading;
use crate::format::line::Line;
use crate::format::source::Source;

/// Where the rows are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::format) struct Literal {
    rows: Vec<Range<usize>>,
    /// Whether each row is a string, rather than a list of cells.
    has_strings: bool,
    /// Of the first row.
    width: usize,
}

impl Literal {
    /// The lists in `text` that may be mazes. Small ones beside a large one are something else, such
    /// as the ends or a table of directions.
    pub(super) fn find(source: &Source, text: Range<usize>) -> Vec<Self> {
        const HEAD: usize = 1 << 16;
        let head = source.line(text.clone()).part(0, HEAD);
        let is_quoted = source
            .lines(head.span())
            .next_filled()
            .is_some_and(|top| matches!(top.bytes.trim_ascii(), [b'"' | b'\'', ..]));
        if memchr::memchr3(b'[', b'{', b'(', head.bytes).is_none() && !is_quoted {
            return Vec::new();
        }
        let mut found = Finder::run(source, text.clone());
        // Pairs are nearly always coordinates, and a single row is mostly no maze either.
        let is_nearly_all = |grid: &Self| {
            2 * (grid.span().len() + 4) > text.len()
                && grid.width > 1
                && (grid.rows.len() > 1 || !grid.has_strings)
        };
        found.retain(|grid| grid.width > 2 && grid.rows.len() > 1 || is_nearly_all(grid));
        let has_wide_one = found.iter().any(|grid| grid.width > 2);
        found.retain(|grid| grid.width > 2 || !has_wide_one);
        // A table of one value beside a maze is for marking it.
        if found.len() > 1 && !found.iter().all(|grid| grid.is_uniform(source)) {
            found.retain(|grid| !grid.is_uniform(source));
        }
        let largest = found.iter().map(Self::cells).max().unwrap_or(0);
        found.retain(|grid| 4 * grid.cells() >= largest);
        // A title may hold anything.
        if found.first().is_some_and(|grid| {
            source.lines_from(source.line_start(grid.span().start)).next().is_some_and(is_heading)
        }) {
            return Vec::new();
        }
        found.sort_by_key(|grid| grid.span().start);
        found
    }

    fn is_uniform(&self, source: &Source) -> bool {
        let rows = self.rows.iter().map(|row| source.line(row.clone()));
        let mut words = rows.flat_map(Line::words).map(|word| word.once().bytes);
        words.next().is_some_and(|first| words.all(|word| word == first))
    }

    fn cells(&self) -> usize {
        self.rows.len() * self.width
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.rows[0].start..self.rows[self.rows.len() - 1].end
    }

    pub(super) fn read<'a>(&self, source: &'a Source, settings: &CaseSettings) -> Result<SymbolGrid, Fault> {
        let rows = self.rows.iter().map(|row| source.line(row.clone()));
        if self.has_strings {
            let without_newline =
                |row: Line<'a>| row.part(0, row.bytes.strip_suffix(br"\n").unwrap_or(row.bytes).len());
            return Collector::of_text(source, settings, &Vec::from_iter(rows.map(without_newline)));
        }
        let mut collector = Collector::new(source, settings);
        rows.into_iter()
            .try_for_each(|row| collector.add_row(Tokens(row).filter_map(Token::item), row.span()))?;
        let grid = collector.finish()?;
        let Some(dots) = grid.find("...") else { return Ok(grid) };
        Err(Fault::new("this array was shortened when it was printed")
            .near(dots.place.clone(), "cells are left out here")
            .help("with NumPy, write it whole with `np.savetxt`"))
    }
}

#[derive(Clone, Copy)]
enum Token<'a> {
    Open(usize),
    Close(usize),
    /// Without its quotes.
    String(Line<'a>),
    Word(Line<'a>),
    Colon,
}

impl<'a> Token<'a> {
    fn item(self) -> Option<Line<'a>> {
        if let Self::String(text) | Self::Word(text) = self { Some(text) } else { None }
    }
}

/// The tokens of the text that is left, without its comments.
struct Tokens<'a>(Line<'a>);

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let is_gap = |byte: &u8| byte.is_ascii_whitespace() || b",;".contains(byte);
        loop {
            let rest = self.0.skip(self.0.bytes.iter().position(|byte| !is_gap(byte))?);
            let until = |found: Option<usize>| found.unwrap_or(rest.bytes.len());
            let (token, length) = match *rest.bytes {
                [b'[' | b'{' | b'(', ..] => (Some(Token::Open(rest.start)), 1),
                [b']' | b'}' | b')', ..] => (Some(Token::Close(rest.start)), 1),
                [b':', ..] => (Some(Token::Colon), 1),
                [b'/', b'*', ..] => (None, until(memchr::memmem::find(rest.bytes, b"*/").map(|at| at + 2))),
                [b'/', b'/', ..] => (None, until(memchr::memchr2(b'\n', b'\r', rest.bytes))),
                [b'#', next, ..] if !b",]})".contains(&next) => {
                    (None, until(memchr::memchr2(b'\n', b'\r', rest.bytes)))
                }
                [quote @ (b'"' | b'\''), ref inside @ ..] => {
                    let end =
                        memchr::memchr3(quote, b'\n', b'\r', inside).filter(|&end| inside[end] == quote);
                    (end.map(|end| Token::String(rest.part(1, end))), end.map_or(1, |end| end + 2))
                }
                _ => {
                    let length = until(
                        rest.bytes.iter().position(|byte| is_gap(byte) || b"[]{}():\"'".contains(byte)),
                    );
                    (Some(Token::Word(rest.part(0, length))), length)
                }
            };
            self.0 = rest.skip(length);
            if token.is_some() {
                return token;
            }
        }
    }
}

/// A list whose end has not come yet.
#[derive(Default)]
struct List {
    /// Of what is between its brackets.
    start: usize,
    items: usize,
    /// Those of its items that are strings of several letters.
    strings: Vec<Range<usize>>,
    /// The lists in it that are rows of cells, and the width of the first.
    rows: Vec<Range<usize>>,
    width: usize,
    /// Whether it holds lists or keys, and so is no row.
    is_structure: bool,
}

struct Finder<'a> {
    source: &'a Source<'a>,
    /// The outermost is the text itself, whose rows must have lines of their own.
    open: Vec<List>,
    found: Vec<Literal>,
}

impl<'a> Finder<'a> {
    fn run(source: &'a Source, text: Range<usize>) -> Vec<Literal> {
        const DEEPEST: usize = 64;
        let mut finder = Self { source, open: vec![List::default()], found: Vec::new() };
        for token in Tokens(source.line(text.clone())) {
            match token {
                Token::Open(_) if finder.open.len() > DEEPEST => return Vec::new(),
                Token::Open(at) => finder.open.push(List { start: at + 1, ..List::default() }),
                Token::Close(at) if finder.open.len() > 1 => finder.close(at),
                Token::Close(_) => {}
                Token::Colon => finder.current().is_structure = true,
                Token::String(text) if text.bytes.len() > 1 => finder.add_string(text.span()),
                Token::String(_) | Token::Word(_) => finder.current().items += 1,
            }
        }
        finder.open.truncate(1);
        if let Some(List { rows, width, mut strings, .. }) = finder.open.pop() {
            // A few lines in quotes among many others are titles.
            if 2 * strings.len() < source.lines(text).filled().count() {
                strings.clear();
            }
            finder.keep_rows(rows, width, strings);
        }
        finder.found
    }

    fn current(&mut self) -> &mut List {
        let last = self.open.len() - 1;
        &mut self.open[last]
    }

    /// Whether `inside`, with its brackets or quotes, may be a row of the list that is open.
    fn may_be_row(&self, inside: &Range<usize>) -> bool {
        let bytes = self.source.bytes();
        let is_line_end = |byte: Option<&u8>| byte.is_none_or(|byte| b"\r\n#/".contains(byte));
        let before = || bytes[..inside.start - 1].iter().rfind(|byte| !b" \t".contains(byte));
        let after = || bytes[inside.end + 1..].iter().find(|byte| !b" \t,;+".contains(byte));
        self.open.len() > 1 || is_line_end(before()) && is_line_end(after())
    }

    fn add_string(&mut self, text: Range<usize>) {
        let is_row = self.may_be_row(&text);
        self.current().items += 1;
        self.current().strings.extend(is_row.then_some(text));
    }

    fn close(&mut self, end: usize) {
        let Some(list) = self.open.pop() else { return };
        let inside = list.start..end;
        let is_word = |text: &Range<usize>| {
            self.source.line(text.clone()).bytes == b"-1" || is_name(&self.source.bytes()[text.clone()])
        };
        // A call such as `.toCharArray()` is a word and an empty list after each string.
        let has_string_rows = 2 * list.strings.len() >= list.items && !list.strings.iter().all(is_word);
        if list.is_structure {
            self.current().is_structure = true;
            self.keep_rows(list.rows, list.width, Vec::new());
        } else if has_string_rows && list.strings.len() > 1 {
            self.current().is_structure = true;
            self.keep_rows(Vec::new(), 0, list.strings);
        } else if let Some(flat) = self.flat_grid(&inside) {
            self.found.push(flat);
        } else if list.items > 0 && self.may_be_row(&inside) {
            let outer = self.current();
            if has_string_rows {
                // `list("#..#")`
                outer.strings.extend(list.strings);
            } else {
                outer.is_structure = true;
                outer.width = if outer.rows.is_empty() { list.items } else { outer.width };
                outer.rows.push(inside);
            }
        }
    }

    /// One list for the whole grid, as C and MATLAB allow, with a line or a semicolon for each row.
    fn flat_grid(&self, inside: &Range<usize>) -> Option<Literal> {
        let text = Some(self.source.line(inside.clone())).filter(|_| self.open.len() == 1)?;
        let widths = text.split(|byte| b";\r\n".contains(&byte)).map(|row| (row.span(), Tokens(row).count()));
        let (rows, widths): (Vec<_>, Vec<_>) = widths.filter(|&(_, width)| width > 0).unzip();
        let is_grid = rows.len() > 1 && widths.iter().all(|&width| width == widths[0]);
        is_grid.then(|| Literal { rows, has_strings: false, width: widths[0] })
    }

    fn keep_rows(&mut self, rows: Vec<Range<usize>>, width: usize, strings: Vec<Range<usize>>) {
        let of_strings =
            Literal { width: strings.first().map_or(0, Range::len), rows: strings, has_strings: true };
        let is_grid = |grid: &Literal| !grid.rows.is_empty();
        self.found
            .extend([Literal { rows, has_strings: false, width }, of_strings].into_iter().filter(is_grid));
    }
}
