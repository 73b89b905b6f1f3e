//! Clicks, drags and the wheel, outside dialogs.

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::{Gesture, Session};
use crate::edit::Ground;
use crate::maze::Pos;
use crate::search::Grain;
use crate::tui::action::{Command, Play, Seek};
use crate::tui::layout::Areas;
use crate::tui::notice::Notice;

#[derive(Clone, Copy, Debug)]
pub(super) enum Drag {
    Timeline,
    /// It is a click unless it moves.
    Pan {
        from: Position,
        centre: Pos,
        has_moved: bool,
    },
    /// The editor's gesture follows the pointer.
    Gesture,
}

impl Session {
    pub fn point(&mut self, kind: MouseEventKind, point: Position) -> Option<Notice> {
        let areas = self.areas();
        let pane = areas.panes.iter().copied().find(|pane| pane.contains(point));
        match kind {
            MouseEventKind::ScrollUp => self.roll(-1, point, pane),
            MouseEventKind::ScrollDown => self.roll(1, point, pane),
            MouseEventKind::Down(button) => {
                let pane = pane.filter(|&pane| self.viewport_in(pane).framed().contains(point));
                // A block that has been pasted or picked up goes to the pointer.
                if self.gesture() != Gesture::Placing || pane.is_none() || button != MouseButton::Left {
                    self.let_go();
                }
                match pane {
                    Some(pane) => self.press_maze(point, pane, button),
                    None => return self.click_controls(point, &areas),
                }
            }
            MouseEventKind::Drag(_) => self.continue_drag(point, &areas),
            MouseEventKind::Up(_) => {
                let is_click = self.drag.map(|_| self.ends_click(kind))?;
                self.let_go();
                self.move_cursor(self.viewport_in(pane.filter(|_| is_click)?).cell_near(point));
                return self.perform(Command::ToggleGuess);
            }
            MouseEventKind::Moved | MouseEventKind::ScrollLeft | MouseEventKind::ScrollRight => {}
        }
        None
    }

    /// Whether that event ends a click on the maze.
    pub fn ends_click(&self, kind: MouseEventKind) -> bool {
        matches!((kind, self.drag), (MouseEventKind::Up(_), Some(Drag::Pan { has_moved: false, .. })))
    }

    /// Ends the drag and the editor's gesture.
    pub(super) fn let_go(&mut self) {
        self.drag = None;
        self.editor.let_go();
    }

    fn roll(&mut self, down: i32, point: Position, pane: Option<Rect>) {
        match pane {
            Some(pane) => self.sight.zoom_at(-down, point, self.pane_in(pane)),
            None => drop(self.perform(Command::Scroll(3 * down))),
        }
    }

    fn click_controls(&mut self, point: Position, areas: &Areas) -> Option<Notice> {
        if let Some(tab) = areas.tabs(self).into_iter().find(|tab| tab.area.contains(point)) {
            return self.perform(Command::SetMode(tab.mode));
        }
        if !self.is_editing() && self.inquiry().is_none() && areas.track().contains(point) {
            self.drag = Some(Drag::Timeline);
            self.scrub(point, areas.track());
        }
        None
    }

    fn press_maze(&mut self, point: Position, pane: Rect, button: MouseButton) {
        let viewport = self.viewport_in(pane);
        if !self.is_editing() || button == MouseButton::Middle {
            self.drag = Some(Drag::Pan { from: point, centre: viewport.centre(), has_moved: false });
            return;
        }
        let pos = viewport.cell_near(point);
        self.move_cursor(pos);
        let problem = self.rules().problem();
        let (edge, is_on_border) = (viewport.edge_near(point), viewport.is_on_border(point));
        self.edit(|editor, draft| {
            if editor.gesture() == Gesture::Placing {
                // Moving the cursor has moved the block.
            } else if button == MouseButton::Right {
                editor.draw_from(pos, Ground::PLAIN, draft)
            } else if editor.lays_thin_walls(draft.maze())
                && (is_on_border || !draft.maze().tile(pos).is_piece())
            {
                editor.wall_line_from(edge, draft)
            } else {
                editor.press(pos, problem, draft)
            }
        });
        self.drag = Some(Drag::Gesture);
    }

    fn continue_drag(&mut self, point: Position, areas: &Areas) {
        let viewport = self.viewport();
        match self.drag {
            Some(Drag::Timeline) => self.scrub(point, areas.track()),
            Some(Drag::Gesture) => self.move_cursor(viewport.cell_near(point)),
            Some(Drag::Pan { from, centre, has_moved }) if has_moved || point != from => {
                let (up, left) =
                    (i32::from(from.y) - i32::from(point.y), i32::from(from.x) - i32::from(point.x));
                self.sight.pan_to(viewport.shifted(centre, viewport.zoom.pixels_in((up, left))));
                self.drag = Some(Drag::Pan { from, centre, has_moved: true });
            }
            _ => {}
        }
    }

    fn scrub(&mut self, point: Position, track: Rect) {
        let Some(timeline) = self.search.timeline(Grain::Layer) else { return };
        let (along, length) = (u64::from(point.x.saturating_sub(track.x)), u64::from(track.width.max(2) - 1));
        let stop = (along.min(length) * u64::from(timeline.stops()) + length / 2) / length;
        let moment = timeline.moment_at_stop(stop as u32);
        self.play(Play::Seek(Seek::To(moment)));
    }
}
