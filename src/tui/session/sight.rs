//! Where the user is looking: the camera and the cursor.

use ratatui::layout::Position;

use crate::maze::{Direction, Pos, Size, Walker};
use crate::tui::camera::{Camera, Pane, Viewport};
use crate::tui::scroll::cycled;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Sight {
    camera: Camera,
    /// Inside the maze.
    cursor: Option<Pos>,
    follows: Option<Walker>,
}

impl Sight {
    pub(super) fn with_cursor(cursor: Option<Pos>) -> Self {
        Self { cursor, ..Self::default() }
    }

    pub fn cursor(&self) -> Option<Pos> {
        self.cursor
    }

    pub(super) fn follows(&self) -> Option<Walker> {
        self.follows
    }

    pub fn viewport(&self, pane: Pane) -> Viewport {
        Viewport::new(pane, self.camera)
    }

    pub(super) fn drop_selection_if_resized(&mut self, maze: Size) {
        self.cursor = self.cursor.map(|cursor| maze.clamp(cursor));
    }

    pub(super) fn hide_cursor(&mut self) {
        self.cursor = None;
    }

    /// Moves the cursor, and the camera if that is needed to see it.
    pub(super) fn point_at(&mut self, pos: Pos, pane: Pane) {
        self.cursor = Some(pane.maze.clamp(pos));
        let viewport = self.viewport(pane);
        if !viewport.shows(pos) {
            self.camera.centre = viewport.centre_showing(pos, 8);
        }
    }

    /// Puts the cursor at `pos`, close enough to mark single cells.
    pub(super) fn work_at(&mut self, pos: Pos, pane: Pane) {
        if !self.viewport(pane).zoom.shows_single_cells() {
            self.camera = Camera { zoom: pane.working_zoom(), centre: pos };
        }
        self.point_at(pos, pane);
    }

    pub(super) fn pan(&mut self, direction: Direction, pane: Pane) {
        let viewport = self.viewport(pane);
        let ((down, right), shown) = (direction.offset(), viewport.window.size);
        let by = (down * shown.rows().div_ceil(5) as i32, right * shown.cols().div_ceil(5) as i32);
        self.pan_to(viewport.shifted(viewport.centre(), by));
    }

    pub(super) fn pan_to(&mut self, centre: Pos) {
        self.camera.centre = centre;
        self.follows = None;
    }

    pub(super) fn fit(&mut self) {
        self.camera.zoom = None;
    }

    /// Zooms in by that many levels, around `centre`.
    pub(super) fn zoom(&mut self, by: i32, centre: Pos, pane: Pane) {
        let (current, ladder) = (self.viewport(pane).zoom, pane.ladder());
        let level = ladder.iter().position(|&zoom| zoom == current).unwrap_or(0);
        let zoom = ladder.get(level.saturating_add_signed(-by as isize)).copied().unwrap_or(current);
        self.camera = Camera { zoom: Some(zoom), centre };
    }

    /// Zooms so that the cell under the pointer stays under it.
    pub(super) fn zoom_at(&mut self, by: i32, point: Position, pane: Pane) {
        let target = self.viewport(pane).cell_near(point);
        self.zoom(by, target, pane);
        let zoomed = self.viewport(pane);
        let (centre, under) = (zoomed.centre(), zoomed.cell_near(point));
        self.camera.centre = Pos::new(
            (centre.row + target.row).saturating_sub(under.row),
            (centre.col + target.col).saturating_sub(under.col),
        );
    }

    pub(super) fn follow_next(&mut self) {
        self.follows = cycled(&[None, Some(Walker::First), Some(Walker::Second)], self.follows, 1);
    }

    /// Keeps `pos` well inside the window.
    pub(super) fn keep_in_view(&mut self, pos: Pos, pane: Pane) {
        self.camera.centre = self.viewport(pane).centre_showing(pos, 4);
    }
}
