//! The editor's buttons.

use ratatui::text::{Line, Span};

use super::{PanelLines, swatch};
use crate::explain::Words;
use crate::maze::{Flip, Region, Tile, Walker};
use crate::scene::{Ink, hazard_look};
use crate::tui::action::{Action, Command, Edit, Field, Paint, Tool};
use crate::tui::keys::{self, Context};
use crate::tui::session::{Gesture, Session, View};
use crate::tui::toolbox::rows;

pub(super) fn panel(session: &Session, width: u16) -> PanelLines {
    let line = |row: &&[Action]| {
        Line::from_iter(
            row.iter().flat_map(|&action| button(session, action, usize::from(width) / row.len())),
        )
    };
    PanelLines::new(advice(session), rows(session.editor().view()).iter().map(line).collect())
}

/// What to do next with the tool in hand.
fn advice(session: &Session) -> String {
    let editor = session.editor();
    let text = match (editor.gesture(), editor.tool()) {
        (Gesture::ChoosingSide, _) => "Which side? Press an arrow",
        (Gesture::Drawing(_), _) => "The pen is down",
        (Gesture::Carrying(_), _) => "Carrying a piece",
        (Gesture::Placing, _) => "Move it, then Space or click",
        (Gesture::Spanning(anchor, _), _) => {
            let region = Region::between(anchor, session.cursor().unwrap_or(anchor));
            return format!("{}: Space ends, Esc gives up", region.size());
        }
        (_, Tool::Pen) if editor.lays_thin_walls(session.maze()) => "Drag a border, or Space, arrow",
        (_, Tool::Pen) => "Drag or Space; right erases",
        (_, Tool::Fill) => "Click an area, or press Space",
        (_, Tool::Select) if editor.selection().is_some() => "Drag it, or copy, mirror, erase",
        (_, Tool::Line | Tool::Box | Tool::Select) => "Drag, or Space at each end",
    };
    text.into()
}

fn button(session: &Session, action: Action, width: usize) -> Vec<Span<'static>> {
    let (palette, editor) = (session.palette(), session.editor());
    let edit = if let Action::Session(Command::Edit(edit)) = action { Some(edit) } else { None };
    let is_chosen = [Edit::Pick(editor.paint()), Edit::Choose(editor.tool())].map(Some).contains(&edit);
    let (mark, style) =
        if is_chosen { ("▶", palette.text(Ink::Text).bold()) } else { (" ", palette.text(Ink::Dim)) };
    // The key that puts the pen down also takes it up.
    let keyed = if edit == Some(Edit::Choose(Tool::Pen)) { keys::edit(Edit::TogglePen) } else { action };
    let mut spans = vec![Span::styled(
        format!("{mark}{} ", keys::key_for(Context::Editor, keyed)),
        palette.text(Ink::Text),
    )];
    let name = if let Some(Edit::Pick(paint)) = edit {
        let (ink, letter, name) = sample(session, paint);
        spans.push(swatch(palette, ink, letter));
        format!(" {name}")
    } else {
        name(session, action)
    };
    let room = width.saturating_sub(spans.iter().map(Span::width).sum());
    spans.push(Span::styled(format!("{name:room$.room$}"), style));
    spans
}

fn sample(session: &Session, paint: Paint) -> (Ink, char, String) {
    let (words, cost) = (session.words(), session.editor().cost());
    let Paint::Tile(tile) = paint else {
        return (Ink::of_cost(cost).unwrap_or(Ink::FloorTile), cost.digit(), "cost (+ -)".into());
    };
    let name = match tile {
        Tile::Wall => "wall".into(),
        Tile::Floor => "floor".into(),
        Tile::First => words.label(Walker::First).to_string(),
        Tile::Second => words.label(Walker::Second).to_string(),
        Tile::Ghost => words.hazard().piece.into(),
        Tile::Shrubbery => "shrubbery".into(),
    };
    let (ink, letter) = tile_look(words, tile);
    (ink, letter, name)
}

/// How the maze shows that tile.
pub(super) fn tile_look(words: Words, tile: Tile) -> (Ink, char) {
    match tile {
        Tile::Wall => (Ink::Wall, ' '),
        Tile::Floor => (Ink::Floor, ' '),
        Tile::First => (Ink::walker(Walker::First), words.letter(Walker::First)),
        Tile::Second => (Ink::walker(Walker::Second), words.letter(Walker::Second)),
        Tile::Ghost => (hazard_look(words.problem().hazard).ink, words.hazard().letter),
        Tile::Shrubbery => (Ink::Shrubbery, '*'),
    }
}

fn name(session: &Session, action: Action) -> String {
    let name = match action {
        Action::Prompt(Field::Size) => "resize",
        Action::Prompt(Field::Title) => "title",
        Action::AddCase => "add case",
        Action::Session(Command::RemoveCase) => "remove",
        Action::Session(Command::Edit(edit)) => match edit {
            Edit::Choose(Tool::Pen) => "pen",
            Edit::Choose(Tool::Line) => "line",
            Edit::Choose(Tool::Box) => "box",
            Edit::Choose(Tool::Fill) => "fill",
            Edit::Choose(Tool::Select) => "select",
            Edit::Frame => "frame",
            Edit::Copy => "copy",
            Edit::Paste => "paste",
            Edit::ToggleCarry => "move",
            Edit::Mirror(Flip::LeftRight) => "mirror",
            Edit::Mirror(_) => "flip",
            Edit::CycleSymmetry => return format!("symmetry: {}", session.editor().symmetry().name()),
            Edit::CycleView => match session.editor().view() {
                View::Plain => "view: plain",
                View::Search => "view: search",
                View::Facts => "view: facts",
            },
            _ => "",
        },
        _ => "",
    };
    name.into()
}
