//! The viewer: an event becomes an action, the action updates the app, and the app is drawn.

mod action;
mod app;
mod arrangement;
mod camera;
mod dialog;
mod events;
mod headless;
mod jobs;
mod keyboard;
mod keys;
mod layout;
mod notice;
mod palette;
mod scroll;
mod session;
mod terminal;
mod toolbox;
mod view;
mod watch;

use std::io::{self, IsTerminal, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc;
use std::time::Instant;

use anyhow::{Context, bail, ensure};
use ratatui::layout::Rect;

pub use headless::Headless;

use crate::audit::Tracer;
use crate::diagram::Charset;
use crate::edit::{Document, Folders};
use crate::explain::Language;
use crate::lesson::Lesson;
use crate::platform::{self, Signal};
use crate::scene::Theme;
use crate::text::Origin;
use app::{App, Request};
use events::{Event, Timing, UserEvent};
use jobs::{Job, Jobs, Workers};
use palette::Palette;
use terminal::Terminal;
use watch::FileWatch;

/// What the viewer opens with.
pub(crate) struct Launch {
    pub document: Document,
    pub case: usize,
    pub start: Start,
    pub folders: Folders,
    pub origin: Origin,
    /// `None` to ask the terminal.
    pub theme: Option<Theme>,
    pub charset: Charset,
}

pub(crate) enum Start {
    Watching { after_turn: Option<u32>, is_playing: bool },
    Editing,
    LessonMenu,
    Lesson(Lesson),
    Tracing(Tracer),
}

/// What everything is drawn on, and how.
#[derive(Clone, Copy, Debug)]
struct Screen {
    area: Rect,
    palette: Palette,
    origin: Origin,
    /// `None` for wherever they fit.
    has_arrows: Option<bool>,
    /// `None` until the user asks for the code.
    language: Option<Language>,
    /// Whether the viewer gets the mouse. Otherwise the terminal has it, to select text.
    has_mouse: bool,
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
    let palette = Palette::detect(launch.theme, launch.charset);
    let mut terminal = Terminal::take().context("cannot set up the terminal")?;
    if let Start::Tracing(tracer) = &launch.start {
        let rebuilds = sender.clone();
        watch::on_rebuild(tracer.command.files(), move || drop(rebuilds.send(Event::ProgramRebuilt)))?;
    }
    let (jobs, asked) = Jobs::new();
    let mut app = App::new(launch, palette, terminal.area()?, jobs);
    events::read_terminal(sender.clone())?;

    let ending = catch_unwind(AssertUnwindSafe(|| serve(&mut app, &mut terminal, &asked, &sender, &events)));
    // Rescue comes first: giving back a terminal that has closed can itself go wrong.
    let rescued = app.finish();
    drop(terminal);
    if let Some(message) = rescued {
        let _ = writeln!(io::stderr(), "{message}");
    }
    ending.unwrap_or_else(|panic| resume_unwind(panic))
}

fn serve(
    app: &mut App,
    terminal: &mut Terminal,
    asked: &mpsc::Receiver<Job>,
    sender: &mpsc::Sender<Event>,
    events: &mpsc::Receiver<Event>,
) -> anyhow::Result<()> {
    let reports = sender.clone();
    let mut workers = Workers::new(move |delivery| drop(reports.send(Event::Report(delivery))));
    let mut start_jobs = |app: &mut App| {
        let left_to_us = asked.try_iter().filter_map(|job| workers.take(job));
        left_to_us.flat_map(Job::run_here).for_each(|delivery| app.receive(delivery));
    };
    let touches = sender.clone();
    let mut watch = FileWatch::start(move || drop(touches.send(Event::FileTouched)))?;
    let mut clock = Instant::now();
    loop {
        start_jobs(app);
        // A key that came before this frame, or behind another key, was pressed without seeing it.
        let mut seen_from = Some(Instant::now());
        terminal.draw(app)?;
        watch.follow(&app.content().files());

        // Paused, this blocks: nothing is drawn.
        let first = match app.next_frame() {
            Some(wait) => events.recv_timeout(wait.saturating_sub(clock.elapsed())).ok(),
            None => Some(events.recv()?),
        };
        app.advance(std::mem::replace(&mut clock, Instant::now()).elapsed());
        // Every waiting event is handled before the next frame, so frames are skipped, never keys.
        for event in first.into_iter().chain(events.try_iter()) {
            let mut request = None;
            match event {
                Event::User(UserEvent::Key(key, timing), at) => {
                    let is_seen = seen_from.take().is_some_and(|from| from <= at);
                    app.handle(UserEvent::Key(key, if is_seen { timing } else { Timing::Hasty }));
                }
                Event::User(event, _) => app.handle(event),
                Event::Report(delivery) => app.receive(delivery),
                Event::FileTouched => app.check_file(),
                Event::ProgramRebuilt => app.notice_rebuild(),
                Event::Signal(Signal::End) => request = Some(Request::Quit),
                Event::Signal(Signal::Suspend) => request = Some(Request::Suspend),
                Event::Signal(Signal::Resumed) => terminal.resume()?,
            }
            match request.or(app.take_request()) {
                Some(Request::Quit) => return Ok(()),
                Some(Request::Abort) => bail!("a background task failed"),
                Some(Request::Suspend) => {
                    terminal.suspend()?;
                    clock = Instant::now();
                }
                None => {}
            }
            start_jobs(app);
        }
    }
}

#[cfg(test)]
mod tests;
