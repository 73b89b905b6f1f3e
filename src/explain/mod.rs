//! Sentences about a step, a cell and an answer.

mod cell;
mod code;
mod facts;
mod findings;
mod itinerary;
mod method;
mod outcome;
mod places;
mod prediction;
mod question;
mod sketch;
mod step;
mod story;
mod words;

pub(crate) use code::{CodeLine, Language, Value};
pub(crate) use findings::Findings;
pub(crate) use itinerary::Itinerary;
pub(crate) use outcome::{Cause, Outcome, through_knights_note};
pub(crate) use prediction::{Mark, MarkedPrediction, Prediction};
pub(crate) use question::{Asked, Question};
pub(crate) use story::Story;
pub(crate) use words::Words;

#[cfg(test)]
mod tests;
