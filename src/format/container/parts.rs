//! Takes the wrapping off a file, and leaves the stretches of it that hold mazes.

use std::ops::{Range, RangeInclusive};

use super::block::is_drawing;
use super::hex::Hex;
use super::literal::Literal;
use super::picture::other_binary;
use super::section::{Kind, Section};
use super::{scenario, wrapping};
use crate::format::ReadOptions;
use crate::format::alphabet::is_foreign;
use crate::format::error::Fault;
use crate::format::heading::is_heading;
use crate::format::line::{Line, Lines};
use crate::format::source::{Source, is_png};
use crate::text::count;

pub(super) enum Part {
    /// Any number of cases, the first of which has that heading already.
    Text(Range<usize>, Section),
    Case(Section),
}

pub(super) fn parts(source: &Source, options: &ReadOptions) -> Result<Vec<Part>, Fault> {
    if is_png(source.file) {
        return Ok(vec![Part::Case(Section { kind: Kind::Png, ..Section::default() })]);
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
    let mut parts = if fences.is_empty() {
        file.unwrapped(text.rest(), text.rest())
    } else {
        with_surroundings(&fences, text.rest())
            .flat_map(|(fence, wider)| file.unwrapped(fence, wider))
            .collect()
    };
    // Beside a maze, the other fences and strings hold commands and comments.
    let may_be_maze =
        |part: &Part| !matches!(part, Part::Text(span, _) if !is_drawing(source.lines(span.clone())));
    if parts.len() > 1 && parts.iter().any(may_be_maze) {
        parts.retain(may_be_maze);
    }
    for Part::Text(_, section) | Part::Case(section) in parts.iter_mut().skip(1) {
        section.title = None;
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
        let literals = self.literals(body.clone(), self.text.clone());
        if !literals.is_empty() {
            return literals;
        }
        let mut lines = self.source.lines(body.clone());
        let (filled_lines, asides) = (lines.clone().filled().count(), around(&body, self.text.clone()));
        let rows = Section { body, filled_lines, asides, ..self.heading.clone() };
        vec![Part::Case(hex_section(self.source, &mut lines, &rows, options).unwrap_or(rows))]
    }

    /// The mazes within `span`. What `wider` has besides may speak of them.
    fn unwrapped(&self, span: Range<usize>, wider: Range<usize>) -> Vec<Part> {
        let literals = self.literals(span.clone(), wider.clone());
        if !literals.is_empty() {
            return literals;
        }
        let strings = wrapping::long_strings(self.source, span.clone());
        let texts = if strings.is_empty() { vec![span] } else { strings };
        let part = |(text, wider)| {
            Part::Text(Range::clone(&text), Section { asides: around(&text, wider), ..self.heading.clone() })
        };
        with_surroundings(&texts, wider).map(part).collect()
    }

    fn literals(&self, span: Range<usize>, wider: Range<usize>) -> Vec<Part> {
        let literals = Literal::find(self.source, span.clone());
        // A heading below a row of a drawing begins another case, which must not be passed over.
        let lines = || self.source.lines(span.clone()).filled();
        let is_row = |line: Line| {
            line.letters().all(|(_, letter)| !is_foreign(letter)) && line.letters().nth(1).is_some()
        };
        if literals.is_empty()
            || lines().zip(lines().skip(1)).any(|(above, line)| is_heading(line) && is_row(above))
        {
            return Vec::new();
        }
        let bodies = Vec::from_iter(literals.iter().map(Literal::span));
        let case = |(literal, (body, wider))| {
            Part::Case(Section {
                kind: Kind::Literal(literal),
                asides: around(&body, wider),
                body,
                ..self.heading.clone()
            })
        };
        literals.into_iter().zip(with_surroundings(&bodies, wider)).map(case).collect()
    }
}

/// Each of `spans`, with what lies between its neighbours. One maze's cells are not the next one's ends.
fn with_surroundings(
    spans: &[Range<usize>],
    whole: Range<usize>,
) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    spans.iter().enumerate().map(move |(index, span)| {
        let start = index.checked_sub(1).map_or(whole.start, |before| spans[before].end);
        (span.clone(), start..spans.get(index + 1).map_or(whole.end, |next| next.start))
    })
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
