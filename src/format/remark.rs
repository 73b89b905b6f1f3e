//! What is worth saying about how a file was read, though it opens.

use super::thin::COMPASS;
use crate::maze::{Direction, Edge, Maze, Pair, Pos, Tile, Walker};
use crate::mode::Mode;
use crate::rules::Rules;
use crate::search;
use crate::text::Origin;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// No ends are marked, and these gaps were taken. Each has its first and its last cell.
    BetweenGaps(Pair<[Pos; 2]>),
    /// No ends are marked, and these corners were taken.
    BetweenCorners(Pair<Pos>),
    /// The file's own route cannot take the step of that number from that cell.
    RouteBlocked(usize, Pos),
    RouteEndsElsewhere(Pos),
    RouteTooLong {
        steps: usize,
        shortest: usize,
    },
}

impl Remark {
    /// What is wrong with a route in compass letters, which a file gives for its `maze`.
    pub(super) fn on_route(maze: &Maze, letters: &[u8]) -> Option<Self> {
        let mut pos = maze.walker(Walker::First)?;
        for (number, letter) in (1..).zip(letters) {
            let side = Direction::ALL[COMPASS.iter().position(|known| known.eq_ignore_ascii_case(letter))?];
            match maze.size().offset(pos, side.offset()).filter(|_| !maze.has_wall_on(Edge::of(pos, side))) {
                Some(next) => pos = next,
                None => return Some(Self::RouteBlocked(number, pos)),
            }
        }
        if maze.tile(pos) != Tile::Second {
            return Some(Self::RouteEndsElsewhere(pos));
        }
        let (steps, shortest) = (letters.len(), search::answer(maze, Rules::of(Mode::default()))? as usize);
        (shortest < steps).then_some(Self::RouteTooLong { steps, shortest })
    }

    pub fn words(&self, origin: Origin) -> String {
        let gap = |[first, last]: [Pos; 2]| {
            if first == last {
                origin.show(first)
            } else {
                format!("any of {}-{}", origin.show(first), origin.show(last))
            }
        };
        let between = |what, Pair([from, to]): Pair<String>| {
            format!("no ends are marked, so the maze runs between {what}, from {from} to {to}")
        };
        match *self {
            Self::BetweenGaps(ends) => between("the two gaps in its frame", ends.map(gap)),
            Self::BetweenCorners(ends) => between("two corners", ends.map(|pos| origin.show(pos))),
            Self::RouteBlocked(step, from) => format!(
                "the file's route is illegal: step {step} runs into a wall, from {}",
                origin.show(from)
            ),
            Self::RouteEndsElsewhere(pos) => {
                format!("the file's route is illegal: it ends at {}, which is not the exit", origin.show(pos))
            }
            Self::RouteTooLong { steps, shortest } => format!(
                "the file's route is not the shortest: it takes {steps} steps, where {shortest} would do"
            ),
        }
    }
}
