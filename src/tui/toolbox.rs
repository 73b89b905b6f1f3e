//! The editor's buttons, in their rows. Drawing and the mouse share them.

use ratatui::layout::{Position, Rect};

use super::action::{Action, Edit, Field, Paint, Tool};
use super::keys::edit;
use crate::maze::{Flip, Tile};

const fn tile(tile: Tile) -> Action {
    edit(Edit::Pick(Paint::Tile(tile)))
}

const fn tool(tool: Tool) -> Action {
    edit(Edit::Choose(tool))
}

/// A row's buttons share its width.
pub(super) const ROWS: &[&[Action]] = &[
    &[tile(Tile::Wall), tile(Tile::Floor)],
    &[tile(Tile::First), tile(Tile::Second)],
    &[tile(Tile::Ghost), tile(Tile::Shrubbery)],
    &[edit(Edit::Pick(Paint::Cost)), edit(Edit::CycleView)],
    &[tool(Tool::Pen), tool(Tool::Line), tool(Tool::Box)],
    &[tool(Tool::Fill), edit(Edit::Frame), Action::Prompt(Field::Size)],
    &[tool(Tool::Select), edit(Edit::Copy), edit(Edit::Paste)],
    &[edit(Edit::ToggleCarry), edit(Edit::Mirror(Flip::LeftRight)), edit(Edit::Mirror(Flip::TopBottom))],
    &[edit(Edit::CycleSymmetry)],
];

/// The toolbox is the first of the panels in `side`, under its heading.
pub(super) fn button_at(point: Position, side: Rect) -> Option<Action> {
    let row = ROWS.get(usize::from(side.contains(point).then(|| point.y - side.y)?.checked_sub(1)?))?;
    row.get(usize::from(point.x - side.x) / (usize::from(side.width) / row.len()).max(1)).copied()
}
