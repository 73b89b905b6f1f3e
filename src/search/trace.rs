//! What a search leaves behind. The answer, the routes and every picture are read from it.

use super::record::{Find, Record};
use super::walk::{Place, Walk};
use super::{Board, Turn};
use crate::maze::{Cell, Maze, Pos, Walker};
use crate::problem::Problem;
use crate::rules::Rules;

/// The record of one finished search.
#[derive(Clone, Debug)]
pub struct Trace {
    rules: Rules,
    board: Board,
    record: Record,
}

impl Trace {
    pub(super) fn new(rules: Rules, board: Board, record: Record) -> Self {
        Self { rules, board, record }
    }

    /// Turns in meet, ghosts and escape, cost in terrain, and otherwise steps; `None` where there is no way.
    pub fn answer(&self) -> Option<u32> {
        if self.problem().has_costs && !self.rules.counts_costs() {
            return Some(self.routes()?[Walker::First].cost(self.maze()));
        }
        self.record.answer.value
    }

    /// The cell that settles the answer: where the searches meet, the chosen shrubbery, the goal,
    /// the last cell before the edge, or the farthest cell of a flood.
    pub fn meeting(&self) -> Option<Pos> {
        self.record.finish.map(|cell| self.board.grid().pos(cell))
    }

    /// How many cells `walker` reached, its starts included.
    pub fn cells_reached(&self, walker: Walker) -> usize {
        self.walk(walker).cells_among(self.walk(walker).cells().len() as u32) as usize
    }

    /// The rules that the search followed.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// See [`super::Answer::through_knights`].
    pub(crate) fn answer_through_knights(&self) -> Option<u32> {
        self.record.answer.through_knights
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn maze(&self) -> &Maze {
        self.board.maze()
    }

    pub(crate) fn problem(&self) -> Problem {
        self.board.problem()
    }

    pub(crate) fn walk(&self, walker: Walker) -> &Walk {
        &self.record.walks[walker]
    }

    pub(crate) fn pos(&self, walker: Walker, place: Place) -> Pos {
        self.board.grid().pos(self.walk(walker).cell(place))
    }

    pub(super) fn finds(&self) -> &[Find] {
        &self.record.finds
    }

    pub(crate) fn turns(&self) -> Turn {
        self.record.turns
    }

    /// The turn in which `walker` makes its `layer`th layer.
    pub(crate) fn turn_of(&self, walker: Walker, layer: u32) -> Turn {
        Turn(layer.div_ceil(self.problem().pace(walker).max(1)))
    }

    pub(super) fn finish_place(&self, walker: Walker) -> Option<Place> {
        last_place_of(self.record.finish?, self.walk(walker).cells())
    }

    /// The entry that added `place` in `layer`: the one written down or, in BFS, the first of
    /// `candidates` that could step there. Those must include it, and come in the order taken.
    pub(super) fn parent_among(
        &self,
        walker: Walker,
        place: Place,
        layer: u32,
        mut candidates: impl Iterator<Item = Place>,
    ) -> Option<Place> {
        let (to, turn) = (self.pos(walker, place), self.turn_of(walker, layer));
        let can_step =
            |&from: &Place| self.board.step_to(walker, self.pos(walker, from), to, turn) == Some(Ok(to));
        self.walk(walker).logged_parent(place).or_else(|| candidates.find(can_step))
    }
}

/// Looks from the back, where a search's last finds are.
fn last_place_of(cell: Cell, order: &[Cell]) -> Option<Place> {
    const RUN: usize = 64;
    let has_it = |run: &[Cell]| run.iter().fold(false, |found, &other| found | (other == cell));
    let (number, run) = order.chunks(RUN).enumerate().rfind(|(_, run)| has_it(run))?;
    Some(Place((number * RUN + run.iter().rposition(|&other| other == cell)?) as u32))
}
