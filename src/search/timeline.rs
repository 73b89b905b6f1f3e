//! Time in a search: moments, and the coarser stops that layers and turns make among them.
//!
//! The schedule is arithmetic on the rules and the layer bounds, so nothing here is stored, and
//! finding any moment takes a binary search.

use super::{Trace, Turn};
use crate::maze::{Pair, Walker};

/// A count of things that have happened: a cell leaving a queue, the hazard spreading or, after
/// the search, the walkers travelling for a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment(pub u32);

impl Moment {
    /// Later than any search.
    pub const END: Self = Self(u32::MAX);
}

/// How much one step of the viewer covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Grain {
    Cell,
    #[default]
    Layer,
    Turn,
}

/// The last thing to have happened at a moment of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    Start,
    Hazard,
    /// A cell left `walker`'s queue, in its `layer`th step since the start.
    Step {
        walker: Walker,
        layer: u32,
    },
}

/// How far a search has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub turn: Turn,
    pub beat: Beat,
    /// The cells that have left each queue.
    pub taken: Pair<u32>,
    /// The layers that each walker has finished.
    pub layers: Pair<u32>,
}

/// The first number in `0..=limit` for which `is_enough` holds, or `limit`.
pub(super) fn first_where(limit: u32, is_enough: impl Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, limit);
    while low < high {
        let middle = low + (high - low) / 2;
        if is_enough(middle) { high = middle } else { low = middle + 1 }
    }
    low
}

impl Trace {
    /// The moment at which the search is over.
    pub(crate) fn last_moment(&self) -> Moment {
        self.after_turn(self.turns())
    }

    pub(crate) fn after_turn(&self, turn: Turn) -> Moment {
        let turn = turn.min(self.turns());
        self.moment_of(turn, Pair::from_fn(|w| self.walk(w).taken_after(self.layers_by(w, turn))))
    }

    /// The layers that `walker` has finished when `turn` ends.
    pub(crate) fn layers_by(&self, walker: Walker, turn: Turn) -> u32 {
        self.problem().pace(walker).saturating_mul(turn.0).min(self.walk(walker).layers())
    }

    /// The moment at which `walker`'s `count`th cell, from 1, leaves the queue.
    pub(crate) fn when_taken(&self, walker: Walker, count: u32) -> Moment {
        let turn = self.turn_of(walker, self.walk(walker).layer_taking(count));
        // In this turn the first walker has already moved, and the second has not.
        let others_turn = if walker == Walker::First { turn.before() } else { turn };
        let others = self.walk(walker.other()).taken_after(self.layers_by(walker.other(), others_turn));
        self.moment_of(turn, Pair([count, others]))
    }

    pub(crate) fn progress(&self, moment: Moment) -> Progress {
        let moment = moment.min(self.last_moment());
        let turn = Turn(first_where(self.turns().0, |turn| self.after_turn(Turn(turn)) >= moment));
        let mut layers = Pair::from_fn(|walker| self.layers_by(walker, turn.before()));
        let mut taken = Pair::from_fn(|walker| self.walk(walker).taken_after(layers[walker]));
        let mut beat = if turn == Turn(0) { Beat::Start } else { Beat::Hazard };
        let mut left = moment.0 - self.moment_of(turn, taken).0;
        for walker in Walker::BOTH {
            let walk = self.walk(walker);
            let share = left.min(walk.taken_after(self.layers_by(walker, turn)) - taken[walker]);
            if share > 0 {
                left -= share;
                taken[walker] += share;
                let layer = walk.layer_taking(taken[walker]);
                layers[walker] = layer - u32::from(taken[walker] < walk.taken_after(layer));
                beat = Beat::Step { walker, layer };
            }
        }
        Progress { turn, beat, taken, layers }
    }

    /// The number of whole stops of that grain up to `moment`.
    fn stops_by(&self, grain: Grain, moment: Moment) -> u32 {
        let Progress { turn, layers, .. } = self.progress(moment);
        match grain {
            Grain::Cell => moment.min(self.last_moment()).0,
            Grain::Layer => self.moment_of(turn, layers).0,
            Grain::Turn => turn.0 - u32::from(moment < self.after_turn(turn)),
        }
    }

    fn moment_of(&self, turn: Turn, Pair([first, second]): Pair<u32>) -> Moment {
        Moment(first + second + if self.board().hazard().is_some() { turn.0 } else { 0 })
    }
}

/// The stops that playback makes: those of one search, then even strides through whatever
/// follows it, such as the walkers' travel or the rest of a slower search beside it.
#[derive(Clone, Copy)]
pub(crate) struct Timeline<'a> {
    lead: &'a Trace,
    grain: Grain,
    /// The stops that the leading search makes.
    lead_stops: u32,
    stride: u32,
    pub end: Moment,
}

impl<'a> Timeline<'a> {
    pub(super) fn new(lead: &'a Trace, grain: Grain, end: Moment) -> Self {
        Self { lead, grain, lead_stops: lead.stops_by(grain, Moment::END), stride: 1, end }
    }

    /// With strides as long as the leading search's stops are on average.
    pub(super) fn keeping_pace(self) -> Self {
        Self { stride: (self.lead.last_moment().0 / self.lead_stops.max(1)).max(1), ..self }
    }

    /// The number of the last stop. The start is stop 0.
    pub fn stops(&self) -> u32 {
        self.lead_stops + (self.end.0 - self.lead.last_moment().0).div_ceil(self.stride)
    }

    /// The number of the last stop at or before `moment`.
    pub fn stop_at(&self, moment: Moment) -> u32 {
        if moment >= self.end {
            return self.stops();
        }
        match moment.0.checked_sub(self.lead.last_moment().0) {
            Some(beyond) => self.lead_stops + beyond / self.stride,
            None => self.lead.stops_by(self.grain, moment),
        }
    }

    pub fn moment_at_stop(&self, stop: u32) -> Moment {
        let last = self.lead.last_moment().0;
        match stop.checked_sub(self.lead_stops) {
            Some(beyond) => Moment(last.saturating_add(beyond.saturating_mul(self.stride))).min(self.end),
            None => {
                Moment(first_where(last, |moment| self.lead.stops_by(self.grain, Moment(moment)) >= stop))
            }
        }
    }

    /// The stops a second, a power of two, at which the whole search is best watched.
    pub fn stops_a_second(&self) -> u32 {
        const USUAL_SECONDS: u32 = 24;
        (self.stops() / USUAL_SECONDS).max(2).next_power_of_two()
    }

    /// The same for an excerpt, which a class has to sit through.
    pub fn stops_a_second_between(&self, from: Moment, to: Moment) -> u32 {
        const MOST_SECONDS: u32 = 8;
        self.stop_at(to).saturating_sub(self.stop_at(from)).div_ceil(MOST_SECONDS).max(2).next_power_of_two()
    }

    /// The stops from one moment to another, both included: all of them, or an even sample of `most`.
    pub fn spread(&self, from: Moment, to: Moment, most: u32) -> Vec<Moment> {
        let (first, stops) = (self.stop_at(from), self.stop_at(to) - self.stop_at(from));
        let strides = u64::from(stops.min(most - 1));
        let between = (1..strides)
            .map(|stride| self.moment_at_stop(first + (stride * u64::from(stops) / strides) as u32));
        let mut moments =
            Vec::from_iter([from].into_iter().chain(between).chain([to]).map(|at| at.min(self.end)));
        moments.dedup();
        moments
    }

    pub fn forward(&self, moment: Moment, stops: u32) -> Moment {
        self.moment_at_stop(self.stop_at(moment).saturating_add(stops))
    }

    pub fn back(&self, moment: Moment) -> Moment {
        self.moment_at_stop(self.stop_at(Moment(moment.min(self.end).0.saturating_sub(1))))
    }
}
