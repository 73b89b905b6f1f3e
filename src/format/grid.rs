//! What every container gives: a grid of symbols, which have no meaning yet.

use std::ops::Range;

use crate::maze::{Pos, Size};

#[derive(Clone, Debug)]
pub(super) struct Symbol {
    /// What stands for it among the grid's cells.
    pub code: u8,
    /// As [`super::source::plain_name`] gives it.
    pub name: String,
    /// Where the text first has it.
    pub place: Option<Range<usize>>,
}

#[derive(Debug)]
pub(super) struct SymbolGrid {
    size: Size,
    /// A code for each cell, in reading order.
    cells: Vec<u8>,
    /// Those that occur.
    symbols: Vec<Symbol>,
    /// For each of the size's edges, in a maze of thin walls.
    thin_walls: Option<Vec<bool>>,
}

impl SymbolGrid {
    pub fn new(size: Size, cells: Vec<u8>, symbols: Vec<Symbol>) -> Self {
        debug_assert_eq!(cells.len(), size.cells());
        Self { size, cells, symbols, thin_walls: None }
    }

    pub fn with_thin_walls(self, walls: Vec<bool>) -> Self {
        Self { thin_walls: Some(walls), ..self }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    pub fn names(&self) -> Vec<&str> {
        self.symbols.iter().map(|symbol| symbol.name.as_str()).collect()
    }

    pub fn thin_walls(&self) -> Option<&[bool]> {
        self.thin_walls.as_deref()
    }

    /// A letter is found in either case.
    pub fn find(&self, name: &str) -> Option<&Symbol> {
        self.symbols.iter().find(|symbol| symbol.name.eq_ignore_ascii_case(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    pub fn row(&self, row: u32) -> &[u8] {
        let cols = self.size.cols() as usize;
        &self.cells[row as usize * cols..][..cols]
    }

    pub fn code_at(&self, pos: Pos) -> u8 {
        self.row(pos.row)[pos.col as usize]
    }

    pub fn count(&self, symbol: &Symbol) -> usize {
        bytecount::count(&self.cells, symbol.code)
    }

    /// Every symbol with its count, the commonest first.
    pub fn census(&self) -> Vec<(&Symbol, usize)> {
        let mut counts = [0; 256];
        self.cells.iter().for_each(|&code| counts[usize::from(code)] += 1);
        let mut census =
            Vec::from_iter(self.symbols.iter().map(|symbol| (symbol, counts[usize::from(symbol.code)])));
        census.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        census
    }

    /// Whether `symbol` goes all the way round, but for two gaps.
    pub fn is_framed_by(&self, symbol: &Symbol) -> bool {
        self.size.is_framed(|pos| self.code_at(pos) == symbol.code)
    }
}
