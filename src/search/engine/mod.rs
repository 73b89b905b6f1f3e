//! The one loop that runs all four modes.

pub(super) mod tally;
mod wave;

use std::ops::ControlFlow;

use self::tally::Tally;
use self::wave::{Field, Marks, Wave, reached_by};
use super::ghosts::{GhostField, Haunting, NoGhosts, Threat};
use super::trace::Trace;
use super::{FAR, Mode, Rules, Turn};
use crate::maze::{Cell, Maze, Pair, Tile, Walker};

pub(super) fn run(maze: &Maze, rules: Rules) -> Trace {
    let ghosts = rules.ghost_speed.and_then(|speed| GhostField::new(maze, speed));
    let (mut engine, mut marks) = Engine::new(maze, rules);
    let stride = maze.grid().stride();
    let finish = match &ghosts {
        _ if maze.missing_walker().is_some() => None,
        Some(ghosts) => engine.search(&mut marks, stride, Haunting::new(ghosts)),
        None => engine.search(&mut marks, stride, NoGhosts),
    };
    Trace {
        grid: maze.grid(),
        rules,
        turns: engine.turn,
        walks: engine.waves.map(Wave::into_walk),
        ghosts,
        records: engine.tally.map(|tally| tally.records).unwrap_or_default(),
        finish,
    }
}

/// For each floor cell of the grid, whether either walker can get there, with no limit of time.
pub(crate) fn flood(maze: &Maze, rules: Rules) -> Vec<bool> {
    let (mut engine, mut marks) = Engine::new(maze, rules);
    let field = Field::new(&mut marks, maze.grid().stride());
    for walker in Walker::BOTH {
        while !engine.waves[walker].is_spent() {
            engine.waves[walker].spread(walker, field, &mut NoGhosts);
        }
    }
    marks.iter().map(|marks| marks & (reached_by(Walker::First) | reached_by(Walker::Second)) != 0).collect()
}

struct Engine {
    rules: Rules,
    waves: Pair<Wave>,
    /// Present where the search is for a shrubbery rather than for the other walker.
    tally: Option<Tally>,
    /// The marks that each walker's new cells are watched for.
    sought: Pair<Marks>,
    turn: Turn,
}

/// How a search ends: at the meeting cell or chosen shrubbery, or with none.
type Finish = Option<Cell>;

impl Engine {
    fn new(maze: &Maze, rules: Rules) -> (Self, Vec<Marks>) {
        let mut marks: Vec<Marks> = maze.tiles().iter().map(|&tile| tile as Marks).collect();
        let waves = Pair::from_fn(|walker| Wave::new(maze, walker, rules.moves(walker), &mut marks));
        for walker in Walker::BOTH.into_iter().filter(|&walker| rules.is_barred(walker)) {
            // A cell that looks reached is never entered.
            if let Some(barred) = maze.cells_of(Tile::of(walker.other())).next() {
                marks[barred.index()] |= reached_by(walker);
            }
        }
        let tally = (rules.mode == Mode::Knights).then(|| Tally::new(maze));
        let shrubbery = if tally.is_some() { Tile::Shrubbery as Marks } else { 0 };
        let sought = Pair::from_fn(|walker| reached_by(walker.other()) | shrubbery);
        (Self { rules, waves, tally, sought, turn: Turn(0) }, marks)
    }

    #[inline(never)]
    fn search(&mut self, marks: &mut [Marks], stride: u32, mut threat: impl Threat) -> Finish {
        let field = Field::new(marks, stride);
        let steps = Pair::from_fn(|walker| self.rules.steps(walker));
        loop {
            self.turn.0 += 1;
            threat.begin(self.turn);
            if let ControlFlow::Break(finish) = self.take_turn(steps, field, &mut threat) {
                return finish;
            } else if self.is_over() {
                return self.tally.as_ref()?.records.last().map(|best| best.cell);
            }
        }
    }

    #[inline(always)]
    fn take_turn(&mut self, steps: Pair<u32>, field: Field, threat: &mut impl Threat) -> ControlFlow<Finish> {
        self.advance(Walker::First, steps[Walker::First], field, threat)?;
        self.advance(Walker::Second, steps[Walker::Second], field, threat)
    }

    /// One walker's part of a turn.
    #[inline(always)]
    fn advance(
        &mut self,
        walker: Walker,
        steps: u32,
        field: Field,
        threat: &mut impl Threat,
    ) -> ControlFlow<Finish> {
        for _ in 0..steps {
            if self.waves[walker].is_spent() {
                break;
            }
            if self.waves[walker].spread(walker, field, threat) & self.sought[walker] != 0 {
                self.examine(walker, field)?;
            }
        }
        // Both ends of a path move alike, so one empty queue proves that there is no way.
        if self.waves[walker].is_spent() && self.rules.mode == Mode::Path {
            ControlFlow::Break(None)
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Looks through a new frontier that may hold something sought.
    #[cold]
    fn examine(&mut self, walker: Walker, field: Field) -> ControlFlow<Finish> {
        let wave = &self.waves[walker];
        let marked =
            |marks: Marks| wave.frontier().iter().copied().filter(move |&cell| field.at(cell) & marks != 0);
        let shared = marked(self.sought[walker] & reached_by(walker.other())).next();
        let Some(tally) = &mut self.tally else {
            return shared.map_or(ControlFlow::Continue(()), |cell| ControlFlow::Break(Some(cell)));
        };
        marked(Tile::Shrubbery as Marks).for_each(|cell| tally.record(walker, cell, wave.depth()));
        if shared.is_some() {
            tally.direct = wave.depth() + self.waves[walker.other()].depth();
            self.sought = Pair([Tile::Shrubbery as Marks; 2]);
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn is_over(&self) -> bool {
        let Pair([first, second]) = &self.waves;
        let next_depth = |wave: &Wave| if wave.is_spent() { FAR } else { wave.depth() + 1 };
        first.is_spent() && second.is_spent()
            || self
                .tally
                .as_ref()
                .is_some_and(|tally| tally.is_decided(Pair([next_depth(first), next_depth(second)])))
    }
}
