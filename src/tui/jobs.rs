//! Work that may take more than a moment, and so runs away from the keys and the drawing.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::{Arc, Weak, mpsc};

use super::picker::Preview;
use crate::edit::Document;
use crate::explain::{Findings, Outcome};
use crate::run::Run;

/// A lane does one job at a time, and only its newest job counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lane {
    Export,
    Open,
    Search,
    Explain,
    Reload,
    Preview,
}

impl Lane {
    const ALL: [Self; 6] =
        [Self::Export, Self::Open, Self::Search, Self::Explain, Self::Reload, Self::Preview];

    fn label(self) -> Option<&'static str> {
        match self {
            Self::Export => Some("exporting"),
            Self::Open => Some("reading"),
            Self::Search => Some("searching"),
            Self::Explain => Some("explaining"),
            Self::Reload | Self::Preview => None,
        }
    }
}

pub(super) enum Report {
    /// Comes ahead of `Searched`, and leaves the job running.
    Answered(Outcome),
    Searched(Vec<Arc<Run>>),
    Opened(Document),
    Reloaded(Option<Document>),
    Explained(Findings),
    Previewed(Preview),
    Exported(anyhow::Result<PathBuf>),
    Panicked,
}

/// Valid for as long as the app holds the other end, and so wants the job done.
#[derive(Clone)]
pub(super) struct Ticket(Lane, Weak<()>);

impl Ticket {
    fn is_wanted(&self) -> bool {
        self.1.strong_count() > 0
    }
}

/// It may report early, and hears back whether it is still wanted.
type Work = Box<dyn FnOnce(&dyn Fn(Report) -> bool) -> Report + Send>;

pub(super) struct Job {
    ticket: Ticket,
    work: Work,
    /// Over before a frame could say that it had begun.
    is_quick: bool,
}

impl Job {
    pub fn run(self, deliver: &dyn Fn(Ticket, Report)) {
        let Self { ticket, work, .. } = self;
        let report = |report| {
            deliver(ticket.clone(), report);
            ticket.is_wanted()
        };
        report(catch_unwind(AssertUnwindSafe(|| work(&report))).unwrap_or(Report::Panicked));
    }
}

/// The app's side: what it has asked for and still wants.
#[derive(Default)]
pub(super) struct Jobs {
    unstarted: Vec<Job>,
    wanted: [Option<Arc<()>>; Lane::ALL.len()],
}

impl Jobs {
    pub fn ask(
        &mut self,
        lane: Lane,
        is_quick: bool,
        work: impl FnOnce(&dyn Fn(Report) -> bool) -> Report + Send + 'static,
    ) {
        self.cancel(lane);
        let ticket = Ticket(lane, Arc::downgrade(self.wanted[lane as usize].insert(Arc::new(()))));
        self.unstarted.push(Job { ticket, work: Box::new(work), is_quick });
    }

    pub fn cancel(&mut self, lane: Lane) {
        self.wanted[lane as usize] = None;
        self.unstarted.retain(|job| job.ticket.0 != lane);
    }

    pub fn take_next(&mut self) -> Option<Job> {
        self.unstarted.pop()
    }

    /// Whether `report` is still wanted.
    pub fn accept(&mut self, ticket: Ticket, report: &Report) -> bool {
        let is_wanted = ticket.is_wanted();
        if is_wanted && !matches!(report, Report::Answered(_)) {
            self.cancel(ticket.0);
        }
        is_wanted || matches!(report, Report::Panicked)
    }

    pub fn is_busy(&self, lane: Lane) -> bool {
        self.wanted[lane as usize].is_some()
    }

    /// A word for what the user is waiting for.
    pub fn label(&self) -> Option<&'static str> {
        Lane::ALL.into_iter().filter(|&lane| self.is_busy(lane)).find_map(Lane::label)
    }
}

/// A thread for each lane, started when it is first needed.
pub(super) struct Workers<F> {
    lanes: [Option<mpsc::Sender<Job>>; Lane::ALL.len()],
    deliver: F,
}

impl<F: Fn(Ticket, Report) + Clone + Send + 'static> Workers<F> {
    pub fn new(deliver: F) -> Self {
        Self { lanes: Default::default(), deliver }
    }

    /// Starts `job`, or hands it back if it is quick.
    pub fn take(&mut self, job: Job) -> Option<Job> {
        if job.is_quick {
            return Some(job);
        }
        let lane = self.lanes[job.ticket.0 as usize].get_or_insert_with(|| {
            let ((sender, jobs), deliver) = (mpsc::channel::<Job>(), self.deliver.clone());
            std::thread::spawn(move || {
                while let Ok(job) = jobs.recv() {
                    jobs.try_iter().last().unwrap_or(job).run(&deliver);
                }
            });
            sender
        });
        lane.send(job).err().map(|unsent| unsent.0)
    }
}
