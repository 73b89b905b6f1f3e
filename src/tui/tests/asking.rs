//! The question of what a file's symbols mean.

use super::*;

const ZERO_IS_WALL: &str = "21101\n00101\n01113\n";
const NO_ENDS: &str = "#####\n#...#\n#.#.#\n#...#\n#####\n";

impl Headless {
    /// Clicks the first character of `text`.
    pub(super) fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let (y, line) = screen.lines().enumerate().find(|(_, line)| line.contains(text)).unwrap();
        self.click(Position::new(line[..line.find(text).unwrap()].chars().count() as u16, y as u16))
    }

    fn click(&mut self, point: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), point);
        self.mouse(MouseEventKind::Up(MouseButton::Left), point);
        self
    }

    fn click_cell(&mut self, row: u32, col: u32) -> &mut Self {
        self.click(self.point_of(Pos::new(row, col)))
    }
}

#[test]
fn the_question_is_a_screen_of_its_own() {
    let (folder, path) = Folder::with("7 7 7\nwwwww\nw@__w\nw_w=w\nwwwww\n");
    assert_snapshot!(folder.open(&[&path], 80, 24).text());
}

#[test]
fn a_role_changes_by_key_or_click_and_the_answer_follows() {
    let (folder, path) = Folder::with(ZERO_IS_WALL);
    let mut viewer = folder.open(&[&path], 100, 28);
    viewer.shows("Answer: 6 steps").shows("--wall 0");
    viewer.press("Right").shows("Answer: no route").shows("--floor 0");
    viewer.press("1").shows("Answer: 6 steps");
    viewer.click_on("B  goal").shows("hazard").shows("--hazard 3");
}

#[test]
fn enter_plays_and_shows_the_flags_and_saving_keeps_them() {
    let (folder, path) = Folder::with(ZERO_IS_WALL);
    let mut viewer = folder.open(&[&path], 100, 28);
    viewer.press("Enter").shows("add: --wall 0").shows("pause");
    assert!(viewer.app.finish().unwrap().ends_with("m.txt --wall 0"));
    viewer.press("Ctrl-S").shows("Saved");
    assert_eq!(folder.read("m.txt"), format!("wall: 0\n{ZERO_IS_WALL}"));
    folder.open(&[&path], 100, 28).hides("What is each symbol?").press("End").shows("Answer: 6 steps");
}

#[test]
fn a_file_that_cannot_hold_the_answers_is_left_alone_and_a_drawn_copy_is_offered() {
    let json = "[[2,1,0],[0,1,3]]";
    let (folder, path) = Folder::with(json);
    folder.open(&[&path], 100, 28).press("Enter Ctrl-S").shows("drawn maze named").type_in("copy.txt");
    assert_eq!([folder.read("m.txt"), folder.read("copy.txt")], [json, "mode: path\nA.#\n#.B\n"]);
}

#[test]
fn the_ends_are_placed_by_click_or_cursor() {
    let (folder, path) = Folder::with(NO_ENDS);
    let mut viewer = folder.open(&[&path], 100, 28);
    viewer.shows("--from 1,1 --to 3,3").click_cell(1, 2).click_cell(3, 2).shows("--from 1,2 --to 3,2");
    viewer.press("l g").shows("--from 1,2 --to 3,3").shows("Answer: 3 steps");
    viewer.click_cell(2, 2).shows("free cell of floor");
    viewer.press("Enter Ctrl-S");
    assert_eq!(folder.read("m.txt"), "#####\n#.A.#\n#.#.#\n#..B#\n#####\n");
}

#[test]
fn the_lines_of_the_maze_can_be_changed() {
    let (folder, path) = Folder::with(&format!("5 5\n2 2\n4 4\n{NO_ENDS}"));
    let mut viewer = folder.open(&[&path], 100, 28);
    viewer.shows("--lines 4-8").press("Down Down Right").shows("--lines 5-8");
    viewer.press("Down Right").shows("the file has 8 lines");
}

#[test]
fn a_key_asks_about_any_file_and_escape_changes_nothing() {
    let mut viewer = open(&["sample"], 100, 28);
    viewer.press("w Down 2").shows("--floor '#'").press("Esc End").shows("Answer: 3 minutes");
    viewer.press("n w").shows("made here");

    let (folder, path) = Folder::with(ZERO_IS_WALL);
    folder.open(&[&path], 100, 28).press("Esc").shows("m.txt:1:4").press("w").shows("What is each symbol?");
}

#[test]
fn mending_the_file_ends_the_question() {
    let (folder, path) = Folder::with("A.?.B\n");
    let mut viewer = folder.open(&[&path], 100, 28);
    viewer.shows("What is each symbol?");
    fs::write(&path, "A...B\n").unwrap();
    viewer.notice_file().hides("What is each symbol?").press("End").shows("Answer: 4 steps");
}

#[test]
fn the_editor_opens_after_the_question() {
    let (folder, path) = Folder::with(ZERO_IS_WALL);
    assert!(folder.open(&["edit", &path], 100, 28).press("Enter").session().is_editing());
}

#[test]
fn a_pasted_grid_is_asked_about_and_pasted_words_are_not() {
    let mut viewer = open(&["sample"], 100, 28);
    viewer.paste("hello\nworld").shows("no maze").paste("....").shows("no maze");
    viewer.paste("[[1,1,0],\n [0,1,1],\n [0,0,1]]").shows("--wall 0");
}

#[test]
fn assumed_ends_are_named_on_screen() {
    let (folder, path) = Folder::with("#.###\n#...#\n###.#\n");
    folder.open(&[&path], 120, 28).shows("two gaps in its frame, from (0,1) to (2,3)");
}
