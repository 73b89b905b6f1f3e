//! The moment on screen, and how it moves while playing.

use std::time::Duration;

use crate::search::{Grain, Moment, Timeline};

const FRAME: Duration = Duration::from_millis(16);
/// The speed is chosen so that a search takes about this many seconds.
const PLAYING_TIME: u32 = 24;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Player {
    pub moment: Moment,
    pub grain: Grain,
    /// While playing, where to stop.
    pub destination: Option<Moment>,
    /// How many times the user has doubled the speed that suits the search.
    doublings: i32,
    /// The part of the next stop that has gone by.
    headway: f64,
}

impl Player {
    const FASTEST: i32 = 24;

    fn suited(timeline: &Timeline) -> i32 {
        (timeline.stops() / PLAYING_TIME).max(2).next_power_of_two().ilog2() as i32
    }

    /// Stops a second.
    pub fn rate(&self, timeline: &Timeline) -> u32 {
        1 << (Self::suited(timeline) + self.doublings).clamp(0, Self::FASTEST)
    }

    pub fn change_speed(&mut self, doublings: i32, timeline: &Timeline) {
        let suited = Self::suited(timeline);
        self.doublings = (self.rate(timeline).ilog2() as i32 + doublings).clamp(0, Self::FASTEST) - suited;
    }

    pub fn pause_at(&mut self, moment: Moment) {
        (self.moment, self.destination) = (moment, None);
    }

    pub fn play(&mut self, from: Moment, to: Moment) {
        (self.moment, self.destination, self.headway) = (from, Some(to), 0.0);
    }

    pub fn advance(&mut self, elapsed: Duration, timeline: &Timeline) {
        let Some(destination) = self.destination else { return };
        self.headway += elapsed.as_secs_f64() * f64::from(self.rate(timeline));
        if self.headway >= 1.0 {
            self.moment = timeline.forward(self.moment, self.headway as u32);
            self.headway = self.headway.fract();
        }
        if self.moment >= destination.min(timeline.end) {
            self.pause_at(destination);
        }
    }

    /// How long until there is something new to draw; `None` while paused.
    pub fn next_frame(&self, timeline: &Timeline) -> Option<Duration> {
        self.destination.map(|_| {
            Duration::from_secs_f64((1.0 - self.headway) / f64::from(self.rate(timeline))).max(FRAME)
        })
    }
}
