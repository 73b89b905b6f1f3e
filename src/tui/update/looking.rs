//! The camera and the cursor.

use crate::maze::{Pair, Pos, Walker};
use crate::search::{Grain, NEVER};
use crate::tui::action::Navigate;
use crate::tui::app::App;
use crate::tui::camera::Zoom;
use crate::tui::knobs::cycled;

impl App {
    pub(super) fn look(&mut self, look: Navigate) {
        let viewport = self.viewport();
        match look {
            Navigate::Cursor(direction) => {
                let from = self.cursor;
                let to = from.map_or(self.visible_start().unwrap_or(viewport.centre()), |from| {
                    viewport.shifted(from, direction.offset())
                });
                self.move_cursor(to);
                self.drag_hand(from.unwrap_or(to), to);
            }
            Navigate::HideCursor => {
                self.cursor = None;
                self.retrace();
            }
            Navigate::Pan(direction) => {
                let ((down, right), shown) = (direction.offset(), viewport.window.size);
                let by = (down * shown.rows().div_ceil(5) as i32, right * shown.cols().div_ceil(5) as i32);
                (self.camera.centre, self.camera.follows) = (viewport.shifted(viewport.centre(), by), None);
            }
            Navigate::Zoom(by) => {
                let cursor = self.cursor.filter(|&cursor| viewport.window.pixel_of(cursor).is_some());
                let action = viewport
                    .shows_everything()
                    .then(|| self.action_near(Walker::First, viewport.centre()))
                    .flatten();
                self.zoom(by, cursor.or(action).unwrap_or(viewport.centre()));
            }
            Navigate::Fit => self.camera.zoom = None,
            Navigate::Follow => {
                self.camera.follows =
                    cycled(&[None, Some(Walker::First), Some(Walker::Second)], self.camera.follows, 1);
                let followed =
                    self.camera.follows.map_or("nobody".into(), |walker| self.words().name(walker));
                self.notice = Some(format!("The window follows {followed}."));
                self.follow();
            }
        }
    }

    /// Where the first walker starts, if that is in view.
    pub(super) fn visible_start(&self) -> Option<Pos> {
        self.maze().walker(Walker::First).filter(|&start| self.viewport().window.pixel_of(start).is_some())
    }

    /// Zooms in by that many levels, around `centre`.
    pub(super) fn zoom(&mut self, by: i32, centre: Pos) {
        let (current, ladder) =
            (self.viewport().zoom, Zoom::ladder(self.maze().size(), self.palette.has_half_blocks()));
        let level = ladder.iter().position(|&zoom| zoom == current).unwrap_or(0);
        self.camera.zoom = ladder.get(level.saturating_add_signed(-by as isize)).copied().or(Some(current));
        self.camera.centre = centre;
    }

    pub(super) fn move_cursor(&mut self, pos: Pos) {
        self.cursor = Some(pos);
        let viewport = self.viewport();
        if viewport.window.pixel_of(pos).is_none() {
            self.camera.centre = viewport.centre_showing(pos, 8);
        }
        self.retrace();
    }

    /// Puts the cursor at `pos`, close enough to mark single cells.
    pub(super) fn work_at(&mut self, pos: Pos) {
        if !self.viewport().zoom.shows_single_cells() {
            (self.camera.zoom, self.camera.centre) = (Some(Zoom::TWO_COLUMNS), pos);
        }
        self.move_cursor(pos);
    }

    pub(super) fn retrace(&mut self) {
        let inspected = self.run().zip(self.cursor).filter(|_| !self.is_editing());
        self.found.trails = Pair::from_fn(|walker| {
            let place = inspected
                .map(|(run, pos)| (run, run.replay.place(walker, pos)))
                .filter(|&(_, place)| place != NEVER);
            place.map(|(run, place)| run.replay.trail(walker, place)).unwrap_or_default()
        });
    }

    pub(super) fn follow(&mut self) {
        let Some(walker) = self.camera.follows else { return };
        let viewport = self.viewport();
        if let Some(pos) = self.action_near(walker, viewport.centre()) {
            self.camera.centre = viewport.centre_showing(pos, 4);
        }
    }

    /// Where `walker` is busy. Of a whole frontier, the nearest part keeps the window steady.
    fn action_near(&self, walker: Walker, centre: Pos) -> Option<Pos> {
        const SAMPLES: u32 = 2000;
        let replay = &self.run()?.replay;
        let now = replay.at(self.player.moment);
        match (&replay.routes, now.travel, now.visit()) {
            (Some(routes), Some(turn), _) => Some(routes[walker].after(turn)),
            (_, _, Some(visit)) if self.player.grain == Grain::Cell && visit.walker == walker => {
                Some(visit.pos)
            }
            _ => now
                .queue(walker, 1 + (now.waiting(walker) / SAMPLES) as usize)
                .min_by_key(|pos| pos.manhattan(centre)),
        }
    }
}
