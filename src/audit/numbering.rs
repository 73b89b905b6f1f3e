//! Notices lines that would be right if their numbers meant something else.

use super::lines::Add;
use super::misstep::Wrong;
use super::review::{Answered, Review, Reviewer};
use crate::maze::{Pos, Tile, Walker};
use crate::problem::Hazard;
use crate::text::Origin;

pub(super) struct Renumbering {
    pub advice: String,
    /// Whether no misstep is left under it.
    pub is_flawless: bool,
}

/// Only where the program goes wrong almost at once, and otherwise would not.
pub(super) fn renumbering(
    reviewer: Reviewer,
    adds: &[Add],
    review: &Review,
    origin: Origin,
) -> Option<Renumbering> {
    const AT_ONCE: usize = 8;
    /// Enough to tell, in a search of millions.
    const SAMPLE: usize = 10_000;
    let adds = &adds[..adds.len().min(SAMPLE)];
    let first = review.findings.first().filter(|first| first.line <= AT_ONCE)?;
    let other = 1 - origin.0;
    let shift = i64::from(origin.0) - i64::from(other);
    let (maze, size) = (reviewer.maze, reviewer.maze.size());
    let is_fire = |add: &Add| add.pos(size).is_some_and(|pos| is_by_the_fire(reviewer, pos));
    let is_on_floor = |add: &Add| add.pos(size).is_some_and(|pos| maze.tile(pos) != Tile::Wall);
    if adds.iter().find(|add| add.walker == Walker::First).is_some_and(is_fire)
        && adds.iter().all(is_on_floor)
    {
        let advice = "Its first line is about the fire. Begin the fire's lines with `@2`, or leave them out.";
        return Some(Renumbering { advice: advice.into(), is_flawless: true });
    }
    // A step that only the rules forbid shows the numbers to be as they should.
    if matches!(first.wrong, Wrong::Caught { .. } | Wrong::Covered { .. } | Wrong::Barred { .. }) {
        return None;
    }
    let better_if = |renumbered: &dyn Fn(Add) -> Add, advice: String| {
        let other = reviewer.review(&Vec::from_iter(adds.iter().copied().map(renumbered)));
        // A few lines may fit by chance, so without a right answer it takes many.
        let good_lines = if reviewer.answered == Answered::Rightly {
            other.good_lines()
        } else {
            other.good_lines().min(adds.len())
        };
        let is_better = good_lines > review.good_lines() + AT_ONCE;
        is_better.then_some(Renumbering { advice, is_flawless: other.findings.is_empty() })
    };
    let by_origin =
        format!("Its lines fit the maze if rows and columns count from {other}: run with --origin {other}.");
    let by_order = "Its lines fit the maze with the column first: print the row first.";
    better_if(&|add| add.shifted(shift), by_origin)
        .or_else(|| better_if(&|add| Add { row: add.col, col: add.row, ..add }, by_order.into()))
}

/// At or beside a fire, and not beside the walker.
fn is_by_the_fire(reviewer: Reviewer, pos: Pos) -> bool {
    let is_near = |other: Pos| other.manhattan(pos) <= 1;
    reviewer.rules.problem().hazard == Some(Hazard::ThroughFloor)
        && reviewer.maze.ghosts().any(is_near)
        && !reviewer.maze.starts(Walker::First).any(is_near)
}

/// Where the first misstep is a distance, and every distance is off by as much.
pub(super) fn offset(reviewer: Reviewer, adds: &[Add], review: &Review) -> Option<String> {
    let Wrong::Distance { given, truth, .. } = review.findings.first()?.wrong else { return None };
    let excess = given.checked_sub(truth?.into()).filter(|_| review.good_lines() == 0 && adds.len() > 1)?;
    let lowered =
        |&add: &Add| Add { distance: add.distance.map(|given| given.saturating_sub(excess)), ..add };
    let is_flawless = reviewer.review(&Vec::from_iter(adds.iter().map(lowered))).findings.is_empty();
    let way = if excess > 0 { "high" } else { "low" };
    is_flawless.then(|| format!("Every distance is {} too {way}: a start is at 0.", excess.unsigned_abs()))
}
