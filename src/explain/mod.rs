//! Sentences about a step, a cell and an answer.

mod cell;
mod code;
mod findings;
mod method;
mod outcome;
mod prediction;
mod question;
mod sketch;
mod step;
mod words;

pub(crate) use code::{CodeLine, Language, Value};
pub(crate) use findings::Findings;
pub(crate) use outcome::{Cause, Outcome, through_knights_note};
pub(crate) use prediction::{Mark, Prediction, Review};
pub(crate) use question::{Asked, Question};
pub(crate) use words::Words;

#[cfg(test)]
mod tests;
