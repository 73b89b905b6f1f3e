//! A lesson file as it is written.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Spanned, Value};

use super::prose::Breaks;
use crate::mode::Mode;
use crate::problem::Strategy;
use crate::search::{Grain, Moment, Replay, Turn};

/// A page is read twice: for its own keys, and for the options among the rest.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Script<Page> {
    pub title: String,
    pub page: Spanned<Vec<Spanned<Page>>>,
}

pub(super) type Keys = BTreeMap<Spanned<String>, Spanned<Value>>;

/// The keys of [`PageScript`].
pub(super) const PAGE_KEYS: [&str; 11] = [
    "text",
    "keep-lines",
    "maze",
    "rows",
    "mode",
    "compare",
    "grain",
    "at",
    "play-from",
    "cursor",
    "predict",
];

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct PageScript {
    pub text: Spanned<String>,
    #[serde(default)]
    pub keep_lines: bool,
    pub maze: Option<Spanned<String>>,
    pub rows: Option<Spanned<String>>,
    pub mode: Option<Mode>,
    pub compare: Option<Spanned<Strategy>>,
    #[serde(default)]
    pub grain: Grain,
    pub at: Option<Spanned<Cue>>,
    pub play_from: Option<Spanned<Cue>>,
    pub cursor: Option<Spanned<[u32; 2]>>,
    pub predict: Option<Spanned<bool>>,
}

impl PageScript {
    pub fn breaks(&self) -> Breaks {
        if self.keep_lines { Breaks::Kept } else { Breaks::Joined }
    }
}

/// An option's value, as the command line would have it.
pub(super) fn spelt(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Integer(number) => number.to_string(),
        Value::Boolean(is_on) => is_on.to_string(),
        Value::Array(parts) => Vec::from_iter(parts.iter().map(spelt)).join(","),
        Value::Float(_) | Value::Datetime(_) | Value::Table(_) => value.type_str().into(),
    }
}

/// A moment, as a teacher names it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) enum Cue {
    Start,
    After(Grain, u32),
    /// The search is over, and nobody has travelled yet.
    Answer,
    End,
}

impl TryFrom<String> for Cue {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const EXPECTED: &str = r#"expected "start", "cell N", "layer N", "turn N", "answer" or "end""#;
        let after =
            |grain, number: &str| number.parse().map(|number| Self::After(grain, number)).or(Err(EXPECTED));
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["start"] => Ok(Self::Start),
            ["answer"] => Ok(Self::Answer),
            ["end"] => Ok(Self::End),
            ["cell", number] => after(Grain::Cell, number),
            ["layer", number] => after(Grain::Layer, number),
            ["turn", number] => after(Grain::Turn, number),
            _ => Err(EXPECTED),
        }
    }
}

impl Cue {
    /// `None` if the search is over before then.
    pub fn moment(self, replay: &Replay) -> Option<Moment> {
        let last = replay.trace().last_moment();
        match self {
            Self::Start => Some(Moment(0)),
            Self::Answer => Some(last),
            Self::End => Some(Moment::END),
            Self::After(Grain::Turn, turn) => {
                (Turn(turn) <= replay.trace().turns()).then(|| replay.after_turn(Turn(turn)))
            }
            Self::After(grain, stop) => {
                let timeline = replay.timeline(None, grain);
                (stop <= timeline.stop_at(last)).then(|| timeline.moment_of(stop))
            }
        }
    }
}
