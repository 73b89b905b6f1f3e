//! Moving and pasting blocks of cells.

use super::{Editor, Excuse, Gesture};
use crate::edit::Draft;
use crate::maze::{Flip, Maze, Offset, Pos, Region, Size, Tile, Walker};
use crate::problem::{Goal, Problem};
use crate::tui::action::Tool;

/// A block that is laid down afresh wherever the cursor goes, so that it wipes out nothing on its way.
#[derive(Clone, Debug)]
pub(super) struct Floating {
    block: Maze,
    /// From the cursor to its top left.
    grip: Offset,
    /// Where it was lifted from. A pasted block leaves no gap.
    source: Option<Region>,
}

impl Editor {
    pub(super) fn selection_or_all(&self, maze: &Maze) -> Region {
        self.selection.unwrap_or(Region::whole(maze.size()))
    }

    /// A selection does not outlast a change of the maze's size.
    pub fn drop_selection_if_resized(&mut self, old: Size, new: Size) {
        self.selection = self.selection.filter(|_| old == new);
    }

    pub(super) fn lift_selection(&mut self, cursor: Pos, draft: &Draft) {
        let region = self.selection_or_all(draft.maze());
        let (block, grip) = (draft.block(region), cursor.offset_to(region.first()));
        self.floating = Some(Floating { block, grip, source: Some(region) });
        self.gesture = Gesture::Placing;
    }

    pub(super) fn paste(&mut self, cursor: Pos, problem: Problem, draft: &mut Draft) -> Result<(), Excuse> {
        let mut block = self.clipboard.clone().ok_or("Nothing has been copied yet.")?;
        if block.is_thin() && !draft.maze().is_thin() {
            return Err("What was copied has thin walls, and this maze has none.");
        }
        // Only a flood has any use for a walker twice.
        if problem.goal != Goal::Flood {
            let present = Walker::BOTH.into_iter().filter(|&walker| draft.maze().walker(walker).is_some());
            for start in Vec::from_iter(present.flat_map(|walker| block.starts(walker))) {
                block.set(start, Tile::Floor);
            }
        }
        self.tool = Tool::Select;
        self.floating = Some(Floating { block, grip: (0, 0), source: None });
        self.gesture = Gesture::Placing;
        self.float_to(cursor, draft);
        Ok(())
    }

    pub(super) fn mirror_floating(&mut self, flip: Flip, cursor: Pos, draft: &mut Draft) {
        if let Some(floating) = &mut self.floating {
            floating.block = floating.block.flipped(flip);
        }
        self.float_to(cursor, draft);
    }

    /// A block that is being moved stays where it was, rather than lose a walker under another.
    pub(super) fn float_to(&mut self, cursor: Pos, draft: &mut Draft) {
        let Some(floating) = &self.floating else { return };
        let (down, right) = floating.grip;
        let corner =
            Pos::new(cursor.row.saturating_add_signed(down), cursor.col.saturating_add_signed(right));
        let walkers = |draft: &Draft| Walker::BOTH.map(|walker| draft.maze().starts(walker).len());
        let before = walkers(draft);
        let mut place = floating.lay_at(corner, draft);
        if let Some(last) = self.selection.filter(|_| floating.source.is_some() && walkers(draft) != before) {
            place = floating.lay_at(last.first(), draft);
        }
        self.selection = Some(place);
    }
}

impl Floating {
    fn lay_at(&self, corner: Pos, draft: &mut Draft) -> Region {
        draft.retract();
        if let Some(source) = self.source {
            if source.first() == corner && self.block == draft.block(source) {
                return source;
            }
            draft.clear(source);
        }
        draft.put_down(&self.block, corner)
    }
}
