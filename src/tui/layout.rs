//! Where everything goes on the screen. Drawing and the mouse share it.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::session::{Activity, Session};
use crate::search::Mode;
use crate::text::{Sentence, capitalised};

pub(super) struct Areas {
    pub header: Rect,
    /// The maze, or the two being compared.
    pub panes: Vec<Rect>,
    /// A line under each pane of a comparison.
    pub scores: Vec<Rect>,
    /// Empty where there is no room for panels; the legend then has a strip of its own.
    pub side: Rect,
    pub legend: Rect,
    pub lesson: Rect,
    pub sentence: Rect,
    pub timeline: Rect,
    pub footer: Rect,
}

/// What the layout has to make room for.
#[derive(Clone, Copy, Default)]
struct Needs<'a> {
    /// `None` for an error in the maze's place.
    activity: Option<&'a Activity>,
    is_comparing: bool,
    page: Option<&'a Sentence>,
}

impl Areas {
    pub fn of(screen: Rect, session: Option<&Session>) -> Self {
        let needs = session.map(|session| Needs {
            activity: Some(session.activity()),
            is_comparing: session.lineup().rival.is_some(),
            page: session.lesson().map(|lesson| &lesson.page().text),
        });
        Self::new(screen, needs.unwrap_or_default())
    }

    /// The layout for plainly watching one search.
    pub fn watching(screen: Rect) -> Self {
        Self::new(screen, Needs { activity: Some(&Activity::Watching), ..Needs::default() })
    }

    fn new(screen: Rect, Needs { activity, is_comparing, page }: Needs) -> Self {
        let screen = screen.inner(Margin::new(u16::from(screen.width >= 60), 0));
        let Rect { width, height, .. } = screen;
        let side_width = match activity.filter(|_| !is_comparing) {
            None => 0,
            Some(Activity::Explaining(..)) => {
                (width * 3 / 5).min(48).min(width.saturating_sub(34).max(width / 2))
            }
            Some(Activity::Predicting(_) | Activity::Reviewing(..)) if (50..70).contains(&width) => width / 2,
            _ if width >= 110 => 35,
            _ if width >= 70 => 32,
            _ => 0,
        };

        // Rows are handed out in order of importance, as long as the maze keeps a few.
        let mut left = height;
        let mut take = |wanted: u16, spare: u16| {
            let rows = wanted.min(left.saturating_sub(spare));
            left -= rows;
            rows
        };
        let page_lines = page.map(|text| text.wrapped(width.into()).len());
        let (footer, header, sentence) = (take(1, 0), take(1, 2), take(2, 3));
        let lesson = take(page_lines.map_or(0, |lines| lines.min(40) as u16 + 1), 4);
        let timeline = take(1, 6);
        let legend =
            take(if side_width == 0 && activity.is_some() { 1 + u16::from(width < 130) } else { 0 }, 8);
        let [top_gap, gap, bottom_gap] = [(); 3].map(|()| take(1, 28));
        let rows = [header, top_gap, left, legend, gap, lesson, sentence, timeline, bottom_gap, footer];
        let [header, _, body, legend, _, lesson, sentence, timeline, _, footer] =
            Layout::vertical(rows).areas(screen);

        let spacing = if side_width > 0 { 2 } else { 0 };
        let [stage, side] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(side_width)])
            .spacing(spacing)
            .areas(body);
        let (mut panes, mut scores) = (vec![stage], Vec::new());
        if is_comparing {
            // Equal to the column, so that both panes choose the same zoom.
            let half = stage.width.saturating_sub(2) / 2;
            let split = |x| {
                Layout::vertical([Constraint::Fill(1), Constraint::Length(2)])
                    .areas(Rect { x, width: half, ..stage })
                    .into()
            };
            (panes, scores) =
                [stage.x, stage.right() - half].into_iter().map(|x| -> (Rect, Rect) { split(x) }).unzip();
        }
        Self { header, panes, scores, side, legend, lesson, sentence, timeline, footer }
    }

    /// The part of the timeline that is the bar.
    pub fn track(&self) -> Rect {
        Rect { width: self.timeline.width.saturating_sub(16), ..self.timeline }
    }

    /// The mode tabs, with their labels; only the current one where there is little room.
    pub fn tabs(&self, current: Mode) -> Vec<(Mode, String, Rect)> {
        const ALL_TABS: u16 = 37;
        let shown = (1..).zip(Mode::ALL).filter(|&(_, mode)| self.header.width >= 76 || mode == current);
        let mut x = self.header.x
            + if self.header.width >= 76 {
                self.header.width - ALL_TABS - self.status_width()
            } else {
                self.header.width / 2
            };
        let tab = |(number, mode): (u32, Mode)| {
            let label = format!(" {number} {} ", capitalised(mode.name()));
            let area = Rect { x, width: label.len() as u16, ..self.header };
            x += area.width;
            (mode, label, area.intersection(self.header))
        };
        shown.map(tab).collect()
    }

    fn status_width(&self) -> u16 {
        if self.header.width >= 110 { 30 } else { 20 }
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
