//! Runs the user's program: without a shell, within limits, and leaving nothing behind.

mod brake;
mod command;
mod execution;
mod marking;

use std::io::{self, Read, Seek, Write};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::Context;
use process_wrap::std::ChildWrapper;

pub(crate) use brake::{Brake, Interrupted};
pub(crate) use command::CommandLine;
pub(crate) use execution::{Ending, Execution};
pub(crate) use marking::{Miss, mark, plain_form, right_output};

use crate::platform;

const MOST_OUTPUT: u64 = 1 << 20;
/// How often a running program is looked at, and so how exactly it is timed.
const GLANCE: Duration = Duration::from_micros(500);
/// Only a child that has left its group on purpose keeps a pipe open for this long after the end.
const LINGERING: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub time: Duration,
    /// The bytes of standard error that end a run. With `None`, all but the start is dropped.
    pub errors: Option<u64>,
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
        command.stdin(stdin.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = platform::spawn_group(command).with_context(|| self.command.cannot_run())?;
        let started = Instant::now();

        let is_flooding = Arc::new(AtomicBool::new(false));
        let stdout = collect(child.stdout().take(), Some(MOST_OUTPUT), &is_flooding);
        let stderr = collect(child.stderr().take(), limits.errors, &is_flooding);
        let ending = self.wait(child.as_mut(), started, limits.time, &is_flooding);
        let time = started.elapsed();
        // This fails only where everything has ended already.
        let _ = child.kill();

        let [output, errors] =
            [stdout?, stderr?].map(|pipe| pipe.recv_timeout(LINGERING).unwrap_or_default());
        let ending = ending?;
        Ok(Execution {
            ending: if is_flooding.load(Ordering::Relaxed) { Ending::Flooded } else { ending },
            output: String::from_utf8_lossy(&output).into_owned(),
            errors,
            time,
            has_read_input: stdin.stream_position()? > 0,
        })
    }

    fn wait(
        &self,
        group: &mut dyn ChildWrapper,
        started: Instant,
        limit: Duration,
        is_flooding: &AtomicBool,
    ) -> anyhow::Result<Ending> {
        loop {
            // The program itself: its group may hold children that never end.
            let status = group.inner_mut().try_wait()?;
            self.brake.check()?;
            if started.elapsed() > limit {
                return Ok(Ending::TimedOut(limit));
            }
            if let Some(status) = status {
                return Ok(if status.success() { Ending::Finished } else { Ending::Crashed(status) });
            }
            if is_flooding.load(Ordering::Relaxed) {
                return Ok(Ending::Flooded);
            }
            std::thread::sleep(GLANCE);
        }
    }
}

/// Reads `pipe` on a thread of its own, and raises `is_flooding` at the `limit`.
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    limit: Option<u64>,
    is_flooding: &Arc<AtomicBool>,
) -> io::Result<mpsc::Receiver<Vec<u8>>> {
    let mut pipe = pipe.ok_or(io::ErrorKind::NotConnected)?;
    let (sender, receiver) = mpsc::channel();
    let is_flooding = is_flooding.clone();
    platform::start_thread(move || {
        let mut bytes = Vec::new();
        let _ = pipe.by_ref().take(limit.unwrap_or(MOST_OUTPUT)).read_to_end(&mut bytes);
        if limit == Some(bytes.len() as u64) {
            is_flooding.store(true, Ordering::Relaxed);
        } else {
            let _ = io::copy(&mut pipe, &mut io::sink());
        }
        let _ = sender.send(bytes);
    })?;
    Ok(receiver)
}
