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

    #[track_caller]
    fn gets_the_terminal_back(&mut self) -> &mut Self {
        self.until(|screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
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
        .sees("playing")
        .press("++++++")
        .sees("Answer: 10 seconds")
        .sees("paused")
        .press("4")
        .sees("How few steps");
    while session.output.recv_timeout(Duration::from_millis(300)).is_ok() {}
    // The mouse moves, and nothing is written.
    assert!(session.press("\x1b[<35;9;9M").output.recv_timeout(Duration::from_millis(300)).is_err());
    session.press("q").ends_cleanly();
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
fn a_closed_terminal_ends_the_process_and_rescues_the_work() {
    let folder = tempfile::tempdir().unwrap();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_ripplemaze"));
    command.args(["edit", "--size", "1x2", "--theme", "dark"]);
    command.cwd(folder.path());
    let mut child = pty.slave.spawn_command(command).unwrap();
    let (mut reader, mut keys, mut parser) =
        (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap(), vt100::Parser::default());
    for (awaited, key) in [("needs A", " "), ("needs B", "")] {
        while !parser.screen().contents().contains(awaited) {
            let mut bytes = [0; 1 << 14];
            let length = reader.read(&mut bytes).unwrap();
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
    assert_eq!(fs::read_to_string(folder.path().join("maze.recovered.txt")).unwrap(), "mode: path\nA.\n");
}
