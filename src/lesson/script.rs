//! A lesson file as it is written.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Deserialize;
use toml::{Spanned, Table, Value};

use super::prose::Breaks;
use crate::diagram::PanelKind;
use crate::explain::Asked;
use crate::format::HeadingOptions;
use crate::mode::Mode;
use crate::rules::{Given, RULE_OPTIONS, RuleOptions, Rules};
use crate::search::{Grain, Moment, Replay, Turn};
use crate::text::{printable, suggestion};

/// A page is read twice: for its own keys, and for the options among the rest.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Script<Page> {
    pub title: String,
    /// For the pages that do not say.
    pub panels: Option<Vec<PanelKind>>,
    pub narration: Option<bool>,
    pub page: Spanned<Vec<Spanned<Page>>>,
}

pub(super) type Keys = BTreeMap<Spanned<String>, Spanned<Value>>;

/// The keys of [`PageScript`].
pub(super) const PAGE_KEYS: [&str; 16] = [
    "text",
    "keep-lines",
    "text-only",
    "maze",
    "rows",
    "mode",
    "compare",
    "grain",
    "at",
    "play-from",
    "cursor",
    "highlight",
    "panels",
    "narration",
    "predict",
    "reveal",
];

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct PageScript {
    pub text: Spanned<String>,
    #[serde(default)]
    keep_lines: bool,
    #[serde(default)]
    pub text_only: bool,
    pub maze: Option<Spanned<String>>,
    pub rows: Option<Spanned<String>>,
    pub mode: Option<Mode>,
    pub compare: Option<Spanned<Rival>>,
    #[serde(default)]
    pub grain: Grain,
    pub at: Option<Spanned<Cue>>,
    pub play_from: Option<Spanned<Cue>>,
    pub cursor: Option<Spanned<[u32; 2]>>,
    #[serde(default)]
    pub highlight: Vec<Spanned<[u32; 2]>>,
    pub panels: Option<Vec<PanelKind>>,
    pub narration: Option<bool>,
    pub predict: Option<Spanned<Predict>>,
    pub reveal: Option<Spanned<String>>,
}

impl PageScript {
    pub fn breaks(&self) -> Breaks {
        if self.keep_lines { Breaks::Kept } else { Breaks::Joined }
    }

    pub fn speaks_of_a_search(&self) -> bool {
        let has_moment = self.at.is_some() || self.play_from.is_some() || self.predict.is_some();
        let has_cell = self.cursor.is_some() || !self.highlight.is_empty();
        has_moment || has_cell || self.mode.is_some() || self.compare.is_some()
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Predict(pub Option<Asked>);

impl TryFrom<Value> for Predict {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        match spelt(&value).as_str() {
            "false" => Ok(Self(None)),
            "true" | "layer" => Ok(Self(Some(Asked::Layer))),
            "cell" => Ok(Self(Some(Asked::Cell))),
            _ => Err(r#"expected "layer", "cell", true or false"#),
        }
    }
}

/// The options in which the compared search differs. A lone name stands for `{ search = NAME }`.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Rival(Given<RuleOptions>);

impl TryFrom<Value> for Rival {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let changes = match value {
            Value::Table(changes) => changes,
            search => Table::from_iter([("search".to_owned(), search)]),
        };
        let (mut options, names) = (
            HeadingOptions::default(),
            Vec::from_iter(RULE_OPTIONS.iter().map(|option| option.setting.name)),
        );
        for (name, value) in &changes {
            if !names.contains(&name.as_str()) {
                return Err(format!("`{}` is no rule{}", printable(name), suggestion(name, names)));
            }
            options.set(name, &spelt(value)).map_err(|expected| expected.to_string())?;
        }
        Ok(Self(options.rules))
    }
}

impl Rival {
    pub fn applied_to(&self, rules: Rules) -> Result<Rules, String> {
        rules.with(&self.0).map_err(|error| error.in_a_file())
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
#[serde(try_from = "Value")]
pub(crate) enum Cue {
    Start,
    After(Grain, u32),
    /// The search is over, and nobody has travelled yet.
    Answer,
    End,
}

impl TryFrom<Value> for Cue {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        spelt(&value).parse()
    }
}

impl FromStr for Cue {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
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
                (stop <= timeline.stop_at(last)).then(|| timeline.moment_at_stop(stop))
            }
        }
    }
}
