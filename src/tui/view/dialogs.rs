//! What is drawn over the viewer: help, the picker, the rules and questions.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, List, ListState, Paragraph, StatefulWidget, Widget};

use super::maze::MazeView;
use super::{heading, paragraph, shortened};
use crate::edit::Destination;
use crate::scene::{Ink, Scene};
use crate::text::path_name;
use crate::tui::action::Field;
use crate::tui::app::App;
use crate::tui::camera::{Camera, Pane, Viewport};
use crate::tui::dialog::{Dialog, Knob, Picker, Preview, Purpose, TextPrompt};
use crate::tui::keys::{self, Context};
use crate::tui::layout::Areas;
use crate::tui::palette::Palette;
use crate::tui::session::Session;

const HELP_WIDTH: u16 = 78;
const KEYS_WIDTH: usize = 23;

/// Returns where the typing is, if there is any.
pub(super) fn draw(app: &App, dialog: &Dialog, areas: &Areas, buffer: &mut Buffer) -> Option<Position> {
    let palette = app.screen().palette;
    match dialog {
        Dialog::Name(prompt, _) => return draw_prompt(palette, "Save", prompt, areas, buffer),
        Dialog::Field(prompt, Field::Title) => return draw_prompt(palette, "Title", prompt, areas, buffer),
        Dialog::Field(prompt, Field::Size) => return draw_prompt(palette, "Size", prompt, areas, buffer),
        Dialog::Unsaved(_) => {
            let question = "This maze has changes that are not saved. Save them (s), discard them (d), or go back (Esc)? Ctrl-R brings back what was discarded.";
            ask(palette, "Unsaved changes", question, 0, areas, buffer);
        }
        Dialog::Overwrite(to, purpose) => {
            let fact = match (to, purpose) {
(Destination::OwnFile, _) => {
                    "The file has changed on disk since this work began, and replacing it loses those changes, in every case".into()
                }
                (Destination::Named(path), Purpose::Picture) => format!("{} exists", path_name(path)),
(Destination::Named(path), Purpose::Maze { .. }) => {
                    format!("{} exists, and replacing it loses all that it holds, every case included", path_name(path))
                }
            };
            let question = format!("{fact}. Replace it (y), choose another name (n), or go back (Esc)?");
            ask(palette, "Replace the file?", &question, 0, areas, buffer);
        }
        Dialog::Help(scroll) => {
            let lines = help(app);
            let area = areas.dialog(HELP_WIDTH, lines.len() as u16 + 2);
            let is_more = scroll.index() + usize::from(area.height) < lines.len() + 2;
            let inside = frame(palette, if is_more { "Keys (↓ for more)" } else { "Keys" }, area, buffer);
            Text::from_iter(lines.into_iter().skip(scroll.index())).render(inside, buffer);
        }
        Dialog::Picker(picker) => draw_picker(app, picker, areas, buffer),
        Dialog::Rules(selected) => draw_rules(app.session()?, selected.index(), areas, buffer),
    }
    None
}

/// Returns the `spare` rows below the question.
fn ask(
    palette: Palette,
    title: &str,
    question: &str,
    spare: u16,
    areas: &Areas,
    buffer: &mut Buffer,
) -> Rect {
    const WIDTH: u16 = 68;
    let lines = textwrap::wrap(question, usize::from(WIDTH.min(areas.footer.width).saturating_sub(4).max(1)));
    let inside = frame(palette, title, areas.dialog(WIDTH, lines.len().min(100) as u16 + spare + 2), buffer);
    let [above, below] = Layout::vertical([Constraint::Fill(1), Constraint::Length(spare)]).areas(inside);
    Text::from_iter(lines).render(above, buffer);
    below
}

fn draw_prompt(
    palette: Palette,
    title: &str,
    prompt: &TextPrompt,
    areas: &Areas,
    buffer: &mut Buffer,
) -> Option<Position> {
    let (area, field) = (ask(palette, title, prompt.question(), 1, areas, buffer), prompt.field());
    let hidden = field.visual_scroll(usize::from(area.width.checked_sub(1)?));
    let name = Paragraph::new(field.value()).style(palette.badge(Ink::Key));
    name.scroll((0, hidden as u16)).render(area, buffer);
    let caret = Position::new(area.x + field.visual_cursor().saturating_sub(hidden) as u16, area.y);
    area.contains(caret).then_some(caret)
}

/// Clears `area`, draws a border round it, and returns the inside.
fn frame(palette: Palette, title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    Clear.render(area, buffer);
    let title = Span::styled(format!(" {title} "), palette.text(Ink::Text).bold());
    let border = Block::bordered().border_type(BorderType::Rounded).border_style(palette.text(Ink::Dim));
    border.style(palette.page()).title(title).render(area, buffer);
    area.inner(Margin::new(2, 1))
}

/// The keys that work where the user is.
pub(super) fn help(app: &App) -> Vec<Line<'static>> {
    let (palette, mut lines) = (app.screen().palette, Vec::new());
    for context in app.contexts_behind_dialog().into_iter().chain([Context::Always]) {
        lines.push(heading(palette, context.title(), HELP_WIDTH - 4));
        for binding in keys::bindings(context) {
            let mut names = binding.key_names().collect::<Vec<_>>().join(" ");
            for help in textwrap::wrap(binding.help, usize::from(HELP_WIDTH - 4) - KEYS_WIDTH) {
                let names = format!("{:KEYS_WIDTH$}", std::mem::take(&mut names));
                lines.push(Line::from(vec![palette.span(names, Ink::Dim), help.into()]));
            }
        }
    }
    lines.push(heading(palette, "Mouse", HELP_WIDTH - 4));
    lines.push("Click a cell, a tab or the timeline. Drag to pan; the wheel zooms.".into());
    lines
}

fn draw_picker(app: &App, picker: &Picker, areas: &Areas, buffer: &mut Buffer) {
    let ([area, list, preview], palette) = (areas.picker(), app.screen().palette);
    frame(palette, picker.title(), area, buffer);
    let width = usize::from(list.width.saturating_sub(1));
    let names = List::new(picker.names().map(|name| format!(" {}", shortened(name, width))))
        .style(palette.text(Ink::Text))
        .highlight_style(palette.badge(Ink::Text));
    let mut state =
        ListState::default().with_offset(picker.top(list.height)).with_selected(Some(picker.selected()));
    StatefulWidget::render(names, list, buffer, &mut state);

    let Some(Preview { maze, text }) = picker.preview() else {
        return paragraph(vec!["Reading…".into()], preview, buffer);
    };
    let Some((stage, rules)) = maze else { return Text::raw(text).render(preview, buffer) };
    let [caption, pane] = Layout::vertical([Constraint::Length(3), Constraint::Fill(1)]).areas(preview);
    let styles = [palette.text(Ink::Text).bold(), palette.text(Ink::Dim)];
    paragraph(
        text.lines().zip(styles).map(|(line, style)| Line::styled(line.to_owned(), style)).collect(),
        caption,
        buffer,
    );
    let viewport = Viewport {
        gutter: 0,
        ..Viewport::new(
            Pane {
                needs_rulers: false,
                area: pane,
                maze: stage.maze.size(),
                is_thin: stage.maze.is_thin(),
                has_half_blocks: palette.has_half_blocks(),
            },
            Camera::default(),
        )
    };
    let mut scene = Scene::new(stage, *rules);
    scene.shades_thin_walls = !viewport.zoom.has_borders;
    let picture = scene.paint(viewport.window);
    MazeView {
        picture: &picture,
        viewport: &viewport,
        cursor: None,
        palette,
        origin: app.screen().origin,
        has_arrows: false,
        next: None,
    }
    .draw(buffer);
}

fn draw_rules(session: &Session, selected: usize, areas: &Areas, buffer: &mut Buffer) {
    const WIDTH: u16 = 48;
    let (palette, lineup, knobs) = (session.palette(), session.lineup(), Knob::all(session.rules()));
    let mut lines = Vec::new();
    for (side, rules) in [lineup.rules].into_iter().chain(lineup.rival).enumerate() {
        lines.extend(lineup.rival.map(|_| heading(palette, ["Left", "Right"][side], WIDTH - 4)));
        for (index, knob) in (side * knobs.len()..).zip(&knobs) {
            let (name, value) = (knob.label(session.words()), knob.value(rules));
            let (value, style) = if index == selected {
                (format!("◀ {value} ▶"), palette.badge(Ink::Key))
            } else {
                (format!("  {value}"), palette.text(Ink::Text))
            };
            lines.push(Line::styled(format!(" {name:22}{value}"), style));
        }
    }
    // At the top right, so that the maze and the answer show what a change does.
    let centred = areas.dialog(WIDTH, lines.len() as u16 + 2);
    let area =
        Rect { x: areas.footer.right() - centred.width, y: centred.y.min(areas.panes[0].y), ..centred };
    Text::from(lines).render(frame(palette, "What if…", area, buffer), buffer);
}
