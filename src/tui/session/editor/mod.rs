//! The editor's paint and gesture, and what keys and the mouse do to a draft with them.

use crate::edit::{Draft, Ground};
use crate::maze::{Axis, Cost, Direction, Edge, Maze, Pos, Tile};
use crate::problem::{Goal, Misfit, Problem};
use crate::tui::action::{Edit, Paint};

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Editor {
    paint: Paint,
    /// What the brush for costs lays down.
    cost: Cost,
    gesture: Gesture,
}

/// What moving the cursor does, be it by key or by mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Gesture {
    None,
    Drawing(Ground),
    /// The piece at that cell follows the cursor.
    Carrying(Pos),
    /// The cursor stays, and the wall on that side of it is put up or taken down.
    ChoosingSide,
    /// The mouse lays that ground along the line of the border where it last was.
    Ruling(Edge, Ground),
}

/// The walker that the maze lacks or, failing that, wall.
fn needed_paint(maze: &Maze, problem: Problem) -> Paint {
    Paint::Tile(if let Some(Misfit::Missing(walker)) = problem.misfit(maze) {
        Tile::of(walker)
    } else {
        Tile::Wall
    })
}

impl Editor {
    pub(super) fn new(maze: &Maze, problem: Problem) -> Self {
        const FIRST_COST: Cost = Cost::new(5).unwrap();
        Self { paint: needed_paint(maze, problem), cost: FIRST_COST, gesture: Gesture::None }
    }

    pub fn paint(self) -> Paint {
        self.paint
    }

    pub fn cost(self) -> Cost {
        self.cost
    }

    pub fn gesture(self) -> Gesture {
        self.gesture
    }

    /// What the paint lays down: ground, or else a piece.
    fn load(self) -> Result<Ground, Tile> {
        match self.paint {
            Paint::Cost => Ok(Ground::Floor(self.cost)),
            Paint::Tile(Tile::Wall) => Ok(Ground::Wall),
            Paint::Tile(Tile::Floor) => Ok(Ground::PLAIN),
            Paint::Tile(piece) => Err(piece),
        }
    }

    pub fn lays_thin_walls(self, maze: &Maze) -> bool {
        maze.is_thin() && self.paint == Paint::Tile(Tile::Wall)
    }

    /// On failure, why nothing was done.
    pub(super) fn perform(
        &mut self,
        edit: Edit,
        cursor: Pos,
        problem: Problem,
        draft: &mut Draft,
    ) -> Result<(), &'static str> {
        let unless = |is_done: bool, why| if is_done { Ok(()) } else { Err(why) };
        let (was_busy, here) = (self.gesture != Gesture::None, draft.maze().tile(cursor));
        self.let_go();
        draft.lift_pen();
        match edit {
            Edit::Pick(paint) => self.paint = paint,
            Edit::ChangeCost(by) => {
                self.paint = Paint::Cost;
                self.cost = Cost::new(self.cost.get().saturating_add_signed(by) as u8).unwrap_or(self.cost);
            }
            Edit::Apply if self.lays_thin_walls(draft.maze()) => {
                self.gesture = if was_busy { Gesture::None } else { Gesture::ChoosingSide };
            }
            Edit::Apply => match self.load() {
                Ok(ground) => draft.lay(cursor, toggled(ground, draft.maze(), cursor)),
                Err(piece) if piece == here => draft.lift(cursor),
                Err(piece) => self.place(cursor, piece, problem, draft),
            },
            Edit::AddAnother => draft.add(
                cursor,
                self.load().err().ok_or("Choose a walker first, to add another start or goal.")?,
            ),
            Edit::Erase => draft.lay(cursor, Ground::PLAIN),
            Edit::TogglePen | Edit::ToggleCarry if was_busy => {}
            Edit::TogglePen => {
                self.paint = self.load().map_or(Paint::Tile(Tile::Wall), |_| self.paint);
                self.gesture = Gesture::Drawing(self.load().unwrap_or(Ground::Wall));
                self.follow_cursor(cursor, cursor, draft);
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

    /// The left button goes down at `pos`.
    pub(super) fn press(&mut self, pos: Pos, problem: Problem, draft: &mut Draft) {
        draft.lift_pen();
        self.gesture = Gesture::Carrying(pos);
        match self.load() {
            Ok(Ground::PLAIN) => self.draw_from(pos, Ground::PLAIN, draft),
            _ if draft.maze().tile(pos).is_piece() => {}
            Ok(ground) => self.draw_from(pos, toggled(ground, draft.maze(), pos), draft),
            Err(piece) => self.place(pos, piece, problem, draft),
        }
    }

    /// Puts up or takes down the wall on `edge`, and goes on to do the same along its line.
    pub(super) fn rule_from(&mut self, edge: Edge, draft: &mut Draft) {
        let ground = if draft.maze().has_wall_on(edge) { Ground::PLAIN } else { Ground::Wall };
        draft.lift_pen();
        draft.lay_on(edge, ground);
        self.gesture = Gesture::Ruling(edge, ground);
    }

    pub(super) fn draw_from(&mut self, pos: Pos, ground: Ground, draft: &mut Draft) {
        draft.lift_pen();
        draft.lay(pos, ground);
        self.gesture = Gesture::Drawing(ground);
    }

    pub(super) fn follow_cursor(&mut self, from: Pos, to: Pos, draft: &mut Draft) {
        match self.gesture {
            Gesture::None | Gesture::ChoosingSide => {}
            Gesture::Ruling(last, ground) => {
                let next = match last {
                    Edge::Above(pos) => Edge::Above(Pos { col: to.col, ..pos }),
                    Edge::LeftOf(pos) => Edge::LeftOf(Pos { row: to.row, ..pos }),
                };
                draft.lay_along(last, next, ground);
                self.gesture = Gesture::Ruling(next, ground);
            }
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

    /// A walker with one start moves, except in a flood. After one that was missing, the paint moves
    /// on to what is needed next.
    fn place(&mut self, pos: Pos, piece: Tile, problem: Problem, draft: &mut Draft) {
        let was_needed = needed_paint(draft.maze(), problem) == self.paint;
        let starts: Vec<Pos> =
            piece.walker().into_iter().flat_map(|walker| draft.maze().starts(walker)).take(2).collect();
        if let ([only], false) = (&starts[..], problem.goal == Goal::Flood) {
            draft.lift(*only);
        }
        draft.add(pos, piece);
        if was_needed && problem.goal != Goal::Flood {
            self.paint = needed_paint(draft.maze(), problem);
        }
    }
}

/// `ground` or, where `pos` has it already, plain floor.
fn toggled(ground: Ground, maze: &Maze, pos: Pos) -> Ground {
    let here = if maze.tile(pos) == Tile::Wall { Ground::Wall } else { Ground::Floor(maze.cost(pos)) };
    if here == ground { Ground::PLAIN } else { ground }
}
