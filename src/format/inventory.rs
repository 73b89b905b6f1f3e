//! A case's symbols with their counts and roles, for someone who is asked what they mean.

use super::ReadOptions;
use super::alphabet::BLANK;
use super::container::Sections;
use super::grid::SymbolGrid;
use super::naming::Naming;
use super::parsed::Parsed;
use super::reader::Reader;
use super::source::Source;
use super::symbol_list::{spelt, without};
use crate::maze::{Pos, Tile};
use crate::text::printable;

#[derive(Debug)]
pub(crate) struct SymbolUse {
    code: u8,
    name: String,
    pub count: usize,
    pub role: Tile,
}

impl SymbolUse {
    /// As a cell shows it.
    pub fn glyph(&self) -> String {
        printable(&self.name)
    }

    /// As a list shows it.
    pub fn label(&self) -> String {
        printable(spelt(&self.name))
    }
}

#[derive(Debug)]
pub(crate) struct Inventory {
    grid: SymbolGrid,
    /// The commonest first.
    entries: Vec<SymbolUse>,
}

impl Inventory {
    /// Of the case at `index`. `None` if it has no grid under those options.
    pub fn of(bytes: &[u8], options: &ReadOptions, index: usize) -> Option<Self> {
        let source = Source::new(bytes);
        let section = Sections::of(&source, options).nth(index)?.ok()?;
        let Parsed { grid, roles, .. } =
            Parsed::new(&source, &section, section.settings(options).ok()?).ok()?;
        let census = grid.census().into_iter().filter(|&(_, count)| count > 0);
        let entries = census
            .map(|(symbol, count)| SymbolUse {
                code: symbol.code,
                name: symbol.name.clone(),
                count,
                role: roles.role(symbol).unwrap_or(Tile::Floor),
            })
            .collect();
        Some(Self { grid, entries })
    }

    pub fn entries(&self) -> &[SymbolUse] {
        &self.entries
    }

    pub fn at(&self, pos: Pos) -> Option<&SymbolUse> {
        let code = self.grid.size().contains(pos).then(|| self.grid.code_at(pos))?;
        self.entries.iter().find(|entry| entry.code == code)
    }

    /// Whether it has several rows, and is mostly two symbols, as no ordinary text is.
    pub fn looks_like_a_maze(&self) -> bool {
        let counts = || self.entries.iter().filter(|entry| entry.name != BLANK).map(|entry| entry.count);
        let (commonest, all) = (counts().take(2).sum::<usize>(), counts().sum::<usize>());
        self.grid.size().rows() > 1 && commonest >= 6 && 3 * commonest >= 2 * all
    }

    pub fn is_named(&self, entry: &SymbolUse, options: &ReadOptions) -> bool {
        Naming::new([options]).role(&entry.name, &self.grid.names()).is_some()
    }

    /// `options`, changed so that they give `entry` that role.
    pub fn giving(&self, entry: &SymbolUse, role: Tile, mut options: ReadOptions) -> ReadOptions {
        for other in Tile::ALL {
            *options.symbols_mut(other) =
                without(options.symbols(other), &entry.name, |name| self.grid.has(name));
        }
        options.and(&ReadOptions::naming([(entry.name.as_str(), role)]))
    }
}

/// `options`, with the likeliest answer to whatever they leave open about the case at `index`.
pub(crate) fn completed(bytes: &[u8], options: ReadOptions, index: usize) -> ReadOptions {
    let reader = Reader { name: "", source: &Source::new(bytes), options: &options };
    reader.settle(index, options.clone()).unwrap_or(options)
}
