//! Everything that the user can ask for.

use tui_input::InputRequest;

use crate::explain::Asked;
use crate::maze::{Axis, Direction, Flip, Size, Tile, Walker};
use crate::mode::Mode;
use crate::search::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// Something to do with the maze on screen.
    Session(Command),
    Choose(Choice),
    /// Asks what the file's symbols mean.
    Ask,
    Inquire(InquiryAction),
    CycleCase(i32),
    TurnPage(i32),
    Open(Menu),
    Prompt(Field),
    AddCase,
    Generate,
    Save,
    SaveAs,
    Export,
    Restore,
    Toggle(Switch),
    Suspend,
    Quit,
    /// Quits without asking; unsaved work goes to a recovery file.
    Interrupt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Play(Play),
    Navigate(Navigate),
    Edit(Edit),
    SetMode(Mode),
    CycleMode(i32),
    Compare,
    CycleSearch(Side),
    ToggleGuess,
    /// Shows how the guesses fared, and then asks about the next layer.
    Reveal,
    Scroll(i32),
    /// Back to watching.
    Leave,
    StartEditing,
    RemoveCase,
    RunProgram,
}

/// How things are shown, whatever the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Switch {
    Arrows,
    Language,
    Mouse,
}

/// One of two searches that are compared. A search on its own is the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

/// Commands that need the search, and wait for it if it is still running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Play {
    Seek(Seek),
    AfterTurn(u32),
    ToCursor,
    /// To the program's next misstep that way.
    Misstep(i32),
    /// The next layer, from just before it begins.
    Predict,
    /// At the moment on screen.
    Pose(Asked),
    Explain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seek {
    Toggle,
    Forward,
    Back,
    Speed(i32),
    CycleGrain,
    To(Moment),
    /// To that stop of the current grain.
    Stop(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Navigate {
    Cursor(Direction),
    HideCursor,
    Pan(Direction),
    Zoom(i32),
    Fit,
    Follow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edit {
    Pick(Paint),
    ChangeCost(i32),
    /// Or the pen, if it is chosen already.
    Choose(Tool),
    CycleSymmetry,
    CycleView,
    Apply,
    AddAnother,
    Erase,
    TogglePen,
    ToggleCarry,
    Frame,
    Mirror(Flip),
    Copy,
    Paste,
    Resize(Size),
    Insert(Direction),
    Remove(Axis),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Paint {
    Tile(Tile),
    Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Pen,
    Line,
    Box,
    Fill,
    Select,
}

/// What the editor asks to have typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Title,
    Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Menu {
    Help,
    Mazes,
    Lessons,
    Rules,
}

/// To the question of what a file's symbols mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InquiryAction {
    Move(i32),
    Adjust(i32),
    Give(Tile),
    /// At the cursor.
    Place(Walker),
    Accept,
    AcceptAndSave,
    Cancel,
}

/// An answer to whichever dialog is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Move(i32),
    Adjust(i32),
    Accept,
    /// Go on without what is proposed: without saving, or under another name.
    Decline,
    Cancel,
    /// Back to the usual value.
    Reset,
    Type(InputRequest),
}
