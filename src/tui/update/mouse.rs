//! Clicks, drags and the wheel.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::edit::Draft;
use crate::maze::{Pos, Tile};
use crate::tui::action::{Choice, Edit, Play};
use crate::tui::app::{Activity, App, Dialog, Drag, Editor};
use crate::tui::camera::Viewport;
use crate::tui::keys;
use crate::tui::layout::Areas;

impl App {
    pub(super) fn point(&mut self, mouse: MouseEvent) {
        let (point, areas) = (Position::new(mouse.column, mouse.row), Areas::of(self));
        let pane = areas.panes.iter().find(|pane| pane.contains(point)).filter(|_| self.problem().is_none());
        let viewport = pane.map(|&pane| self.viewport_in(pane));
        match mouse.kind {
            MouseEventKind::ScrollUp => self.roll(-1, point, viewport),
            MouseEventKind::ScrollDown => self.roll(1, point, viewport),
            MouseEventKind::Down(_) if self.dialog.is_some() => self.click_dialog(point, &areas),
            MouseEventKind::Down(button) => {
                (self.notice, self.drag) = (None, None);
                match viewport.filter(|viewport| viewport.canvas.contains(point)) {
                    Some(viewport) => self.press_maze(point, &viewport, button),
                    None => self.click_controls(point, &areas),
                }
            }
            MouseEventKind::Drag(_) => self.continue_drag(point, &areas),
            MouseEventKind::Up(_) => {
                if let (Some(Drag::Pan { has_moved: false, .. }), Some(viewport)) =
                    (self.drag.take(), viewport)
                {
                    self.move_cursor(viewport.cell_near(point));
                    self.toggle_guess();
                }
            }
            MouseEventKind::Moved | MouseEventKind::ScrollLeft | MouseEventKind::ScrollRight => {}
        }
    }

    fn roll(&mut self, down: i32, point: Position, viewport: Option<Viewport>) {
        let Some(viewport) = viewport.filter(|_| self.dialog.is_none()) else {
            return if self.dialog.is_some() {
                self.choose(Choice::Move(down))
            } else {
                self.scroll(3 * down)
            };
        };
        // The cell under the pointer stays under it.
        let target = viewport.cell_near(point);
        self.zoom(-down, target);
        let pane = Areas::of(self).panes.into_iter().find(|pane| pane.contains(point));
        let Some(zoomed) = pane.map(|pane| self.viewport_in(pane)) else { return };
        let (centre, under) = (zoomed.centre(), zoomed.cell_near(point));
        self.camera.centre = Pos::new(
            (centre.row + target.row).saturating_sub(under.row),
            (centre.col + target.col).saturating_sub(under.col),
        );
    }

    fn click_dialog(&mut self, point: Position, areas: &Areas) {
        let [_, list, _] = areas.picker();
        let Some(Dialog::Picker(picker)) = self.dialog.as_ref().filter(|_| list.contains(point)) else {
            return;
        };
        let index = picker.top(list.height) + usize::from(point.y - list.y);
        if index == picker.selected { self.choose(Choice::Accept) } else { self.select(index) }
    }

    fn click_controls(&mut self, point: Position, areas: &Areas) {
        if let Some((mode, ..)) =
            areas.tabs(self.rules.mode).into_iter().find(|(.., tab)| tab.contains(point))
        {
            self.set_mode(mode);
        } else if self.is_editing() {
            // The palette is the first panel, under its heading.
            let row =
                areas.side.contains(point).then(|| point.y - areas.side.y).and_then(|row| row.checked_sub(1));
            if let Some((_, tile)) = row.and_then(|row| keys::tools().nth(row.into())) {
                self.edit(Edit::Pick(tile));
            }
        } else if areas.track().contains(point) {
            self.drag = Some(Drag::Timeline);
            self.continue_drag(point, areas);
        }
    }

    fn press_maze(&mut self, point: Position, viewport: &Viewport, button: MouseButton) {
        let (pos, pan) = (
            viewport.cell_near(point),
            Drag::Pan { from: point, centre: viewport.centre(), has_moved: false },
        );
        let (Activity::Editing(Editor { tool, .. }), MouseButton::Left | MouseButton::Right) =
            (&self.activity, button)
        else {
            self.drag = Some(pan);
            return;
        };
        let (tool, here) =
            (if button == MouseButton::Right { Tile::Floor } else { *tool }, self.maze().tile(pos));
        self.cursor = Some(pos);
        self.draft.iter_mut().for_each(Draft::lift_pen);
        self.drag = Some(match tool {
            _ if here.is_piece() && tool != Tile::Floor => Drag::Piece { at: pos },
            Tile::Wall | Tile::Floor => {
                // A stroke that starts on a wall erases.
                let ground = if here == Tile::Wall { Tile::Floor } else { tool };
                self.place(pos, ground);
                Drag::Stroke { last: pos, ground }
            }
            piece => {
                self.place(pos, piece);
                Drag::Piece { at: pos }
            }
        });
    }

    fn continue_drag(&mut self, point: Position, areas: &Areas) {
        let viewport = self.viewport();
        let pos = viewport.cell_near(point);
        match self.drag {
            Some(Drag::Timeline) => self.scrub(point, areas),
            Some(Drag::Pan { from, centre, has_moved }) if has_moved || point != from => {
                let (up, left) =
                    (i32::from(from.y) - i32::from(point.y), i32::from(from.x) - i32::from(point.x));
                self.camera.centre = viewport.shifted(
                    centre,
                    (2 * up / viewport.zoom.halves as i32, left / viewport.zoom.width as i32),
                );
                (self.camera.follows, self.drag) = (None, Some(Drag::Pan { from, centre, has_moved: true }));
            }
            Some(Drag::Stroke { last, ground }) => {
                self.change(|draft| draft.stroke(last, pos, ground));
                (self.cursor, self.drag) = (Some(pos), Some(Drag::Stroke { last: pos, ground }));
            }
            Some(Drag::Piece { at }) => {
                let at = if self.change(|draft| draft.move_piece(at, pos)) { pos } else { at };
                (self.cursor, self.drag) = (Some(at), Some(Drag::Piece { at }));
            }
            _ => {}
        }
    }

    fn scrub(&mut self, point: Position, areas: &Areas) {
        let (Some(timeline), track) = (self.bar_timeline(), areas.track()) else { return };
        let (along, length) = (u64::from(point.x.saturating_sub(track.x)), u64::from(track.width.max(2) - 1));
        let stop = (along.min(length) * u64::from(timeline.stops()) + length / 2) / length;
        self.play(Play::To(timeline.moment_of(stop as u32)));
    }
}
