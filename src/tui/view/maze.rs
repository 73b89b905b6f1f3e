//! Puts a painted picture on the terminal: cells, numbers, rulers and scroll bars.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};
use unicode_width::UnicodeWidthStr;

use crate::diagram::CellRoom;
use crate::maze::{Axis, Pair, Pos};
use crate::scene::{Ink, Label, Picture, Window};
use crate::text::Origin;
use crate::tui::camera::{Viewport, Zoom};
use crate::tui::palette::Palette;

pub(super) struct MazeView<'a> {
    pub picture: &'a Picture,
    pub viewport: &'a Viewport,
    pub cursor: Option<Pos>,
    pub palette: Palette,
    pub origin: Origin,
    pub has_arrows: bool,
    /// The cell that is to be taken next.
    pub next: Option<Pos>,
}

impl MazeView<'_> {
    pub fn draw(&self, buffer: &mut Buffer) {
        if self.viewport.canvas.is_empty() {
            return;
        }
        if self.viewport.zoom.is_in_half_blocks() {
            self.draw_half_blocks(buffer);
        } else if self.viewport.zoom.has_tiles() {
            self.draw_tiles(buffer);
        } else if self.viewport.zoom.has_borders {
            self.draw_small_cells_with_borders(buffer);
        } else {
            self.draw_cells(buffer);
            self.draw_sums(buffer);
            self.draw_cursor(buffer);
        }
        if self.viewport.gutter > 0 {
            self.draw_rulers(buffer);
            self.draw_scroll_bars(buffer);
        }
    }

    pub(super) fn cursor_pixel(&self) -> Option<Pos> {
        self.viewport.window.pixel_of(self.cursor?)
    }

    fn draw_half_blocks(&self, buffer: &mut Buffer) {
        let (Viewport { canvas, zoom, .. }, cursor) = (*self.viewport, self.cursor_pixel());
        let colours: Vec<_> = Ink::ALL.iter().map(|&ink| self.palette.colour(ink)).collect();
        let look = |pixel| if cursor == Some(pixel) { Ink::Cursor.into() } else { self.picture.at(pixel) };
        for point in canvas.positions() {
            let (row, col) = (2 * u32::from(point.y - canvas.y), u32::from(point.x - canvas.x));
            let pixels = [row, row + 1].map(|row| zoom.pixel_at(row, col));
            let [upper, lower] = pixels.map(look);
            // A pixel that is drawn twice as large has its letter once.
            let is_first = |half: usize| {
                let (top, left) = zoom.corner_of(pixels[half]);
                (top / 2, left) == (row / 2, col)
            };
            let (cell, foremost) = (&mut buffer[point], if upper.ink > lower.ink { upper } else { lower });
            if let Label::Letter(letter) | Label::Letters(Pair([letter, _])) = foremost.label
                && foremost.ink >= Ink::Wrong
                && foremost.ink != Ink::Shrubbery
                && is_first(usize::from(upper.ink <= lower.ink))
            {
                // A piece takes the whole character, so that it can be named.
                cell.set_char(letter).set_style(self.palette.badge(foremost.ink));
            } else if upper.ink == lower.ink {
                cell.set_bg(colours[lower.ink as usize]);
            } else {
                cell.set_symbol("▀").set_fg(colours[upper.ink as usize]).set_bg(colours[lower.ink as usize]);
            }
        }
    }

    pub(super) fn area_of(&self, pixel: Pos) -> Rect {
        let (canvas, Zoom { width, halves, .. }) = (self.viewport.canvas, self.viewport.zoom);
        let (x, y) = (canvas.x + (pixel.col * width) as u16, canvas.y + (pixel.row * halves / 2) as u16);
        Rect::new(x, y, width as u16, (halves / 2) as u16).intersection(canvas)
    }

    fn draw_cells(&self, buffer: &mut Buffer) {
        let styles: Vec<Style> = Ink::ALL.iter().map(|&ink| self.palette.on(ink)).collect();
        for (row, looks) in (0..).zip(self.picture.rows()) {
            // Where the last number ended, so that the next does not run into it.
            let mut number_end = None;
            for (col, &look) in (0..).zip(looks) {
                let area = self.area_of(Pos::new(row, col));
                buffer.set_style(area, styles[look.ink as usize]);
                if !self.palette.has_colour() {
                    fill_with_glyph(area, look.ink, buffer);
                }
                let Some(text) = self.label(Pos::new(row, col), area.width) else { continue };
                let (is_number, spare) =
                    (text.ends_with(|last: char| last.is_ascii_digit()), area.width - text.width() as u16);
                let x = area.x + if is_number { spare.div_ceil(2) } else { spare / 2 };
                if !(text.starts_with(|first: char| first.is_ascii_digit()) && number_end == Some(x)) {
                    let style = if look.ink > Ink::CoveredEdge { Style::new().bold() } else { Style::new() };
                    buffer.set_string(x, area.y, &text, style);
                    number_end = is_number.then_some(x + text.width() as u16);
                }
            }
        }
    }

    fn label(&self, pixel: Pos, width: u16) -> Option<String> {
        let arrows = self.has_arrows.then_some(self.palette.charset);
        let room = CellRoom { columns: width.into(), rows: 1, arrows };
        // Without colour, the glyph needs a column too.
        room.label(self.picture, pixel, usize::from(!self.palette.has_colour()))
    }

    /// Writes each shrubbery's distances beside it where its own cell has no room for them.
    fn draw_sums(&self, buffer: &mut Buffer) {
        let canvas = self.viewport.canvas;
        for (row, looks) in (0..).zip(self.picture.rows()) {
            let mut free_from = canvas.x;
            for (col, look) in (0..)
                .zip(looks)
                .filter(|(_, look)| matches!(look.label, Label::Shrubbery(Pair([Some(_), Some(_)]))))
            {
                let (area, sum) =
                    (self.area_of(Pos::new(row, col)), look.label.text(usize::MAX).unwrap_or_default());
                let length = sum.len() as u16;
                // It may cover ground, but no piece and no other sum.
                let is_clear = |&x: &u16| {
                    let mut under = (x..x + length)
                        .map(|x| looks[usize::from(x - canvas.x) / self.viewport.zoom.width as usize]);
                    x >= free_from && x + length <= canvas.right() && under.all(|look| look.ink < Ink::Route)
                };
                let spot =
                    [Some(area.right()), area.x.checked_sub(length)].into_iter().flatten().find(is_clear);
                if let Some(x) = spot.filter(|_| length >= area.width) {
                    let y = area.y;
                    let neighbours = [x.checked_sub(1), Some(x + length)]
                        .into_iter()
                        .flatten()
                        .filter(|&x| canvas.contains((x, y).into()));
                    for x in neighbours {
                        erase_number(x, y, canvas, buffer);
                    }
                    buffer.set_string(
                        x,
                        y,
                        &sum,
                        self.palette.text(Ink::Shrubbery).bg(self.palette.colour(Ink::Page)).bold(),
                    );
                    free_from = x + length + 1;
                }
            }
        }
    }

    /// A cell with a label keeps it instead of the brackets.
    fn draw_cursor(&self, buffer: &mut Buffer) {
        let Some(area) = self.cursor_pixel().map(|pixel| self.area_of(pixel)).filter(|area| !area.is_empty())
        else {
            return;
        };
        buffer.set_style(area, self.palette.badge(Ink::Cursor));
        if area.positions().all(|point| buffer[point].symbol() == " ") {
            buffer[(area.x, area.y)].set_symbol("[");
            buffer[(area.right() - 1, area.y)].set_symbol("]");
        }
    }

    fn draw_rulers(&self, buffer: &mut Buffer) {
        let Viewport { canvas, gutter, window, zoom, maze } = *self.viewport;
        let framed = self.viewport.framed();
        let style = self.palette.text(Ink::Dim);
        let (label_width, width) = (maze.cols().ilog10() + 2, zoom.columns(1));
        let spacing = if width >= label_width.max(3) { 1 } else { (label_width + 5).div_ceil(width) };
        for (number, pixel) in window.ticks(Axis::Column, maze, spacing, self.origin) {
            let text = number.to_string();
            let spare = width.saturating_sub(text.len() as u32 + u32::from(zoom.has_tiles()));
            let x = canvas.x
                + (zoom.columns(pixel) + if zoom.has_tiles() { spare / 2 } else { spare.div_ceil(2) }) as u16;
            if x + text.len() as u16 <= canvas.right() + 1 {
                buffer.set_string(x, framed.y - 1, text, style);
            }
        }
        let spacing =
            if width >= 3 && zoom.half_rows(1) % 2 == 0 { 1 } else { 8_u32.div_ceil(zoom.half_rows(1)) };
        for (number, pixel) in window.ticks(Axis::Row, maze, spacing, self.origin) {
            let y =
                canvas.y + (zoom.half_rows(pixel) / 2 + (zoom.half_rows(1) / 2).saturating_sub(1) / 2) as u16;
            buffer.set_string(
                framed.x - gutter,
                y.min(canvas.bottom() - 1),
                format!("{number:>0$}", usize::from(gutter - 1)),
                style,
            );
        }
    }

    fn draw_scroll_bars(&self, buffer: &mut Buffer) {
        let Viewport { canvas, window, zoom, maze, .. } = *self.viewport;
        let whole = Window::whole(maze, zoom.scale).size;
        let mut draw = |bar: Scrollbar, track: Rect, first: u32, shown: u32, all: u32| {
            if shown < all {
                let positions = (all - shown + 1) as usize;
                let mut state = ScrollbarState::new(positions)
                    .position(first as usize)
                    .viewport_content_length(shown as usize);
                let bar = bar.begin_symbol(None).end_symbol(None);
                let bar =
                    bar.track_style(self.palette.text(Ink::Rule)).thumb_style(self.palette.text(Ink::Text));
                bar.render(track.intersection(buffer.area), buffer, &mut state);
            }
        };
        let upright =
            Scrollbar::new(ScrollbarOrientation::VerticalRight).track_symbol(Some("│")).thumb_symbol("┃");
        let side = Rect { x: canvas.right(), width: 1, ..canvas };
        draw(upright, side, window.corner.row, window.size.rows(), whole.rows());
        let level =
            Scrollbar::new(ScrollbarOrientation::HorizontalBottom).track_symbol(Some("─")).thumb_symbol("━");
        let bottom = Rect { y: canvas.bottom(), height: 1, ..canvas };
        draw(level, bottom, window.corner.col, window.size.cols(), whole.cols());
    }
}

/// Blanks the whole number that has a digit at `x`.
fn erase_number(x: u16, y: u16, canvas: Rect, buffer: &mut Buffer) {
    let is_numeral =
        |&x: &u16| buffer[(x, y)].symbol().bytes().all(|byte| byte.is_ascii_digit() || byte == b'/');
    let digits: Vec<u16> = (x..canvas.right())
        .take_while(is_numeral)
        .chain((canvas.x..=x).rev().take_while(is_numeral))
        .collect();
    for x in digits {
        buffer[(x, y)].set_symbol(" ");
    }
}

fn fill_with_glyph(area: Rect, ink: Ink, buffer: &mut Buffer) {
    let marked = match ink {
        Ink::Floor | Ink::FloorTile => Rect { x: area.x + area.width / 2, width: 1, ..area },
        _ => area,
    };
    for point in marked.intersection(area).positions() {
        buffer[point].set_char(ink.glyph());
    }
}
