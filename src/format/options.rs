//! What a file cannot say by its letters alone. The command line, headings and lessons share this table.

use std::ops::RangeInclusive;

use super::symbol_list::{joined, spelt};
use crate::maze::{Pair, Pos, Tile, Walker};
use crate::mode::Mode;
use crate::rules::Setting;
use crate::text::Origin;

/// What a file cannot say for itself, or should be overruled in.
///
/// Symbols are given as characters, or with commas between them where one is longer, as `-1` is.
/// `space` names the blank. They win over the usual meanings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ReadOptions {
    /// The mode of every case.
    pub mode: Option<Mode>,
    /// Symbols that are walls.
    pub walls: String,
    /// Symbols that are floor.
    pub floors: String,
    /// Symbols that the first walker starts from.
    pub starts: String,
    /// Symbols that the second walker starts from.
    pub goals: String,
    /// Symbols that are ghosts, or fire.
    pub hazards: String,
    /// Symbols that are shrubberies.
    pub shrubberies: String,
    /// The lines of the file that hold the maze, counted from 1.
    pub lines: Option<RangeInclusive<usize>>,
    /// Fills up rows that are shorter than the longest with the symbol `missing`, which is a wall.
    pub fills_rows: bool,
    /// Where the first walker starts, and nowhere else.
    pub from: Option<Pos>,
    /// Where the second walker starts, and nowhere else.
    pub to: Option<Pos>,
    /// Digits are costs, as they always are in a mode that counts them.
    pub digits_are_costs: bool,
    /// Accepts a maze whose walkers are too few or too many for its mode.
    pub allow_missing_walkers: bool,
}

/// An option's name and value.
pub(crate) type Flag = (&'static str, String);

/// The option that gives symbols that role.
pub(crate) fn role_name(role: Tile) -> &'static str {
    match role {
        Tile::Wall => "wall",
        Tile::Floor => "floor",
        Tile::First => "start",
        Tile::Second => "goal",
        Tile::Ghost => "hazard",
        Tile::Shrubbery => "shrubbery",
    }
}

/// The options that place the walkers.
pub(super) const PLACINGS: Pair<&str> = Pair(["from", "to"]);

impl ReadOptions {
    /// Options that only give those symbols their roles.
    pub(super) fn naming<'a>(roles: impl IntoIterator<Item = (&'a str, Tile)>) -> Self {
        let mut options = Self::default();
        for (symbol, role) in roles {
            *options.symbols_mut(role) = joined(options.symbols(role), spelt(symbol));
        }
        options
    }

    pub(super) fn symbols(&self, role: Tile) -> &str {
        match role {
            Tile::Wall => &self.walls,
            Tile::Floor => &self.floors,
            Tile::First => &self.starts,
            Tile::Second => &self.goals,
            Tile::Ghost => &self.hazards,
            Tile::Shrubbery => &self.shrubberies,
        }
    }

    pub(super) fn symbols_mut(&mut self, role: Tile) -> &mut String {
        match role {
            Tile::Wall => &mut self.walls,
            Tile::Floor => &mut self.floors,
            Tile::First => &mut self.starts,
            Tile::Second => &mut self.goals,
            Tile::Ghost => &mut self.hazards,
            Tile::Shrubbery => &mut self.shrubberies,
        }
    }

    pub(crate) fn place(&self, walker: Walker) -> Option<Pos> {
        Pair([self.from, self.to])[walker]
    }

    pub(crate) fn with_place(self, walker: Walker, pos: Option<Pos>) -> Self {
        if walker == Walker::First { Self { from: pos, ..self } } else { Self { to: pos, ..self } }
    }

    /// These options, with what `more` says as well or in their place.
    pub(super) fn and(&self, more: &Self) -> Self {
        let mut both = Self {
            mode: more.mode.or(self.mode),
            lines: more.lines.clone().or(self.lines.clone()),
            from: more.from.or(self.from),
            to: more.to.or(self.to),
            fills_rows: self.fills_rows || more.fills_rows,
            digits_are_costs: self.digits_are_costs || more.digits_are_costs,
            ..self.clone()
        };
        for role in Tile::ALL.into_iter().filter(|&role| !more.symbols(role).is_empty()) {
            *both.symbols_mut(role) = joined(self.symbols(role), more.symbols(role));
        }
        both
    }

    /// What says the same on a command line or in a heading.
    pub(crate) fn flags(&self, Origin(origin): Origin) -> Vec<Flag> {
        let mode = self.mode.map(|mode| ("mode", mode.name().into()));
        let lines = self.lines.as_ref().map(|lines| ("lines", format!("{}-{}", lines.start(), lines.end())));
        let roles = [Tile::Wall, Tile::Floor].into_iter().chain(Tile::PIECES);
        let symbols = roles.map(|role| (role_name(role), self.symbols(role).to_owned()));
        let place = |walker| {
            let Pos { row, col } = self.place(walker)?;
            Some((PLACINGS[walker], format!("{},{}", row + origin, col + origin)))
        };
        let digits = self.digits_are_costs.then(|| ("digits", "cost".into()));
        let filling = self.fills_rows.then(|| ("short-rows", "fill".into()));
        let named = symbols.filter(|(_, symbols)| !symbols.is_empty());
        mode.into_iter()
            .chain(lines)
            .chain(filling)
            .chain(named)
            .chain(digits)
            .chain(Walker::BOTH.into_iter().filter_map(place))
            .collect()
    }

    /// These options with positions that were counted from `origin`; `None` if one lies before it.
    pub(crate) fn counted_from(self, Origin(origin): Origin) -> Option<Self> {
        let shifted = |pos: Option<Pos>| match pos {
            Some(pos) => Some(Some(Pos::new(pos.row.checked_sub(origin)?, pos.col.checked_sub(origin)?))),
            None => Some(None),
        };
        Some(Self { from: shifted(self.from)?, to: shifted(self.to)?, ..self })
    }
}

macro_rules! role_option {
    ($name:literal, $field:ident, $help:literal) => {
        Setting {
            name: $name,
            value_name: Some("SYMBOLS"),
            help: $help,
            set: |options, text| {
                options.$field = text.into();
                Ok(())
            },
        }
    };
}

pub(crate) static READING_OPTIONS: &[Setting<ReadOptions>] = &[
    role_option!("wall", walls, "Symbols that are walls: characters, or with commas between, as in w,-1"),
    role_option!("floor", floors, "Symbols that are floor; `space` is the blank"),
    role_option!("start", starts, "Symbols that the first walker starts from"),
    role_option!("goal", goals, "Symbols that are the goal, or the second walker"),
    role_option!("hazard", hazards, "Symbols that are ghosts, or fire"),
    role_option!("shrubbery", shrubberies, "Symbols that are shrubberies"),
    Setting {
        name: "lines",
        value_name: Some("FIRST-LAST"),
        help: "Read only these lines of the file, which hold the rows",
        set: |options, text| line_range(text).map(|lines| options.lines = Some(lines)),
    },
    Setting {
        name: "short-rows",
        value_name: Some("fill"),
        help: "Fill up short rows with the symbol `missing`, which is a wall",
        set: |options, text| {
            options.fills_rows = text.eq_ignore_ascii_case("fill");
            options.fills_rows.then_some(()).ok_or("expected `fill`")
        },
    },
    Setting {
        name: "from",
        value_name: Some("ROW,COL"),
        help: "Put the first walker here",
        set: |options, text| position(text).map(|pos| options.from = Some(pos)),
    },
    Setting {
        name: "to",
        value_name: Some("ROW,COL"),
        help: "Put the second walker here",
        set: |options, text| position(text).map(|pos| options.to = Some(pos)),
    },
    Setting {
        name: "digits",
        value_name: Some("cost"),
        help: "Read each digit as the cost of entering its cell, as terrain mode always does",
        set: |options, text| {
            options.digits_are_costs = ["cost", "costs"].iter().any(|word| text.eq_ignore_ascii_case(word));
            options.digits_are_costs.then_some(()).ok_or("expected `cost`")
        },
    },
];

fn line_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let numbers = first.trim().parse().ok().zip(last.trim().parse().ok());
    let lines = numbers.filter(|&(first, last)| 0 < first && first <= last).map(|(first, last)| first..=last);
    lines.ok_or("expected the first and the last line, counted from 1, such as 4-12")
}

pub(crate) fn position(text: &str) -> Result<Pos, &'static str> {
    let numbers = text.trim_matches(['(', ')']).split_once(',');
    let pos =
        numbers.and_then(|(row, col)| Some(Pos::new(row.trim().parse().ok()?, col.trim().parse().ok()?)));
    pos.ok_or("expected a row and a column, such as 3,4")
}
