//! The first step of reading: from a file to its cases, and from each to a grid of symbols.

mod block;
mod body;
mod layout;
mod outline;
mod rows;
mod section;
mod sections;
mod shape;
mod survey;

pub(super) use block::{Block, is_prose};
pub(super) use layout::Layout;
pub(super) use section::{Kind, Section, Settings};
pub(super) use sections::Sections;
pub(super) use shape::{Shape, WRAP};

use super::error::Fault;
use super::grid::SymbolGrid;
use super::source::Source;
use body::Body;
use section::within_limit;

/// How a case's cells are written.
pub(super) enum Form {
    Letters(Shape),
}

pub(super) fn open(
    source: &Source,
    section: &Section,
    settings: &Settings,
) -> Result<(SymbolGrid, Form), Vec<Fault>> {
    if let Some(size) = &section.size {
        within_limit(size.numbers[0], size.numbers[1])
            .map_err(|fault| fault.at(size.span.clone(), "this size"))?;
    } else if section.filled_lines == 0 {
        return Err(Fault::new("there is no maze here: it is empty")
            .help("draw rows such as `A..#.B`")
            .into());
    }
    let body = Body::new(source, section, settings)?;
    let shape = Shape::of(&body)?;
    Ok((rows::read(&body, shape)?, Form::Letters(shape)))
}
