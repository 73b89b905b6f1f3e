//! Gathers a grid cell by cell, for the forms in which a symbol may be longer than a letter.

use std::collections::HashMap;
use std::ops::Range;

use super::limits::{within_limit, wrong_width};
use super::settings::CaseSettings;
use crate::format::alphabet::{BLANK, MISSING, is_lettered_floor};
use crate::format::error::Fault;
use crate::format::grid::{Symbol, SymbolGrid};
use crate::format::line::Line;
use crate::format::source::{Source, plain_name};
use crate::maze::Size;

pub(super) struct Collector<'a> {
    source: &'a Source<'a>,
    fills_rows: bool,
    cells: Vec<u8>,
    symbols: Vec<Symbol>,
    /// The codes of the spellings seen so far.
    of_letters: [Option<u8>; 256],
    of_words: HashMap<&'a [u8], u8>,
    /// The number of cells at the end of each row.
    row_ends: Vec<u32>,
    /// About the first row that is not as long as the first.
    uneven: Option<Fault>,
}

impl<'a> Collector<'a> {
    pub fn new(source: &'a Source, settings: &CaseSettings) -> Self {
        let (cells, symbols, row_ends) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            source,
            fills_rows: settings.fills_rows,
            cells,
            symbols,
            of_letters: [None; 256],
            of_words: HashMap::new(),
            row_ends,
            uneven: None,
        }
    }

    /// Each character of `rows` is a cell. Where floor has a letter, blanks are cells only if they stand
    /// among letters that touch.
    pub fn of_text(
        source: &'a Source,
        settings: &CaseSettings,
        rows: &[Line<'a>],
    ) -> Result<SymbolGrid, Fault> {
        let has_floor = rows.iter().any(|row| row.bytes.iter().any(|&letter| is_lettered_floor(letter)));
        let is_spaced = || rows.iter().all(|row| row.words().all(|word| word.bytes.len() == 1));
        let is_packed = || rows.iter().all(|row| row.words().nth(1).is_none());
        let skips_blanks = has_floor && (is_spaced() || is_packed());
        let mut collector = Self::new(source, settings);
        for &row in rows.iter().filter(|row| !(skips_blanks && row.is_blank())) {
            if skips_blanks {
                collector.add_row(row.letter_parts(), row.span())?;
            } else {
                collector.add_row((0..row.bytes.len()).map(|column| row.part(column, 1)), row.span())?;
            }
        }
        collector.finish()
    }

    /// Adds a cell that is written as `text`, which is empty for a blank.
    fn add(&mut self, text: Line<'a>) -> Result<(), Fault> {
        let known = match *text.bytes {
            [] => self.of_letters[usize::from(b' ')],
            [letter] => self.of_letters[usize::from(letter)],
            _ => self.of_words.get(text.bytes).copied(),
        };
        let code = known.map_or_else(|| self.learn(text), Ok)?;
        self.cells.push(code);
        if self.cells.len() as u64 > Size::MAX_CELLS {
            return Err(Fault::new("this maze is too large: the limit is 50 million cells"));
        }
        Ok(())
    }

    #[cold]
    fn learn(&mut self, text: Line<'a>) -> Result<u8, Fault> {
        let place = Some(text.span()).filter(|span| !span.is_empty());
        let name = place.clone().map_or(BLANK.into(), |span| plain_name(self.source.original(span)));
        let index = self.symbols.iter().position(|symbol| symbol.name == name).unwrap_or(self.symbols.len());
        let code = u8::try_from(index).map_err(|_| {
            Fault::new("this table has too many different values for a maze").at(text.span(), "one too many")
        })?;
        if index == self.symbols.len() {
            self.symbols.push(Symbol { code, name, place });
        }
        match *text.bytes {
            [] => self.of_letters[usize::from(b' ')] = Some(code),
            [letter] => self.of_letters[usize::from(letter)] = Some(code),
            _ => drop(self.of_words.insert(text.bytes, code)),
        }
        Ok(code)
    }

    /// Adds a whole row, which the text has at `place`.
    pub fn add_row(
        &mut self,
        cells: impl IntoIterator<Item = Line<'a>>,
        place: Range<usize>,
    ) -> Result<(), Fault> {
        let start = self.cells.len();
        cells.into_iter().try_for_each(|cell| self.add(cell))?;
        let (found, expected) = (self.cells.len() - start, self.row_ends.first().map(|&end| end as usize));
        if let Some(expected) = expected.filter(|&expected| expected != found && self.uneven.is_none()) {
            self.uneven = Some(wrong_width(place, found, expected));
        }
        self.row_ends.push(self.cells.len() as u32);
        Ok(())
    }

    /// Where floor is blank, short rows are filled up with it.
    pub fn finish(mut self) -> Result<SymbolGrid, Fault> {
        let mut filler = self.of_letters[usize::from(b' ')];
        if filler.is_none() && self.fills_rows && self.uneven.is_some() {
            filler = u8::try_from(self.symbols.len()).ok();
            self.symbols.extend(filler.map(|code| Symbol { code, name: MISSING.into(), place: None }));
        }
        let rows = || {
            [0].iter()
                .chain(&self.row_ends)
                .zip(&self.row_ends)
                .map(|(&start, &end)| &self.cells[start as usize..end as usize])
        };
        let size =
            within_limit(self.row_ends.len() as u64, rows().map(<[u8]>::len).max().unwrap_or(0) as u64)?;
        let cells = match (&self.uneven, filler) {
            (None, _) => self.cells,
            (Some(fault), None) => return Err(fault.clone()),
            (Some(_), Some(filler)) => rows()
                .flat_map(|row| {
                    row.iter().copied().chain(std::iter::repeat(filler)).take(size.cols() as usize)
                })
                .collect(),
        };
        Ok(SymbolGrid::new(size, cells, self.symbols))
    }
}
