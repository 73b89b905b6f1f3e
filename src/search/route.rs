//! The way that each walker goes, read backwards out of the trace.

use super::walk::Place;
use super::{Trace, Turn};
use crate::maze::{Maze, Offset, Pair, Pos, Walker};
use crate::problem::{Goal, letter_of};

/// One walker's journey. It goes at full pace and then waits at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    cells: Vec<Pos>,
    pace: usize,
    /// The last step, where that leaves the maze.
    exit: Option<Offset>,
}

impl Route {
    /// Every cell from the start to the end.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// The cells stepped onto in each turn, until the walker has arrived or is about to leave the maze.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = &[Pos]> {
        self.cells[1..].chunks(self.pace)
    }

    /// Each step, the one out of the maze included.
    pub(crate) fn steps(&self) -> impl DoubleEndedIterator<Item = Offset> {
        self.cells.windows(2).map(|step| step[0].offset_to(step[1])).chain(self.exit)
    }

    /// Its steps, and then those of the `other` half of a two-way search, backwards.
    pub(crate) fn steps_on_through(&self, other: &Self) -> impl Iterator<Item = Offset> {
        self.steps().chain(other.steps().rev().map(|(down, right)| (-down, -right)))
    }

    /// The turns that it takes, the one out of the maze included.
    pub(crate) fn duration(&self) -> u32 {
        (self.cells.len() - 1 + self.exit.iter().len()).div_ceil(self.pace) as u32
    }

    pub(crate) fn leaves(&self) -> bool {
        self.exit.is_some()
    }

    /// The start is not paid for.
    pub(crate) fn cost(&self, maze: &Maze) -> u32 {
        self.cells[1..].iter().map(|&pos| maze.cost(pos).get()).sum()
    }

    /// The cells from the start to where the walker stands after `turn`.
    pub(crate) fn until(&self, turn: Turn) -> &[Pos] {
        &self.cells[..=self.pace.saturating_mul(turn.0 as usize).min(self.cells.len() - 1)]
    }

    pub(crate) fn after(&self, turn: Turn) -> Pos {
        self.cells[self.until(turn).len() - 1]
    }
}

impl Trace {
    /// Each walker's route to the [meeting](Self::meeting) cell. A walker who does not search is
    /// there already. In knights, Bessie's goes by the shrubbery to the Knights, who stay where they are.
    pub fn routes(&self) -> Option<Pair<Route>> {
        self.routes_along(self.legs()?)
    }

    /// The routes in `U`, `R`, `D` and `L`: a line for each of two walkers who meet, and otherwise one
    /// for the whole way. `None` if a step has no letter.
    pub(crate) fn route_letters(&self) -> Option<String> {
        let Some(routes) = self.routes() else { return Some(String::new()) };
        let line = |steps: &mut dyn Iterator<Item = Offset>| {
            steps.map(letter_of).chain([Some('\n')]).collect::<Option<String>>()
        };
        let [first, second] = &routes.0;
        if self.problem().goal == Goal::Meet {
            return Some(line(&mut first.steps())? + &line(&mut second.steps())?);
        }
        line(&mut first.steps_on_through(second))
    }

    /// Each walker's cells from a start to the [meeting](Self::meeting) cell.
    pub(crate) fn legs(&self) -> Option<Pair<Vec<Pos>>> {
        let leg = |walker| match self.problem().fronts[walker] {
            Some(_) => Some(self.trail(walker, self.finish_place(walker)?, |place, layer| {
                self.scan_for_parent(walker, place, layer)
            })),
            None => Some(vec![self.meeting()?]),
        };
        Some(Pair([leg(Walker::First)?, leg(Walker::Second)?]))
    }

    pub(super) fn routes_along(&self, Pair([mut first, mut second]): Pair<Vec<Pos>>) -> Option<Pair<Route>> {
        let (problem, meeting) = (self.problem(), self.meeting()?);
        if problem.goal == Goal::Via {
            first.extend(second.iter().rev().skip(1));
            second.truncate(1);
        }
        let exit = self
            .board()
            .exit(Walker::First, meeting, Turn(self.turns().0 + 1))
            .filter(|_| problem.leaves_by_edge(self.maze()));
        let route = |walker, cells, exit| Route { cells, pace: problem.pace(walker).max(1) as usize, exit };
        Some(Pair([route(Walker::First, first, exit), route(Walker::Second, second, None)]))
    }

    /// The cells from a start to `place`. For BFS, which stores no parents, `parent` finds the one of
    /// an entry of some layer.
    pub(super) fn trail(
        &self,
        walker: Walker,
        place: Place,
        parent: impl Fn(Place, u32) -> Option<Place>,
    ) -> Vec<Pos> {
        let walk = self.walk(walker);
        let back = |&(place, layer): &(Place, u32)| {
            let before = layer.checked_sub(1).filter(|_| !walk.is_start(place))?;
            match walk.logged_parent(place) {
                Some(logged) => (logged != place).then_some((logged, layer)),
                None => Some((parent(place, layer)?, before)),
            }
        };
        let places = std::iter::successors(Some((place, walk.layer_adding(place))), back);
        let mut cells: Vec<Pos> = places.map(|(place, _)| self.pos(walker, place)).collect();
        cells.reverse();
        cells
    }

    /// Over a whole route this reads the walk once, which is cheaper than building an index.
    fn scan_for_parent(&self, walker: Walker, place: Place, layer: u32) -> Option<Place> {
        let (walk, longest_move) = (self.walk(walker), 2 * self.board().grid().stride() + 2);
        let is_near = |&from: &Place| walk.cell(from).0.abs_diff(walk.cell(place).0) <= longest_move;
        self.parent_among(walker, place, layer, walk.added_by(layer - 1).map(Place).filter(is_near))
    }
}
