//! A search with real queues, and a copy of everything after each thing that happens.

use std::collections::{BTreeMap, VecDeque};

use crate::maze::{Maze, Pair, Pos, Tile, Walker};
use crate::search::{Mode, Moves, Rules, Strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub steps: u32,
    pub turn: u32,
    /// The walker's layer, counted over the whole search.
    pub layer: u32,
    pub from: Option<Pos>,
}

#[derive(Clone, Debug, Default)]
pub struct Front {
    pub reached: BTreeMap<Pos, Arrival>,
    pub queue: VecDeque<Pos>,
    /// The latest layer, which step of its turn that is, and the cells taken in it.
    pub layer: u32,
    pub step: u32,
    pub taken: Vec<Pos>,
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
}

impl<'a> Simulation<'a> {
    /// Goes on until at least that many things have happened.
    pub fn new(maze: &'a Maze, rules: Rules, moments: usize) -> Self {
        let mut state = State::default();
        for walker in Walker::BOTH {
            let start = maze.walker(walker).unwrap();
            state.fronts[walker].reached.insert(start, Arrival { steps: 0, turn: 0, layer: 0, from: None });
            state.fronts[walker].queue.push_back(start);
        }
        let mut simulation = Self { maze, rules, states: vec![state.clone()] };
        while simulation.states.len() <= moments {
            let before = simulation.states.len();
            simulation.play_turn(&mut state);
            assert!(simulation.states.len() > before, "the engine went on with nothing left to do");
        }
        simulation
    }

    fn play_turn(&mut self, state: &mut State) {
        state.turn += 1;
        if self.ghost_distance(Pos::default()).is_some() {
            state.mover = None;
            self.states.push(state.clone());
        }
        for walker in Walker::BOTH {
            for step in 1..=self.rules.steps(walker) {
                let front = &mut state.fronts[walker];
                let cells = if self.rules.strategy.is_layered() {
                    front.queue.len()
                } else {
                    front.queue.len().min(1)
                };
                if cells > 0 {
                    (front.layer, front.step, front.taken) = (front.layer + 1, step, Vec::new());
                }
                for _ in 0..cells {
                    self.take(walker, state);
                    self.states.push(state.clone());
                }
            }
        }
    }

    fn take(&self, walker: Walker, state: &mut State) {
        let (front, turn) = (&mut state.fronts[walker], state.turn);
        let from = if self.rules.strategy == Strategy::Dfs {
            front.queue.pop_back()
        } else {
            front.queue.pop_front()
        }
        .unwrap();
        front.taken.push(from);
        state.mover = Some(walker);
        let arrival =
            Arrival { steps: front.reached[&from].steps + 1, turn, layer: front.layer, from: Some(from) };
        for next in self.around(walker, from).into_iter().filter(|_| !self.is_covered(from, turn)) {
            if self.is_open(walker, next)
                && !self.is_covered(next, turn)
                && !front.reached.contains_key(&next)
            {
                front.reached.insert(next, arrival);
                front.queue.push_back(next);
            }
        }
    }

    /// The neighbours inside the maze, in the order tried.
    pub fn around(&self, walker: Walker, pos: Pos) -> Vec<Pos> {
        let mut offsets = vec![(-1, 0), (0, 1), (1, 0), (0, -1)];
        if self.rules.moves(walker) == Moves::Eight {
            offsets.extend([(-1, 1), (1, 1), (1, -1), (-1, -1)]);
        }
        offsets.into_iter().filter_map(|offset| self.maze.size().offset(pos, offset)).collect()
    }

    pub fn is_barred(&self, walker: Walker, pos: Pos) -> bool {
        let is_bessie = self.rules.mode == Mode::Knights && walker == Walker::First;
        is_bessie && !self.rules.through_knights && self.maze.tile(pos) == Tile::Second
    }

    fn is_open(&self, walker: Walker, pos: Pos) -> bool {
        self.maze.tile(pos) != Tile::Wall && !self.is_barred(walker, pos)
    }

    pub fn ghost_distance(&self, pos: Pos) -> Option<u32> {
        self.rules.ghost_speed?;
        self.maze.ghosts().map(|ghost| ghost.row.abs_diff(pos.row) + ghost.col.abs_diff(pos.col)).min()
    }

    pub fn radius(&self, turn: u32) -> u32 {
        self.rules.ghost_speed.unwrap_or(0) * turn
    }

    pub fn is_covered(&self, pos: Pos, turn: u32) -> bool {
        self.ghost_distance(pos).is_some_and(|distance| distance <= self.radius(turn))
    }
}
