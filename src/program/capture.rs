//! Collects what a program writes to one pipe, as it comes.

use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Instant;

use crate::platform;

/// What becomes of output past that many bytes.
#[derive(Clone, Copy)]
pub(super) enum Excess {
    /// The run is to be stopped.
    Ends(usize),
    DropsTheStart(usize),
}

#[derive(Default)]
pub(super) struct Captured {
    pub bytes: Vec<u8>,
    pub is_cut: bool,
}

pub(super) struct Capture {
    sink: Sink,
    closed: mpsc::Receiver<()>,
}

#[derive(Clone)]
struct Sink {
    captured: Arc<Mutex<Captured>>,
    excess: Excess,
}

impl Capture {
    /// Reads `pipe`, if there is one, on a thread of its own.
    pub fn start(pipe: Option<impl Read + Send + 'static>, excess: Excess) -> io::Result<Self> {
        let (sink, (closing, closed)) = (Sink { captured: Arc::default(), excess }, mpsc::channel());
        let mut filled = sink.clone();
        platform::start_thread(move || {
            if let Some(mut pipe) = pipe {
                let _ = io::copy(&mut pipe, &mut filled);
            }
            let _ = closing.send(());
        })?;
        Ok(Self { sink, closed })
    }

    pub fn is_flooded(&self) -> bool {
        matches!(self.sink.excess, Excess::Ends(_)) && self.sink.lock().is_cut
    }

    /// All that has come when the pipe closes, or by the `deadline`.
    pub fn finish(self, deadline: Instant) -> Captured {
        let _ = self.closed.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        std::mem::take(&mut self.sink.lock())
    }
}

impl Sink {
    fn lock(&self) -> MutexGuard<'_, Captured> {
        self.captured.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut captured = self.lock();
        captured.bytes.extend_from_slice(bytes);
        match self.excess {
            Excess::Ends(most) if captured.bytes.len() > most => {
                captured.bytes.truncate(most);
                captured.is_cut = true;
            }
            Excess::DropsTheStart(most) if captured.bytes.len() > most => {
                captured.bytes.drain(..most / 2);
                captured.is_cut = true;
            }
            _ => {}
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
