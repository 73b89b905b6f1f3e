//! Sentences about a step, a cell and an answer.

mod cell;
mod outcome;
mod prediction;
mod step;
mod story;
mod words;

pub(crate) use outcome::{Cause, Outcome, through_knights_note};
pub(crate) use prediction::{Mark, Question};
pub(crate) use step::verdict_name;
pub(crate) use story::Findings;
pub(crate) use words::Words;

#[cfg(test)]
mod tests;
