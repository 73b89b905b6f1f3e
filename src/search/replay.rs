//! A trace indexed by cell, so that any cell at any moment is a look-up and a comparison.

use super::engine::tally::Find;
use super::timeline::first_where;
use super::{Beat, Grain, Moment, Progress, Route, Rules, Timeline, Trace, Turn};
use crate::maze::{Cell, Maze, Pair, Pos, Tile, Walker};

/// Stands for a cell that a walker never reaches. It is later than every place.
pub(crate) const NEVER: u32 = u32::MAX;

pub(crate) struct Replay {
    pub maze: Maze,
    pub trace: Trace,
    pub routes: Option<Pair<Route>>,
    /// Each cell's place in each walk.
    places: Pair<Vec<u32>>,
    /// The turn in which the ghosts cover the last of the cells that each walker ever reaches.
    last_stands: Pair<Option<Turn>>,
}

impl Replay {
    pub fn new(maze: Maze, trace: Trace) -> Self {
        let places = Pair::from_fn(|walker| {
            let mut places = vec![NEVER; maze.tiles().len()];
            for (place, cell) in (0..).zip(trace.walk(walker).cells()) {
                places[cell.index()] = place;
            }
            places
        });
        let last_stands = Pair::from_fn(|walker| {
            let ghosts = trace.ghosts()?;
            trace.walk(walker).cells().iter().map(|&cell| ghosts.arrival(trace.grid.pos(cell))).max()
        });
        Self { routes: trace.routes(), maze, trace, places, last_stands }
    }

    pub fn rules(&self) -> Rules {
        self.trace.rules
    }

    /// When the ghosts catch `walker`, wherever it waits.
    pub fn last_stand(&self, walker: Walker) -> Option<Turn> {
        self.last_stands[walker]
    }

    /// The moment at which the walkers have arrived.
    pub fn end(&self) -> Moment {
        let travel = self.routes.iter().flat_map(|routes| &routes.0).map(|route| route.turns().len()).max();
        Moment(self.trace.last_moment().0 + travel.unwrap_or(0) as u32)
    }

    /// The moment after `turn`, or the very end if the search has no such turn.
    pub fn after_turn(&self, turn: Turn) -> Moment {
        if turn > self.trace.turns { self.end() } else { self.trace.after_turn(turn) }
    }

    /// The stops of this search or, with a `rival` beside it, of both: they then do the same
    /// amount of work in the same time.
    pub fn timeline<'a>(&'a self, rival: Option<&'a Self>, grain: Grain) -> Timeline<'a> {
        let lead = rival.filter(|_| !self.rules().strategy.is_layered()).unwrap_or(self);
        let end = self.end().max(rival.map_or(Moment(0), Self::end));
        Timeline::new(&lead.trace, grain, end, rival.is_some())
    }

    pub fn at(&self, moment: Moment) -> Snapshot<'_> {
        let progress = self.trace.progress(moment);
        let reached = Pair::from_fn(|walker| self.reached_after(walker, progress.removed[walker]));
        let travel = moment.min(self.end()).0.checked_sub(self.trace.last_moment().0).map(Turn);
        Snapshot { replay: self, moment: moment.min(self.end()), progress, reached, travel }
    }

    pub fn places(&self, walker: Walker) -> &[u32] {
        &self.places[walker]
    }

    /// Where `pos` comes in the order that `walker` reaches cells, or [`NEVER`].
    pub fn place(&self, walker: Walker, pos: Pos) -> u32 {
        self.places[walker][self.trace.grid.cell(pos).index()]
    }

    pub fn pos(&self, walker: Walker, place: u32) -> Pos {
        self.trace.grid.pos(self.trace.walks[walker].order[place as usize])
    }

    /// The cell from which `walker` steps to `place`; `None` for the start.
    pub fn parent(&self, walker: Walker, place: u32) -> Option<Pos> {
        let walk = &self.trace.walks[walker];
        let parent = match &walk.tree {
            _ if place == 0 => None,
            Some(tree) => Some(tree.parents[place as usize]),
            None => self.first_to_offer(walker, walk.order[place as usize], walk.depth(place)),
        };
        parent.map(|parent| self.pos(walker, parent))
    }

    /// The cells from `walker`'s start to `place`.
    pub fn trail(&self, walker: Walker, place: u32) -> Vec<Pos> {
        self.trace.trail(walker, place, |cell, depth| self.first_to_offer(walker, cell, depth))
    }

    /// The moment at which `walker` reaches `place`.
    pub fn when_reached(&self, walker: Walker, place: u32) -> Moment {
        let walk = &self.trace.walks[walker];
        match first_where(walk.removed_after(walk.layers()), |count| {
            self.reached_after(walker, count) > place
        }) {
            0 => Moment(0),
            count => self.trace.when_removed(walker, count),
        }
    }

    /// In BFS, the earliest neighbour of `cell` that was free to step to it.
    fn first_to_offer(&self, walker: Walker, cell: Cell, depth: u32) -> Option<u32> {
        let before = self.trace.walks[walker].added_by(depth - 1);
        let neighbours = self.rules().moves(walker).directions().iter();
        neighbours
            .map(|&direction| cell.moved(self.trace.grid.offset(direction)))
            .map(|from| (from, self.places[walker][from.index()]))
            .filter(|&(from, place)| {
                before.contains(&place) && !self.trace.is_covered_in(walker, depth, from)
            })
            .map(|(_, place)| place)
            .min()
    }

    /// How many cells `walker` has reached once `removed` have left its queue.
    fn reached_after(&self, walker: Walker, removed: u32) -> u32 {
        let walk = &self.trace.walks[walker];
        let layer = if removed == 0 { 0 } else { walk.layer_removing(removed) };
        let added = walk.added_by(layer);
        if removed == walk.removed_after(layer) {
            return added.end;
        }
        // Within a layer, cells are in the order of their parents.
        let layer_cells = &walk.order[added.start as usize..added.end as usize];
        let is_offered =
            |&cell: &Cell| self.first_to_offer(walker, cell, layer).is_some_and(|parent| parent < removed);
        added.start + layer_cells.partition_point(is_offered) as u32
    }
}

/// What became of one neighbour of a cell that left the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Added,
    Wall,
    AlreadyReached,
    Covered,
    /// The Knights' cell, to Bessie.
    Barred,
}

/// One cell's turn at the front of the queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Visit {
    pub walker: Walker,
    pub pos: Pos,
    /// The ghosts got there first, so no neighbour was tried.
    pub is_caught: bool,
    /// The neighbours inside the maze, in the order tried.
    pub neighbours: Vec<(Pos, Verdict)>,
}

/// A search at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Snapshot<'a> {
    pub replay: &'a Replay,
    pub moment: Moment,
    pub progress: Progress,
    /// The number of cells that each walker has reached.
    pub reached: Pair<u32>,
    /// Once the search is over, the turns that the walkers have travelled.
    pub travel: Option<Turn>,
}

impl<'a> Snapshot<'a> {
    pub fn is_over(&self) -> bool {
        self.travel.is_some()
    }

    /// The place of `pos`, if `walker` has reached it by now.
    pub fn place(&self, walker: Walker, pos: Pos) -> Option<u32> {
        Some(self.replay.place(walker, pos)).filter(|&place| place < self.reached[walker])
    }

    /// The steps from `walker`'s start to `pos`, if it has been reached by now.
    pub fn depth(&self, walker: Walker, pos: Pos) -> Option<u32> {
        self.place(walker, pos).map(|place| self.replay.trace.walks[walker].depth(place))
    }

    /// Whether a place that has been reached is still in the queue.
    pub fn is_waiting(&self, walker: Walker, place: u32) -> bool {
        self.replay.trace.walks[walker].rank(place) >= self.progress.removed[walker]
    }

    /// The cells that the searchers have reached, added up.
    pub fn reached_in_all(&self) -> u32 {
        self.replay.rules().searchers().map(|walker| self.reached[walker]).sum()
    }

    pub fn waiting(&self, walker: Walker) -> u32 {
        self.reached[walker] - self.progress.removed[walker]
    }

    /// The queue, front first: every `stride`th cell of it. For searches whose queue is no
    /// range of places, only the cells that are soon to leave it.
    pub fn queue(&self, walker: Walker, stride: usize) -> impl Iterator<Item = Pos> + use<'a> {
        const LOOK_AHEAD: u32 = 1 << 14;
        let (replay, reached, front) = (self.replay, self.reached[walker], self.progress.removed[walker]);
        let walk = &replay.trace.walks[walker];
        let end =
            if walk.tree.is_some() { (front + LOOK_AHEAD).min(walk.order.len() as u32) } else { reached };
        let places = (front..end).step_by(stride).map(|rank| walk.ranked(rank));
        places.filter(move |&place| place < reached).map(move |place| replay.pos(walker, place))
    }

    /// The turn whose ghosts are in force. It runs again from 0 while the walkers travel.
    pub fn ghost_turn(&self) -> Turn {
        self.travel.filter(|&travel| travel > Turn(0)).unwrap_or(self.progress.turn)
    }

    /// The best shrubbery that both walkers have reached by now.
    pub fn best_find(&self) -> Option<Find> {
        let records = &self.replay.trace.records;
        let is_known = |find: &Find| {
            Walker::BOTH
                .iter()
                .all(|&walker| self.replay.places[walker][find.cell.index()] < self.reached[walker])
        };
        records[..records.partition_point(is_known)].last().copied()
    }

    /// The cell that has just left a queue.
    pub fn visit(&self) -> Option<Visit> {
        let Beat::Step { walker, layer } = self.progress.beat else { return None };
        let (replay, trace) = (self.replay, &self.replay.trace);
        let removed = self.progress.removed[walker];
        let pos = replay.pos(walker, trace.walks[walker].ranked(removed - 1));
        let is_covered = |pos| trace.is_covered_in(walker, layer, trace.grid.cell(pos));
        let reached_before = replay.reached_after(walker, removed - 1);
        let verdict = |next| match self.place(walker, next) {
            Some(place) if place >= reached_before => Verdict::Added,
            Some(_) => Verdict::AlreadyReached,
            None if replay.maze.tile(next) == Tile::Wall => Verdict::Wall,
            None if is_covered(next) => Verdict::Covered,
            None => Verdict::Barred,
        };
        let is_caught = is_covered(pos);
        let directions = if is_caught { &[] } else { replay.rules().moves(walker).directions() };
        let inside = directions.iter().filter_map(|&direction| trace.grid.size.offset(pos, direction));
        Some(Visit { walker, pos, is_caught, neighbours: inside.map(|next| (next, verdict(next))).collect() })
    }
}
