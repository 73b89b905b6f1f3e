//! Hands each command to the part of the session that it is for.

use std::sync::Arc;

use super::{Activity, Editor, Explanation, Gesture, Lineup, Session};
use crate::explain::{Asked, Prediction, Question};
use crate::maze::{Edge, Pos, Walker};
use crate::mode::Mode;
use crate::run::Run;
use crate::search::{Grain, Moment, Phase, Turn};
use crate::text::either;
use crate::tui::action::{Command, Edit, Navigate, Play, Seek, Side};
use crate::tui::dialog::Knob;
use crate::tui::notice::Notice;
use crate::tui::scroll::{Scroll, cycled};
use crate::tui::view;

impl Session {
    pub fn perform(&mut self, command: Command) -> Option<Notice> {
        // A key ends whatever the mouse was doing.
        if self.drag.is_some() {
            self.let_go();
        }
        let changes_the_problem =
            matches!(command, Command::SetMode(_) | Command::CycleMode(_) | Command::CycleSearch(_));
        if changes_the_problem && self.has_program() {
            return Some(
                format!("Your program is held against the right search in {} mode.", self.mode().name())
                    .into(),
            );
        }
        match command {
            Command::RunProgram => self.run_program(),
            Command::Compare if self.has_program() && !self.lineup().is_traced => self.run_program(),
            Command::Compare if self.has_program() => self.restart(Lineup::alone(self.rules())),
            Command::Play(play) => return self.play(play),
            Command::Navigate(navigate) => return self.navigate(navigate),
            Command::Edit(edit) => {
                let (cursor, problem) = (self.cursor()?, self.rules().problem());
                let refusal = self.edit(|editor, draft| editor.perform(edit, cursor, problem, draft))?.err();
                return refusal
                    .or((edit == Edit::Copy).then_some("Copied. P pastes it at the cursor."))
                    .map(Notice::from);
            }
            Command::Compare => return self.toggle_comparison(),
            Command::CycleSearch(side) => return self.cycle_search(side),
            Command::Reveal => return self.reveal(),
            Command::SetMode(mode) => self.set_mode(mode),
            Command::CycleMode(by) => self.set_mode(cycled(&self.modes_at_hand(), self.mode(), by)),
            Command::ToggleGuess => {
                if let (Activity::Predicting(prediction), Some(pos)) =
                    (&mut self.activity, self.sight.cursor())
                {
                    prediction.toggle(pos);
                }
            }
            Command::Scroll(by) => {
                let last = view::furthest_story_line(self);
                if let Activity::Reviewing(_, scroll) | Activity::Explaining(_, scroll) = &mut self.activity {
                    scroll.shift(by, last);
                }
            }
            Command::Leave => {
                let has_cancelled = self.edit(Editor::cancel) == Some(true);
                if !has_cancelled {
                    self.activity = Activity::Watching;
                    self.refresh_trails();
                    self.run_program();
                }
            }
            Command::RemoveCase => return self.remove_case(),
            Command::StartEditing => self.start_editing(),
        }
        None
    }

    /// The modes that Tab goes through: those that the maze has the pieces for or, in the editor, all.
    pub fn modes_at_hand(&self) -> Vec<Mode> {
        let is_at_hand = |&mode: &Mode| {
            self.is_editing()
                || self.inquiry().is_some()
                || [self.mode(), self.file.own_mode()].contains(&mode)
                || mode.spec().problem.suits(self.maze())
        };
        Mode::ALL.into_iter().filter(is_at_hand).collect()
    }

    fn set_mode(&mut self, mode: Mode) {
        let rules = self.file.document().rules(self.file.case(), mode);
        self.restart(Lineup::against(rules, self.lineup().rival.map(|_| rules.rival())));
    }

    fn toggle_comparison(&mut self) -> Option<Notice> {
        let Lineup { rules, rival, .. } = self.lineup();
        self.restart(Lineup::against(rules, rival.is_none().then(|| rules.rival())));
        let hint = if !rules.mode().spec().searches.is_empty() {
            "Change the left search with , and the right with ."
        } else {
            "Press r to change the rules on either side."
        };
        rival.is_none().then(|| hint.into())
    }

    fn cycle_search(&mut self, side: Side) -> Option<Notice> {
        if self.mode().spec().searches.is_empty() {
            let modes = Mode::ALL.into_iter().filter(|mode| !mode.spec().searches.is_empty()).map(Mode::name);
            return Some(
                format!("This mode has one search. There is a choice in {} mode.", either(modes)).into(),
            );
        }
        let knob = Knob::named("search")?;
        self.restart(self.lineup().changed(side, |rules| knob.turned(rules, 1)));
        None
    }

    pub(super) fn start_editing(&mut self) {
        self.activity = Activity::Editing;
        self.editor.begin(self.file.maze(), self.rules().problem());
        self.player.restart_at(Moment::END);
        if self.lineup().is_paired() {
            self.search_again(Lineup::alone(self.rules()));
        }
        let corner = self.viewport().window.cell_of(Pos::default());
        self.sight.work_at(self.cursor().or(self.visible_start()).unwrap_or(corner), self.pane());
        self.refresh_trails();
    }

    pub(super) fn play(&mut self, play: Play) -> Option<Notice> {
        if matches!(play, Play::Predict | Play::Pose(_) | Play::Explain) && self.lineup().is_paired() {
            self.change_rules(Lineup::alone(self.rules()));
        }
        let Some(run) = self.search.run().cloned() else {
            self.player.defer(play);
            return None;
        };
        match play {
            Play::Seek(seek) => self.seek(seek),
            Play::AfterTurn(turn) => self.seek(Seek::To(run.replay.after_turn(Turn(turn)))),
            Play::ToCursor => match self.arrival_at_cursor(&run) {
                Ok(arrival) => self.seek(Seek::To(arrival)),
                Err(why) => return Some(why.into()),
            },
            Play::Misstep(by) => return self.go_to_misstep(by),
            Play::Predict => return self.predict(&run, Asked::Layer),
            Play::Pose(asked) => self.pose(&run, Question::at(&run.replay, self.player.moment(), asked)?),
            Play::Explain => self.explain(run),
        }
        None
    }

    fn seek(&mut self, seek: Seek) {
        let Some(timeline) = self.search.timeline(self.player.grain()) else { return };
        if self.player.seek(seek, &timeline) && !self.is_editing() {
            self.activity = Activity::Watching;
        }
        self.follow_walker();
        if self.cursor().is_none() {
            self.refresh_trails();
        }
    }

    /// Of two walkers' arrivals, the one that is not on screen already.
    fn arrival_at_cursor(&self, run: &Run) -> Result<Moment, &'static str> {
        let pos = self.cursor().ok_or("Choose a cell first: click it, or use h, j, k and l.")?;
        let arrivals = Walker::BOTH
            .into_iter()
            .filter_map(|walker| Some(run.replay.when_added(walker, run.replay.first_entry(walker, pos)?)));
        let other = arrivals.min_by_key(|&moment| (moment == self.player.moment(), moment));
        other.ok_or("The search never reaches this cell.")
    }

    fn predict(&mut self, run: &Run, asked: Asked) -> Option<Notice> {
        let Some(question) = Question::next(&run.replay, self.player.moment(), asked) else {
            self.activity = Activity::Watching;
            return Some(
                "The search is over, so no layer is left to predict. Home goes back to the start.".into(),
            );
        };
        self.pose(run, question);
        None
    }

    fn pose(&mut self, run: &Run, question: Question) {
        self.player.pause_at(question.before);
        self.activity = Activity::Predicting(Prediction::new(question));
        self.sight.work_at(question.whereabouts(&run.replay), self.pane());
        self.refresh_trails();
    }

    fn reveal(&mut self) -> Option<Notice> {
        let run = self.search.run()?.clone();
        let prediction = match &self.activity {
            Activity::Predicting(prediction) => prediction,
            Activity::Reviewing(review, _) => return self.predict(&run, review.question().asked),
            _ => return None,
        };
        self.player.pause_at(prediction.question().after);
        self.sight.hide_cursor();
        self.activity = Activity::Reviewing(prediction.review(&run.replay), Scroll::default());
        None
    }

    fn explain(&mut self, run: Arc<Run>) {
        self.player.pause_at(Moment::END);
        self.activity = Activity::Explaining(Explanation::ask(run, &self.jobs), Scroll::default());
    }

    fn navigate(&mut self, navigate: Navigate) -> Option<Notice> {
        let (pane, viewport) = (self.pane(), self.viewport());
        match navigate {
            Navigate::Cursor(side) if self.gesture() == Gesture::ChoosingSide => {
                let edge = Edge::of(self.cursor()?, side);
                self.edit(|editor, draft| editor.wall_line_from(edge, draft));
                self.let_go();
            }
            Navigate::Cursor(direction) => {
                let moved = self.cursor().map(|from| viewport.shifted(from, direction.offset()));
                self.move_cursor(
                    moved.or(self.spotlight()).or(self.visible_start()).unwrap_or(viewport.centre()),
                );
            }
            Navigate::HideCursor => {
                self.sight.hide_cursor();
                self.refresh_trails();
            }
            Navigate::Pan(direction) => self.sight.pan(direction, pane),
            Navigate::Zoom(by) => {
                let cursor = self.cursor().filter(|&cursor| viewport.shows(cursor));
                let action =
                    self.busy_cell(Walker::First, viewport.centre()).filter(|_| viewport.shows_everything());
                self.sight.zoom(by, cursor.or(action).unwrap_or(viewport.centre()), pane);
            }
            Navigate::Fit => self.sight.fit(),
            Navigate::Follow => {
                self.sight.follow_next();
                self.follow_walker();
                let followed =
                    self.sight.follows().map_or("nobody".into(), |walker| self.words().name(walker));
                return Some(format!("The window follows {followed}.").into());
            }
        }
        None
    }

    pub(super) fn move_cursor(&mut self, to: Pos) {
        let from = self.cursor().unwrap_or(to);
        self.sight.point_at(to, self.pane());
        self.edit(|editor, draft| editor.follow_cursor(from, to, draft));
        self.refresh_trails();
    }

    /// Where the first walker starts, if that is in view.
    fn visible_start(&self) -> Option<Pos> {
        self.maze().walker(Walker::First).filter(|&start| self.viewport().shows(start))
    }

    pub(super) fn follow_walker(&mut self) {
        let Some(walker) = self.sight.follows() else { return };
        if let Some(pos) = self.busy_cell(walker, self.viewport().centre()) {
            self.sight.keep_in_view(pos, self.pane());
        }
    }

    /// Where `walker` is busy. Of a whole frontier, the nearest part keeps the window steady.
    fn busy_cell(&self, walker: Walker, centre: Pos) -> Option<Pos> {
        const SAMPLES: u32 = 2000;
        let replay = &self.search.run()?.replay;
        let now = replay.at(self.player.moment());
        match now.phase {
            Phase::Travelling(turn) => return Some(replay.routes()?[walker].after(turn)),
            Phase::Retracing(_) if replay.routes().is_some() => return now.retraced(walker).first().copied(),
            _ => {}
        }
        let visit = now.visit().filter(|visit| self.player.grain() == Grain::Cell && visit.walker == walker);
        let frontier = now.frontier(walker, 1 + (now.waiting(walker) / SAMPLES) as usize);
        visit
            .map(|visit| visit.pos)
            .or_else(|| frontier.take(SAMPLES as usize).min_by_key(|pos| pos.manhattan(centre)))
    }
}
