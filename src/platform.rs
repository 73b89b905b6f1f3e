//! Everything that differs between Unix and other systems.

pub(crate) use imp::*;

/// What the system asks of the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix sends these"))]
pub(crate) enum Signal {
    /// The process is to end, or its terminal has closed.
    End,
    Suspend,
    Resumed,
}

/// As [`std::thread::spawn`], with an error in place of its panic.
pub(crate) fn start_thread(work: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    let explained = |error| std::io::Error::other(format!("cannot start a thread: {error}"));
    std::thread::Builder::new().spawn(work).map(drop).map_err(explained)
}

#[cfg(unix)]
mod imp {
    use std::fs::{DirBuilder, Metadata};
    use std::io;
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};
    use std::path::Path;
    use std::process::Command;
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::fs::FileType;
    use rustix::process;
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    use super::{Signal, start_thread};

    const ENDING_SIGNALS: &[i32] = &[SIGINT, SIGTERM, SIGQUIT, SIGHUP];

    /// The signals that ask this process to end, less SIGHUP under `nohup`. Ask before catching any.
    pub fn heeded_ending_signals() -> impl Iterator<Item = i32> {
        // No safe call tells whether a signal is ignored, but a child inherits that.
        let survivor = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
        let ignores_hang_ups = survivor.is_ok_and(|status| status.success());
        ENDING_SIGNALS.iter().copied().filter(move |&signal| signal != SIGHUP || !ignores_hang_ups)
    }

    /// Calls `notify` from other threads.
    pub fn forward_signals(notify: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
        let mut signals =
            signal_hook::iterator::Signals::new(ENDING_SIGNALS.iter().chain(&[SIGTSTP, SIGCONT]))?;
        let on_hang_up = notify.clone();
        start_thread(move || {
            for signal in &mut signals {
                notify(match signal {
                    SIGTSTP => Signal::Suspend,
                    SIGCONT => Signal::Resumed,
                    _ => Signal::End,
                });
            }
        })?;
        // A closed terminal does not always send SIGHUP, and the key reader would spin on it.
        start_thread(move || {
            let terminal = io::stdout();
            let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                on_hang_up(Signal::End);
            }
        })
    }

    /// The length of the file that standard input comes from; 0 for a pipe, of which macOS would give what waits.
    pub fn input_length() -> u64 {
        let file = rustix::fs::fstat(io::stdin())
            .ok()
            .filter(|file| FileType::from_raw_mode(file.st_mode).is_file());
        file.map_or(0, |file| file.st_size as u64)
    }

    /// Makes a write past `ulimit -f` an error like any other. By default it kills the process.
    pub fn survive_the_file_size_limit() -> io::Result<()> {
        signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false))).map(drop)
    }

    /// Whether a new file under its name would lose nothing: no other link, owner, access list or tag.
    pub fn may_be_renamed_over(path: &Path, file: &Metadata) -> bool {
        let (user, group) = (process::geteuid().as_raw(), process::getegid().as_raw());
        // A new file gets its own label from SELinux.
        let has_attributes =
            xattr::list(path).is_ok_and(|mut names| names.any(|name| name != "security.selinux"));
        file.nlink() == 1 && file.uid() == user && file.gid() == group && !has_attributes
    }

    pub fn create_private_folder(path: &Path) -> io::Result<()> {
        DirBuilder::new().recursive(true).mode(0o700).create(path)
    }

    /// What tells a file from a copy that was given its length and time.
    pub type FileIdentity = (u64, i64, i64);

    pub fn identity(file: &Metadata) -> FileIdentity {
        (file.ino(), file.ctime(), file.ctime_nsec())
    }

    /// Stops the whole job, as Ctrl-Z does, and returns when it is continued.
    pub fn suspend() -> io::Result<()> {
        Ok(process::kill_current_process_group(process::Signal::STOP)?)
    }

    /// Starts a process in a group of its own, so that its children can be ended with it.
    pub fn spawn_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
        CommandWrap::from(command).wrap(ProcessGroup::leader()).spawn()
    }
}

#[cfg(not(unix))]
mod imp {
    use std::io;
    use std::process::Command;

    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

    pub fn heeded_ending_signals() -> impl Iterator<Item = i32> {
        signal_hook::consts::TERM_SIGNALS.iter().copied()
    }

    pub fn forward_signals(_: impl Fn(super::Signal) + Clone + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub fn input_length() -> u64 {
        0
    }

    pub fn survive_the_file_size_limit() -> io::Result<()> {
        Ok(())
    }

    /// Here a file's other links cannot be counted, and its access list would be lost.
    pub fn may_be_renamed_over(_: &std::path::Path, _: &std::fs::Metadata) -> bool {
        false
    }

    /// Within the user's own data, which is private already.
    pub fn create_private_folder(path: &std::path::Path) -> io::Result<()> {
        std::fs::create_dir_all(path)
    }

    pub type FileIdentity = Option<std::time::SystemTime>;

    pub fn identity(file: &std::fs::Metadata) -> FileIdentity {
        file.created().ok()
    }

    pub fn suspend() -> io::Result<()> {
        Ok(())
    }

    /// With `KillOnDrop`, Windows ends the job even if this process is killed.
    pub fn spawn_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
        CommandWrap::from(command).wrap(JobObject).wrap(KillOnDrop).spawn()
    }
}
