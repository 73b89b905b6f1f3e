//! The lines above a maze that say something about it.

use std::ops::Range;

use clap::ValueEnum;

use super::alphabet::is_ground;
use super::source::Line;
use super::{READING_OPTIONS, ReadOptions};
use crate::maze::{Cost, Maze, Pair, Tile, Walker};
use crate::mode::Mode;
use crate::rules::{Given, RULE_OPTIONS, RuleOption, RuleOptions, Rules};

/// Each holds the rest of its line.
#[derive(Clone, Copy)]
pub(super) enum Heading<'a> {
    Title(Line<'a>),
    Mode(Line<'a>),
    /// A spreadsheet's `sep=`, which names its separator.
    Separator,
    Option(&'static str, Line<'a>),
    /// All but that option's name, with a value that suits it. As a title it would go unheeded.
    Misspelt(&'static str),
}

impl<'a> Heading<'a> {
    pub fn of(line: Line<'a>) -> Option<Self> {
        const LONGEST_NAME: usize = 64;
        let (_, first) = line.letters().next().filter(|(_, first)| first.is_ascii_alphabetic())?;
        let has_colon = line.trim().bytes.iter().take(LONGEST_NAME).any(|&byte| byte == b':');
        if is_ground(first) && !has_colon {
            return None;
        }
        let value = |key: &str| line.after(key)?.after(":");
        // A title may well begin "From:" or "Search:", but then goes on with words that are no value.
        let option = |name: &'static str| {
            let value = value(name)?;
            let is_value = || {
                name != "wall" && Options::default().set(name, &String::from_utf8_lossy(value.bytes)).is_ok()
            };
            (!value.bytes.contains(&b' ') || is_value()).then_some(Self::Option(name, value))
        };
        // Without its colon, `mode` counts only before a mode's name.
        let loose_mode = || {
            line.after("mode")
                .map(|rest| rest.after("=").unwrap_or(rest))
                .filter(|&name| mode_named(name).is_some())
        };
        (line.after("title:").map(Self::Title))
            .or_else(|| value("mode").or_else(loose_mode).map(Self::Mode))
            .or_else(|| line.after("sep=").map(|_| Self::Separator))
            .or_else(|| Options::names().filter(|_| has_colon).find_map(option))
            .or_else(|| has_colon.then(|| misspelt_option(line)).flatten().map(Self::Misspelt))
    }
}

fn misspelt_option(line: Line) -> Option<&'static str> {
    let text = String::from_utf8_lossy(line.trim().bytes).to_lowercase();
    let (typed, value) = text.split_once(':')?;
    let typed = typed.trim().replace([' ', '_'], "-");
    let is_near = |name: &str| {
        strsim::damerau_levenshtein(&typed, name) <= usize::from(name.len() > 4) + name.len() / 10
    };
    // Any text is a value of `wall`.
    let suits = |name| {
        (name != "wall" || value.trim().len() == 1) && Options::default().set(name, value.trim()).is_ok()
    };
    Options::names().find(|&name| (is_near(name) || typed.strip_suffix('s') == Some(name)) && suits(name))
}

pub(super) fn is_heading(line: Line) -> bool {
    Heading::of(line).is_some()
}

pub(super) fn mode_named(name: Line) -> Option<Mode> {
    Mode::from_str(str::from_utf8(name.bytes).ok()?, true).ok()
}

/// The options of a heading, or of a lesson's page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Options {
    pub rules: Given<RuleOptions>,
    reading: Given<ReadOptions>,
    /// What `from` and `to` count from.
    origin: u32,
}

impl Options {
    pub fn names() -> impl Iterator<Item = &'static str> {
        let rules = RULE_OPTIONS.iter().map(|option| option.setting.name);
        rules.chain(READING_OPTIONS.iter().map(|setting| setting.name)).chain(["origin"])
    }

    /// On failure, what was expected.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), &'static str> {
        if let Some(option) = RuleOption::named(name) {
            return self.rules.add(&option.setting, value);
        }
        if let Some(setting) = READING_OPTIONS.iter().find(|setting| setting.name == name) {
            return self.reading.add(setting, value);
        }
        self.origin = value.parse().ok().filter(|&origin| origin <= 1).ok_or("expected 0 or 1")?;
        Ok(())
    }

    pub fn reading(&self) -> Result<ReadOptions, &'static str> {
        let options = self.reading.applied_to(ReadOptions::default()).counted_from(self.origin);
        options.ok_or("with origin 1, rows and columns are counted from 1")
    }

    pub fn says_nothing_of_reading(&self) -> bool {
        self.reading == Given::default()
    }
}

/// Where a heading's options stand: each line, with its ending.
pub(super) type OptionLines = Vec<Range<usize>>;

/// The option lines that `maze` needs above it, to open under `rules` once its mode is known.
pub(super) fn option_lines(rules: Rules, maze: &Maze) -> Vec<String> {
    let mut lines: Vec<String> =
        rules.departures().pairs().map(|(name, value)| format!("{name}: {value}")).collect();
    // Without this line, a grid of costs that has no walkers would get them at its corners.
    let has_walkers = maze.has(Tile::First) || maze.has(Tile::Second);
    if maze.costs().is_some() && !(rules.problem().has_costs && has_walkers) {
        lines.push("digits: cost".into());
    }
    for walker in Walker::BOTH {
        // The cell is written as its cost, which leaves no room for the walker's letter.
        if let Some(pos) = maze.starts(walker).find(|&pos| maze.cost(pos) != Cost::PLAIN) {
            lines.push(format!("{}: {},{}", Pair(["from", "to"])[walker], pos.row, pos.col));
        }
    }
    lines
}
