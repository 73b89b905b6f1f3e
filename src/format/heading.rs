//! The lines above a maze that say something about it.

use clap::ValueEnum;

use super::alphabet::is_ground;
use super::line::Line;
use super::options::role_name;
use super::symbol_list::spelt;
use super::{READING_OPTIONS, ReadOptions};
use crate::maze::Tile;
use crate::mode::Mode;
use crate::rules::{Given, RULE_OPTIONS, RuleOption, RuleOptions};
use crate::text::Origin;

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
        let has_colon = line.trim().part(0, LONGEST_NAME).bytes.contains(&b':');
        if is_ground(first) && !has_colon {
            return None;
        }
        let value = |key: &str| line.after(key)?.after(":");
        // A title may well begin "From:" or "Search:", but then goes on with words that are no value.
        let option = |name: &'static str| {
            let value = value(name)?;
            let is_option = if takes_symbols(name) {
                !value.bytes.contains(&b' ') && (name == "wall" || may_be_symbols(value))
            } else {
                let is_value =
                    HeadingOptions::default().set(name, &String::from_utf8_lossy(value.bytes)).is_ok();
                is_value || !value.bytes.contains(&b' ')
            };
            is_option.then_some(Self::Option(name, value))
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
            .or_else(|| HeadingOptions::names().filter(|_| has_colon).find_map(option))
            .or_else(|| has_colon.then(|| misspelt_option(line)).flatten().map(Self::Misspelt))
    }
}

/// Any text is a value of such an option.
fn takes_symbols(name: &str) -> bool {
    Tile::ALL.into_iter().any(|role| role_name(role) == name)
}

/// Whether `value` is neither a word, as in "Goal: escape", nor a position.
fn may_be_symbols(value: Line) -> bool {
    let is_word = |part: Line| {
        let is_spelt_out = [" ", ","].iter().any(|symbol| spelt(symbol).as_bytes() == part.bytes);
        part.bytes.len() > 2 && part.bytes.iter().all(u8::is_ascii_alphabetic) && !is_spelt_out
    };
    let numbers = value.split(|byte| !byte.is_ascii_digit()).filter_map(Line::number).count();
    let is_position =
        numbers == 2 && value.bytes.iter().all(|byte| byte.is_ascii_digit() || b",()[]".contains(byte));
    !(value.bytes.is_empty() || is_position || value.words().any(is_word))
}

fn misspelt_option(line: Line) -> Option<&'static str> {
    let text = String::from_utf8_lossy(line.trim().bytes).to_lowercase();
    let (typed, value) = text.split_once(':')?;
    let typed = typed.trim().replace([' ', '_'], "-");
    let is_near = |name: &str| {
        strsim::damerau_levenshtein(&typed, name) <= usize::from(name.len() > 4) + name.len() / 10
    };
    let suits = |name| {
        (!takes_symbols(name) || value.trim().len() == 1)
            && HeadingOptions::default().set(name, value.trim()).is_ok()
    };
    HeadingOptions::names()
        .find(|&name| (is_near(name) || typed.strip_suffix('s') == Some(name)) && suits(name))
}

pub(super) fn is_heading(line: Line) -> bool {
    Heading::of(line).is_some()
}

pub(super) fn mode_named(name: Line) -> Option<Mode> {
    Mode::from_str(str::from_utf8(name.bytes).ok()?, true).ok()
}

/// The options of a heading, or of a lesson's page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HeadingOptions {
    pub rules: Given<RuleOptions>,
    reading: Given<ReadOptions>,
    /// What `from` and `to` count from.
    origin: Origin,
}

impl HeadingOptions {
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
        self.origin = value.parse()?;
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
