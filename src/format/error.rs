//! Errors that point at a place in a file.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::source::{Line, Source};
use crate::text::printable;

/// A file that cannot be read. It displays as a report that gives each cause with its
/// `FILE:LINE:COL` and shows the line with the place marked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{report}")]
pub struct ReadError {
    report: String,
}

/// One thing wrong, not yet put into words for a particular file.
#[derive(Debug)]
pub(crate) struct Problem {
    message: String,
    places: Vec<(Range<usize>, String)>,
    help: Option<String>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), places: Vec::new(), help: None }
    }

    /// Marks a span of characters.
    pub fn at(mut self, span: Range<usize>, label: impl Into<String>) -> Self {
        self.places.push((span, label.into()));
        self
    }

    pub(super) fn at_letter(self, offset: usize, label: impl Into<String>) -> Self {
        self.at(offset..offset + 1, label)
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Puts the problem into words for the file `name`, which holds `text`.
    pub fn in_file(self, name: &str, text: &str) -> ReadError {
        ReadError::new(name, &Source::new(text.as_bytes(), ""), &[self])
    }

    fn group(&self, name: &str, source: &Source) -> Group<'static> {
        let mut group = Group::with_title(Level::ERROR.primary_title(printable(&self.message)));
        if self.places.is_empty() {
            group = group.element(Origin::path(printable(name)));
        }
        for (span, label) in &self.places {
            let (number, line) = line_at(source, span.start);
            let column = span.start - line.start + 1;
            let (excerpt, marked) = excerpt(source, line, span);
            let mark = AnnotationKind::Primary.span(marked).label(printable(label));
            group = group
                .element(Origin::path(printable(name)).line(number).char_column(column))
                .element(Snippet::source(excerpt).line_start(number).fold(false).annotation(mark));
        }
        group.elements(self.help.iter().map(|help| Level::HELP.message(printable(help))))
    }
}

impl From<Problem> for Vec<Problem> {
    fn from(problem: Problem) -> Self {
        vec![problem]
    }
}

impl ReadError {
    pub(super) fn new(name: &str, source: &Source, problems: &[Problem]) -> Self {
        let render = |problem: &Problem| Renderer::plain().render(&[problem.group(name, source)]);
        Self { report: problems.iter().map(render).collect::<Vec<_>>().join("\n\n") }
    }
}

/// The line that holds `offset`, and its number from 1.
fn line_at<'a>(source: &'a Source, offset: usize) -> (usize, Line<'a>) {
    let lines = (1..).zip(source.lines_from(0));
    lines.take_while(|(_, line)| line.start <= offset).last().unwrap_or((1, Line { start: 0, bytes: &[] }))
}

/// The part of `line` around `span`, as a row may be a million cells long, and `span` within it.
fn excerpt(source: &Source, line: Line, span: &Range<usize>) -> (String, Range<usize>) {
    const CONTEXT: usize = 48;
    let start = span.start.min(line.end());
    let end = span.end.clamp(start, line.end()).min(start + CONTEXT);
    let (left, right) = (start.saturating_sub(CONTEXT).max(line.start), (start + CONTEXT).min(line.end()));
    let dots = |is_cut| if is_cut { "(...)" } else { "" };
    let before = dots(left > line.start).to_owned() + &printable(source.original(left..start));
    let marked = printable(source.original(start..end));
    let after = printable(source.original(end..right)) + dots(right < line.end());
    (format!("{before}{marked}{after}"), before.len()..before.len() + marked.len())
}
