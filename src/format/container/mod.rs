//! The first step of reading: from a file to its cases, and from each to a grid of symbols.

mod block;
mod body;
mod collector;
mod hex;
mod layout;
mod limits;
mod literal;
mod margins;
mod outline;
mod parts;
mod picture;
mod posts;
mod rows;
mod scale;
mod scenario;
mod section;
mod sections;
mod settings;
mod shape;
mod size_line;
mod strokes;
mod survey;
mod tokens;
mod underscores;
mod wide;
mod wrapping;

pub(super) use block::{Block, is_prose};
pub(super) use layout::Layout;
pub(super) use section::{Kind, Section};
pub(super) use sections::Sections;
pub(super) use settings::CaseSettings;
pub(super) use shape::{Shape, WRAP};

use super::error::Fault;
use super::grid::SymbolGrid;
use super::source::Source;
use super::thin::ThinStyle;
use body::Body;
use limits::within_limit;
use posts::Posts;
use tokens::Table;
use underscores::Underscores;
use wide::Wide;

/// How a case's cells are written, as far as saving needs to know.
#[derive(Clone, Copy)]
pub(super) enum Form {
    Letters(Shape),
    Thin(ThinStyle),
    Hex,
    /// Lines that a heading may go above, but that are not written again.
    OtherLines,
    /// Another program's to write.
    Foreign,
}

pub(super) fn open(
    source: &Source,
    section: &Section,
    settings: &CaseSettings,
) -> Result<(SymbolGrid, Form), Vec<Fault>> {
    match &section.kind {
        Kind::Png => Ok((picture::read(source.file)?, Form::Foreign)),
        Kind::Literal(literal) => Ok((literal.read(source, settings)?, Form::Foreign)),
        Kind::Hex(hex) => Ok((hex.read(source)?, Form::Hex)),
        Kind::Lines | Kind::MovingAi => {
            if let Some(size) = &section.size {
                within_limit(size.numbers[0], size.numbers[1])
                    .map_err(|fault| fault.at(size.span.clone(), "this size"))?;
            } else if section.filled_lines == 0 {
                return Err(Fault::new("there is no maze here: it is empty")
                    .help("draw rows such as `A..#.B`")
                    .into());
            }
            let body = Body::new(source, section, settings)?;
            if section.kind == Kind::Lines
                && let Some(other) = unusual_lines(&body)
            {
                return Ok(other?);
            }
            let shape = Shape::of(&body)?;
            Ok((rows::read(&body, shape)?, Form::Letters(shape)))
        }
    }
}

/// `None` where each letter is a cell.
fn unusual_lines(body: &Body) -> Option<Result<(SymbolGrid, Form), Fault>> {
    // A size line may count a thin maze's cells or its characters.
    let (grid, form, extent) = if let Some(grid) = margins::boxed(body) {
        (grid, Form::OtherLines, None)
    } else if let Some(posts) = Posts::of(body) {
        (posts.read(), Form::Thin(posts.style()), Some(posts.extent()))
    } else if let Some(underscores) = Underscores::of(body) {
        (underscores.read(), Form::Thin(underscores.style()), Some(underscores.extent()))
    } else if let Some(table) = Table::of(body) {
        (table.read(body), if table == Table::Blanks { Form::OtherLines } else { Form::Foreign }, None)
    } else {
        (
            Wide::of(body)
                .map(|wide| wide.read())
                .or_else(|| margins::read(body))
                .or_else(|| rows::read_ragged(body))?,
            Form::OtherLines,
            None,
        )
    };
    let is_extent_stated = extent.is_some_and(|extent| body.check_size(extent).is_ok());
    Some(grid.and_then(|grid| {
        if !(is_extent_stated || body.settings.fills_rows) {
            body.check_size(grid.size())?;
        }
        Ok((grid, form))
    }))
}
