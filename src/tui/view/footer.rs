//! The bottom line: a notice, or the keys that are most use here.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::scene::Ink;
use crate::tui::action::{Action, Choice, Command, Edit, Menu, Play, Seek};
use crate::tui::app::App;
use crate::tui::dialog::Dialog;
use crate::tui::keys::{self, Binding, Context};
use crate::tui::session::Gesture;

pub(super) fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let contexts = app.contexts();
    let [is_editing, is_learning] =
        [Context::Editor, Context::Lesson].map(|context| contexts.contains(&context));
    // A key that a nearer context has taken over gets no hint.
    let is_live = |binding: &&Binding| keys::action(&contexts, binding.keys[0].0) == Some(binding.keys[0].1);
    let is_hinted = |&&context: &&Context| !(is_editing && context == Context::Window);
    let mut shown: Vec<&Binding> = contexts
        .iter()
        .filter(is_hinted)
        .flat_map(|&context| keys::bindings(context))
        .filter(|binding| binding.hint.is_some())
        .filter(is_live)
        .filter(|binding| match (app.session(), binding.keys[0].1) {
            (None, Action::Session(_)) => false,
            (Some(session), Action::Session(Command::CycleMode(_))) => !session.has_program(),
            _ => true,
        })
        .collect();
    let line = |shown: &[&Binding]| Line::from_iter(shown.iter().flat_map(|binding| hint(app, binding)));
    // Hints go from the right, except for the way out, the first hint, help and mode, in that order.
    let staying_power = |&(index, binding): &(usize, &&Binding)| {
        let action = binding.keys[0].1;
        let is_among_first = index < 4
            || matches!(action, Action::Session(Command::CycleMode(_))) && !is_learning && !is_editing;
        (
            action == Action::Quit,
            index == 0,
            action == Action::Open(Menu::Help),
            is_among_first,
            std::cmp::Reverse(index),
        )
    };
    while line(&shown).width() > usize::from(area.width) + 2 && shown.len() > 1 {
        shown.remove(shown.iter().enumerate().min_by_key(staying_power).map_or(0, |(index, _)| index));
    }
    line(&shown).render(area, buffer);
}

fn hint(app: &App, binding: &Binding) -> [Span<'static>; 2] {
    let (shown, word) = binding.hint.unwrap_or_default();
    let word = present_word(app, binding.keys[0].1).unwrap_or(word);
    let symbol = |name| {
        [("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓")]
            .into_iter()
            .find(|(key, _)| *key == name)
            .map_or(name, |(_, arrow)| arrow)
    };
    let keys: String = binding.key_names().take(shown).map(symbol).collect();
    [
        Span::styled(format!(" {keys} "), app.screen().palette.badge(Ink::Key)),
        app.screen().palette.span(format!(" {word}  "), Ink::Dim),
    ]
}

/// What a key that turns something on and off would do now, where that is not its usual word.
fn present_word(app: &App, action: Action) -> Option<&'static str> {
    if matches!((app.dialog(), action), (Some(Dialog::Field(..)), Action::Choose(Choice::Accept))) {
        return Some("done");
    }
    let (session, Action::Session(command)) = (app.session()?, action) else { return None };
    match (command, session.gesture()) {
        (Command::Play(Play::Seek(Seek::Toggle)), _) if session.player().is_playing() => Some("pause"),
        (Command::Edit(Edit::TogglePen), Gesture::Drawing(_)) => Some("lift"),
        (Command::Edit(Edit::ToggleCarry), Gesture::Carrying(_) | Gesture::Placing) => Some("drop"),
        (Command::Edit(Edit::Apply), Gesture::Spanning(..) | Gesture::Placing) => Some("end"),
        (Command::Leave, Gesture::Spanning(..) | Gesture::Placing) => Some("give up"),
        (Command::Leave, _) if session.is_editing() && session.editor().selection().is_some() => {
            Some("deselect")
        }
        _ => None,
    }
}
