//! The editor's actions.

use std::sync::Arc;

use crate::edit::Draft;
use crate::maze::{Axis, Pos, Tile};
use crate::scene::Stage;
use crate::search::Moment;
use crate::tui::action::{Direction, Edit};
use crate::tui::app::{Activity, App, Editor, Gesture};

impl App {
    pub(super) fn start_editing(&mut self) {
        self.activity = Activity::Editing(Editor { tool: self.needed_tool(), hand: Gesture::None });
        self.player.pause_at(Moment::END);
        self.found.deferred.clear();
        if self.rival.take().is_some() {
            self.search();
        }
        let corner = self.viewport().window.cell_of(Pos::default());
        self.work_at(self.cursor.or(self.visible_start()).unwrap_or(corner));
    }

    fn needed_tool(&self) -> Tile {
        self.maze().missing_walker().map_or(Tile::Wall, Tile::of)
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let (Activity::Editing(Editor { tool, hand }), Some(pos)) = (&self.activity, self.cursor) else {
            return;
        };
        let (mut tool, was, here) = (*tool, *hand, self.maze().tile(pos));
        let mut hand = Gesture::None;
        self.draft.iter_mut().for_each(Draft::lift_pen);
        let refusal = match edit {
            Edit::Pick(tile) => {
                tool = tile;
                None
            }
            Edit::Apply => return self.place(pos, if here == tool { Tile::Floor } else { tool }),
            Edit::Erase => return self.place(pos, Tile::Floor),
            Edit::TogglePen | Edit::ToggleCarry if was != Gesture::None => None,
            Edit::TogglePen => {
                (tool, hand) = (if tool.is_piece() { Tile::Wall } else { tool }, Gesture::Drawing);
                self.change(|draft| draft.stroke(pos, pos, tool));
                None
            }
            Edit::ToggleCarry if here.is_piece() => {
                hand = Gesture::Carrying(pos);
                None
            }
            Edit::ToggleCarry => Some("There is no piece here to pick up."),
            Edit::Insert(direction) => {
                let axis = if matches!(direction, Direction::Up | Direction::Down) {
                    Axis::Row
                } else {
                    Axis::Column
                };
                let at = axis.of(pos) + u32::from(matches!(direction, Direction::Down | Direction::Right));
                (!self.change(|draft| draft.insert(axis, at)))
                    .then_some("That would pass the limit of 50 million cells.")
            }
            Edit::Remove(axis) => (!self.change(|draft| draft.remove(axis, axis.of(pos))))
                .then_some("A maze needs at least one row and one column."),
            Edit::Undo => (!self.change(Draft::undo)).then_some("There is nothing to undo."),
            Edit::Redo => (!self.change(Draft::redo)).then_some("There is nothing to redo."),
        };
        self.notice = refusal.map(Into::into);
        self.activity = Activity::Editing(Editor { tool, hand });
    }

    /// Puts down one tile. After a walker that was missing, the tool moves on to what is needed next.
    pub(super) fn place(&mut self, pos: Pos, tile: Tile) {
        let was_missing = tile.walker().is_some_and(|walker| self.maze().walker(walker).is_none());
        self.change(|draft| draft.set(pos, tile));
        let next = self.needed_tool();
        if let Activity::Editing(editor) = &mut self.activity {
            *editor = Editor { tool: if was_missing { next } else { editor.tool }, hand: Gesture::None };
        }
    }

    /// Does what the editor's hand does when the cursor moves.
    pub(super) fn drag_hand(&mut self, from: Pos, to: Pos) {
        let Activity::Editing(Editor { tool, hand }) = self.activity else { return };
        match hand {
            Gesture::None => {}
            Gesture::Drawing => self.change(|draft| draft.stroke(from, to, tool)),
            Gesture::Carrying(at) => {
                if self.change(|draft| draft.move_piece(at, to)) {
                    self.activity = Activity::Editing(Editor { tool, hand: Gesture::Carrying(to) });
                }
            }
        }
    }

    /// Changes the draft, shows it at once, and sends the search after it.
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Draft) -> T) -> T {
        let draft = self.draft.get_or_insert_with(|| Draft::new(self.stage.maze.clone()));
        let result = change(draft);
        let maze = draft.maze().clone();
        if !Arc::ptr_eq(&maze, self.maze()) {
            self.cursor = self.cursor.map(|cursor| maze.size().clamp(cursor));
            self.stage = Arc::new(Stage::new(maze));
            self.search();
            if !self.is_unsaved() {
                // A change on disk was held back for the sake of edits that are now undone.
                self.check_file();
            }
        }
        result
    }
}
