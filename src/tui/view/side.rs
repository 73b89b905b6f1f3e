//! Chooses the panels beside the maze, and holds those of the editor.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::{PanelLines, heading, story, swatch, toolbox};
use crate::diagram::{Diagram, Overlay, PanelKind, Panels, Swatch};
use crate::scene::Ink;
use crate::text::count;
use crate::tui::session::{Activity, Session, View};

/// Where there is no room for all the panels, the lesser go first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Importance {
    Filler,
    Aside,
    Minor,
    Useful,
    Raised,
    High,
    Foremost,
}

pub(super) fn draw(
    session: &Session,
    diagram: &Diagram,
    legend: PanelLines,
    area: Rect,
    buffer: &mut Buffer,
) {
    // The facts are their own legend.
    let has_legend =
        diagram.panel_kinds().contains(&PanelKind::Legend) && !matches!(diagram.overlay, Overlay::Facts(_));
    let legend = has_legend.then_some(legend);
    // In the order shown, each with its importance.
    let mut ranked = match session.activity() {
        Activity::Editing => editors(session, diagram, area.width),
        _ if session.search().is_running() => Vec::new(),
        Activity::Predicting(prediction) if !prediction.guesses().is_empty() => {
            let marked = Line::from(vec![
                swatch(session.palette(), Ink::Guess, '?'),
                format!(" {} marked", count(prediction.guesses().len(), "cell")).into(),
            ]);
            let mut ranked = workings(session, diagram, area.width);
            ranked.push((Importance::Aside, PanelLines::new("Your prediction", vec![marked])));
            ranked
        }
        Activity::Reviewing(review, _) if !review.has_guesses() => workings(session, diagram, area.width),
        Activity::Reviewing(_, scroll) | Activity::Explaining(_, scroll) => {
            let scroll = scroll.index();
            let (title, length) = (
                if matches!(session.activity(), Activity::Reviewing(..)) { "How it went" } else { "Why" },
                story::length(session, area.width),
            );
            let rows = usize::from(area.height.saturating_sub(1));
            let position = if length > rows {
                format!("{title}, {}-{} of {length}", scroll + 1, length.min(scroll + rows))
            } else {
                title.into()
            };
            vec![(
                Importance::Foremost,
                PanelLines::new(position, story::lines(session, area.width, scroll).1.take(rows).collect()),
            )]
        }
        Activity::Watching | Activity::Predicting(_) | Activity::Asking(_) => {
            workings(session, diagram, area.width)
        }
    };
    ranked.extend(legend.map(|legend| (Importance::Useful, legend)));
    stack(session, ranked, area, buffer);
}

fn editors(session: &Session, diagram: &Diagram, width: u16) -> Vec<(Importance, PanelLines)> {
    let (palette, appraisal) = (session.palette(), session.appraisal());
    let inspector = session.cursor().map(|pos| diagram.brief_inspector(pos, appraisal.changes()));
    let mut ranked = vec![(Importance::Foremost, toolbox::panel(session, width))];
    ranked.extend(inspector.map(|panel| (Importance::High, PanelLines::laid_out(panel, palette, width))));
    if session.editor().view() == View::Facts {
        let line = |Swatch { ink, letter, meaning }| {
            Line::from(vec![swatch(palette, ink, letter), format!(" {meaning}").into()])
        };
        let title = if appraisal.is_behind() { "Facts…" } else { "Facts" };
        ranked.push((
            Importance::Raised,
            PanelLines::new(title, diagram.facts().into_iter().map(line).collect()),
        ));
    }
    ranked
}

/// The diagram's own panels, each with its importance.
fn workings(session: &Session, diagram: &Diagram, width: u16) -> Vec<(Importance, PanelLines)> {
    let ranked = |(kind, panel)| {
        let mut panel = PanelLines::laid_out(panel, session.palette(), width);
        if kind == PanelKind::Code {
            panel.title += " (P)";
        }
        let importance = match kind {
            PanelKind::Cell => Importance::Foremost,
            PanelKind::Code => Importance::High,
            PanelKind::Shrubberies | PanelKind::Queue | PanelKind::Legend => Importance::Useful,
            PanelKind::Turn => Importance::Minor,
            PanelKind::Chart => Importance::Filler,
        };
        // Chosen ones are in their author's order.
        (if matches!(diagram.panels, Panels::Chosen(_)) { Importance::Foremost } else { importance }, panel)
    };
    diagram.side_panels(width).into_iter().map(ranked).collect()
}

/// Draws as many panels as fit, leaving out the least important. The last may be cut short.
fn stack(session: &Session, ranked: Vec<(Importance, PanelLines)>, area: Rect, buffer: &mut Buffer) {
    let mut by_importance: Vec<usize> = (0..ranked.len()).collect();
    by_importance.sort_by_key(|&index| std::cmp::Reverse(ranked[index].0));
    let (mut spare, foremost) = (usize::from(area.height), by_importance.first().copied());
    by_importance.retain(|&index| {
        let (importance, height) = (ranked[index].0, 1 + ranked[index].1.lines.len());
        let needed = if Some(index) == foremost {
            0
        } else if index + 1 == ranked.len() {
            height.min(3)
        } else if importance == Importance::Filler {
            // It comes in only where all can have a blank line between them.
            height + ranked.len()
        } else {
            height
        };
        let fits = needed <= spare;
        spare = spare.saturating_sub(if fits { height } else { 0 });
        fits
    });
    let mut gaps = std::iter::repeat_n(Line::default(), spare);
    let shown = ranked.into_iter().enumerate().filter(|(index, _)| by_importance.contains(index));
    let lines = shown.flat_map(|(_, (_, panel))| {
        [heading(session.palette(), &panel.title, area.width)]
            .into_iter()
            .chain(panel.lines)
            .chain(gaps.next())
    });
    Text::from_iter(lines).render(area, buffer);
}
