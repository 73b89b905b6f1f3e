//! The one table of key bindings. Dispatch, the footer, the help and docs/keys.md all come from it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::action::Action::{self, Choose, Edit, Navigate, Open, Play};
use super::action::Direction::{Down, Left, Right, Up};
use super::action::{Choice as C, Edit as E, Menu, Navigate as N, Play as P};
use crate::maze::{Axis, Tile};
use crate::search::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Context {
    Viewer,
    Window,
    Lesson,
    Prediction,
    Explanation,
    Editor,
    General,
    List,
    Reading,
    Rules,
    Name,
    Unsaved,
    Overwrite,
    Always,
}

impl Context {
    pub fn title(self) -> &'static str {
        match self {
            Self::Viewer => "Watching",
            Self::Window => "Looking around",
            Self::Lesson => "In a lesson",
            Self::Prediction => "Predicting",
            Self::Explanation => "In an explanation",
            Self::Editor => "Editing",
            Self::General => "Modes and files",
            Self::List => "In a list",
            Self::Reading => "In the help",
            Self::Rules => "Changing the rules",
            Self::Name => "Typing a name",
            Self::Unsaved => "Asked about unsaved work",
            Self::Overwrite => "Asked about replacing a file",
            Self::Always => "Everywhere",
        }
    }
}

pub(super) struct Binding {
    pub keys: &'static [(&'static str, Action)],
    pub help: &'static str,
    /// For the footer: how many of the keys to show, and a word for them.
    pub hint: Option<(usize, &'static str)>,
}

impl Binding {
    pub fn key_names(&self) -> impl Iterator<Item = &'static str> {
        self.keys.iter().map(|&(name, _)| name)
    }
}

const fn bind(keys: &'static [(&'static str, Action)], help: &'static str) -> Binding {
    Binding { keys, help, hint: None }
}

const fn hint(
    shown: usize,
    word: &'static str,
    keys: &'static [(&'static str, Action)],
    help: &'static str,
) -> Binding {
    Binding { keys, help, hint: Some((shown, word)) }
}

const ARROWS: Binding = hint(
    4,
    "move",
    &[
        ("Left", Navigate(N::Cursor(Left))),
        ("Down", Navigate(N::Cursor(Down))),
        ("Up", Navigate(N::Cursor(Up))),
        ("Right", Navigate(N::Cursor(Right))),
    ],
    "Move the cursor",
);
const UP_AND_DOWN: &[(&str, Action)] = &[
    ("Up", Choose(C::Move(-1))),
    ("Down", Choose(C::Move(1))),
    ("k", Choose(C::Move(-1))),
    ("j", Choose(C::Move(1))),
    ("PgUp", Choose(C::Move(-10))),
    ("PgDn", Choose(C::Move(10))),
];

#[rustfmt::skip]
pub(super) const BINDINGS: &[(Context, &[Binding])] = &[
    (Context::Viewer, &[
        hint(1, "play", &[("Space", Play(P::Toggle))], "Play or pause"),
        hint(2, "step", &[("Left", Play(P::Back)), ("Right", Play(P::Forward)), ("PgUp", Play(P::Back)), ("PgDn", Play(P::Forward))],
            "Step back or forward"),
        bind(&[("Home", Play(P::Start)), ("End", Play(P::End))], "Go to the start or the end"),
        hint(1, "grain", &[("g", Play(P::CycleGrain))], "Step by layer, cell or turn"),
        hint(2, "speed", &[("+", Play(P::Speed(1))), ("-", Play(P::Speed(-1))), ("=", Play(P::Speed(1)))], "Play faster or slower"),
        bind(&[("Enter", Play(P::ToCursor))], "Go to when the cursor's cell is reached"),
        bind(&[("Esc", Navigate(N::HideCursor))], "Hide the cursor"),
        bind(&[("Up", Navigate(N::Pan(Up))), ("Down", Navigate(N::Pan(Down)))], "Scroll up or down"),
        bind(&[("f", Navigate(N::Follow))], "Follow one walker, the other, or neither"),
        bind(&[("1", Action::SetMode(Mode::Meet)), ("2", Action::SetMode(Mode::Ghosts)),
            ("3", Action::SetMode(Mode::Knights)), ("4", Action::SetMode(Mode::Path))], "Meet, ghosts, knights or path mode"),
        hint(1, "edit", &[("e", Action::StartEditing)], "Edit the maze"),
        hint(1, "explain", &[("x", Play(P::Explain))], "Explain the answer"),
        bind(&[("p", Play(P::Predict))], "Predict the next layer"),
        bind(&[("c", Action::Compare)], "Compare two searches, or stop comparing"),
        bind(&[(",", Action::CycleSearch(0)), (".", Action::CycleSearch(1))], "Change the left or right search (path mode)"),
        bind(&[("r", Open(Menu::Rules))], "Change the rules"),
        bind(&[("s", Action::Export)], "Save a picture of what is on screen"),
    ]),
    (Context::Window, &[
        hint(1, "zoom", &[("z", Navigate(N::Zoom(1))), ("Z", Navigate(N::Zoom(-1)))], "Zoom in or out"),
        bind(&[("0", Navigate(N::Fit))], "Fit the maze to the window"),
        hint(4, "inspect", &[("h", Navigate(N::Cursor(Left))), ("j", Navigate(N::Cursor(Down))),
            ("k", Navigate(N::Cursor(Up))), ("l", Navigate(N::Cursor(Right)))], "Move the cursor"),
        bind(&[("H", Navigate(N::Pan(Left))), ("J", Navigate(N::Pan(Down))), ("K", Navigate(N::Pan(Up))), ("L", Navigate(N::Pan(Right)))],
            "Pan left, down, up or right"),
        bind(&[("Shift-Left", Navigate(N::Pan(Left))), ("Shift-Right", Navigate(N::Pan(Right)))], "Pan left or right"),
        bind(&[("Shift-Up", Navigate(N::Pan(Up))), ("Shift-Down", Navigate(N::Pan(Down)))], "Pan up or down"),
    ]),
    (Context::General, &[
        hint(1, "mode", &[("Tab", Action::CycleMode(1)), ("Shift-Tab", Action::CycleMode(-1))], "Next or previous mode"),
        bind(&[("[", Action::CycleCase(-1)), ("]", Action::CycleCase(1))], "Previous or next case of the file"),
        hint(1, "open", &[("o", Open(Menu::Mazes))], "Open a bundled maze or a file"),
        bind(&[("n", Action::Generate)], "Make a new maze that fits the window"),
        bind(&[("t", Open(Menu::Lessons))], "Take a lesson"),
        bind(&[("Ctrl-S", Action::Save), ("S", Action::SaveAs)], "Save the maze, or save it under a new name"),
        hint(1, "help", &[("?", Open(Menu::Help))], "Show the keys"),
        hint(1, "quit", &[("q", Action::Quit)], "Quit"),
    ]),
    (Context::Lesson, &[
        hint(1, "next", &[("PgDn", Action::TurnPage(1))], "Reveal the prediction, or go to the next page"),
        hint(1, "back", &[("PgUp", Action::TurnPage(-1))], "Go to the previous page"),
    ]),
    (Context::Prediction, &[
        hint(1, "mark", &[("Space", Action::ToggleGuess)], "Mark or unmark the cursor's cell"),
        hint(1, "go on", &[("Enter", Action::Reveal)], "Check the marks, then predict the next layer"),
        ARROWS,
        bind(&[("<", Action::Scroll(-3)), (">", Action::Scroll(3))], "Scroll the reasons"),
        hint(1, "done", &[("Esc", Action::Leave), ("p", Action::Leave)], "Stop predicting"),
    ]),
    (Context::Explanation, &[
        hint(2, "scroll", &[("Up", Action::Scroll(-1)), ("Down", Action::Scroll(1)),
            ("PgUp", Action::Scroll(-10)), ("PgDn", Action::Scroll(10))], "Scroll the story"),
        hint(1, "done", &[("Esc", Action::Leave), ("x", Action::Leave)], "Close the explanation"),
    ]),
    (Context::Editor, &[
        hint(1, "place", &[("Space", Edit(E::Apply))], "Place the chosen tile, or take it away again"),
        hint(1, "save", &[("Ctrl-S", Action::Save)], "Save"),
        hint(1, "undo", &[("Ctrl-Z", Edit(E::Undo)), ("u", Edit(E::Undo))], "Undo"),
        bind(&[("Ctrl-Y", Edit(E::Redo)), ("U", Edit(E::Redo))], "Redo"),
        hint(1, "watch", &[("Esc", Action::Leave), ("e", Action::Leave)], "Go back to watching"),
        ARROWS,
        bind(&[("1", Edit(E::Pick(Tile::Wall))), ("2", Edit(E::Pick(Tile::Floor))), ("3", Edit(E::Pick(Tile::First))),
            ("4", Edit(E::Pick(Tile::Second))), ("5", Edit(E::Pick(Tile::Ghost))), ("6", Edit(E::Pick(Tile::Shrubbery)))],
            "Choose wall, floor, a walker, ghost or shrubbery"),
        hint(1, "pen", &[("d", Edit(E::TogglePen))], "Draw as the cursor moves, or stop"),
        hint(1, "carry", &[("m", Edit(E::ToggleCarry))], "Pick up the cursor's piece, or put it down"),
        hint(1, "erase", &[("x", Edit(E::Erase)), ("Del", Edit(E::Erase)), ("Backspace", Edit(E::Erase))], "Erase the cursor's cell"),
        bind(&[("r", Edit(E::Insert(Down))), ("a", Edit(E::Insert(Up)))], "Add a row below or above the cursor"),
        bind(&[("c", Edit(E::Insert(Right))), ("i", Edit(E::Insert(Left)))], "Add a column right or left of the cursor"),
        bind(&[("R", Edit(E::Remove(Axis::Row))), ("C", Edit(E::Remove(Axis::Column)))], "Remove the cursor's row or column"),
    ]),
    (Context::List, &[
        hint(2, "choose", UP_AND_DOWN, "Choose"),
        hint(1, "open", &[("Enter", Choose(C::Accept))], "Open"),
        hint(1, "close", &[("Esc", Choose(C::Cancel))], "Close the list"),
        hint(1, "quit", &[("q", Action::Quit)], "Quit"),
    ]),
    (Context::Reading, &[
        hint(2, "scroll", UP_AND_DOWN, "Scroll"),
        hint(1, "close", &[("Esc", Choose(C::Cancel)), ("?", Choose(C::Cancel))], "Close the help"),
        hint(1, "quit", &[("q", Action::Quit)], "Quit"),
    ]),
    (Context::Rules, &[
        hint(2, "choose", UP_AND_DOWN, "Choose a rule"),
        hint(2, "change", &[("Left", Choose(C::Adjust(-1))), ("Right", Choose(C::Adjust(1)))], "Change it"),
        hint(1, "reset", &[("0", Choose(C::Clear))], "Go back to the mode's own rules"),
        hint(1, "close", &[("Esc", Choose(C::Cancel)), ("Enter", Choose(C::Cancel)), ("r", Choose(C::Cancel))], "Close"),
        hint(1, "quit", &[("q", Action::Quit)], "Quit"),
    ]),
    (Context::Name, &[
        hint(1, "save", &[("Enter", Choose(C::Accept))], "Save under that name"),
        bind(&[("Backspace", Choose(C::Backspace))], "Erase a character"),
        hint(1, "clear", &[("Ctrl-U", Choose(C::Clear))], "Erase the name"),
        hint(1, "cancel", &[("Esc", Choose(C::Cancel))], "Cancel"),
    ]),
    (Context::Unsaved, &[
        hint(1, "save", &[("s", Choose(C::Accept)), ("Ctrl-S", Choose(C::Accept))], "Save, and go on"),
        hint(1, "discard", &[("d", Choose(C::Discard))], "Discard the changes, and go on"),
        hint(1, "cancel", &[("Esc", Choose(C::Cancel))], "Cancel"),
    ]),
    (Context::Overwrite, &[
        hint(1, "replace", &[("y", Choose(C::Accept))], "Replace the file"),
        hint(1, "another name", &[("n", Choose(C::Discard))], "Choose another name"),
        hint(1, "cancel", &[("Esc", Choose(C::Cancel))], "Cancel"),
    ]),
    (Context::Always, &[
        bind(&[("Ctrl-C", Action::Interrupt)], "Quit at once; unsaved work goes to a recovery file"),
        bind(&[("Ctrl-Z", Action::Suspend)], "Suspend (in the editor, undo)"),
    ]),
];

pub(super) fn bindings(context: Context) -> &'static [Binding] {
    BINDINGS.iter().find(|(other, _)| *other == context).map_or(&[], |(_, bindings)| bindings)
}

/// What the key called `name` does. The first context that binds it wins.
pub(super) fn action(contexts: &[Context], name: &str) -> Option<Action> {
    let keys = contexts.iter().flat_map(|&context| bindings(context)).flat_map(|binding| binding.keys);
    keys.into_iter().find(|(key, _)| *key == name).map(|&(_, action)| action)
}

/// The first key that does `action` in `context`.
pub(super) fn key_for(context: Context, action: Action) -> &'static str {
    let mut keys = bindings(context).iter().flat_map(|binding| binding.keys);
    keys.find(|(_, other)| *other == action).map_or("", |(name, _)| name)
}

/// The editor's tiles, each with its key.
pub(super) fn tools() -> impl Iterator<Item = (&'static str, Tile)> {
    let keys = bindings(Context::Editor).iter().flat_map(|binding| binding.keys);
    keys.filter_map(
        |&(name, action)| if let Edit(E::Pick(tile)) = action { Some((name, tile)) } else { None },
    )
}

/// A key's name in the table.
pub(super) fn name(key: KeyEvent) -> String {
    let base = match key.code {
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => {
            return format!("Ctrl-{}", letter.to_ascii_uppercase());
        }
        KeyCode::Char(letter) => return letter.into(),
        KeyCode::BackTab => return "Shift-Tab".into(),
        KeyCode::PageUp => "PgUp".into(),
        KeyCode::PageDown => "PgDn".into(),
        KeyCode::Delete => "Del".into(),
        // The variants' own names, which unlike their `Display` are the same on every platform.
        code => format!("{code:?}"),
    };
    if key.modifiers.contains(KeyModifiers::SHIFT) { format!("Shift-{base}") } else { base }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice_among_the_contexts_that_watching_uses_or_in_any_one() {
        let watching = vec![Context::Viewer, Context::Window, Context::General, Context::Always];
        for contexts in BINDINGS.iter().map(|&(context, _)| vec![context]).chain([watching]) {
            let names: Vec<_> =
                contexts.iter().flat_map(|&context| bindings(context)).flat_map(Binding::key_names).collect();
            for (index, name) in names.iter().enumerate() {
                assert!(!names[..index].contains(name), "{name} in {contexts:?}");
            }
        }
    }

    #[test]
    fn the_manual_lists_exactly_these_keys() {
        let mut tables = String::new();
        for (context, bindings) in BINDINGS {
            tables += &format!("\n## {}\n\n| key | does |\n|---|---|\n", context.title());
            for binding in *bindings {
                let keys: Vec<String> = binding.key_names().map(|name| format!("`{name}`")).collect();
                tables += &format!("| {} | {} |\n", keys.join(" "), binding.help);
            }
        }
        let manual = include_str!("../../docs/keys.md").replace('\r', "");
        assert!(manual.ends_with(&tables), "docs/keys.md should end with:\n{tables}");
    }
}
