//! Chooses the panels beside the maze, and holds those of the editor, predictions and explanations.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::{PanelLines, heading, styled, swatch, toolbox};
use crate::diagram::{Diagram, Overlay, PanelKind, Panels, Swatch, mark_look};
use crate::explain::Story;
use crate::run::Run;
use crate::scene::Ink;
use crate::text::{Sentence, count};
use crate::tui::session::{Activity, Session, View};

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
            ranked.push((3, PanelLines::new("Your prediction", vec![marked])));
            ranked
        }
        Activity::Reviewing(review, _) if !review.has_guesses() => workings(session, diagram, area.width),
        Activity::Reviewing(_, scroll) | Activity::Explaining(_, scroll) => {
            let scroll = scroll.index();
            let (title, length) = (
                if matches!(session.activity(), Activity::Reviewing(..)) { "How it went" } else { "Why" },
                story_length(session, area.width),
            );
            let rows = usize::from(area.height.saturating_sub(1));
            let position = if length > rows {
                format!("{title}, {}-{} of {length}", scroll + 1, length.min(scroll + rows))
            } else {
                title.into()
            };
            vec![(9, PanelLines::new(position, story(session, area.width, scroll).1.take(rows).collect()))]
        }
        Activity::Watching | Activity::Predicting(_) | Activity::Asking(_) => {
            workings(session, diagram, area.width)
        }
    };
    ranked.extend(legend.map(|legend| (6, legend)));
    stack(session, ranked, area, buffer);
}

fn editors(session: &Session, diagram: &Diagram, width: u16) -> Vec<(u8, PanelLines)> {
    let (palette, appraisal) = (session.palette(), session.appraisal());
    let inspector = session.cursor().map(|pos| diagram.brief_inspector(pos, appraisal.changes()));
    let mut ranked = vec![(9, toolbox::panel(session, width))];
    ranked.extend(inspector.map(|panel| (8, PanelLines::laid_out(panel, palette, width))));
    if session.editor().view() == View::Facts {
        let line = |Swatch { ink, letter, meaning }| {
            Line::from(vec![swatch(palette, ink, letter), format!(" {meaning}").into()])
        };
        let title = if appraisal.is_behind() { "Facts…" } else { "Facts" };
        ranked.push((7, PanelLines::new(title, diagram.facts().into_iter().map(line).collect())));
    }
    ranked
}

/// The diagram's own panels, each with its importance.
fn workings(session: &Session, diagram: &Diagram, width: u16) -> Vec<(u8, PanelLines)> {
    let ranked = |(kind, panel)| {
        let mut panel = PanelLines::laid_out(panel, session.palette(), width);
        if kind == PanelKind::Code {
            panel.title += " (P)";
        }
        let importance = match kind {
            // They are in their author's order.
            _ if matches!(diagram.panels, Panels::Chosen(_)) => 9,
            PanelKind::Cell => 9,
            PanelKind::Code => 8,
            PanelKind::Shrubberies | PanelKind::Queue | PanelKind::Legend => 6,
            PanelKind::Turn => 5,
            PanelKind::Chart => 2,
        };
        (importance, panel)
    };
    diagram.side_panels(width).into_iter().map(ranked).collect()
}

/// Draws as many panels as fit, leaving out the least important. The last may be cut short.
fn stack(session: &Session, ranked: Vec<(u8, PanelLines)>, area: Rect, buffer: &mut Buffer) {
    let mut by_importance: Vec<usize> = (0..ranked.len()).collect();
    by_importance.sort_by_key(|&index| std::cmp::Reverse(ranked[index].0));
    let (mut spare, foremost) = (usize::from(area.height), by_importance.first().copied());
    by_importance.retain(|&index| {
        let (importance, height) = (ranked[index].0, 1 + ranked[index].1.lines.len());
        let needed = if Some(index) == foremost {
            0
        } else if index + 1 == ranked.len() {
            height.min(3)
        } else if importance <= 2 {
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

type Lines<'a> = Box<dyn Iterator<Item = Line<'static>> + 'a>;

pub(super) fn story_length(session: &Session, width: u16) -> usize {
    story(session, width, 0).0
}

/// The scrolling panel's length, and its lines from number `from`. A route may take a million
/// turns, so lines are made only as they are shown.
fn story(session: &Session, width: u16, from: usize) -> (usize, Lines<'_>) {
    let words = session.words();
    match (session.activity(), session.search().run()) {
        (Activity::Reviewing(review, _), Some(run)) => {
            let (question, marks) = (review.question(), review.marks());
            let line = move |&(mark, pos)| {
                let (ink, letter, name) = mark_look(mark);
                let reason = session
                    .palette()
                    .span(format!("   {}", question.reason(&run.replay, words, pos)), Ink::Dim);
                [
                    Line::from(vec![
                        swatch(session.palette(), ink, letter),
                        format!(" {} {name}", words.at(pos)).into(),
                    ]),
                    reason.into(),
                ]
            };
            (2 * marks.len(), Box::new(marks.iter().skip(from / 2).flat_map(line).skip(from % 2)))
        }
        (Activity::Explaining(found, _), Some(run)) => {
            explanation(session, run, found.story().map(AsRef::as_ref), width, from)
        }
        _ => (0, Box::new(std::iter::empty())),
    }
}

fn explanation<'a>(
    session: &'a Session,
    run: &'a Run,
    story: Option<&'a Story>,
    width: u16,
    from: usize,
) -> (usize, Lines<'a>) {
    let (words, findings) = (session.words(), story.map(|story| &story.findings));
    let mut paragraphs = vec![run.outcome.verdict(words, session.maze())];
    paragraphs.extend(findings.iter().flat_map(|findings| findings.sentences(session.maze(), words)));
    paragraphs.extend(
        findings
            .and_then(|findings| findings.cells(session.maze().size()).next())
            .map(|_| "The cells named are marked ! on the maze.".into()),
    );
    let facts = story.and_then(|story| story.facts.as_ref());
    paragraphs.extend(facts.map(|facts| words.facts(facts, session.maze())).unwrap_or_default());
    let wrap = |text: &Sentence| text.wrapped(width.into()).into_iter().chain([Sentence::default()]);
    let opening: Vec<Line> =
        paragraphs.iter().flat_map(wrap).map(|line| styled(session.palette(), &line, Ink::Text)).collect();

    let (length, first) =
        (story.map_or(0, |story| story.itinerary.length()), from.saturating_sub(opening.len()));
    let lines =
        story.into_iter().flat_map(move |story| story.itinerary.lines_from(first, session.maze(), words));
    let itinerary = lines.map(|line| styled(session.palette(), &line, Ink::Text));
    (opening.len() + length, Box::new(opening.into_iter().skip(from).chain(itinerary)))
}
