//! A maze being edited, with undo and redo.

use std::collections::BTreeSet;

use super::line::line;
use crate::format::Slot;
use crate::maze::{Axis, Cost, Direction, Edge, Maze, Pos, Size, Tile};

/// Making a change yields the changes that take it back.
#[derive(Clone, Debug)]
enum DraftChange {
    Replace(Maze),
    /// It changes nothing, and marks an edit that brought work back.
    Restored,
    Title(Option<String>),
    Slot(Slot),
    Set(Pos, Tile, Cost),
    Toggle(Edge),
    Insert(Axis, u32),
    Remove(Axis, u32),
}

/// What a stroke leaves on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Wall,
    Floor(Cost),
}

impl Ground {
    pub const PLAIN: Self = Self::Floor(Cost::PLAIN);
}

/// What one undo takes back, to be applied from the last change to the first.
type UndoStep = Vec<DraftChange>;

#[derive(Clone)]
pub(crate) struct Draft {
    maze: Maze,
    title: Option<String>,
    slot: Slot,
    undos: Vec<UndoStep>,
    redos: Vec<UndoStep>,
    /// Whether the next change belongs to the last edit, as the cells of one stroke do.
    is_continuing: bool,
    /// The number of undos at which the maze is the saved one, unless that can no longer be reached.
    saved_at: Option<usize>,
    /// `redos` and `saved_at` as they were before the edit that is under way, in case it is retracted.
    shelved: (Vec<UndoStep>, Option<usize>),
}

/// Whether it goes over to another case.
fn leaves_the_case(edit: &UndoStep) -> bool {
    edit.iter().take(3).any(|change| matches!(change, DraftChange::Slot(_)))
}

impl Draft {
    /// Of the case that has that index in its file.
    pub fn new(maze: Maze, title: Option<String>, case: usize) -> Self {
        Self {
            maze,
            title,
            slot: Slot::of(case),
            undos: Vec::new(),
            redos: Vec::new(),
            is_continuing: false,
            saved_at: Some(0),
            shelved: Default::default(),
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    pub fn is_saved(&self) -> bool {
        self.saved_at == Some(self.undos.len())
    }

    /// As the case that has that index in its file.
    pub fn mark_saved(&mut self, case: usize) {
        // Steps to other cases would lead astray, once those have other numbers.
        if self.undos.iter().chain(&self.redos).any(leaves_the_case) {
            self.undos.clear();
            self.redos.clear();
        }
        self.slot = Slot::of(case);
        self.saved_at = Some(self.undos.len());
        self.end_undo_step();
    }

    /// Makes the next change the start of a new edit.
    pub fn end_undo_step(&mut self) {
        self.is_continuing = false;
    }

    /// Puts `ground` at `pos`, in place of any piece.
    pub fn lay(&mut self, pos: Pos, ground: Ground) {
        match ground {
            Ground::Wall => self.set(pos, Tile::Wall, Cost::PLAIN),
            Ground::Floor(cost) => self.set(pos, Tile::Floor, cost),
        }
    }

    /// Puts `piece` at `pos`, beside any others of its kind.
    pub fn add(&mut self, pos: Pos, piece: Tile) {
        // A file can hold a cost under a walker only if it has just one start.
        if let Some(start) = piece.walker().and_then(|walker| self.maze.walker(walker)) {
            self.set(start, piece, Cost::PLAIN);
        }
        self.set(pos, piece, Cost::PLAIN);
    }

    /// Takes the piece from `pos`, and leaves the floor under it.
    pub fn remove_piece(&mut self, pos: Pos) {
        self.set(pos, Tile::Floor, self.maze.cost(pos));
    }

    /// Puts up or takes down the wall on a border of a thin maze. A cost does neither.
    pub fn lay_on(&mut self, edge: Edge, ground: Ground) {
        let opposite = if self.maze.has_wall_on(edge) { Ground::PLAIN } else { Ground::Wall };
        if ground == opposite {
            self.record(DraftChange::Toggle(edge));
        }
    }

    /// Moves the piece at `from`, if `to` is empty plain floor, and says whether it did.
    pub fn move_piece(&mut self, from: Pos, to: Pos) -> bool {
        let piece = self.maze.tile(from);
        let can_move =
            piece.is_piece() && self.maze.tile(to) == Tile::Floor && self.maze.cost(to) == Cost::PLAIN;
        if can_move {
            self.remove_piece(from);
            self.add(to, piece);
        }
        can_move
    }

    pub(super) fn set(&mut self, pos: Pos, tile: Tile, cost: Cost) {
        if self.maze.size().contains(pos) && (self.maze.tile(pos), self.maze.cost(pos)) != (tile, cost) {
            self.record(DraftChange::Set(pos, tile, cost));
        }
    }

    /// The change that would make `pos` what it is now.
    fn restoring(&self, pos: Pos) -> DraftChange {
        DraftChange::Set(pos, self.maze.tile(pos), self.maze.cost(pos))
    }

    /// Adds floor before line `at`, unless that would pass the size limit.
    pub fn insert(&mut self, axis: Axis, at: u32) -> bool {
        let size = self.maze.size();
        let has_room = (size.cells() + size.cells() / axis.count(size) as usize) as u64 <= Size::MAX_CELLS;
        if has_room {
            self.record(DraftChange::Insert(axis, at));
        }
        has_room
    }

    /// Removes line `at`, unless it is the only one.
    pub fn remove(&mut self, axis: Axis, at: u32) -> bool {
        let has_others = axis.count(self.maze.size()) > 1;
        if has_others {
            self.record(DraftChange::Remove(axis, at));
        }
        has_others
    }

    /// Adds floor, or cuts cells off, at the bottom and the right.
    pub fn resize(&mut self, size: Size) {
        if let Some(maze) = self.maze.resized(size) {
            self.replace(maze);
        }
    }

    pub(super) fn replace(&mut self, maze: Maze) {
        if maze != self.maze {
            self.record(DraftChange::Replace(maze));
        }
    }

    /// Takes up work that was never saved, as an edit of its own.
    pub fn restore(&mut self, maze: Maze, title: Option<String>) {
        self.end_undo_step();
        self.record(DraftChange::Replace(maze));
        self.record(DraftChange::Restored);
        self.record(DraftChange::Title(title));
        self.end_undo_step();
    }

    pub fn retitle(&mut self, title: Option<String>) {
        self.end_undo_step();
        if title != self.title {
            self.record(DraftChange::Title(title));
        }
        self.end_undo_step();
    }

    /// Goes over to a new case, or to a neighbour of one that is removed.
    pub(super) fn move_to(&mut self, slot: Slot, maze: Maze, title: Option<String>) {
        self.end_undo_step();
        for change in [DraftChange::Replace(maze), DraftChange::Title(title), DraftChange::Slot(slot)] {
            self.record(change);
        }
        self.end_undo_step();
    }

    /// Whether the maze goes back to restored work, which has not been undone.
    pub fn has_restored_work(&self) -> bool {
        self.undos
            .iter()
            .any(|edit| edit.iter().take(3).any(|change| matches!(change, DraftChange::Restored)))
    }

    /// Takes back the edit that is under way, so that it can be made afresh.
    pub fn retract(&mut self) {
        if let Some(edit) = self.undos.pop_if(|_| self.is_continuing) {
            self.replay(edit);
            let (redos, saved_at) = std::mem::take(&mut self.shelved);
            self.redos = redos;
            self.saved_at = saved_at;
        }
    }

    /// This case's maze with all that has been undone done again, if anything has.
    pub fn redone(&self) -> Option<Maze> {
        let can_redo = |draft: &Self| draft.redos.last().is_some_and(|edit| !leaves_the_case(edit));
        let mut draft = can_redo(self).then(|| self.clone())?;
        while can_redo(&draft) {
            draft.redo();
        }
        Some(draft.maze)
    }

    pub fn undo(&mut self) -> bool {
        let Some(edit) = self.undos.pop() else { return false };
        let inverse = self.replay(edit);
        self.redos.push(inverse);
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(edit) = self.redos.pop() else { return false };
        let inverse = self.replay(edit);
        self.undos.push(inverse);
        true
    }

    fn record(&mut self, change: DraftChange) {
        if !self.is_continuing {
            self.shelved = (std::mem::take(&mut self.redos), self.saved_at);
        }
        self.saved_at = self.saved_at.filter(|&depth| depth <= self.undos.len());
        let mut edit = self.undos.pop_if(|_| self.is_continuing).unwrap_or_default();
        self.apply(change, &mut edit);
        self.shorten(&mut edit);
        self.undos.push(edit);
        self.is_continuing = true;
    }

    /// An edit of very many cells is smaller as a copy of the maze from before it.
    fn shorten(&self, edit: &mut UndoStep) {
        const CELLS_A_CHANGE: usize = 32;
        if let [DraftChange::Replace(_), DraftChange::Set(..) | DraftChange::Toggle(_)] = edit[..] {
            edit.pop();
        } else if edit.len() > (self.maze.size().cells() / CELLS_A_CHANGE).max(64) {
            let mut before = Self::new(self.maze.clone(), None, 0);
            before.replay(std::mem::take(edit));
            edit.push(DraftChange::Replace(before.maze));
        }
    }

    fn replay(&mut self, edit: UndoStep) -> UndoStep {
        let mut inverse = UndoStep::new();
        edit.into_iter().rev().for_each(|change| self.apply(change, &mut inverse));
        self.end_undo_step();
        inverse
    }

    fn apply(&mut self, change: DraftChange, inverse: &mut UndoStep) {
        let resized = match change {
            DraftChange::Replace(maze) => {
                return inverse.push(DraftChange::Replace(std::mem::replace(&mut self.maze, maze)));
            }
            DraftChange::Title(title) => {
                return inverse.push(DraftChange::Title(std::mem::replace(&mut self.title, title)));
            }
            DraftChange::Slot(slot) => {
                return inverse.push(DraftChange::Slot(std::mem::replace(&mut self.slot, slot)));
            }
            DraftChange::Restored => return inverse.push(change),
            DraftChange::Set(pos, tile, cost) => {
                inverse.push(self.restoring(pos));
                self.maze.add(pos, tile);
                return self.maze.set_cost(pos, cost);
            }
            DraftChange::Toggle(edge) => {
                inverse.push(change);
                return self.maze.toggle_wall_on(edge);
            }
            DraftChange::Insert(axis, at) => {
                inverse.push(DraftChange::Remove(axis, at));
                self.maze.with_line(axis, at)
            }
            DraftChange::Remove(axis, at) => {
                let size = self.maze.size();
                let (first, last) = match axis {
                    Axis::Row => (Pos::new(at, 0), Pos::new(at, size.cols() - 1)),
                    Axis::Column => (Pos::new(0, at), Pos::new(size.rows() - 1, at)),
                };
                let lost = line(first, last)
                    .filter(|&pos| (self.maze.tile(pos), self.maze.cost(pos)) != (Tile::Floor, Cost::PLAIN));
                inverse.extend(lost.map(|pos| self.restoring(pos)));
                let smaller = self.maze.without_lines(axis, at..at + 1);
                if let Some(regrown) =
                    smaller.as_ref().filter(|maze| maze.is_thin()).and_then(|maze| maze.with_line(axis, at))
                {
                    let borders =
                        line(first, last).flat_map(|pos| Direction::ALL.map(|side| Edge::of(pos, side)));
                    let differs = |&edge: &Edge| regrown.has_wall_on(edge) != self.maze.has_wall_on(edge);
                    inverse.extend(
                        BTreeSet::from_iter(borders.filter(differs)).into_iter().map(DraftChange::Toggle),
                    );
                }
                inverse.push(DraftChange::Insert(axis, at));
                smaller
            }
        };
        if let Some(maze) = resized {
            self.maze = maze;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::edit::{Brush, Symmetry};
    use crate::generate::Dice;
    use crate::maze::{Flip, Region};

    /// Each piece goes back in front of all those in the row below, which must not cost their number.
    #[test]
    fn a_long_row_of_pieces_comes_back_above_another() {
        let maze = Maze::from_rows(Size::nearest(2, 400_000), |_, row| row.fill(Tile::Shrubbery));
        let mut draft = Draft::new(maze.clone(), None, 0);
        assert!(draft.remove(Axis::Row, 0) && draft.undo());
        assert!(*draft.maze() == maze);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn undo_and_redo_pass_through_every_earlier_maze(
            edits in prop::collection::vec((0..9_u8, 0..6_u32, 0..6_u32, 0..6_usize), 1..30),
            thin_walls in any::<Option<u64>>(),
        ) {
            let mut maze = Maze::filled(Size::nearest(4, 4), Tile::Floor);
            if let Some(mut dice) = thin_walls.map(Dice::new) {
                maze = maze.with_thin_walls(|_| dice.percent(50));
            }
            let mut draft = Draft::new(maze, None, 0);
            let mut history = vec![draft.maze().clone()];
            for (kind, row, col, tile) in edits {
                let pos = draft.maze().size().clamp(Pos::new(row, col));
                let axis = if tile % 2 == 0 { Axis::Row } else { Axis::Column };
                let ground = Cost::new(3 * tile as u8).map_or(Ground::Wall, Ground::Floor);
                let brush = Brush { ground, symmetry: Symmetry::ALL[row as usize % 5] };
                let edits_before = draft.undos.len();
                draft.end_undo_step();
                match kind {
                    0 => drop(draft.insert(axis, axis.of(pos))),
                    1 => drop(draft.remove(axis, axis.of(pos))),
                    2 => brush.stroke(Pos::default(), pos, &mut draft),
                    6 => brush.fill(pos, &mut draft),
                    7 => draft.resize(Size::nearest(3 * row, 3 * col)),
                    8 => draft.mirror(Region::between(pos, draft.maze().size().last()), Flip::HalfTurn),
                    3 => drop(draft.move_piece(pos, Pos::default())),
                    _ => draft.add(pos, Tile::ALL[tile]),
                }
                history.extend((draft.undos.len() > edits_before).then(|| draft.maze().clone()));
            }
            for earlier in history.iter().rev().skip(1) {
                prop_assert!(draft.undo());
                prop_assert_eq!(draft.maze(), earlier);
            }
            prop_assert!(!draft.undo());
            for later in &history[1..] {
                prop_assert!(draft.redo());
                prop_assert_eq!(draft.maze(), later);
            }
        }
    }
}
