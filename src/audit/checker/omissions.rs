//! The cells that a program never added, and should have.

use super::{Checker, MOST_FINDINGS, Soundness};
use crate::audit::misstep::{Finding, MisstepKind};
use crate::maze::{Pos, Tile};

const AFTER_THE_LAST_LINE: usize = usize::MAX - 1;

impl Checker<'_> {
    /// Those that the search went past. What lies behind one is not listed again.
    pub fn omissions(&self, is_excused: impl Fn(Pos) -> bool) -> Vec<Finding> {
        let maze = self.board.maze();
        let omission = |pos: Pos| {
            let truth = self.truth.at(pos).filter(|_| !self.has_added(pos))?;
            let milestone =
                self.milestone_past(pos, truth).filter(|_| !self.is_an_end(pos) && !is_excused(pos))?;
            let wrong = MisstepKind::LeftOut {
                from: self.way_in(pos, truth)?,
                truth,
                passed: Some(milestone.reached),
            };
            Some(Finding {
                line: milestone.line,
                walker: self.walker,
                entries: milestone.entries,
                pos,
                wrong,
            })
        };
        maze.size().positions().filter_map(omission).take(MOST_FINDINGS).collect()
    }

    /// The first cell of `route` that is missing, for a program that has given up.
    pub fn gap_in(&self, route: &[Pos]) -> Option<Finding> {
        let pos = route.iter().copied().find(|&pos| !self.has_added(pos))?;
        let truth = self.truth.at(pos)?;
        let wrong = MisstepKind::LeftOut { from: self.way_in(pos, truth)?, truth, passed: None };
        Some(Finding {
            line: AFTER_THE_LAST_LINE,
            walker: self.walker,
            entries: self.entry_count(),
            pos,
            wrong,
        })
    }

    /// A rightly added cell from which `pos` has its true distance.
    fn way_in(&self, pos: Pos, truth: u32) -> Option<Pos> {
        let mut around = self.moves().filter_map(|by| self.board.maze().size().offset(pos, by));
        around.find(|&from| {
            let best = self.slot(from).best;
            self.standings.get(best.index()) == Some(&Soundness::Right)
                && self.depth_by_way_of(best, pos) == truth
                && self.step(from, pos, self.turn_of(truth)).is_ok()
        })
    }

    /// Whether a search may note the distance to `pos` without putting it in the queue.
    fn is_an_end(&self, pos: Pos) -> bool {
        let tile = self.board.maze().tile(pos);
        (tile == Tile::Shrubbery || tile == Tile::of(self.walker.other())) && self.rules.problem().uses(tile)
    }
}
