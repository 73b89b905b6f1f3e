//! What the colours mean.

use super::Words;
use crate::maze::{Pair, Tile, Walker};
use crate::problem::{Goal, Strategy};
use crate::scene::{Ink, Look};

/// A sample of the maze, and what it means.
pub(crate) type Legend = Vec<(Look, String)>;

impl Words {
    /// For those of `inks` that mean something in a maze.
    pub fn legend(self, inks: Vec<Ink>) -> Legend {
        let shown = self.meanings().into_iter().filter(|(ink, _)| inks.contains(ink));
        shown.map(|(ink, meaning)| (self.sample(ink), meaning)).collect()
    }

    fn sample(self, ink: Ink) -> Look {
        let letter = match ink {
            Ink::FirstWalker => self.letter(Walker::First),
            Ink::SecondWalker => self.letter(Walker::Second),
            Ink::Ghost | Ink::Fire | Ink::Shrubbery => ink.glyph(),
            _ => return ink.into(),
        };
        Look::lettered(ink, letter)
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
