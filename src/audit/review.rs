//! All of a program's lines, checked under the convention that suits them best.

use super::checker::{Checker, MOST_FINDINGS};
use super::convention::Convention;
use super::lines::Add;
use super::misstep::{Finding, MisstepKind};
use super::way_on::{self, WayOn};
use crate::maze::{Maze, Pair, Walker};
use crate::problem::{Goal, Strategy};
use crate::rules::Rules;
use crate::search::{Board, Entry, search};

/// What the program printed as its answer. One that is wrong anyway is held to more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answered {
    Rightly,
    Wrongly,
    /// That there is no answer, where there is one.
    GaveUp,
    NotAtAll,
}

#[derive(Clone, Copy)]
pub(super) struct Reviewer<'a> {
    pub maze: &'a Maze,
    /// With a front for every walker that a program may search from.
    pub rules: Rules,
    pub answered: Answered,
}

pub(super) struct Review {
    pub convention: Convention,
    /// The rules of a search from the same ends as the program's.
    pub rules: Rules,
    pub entries: Pair<Vec<Entry>>,
    /// In the order of the program's lines.
    pub findings: Vec<Finding>,
}

impl Review {
    /// How many lines come before the first misstep: more than any number if there is none.
    pub fn good_lines(&self) -> usize {
        self.findings.first().map_or(usize::MAX, |finding| finding.line)
    }
}

impl Reviewer<'_> {
    /// The program has the benefit of the convention under which it goes longest without a misstep.
    pub fn review(self, adds: &[Add]) -> Review {
        /// A line or two may fit by chance.
        const CLEARLY: usize = 3;
        let usual =
            Convention { pick_up: way_on::pick_up(self.maze, self.rules, adds), ..Convention::default() };
        let mut best = self.review_under(usual, adds, None);
        // A tie with the fire is a bug, and no sign of a search that leaves the fire for last.
        let is_in_the_fire =
            |finding: &Finding| matches!(finding.wrong, MisstepKind::Covered { turn, since } if since < turn);
        let mut alternatives = usual.alternatives(self.rules, adds);
        alternatives
            .retain(|convention| !convention.minds_fire_last || best.findings.iter().any(is_in_the_fire));
        alternatives
            .retain(|convention| !convention.needs_a_right_answer() || self.answered == Answered::Rightly);
        for convention in alternatives {
            if best.findings.is_empty() {
                break;
            }
            let review = self.review_under(convention, adds, Some(best.good_lines()));
            let is_vouched_for = !convention.needs_a_right_answer() || review.findings.is_empty();
            let is_wrong_anyway = matches!(self.answered, Answered::Wrongly | Answered::GaveUp);
            let good_lines =
                if is_wrong_anyway { review.good_lines().min(adds.len()) } else { review.good_lines() };
            if good_lines >= best.good_lines().saturating_add(CLEARLY) && is_vouched_for {
                best = review;
            }
        }
        best
    }

    /// It breaks off at a misstep that comes no later than the line `to_beat`.
    fn review_under(self, convention: Convention, adds: &[Add], to_beat: Option<usize>) -> Review {
        let has_second =
            adds.iter().enumerate().any(|(line, &add)| convention.walker_of(line, add) == Walker::Second);
        let shown = if has_second { self.rules } else { self.rules.with_strategy(Strategy::OneWay).exact() };
        let rules = shown
            .supposing(|problem| problem.hazard = problem.hazard.filter(|_| !convention.minds_fire_last));
        let board = Board::new(self.maze, rules.problem());
        let slack = u32::from(matches!(self.answered, Answered::Rightly | Answered::NotAtAll));
        let mut checkers = Pair::from_fn(|walker| {
            rules.problem().fronts[walker].map(|_| Checker::new(&board, rules, convention, walker, slack))
        });
        let mut way_on = convention.carries_a_shrubbery.then(|| WayOn::new(self.maze, rules, convention));
        for (line, &add) in adds.iter().enumerate() {
            if let Some(checker) = &mut checkers[convention.walker_of(line, add)] {
                checker.foresee(line, add);
            }
        }
        for (line, &add) in adds.iter().enumerate() {
            let Some(checker) = &mut checkers[convention.walker_of(line, add)] else { continue };
            let is_of_the_way_on = match (convention.pick_up, &mut way_on) {
                (Some(first), _) if line == first => {
                    add.pos(self.maze.size()).is_some_and(|pos| checker.has_added(pos))
                }
                (Some(_), _) => add.walker == Walker::Second,
                (None, Some(way_on)) => way_on.claims(add, checker),
                (None, None) => false,
            };
            if !is_of_the_way_on {
                checker.check(line, add);
            }
            if checker.has_findings() && to_beat.is_some_and(|to_beat| line <= to_beat) {
                break;
            }
        }

        let mut findings = self.omissions(&checkers);
        let gap = self.gap(&checkers, shown);
        let entries = checkers.map(|checker| {
            let (entries, found) = checker.map(Checker::finish).unwrap_or_default();
            findings.extend(found);
            entries
        });
        findings.sort_by_key(|finding| finding.line);
        findings.truncate(MOST_FINDINGS);
        findings.extend(gap.filter(|_| findings.is_empty()));
        Review { convention, rules: shown, entries, findings }
    }

    fn omissions(self, checkers: &Pair<Option<Checker>>) -> Vec<Finding> {
        let of_one = |walker: Walker| {
            // Searches that are to meet need not enter each other's cells.
            let other = checkers[walker.other()].as_ref().filter(|_| self.rules.problem().goal != Goal::Via);
            let is_the_others = |pos| other.is_some_and(|other| other.has_added(pos));
            checkers[walker].as_ref().map(|checker| checker.omissions(is_the_others))
        };
        Walker::BOTH.into_iter().filter_map(of_one).flatten().collect()
    }

    /// Where a program that found no way has left the right one.
    fn gap(self, checkers: &Pair<Option<Checker>>, rules: Rules) -> Option<Finding> {
        let legs = (self.answered == Answered::GaveUp).then(|| search(self.maze, rules).legs())??;
        Walker::BOTH.into_iter().find_map(|walker| checkers[walker].as_ref()?.gap_in(&legs[walker]))
    }
}
