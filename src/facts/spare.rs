//! How much later the walkers could set out, and still take no longer.

use crate::maze::{Maze, Pos, Tile, Walker};
use crate::search::{Board, Trace, Turn, search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spare {
    /// There is a best route that the fire never reaches.
    Endless,
    Until(Squeeze),
}

/// Where the safest of the quickest ways is nearest to being cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Squeeze {
    pub walker: Walker,
    pub pos: Pos,
    /// The last turn in which the walker needs the cell.
    pub needed: Turn,
    pub covered: Turn,
}

impl Squeeze {
    pub fn turns(self) -> u32 {
        self.covered.0 - self.needed.0 - 1
    }
}

impl Spare {
    /// It halves the range of head starts, with a search for each: some dozen in all.
    pub(super) fn of(trace: &Trace) -> Option<Self> {
        let (board, answer) = (trace.board(), trace.answer()?);
        board.hazard()?;
        let Some(mut safest) = squeeze(trace, board) else { return Some(Self::Endless) };
        let mut too_late = horizon(board) + 1;
        while safest.turns() + 1 < too_late {
            let delay = (safest.turns() + 1).midpoint(too_late - 1);
            let later = search(
                &surviving(board, delay),
                trace.rules().supposing(|problem| problem.head_start = delay),
            );
            if later.answer() != Some(answer) {
                too_late = delay;
            } else if let Some(squeeze) = squeeze(&later, board) {
                safest = squeeze;
            } else {
                return Some(Self::Endless);
            }
        }
        Some(Self::Until(safest))
    }
}

/// A turn by which the hazard covers all that it ever will.
fn horizon(board: &Board) -> u32 {
    let size = board.maze().size();
    let last_to_burn =
        |fire: &[Turn]| fire.iter().filter(|&&turn| turn != Turn::NEVER).max().map(|turn| turn.0);
    board.fire().and_then(last_to_burn).unwrap_or(size.rows() + size.cols())
}

/// The maze without the starts that the hazard covers within that many turns.
fn surviving(board: &Board, delay: u32) -> Maze {
    let mut maze = board.maze().clone();
    for start in board.maze().starts(Walker::First).filter(|&start| board.covers(start, Turn(delay))) {
        maze.set(start, Tile::Floor);
    }
    maze
}

/// The tightest place of that search's routes, by the hazard's times on `board`. `None` if it never gets to them.
fn squeeze(trace: &Trace, board: &Board) -> Option<Squeeze> {
    let (routes, problem) = (trace.routes()?, trace.problem());
    // Ghosts catch a walker that is about to step out of a cell. Fire does not.
    let leaving = u32::from(board.ghosts().is_some());
    let places = problem.searchers().flat_map(|walker| {
        let route = &routes[walker];
        let steps = (route.cells().len() - 1) as u32 + u32::from(route.leaves());
        (0..).zip(route.cells()).filter_map(move |(step, &pos)| {
            let is_waiting = step == steps && problem.is_meeting();
            let needed =
                if is_waiting { trace.turns() } else { trace.turn_of(walker, (step + leaving).min(steps)) };
            Some(Squeeze { walker, pos, needed, covered: board.arrival(pos)? })
        })
    });
    places.min_by_key(|squeeze| squeeze.turns())
}
