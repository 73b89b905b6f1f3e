//! Decides whether one add is right and, if not, what is wrong with it.

use super::{Checker, Soundness};
use crate::audit::misstep::MisstepKind;
use crate::maze::Pos;
use crate::search::{Place, Refusal, Turn};

/// What is wrong comes with the cell to look at.
type Judgement = Result<Soundness, (Pos, MisstepKind)>;

impl Checker<'_> {
    /// `depth` is the distance `given` or, where none is, the one by way of `parent`.
    pub(super) fn judge(
        &mut self,
        pos: Pos,
        given: Option<i64>,
        depth: u32,
        parent: Option<Place>,
    ) -> Judgement {
        match self.board.bar(self.walker, pos, Turn(0)) {
            Some(Refusal::Wall) => return Err((pos, MisstepKind::Wall)),
            Some(Refusal::Barred) if !self.has_added(pos) => return Ok(Soundness::Spare),
            _ => {}
        }
        let (truth, claim) = (self.truth.at(pos).map(i64::from), given.unwrap_or(depth.into()));
        let (is_true, is_too_high) = (truth == Some(claim), truth.is_some_and(|truth| claim > truth));
        if let Some(best) = self.entries.get(self.slot(pos).best.index()) {
            if !(self.rules.problem().has_costs && (is_true || is_too_high)) {
                return Err((pos, self.repetition(pos)));
            }
            if depth >= best.depth {
                return self.judge_spare_cost(pos);
            }
        }
        if is_true && given.is_some() {
            return Ok(Soundness::Right);
        }
        let is_legal = |parent| self.step(self.pos_of(parent), pos, self.turn_of(depth)).is_ok();
        if is_true && parent.is_some_and(is_legal) {
            // Without distances, only the order can show a cell to have come by a longer way.
            return match self.milestone_past(pos, depth) {
                Some(milestone) => Err((pos, MisstepKind::Late { truth: depth, passed: milestone.reached })),
                None => Ok(Soundness::Right),
            };
        }
        if is_too_high && self.convention.lowers_costs {
            return Ok(Soundness::Spare);
        }
        self.blame(pos, given, depth, parent.ok_or((pos, MisstepKind::FromNowhere))?)
    }

    /// A heap may be handed a cell by each of its neighbours, and drop all but the cheapest.
    fn judge_spare_cost(&mut self, pos: Pos) -> Judgement {
        let slot = &mut self.slots[self.board.grid().cell(pos).index()];
        slot.idle_lines = slot.idle_lines.saturating_add(1);
        let is_within_reason = usize::from(slot.idle_lines) <= self.moves().count() + 1;
        if is_within_reason { Ok(Soundness::Spare) } else { Err((pos, self.repetition(pos))) }
    }

    /// For a distance that is not the true one: it follows from the parent's, from the step, or from neither.
    fn blame(&self, pos: Pos, given: Option<i64>, depth: u32, parent: Place) -> Judgement {
        let (from, truth, turn) = (self.pos_of(parent), self.truth.at(pos), self.turn_of(depth));
        let miscounted = |shortcut| match given {
            Some(given) => Err((pos, MisstepKind::Distance { given, truth, shortcut })),
            None => Err((pos, MisstepKind::Detour { least: depth, truth })),
        };
        if given.is_some_and(|given| given != i64::from(self.depth_by_way_of(parent, pos))) {
            return miscounted(None);
        }
        if self.standings[parent.index()] == Soundness::Wrong {
            return Ok(Soundness::Wrong);
        }
        match self.step(from, pos, turn) {
            Ok(()) => miscounted(None),
            Err(Refusal::Barred) => Err((from, MisstepKind::Barred { to: pos })),
            Err(Refusal::Caught) => Err((from, MisstepKind::Caught { to: pos, turn })),
            Err(Refusal::Covered) => {
                Err((pos, MisstepKind::Covered { turn, since: self.board.arrival(pos).unwrap_or(turn) }))
            }
            Err(_) if given.is_none() => Err((pos, MisstepKind::FromNowhere)),
            Err(_) => miscounted(Some(from)),
        }
    }

    fn repetition(&self, pos: Pos) -> MisstepKind {
        let best = self.slot(pos).best.index();
        if best < self.starts {
            MisstepKind::StartAgain
        } else {
            MisstepKind::Again(self.entries[best].depth)
        }
    }
}
