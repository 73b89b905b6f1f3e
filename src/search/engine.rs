//! The one loop that runs all four modes.

use super::ghosts::GhostField;
use super::shrubberies::Tally;
use super::trace::Trace;
use super::wave::{Marks, Wave, reached_by};
use super::{Mode, Rules, Turn};
use crate::maze::{Cell, Maze, Pair, Tile, Walker};

pub(super) fn run(maze: &Maze, rules: Rules) -> Trace {
    let mut engine = Engine::new(maze, rules);
    let finish = if maze.missing_walker().is_some() { None } else { engine.search() };
    Trace {
        grid: maze.grid(),
        rules,
        turns: engine.turn,
        walks: engine.waves.map(Wave::into_walk),
        ghosts: engine.ghosts,
        records: engine.tally.map(|tally| tally.records).unwrap_or_default(),
        finish,
    }
}

/// For each cell of the grid, whether either walker can get there, with no limit of time.
pub(crate) fn flood(maze: &Maze, rules: Rules) -> Vec<bool> {
    let Engine { mut waves, mut marks, .. } = Engine::new(maze, rules);
    for wave in &mut waves.0 {
        while !wave.is_spent() {
            wave.spread(&mut marks, None);
        }
    }
    marks.iter().map(|marks| marks & (reached_by(Walker::First) | reached_by(Walker::Second)) != 0).collect()
}

struct Engine<'a> {
    rules: Rules,
    marks: Vec<Marks>,
    waves: Pair<Wave>,
    ghosts: Option<GhostField>,
    /// Present where the search is for a shrubbery rather than for the other walker.
    tally: Option<Tally<'a>>,
    turn: Turn,
}

impl<'a> Engine<'a> {
    fn new(maze: &'a Maze, rules: Rules) -> Self {
        let mut marks: Vec<Marks> = maze.tiles().iter().map(|&tile| tile as Marks).collect();
        let waves = Pair::from_fn(|walker| Wave::new(maze, walker, rules.moves(walker), &mut marks));
        for walker in Walker::BOTH.into_iter().filter(|&walker| rules.is_barred(walker)) {
            // A cell that looks reached is never entered.
            if let Some(barred) = maze.start(walker.other()) {
                marks[barred.index()] |= reached_by(walker);
            }
        }
        let ghosts = rules.ghost_speed.and_then(|speed| GhostField::new(maze, speed));
        let tally = (rules.mode == Mode::Knights).then(|| Tally::new(maze));
        Self { rules, marks, waves, ghosts, tally, turn: Turn(0) }
    }

    fn search(&mut self) -> Option<Cell> {
        let steps = Pair::from_fn(|walker| self.rules.steps(walker));
        let sought = Pair::from_fn(|walker| match self.tally {
            Some(_) => Tile::Shrubbery as Marks,
            None => reached_by(walker.other()),
        });
        while !self.is_over() {
            self.turn.0 += 1;
            let threat = self.ghosts.as_ref().map(|ghosts| (ghosts, ghosts.radius(self.turn)));
            for walker in Walker::BOTH {
                let wave = &mut self.waves[walker];
                for _ in 0..steps[walker] {
                    if wave.is_spent() {
                        break;
                    }
                    if wave.spread(&mut self.marks, threat) & sought[walker] == 0 {
                        continue;
                    }
                    let is_sought = |cell: &&Cell| self.marks[cell.index()] & sought[walker] != 0;
                    for &cell in wave.frontier().iter().filter(is_sought) {
                        match &mut self.tally {
                            Some(tally) => tally.record(walker, cell, wave.depth()),
                            None => return Some(cell),
                        }
                    }
                }
                // Neither end of a path can wait for the other, so one empty queue is proof.
                if self.rules.mode == Mode::Path && wave.is_spent() {
                    return None;
                }
            }
        }
        self.tally.as_ref()?.records.last().map(|best| best.cell)
    }

    fn is_over(&mut self) -> bool {
        let next_depth = Pair::from_fn(|w| (!self.waves[w].is_spent()).then(|| self.waves[w].depth() + 1));
        next_depth == Pair([None, None])
            || self.tally.as_mut().is_some_and(|tally| tally.is_decided(next_depth))
    }
}
