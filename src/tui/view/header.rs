//! The top line: the title, the tabs and what the player is doing.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::shortened;
use crate::edit::{CasePosition, Document};
use crate::scene::Ink;
use crate::search::Grain;
use crate::text::count;
use crate::tui::app::App;
use crate::tui::layout::Areas;
use crate::tui::session::Activity;

pub(super) fn draw(app: &App, areas: &Areas, buffer: &mut Buffer) {
    let (palette, area, session) = (app.screen().palette, areas.header, app.session());
    let tabs = session.map(|session| areas.tabs(session)).unwrap_or_default();
    let unused = if app.content().lesson().is_some() { 20 } else { area.width / 3 };
    let left = tabs.first().map_or(area.right().saturating_sub(unused).max(area.x), |tab| tab.area.x);
    let right = tabs.last().map_or(left, |tab| tab.area.right());
    let room = left.saturating_sub(area.x + 2);
    title(app, room.into()).render(Rect { width: room, ..area }, buffer);

    for tab in tabs {
        let is_current = session.is_some_and(|session| session.mode() == tab.mode);
        let style = if is_current { palette.badge(Ink::Text) } else { palette.text(Ink::Dim) };
        Span::styled(tab.label, style).render(tab.area, buffer);
    }

    let room = Rect { x: right, width: area.right().saturating_sub(right), ..area };
    let status = status(app).into_iter().find(|text| text.width() < room.width.into()).unwrap_or_default();
    let ink = if app.wait().is_some() { Ink::Text } else { Ink::Dim };
    Line::from(palette.span(status, ink)).right_aligned().render(room, buffer);
}

fn title(app: &App, room: usize) -> Line<'static> {
    let (palette, content, session) = (app.screen().palette, app.content(), app.session());
    let title = session.and_then(|session| session.file().title());
    let title = content.lesson().map(|lesson| lesson.whole().title.as_str()).or(title).map(Into::into);
    let name = title.or(content.document().and_then(Document::short_name)).unwrap_or_default();
    let (mut facts, CasePosition { index, count }) = (String::new(), content.case_position());
    if count > 1 {
        facts += &format!("  case {}/{count}", index + 1);
    }
    if let Some(lesson) = content.lesson() {
        facts += &format!("  {}", lesson.folio());
    } else if let Some(session) = session.filter(|_| room > name.width().min(24) + facts.width() + 10) {
        facts += &format!("  {}×{}", session.maze().size().rows(), session.maze().size().cols());
    }
    let brand = if room > name.width() + facts.width() + 13 { "ripplemaze  " } else { "" };
    let unsaved = if content.is_unsaved() { "*" } else { "" };
    let name = shortened(&name, room.saturating_sub(facts.width() + unsaved.width()));
    Line::from(vec![
        Span::styled(brand, palette.text(Ink::Text).bold()),
        palette.span(format!("{unsaved}{name}"), Ink::Text),
        palette.span(facts, Ink::Dim),
    ])
}

/// Ways of saying it, the longest first.
fn status(app: &App) -> Vec<String> {
    if let Some(wait) = app.wait() {
        return vec![format!("{wait}…")];
    }
    let Some(session) = app.session() else {
        return Vec::from_iter(app.content().error().map(|_| "waiting for a fix".into()));
    };
    let player = session.player();
    let unit = if session.is_cell_by_cell() {
        "cell"
    } else if player.grain() == Grain::Turn {
        session.words().turn()
    } else {
        "layer"
    };
    let rate = session.timeline().map_or(0, |timeline| player.rate(&timeline));
    match session.activity() {
        Activity::Editing => {
            let cursor = session.cursor().map(|pos| session.words().at(pos)).unwrap_or_default();
            vec![format!("editing {cursor}"), cursor]
        }
        Activity::Asking(_) => vec!["waiting for you".into()],
        Activity::Predicting(_) | Activity::Reviewing(..) => vec!["predicting".into()],
        _ if app.next_frame().is_some() => {
            vec![format!("{} a second", count(rate, unit)), format!("{rate} a second")]
        }
        _ => vec![format!("paused, one {unit} a step"), format!("paused, by {unit}"), "paused".into()],
    }
}
