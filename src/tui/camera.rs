//! Which part of the maze is on screen, and how large.

use ratatui::layout::{Position, Rect};

use crate::diagram::Room;
use crate::maze::{Direction, Edge, Offset, Pos, Size};
use crate::scene::{Window, scales};

/// Each run of `per` pixels of a [`Window`] takes `width` columns and `halves` half rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Zoom {
    pub scale: u32,
    pub width: u32,
    pub halves: u32,
    per: u32,
    /// Whether a cell's last column and half row are its borders, where thin walls show.
    pub has_borders: bool,
}

impl Zoom {
    const TWO_COLUMNS: Self = Self { scale: 1, width: 2, halves: 2, per: 1, has_borders: false };

    /// Every zoom for the pane's maze, from the closest.
    fn ladder(Pane { maze, is_thin, has_half_blocks, .. }: Pane) -> Vec<Self> {
        let cells = [
            (20, 10),
            (16, 8),
            (14, 7),
            (12, 6),
            (10, 5),
            (8, 4),
            (7, 3),
            (6, 3),
            (5, 2),
            (4, 2),
            (3, 1),
            (2, 1),
        ];
        let cells = cells.map(|(width, rows)| {
            // A square cell of two pixels a side, and its borders.
            let halves = if width == 3 && is_thin && has_half_blocks { 3 } else { 2 * rows };
            Self { width, halves, has_borders: is_thin, ..Self::TWO_COLUMNS }
        });
        // Every second or third cell is drawn twice as large. That is uneven, but fills the window.
        let uneven = [2, 3].map(|per| Self { width: per + 1, halves: per + 1, per, ..Self::TWO_COLUMNS });
        let side = if has_half_blocks { 1 } else { 2 };
        let blocks = scales(maze).map(|scale| Self { scale, width: side, halves: side, ..Self::TWO_COLUMNS });
        let smaller = uneven.into_iter().filter(|_| has_half_blocks && !is_thin).chain(blocks);
        cells.into_iter().chain(smaller.filter(|&zoom| zoom != Self::TWO_COLUMNS)).collect()
    }

    /// Whether a cell can hold a number and be pointed at.
    pub fn shows_single_cells(self) -> bool {
        if self.has_borders { self.has_tiles() } else { self.scale == 1 && !self.is_in_half_blocks() }
    }

    pub fn writing_room(self) -> Room {
        if !self.shows_single_cells() {
            Room::Nothing
        } else if self.has_tiles() {
            Room::Tile
        } else if self.columns(1) > 2 {
            Room::Wide
        } else {
            Room::Narrow
        }
    }

    pub fn is_in_half_blocks(self) -> bool {
        self.halves < 2 * self.per
    }

    /// Whether cells are large enough to have gaps between them.
    pub fn has_tiles(self) -> bool {
        self.halves >= 4 * self.per
    }

    /// The columns that so many pixels take.
    pub fn columns(self, pixels: u32) -> u32 {
        pixels * self.width / self.per
    }

    pub fn half_rows(self, pixels: u32) -> u32 {
        pixels * self.halves / self.per
    }

    /// The half row and the column at which `pixel` begins. Even ones, which in most mazes are the
    /// corridors, get the extra room.
    pub fn corner_of(self, pixel: Pos) -> (u32, u32) {
        ((pixel.row * self.halves).div_ceil(self.per), (pixel.col * self.width).div_ceil(self.per))
    }

    /// The pixel at that many half rows and columns from the corner.
    pub fn pixel_at(self, half_row: u32, column: u32) -> Pos {
        Pos::new(half_row * self.per / self.halves, column * self.per / self.width)
    }

    /// A movement on the screen, in pixels.
    pub fn pixels_in(self, (rows, columns): Offset) -> Offset {
        (2 * rows * self.per as i32 / self.halves as i32, columns * self.per as i32 / self.width as i32)
    }

    /// The pixels that `area` has room for; at least one.
    fn room(self, area: Rect) -> Size {
        let most = |room: u32, side: u32| (((room + 1) * self.per - 1) / side).max(1);
        Size::nearest(most(2 * u32::from(area.height), self.halves), most(area.width.into(), self.width))
    }

    /// `area` without the row and the column for the top and the left of a thin frame.
    fn within_frame(self, area: Rect) -> Rect {
        let frame = u16::from(self.has_borders);
        let (width, height) = (area.width.saturating_sub(frame), area.height.saturating_sub(frame));
        Rect { x: area.x + frame, y: area.y + frame, width, height }
    }

    fn fits(self, size: Size, area: Rect) -> bool {
        let (whole, area) = (Window::whole(size, self.scale).size, self.within_frame(area));
        self.columns(whole.cols()) <= area.width.into()
            && self.half_rows(whole.rows()) <= 2 * u32::from(area.height)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Camera {
    /// `None` for the best fit.
    pub zoom: Option<Zoom>,
    pub centre: Pos,
}

/// A rectangle of the screen, and the maze that is to go in it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pane {
    pub area: Rect,
    pub maze: Size,
    pub is_thin: bool,
    pub has_half_blocks: bool,
    /// Otherwise they give way rather than let the maze scroll.
    pub needs_rulers: bool,
}

impl Pane {
    pub fn ladder(self) -> Vec<Zoom> {
        Zoom::ladder(self)
    }

    /// The smallest zoom that shows single cells.
    pub fn working_zoom(self) -> Option<Zoom> {
        self.ladder().into_iter().rfind(|zoom| zoom.shows_single_cells())
    }

    pub fn best_fit(self) -> BestFit {
        let zoom = Viewport::new(self, Camera::default()).zoom;
        BestFit { zoom, shortfall: self.ladder().iter().take_while(|&&other| other != zoom).count() }
    }
}

/// The largest zoom that shows the whole maze.
#[derive(Clone, Copy)]
pub(super) struct BestFit {
    pub zoom: Zoom,
    /// How many larger ones there are.
    pub shortfall: usize,
}

/// A camera's view in one rectangle of the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Viewport {
    pub zoom: Zoom,
    pub window: Window,
    /// Where the window's pixels go.
    pub canvas: Rect,
    /// The columns left of the canvas for row numbers; 0 where there are no rulers.
    pub gutter: u16,
    pub maze: Size,
}

impl Viewport {
    pub fn new(pane: Pane, camera: Camera) -> Self {
        let (Pane { area, maze, .. }, ladder) = (pane, pane.ladder());
        let chosen = camera.zoom.filter(|zoom| ladder.contains(zoom));
        // Rulers give way rather than let cells get too small. A maze that scrolls gets scroll bars too.
        let gutter = maze.rows().ilog10() as u16 + 2;
        let inset = |area: Rect, bars: u16| Rect {
            x: area.x + gutter,
            y: area.y + 1,
            width: area.width.saturating_sub(gutter + bars),
            height: area.height.saturating_sub(1 + bars),
        };
        let fits = |zoom: &Zoom| zoom.fits(maze, if zoom.columns(1) > 2 { inset(area, 0) } else { area });
        let zoom = chosen.or_else(|| ladder.iter().copied().find(fits)).unwrap_or(ladder[ladder.len() - 1]);
        let is_cramped = area.height < 6 || area.width < 20;
        let (room, gutter) = if zoom.fits(maze, inset(area, 0)) {
            (inset(area, 0), gutter)
        } else if is_cramped || (zoom.fits(maze, area) && !pane.needs_rulers) {
            (area, 0)
        } else {
            (inset(area, 1), gutter)
        };

        let room = zoom.within_frame(room);
        let (whole, most) = (Window::whole(maze, zoom.scale).size, zoom.room(room));
        let size = Size::nearest(whole.rows().min(most.rows()), whole.cols().min(most.cols()));
        let start = |centre: u32, shown: u32, all: u32| {
            (centre / zoom.scale).saturating_sub(shown / 2).min(all - shown)
        };
        let corner = Pos::new(
            start(camera.centre.row, size.rows(), whole.rows()),
            start(camera.centre.col, size.cols(), whole.cols()),
        );
        let (width, height) =
            (zoom.columns(size.cols()) as u16, zoom.half_rows(size.rows()).div_ceil(2) as u16);
        let (x, y) =
            (room.x + room.width.saturating_sub(width) / 2, room.y + room.height.saturating_sub(height) / 2);
        let canvas = Rect { x, y, width: width.min(room.width), height: height.min(room.height) };
        Self { zoom, window: Window { corner, size, scale: zoom.scale }, canvas, gutter, maze }
    }

    /// The canvas, with the top and the left of a thin frame.
    pub fn framed(&self) -> Rect {
        let (Rect { x, y, width, height }, frame) = (self.canvas, u16::from(self.zoom.has_borders));
        Rect { x: x - frame, y: y - frame, width: width + frame, height: height + frame }
    }

    pub fn shows(&self, pos: Pos) -> bool {
        self.window.pixel_of(pos).is_some()
    }

    pub fn shows_everything(&self) -> bool {
        self.window == Window::whole(self.maze, self.zoom.scale)
    }

    /// The cell in the middle, which is the camera's unless that is near an edge.
    pub fn centre(&self) -> Pos {
        self.maze
            .clamp(self.window.cell_of(Pos::new(self.window.size.rows() / 2, self.window.size.cols() / 2)))
    }

    /// The cell at `point`, or the nearest in view.
    pub fn cell_near(&self, point: Position) -> Pos {
        let (down, right) = (point.y.saturating_sub(self.canvas.y), point.x.saturating_sub(self.canvas.x));
        let pixel = self.zoom.pixel_at(2 * u32::from(down), right.into());
        self.maze.clamp(self.window.cell_of(self.window.size.clamp(pixel)))
    }

    /// Whether `point` is in a cell's last row or column, or on the frame before the first.
    pub fn is_on_border(&self, point: Position) -> bool {
        let (down, right) = (
            u32::from(point.y + 1).saturating_sub(self.canvas.y.into()),
            u32::from(point.x + 1).saturating_sub(self.canvas.x.into()),
        );
        (2 * down).is_multiple_of(self.zoom.halves) || right.is_multiple_of(self.zoom.width)
    }

    /// The border that is nearest to `point`.
    pub fn edge_near(&self, point: Position) -> Edge {
        let pos = self.cell_near(point);
        let (top, left) = self.zoom.corner_of(self.window.pixel_of(pos).unwrap_or_default());
        // In half rows and columns, which are about equally long. A row counts as its lower half.
        let down = 2 * (i32::from(point.y) - i32::from(self.canvas.y)) + 1 - top as i32;
        let right = i32::from(point.x) - i32::from(self.canvas.x) - left as i32;
        let (bottom, end) = (self.zoom.halves as i32 - 1, self.zoom.width as i32 - 1);
        let gaps = [down + 1, end - right, bottom - down, right + 1];
        let nearest = Direction::ALL.into_iter().zip(gaps).min_by_key(|&(_, gap)| gap);
        Edge::of(pos, nearest.map_or(Direction::Up, |(direction, _)| direction))
    }

    /// `pos` moved by that many pixels, within the maze.
    pub fn shifted(&self, pos: Pos, (down, right): (i32, i32)) -> Pos {
        let by = |start: u32, pixels: i32| {
            start.saturating_add_signed(pixels.saturating_mul(self.zoom.scale as i32))
        };
        self.maze.clamp(Pos::new(by(pos.row, down), by(pos.col, right)))
    }

    /// The centre that brings `pos` into view with the least movement, keeping a `margin`th of
    /// the window around it.
    pub fn centre_showing(&self, pos: Pos, margin: u32) -> Pos {
        let (centre, size, scale) = (self.centre(), self.window.size, self.zoom.scale);
        let towards = |centre: u32, target: u32, shown: u32| {
            let slack = ((shown - 1) / 2).saturating_sub(shown / margin) * scale;
            centre.clamp(target.saturating_sub(slack), target + slack)
        };
        Pos::new(towards(centre.row, pos.row, size.rows()), towards(centre.col, pos.col, size.cols()))
    }
}
