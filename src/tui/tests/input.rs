//! Pastes, bursts, chords and keyboard layouts.

use crossterm::event::KeyEvent;

use super::*;

/// The editor, with a wall that is not saved.
fn with_an_edit() -> (Folder, Viewer) {
    let (folder, path) = Folder::with("A..B\n");
    let mut viewer = folder.open(&["edit", &path], 120, 24);
    viewer.press("Right Space").shows("*m.txt");
    (folder, viewer)
}

const WAYS_TO_PASTE: [for<'a> fn(&'a mut Headless, &str) -> &'a mut Headless; 2] =
    [Headless::paste, Headless::paste_as_keys];

#[test]
fn pasted_prose_is_ignored_with_a_word_why() {
    for paste in WAYS_TO_PASTE {
        for prose in ["Check every Row: questions?", "the quick red fox", "10101010 x"] {
            let (folder, mut viewer) = with_an_edit();
            paste(&mut viewer, prose);
            viewer.shows("*m.txt");
            assert_eq!((folder.read("m.txt").as_str(), viewer.app.take_request()), ("A..B\n", None));
        }
        paste(&mut open(&["sample"], 120, 24), "the quick red fox").shows("it is no maze").shows("paused");
    }
}

#[test]
fn a_pasted_maze_opens_after_the_question_about_unsaved_work() {
    for paste in WAYS_TO_PASTE {
        paste(&mut open(&["sample"], 120, 24), "2 0 1\r0 0 0\r1 0 3\r").press("End").shows("Answer: 4 steps");
        let (_, mut viewer) = with_an_edit();
        paste(&mut viewer, "A.#.....\r.......B")
            .shows("Unsaved changes")
            .press("d End")
            .shows("Answer: 8 steps");
    }
}

#[test]
fn a_burst_answers_no_question() {
    let (folder, mut viewer) = with_an_edit();
    for keys in ["qd", "qs", "S\r"] {
        viewer.paste_as_keys(keys).shows("in a burst").press("Esc").shows("*m.txt");
    }
    viewer
        .press("S")
        .type_in("m.txt")
        .paste_as_keys("yy")
        .shows("Replace the file?")
        .paste("y")
        .shows("does not answer");
    assert_eq!((folder.read("m.txt").as_str(), viewer.app.take_request()), ("A..B\n", None));
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn a_name_is_typed_pasted_and_corrected_at_its_cursor() {
    let (folder, mut viewer) = with_an_edit();
    viewer.press("S Ctrl-U").paste("qd\u{1b}.txt\rrm -rf\r").press("Home Right Del я z Alt-x");
    viewer.send(UserEvent::Key(KeyEvent::new(KeyCode::Char('h'), KeyModifiers::CONTROL), Timing::Deliberate));
    viewer.shows("qя.txt");
    let mut buffer = viewer.draw().clone();
    let caret = crate::tui::view::draw(&viewer.app, &mut buffer).unwrap();
    assert_eq!(buffer[caret].symbol(), ".");
    viewer.press("Enter");
    assert_eq!(folder.read("qя.txt"), "mode: path\nA#.B\n");
}

#[test]
fn a_chord_that_is_not_bound_does_nothing() {
    let (_, mut viewer) = with_an_edit();
    let before = viewer.text();
    assert_eq!(viewer.press("Alt-q Alt-d Alt-Space Ctrl-Right Alt-Left Ctrl-Q Alt-Backspace").text(), before);
    viewer.press("q Alt-d Alt-s").shows("Unsaved changes");
}

#[test]
fn keys_work_under_a_cyrillic_layout_or_say_why_not() {
    open(&["sample"], 120, 24)
        .press("у")
        .shows("editing")
        .press("ｅ")
        .shows("paused")
        .press("迷")
        .shows("Latin layout");
    let (folder, mut viewer) = with_an_edit();
    viewer.press("S").type_in("m.txt").press("н").shows("Replace the file?").shows("Latin layout");
    assert_eq!(folder.read("m.txt"), "A..B\n");
}
