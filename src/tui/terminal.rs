//! Takes over the terminal, and gives it back however the viewer ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;

use super::app::App;
use super::view;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) struct Terminal {
    /// It is never dropped: on a terminal that has closed, that would panic.
    frames: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    has_mouse: bool,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report_panic(panic);
        }));
        // One write a frame keeps it from tearing.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 18, io::stdout()));
        let mut terminal =
            Self { frames: ManuallyDrop::new(ratatui::Terminal::new(backend)?), has_mouse: true };
        terminal.resume()?;
        Ok(terminal)
    }

    pub fn area(&self) -> io::Result<Rect> {
        self.frames.size().map(Rect::from)
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        let frame = |frame: &mut ratatui::Frame| {
            app.resize(frame.area());
            if let Some(caret) = view::draw(app, frame.buffer_mut()) {
                frame.set_cursor_position(caret);
            }
        };
        self.frames.draw(frame)?;
        if app.screen().has_mouse != self.has_mouse {
            self.has_mouse = app.screen().has_mouse;
            self.settle_mouse()?;
        }
        Ok(())
    }

    fn settle_mouse(&self) -> io::Result<()> {
        if self.has_mouse {
            execute!(io::stdout(), EnableMouseCapture)
        } else {
            execute!(io::stdout(), DisableMouseCapture)
        }
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        give_back();
        crate::platform::suspend()?;
        self.resume()
    }

    /// Sets the terminal up again, whatever a shell did to it meanwhile, and forgets what it showed.
    pub fn resume(&mut self) -> io::Result<()> {
        IS_TAKEN.store(true, Ordering::Relaxed);
        // Raw mode is enabled only if it is believed to be off.
        disable_raw_mode().and_then(|()| enable_raw_mode())?;
        // `Terminal::clear` would ask for the cursor's position, which can hang with piped input.
        self.frames.swap_buffers();
        // On Windows crossterm cannot read the marks. A paste is then known by how fast it comes.
        if cfg!(unix) {
            execute!(io::stdout(), EnableBracketedPaste)?;
        }
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, Clear(ClearType::All))?;
        self.settle_mouse()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn give_back() {
    if IS_TAKEN.swap(false, Ordering::Relaxed) {
        // These fail only if the terminal has closed, and then there is nothing to give back.
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}
