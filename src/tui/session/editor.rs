//! The editor's tool and gesture, and what keys and the mouse do to a draft with them.

use crate::edit::Draft;
use crate::maze::{Axis, Maze, Pos, Tile};
use crate::tui::action::{Direction, Edit};

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Editor {
    tool: Tile,
    gesture: Gesture,
}

/// What moving the cursor does, be it by key or by mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Gesture {
    None,
    Drawing(Tile),
    /// The piece at that cell follows the cursor.
    Carrying(Pos),
}

impl Editor {
    pub(super) fn new(maze: &Maze) -> Self {
        Self { tool: maze.missing_walker().map_or(Tile::Wall, Tile::of), gesture: Gesture::None }
    }

    pub fn tool(self) -> Tile {
        self.tool
    }

    pub fn gesture(self) -> Gesture {
        self.gesture
    }

    /// On failure, why nothing was done.
    pub(super) fn perform(&mut self, edit: Edit, cursor: Pos, draft: &mut Draft) -> Result<(), &'static str> {
        let unless = |is_done: bool, why| if is_done { Ok(()) } else { Err(why) };
        let (was_busy, here) = (self.gesture != Gesture::None, draft.maze().tile(cursor));
        self.let_go();
        draft.lift_pen();
        match edit {
            Edit::Pick(tile) => self.tool = tile,
            Edit::Apply => self.place(cursor, if here == self.tool { Tile::Floor } else { self.tool }, draft),
            Edit::Erase => draft.set(cursor, Tile::Floor),
            Edit::TogglePen | Edit::ToggleCarry if was_busy => {}
            Edit::TogglePen => {
                self.tool = if self.tool.is_piece() { Tile::Wall } else { self.tool };
                self.gesture = Gesture::Drawing(self.tool);
                draft.stroke(cursor, cursor, self.tool);
            }
            Edit::ToggleCarry => {
                unless(here.is_piece(), "There is no piece here to pick up.")?;
                self.gesture = Gesture::Carrying(cursor);
            }
            Edit::Insert(direction) => {
                let axis = if matches!(direction, Direction::Up | Direction::Down) {
                    Axis::Row
                } else {
                    Axis::Column
                };
                let at = axis.of(cursor) + u32::from(matches!(direction, Direction::Down | Direction::Right));
                unless(draft.insert(axis, at), "That would pass the limit of 50 million cells.")?;
            }
            Edit::Remove(axis) => {
                unless(draft.remove(axis, axis.of(cursor)), "A maze needs at least one row and one column.")?
            }
            Edit::Undo => unless(draft.undo(), "There is nothing to undo.")?,
            Edit::Redo => unless(draft.redo(), "There is nothing to redo.")?,
        }
        Ok(())
    }

    /// The mouse goes down at `pos`, with the tool or, for the right button, with floor.
    pub(super) fn press(&mut self, pos: Pos, tile: Tile, draft: &mut Draft) {
        let here = draft.maze().tile(pos);
        draft.lift_pen();
        self.gesture = Gesture::Carrying(pos);
        if here.is_piece() && tile != Tile::Floor {
            return;
        }
        if tile.is_piece() {
            return self.place(pos, tile, draft);
        }
        // A stroke that starts on a wall erases.
        let ground = if here == Tile::Wall { Tile::Floor } else { tile };
        self.gesture = Gesture::Drawing(ground);
        draft.set(pos, ground);
    }

    pub(super) fn follow_cursor(&mut self, from: Pos, to: Pos, draft: &mut Draft) {
        match self.gesture {
            Gesture::None => {}
            Gesture::Drawing(ground) => draft.stroke(from, to, ground),
            Gesture::Carrying(at) => {
                if draft.move_piece(at, to) {
                    self.gesture = Gesture::Carrying(to);
                }
            }
        }
    }

    pub(super) fn let_go(&mut self) {
        self.gesture = Gesture::None;
    }

    /// After a walker that was missing, the tool moves on to what is needed next.
    fn place(&mut self, pos: Pos, tile: Tile, draft: &mut Draft) {
        let was_missing = tile.walker().is_some_and(|walker| draft.maze().walker(walker).is_none());
        draft.set(pos, tile);
        if was_missing {
            self.tool = Self::new(draft.maze()).tool;
        }
    }
}
