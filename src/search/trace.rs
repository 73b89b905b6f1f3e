//! What a search leaves behind. The answer, the routes and every picture are read from it.

use super::engine::Find;
use super::walk::{Place, Walk};
use super::{Board, Turn};
use crate::maze::{Cell, Maze, Pair, Pos, Tile, Walker};
use crate::problem::{Goal, Problem};
use crate::rules::Rules;

/// What a search did.
#[derive(Clone, Debug)]
pub(super) struct Record {
    /// The last turn begun.
    pub turns: Turn,
    pub walks: Pair<Walk>,
    /// Each shrubbery that was the best for a while.
    pub finds: Vec<Find>,
    /// The cell that settles the answer, if there is one.
    pub finish: Option<Cell>,
}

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
        self.record.finish?;
        let problem = self.problem();
        let leg = |walker| Some(self.walk(walker).depth(self.finish_place(walker)?));
        match problem.goal {
            Goal::Meet => Some(self.turns().0),
            Goal::Via => self.finds().last().map(|best| best.total()),
            _ if problem.has_costs => self
                .walk(Walker::First)
                .logged_cost(self.finish_place(Walker::First)?, self.maze())
                .or_else(|| Some(self.routes()?[Walker::First].cost(self.maze()))),
            Goal::Reach | Goal::Flood => problem.searchers().map(leg).sum(),
            Goal::Leave => Some(leg(Walker::First)? + u32::from(problem.leaves_by_edge(self.maze()))),
        }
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

    /// The answer if Bessie could cross the Knights' cell, where that differs from the real one.
    pub(crate) fn answer_through_knights(&self) -> Option<u32> {
        self.problem().fronts[Walker::First]?
            .barred
            .filter(|_| self.problem().misfit(self.maze()).is_none())?;
        // Such a route goes to the Knights, then to their nearest shrubbery and back. If it is the
        // shorter, the Knights' search has got as far as both Bessie and that shrubbery.
        let (knights, maze) = (self.walk(Walker::Second), self.maze());
        let to_shrubbery =
            knights.cells().iter().position(|cell| maze.tiles()[cell.index()] == Tile::Shrubbery)?;
        let detour = 2 * knights.depth(Place(to_shrubbery as u32));
        let layers_worth_a_look = self.answer().unwrap_or(u32::MAX).checked_sub(detour + 1)?;
        let near = knights.added_after(layers_worth_a_look.min(knights.layers()));
        let to_bessie = last_place_of(maze.cells_of(Tile::First).next()?, &knights.cells()[..near as usize])?;
        Some(knights.depth(to_bessie) + detour)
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
