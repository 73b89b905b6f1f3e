//! One maze on screen. A session keeps its parts in step: each of them owns its own state.

mod activity;
mod appraisal;
mod cases;
mod commands;
mod editing;
mod editor;
mod inquiry;
mod mouse;
mod open_lesson;
mod outset;
mod picturing;
mod player;
mod search_state;
mod showing;
mod sight;
mod tracing;

use std::time::Duration;

use ratatui::layout::Rect;

pub(super) use activity::{Activity, Explanation};
pub(super) use editor::{Editor, Gesture, View};
pub(super) use inquiry::{Inquiry, InquiryRow};
pub(super) use open_lesson::OpenLesson;
pub(super) use outset::Outset;
pub(super) use player::Player;
pub(super) use search_state::Lineup;
pub(super) use tracing::Bulletin;

use super::Screen;
use super::camera::{Pane, Viewport};
use super::jobs::{Jobs, Report};
use super::layout::Areas;
use super::notice::Notice;
use super::palette::Palette;
use crate::diagram::Trails;
use crate::edit::OpenFile;
use crate::explain::Words;
use crate::format::Stated;
use crate::maze::{Maze, Pos};
use crate::mode::Mode;
use crate::problem::Misfit;
use crate::rules::{RULE_OPTIONS, Rules};
use crate::run::Run;
use crate::search::{Moment, Timeline};
use appraisal::Appraisal;
use mouse::Drag;
use search_state::SearchState;
use sight::Sight;
use tracing::Tracing;

pub(super) struct Session {
    screen: Screen,
    jobs: Jobs,
    file: OpenFile,
    search: SearchState,
    player: Player,
    sight: Sight,
    activity: Activity,
    editor: Editor,
    appraisal: Appraisal,
    lesson: Option<OpenLesson>,
    tracing: Option<Tracing>,
    /// Whether the user has asked for the code in this very session, which overrules a lesson.
    is_code_asked_for: bool,
    drag: Option<Drag>,
    /// To the cursor or the spotlight.
    trails: Trails,
    /// The answer before the file changed, until the new one is known.
    former_answer: Option<String>,
}

impl Session {
    pub fn new(mut file: OpenFile, outset: Outset, screen: Screen, jobs: Jobs) -> Self {
        let Outset {
            lineup,
            stated_before,
            player,
            mut sight,
            is_editing,
            editor,
            lesson,
            mut tracing,
            former_answer,
            restored,
            ..
        } = outset;
        if let Some(work) = restored {
            file.restore(work);
        }
        let mut lineup = lineup.unwrap_or(Lineup::alone(file.document().rules(file.case(), file.own_mode())));
        if let Some(before) = stated_before.filter(|before| before != file.stated()) {
            lineup = Lineup::alone(restated(lineup.rules, &before, file.stated()));
        }
        if let Some(tracing) = &mut tracing {
            lineup =
                Lineup::traced(tracing.adopt(lineup.rules, |mode| file.document().rules(file.case(), mode)));
        }
        let is_whole = !matches!(lineup.rules.problem().misfit(file.maze()), Some(Misfit::Missing(_)));
        sight.drop_selection_if_resized(file.maze().size());
        let mut session = Self {
            search: SearchState::start(file.maze(), lineup, &jobs),
            screen,
            jobs,
            file,
            player,
            sight,
            activity: Activity::Watching,
            editor,
            appraisal: Appraisal::default(),
            lesson,
            tracing,
            is_code_asked_for: false,
            drag: None,
            trails: Trails::default(),
            former_answer: former_answer.filter(|_| is_whole),
        };
        if is_editing || !is_whole {
            session.start_editing();
        }
        session.start_program();
        session.appraise();
        session
    }

    /// The maze as the answers so far read it, looked at as in the session `before`.
    pub fn asking(
        file: OpenFile,
        inquiry: Inquiry,
        after: Outset,
        before: Option<&Self>,
        screen: Screen,
        jobs: Jobs,
    ) -> Self {
        let rules = before.and_then(Self::chosen_mode).map(|mode| file.document().rules(file.case(), mode));
        let mut session = Self::new(file, Outset::default().with_rules(rules), screen, jobs);
        session.sight = before.map_or(Sight::default(), |before| before.sight);
        session.sight.drop_selection_if_resized(session.maze().size());
        session.activity = Activity::Asking(Box::new((inquiry, after)));
        session
    }

    pub fn inquiry(&self) -> Option<&Inquiry> {
        if let Activity::Asking(asking) = &self.activity { Some(&asking.0) } else { None }
    }

    pub fn inquiry_mut(&mut self) -> Option<&mut Inquiry> {
        if let Activity::Asking(asking) = &mut self.activity { Some(&mut asking.0) } else { None }
    }

    /// The mode, if the user has switched to it.
    pub fn chosen_mode(&self) -> Option<Mode> {
        Some(self.mode()).filter(|&mode| mode != self.file.own_mode())
    }

    /// What brings the user back to this step and zoom, on another version of the maze.
    pub fn bookmark(&self) -> Outset {
        if let Activity::Asking(asking) = &self.activity {
            return asking.1.clone();
        }
        let mut player = self.player.clone();
        if let Some(timeline) = self.timeline() {
            player.keep_stop(&timeline);
        }
        let answer = self.search.outcome().map(|outcome| outcome.brief(self.words()));
        Outset {
            lineup: Some(self.lineup()),
            stated_before: Some(self.file.stated().clone()),
            player,
            sight: self.sight,
            is_editing: self.is_editing(),
            editor: self.editor.clone(),
            lesson: self.lesson.clone(),
            tracing: self.tracing.clone(),
            former_answer: answer.or(self.former_answer.clone()),
            restored: None,
            is_unasked: false,
        }
    }

    pub fn palette(&self) -> Palette {
        self.screen.palette
    }

    pub fn file(&self) -> &OpenFile {
        &self.file
    }

    pub fn search(&self) -> &SearchState {
        &self.search
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn lesson(&self) -> Option<&OpenLesson> {
        self.lesson.as_ref()
    }

    pub fn cursor(&self) -> Option<Pos> {
        self.sight.cursor()
    }

    /// The cell whose trails show.
    pub fn inspected(&self) -> Option<Pos> {
        self.cursor().or(self.spotlight())
    }

    /// What that pane shows.
    pub fn moment_in(&self, pane: usize) -> Moment {
        Run::moment_in(self.search.shown_runs(), pane, self.player.moment())
    }

    pub fn maze(&self) -> &Maze {
        self.file.maze()
    }

    pub fn lineup(&self) -> Lineup {
        self.search.lineup()
    }

    pub fn rules(&self) -> Rules {
        self.lineup().rules
    }

    pub fn mode(&self) -> Mode {
        self.rules().mode()
    }

    pub fn words(&self) -> Words {
        Words { rules: self.rules(), origin: self.screen.origin }
    }

    pub fn is_editing(&self) -> bool {
        matches!(self.activity, Activity::Editing)
    }

    pub fn timeline(&self) -> Option<Timeline<'_>> {
        self.search.timeline(self.player.grain())
    }

    pub fn areas(&self) -> Areas {
        Areas::of(self.screen.area, Some(self))
    }

    pub fn viewport_in(&self, area: Rect) -> Viewport {
        self.sight.viewport(self.pane_in(area))
    }

    pub fn viewport(&self) -> Viewport {
        self.sight.viewport(self.pane())
    }

    fn pane_in(&self, area: Rect) -> Pane {
        Pane {
            area,
            maze: self.maze().size(),
            is_thin: self.maze().is_thin(),
            has_half_blocks: self.screen.palette.has_half_blocks(),
            needs_rulers: self.is_editing(),
        }
    }

    fn pane(&self) -> Pane {
        self.pane_in(self.areas().panes[0])
    }

    /// A word for what the user is waiting for.
    pub fn wait(&self) -> Option<&'static str> {
        let is_explaining = matches!(self.activity, Activity::Explaining(Explanation::Awaited(_), _));
        let searching = if self.lineup().is_traced { "running" } else { "searching" };
        self.search.is_running().then_some(searching).or(is_explaining.then_some("explaining"))
    }

    pub fn next_frame(&self) -> Option<Duration> {
        self.player.next_frame(&self.timeline()?)
    }

    pub fn change_screen(&mut self, screen: Screen) {
        self.screen = screen;
    }

    pub fn show_code(&mut self) {
        self.is_code_asked_for = true;
    }

    /// Lets time pass.
    pub fn advance(&mut self, elapsed: Duration) {
        if let Some(timeline) = self.search.timeline(self.player.grain()) {
            self.player.advance(elapsed, &timeline);
            self.follow_walker();
        }
    }

    pub fn receive(&mut self, report: Report) -> Option<Notice> {
        match (report, &mut self.activity) {
            (Report::Answered(outcome), _) => self.search.take_answer(outcome),
            (Report::Explained(story), Activity::Explaining(explanation, _)) => {
                *explanation = Explanation::Found(story.into());
            }
            (Report::Appraised(sheet), _) => self.appraisal.take_sheet(sheet),
            (Report::Toggled(changes), _) => self.appraisal.take_changes(changes),
            (Report::Searched(runs), _) => {
                self.search.finish(runs);
                self.choose_misstep(0);
                self.refresh_trails();
                let mut last_remark = None;
                for play in self.player.take_deferred() {
                    last_remark = self.play(play).or(last_remark);
                }
                return self.announce_reload().or(last_remark);
            }
            _ => {}
        }
        None
    }

    fn announce_reload(&mut self) -> Option<Notice> {
        let answer = self.search.outcome()?.brief(self.words());
        let former = self.former_answer.take()?;
        let change = if answer == former {
            format!("is still {answer}")
        } else {
            format!("changed from {former} to {answer}")
        };
        Some(format!("Reloaded. The answer {change}.").into())
    }

    /// Searches under other rules, and returns to the same step.
    pub fn change_rules(&mut self, lineup: Lineup) {
        if let Some(timeline) = self.search.timeline(self.player.grain()) {
            self.player.keep_stop(&timeline);
        }
        self.search_again(lineup);
    }

    /// Searches under other rules, and shows the start or, in the editor, the end.
    fn restart(&mut self, lineup: Lineup) {
        self.player.restart_at(if self.is_editing() { Moment::END } else { Moment(0) });
        self.search_again(lineup);
    }

    fn search_again(&mut self, lineup: Lineup) {
        self.search.change_rules(lineup, &self.jobs);
        self.start_program();
        self.forget_the_old_search();
    }

    /// Where the search that has just been asked for is to have the program beside it.
    fn start_program(&mut self) {
        if let Some(tracing) = self.tracing.as_ref().filter(|_| self.lineup().is_traced) {
            let earlier = self.earlier_cases();
            self.search.trace(tracing, earlier, &self.jobs);
        }
    }

    fn forget_the_old_search(&mut self) {
        self.trails = Trails::default();
        self.former_answer = None;
        if !self.is_editing() && self.inquiry().is_none() {
            self.activity = Activity::Watching;
        }
    }

    fn refresh_trails(&mut self) {
        let inspected = self.inspected().filter(|_| !self.is_editing() && !self.search.is_running());
        self.trails = Trails::to(inspected, self.search.shown_runs());
    }
}

/// What has just been written into a file's heading is the user's latest word, and changes `rules`.
fn restated(rules: Rules, before: &Stated, now: &Stated) -> Rules {
    if let Some(mode) = now.mode.filter(|&mode| Some(mode) != before.mode && mode != rules.mode()) {
        return Rules::fitting(mode, &now.rules);
    }
    let [before, now] = [before, now].map(|stated| Rules::fitting(rules.mode(), &stated.rules));
    let changed = RULE_OPTIONS.iter().filter(|option| (option.value)(&before) != (option.value)(&now));
    changed.fold(rules, |rules, option| rules.with_option(option.setting.name, &(option.value)(&now)))
}
