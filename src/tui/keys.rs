//! The one table of key bindings. Dispatch, the footer, the help and docs/keys.md all come from it.

use tui_input::InputRequest;

use super::action::Action::{self, Choose, Open, Session};
use super::action::{
    Choice, Command, Edit, Field, InquiryAction, Menu, Navigate, Paint, Play, Seek, Side, Switch, Tool,
};
use crate::maze::Direction::{Down, Left, Right, Up};
use crate::maze::{Axis, Flip, Tile, Walker};
use crate::mode::Mode;
use crate::search::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Context {
    Viewer,
    Window,
    Lesson,
    Trace,
    Prediction,
    Explanation,
    Editor,
    Symbols,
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
            Self::Trace => "Tracing a program",
            Self::Prediction => "Predicting",
            Self::Explanation => "In an explanation",
            Self::Editor => "Editing",
            Self::Symbols => "Asked what the symbols mean",
            Self::General => "Modes and files",
            Self::List => "In a list",
            Self::Reading => "In the help",
            Self::Rules => "Changing the rules",
            Self::Name => "Typing a name, a title or a size",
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

const fn play(play: Play) -> Action {
    Session(Command::Play(play))
}

pub(super) const fn seek(seek: Seek) -> Action {
    play(Play::Seek(seek))
}

const fn navigate(navigate: Navigate) -> Action {
    Session(Command::Navigate(navigate))
}

pub(super) const fn edit(edit: Edit) -> Action {
    Session(Command::Edit(edit))
}

const fn pick(tile: Tile) -> Action {
    edit(Edit::Pick(Paint::Tile(tile)))
}

const fn answer(answer: InquiryAction) -> Action {
    Action::Inquire(answer)
}

const fn give(role: Tile) -> Action {
    answer(InquiryAction::Give(role))
}

/// A digit for each mode.
const MODE_KEYS: [(&str, Action); Mode::ALL.len()] = {
    const DIGITS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
    let (mut keys, mut index) = ([("", Action::Quit); Mode::ALL.len()], 0);
    while index < keys.len() {
        keys[index] = (DIGITS[index], Session(Command::SetMode(Mode::ALL[index])));
        index += 1;
    }
    keys
};

const fn field(request: InputRequest) -> Action {
    Choose(Choice::Type(request))
}

const ARROWS: Binding = hint(
    4,
    "move",
    &[
        ("Left", navigate(Navigate::Cursor(Left))),
        ("Down", navigate(Navigate::Cursor(Down))),
        ("Up", navigate(Navigate::Cursor(Up))),
        ("Right", navigate(Navigate::Cursor(Right))),
    ],
    "Move the cursor",
);
const UP_AND_DOWN: &[(&str, Action)] = &[
    ("Up", Choose(Choice::Move(-1))),
    ("Down", Choose(Choice::Move(1))),
    ("k", Choose(Choice::Move(-1))),
    ("j", Choose(Choice::Move(1))),
    ("PgUp", Choose(Choice::Move(-10))),
    ("PgDn", Choose(Choice::Move(10))),
];

#[rustfmt::skip]
pub(super) const BINDINGS: &[(Context, &[Binding])] = &[
    (Context::Viewer, &[
        hint(1, "play", &[("Space", seek(Seek::Toggle))], "Play or pause"),
        hint(2, "step", &[("Left", seek(Seek::Back)), ("Right", seek(Seek::Forward)), ("PgUp", seek(Seek::Back)), ("PgDn", seek(Seek::Forward))],
            "Step back or forward"),
        bind(&[("Home", seek(Seek::To(Moment(0)))), ("End", seek(Seek::To(Moment::END)))], "Go to the start or the end"),
        hint(1, "step size", &[("g", seek(Seek::CycleGrain))], "Step by layer, cell or turn"),
        hint(2, "speed", &[("+", seek(Seek::Speed(1))), ("-", seek(Seek::Speed(-1))), ("=", seek(Seek::Speed(1)))], "Play faster or slower"),
        bind(&[("Enter", play(Play::ToCursor))], "Go to when the cursor's cell is reached"),
        bind(&[("Esc", navigate(Navigate::HideCursor))], "Hide the cursor"),
        bind(&[("Up", navigate(Navigate::Pan(Up))), ("Down", navigate(Navigate::Pan(Down)))], "Scroll up or down"),
        bind(&[("f", navigate(Navigate::Follow))], "Follow one walker, the other, or neither"),
        bind(&MODE_KEYS, "Go to the mode of that number"),
        hint(1, "edit", &[("e", Session(Command::StartEditing))], "Edit the maze"),
        hint(1, "explain", &[("x", play(Play::Explain))], "Explain the answer"),
        hint(1, "arrows", &[("a", Action::Toggle(Switch::Arrows))], "Show or hide the arrows to each cell's parent"),
        bind(&[("P", Action::Toggle(Switch::Language))], "Show the code, in Python or in C++"),
        bind(&[("p", play(Play::Predict))], "Predict the next layer"),
        bind(&[("c", Session(Command::Compare))], "Compare two searches, or stop comparing"),
        bind(&[(",", Session(Command::CycleSearch(Side::Left))), (".", Session(Command::CycleSearch(Side::Right)))], "Change the left or right search"),
        bind(&[("r", Open(Menu::Rules))], "Change the rules"),
        bind(&[("s", Action::Export)], "Save a picture of what is on screen"),
    ]),
    (Context::Window, &[
        hint(1, "zoom", &[("z", navigate(Navigate::Zoom(1))), ("Z", navigate(Navigate::Zoom(-1)))], "Zoom in or out"),
        bind(&[("0", navigate(Navigate::Fit))], "Fit the maze to the window"),
        hint(4, "inspect", &[("h", navigate(Navigate::Cursor(Left))), ("j", navigate(Navigate::Cursor(Down))),
            ("k", navigate(Navigate::Cursor(Up))), ("l", navigate(Navigate::Cursor(Right)))], "Move the cursor"),
        bind(&[("H", navigate(Navigate::Pan(Left))), ("J", navigate(Navigate::Pan(Down))), ("K", navigate(Navigate::Pan(Up))), ("L", navigate(Navigate::Pan(Right)))],
            "Pan left, down, up or right"),
        bind(&[("Shift-Left", navigate(Navigate::Pan(Left))), ("Shift-Right", navigate(Navigate::Pan(Right)))], "Pan left or right"),
        bind(&[("Shift-Up", navigate(Navigate::Pan(Up))), ("Shift-Down", navigate(Navigate::Pan(Down)))], "Pan up or down"),
    ]),
    (Context::General, &[
        hint(1, "mode", &[("Tab", Session(Command::CycleMode(1))), ("Shift-Tab", Session(Command::CycleMode(-1)))], "Next or previous mode that suits the maze"),
        bind(&[("[", Action::CycleCase(-1)), ("]", Action::CycleCase(1))], "Previous or next case of the file"),
        hint(1, "open", &[("o", Open(Menu::Mazes))], "Open a bundled maze or a file"),
        bind(&[("w", Action::Ask)], "Say what the file's symbols mean, and where its ends are"),
        bind(&[("n", Action::Generate)], "Make a new maze that fits the window"),
        bind(&[("t", Open(Menu::Lessons))], "Take a lesson"),
        bind(&[("Ctrl-S", Action::Save), ("S", Action::SaveAs)], "Save the maze, or save it under a new name"),
        bind(&[("Ctrl-R", Action::Restore)], "Bring back discarded or unsaved work"),
        bind(&[("M", Action::Toggle(Switch::Mouse))], "Let go of the mouse to select text, or take it back"),
        hint(1, "help", &[("?", Open(Menu::Help))], "Show the keys"),
        hint(1, "quit", &[("q", Action::Quit)], "Quit"),
    ]),
    (Context::Lesson, &[
        hint(1, "next", &[("PgDn", Action::TurnPage(1))], "Reveal the prediction, or go to the next page"),
        hint(1, "back", &[("PgUp", Action::TurnPage(-1))], "Go to the previous page"),
        bind(&[("s", Action::Export)], "Save this page as a picture, or the lesson as a web page"),
    ]),
    (Context::Trace, &[
        hint(2, "fault", &[("<", play(Play::Misstep(-1))), (">", play(Play::Misstep(1)))], "Go to the previous or next fault"),
        hint(1, "run again", &[("R", Session(Command::RunProgram))], "Run the program again"),
    ]),
    (Context::Prediction, &[
        hint(1, "mark", &[("Space", Session(Command::ToggleGuess))], "Mark or unmark the cursor's cell"),
        hint(1, "go on", &[("Enter", Session(Command::Reveal))], "Check the marks, then predict the next layer"),
        ARROWS,
        bind(&[("<", Session(Command::Scroll(-3))), (">", Session(Command::Scroll(3)))], "Scroll the reasons"),
        hint(1, "done", &[("Esc", Session(Command::Leave)), ("p", Session(Command::Leave))], "Stop predicting"),
    ]),
    (Context::Explanation, &[
        hint(2, "scroll", &[("Up", Session(Command::Scroll(-1))), ("Down", Session(Command::Scroll(1))),
            ("PgUp", Session(Command::Scroll(-10))), ("PgDn", Session(Command::Scroll(10)))], "Scroll the story"),
        hint(1, "done", &[("Esc", Session(Command::Leave)), ("x", Session(Command::Leave))], "Close the explanation"),
    ]),
    (Context::Editor, &[
        hint(1, "place", &[("Space", edit(Edit::Apply)), ("Enter", edit(Edit::Apply))], "Place the chosen tile or take it away; with a tool, begin or end"),
        hint(1, "save", &[("Ctrl-S", Action::Save)], "Save"),
        hint(1, "undo", &[("Ctrl-Z", edit(Edit::Undo)), ("u", edit(Edit::Undo))], "Undo"),
        bind(&[("Ctrl-Y", edit(Edit::Redo)), ("U", edit(Edit::Redo))], "Redo"),
        hint(1, "view", &[("V", edit(Edit::CycleView))], "Show the plain maze, the search or the facts"),
        hint(1, "watch", &[("Esc", Session(Command::Leave)), ("e", Session(Command::Leave))], "Give up a shape or a selection, or else go back to watching"),
        ARROWS,
        bind(&[("1", pick(Tile::Wall)), ("2", pick(Tile::Floor)), ("3", pick(Tile::First)),
            ("4", pick(Tile::Second)), ("5", pick(Tile::Ghost)), ("6", pick(Tile::Shrubbery)), ("7", edit(Edit::Pick(Paint::Cost)))],
            "Choose wall, floor, a walker, ghost, shrubbery or cost"),
        bind(&[("+", edit(Edit::ChangeCost(1))), ("-", edit(Edit::ChangeCost(-1))), ("=", edit(Edit::ChangeCost(1)))],
            "Raise or lower the cost to lay"),
        bind(&[("p", edit(Edit::AddAnother))], "Place one more of the chosen walker"),
        hint(1, "pen", &[("d", edit(Edit::TogglePen))], "Draw as the cursor moves, or stop"),
        hint(1, "carry", &[("m", edit(Edit::ToggleCarry))], "Pick up the selection or the cursor's piece, or put it down"),
        bind(&[("/", edit(Edit::Choose(Tool::Line))), ("b", edit(Edit::Choose(Tool::Box))), ("f", edit(Edit::Choose(Tool::Fill))), ("v", edit(Edit::Choose(Tool::Select)))],
            "Take the tool for a line, a box, a fill or a selection; again for the pen"),
        bind(&[("F", edit(Edit::Frame))], "Put a wall round the selection or the maze"),
        bind(&[("y", edit(Edit::Copy)), ("P", edit(Edit::Paste))], "Copy the selection or the maze; paste it at the cursor"),
        bind(&[("|", edit(Edit::Mirror(Flip::LeftRight))), ("_", edit(Edit::Mirror(Flip::TopBottom)))],
            "Mirror the selection or the maze left to right, or flip it top to bottom"),
        bind(&[("s", edit(Edit::CycleSymmetry))], "Draw with symmetry: left-right, top-bottom, four ways, half turn, or off"),
        bind(&[("G", Action::Prompt(Field::Size))], "Resize the maze"),
        bind(&[("N", Action::AddCase), ("D", Session(Command::RemoveCase)), ("T", Action::Prompt(Field::Title))], "Add a case after this one, remove this one, or give it a title"),
        hint(1, "erase", &[("x", edit(Edit::Erase)), ("Del", edit(Edit::Erase)), ("Backspace", edit(Edit::Erase))], "Erase the selection or the cursor's cell"),
        bind(&[("r", edit(Edit::Insert(Down))), ("a", edit(Edit::Insert(Up)))], "Add a row below or above the cursor"),
        bind(&[("c", edit(Edit::Insert(Right))), ("i", edit(Edit::Insert(Left)))], "Add a column right or left of the cursor"),
        bind(&[("R", edit(Edit::Remove(Axis::Row))), ("C", edit(Edit::Remove(Axis::Column)))], "Remove the cursor's row or column"),
    ]),
    (Context::Symbols, &[
        hint(1, "open", &[("Enter", answer(InquiryAction::Accept))], "Open the maze as it is shown"),
        hint(2, "choose", &[("Up", answer(InquiryAction::Move(-1))), ("Down", answer(InquiryAction::Move(1)))], "Choose a symbol"),
        hint(2, "change", &[("Left", answer(InquiryAction::Adjust(-1))), ("Right", answer(InquiryAction::Adjust(1))), ("Space", answer(InquiryAction::Adjust(1)))],
            "Change its role"),
        bind(&[("1", give(Tile::Wall)), ("2", give(Tile::Floor)), ("3", give(Tile::First)),
            ("4", give(Tile::Second)), ("5", give(Tile::Ghost)), ("6", give(Tile::Shrubbery))],
            "Make it wall, floor, start, goal, hazard or shrubbery"),
        hint(1, "start", &[("s", answer(InquiryAction::Place(Walker::First)))], "Put the start at the cursor"),
        hint(1, "goal", &[("g", answer(InquiryAction::Place(Walker::Second)))], "Put the goal at the cursor"),
        bind(&[("Ctrl-S", answer(InquiryAction::AcceptAndSave))], "Open it, and save it so that it needs no question"),
        hint(1, "cancel", &[("Esc", answer(InquiryAction::Cancel)), ("w", answer(InquiryAction::Cancel))], "Leave the file as it was read before"),
        bind(&[("Tab", Session(Command::CycleMode(1))), ("Shift-Tab", Session(Command::CycleMode(-1)))], "Next or previous mode"),
        bind(&[("o", Open(Menu::Mazes))], "Open another file"),
        hint(1, "help", &[("?", Open(Menu::Help))], "Show the keys"),
        hint(1, "quit", &[("q", Action::Quit)], "Quit"),
    ]),
    (Context::List, &[
        hint(2, "choose", UP_AND_DOWN, "Choose"),
        hint(1, "open", &[("Enter", Choose(Choice::Accept))], "Open"),
        hint(1, "close", &[("Esc", Choose(Choice::Cancel))], "Close the list"),
        hint(1, "quit", &[("q", Action::Quit)], "Quit"),
    ]),
    (Context::Reading, &[
        hint(2, "scroll", UP_AND_DOWN, "Scroll"),
        hint(1, "close", &[("Esc", Choose(Choice::Cancel)), ("?", Choose(Choice::Cancel))], "Close the help"),
        hint(1, "quit", &[("q", Action::Quit)], "Quit"),
    ]),
    (Context::Rules, &[
        hint(2, "choose", UP_AND_DOWN, "Choose a rule"),
        hint(2, "change", &[("Left", Choose(Choice::Adjust(-1))), ("Right", Choose(Choice::Adjust(1)))], "Change it"),
        hint(1, "reset", &[("0", Choose(Choice::Reset))], "Go back to the mode's own rules"),
        hint(1, "close", &[("Esc", Choose(Choice::Cancel)), ("Enter", Choose(Choice::Cancel)), ("r", Choose(Choice::Cancel))], "Close"),
        hint(1, "quit", &[("q", Action::Quit)], "Quit"),
    ]),
    (Context::Name, &[
        hint(1, "save", &[("Enter", Choose(Choice::Accept))], "Accept it"),
        bind(&[("Left", field(InputRequest::GoToPrevChar)), ("Right", field(InputRequest::GoToNextChar)),
            ("Home", field(InputRequest::GoToStart)), ("End", field(InputRequest::GoToEnd))], "Move within it"),
        bind(&[("Backspace", field(InputRequest::DeletePrevChar)), ("Del", field(InputRequest::DeleteNextChar))], "Erase a character"),
        hint(1, "clear", &[("Ctrl-U", field(InputRequest::DeleteLine))], "Erase all of it"),
        hint(1, "cancel", &[("Esc", Choose(Choice::Cancel))], "Cancel"),
    ]),
    (Context::Unsaved, &[
        hint(1, "save", &[("s", Choose(Choice::Accept)), ("Ctrl-S", Choose(Choice::Accept))], "Save, and go on"),
        hint(1, "discard", &[("d", Choose(Choice::Decline))], "Discard the changes, and go on"),
        hint(1, "cancel", &[("Esc", Choose(Choice::Cancel))], "Cancel"),
    ]),
    (Context::Overwrite, &[
        hint(1, "replace", &[("y", Choose(Choice::Accept))], "Replace the file"),
        hint(1, "another name", &[("n", Choose(Choice::Decline))], "Choose another name"),
        hint(1, "cancel", &[("Esc", Choose(Choice::Cancel))], "Cancel"),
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

/// Whether the key called `name` does something anywhere.
pub(super) fn is_bound(name: &str) -> bool {
    BINDINGS.iter().any(|&(context, _)| action(&[context], name).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice_among_the_contexts_that_watching_uses_or_in_any_one() {
        let watching =
            vec![Context::Trace, Context::Viewer, Context::Window, Context::General, Context::Always];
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
                let keys: Vec<String> =
                    binding.key_names().map(|name| format!("`{}`", name.replace('|', "\\|"))).collect();
                tables += &format!("| {} | {} |\n", keys.join(" "), binding.help);
            }
        }
        let manual = include_str!("../../docs/keys.md").replace('\r', "");
        assert!(manual.ends_with(&tables), "docs/keys.md should end with:\n{tables}");
    }
}
