//! Chooses the panels beside the maze, and holds those of the editor, predictions and explanations.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::panels::{Panels, legend};
use super::{Panel, heading, mark_look, styled, swatch};
use crate::explain::{Findings, Words};
use crate::maze::{Tile, Walker};
use crate::run::Run;
use crate::scene::Ink;
use crate::search::{Grain, Mode, Turn};
use crate::text::{Sentence, count};
use crate::tui::app::{Activity, App, Editor, Gesture, Prediction};
use crate::tui::keys;

pub(super) fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let legend = legend(app);
    let panels =
        app.run().map(|run| Panels { app, now: run.replay.at(app.player.moment), width: area.width });
    // In the order shown, each with its importance.
    let ranked = match (&app.activity, panels) {
        (Activity::Editing(editor), _) => {
            vec![(9, palette(app, *editor)), (5, legend), (6, editor_tips(app))]
        }
        (Activity::Predicting(Prediction { marks: None, guesses, .. }), Some(panels)) => {
            let marked = Line::from(vec![
                swatch(app, Ink::Guess, '?'),
                format!(" {} marked", count(guesses.len(), "cell")).into(),
            ]);
            vec![
                (9, Panel::new("Your prediction", vec![marked])),
                (4, panels.schedule()),
                (6, panels.queues()),
                (5, legend),
            ]
        }
        (Activity::Predicting(Prediction { scroll, .. }) | Activity::Explaining { scroll, .. }, Some(_)) => {
            let (title, length) = (
                if matches!(app.activity, Activity::Predicting(_)) { "How it went" } else { "Why" },
                story_length(app, area.width),
            );
            let rows = usize::from(area.height.saturating_sub(1));
            let position = if length > rows {
                format!("{title}, {}-{} of {length}", scroll + 1, length.min(scroll + rows))
            } else {
                title.into()
            };
            vec![
                (9, Panel::new(position, story(app, area.width, *scroll).1.take(rows).collect())),
                (5, legend),
            ]
        }
        (Activity::Watching, Some(panels)) => {
            let mut ranked = vec![(5, panels.schedule())];
            ranked.extend((app.player.grain == Grain::Cell).then(|| (7, panels.code())));
            ranked.push((if app.player.grain == Grain::Cell { 8 } else { 4 }, panels.queues()));
            ranked.extend(
                (app.rules.mode == Mode::Knights && app.maze().shrubberies().len() > 0)
                    .then(|| (6, panels.shrubberies())),
            );
            ranked.extend(app.cursor.map(|pos| (9, panels.inspector(pos))));
            ranked.extend([(2, panels.chart()), (6, legend)]);
            ranked
        }
        (_, None) => vec![(5, legend)],
    };
    stack(app, ranked, area, buffer);
}

/// Draws as many panels as fit, leaving out the least important.
fn stack(app: &App, ranked: Vec<(u8, Panel)>, area: Rect, buffer: &mut Buffer) {
    let mut by_importance: Vec<usize> = (0..ranked.len()).collect();
    by_importance.sort_by_key(|&index| std::cmp::Reverse(ranked[index].0));
    let mut spare = usize::from(area.height);
    by_importance.retain(|&index| {
        spare.checked_sub(1 + ranked[index].1.lines.len()).map(|left| spare = left).is_some()
    });
    let mut gaps = std::iter::repeat_n(Line::default(), spare);
    let shown = ranked.into_iter().enumerate().filter(|(index, _)| by_importance.contains(index));
    let lines = shown.flat_map(|(_, (_, panel))| {
        [heading(app, &panel.title, area.width)].into_iter().chain(panel.lines).chain(gaps.next())
    });
    Text::from_iter(lines).render(area, buffer);
}

fn palette(app: &App, editor: Editor) -> Panel {
    let (palette, words) = (app.palette, app.words());
    let line = |(key, tile): (&str, Tile)| {
        let walker = |walker: Walker| (Ink::walker(walker), words.letter(walker), words.label(walker));
        let (ink, letter, name) = match tile {
            Tile::Wall => (Ink::Wall, ' ', "wall".into()),
            Tile::Floor => (Ink::FloorTile, ' ', "floor".into()),
            Tile::First => walker(Walker::First),
            Tile::Second => walker(Walker::Second),
            Tile::Ghost => (Ink::Ghost, 'Z', "ghost".into()),
            Tile::Shrubbery => (Ink::Shrubbery, '*', "shrubbery".into()),
        };
        let (mark, style) = if tile == editor.tool {
            ("▶", palette.text(Ink::Text).bold())
        } else {
            (" ", palette.text(Ink::Dim))
        };
        Line::from(vec![
            Span::styled(format!("{mark} {key} "), style),
            swatch(app, ink, letter),
            Span::styled(format!(" {name}"), style),
        ])
    };
    let title = match editor.hand {
        Gesture::None => "Tiles",
        Gesture::Drawing => "Tiles: the pen is down",
        Gesture::Carrying(_) => "Tiles: carrying a piece",
    };
    Panel::new(title, keys::tools().map(line).collect())
}

fn editor_tips(app: &App) -> Panel {
    let tips = ["Drag to draw; from a wall, erase", "Drag a piece to move it", "The right button erases"];
    Panel::new("Mouse", tips.into_iter().map(|tip| app.palette.span(tip, Ink::Dim).into()).collect())
}

type Lines<'a> = Box<dyn Iterator<Item = Line<'static>> + 'a>;

pub(super) fn story_length(app: &App, width: u16) -> usize {
    story(app, width, 0).0
}

/// The scrolling panel's length, and its lines from number `from`. A route may take a million
/// turns, so lines are made only as they are shown.
fn story(app: &App, width: u16, from: usize) -> (usize, Lines<'_>) {
    let words = app.words();
    match (&app.activity, app.run()) {
        (Activity::Predicting(Prediction { question, marks: Some(marks), .. }), Some(run)) => {
            let line = move |&(mark, pos)| {
                let (ink, letter, name) = mark_look(mark);
                let reason =
                    app.palette.span(format!("   {}", question.reason(&run.replay, words, pos)), Ink::Dim);
                [
                    Line::from(vec![swatch(app, ink, letter), format!(" {} {name}", words.at(pos)).into()]),
                    reason.into(),
                ]
            };
            (2 * marks.len(), Box::new(marks.iter().skip(from / 2).flat_map(line).skip(from % 2)))
        }
        (Activity::Explaining { findings, .. }, Some(run)) => {
            explanation(app, run, findings.as_ref(), width, from)
        }
        _ => (0, Box::new(std::iter::empty())),
    }
}

fn explanation<'a>(
    app: &'a App,
    run: &'a Run,
    findings: Option<&Findings>,
    width: u16,
    from: usize,
) -> (usize, Lines<'a>) {
    let words = app.words();
    let mut paragraphs = vec![run.outcome.verdict(words)];
    paragraphs.extend(findings.iter().flat_map(|findings| findings.sentences(app.maze(), words)));
    paragraphs.extend(
        findings
            .and_then(|findings| findings.cells().next())
            .map(|_| "The cells named are marked ! on the maze.".into()),
    );
    let wrap = |text: &Sentence| text.wrapped(width.into()).into_iter().chain([Sentence::default()]);
    let opening: Vec<Line> = paragraphs.iter().flat_map(wrap).map(|line| styled(app, &line)).collect();

    let routes = run.replay.routes.as_ref();
    let turns = routes.map_or(0, Words::itinerary_length);
    let width = usize::from(width);
    let line = move |turn| Some(styled(app, &words.itinerary_line(app.maze(), routes?, Turn(turn), width)));
    let itinerary = (from.saturating_sub(opening.len()) as u32..turns).filter_map(line);
    (opening.len() + turns as usize, Box::new(opening.into_iter().skip(from).chain(itinerary)))
}
