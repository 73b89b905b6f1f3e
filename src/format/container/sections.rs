//! Walks a file's cases, and holds them to the number that it announces.

use std::collections::VecDeque;
use std::ops::Range;

use super::outline::outline;
use super::parts::{Part, hex_section, parts};
use super::section::Section;
use crate::format::ReadOptions;
use crate::format::error::Fault;
use crate::format::source::Source;
use crate::text::count;

#[derive(Default)]
pub(in crate::format) struct Sections {
    /// `None` before the first case.
    parts: Option<VecDeque<Part>>,
    seen: usize,
    announced: Option<(Range<usize>, u64)>,
    is_done: bool,
}

impl Sections {
    pub fn of(source: &Source, options: &ReadOptions) -> impl Iterator<Item = Result<Section, Fault>> {
        let mut sections = Self::default();
        std::iter::from_fn(move || sections.next(source, options))
    }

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
