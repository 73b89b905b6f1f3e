//! A search with real queues, and a copy of everything after each thing that happens.

use std::collections::{BTreeMap, BTreeSet};

use crate::maze::{Edge, Maze, Pair, Pos, Tile, Walker};
use crate::problem::{Goal, Hazard, Moves, Strategy};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub distance: u32,
    pub turn: u32,
    /// The walker's layer, counted over the whole search.
    pub layer: u32,
    pub from: Option<Pos>,
}

#[derive(Clone, Debug, Default)]
pub struct Front {
    pub reached: BTreeMap<Pos, Arrival>,
    pub done: BTreeSet<Pos>,
    /// Each with the distance that it was added with.
    pub queue: Vec<(Pos, u32)>,
    /// The latest layer, which step of its turn that is, and the cells taken in it.
    pub layer: u32,
    pub step: u32,
    pub taken: Vec<Pos>,
    /// What the last cell taken added; `None` if it was not explored.
    pub added: Option<Vec<Pos>>,
}

#[derive(Clone, Debug, Default)]
pub struct State {
    pub turn: u32,
    pub fronts: Pair<Front>,
    /// Who has just taken a cell.
    pub mover: Option<Walker>,
}

pub struct Simulation<'a> {
    pub maze: &'a Maze,
    pub rules: Rules,
    pub states: Vec<State>,
    /// The turn in which each cell catches fire.
    pub fire: BTreeMap<Pos, u32>,
    /// The cell that the engine took at each moment. Only A*, whose ties are free, goes by it.
    script: &'a [Option<Pos>],
}

impl<'a> Simulation<'a> {
    /// Goes on until as many things have happened as `script` has.
    pub fn new(maze: &'a Maze, rules: Rules, script: &'a [Option<Pos>]) -> Self {
        let mut state = State::default();
        for walker in Walker::BOTH {
            for start in maze.starts(walker) {
                state.fronts[walker]
                    .reached
                    .insert(start, Arrival { distance: 0, turn: 0, layer: 0, from: None });
                state.fronts[walker].queue.push((start, 0));
            }
        }
        let mut simulation =
            Self { maze, rules, states: vec![state.clone()], fire: fire(maze, rules), script };
        while simulation.states.len() <= script.len() {
            let before = simulation.states.len();
            simulation.play_turn(&mut state);
            assert!(simulation.states.len() > before, "the engine went on with nothing left to do");
        }
        simulation
    }

    fn play_turn(&mut self, state: &mut State) {
        state.turn += 1;
        if self.rules.problem().hazard.is_some() && self.maze.ghosts().len() > 0 {
            state.mover = None;
            self.states.push(state.clone());
        }
        for walker in Walker::BOTH {
            for step in 1..=self.rules.steps(walker) {
                let front = &mut state.fronts[walker];
                let Some(least) = front.queue.iter().map(|&(_, distance)| distance).min() else { continue };
                (front.layer, front.step, front.taken) = (front.layer + 1, step, Vec::new());
                while let Some(index) = self.next_to_take(&state.fronts[walker], least) {
                    self.take(walker, index, state);
                    self.states.push(state.clone());
                }
            }
        }
    }

    /// Its index in the queue, unless the layer is over.
    fn next_to_take(&self, front: &Front, least: u32) -> Option<usize> {
        let mut entries = front.queue.iter().enumerate();
        match self.rules.strategy() {
            Strategy::OneWay | Strategy::TwoWay | Strategy::Dijkstra => {
                entries.position(|(_, &(_, distance))| distance == least)
            }
            _ if !front.taken.is_empty() => None,
            Strategy::CellByCell | Strategy::MarkOnPop => Some(0),
            Strategy::Dfs => Some(front.queue.len() - 1),
            Strategy::AStar => {
                let wanted = self.script[self.states.len() - 1];
                Some(
                    entries
                        .filter(|(_, (pos, _))| Some(*pos) == wanted)
                        .min_by_key(|(_, (_, distance))| distance)
                        .unwrap()
                        .0,
                )
            }
        }
    }

    fn take(&self, walker: Walker, index: usize, state: &mut State) {
        let (front, turn, is_a_star) =
            (&mut state.fronts[walker], state.turn, self.rules.strategy() == Strategy::AStar);
        let (from, distance) = front.queue.remove(index);
        (front.added, state.mover) = (None, Some(walker));
        front.taken.push(from);
        front.done.insert(from);
        if self.is_caught(from, turn)
            || is_a_star && (distance > front.reached[&from].distance || self.maze.tile(from) == Tile::Second)
        {
            return;
        }
        let mut added = Vec::new();
        for next in self.around(walker, from) {
            let counts_costs = self.rules.problem().has_costs && self.rules.strategy() != Strategy::OneWay;
            let distance = distance + if counts_costs { self.maze.cost(next).get() } else { 1 };
            let is_news = front.reached.get(&next).is_none_or(|known| is_a_star && distance < known.distance);
            let is_unmarked = self.rules.strategy() == Strategy::MarkOnPop && !front.done.contains(&next);
            if !(is_news || is_unmarked) || self.refusal(walker, Some(from), next, turn).is_some() {
                continue;
            }
            if is_news {
                front.reached.insert(next, Arrival { distance, turn, layer: front.layer, from: Some(from) });
            }
            added.push(next);
            if self.rules.strategy() == Strategy::Dfs {
                front.queue.extend([(from, distance - 1), (next, distance)]);
                break;
            }
            front.queue.push((next, distance));
        }
        front.added = Some(added);
    }

    /// The neighbours inside the maze, in the order tried.
    pub fn around(&self, walker: Walker, pos: Pos) -> Vec<Pos> {
        let straight = |letter| [(-1, 0), (0, 1), (1, 0), (0, -1)]["URDL".find(letter).unwrap()];
        let mut offsets: Vec<_> = self.rules.order().to_string().chars().map(straight).collect();
        match self.rules.moves(walker) {
            Moves::Four => {}
            Moves::Eight => offsets.extend([(-1, 1), (1, 1), (1, -1), (-1, -1)]),
            Moves::Knight => {
                offsets = vec![(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]
            }
        }
        offsets.into_iter().filter_map(|offset| self.maze.size().offset(pos, offset)).collect()
    }

    /// The word for what keeps `walker` out of `to`.
    pub fn refusal(&self, walker: Walker, from: Option<Pos>, to: Pos, turn: u32) -> Option<&'static str> {
        let is_wall = |row, col| self.maze.tile(Pos::new(row, col)) == Tile::Wall;
        let is_parted = |a: Pos, b: Pos| a != b && self.maze.has_wall_on(Edge::between(a, b));
        let closed_ways = from.filter(|from| from.chebyshev(to) == 1).map_or(0, |from| {
            let is_closed =
                |&via: &Pos| is_wall(via.row, via.col) || is_parted(from, via) || is_parted(via, to);
            [Pos::new(from.row, to.col), Pos::new(to.row, from.col)].into_iter().filter(is_closed).count()
        });
        let is_barred = self.rules.problem().fronts[walker].is_some_and(|front| front.barred.is_some());
        let reasons = [
            ("wall", is_wall(to.row, to.col) || self.maze.is_thin() && closed_ways == 2),
            ("cut corner", !self.rules.problem().moves(walker).cuts_corners && closed_ways > 0),
            ("the Knights", is_barred && self.maze.tile(to) == Tile::Second),
            ("covered", self.is_caught(to, turn)),
            ("burning", self.is_covered(to, turn)),
        ];
        reasons.into_iter().find(|&(_, applies)| applies).map(|(reason, _)| reason)
    }

    /// Whether only walls and corners are in the way from a start of `walker` to `pos`.
    pub fn is_joined(&self, walker: Walker, pos: Pos) -> bool {
        let mut seen = BTreeSet::from_iter(self.maze.starts(walker));
        let mut open = Vec::from_iter(seen.clone());
        while let Some(from) = open.pop() {
            let is_open =
                |&to: &Pos| !matches!(self.refusal(walker, Some(from), to, 0), Some("wall" | "cut corner"));
            open.extend(self.around(walker, from).into_iter().filter(is_open).filter(|&to| seen.insert(to)));
        }
        seen.contains(&pos)
    }

    pub fn leaves_by_edge(&self) -> bool {
        self.rules.problem().goal == Goal::Leave && self.maze.walker(Walker::Second).is_none()
    }

    pub fn ghost_distance(&self, pos: Pos) -> Option<u32> {
        self.rules.ghost_speed()?;
        self.maze.ghosts().map(|ghost| ghost.row.abs_diff(pos.row) + ghost.col.abs_diff(pos.col)).min()
    }

    pub fn radius(&self, turn: u32) -> u32 {
        self.rules.ghost_speed().unwrap_or(1) * turn
    }

    pub fn is_caught(&self, pos: Pos, turn: u32) -> bool {
        self.ghost_distance(pos).is_some_and(|distance| distance <= self.radius(turn))
    }

    pub fn is_covered(&self, pos: Pos, turn: u32) -> bool {
        self.is_caught(pos, turn) || self.fire.get(&pos).is_some_and(|&arrival| arrival <= turn)
    }
}

fn fire(maze: &Maze, rules: Rules) -> BTreeMap<Pos, u32> {
    let sources = maze.ghosts().filter(|_| rules.problem().hazard == Some(Hazard::ThroughFloor));
    let mut fire: BTreeMap<Pos, u32> = sources.map(|pos| (pos, 0)).collect();
    for turn in 1..=maze.size().cells() as u32 {
        let catches = |pos: &Pos| {
            !matches!(maze.tile(*pos), Tile::Wall | Tile::Second)
                && fire
                    .keys()
                    .any(|other| other.manhattan(*pos) == 1 && !maze.has_wall_on(Edge::between(*other, *pos)))
        };
        let caught =
            Vec::from_iter(maze.size().positions().filter(|pos| !fire.contains_key(pos)).filter(catches));
        if caught.is_empty() {
            break;
        }
        fire.extend(caught.into_iter().map(|pos| (pos, turn)));
    }
    fire
}
