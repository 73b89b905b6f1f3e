//! The open file changes on disk.

use super::*;

#[test]
fn the_viewer_follows_its_file_through_breakage() {
    let (folder, path) = Folder::with("A.?..B\n");
    let mut viewer = folder.open(&[&path], 120, 24);
    viewer.press("Esc").shows("m.txt:1:3");
    fs::write(&path, "A.......B\n").unwrap();
    viewer.notice_file().press("1 Right Right Z").shows("D takes step 1 of 2");
    let zoom = viewer.session().viewport().zoom;
    fs::write(&path, "A.......\n..B\n").unwrap();
    viewer.notice_file().shows("too short");
    fs::write(&path, "A..........B\n").unwrap();
    viewer
        .notice_file()
        .shows("changed from 3 minutes to 4 minutes")
        .press("Esc")
        .shows("D takes step 1 of 2");
    assert_eq!(viewer.session().viewport().zoom, zoom);
}

#[test]
fn a_breakage_in_another_case_loses_neither_the_case_nor_the_start() {
    let good = "2\n1 3\nM.G\n1 9\nM.......G\n";
    let (folder, path) = Folder::with(&good.replace("M.G", "M?G"));
    let mut viewer = folder.open(&[&path, "--case", "2", "--at", "1"], 120, 24);
    viewer.shows("case 1/2").press("Esc Tab").shows("m.txt:3:2");
    for (text, expected) in [(good, "second 1"), ("", "empty"), (good, "is still 2 seconds")] {
        fs::write(&path, text).unwrap();
        viewer.notice_file().shows(expected);
    }
    fs::remove_file(&path).unwrap();
    viewer.notice_file().shows("case 2/2").shows("is gone").press("Ctrl-S");
    assert_eq!(fs::read_to_string(&path).unwrap(), good);
}

#[test]
fn undoing_every_edit_takes_up_the_change_on_disk_and_saving_keeps_the_mode() {
    let (folder, path) = Folder::with("mode: path\nA..B\n");
    let mut viewer = folder.open(&["edit", &path], 120, 24);
    viewer.press("Right Space");
    fs::write(&path, "mode: path\nA....B\n").unwrap();
    viewer
        .notice_file()
        .press("u")
        .shows("to 5 steps")
        .press("Shift-Tab Ctrl-S")
        .shows("opens in knights mode");
    assert_eq!(folder.read("m.txt"), "mode: knights\nA....B\n");
}

#[test]
fn a_mode_that_changes_on_disk_is_followed_and_not_written_back() {
    for flags in [&[][..], &["--mode", "path"]] {
        let (folder, path) = Folder::with("mode: path\nA..B\n");
        let mut viewer = folder.open(&[&[path.as_str()], flags].concat(), 120, 24);
        fs::write(&path, "mode: meet\nA..B\n").unwrap();
        viewer.notice_file().shows("from 3 steps to 1 minute").press("Ctrl-S").shows("no changes");
        assert_eq!(folder.read("m.txt"), "mode: meet\nA..B\n");
    }
}

#[test]
fn an_error_screen_says_nothing_of_the_maze_before_it() {
    let (folder, path) = Folder::with("A..B\n");
    let mut viewer = folder.open(&[&path], 120, 24);
    fs::write(&path, "A..B\n\n").unwrap();
    viewer.notice_file().shows("is still 3 steps").press("r");
    fs::write(&path, "A.?B\n").unwrap();
    viewer.notice_file().hides("Reloaded").hides("What if").shows("Mend the file");
}
