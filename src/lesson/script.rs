//! A lesson file as it is written.

use serde::Deserialize;
use toml::Spanned;

use crate::search::{Grain, Mode, Moment, Replay, Strategy, Turn};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Script {
    pub title: String,
    pub page: Spanned<Vec<Spanned<PageScript>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct PageScript {
    pub text: Spanned<String>,
    pub maze: Option<Spanned<String>>,
    pub rows: Option<Spanned<String>>,
    pub mode: Option<Mode>,
    pub search: Option<Strategy>,
    pub compare: Option<Strategy>,
    pub moves: Option<Spanned<[u32; 2]>>,
    pub steps: Option<[u32; 2]>,
    pub ghost_speed: Option<u32>,
    #[serde(default)]
    pub through_knights: bool,
    #[serde(default)]
    pub grain: Grain,
    pub at: Option<Spanned<Cue>>,
    pub play_from: Option<Spanned<Cue>>,
    pub cursor: Option<Spanned<[u32; 2]>>,
    pub predict: Option<Spanned<bool>>,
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
        let last = replay.trace.last_moment();
        match self {
            Self::Start => Some(Moment(0)),
            Self::Answer => Some(last),
            Self::End => Some(Moment::END),
            Self::After(Grain::Turn, turn) => {
                (Turn(turn) <= replay.trace.turns()).then(|| replay.after_turn(Turn(turn)))
            }
            Self::After(grain, stop) => {
                let timeline = replay.timeline(None, grain);
                (stop <= timeline.stop_at(last)).then(|| timeline.moment_of(stop))
            }
        }
    }
}
