//! The answers of programs with slips that no rule option describes. They are only ever compared with
//! what a program prints, on small mazes.

use std::collections::BTreeSet;

use crate::maze::{Maze, Pair, Pos};
use crate::problem::Problem;
use crate::rules::Rules;
use crate::search::{Board, Refusal, Turn};

/// How a program departs from the rules of a meeting or an escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lapse {
    StopsAtOneEmptyQueue,
    /// The ghosts are that many cells short of where they should be.
    GhostsShortBy(u32),
    LeavesCoveredCells,
    /// Only the cell that is left is checked.
    EntersCoveredCells,
    TiesWithTheFire,
    BurnsThroughWalls,
}

struct Model {
    lapse: Lapse,
    board: Board,
    /// The same without the hazard.
    ground: Board,
}

impl Lapse {
    pub fn answer(self, maze: &Maze, rules: Rules) -> Option<u32> {
        let problem = rules.problem();
        let (board, ground) =
            (Board::new(maze, problem), Board::new(maze, Problem { hazard: None, ..problem }));
        Model { lapse: self, board, ground }.answer()
    }
}

impl Model {
    fn answer(&self) -> Option<u32> {
        let (maze, problem) = (self.board.maze(), self.board.problem());
        let mut queues = Pair::from_fn(|walker| Vec::from_iter(maze.starts(walker)));
        let mut reached = Pair::from_fn(|walker| BTreeSet::from_iter(maze.starts(walker)));
        for turn in (1..).map(Turn) {
            let is_empty = |walker| queues[walker].is_empty();
            let gives_up = self.lapse == Lapse::StopsAtOneEmptyQueue && problem.searchers().any(is_empty);
            if gives_up || problem.searchers().all(is_empty) {
                break;
            }
            let steps = problem.searchers().flat_map(|walker| (0..problem.pace(walker)).map(move |_| walker));
            for walker in steps {
                for from in
                    std::mem::take(&mut queues[walker]).into_iter().filter(|&from| self.may_leave(from, turn))
                {
                    for by in problem.moves(walker).offsets() {
                        let to = match self.ground.step(walker, from, by, turn) {
                            Err(Refusal::Outside) if problem.leaves_by_edge(maze) => return Some(turn.0),
                            Ok(to) if self.may_enter(to, turn) => to,
                            _ => continue,
                        };
                        if reached[walker.other()].contains(&to) {
                            return Some(turn.0);
                        }
                        if reached[walker].insert(to) {
                            queues[walker].push(to);
                        }
                    }
                }
            }
        }
        None
    }

    fn may_enter(&self, pos: Pos, turn: Turn) -> bool {
        match self.lapse {
            Lapse::GhostsShortBy(_) if self.board.ghosts().is_some() => self.may_leave(pos, turn),
            Lapse::BurnsThroughWalls => self.board.maze().ghosts().all(|fire| fire.manhattan(pos) > turn.0),
            Lapse::EntersCoveredCells => true,
            Lapse::TiesWithTheFire => !self.board.covers(pos, turn.before()),
            _ => !self.board.covers(pos, turn),
        }
    }

    fn may_leave(&self, pos: Pos, turn: Turn) -> bool {
        match (self.lapse, self.board.ghosts()) {
            (Lapse::LeavesCoveredCells, _) => true,
            (Lapse::GhostsShortBy(cells), Some(ghosts)) => ghosts.distance(pos) + cells > ghosts.radius(turn),
            _ => !self.board.is_caught(pos, turn),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Judge;
    use crate::generate::Dice;
    use crate::mode::Mode;
    use crate::search;

    #[test]
    fn a_lapse_that_changes_nothing_gives_the_engines_answers() {
        let mut dice = Dice::new(1);
        for mode in [Mode::Meet, Mode::Ghosts, Mode::Escape] {
            for _ in 0..500 {
                let (maze, rules) =
                    (crate::stress::random::maze(Judge::of(mode), &(1..=12), &mut dice), Rules::of(mode));
                assert_eq!(
                    Lapse::GhostsShortBy(0).answer(&maze, rules),
                    search::answer(&maze, rules),
                    "{maze:?}"
                );
            }
        }
    }
}
