//! Draws the app. Nothing here changes it.

mod bars;
mod borders;
mod dialogs;
mod footer;
mod header;
mod inquiry;
mod legend;
mod maze;
mod panel;
mod queue;
mod side;
mod story;
mod tiles;
mod toolbox;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Paragraph, Widget, Wrap};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::app::App;
use super::layout::Areas;
use super::palette::Palette;
use super::session::Session;
use crate::diagram;
use crate::format::ReadError;
use crate::scene::Ink;
use crate::text::Sentence;
pub(super) use inquiry::{Spot, spot_at};
use legend::LegendView;
use maze::MazeView;
use panel::PanelLines;

/// `buffer` covers the app's screen. Returns where the terminal's own cursor belongs, if anywhere.
pub(super) fn draw(app: &App, buffer: &mut Buffer) -> Option<Position> {
    let (areas, palette) = (app.areas(), app.screen().palette);
    buffer.set_style(app.screen().area, palette.page());
    header::draw(app, &areas, buffer);
    if let Some(session) = app.session() {
        draw_session(session, &areas, buffer);
    } else if let Some(error) = app.content().error() {
        draw_error(error, palette, &areas, buffer);
    } else if let Some(lesson) = app.content().lesson() {
        bars::text_page(palette, &lesson.page().text, areas.body(), buffer);
    }
    footer::draw(app, areas.footer, buffer);
    let caret = app.dialog().and_then(|dialog| dialogs::draw(app, dialog, &areas, buffer));
    if let Some(notice) = app.notice() {
        Clear.render(areas.notice(), buffer);
        buffer.set_style(areas.notice(), palette.page());
        paragraph(
            vec![Span::styled(notice.to_owned(), palette.badge(Ink::Key)).into()],
            areas.notice(),
            buffer,
        );
    }
    palette.finish(buffer);
    caret
}

fn draw_error(error: &ReadError, palette: Palette, areas: &Areas, buffer: &mut Buffer) {
    let mut text = Text::default();
    for report in error.reports() {
        text.push_line(Line::styled(format!("error: {}", report.cause), palette.text(Ink::Wrong).bold()));
        text.extend(report.detail.lines().chain([""]));
    }
    Paragraph::new(text).wrap(Wrap { trim: false }).render(areas.panes[0], buffer);
    let way_on = if error.doubt().is_some() { " Or press w to say what it means." } else { "" };
    paragraph(
        vec![format!("Mend the file and save it: it is read again whenever it changes.{way_on}").into()],
        areas.sentence,
        buffer,
    );
}

fn draw_session(session: &Session, areas: &Areas, buffer: &mut Buffer) {
    let (diagram, palette) = (session.diagram(), session.palette());
    let detail = session.detail_at(session.viewport_in(areas.panes[0]).zoom);
    let (origin, has_arrows) = (diagram.words.origin, detail.has_arrows);
    let mut pictures = Vec::new();
    for (pane, &area) in areas.panes.iter().enumerate() {
        let viewport = session.viewport_in(area);
        let (picture, next) = (diagram.picture(pane, viewport.window, detail), diagram.next_cell(pane));
        // Only on a tile does the cursor leave the colour alone.
        let cursor = diagram.cursor.or(diagram.spotlight.filter(|_| viewport.zoom.has_tiles()));
        let view =
            MazeView { picture: &picture, viewport: &viewport, cursor, palette, origin, has_arrows, next };
        view.draw(buffer);
        if let Some(inquiry) = session.inquiry() {
            view.draw_symbols(inquiry, buffer);
        }
        pictures.push(picture);
    }
    for (pane, &place) in areas.queues.iter().enumerate() {
        queue::draw(&diagram, pane, palette, place, buffer);
    }
    bars::scores(&diagram, palette, areas, buffer);
    let mut legend = LegendView { legend: diagram.legend(&pictures, detail), palette, has_arrows };
    if let Some(inquiry) = session.inquiry() {
        inquiry::draw_panel(session, inquiry, areas.side, buffer);
    } else if areas.side.is_empty() {
        legend.legend.swatches.splice(0..0, diagram.facts());
        Text::from(legend.strip(areas.legend.width)).render(areas.legend, buffer);
    } else {
        side::draw(session, &diagram, legend.panel(areas.side.width), areas.side, buffer);
    }
    if let Some(text) = session.lesson_text() {
        bars::lesson(palette, text, areas.lesson, buffer);
    }
    if let Some(bulletin) = session.bulletin() {
        bars::bulletin(palette, &bulletin, areas.lesson, buffer);
    }
    if session.has_narration() {
        bars::sentence(session, &diagram, areas, buffer);
    }
    bars::timeline(session, diagram.clock(), areas, buffer);
}

/// How far the help can scroll.
pub(super) fn furthest_help_line(app: &App) -> usize {
    (dialogs::help(app).len() + 2).saturating_sub(app.areas().dialog(1, u16::MAX).height.into())
}

/// How far the panel beside the maze can scroll.
pub(super) fn furthest_story_line(session: &Session) -> usize {
    let side = session.areas().side;
    (story::length(session, side.width) + 1).saturating_sub(side.height.into())
}

fn paragraph(lines: Vec<Line<'static>>, area: Rect, buffer: &mut Buffer) {
    Paragraph::new(lines).wrap(Wrap { trim: true }).render(area, buffer);
}

fn heading(palette: Palette, title: &str, width: u16) -> Line<'static> {
    let title = shortened(title, usize::from(width.saturating_sub(2)));
    let rule = "─".repeat(usize::from(width).saturating_sub(title.width() + 1));
    Line::from(vec![
        Span::styled(format!("{title} "), palette.text(Ink::Text).bold()),
        palette.span(rule, Ink::Rule),
    ])
}

/// A sample of `ink` as the maze shows it.
fn swatch(palette: Palette, ink: Ink, letter: char) -> Span<'static> {
    let fill = if palette.has_colour() { ' ' } else { ink.glyph() };
    Span::styled(format!("{}{fill}", if letter == ' ' { fill } else { letter }), palette.on(ink))
}

fn shortened(text: &str, room: usize) -> String {
    let mut used = 1;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= room
    };
    if text.width() <= room { text.into() } else { text.chars().take_while(fits).chain(['…']).collect() }
}

fn styled(palette: Palette, sentence: &Sentence, plain: Ink) -> Line<'static> {
    diagram::Span::of(sentence, plain).into_iter().map(|span| palette.styled(span)).collect()
}
