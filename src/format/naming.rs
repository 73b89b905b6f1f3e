//! The symbols that options give a role, as in `--wall "w,-1"`.
//!
//! A value has parts, with commas between them. A part is one symbol if the maze has it as a whole,
//! and otherwise each of its characters is one.

use unicode_segmentation::UnicodeSegmentation;

use super::ReadOptions;
use super::source::plain_name;
use crate::maze::Tile;

/// The symbols that could not be told from what stands between parts, and their names.
const SPELT_OUT: [(&str, &str); 2] = [(" ", "space"), (",", "comma")];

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

/// `symbol` as a value or a message has it.
pub(crate) fn spelt(symbol: &str) -> &str {
    SPELT_OUT.iter().find(|(plain, _)| *plain == symbol).map_or(symbol, |(_, name)| name)
}

/// `value` with `more` after it.
pub(super) fn joined(value: &str, more: &str) -> String {
    Vec::from_iter(parts(value).chain(parts(more))).join(",")
}

/// `value` without `symbol`, in a maze that `has` those symbols.
pub(super) fn without(value: &str, symbol: &str, has: impl Fn(&str) -> bool) -> String {
    let others = parts(value).flat_map(|part| symbols(part, &has)).filter(|name| name != symbol);
    Vec::from_iter(others.map(|name| spelt(&name).to_owned())).join(",")
}

fn parts(value: &str) -> impl Iterator<Item = &str> {
    (if value == "," { spelt(value) } else { value }).split(',').filter(|part| !part.is_empty())
}

fn symbols(part: &str, has: impl Fn(&str) -> bool) -> Vec<String> {
    let whole = plain_name(part);
    match SPELT_OUT.iter().find(|(_, name)| name.eq_ignore_ascii_case(part)) {
        Some(&(symbol, _)) => vec![symbol.into()],
        None if has(&whole) => vec![whole],
        None => part.graphemes(true).map(plain_name).collect(),
    }
}
