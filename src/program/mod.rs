//! Runs the user's program: without a shell, within limits, and leaving nothing behind.

mod brake;
mod capture;
mod command;
mod execution;
mod marking;

use std::io::{Seek, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::Context;
use process_wrap::std::ChildWrapper;

pub(crate) use brake::{Brake, Interrupted};
pub(crate) use command::CommandLine;
pub(crate) use execution::{Ending, Execution};
pub(crate) use marking::{Miss, mark, plain_form, right_output};

use crate::platform;
use capture::{Capture, Excess};

pub(crate) const MOST_OUTPUT: usize = 1 << 20;
/// How often a running program is looked at, and so how exactly it is timed.
const GLANCE: Duration = Duration::from_micros(500);
/// A longer gap between two glances is this process being suspended, and not the program's time.
const LONGEST_GLANCE: Duration = Duration::from_millis(100);
/// Only a child that has left its group keeps a pipe open for this long after the end.
const LINGERING: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub time: Duration,
    pub errors: Errors,
}

/// What becomes of standard error.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Errors {
    /// That many bytes end the run.
    UpTo(usize),
    EndKept,
    /// It is not even read, which costs the program the least time.
    Unread,
}

pub(crate) struct Program {
    command: CommandLine,
    brake: Brake,
}

impl Program {
    pub fn new(command: CommandLine, brake: Brake) -> Self {
        Self { command, brake }
    }

    /// A run that the brake stops is an [`Interrupted`] error, so that nothing is concluded from it.
    pub fn run(&self, input: &str, limits: Limits) -> anyhow::Result<Execution> {
        let _running = self.brake.hold()?;
        // A file, unlike a pipe, cannot block us when the program does not read it.
        let mut stdin = tempfile::tempfile().context("cannot make a temporary file")?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = self.command.to_command();
        command.stdin(stdin.try_clone()?).stdout(Stdio::piped());
        command.stderr(if limits.errors == Errors::Unread { Stdio::null() } else { Stdio::piped() });
        let mut group = platform::spawn_group(command).map_err(|error| self.command.cannot_run(&error))?;
        let started = Instant::now();

        let stdout = Capture::start(group.stdout().take(), Excess::Ends(MOST_OUTPUT));
        let excess = if let Errors::UpTo(most) = limits.errors {
            Excess::Ends(most)
        } else {
            Excess::DropsTheStart(MOST_OUTPUT)
        };
        let stderr = Capture::start(group.stderr().take(), excess);
        let is_flooding = || [&stdout, &stderr].into_iter().flatten().any(Capture::is_flooded);
        let waited = self.wait(group.as_mut(), started, limits.time, is_flooding);
        // This fails only where everything has ended already.
        let _ = group.kill();

        let (ending, time) = waited?;
        let deadline = Instant::now() + LINGERING;
        let [output, errors] = [stdout?, stderr?].map(|capture| capture.finish(deadline));
        let is_flooded = output.is_cut || errors.is_cut && matches!(limits.errors, Errors::UpTo(_));
        Ok(Execution {
            ending: if is_flooded { Ending::Flooded } else { ending },
            output: String::from_utf8_lossy(&output.bytes).into_owned(),
            errors: errors.bytes,
            has_lost_errors: errors.is_cut || limits.errors == Errors::Unread,
            time,
            has_read_input: stdin.stream_position()? > 0,
        })
    }

    fn wait(
        &self,
        group: &mut dyn ChildWrapper,
        started: Instant,
        limit: Duration,
        is_flooding: impl Fn() -> bool,
    ) -> anyhow::Result<(Ending, Duration)> {
        let (mut glanced, mut time) = (started, Duration::ZERO);
        loop {
            time += std::mem::replace(&mut glanced, Instant::now()).elapsed().min(LONGEST_GLANCE);
            // The program itself: its group may hold children that never end.
            let status = group.inner_mut().try_wait()?;
            self.brake.check()?;
            let ending = match status {
                Some(status) if status.success() => Ending::Finished,
                Some(status) => Ending::Crashed(status),
                None if time > limit => Ending::TimedOut(limit),
                None if is_flooding() => Ending::Flooded,
                None => {
                    std::thread::sleep(GLANCE);
                    continue;
                }
            };
            return Ok((ending, time));
        }
    }
}
