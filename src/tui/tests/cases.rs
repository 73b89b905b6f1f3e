//! Adding, removing and titling cases.

use super::*;

/// What the file holds after those keys and Ctrl-S.
fn saved(text: &str, edit: impl FnOnce(&mut Headless) -> &mut Headless) -> String {
    let (folder, path) = Folder::with(text);
    edit(&mut folder.open(&["edit", &path], 100, 30)).press("Ctrl-S").shows("Saved");
    folder.read("m.txt")
}

const PLACE_BOTH: &str = "Space Right Space";
const THREE: &str = "title: One\nA.B\n\ntitle: Two\nmode: meet\nA..B\n\ntitle: Three\nA...B";

#[test]
fn a_title_is_added_changed_or_taken_away() {
    assert_eq!(saved("A.B\r\n", |viewer| viewer.press("T").type_in(" Mine ")), "title: Mine\r\nA.B\r\n");
    assert_eq!(saved(THREE, |viewer| viewer.press("] T").type_in("迷宫")), THREE.replace("Two", "迷宫"));
    assert_eq!(
        saved("My own maze\n1 3\nA.B\n", |viewer| viewer.press("T").type_in("New")),
        "title: New\n1 3\nA.B\n"
    );
    assert_eq!(saved("title: Old\nA.B\n", |viewer| viewer.press("T Ctrl-U Enter")), "A.B\n");
}

#[test]
fn a_case_is_added_after_this_one_in_the_file_s_own_form() {
    assert_eq!(
        saved("A.B", |viewer| viewer.press("N").shows("case 2/2").press(PLACE_BOTH)),
        "A.B\n\nmode: path\nAB.\n"
    );
    assert_eq!(
        saved("2\n1 5\nMG.ZZ\n1 4\nMGZZ\n", |viewer| viewer.press("N").shows("case 2/3").press(PLACE_BOTH)),
        "3\n1 5\nMG.ZZ\n1 5\nMG...\n1 4\nMGZZ\n"
    );
}

#[test]
fn cases_are_removed_and_the_rest_stay_as_written() {
    assert_eq!(
        saved(THREE, |viewer| viewer.press("] D").shows("Three")),
        "title: One\nA.B\n\ntitle: Three\nA...B"
    );
    assert_eq!(saved(THREE, |viewer| viewer.press("] D D D").shows("the only case")), "title: One\nA.B\n\n");
    assert_eq!(saved("2\n1 5\nMG.ZZ\n1 4\nMGZZ\n", |viewer| viewer.press("D")), "1\n1 4\nMGZZ\n");
}

#[test]
fn each_is_one_step_of_undo_and_a_case_comes_with_its_own_mode() {
    let (folder, path) = Folder::with(THREE);
    let mut viewer = folder.open(&["edit", &path], 130, 30);
    assert_eq!(viewer.press("D").shows("Two  case 1/2").session().mode().name(), "meet");
    assert_eq!(viewer.press("u").shows("One  case 1/3").session().mode().name(), "path");
    viewer.press("N").shows("case 2/4").press("u").shows("One  case 1/3");
    viewer.press("T").type_in("First").shows("*First").press("u").shows("One");
    assert!(!viewer.app.content().is_unsaved());
    viewer.press("N ] d").shows("Two  case 2/3");
}

#[test]
fn a_maze_without_a_file_is_saved_with_the_case_that_it_has_gained() {
    let folder = Folder::new();
    let mut viewer = folder.open(&["edit", "sample"], 100, 30);
    viewer.press("y N P Space Ctrl-S").type_in("two.txt").shows("Saved").shows("case 2/2");
    assert_eq!(folder.read("two.txt").matches("..A#.").count(), 2);
}

#[test]
fn a_new_case_that_is_brought_back_replaces_no_other() {
    let (folder, path) = Folder::with(THREE);
    let mut viewer = folder.open(&["edit", &path], 100, 30);
    viewer.press("N").press(PLACE_BOTH).press("] d Ctrl-R Ctrl-S").shows("Save it as a drawn maze");
    assert_eq!((viewer.rows().as_str(), folder.read("m.txt").as_str()), ("AB.\n", THREE));
}

#[test]
fn an_undone_removal_is_no_work_on_this_case() {
    let (folder, path) = Folder::with(THREE);
    let mut viewer = folder.open(&["edit", &path], 100, 30);
    viewer.press("D u");
    fs::write(&path, THREE.replace("Three", "Last")).unwrap();
    viewer.notice_file().press("Ctrl-R").shows("no discarded or unsaved work");
}
