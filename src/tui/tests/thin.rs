//! Mazes of thin walls, drawn and edited.

use super::*;
use crate::maze::Edge;

const BEND: &str = "+--+--+--+\n|S       |\n+--+--+  +\n|E       |\n+--+--+--+\n";

#[test]
fn without_colour_they_are_lines_of_characters() {
    let (folder, path) = Folder::with(BEND);
    let mut viewer = folder.open(&[&path], 44, 16);
    assert_snapshot!("thin_tiles", viewer.press("Right").text());
    let (zoom_all_the_way_out, three_levels_in) = ("Z ".repeat(12), "z z z");
    assert_snapshot!("thin_rows", viewer.press(&zoom_all_the_way_out).press(three_levels_in).text());
}

#[test]
fn every_zoom_with_borders_shows_each_wall_and_no_other() {
    let (folder, path) = Folder::with(BEND);
    let mut viewer =
        Headless::with_depth(folder.launch(&[&path]), Rect::new(0, 0, 120, 50), ColourDepth::True);
    let wall = viewer.session().palette().colour(Ink::Wall);
    let mut zooms = 0;
    while viewer.session().viewport().zoom.has_borders {
        let (viewport, maze) = (viewer.session().viewport(), viewer.session().maze().clone());
        let buffer = viewer.draw().clone();
        for edge in maze.size().edges() {
            let (top, left) = viewport.zoom.corner_of(edge.pos());
            let (top, left) = (top + 2 * u32::from(viewport.canvas.y), left + u32::from(viewport.canvas.x));
            let (half, x) = if matches!(edge, Edge::Above(_)) { (top - 1, left) } else { (top, left - 1) };
            let cell = &buffer[(x as u16, (half / 2) as u16)];
            let colour = if cell.symbol() == "▀" && half % 2 == 0 { cell.fg } else { cell.bg };
            assert_eq!(colour == wall, maze.has_wall_on(edge), "{edge:?} at {:?}", viewport.zoom);
        }
        viewer.press("Z");
        zooms += 1;
    }
    assert!(zooms > 8, "{zooms}");
}

#[test]
fn space_and_an_arrow_toggle_the_wall_on_that_side() {
    let (folder, path) = Folder::with(BEND);
    let mut viewer = folder.open(&["edit", &path], 100, 28);
    viewer
        .shows("Answer: 5 steps")
        .press("Space")
        .shows("Which side?")
        .press("Down")
        .shows("Answer: 1 step.");
    viewer.press("Space Left Ctrl-S");
    assert_eq!(folder.read("m.txt"), "+--+--+--+\n S       |\n+  +--+  +\n|E       |\n+--+--+--+\n");
    viewer.press("u u").shows("Answer: 5 steps");
}

#[test]
fn a_drag_along_a_border_is_one_edit_and_the_right_button_carves() {
    let (folder, path) = Folder::with(BEND);
    let mut viewer = folder.open(&["edit", &path], 100, 28);
    let below = |viewer: &Headless, col| {
        let corner = viewer.point_of(Pos::new(1, col));
        Position::new(corner.x + 2, corner.y - 1)
    };
    let (from, to) = (below(&viewer, 0), below(&viewer, 1));
    viewer.drag(from, to).press("Ctrl-S");
    assert!(folder.read("m.txt").contains("\n+  +  +  +\n"));
    viewer.press("u").shows("Answer: 5 steps");

    let [above, under] = [0, 1].map(|row| viewer.point_of(Pos::new(row, 1)));
    viewer.mouse(MouseEventKind::Down(MouseButton::Right), above);
    viewer.mouse(MouseEventKind::Drag(MouseButton::Right), under);
    viewer.shows("Answer: 3 steps");
}

#[test]
fn a_new_row_keeps_the_frame_closed() {
    let (folder, path) = Folder::with(BEND);
    folder.open(&["edit", &path], 100, 28).press("j r Ctrl-S");
    assert!(folder.read("m.txt").ends_with("|E       |\n+  +  +  +\n|        |\n+--+--+--+\n"));

    let (folder, path) = Folder::with("+--+--+\n|S    |\n+--+  +\n|E     \n+--+--+\n");
    folder.open(&["edit", &path], 100, 28).press("j r Ctrl-S");
    assert!(folder.read("m.txt").ends_with("|E\n+  +  +\n|     |\n+--+--+\n"));
}
