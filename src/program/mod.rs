//! Runs the user's program once: without a shell, within limits, and leaving nothing behind.

use std::ffi::OsString;
use std::io::{Read, Seek, Write};
use std::ops::ControlFlow;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::Context;
use wait_timeout::ChildExt;

use crate::platform;
use crate::text::printable;

const MOST_OUTPUT: u64 = 1 << 20;

pub(crate) struct Program {
    /// The program and its arguments; never empty.
    pub command: Vec<OsString>,
    pub time_limit: Duration,
    /// Set when the user asks to stop.
    pub interrupted: Arc<AtomicBool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Printed(String),
    /// With what it wrote to standard error.
    Crashed(ExitStatus, String),
    TimedOut,
    Flooded,
    Interrupted,
}

impl Program {
    pub fn run(&self, input: &str) -> anyhow::Result<Ending> {
        // A file, unlike a pipe, cannot block us when the program does not read it.
        let mut stdin = tempfile::tempfile().context("cannot make a temporary file")?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = platform::spawn_group(&mut command).with_context(|| self.cannot_run())?;

        let is_flooding = Arc::new(AtomicBool::new(false));
        let stdout = child.stdout.take().map(|pipe| collect(pipe, Some(is_flooding.clone()))).transpose();
        let stderr = child.stderr.take().map(|pipe| collect(pipe, None)).transpose();
        let waited = self.wait(&mut child, &is_flooding);
        platform::kill_group(&mut child);
        let (stdout, stderr) = (stdout?, stderr?);
        let status = match waited? {
            ControlFlow::Continue(status) => status,
            ControlFlow::Break(ending) => return Ok(ending),
        };
        let text = |pipe: Option<mpsc::Receiver<String>>| pipe?.recv_timeout(self.time_limit).ok();
        Ok(match text(stdout) {
            _ if is_flooding.load(Ordering::Relaxed) => Ending::Flooded,
            _ if !status.success() => Ending::Crashed(status, text(stderr).unwrap_or_default()),
            Some(output) => Ending::Printed(output),
            None => Ending::TimedOut,
        })
    }

    /// Waits until the program exits, or there is a reason to break off.
    fn wait(
        &self,
        child: &mut Child,
        is_flooding: &AtomicBool,
    ) -> std::io::Result<ControlFlow<Ending, ExitStatus>> {
        let started = Instant::now();
        loop {
            return Ok(match child.wait_timeout(Duration::from_millis(20))? {
                _ if self.interrupted.load(Ordering::Relaxed) => ControlFlow::Break(Ending::Interrupted),
                Some(status) => ControlFlow::Continue(status),
                None if is_flooding.load(Ordering::Relaxed) => ControlFlow::Break(Ending::Flooded),
                None if started.elapsed() > self.time_limit => ControlFlow::Break(Ending::TimedOut),
                None => continue,
            });
        }
    }

    fn cannot_run(&self) -> String {
        let name = printable(&self.command[0].to_string_lossy());
        let hint = match () {
            () if name.contains(' ') => "; it runs without a shell, so give each word separately".into(),
            () if !name.contains('/') && std::path::Path::new(&name).is_file() => {
                format!("; for the file here, write `./{name}`")
            }
            () => String::new(),
        };
        format!("cannot run `{name}`{hint}")
    }
}

/// Reads the start of `pipe`. Past the cap it raises `overflow` or, without one, discards the rest.
fn collect(
    mut pipe: impl Read + Send + 'static,
    overflow: Option<Arc<AtomicBool>>,
) -> anyhow::Result<mpsc::Receiver<String>> {
    let (sender, receiver) = mpsc::channel();
    platform::start_thread(move || {
        let mut bytes = Vec::new();
        let is_full = pipe
            .by_ref()
            .take(MOST_OUTPUT)
            .read_to_end(&mut bytes)
            .is_ok_and(|length| length as u64 == MOST_OUTPUT);
        match overflow {
            Some(overflow) => overflow.store(is_full, Ordering::Relaxed),
            None => drop(std::io::copy(&mut pipe, &mut std::io::sink())),
        }
        let _ = sender.send(String::from_utf8_lossy(&bytes).into_owned());
    })?;
    Ok(receiver)
}
