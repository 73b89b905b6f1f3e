//! Shares the middle of the screen between the mazes, their queues and the panels.

use std::cmp::Reverse;

use ratatui::layout::{Constraint, Layout, Rect};

use super::camera::{BestFit, Pane};
use super::session::Lineup;
use crate::maze::Size;
use crate::problem::Strategy;
use crate::rules::Rules;

const STACK_WIDTH: u16 = 13;
const GAP: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum QueueForm {
    /// A heading and two rows for each walker.
    Tall,
    /// A row for each walker.
    Flat,
    /// A stack, beside its maze.
    Upright,
}

/// What is to be shown.
#[derive(Clone, Copy)]
pub(super) struct Exhibit {
    /// `None` for a maze on which no search is followed.
    pub lineup: Option<Lineup>,
    pub has_queues: bool,
    pub maze: Size,
    pub is_thin: bool,
    pub has_half_blocks: bool,
    /// Whether the search is being studied, rather than just watched.
    pub is_studied: bool,
}

#[derive(Clone)]
pub(super) struct Arrangement {
    pub panes: Vec<Rect>,
    pub scores: Vec<Rect>,
    pub queues: Vec<(Rect, QueueForm)>,
    pub side: Rect,
    form: QueueForm,
    fit: BestFit,
}

impl Arrangement {
    /// More is better. Tall queues are worth smaller tiles, but not the loss of tiles.
    pub fn merit(&self) -> impl Ord + use<> {
        let BestFit { shortfall, zoom } = self.fit;
        let is_tall = self.form == QueueForm::Tall;
        (zoom.has_tiles() && is_tall, Reverse(shortfall), is_tall)
    }
}

impl Exhibit {
    pub fn none() -> Self {
        Self {
            lineup: None,
            has_queues: false,
            maze: Size::nearest(1, 1),
            is_thin: false,
            has_half_blocks: false,
            is_studied: false,
        }
    }

    pub fn is_comparing(self) -> bool {
        self.lineup.is_some_and(|lineup| lineup.rival.is_some())
    }

    /// `gap` is the blank rows above a queue.
    pub fn arrange(self, body: Rect, side_width: u16, gap: u16) -> Arrangement {
        let arranged = |form| match self.lineup {
            Some(Lineup { rules, rival: Some(rival), .. }) => {
                let [beside, above] = [side_by_side, one_above_the_other]
                    .map(|halve| self.pair([rules, rival], form, body, halve));
                if above.merit() > beside.merit() { above } else { beside }
            }
            _ if !self.is_studied || side_width == 0 => self.single(form, body, side_width, gap),
            _ => {
                // Wider panels give the code more air.
                let [narrow, wide] =
                    [side_width, side_width + 3].map(|width| self.single(form, body, width, gap));
                if wide.merit() == narrow.merit() { wide } else { narrow }
            }
        };
        if !self.is_studied {
            return arranged(QueueForm::Flat);
        }
        let [tall, flat] = [QueueForm::Tall, QueueForm::Flat].map(arranged);
        // The code needs its rows more than the queue needs a second one.
        let has_room = (tall.side.is_empty() || tall.side.height >= 12)
            && (!self.has_queues || tall.queues.iter().all(|(area, _)| !area.is_empty()));
        if tall.merit() >= flat.merit() && has_room { tall } else { flat }
    }

    fn single(self, form: QueueForm, body: Rect, side_width: u16, gap: u16) -> Arrangement {
        let rules = self.lineup.map(|lineup| lineup.rules).filter(|_| self.has_queues);
        let is_upright = rules.is_some_and(|rules| has_stack(rules, body.width.saturating_sub(side_width)));
        let rows = rules.filter(|_| !is_upright).map_or(0, |rules| queue_rows(rules, form, body));
        let [upper, strip] = Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)])
            .spacing(gap.min(rows))
            .areas(body);
        let [stage, side] = beside(upper, side_width);
        let [pane, stack] = beside(stage, if is_upright { STACK_WIDTH } else { 0 });
        let queue = if is_upright { (stack, QueueForm::Upright) } else { (strip, form) };
        Arrangement {
            panes: vec![pane],
            scores: Vec::new(),
            queues: vec![queue],
            side,
            form,
            fit: self.fit(pane),
        }
    }

    /// Both panes are of one size, so that they choose the same zoom.
    fn pair(
        self,
        sides: [Rules; 2],
        form: QueueForm,
        body: Rect,
        halve: fn(Rect) -> [Rect; 2],
    ) -> Arrangement {
        let halves = halve(body);
        let is_upright = sides.map(|rules| self.has_queues && has_stack(rules, halves[0].width));
        let rows = (0..2)
            .filter(|&side| self.has_queues && !is_upright[side])
            .map(|side| queue_rows(sides[side], form, halves[0]));
        let score_rows = if halves[0].width >= 56 { 1 } else { 2 };
        let heights = [
            Constraint::Fill(1),
            Constraint::Length(score_rows),
            Constraint::Length(rows.max().unwrap_or(0)),
        ];
        let (mut panes, mut scores, mut queues) = (Vec::new(), Vec::new(), Vec::new());
        for (half, has_stack) in halves.into_iter().zip(is_upright) {
            let [stage, score, strip] = Layout::vertical(heights).areas(half);
            let [pane, stack] = beside(stage, if is_upright.contains(&true) { STACK_WIDTH - GAP } else { 0 });
            panes.push(pane);
            scores.push(score);
            queues.push(if has_stack { (stack, QueueForm::Upright) } else { (strip, form) });
        }
        Arrangement { fit: self.fit(panes[0]), panes, scores, queues, side: Rect::default(), form }
    }

    pub fn fit(self, area: Rect) -> BestFit {
        Pane {
            area,
            maze: self.maze,
            is_thin: self.is_thin,
            has_half_blocks: self.has_half_blocks,
            needs_rulers: false,
        }
        .best_fit()
    }
}

fn has_stack(rules: Rules, width: u16) -> bool {
    rules.strategy() == Strategy::Dfs && width >= 3 * STACK_WIDTH - 1
}

/// None where the maze would be left with next to nothing.
fn queue_rows(rules: Rules, form: QueueForm, room: Rect) -> u16 {
    let rows = rules.problem().searchers().count() as u16 * if form == QueueForm::Tall { 3 } else { 1 };
    if room.height >= rows + 6 { rows } else { 0 }
}

/// `area` without a column of that width at its right, and the column.
fn beside(area: Rect, width: u16) -> [Rect; 2] {
    let spacing = if width >= STACK_WIDTH { GAP } else { width.min(1) };
    Layout::horizontal([Constraint::Fill(1), Constraint::Length(width)]).spacing(spacing).areas(area)
}

fn side_by_side(area: Rect) -> [Rect; 2] {
    let width = area.width.saturating_sub(GAP) / 2;
    [area.x, area.right() - width].map(|x| Rect { x, width, ..area })
}

fn one_above_the_other(area: Rect) -> [Rect; 2] {
    let height = area.height / 2;
    [area.y, area.bottom() - height].map(|y| Rect { y, height, ..area })
}
