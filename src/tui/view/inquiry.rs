//! The question of what a file's symbols mean: the list of them, and each in its cells.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::maze::MazeView;
use super::toolbox::tile_look;
use super::{heading, shortened, styled, swatch};
use crate::format::role_name;
use crate::maze::{Tile, Walker};
use crate::scene::Ink;
use crate::shell;
use crate::text::{Sentence, capitalised, printable};
use crate::tui::action::{Action, InquiryAction};
use crate::tui::keys::{self, Context};
use crate::tui::session::{Inquiry, InquiryRow, Session};

/// The columns of an item's value, with its two arrows.
const VALUE_WIDTH: u16 = 16;
/// The ends, the answer and the flags keep this many rows, however long the list.
const ROWS_BELOW: u16 = 8;

/// What is under the pointer.
pub(in crate::tui) enum Spot {
    /// With the way that a click turns its value, if it is on that.
    Row(usize, Option<i32>),
    End(Walker),
}

/// The indices of the items that there is room for.
fn shown(inquiry: &Inquiry, area: Rect) -> Range<usize> {
    let room = usize::from(area.height.saturating_sub(1 + ROWS_BELOW).max(area.height / 2).max(1));
    let first = (inquiry.selected() + 1).saturating_sub(room);
    first..inquiry.items().len().min(first + room)
}

pub(in crate::tui) fn spot_at(inquiry: &Inquiry, area: Rect, point: Position) -> Option<Spot> {
    let row = usize::from(area.contains(point).then(|| point.y - area.y)?.checked_sub(1)?);
    let shown = shown(inquiry, area);
    if let Some(index) = shown.clone().nth(row) {
        let along = (point.x + VALUE_WIDTH).checked_sub(area.right());
        return Some(Spot::Row(index, along.map(|along| if along < 2 { -1 } else { 1 })));
    }
    // A blank line and a heading come first.
    Walker::BOTH.get(row.checked_sub(shown.len() + 2)?).copied().map(Spot::End)
}

pub(super) fn draw_panel(session: &Session, inquiry: &Inquiry, area: Rect, buffer: &mut Buffer) {
    let (palette, items, shown) = (session.palette(), inquiry.items(), shown(inquiry, area));
    let title = if shown.len() < items.len() {
        format!("Symbols, {}-{} of {}", shown.start + 1, shown.end, items.len())
    } else {
        "What is each symbol?".into()
    };
    let mut lines = vec![heading(palette, &title, area.width)];
    lines.extend(shown.map(|index| item_line(session, inquiry, index, items[index], area.width)));
    lines.extend([Line::default(), heading(palette, "Ends", area.width)]);
    lines.extend(Walker::BOTH.map(|walker| end_line(session, inquiry, walker, area.width)));
    lines.extend([Line::default(), heading(palette, "Read this way", area.width)]);

    let answer =
        session.search().outcome().map_or("Searching…".into(), |outcome| outcome.headline(session.words()));
    lines.extend(answer.wrapped(area.width.into()).iter().map(|line| styled(palette, line, Ink::Text)));
    let flags = inquiry.options().flags(session.words().origin);
    let mut line = String::new();
    for flag in flags.chunks(1).map(shell::flags) {
        if !line.is_empty() && line.width() + flag.width() > area.width.into() {
            lines.push(palette.span(std::mem::take(&mut line), Ink::Dim).into());
        }
        line += &(flag + " ");
    }
    lines.push(palette.span(line, Ink::Dim).into());
    Text::from(lines).render(area, buffer);
}

fn item_line(
    session: &Session,
    inquiry: &Inquiry,
    index: usize,
    item: InquiryRow,
    width: u16,
) -> Line<'static> {
    let (palette, lines) = (session.palette(), inquiry.options().lines.clone().unwrap_or(0..=0));
    let (name, count, sample, value) = match item {
        InquiryRow::Symbol(index) => {
            let entry = &inquiry.inventory().entries()[index];
            (
                entry.label(),
                format!("×{}", entry.count),
                sample(session, entry.role),
                role_name(entry.role).into(),
            )
        }
        InquiryRow::FirstLine => ("first line".into(), String::new(), "  ".into(), lines.start().to_string()),
        InquiryRow::LastLine => ("last line".into(), String::new(), "  ".into(), lines.end().to_string()),
        InquiryRow::Reading => (
            "reading".into(),
            String::new(),
            "  ".into(),
            format!("{} of {}", inquiry.reading().0, inquiry.reading().1),
        ),
    };
    let is_selected = index == inquiry.selected();
    let style = if is_selected { palette.badge(Ink::Key) } else { palette.text(Ink::Text) };
    let room = usize::from(width.saturating_sub(VALUE_WIDTH + 2));
    let name = shortened(&name, room.saturating_sub(count.width() + 1));
    let gap = " ".repeat(room.saturating_sub(name.width() + count.width()));
    let [before, after] = if is_selected { ["◀ ", " ▶"] } else { ["  "; 2] };
    Line::from(vec![
        Span::styled(format!(" {name}{gap}"), style.bold()),
        Span::styled(format!("{count} "), if is_selected { style } else { palette.text(Ink::Dim) }),
        Span::styled(before, style),
        sample,
        Span::styled(format!(" {value:9}{after}"), style),
    ])
}

/// How the maze shows a cell of that role.
fn sample(session: &Session, role: Tile) -> Span<'static> {
    let (ink, letter) = tile_look(session.words(), role);
    swatch(session.palette(), ink, letter)
}

fn end_line(session: &Session, inquiry: &Inquiry, walker: Walker, width: u16) -> Line<'static> {
    let (palette, mut starts) = (session.palette(), session.maze().starts(walker));
    let place = match (starts.len(), starts.next()) {
        (1, Some(pos)) => session.words().at(pos),
        (0, _) => "none".into(),
        (many, _) => format!("{many} cells"),
    };
    let key = keys::key_for(Context::Symbols, Action::Inquire(InquiryAction::Place(walker)));
    let hint = if inquiry.next_end() == walker { format!("{key} or click") } else { format!("key {key}") };
    let facts = format!(" {:5} {place:9} ", role_name(Tile::of(walker)));
    let hint = if 3 + facts.width() + hint.width() <= width.into() { hint } else { String::new() };
    Line::from(vec![
        " ".into(),
        sample(session, Tile::of(walker)),
        facts.into(),
        palette.span(hint, Ink::Dim),
    ])
}

pub(super) fn sentence(inquiry: &Inquiry) -> Sentence {
    match inquiry.cause() {
        Some(cause) => {
            format!("{}. Is this proposal right? Change it, or press Enter.", capitalised(&printable(cause)))
                .into()
        }
        None => {
            "This is how the file is read. Change a role, or click a cell for an end, and press Enter.".into()
        }
    }
}

impl MazeView<'_> {
    /// Writes the file's symbol on each cell that has room for it, and shows no piece.
    pub(super) fn draw_symbols(&self, inquiry: &Inquiry, buffer: &mut Buffer) {
        let (window, zoom) = (self.picture.window, self.viewport.zoom);
        let selected = inquiry.inventory().entries().get(inquiry.selected());
        if !zoom.shows_single_cells() {
            return;
        }
        for pixel in window.size.positions() {
            let (look, area) = (self.picture.at(pixel), self.area_of(pixel));
            let Some(entry) =
                inquiry.inventory().at(window.cell_of(pixel)).filter(|_| look.label.text(1).is_none())
            else {
                continue;
            };
            let (text, room) =
                (entry.glyph(), usize::from(area.width).saturating_sub(zoom.has_tiles().into()));
            if text.width() <= room && text != " " && self.cursor_pixel() != Some(pixel) {
                let is_selected = selected.is_some_and(|selected| std::ptr::eq(selected, entry));
                let style = if is_selected { self.palette.on(look.ink).bold() } else { Style::new() };
                buffer.set_string(
                    area.x + (room - text.width()) as u16 / 2,
                    area.y + area.height.saturating_sub(1) / 2,
                    text,
                    style,
                );
            }
        }
    }
}
