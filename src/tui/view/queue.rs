//! Each queue as a row of tiles, or a stack as a pile of them. After the search, the route takes their place.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::{heading, is_cell_by_cell};
use crate::explain::Words;
use crate::maze::{Pos, Walker};
use crate::problem::Strategy;
use crate::scene::Ink;
use crate::search::{Place, Snapshot};
use crate::text::count;
use crate::tui::arrangement::QueueForm;
use crate::tui::palette::Palette;
use crate::tui::session::Session;

pub(super) fn draw(session: &Session, pane: usize, form: QueueForm, area: Rect, buffer: &mut Buffer) {
    let Some(run) = session.search().shown_runs().get(pane) else { return };
    let (now, words) = (run.replay.at(session.moment_in(pane)), run.words(session.words().origin));
    let most = usize::from(if form == QueueForm::Upright { area.height } else { area.width / 6 });
    let marks_new = is_cell_by_cell(session, &now);
    let marks_taken = marks_new || session.marks_layers();
    let marks_repeats =
        words.rules.strategy() == Strategy::MarkOnPop || run.audit().is_some() && !words.problem().has_costs;
    let mut lines = Vec::new();
    for walker in words.problem().searchers().filter(|_| !area.is_empty()) {
        let source = Source { now, words, walker, marks_new, marks_taken, marks_repeats, most };
        let row = if now.is_past_the_answer() { source.route(run.route_ink()) } else { source.queue() };
        let view = RowView { row, palette: session.palette(), form, width: area.width };
        lines.extend(if form == QueueForm::Upright { view.pile(area.height) } else { view.lines() });
    }
    Text::from(lines).render(area, buffer);
}

#[derive(Clone)]
struct Tile {
    cell: String,
    distance: u32,
    /// A word for what the ink says.
    note: &'static str,
    ink: Ink,
}

/// A queue or a route, of which only the ends are read.
struct Row {
    title: String,
    /// Where there is no room for the title.
    name: String,
    taken: Option<Tile>,
    ends: [&'static str; 2],
    length: usize,
    from_front: Vec<Tile>,
    from_back: Vec<Tile>,
    /// Whether it is sorted by distance, which a gap then shows.
    has_groups: bool,
    is_next: bool,
}

struct Source<'a> {
    now: Snapshot<'a>,
    words: Words,
    walker: Walker,
    marks_new: bool,
    marks_taken: bool,
    marks_repeats: bool,
    /// The tiles that could be shown from either end.
    most: usize,
}

impl Source<'_> {
    fn owner(&self) -> String {
        if self.words.problem().is_two_sided() {
            format!("{}: ", self.words.letter(self.walker))
        } else {
            String::new()
        }
    }

    fn queue(&self) -> Row {
        let Self { now, words, walker, .. } = *self;
        let (replay, strategy, new) = (now.replay, words.rules.strategy(), now.just_added(walker));
        let tile = |place: Place| {
            let (note, ink) = if self.marks_repeats && replay.is_repeat(walker, place) {
                ("again", Ink::Wrong)
            } else if self.marks_new && new.contains(&place.0) && !replay.is_staying(walker, place) {
                ("new", Ink::fresh(walker))
            } else {
                ("", Ink::frontier(walker))
            };
            let trace = replay.trace();
            Tile {
                cell: words.at(trace.pos(walker, place)),
                distance: trace.walk(walker).depth(place),
                note,
                ink,
            }
        };
        let (name, ends) = match strategy {
            Strategy::Dfs => ("Stack", ["top", "bottom"]),
            Strategy::Dijkstra => ("Queue", ["cheapest", "costliest"]),
            Strategy::AStar => ("Queue", ["best guess", "worst"]),
            _ => ("Queue", ["front", "back"]),
        };
        let (length, visit) =
            (now.waiting(walker) as usize, now.visit().filter(|visit| visit.walker == walker));
        // DFS leaves a cell on its stack until that is a dead end.
        let has_left = self.marks_taken && (strategy != Strategy::Dfs || new.is_empty());
        Row {
            title: format!(
                "{}{name}, {}",
                self.owner(),
                count(length, if strategy == Strategy::MarkOnPop { "entry" } else { "cell" })
            ),
            name: if self.owner().is_empty() { name.into() } else { words.letter(walker).into() },
            taken: visit.map(|visit| visit.place).filter(|_| has_left).map(|place| Tile {
                note: "",
                ink: Ink::Focus,
                ..tile(place)
            }),
            ends,
            length,
            from_front: now.queue(walker, 1).take(self.most).map(tile).collect(),
            from_back: now.queue_from_the_back(walker).take(self.most).map(tile).collect(),
            has_groups: !matches!(strategy, Strategy::Dfs | Strategy::AStar),
            is_next: now.next_to_move() == Some(walker),
        }
    }

    fn route(&self, ink: Ink) -> Row {
        let Self { now, words, walker, .. } = *self;
        let cells = now.retraced(walker);
        let is_whole = !now.is_retracing(walker);
        let tile = |&pos: &Pos| {
            let ink = if pos == cells[0] && !is_whole { Ink::Focus } else { ink };
            Tile { cell: words.at(pos), distance: now.depth(walker, pos).unwrap_or(0), note: "", ink }
        };
        Row {
            title: format!("Route, from the end back to {}", words.name(walker)),
            name: if self.owner().is_empty() { "Route".into() } else { words.letter(walker).into() },
            taken: None,
            ends: ["end", if is_whole { "start" } else { "" }],
            length: cells.len(),
            from_front: cells.iter().rev().take(self.most).map(tile).collect(),
            from_back: cells.iter().take(self.most).map(tile).collect(),
            has_groups: false,
            is_next: false,
        }
    }
}

/// One thing in a row: its first line, and in a tall row its second.
type Item = [Span<'static>; 2];

struct RowView {
    row: Row,
    palette: Palette,
    form: QueueForm,
    width: u16,
}

impl RowView {
    fn words(&self, upper: &str, lower: &str) -> Item {
        let width =
            if self.form == QueueForm::Tall { upper.width().max(lower.width()) } else { upper.width() };
        [upper, lower].map(|text| self.palette.span(format!("{text:^width$}"), Ink::Dim))
    }

    fn tile(&self, tile: &Tile) -> Item {
        let Tile { cell, distance, note, ink } = tile;
        let is_tall = self.form == QueueForm::Tall;
        let (note, cell) = (if is_tall || !self.palette.has_colour() { *note } else { "" }, cell.clone());
        let figure = format!("{distance} {note}").trim_end().to_owned();
        let texts = if is_tall { [cell, figure] } else { [format!("{cell} {figure}"), String::new()] };
        let width = texts[0].len().max(texts[1].len());
        texts.map(|text| Span::styled(format!("{text:^width$}"), self.palette.badge(*ink)))
    }

    fn run_of<'a>(&self, tiles: impl Iterator<Item = &'a Tile>) -> Vec<Item> {
        let mut last = None;
        let with_gap = |tile: &Tile| {
            let is_parted =
                last.replace(tile.distance).is_some_and(|last| last != tile.distance) && self.row.has_groups;
            is_parted.then(|| self.words(" ", "")).into_iter().chain([self.tile(tile)])
        };
        tiles.flat_map(with_gap).collect()
    }

    /// The row with that many of its tiles, half from each end.
    fn items(&self, shown: usize, is_labelled: bool) -> Vec<Item> {
        let Row { name, taken, ends: [front, back], length, from_front, from_back, .. } = &self.row;
        let is_tall = self.form == QueueForm::Tall;
        let mut items = Vec::from_iter(
            (!is_tall)
                .then(|| self.words(name, "").map(|span| span.style(self.palette.text(Ink::Text).bold()))),
        );
        if let Some(taken) = taken.as_ref().filter(|_| is_labelled) {
            items.extend([
                if is_tall { self.words("just ▶", "taken ") } else { self.words("took", "") },
                self.tile(taken),
                self.words("", ""),
            ]);
        }
        if *length == 0 {
            return [items, vec![self.words("empty", "")]].concat();
        }
        items.push(self.words(&format!("{front} ▶"), if self.row.is_next { "(next)" } else { "" }));
        let head = if shown == *length { shown } else { shown.div_ceil(2) };
        items.extend(self.run_of(from_front[..head].iter()));
        if shown < *length {
            let between = length - shown;
            items.push(if is_tall {
                self.words(&between.to_string(), "more")
            } else {
                self.words(&format!("+{between}"), "")
            });
        }
        items.extend(self.run_of(from_back[..shown - head].iter().rev()));
        items.extend((is_labelled && !back.is_empty()).then(|| self.words(&format!("◀ {back}"), "")));
        items
    }

    fn lines(&self) -> Vec<Line<'static>> {
        let fits = |items: &Vec<Item>| {
            items.iter().map(|item| item[0].width() + 1).sum::<usize>() <= usize::from(self.width) + 1
        };
        // No more than would fit without any words among them.
        let (mut room, is_tall) = (usize::from(self.width), self.form == QueueForm::Tall);
        let width = |tile: &Tile| {
            tile.cell.len() + if is_tall { 1 } else { 2 + tile.distance.max(1).ilog10() as usize + 1 }
        };
        let by_turns =
            self.row.from_front.iter().zip(&self.row.from_back).flat_map(|(front, back)| [front, back]);
        let fitting =
            by_turns.take_while(|tile| room.checked_sub(width(tile)).map(|left| room = left).is_some());
        let most = fitting.count().min(self.row.from_front.len());
        // Both ends matter more than the cell that has left.
        let choices = (most.min(2)..=most)
            .rev()
            .map(|shown| (shown, true))
            .chain((0..=most.min(2)).rev().map(|shown| (shown, false)));
        let items =
            choices.map(|(shown, is_labelled)| self.items(shown, is_labelled)).find(fits).unwrap_or_default();
        let line =
            |half: usize| Line::from_iter(items.iter().flat_map(|item| [item[half].clone(), " ".into()]));
        if self.form == QueueForm::Tall {
            vec![heading(self.palette, &self.row.title, self.width), line(0), line(1)]
        } else {
            vec![line(0)]
        }
    }

    /// Open at the top, and standing on the last of `height` rows.
    fn pile(&self, height: u16) -> Vec<Line<'static>> {
        let Row { name, taken, length, from_front, from_back, .. } = &self.row;
        let inside = usize::from(self.width.saturating_sub(2));
        let side = || self.palette.span("│", Ink::Dim);
        let slab = |tile: &Tile| {
            let figure = format!(" {}", tile.distance);
            let figure = if tile.cell.len() + figure.len() <= inside { figure } else { String::new() };
            Span::styled(
                format!("{:1$}{figure}", tile.cell, inside - figure.len()),
                self.palette.badge(tile.ink),
            )
        };
        let caption = Some(format!("{name} of {length}"))
            .filter(|text| text.len() <= self.width.into())
            .unwrap_or(length.to_string());
        let room = usize::from(height.saturating_sub(5));
        let (top, bottom) =
            if *length <= room { (*length, 0) } else { (room.saturating_sub(1 + room / 4), room / 4) };
        let between = (top + bottom < *length).then(|| {
            self.palette.span(format!("{:^inside$}", format!("{} more", length - top - bottom)), Ink::Dim)
        });
        let slabs = from_front[..top]
            .iter()
            .map(slab)
            .chain(between)
            .chain(from_back[..bottom].iter().rev().map(slab));
        let popped = taken.iter().flat_map(|tile| [self.palette.span("popped", Ink::Dim), slab(tile)]);
        let mut lines = Vec::from_iter(popped.map(|span| Line::from(span).centered()));
        lines.push(Line::from(self.palette.span(self.row.ends[0], Ink::Dim)).centered());
        lines.extend(slabs.map(|slab| Line::from(vec![side(), slab, side()])));
        lines.push(self.palette.span(format!("╰{}╯", "─".repeat(inside)), Ink::Dim).into());
        lines.push(Line::styled(caption, self.palette.text(Ink::Text).bold()).centered());
        [vec![Line::default(); usize::from(height).saturating_sub(lines.len())], lines].concat()
    }
}
