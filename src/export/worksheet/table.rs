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
    let is_stack = words.rules.strategy() == Strategy::Dfs;
    let taken = if words.problem().is_two_sided() {
        "Search: cell"
    } else if is_stack {
        "On top"
    } else {
        "Taken"
    };
    let whose = if words.problem().is_two_sided() { "That search's " } else { "" };
    let distances = if is_sorted(words) { ", with distances" } else { "" };
    let queue =
        capitalised(&format!("{whose}{} afterwards, {}{distances}", words.store(), words.store_order()));
    html! {
        table {
            caption {
                "Fill in a row each time that you " (if is_stack { "look at the top" } else { "take a cell" })
                (if exercise.given.is_some() { ", from here on" } else { "" })
                ". When the table is full, go on in the maze alone."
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

/// Whether the queue's order depends on the distances.
fn is_sorted(words: Words) -> bool {
    words.rules.strategy().counts_costs()
}

/// `None` if no cell has just been taken.
fn step(words: Words, now: &Snapshot) -> Option<[String; 3]> {
    let visit = now.visit()?;
    let listed = |names: Vec<String>| if names.is_empty() { "none".into() } else { names.join(" ") };
    let (trace, walker) = (now.replay.trace(), visit.walker);
    let entry = |place| {
        let distance = is_sorted(words).then(|| format!("={}", trace.walk(walker).depth(place)));
        words.at(trace.pos(walker, place)) + &distance.unwrap_or_default()
    };
    let is_added = |(_, verdict): &&(Pos, Verdict)| matches!(verdict, Verdict::Added | Verdict::AddedAgain);
    let owner = words.problem().is_two_sided().then(|| format!("{}: ", words.letter(visit.walker)));
    Some([
        owner.unwrap_or_default() + &words.at(visit.pos),
        listed(visit.neighbours.iter().filter(is_added).map(|&(pos, _)| words.at(pos)).collect()),
        listed(now.queue(walker, 1).map(entry).collect()),
    ])
}
