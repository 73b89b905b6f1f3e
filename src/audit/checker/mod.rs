//! Follows one walker's reported search, cell by cell, and notes where it goes wrong.

mod omissions;
mod parents;
mod verdict;

use super::convention::Convention;
use super::lines::Add;
use super::misstep::{Finding, MisstepKind};
use super::truth::{Truth, step_cost};
use crate::maze::{Offset, Pos, Walker};
use crate::rules::Rules;
use crate::search::{Board, Entry, Place, Refusal, Turn};

/// Past this many, a search has nothing more to teach.
pub(super) const MOST_FINDINGS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Soundness {
    Right,
    /// It has a finding, or follows from one that has.
    Wrong,
    /// It does no harm in itself: a higher cost for a cell, or a look into the Knights' cell.
    Spare,
}

/// What is known of one cell.
#[derive(Clone, Copy)]
struct CellState {
    /// Its entry of least depth.
    best: Place,
    latest: Place,
    /// The first line about it, which may be still to come.
    first_line: u32,
    /// The lines about it that were no gain.
    idle_lines: u8,
}

/// The first line by which the search had taken cells of that true distance.
#[derive(Clone, Copy)]
struct Milestone {
    taken: u32,
    reached: u32,
    line: usize,
    entries: u32,
}

pub(super) struct Checker<'a> {
    board: &'a Board,
    rules: Rules,
    convention: Convention,
    walker: Walker,
    /// How far a search may go past a cell that it has not added.
    slack: u32,
    truth: Truth,
    entries: Vec<Entry>,
    standings: Vec<Soundness>,
    has_children: Vec<bool>,
    slots: Vec<CellState>,
    starts: usize,
    last_line: usize,
    milestones: Vec<Milestone>,
    findings: Vec<Finding>,
}

impl<'a> Checker<'a> {
    pub fn new(board: &'a Board, rules: Rules, convention: Convention, walker: Walker, slack: u32) -> Self {
        let maze = board.maze();
        let mut checker = Self {
            board,
            rules,
            convention,
            walker,
            slack,
            truth: Truth::new(maze, rules, walker, convention.end(rules, walker)),
            entries: Vec::new(),
            standings: Vec::new(),
            has_children: Vec::new(),
            slots: vec![
                CellState {
                    best: Place::NONE,
                    latest: Place::NONE,
                    first_line: u32::MAX,
                    idle_lines: 0
                };
                maze.tiles().len()
            ],
            starts: maze.starts(walker).len(),
            last_line: 0,
            milestones: Vec::new(),
            findings: Vec::new(),
        };
        maze.starts(walker).for_each(|start| checker.enter(start, 0, None, Soundness::Right));
        checker
    }

    /// Notes a line ahead of checking any.
    pub fn foresee(&mut self, line: usize, add: Add) {
        if let Some(pos) = add.pos(self.board.maze().size()) {
            let slot = &mut self.slots[self.board.grid().cell(pos).index()];
            slot.first_line = slot.first_line.min(line as u32);
        }
        self.last_line = line;
    }

    pub fn has_findings(&self) -> bool {
        !self.findings.is_empty()
    }

    pub fn has_added(&self, pos: Pos) -> bool {
        self.slot(pos).best != Place::NONE
    }

    fn entry_count(&self) -> u32 {
        self.entries.len() as u32
    }

    pub fn finish(self) -> (Vec<Entry>, Vec<Finding>) {
        (self.entries, self.findings)
    }

    pub fn check(&mut self, line: usize, add: Add) {
        let Some(pos) = add.pos(self.board.maze().size()) else { return self.check_outside(line, add) };
        let given = add.distance.map(|given| self.in_steps(pos, given));
        if self.announces_a_start(pos, given) {
            return self.check_start(line, pos, given);
        }
        let parent = self.parent_of(line, pos, given);
        let inferred = parent.map(|parent| self.depth_by_way_of(parent, pos));
        let depth = given.and_then(|given| given.try_into().ok()).or(inferred).unwrap_or(0);
        let verdict = self.judge(pos, given, depth, parent);
        self.enter(pos, depth, parent, verdict.unwrap_or(Soundness::Wrong));
        match verdict {
            Ok(Soundness::Right) => self.pass_milestone(line, pos, depth),
            Ok(_) => {}
            Err((pos, wrong)) => self.note(line, pos, wrong),
        }
    }

    fn check_outside(&mut self, line: usize, add: Add) {
        let (maze, last) = (self.board.maze(), self.board.maze().size().last());
        let nearest =
            Pos::new(add.row.clamp(0, last.row.into()) as u32, add.col.clamp(0, last.col.into()) as u32);
        let steps = add.row.abs_diff(nearest.row.into()).saturating_add(add.col.abs_diff(nearest.col.into()));
        // The step off the edge may be put in the queue like any other.
        let is_exit = self.rules.problem().leaves_by_edge(maze) && steps == 1 && self.has_added(nearest);
        if !is_exit {
            self.note(line, nearest, MisstepKind::Outside { row: add.row, col: add.col });
        }
    }

    fn announces_a_start(&self, pos: Pos, given: Option<i64>) -> bool {
        let slot = self.slot(pos);
        slot.best.index() < self.starts
            && slot.idle_lines == 0
            && (given == Some(0) || self.entries.len() == self.starts)
    }

    fn check_start(&mut self, line: usize, pos: Pos, given: Option<i64>) {
        let slot = &mut self.slots[self.board.grid().cell(pos).index()];
        slot.idle_lines = 1;
        if let Some(given) = given.filter(|&given| given != 0) {
            self.entries[slot.best.index()].depth = given.try_into().unwrap_or(0);
            self.standings[slot.best.index()] = Soundness::Wrong;
            self.note(line, pos, MisstepKind::Distance { given, truth: Some(0), shortcut: None });
        }
    }

    fn in_steps(&self, pos: Pos, given: i64) -> i64 {
        let is_its_turn =
            |&steps: &u32| self.convention.counts_turns && i64::from(self.turn_of(steps).0) == given;
        self.truth.at(pos).filter(is_its_turn).map_or(given, i64::from)
    }

    /// As [`Board::step`], but the barred cell is one that is not left. No move at all is as a wall.
    fn step(&self, from: Pos, to: Pos, turn: Turn) -> Result<(), Refusal> {
        if self.board.bar(self.walker, from, turn) == Some(Refusal::Barred) {
            return Err(Refusal::Barred);
        }
        match self.board.step_to(self.walker, from, to, turn) {
            Some(Ok(_) | Err(Refusal::Barred)) => Ok(()),
            Some(Err(refusal)) => Err(refusal),
            None => Err(Refusal::Wall),
        }
    }

    fn enter(&mut self, pos: Pos, depth: u32, parent: Option<Place>, standing: Soundness) {
        let (cell, place) = (self.board.grid().cell(pos), Place(self.entry_count()));
        let slot = &mut self.slots[cell.index()];
        let best = self.entries.get(slot.best.index());
        let is_repeat = best.is_some();
        if best.is_none_or(|best| depth < best.depth) {
            slot.best = place;
        }
        slot.latest = place;
        if let Some(parent) = parent {
            self.has_children[parent.index()] = true;
        }
        self.entries.push(Entry { cell, depth, parent, is_repeat });
        self.standings.push(standing);
        self.has_children.push(false);
    }

    fn pass_milestone(&mut self, line: usize, pos: Pos, reached: u32) {
        let taken = reached.saturating_sub(step_cost(self.board.maze(), self.rules, pos));
        if self.milestones.last().is_none_or(|last| taken > last.taken) {
            self.milestones.push(Milestone { taken, reached, line, entries: self.entry_count() });
        }
    }

    /// The line by which the search had gone past `pos`, whose true distance that is.
    fn milestone_past(&self, pos: Pos, distance: u32) -> Option<Milestone> {
        let due = distance.checked_sub(step_cost(self.board.maze(), self.rules, pos))?;
        let passing = self.milestones.partition_point(|milestone| milestone.taken <= due + self.slack);
        self.milestones.get(passing).copied()
    }

    fn note(&mut self, line: usize, pos: Pos, wrong: MisstepKind) {
        // Leaving a cell is one misstep, however many neighbours it adds.
        let is_said = matches!(wrong, MisstepKind::Caught { .. } | MisstepKind::Barred { .. })
            && self.findings.last().is_some_and(|last| last.pos == pos);
        if self.findings.len() < MOST_FINDINGS && !is_said {
            self.findings.push(Finding {
                line,
                walker: self.walker,
                entries: self.entry_count(),
                pos,
                wrong,
            });
        }
    }

    fn moves(&self) -> impl Iterator<Item = Offset> + use<> {
        self.rules.problem().moves(self.walker).offsets()
    }

    fn slot(&self, pos: Pos) -> CellState {
        self.slots[self.board.grid().cell(pos).index()]
    }

    fn pos_of(&self, place: Place) -> Pos {
        self.board.grid().pos(self.entries[place.index()].cell)
    }

    fn depth_by_way_of(&self, parent: Place, pos: Pos) -> u32 {
        self.entries[parent.index()].depth.saturating_add(step_cost(self.board.maze(), self.rules, pos))
    }

    fn turn_of(&self, depth: u32) -> Turn {
        Turn(depth.div_ceil(self.rules.steps(self.walker).max(1)))
    }
}
