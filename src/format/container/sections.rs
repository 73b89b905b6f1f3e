//! Walks a file's cases, and holds them to the number that it announces.

use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};

use super::outline::outline;
use super::section::Section;
use crate::format::ReadOptions;
use crate::format::error::Fault;
use crate::format::source::Source;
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
            Some(Part::Text(span, heading)) => {
                let mut text = source.lines(span);
                let section = outline(source, &mut text, heading, options)?;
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
    let (mut heading, mut text) = (Section::default(), source.lines_from(0));
    heading.take_headings(source, &mut text)?;
    let own_lines = heading.options.reading().ok().and_then(|own| own.lines);
    let Some(lines) = options.lines.clone().or(own_lines) else {
        return Ok(vec![Part::Text(text.rest(), heading)]);
    };
    let body = span_of(source, &lines)?;
    let asides = vec![text.at..body.start.max(text.at), body.end..source.bytes().len()];
    let filled_lines = source.lines(body.clone()).filled().count();
    Ok(vec![Part::Case(Section { body, filled_lines, asides, ..heading })])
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
