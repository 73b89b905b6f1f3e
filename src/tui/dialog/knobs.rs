//! The rules that can be changed from within the viewer.

use crate::explain::Words;
use crate::maze::{Pair, Walker};
use crate::search::{Mode, Moves, Rules, Strategy};
use crate::tui::scroll::cycled;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Knob {
    /// One walker's, or both together.
    Moves(Option<Walker>),
    Steps(Walker),
    GhostSpeed,
    ThroughKnights,
    Search,
}

impl Knob {
    pub fn of(mode: Mode) -> &'static [Self] {
        use Walker::{First, Second};
        const TIMED: [Knob; 5] = [
            Knob::Steps(First),
            Knob::Moves(Some(First)),
            Knob::Steps(Second),
            Knob::Moves(Some(Second)),
            Knob::GhostSpeed,
        ];
        match mode {
            Mode::Meet => &TIMED[..4],
            Mode::Ghosts => &TIMED,
            Mode::Knights => &[Self::Moves(None), Self::ThroughKnights],
            Mode::Path => &[Self::Search, Self::Moves(None)],
        }
    }

    /// Its name and its value.
    pub fn describe(self, words: Words) -> (String, String) {
        let rules = words.rules;
        match self {
            Self::Moves(None) => ("directions".into(), (rules.moves(Walker::First) as u32).to_string()),
            Self::Moves(Some(walker)) => {
                (format!("{}'s directions", words.name(walker)), (rules.moves(walker) as u32).to_string())
            }
            Self::Steps(walker) => (
                format!("{}'s steps a {}", words.name(walker), words.turn()),
                rules.steps(walker).to_string(),
            ),
            Self::GhostSpeed => ("ghost speed".into(), rules.ghost_speed.unwrap_or(0).to_string()),
            Self::ThroughKnights => {
                ("through the Knights".into(), if rules.through_knights { "yes" } else { "no" }.into())
            }
            Self::Search => ("search".into(), words.strategy().into()),
        }
    }

    pub fn turn(self, rules: &mut Rules, by: i32) {
        let other = |moves| if moves == Moves::Four { Moves::Eight } else { Moves::Four };
        let counted = |count: u32| count.saturating_add_signed(by).max(1);
        match self {
            Self::Moves(None) => rules.moves = Pair([other(rules.moves[Walker::First]); 2]),
            Self::Moves(Some(walker)) => rules.moves[walker] = other(rules.moves[walker]),
            Self::Steps(walker) => rules.steps[walker] = counted(rules.steps[walker]),
            Self::GhostSpeed => rules.ghost_speed = rules.ghost_speed.map(counted),
            Self::ThroughKnights => rules.through_knights ^= true,
            Self::Search => rules.strategy = cycled(&Strategy::ALL, rules.strategy, by),
        }
    }
}

/// What `rules` are first compared with: the mode's own, or else a telling change to them.
pub(in crate::tui) fn rival_of(rules: Rules) -> Rules {
    let (own, mut rival) = (Rules::of(rules.mode), rules);
    match rules.mode {
        Mode::Path => {
            rival.strategy =
                if rules.strategy == Strategy::TwoWay { Strategy::OneWay } else { Strategy::TwoWay }
        }
        _ if rules != own => rival = own,
        Mode::Meet => Knob::Steps(Walker::Second).turn(&mut rival, 1),
        Mode::Ghosts => Knob::GhostSpeed.turn(&mut rival, 1),
        Mode::Knights => Knob::ThroughKnights.turn(&mut rival, 1),
    }
    rival
}
