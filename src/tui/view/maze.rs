//! Puts a painted picture on the terminal: cells, numbers, rulers and scroll bars.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::maze::{Axis, Pair, Pos};
use crate::scene::{Ink, Label, Look, Picture, Window};
use crate::text::Origin;
use crate::tui::camera::{Viewport, Zoom};
use crate::tui::palette::Palette;

pub(super) struct MazeView<'a> {
    pub picture: &'a Picture,
    pub viewport: &'a Viewport,
    pub cursor: Option<Pos>,
    pub palette: Palette,
    pub origin: Origin,
}

impl MazeView<'_> {
    pub fn draw(&self, buffer: &mut Buffer) {
        if self.viewport.canvas.is_empty() {
            return;
        }
        if self.viewport.zoom.halves == 1 {
            self.draw_half_blocks(buffer);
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

    fn cursor_pixel(&self) -> Option<Pos> {
        self.viewport.window.pixel_of(self.cursor?)
    }

    fn draw_half_blocks(&self, buffer: &mut Buffer) {
        let (canvas, cursor) = (self.viewport.canvas, self.cursor_pixel());
        let colours: Vec<_> = Ink::ALL.iter().map(|&ink| self.palette.colour(ink)).collect();
        let look = |pixel| if cursor == Some(pixel) { Ink::Cursor.into() } else { self.picture.at(pixel) };
        for point in canvas.positions() {
            let (row, col) = (2 * u32::from(point.y - canvas.y), u32::from(point.x - canvas.x));
            let (upper, lower) = (look(Pos::new(row, col)), look(Pos::new(row + 1, col)));
            let (cell, foremost) = (&mut buffer[point], if upper.ink > lower.ink { upper } else { lower });
            if let Label::Letter(letter) | Label::Letters(Pair([letter, _])) = foremost.label
                && foremost.ink >= Ink::Ghost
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

    fn area_of(&self, pixel: Pos) -> Rect {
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
                if let Some(lines) = stacked(look, area) {
                    for (y, line) in (middle(area)..).zip(lines) {
                        buffer.set_string(
                            area.x + (area.width - line.len() as u16).div_ceil(2),
                            y,
                            line,
                            Style::new(),
                        );
                    }
                    continue;
                }
                let Some(text) = self.label(look, area.width) else { continue };
                let (is_number, spare) = (look.label.is_depth(), area.width - text.len() as u16);
                let x = area.x + if is_number { spare.div_ceil(2) } else { spare / 2 };
                if !is_number || number_end != Some(x) {
                    let style = if look.ink > Ink::CoveredEdge { Style::new().bold() } else { Style::new() };
                    buffer.set_string(x, middle(area), &text, style);
                    number_end = is_number.then_some(x + text.len() as u16);
                }
            }
        }
    }

    fn label(&self, look: Look, width: u16) -> Option<String> {
        // Two columns leave room for the frontier's numbers only, and for none beside a glyph.
        let is_crowded = width <= 2 && !(look.ink.is_frontier() && self.palette.has_colour());
        let room = usize::from(if width <= 2 { width } else { width - 1 });
        if look.label.is_depth() && is_crowded { None } else { look.label.text(room) }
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
                    x >= free_from && x + length <= canvas.right() && under.all(|look| look.ink < Ink::Trail)
                };
                let spot =
                    [Some(area.right()), area.x.checked_sub(length)].into_iter().flatten().find(is_clear);
                if let Some(x) = spot.filter(|_| length >= area.width && stacked(*look, area).is_none()) {
                    let y = middle(area);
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

    fn draw_cursor(&self, buffer: &mut Buffer) {
        let Some(area) = self.cursor_pixel().map(|pixel| self.area_of(pixel)) else { return };
        let style = self.palette.badge(Ink::Cursor);
        let is_blank = |x| buffer[(x, middle(area))].symbol() == " ";
        // Narrow cells keep their label instead of the brackets.
        let has_room = area.width > 3 || (area.x..area.right()).all(is_blank);
        for (x, bracket) in [(area.x, "["), (area.right() - 1, "]")] {
            buffer.set_style(Rect { x, width: 1, ..area }, style);
            if has_room && (area.width > 4 || buffer[(x, middle(area))].symbol() == " ") {
                buffer[(x, middle(area))].set_symbol(bracket);
            }
        }
        if area.width == 3 {
            buffer.set_style(area, style);
        }
    }

    fn draw_rulers(&self, buffer: &mut Buffer) {
        let Viewport { canvas, gutter, window, zoom, maze } = *self.viewport;
        let style = self.palette.text(Ink::Dim);
        let label_width = maze.cols().ilog10() + 2;
        let spacing =
            if zoom.width >= label_width.max(3) { 1 } else { (label_width + 5).div_ceil(zoom.width) };
        for (number, pixel) in window.ticks(Axis::Column, maze, spacing, self.origin) {
            let text = number.to_string();
            let x = canvas.x
                + (pixel * zoom.width + zoom.width.saturating_sub(text.len() as u32).div_ceil(2)) as u16;
            if x + text.len() as u16 <= canvas.right() + 1 {
                buffer.set_string(x, canvas.y - 1, text, style);
            }
        }
        let spacing = if zoom.width >= 3 { 1 } else { 8_u32.div_ceil(zoom.halves) };
        for (number, pixel) in window.ticks(Axis::Row, maze, spacing, self.origin) {
            let y = canvas.y + (pixel * zoom.halves / 2 + (zoom.halves / 2).saturating_sub(1) / 2) as u16;
            buffer.set_string(
                canvas.x - gutter,
                y.min(canvas.bottom() - 1),
                format!("{number:>0$}", usize::from(gutter - 1)),
                style,
            );
        }
    }

    fn draw_scroll_bars(&self, buffer: &mut Buffer) {
        let Viewport { canvas, window, zoom, maze, .. } = *self.viewport;
        let whole = Window::whole(maze, zoom.scale).size;
        let mut bar = |track: Rect, first: u32, shown: u32, all: u32, symbols: [&str; 2]| {
            let length = u64::from(track.width.max(track.height));
            let scaled = |pixels: u32| u64::from(pixels) * length / u64::from(all);
            let thumb = scaled(first)..scaled(first + shown).max(scaled(first) + 1);
            for (along, point) in (0..).zip(track.positions()).filter(|_| shown < all) {
                let (symbol, ink) =
                    if thumb.contains(&along) { (symbols[1], Ink::Text) } else { (symbols[0], Ink::Rule) };
                buffer[point].set_symbol(symbol).set_style(self.palette.text(ink));
            }
        };
        bar(
            Rect { x: canvas.right(), width: 1, ..canvas },
            window.corner.row,
            window.size.rows(),
            whole.rows(),
            ["│", "┃"],
        );
        bar(
            Rect { y: canvas.bottom(), height: 1, ..canvas },
            window.corner.col,
            window.size.cols(),
            whole.cols(),
            ["─", "━"],
        );
    }
}

/// One column stays free, so that neighbours' numbers do not touch.
fn stacked(look: Look, area: Rect) -> Option<[String; 2]> {
    if area.height > 1 { look.label.stacked(area.width.saturating_sub(1).into()) } else { None }
}

fn middle(area: Rect) -> u16 {
    area.y + area.height.saturating_sub(1) / 2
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
        Ink::Floor | Ink::FloorTile => {
            Rect { x: area.x + area.width / 2, y: middle(area), width: 1, height: 1 }
        }
        _ => area,
    };
    for point in marked.intersection(area).positions() {
        buffer[point].set_char(ink.glyph());
    }
}
