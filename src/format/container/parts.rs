//! Takes the wrapping off a file, and leaves the stretches of it that hold mazes.

use std::ops::{Range, RangeInclusive};

use super::block::is_drawing;
use super::hex::Hex;
use super::literal::Literal;
use super::picture::other_binary;
use super::section::{Kind, Section};
use super::{scenario, wrapping};
use crate::format::ReadOptions;
use crate::format::error::Fault;
use crate::format::line::Lines;
use crate::format::source::{Source, is_png};
use crate::text::count;

pub(super) enum Part {
    /// Any number of cases, the first of which has that heading already.
    Text(Range<usize>, Section),
    Case(Section),
}

pub(super) fn parts(source: &Source, options: &ReadOptions) -> Result<Vec<Part>, Fault> {
    if is_png(source.file) {
        return Ok(vec![Part::Case(Section { kind: Kind::Picture, ..Section::default() })]);
    }
    let (mut heading, mut text) = (Section::default(), source.lines_from(0));
    if let Some(fault) = other_binary(source.file).or_else(|| scenario::fault(source, text.clone())) {
        return Err(fault);
    }
    heading.take_headings(source, &mut text)?;
    let chosen = options.lines.clone().or(heading.options.reading().ok().and_then(|own| own.lines));
    let file = File { source, heading, text: text.rest() };
    if let Some(lines) = chosen {
        return Ok(file.chosen(span_of(source, &lines)?, options));
    }
    let fences = wrapping::fenced(source, text.rest());
    let spans = if fences.is_empty() { vec![text.rest()] } else { fences };
    let mut parts = Vec::from_iter(spans.into_iter().flat_map(|span| file.unwrapped(span)));
    // Beside a maze, the other fences and strings hold commands and comments.
    let may_be_maze =
        |part: &Part| !matches!(part, Part::Text(span, _) if !is_drawing(source.line(span.clone())));
    if parts.len() > 1 && parts.iter().any(may_be_maze) {
        parts.retain(may_be_maze);
    }
    Ok(parts)
}

struct File<'a> {
    source: &'a Source<'a>,
    /// What the heading at its top says, which holds for every part.
    heading: Section,
    /// All that is below that.
    text: Range<usize>,
}

impl File<'_> {
    fn chosen(&self, body: Range<usize>, options: &ReadOptions) -> Vec<Part> {
        let literals = self.literals(body.clone());
        if !literals.is_empty() {
            return literals;
        }
        let mut lines = self.source.lines(body.clone());
        let (filled_lines, asides) = (lines.clone().filled().count(), around(&body, self.text.clone()));
        let rows = Section { body, filled_lines, asides, ..self.heading.clone() };
        vec![Part::Case(hex_section(self.source, &mut lines, &rows, options).unwrap_or(rows))]
    }

    fn unwrapped(&self, span: Range<usize>) -> Vec<Part> {
        let literals = self.literals(span.clone());
        if !literals.is_empty() {
            return literals;
        }
        let strings = wrapping::long_strings(self.source, span.clone());
        let texts = if strings.is_empty() { vec![span] } else { strings };
        texts.into_iter().map(|text| Part::Text(text, self.heading.clone())).collect()
    }

    fn literals(&self, span: Range<usize>) -> Vec<Part> {
        let literals = Literal::find(self.source, span.clone());
        let bodies = Vec::from_iter(literals.iter().map(Literal::span));
        let case = |(index, literal): (usize, Literal)| {
            // One maze's cells are not the next one's ends.
            let start = index.checked_sub(1).map_or(span.start, |before| bodies[before].end);
            let end = bodies.get(index + 1).map_or(span.end, |next| next.start);
            let (body, asides) = (literal.span(), around(&literal.span(), start..end));
            Part::Case(Section { kind: Kind::Literal(literal), body, asides, ..self.heading.clone() })
        };
        literals.into_iter().enumerate().map(case).collect()
    }
}

/// What `whole` has before and after `inner`.
fn around(inner: &Range<usize>, whole: Range<usize>) -> Vec<Range<usize>> {
    [whole.start..inner.start, inner.end..whole.end].into_iter().filter(|span| !span.is_empty()).collect()
}

/// The case that `text` begins with, if it is in the hexadecimal form, and then `text` moves past it.
pub(super) fn hex_section(
    source: &Source,
    text: &mut Lines,
    heading: &Section,
    options: &ReadOptions,
) -> Option<Section> {
    let mut rest = text.clone();
    // Digits that are said to be costs are not taken for walls without the ends below them.
    let hex = Hex::take(source, &mut rest).filter(|hex| hex.has_ends() || !heading.has_costs(options))?;
    text.at = rest.at;
    Some(Section { body: hex.span(), kind: Kind::Hex(hex), ..heading.clone() })
}

fn span_of(source: &Source, numbers: &RangeInclusive<usize>) -> Result<Range<usize>, Fault> {
    let mut lines = source.lines_from(0);
    let first = lines.clone().nth(numbers.start().saturating_sub(1));
    let last = lines.nth(numbers.end().saturating_sub(1));
    let span = first.zip(last).filter(|_| !numbers.is_empty()).map(|(first, _)| first.start..lines.at);
    span.ok_or_else(|| {
        let all = count(source.lines_from(0).count(), "line");
        Fault::new(format!("there are no lines {}-{}: the file has {all}", numbers.start(), numbers.end()))
    })
}
