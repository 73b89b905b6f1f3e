//! The queues, the panels and the legend as HTML, in parts that change one by one.

use maud::{Markup, html};

use super::{on_ink, spans};
use crate::diagram::{Diagram, Legend, PanelKind, Queue, QueueEntry, QueueItem, Row};
use crate::scene::Ink;

/// A part's panel, and its row in that.
pub(super) type Rank = (usize, usize);

const COLUMNS: u16 = 40;
/// Of a queue. More would not fit a line.
const MOST_ENTRIES: usize = 10;

/// What stands under a maze: its score in a comparison, and its queues.
pub(super) fn below(diagram: &Diagram, pane: usize) -> Vec<(Rank, Markup)> {
    let mut parts = Vec::new();
    if diagram.runs.len() > 1 {
        let [name, figures] = diagram.score(pane).map(|span| spans(&[span], Ink::Text));
        parts.push(html! { p.score { (name) ": " (figures) } });
    }
    if diagram.panel_kinds().contains(&PanelKind::Queue) {
        let most = MOST_ENTRIES / diagram.runs.len();
        for queue in diagram.queues(pane, most) {
            parts.extend([html! { h2 { (queue.title) } }, row_of_tiles(&queue)]);
        }
    }
    ranked(0, parts).collect()
}

fn row_of_tiles(queue: &Queue) -> Markup {
    let tile =
        |entry: &QueueEntry| html! { b class=(on_ink(entry.ink)) { (entry.cell) br; (entry.figure()) } };
    let [front, back] = queue.ends;
    html! {
        p.queue {
            @if let Some(taken) = &queue.taken { i { "just" br; "taken" } (tile(taken)) }
            @if queue.length == 0 {
                i { "empty" }
            } @else {
                i { (front) @if queue.is_next { br; "(next)" } }
                @for item in queue.abridged(queue.from_front.len()) {
                    @match item {
                        QueueItem::Entry(entry) => (tile(entry)),
                        QueueItem::Gap => i {},
                        QueueItem::More(between) => i { (between) br; "more" },
                    }
                }
                i { (back) }
            }
        }
    }
}

pub(super) fn beside(diagram: &Diagram) -> Vec<(Rank, Markup)> {
    let mut parts = Vec::new();
    let kinds = diagram.panel_kinds();
    for (kind, panel) in
        diagram.side_panels(COLUMNS).into_iter().filter(|&(kind, _)| diagram.is_worth_saving(kind))
    {
        let place = kinds.iter().position(|&other| other == kind).unwrap_or(0);
        let rows = [html! { h2 { (panel.title) } }].into_iter().chain(panel.rows.iter().map(row));
        parts.extend(ranked(place, rows));
    }
    parts
}

fn row(Row { indent, spans: left, values, is_lit }: &Row) -> Markup {
    html! {
        pre.lit[*is_lit] {
            span { ("  ".repeat(*indent)) (spans(left, Ink::Dim)) }
            (spans(&values[..values.len().min(1)], Ink::Rule))
        }
    }
}

pub(super) fn legend(legend: &Legend) -> Vec<(Rank, Markup)> {
    let swatches = legend
        .swatches
        .iter()
        .map(|swatch| html! { b class=(on_ink(swatch.ink)) { (swatch.letter) } (swatch.meaning) });
    let signs = legend.signs.iter().map(|sign| html! { b.sign { (sign.sample) } (sign.meaning) });
    ranked(0, swatches).chain(ranked(1, signs)).collect()
}

fn ranked(panel: usize, rows: impl IntoIterator<Item = Markup>) -> impl Iterator<Item = (Rank, Markup)> {
    (0..).map(move |row| (panel, row)).zip(rows)
}
