//! Work that may take more than a moment, and so runs away from the keys and the drawing.
//!
//! Whoever asks for a job holds its [`Pending`], and dropping that cancels it. So no result can
//! outlive the state that it was meant for.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::{Arc, Weak, mpsc};
use std::time::Duration;

use super::dialog::Preview;
use crate::diagram::FactSheet;
use crate::edit::Document;
use crate::explain::{Outcome, Story};
use crate::facts::Trial;
use crate::lesson::Revision;
use crate::platform;
use crate::run::Run;

/// A lane does one job at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Lane {
    Export,
    Open,
    Search,
    Explain,
    Facts,
    Toggle,
    Reload,
    Revise,
    Preview,
    Journal,
}

impl Lane {
    /// How long a job waits, in case a newer one takes its place.
    fn delay(self) -> Duration {
        match self {
            // Long enough for an editor to finish writing a small file. A slower one is read again.
            Self::Reload | Self::Revise => Duration::from_millis(10),
            Self::Journal => Duration::from_millis(250),
            _ => Duration::ZERO,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Length {
    /// Over before a frame could say that it had begun.
    Brief,
    Long,
}

pub(super) enum Report {
    /// Comes ahead of `Searched`, and leaves the job running.
    Answered(Outcome),
    Searched(Vec<Arc<Run>>),
    Opened(Document),
    /// `None` if the file is as it was.
    Reloaded(Option<Document>),
    /// `None` if the lesson is as it was.
    Revised(Option<Revision>),
    Explained(Box<Story>),
    /// `None` if the maze lacks its walkers.
    Appraised(Option<Arc<FactSheet>>),
    Toggled(Vec<Trial>),
    Previewed(Preview),
    Exported(anyhow::Result<PathBuf>),
    Journalled,
    Panicked,
}

/// Keeps a job wanted.
#[must_use = "dropping it cancels the job"]
pub(super) struct Pending(#[expect(dead_code, reason = "it is only held")] Arc<()>);

/// A report on its way to the app.
pub(super) struct Delivery {
    wanted: Weak<()>,
    report: Report,
}

impl Delivery {
    /// The report, if it is still wanted.
    pub fn open(self) -> Option<Report> {
        (self.wanted.strong_count() > 0 || matches!(self.report, Report::Panicked)).then_some(self.report)
    }
}

/// It may report early, and hears back whether it is still wanted.
type JobBody = Box<dyn FnOnce(&dyn Fn(Report) -> bool) -> Report + Send>;

pub(super) struct Job {
    lane: Lane,
    length: Length,
    wanted: Weak<()>,
    work: JobBody,
}

impl Job {
    pub fn run(self, deliver: &dyn Fn(Delivery)) {
        let Self { wanted, work, .. } = self;
        let report = |report| {
            deliver(Delivery { wanted: wanted.clone(), report });
            wanted.strong_count() > 0
        };
        if wanted.strong_count() > 0 {
            report(catch_unwind(AssertUnwindSafe(|| work(&report))).unwrap_or(Report::Panicked));
        }
    }

    /// Runs on this thread.
    pub fn run_here(self) -> Vec<Delivery> {
        let (sender, deliveries) = mpsc::channel();
        self.run(&|delivery| drop(sender.send(delivery)));
        deliveries.try_iter().collect()
    }
}

/// Where jobs are asked for.
#[derive(Clone)]
pub(super) struct Jobs(mpsc::Sender<Job>);

impl Jobs {
    /// With the end that the jobs come out of.
    pub fn new() -> (Self, mpsc::Receiver<Job>) {
        let (sender, receiver) = mpsc::channel();
        (Self(sender), receiver)
    }

    pub fn ask(
        &self,
        lane: Lane,
        length: Length,
        work: impl FnOnce(&dyn Fn(Report) -> bool) -> Report + Send + 'static,
    ) -> Pending {
        let wanted = Arc::new(());
        // This fails only when the viewer is ending.
        let _ = self.0.send(Job { lane, length, wanted: Arc::downgrade(&wanted), work: Box::new(work) });
        Pending(wanted)
    }
}

/// A thread for each lane, started when it is first needed.
pub(super) struct Workers<F> {
    lanes: HashMap<Lane, mpsc::Sender<Job>>,
    deliver: F,
}

impl<F: Fn(Delivery) + Clone + Send + 'static> Workers<F> {
    pub fn new(deliver: F) -> Self {
        Self { lanes: HashMap::new(), deliver }
    }

    /// Starts `job`, or hands it back if it is brief or no thread can be had for it.
    pub fn take(&mut self, job: Job) -> Option<Job> {
        if job.length == Length::Brief {
            return Some(job);
        }
        let lane = self.lanes.entry(job.lane).or_insert_with(|| {
            let ((sender, jobs), deliver) = (mpsc::channel::<Job>(), self.deliver.clone());
            // Without a thread, the receiver is dropped and every job comes back.
            let _ = platform::start_thread(move || {
                while let Ok(job) = jobs.recv() {
                    std::thread::sleep(job.lane.delay());
                    jobs.try_iter().last().unwrap_or(job).run(&deliver);
                }
            });
            sender
        });
        lane.send(job).err().map(|unsent| unsent.0)
    }
}
