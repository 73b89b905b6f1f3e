//! The roles that options give to symbols.

use super::ReadOptions;
use super::symbol_list::{parts, symbols};
use crate::maze::Tile;

/// Each part with its role, the stronger first.
#[derive(Default)]
pub(super) struct Naming(Vec<(String, Tile)>);

impl Naming {
    pub fn new<'a>(layers: impl IntoIterator<Item = &'a ReadOptions>) -> Self {
        let named = |options: &'a ReadOptions| {
            Tile::ALL
                .into_iter()
                .flat_map(|role| parts(options.symbols(role)).map(move |part| (part.into(), role)))
        };
        Self(layers.into_iter().flat_map(named).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The role that `symbol` is given, in a maze that `has` those symbols. A letter's own case goes first.
    pub fn role(&self, symbol: &str, has: impl Fn(&str) -> bool) -> Option<Tile> {
        let named = || {
            self.0.iter().flat_map(|(part, role)| symbols(part, &has).into_iter().map(|name| (name, *role)))
        };
        let exact = named().find(|(name, _)| name == symbol);
        exact.or_else(|| named().find(|(name, _)| name.eq_ignore_ascii_case(symbol))).map(|(_, role)| role)
    }

    /// The same in a maze whose symbols are single characters.
    pub fn role_of_letter(&self, letter: &str) -> Option<Tile> {
        self.role(letter, |_| false)
    }
}
