//! Saving the maze and pictures of it.

use super::*;
use crate::tui::app::Request;

#[test]
fn a_maze_is_drawn_broken_mended_and_saved() {
    let folder = Folder::new();
    let mut viewer = folder.open(&["edit", &folder.path("new.txt"), "--size", "3x5"], 80, 24);
    viewer
        .shows("needs A")
        .press("Space")
        .shows("needs B")
        .drag_cells((2, 4), (2, 4))
        .shows("Answer: 6 steps");
    viewer
        .drag_cells((0, 1), (2, 3))
        .shows("walled apart")
        .press("Ctrl-Z")
        .shows("6 steps")
        .press("Ctrl-Y")
        .shows("walled apart");
    let (erase_two_cells, carry_it_down, add_a_row) = ("x Left x", "m Down m", "r");
    viewer
        .press(erase_two_cells)
        .drag_cells((2, 4), (0, 4))
        .shows("Answer: 8 steps")
        .press(carry_it_down)
        .press(add_a_row)
        .press("Ctrl-S")
        .shows("Saved");
    assert_eq!(folder.read("new.txt"), "mode: path\nA#...\n.##.B\n.....\n.....\n");
}

#[test]
fn unsaved_work_is_never_lost_unasked() {
    let (folder, path) = Folder::with("2\n1 4\nM..G\n1 3\nM.G\n");
    let mut viewer = folder.open(&["edit", &path], 100, 24);
    viewer.press("Right Space");
    for leaving in ["q", "n", "]", "o Enter", "t Enter"] {
        viewer.press(leaving).shows("Unsaved changes").press("Esc");
    }
    fs::write(&path, "A.B\n").unwrap();
    viewer.notice_file().shows("changed on disk").press("Ctrl-S").shows("Replace the file?").press("n");
    viewer
        .type_in(&folder.path("missing/x.txt"))
        .shows("could not be saved")
        .type_in(&path)
        .shows("exists")
        .press("Esc");
    assert_eq!((folder.read("m.txt").as_str(), viewer.app.take_request()), ("A.B\n", None));

    assert!(viewer.app.finish().unwrap().contains("m.recovered.txt"));
    assert_eq!(folder.read("m.recovered.txt"), "mode: ghosts\nA#.B\n");
    viewer.press("q s y");
    assert_eq!(
        (folder.read("m.txt").as_str(), viewer.app.take_request()),
        ("2\n1 4\nMX.G\n1 3\nM.G\n", Some(Request::Quit))
    );
    folder.open(&[&path], 200, 24).shows("m.recovered.txt");
}

#[cfg(unix)]
#[test]
fn saving_writes_through_a_link_and_respects_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, path) = Folder::with("A..B\n");
    symlink(&path, folder.path("link.txt")).unwrap();
    let mut viewer = folder.open(&["edit", &folder.path("link.txt")], 100, 24);
    viewer.press("Right Space Ctrl-S");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
    viewer.press("Right Space Ctrl-S").shows("read-only");
    assert_eq!(folder.read("m.txt"), "A#.B\n");
}

#[test]
fn going_to_the_next_case_after_saving_under_a_new_name_stays_within_the_new_file() {
    let (folder, path) = Folder::with("2\n1 4\nM..G\n1 3\nM.G\n");
    let mut viewer = folder.open(&["edit", &path], 120, 24);
    // The judge's format has no shrubbery, so this case goes to a file of its own.
    let (add_a_shrubbery, save_and_go_on) = ("6 Right Space", "] s");
    viewer.press(add_a_shrubbery).press(save_and_go_on).type_in(&folder.path("one.txt"));
    viewer.press("Ctrl-S").shows("no changes").press("Right").shows("Answer: 1 second");
}

#[test]
fn a_key_exports_the_screen_and_another_makes_a_maze_that_fits() {
    let folder = Folder::new();
    let mut viewer = folder.open(&["sample"], 80, 24);
    viewer.press("c End s").type_in(&folder.path("both.svg")).shows("Saved");
    assert!(folder.read("both.svg").contains("D takes 3 steps"));
    viewer.press("n").shows("--seed");
    assert!(
        viewer.session().viewport().shows_everything()
            && viewer.session().viewport().zoom.shows_single_cells()
    );
}

#[test]
fn a_saved_picture_has_the_panels_that_the_screen_has() {
    let folder = Folder::new();
    let saved = |name: &str, (width, height), keys: &str| {
        let mut viewer = folder.open(&["sample"], width, height);
        let screen = viewer.press(keys).text();
        viewer.press("s").type_in(&folder.path(name)).shows("Saved");
        (screen, folder.read(name))
    };
    let (screen, picture) = saved("large.svg", (120, 36), "Right P");
    for text in ["in C++", "C: Queue, 3 cells", "Minute 1"] {
        assert!(screen.contains(text) && picture.contains(text), "{text} in\n{screen}");
    }
    let (screen, picture) = saved("small.svg", (50, 16), "Right");
    assert!(!screen.contains("in Python") && !picture.contains("in Python"));
}

#[test]
fn a_lesson_saves_its_page_as_a_picture_and_all_of_itself_as_a_web_page() {
    let folder = Folder::new();
    let pages = "title = 'Mine'\n[[page]]\ntext = 'Welcome.'\n[[page]]\nmaze = 'sample'\ntext = 'Watch.'";
    fs::write(folder.path("l.toml"), pages).unwrap();
    let mut viewer = folder.open(&["learn", &folder.path("l.toml")], 80, 24);
    viewer.press("s").type_in(&folder.path("1.svg")).shows("Saved");
    viewer.press("PgDn s").type_in(&folder.path("2.svg")).press("s").type_in(&folder.path("all.html"));
    let texts = |name| ["Mine", "Welcome.", "Watch."].map(|text| folder.read(name).contains(text));
    assert_eq!(
        ["1.svg", "2.svg", "all.html"].map(texts),
        [[true, true, false], [true, false, true], [true; 3]]
    );
}

#[test]
fn what_the_flags_changed_is_saved_or_the_reason_is_given() {
    const ADD_A_GHOST: &str = "Right 5 Space";
    for (text, flags, keys, said, saved) in [
        ("A..B\n", "--mode path", ADD_A_GHOST, "opens in path mode", "mode: path\nAZ.B\n"),
        ("A*.B\n", "--mode knights", "", "opens in knights mode", "mode: knights\nA*.B\n"),
        ("A..B\n", "--from 0,2", "", "opens in path mode", "..AB\n"),
        ("A.O.B\n", "--wall O", "", "Saved", "wall: O\nA.O.B\n"),
        ("A.▓.B\n", "--wall ▓", "", "Saved", "wall: ▓\nA.▓.B\n"),
        (
            "title: T\nmoves: 8\nfrom: 0,1\n...B\n",
            "--moves knight",
            "m Left m",
            "Saved",
            "title: T\nmoves: knight\nA..B\n",
        ),
        ("A..B\n", "--order DLUR", "Esc r Right Esc", "Saved", "search: dfs\norder: DLUR\nA..B\n"),
        ("1 3\nC . D\n", "--mode path", "", "no heading", "1 3\nC . D\n"),
    ] {
        let (folder, path) = Folder::with(text);
        let arguments: Vec<&str> = ["edit", &path].into_iter().chain(flags.split(' ')).collect();
        folder.open(&arguments, 200, 24).press(keys).press("Ctrl-S").shows(said);
        assert_eq!(folder.read("m.txt"), saved);
    }
}

#[test]
fn hexadecimal_digits_keep_their_case() {
    let (folder, path) = Folder::with("97\nef\n\n0,0\n0,1\n");
    let move_the_goal_right = "4 Down Right Space";
    folder.open(&["edit", &path], 100, 30).press(move_the_goal_right).press("Ctrl-S");
    assert_eq!(fs::read_to_string(&path).unwrap(), "97\nef\n\n0,0\n1,1\n");
}
