//! The strips above and below the maze: header, sentence, lesson text, timeline and footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{heading, paragraph, styled};
use crate::explain::Mark;
use crate::maze::Tile;
use crate::run::Run;
use crate::scene::Ink;
use crate::search::Mode;
use crate::text::{Sentence, say};
use crate::tui::action::{Action, Edit, Menu};
use crate::tui::app::{Activity, App, OpenLesson, Prediction};
use crate::tui::keys::{self, Binding, Context};
use crate::tui::layout::Areas;

pub(super) fn header(app: &App, areas: &Areas, buffer: &mut Buffer) {
    let (palette, area, tabs) = (app.palette, areas.header, areas.tabs(app.rules.mode));
    let (left, right) = tabs
        .iter()
        .fold((area.right(), area.x), |(left, right), (.., tab)| (left.min(tab.x), right.max(tab.right())));
    let name = app.title().map(Into::into).or(app.document.short_name()).unwrap_or_default();
    let mut facts = String::new();
    if app.document.cases() > 1 {
        facts += &format!("  case {}/{}", app.shown_case() + 1, app.document.cases());
    }
    let room = usize::from(left.saturating_sub(area.x + 2));
    if app.problem().is_none() && room > name.len().min(24) + facts.len() + 10 {
        facts += &format!("  {}×{}", app.maze().size().rows(), app.maze().size().cols());
    }
    let brand = if room > name.len() + facts.len() + 13 { "ripplemaze  " } else { "" };
    let unsaved = if app.is_unsaved() { "*" } else { "" };
    let name = super::shortened(&name, room.saturating_sub(facts.chars().count() + unsaved.len()));
    let title = [
        Span::styled(brand, palette.text(Ink::Text).bold()),
        palette.span(format!("{unsaved}{name}"), Ink::Text),
        palette.span(facts, Ink::Dim),
    ];
    Line::from_iter(title).render(Rect { width: room as u16, ..area }, buffer);

    for (mode, label, tab) in tabs {
        let accent = match mode {
            Mode::Meet => Ink::FirstFrontier,
            Mode::Ghosts => Ink::CoveredEdge,
            Mode::Knights => Ink::Shrubbery,
            Mode::Path => Ink::SecondFrontier,
        };
        Span::styled(
            label,
            if mode == app.rules.mode { palette.badge(accent) } else { palette.text(Ink::Dim) },
        )
        .render(tab, buffer);
    }

    let room = Rect { x: right, width: area.right().saturating_sub(right), ..area };
    let mut parts = status(app);
    let is_too_long = |text: String| text.chars().count() >= room.width.into();
    let between = if is_too_long(parts.join(" · ")) { " " } else { " · " };
    while parts.len() > 1 && is_too_long(parts.join(between)) {
        parts.pop();
    }
    let ink = if app.jobs.label().is_some() { Ink::SecondFrontier } else { Ink::Dim };
    Line::from(palette.span(parts.join(between), ink)).right_aligned().render(room, buffer);
}

/// The most important part first.
fn status(app: &App) -> Vec<String> {
    let state = match (&app.activity, app.jobs.label()) {
        (_, Some(work)) => return vec![format!("{work}…")],
        _ if app.problem().is_some() => return vec!["waiting for a fix".into()],
        (Activity::Editing(_), _) => return vec!["editing".into()],
        (Activity::Predicting(_), _) => return vec!["predicting".into()],
        _ if app.player.destination.is_some() => "playing",
        _ => "paused",
    };
    let rate = app.timeline().map(|timeline| format!("{}/s", app.player.rate(&timeline)));
    [state.into(), format!("{:?}", app.player.grain).to_lowercase()].into_iter().chain(rate).collect()
}

pub(super) fn sentence(app: &App, areas: &Areas, buffer: &mut Buffer) {
    let (words, moment) = (app.words(), app.player.moment);
    let text = match (&app.notice, &app.activity) {
        (Some(notice), _) => {
            return paragraph(
                vec![app.palette.span(notice, Ink::SecondFrontier).into()],
                areas.sentence,
                buffer,
            );
        }
        _ if app.problem().is_some() => {
            "Mend the file and save it: it is read again whenever it changes.".into()
        }
        (_, Activity::Editing(_)) => match (app.maze().missing_walker(), app.found.outcome) {
            (Some(walker), _) => {
                let key = keys::key_for(Context::Editor, Action::Edit(Edit::Pick(Tile::of(walker))));
                say!(
                    "This maze needs {}. With that tile chosen (key {}), click a cell or press Space.",
                    words.name(walker),
                    key
                )
            }
            (None, Some(outcome)) => outcome.verdict(words),
            (None, None) => "Searching…".into(),
        },
        (_, Activity::Predicting(Prediction { question, marks: None, .. })) => {
            say!(
                "Which new cells will {} reach with its next step? Mark them, then press Enter.",
                words.seeker(question.walker)
            )
        }
        (_, Activity::Predicting(Prediction { marks: Some(marks), .. })) => {
            let [right, missed, wrong] = [Mark::Right, Mark::Missed, Mark::Wrong]
                .map(|kind| marks.iter().filter(|(mark, _)| *mark == kind).count());
            format!("{right} right, {missed} missed, {wrong} wrong. Enter predicts the next layer.").into()
        }
        _ => match (app.run(), app.cursor.filter(|_| areas.side.is_empty() && app.course.is_none())) {
            (None, _) => "Searching…".into(),
            // Without panels, the inspector speaks here.
            (Some(run), Some(pos)) => {
                let now = run.replay.at(moment);
                let lines = app.rules.searchers().map(|walker| {
                    say!("{}: {}.", words.label(walker), words.arrival(&now, walker, pos).join(", "))
                });
                say!("Cell {}. {}", words.at(pos), Sentence::joined(lines, " "))
            }
            (Some(_), None) => Run::joint_caption(&app.found.runs, moment, app.player.grain, app.origin),
        },
    };
    // In a lesson the page's text comes first.
    let ink =
        if app.course.is_some() && matches!(app.activity, Activity::Watching) { Ink::Dim } else { Ink::Text };
    paragraph(vec![styled(app, &text).style(app.palette.text(ink))], areas.sentence, buffer);
}

pub(super) fn lesson(app: &App, OpenLesson { lesson, page }: &OpenLesson, area: Rect, buffer: &mut Buffer) {
    let title = format!("{} · page {} of {}", lesson.title, page + 1, lesson.pages.len());
    paragraph(vec![heading(app, &title, area.width), styled(app, &lesson.pages[*page].text)], area, buffer);
}

pub(super) fn timeline(app: &App, areas: &Areas, buffer: &mut Buffer) {
    let (Some(run), Some(timeline), track) = (app.run(), app.bar_timeline(), areas.track()) else { return };
    let length = u64::from(track.width.saturating_sub(1));
    let done = (u64::from(timeline.stop_at(app.player.moment)) * length)
        .checked_div(timeline.stops().into())
        .unwrap_or(length);
    // Two searches share no turns, only the number of cells taken from their queues.
    let taken =
        app.found.runs.iter().map(|run| run.replay.trace.last_moment().min(app.player.moment).0).max();
    let label = taken
        .filter(|_| app.rival.is_some())
        .map_or(run.clock(app.player.moment), |taken| format!("{taken} taken"));
    let palette = app.palette;
    let bar = [
        palette.span("━".repeat(done as usize), Ink::FirstFrontier),
        palette.span("●", Ink::Text),
        palette.span("─".repeat((length - done) as usize), Ink::Rule),
    ];
    Line::from_iter(bar.into_iter().chain([palette.span(format!("  {label}"), Ink::Dim)]))
        .render(areas.timeline, buffer);
}

pub(super) fn scores(app: &App, areas: &Areas, buffer: &mut Buffer) {
    for (run, &area) in app.found.runs.iter().zip(&areas.scores) {
        let [name, figures] = run.score(app.player.moment);
        paragraph(
            vec![
                Line::styled(name, app.palette.text(Ink::Text).bold()).centered(),
                Line::from(figures).centered(),
            ],
            area,
            buffer,
        );
    }
}

pub(super) fn footer(app: &App, area: Rect, buffer: &mut Buffer) {
    let contexts = app.contexts();
    // A key that a nearer context has taken over gets no hint.
    let is_live = |binding: &&Binding| keys::action(&contexts, binding.keys[0].0) == Some(binding.keys[0].1);
    let is_hinted = |&&context: &&Context| !(app.is_editing() && context == Context::Window);
    let mut shown: Vec<&Binding> = contexts
        .iter()
        .filter(is_hinted)
        .flat_map(|&context| keys::bindings(context))
        .filter(|binding| binding.hint.is_some())
        .filter(is_live)
        .collect();
    let line = |shown: &[&Binding]| Line::from_iter(shown.iter().flat_map(|binding| hint(app, binding)));
    // Hints go from the right, except for the way out, the first hint, help and mode, in that order.
    let staying_power = |&(index, binding): &(usize, &&Binding)| {
        let action = binding.keys[0].1;
        let is_among_first =
            index < 4 || matches!(action, Action::CycleMode(_)) && app.course.is_none() && !app.is_editing();
        (
            action == Action::Quit,
            index == 0,
            action == Action::Open(Menu::Help),
            is_among_first,
            std::cmp::Reverse(index),
        )
    };
    while line(&shown).width() > usize::from(area.width) + 2 && shown.len() > 1 {
        shown.remove(shown.iter().enumerate().min_by_key(staying_power).map_or(0, |(index, _)| index));
    }
    line(&shown).render(area, buffer);
}

fn hint(app: &App, binding: &Binding) -> [Span<'static>; 2] {
    let (shown, word) = binding.hint.unwrap_or_default();
    let symbol = |name| {
        [("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓")]
            .into_iter()
            .find(|(key, _)| *key == name)
            .map_or(name, |(_, arrow)| arrow)
    };
    let keys: String = binding.key_names().take(shown).map(symbol).collect();
    [
        Span::styled(format!(" {keys} "), app.palette.badge(Ink::Key)),
        app.palette.span(format!(" {word}  "), Ink::Dim),
    ]
}
