//! The one loop that computes every answer.

mod by_cost;
mod corridor;
mod fire;
mod ghost_check;
mod loops;
mod marks;
mod spreaders;
mod tally;
mod wave;

use std::ops::ControlFlow::{self, Break, Continue};

pub(super) use fire::burn;
pub(super) use wave::Keep;

use super::record::{Answer, Find, Record};
use super::{Board, FAR, Turn};
use crate::maze::{Cell, Maze, Pair, Pos, Tile, Walker};
use crate::problem::{Goal, Hazard, Problem};
use by_cost::ByCost;
use fire::Fire;
use ghost_check::GhostCheck;
use loops::{Loop, NoThreat};
use marks::{Brand, Field, Marks, marks_of, reached_by};
use spreaders::{AmongThinWalls, Quick, Spreader, Stepwise, quick_loops};
use tally::Tally;
use wave::Wave;

/// How a search ends: at the cell that settles it, or with no answer.
type Finish = Option<Cell>;

/// In layers of equal steps.
pub(super) fn run(board: &Board, keep: Keep) -> Record {
    let (engine, mut marks) = Engine::new(board, keep);
    if let Some(mut spreader) = AmongThinWalls::new(board) {
        return engine.run(&mut marks, &mut spreader);
    }
    let Some(loops) = quick_loops(board) else { return engine.run(&mut marks, &mut Stepwise::new(board)) };
    if let Some(ghosts) = board.ghosts() {
        engine.run(&mut marks, &mut Quick::new(loops, GhostCheck::new(ghosts, board.grid())))
    } else if board.hazard() == Some(Hazard::ThroughFloor) {
        let fire = Fire::new(board.maze(), board.problem().head_start, &mut marks);
        engine.run(&mut marks, &mut Quick::new(loops, fire))
    } else {
        engine.run(&mut marks, &mut Quick::new(loops, NoThreat))
    }
}

/// The same without the quick loops.
#[cfg(test)]
pub(super) fn run_stepwise(board: &Board) -> Record {
    let (engine, mut marks) = Engine::new(board, Keep::Everything);
    engine.run(&mut marks, &mut Stepwise::new(board))
}

/// In layers of equal cost.
pub(super) fn run_by_cost(board: &Board, keep: Keep) -> Record {
    run_by_cost_with(board, keep, by_cost::quick_loop(board))
}

#[cfg(test)]
pub(super) fn run_by_cost_stepwise(board: &Board) -> Record {
    run_by_cost_with(board, Keep::Everything, None)
}

fn run_by_cost_with(board: &Board, keep: Keep, quick_loop: Option<Loop>) -> Record {
    let (engine, mut marks) = Engine::new(board, keep);
    let mut by_cost = ByCost::new(board, engine.waves[Walker::First].frontier(), keep, quick_loop);
    let mut record = engine.run(&mut marks, &mut by_cost);
    by_cost.add_log_to(&mut record.walks[Walker::First]);
    record
}

struct Engine<'a> {
    board: &'a Board,
    problem: Problem,
    /// A walker without a front has one too, which never spreads: it marks the goals.
    waves: Pair<Wave>,
    /// Present where the search is for a shrubbery rather than for the other walker.
    tally: Option<Tally>,
    /// The marks that each walker's new cells are watched for.
    sought: Pair<Marks>,
    turn: Turn,
}

impl<'a> Engine<'a> {
    fn new(board: &'a Board, keep: Keep) -> (Self, Vec<Marks>) {
        let (maze, problem, mut marks) = (board.maze(), board.problem(), marks_of(board.maze()));
        let waves = Pair::from_fn(|walker| {
            let sources = maze.cells_of(Tile::of(walker)).filter(|_| problem.uses(Tile::of(walker)));
            Wave::new(maze, sources, keep)
        });
        for walker in Walker::BOTH {
            Brand::of(walker).put_on(waves[walker].frontier(), &mut marks);
            // A cell that looks reached is never entered.
            if let Some(barred) = problem.fronts[walker].and_then(|front| front.barred) {
                maze.cells_of(barred).for_each(|cell| marks[cell.index()] |= reached_by(walker));
            }
        }
        if problem.leaves_by_edge(maze) {
            near_the_edge(maze).for_each(|cell| marks[cell.index()] |= reached_by(Walker::Second));
        }
        let tally = (problem.goal == Goal::Via).then(|| Tally::new(maze));
        let tallied = |walker| if tally.is_some() { Tally::pieces_sought_by(walker) } else { 0 };
        let sought = Pair::from_fn(|walker| reached_by(walker.other()) | tallied(walker));
        (Self { board, problem, waves, tally, sought, turn: Turn(0) }, marks)
    }

    fn run(mut self, marks: &mut [Marks], spreader: &mut impl Spreader) -> Record {
        let finish = self.search(marks, spreader);
        let value = finish.and_then(|cell| self.answer_at(cell, spreader));
        let is_barred = self.problem.fronts[Walker::First].is_some_and(|front| front.barred.is_some());
        let through_knights = self.tally.as_ref().filter(|_| is_barred).and_then(Tally::shortcut);
        Record {
            turns: self.turn,
            walks: self.waves.map(Wave::into_walk),
            finds: self.tally.map(Tally::into_finds).unwrap_or_default(),
            finish,
            answer: Answer { value, through_knights },
        }
    }

    /// The answer of a search that has just ended at `finish`.
    fn answer_at(&self, finish: Cell, spreader: &impl Spreader) -> Option<u32> {
        let (maze, Pair([first, second])) = (self.board.maze(), &self.waves);
        let last_step = self.board.step_cost(finish);
        // Two searches first share a cell where their frontiers touch.
        let distance = second.layers() + spreader.depth_taken(first).map_or(0, |depth| depth + last_step);
        match self.problem.goal {
            Goal::Meet => Some(self.turn.0),
            Goal::Via => self.tally.as_ref()?.best().map(Find::total),
            Goal::Reach => Some(distance),
            Goal::Flood => spreader.depth_taken(first),
            Goal::Leave => Some(distance + u32::from(self.problem.leaves_by_edge(maze))),
        }
    }

    #[inline(never)]
    fn search(&mut self, marks: &mut [Marks], spreader: &mut impl Spreader) -> Finish {
        let (maze, field) = (self.board.maze(), Field::new(marks, self.board.grid().stride()));
        if self.problem.misfit(maze).is_some() {
            return None;
        }
        if self.problem.starts_at_goal(maze) {
            return maze.cells_of(Tile::First).next();
        }
        if let Break(finish) = self.examine(Walker::First, field) {
            return finish;
        }
        let paces = Pair::from_fn(|walker| self.problem.pace(walker));
        loop {
            if self.may_follow_corridors() {
                self.turn.0 += spreader.follow_corridors(&mut self.waves, paces, self.sought, field);
            }
            self.turn.0 += 1;
            spreader.begin(self.turn, field);
            if let Break(finish) = self.take_turn(paces, field, spreader) {
                return finish;
            }
        }
    }

    /// Once a shrubbery is the best so far, each turn must ask whether that is settled.
    #[inline(always)]
    fn may_follow_corridors(&self) -> bool {
        self.waves[Walker::First].lone_cell().is_some() && self.tally.as_ref().and_then(Tally::best).is_none()
    }

    #[inline(always)]
    fn take_turn(
        &mut self,
        paces: Pair<u32>,
        field: Field,
        spreader: &mut impl Spreader,
    ) -> ControlFlow<Finish> {
        self.advance(Walker::First, paces[Walker::First], field, spreader)?;
        if paces[Walker::Second] > 0 {
            self.advance(Walker::Second, paces[Walker::Second], field, spreader)?;
        }
        if !self.is_over(spreader) {
            return Continue(());
        }
        Break(self.tally.as_ref().and_then(Tally::best).map(|best| best.cell))
    }

    /// One walker's part of a turn.
    #[inline(always)]
    fn advance(
        &mut self,
        walker: Walker,
        pace: u32,
        field: Field,
        spreader: &mut impl Spreader,
    ) -> ControlFlow<Finish> {
        let due = self.turn.0.saturating_mul(pace);
        while self.waves[walker].layers() < due && !spreader.is_spent(&self.waves[walker]) {
            if spreader.spread(&mut self.waves[walker], walker, field) & self.sought[walker] != 0 {
                self.examine(walker, field)?;
            }
        }
        if spreader.is_spent(&self.waves[walker]) { self.run_dry() } else { Continue(()) }
    }

    /// What follows from one empty queue.
    fn run_dry(&self) -> ControlFlow<Finish> {
        match self.problem.goal {
            // The other walker may still come.
            Goal::Meet | Goal::Via => Continue(()),
            // Both ends of a path move alike, so this proves that there is no way.
            Goal::Reach | Goal::Leave => Break(None),
            Goal::Flood => {
                let wave = &self.waves[Walker::First];
                Break(wave.last_reached().filter(|_| wave.cells_reached() == self.board.maze().floor_count()))
            }
        }
    }

    /// Looks through a new frontier that may hold something sought.
    #[cold]
    fn examine(&mut self, walker: Walker, field: Field) -> ControlFlow<Finish> {
        let (board, wave) = (self.board, &self.waves[walker]);
        let marked =
            |marks: Marks| wave.frontier().iter().copied().filter(move |&cell| field.at(cell) & marks != 0);
        let needs_exit = self.problem.leaves_by_edge(board.maze());
        let has_exit =
            |&cell: &Cell| board.exit(walker, board.grid().pos(cell), Turn(self.turn.0 + 1)).is_some();
        let shared = marked(self.sought[walker] & reached_by(walker.other()))
            .find(|cell| !needs_exit || has_exit(cell));
        let Some(tally) = &mut self.tally else {
            return shared.map_or(Continue(()), |cell| Break(Some(cell)));
        };
        marked(Tile::Shrubbery as Marks).for_each(|cell| tally.record(walker, cell, wave.layers()));
        if walker == Walker::Second && marked(Tile::First as Marks).next().is_some() {
            tally.record_way_to_first(wave.layers());
        }
        if shared.is_some() {
            tally.record_touch(wave.layers() + self.waves[walker.other()].layers());
            self.sought = Pair::from_fn(Tally::pieces_sought_by);
        }
        Continue(())
    }

    #[inline(always)]
    fn is_over(&self, spreader: &impl Spreader) -> bool {
        let Pair([first, second]) = &self.waves;
        let next_depth = |wave: &Wave| if wave.is_spent() { FAR } else { wave.layers() + 1 };
        let is_decided = |tally: &Tally| tally.is_decided(Pair([next_depth(first), next_depth(second)]));
        spreader.is_spent(first) && second.is_spent() || self.tally.as_ref().is_some_and(is_decided)
    }
}

/// The cells near enough to the edge for some move to cross it.
fn near_the_edge(maze: &Maze) -> impl Iterator<Item = Cell> {
    const LONGEST_MOVE: u32 = 2;
    let (grid, rows, cols) = (maze.grid(), maze.size().rows(), maze.size().cols());
    (0..rows).flat_map(move |row| {
        let width = if row.min(rows - 1 - row) < LONGEST_MOVE { cols } else { LONGEST_MOVE.min(cols) };
        (0..width).flat_map(move |col| [col, cols - 1 - col]).map(move |col| grid.cell(Pos::new(row, col)))
    })
}
