//! A search at one moment. Nothing here looks ahead.

use super::engine::Find;
use super::walk::Place;
use super::{Beat, Moment, Progress, Refusal, Replay, Turn};
use crate::maze::{Offset, Pair, Pos, Walker};

/// What became of one neighbour of a cell that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Added,
    /// It had been reached, and is added once more.
    AddedAgain,
    AlreadyReached,
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// Its neighbours were tried.
    Explored,
    /// The ghosts got there first.
    Caught,
    /// The cell had been done already, through another entry.
    Outdated,
    /// Taking it ended the search.
    Goal,
}

/// One entry's turn at the front of the queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Visit {
    pub walker: Walker,
    pub place: Place,
    pub pos: Pos,
    pub fate: Fate,
    /// The neighbours inside the maze, in the order tried.
    pub neighbours: Vec<(Pos, Verdict)>,
}

#[derive(Clone, Copy)]
pub(crate) struct Snapshot<'a> {
    pub replay: &'a Replay,
    pub moment: Moment,
    pub progress: Progress,
    /// The number of entries that each walker has added.
    pub added: Pair<u32>,
    /// Once the search is over, the turns that the walkers have travelled.
    pub travel: Option<Turn>,
}

impl<'a> Snapshot<'a> {
    pub fn is_over(&self) -> bool {
        self.travel.is_some()
    }

    /// The best entry that `walker` has for `pos`, if it has reached it by now.
    pub fn entry(&self, walker: Walker, pos: Pos) -> Option<Place> {
        let (walk, is_known) =
            (self.replay.trace().walk(walker), |place: &Place| place.0 < self.added[walker]);
        let first = self.replay.first_entry(walker, pos).filter(is_known)?;
        let better =
            |best: Place, other: Place| if walk.depth(other) < walk.depth(best) { other } else { best };
        Some(walk.repeats_of(walk.cell(first)).take_while(is_known).fold(first, better))
    }

    /// The distance that `walker` has for `pos`, if it has reached it by now.
    pub fn depth(&self, walker: Walker, pos: Pos) -> Option<u32> {
        self.entry(walker, pos).map(|place| self.replay.trace().walk(walker).depth(place))
    }

    /// Whether an entry that has been added is still in the queue.
    pub fn is_waiting(&self, walker: Walker, place: Place) -> bool {
        self.replay.trace().walk(walker).rank(place) >= self.progress.taken[walker]
    }

    /// How many different cells `walker` has reached.
    pub fn reached(&self, walker: Walker) -> u32 {
        self.replay.trace().walk(walker).cells_among(self.added[walker])
    }

    /// The cells that the searchers have reached, added up.
    pub fn reached_in_all(&self) -> u32 {
        self.replay.trace().problem().searchers().map(|walker| self.reached(walker)).sum()
    }

    pub fn waiting(&self, walker: Walker) -> u32 {
        self.added[walker] - self.progress.taken[walker]
    }

    /// The queue, front first: every `stride`th entry of it. For searches whose queue is no
    /// range of places, only the entries that are soon to be taken.
    pub fn queue(&self, walker: Walker, stride: usize) -> impl Iterator<Item = Place> + use<'a> {
        const LOOK_AHEAD: u32 = 1 << 14;
        let (walk, added, front) =
            (self.replay.trace().walk(walker), self.added[walker], self.progress.taken[walker]);
        let end = if walk.is_first_in_first_out() {
            added
        } else {
            front.saturating_add(LOOK_AHEAD.saturating_mul(stride as u32)).min(walk.cells().len() as u32)
        };
        (front..end).step_by(stride).map(|rank| walk.ranked(rank)).filter(move |place| place.0 < added)
    }

    /// The cells of [`Self::queue`].
    pub fn frontier(&self, walker: Walker, stride: usize) -> impl Iterator<Item = Pos> + use<'a> {
        let trace = self.replay.trace();
        self.queue(walker, stride).map(move |place| trace.pos(walker, place))
    }

    /// The turn whose hazard is in force. It runs again from 0 while the walkers travel.
    pub fn hazard_turn(&self) -> Turn {
        self.travel.filter(|&travel| travel > Turn(0)).unwrap_or(self.progress.turn)
    }

    /// The best shrubbery that both walkers have reached by now.
    pub fn best_find(&self) -> Option<Find> {
        let (finds, grid) = (self.replay.trace().finds(), self.replay.board().grid());
        let is_known = |find: &Find| {
            Walker::BOTH.iter().all(|&walker| self.entry(walker, grid.pos(find.cell)).is_some())
        };
        finds[..finds.partition_point(is_known)].last().copied()
    }

    /// The entry that has just been taken.
    pub fn visit(&self) -> Option<Visit> {
        let Beat::Step { walker, .. } = self.progress.beat else { return None };
        let (trace, board, taken) = (self.replay.trace(), self.replay.board(), self.progress.taken[walker]);
        let (walk, turn) = (trace.walk(walker), self.progress.turn);
        let place = walk.ranked(taken - 1);
        let pos = trace.pos(walker, place);
        let fate = if board.is_caught(pos, turn) {
            Fate::Caught
        } else if !walk.is_passed_over(place) {
            Fate::Explored
        } else if self.is_over() && trace.meeting() == Some(pos) {
            Fate::Goal
        } else {
            Fate::Outdated
        };
        let added = self.replay.added_after(walker, taken - 1)..self.added[walker];
        let verdict = |by: Offset| {
            let next = board.maze().size().offset(pos, by)?;
            let entry = added.clone().map(Place).find(|&place| trace.pos(walker, place) == next);
            Some(match (entry, board.step(walker, pos, by, turn)) {
                (Some(_), _) if entry == self.replay.first_entry(walker, next) => (next, Verdict::Added),
                (Some(_), _) => (next, Verdict::AddedAgain),
                (None, Ok(_)) => (next, Verdict::AlreadyReached),
                (None, Err(refusal)) => (next, Verdict::Refused(refusal)),
            })
        };
        let tried = trace.problem().moves(walker).offsets().filter(|_| fate == Fate::Explored);
        Some(Visit { walker, place, pos, fate, neighbours: tried.filter_map(verdict).collect() })
    }
}
