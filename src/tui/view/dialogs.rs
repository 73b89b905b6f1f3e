//! What is drawn over the viewer: help, the picker, the rules and questions.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::maze::MazeView;
use super::{heading, paragraph, shortened};
use crate::explain::Words;
use crate::scene::{Ink, Scene};
use crate::text::path_name;
use crate::tui::app::{App, Dialog};
use crate::tui::camera::{Camera, Viewport};
use crate::tui::keys::{self, Context};
use crate::tui::knobs::Knob;
use crate::tui::layout::Areas;
use crate::tui::picker::{Picker, Preview};

const HELP_WIDTH: u16 = 78;

pub(super) fn draw(app: &App, dialog: &Dialog, areas: &Areas, buffer: &mut Buffer) {
    let mut ask = |title: &str, question: String, answer: Option<Line<'static>>| {
        const WIDTH: u16 = 68;
        let rows =
            textwrap::wrap(&question, usize::from(WIDTH.min(areas.footer.width).saturating_sub(4).max(1)))
                .len()
                + usize::from(answer.is_some());
        let inside = frame(app, title, areas.dialog(WIDTH, rows.min(100) as u16 + 2), buffer);
        paragraph([question.into()].into_iter().chain(answer).collect(), inside, buffer);
    };
    match dialog {
        Dialog::Unsaved(_) => ask(
            "Unsaved changes",
            "This maze has changes that are not saved. Save them (s), discard them (d), or go back (Esc)?"
                .into(),
            None,
        ),
        Dialog::Name { why, name, .. } => {
            // A long name shows its end, where the typing is.
            let tail: String = name.chars().skip(name.chars().count().saturating_sub(56)).collect();
            let field = vec![
                Span::styled(tail, app.palette.text(Ink::FirstFrontier).bold()),
                Span::styled("_", app.palette.badge(Ink::Cursor)),
            ];
            ask("Save", why.clone(), Some(field.into()));
        }
        Dialog::Overwrite { path, .. } => {
            let fact =
                path.as_ref().map_or("The file has changed on disk since it was opened, and replacing it loses those changes, in every case".into(), |path| {
                    format!("{} exists, and replacing it loses all that it holds, every case included", path_name(path))
                });
            ask(
                "Replace the file?",
                format!("{fact}. Replace it (y), choose another name (n), or go back (Esc)?"),
                None,
            );
        }
        Dialog::Help { scroll } => {
            let lines = help(app);
            let area = areas.dialog(HELP_WIDTH, lines.len() as u16 + 2);
            let is_more = scroll + usize::from(area.height) < lines.len() + 2;
            let inside = frame(app, if is_more { "Keys (↓ for more)" } else { "Keys" }, area, buffer);
            Text::from_iter(lines.into_iter().skip(*scroll)).render(inside, buffer);
        }
        Dialog::Picker(picker) => draw_picker(app, picker, areas, buffer),
        Dialog::Rules { selected } => draw_rules(app, *selected, areas, buffer),
    }
}

/// Clears `area`, draws a border round it, and returns the inside.
fn frame(app: &App, title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    Clear.render(area, buffer);
    let title = Span::styled(format!(" {title} "), app.palette.text(Ink::Text).bold());
    let border = Block::bordered().border_type(BorderType::Rounded).border_style(app.palette.text(Ink::Dim));
    border.style(app.palette.page()).title(title).render(area, buffer);
    area.inner(Margin::new(2, 1))
}

/// The keys that work where the user is.
pub(super) fn help(app: &App) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for context in app.contexts_behind_dialog().into_iter().chain([Context::Always]) {
        lines.push(heading(app, context.title(), HELP_WIDTH - 4));
        for binding in keys::bindings(context) {
            let names = binding.key_names().collect::<Vec<_>>().join(" ");
            lines.push(Line::from(vec![
                app.palette.span(format!("{names:23}"), Ink::FirstFrontier),
                binding.help.into(),
            ]));
        }
    }
    lines.push(heading(app, "Mouse", HELP_WIDTH - 4));
    lines.push("Click a cell, a tab or the timeline. Drag to pan; the wheel zooms.".into());
    lines
}

fn draw_picker(app: &App, picker: &Picker, areas: &Areas, buffer: &mut Buffer) {
    let ([area, list, preview], palette) = (areas.picker(), app.palette);
    frame(app, picker.title, area, buffer);
    let entry = |(index, (name, _)): (usize, &(String, _))| {
        let style = if index == picker.selected {
            palette.badge(Ink::FirstFrontier)
        } else {
            palette.text(Ink::Text)
        };
        Line::styled(format!(" {}", shortened(name, usize::from(list.width.saturating_sub(1)))), style)
    };
    Text::from_iter(
        picker.entries.iter().enumerate().skip(picker.top(list.height)).take(list.height.into()).map(entry),
    )
    .render(list, buffer);

    let Some(Preview { maze, text }) = &picker.preview else {
        return paragraph(vec!["Reading…".into()], preview, buffer);
    };
    let Some((stage, mode)) = maze else { return Text::raw(text).render(preview, buffer) };
    let [caption, pane] = Layout::vertical([Constraint::Length(3), Constraint::Fill(1)]).areas(preview);
    let styles = [palette.text(Ink::Text).bold(), palette.text(Ink::Dim)];
    paragraph(
        text.lines().zip(styles).map(|(line, style)| Line::styled(line.to_owned(), style)).collect(),
        caption,
        buffer,
    );
    let viewport = Viewport {
        gutter: 0,
        ..Viewport::new(pane, stage.maze.size(), Camera::default(), palette.has_half_blocks())
    };
    let picture = Scene::new(stage, *mode).paint(viewport.window);
    MazeView { picture: &picture, viewport: &viewport, cursor: None, palette, origin: app.origin }
        .draw(buffer);
}

fn draw_rules(app: &App, selected: usize, areas: &Areas, buffer: &mut Buffer) {
    const WIDTH: u16 = 48;
    let (knobs, mut lines) = (Knob::of(app.rules.mode), Vec::new());
    for (side, rules) in [app.rules].into_iter().chain(app.rival).enumerate() {
        lines.extend(app.rival.map(|_| heading(app, ["Left", "Right"][side], WIDTH - 4)));
        for (index, knob) in (side * knobs.len()..).zip(knobs) {
            let (name, value) = knob.describe(Words { rules, ..app.words() });
            let (value, style) = if index == selected {
                (format!("◀ {value} ▶"), app.palette.badge(Ink::Key))
            } else {
                (format!("  {value}"), app.palette.text(Ink::Text))
            };
            lines.push(Line::styled(format!(" {name:22}{value}"), style));
        }
    }
    // At the top right, so that the maze and the answer show what a change does.
    let centred = areas.dialog(WIDTH, lines.len() as u16 + 2);
    let area =
        Rect { x: areas.footer.right() - centred.width, y: centred.y.min(areas.panes[0].y), ..centred };
    Text::from(lines).render(frame(app, "What if…", area, buffer), buffer);
}
