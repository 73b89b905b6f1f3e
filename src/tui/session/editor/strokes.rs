//! Where a gesture begins, and what it does as the cursor moves.

use super::{Editor, Gesture, Pigment, needed_paint};
use crate::edit::{Draft, Ground};
use crate::maze::{Edge, Maze, Pos, Region, Tile};
use crate::problem::{Goal, Problem};
use crate::tui::action::Tool;

impl Editor {
    /// The key that uses the tool is pressed at `pos`.
    pub(super) fn apply(&mut self, pos: Pos, problem: Problem, draft: &mut Draft) {
        if self.tool != Tool::Pen {
            return self.use_tool(pos, self.pigment().ground().unwrap_or(Ground::Wall), draft);
        }
        match self.pigment() {
            Pigment::Ground(ground) => self.brush(toggled(ground, draft.maze(), pos)).dab(pos, draft),
            Pigment::Piece(piece) if piece == draft.maze().tile(pos) => self.take_away(pos, draft),
            Pigment::Piece(piece) => self.place(pos, piece, problem, draft),
        }
    }

    /// The left button goes down at `pos`.
    pub fn press(&mut self, pos: Pos, problem: Problem, draft: &mut Draft) {
        draft.end_undo_step();
        if self.selection.is_some_and(|region| region.contains(pos)) {
            return self.lift_selection(pos, draft);
        }
        if self.tool != Tool::Pen {
            return self.apply(pos, problem, draft);
        }
        let is_eraser = self.pigment() == Pigment::Ground(Ground::PLAIN);
        if draft.maze().tile(pos).is_piece() && !is_eraser {
            self.gesture = Gesture::Carrying(pos);
            return;
        }
        match self.pigment() {
            Pigment::Ground(Ground::PLAIN) => self.draw_from(pos, Ground::PLAIN, draft),
            Pigment::Ground(ground) => self.draw_from(pos, toggled(ground, draft.maze(), pos), draft),
            Pigment::Piece(piece) => {
                self.place(pos, piece, problem, draft);
                self.gesture = Gesture::Carrying(pos);
            }
        }
    }

    /// Uses the tool with `ground` for its paint, as the right button does with floor.
    pub fn draw_from(&mut self, pos: Pos, ground: Ground, draft: &mut Draft) {
        draft.end_undo_step();
        self.use_tool(pos, ground, draft);
    }

    fn use_tool(&mut self, pos: Pos, ground: Ground, draft: &mut Draft) {
        match self.tool {
            Tool::Pen => {
                self.brush(ground).dab(pos, draft);
                self.gesture = Gesture::Drawing(ground);
            }
            Tool::Fill => self.brush(ground).fill(pos, draft),
            Tool::Line | Tool::Box | Tool::Select => {
                self.gesture = Gesture::Spanning(pos, ground);
                self.follow_cursor(pos, pos, draft);
            }
        }
    }

    /// Puts up or takes down the wall on `edge`, and goes on to do the same along its line.
    pub fn wall_line_from(&mut self, edge: Edge, draft: &mut Draft) {
        let ground = if draft.maze().has_wall_on(edge) { Ground::PLAIN } else { Ground::Wall };
        draft.end_undo_step();
        self.brush(ground).wall_line(edge, edge, draft);
        self.gesture = Gesture::Ruling(edge, ground);
    }

    pub fn follow_cursor(&mut self, from: Pos, to: Pos, draft: &mut Draft) {
        match self.gesture {
            Gesture::None | Gesture::ChoosingSide => {}
            Gesture::Ruling(last, ground) => {
                let next = match last {
                    Edge::Above(pos) => Edge::Above(Pos { col: to.col, ..pos }),
                    Edge::LeftOf(pos) => Edge::LeftOf(Pos { row: to.row, ..pos }),
                };
                self.brush(ground).wall_line(last, next, draft);
                self.gesture = Gesture::Ruling(next, ground);
            }
            Gesture::Drawing(ground) => self.brush(ground).stroke(from, to, draft),
            Gesture::Carrying(at) => self.carry(at, to, draft),
            Gesture::Spanning(anchor, _) if self.tool == Tool::Select => {
                self.selection = Some(Region::between(anchor, to))
            }
            Gesture::Spanning(anchor, ground) => {
                draft.retract();
                if self.tool == Tool::Line {
                    self.brush(ground).line(anchor, to, draft);
                } else {
                    self.brush(ground).outline(Region::between(anchor, to), draft);
                }
            }
            Gesture::Placing => self.float_to(to, draft),
        }
    }

    /// A walker with one start moves, except in a flood. After one that was missing, the paint moves
    /// on to what is needed next.
    fn place(&mut self, pos: Pos, piece: Tile, problem: Problem, draft: &mut Draft) {
        let was_needed = needed_paint(draft.maze(), problem) == self.paint;
        let starts: Vec<Pos> =
            piece.walker().into_iter().flat_map(|walker| draft.maze().starts(walker)).take(2).collect();
        if let ([only], false) = (&starts[..], problem.goal == Goal::Flood) {
            draft.remove_piece(*only);
        }
        draft.add(pos, piece);
        self.mirror_piece(pos, draft);
        if was_needed && problem.goal != Goal::Flood {
            self.paint = needed_paint(draft.maze(), problem);
        }
    }

    /// Ghosts and shrubberies have mirror images. Walkers have none.
    fn images_of_piece(&self, pos: Pos, maze: &Maze) -> Vec<Pos> {
        let has_images = maze.tile(pos).walker().is_none();
        self.symmetry.images(pos, maze.size()).filter(|&image| has_images && image != pos).collect()
    }

    fn mirror_piece(&self, pos: Pos, draft: &mut Draft) {
        for image in self.images_of_piece(pos, draft.maze()) {
            if !draft.maze().tile(image).is_piece() {
                draft.add(image, draft.maze().tile(pos));
            }
        }
    }

    fn lift_images(&self, pos: Pos, draft: &mut Draft) {
        for image in self.images_of_piece(pos, draft.maze()) {
            if draft.maze().tile(image) == draft.maze().tile(pos) {
                draft.remove_piece(image);
            }
        }
    }

    fn take_away(&self, pos: Pos, draft: &mut Draft) {
        self.lift_images(pos, draft);
        draft.remove_piece(pos);
    }

    fn carry(&mut self, at: Pos, to: Pos, draft: &mut Draft) {
        let images = self.images_of_piece(at, draft.maze());
        let has_images = images.iter().all(|&image| draft.maze().tile(image) == draft.maze().tile(at));
        let is_free =
            |pos| draft.maze().tile(pos) == Tile::Floor && Ground::at(pos, draft.maze()) == Ground::PLAIN;
        // Its images come along, where they have room as it has.
        let have_room = self
            .symmetry
            .images(to, draft.maze().size())
            .all(|image| is_free(image) || images.contains(&image) || image == at);
        let is_mirrored = has_images && have_room && is_free(to) && draft.maze().tile(at).walker().is_none();
        if is_mirrored {
            self.lift_images(at, draft);
        }
        if draft.move_piece(at, to) {
            self.gesture = Gesture::Carrying(to);
        }
        if is_mirrored {
            self.mirror_piece(to, draft);
        }
    }
}

/// `ground` or, where `pos` has it already, plain floor.
fn toggled(ground: Ground, maze: &Maze, pos: Pos) -> Ground {
    if Ground::at(pos, maze) == ground { Ground::PLAIN } else { ground }
}
