//! The rules followed to the letter, slowly: the set of places where each walker could be, turn by
//! turn. It shares no code with the engine.

use std::collections::{BTreeMap, BTreeSet};

use ripplemaze::{
    Edge, Maze, Mode, Moves, Pair, Pos, Route, RuleOptions, Rules, Strategy, Tile, Trace, Walker,
};

type Places = BTreeSet<Pos>;
type Offset = (i32, i32);

#[derive(Debug)]
pub struct Game {
    pub maze: Maze,
    pub mode: Mode,
    pub moves: [Moves; 2],
    pub steps: [u32; 2],
    pub ghost_speed: u32,
    pub through_knights: bool,
    pub through_walls: bool,
    pub no_corner_cutting: bool,
    pub order: String,
}

impl Game {
    pub fn rules(&self, strategy: Option<Strategy>) -> Rules {
        let options = RuleOptions {
            moves: Some(Pair(self.moves)),
            steps: self.is_meeting().then_some(Pair(self.steps)),
            ghost_speed: (self.mode == Mode::Ghosts).then_some(self.ghost_speed),
            through_knights: self.through_knights,
            through_walls: self.through_walls,
            no_corner_cutting: self.no_corner_cutting,
            order: Some(self.order.parse().unwrap()),
            strategy,
        };
        Rules::new(self.mode, options).unwrap()
    }

    pub fn answer(&self) -> Option<u32> {
        match self.mode {
            Mode::Meet | Mode::Ghosts => self.first_meeting(),
            Mode::Knights => self.shortest_errand(),
            Mode::Escape if self.starts(1).is_empty() => {
                let ways_out = self.distances().into_iter().map(|(pos, steps)| (pos, steps + 1));
                ways_out.filter(|&(pos, turn)| self.can_leave(pos, turn)).map(|(_, turn)| turn).min()
            }
            Mode::Path | Mode::Terrain | Mode::Escape => {
                let distances = self.distances();
                self.starts(1).iter().filter_map(|goal| distances.get(goal).copied()).min()
            }
            Mode::Flood => {
                let distances = self.distances();
                let floor = self.maze.size().positions().filter(|&pos| self.maze.tile(pos) != Tile::Wall);
                floor
                    .map(|pos| distances.get(&pos).copied())
                    .try_fold(0, |most, steps| Some(most.max(steps?)))
            }
        }
    }

    /// The first walker's, to every cell that it can reach.
    pub fn distances(&self) -> BTreeMap<Pos, u32> {
        if self.mode == Mode::Terrain {
            return self.least_costs();
        }
        let (mut places, mut distances) = (self.starts(0), BTreeMap::new());
        for steps in 0_u32.. {
            places.retain(|pos| !distances.contains_key(pos));
            if places.is_empty() {
                break;
            }
            distances.extend(places.iter().map(|&pos| (pos, steps)));
            places = self.step(0, &places, (steps + 1).div_ceil(self.steps[0]));
            places.retain(|&pos| !self.bars_bessie(pos));
        }
        distances
    }

    /// Of the shortest routes in 4 directions from the one start, the first by `order`.
    pub fn first_route(&self) -> Option<Vec<Pos>> {
        let mut rings = vec![self.starts(1)];
        for _ in 1..self.answer()? {
            rings.push(self.step(0, rings.last()?, 1));
        }
        let offset = |letter| [(-1, 0), (0, 1), (1, 0), (0, -1)]["URDL".find(letter).unwrap()];
        let mut route = vec![self.start(0)];
        for ring in rings.iter().rev() {
            let here = *route.last()?;
            let steps = self.order.chars().map(offset).filter(|&by| self.passes_thin_walls(here, by));
            route.push(steps.filter_map(|by| self.moved(here, by)).find(|pos| ring.contains(pos))?);
        }
        Some(route)
    }

    /// Walks the trace's routes, and returns the answer that they amount to.
    pub fn replay(&self, trace: &Trace) -> Option<u32> {
        let (routes, meeting) = (trace.routes()?.0, trace.meeting()?);
        let turns = routes.iter().map(|route| route.turns().len() as u32).max()?;
        let steps = routes.iter().map(|route| route.cells().len() as u32 - 1).sum();
        let is_edge_the_goal = self.mode == Mode::Escape && self.starts(1).is_empty();
        let walkers = if is_edge_the_goal || self.mode == Mode::Flood { 1 } else { 2 };
        for (walker, route) in routes.iter().enumerate().take(walkers) {
            let end = self.follow(walker, route, turns);
            assert_eq!(end, if self.mode == Mode::Knights { self.start(1) } else { meeting });
        }
        let cells = routes[0].cells();
        if self.mode == Mode::Knights {
            let mut empty_handed = cells.iter().take_while(|&&pos| self.maze.tile(pos) != Tile::Shrubbery);
            assert!(!empty_handed.any(|&pos| self.bars_bessie(pos)));
            assert!(cells.contains(&meeting) && self.maze.tile(meeting) == Tile::Shrubbery);
        }
        assert!(!is_edge_the_goal || self.can_leave(meeting, turns + 1));
        Some(if self.is_meeting() {
            turns
        } else if self.mode == Mode::Terrain {
            cells[1..].iter().map(|&pos| self.maze.cost(pos).get()).sum()
        } else if is_edge_the_goal {
            steps + 1
        } else {
            steps
        })
    }

    /// Checks each step and each wait, and returns where the walker ends.
    fn follow(&self, walker: usize, route: &Route, turns: u32) -> Pos {
        let (mut here, mut moves) = (route.cells()[0], route.turns());
        assert!(self.starts(walker).contains(&here));
        for turn in 1..=turns {
            let steps = moves.next().unwrap_or_default();
            assert!(steps.len() <= self.steps[walker] as usize && !self.is_haunted(here, turn));
            for &next in steps {
                assert!(next != here && self.step(walker, &Places::from([here]), turn).contains(&next));
                here = next;
            }
        }
        here
    }

    fn first_meeting(&self) -> Option<u32> {
        let mut places = [self.starts(0), self.starts(1)];
        for turn in 1.. {
            let before = places.clone();
            for (walker, places) in places.iter_mut().enumerate() {
                for _ in 0..self.steps[walker] {
                    *places = self.step(walker, places, turn);
                }
            }
            if !places[0].is_disjoint(&places[1]) {
                return Some(turn);
            } else if places == before {
                break;
            }
        }
        None
    }

    /// Bessie is either empty-handed or carries a shrubbery.
    fn shortest_errand(&self) -> Option<u32> {
        let mut hands = [self.starts(0), Places::new()];
        for steps in 1.. {
            let [mut empty, mut ready] = [self.step(0, &hands[0], steps), self.step(0, &hands[1], steps)];
            empty.retain(|&pos| !self.bars_bessie(pos));
            ready.extend(empty.iter().filter(|&&pos| self.maze.tile(pos) == Tile::Shrubbery));
            if ready.contains(&self.start(1)) {
                return Some(steps);
            } else if [&empty, &ready] == [&hands[0], &hands[1]] {
                break;
            }
            hands = [empty, ready];
        }
        None
    }

    /// Bellman and Ford's way: improve on every step until none can be.
    fn least_costs(&self) -> BTreeMap<Pos, u32> {
        let mut costs: BTreeMap<Pos, u32> = self.starts(0).into_iter().map(|pos| (pos, 0)).collect();
        loop {
            let before = costs.clone();
            for (&from, paid) in &before {
                for to in self.step(0, &Places::from([from]), 1) {
                    let known = costs.entry(to).or_insert(u32::MAX);
                    *known = (*known).min(paid + self.maze.cost(to).get());
                }
            }
            if costs == before {
                return costs;
            }
        }
    }

    /// Where a walker may be after one more step in `turn`, or none.
    fn step(&self, walker: usize, places: &Places, turn: u32) -> Places {
        let (mut after, fire) = (Places::new(), self.fire(turn));
        let is_open = |pos| self.maze.tile(pos) != Tile::Wall;
        for &from in places.iter().filter(|&&from| !self.is_haunted(from, turn)) {
            after.insert(from);
            let steps = offsets(self.moves[walker]).filter(|&by| self.passes_thin_walls(from, by));
            for to in steps.filter_map(|by| self.moved(from, by)) {
                let minds_corners = self.no_corner_cutting && self.moves[walker] == Moves::Eight;
                let corners = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
                if is_open(to) && (!minds_corners || corners.into_iter().all(is_open)) {
                    after.insert(to);
                }
            }
        }
        after.retain(|&pos| !self.is_haunted(pos, turn) && !fire.contains(&pos));
        after
    }

    fn can_leave(&self, from: Pos, turn: u32) -> bool {
        !self.is_haunted(from, turn)
            && offsets(self.moves[0])
                .any(|by| self.moved(from, by).is_none() && self.passes_thin_walls(from, by))
    }

    /// A straight step counts as two L-shaped ways that are the same.
    fn passes_thin_walls(&self, from: Pos, (down, right): Offset) -> bool {
        let start = (from.row as i32, from.col as i32);
        let end = (start.0 + down, start.1 + right);
        let pos = |(row, col): Offset| Some(Pos::new(row.try_into().ok()?, col.try_into().ok()?));
        let is_parted = |a: Offset, b: Offset| {
            let edge = pos(a.max(b)).map(if a.0 == b.0 { Edge::LeftOf } else { Edge::Above });
            a != b && edge.is_some_and(|edge| self.maze.has_wall_on(edge))
        };
        let is_filled = |via| {
            pos(via).is_some_and(|pos| self.maze.size().contains(pos) && self.maze.tile(pos) == Tile::Wall)
        };
        let is_open = |&via: &Offset| !(is_filled(via) || is_parted(start, via) || is_parted(via, end));
        let open = [(start.0, end.1), (end.0, start.1)].into_iter().filter(is_open).count();
        let is_jump = down.abs() + right.abs() == 3;
        !self.maze.is_thin() || is_jump || open > usize::from(self.no_corner_cutting)
    }

    fn is_haunted(&self, pos: Pos, turn: u32) -> bool {
        let reach = if self.through_walls { turn } else { self.ghost_speed * turn };
        let is_near = |ghost: Pos| ghost.row.abs_diff(pos.row) + ghost.col.abs_diff(pos.col) <= reach;
        (self.mode == Mode::Ghosts || self.through_walls) && self.maze.ghosts().any(is_near)
    }

    fn fire(&self, turn: u32) -> Places {
        if self.mode != Mode::Escape || self.through_walls {
            return Places::new();
        }
        let mut burning: Places = self.maze.ghosts().collect();
        for _ in 0..turn {
            let around = |from| {
                let steps = offsets(Moves::Four).filter(move |&by| self.passes_thin_walls(from, by));
                steps.filter_map(move |by| self.moved(from, by))
            };
            let burns = |&pos: &Pos| !matches!(self.maze.tile(pos), Tile::Wall | Tile::Second);
            burning.extend(burning.clone().into_iter().flat_map(around).filter(burns));
        }
        burning
    }

    fn bars_bessie(&self, pos: Pos) -> bool {
        self.mode == Mode::Knights && !self.through_knights && pos == self.start(1)
    }

    fn is_meeting(&self) -> bool {
        matches!(self.mode, Mode::Meet | Mode::Ghosts)
    }

    fn moved(&self, from: Pos, (down, right): Offset) -> Option<Pos> {
        let to = Pos::new(from.row.checked_add_signed(down)?, from.col.checked_add_signed(right)?);
        self.maze.size().contains(to).then_some(to)
    }

    fn starts(&self, walker: usize) -> Places {
        self.maze.starts(Walker::BOTH[walker]).collect()
    }

    fn start(&self, walker: usize) -> Pos {
        self.maze.walker(Walker::BOTH[walker]).unwrap()
    }
}

/// Told apart by the squares of their lengths.
fn offsets(moves: Moves) -> impl Iterator<Item = Offset> {
    let lengths = match moves {
        Moves::Four => 1..=1,
        Moves::Eight => 1..=2,
        Moves::Knight => 5..=5,
    };
    let near = (-2..=2).flat_map(|down| (-2..=2).map(move |right| (down, right)));
    near.filter(move |(down, right)| lengths.contains(&(down * down + right * right)))
}
