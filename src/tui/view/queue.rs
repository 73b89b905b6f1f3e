//! Each queue as a row of tiles, or a stack as a pile of them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::heading;
use crate::diagram::{Diagram, Queue, QueueEntry, QueueItem};
use crate::scene::Ink;
use crate::tui::arrangement::QueueForm;
use crate::tui::palette::Palette;

pub(super) fn draw(
    diagram: &Diagram,
    pane: usize,
    palette: Palette,
    (area, form): (Rect, QueueForm),
    buffer: &mut Buffer,
) {
    if area.is_empty() {
        return;
    }
    let most = usize::from(if form == QueueForm::Upright { area.height } else { area.width / 6 });
    let lines = diagram.queues(pane, most).into_iter().flat_map(|queue| {
        let view = QueueView { queue, palette, form, width: area.width };
        if form == QueueForm::Upright { view.pile(area.height) } else { view.lines() }
    });
    Text::from_iter(lines).render(area, buffer);
}

/// One thing in a row: its first line, and in a tall row its second.
type RowItem = [Span<'static>; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Labels {
    /// Both ends, and the cell just taken.
    All,
    FrontOnly,
}

struct QueueView {
    queue: Queue,
    palette: Palette,
    form: QueueForm,
    width: u16,
}

impl QueueView {
    fn words(&self, upper: &str, lower: &str) -> RowItem {
        let width =
            if self.form == QueueForm::Tall { upper.width().max(lower.width()) } else { upper.width() };
        [upper, lower].map(|text| self.palette.span(format!("{text:^width$}"), Ink::Dim))
    }

    fn tile(&self, tile: &QueueEntry) -> RowItem {
        let QueueEntry { cell, distance, ink, .. } = tile;
        let is_tall = self.form == QueueForm::Tall;
        let figure = if is_tall || !self.palette.has_colour() { tile.figure() } else { distance.to_string() };
        let texts =
            if is_tall { [cell.clone(), figure] } else { [format!("{cell} {figure}"), String::new()] };
        let width = texts[0].len().max(texts[1].len());
        texts.map(|text| Span::styled(format!("{text:^width$}"), self.palette.badge(*ink)))
    }

    /// The row with that many of its tiles, half from each end.
    fn items(&self, shown: usize, labels: Labels) -> Vec<RowItem> {
        let is_labelled = labels == Labels::All;
        let Queue { name, taken, ends: [front, back], length, .. } = &self.queue;
        let is_tall = self.form == QueueForm::Tall;
        let mut items = Vec::from_iter(
            (!is_tall)
                .then(|| self.words(name, "").map(|span| span.style(self.palette.text(Ink::Text).bold()))),
        );
        if let Some(taken) = taken.as_ref().filter(|_| is_labelled) {
            items.extend([
                if is_tall { self.words("just ▶", "taken ") } else { self.words("took", "") },
                self.tile(taken),
                self.words("", ""),
            ]);
        }
        if *length == 0 {
            return [items, vec![self.words("empty", "")]].concat();
        }
        items.push(self.words(&format!("{front} ▶"), if self.queue.is_next { "(next)" } else { "" }));
        items.extend(self.queue.abridged(shown).into_iter().map(|item| match item {
            QueueItem::Entry(entry) => self.tile(entry),
            QueueItem::Gap => self.words(" ", ""),
            QueueItem::More(between) if is_tall => self.words(&between.to_string(), "more"),
            QueueItem::More(between) => self.words(&format!("+{between}"), ""),
        }));
        items.extend((is_labelled && !back.is_empty()).then(|| self.words(&format!("◀ {back}"), "")));
        items
    }

    fn lines(&self) -> Vec<Line<'static>> {
        let fits = |items: &Vec<RowItem>| {
            items.iter().map(|item| item[0].width() + 1).sum::<usize>() <= usize::from(self.width) + 1
        };
        // No more than would fit without any words among them.
        let (room, is_tall) = (usize::from(self.width), self.form == QueueForm::Tall);
        let width = |tile: &QueueEntry| {
            tile.cell.len() + if is_tall { 1 } else { 2 + tile.distance.max(1).ilog10() as usize + 1 }
        };
        let by_turns =
            self.queue.from_front.iter().zip(&self.queue.from_back).flat_map(|(front, back)| [front, back]);
        let widths_so_far = by_turns.scan(0, |sum, tile| {
            *sum += width(tile);
            Some(*sum)
        });
        let fitting = widths_so_far.take_while(|&sum| sum <= room);
        let most = fitting.count().min(self.queue.from_front.len());
        // Both ends matter more than the cell that has left.
        let choices = (most.min(2)..=most)
            .rev()
            .map(|shown| (shown, Labels::All))
            .chain((0..=most.min(2)).rev().map(|shown| (shown, Labels::FrontOnly)));
        let items = choices.map(|(shown, labels)| self.items(shown, labels)).find(fits).unwrap_or_default();
        let line =
            |half: usize| Line::from_iter(items.iter().flat_map(|item| [item[half].clone(), " ".into()]));
        if self.form == QueueForm::Tall {
            vec![heading(self.palette, &self.queue.title, self.width), line(0), line(1)]
        } else {
            vec![line(0)]
        }
    }

    /// Open at the top, and standing on the last of `height` rows.
    fn pile(&self, height: u16) -> Vec<Line<'static>> {
        let Queue { name, taken, length, from_front, from_back, .. } = &self.queue;
        let inside = usize::from(self.width.saturating_sub(2));
        let side = || self.palette.span("│", Ink::Dim);
        let slab = |tile: &QueueEntry| {
            let figure = format!(" {}", tile.distance);
            let figure = if tile.cell.len() + figure.len() <= inside { figure } else { String::new() };
            Span::styled(
                format!("{:1$}{figure}", tile.cell, inside - figure.len()),
                self.palette.badge(tile.ink),
            )
        };
        let caption = Some(format!("{name} of {length}"))
            .filter(|text| text.len() <= self.width.into())
            .unwrap_or(length.to_string());
        let room = usize::from(height.saturating_sub(5));
        let (top, bottom) =
            if *length <= room { (*length, 0) } else { (room.saturating_sub(1 + room / 4), room / 4) };
        let between = (top + bottom < *length).then(|| {
            self.palette.span(format!("{:^inside$}", format!("{} more", length - top - bottom)), Ink::Dim)
        });
        let slabs = from_front[..top]
            .iter()
            .map(slab)
            .chain(between)
            .chain(from_back[..bottom].iter().rev().map(slab));
        let popped = taken.iter().flat_map(|tile| [self.palette.span("popped", Ink::Dim), slab(tile)]);
        let mut lines = Vec::from_iter(popped.map(|span| Line::from(span).centered()));
        lines.push(Line::from(self.palette.span(self.queue.ends[0], Ink::Dim)).centered());
        lines.extend(slabs.map(|slab| Line::from(vec![side(), slab, side()])));
        lines.push(self.palette.span(format!("╰{}╯", "─".repeat(inside)), Ink::Dim).into());
        lines.push(Line::styled(caption, self.palette.text(Ink::Text).bold()).centered());
        [vec![Line::default(); usize::from(height).saturating_sub(lines.len())], lines].concat()
    }
}
