//! Where everything goes on the screen. Drawing and the mouse share it.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use unicode_width::UnicodeWidthStr;

use super::arrangement::{Arrangement, Exhibit, QueueForm};
use super::session::{Activity, Lineup, OpenLesson, Session};
use crate::diagram::{PanelKind, Panels};
use crate::maze::Size;
use crate::mode::Mode;
use crate::rules::Rules;
use crate::text::{Sentence, capitalised};

pub(super) struct Areas {
    pub header: Rect,
    /// The maze, or the two being compared.
    pub panes: Vec<Rect>,
    /// A line or two under each pane of a comparison.
    pub scores: Vec<Rect>,
    /// One for each pane, where there is room.
    pub queues: Vec<(Rect, QueueForm)>,
    /// Empty where there is no room for panels; the legend then has a strip of its own.
    pub side: Rect,
    pub legend: Rect,
    pub lesson: Rect,
    pub sentence: Rect,
    pub timeline: Rect,
    pub footer: Rect,
}

pub(super) struct Tab {
    pub mode: Mode,
    pub label: String,
    pub area: Rect,
}

/// What the layout has to make room for.
#[derive(Clone, Copy)]
struct Needs<'a> {
    /// `None` for an error or a text in the maze's place.
    activity: Option<&'a Activity>,
    /// The texts that may stand under the maze. The longest decides, so that the maze stays put.
    texts: &'a [&'a Sentence],
    /// `None` for whichever fit.
    chosen: Option<&'a [PanelKind]>,
    has_sentence: bool,
    exhibit: Exhibit,
}

impl<'a> Needs<'a> {
    fn plain(activity: Option<&'a Activity>, exhibit: Exhibit) -> Self {
        Self { activity, texts: &[], chosen: None, has_sentence: true, exhibit }
    }
}

impl Areas {
    pub fn of(screen: Rect, session: Option<&Session>) -> Self {
        let Some(session) = session else { return Self::new(screen, Needs::plain(None, Exhibit::none())) };
        let (diagram, activity) = (session.diagram(), session.activity());
        let kinds = diagram.panel_kinds();
        let is_searching =
            !matches!(activity, Activity::Editing | Activity::Asking(_) | Activity::Explaining(..));
        let exhibit = Exhibit {
            lineup: Some(shown_lineup(session)).filter(|_| is_searching),
            has_queues: kinds.contains(&PanelKind::Queue),
            maze: session.maze().size(),
            is_thin: session.maze().is_thin(),
            has_half_blocks: session.palette().has_half_blocks(),
            is_studied: session.is_studied(),
        };
        let (page, bulletin) = (session.lesson().map(OpenLesson::page), session.bulletin());
        let reveal = page.and_then(|page| page.setup.as_ref()?.reveal.as_ref());
        let texts = [page.map(|page| &page.text), reveal, bulletin.as_ref().map(|bulletin| &bulletin.text)];
        let needs = Needs {
            activity: Some(activity),
            texts: &Vec::from_iter(texts.into_iter().flatten()),
            chosen: matches!(diagram.panels, Panels::Chosen(_)).then_some(&kinds),
            has_sentence: session.has_narration() || !matches!(activity, Activity::Watching),
            exhibit,
        };
        Self::new(screen, needs)
    }

    /// The room for a maze that is plainly watched in `mode`.
    pub fn room_for_a_maze(screen: Rect, mode: Mode) -> Rect {
        let exhibit = Exhibit {
            lineup: Some(Lineup::alone(Rules::of(mode))),
            has_queues: true,
            maze: Size::nearest(screen.height.into(), screen.width.into()),
            is_thin: false,
            has_half_blocks: true,
            is_studied: false,
        };
        Self::new(screen, Needs::plain(Some(&Activity::Watching), exhibit)).panes[0]
    }

    fn new(screen: Rect, needs: Needs) -> Self {
        let screen = screen.inner(Margin::new(u16::from(screen.width >= 60), 0));
        let (width, Needs { activity, chosen, exhibit, .. }) = (screen.width, needs);
        let side_width = match activity.filter(|_| !exhibit.is_comparing()) {
            None => 0,
            Some(Activity::Explaining(..)) => {
                (width * 3 / 5).min(48).min(width.saturating_sub(34).max(width / 2))
            }
            Some(Activity::Asking(_)) => 35.min(width * 3 / 5),
            Some(Activity::Predicting(_) | Activity::Reviewing(..)) if (50..70).contains(&width) => width / 2,
            _ if width >= 70 => 35,
            _ => 0,
        };
        let usual = Self::with_side(screen, needs, side_width);
        if side_width == 0 || !matches!(activity, Some(Activity::Watching)) {
            return usual;
        }
        if let Some(kinds) = chosen.filter(|kinds| !kinds.iter().any(|kind| kind.is_beside_the_maze())) {
            let bare = Self::with_side(screen, needs, 0);
            let shortfall = |areas: &Self| exhibit.fit(areas.panes[0]).shortfall;
            let is_legend_better_beside =
                kinds.contains(&PanelKind::Legend) && shortfall(&usual) <= shortfall(&bare);
            return if is_legend_better_beside { usual } else { bare };
        }
        if exhibit.is_studied {
            return usual;
        }
        // Someone who only watches has more use for cells with numbers in them than for panels.
        let bare = Self::with_side(screen, needs, 0);
        let detail = |areas: &Self| {
            let zoom = exhibit.fit(areas.panes[0]).zoom;
            (zoom.shows_single_cells(), zoom.has_tiles())
        };
        if detail(&bare) > detail(&usual) { bare } else { usual }
    }

    fn with_side(screen: Rect, needs: Needs, side_width: u16) -> Self {
        let Needs { activity, texts, chosen, has_sentence, exhibit } = needs;
        let Rect { width, height, .. } = screen;
        // Rows are handed out in order of importance, as long as the maze keeps a few.
        let mut left = height;
        let mut take = |wanted: u16, spare: u16| {
            let rows = wanted.min(left.saturating_sub(spare));
            left -= rows;
            rows
        };
        // One fault's text is not to move the mazes from where another's has put them.
        let least_lines = if exhibit.lineup.is_some_and(|lineup| lineup.is_traced) { 2 } else { 0 };
        let page_lines = texts.iter().map(|text| text.wrapped(width.into()).len().max(least_lines)).max();
        let (footer, header, sentence) = (take(1, 0), take(1, 2), take(if has_sentence { 2 } else { 0 }, 3));
        let lesson = take(page_lines.map_or(0, |lines| lines.min(40) as u16 + 1), 4);
        let timeline = take(u16::from(!matches!(activity, Some(Activity::Asking(_) | Activity::Editing))), 6);
        let has_legend = activity.is_some() && chosen.is_none_or(|kinds| kinds.contains(&PanelKind::Legend));
        let legend = take(
            if side_width == 0 && has_legend {
                2 + u16::from(width < 90 && !exhibit.is_comparing())
            } else {
                0
            },
            12,
        );

        let with_gaps = |gap: u16| {
            let rows =
                [header, gap, left.saturating_sub(2 * gap), legend, gap, lesson, sentence, timeline, footer];
            let [header, _, body, legend, _, lesson, sentence, timeline, footer] =
                Layout::vertical(rows).areas(screen);
            let arrangement = exhibit.arrange(body, side_width, gap);
            let Arrangement { panes, scores, queues, side, .. } = arrangement.clone();
            (
                arrangement.merit(),
                Self { header, panes, scores, queues, side, legend, lesson, sentence, timeline, footer },
            )
        };
        // Blank rows are a comfort, which is to cost neither the maze nor the panels anything.
        let ((tight_merit, tight), (roomy_merit, roomy)) = (with_gaps(0), with_gaps(1));
        if roomy_merit == tight_merit && roomy.panes[0].height >= 22 { roomy } else { tight }
    }

    /// All between the header and the footer.
    pub fn body(&self) -> Rect {
        Rect { y: self.header.bottom(), height: self.footer.y - self.header.bottom(), ..self.footer }
    }

    /// Over the sentence or, where a lesson has none, the end of its text.
    pub fn notice(&self) -> Rect {
        let lines = Rect { height: self.lesson.height + self.sentence.height, ..self.lesson };
        let height = lines.height.min(2);
        Rect { y: lines.bottom() - height, height, ..lines }
    }

    /// The part of the timeline that is the bar.
    pub fn track(&self) -> Rect {
        Rect { width: self.timeline.width.saturating_sub(16), ..self.timeline }
    }

    /// As many of the modes' tabs as there is room for: all, or those at hand, or those of them
    /// that are nearest to the current one.
    pub fn tabs(&self, session: &Session) -> Vec<Tab> {
        const LEAST_TITLE: u16 = 21;
        // A lesson's title needs the room.
        if session.lesson().is_some() {
            return Vec::new();
        }
        let label = |mode: Mode| format!(" {} {} ", mode as u32 + 1, capitalised(mode.name()));
        let width = |modes: &[Mode]| modes.iter().map(|&mode| label(mode).width() as u16).sum::<u16>();
        let status = if self.header.width >= 110 { 30 } else { 20 };
        let room = self.header.width.saturating_sub(status + LEAST_TITLE);
        let mut modes =
            if width(&Mode::ALL) + LEAST_TITLE <= room { Mode::ALL.into() } else { session.modes_at_hand() };
        // A program has one mode.
        modes.retain(|&mode| !session.has_program() || mode == session.mode());
        while modes.len() > 1 && width(&modes) > room {
            // The last two stay while the current one is among them, so that what comes next shows.
            let is_late =
                modes.iter().rev().take(2).any(|&mode| mode == session.mode()) && modes[0] != session.mode();
            modes.remove(if is_late { 0 } else { modes.len() - 1 });
        }
        let right = self.header.right().saturating_sub(status.min(self.header.width / 4));
        let mut x = if room < width(&modes) { right } else { self.header.right() - status }
            .saturating_sub(width(&modes));
        let tab = |mode: Mode| {
            let area = Rect { x, width: width(&[mode]), ..self.header };
            x += area.width;
            Tab { mode, label: label(mode), area: area.intersection(self.header) }
        };
        modes.into_iter().map(tab).collect()
    }

    /// A dialog of at most that size, above the footer.
    pub fn dialog(&self, width: u16, height: u16) -> Rect {
        let room = Rect { y: self.header.y, height: self.footer.y - self.header.y, ..self.footer };
        room.centered(Constraint::Length(width), Constraint::Length(height))
    }

    /// The picker's frame, list and preview.
    pub fn picker(&self) -> [Rect; 3] {
        let frame = self.dialog(130, 40);
        let inside = frame.inner(Margin::new(2, 1));
        let [list, preview] =
            Layout::horizontal([Constraint::Max(22), Constraint::Fill(1)]).spacing(2).areas(inside);
        [frame, list, preview]
    }
}

/// A program takes a rival's room. Both searches are from the ends that it turns out to search from.
fn shown_lineup(session: &Session) -> Lineup {
    let lineup = session.lineup();
    let rules = session.search().run().map_or(lineup.rules, |run| run.replay.rules());
    if lineup.is_traced { Lineup { rules, rival: Some(rules), ..lineup } } else { lineup }
}
