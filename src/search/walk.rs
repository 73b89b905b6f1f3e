//! What one walker's search leaves behind: the entries that it added to its queue, and when it took them.
//!
//! BFS takes entries in the order added, so that order says everything. Any other search keeps a
//! log as well, which may add a cell more than once. Both are read through [`Walk`].

use std::ops::Range;
use std::sync::OnceLock;

use super::minima::{Minima, Towards};
use crate::maze::{Cell, Maze};

/// An entry's number in the order added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place(pub u32);

impl Place {
    /// Stands for none in an index. It is later than every place.
    pub const NONE: Self = Self(u32::MAX);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Walk {
    /// Each entry's cell.
    order: Vec<Cell>,
    /// 0, then the number of entries at the start and after each layer.
    bounds: Vec<u32>,
    log: Option<Log>,
}

#[derive(Clone, Debug)]
struct Log {
    /// For each entry, the one that added it. One that came from nowhere, as a start does, is its own.
    parents: Vec<Place>,
    layers: Layers,
    schedule: OnceLock<Schedule>,
    /// The entries whose cell had been added before, in order; and the same by cell.
    repeats: Vec<Place>,
    repeats_by_cell: Vec<(Cell, Place)>,
    /// The entries that were taken and not looked around, in order.
    passed_over: Vec<Place>,
}

#[derive(Clone, Debug)]
enum Layers {
    /// Each layer takes one entry.
    Single,
    /// Each takes all that have the least cost. The schedule follows from the maze's costs, and is
    /// worked out only when it is asked for: the answer does not need it.
    ByCost { maze: Maze, taken: Vec<u32> },
    /// Each takes entries up to the first that is deeper than any before. A program may add from an
    /// entry that it took long ago, so `added` counts the entries after each one taken.
    Reported { taken: Vec<u32>, added: Vec<u32> },
}

#[derive(Clone, Debug, Default)]
struct Schedule {
    depths: Vec<u32>,
    /// The entries in the order taken, followed by those still waiting at the end.
    takes: Vec<Place>,
    /// For each entry, its index in `takes`.
    ranks: Vec<u32>,
    earliest: Minima,
}

impl Schedule {
    fn new(depths: Vec<u32>, takes: Vec<Place>) -> Self {
        let mut ranks = vec![0; depths.len()];
        (0..).zip(&takes).for_each(|(rank, place)| ranks[place.index()] = rank);
        Self { earliest: Minima::of(&takes), depths, takes, ranks }
    }

    fn by_cost(order: &[Cell], parents: &[Place], maze: &Maze) -> Self {
        let mut depths = Vec::with_capacity(order.len());
        for (&cell, parent) in order.iter().zip(parents) {
            depths.push(depths.get(parent.index()).map_or(0, |before| before + maze.cost_at(cell).get()));
        }
        let mut takes: Vec<Place> = (0..order.len() as u32).map(Place).collect();
        takes.sort_unstable_by_key(|&place| (depths[place.index()], place));
        Self::new(depths, takes)
    }
}

/// Writes down a search that takes one entry at a time.
#[derive(Default)]
pub(super) struct Recorder {
    order: Vec<Cell>,
    bounds: Vec<u32>,
    parents: Vec<Place>,
    depths: Vec<u32>,
    takes: Vec<Place>,
    repeats: Vec<Place>,
    passed_over: Vec<Place>,
}

impl Recorder {
    /// A start has no parent.
    pub fn add(&mut self, cell: Cell, depth: u32, parent: Option<Place>) -> Place {
        let place = Place(self.order.len() as u32);
        self.order.push(cell);
        self.parents.push(parent.unwrap_or(place));
        self.depths.push(depth);
        place
    }

    /// As [`Self::add`], for a cell that has an entry already.
    pub fn add_again(&mut self, cell: Cell, depth: u32, parent: Option<Place>) -> Place {
        self.repeats.push(Place(self.order.len() as u32));
        self.add(cell, depth, parent)
    }

    pub fn repeats(&self) -> usize {
        self.repeats.len()
    }

    pub fn take(&mut self, place: Place) {
        self.bounds.push(self.order.len() as u32);
        self.takes.push(place);
    }

    /// The entry last taken is not looked around.
    pub fn pass_over(&mut self) {
        self.passed_over.extend(self.takes.last());
    }

    pub fn cell(&self, place: Place) -> Cell {
        self.order[place.index()]
    }

    pub fn depth(&self, place: Place) -> u32 {
        self.depths[place.index()]
    }

    /// `waiting` are the entries never taken, in the order they would have been.
    pub fn finish(mut self, waiting: impl Iterator<Item = Place>) -> Walk {
        self.bounds.insert(0, 0);
        self.bounds.push(self.order.len() as u32);
        self.takes.extend(waiting);
        self.passed_over.sort_unstable();
        let mut repeats_by_cell: Vec<_> =
            self.repeats.iter().map(|&place| (self.order[place.index()], place)).collect();
        repeats_by_cell.sort_unstable();
        let log = Log {
            parents: self.parents,
            layers: Layers::Single,
            schedule: Schedule::new(self.depths, self.takes).into(),
            repeats: self.repeats,
            repeats_by_cell,
            passed_over: self.passed_over,
        };
        Walk { order: self.order, bounds: self.bounds, log: Some(log) }
    }

    /// As [`Self::finish`], in layers of rising depth.
    pub fn finish_in_layers(self, waiting: impl Iterator<Item = Place>) -> Walk {
        let (mut taken, mut deepest) = (Vec::new(), None);
        for (rank, place) in (0..).zip(&self.takes) {
            if Some(self.depth(*place)) > deepest {
                deepest = Some(self.depth(*place));
                taken.push(rank);
            }
        }
        taken.push(self.takes.len() as u32);
        let mut walk = self.finish(waiting);
        let added = walk.bounds.split_off(1);
        walk.bounds.extend(taken.iter().map(|&taken| added[taken as usize]));
        if let Some(log) = &mut walk.log {
            log.layers = Layers::Reported { taken, added };
        }
        walk
    }
}

impl Walk {
    pub(super) fn first_in_first_out(order: Vec<Cell>, bounds: Vec<u32>) -> Self {
        Self { order, bounds, log: None }
    }

    /// `taken` counts the entries taken at the start and after each layer.
    pub(super) fn order_by_cost(&mut self, maze: &Maze, parents: Vec<Place>, taken: Vec<u32>) {
        self.log = Some(Log {
            parents,
            layers: Layers::ByCost { maze: maze.clone(), taken },
            schedule: OnceLock::new(),
            repeats: Vec::new(),
            repeats_by_cell: Vec::new(),
            passed_over: Vec::new(),
        });
    }

    fn schedule(&self) -> Option<&Schedule> {
        let log = self.log.as_ref()?;
        Some(log.schedule.get_or_init(|| match &log.layers {
            Layers::ByCost { maze, .. } => Schedule::by_cost(&self.order, &log.parents, maze),
            Layers::Single | Layers::Reported { .. } => Schedule::default(),
        }))
    }

    /// Each entry's cell.
    pub fn cells(&self) -> &[Cell] {
        &self.order
    }

    pub fn cell(&self, place: Place) -> Cell {
        self.order[place.index()]
    }

    pub fn is_start(&self, place: Place) -> bool {
        place.0 < self.added_after(0)
    }

    pub fn layers(&self) -> u32 {
        self.bounds.len() as u32 - 2
    }

    /// How many entries have been taken after that many layers.
    pub fn taken_after(&self, layers: u32) -> u32 {
        match self.log.as_ref().map(|log| &log.layers) {
            None => self.bounds[layers as usize],
            Some(Layers::Single) => layers,
            Some(Layers::ByCost { taken, .. } | Layers::Reported { taken, .. }) => taken[layers as usize],
        }
    }

    /// For each number of entries taken, how many have been added, where only the log can tell.
    pub(super) fn added_by_take(&self) -> Option<&[u32]> {
        if let Layers::Reported { added, .. } = &self.log.as_ref()?.layers { Some(added) } else { None }
    }

    pub fn added_after(&self, layers: u32) -> u32 {
        self.bounds[layers as usize + 1]
    }

    /// The numbers of the entries that `layer` adds. Layer 0 is the start.
    pub fn added_by(&self, layer: u32) -> Range<u32> {
        self.bounds[layer as usize]..self.added_after(layer)
    }

    /// The entries that `layer`, from 1, takes.
    pub fn taken_by(&self, layer: u32) -> impl ExactSizeIterator<Item = Place> {
        (self.taken_after(layer - 1)..self.taken_after(layer)).map(|rank| self.ranked(rank))
    }

    /// The depth of the first entry that `layer`, from 1, takes.
    pub fn depth_taken_by(&self, layer: u32) -> u32 {
        self.taken_by(layer).next().map_or(0, |place| self.depth(place))
    }

    pub fn layer_adding(&self, place: Place) -> u32 {
        self.bounds.partition_point(|&bound| bound <= place.0) as u32 - 1
    }

    /// The layer, from 1, in which the `count`th entry is taken.
    pub fn layer_taking(&self, count: u32) -> u32 {
        match self.log.as_ref().map(|log| &log.layers) {
            None => self.layer_adding(Place(count - 1)) + 1,
            Some(Layers::Single) => count,
            Some(Layers::ByCost { taken, .. } | Layers::Reported { taken, .. }) => {
                taken.partition_point(|&taken| taken < count) as u32
            }
        }
    }

    /// The distance from the start that the entry was added with.
    pub fn depth(&self, place: Place) -> u32 {
        self.schedule().map_or_else(|| self.layer_adding(place), |schedule| schedule.depths[place.index()])
    }

    /// As [`Self::depth`], and without a search if that is within 1 of `guess`.
    pub fn depth_near(&self, place: Place, guess: u32) -> u32 {
        let first = guess.saturating_sub(1);
        match self.bounds.get(first as usize..first as usize + 4) {
            Some(near) if self.log.is_none() && (near[0]..near[3]).contains(&place.0) => {
                first + u32::from(place.0 >= near[1]) + u32::from(place.0 >= near[2])
            }
            _ => self.depth(place),
        }
    }

    /// How many entries are taken before `place` is.
    pub fn rank(&self, place: Place) -> u32 {
        self.schedule().map_or(place.0, |schedule| schedule.ranks[place.index()])
    }

    /// The entry that is taken after `rank` others.
    pub fn ranked(&self, rank: u32) -> Place {
        self.schedule().map_or(Place(rank), |schedule| schedule.takes[rank as usize])
    }

    /// From one end of `ranks`, the first whose entry is among the first `added`.
    pub(super) fn find_added(&self, ranks: Range<u32>, added: u32, towards: Towards) -> Option<u32> {
        match self.schedule() {
            Some(schedule) => schedule.earliest.find(&schedule.takes, ranks, Place(added), towards),
            None => towards.pick(ranks.start..ranks.end.min(added), |_| true),
        }
    }

    /// The entry that added `place`, where the search wrote that down.
    pub(super) fn logged_parent(&self, place: Place) -> Option<Place> {
        Some(self.log.as_ref()?.parents[place.index()])
    }

    /// Of the first `added` entries, those of `cell` after its first, in order.
    pub fn repeats_of(&self, cell: Cell, added: u32) -> impl DoubleEndedIterator<Item = Place> {
        let repeats = self.log.as_ref().map_or(&[][..], |log| &log.repeats_by_cell);
        let [start, end] =
            [0, added].map(|place| repeats.partition_point(|&entry| entry < (cell, Place(place))));
        repeats[start..end].iter().map(|&(_, place)| place)
    }

    /// How many different cells the first `entries` have.
    pub fn cells_among(&self, entries: u32) -> u32 {
        entries
            - self.log.as_ref().map_or(0, |log| log.repeats.partition_point(|place| place.0 < entries) as u32)
    }

    pub fn is_passed_over(&self, place: Place) -> bool {
        self.log.as_ref().is_some_and(|log| log.passed_over.binary_search(&place).is_ok())
    }
}
