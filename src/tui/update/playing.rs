//! Moving through a search: playback, predictions and the explanation.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use crate::explain::{Findings, Question};
use crate::maze::Walker;
use crate::run::Run;
use crate::search::{Grain, Moment, NEVER, Turn};
use crate::tui::action::Play;
use crate::tui::app::{Activity, App, Prediction};
use crate::tui::jobs::{Lane, Report};
use crate::tui::knobs::cycled;
use crate::tui::view;

const NOTICE_TIME: Duration = Duration::from_secs(3);

impl App {
    pub(super) fn play(&mut self, play: Play) {
        if matches!(play, Play::Predict | Play::Explain) && self.rival.take().is_some() {
            self.search_in_place();
        }
        let (Some(run), Some(timeline)) = (self.run().cloned(), self.timeline()) else {
            return self.found.deferred.push(play);
        };
        let mut player = self.player;
        let moment = player.moment.min(timeline.end);
        match play {
            Play::Toggle if player.destination.is_some() => player.pause_at(moment),
            Play::Toggle => player.play(if moment < timeline.end { moment } else { Moment(0) }, Moment::END),
            Play::Forward => player.pause_at(timeline.forward(moment, 1)),
            Play::Back => player.pause_at(timeline.back(moment)),
            Play::Start => player.pause_at(Moment(0)),
            Play::End => player.pause_at(Moment::END),
            Play::Speed(doublings) => player.change_speed(doublings, &timeline),
            Play::CycleGrain => {
                player.grain = cycled(&[Grain::Layer, Grain::Cell, Grain::Turn], player.grain, 1)
            }
            Play::To(moment) => player.pause_at(moment),
            Play::AfterTurn(turn) => player.pause_at(run.replay.after_turn(Turn(turn))),
            Play::Stop(stop) => player.pause_at(timeline.moment_of(stop)),
            Play::ToCursor => match self.arrival_at_cursor(&run) {
                Ok(arrival) => player.pause_at(arrival),
                Err(why) => self.notice = Some(why.into()),
            },
            Play::Predict => return self.predict(&run),
            Play::Explain => return self.explain(run),
        }
        if (player.moment, player.destination) != (self.player.moment, self.player.destination)
            && !self.is_editing()
        {
            self.activity = Activity::Watching;
        }
        self.player = player;
        self.follow();
    }

    /// Lets time pass.
    pub fn advance(&mut self, elapsed: Duration) {
        let mut player = self.player;
        if let Some(timeline) = self.timeline().filter(|_| self.is_moving()) {
            player.advance(elapsed, &timeline);
            self.notice_age = if self.notice.is_some() { self.notice_age + elapsed } else { Duration::ZERO };
            self.notice.take_if(|_| self.notice_age > NOTICE_TIME || player.destination.is_none());
            self.player = player;
            self.follow();
        }
    }

    pub fn next_frame(&self) -> Option<Duration> {
        self.player.next_frame(&self.timeline().filter(|_| self.is_moving())?)
    }

    fn is_moving(&self) -> bool {
        self.player.destination.is_some() && self.dialog.is_none()
    }

    /// Of two walkers' arrivals, the one that is not on screen already.
    fn arrival_at_cursor(&self, run: &Run) -> Result<Moment, &'static str> {
        let pos = self.cursor.ok_or("Choose a cell first: click it, or use h, j, k and l.")?;
        let places = Walker::BOTH.map(|walker| (walker, run.replay.place(walker, pos)));
        let arrivals = places
            .iter()
            .filter(|(_, place)| *place != NEVER)
            .map(|&(walker, place)| run.replay.when_reached(walker, place));
        arrivals
            .min_by_key(|&moment| (moment == self.player.moment, moment))
            .ok_or("The search never reaches this cell.")
    }

    fn predict(&mut self, run: &Run) {
        let Some(question) = Question::next(&run.replay, self.player.moment) else {
            self.notice = Some(
                "The search is over, so no layer is left to predict. Home goes back to the start.".into(),
            );
            self.activity = Activity::Watching;
            return;
        };
        self.player.pause_at(question.before);
        self.activity =
            Activity::Predicting(Prediction { question, guesses: BTreeSet::new(), marks: None, scroll: 0 });
        let front = run.replay.at(question.before).queue(question.walker, 1).next();
        self.work_at(front.unwrap_or_default());
    }

    pub(super) fn toggle_guess(&mut self) {
        if let (Activity::Predicting(Prediction { guesses, marks: None, .. }), Some(pos)) =
            (&mut self.activity, self.cursor)
            && !guesses.remove(&pos)
        {
            guesses.insert(pos);
        }
    }

    pub(super) fn reveal(&mut self) {
        let Some(run) = self.run().cloned() else { return };
        match &mut self.activity {
            Activity::Predicting(Prediction { question, guesses, marks: marks @ None, .. }) => {
                *marks = Some(question.grade(&run.replay, guesses));
                self.player.pause_at(question.after);
                self.cursor = None;
            }
            _ => self.predict(&run),
        }
    }

    fn explain(&mut self, run: Arc<Run>) {
        self.player.pause_at(Moment::END);
        self.activity = Activity::Explaining { findings: None, scroll: 0 };
        self.jobs.ask(Lane::Explain, false, move |_| {
            Report::Explained(Findings::of(
                &run.replay.maze,
                run.replay.rules(),
                &run.outcome,
                run.replay.routes.as_ref(),
            ))
        });
    }

    pub(super) fn scroll(&mut self, by: i32) {
        let furthest = view::furthest_scroll(self);
        if let Activity::Explaining { scroll, .. } | Activity::Predicting(Prediction { scroll, .. }) =
            &mut self.activity
        {
            *scroll = scroll.saturating_add_signed(by as isize).min(furthest);
        }
    }
}
