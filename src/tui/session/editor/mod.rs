//! The editor's paint, tool and gesture, and what keys and the mouse do to a draft with them.

mod selection;
mod strokes;

use crate::edit::{Brush, Draft, Ground, Symmetry};
use crate::maze::{Axis, Cost, Direction, Edge, Maze, Pos, Region, Tile};
use crate::problem::{Misfit, Problem};
use crate::tui::action::{Edit, Paint, Tool};
use crate::tui::scroll::cycled;
use selection::Floating;

/// Why nothing was done.
type Excuse = &'static str;

/// It outlasts a maze, so that a block can be pasted into another.
#[derive(Clone, Debug)]
pub(in crate::tui) struct Editor {
    paint: Paint,
    /// What the paint for costs lays down.
    cost: Cost,
    tool: Tool,
    symmetry: Symmetry,
    view: View,
    gesture: Gesture,
    selection: Option<Region>,
    clipboard: Option<Maze>,
    /// While the gesture is [`Gesture::Placing`].
    floating: Option<Floating>,
}

/// What a paint lays down.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pigment {
    Ground(Ground),
    Piece(Tile),
}

impl Pigment {
    fn ground(self) -> Option<Ground> {
        if let Self::Ground(ground) = self { Some(ground) } else { None }
    }

    fn piece(self) -> Option<Tile> {
        if let Self::Piece(piece) = self { Some(piece) } else { None }
    }
}

/// What is laid over the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum View {
    Plain,
    Search,
    Facts,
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
    /// A line, a box or the selection reaches from that cell to the cursor.
    Spanning(Pos, Ground),
    /// A block follows the cursor.
    Placing,
}

impl Gesture {
    /// Whether what it has drawn is drawn afresh with each move.
    pub fn is_provisional(self) -> bool {
        matches!(self, Self::Spanning(..) | Self::Placing)
    }
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            paint: Paint::Tile(Tile::Wall),
            cost: const { Cost::new(5).unwrap() },
            tool: Tool::Pen,
            symmetry: Symmetry::Off,
            view: View::Plain,
            gesture: Gesture::None,
            selection: None,
            clipboard: None,
            floating: None,
        }
    }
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
    /// With the pen in hand, and the paint that `maze` needs.
    pub(super) fn begin(&mut self, maze: &Maze, problem: Problem) {
        let (clipboard, symmetry, view) = (self.clipboard.take(), self.symmetry, self.view);
        *self = Self { paint: needed_paint(maze, problem), clipboard, symmetry, view, ..Self::default() };
    }

    pub fn paint(&self) -> Paint {
        self.paint
    }

    pub fn cost(&self) -> Cost {
        self.cost
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn gesture(&self) -> Gesture {
        self.gesture
    }

    pub fn selection(&self) -> Option<Region> {
        self.selection
    }

    fn pigment(&self) -> Pigment {
        match self.paint {
            Paint::Cost => Pigment::Ground(Ground::Floor(self.cost)),
            Paint::Tile(Tile::Wall) => Pigment::Ground(Ground::Wall),
            Paint::Tile(Tile::Floor) => Pigment::Ground(Ground::PLAIN),
            Paint::Tile(piece) => Pigment::Piece(piece),
        }
    }

    /// The paint's ground. If the paint is a piece, it becomes wall.
    fn take_up_ground(&mut self) -> Ground {
        self.pigment().ground().unwrap_or_else(|| {
            self.paint = Paint::Tile(Tile::Wall);
            Ground::Wall
        })
    }

    fn brush(&self, ground: Ground) -> Brush {
        Brush { ground, symmetry: self.symmetry }
    }

    /// Whether the pen works on borders rather than on cells.
    pub fn lays_thin_walls(&self, maze: &Maze) -> bool {
        maze.is_thin() && self.paint == Paint::Tile(Tile::Wall) && self.tool == Tool::Pen
    }

    pub(super) fn perform(
        &mut self,
        edit: Edit,
        cursor: Pos,
        problem: Problem,
        draft: &mut Draft,
    ) -> Result<(), Excuse> {
        if let (Edit::Mirror(flip), Gesture::Placing) = (edit, self.gesture) {
            self.mirror_floating(flip, cursor, draft);
            return Ok(());
        }
        let unless = |is_done: bool, why| if is_done { Ok(()) } else { Err(why) };
        let was_busy = self.gesture != Gesture::None;
        let ends_gesture = match self.gesture {
            Gesture::Spanning(..) => edit == Edit::Apply,
            Gesture::Placing => matches!(edit, Edit::Apply | Edit::Paste | Edit::ToggleCarry),
            _ => was_busy && matches!(edit, Edit::TogglePen | Edit::ToggleCarry),
        };
        self.let_go();
        draft.end_undo_step();
        if ends_gesture {
            return Ok(());
        }
        match edit {
            Edit::Pick(paint) => self.pick(paint),
            Edit::ChangeCost(by) => {
                self.pick(Paint::Cost);
                self.cost = Cost::new(self.cost.get().saturating_add_signed(by) as u8).unwrap_or(self.cost);
            }
            Edit::Choose(tool) => self.choose(if tool == self.tool { Tool::Pen } else { tool }),
            Edit::CycleSymmetry => self.symmetry = cycled(&Symmetry::ALL, self.symmetry, 1),
            Edit::CycleView => self.view = cycled(&[View::Plain, View::Search, View::Facts], self.view, 1),
            Edit::Apply if self.lays_thin_walls(draft.maze()) => {
                self.gesture = if was_busy { Gesture::None } else { Gesture::ChoosingSide };
            }
            Edit::Apply => self.apply(cursor, problem, draft),
            Edit::AddAnother => {
                draft.add(
                    cursor,
                    self.pigment().piece().ok_or("Choose a walker first, to add another start or goal.")?,
                );
            }
            Edit::Erase => match self.selection {
                Some(region) => draft.clear(region),
                None => self.brush(Ground::PLAIN).dab(cursor, draft),
            },
            Edit::TogglePen => {
                self.choose(Tool::Pen);
                self.gesture = Gesture::Drawing(self.take_up_ground());
                self.follow_cursor(cursor, cursor, draft);
            }
            Edit::ToggleCarry if self.selection.is_some() => self.lift_selection(cursor, draft),
            Edit::ToggleCarry => {
                unless(
                    draft.maze().tile(cursor).is_piece(),
                    "There is no piece here to pick up, and nothing is selected.",
                )?;
                self.gesture = Gesture::Carrying(cursor);
            }
            Edit::Frame => self.brush(Ground::Wall).outline(self.selection_or_all(draft.maze()), draft),
            Edit::Mirror(flip) => draft.mirror(self.selection_or_all(draft.maze()), flip),
            Edit::Copy => self.clipboard = Some(draft.block(self.selection_or_all(draft.maze()))),
            Edit::Paste => self.paste(cursor, problem, draft)?,
            Edit::Resize(size) => draft.resize(size),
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

    /// A piece can only be placed, and a selection paints nothing.
    fn pick(&mut self, paint: Paint) {
        self.paint = paint;
        if self.pigment().piece().is_some() || self.tool == Tool::Select {
            self.choose(Tool::Pen);
        }
    }

    fn choose(&mut self, tool: Tool) {
        self.tool = tool;
        self.selection = None;
        if matches!(tool, Tool::Line | Tool::Box | Tool::Fill) {
            self.take_up_ground();
        }
    }

    pub(super) fn let_go(&mut self) {
        self.gesture = Gesture::None;
        self.floating = None;
    }

    /// Takes back what is under way or, failing that, drops the selection. Says whether there was either.
    pub(super) fn cancel(&mut self, draft: &mut Draft) -> bool {
        let is_under_way = self.gesture.is_provisional();
        if is_under_way {
            draft.retract();
            self.let_go();
        }
        self.selection.take().is_some() || is_under_way
    }
}
