//! What one run of a program did.

use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    Crashed(ExitStatus),
    /// With the limit.
    TimedOut(Duration),
    /// It was stopped for printing too much.
    Flooded,
}

#[derive(Clone, Debug)]
pub(crate) struct Execution {
    pub ending: Ending,
    pub output: String,
    pub errors: Vec<u8>,
    /// Whether `errors` may lack some of standard error.
    pub has_lost_errors: bool,
    pub time: Duration,
    /// False too for a program that opens its standard input anew, or maps it.
    pub has_read_input: bool,
}

impl Execution {
    /// What it printed, if it came to its end.
    pub fn answer(&self) -> Option<&str> {
        (self.ending == Ending::Finished).then_some(&self.output)
    }

    /// The end of standard error, where a crash is explained, less the lines that tell of its search.
    pub fn last_words(&self) -> String {
        const LINES: usize = 20;
        let lines = self.errors.rsplit(|&byte| byte == b'\n').filter(|line| !line.starts_with(b"@"));
        let mut lines = Vec::from_iter(lines.take(LINES).map(String::from_utf8_lossy));
        lines.reverse();
        lines.join("\n").trim_end().into()
    }

    pub fn has_timed_out(&self) -> bool {
        matches!(self.ending, Ending::TimedOut(_))
    }
}
