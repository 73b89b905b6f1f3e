//! Getting back work that was interrupted or discarded.

use super::*;

const OFFER: &str = "Ctrl-R brings back work";

impl Folder {
    /// Draws a wall that many cells right of the first walker, and presses Ctrl-C.
    fn interrupt(&self, arguments: &[&str], cells: usize) -> String {
        let mut viewer = self.open(&[&["edit"], arguments].concat(), 200, 24);
        viewer.press(&"Right ".repeat(cells)).press("Space").app.finish().unwrap()
    }
}

#[test]
fn every_recovery_file_is_offered_and_goes_once_its_work_is_saved() {
    let (folder, path) = Folder::with("A...B\n");
    assert!(folder.interrupt(&[&path], 1).ends_with("m.recovered.txt"));
    assert!(folder.interrupt(&[&path], 2).ends_with("m.recovered-2.txt"));
    folder.open(&[&path], 200, 24).shows("and in 1 older file");
    fs::remove_file(folder.path("m.recovered.txt")).unwrap();

    let mut viewer = folder.open(&[&path], 200, 24);
    viewer
        .shows("m.recovered-2.txt")
        .press("Ctrl-R")
        .shows("*m.txt")
        .press("u")
        .hides("*m.txt")
        .press("U Ctrl-S");
    assert_eq!(folder.read("m.txt"), "A.#.B\n");
    folder.open(&[&path], 200, 24).hides(OFFER).press("Ctrl-R").shows("no discarded or unsaved work");
}

#[test]
fn a_recovery_file_is_offered_for_its_own_maze_and_case_alone() {
    let folder = Folder::new();
    let names = ["sample.in", "sample.txt", "sample"].map(|name| folder.path(name));
    names.iter().for_each(|name| fs::write(name, "2\n1 3\nM.G\n1 4\nM..G\n").unwrap());
    folder.interrupt(&[&names[0], "--case", "2"], 1);
    for other in [&names[1], &names[2], "sample"] {
        folder.open(&[other], 200, 24).hides(OFFER);
    }
    folder.open(&[&names[0]], 200, 24).shows(OFFER).press("Ctrl-R").shows("case 2/2").press("Ctrl-S");
    assert_eq!(folder.read("sample.in"), "2\n1 3\nM.G\n1 4\nMX.G\n");

    folder.interrupt(&["sample"], 1);
    folder.open(&[&names[1]], 200, 24).hides(OFFER);
    folder.open(&["sample"], 200, 24).shows("sample.unsaved.txt");
}

#[cfg(unix)]
#[test]
fn a_recovery_file_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let (folder, path) = Folder::with("A...B\n");
    folder.interrupt(&[&path], 1);
    assert_eq!(fs::metadata(folder.path("m.recovered.txt")).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn work_survives_an_end_without_warning() {
    let (folder, path) = Folder::with("A...B\n");
    folder.open(&["edit", &path], 200, 24).press("Right Space u");
    folder.open(&["edit", &path], 200, 24).hides(OFFER).press("Right Space Right Space");
    folder.open(&[&path], 200, 24).shows(OFFER).hides("older").press("Ctrl-R Ctrl-S");
    assert_eq!(folder.read("m.txt"), "A##.B\n");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn discarded_work_comes_back_at_once_or_another_day_and_is_not_pressed_on_anyone() {
    let (folder, path) = Folder::with("A...B\n");
    let mut viewer = folder.open(&["edit", &path], 200, 24);
    viewer.press("Right Space n d").shows("Seed").press("Ctrl-R").shows("*m.txt").press("q d");
    assert!(viewer.app.finish().unwrap().starts_with("The discarded maze is kept in"));
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    folder.open(&[&path], 200, 24).hides(OFFER).press("Ctrl-R Ctrl-S");
    assert_eq!(folder.read("m.txt"), "A#..B\n");
}

#[test]
fn a_recovery_file_stays_if_its_work_is_undone_or_it_is_what_was_saved() {
    let (folder, path) = Folder::with("A...B\n");
    folder.interrupt(&[&path], 1);
    for keys in ["Ctrl-R u Ctrl-S", "Ctrl-R u Right Right Space q d", "Ctrl-R u Right Right Space"] {
        folder.open(&[&path], 200, 24).press(keys);
        assert!(folder.read("m.recovered.txt").ends_with("A#..B\n"), "{keys}");
    }

    let (folder, path) = Folder::with("A...B\n");
    folder.interrupt(&[&path], 1);
    let mut viewer = folder.open(&[&path], 200, 24);
    viewer.press("Ctrl-R S Ctrl-U").send(UserEvent::Paste("m.recovered.txt".into()));
    viewer.press("Enter y").shows("Saved");
    assert!(folder.read("m.recovered.txt").ends_with("A#..B\n"));
}

#[test]
fn discarded_work_comes_back_into_the_file_as_it_is_now() {
    let (folder, path) = Folder::with("2\n1 3\nM.G\n1 4\nM..G\n");
    let mut viewer = folder.open(&["edit", &path], 200, 24);
    let (add_a_wall, discard_and_go_on, bring_back) = ("Right Space", "] d", "Ctrl-R");
    viewer.press(add_a_wall).press(discard_and_go_on).press(add_a_wall).press("Ctrl-S");
    viewer.press(bring_back).press("Ctrl-S").shows("Saved");
    assert_eq!(folder.read("m.txt"), "2\n1 3\nMXG\n1 4\nMX.G\n");
}

#[test]
fn work_that_is_older_than_its_file_replaces_it_only_after_a_question() {
    let (folder, path) = Folder::with("A...B\n");
    folder.interrupt(&[&path], 1);
    fs::write(&path, "A.....B\n").unwrap();
    let later = std::time::SystemTime::now() + Duration::from_secs(60);
    fs::File::options().write(true).open(&path).unwrap().set_modified(later).unwrap();
    folder.open(&[&path], 200, 24).press("Ctrl-R Ctrl-S").shows("has changed on disk");
    assert_eq!(folder.read("m.txt"), "A.....B\n");
}

#[test]
fn a_running_viewers_journal_is_not_offered_to_another() {
    let (folder, path) = Folder::with("A...B\n");
    let mut first = folder.open(&["edit", &path], 200, 24);
    first.press("Right Space");
    folder.open(&[&path], 200, 24).hides(OFFER).press("Ctrl-R").shows("no discarded or unsaved work");
    drop(first);
    folder.open(&[&path], 200, 24).shows(OFFER);
}

#[test]
fn neither_a_reload_nor_a_deleted_file_takes_the_only_copy_with_it() {
    let (folder, path) = Folder::with("A...B\n");
    let mut viewer = folder.open(&["edit", &path], 200, 24);
    viewer.press("Right Space");
    fs::write(&path, "A....B\n").unwrap();
    viewer.notice_file().press("u").shows("5 steps").press("Ctrl-R Ctrl-S y");
    assert_eq!(folder.read("m.txt"), "A#..B\n");

    fs::remove_file(&path).unwrap();
    let farewell = viewer.notice_file().press("q").app.finish().unwrap();
    let copy = farewell.strip_prefix("The discarded maze is kept in ").unwrap();
    assert!(fs::read_to_string(copy.trim_matches('"')).unwrap().ends_with("A#..B\n"));
}

#[cfg(unix)]
#[test]
fn work_that_was_done_through_a_link_is_offered_for_its_target() {
    let (folder, path) = Folder::with("A...B\n");
    std::os::unix::fs::symlink(&path, folder.path("link.txt")).unwrap();
    folder.interrupt(&[&folder.path("link.txt")], 1);
    folder.open(&[&path], 200, 24).shows(OFFER);
}
