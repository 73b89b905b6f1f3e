//! The choices that right programs make differently, beyond the order of neighbours and where they stop.

use super::lines::Add;
use crate::maze::{Tile, Walker};
use crate::problem::{Goal, Hazard};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Convention {
    /// `@` is the search from the second walker, and `@2` the one from the first.
    pub is_swapped: bool,
    /// From this line on, `@` is the other walker's: one function has searched from both.
    pub restart: Option<usize>,
    /// A search does not go on from a shrubbery, or from the other walker's start.
    pub stops_at_ends: bool,
    /// A distance is the turn in which the cell is reached.
    pub counts_turns: bool,
    /// Some lines are of the way on from the shrubberies, with the way there counted in.
    pub carries_a_shrubbery: bool,
    /// Those are the `@2` lines after this one, which ends the way to a shrubbery.
    pub pick_up: Option<usize>,
    /// The walker's search takes no notice of the fire, whose times are compared at the exit.
    pub minds_fire_last: bool,
    /// A cell may be added at too high a cost, and again when a cheaper way turns up.
    pub lowers_costs: bool,
}

impl Convention {
    /// The variations on this one that a program may follow under `rules`.
    pub fn alternatives(self, rules: Rules, adds: &[Add]) -> Vec<Self> {
        let restart = only_restart(adds).filter(|_| rules.problem().is_two_sided());
        let (problem, plain) = (rules.problem(), self);
        let is_errand = problem.goal == Goal::Via;
        let has_paces = problem.searchers().any(|walker| problem.pace(walker) > 1);
        let possible = [
            (problem.is_two_sided(), Self { is_swapped: true, ..plain }),
            (problem.goal != Goal::Flood, Self { stops_at_ends: true, ..plain }),
            (problem.is_two_sided(), Self { is_swapped: true, stops_at_ends: true, ..plain }),
            (restart.is_some(), Self { restart, ..plain }),
            (restart.is_some(), Self { restart, is_swapped: true, ..plain }),
            (has_paces, Self { counts_turns: true, ..plain }),
            (is_errand, Self { carries_a_shrubbery: true, ..plain }),
            (is_errand, Self { carries_a_shrubbery: true, stops_at_ends: true, ..plain }),
            (problem.hazard == Some(Hazard::ThroughFloor), Self { minds_fire_last: true, ..plain }),
            (problem.has_costs, Self { lowers_costs: true, ..plain }),
        ];
        possible
            .into_iter()
            .filter_map(|(is_possible, convention)| is_possible.then_some(convention))
            .collect()
    }

    /// Whose search the `line`th line is of.
    pub fn walker_of(self, line: usize, add: Add) -> Walker {
        if self.pick_up.is_some() {
            return Walker::First;
        }
        let has_restarted = self.restart.is_some_and(|restart| line >= restart);
        if self.is_swapped != has_restarted { add.walker.other() } else { add.walker }
    }

    /// Whether a well-known bug looks just the same, so that only a right answer can vouch for it.
    pub fn needs_a_right_answer(self) -> bool {
        self.minds_fire_last || self.lowers_costs
    }

    /// The piece from which `walker`'s search does not go on.
    pub fn end(self, rules: Rules, walker: Walker) -> Option<Tile> {
        let end = if rules.problem().goal == Goal::Via { Tile::Shrubbery } else { Tile::of(walker.other()) };
        self.stops_at_ends.then_some(end)
    }

    /// What the user should know about how the lines were read.
    pub fn remark(self) -> Option<&'static str> {
        if self.carries_a_shrubbery || self.pick_up.is_some() {
            Some("Its lines for the way on from the shrubberies are left out of the picture.")
        } else if self.minds_fire_last {
            Some(
                "Its search takes no notice of the fire, which is right only if it compares the times at the exit.",
            )
        } else if self.lowers_costs {
            Some(
                "It adds cells at too high a cost and lowers that later, which is right only if it runs until its queue is empty.",
            )
        } else {
            None
        }
    }
}

/// The line at which the distances begin again, if they do so once and no line is the second walker's.
fn only_restart(adds: &[Add]) -> Option<usize> {
    let mut falls = (1..adds.len()).filter(|&line| adds[line].distance < adds[line - 1].distance);
    let has_one_tag = adds.iter().all(|add| add.walker == Walker::First);
    falls.next().filter(|_| has_one_tag && falls.next().is_none())
}
