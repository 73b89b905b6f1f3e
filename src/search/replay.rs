//! A trace indexed by cell, so that any cell at any moment is a look-up and a comparison.

use super::timeline::first_where;
use super::walk::Place;
use super::{Board, Grain, Moment, Phase, Route, Snapshot, Timeline, Trace, Turn};
use crate::maze::{Maze, Pair, Pos, Walker};
use crate::problem::Strategy;
use crate::rules::Rules;

pub(crate) struct Replay {
    trace: Trace,
    /// Empty where there is no answer.
    legs: Pair<Vec<Pos>>,
    routes: Option<Pair<Route>>,
    /// Each cell's first entry, or [`Place::NONE`]. Empty for a walker who does not search.
    places: Pair<Vec<Place>>,
    /// The turn in which the ghosts cover the last of the cells that each walker ever reaches.
    last_stands: Pair<Option<Turn>>,
}

impl Replay {
    pub fn new(trace: Trace) -> Self {
        let places = Pair::from_fn(|walker| {
            let cells = trace.problem().fronts[walker].map_or(&[][..], |_| trace.walk(walker).cells());
            let mut places =
                vec![Place::NONE; trace.problem().fronts[walker].map_or(0, |_| trace.maze().tiles().len())];
            for (place, cell) in cells.iter().enumerate().rev() {
                places[cell.index()] = Place(place as u32);
            }
            places
        });
        let last_stands = Pair::from_fn(|walker| {
            let (ghosts, grid) = (trace.board().ghosts()?, trace.board().grid());
            trace.walk(walker).cells().iter().map(|&cell| ghosts.arrival(grid.pos(cell))).max()
        });
        let legs = trace.legs();
        let routes = legs.clone().and_then(|legs| trace.routes_along(legs));
        let replay = Self { legs: legs.unwrap_or_default(), routes, trace, places, last_stands };
        // What is worked out on first use is not to hold up the first frame.
        replay.board().fire();
        replay.at(Moment(0)).queue(Walker::First, 1).next();
        replay
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn board(&self) -> &Board {
        self.trace.board()
    }

    pub fn maze(&self) -> &Maze {
        self.trace.maze()
    }

    pub fn rules(&self) -> Rules {
        self.trace.rules()
    }

    pub fn routes(&self) -> Option<&Pair<Route>> {
        self.routes.as_ref()
    }

    /// When the ghosts catch `walker`, wherever it waits.
    pub fn last_stand(&self, walker: Walker) -> Option<Turn> {
        self.last_stands[walker]
    }

    /// The cells from a start of `walker` to where the search ends.
    pub fn leg(&self, walker: Walker) -> &[Pos] {
        &self.legs[walker]
    }

    /// The steps that it takes to follow the legs back.
    fn retracing(&self) -> u32 {
        self.legs.0.iter().map(|leg| leg.len().saturating_sub(1) as u32).fold(0, u32::max)
    }

    /// The moment at which the route is whole and any walkers have gone along it.
    pub fn end(&self) -> Moment {
        let routes = self.routes.iter().filter(|_| self.trace.problem().has_travel());
        let travel = routes.flat_map(|routes| &routes.0).map(Route::duration).max();
        Moment(self.trace.last_moment().0 + self.retracing() + travel.unwrap_or(0))
    }

    /// Whether the entry only stands for a cell that stays on the stack of DFS.
    pub fn is_staying(&self, walker: Walker, place: Place) -> bool {
        self.rules().strategy() == Strategy::Dfs && self.is_repeat(walker, place)
    }

    pub fn is_repeat(&self, walker: Walker, place: Place) -> bool {
        self.first_entry(walker, self.trace.pos(walker, place)) != Some(place)
    }

    /// The moment after `turn`, or the very end if the search has no such turn.
    pub fn after_turn(&self, turn: Turn) -> Moment {
        if turn > self.trace.turns() { self.end() } else { self.trace.after_turn(turn) }
    }

    /// The stops of this search or, with a `rival` beside it, of both: they then do the same
    /// amount of work in the same time.
    pub fn timeline<'a>(&'a self, rival: Option<&'a Self>, grain: Grain) -> Timeline<'a> {
        let lead = rival.filter(|_| !self.rules().strategy().is_layered()).unwrap_or(self);
        let end = self.end().max(rival.map_or(Moment(0), Self::end));
        let timeline = Timeline::new(&lead.trace, grain, end);
        if rival.is_some() { timeline.keeping_pace() } else { timeline }
    }

    /// The stops of this search alone, and then one more.
    pub fn timeline_and_one(&self, grain: Grain) -> Timeline<'_> {
        Timeline::new(&self.trace, grain, Moment(self.trace.last_moment().0 + 1))
    }

    pub fn at(&self, moment: Moment) -> Snapshot<'_> {
        let (moment, progress) = (moment.min(self.end()), self.trace.progress(moment));
        let added = Pair::from_fn(|walker| self.added_after(walker, progress.taken[walker]));
        let phase = match moment.0.checked_sub(self.trace.last_moment().0) {
            None => Phase::Searching,
            Some(steps) if steps <= self.retracing() => Phase::Retracing(steps),
            Some(beyond) => Phase::Travelling(Turn(beyond - self.retracing())),
        };
        Snapshot { replay: self, moment, progress, added, phase }
    }

    /// For each cell of the grid, as [`Self::first_entry`]. `None` for a walker who does not search.
    pub fn first_entries(&self, walker: Walker) -> Option<&[Place]> {
        Some(self.places[walker].as_slice()).filter(|places| !places.is_empty())
    }

    /// The entry with which `walker` first reaches `pos`, if it ever does.
    pub fn first_entry(&self, walker: Walker, pos: Pos) -> Option<Place> {
        self.places[walker]
            .get(self.board().grid().cell(pos).index())
            .copied()
            .filter(|&place| place != Place::NONE)
    }

    /// The entry that added `place`; `None` for a start, or one that a program added out of nowhere.
    pub fn parent(&self, walker: Walker, place: Place) -> Option<Place> {
        let walk = self.trace.walk(walker);
        if walk.is_start(place) {
            return None;
        }
        self.parent_in(walker, place, walk.layer_adding(place)).filter(|&parent| parent != place)
    }

    fn parent_in(&self, walker: Walker, place: Place, layer: u32) -> Option<Place> {
        let (walk, pos) = (self.trace.walk(walker), self.trace.pos(walker, place));
        let mut neighbours = [Place::NONE; 8];
        for (neighbour, by) in neighbours.iter_mut().zip(self.trace.problem().moves(walker).offsets()) {
            let entry = self.maze().size().offset(pos, by).and_then(|from| self.first_entry(walker, from));
            *neighbour = entry.unwrap_or(Place::NONE);
        }
        neighbours.sort_unstable();
        let before = walk.added_by(layer - 1);
        self.trace.parent_among(
            walker,
            place,
            layer,
            neighbours.into_iter().filter(|from| before.contains(&from.0)),
        )
    }

    /// The cells from a start to `place`.
    pub fn trail(&self, walker: Walker, place: Place) -> Vec<Pos> {
        self.trace.trail(walker, place, |place, layer| self.parent_in(walker, place, layer))
    }

    /// The moment at which `walker` adds `place`.
    pub fn when_added(&self, walker: Walker, place: Place) -> Moment {
        let walk = self.trace.walk(walker);
        if walk.is_start(place) {
            return Moment(0);
        }
        let has_added_it = |taken| self.added_after(walker, taken) > place.0;
        self.trace.when_taken(walker, first_where(walk.taken_after(walk.layers()), has_added_it))
    }

    /// How many entries `walker` has added once that many have been `taken`.
    pub(super) fn added_after(&self, walker: Walker, taken: u32) -> u32 {
        let walk = self.trace.walk(walker);
        if let Some(added) = walk.added_by_take() {
            return added[taken as usize];
        }
        let layer = if taken == 0 { 0 } else { walk.layer_taking(taken) };
        let added = walk.added_by(layer);
        if taken == walk.taken_after(layer) {
            return added.end;
        }
        // Within a layer, entries are in the order of their parents.
        let is_to_come = |index| {
            self.parent_in(walker, Place(added.start + index), layer)
                .is_none_or(|parent| walk.rank(parent) >= taken)
        };
        added.start + first_where(added.len() as u32, is_to_come)
    }
}
