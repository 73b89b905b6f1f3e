//! The moment on screen, and how it moves while playing.

use std::time::Duration;

use crate::lesson::Setup;
use crate::search::{Grain, Moment, Timeline};
use crate::tui::action::{Play, Seek};
use crate::tui::scroll::cycled;

const FRAME: Duration = Duration::from_millis(16);

#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Player {
    moment: Moment,
    grain: Grain,
    /// While playing, where to stop.
    destination: Option<Moment>,
    /// The part that a lesson's page is playing, which sets the speed.
    excerpt: Option<(Moment, Moment)>,
    /// How many times the user has doubled the speed that suits the search.
    doublings: i32,
    /// The part of the next stop that has gone by.
    headway: f64,
    /// What was asked for while the search was still running.
    deferred: Vec<Play>,
}

impl Player {
    const FASTEST: i32 = 24;

    /// At the start, with the grain and speed that the user has chosen.
    pub fn rewound(&self) -> Self {
        Self { grain: self.grain, doublings: self.doublings, ..Self::default() }
    }

    pub fn moment(&self) -> Moment {
        self.moment
    }

    pub fn grain(&self) -> Grain {
        self.grain
    }

    pub fn is_playing(&self) -> bool {
        self.destination.is_some()
    }

    /// Stops a second.
    pub fn rate(&self, timeline: &Timeline) -> u32 {
        1 << (self.suited(timeline) + self.doublings).clamp(0, Self::FASTEST)
    }

    fn suited(&self, timeline: &Timeline) -> i32 {
        let pace = self
            .excerpt
            .map_or(timeline.stops_a_second(), |(from, to)| timeline.stops_a_second_between(from, to));
        pace.ilog2() as i32
    }

    /// How long until there is something new to draw; `None` while paused.
    pub fn next_frame(&self, timeline: &Timeline) -> Option<Duration> {
        let wait = Duration::from_secs_f64((1.0 - self.headway) / f64::from(self.rate(timeline)));
        self.is_playing().then_some(wait.max(FRAME))
    }

    pub(super) fn pause_at(&mut self, moment: Moment) {
        self.moment = moment;
        self.destination = None;
        self.excerpt = None;
    }

    fn play(&mut self, from: Moment, to: Moment) {
        self.moment = from;
        self.destination = Some(to);
        self.headway = 0.0;
    }

    /// Goes to `moment`, and forgets whatever waited for the search.
    pub(super) fn restart_at(&mut self, moment: Moment) {
        self.deferred.clear();
        self.pause_at(moment);
    }

    pub(super) fn show_page(&mut self, setup: &Setup) {
        self.grain = setup.grain;
        self.restart_at(setup.moment);
        if let Some(from) = setup.play_from {
            self.play(from, setup.moment);
            self.excerpt = Some((from, setup.moment));
        }
        self.deferred.extend(setup.question.map(|question| Play::Pose(question.asked)));
    }

    /// Moments differ from search to search, so the next one is to start at the same stop.
    pub(super) fn keep_stop(&mut self, timeline: &Timeline) {
        let is_at_end = self.moment >= timeline.end && timeline.end > Moment(0);
        let stop = (!is_at_end).then_some(Seek::Stop(timeline.stop_at(self.moment)));
        let resume = self.is_playing().then_some(Seek::Toggle);
        self.restart_at(Moment::END);
        self.deferred.extend(stop.into_iter().chain(resume).map(Play::Seek));
    }

    pub(super) fn defer(&mut self, play: Play) {
        self.deferred.push(play);
    }

    pub(super) fn take_deferred(&mut self) -> Vec<Play> {
        std::mem::take(&mut self.deferred)
    }

    /// Says whether that changed the moment, or started or stopped playback.
    pub(super) fn seek(&mut self, seek: Seek, timeline: &Timeline) -> bool {
        let before = (self.moment, self.destination);
        let moment = self.moment.min(timeline.end);
        match seek {
            Seek::Toggle if self.is_playing() => self.pause_at(moment),
            Seek::Toggle => self.play(if moment < timeline.end { moment } else { Moment(0) }, Moment::END),
            Seek::Forward => self.pause_at(timeline.forward(moment, 1)),
            Seek::Back => self.pause_at(timeline.back(moment)),
            Seek::To(moment) => self.pause_at(moment),
            Seek::Stop(stop) => self.pause_at(timeline.moment_at_stop(stop)),
            Seek::CycleGrain => self.grain = cycled(&[Grain::Layer, Grain::Cell, Grain::Turn], self.grain, 1),
            Seek::Speed(doublings) => {
                let wanted = self.rate(timeline).ilog2() as i32 + doublings;
                self.doublings = wanted.clamp(0, Self::FASTEST) - self.suited(timeline);
            }
        }
        before != (self.moment, self.destination)
    }

    pub(super) fn advance(&mut self, elapsed: Duration, timeline: &Timeline) {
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
}
