//! Drives the real binary in a pseudo-terminal.
#![cfg(unix)]

#[path = "common/session.rs"]
mod session;

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use session::{PATIENCE, Session};

impl Session {
    fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        self
    }

    /// Long enough for the next key not to belong to a burst.
    fn pause(&mut self) -> &mut Self {
        std::thread::sleep(Duration::from_millis(100));
        self
    }

    #[track_caller]
    fn gets_the_terminal_back(&mut self) -> &mut Self {
        self.until(|screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        })
    }

    #[track_caller]
    fn ends_cleanly(&mut self) {
        assert!(self.gets_the_terminal_back().child.wait().unwrap().success());
        assert!(format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}

#[test]
fn the_showcase_plays_to_its_answer_then_rests_and_quits() {
    let mut session = Session::start(Path::new("/"), "exec $R");
    session
        .sees("a second")
        .press("++++++")
        .sees("Answer: 10 seconds")
        .sees("paused")
        .press("4")
        .sees("shortest way");
    while session.output.recv_timeout(Duration::from_millis(300)).is_ok() {}
    // The mouse moves, and nothing is written.
    assert!(session.press("\x1b[<35;9;9M").output.recv_timeout(Duration::from_millis(300)).is_err());
    session.press("q").ends_cleanly();
}

#[test]
fn any_value_of_no_color_gives_glyphs_in_place_of_colours() {
    for (setting, has_colour) in [("NO_COLOR=", true), ("NO_COLOR=1", false), ("NO_COLOR=please", false)] {
        let mut session = Session::start(Path::new("/"), &format!("{setting} exec $R sample"));
        let screen = session.sees("quit").parser.screen();
        assert_eq!(screen.cell(0, 0).unwrap().bgcolor() != vt100::Color::Default, has_colour, "{setting}");
        assert_eq!(screen.contents().contains("####"), !has_colour, "{setting}");
        session.press("q").ends_cleanly();
    }
}

#[test]
fn a_piped_maze_takes_keys_even_while_its_search_runs() {
    let script = "$R gen --size 900x900 --seed 1 | $R";
    Session::start(Path::new("/"), script)
        .sees("Seed 1")
        .press("1\x1b[C\x1b[C\x1b[C")
        .sees("D takes step 2 of 2")
        .press("\x03")
        .ends_cleanly();
}

#[test]
fn it_gives_the_terminal_back_on_suspend_and_on_sigterm() {
    let mut session = Session::start(Path::new("/"), "exec $R sample");
    session.sees("paused").press("\x1a").gets_the_terminal_back();
    // It stops a moment after giving the terminal back, and a SIGCONT before then is lost on it.
    while session
        .signal(Signal::CONT)
        .output
        .recv_timeout(Duration::from_millis(200))
        .map(|bytes| session.parser.process(&bytes))
        .is_err()
    {}
    session.sees("Legend").signal(Signal::TERM).ends_cleanly();
}

#[test]
fn a_save_by_rename_is_followed_and_unsaved_work_survives_ctrl_c() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("m.txt"), "A..B\n").unwrap();
    let mut session = Session::start(folder.path(), "exec $R m.txt");
    session.sees("paused");
    fs::write(path("new"), "A....B\n").unwrap();
    fs::rename(path("new"), path("m.txt")).unwrap();
    session
        .sees("from 3 steps to 5 steps")
        .press("el ")
        .sees("walled apart")
        .press("\x03")
        .sees("m.recovered.txt")
        .ends_cleanly();
    assert_eq!(fs::read_to_string(path("m.recovered.txt")).unwrap(), "mode: path\nA#...B\n");
}

#[test]
fn a_file_is_followed_after_its_folder_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let write_in_new_folder =
        |maze| fs::create_dir(path("in")).and_then(|()| fs::write(path("in/m.txt"), maze)).unwrap();
    write_in_new_folder("A..B\n");
    let mut session = Session::start(folder.path(), "exec $R in/m.txt");
    session.sees("paused");
    fs::remove_dir_all(path("in")).unwrap();
    session.sees("is gone");
    write_in_new_folder("A....B\n");
    session.sees("from 3 steps to 5 steps");
    fs::write(path("in/m.txt"), "A.B...\n").unwrap();
    session.sees("from 5 steps to 2 steps").press("q").ends_cleanly();
}

#[test]
fn a_paste_is_never_keys_whether_or_not_the_terminal_marks_it() {
    for (start, end) in [("\x1b[200~", "\x1b[201~"), ("", "")] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("m.txt"), "A..B\n").unwrap();
        let mut session = Session::start(folder.path(), "exec $R m.txt");
        session.sees("paused").until(vt100::Screen::bracketed_paste);
        session.press(&format!("{start}Check every Row: questions?{end}")).sees("it is no maze");
        session.press("el qd").sees("in a burst").pause().press("\x1b").sees("place");
        session.press(&format!("{start}A......\r......B\r{end}")).sees("Unsaved changes");
        session
            .pause()
            .press("d")
            .sees("2×7")
            .pause()
            .press("q")
            .sees("discarded maze is kept")
            .ends_cleanly();
        assert_eq!(fs::read_to_string(folder.path().join("m.txt")).unwrap(), "A..B\n");
    }
}

#[test]
fn a_save_past_the_file_size_limit_leaves_the_file_and_the_edits() {
    let maze = format!("A{}B\n", ".".repeat(3000));
    for setup in ["", "ln m.txt link.txt;"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("m.txt"), &maze).unwrap();
        let mut session = Session::start(folder.path(), &format!("{setup} ulimit -f 1; exec $R edit m.txt"));
        session.sees("3001 steps").press("l \x13").sees("could not be saved").sees("*m.txt");
        assert_eq!(fs::read_to_string(folder.path().join("m.txt")).unwrap(), maze);
        session.press("\x03").until(|screen| !screen.alternate_screen()).sees("....B").ends_cleanly();
    }
}

#[test]
fn a_killed_editor_has_kept_its_work() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("m.txt"), "A..B\n").unwrap();
    let mut session = Session::start(folder.path(), "exec $R edit m.txt");
    session.sees("editing").press("l ").sees("walled apart");
    let tree = folder.path().canonicalize().unwrap();
    let journal = session
        .state
        .path()
        .join("ripplemaze/unsaved")
        .join(tree.strip_prefix("/").unwrap())
        .join("m.recovered.txt");
    let started = Instant::now();
    while !journal.exists() {
        assert!(started.elapsed() < PATIENCE, "no journal was written");
        session.pause();
    }
    session.signal(Signal::KILL).child.wait().unwrap();
    let script = format!("XDG_STATE_HOME={} exec $R m.txt", session.state.path().display());
    Session::start(folder.path(), &script)
        .sees("Ctrl-R")
        .press("\x12")
        .sees("is back")
        .press("\x13")
        .sees("Saved");
    assert_eq!(fs::read_to_string(folder.path().join("m.txt")).unwrap(), "A#.B\n");
}

#[test]
fn a_closed_terminal_ends_the_process_and_rescues_the_work() {
    let folder = tempfile::tempdir().unwrap();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_ripplemaze"));
    command.args(["edit", "--size", "1x2", "--theme", "dark"]);
    command.cwd(folder.path());
    command.env("XDG_STATE_HOME", folder.path());
    let mut child = pty.slave.spawn_command(command).unwrap();
    let (mut reader, mut keys, mut parser) =
        (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap(), vt100::Parser::default());
    for (awaited, key) in [("needs A", " "), ("needs B", "")] {
        while !parser.screen().contents().contains(awaited) {
            let mut bytes = [0; 1 << 14];
            let length = reader.read(&mut bytes).unwrap();
            assert!(length > 0, "the viewer ended before it said `{awaited}`");
            parser.process(&bytes[..length]);
        }
        keys.write_all(key.as_bytes()).unwrap();
    }
    drop((reader, keys, pty));
    let closed = Instant::now();
    while child.try_wait().unwrap().is_none() {
        assert!(closed.elapsed() < PATIENCE, "it is still running");
        std::thread::sleep(Duration::from_millis(10));
    }
    assert_eq!(child.wait().unwrap().exit_code(), 0);
    assert_eq!(fs::read_to_string(folder.path().join("maze.unsaved.txt")).unwrap(), "mode: path\nA.\n");
}

#[test]
fn a_key_lets_go_of_the_mouse_and_takes_it_back() {
    let has_mouse = |screen: &vt100::Screen| screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    let mut session = Session::start(Path::new("/"), "exec $R sample");
    session.sees("paused").until(has_mouse);
    session.press("M").until(|screen| !has_mouse(screen));
    session.press("M").until(has_mouse);
}

#[test]
fn a_rebuilt_program_runs_again_and_none_outlives_the_viewer() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("maze.txt", "A#.\n..B\n");
    write("program.sh", "echo @ 0 1 1 >&2; echo 3");
    let mut session =
        Session::start(folder.path(), "exec $R trace maze.txt --time-limit 600 -- sh program.sh");
    session.sees("added (0,1), which is a wall");
    write("program.sh", "echo @ 1 0 1 >&2; echo 3");
    session.sees("No fault found");

    // Opening this pipe waits for the program, and reading it ends only when the program has.
    assert!(std::process::Command::new("mkfifo").arg(folder.path().join("held")).status().unwrap().success());
    write("program.sh", "exec 3>held; sleep 600");
    let mut held = fs::File::open(folder.path().join("held")).unwrap();
    session.sees("running").press("q").ends_cleanly();
    let (done, finished) = std::sync::mpsc::channel();
    std::thread::spawn(move || done.send(held.read_to_end(&mut Vec::new()).unwrap()));
    assert_eq!(finished.recv_timeout(PATIENCE), Ok(0));
}
