//! Tests as (start, keys, result), on the real app without a terminal.

use std::fs;
use std::time::Duration;

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use insta::assert_snapshot;
use ratatui::layout::{Position, Rect};

use super::Headless;
use super::app::Request;
use super::keys::BINDINGS;
use super::palette::Depth;
use super::session::Session;
use crate::format::bundled::MAZES;
use crate::generate::Dice;
use crate::lesson::LESSONS;
use crate::maze::Pos;
use crate::search::Moment;

/// Without colour, glyphs carry the whole meaning, so the text is the whole screen.
fn open(arguments: &[&str], width: u16, height: u16) -> Headless {
    Headless::with_depth(crate::cli::launch(arguments).unwrap(), Rect::new(0, 0, width, height), Depth::None)
}

impl Headless {
    fn session(&self) -> &Session {
        self.app.session().unwrap()
    }

    fn text(&mut self) -> String {
        let buffer = self.draw();
        let rows = buffer.content.chunks(buffer.area.width.into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n")
            .collect()
    }

    #[track_caller]
    fn shows(&mut self, expected: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(expected), "no {expected:?} in\n{text}");
        self
    }

    fn type_in(&mut self, text: &str) -> &mut Self {
        self.press("Ctrl-U")
            .press(&text.chars().flat_map(|letter| [letter, ' ']).collect::<String>())
            .press("Enter")
    }

    fn mouse(&mut self, kind: MouseEventKind, point: Position) {
        self.send(Event::Mouse(MouseEvent {
            kind,
            column: point.x,
            row: point.y,
            modifiers: KeyModifiers::NONE,
        }));
    }

    fn drag(&mut self, from: Position, to: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), from);
        self.mouse(MouseEventKind::Drag(MouseButton::Left), to);
        self.mouse(MouseEventKind::Up(MouseButton::Left), to);
        self
    }

    fn drag_cells(&mut self, from: (u32, u32), to: (u32, u32)) -> &mut Self {
        let viewport = self.session().viewport();
        let point = |(row, col)| {
            viewport
                .canvas
                .positions()
                .find(|&point| viewport.cell_near(point) == Pos::new(row, col))
                .unwrap()
        };
        self.drag(point(from), point(to))
    }

    fn notice_file(&mut self) -> &mut Self {
        self.app.check_file();
        self.finish_jobs();
        self
    }
}

struct Folder(tempfile::TempDir);

impl Folder {
    fn with(text: &str) -> (Self, String) {
        let folder = Self(tempfile::tempdir().unwrap());
        let path = folder.path("m.txt");
        fs::write(&path, text).unwrap();
        (folder, path)
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

#[test]
fn screens() {
    assert_snapshot!(
        "ghosts_inspected",
        open(&["haunted-hall", "--at", "4"], 120, 36).press("Right Right l l l k").text()
    );
    assert_snapshot!("meet_by_cell", open(&["sample", "--origin", "1"], 80, 24).press("g Right").text());
    assert_snapshot!("knights_answer", open(&["best-shrubbery"], 120, 36).press("End").text());
    assert_snapshot!("overview_in_ascii", open(&["caverns", "--at", "30", "--ascii"], 80, 24).text());
    assert_snapshot!("scrolled", open(&["labyrinth", "--at", "20"], 60, 20).press("z z z L J").text());
    assert_snapshot!("comparison", open(&["dfs-detour"], 80, 24).press("c . . End").text());
    assert_snapshot!("explanation", open(&["diagonal-gap"], 100, 24).press("x").text());
    assert_snapshot!(
        "prediction",
        open(&["learn", "queue"], 80, 24).press("PgDn PgDn PgDn PgDn Right Space Down Space PgDn").text()
    );
    assert_snapshot!("editor", open(&["edit", "--size", "4x8"], 80, 24).press("Space").text());
    assert_snapshot!("help", open(&["sample"], 80, 24).press("?").text());
}

#[test]
fn the_answer_shows_only_at_the_end_in_every_mode() {
    for (key, answer) in [
        ("1", "Answer: 11 minutes"),
        ("2", "Answer: 10 seconds"),
        ("3", "Answer: 39 steps"),
        ("4", "Answer: 37 steps"),
    ] {
        let mut viewer = open(&["haunted-hall"], 120, 36);
        viewer.press("End").press(key).shows("paused").press("Space f");
        while viewer.session().player().moment()
            < viewer.session().search().shown_runs()[0].replay.trace.last_moment()
        {
            assert!(!viewer.text().contains("Answer"));
            viewer.app.advance(viewer.app.next_frame().unwrap() * 2);
        }
        viewer.shows(answer).app.advance(Duration::from_secs(60));
        assert_eq!(viewer.shows("paused").app.next_frame(), None);
    }
}

#[test]
fn options_belong_to_the_mode_opened_and_missing_pieces_are_named() {
    let mut viewer = open(&["sample", "--steps", "1,5"], 120, 36);
    viewer.shows("D takes 5 steps").press("Tab").shows("no ghosts").shows("M takes 3 steps");
    viewer.press("3").shows("no shrubbery").press("1").shows("D takes 5 steps");
    viewer.press("End r Down Down Left Left Left Left").shows("Answer: 4 minutes");
}

#[test]
fn the_cursor_jumps_to_its_moment_and_the_timeline_scrubs() {
    let mut viewer = open(&["sample"], 120, 36);
    viewer.drag_cells((0, 4), (0, 4)).shows("Cell (0,4)").shows("not reached yet");
    viewer.press("Enter").shows("2 steps, minute 1").shows("came from (1,4)");
    let (moment, track) = (viewer.session().player().moment(), viewer.app.areas().track());
    viewer.send(Event::Resize(1, 1));
    viewer.send(Event::Resize(120, 36));
    assert_eq!(viewer.session().player().moment(), moment);
    viewer.drag(track.as_position(), Position::new(track.right(), 0)).shows("Answer: 3 minutes");
}

#[test]
fn a_prediction_gives_nothing_away() {
    let mut viewer = open(&["sample"], 120, 36);
    assert!(!viewer.press("p Up").text().contains("Cell ("));
    assert_eq!(viewer.session().player().moment(), Moment(0));
    viewer.press("Space Enter").shows("1 right, 2 missed, 0 wrong");
}

#[test]
fn every_lesson_runs_on_a_clicker_with_its_whole_text_and_maze_at_80_by_24() {
    for lesson in LESSONS {
        let mut viewer = open(&["learn", lesson.name], 80, 24);
        while viewer.app.dialog().is_none() {
            let text = viewer.session().lesson().unwrap().page().text.to_string();
            assert!(
                Vec::from_iter(viewer.text().split_whitespace()).join(" ").contains(&text),
                "{}",
                viewer.text()
            );
            assert!(
                viewer.session().viewport().shows_everything()
                    && viewer.session().viewport().zoom.shows_single_cells(),
                "{}",
                viewer.text()
            );
            viewer.press("PgDn");
        }
        viewer.shows("Lessons");
    }
}

#[test]
fn a_maze_is_drawn_broken_mended_and_saved() {
    let (folder, _) = Folder::with("");
    let mut viewer = open(&["edit", &folder.path("new.txt"), "--size", "3x5"], 80, 24);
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
    viewer
        .press("x Left x")
        .drag_cells((2, 4), (0, 4))
        .shows("Answer: 8 steps")
        .press("m Down m r Ctrl-S")
        .shows("Saved");
    assert_eq!(folder.read("new.txt"), "mode: path\nA#...\n.##.B\n.....\n.....\n");
}

#[test]
fn unsaved_work_is_never_lost_unasked() {
    let (folder, path) = Folder::with("2\n1 4\nM..G\n1 3\nM.G\n");
    let mut viewer = open(&["edit", &path], 100, 24);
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

    assert!(viewer.app.rescue().unwrap().contains("m.recovered.txt"));
    assert_eq!(folder.read("m.recovered.txt"), "mode: ghosts\nA#.B\n");
    viewer.press("q s y");
    assert_eq!(
        (folder.read("m.txt").as_str(), viewer.app.take_request()),
        ("2\n1 4\nMX.G\n1 3\nM.G\n", Some(Request::Quit))
    );
    open(&[&path], 200, 24).shows("m.recovered.txt");
}

#[cfg(unix)]
#[test]
fn saving_writes_through_a_link_and_respects_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, path) = Folder::with("A..B\n");
    symlink(&path, folder.path("link.txt")).unwrap();
    let mut viewer = open(&["edit", &folder.path("link.txt")], 100, 24);
    viewer.press("Right Space Ctrl-S");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
    viewer.press("Right Space Ctrl-S").shows("read-only");
    assert_eq!(folder.read("m.txt"), "A#.B\n");
}

#[test]
fn the_viewer_follows_its_file_through_breakage() {
    let (_folder, path) = Folder::with("A.?..B\n");
    let mut viewer = open(&[&path], 120, 24);
    viewer.shows("m.txt:1:3");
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
fn a_key_exports_the_screen_and_another_makes_a_maze_that_fits() {
    let (folder, _) = Folder::with("");
    let mut viewer = open(&["sample"], 80, 24);
    viewer.press("c End s").type_in(&folder.path("both.svg")).shows("Saved");
    assert!(folder.read("both.svg").contains("D takes 3 steps"));
    viewer.press("n").shows("--seed");
    assert!(
        viewer.session().viewport().shows_everything()
            && viewer.session().viewport().zoom.shows_single_cells()
    );
}

#[test]
fn random_keys_clicks_and_resizes_never_panic() {
    let keys: Vec<&str> =
        BINDINGS.iter().flat_map(|(_, bindings)| *bindings).flat_map(|binding| binding.key_names()).collect();
    let seeds = std::env::var("RIPPLEMAZE_MONKEY_SEEDS").map_or(40, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let mut dice = Dice::new(seed);
        let (_folder, path) = Folder::with(MAZES[seed as usize % MAZES.len()].text);
        let launch = super::Launch { is_ascii: dice.percent(30), ..crate::cli::launch(&[&path]).unwrap() };
        let mut viewer = Headless::with_depth(
            launch,
            Rect::new(0, 0, 80, 24),
            dice.pick(&[Depth::None, Depth::Sixteen, Depth::Indexed, Depth::True]),
        );
        for _ in 0..500 {
            let screen = viewer.app.screen().area;
            let point = Position::new(
                dice.below(u32::from(screen.width) + 2) as u16,
                dice.below(u32::from(screen.height) + 2) as u16,
            );
            let button =
                dice.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right, MouseButton::Middle]);
            match dice.below(20) {
                0 => {
                    let most = dice.pick(&[3, 12, 50, 200]);
                    viewer.send(Event::Resize(
                        dice.between(1, most) as u16,
                        dice.between(1, most.min(60)) as u16,
                    ));
                }
                1 => viewer.app.advance(Duration::from_millis(dice.below(3000).into())),
                2..8 => {
                    use MouseEventKind::*;
                    viewer.mouse(
                        dice.pick(&[
                            Down(button),
                            Down(button),
                            Drag(button),
                            Drag(button),
                            Up(button),
                            ScrollUp,
                            ScrollDown,
                        ]),
                        point,
                    );
                }
                _ => drop(viewer.press(dice.pick(&keys))),
            }
            let text = viewer.text();
            assert!(text.is_ascii() || !viewer.app.screen().palette.is_ascii, "{text}");
            // It must neither write nor open files outside its own folder.
            let is_naming = matches!(viewer.app.dialog(), Some(super::dialog::Dialog::Name(..)));
            let is_browsing = matches!(viewer.app.dialog(), Some(super::dialog::Dialog::Picker(picker)) if picker.selected() >= MAZES.len());
            if is_naming || is_browsing {
                viewer.press("Esc");
            }
        }
    }
}

#[test]
fn a_breakage_in_another_case_loses_neither_the_case_nor_the_start() {
    let good = "2\n1 3\nM.G\n1 9\nM.......G\n";
    let (_folder, path) = Folder::with(&good.replace("M.G", "M?G"));
    let mut viewer = open(&[&path, "--case", "2", "--at", "1"], 120, 24);
    viewer.press("Tab").shows("m.txt:3:2");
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
    let mut viewer = open(&["edit", &path], 120, 24);
    viewer.press("Right Space");
    fs::write(&path, "mode: path\nA....B\n").unwrap();
    viewer.notice_file().press("u").shows("to 5 steps").press("Tab Ctrl-S").shows("opens in meet mode");
    assert_eq!(folder.read("m.txt"), "mode: meet\nA....B\n");
}

#[test]
fn the_screen_is_drawn_while_a_resized_maze_is_still_being_searched() {
    let mut viewer = open(&["edit", "sample"], 80, 24);
    for key in "rrjje".chars() {
        viewer.app.handle(Event::Key(crossterm::event::KeyCode::Char(key).into()));
    }
    viewer.shows("Searching");
}

#[test]
fn going_to_the_next_case_after_saving_under_a_new_name_stays_within_the_new_file() {
    let (folder, path) = Folder::with("2\n1 4\nM..G\n1 3\nM.G\n");
    let mut viewer = open(&["edit", &path], 120, 24);
    // The judge's format has no shrubbery, so this case goes to a file of its own.
    viewer.press("6 Right Space ] s").type_in(&folder.path("one.txt"));
    viewer.press("Ctrl-S").shows("no changes").press("End").shows("Answer: 1 second");
}
