//! What everything in the mazes means.

use super::{Detail, Diagram, Overlay, Room, mark_look};
use crate::explain::{Mark, Words};
use crate::maze::{Pair, Tile, Walker};
use crate::problem::{Goal, Moves, Strategy};
use crate::scene::{Ink, Picture};
use crate::search::Phase;

/// It lists what is in the pictures, and nothing else.
pub(crate) struct Legend {
    /// The liveliest first.
    pub swatches: Vec<Swatch>,
    /// The least obvious first.
    pub signs: Vec<Sign>,
}

pub(crate) struct Swatch {
    pub ink: Ink,
    /// A space for none.
    pub letter: char,
    pub meaning: String,
}

/// A sample of the writing in the cells.
pub(crate) struct Sign {
    pub sample: String,
    pub meaning: String,
}

impl Diagram {
    /// For the `pictures` of all the panes. Where two searches differ about an ink, the first is heard.
    pub fn legend(&self, pictures: &[Picture], detail: Detail) -> Legend {
        let mut swatches: Vec<Swatch> = Vec::new();
        for (pane, picture) in pictures.iter().enumerate() {
            let (words, inks) = (self.words_in(pane), Vec::from_iter(picture.inks()));
            for (ink, meaning) in words.meanings() {
                if inks.contains(&ink) && swatches.iter().all(|swatch| swatch.ink != ink) {
                    swatches.push(Swatch { ink, letter: words.letter_on(ink), meaning });
                }
            }
        }
        for (ink, letter, meaning) in self.present_meanings() {
            if let Some(swatch) = swatches.iter_mut().find(|swatch| swatch.ink == ink) {
                *swatch = Swatch { ink, letter, meaning: meaning.into() };
            }
        }
        let has_repeats =
            |pane| self.words_in(pane).rules.strategy() == Strategy::MarkOnPop && self.is_searching(pane);
        if (0..self.runs.len()).any(has_repeats) {
            swatches.insert(0, Swatch { ink: Ink::Wrong, letter: ' ', meaning: "added again".into() });
        }
        Legend { swatches, signs: self.signs(detail) }
    }

    fn is_searching(&self, pane: usize) -> bool {
        self.now(pane).is_some_and(|now| !now.is_past_the_answer())
    }

    /// The inks that mean something more exact just now.
    fn present_meanings(&self) -> Vec<(Ink, char, &'static str)> {
        match &self.overlay {
            Overlay::Marks(review) if review.has_guesses() => {
                [Mark::Right, Mark::Missed, Mark::Wrong].map(mark_look).into()
            }
            Overlay::Findings(_) if self.runs.iter().any(|run| run.outcome.answer.is_err()) => {
                vec![(Ink::Wrong, '!', "at fault"), (Ink::Route, ' ', "the way cut")]
            }
            Overlay::Findings(_) => vec![(Ink::Wrong, '!', "at fault")],
            Overlay::Plain => Vec::new(),
            _ if (0..self.runs.len()).all(|pane| self.is_searching(pane)) => {
                let is_depth_first = self.words.rules.strategy() == Strategy::Dfs;
                let latest = if is_depth_first { "just tried" } else { "just taken" };
                vec![(Ink::Focus, ' ', latest), (Ink::Route, ' ', "the way there")]
            }
            _ => vec![(Ink::Focus, ' ', "here now")],
        }
    }

    fn signs(&self, Detail { room, has_arrows, .. }: Detail) -> Vec<Sign> {
        if room == Room::Nothing || self.overlay.hides_the_search() {
            return Vec::new();
        }
        let (words, problem) = (self.words, self.words.problem());
        let mut signs = Vec::new();
        let mut add =
            |sample: &str, meaning: &str| signs.push(Sign { sample: sample.into(), meaning: meaning.into() });
        if has_arrows && problem.searchers().all(|walker| words.rules.moves(walker) == Moves::Knight) {
            add(&self.charset.arrow((-2, 1)), "the one jump back to its parent");
        } else if has_arrows {
            add(&self.charset.arrow((0, -1)), "points to where it came from");
        }
        add("7", if words.rules.counts_costs() { "cost from its start" } else { "steps from its start" });
        if room >= Room::Wide && problem.has_costs {
            add("+3", "what it costs to enter");
        }
        if room == Room::Tile && self.next_cell(0).is_some() {
            add("▶", "to be taken next");
        }
        let is_travelling = self.now(0).is_some_and(|now| matches!(now.phase, Phase::Travelling(_)));
        if is_travelling && !matches!(self.overlay, Overlay::Pieces) {
            let letter = words.letter(Walker::First);
            add(&letter.to_ascii_lowercase().to_string(), &format!("where {letter} started"));
        }
        signs
    }
}

impl Words {
    fn letter_on(self, ink: Ink) -> char {
        match ink {
            Ink::FirstWalker => self.letter(Walker::First),
            Ink::SecondWalker => self.letter(Walker::Second),
            Ink::Ghost | Ink::Fire | Ink::Shrubbery => ink.glyph(),
            _ => ' ',
        }
    }

    /// The liveliest first.
    fn meanings(self) -> Vec<(Ink, String)> {
        let problem = self.problem();
        let whose = |walker, state: &str| {
            if problem.is_two_sided() { format!("{}: {state}", self.letter(walker)) } else { state.into() }
        };
        let waiting = if self.rules.strategy() == Strategy::Dfs {
            "on the stack"
        } else if problem.is_two_sided() {
            "in queue"
        } else {
            "in the queue"
        };
        let states = problem.searchers().flat_map(|walker| {
            let states = [
                (Ink::fresh(walker), "just added"),
                (Ink::frontier(walker), waiting),
                (Ink::reached(walker, 0), "reached"),
            ];
            states.map(|(ink, state)| (ink, whose(walker, state)))
        });
        let walkers = Walker::BOTH.map(|walker| {
            let role = match problem.goal {
                Goal::Meet => "walker".into(),
                Goal::Via => self.label(walker).to_string(),
                Goal::Leave => Pair(["walker", "shelter"])[walker].into(),
                Goal::Reach | Goal::Flood => Pair(["start", "goal"])[walker].into(),
            };
            (Ink::walker(walker), role)
        });
        let results = [
            (Ink::Highlight, "look here"),
            (Ink::Selected, "selected"),
            (Ink::Fault, "fault"),
            (Ink::LeftOut, "left out"),
            (Ink::Focus, "current"),
            (Ink::Route, "route"),
            (Ink::Wrong, if problem.uses(Tile::Ghost) { "caught" } else { "not the best" }),
            (Ink::Success, self.finish()),
            (Ink::Missed, "missed"),
            (Ink::Guess, "your guess"),
        ];
        let owned = |&(ink, meaning): &(Ink, &str)| (ink, meaning.to_owned());
        results
            .iter()
            .map(owned)
            .chain(states)
            .chain(GROUND.iter().map(owned))
            .chain(walkers)
            .chain(PIECES.iter().map(owned))
            .collect()
    }
}

const GROUND: &[(Ink, &str)] = &[
    (Ink::Both, "both reached"),
    (Ink::CoveredEdge, "ghost edge"),
    (Ink::Covered, "covered"),
    (Ink::Overrun, "overrun"),
    (Ink::CoveredWall, "covered wall"),
    (Ink::Flames, "catches fire"),
    (Ink::Burnt, "burning"),
    (Ink::Scorched, "reached, burnt"),
    (Ink::ReachedMud, "mud, reached"),
    (Ink::FreeGround, "costs 0"),
    (Ink::LightMud, "costs 2-3"),
    (Ink::Mud, "costs 4-6"),
    (Ink::DeepMud, "costs 7-9"),
    (Ink::Wall, "wall"),
    (Ink::SomeWalls, "some walls"),
    (Ink::Floor, "floor"),
];
const PIECES: &[(Ink, &str)] =
    &[(Ink::Ghost, "ghost"), (Ink::Fire, "first fire"), (Ink::Shrubbery, "shrubbery")];
