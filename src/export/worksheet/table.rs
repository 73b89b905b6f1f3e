//! The table in which a student follows the queue, a cell at a time.

use maud::{Markup, html};

use super::{Assignment, Exercise};
use crate::explain::Words;
use crate::maze::Pos;
use crate::problem::Strategy;
use crate::search::{Moment, Snapshot, Verdict};
use crate::text::capitalised;

/// A sheet has as many rows as were asked for, so that they do not tell how long the search is.
pub(super) fn table(exercise: &Exercise, assignment: &Assignment) -> Markup {
    let (replay, words) = (&exercise.run.replay, exercise.words);
    let moments = exercise.given.unwrap_or_default().0 + 1..=replay.trace().last_moment().0;
    let mut steps = moments.filter_map(|moment| step(words, &replay.at(Moment(moment))));
    let taken = if words.rules.strategy() == Strategy::Dfs { "On top" } else { "Taken" };
    let whose = if words.problem().is_two_sided() { "That search's " } else { "" };
    let queue = capitalised(&format!("{whose}{} afterwards, {}", words.store(), words.store_order()));
    html! {
        table {
            caption {
                "Fill in a row for each of the " (if exercise.given.is_some() { "next" } else { "first" })
                " cells " (taken.to_lowercase()) ", until the table is full or the search stops."
            }
            thead { tr { th { (taken) } th { "Added" } th { (queue) } } }
            tbody {
                @for _ in 0..assignment.table_rows {
                    tr { @for text in steps.next().filter(|_| assignment.is_key).unwrap_or_default() { td { (text) } } }
                }
            }
        }
    }
}

/// `None` if no cell has just been taken.
fn step(words: Words, now: &Snapshot) -> Option<[String; 3]> {
    let visit = now.visit()?;
    let named = |cells: Vec<Pos>| {
        let names = Vec::from_iter(cells.into_iter().map(|pos| words.at(pos)));
        if names.is_empty() { "none".into() } else { names.join(" ") }
    };
    let is_added = |(_, verdict): &&(Pos, Verdict)| matches!(verdict, Verdict::Added | Verdict::AddedAgain);
    let owner = words.problem().is_two_sided().then(|| format!("{}: ", words.letter(visit.walker)));
    Some([
        owner.unwrap_or_default() + &words.at(visit.pos),
        named(visit.neighbours.iter().filter(is_added).map(|&(pos, _)| pos).collect()),
        named(now.frontier(visit.walker, 1).collect()),
    ])
}
