//! The strips above and below the maze: header, sentence, lesson text, timeline and footer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::{heading, inquiry, paragraph, shortened, styled};
use crate::audit::Audit;
use crate::diagram::Diagram;
use crate::edit::Document;
use crate::explain::Asked;
use crate::maze::Tile;
use crate::problem::Misfit;
use crate::scene::Ink;
use crate::search::Grain;
use crate::text::{Sentence, count, say};
use crate::tui::action::{Action, Choice, Command, Edit, Menu, Paint, Play, Seek};
use crate::tui::app::App;
use crate::tui::dialog::Dialog;
use crate::tui::keys::{self, Binding, Context};
use crate::tui::layout::Areas;
use crate::tui::palette::Palette;
use crate::tui::session::{Activity, Bulletin, Gesture, Session};

pub(super) fn header(app: &App, areas: &Areas, buffer: &mut Buffer) {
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
    let (mut facts, (case, cases)) = (String::new(), content.place());
    if cases > 1 {
        facts += &format!("  case {}/{cases}", case + 1);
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
    let unit = match player.grain() {
        _ if session.is_cell_by_cell() => "cell",
        Grain::Turn => session.words().turn(),
        _ => "layer",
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

pub(super) fn sentence(session: &Session, diagram: &Diagram, areas: &Areas, buffer: &mut Buffer) {
    let text = match session.activity() {
        Activity::Editing => editor_sentence(session),
        Activity::Asking(asking) => inquiry::sentence(&asking.0),
        Activity::Predicting(prediction) => {
            let what = if prediction.question().asked == Asked::Cell { "it" } else { "them" };
            say!("{} Mark {}, then press Enter.", diagram.narration(), what)
        }
        Activity::Reviewing(review, _) => {
            let what = if review.question().asked == Asked::Cell { "cell" } else { "layer" };
            say!("{} Enter predicts the next {}.", diagram.narration(), what)
        }
        Activity::Watching | Activity::Explaining(..) => narration(session, diagram, areas),
    };
    // A lesson's page comes first, and so does a program's fault.
    let is_aside = (session.lesson().is_some() || session.lineup().is_traced && session.cursor().is_none())
        && matches!(session.activity(), Activity::Watching);
    let ink = if is_aside { Ink::Dim } else { Ink::Text };
    paragraph(vec![styled(session.palette(), &text, ink)], areas.sentence, buffer);
}

fn editor_sentence(session: &Session) -> Sentence {
    if session.gesture() == Gesture::ChoosingSide {
        return "Which side? An arrow key puts up the wall there, or takes it down.".into();
    }
    let words = session.words();
    let Some(Misfit::Missing(walker)) = words.problem().misfit(session.maze()) else {
        return session
            .search()
            .outcome()
            .map_or("Searching…".into(), |outcome| outcome.verdict(words, session.maze()));
    };
    let key = keys::key_for(Context::Editor, keys::edit(Edit::Pick(Paint::Tile(Tile::of(walker)))));
    say!(
        "This maze needs {}. With that tile chosen (key {}), click a cell or press Space.",
        words.name(walker),
        key
    )
}

fn narration(session: &Session, diagram: &Diagram, areas: &Areas) -> Sentence {
    let (words, player) = (session.words(), session.player());
    let Some(run) = session.search().run() else {
        return if session.lineup().is_traced { "" } else { "Searching…" }.into();
    };
    let Some(pos) = session.cursor().filter(|_| areas.side.is_empty() && session.lesson().is_none()) else {
        return diagram.narration();
    };
    // Without panels, the inspector speaks here.
    let now = run.replay.at(player.moment());
    let line = |walker| say!("{}: {}.", words.label(walker), words.arrival(&now, walker, pos).join(", "));
    let arrivals = match session.search().shown_runs() {
        [_, right] if run.audit().is_some() => {
            Audit::cell(run.words(words.origin), &now, &right.replay.at(session.moment_in(1)), pos)
        }
        _ => Sentence::joined(words.problem().searchers().map(line), " "),
    };
    let danger = words.danger(&now, pos).map(|fact| say!("{}: {}.", words.hazard().letter.to_string(), fact));
    say!("Cell {}. {}", words.at(pos), Sentence::joined([arrivals].into_iter().chain(danger), " "))
}

pub(super) fn lesson(palette: Palette, text: &Sentence, area: Rect, buffer: &mut Buffer) {
    let rule = palette.span("─".repeat(area.width.into()), Ink::Rule);
    let lines = text.wrapped(area.width.into());
    let lines = lines.iter().map(|line| styled(palette, line, Ink::Text));
    Text::from_iter([rule.into()].into_iter().chain(lines)).render(area, buffer);
}

/// In the middle of `area`, in a column that is easy to read.
pub(super) fn text_page(palette: Palette, text: &Sentence, area: Rect, buffer: &mut Buffer) {
    const EASY_WIDTH: u16 = 68;
    let easy = text.wrapped(area.width.min(EASY_WIDTH).into());
    let lines = if easy.len() <= area.height.into() { easy } else { text.wrapped(area.width.into()) };
    let text = Text::from_iter(lines.iter().map(|line| styled(palette, line, Ink::Text)));
    let [width, height] = [text.width(), text.height()].map(|size| Constraint::Length(size.min(999) as u16));
    text.render(area.centered(width, height), buffer);
}

pub(super) fn bulletin(palette: Palette, bulletin: &Bulletin, area: Rect, buffer: &mut Buffer) {
    let lines = bulletin.text.wrapped(area.width.into());
    let lines = lines.iter().map(|line| styled(palette, line, Ink::Text));
    Text::from_iter([heading(palette, &bulletin.heading, area.width)].into_iter().chain(lines))
        .render(area, buffer);
}

/// The bar is measured in layers at every grain, so its knob does not jump when that changes.
pub(super) fn timeline(session: &Session, clock: String, areas: &Areas, buffer: &mut Buffer) {
    let (search, moment, palette) = (session.search(), session.player().moment(), session.palette());
    let Some(timeline) = search.timeline(Grain::Layer) else { return };
    let length = u64::from(areas.track().width.saturating_sub(1));
    let done =
        (u64::from(timeline.stop_at(moment)) * length).checked_div(timeline.stops().into()).unwrap_or(length);
    let bar = vec![
        palette.span("━".repeat(done as usize), Ink::Dim),
        palette.span("●", Ink::Text),
        palette.span("─".repeat((length - done) as usize), Ink::Rule),
        palette.span(format!("  {clock}"), Ink::Dim),
    ];
    Line::from(bar).render(areas.timeline, buffer);
}

pub(super) fn scores(diagram: &Diagram, palette: Palette, areas: &Areas, buffer: &mut Buffer) {
    for (pane, &area) in areas.scores.iter().enumerate().take(diagram.runs.len()) {
        let [mut name, figures] = diagram.score(pane).map(|span| palette.styled(span));
        let room =
            usize::from(area.width).saturating_sub(if area.height > 1 { 0 } else { figures.width() + 2 });
        name.content = shortened(&name.content, room).into();
        let lines = if area.height > 1 {
            vec![name.into(), figures.into()]
        } else {
            vec![Line::from(vec![name, ": ".into(), figures])]
        };
        Text::from(lines).centered().render(area, buffer);
    }
}

pub(super) fn footer(app: &App, area: Rect, buffer: &mut Buffer) {
    let contexts = app.contexts();
    let [is_editing, is_learning] =
        [Context::Editor, Context::Lesson].map(|context| contexts.contains(&context));
    // A key that a nearer context has taken over gets no hint.
    let is_live = |binding: &&Binding| keys::action(&contexts, binding.keys[0].0) == Some(binding.keys[0].1);
    let is_hinted = |&&context: &&Context| !(is_editing && context == Context::Window);
    let mut shown: Vec<&Binding> = contexts
        .iter()
        .filter(is_hinted)
        .flat_map(|&context| keys::bindings(context))
        .filter(|binding| binding.hint.is_some())
        .filter(is_live)
        .filter(|binding| match (app.session(), binding.keys[0].1) {
            (None, Action::Session(_)) => false,
            (Some(session), Action::Session(Command::CycleMode(_))) => !session.has_program(),
            _ => true,
        })
        .collect();
    let line = |shown: &[&Binding]| Line::from_iter(shown.iter().flat_map(|binding| hint(app, binding)));
    // Hints go from the right, except for the way out, the first hint, help and mode, in that order.
    let staying_power = |&(index, binding): &(usize, &&Binding)| {
        let action = binding.keys[0].1;
        let is_among_first = index < 4
            || matches!(action, Action::Session(Command::CycleMode(_))) && !is_learning && !is_editing;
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
    let word = present_word(app, binding.keys[0].1).unwrap_or(word);
    let symbol = |name| {
        [("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓")]
            .into_iter()
            .find(|(key, _)| *key == name)
            .map_or(name, |(_, arrow)| arrow)
    };
    let keys: String = binding.key_names().take(shown).map(symbol).collect();
    [
        Span::styled(format!(" {keys} "), app.screen().palette.badge(Ink::Key)),
        app.screen().palette.span(format!(" {word}  "), Ink::Dim),
    ]
}

/// What a key that turns something on and off would do now, where that is not its usual word.
fn present_word(app: &App, action: Action) -> Option<&'static str> {
    if matches!((app.dialog(), action), (Some(Dialog::Field(..)), Action::Choose(Choice::Accept))) {
        return Some("done");
    }
    let (session, Action::Session(command)) = (app.session()?, action) else { return None };
    match (command, session.gesture()) {
        (Command::Play(Play::Seek(Seek::Toggle)), _) if session.player().is_playing() => Some("pause"),
        (Command::Edit(Edit::TogglePen), Gesture::Drawing(_)) => Some("lift"),
        (Command::Edit(Edit::ToggleCarry), Gesture::Carrying(_) | Gesture::Placing) => Some("drop"),
        (Command::Edit(Edit::Apply), Gesture::Spanning(..) | Gesture::Placing) => Some("end"),
        (Command::Leave, Gesture::Spanning(..) | Gesture::Placing) => Some("give up"),
        (Command::Leave, _) if session.is_editing() && session.editor().selection().is_some() => {
            Some("deselect")
        }
        _ => None,
    }
}
