//! The editor's buttons, in their rows. Drawing and the mouse share them.

use ratatui::layout::{Position, Rect};

use super::action::{Action, Command, Edit, Field, Paint, Tool};
use super::keys::edit;
use super::session::View;
use crate::maze::{Flip, Tile};

const fn tile(tile: Tile) -> Action {
    edit(Edit::Pick(Paint::Tile(tile)))
}

const fn tool(tool: Tool) -> Action {
    edit(Edit::Choose(tool))
}

/// A row's buttons share its width.
const ROWS: &[&[Action]] = &[
    &[tile(Tile::Wall), tile(Tile::Floor)],
    &[tile(Tile::First), tile(Tile::Second)],
    &[tile(Tile::Ghost), tile(Tile::Shrubbery)],
    &[edit(Edit::Pick(Paint::Cost)), edit(Edit::CycleView)],
    &[tool(Tool::Pen), tool(Tool::Line), tool(Tool::Box)],
    &[tool(Tool::Fill), edit(Edit::Frame), Action::Prompt(Field::Size)],
    &[tool(Tool::Select), edit(Edit::Copy), edit(Edit::Paste)],
    &[edit(Edit::ToggleCarry), edit(Edit::Mirror(Flip::LeftRight)), edit(Edit::Mirror(Flip::TopBottom))],
    &[edit(Edit::CycleSymmetry)],
    &[Action::Prompt(Field::Title), Action::AddCase, Action::Session(Command::RemoveCase)],
];

/// The last is seldom needed, and the facts have more use for its room.
pub(super) fn rows(view: View) -> &'static [&'static [Action]] {
    &ROWS[..ROWS.len() - usize::from(view == View::Facts)]
}

/// The toolbox is the first of the panels in `side`, under its heading.
pub(super) fn button_at(point: Position, side: Rect, view: View) -> Option<Action> {
    let row = rows(view).get(usize::from(side.contains(point).then(|| point.y - side.y)?.checked_sub(1)?))?;
    row.get(usize::from(point.x - side.x) / (usize::from(side.width) / row.len()).max(1)).copied()
}
