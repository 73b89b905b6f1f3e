//! Notices lines that would be right if their numbers meant something else.

use super::lines::Add;
use super::misstep::MisstepKind;
use super::review::{Review, Reviewer};
use crate::maze::{Pos, Tile, Walker};
use crate::problem::Hazard;
use crate::text::Origin;

/// A few lines may fit by chance, so it takes more than this to tell.
const FEW_LINES: usize = 8;

/// What to change, where the program goes wrong almost at once and otherwise would not.
pub(super) fn advice(reviewer: Reviewer, adds: &[Add], origin: Origin) -> Option<String> {
    /// Enough to tell, in a search of millions.
    const SAMPLE: usize = 1000;
    let adds = &adds[..adds.len().min(SAMPLE)];
    let good_lines = |adds: &[Add]| reviewer.review(adds).good_lines().min(adds.len());
    let as_they_stand = Some(good_lines(adds)).filter(|&lines| lines <= FEW_LINES && lines < adds.len())?;
    let (maze, size) = (reviewer.maze, reviewer.maze.size());
    let is_fire = |add: &Add| add.pos(size).is_some_and(|pos| is_by_the_fire(reviewer, pos));
    let is_on_floor = |add: &Add| add.pos(size).is_some_and(|pos| maze.tile(pos) != Tile::Wall);
    if adds.iter().find(|add| add.walker == Walker::First).is_some_and(is_fire)
        && adds.iter().all(is_on_floor)
    {
        return Some(
            "Its first line is about the fire. Begin the fire's lines with `@2`, or leave them out.".into(),
        );
    }
    let fits = |renumbered: &dyn Fn(Add) -> Add| {
        good_lines(&Vec::from_iter(adds.iter().copied().map(renumbered))) > as_they_stand + FEW_LINES
    };
    let other = 1 - origin.0;
    if fits(&|add| add.shifted(i64::from(origin.0) - i64::from(other))) {
        return Some(format!("Its rows and columns count from {other}: run with --origin {other}."));
    }
    fits(&|add| Add { row: add.col, col: add.row, ..add })
        .then(|| "Its lines have the column first: print the row first.".into())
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
    let MisstepKind::Distance { given, truth, .. } = review.findings.first()?.wrong else { return None };
    let excess = given.checked_sub(truth?.into()).filter(|_| review.good_lines() == 0 && adds.len() > 1)?;
    let lowered =
        |&add: &Add| Add { distance: add.distance.map(|given| given.saturating_sub(excess)), ..add };
    let is_flawless = reviewer.review(&Vec::from_iter(adds.iter().map(lowered))).findings.is_empty();
    let way = if excess > 0 { "high" } else { "low" };
    is_flawless.then(|| format!("Every distance is {} too {way}: a start is at 0.", excess.unsigned_abs()))
}
