//! A search at one moment. Nothing here looks ahead.

use std::iter::successors;
use std::ops::Range;

use super::minima::Towards;
use super::record::Find;
use super::walk::Place;
use super::{Beat, Moment, Progress, Refusal, Replay, Turn};
use crate::maze::{Offset, Pair, Pos, Walker};
use crate::problem::Strategy;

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
    /// DFS found nothing new around it, and took it off the stack.
    DeadEnd,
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
    pub phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Searching,
    /// The search is over, and its route has been followed back for that many steps.
    Retracing(u32),
    /// The walkers have gone along their routes for that many turns.
    Travelling(Turn),
}

impl<'a> Snapshot<'a> {
    pub fn is_over(&self) -> bool {
        self.phase != Phase::Searching
    }

    /// Whether the route has begun to show.
    pub fn is_past_the_answer(&self) -> bool {
        !matches!(self.phase, Phase::Searching | Phase::Retracing(0))
    }

    /// The best entry that `walker` has for `pos`, if it has reached it by now.
    pub fn entry(&self, walker: Walker, pos: Pos) -> Option<Place> {
        let first = self.replay.first_entry(walker, pos).filter(|place| place.0 < self.added[walker])?;
        // Only A* adds a cell again for a better way to it.
        let improves = self.replay.rules().strategy() == Strategy::AStar;
        Some(if improves { self.latest_entry(walker, first) } else { first })
    }

    fn latest_entry(&self, walker: Walker, first: Place) -> Place {
        let walk = self.replay.trace().walk(walker);
        walk.repeats_of(walk.cell(first), self.added[walker]).next_back().unwrap_or(first)
    }

    /// The cells from a start to the end of the search, as far back as they have been followed.
    pub fn retraced(&self, walker: Walker) -> &'a [Pos] {
        let leg = self.replay.leg(walker);
        match self.phase {
            Phase::Searching => &[],
            Phase::Retracing(steps) => &leg[leg.len().saturating_sub(steps as usize + 1)..],
            Phase::Travelling(_) => leg,
        }
    }

    /// Whether `walker`'s start is yet to be reached on the way back.
    pub fn is_retracing(&self, walker: Walker) -> bool {
        self.retraced(walker).len() < self.replay.leg(walker).len()
    }

    /// The distance that `walker` has for `pos`, if it has reached it by now.
    pub fn depth(&self, walker: Walker, pos: Pos) -> Option<u32> {
        self.entry(walker, pos).map(|place| self.replay.trace().walk(walker).depth(place))
    }

    /// Whether `pos` is in `walker`'s queue.
    pub fn is_waiting(&self, walker: Walker, pos: Pos) -> bool {
        let rank = |first| self.replay.trace().walk(walker).rank(self.latest_entry(walker, first));
        self.entry(walker, pos).is_some_and(|first| rank(first) >= self.progress.taken[walker])
    }

    /// The entries that the last one taken has added.
    pub fn just_added(&self, walker: Walker) -> Range<u32> {
        let is_moving = matches!(self.progress.beat, Beat::Step { walker: mover, .. } if mover == walker);
        let before = self.progress.taken[walker] - u32::from(is_moving);
        self.replay.added_after(walker, before)..self.added[walker]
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

    /// The queue, front first. With a `stride` above 1, a sample of it.
    pub fn queue(&self, walker: Walker, stride: usize) -> impl Iterator<Item = Place> + use<'a> {
        let (walk, added) = (self.replay.trace().walk(walker), self.added[walker]);
        let from = move |rank: u32| walk.find_added(rank..walk.cells().len() as u32, added, Towards::Back);
        successors(from(self.progress.taken[walker]), move |rank| from(rank + stride as u32))
            .map(|rank| walk.ranked(rank))
    }

    pub fn queue_from_the_back(&self, walker: Walker) -> impl Iterator<Item = Place> + use<'a> {
        let (walk, added, front) =
            (self.replay.trace().walk(walker), self.added[walker], self.progress.taken[walker]);
        let before = move |rank: u32| walk.find_added(front..rank, added, Towards::Front);
        successors(before(walk.cells().len() as u32), move |&rank| before(rank)).map(|rank| walk.ranked(rank))
    }

    /// The cells of [`Self::queue`].
    pub fn frontier(&self, walker: Walker, stride: usize) -> impl Iterator<Item = Pos> + use<'a> {
        let trace = self.replay.trace();
        self.queue(walker, stride).map(move |place| trace.pos(walker, place))
    }

    /// The turn whose hazard is in force. It runs again from 0 while the walkers travel.
    pub fn hazard_turn(&self) -> Turn {
        if let Phase::Travelling(turn) = self.phase { turn } else { self.progress.turn }
    }

    /// The best shrubbery that both walkers have reached by now.
    pub fn best_find(&self) -> Option<Find> {
        let (finds, grid) = (self.replay.trace().finds(), self.replay.board().grid());
        let is_known = |find: &Find| {
            Walker::BOTH.iter().all(|&walker| self.entry(walker, grid.pos(find.cell)).is_some())
        };
        finds[..finds.partition_point(is_known)].last().copied()
    }

    /// Who takes the next entry.
    pub fn next_to_move(&self) -> Option<Walker> {
        let trace = self.replay.trace();
        // The hazard's move may come between.
        let mut coming = (1..=2)
            .map(|ahead| Moment(self.moment.0 + ahead))
            .filter(|&moment| moment <= trace.last_moment());
        coming.find_map(|moment| {
            if let Beat::Step { walker, .. } = trace.progress(moment).beat { Some(walker) } else { None }
        })
    }

    /// The entry that has just been taken.
    pub fn visit(&self) -> Option<Visit> {
        let Beat::Step { walker, .. } = self.progress.beat else { return None };
        let (trace, board, taken) = (self.replay.trace(), self.replay.board(), self.progress.taken[walker]);
        let (walk, turn) = (trace.walk(walker), self.progress.turn);
        let place = walk.ranked(taken - 1);
        let pos = trace.pos(walker, place);
        let (added, is_depth_first) = (self.just_added(walker), trace.rules().strategy() == Strategy::Dfs);
        let fate = if board.is_caught(pos, turn) {
            Fate::Caught
        } else if is_depth_first && added.is_empty() {
            Fate::DeadEnd
        } else if !walk.is_passed_over(place) {
            Fate::Explored
        } else if self.is_over() && trace.meeting() == Some(pos) {
            Fate::Goal
        } else {
            Fate::Outdated
        };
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
        let tried = trace
            .problem()
            .moves(walker)
            .offsets()
            .filter(|_| matches!(fate, Fate::Explored | Fate::DeadEnd));
        let mut neighbours: Vec<_> = tried.filter_map(verdict).collect();
        if is_depth_first
            && let Some(last) = neighbours.iter().position(|&(_, verdict)| verdict == Verdict::Added)
        {
            neighbours.truncate(last + 1);
        }
        Some(Visit { walker, place, pos, fate, neighbours })
    }
}
