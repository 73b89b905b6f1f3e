//! Large cells, as tiles. Each leaves its last column and the lower half of its last row as a gap,
//! which walls close and routes bridge.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::maze::MazeView;
use crate::diagram::CellRoom;
use crate::maze::{Edge, Pos};
use crate::scene::{Ink, Link};

/// Half rows and columns of one cell's area.
#[derive(Clone, Copy)]
struct Patch {
    area: Rect,
    /// The other rows are whole.
    last_row: RowPart,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RowPart {
    Upper,
    Lower,
    Whole,
}

impl MazeView<'_> {
    pub(super) fn draw_tiles(&self, buffer: &mut Buffer) {
        let pixels = || self.picture.window.size.positions();
        pixels().for_each(|pixel| self.draw_tile(pixel, buffer));
        if self.viewport.zoom.has_borders {
            self.draw_borders(buffer);
        } else {
            self.picture.links().iter().for_each(|&link| self.draw_link(link, buffer));
        }
        self.picture.rings().iter().for_each(|&pixel| self.draw_ring(pixel, buffer));
        pixels().for_each(|pixel| self.label_tile(pixel, buffer));
        if let Some(pixel) = self.next.and_then(|next| self.picture.window.pixel_of(next)) {
            self.mark_next(pixel, buffer);
        }
        if !self.has_room_for_rings() {
            for &pixel in self.picture.rings() {
                self.bracket(self.area_of(pixel), ["(", ")"], Ink::Highlight, buffer);
            }
        }
        if let Some(pixel) = self.cursor_pixel() {
            self.bracket(self.area_of(pixel), ["[", "]"], Ink::Cursor, buffer);
        }
    }

    fn draw_tile(&self, pixel: Pos, buffer: &mut Buffer) {
        let (area, ink) = (self.area_of(pixel), self.picture.at(pixel).ink);
        let body = Rect { width: area.width.saturating_sub(1), ..area };
        let is_wall =
            |down, right| self.picture.at(Pos::new(pixel.row + down, pixel.col + right)).ink.is_wall();
        let joins_below = ink.is_wall() && is_wall(1, 0);
        let last_row = if joins_below { RowPart::Whole } else { RowPart::Upper };
        self.fill(Patch { area: body, last_row }, ink, buffer);
        if ink.is_wall() && is_wall(0, 1) {
            let gap = Rect { x: body.right(), width: 1, ..area };
            let last_row = if is_wall(1, 1) { last_row } else { RowPart::Upper };
            self.fill(Patch { area: gap, last_row }, ink, buffer);
        }
    }

    fn draw_link(&self, Link { ends: [from, to], ink }: Link, buffer: &mut Buffer) {
        let area = self.area_of(Pos::new(from.row.min(to.row), from.col.min(to.col)));
        let (gap_x, last_y) = (area.right().saturating_sub(1), area.bottom().saturating_sub(1));
        let inset = area.width / 3;
        let (area, last_row) = match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
            (0, 1) => (Rect::new(gap_x, text_row(area, 1), 1, 1), RowPart::Whole),
            (1, 0) => (
                Rect::new(area.x + inset, last_y, area.width.saturating_sub(1 + 2 * inset), 1),
                RowPart::Lower,
            ),
            (1, 1) => (Rect::new(gap_x, last_y, 1, 1), RowPart::Lower),
            _ => return,
        };
        self.fill(Patch { area, last_row }, ink, buffer);
    }

    /// Thin walls have the gaps to themselves.
    fn has_room_for_rings(&self) -> bool {
        self.palette.has_half_blocks() && !self.viewport.zoom.has_borders
    }

    /// In the gaps round the tile. Above the first row stands the ruler instead.
    fn draw_ring(&self, pixel: Pos, buffer: &mut Buffer) {
        let area = self.area_of(pixel);
        if area.is_empty() || !self.has_room_for_rings() {
            return;
        }
        let left = area.x.saturating_sub(1);
        for x in [left, area.right() - 1] {
            self.fill(
                Patch { area: Rect { x, width: 1, ..area }, last_row: RowPart::Whole },
                Ink::Highlight,
                buffer,
            );
        }
        let above = (pixel.row > 0).then(|| area.y - 1);
        for y in above.into_iter().chain([area.bottom() - 1]) {
            let area = Rect::new(left, y, area.right() - left, 1);
            self.fill(Patch { area, last_row: RowPart::Lower }, Ink::Highlight, buffer);
        }
    }

    fn fill(&self, Patch { area, last_row }: Patch, ink: Ink, buffer: &mut Buffer) {
        let (palette, colour) = (self.palette, self.palette.colour(ink));
        let is_unseen = colour == palette.colour(Ink::Page);
        for point in area.intersection(buffer.area).positions() {
            let (cell, is_whole) =
                (&mut buffer[point], point.y + 1 < area.bottom() || last_row == RowPart::Whole);
            if !is_whole && palette.has_half_blocks() {
                if cell.symbol() != "▀" {
                    let whole = cell.bg;
                    cell.set_symbol("▀").set_fg(whole);
                }
                if last_row == RowPart::Upper {
                    cell.set_fg(colour)
                } else {
                    cell.set_bg(colour)
                };
            } else if is_whole || last_row == RowPart::Lower {
                let has_glyph = is_unseen && ink.plain() != Ink::Floor;
                cell.set_char(if has_glyph { ink.glyph() } else { ' ' }).set_style(palette.on(ink));
            }
        }
    }

    fn label_tile(&self, pixel: Pos, buffer: &mut Buffer) {
        let (area, look) = (self.area_of(pixel), self.picture.at(pixel));
        let room = usize::from(area.width.saturating_sub(1));
        let arrows = self.has_arrows.then_some(self.palette.charset);
        let mut lines =
            CellRoom { columns: room, rows: area.height.into(), arrows }.lines(self.picture, pixel);
        if look == Ink::Floor.into() && self.palette.colour(Ink::Floor) == self.palette.colour(Ink::Page) {
            lines.push(("·".into(), None));
        }
        let style = if look.ink.has_bold_text() {
            self.palette.on(look.ink).bold()
        } else {
            self.palette.on(look.ink)
        };
        let top = text_row(area, lines.len() as u16);
        let bottom = area.bottom().saturating_sub(self.viewport.zoom.has_borders.into());
        for (y, (text, walker)) in (top..bottom).zip(lines) {
            let is_coloured = look.ink.plain() == Ink::Both && self.palette.has_shades();
            let style = walker
                .filter(|_| is_coloured)
                .map_or(style, |walker| style.patch(self.palette.text(Ink::frontier(walker))));
            // Among glyphs, a label needs a little air. A second line may have to take the gap's row.
            let text = if self.palette.has_colour() {
                format!("{text:^room$}")
            } else if text.width() + 2 <= room {
                format!(" {text} ")
            } else {
                text
            };
            buffer.set_stringn(area.x + (room.saturating_sub(text.width()) / 2) as u16, y, text, room, style);
        }
    }

    /// In the tile's first row if that is free, and otherwise in the gap before it.
    fn mark_next(&self, pixel: Pos, buffer: &mut Buffer) {
        let (area, style) = (self.area_of(pixel), self.palette.on(self.picture.at(pixel).ink).bold());
        let is_blank =
            |x| buffer.cell((x, area.y)).is_some_and(|cell| !cell.symbol().contains(char::is_alphanumeric));
        if area.height > 2 && area.width > 1 && (area.x..area.right() - 1).all(is_blank) {
            buffer.set_stringn(area.x, area.y, "▶next", usize::from(area.width - 1), style);
        } else if let Some(cell) = area.x.checked_sub(1).and_then(|x| buffer.cell_mut((x, text_row(area, 1))))
            && !self.picture.has_wall_on(Edge::LeftOf(pixel))
        {
            cell.set_symbol("▶").set_style(style);
        }
    }

    /// In the gaps on either side, so that the label stays, unless walls may stand there.
    fn bracket(&self, area: Rect, [left, right]: [&str; 2], ink: Ink, buffer: &mut Buffer) {
        let style = self.palette.badge(ink);
        let inset = u16::from(self.viewport.zoom.has_borders);
        for (x, bracket) in
            [((area.x + inset).checked_sub(1), left), (area.right().checked_sub(1 + inset), right)]
        {
            let cell = x.and_then(|x| buffer.cell_mut((x, text_row(area, 1))));
            if let Some(cell) = cell {
                cell.set_symbol(bracket).set_style(style);
            }
        }
    }
}

/// Where that many lines begin, to be in the middle of a tile.
fn text_row(area: Rect, lines: u16) -> u16 {
    area.y + area.height.saturating_sub(lines) / 2
}
