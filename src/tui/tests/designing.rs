//! The editor's views, and what it says about the cursor's cell.

use super::*;

#[test]
fn one_key_goes_through_the_plain_maze_the_search_and_the_facts() {
    let mut viewer = editing("A....\n..#.B\n");
    viewer.shows("route").hides("reached").hides("Facts");
    viewer.press("V").shows("A: reached").hides("Facts");
    viewer.press("V").shows("2 best routes").shows("3 cells that all must pass").hides("reached");
    viewer.press("V").shows("route").hides("Facts");
}

#[test]
fn the_facts_and_the_cursor_s_cell_follow_every_stroke() {
    let mut viewer = editing("A....\n..#.B\n");
    viewer.press("V V Right Right").shows("Cell (0,2)").shows("As a wall: no route");
    viewer.press("Space").shows("As floor: 5 steps").shows("4 cells out of reach").hides("best route");
    viewer.shows("without this wall: 5 steps").press("u").shows("2 best routes");
}

#[test]
fn the_editor_has_rulers_and_coordinates_where_the_viewer_has_no_room_for_them() {
    let (folder, path) =
        Folder::with(&format!("A{}B\n{}", ".".repeat(23), ".........................\n".repeat(7)));
    let mut viewer = folder.open(&[&path], 50, 16);
    assert_eq!(viewer.session().viewport().gutter, 0);
    assert!(viewer.press("e Down").shows("(1,0)").session().viewport().gutter > 0);
}

#[test]
fn a_prompt_is_headed_by_what_it_asks_for() {
    editing("A.B\n").press("G").shows("╭ Size ").press("Esc T").shows("╭ Title ");
}

#[test]
fn no_line_of_the_help_is_cut() {
    let mut viewer = open(&["edit", "sample"], 80, 200);
    let screen = viewer.press("?").text();
    for binding in crate::tui::keys::bindings(crate::tui::keys::Context::Editor) {
        assert!(binding.help.split(' ').all(|word| screen.contains(word)), "{}\n{screen}", binding.help);
    }
}
