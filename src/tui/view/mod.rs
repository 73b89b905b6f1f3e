//! Draws the app. Nothing here changes it.

mod bars;
mod dialogs;
mod maze;
mod panels;
mod side;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::app::{Activity, App, Dialog, Prediction};
use super::camera::Viewport;
use super::layout::Areas;
use crate::explain::Mark;
use crate::maze::Walker;
use crate::run::Run;
use crate::scene::{Ink, Look, Picture, Scene, paint_visit};
use crate::search::Grain;
use crate::text::{Role, Sentence};
use maze::MazeView;

/// `buffer` covers the app's screen.
pub(super) fn draw(app: &App, buffer: &mut Buffer) {
    let areas = Areas::of(app);
    buffer.set_style(app.screen, app.palette.page());
    bars::header(app, &areas, buffer);
    if let Some(problem) = app.problem() {
        let mut text = Text::default();
        for report in problem.reports() {
            text.push_line(Line::styled(
                format!("error: {}", report.cause),
                app.palette.text(Ink::Wrong).bold(),
            ));
            text.extend(report.detail.lines().chain([""]));
        }
        Paragraph::new(text).wrap(Wrap { trim: false }).render(areas.panes[0], buffer);
    } else {
        for (number, &pane) in areas.panes.iter().enumerate() {
            let viewport = app.viewport_in(pane);
            let picture = paint(app, app.found.runs.get(number).map(AsRef::as_ref), &viewport, number == 0);
            MazeView {
                picture: &picture,
                viewport: &viewport,
                cursor: app.cursor,
                palette: app.palette,
                origin: app.origin,
            }
            .draw(buffer);
        }
        bars::scores(app, &areas, buffer);
        if areas.side.is_empty() {
            Text::from(panels::legend_strip(app, areas.legend.width)).render(areas.legend, buffer);
        } else {
            side::draw(app, areas.side, buffer);
        }
    }
    if let Some(course) = &app.course {
        bars::lesson(app, course, areas.lesson, buffer);
    }
    bars::sentence(app, &areas, buffer);
    bars::timeline(app, &areas, buffer);
    bars::footer(app, areas.footer, buffer);
    if let Some(dialog) = &app.dialog {
        dialogs::draw(app, dialog, &areas, buffer);
    }
    app.palette.finish(buffer);
}

/// How far the help, or else the panel beside the maze, can scroll.
pub(super) fn furthest_scroll(app: &App) -> usize {
    let areas = Areas::of(app);
    match app.dialog {
        Some(Dialog::Help { .. }) => {
            (dialogs::help(app).len() + 2).saturating_sub(areas.dialog(1, u16::MAX).height.into())
        }
        _ => (side::story_length(app, areas.side.width) + 1).saturating_sub(areas.side.height.into()),
    }
}

/// The scene, with whatever the current activity lays over it.
fn paint(app: &App, run: Option<&Run>, viewport: &Viewport, is_inspected: bool) -> Picture {
    let mut scene =
        run.map_or(Scene::new(&app.stage, app.rules.mode), |run| run.scene(&app.stage, app.player.moment));
    (scene.is_chequered, scene.shows_every_piece) =
        (viewport.zoom.width >= 3 || app.is_editing(), app.is_editing());
    let mut picture = scene.paint(viewport.window);
    let Some(now) = run.map(|run| run.replay.at(app.player.moment)) else { return picture };
    match &app.activity {
        Activity::Watching => {
            let is_known = |&walker: &Walker| {
                is_inspected && app.cursor.is_some_and(|pos| now.place(walker, pos).is_some())
            };
            Walker::BOTH
                .into_iter()
                .filter(is_known)
                .for_each(|walker| picture.thread(&app.found.trails[walker], Ink::Trail));
            if app.player.grain == Grain::Cell {
                paint_visit(&now, &mut picture);
            }
        }
        Activity::Predicting(Prediction { marks: Some(marks), .. }) => {
            for &(mark, pos) in marks {
                let (ink, letter, _) = mark_look(mark);
                picture.put(pos, Look::lettered(ink, letter));
            }
        }
        Activity::Predicting(Prediction { guesses, .. }) => {
            guesses.iter().for_each(|&pos| picture.put(pos, Look::lettered(Ink::Guess, '?')))
        }
        Activity::Explaining { findings: Some(findings), .. } => {
            for route in findings.cut_routes.iter().flat_map(|routes| &routes.0) {
                picture.thread(route.cells(), Ink::Trail);
            }
            findings
                .cells()
                .take(viewport.window.size.cells())
                .for_each(|pos| picture.put(pos, Look::lettered(Ink::Wrong, '!')));
        }
        Activity::Explaining { .. } | Activity::Editing(_) => {}
    }
    picture
}

fn mark_look(mark: Mark) -> (Ink, char, &'static str) {
    match mark {
        Mark::Right => (Ink::Right, 'v', "right"),
        Mark::Missed => (Ink::Focus, '!', "missed"),
        Mark::Wrong => (Ink::Wrong, 'X', "wrong"),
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

fn heading(app: &App, title: &str, width: u16) -> Line<'static> {
    let title = shortened(title, usize::from(width.saturating_sub(2)));
    let rule = "─".repeat(usize::from(width).saturating_sub(title.width() + 1));
    Line::from(vec![
        Span::styled(format!("{title} "), app.palette.text(Ink::Text).bold()),
        app.palette.span(rule, Ink::Rule),
    ])
}

/// `left` at the left and `right` at the right.
fn spread(mut left: Vec<Span<'static>>, right: Span<'static>, width: u16) -> Line<'static> {
    let gap = usize::from(width).saturating_sub(left.iter().map(Span::width).sum::<usize>() + right.width());
    left.extend([" ".repeat(gap.max(1)).into(), right]);
    left.into()
}

/// A sample of `ink` as the maze shows it.
fn swatch(app: &App, ink: Ink, letter: char) -> Span<'static> {
    let fill = if app.palette.has_colour() { ' ' } else { ink.glyph() };
    Span::styled(format!("{}{fill}", if letter == ' ' { fill } else { letter }), app.palette.on(ink))
}

fn shortened(text: &str, room: usize) -> String {
    let mut used = 1;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= room
    };
    if text.width() <= room { text.into() } else { text.chars().take_while(fits).chain(['…']).collect() }
}

fn styled(app: &App, sentence: &Sentence) -> Line<'static> {
    let style = |role| match role {
        Role::Plain => Style::new(),
        Role::Walker(walker) => app.palette.text(Ink::frontier(walker)).bold(),
        Role::Number => Style::new().bold(),
        Role::Answer => app.palette.text(Ink::Shrubbery).bold(),
    };
    sentence.spans().map(|(role, text)| Span::styled(text.to_owned(), style(role))).collect()
}
