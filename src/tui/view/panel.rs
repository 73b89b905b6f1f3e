//! A heading and the lines under it.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::diagram::{self, Row};
use crate::scene::Ink;
use crate::tui::palette::Palette;

pub(super) struct PanelLines {
    pub title: String,
    pub lines: Vec<Line<'static>>,
}

impl PanelLines {
    pub fn new(title: impl Into<String>, lines: Vec<Line<'static>>) -> Self {
        Self { title: title.into(), lines }
    }

    pub fn laid_out(diagram::Panel { title, rows }: diagram::Panel, palette: Palette, width: u16) -> Self {
        let width = usize::from(width);
        let length = |row: &Row| row.spans.iter().map(|span| span.text.width()).sum::<usize>();
        // Two spaces a level where the longest line leaves room for its value.
        let level = if rows.iter().all(|row| 2 * row.indent + length(row) + 4 <= width) { 2 } else { 1 };
        let line = |row: Row| {
            let room = width.saturating_sub(level * row.indent + length(&row));
            let value = row.values.into_iter().find(|value| value.text.width() < room);
            let gap = room - value.as_ref().map_or(0, |value| value.text.width());
            let mut line = Line::from(" ".repeat(level * row.indent));
            line.extend(row.spans.into_iter().map(|span| palette.styled(span)));
            line.push_span(Span::raw(" ".repeat(gap)));
            line.extend(value.map(|value| palette.styled(value)));
            if row.is_lit { line.style(palette.badge(Ink::Key)) } else { line }
        };
        Self::new(title, rows.into_iter().map(line).collect())
    }
}
