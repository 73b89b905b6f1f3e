//! The strips below the maze: the sentence, a lesson's text, the scores and the timeline.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::{heading, inquiry, paragraph, shortened, styled};
use crate::audit::Audit;
use crate::diagram::Diagram;
use crate::explain::Asked;
use crate::maze::Tile;
use crate::problem::Misfit;
use crate::scene::Ink;
use crate::search::Grain;
use crate::text::{Sentence, say};
use crate::tui::action::{Edit, Paint};
use crate::tui::keys::{self, Context};
use crate::tui::layout::Areas;
use crate::tui::palette::Palette;
use crate::tui::session::{Activity, Bulletin, Gesture, Session};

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
