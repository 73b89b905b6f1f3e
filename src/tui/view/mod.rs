//! Draws the app. Nothing here changes it.

mod bars;
mod borders;
mod code;
mod dialogs;
mod inquiry;
mod legend;
mod maze;
mod panels;
mod queue;
mod side;
mod tiles;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Paragraph, Widget, Wrap};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::app::{App, Content};
use super::camera::Viewport;
use super::layout::Areas;
use super::palette::Palette;
use super::session::{Activity, Session};
use crate::explain::Mark;
use crate::format::ReadError;
use crate::maze::{Pos, Walker};
use crate::scene::{Ink, Look, Picture, Scene, paint_layer, paint_visit};
use crate::search::Snapshot;
use crate::text::{Role, Sentence};
pub(super) use inquiry::{Spot, spot_at};
use legend::LegendView;
use maze::MazeView;

/// `buffer` covers the app's screen. Returns where the terminal's own cursor belongs, if anywhere.
pub(super) fn draw(app: &App, buffer: &mut Buffer) -> Option<Position> {
    let (areas, palette) = (app.areas(), app.screen().palette);
    buffer.set_style(app.screen().area, palette.page());
    bars::header(app, &areas, buffer);
    match app.content() {
        Content::Broken(broken) => draw_error(broken.error(), palette, &areas, buffer),
        Content::Ready(session) => draw_session(session, &areas, buffer),
    }
    bars::footer(app, areas.footer, buffer);
    let caret = app.dialog().and_then(|dialog| dialogs::draw(app, dialog, &areas, buffer));
    if let Some(notice) = app.notice() {
        Clear.render(areas.sentence, buffer);
        buffer.set_style(areas.sentence, palette.page());
        paragraph(
            vec![Span::styled(notice.to_owned(), palette.badge(Ink::Key)).into()],
            areas.sentence,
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
    let (cursor, palette, origin, has_arrows) =
        (session.cursor(), session.palette(), session.words().origin, session.has_arrows());
    let mut inks = Vec::new();
    for (side, &pane) in areas.panes.iter().enumerate() {
        let viewport = session.viewport_in(pane);
        let picture = paint(session, side, &viewport);
        let next = next_cell(session, side);
        // Only on a tile does the cursor leave the colour alone.
        let cursor = cursor.or(session.spotlight().filter(|_| viewport.zoom.has_tiles()));
        let view =
            MazeView { picture: &picture, viewport: &viewport, cursor, palette, origin, has_arrows, next };
        view.draw(buffer);
        if let Some(inquiry) = session.inquiry() {
            view.draw_symbols(inquiry, buffer);
        }
        inks.push(picture.inks().collect());
    }
    for (pane, &(area, form)) in areas.queues.iter().enumerate() {
        queue::draw(session, pane, form, area, buffer);
    }
    bars::scores(session, areas, buffer);
    let legend = LegendView::new(session, inks);
    if let Some(inquiry) = session.inquiry() {
        inquiry::draw_panel(session, inquiry, areas.side, buffer);
    } else if areas.side.is_empty() {
        Text::from(legend.strip(areas.legend.width)).render(areas.legend, buffer);
    } else {
        side::draw(session, legend.panel(areas.side.width), areas.side, buffer);
    }
    if let Some(lesson) = session.lesson() {
        bars::lesson(session.palette(), lesson, areas.lesson, buffer);
    }
    if let Some(bulletin) = session.bulletin() {
        bars::bulletin(palette, &bulletin, areas.lesson, buffer);
    }
    bars::sentence(session, areas, buffer);
    bars::timeline(session, areas, buffer);
}

/// How far the help can scroll.
pub(super) fn furthest_help_line(app: &App) -> usize {
    (dialogs::help(app).len() + 2).saturating_sub(app.areas().dialog(1, u16::MAX).height.into())
}

/// How far the panel beside the maze can scroll.
pub(super) fn furthest_story_line(session: &Session) -> usize {
    let side = session.areas().side;
    (side::story_length(session, side.width) + 1).saturating_sub(side.height.into())
}

/// The scene of that pane, with whatever the current activity lays over it.
fn paint(session: &Session, pane: usize, viewport: &Viewport) -> Picture {
    let (stage, moment) = (session.search().stage(), session.moment_in(pane));
    let run = session.search().shown_runs().get(pane);
    // The question is about the walls, which the search's colours would hide.
    let searched = run.filter(|_| session.inquiry().is_none());
    let mut scene = searched.map_or(Scene::new(stage, session.rules()), |run| run.scene(stage, moment));
    let zoom = viewport.zoom;
    // Tiles have gaps between them, unless those are a thin maze's open borders.
    scene.is_chequered = if zoom.has_borders {
        zoom.has_tiles()
    } else {
        !zoom.has_tiles() && (zoom.columns(1) >= 3 || session.is_editing())
    };
    scene.shades_thin_walls = !zoom.has_borders;
    scene.is_detailed = zoom.has_tiles() || session.has_arrows();
    scene.shows_every_piece = session.is_editing() || session.inquiry().is_some();
    let mut picture = scene.paint(viewport.window);
    let Some(now) = run.map(|run| run.replay.at(moment)) else { return picture };
    match session.activity() {
        Activity::Watching => {
            let is_known =
                |&walker: &Walker| session.inspected().is_some_and(|pos| now.entry(walker, pos).is_some());
            for walker in Walker::BOTH.into_iter().filter(is_known) {
                picture.thread(session.trail(pane, walker), Ink::Route);
            }
            if is_cell_by_cell(session, &now) {
                paint_visit(&now, &mut picture);
            } else if session.marks_layers() {
                paint_layer(&now, &mut picture);
            }
        }
        Activity::Reviewing(review, _) => {
            for &(mark, pos) in review.marks() {
                let (ink, letter, _) = mark_look(mark);
                picture.put(pos, Look::lettered(ink, letter));
            }
        }
        Activity::Predicting(prediction) => {
            prediction.guesses().iter().for_each(|&pos| picture.put(pos, Look::lettered(Ink::Guess, '?')));
        }
        Activity::Explaining(explanation, _) => {
            let Some(findings) = explanation.findings() else { return picture };
            for route in findings.cut_routes.iter().flat_map(|routes| &routes.0) {
                picture.thread(route.cells(), Ink::Route);
            }
            for pos in findings.cells(viewport.maze).take(viewport.window.size.cells()) {
                picture.put(pos, Look::lettered(Ink::Wrong, '!'));
            }
        }
        Activity::Asking(_) => {
            for route in now.replay.routes().iter().flat_map(|routes| &routes.0) {
                picture.thread(route.cells(), Ink::Route);
            }
        }
        Activity::Editing(_) => {}
    }
    picture
}

fn next_cell(session: &Session, pane: usize) -> Option<Pos> {
    let run = session
        .search()
        .shown_runs()
        .get(pane)
        .filter(|_| matches!(session.activity(), Activity::Watching))?;
    let now = run.replay.at(session.moment_in(pane));
    now.frontier(now.next_to_move()?, 1).next()
}

fn is_cell_by_cell(session: &Session, now: &Snapshot) -> bool {
    session.is_cell_by_cell() || !now.replay.rules().strategy().is_layered()
}

fn mark_look(mark: Mark) -> (Ink, char, &'static str) {
    match mark {
        Mark::Right => (Ink::Success, '✓', "right"),
        Mark::Missed => (Ink::Missed, 'o', "missed"),
        Mark::Wrong => (Ink::Wrong, '✗', "wrong"),
    }
}

struct Panel {
    title: String,
    lines: Vec<Line<'static>>,
}

impl Panel {
    fn new(title: impl Into<String>, lines: Vec<Line<'static>>) -> Self {
        Self { title: title.into(), lines }
    }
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

/// `left` at the left and `right` at the right.
fn spread(mut left: Vec<Span<'static>>, right: Span<'static>, width: u16) -> Line<'static> {
    let gap = usize::from(width).saturating_sub(left.iter().map(Span::width).sum::<usize>() + right.width());
    left.extend([" ".repeat(gap.max(1)).into(), right]);
    left.into()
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

fn styled(palette: Palette, sentence: &Sentence) -> Line<'static> {
    let style = |role| match role {
        Role::Plain => Style::new(),
        Role::Walker(walker) => palette.text(Ink::frontier(walker)).bold(),
        Role::Number => Style::new().bold(),
        Role::Answer => palette.text(Ink::Answer).bold(),
        Role::Failure => palette.text(Ink::Wrong).bold(),
    };
    sentence.spans().map(|(role, text)| Span::styled(text.to_owned(), style(role))).collect()
}
