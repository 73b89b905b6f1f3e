//! The one loop that computes every answer.

mod by_cost;
mod spreaders;
mod tally;
mod threat;
mod wave;

use std::ops::ControlFlow::{self, Break, Continue};

pub(crate) use tally::Find;

use super::walk::Walk;
use super::{Board, FAR, Record, Turn};
use crate::maze::{Cell, Maze, Pair, Pos, Tile, Walker};
use crate::problem::{Goal, Hazard, Problem};
use by_cost::ByCost;
use spreaders::{AmongThinWalls, Quick, Spreader, Stepwise, quick_loops};
use tally::Tally;
use threat::{Fire, GhostCheck, NoThreat};
use wave::{Brand, Field, Marks, Wave, reached_by};

/// How a search ends: at the cell that settles it, or with no answer.
type Finish = Option<Cell>;

/// In layers of equal steps.
pub(super) fn run(board: &Board) -> Record {
    if let Some(mut spreader) = AmongThinWalls::new(board) {
        return run_with(board, &mut spreader);
    }
    let Some(loops) = quick_loops(board) else { return run_stepwise(board) };
    let (mut engine, mut marks) = Engine::new(board);
    let finish = if let Some(ghosts) = board.ghosts() {
        engine.search(&mut marks, &mut Quick::new(loops, GhostCheck::new(ghosts, board.grid())))
    } else if board.hazard() == Some(Hazard::ThroughFloor) {
        let fire = Fire::new(board, &mut marks);
        engine.search(&mut marks, &mut Quick::new(loops, fire))
    } else {
        engine.search(&mut marks, &mut Quick::new(loops, NoThreat))
    };
    engine.into_record(finish)
}

/// The same without the quick loops.
pub(super) fn run_stepwise(board: &Board) -> Record {
    run_with(board, &mut Stepwise::new(board))
}

fn run_with(board: &Board, spreader: &mut impl Spreader) -> Record {
    let (mut engine, mut marks) = Engine::new(board);
    let finish = engine.search(&mut marks, spreader);
    engine.into_record(finish)
}

/// In layers of equal cost.
pub(super) fn run_by_cost(board: &Board) -> Record {
    let (mut engine, mut marks) = Engine::new(board);
    let mut by_cost = ByCost::new(board, engine.waves[Walker::First].frontier());
    let finish = engine.search(&mut marks, &mut by_cost);
    let mut record = engine.into_record(finish);
    let (parents, taken) = by_cost.into_log();
    record.walks[Walker::First].order_by_cost(board.maze(), parents, taken);
    record
}

/// The turn in which each cell of the grid catches fire.
pub(super) fn burn(board: &Board) -> Vec<Turn> {
    let (maze, head_start) = (board.maze(), board.problem().head_start);
    let mut marks = marks_of(maze);
    let mut fire = Fire::new(board, &mut marks);
    let (field, mut arrivals) =
        (Field::new(&mut marks, maze.grid().stride()), vec![Turn::NEVER; maze.tiles().len()]);
    while !fire.wave.is_spent() {
        let turn = Turn(fire.wave.layers().saturating_sub(head_start));
        fire.wave.frontier().iter().for_each(|cell| arrivals[cell.index()] = turn);
        fire.spread(field);
    }
    arrivals
}

fn marks_of(maze: &Maze) -> Vec<Marks> {
    maze.tiles().iter().map(|&tile| tile as Marks).collect()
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
    fn new(board: &'a Board) -> (Self, Vec<Marks>) {
        let (maze, problem, mut marks) = (board.maze(), board.problem(), marks_of(board.maze()));
        let waves = Pair::from_fn(|walker| {
            let sources = maze.cells_of(Tile::of(walker)).filter(|_| problem.uses(Tile::of(walker)));
            Wave::new(maze, sources, Brand::of(walker), &mut marks)
        });
        for walker in Walker::BOTH {
            // A cell that looks reached is never entered.
            let barred = problem.fronts[walker].and_then(|front| front.barred);
            barred
                .into_iter()
                .flat_map(|piece| maze.cells_of(piece))
                .for_each(|cell| marks[cell.index()] |= reached_by(walker));
        }
        if problem.leaves_by_edge(maze) {
            rim(maze).for_each(|cell| marks[cell.index()] |= reached_by(Walker::Second));
        }
        let tally = (problem.goal == Goal::Via).then(|| Tally::new(maze));
        let shrubbery = if tally.is_some() { Tile::Shrubbery as Marks } else { 0 };
        let sought = Pair::from_fn(|walker| reached_by(walker.other()) | shrubbery);
        (Self { board, problem, waves, tally, sought, turn: Turn(0) }, marks)
    }

    fn into_record(self, finish: Finish) -> Record {
        let walks =
            self.waves.map(Wave::into_parts).map(|(order, bounds)| Walk::first_in_first_out(order, bounds));
        Record {
            turns: self.turn,
            walks,
            finds: self.tally.map(|tally| tally.records).unwrap_or_default(),
            finish,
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
            self.turn.0 += 1;
            spreader.begin(self.turn, field);
            if let Break(finish) = self.take_turn(paces, field, spreader) {
                return finish;
            }
        }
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
        if self.is_over(spreader) { Break(self.tally.as_ref().and_then(Tally::best)) } else { Continue(()) }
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
        for _ in 0..pace {
            if spreader.is_spent(&self.waves[walker]) {
                break;
            }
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
                let reached = self.waves[Walker::First].reached();
                Break(reached.last().copied().filter(|_| reached.len() == self.board.maze().floor_count()))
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
        if shared.is_some() {
            tally.direct = wave.layers() + self.waves[walker.other()].layers();
            self.sought = Pair([Tile::Shrubbery as Marks; 2]);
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
fn rim(maze: &Maze) -> impl Iterator<Item = Cell> {
    const LONGEST_MOVE: u32 = 2;
    let (grid, rows, cols) = (maze.grid(), maze.size().rows(), maze.size().cols());
    (0..rows).flat_map(move |row| {
        let width = if row.min(rows - 1 - row) < LONGEST_MOVE { cols } else { LONGEST_MOVE.min(cols) };
        (0..width).flat_map(move |col| [col, cols - 1 - col]).map(move |col| grid.cell(Pos::new(row, col)))
    })
}
