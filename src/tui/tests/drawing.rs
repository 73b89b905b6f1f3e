//! The editor's tools, by keys and by mouse.

use super::*;

impl Headless {
    /// The maze as it would be saved, without its heading.
    pub(super) fn rows(&self) -> String {
        let session = self.session();
        let drawn = crate::format::Case::new(None, session.rules(), session.maze().clone()).drawn();
        drawn.lines().filter(|line| !line.contains(':')).map(|line| format!("{line}\n")).collect()
    }

    /// Does that, which is to give `after` and be one step of undo and of redo.
    #[track_caller]
    fn edits(&mut self, edit: impl FnOnce(&mut Self) -> &mut Self, after: &str) -> &mut Self {
        let before = self.rows();
        assert_eq!(edit(self).rows(), after);
        assert_eq!(self.press("u").rows(), before);
        assert_eq!(self.press("U").rows(), after);
        self
    }
}

const FIELD: &str = "A.....\n......\n......\n.....B\n";

#[test]
fn a_line_is_straight_however_the_cursor_got_to_its_end() {
    editing(FIELD).edits(
        |viewer| viewer.press("/ Down Space Down Right Right Up Right Space"),
        "A.....\n####..\n......\n.....B\n",
    );
    editing(FIELD)
        .click_on("line")
        .edits(|viewer| viewer.drag_cells((0, 0), (2, 0)), "A.....\n#.....\n#.....\n.....B\n");
}

#[test]
fn a_box_can_be_filled_with_any_paint() {
    editing(FIELD)
        .edits(|viewer| viewer.press("b").drag_cells((2, 4), (0, 1)), "A####.\n.#..#.\n.####.\n.....B\n")
        .edits(|viewer| viewer.press("f 7 +").drag_cells((1, 2), (1, 2)), "A####.\n.#66#.\n.####.\n.....B\n")
        .edits(|viewer| viewer.press("2 Up Space"), "A.....\n..66..\n......\n.....B\n");
}

#[test]
fn a_frame_goes_round_the_maze_or_the_selection_and_spares_the_pieces() {
    editing(FIELD).edits(|viewer| viewer.press("F"), "A#####\n#....#\n#....#\n#####B\n");
    editing(FIELD)
        .press("v")
        .drag_cells((0, 3), (2, 5))
        .edits(|viewer| viewer.press("F"), "A..###\n...#.#\n...###\n.....B\n");
}

#[test]
fn escape_gives_up_a_shape_then_the_selection_and_only_then_the_editor() {
    let mut viewer = editing(FIELD);
    assert_eq!(viewer.press("b Space Right Right Down Esc").rows(), FIELD);
    assert!(!viewer.app.content().is_unsaved());
    assert!(viewer.press("v Space Right Space Esc").session().is_editing());
    assert!(!viewer.press("Esc").session().is_editing());
}

#[test]
fn a_block_that_is_moved_harms_nothing_on_its_way() {
    let maze = "A#....\n##..#.\n......\n.....B\n";
    let moved = "......\n....#.\n...A#.\n...##B\n";
    editing(maze)
        .press("v Space Right Down Space")
        .edits(|viewer| viewer.press("m Right Right Right Down Down Space"), moved);
    editing(maze)
        .press("v")
        .drag_cells((0, 0), (1, 1))
        .edits(|viewer| viewer.drag_cells((1, 1), (3, 4)), moved);
}

#[test]
fn a_paste_has_no_second_walker_and_can_be_mirrored_before_it_is_put_down() {
    let mut viewer = editing("A#....\n#Z....\n......\n.....B\n");
    viewer.press("P").shows("Nothing has been copied");
    viewer.press("v").drag_cells((0, 0), (1, 1)).press("y");
    viewer.edits(|viewer| viewer.press("P |").drag_cells((0, 4), (0, 4)), "A#..#.\n#Z..Z#\n......\n.....B\n");
    viewer.edits(|viewer| viewer.press("x"), "A#....\n#Z....\n......\n.....B\n");
}

#[test]
fn the_maze_or_the_selection_can_be_mirrored() {
    editing("A#.\n..B\n")
        .edits(|viewer| viewer.press("|"), ".#A\nB..\n")
        .edits(|viewer| viewer.click_on("flip"), "B..\n.#A\n")
        .edits(|viewer| viewer.press("v").drag_cells((1, 0), (1, 1)).press("|"), "B..\n#.A\n");
}

#[test]
fn symmetry_mirrors_ground_and_ghosts_but_no_walker() {
    let (left_right, on_to_a_half_turn) = ("s", "s s s");
    let (wall, first_walker, ghost) = ("1", "3", "5");
    editing(FIELD)
        .edits(
            |viewer| viewer.press(left_right).drag_cells((0, 1), (1, 1)),
            "A#..#.\n.#..#.\n......\n.....B\n",
        )
        .edits(|viewer| viewer.press(ghost).drag_cells((2, 0), (2, 1)), "A#..#.\n.#..#.\n.Z..Z.\n.....B\n")
        .edits(|viewer| viewer.press("x"), "A#..#.\n.#..#.\n......\n.....B\n")
        .edits(|viewer| viewer.press(first_walker).press("Space"), ".#..#.\n.#..#.\n.A....\n.....B\n")
        .edits(
            |viewer| viewer.press(on_to_a_half_turn).press(wall).press("Right Space"),
            ".#..#.\n.#.##.\n.A#...\n.....B\n",
        );
}

#[test]
fn a_size_is_typed() {
    editing(FIELD)
        .edits(|viewer| viewer.click_on("resize").type_in("2x7"), "A......\n.......\n")
        .press("G")
        .type_in("large")
        .shows("Expected rows and columns");
}

#[test]
fn among_thin_walls_the_tools_work_on_borders() {
    let maze = "+---+---+---+\n| A         |\n+   +   +   +\n|         B |\n+---+---+---+\n";
    let boxed = "+---+---+---+\n| A |       |\n+---+   +   +\n|         B |\n+---+---+---+\n";
    editing(maze)
        .edits(|viewer| viewer.press("b Space Space"), boxed)
        .edits(
            |viewer| viewer.press("|"),
            "+---+---+---+\n|       | A |\n+   +   +---+\n| B         |\n+---+---+---+\n",
        )
        .edits(
            |viewer| viewer.press("/ Down Space Right Space"),
            "+---+---+---+\n|       | A |\n+---+---+---+\n| B         |\n+---+---+---+\n",
        );
}

#[test]
fn a_block_takes_its_thin_walls_along_but_not_the_frame() {
    editing("+---+---+---+\n| A |       |\n+---+   +   +\n|         B |\n+---+---+---+\n")
        .press("v Space Space")
        .edits(
            |viewer| viewer.press("m Right Space"),
            "+---+---+---+\n|     A |   |\n+   +---+   +\n|         B |\n+---+---+---+\n",
        );
}

#[test]
fn mirroring_a_selection_leaves_a_thin_frame_whole() {
    editing("+---+---+---+\n| A       B |\n+---+---+---+\n")
        .press("v Space Right Space")
        .edits(|viewer| viewer.press("|"), "+---+---+---+\n|     A   B |\n+---+---+---+\n");
}

#[test]
fn a_block_is_not_moved_so_that_one_walker_covers_another() {
    editing("A..B.\n")
        .press("v Space Space")
        .edits(|viewer| viewer.press("m Right Right Right Space"), "..AB.\n");
    editing("A..B.\n")
        .press("v Space Space")
        .edits(|viewer| viewer.press("m Right Right Right Right Space"), "...BA\n");
}

#[test]
fn a_shape_that_is_given_up_leaves_what_could_be_redone() {
    let (add_a_wall_and_undo, begin_a_box_and_give_up, redo) = ("Right Space u", "b Space Right Esc", "U");
    assert_eq!(
        editing("A..B\n").press(add_a_wall_and_undo).press(begin_a_box_and_give_up).press(redo).rows(),
        "A#.B\n"
    );
}
