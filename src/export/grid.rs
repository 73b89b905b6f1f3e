//! Draws one maze: its cells with what they say, its walls, and its rulers.

use unicode_width::UnicodeWidthStr;

use super::drawing::{Anchor, Area, Drawing, Face, Lettering, Stacking};
use crate::diagram::{CellRoom, Charset, Detail, Diagram, Room, Span};
use crate::maze::{Axis, Edge, Pos, Size};
use crate::scene::{Ink, Label, Link, Picture, Theme, Window, scales};

/// The cells' sides, in pixels, that a surface can do with.
#[derive(Clone, Copy)]
pub(super) struct Sides {
    /// Below this, cells are merged into blocks.
    pub least: u32,
    pub most: u32,
}

/// What a user has done to the view.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Framing {
    /// `None` for the whole maze.
    pub window: Option<Window>,
    /// `None` for wherever they fit.
    pub has_arrows: Option<bool>,
}

/// Where a maze's cells go.
#[derive(Clone, Copy)]
pub(super) struct GridLayout {
    pub window: Window,
    pub detail: Detail,
    pub cells: Area,
    pub side: u32,
    ruler_size: u32,
}

impl GridLayout {
    /// The largest that fits in the middle of `room`, with its rulers.
    pub fn fit(diagram: &Diagram, framing: Framing, mut room: Area, sides: Sides, ruler_size: u32) -> Self {
        let (maze, size) = (&diagram.stage.maze, diagram.stage.maze.size());
        let [gutter, top] = Self::margins(size, ruler_size);
        room.cut_left(gutter);
        room.cut_top(top);
        room.cut_right(ruler_size / 2);
        room.cut_bottom(ruler_size / 2);
        let side_for = |size: Size| (room.width / size.cols()).min(room.height / size.rows()).min(sides.most);
        let wholes = scales(size).map(|scale| Window::whole(size, scale));
        // A cell takes a whole number of pixels, so slightly larger blocks may fill the room far better.
        let choices = Vec::from_iter(wholes.filter(|whole| side_for(whole.size) >= sides.least).take(4));
        let width = |whole: &Window| side_for(whole.size) * whole.size.cols();
        let is_cramped = |whole: &Window| {
            side_for(whole.size) < 3 && choices.iter().any(|other| 4 * width(other) > 5 * width(whole))
        };
        let window = framing.window.filter(|window| side_for(window.size) > 0);
        let window = window.or_else(|| choices.iter().copied().find(|whole| !is_cramped(whole)));
        let window = window.unwrap_or(Window::whole(size, scales(size).last().unwrap_or(1)));
        let side = side_for(window.size).max(1);
        let writing = match side {
            _ if window.scale > 1 => Room::Nothing,
            44.. => Room::Tile,
            28.. => Room::Wide,
            12.. => Room::Narrow,
            _ => Room::Nothing,
        };
        let detail = Detail {
            room: writing,
            has_arrows: writing > Room::Nothing && framing.has_arrows.unwrap_or(writing >= Room::Wide),
            has_borders: maze.is_thin() && side >= 3,
            is_chequered: writing == Room::Wide || writing == Room::Tile && maze.is_thin(),
        };
        let cells = room.centred(window.size.cols() * side, window.size.rows() * side);
        Self { window, detail, cells, side, ruler_size }
    }

    /// The room for the rulers, at the left and at the top.
    fn margins(maze: Size, ruler_size: u32) -> [u32; 2] {
        let digits = maze.rows().ilog10() + 1;
        [(Face::letter_width(ruler_size) * digits as f32) as u32 + ruler_size * 3 / 4, ruler_size * 8 / 5]
    }

    /// All that is drawn on.
    pub fn bounds(&self, maze: Size) -> Area {
        let ([gutter, top], edge) = (Self::margins(maze, self.ruler_size), self.ruler_size / 2);
        let Area { x, y, width, height } = self.cells;
        Area::new(x - gutter, y - top, width + gutter + edge, height + top + edge)
    }

    /// Returns the picture that it has drawn.
    pub fn draw(&self, diagram: &Diagram, pane: usize, theme: Theme, drawing: &mut Drawing) -> Picture {
        let picture = diagram.picture(pane, self.window, self.detail);
        if self.gap() > 0 {
            self.draw_tiles(&picture, drawing);
        } else {
            self.draw_rows(&picture, drawing);
        }
        self.enlarge_specks(&picture, drawing);
        self.draw_thin_walls(&picture, drawing);
        for &pixel in picture.rings() {
            self.draw_ring(pixel, Stacking::Highlights, Ink::Highlight, drawing);
        }
        if let Some(pixel) = diagram.cursor.or(diagram.spotlight).and_then(|pos| self.window.pixel_of(pos)) {
            self.draw_ring(pixel, Stacking::Cursor, Ink::Cursor, drawing);
        }
        if self.detail.room > Room::Nothing {
            self.window.size.positions().for_each(|pixel| self.label(&picture, pixel, theme, drawing));
        }
        let next = diagram.next_cell(pane).and_then(|pos| self.window.pixel_of(pos));
        if let Some(pixel) = next.filter(|_| self.detail.room == Room::Tile) {
            let corner = Area { width: self.side / 4, height: self.side / 4, ..self.tile(pixel) };
            let mark = Span::new("▶", theme.text_on(picture.at(pixel).ink));
            drawing.write(corner, Anchor::Middle, Lettering::sans(mark, self.side / 6));
        }
        self.draw_rulers(diagram, drawing);
        picture
    }

    /// Between tiles. A thin maze needs its borders for walls.
    fn gap(&self) -> u32 {
        if self.detail.room == Room::Tile && !self.detail.has_borders { self.side / 24 * 2 + 2 } else { 0 }
    }

    fn cell(&self, pixel: Pos) -> Area {
        Area::new(
            self.cells.x + pixel.col * self.side,
            self.cells.y + pixel.row * self.side,
            self.side,
            self.side,
        )
    }

    pub fn tile(&self, pixel: Pos) -> Area {
        self.cell(pixel).centred(self.side - self.gap(), self.side - self.gap())
    }

    fn draw_rows(&self, picture: &Picture, drawing: &mut Drawing) {
        for (row, looks) in (0..).zip(picture.rows()) {
            let mut line = Area { width: self.cells.width, ..self.cell(Pos::new(row, 0)) };
            for run in looks.chunk_by(|a, b| a.ink == b.ink) {
                drawing.fill(line.cut_left(run.len() as u32 * self.side), run[0].ink);
            }
        }
    }

    /// Walls close the gaps between them, and routes bridge them.
    fn draw_tiles(&self, picture: &Picture, drawing: &mut Drawing) {
        let gap = self.gap();
        for pixel in self.window.size.positions() {
            let (tile, ink) = (self.tile(pixel), picture.at(pixel).ink);
            let joins = |down, right| {
                ink.is_wall() && picture.at(Pos::new(pixel.row + down, pixel.col + right)).ink.is_wall()
            };
            drawing.fill(Area { width: tile.width + if joins(0, 1) { gap } else { 0 }, ..tile }, ink);
            if joins(1, 0) {
                let width = tile.width + if joins(0, 1) && joins(1, 1) { gap } else { 0 };
                drawing.fill(Area::new(tile.x, tile.bottom(), width, gap), ink);
            }
        }
        for &Link { ends: [from, to], ink } in picture.links() {
            let tile = self.tile(Pos::new(from.row.min(to.row), from.col.min(to.col)));
            let band = tile.centred(self.side / 3, self.side / 3);
            let bridge = match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
                (0, 1) => Area { x: tile.right(), width: gap, ..band },
                (1, 0) => Area { y: tile.bottom(), height: gap, ..band },
                (1, 1) => Area::new(tile.right() - gap / 2, tile.bottom() - gap / 2, 2 * gap, 2 * gap),
                _ => continue,
            };
            drawing.fill_on(Stacking::Links, bridge, ink);
        }
    }

    /// In a large maze, the route and the pieces would be too small to find.
    fn enlarge_specks(&self, picture: &Picture, drawing: &mut Drawing) {
        let (route, piece) = (self.ruler_size / 7, self.ruler_size / 2);
        if self.side >= piece {
            return;
        }
        for pixel in self.window.size.positions() {
            let (ink, cell) = (picture.at(pixel).ink, self.cell(pixel));
            let (layer, side) = match ink {
                Ink::Route | Ink::Wrong => (Stacking::Links, route),
                Ink::FirstWalker | Ink::SecondWalker | Ink::Success => (Stacking::Highlights, piece),
                _ => continue,
            };
            if let Some(more) = side.checked_sub(self.side).filter(|&more| more > 0) {
                drawing.fill_on(layer, Area::new(cell.x - more / 2, cell.y - more / 2, side, side), ink);
            }
        }
    }

    fn draw_thin_walls(&self, picture: &Picture, drawing: &mut Drawing) {
        let thickness = (self.side / 8).clamp(1, self.ruler_size.max(2) / 2);
        for edge in picture.thin_walls() {
            let cell = self.cell(edge.pos());
            let (width, height) =
                if matches!(edge, Edge::Above(_)) { (self.side, 0) } else { (0, self.side) };
            let wall = |thickness| {
                Area::new(
                    cell.x - thickness / 2,
                    cell.y - thickness / 2,
                    width + thickness,
                    height + thickness,
                )
            };
            // Without a border, a wall would vanish between cells that are as dark as itself.
            if thickness >= 3 {
                drawing.fill_on(Stacking::Links, wall(thickness + 2), Ink::Page);
            }
            drawing.fill_on(Stacking::ThinWalls, wall(thickness), Ink::Wall);
        }
    }

    fn draw_ring(&self, pixel: Pos, layer: Stacking, ink: Ink, drawing: &mut Drawing) {
        let (thickness, mut ring) = ((self.side / 14).max(2), self.cell(pixel));
        for part in [Area::cut_top, Area::cut_bottom, Area::cut_left, Area::cut_right] {
            drawing.fill_on(layer, part(&mut ring, thickness), ink);
        }
    }

    fn label(&self, picture: &Picture, pixel: Pos, theme: Theme, drawing: &mut Drawing) {
        let (ink, arrows) = (picture.at(pixel).ink, self.detail.has_arrows.then_some(Charset::Unicode));
        let room = |columns, rows| CellRoom { columns, rows, arrows };
        let short =
            |columns| Vec::from_iter(room(columns, 1).label(picture, pixel, 0).map(|text| (text, None)));
        let (lines, usual_size) = match self.detail.room {
            Room::Tile => (room(7, 3).lines(picture, pixel), self.side * 3 / 10),
            Room::Wide => (short(4), self.side * 9 / 20),
            Room::Narrow | Room::Nothing => (short(2), self.side * 2 / 3),
        };
        let Some(longest) = lines.iter().map(|(text, _)| text.width()).max() else { return };
        let tile = self.tile(pixel);
        let is_lettered =
            matches!(picture.at(pixel).label, Label::Letter(_) | Label::Letters(_) | Label::Shrubbery(_));
        let is_piece = is_lettered && lines.len() == 1 && longest <= 2;
        let size = if is_piece { usual_size.max(self.side * 2 / 5) } else { usual_size };
        let size = size.min(Face::size_for(longest, tile.width * 9 / 10));
        let line_height = size * 6 / 5;
        let mut block = tile.centred(tile.width, line_height * lines.len() as u32);
        for (text, walker) in lines {
            let own = walker.filter(|_| ink.plain() == Ink::Both).map(Ink::frontier);
            let span = Span { text, ink: own.unwrap_or(theme.text_on(ink)), is_bold: ink.has_bold_text() };
            drawing.write(block.cut_top(line_height), Anchor::Middle, Lettering::mono(span, size));
        }
    }

    fn draw_rulers(&self, diagram: &Diagram, drawing: &mut Drawing) {
        let (maze, origin, size) = (diagram.stage.maze.size(), diagram.words.origin, self.ruler_size);
        let [gutter, top] = Self::margins(maze, size);
        let number = |number: u32| Lettering::mono(Span::new(number.to_string(), Ink::Dim), size);
        let spacing = |needed: u32| if self.side >= needed { 1 } else { (2 * needed).div_ceil(self.side) };
        let widest = (Face::letter_width(size) * (maze.cols().ilog10() + 2) as f32) as u32;
        for (column, pixel) in self.window.ticks(Axis::Column, maze, spacing(widest), origin) {
            let place = Area { y: self.cells.y - top, height: top, ..self.cell(Pos::new(0, pixel)) };
            drawing.write(place, Anchor::Middle, number(column));
        }
        for (row, pixel) in self.window.ticks(Axis::Row, maze, spacing(size * 5 / 4), origin) {
            let place =
                Area { x: self.cells.x - gutter, width: gutter - size / 2, ..self.cell(Pos::new(pixel, 0)) };
            drawing.write(place, Anchor::Right, number(row));
        }
    }
}
