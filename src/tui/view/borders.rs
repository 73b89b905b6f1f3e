//! Thin walls. A cell's last column and last half row are its borders, which are wall or open.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::maze::MazeView;
use crate::maze::{Direction, Edge, Pair, Pos, Size};
use crate::scene::{Ink, Label};

/// Half rows and columns, counted from the corner of the canvas.
struct Strip {
    halves: Range<i32>,
    columns: Range<i32>,
}

impl MazeView<'_> {
    pub(super) fn draw_borders(&self, buffer: &mut Buffer) {
        let (size, has_tiles) = (self.picture.window.size, self.viewport.zoom.has_tiles());
        for edge in size.edges() {
            let Strip { halves, columns } = self.inside_of(edge.pos());
            let (strip, line) = match edge {
                Edge::Above(_) => {
                    (Strip { halves: just_before(&halves), columns }, if has_tiles { "─" } else { "_" })
                }
                Edge::LeftOf(_) => (Strip { halves, columns: just_before(&columns) }, "│"),
            };
            if self.picture.has_wall_on(edge) {
                self.paint_wall(&strip, line, buffer);
            } else if let Some(ink) = edge.cells(size).map(|pixel| self.ground(pixel)).min()
                && !edge.is_on_frame(size)
            {
                self.paint(&strip, ink, buffer);
            }
        }
        for post in Size::nearest(size.rows() + 1, size.cols() + 1).positions() {
            self.draw_post(post, buffer);
        }
    }

    /// At the top left corner of that pixel.
    fn draw_post(&self, post @ Pos { row, col }: Pos, buffer: &mut Buffer) {
        let Strip { halves, columns } = self.inside_of(post);
        let strip = Strip { halves: just_before(&halves), columns: just_before(&columns) };
        let up = row.checked_sub(1).map(|row| Edge::LeftOf(Pos::new(row, col)));
        let left = col.checked_sub(1).map(|col| Edge::Above(Pos::new(row, col)));
        let arms = || [Edge::Above(post), Edge::LeftOf(post)].into_iter().chain(up).chain(left);
        let has_tiles = self.viewport.zoom.has_tiles();
        if arms().any(|edge| self.picture.has_wall_on(edge)) {
            // In a single row, the wall above the post shares its character.
            if has_tiles || self.palette.has_half_blocks() {
                self.paint_wall(&strip, "+", buffer);
            }
        } else if has_tiles {
            // A mark at each corner lets the cells of an open room be counted.
            self.paint(&strip, Ink::Page, buffer);
        } else {
            let around = arms().flat_map(|edge| edge.cells(self.picture.window.size));
            if let Some(ink) = around.map(|pixel| self.ground(pixel)).min() {
                self.paint(&strip, ink, buffer);
            }
        }
    }

    /// There is no room for numbers, but pieces keep their letters.
    pub(super) fn draw_small_cells_with_borders(&self, buffer: &mut Buffer) {
        let pixels = || self.picture.window.size.positions();
        let ink =
            |pixel| if self.cursor_pixel() == Some(pixel) { Ink::Cursor } else { self.picture.at(pixel).ink };
        pixels().for_each(|pixel| self.paint(&self.inside_of(pixel), ink(pixel), buffer));
        self.draw_borders(buffer);
        for pixel in pixels() {
            let (look, inside) = (self.picture.at(pixel), self.inside_of(pixel));
            let letter = match look.label {
                Label::Letter(letter) | Label::Letters(Pair([letter, _])) => letter,
                Label::Shrubbery(_) => '*',
                _ if ink(pixel) == Ink::Cursor && !self.palette.has_colour() => ' ',
                _ => continue,
            };
            // A letter takes a whole character, and must not hide a wall in its other half.
            let is_free = |&half: &i32| {
                let side = if half ^ 1 < half { Direction::Up } else { Direction::Down };
                inside.halves.contains(&(half ^ 1))
                    || !self.picture.has_wall_on(Edge::of(pixel, side))
                    || !self.palette.has_half_blocks()
            };
            if let Some(point) =
                inside.halves.clone().find(is_free).and_then(|half| self.point_at(half, inside.columns.start))
            {
                buffer[point].set_char(letter).set_style(self.palette.badge(ink(pixel)));
            }
        }
    }

    /// What an open border beside `pixel` may show. Of its two sides, the quieter one does.
    fn ground(&self, pixel: Pos) -> Ink {
        Some(self.picture.at(pixel).ink).filter(|ink| !ink.is_wall()).unwrap_or(Ink::Floor)
    }

    fn inside_of(&self, pixel: Pos) -> Strip {
        let zoom = self.viewport.zoom;
        let span = |start: u32, length: u32| start as i32..(start + length) as i32 - 1;
        let (top, left) = zoom.corner_of(pixel);
        Strip { halves: span(top, zoom.halves), columns: span(left, zoom.width) }
    }

    /// Without half blocks a wall is that character, as it is in a file.
    fn paint_wall(&self, strip: &Strip, line: &str, buffer: &mut Buffer) {
        if self.palette.has_half_blocks() {
            return self.paint(strip, Ink::Wall, buffer);
        }
        // In a single row, a cell's glyph keeps one of the columns if there are two.
        let is_glyph = |(point, _): &(Position, bool)| {
            line == "_" && strip.columns.len() > 1 && buffer[*point].symbol() != " "
        };
        let kept = self.halves_of(strip).take(1).filter(is_glyph).count();
        for (point, _) in self.halves_of(strip).skip(kept) {
            buffer[point].set_symbol(line).set_fg(self.palette.colour(Ink::Text));
        }
    }

    fn paint(&self, strip: &Strip, ink: Ink, buffer: &mut Buffer) {
        let colour = self.palette.colour(ink);
        for (point, is_upper) in self.halves_of(strip) {
            let cell = &mut buffer[point];
            if self.palette.has_half_blocks() {
                let (upper, lower) = (if cell.symbol() == "▀" { cell.fg } else { cell.bg }, cell.bg);
                let (upper, lower) = if is_upper { (colour, lower) } else { (upper, colour) };
                cell.set_symbol(if upper == lower { " " } else { "▀" }).set_fg(upper).set_bg(lower);
            } else if is_upper || self.viewport.zoom.has_tiles() {
                let has_glyph = !self.palette.has_colour() && ink.plain() != Ink::Floor;
                cell.set_char(if has_glyph { ink.glyph() } else { ' ' }).set_style(self.palette.on(ink));
            }
        }
    }

    /// Each character that the strip lies in, and whether in its upper half.
    fn halves_of(&self, strip: &Strip) -> impl Iterator<Item = (Position, bool)> {
        strip.halves.clone().flat_map(move |half| {
            strip
                .columns
                .clone()
                .filter_map(move |column| Some((self.point_at(half, column)?, half % 2 == 0)))
        })
    }

    fn point_at(&self, half: i32, column: i32) -> Option<Position> {
        let canvas = self.viewport.canvas;
        let (x, y) = (i32::from(canvas.x) + column, i32::from(canvas.y) + half.div_euclid(2));
        Some(Position::new(x.try_into().ok()?, y.try_into().ok()?))
            .filter(|&point| self.viewport.framed().contains(point))
    }
}

fn just_before(span: &Range<i32>) -> Range<i32> {
    span.start - 1..span.start
}
