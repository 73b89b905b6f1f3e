//! Tests as (start, keys, result), on the real app without a terminal.

mod asking;
mod cases;
mod classroom;
mod designing;
mod drawing;
mod input;
mod lessons;
mod monkey;
mod recovery;
mod reloading;
mod saving;
mod thin;
#[cfg(unix)]
mod tracing;

use std::fs;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use insta::assert_snapshot;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::events::{Timing, UserEvent, interpret};
use super::palette::ColourDepth;
use super::session::Session;
use super::{Headless, Launch};
use crate::diagram::Panels;
use crate::edit::Folders;
use crate::lesson::LESSONS;
use crate::maze::Pos;
use crate::scene::{Ink, Theme};
use crate::search::Moment;

/// A user's folder, and beside it the viewer's private one.
#[derive(Clone)]
struct Folder(Rc<tempfile::TempDir>);

/// A viewer that writes nothing outside its folder.
struct Viewer(Headless, #[expect(dead_code, reason = "it keeps the folder in being")] Folder);

impl Deref for Viewer {
    type Target = Headless;

    fn deref(&self) -> &Headless {
        &self.0
    }
}

impl DerefMut for Viewer {
    fn deref_mut(&mut self) -> &mut Headless {
        &mut self.0
    }
}

fn open(arguments: &[&str], width: u16, height: u16) -> Viewer {
    Folder::new().open(arguments, width, height)
}

fn editing(maze: &str) -> Viewer {
    let (folder, path) = Folder::with(maze);
    folder.open(&["edit", &path], 100, 30)
}

/// What a terminal without bracketed paste makes of `text`.
fn burst(text: &str) -> Vec<UserEvent> {
    let key = |letter| Event::Key(if letter == '\r' { KeyCode::Enter } else { KeyCode::Char(letter) }.into());
    interpret(text.chars().map(key).collect(), Timing::Deliberate)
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

    #[track_caller]
    fn hides(&mut self, unwanted: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(unwanted), "{unwanted:?} in\n{text}");
        self
    }

    /// Gives that name at the prompt.
    fn type_in(&mut self, text: &str) -> &mut Self {
        self.press("Ctrl-U").paste(text).press("Enter")
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(UserEvent::Paste(text.into()));
        self
    }

    fn paste_as_keys(&mut self, text: &str) -> &mut Self {
        burst(text).into_iter().for_each(|event| self.send(event));
        self
    }

    /// The foreground and background of the first character of `text`, where that first stands.
    #[track_caller]
    fn colours_of(&mut self, text: &str) -> (Color, Color) {
        let screen = self.text();
        let found = screen
            .lines()
            .enumerate()
            .find_map(|(y, line)| Some((line[..line.find(text)?].chars().count(), y)));
        let (x, y) = found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        let cell = &self.draw()[(x as u16, y as u16)];
        (cell.fg, cell.bg)
    }

    fn mouse(&mut self, kind: MouseEventKind, point: Position) {
        self.send(UserEvent::Mouse(MouseEvent {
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

    fn point_of(&self, pos: Pos) -> Position {
        let viewport = self.session().viewport();
        viewport.canvas.positions().find(|&point| viewport.cell_near(point) == pos).unwrap()
    }

    fn drag_cells(&mut self, from: (u32, u32), to: (u32, u32)) -> &mut Self {
        let [from, to] = [from, to].map(|(row, col)| self.point_of(Pos::new(row, col)));
        self.drag(from, to)
    }

    fn notice_file(&mut self) -> &mut Self {
        self.app.check_file();
        self.finish_jobs();
        self
    }
}

impl Folder {
    fn new() -> Self {
        let folder = Self(Rc::new(tempfile::tempdir().unwrap()));
        fs::create_dir(folder.folders().current).unwrap();
        folder
    }

    /// With `text` as the file m.txt, and that file's path.
    fn with(text: &str) -> (Self, String) {
        let folder = Self::new();
        let path = folder.path("m.txt");
        fs::write(&path, text).unwrap();
        (folder, path)
    }

    fn folders(&self) -> Folders {
        Folders { current: self.0.path().join("mazes"), private: Some(self.0.path().join("private")) }
    }

    fn path(&self, name: &str) -> String {
        self.folders().current.join(name).to_str().unwrap().into()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn launch(&self, arguments: &[&str]) -> Launch {
        Launch { folders: self.folders(), ..crate::cli::launch(arguments).unwrap() }
    }

    /// Without colour, glyphs carry the whole meaning, so the text is the whole screen.
    fn open(&self, arguments: &[&str], width: u16, height: u16) -> Viewer {
        Viewer(
            Headless::with_depth(self.launch(arguments), Rect::new(0, 0, width, height), ColourDepth::None),
            self.clone(),
        )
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
            < viewer.session().search().shown_runs()[0].replay.trace().last_moment()
        {
            assert!(!viewer.text().contains("Answer"));
            let wait = viewer.app.next_frame().unwrap();
            viewer.app.advance(wait * 2);
        }
        viewer.shows(answer).app.advance(Duration::from_secs(60));
        assert_eq!(viewer.shows("paused").app.next_frame(), None);
    }
}

#[test]
fn options_belong_to_the_mode_opened_and_missing_pieces_are_named() {
    let mut viewer = open(&["sample", "--steps", "1,5"], 120, 36);
    viewer.shows("D takes 5 steps").press("2").shows("no ghost").shows("M takes 3 steps");
    viewer.press("3").shows("no shrubbery").press("1").shows("D takes 5 steps");
    viewer.press("End r Down Left Left Left Left").shows("Answer: 4 minutes");
}

#[test]
fn tab_passes_over_modes_that_the_maze_has_no_pieces_for() {
    let mut viewer = open(&["burning-house"], 80, 24);
    viewer.shows("6 Escape").hides("Knights").press("Tab").shows("all the floor");
    viewer.press("Tab").shows("leave the maze").press("7").shows("7 Terrain");
}

#[test]
fn one_key_sets_fire_beside_ghosts_and_costs_beside_plain_bfs() {
    open(&["two-shelters"], 120, 36).press("c End").shows("22 minutes").shows("no escape");
    open(&["free-road"], 120, 36).press("c End").shows("cost 16").shows("costs 68: 52 too much");
}

#[test]
fn the_cursor_jumps_to_its_moment_and_the_timeline_scrubs() {
    let mut viewer = open(&["sample"], 120, 36);
    viewer.drag_cells((0, 4), (0, 4)).shows("Cell (0,4)").shows("not reached yet");
    viewer.press("Enter").shows("2 steps, minute 1").shows("came from (1,4)");
    let (moment, track) = (viewer.session().player().moment(), viewer.app.areas().track());
    viewer.send(UserEvent::Resize(Rect::new(0, 0, 1, 1)));
    viewer.send(UserEvent::Resize(Rect::new(0, 0, 120, 36)));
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
fn the_screen_is_drawn_while_a_resized_maze_is_still_being_searched() {
    let mut viewer = open(&["edit", "sample"], 80, 24);
    let (add_two_rows, go_down_into_them, leave_the_editor) = ("rr", "jj", "e");
    for key in [add_two_rows, go_down_into_them, leave_the_editor].concat().chars() {
        viewer.app.handle(UserEvent::Key(crossterm::event::KeyCode::Char(key).into(), Timing::Deliberate));
    }
    viewer.shows("Searching");
}

#[test]
fn colours_follow_roles_and_not_spellings() {
    let (folder, _) = Folder::with("A..#\n...B\n");
    let lesson = "title = 't'\n[[page]]\nmaze = 'm.txt'\nat = 'layer 2'\ntext = 'A walk takes {walker} far.'";
    fs::write(folder.path("l.toml"), lesson).unwrap();
    for (theme, name) in [(Theme::Dark, "dark"), (Theme::Light, "light")] {
        let colour = |ink| Color::from(theme.rgb(ink));
        let mut viewer =
            Headless::new(folder.launch(&["learn", &folder.path("l.toml"), "--theme", name]), 100, 30);
        assert_eq!(viewer.colours_of("A walk"), (colour(Ink::Text), colour(Ink::Page)));
        assert_eq!(viewer.colours_of("A far").0, colour(Ink::FirstFrontier));
        assert_eq!(viewer.colours_of("B takes").0, colour(Ink::SecondFrontier));
        for (row, col, ink) in [
            (0, 0, Ink::FirstWalker),
            (0, 1, Ink::FirstFrontier),
            (1, 2, Ink::SecondFrontier),
            (0, 3, Ink::Wall),
        ] {
            let point = viewer.point_of(Pos::new(row, col));
            assert_eq!(viewer.draw()[point].bg, colour(ink), "({row},{col})");
        }
        assert_eq!(viewer.press("End").colours_of("Answer: 4").0, colour(Ink::Answer));
    }
}

#[test]
fn the_footer_says_what_a_key_would_do_now() {
    let mut viewer = open(&["sample"], 120, 24);
    viewer.shows("Space  play").press("Space").shows("Space  pause");
    viewer.app.advance(Duration::from_secs(60));
    viewer.shows("Space  play").press("e").shows("d  pen").press("d").shows("d  lift");
}

#[test]
fn each_notice_has_its_own_time() {
    let mut viewer = open(&["haunted-hall", "--play"], 120, 24);
    for notice in ["follows M", "follows G"] {
        viewer.press("f").app.advance(Duration::from_secs(2));
        viewer.shows(notice);
    }
    viewer.app.advance(Duration::from_secs(2));
    viewer.hides("follows");
}
