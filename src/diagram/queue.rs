//! Each walker's queue or stack. After the search, the route takes its place.

use super::{Diagram, Overlay, is_small};
use crate::explain::{Asked, Words};
use crate::maze::{Pos, Walker};
use crate::problem::Strategy;
use crate::scene::Ink;
use crate::search::{Place, Snapshot};
use crate::text::count;

#[derive(Clone)]
pub(crate) struct QueueEntry {
    pub cell: String,
    pub distance: u32,
    /// A word for what the ink says.
    pub note: &'static str,
    pub ink: Ink,
}

impl QueueEntry {
    /// "3 new".
    pub fn figure(&self) -> String {
        format!("{} {}", self.distance, self.note).trim_end().into()
    }
}

/// A queue or a route, of which only the ends are read.
pub(crate) struct Queue {
    pub title: String,
    /// Where there is no room for the title.
    pub name: String,
    pub taken: Option<QueueEntry>,
    /// What its front and its back are called.
    pub ends: [&'static str; 2],
    pub length: usize,
    pub from_front: Vec<QueueEntry>,
    pub from_back: Vec<QueueEntry>,
    /// Whether it is sorted by distance, which a gap then shows.
    pub has_groups: bool,
    /// Whether the next cell is taken from this one.
    pub is_next: bool,
}

pub(crate) enum QueueItem<'a> {
    Entry(&'a QueueEntry),
    /// Between two distances.
    Gap,
    /// That many entries are left out.
    More(usize),
}

impl Queue {
    /// That many of its entries, half from each end.
    pub fn abridged(&self, shown: usize) -> Vec<QueueItem<'_>> {
        let head = if shown == self.length { shown } else { shown.div_ceil(2) };
        let mut items = self.grouped(self.from_front[..head].iter());
        if shown < self.length {
            items.push(QueueItem::More(self.length - shown));
        }
        items.extend(self.grouped(self.from_back[..shown - head].iter().rev()));
        items
    }

    fn grouped<'a>(&self, entries: impl Iterator<Item = &'a QueueEntry>) -> Vec<QueueItem<'a>> {
        let mut items = Vec::new();
        for entry in entries {
            if self.has_groups
                && matches!(items.last(), Some(QueueItem::Entry(last)) if last.distance != entry.distance)
            {
                items.push(QueueItem::Gap);
            }
            items.push(QueueItem::Entry(entry));
        }
        items
    }
}

impl Diagram {
    /// Whether the maze leaves the cell just taken unmarked.
    fn hides_the_step(&self) -> bool {
        match &self.overlay {
            Overlay::Guesses(_) => true,
            Overlay::Marks(review) => review.question().asked == Asked::Layer,
            _ => false,
        }
    }

    /// With up to `most` entries from either end.
    pub fn queues(&self, pane: usize, most: usize) -> Vec<Queue> {
        let Some(now) = self.now(pane) else { return Vec::new() };
        let (run, words, marks_new) = (&self.runs[pane], self.words_in(pane), self.is_cell_by_cell(pane));
        let marks_taken = (marks_new || is_small(&self.stage.maze)) && !self.hides_the_step();
        let marks_repeats = words.rules.strategy() == Strategy::MarkOnPop
            || run.audit().is_some() && !words.problem().has_costs;
        let queue = |walker| {
            let source = QueueSource { now, words, walker, marks_new, marks_taken, marks_repeats, most };
            if now.is_past_the_answer() { source.route(run.route_ink()) } else { source.queue() }
        };
        words.problem().searchers().map(queue).collect()
    }
}

struct QueueSource<'a> {
    now: Snapshot<'a>,
    words: Words,
    walker: Walker,
    marks_new: bool,
    marks_taken: bool,
    marks_repeats: bool,
    /// The entries that could be shown from either end.
    most: usize,
}

impl QueueSource<'_> {
    fn owner(&self) -> String {
        if self.words.problem().is_two_sided() {
            format!("{}: ", self.words.letter(self.walker))
        } else {
            String::new()
        }
    }

    fn queue(&self) -> Queue {
        let Self { now, words, walker, .. } = *self;
        let (replay, strategy, new) = (now.replay, words.rules.strategy(), now.just_added(walker));
        let entry = |place: Place| {
            let (note, ink) = if self.marks_repeats && replay.is_repeat(walker, place) {
                ("again", Ink::Wrong)
            } else if self.marks_new && new.contains(&place.0) && !replay.is_staying(walker, place) {
                ("new", Ink::fresh(walker))
            } else {
                ("", Ink::frontier(walker))
            };
            let trace = replay.trace();
            QueueEntry {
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
        Queue {
            title: format!(
                "{}{name}, {}",
                self.owner(),
                count(length, if strategy == Strategy::MarkOnPop { "entry" } else { "cell" })
            ),
            name: if self.owner().is_empty() { name.into() } else { words.letter(walker).into() },
            taken: visit.map(|visit| visit.place).filter(|_| has_left).map(|place| QueueEntry {
                note: "",
                ink: Ink::Focus,
                ..entry(place)
            }),
            ends,
            length,
            from_front: now.queue(walker, 1).take(self.most).map(entry).collect(),
            from_back: now.queue_from_the_back(walker).take(self.most).map(entry).collect(),
            has_groups: !matches!(strategy, Strategy::Dfs | Strategy::AStar),
            is_next: now.next_to_move() == Some(walker),
        }
    }

    fn route(&self, ink: Ink) -> Queue {
        let Self { now, words, walker, .. } = *self;
        let cells = now.retraced(walker);
        let is_whole = !now.is_retracing(walker);
        let entry = |&pos: &Pos| {
            let ink = if pos == cells[0] && !is_whole { Ink::Focus } else { ink };
            QueueEntry { cell: words.at(pos), distance: now.depth(walker, pos).unwrap_or(0), note: "", ink }
        };
        Queue {
            title: format!("Route, from the end back to {}", words.name(walker)),
            name: if self.owner().is_empty() { "Route".into() } else { words.letter(walker).into() },
            taken: None,
            ends: ["end", if is_whole { "start" } else { "" }],
            length: cells.len(),
            from_front: cells.iter().rev().take(self.most).map(entry).collect(),
            from_back: cells.iter().take(self.most).map(entry).collect(),
            has_groups: false,
            is_next: false,
        }
    }
}
