//! What a file cannot say by its letters alone. The command line, headings and lessons share this table.

use crate::maze::Pos;
use crate::mode::Mode;
use crate::rules::Setting;

/// What a file cannot say for itself, or should be overruled in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ReadOptions {
    /// The mode of every case.
    pub mode: Option<Mode>,
    /// Characters that are walls, besides the usual ones.
    pub walls: String,
    /// Where the first walker starts, and nowhere else.
    pub from: Option<Pos>,
    /// Where the second walker starts, and nowhere else.
    pub to: Option<Pos>,
    /// Digits are costs, as they always are in a mode that counts them.
    pub digits_are_costs: bool,
    /// Accepts a maze whose walkers are too few or too many for its mode.
    pub allow_missing_walkers: bool,
}

impl ReadOptions {
    /// These options, and `weaker` where these say nothing.
    pub(crate) fn or(&self, weaker: Self) -> Self {
        Self {
            mode: self.mode.or(weaker.mode),
            walls: if self.walls.is_empty() { weaker.walls } else { self.walls.clone() },
            from: self.from.or(weaker.from),
            to: self.to.or(weaker.to),
            digits_are_costs: self.digits_are_costs || weaker.digits_are_costs,
            allow_missing_walkers: self.allow_missing_walkers || weaker.allow_missing_walkers,
        }
    }

    /// These options with positions that were counted from `origin`; `None` if one lies before it.
    pub(crate) fn counted_from(self, origin: u32) -> Option<Self> {
        let shifted = |pos: Option<Pos>| match pos {
            Some(pos) => Some(Some(Pos::new(pos.row.checked_sub(origin)?, pos.col.checked_sub(origin)?))),
            None => Some(None),
        };
        Some(Self { from: shifted(self.from)?, to: shifted(self.to)?, ..self })
    }
}

pub(crate) static READING_OPTIONS: &[Setting<ReadOptions>] = &[
    Setting {
        name: "wall",
        value_name: Some("CHARS"),
        help: "Characters that are walls, besides the usual ones",
        set: |options, text| {
            options.walls = text.into();
            Ok(())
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

fn position(text: &str) -> Result<Pos, &'static str> {
    let numbers = text.trim_matches(['(', ')']).split_once(',');
    let pos =
        numbers.and_then(|(row, col)| Some(Pos::new(row.trim().parse().ok()?, col.trim().parse().ok()?)));
    pos.ok_or("expected a row and a column, such as 3,4")
}
