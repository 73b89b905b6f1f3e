//! The viewer: an event becomes an action, the action updates the app, and the app is drawn.

mod action;
mod app;
mod camera;
mod events;
mod headless;
mod jobs;
mod keys;
mod knobs;
mod layout;
mod palette;
mod picker;
mod player;
mod terminal;
mod update;
mod view;

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc;
use std::time::Instant;

use anyhow::{Context, bail, ensure};

pub use headless::Headless;

use crate::edit::Document;
use crate::lesson::Lesson;
use crate::platform::{self, Signal};
use crate::scene::Theme;
use crate::search::RuleOptions;
use crate::text::Origin;
use app::{App, Request};
use events::{Event, FileWatch};
use jobs::{Job, Workers};
use palette::Palette;
use terminal::Screen;

/// What the viewer opens with.
pub(crate) struct Launch {
    pub document: Document,
    pub case: usize,
    pub options: RuleOptions,
    pub start: Start,
    pub origin: Origin,
    /// `None` to ask the terminal.
    pub theme: Option<Theme>,
    pub is_ascii: bool,
}

pub(crate) enum Start {
    Watching { after_turn: Option<u32>, is_playing: bool },
    Editing,
    LessonMenu,
    Lesson(Lesson),
}

pub(crate) fn require_terminal() -> anyhow::Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "the viewer needs a terminal; for the answer alone, use `ripplemaze solve`"
    );
    Ok(())
}

pub(crate) fn run(launch: Launch) -> anyhow::Result<()> {
    require_terminal()?;
    let (sender, events) = mpsc::channel();
    let signals = sender.clone();
    platform::forward_signals(move |signal| drop(signals.send(Event::Signal(signal))))?;
    let palette = Palette::detect(launch.theme, launch.is_ascii);
    let mut screen = Screen::take().context("cannot set up the terminal")?;
    let mut app = App::new(launch, palette, screen.area()?);
    events::read_terminal(sender.clone());

    let ending = catch_unwind(AssertUnwindSafe(|| serve(&mut app, &mut screen, &sender, &events)));
    // Rescue comes first: giving back a terminal that has closed can itself go wrong.
    let rescued = app.rescue();
    drop(screen);
    if let Some(message) = rescued {
        let _ = writeln!(io::stderr(), "{message}");
    }
    ending.unwrap_or_else(|panic| resume_unwind(panic))
}

fn serve(
    app: &mut App,
    screen: &mut Screen,
    sender: &mpsc::Sender<Event>,
    events: &mpsc::Receiver<Event>,
) -> anyhow::Result<()> {
    let reports = sender.clone();
    let mut workers = Workers::new(move |ticket, report| drop(reports.send(Event::Report(ticket, report))));
    let (mut watch, mut clock) = (FileWatch::default(), Instant::now());
    loop {
        app.start_jobs(|job| workers.take(job));
        screen.draw(app)?;
        match watch.follow(app.document.path(), sender) {
            Ok(true) => drop(sender.send(Event::FileTouched)),
            Ok(false) => {}
            Err(error) => app.notice = Some(format!("Changes to the file will not be noticed: {error}.")),
        }

        // Paused, this blocks: nothing is drawn and no time is spent.
        let first = match app.next_frame() {
            Some(wait) => events.recv_timeout(wait.saturating_sub(clock.elapsed())).ok(),
            None => Some(events.recv()?),
        };
        app.advance(std::mem::replace(&mut clock, Instant::now()).elapsed());
        // Every waiting event is handled before the next frame, so frames are skipped, never keys.
        for event in first.into_iter().chain(events.try_iter()) {
            match event {
                Event::Terminal(event) => app.handle(event),
                Event::Report(ticket, report) => app.receive(ticket, report),
                Event::FileTouched => app.check_file(),
                Event::Signal(Signal::End) => return Ok(()),
                Event::Signal(Signal::Suspend) => app.request = Some(Request::Suspend),
                Event::Signal(Signal::Resumed) => screen.resume()?,
            }
            match app.request.take() {
                Some(Request::Quit) => return Ok(()),
                Some(Request::Abort) => bail!("a background task failed"),
                Some(Request::Suspend) => {
                    screen.suspend()?;
                    clock = Instant::now();
                }
                None => {}
            }
            app.start_jobs(|job| workers.take(job));
        }
    }
}

impl App {
    /// Offers each new job to `delegate`, and does those that it hands back here and now.
    fn start_jobs(&mut self, mut delegate: impl FnMut(Job) -> Option<Job>) {
        while let Some(job) = self.jobs.take_next() {
            let reports = RefCell::new(Vec::new());
            if let Some(job) = delegate(job) {
                job.run(&|ticket, report| reports.borrow_mut().push((ticket, report)));
            }
            reports.into_inner().into_iter().for_each(|(ticket, report)| self.receive(ticket, report));
        }
    }
}

#[cfg(test)]
mod tests;
