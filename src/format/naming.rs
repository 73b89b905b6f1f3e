//! The roles that options give to symbols.

use super::ReadOptions;
use super::alphabet::is_walkers_letter;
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

    /// The role that `symbol` is given, in a maze that has `all` those symbols. A letter stands for
    /// its other case too, unless the maze has both and one may be a walker.
    pub fn role(&self, symbol: &str, all: &[&str]) -> Option<Tile> {
        let has = |name: &str| all.iter().any(|other| other.eq_ignore_ascii_case(name));
        let named = || {
            self.0.iter().flat_map(|(part, role)| symbols(part, has).into_iter().map(|name| (name, *role)))
        };
        let is_other_case = |(name, role): &(String, Tile)| {
            let are_told_apart =
                all.contains(&name.as_str()) && (role.is_piece() || is_walkers_letter(symbol));
            name.eq_ignore_ascii_case(symbol) && !are_told_apart
        };
        named().find(|(name, _)| name == symbol).or_else(|| named().find(is_other_case)).map(|(_, role)| role)
    }

    /// The same in a maze whose symbols are single characters.
    pub fn role_of_letter(&self, letter: &str) -> Option<Tile> {
        self.role(letter, &[])
    }
}
