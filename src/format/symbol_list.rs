//! The symbols in an option's value, as in `--wall "w,-1"`.
//!
//! A value has parts, with commas between them. A part is one symbol if the maze has it as a whole,
//! and otherwise each of its characters is one.

use unicode_segmentation::UnicodeSegmentation;

use super::source::plain_name;

/// The symbols that could not be told from what stands between parts, and their names.
const SPELT_OUT: [(&str, &str); 2] = [(" ", "space"), (",", "comma")];

/// `symbol` as a value or a message has it.
pub(super) fn spelt(symbol: &str) -> &str {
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

pub(super) fn parts(value: &str) -> impl Iterator<Item = &str> {
    (if value == "," { spelt(value) } else { value }).split(',').filter(|part| !part.is_empty())
}

pub(super) fn symbols(part: &str, has: impl Fn(&str) -> bool) -> Vec<String> {
    let whole = plain_name(part);
    match SPELT_OUT.iter().find(|(_, name)| name.eq_ignore_ascii_case(part)) {
        Some(&(symbol, _)) => vec![symbol.into()],
        None if has(&whole) => vec![whole],
        None => part.graphemes(true).map(plain_name).collect(),
    }
}
