//! Walks a file's cases, and holds them to the number that it announces.

use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};

use super::hex::Hex;
use super::literal::Literal;
use super::outline::outline;
use super::picture::other_binary;
use super::section::{Kind, Section};
use super::{scenario, wrapping};
use crate::format::ReadOptions;
use crate::format::error::Fault;
use crate::format::line::Lines;
use crate::format::source::{Source, is_png};
use crate::text::count;

/// A stretch of the file.
enum Part {
    /// Any number of cases, the first of which has that heading already.
    Text(Range<usize>, Section),
    Case(Section),
}

#[derive(Default)]
pub(in crate::format) struct Sections {
    /// `None` before the first case.
    parts: Option<VecDeque<Part>>,
    seen: usize,
    announced: Option<(Range<usize>, u64)>,
    is_done: bool,
}

impl Sections {
    /// An error is the last item.
    pub fn next(&mut self, source: &Source, options: &ReadOptions) -> Option<Result<Section, Fault>> {
        let next = if self.is_done { None } else { self.advance(source, options).transpose() };
        self.is_done = !matches!(next, Some(Ok(_)));
        next
    }

    fn advance(&mut self, source: &Source, options: &ReadOptions) -> Result<Option<Section>, Fault> {
        let parts = match &mut self.parts {
            Some(parts) => parts,
            None => self.parts.insert(parts(source, options)?.into()),
        };
        if let Some((span, announced)) = self.announced.clone()
            && parts.is_empty() == ((self.seen as u64) < announced)
        {
            let found = if parts.is_empty() { format!("only {}", self.seen) } else { "more".into() };
            let fault =
                Fault::new(format!("the file announces {}, but has {found}", count(announced, "case")));
            return Err(fault.at(span, "expected the number of cases"));
        }
        let section = match parts.pop_front() {
            None => return Ok(None),
            Some(Part::Case(section)) => section,
            Some(Part::Text(span, mut heading)) => {
                let mut text = source.lines(span);
                heading.take_headings(source, &mut text)?;
                let section = match hex_section(source, &mut text, &heading, options) {
                    Some(section) => section,
                    None => outline(source, &mut text, heading, options)?,
                };
                if text.clone().next_filled().is_some() {
                    parts.push_front(Part::Text(text.rest(), Section::default()));
                }
                section
            }
        };
        self.announced = self.announced.take().or(section.count.clone());
        self.seen += 1;
        Ok(Some(section))
    }
}

fn parts(source: &Source, options: &ReadOptions) -> Result<Vec<Part>, Fault> {
    if is_png(source.file) {
        return Ok(vec![Part::Case(Section { kind: Kind::Picture, ..Section::default() })]);
    }
    let (mut heading, mut text) = (Section::default(), source.lines_from(0));
    if let Some(fault) = other_binary(source.file).or_else(|| scenario::fault(source, text.clone())) {
        return Err(fault);
    }
    heading.take_headings(source, &mut text)?;
    let around = |span: &Range<usize>| vec![text.at..span.start.max(text.at), span.end..source.bytes().len()];
    let literals = |span: Range<usize>| {
        let case = |literal: Literal| {
            let (body, asides) = (literal.span(), around(&literal.span()));
            Section { kind: Kind::Literal(literal), body, asides, ..heading.clone() }
        };
        let mut cases = Vec::from_iter(Literal::find(source, span).into_iter().map(case));
        // One maze's cells are not the next one's ends.
        if cases.len() > 1 {
            let ends = Vec::from_iter(cases.iter().map(|case| case.body.clone()));
            for (index, case) in cases.iter_mut().enumerate() {
                case.asides[0].start =
                    index.checked_sub(1).map_or(text.at, |before| ends[before].end.min(case.asides[0].end));
                case.asides[1].end = ends
                    .get(index + 1)
                    .map_or(case.asides[1].end, |next| next.start.max(case.asides[1].start));
            }
        }
        Vec::from_iter(cases.into_iter().map(Part::Case))
    };
    let or_else =
        |parts: Vec<Part>, other: &dyn Fn() -> Vec<Part>| if parts.is_empty() { other() } else { parts };
    let plain = |span: Range<usize>| Part::Text(span, heading.clone());

    if let Some(lines) = options.lines.clone().or(heading.options.reading().ok().and_then(|own| own.lines)) {
        let body = span_of(source, &lines)?;
        let filled_lines = source.lines(body.clone()).filled().count();
        let rows = Section { body: body.clone(), filled_lines, asides: around(&body), ..heading.clone() };
        let case =
            || hex_section(source, &mut source.lines(body.clone()), &rows, options).unwrap_or(rows.clone());
        return Ok(or_else(literals(body.clone()), &|| vec![Part::Case(case())]));
    }
    let unwrapped = |span: Range<usize>| {
        let strings = || wrapping::in_triple_quotes(source, span.clone()).into_iter().map(plain).collect();
        or_else(or_else(literals(span.clone()), &strings), &|| vec![plain(span.clone())])
    };
    let fenced = wrapping::fenced(source, text.rest()).into_iter().flat_map(unwrapped).collect();
    Ok(or_else(fenced, &|| unwrapped(text.rest())))
}

fn hex_section(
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
