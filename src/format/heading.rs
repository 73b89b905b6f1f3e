//! The lines above a maze that say something about it.

use clap::ValueEnum;

use super::letters::is_ground;
use super::source::Line;
use crate::search::Mode;

/// What people try to set in a file, though it belongs on the command line.
const OPTIONS: [&str; 8] =
    ["moves", "steps", "ghost-speed", "through-knights", "search", "wall", "from", "to"];

/// Each holds the rest of its line.
#[derive(Clone, Copy)]
pub(super) enum Heading<'a> {
    Title(Line<'a>),
    Mode(Line<'a>),
    /// A spreadsheet's `sep=`, which names its separator.
    Separator,
    Option(&'static str),
}

impl<'a> Heading<'a> {
    pub fn of(line: Line<'a>) -> Option<Self> {
        line.letters().next().filter(|(_, first)| first.is_ascii_alphabetic() && !is_ground(*first))?;
        let value = |key: &str| line.after(key)?.after(":");
        // A title may well begin "From:" or "Search:", but then goes on for longer than a value.
        let is_set = |option: &&str| value(option).is_some_and(|value| !value.bytes.contains(&b' '));
        // Without its colon, `mode` counts only before a mode's name.
        let loose_mode = || {
            line.after("mode")
                .map(|rest| rest.after("=").unwrap_or(rest))
                .filter(|&name| mode_named(name).is_some())
        };
        (line.after("title:").map(Self::Title))
            .or_else(|| value("mode").or_else(loose_mode).map(Self::Mode))
            .or_else(|| line.after("sep=").map(|_| Self::Separator))
            .or_else(|| OPTIONS.into_iter().find(is_set).map(Self::Option))
    }
}

pub(super) fn is_heading(line: Line) -> bool {
    Heading::of(line).is_some()
}

pub(super) fn mode_named(name: Line) -> Option<Mode> {
    Mode::from_str(str::from_utf8(name.bytes).ok()?, true).ok()
}
