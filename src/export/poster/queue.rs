//! Each queue as a row of tiles under a heading.

use super::PosterStyle;
use crate::diagram::{Diagram, Queue, QueueEntry, QueueItem, Span};
use crate::export::drawing::{Anchor, Area, Drawing, Face, Lettering};
use crate::scene::Ink;

/// Of one queue.
pub(super) const HEIGHT: u32 = 112;
const MOST_ENTRIES: usize = 24;

/// Two short lines, on a tile or on the page.
struct QueueChip {
    lines: [String; 2],
    ground: Option<Ink>,
}

impl QueueChip {
    fn words(upper: impl Into<String>, lower: &str) -> Self {
        Self { lines: [upper.into(), lower.into()], ground: None }
    }

    fn tile(entry: &QueueEntry) -> Self {
        Self { lines: [entry.cell.clone(), entry.figure()], ground: Some(entry.ink) }
    }

    /// With the space after it.
    fn width(&self, size: u32) -> u32 {
        let letters = self.lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        (Face::letter_width(size) * letters as f32) as u32
            + if self.ground.is_some() { size } else { size / 2 }
    }
}

pub(super) fn draw(pen: PosterStyle, diagram: &Diagram, pane: usize, mut area: Area, drawing: &mut Drawing) {
    if area.height == 0 {
        return;
    }
    let size = pen.px(23);
    for queue in diagram.queues(pane, MOST_ENTRIES) {
        let mut row = area.cut_top(pen.px(HEIGHT));
        row.cut_top(pen.px(8));
        pen.heading(&queue.title, size, row.cut_top(pen.px(38)), drawing);
        let fits =
            |pieces: &Vec<QueueChip>| pieces.iter().map(|piece| piece.width(size)).sum::<u32>() <= row.width;
        let fullest = (0..=queue.from_front.len()).rev().map(|shown| pieces(&queue, shown)).find(fits);
        for piece in fullest.unwrap_or_default() {
            let mut place = row.cut_left(piece.width(size));
            place.cut_right(size / 3);
            let ink = piece.ground.map_or(Ink::Dim, |ground| pen.theme.text_on(ground));
            if let Some(ground) = piece.ground {
                drawing.fill(place, ground);
            }
            let [upper, lower] = piece.lines;
            let mut block = place.centred(place.width, size * 12 / 5);
            let upper = Span { is_bold: piece.ground.is_some(), ..Span::new(upper, ink) };
            drawing.write(block.cut_top(block.height / 2), Anchor::Middle, Lettering::mono(upper, size));
            drawing.write(block, Anchor::Middle, Lettering::mono(Span::new(lower, ink), size));
        }
    }
}

fn pieces(queue: &Queue, shown: usize) -> Vec<QueueChip> {
    let ([front, back], mut pieces) = (queue.ends, Vec::new());
    if let Some(taken) = &queue.taken {
        pieces.extend([
            QueueChip::words("just ▶", "taken "),
            QueueChip::tile(taken),
            QueueChip::words("", ""),
        ]);
    }
    if queue.length == 0 {
        pieces.push(QueueChip::words("empty", ""));
        return pieces;
    }
    pieces.push(QueueChip::words(format!("{front} ▶"), if queue.is_next { "(next)" } else { "" }));
    pieces.extend(queue.abridged(shown).into_iter().map(|item| match item {
        QueueItem::Entry(entry) => QueueChip::tile(entry),
        QueueItem::Gap => QueueChip::words(" ", ""),
        QueueItem::More(between) => QueueChip::words(between.to_string(), "more"),
    }));
    if !back.is_empty() {
        pieces.push(QueueChip::words(format!("◀ {back}"), ""));
    }
    pieces
}
