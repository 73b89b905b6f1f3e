//! Errors that point at a place in a file.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::ReadOptions;
use super::line::Line;
use super::options::Flag;
use super::source::Source;
use crate::shell;
use crate::text::{Origin, capitalised, printable};

/// More faults than this are more likely one misunderstanding.
pub(super) const MOST_FAULTS: usize = 6;

/// A file that cannot be read. It displays as a report that gives each cause with its
/// `FILE:LINE:COL` and shows the line with the place marked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    /// Never empty.
    reports: Vec<Report>,
    doubt: Option<Box<Doubt>>,
}

/// What a file may mean, where that is not certain. The viewer asks, and the commands print it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    /// The options that it was read with.
    pub given: ReadOptions,
    /// The likeliest first, each with all the options under which the file opens. Never empty.
    pub readings: Vec<Reading>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    /// "if `0` is the wall".
    pub condition: String,
    pub options: ReadOptions,
    /// Whether it is what the tables say, against what the maze suggests.
    pub is_usual: bool,
    /// The index of the case, if a later one still cannot be read.
    pub last_good_case: Option<usize>,
}

impl Doubt {
    /// Each reading's condition, and the flags that it adds or changes.
    pub fn choices(&self, origin: Origin) -> impl Iterator<Item = (&str, Vec<Flag>)> {
        let given = self.given.flags(origin);
        self.readings.iter().map(move |Reading { condition, options, last_good_case, .. }| {
            let changed = options.flags(origin).into_iter().filter(|flag| !given.contains(flag));
            (
                condition.as_str(),
                changed.chain(last_good_case.map(|index| ("case", (index + 1).to_string()))).collect(),
            )
        })
    }
}

/// One cause, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Report {
    pub cause: String,
    /// The lines that show the place and give help, if there are any.
    pub detail: String,
}

/// One thing wrong, not yet put into words for a particular file.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    message: String,
    places: Vec<(Range<usize>, String)>,
    help: Option<String>,
    /// Options that would each settle this much.
    remedies: Vec<Reading>,
}

impl Fault {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), places: Vec::new(), help: None, remedies: Vec::new() }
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

    /// Marks the place of something that may have none, as a picture's colour has not.
    pub(super) fn near(self, place: Option<Range<usize>>, label: impl Into<String>) -> Self {
        if let Some(span) = place { self.at(span, label) } else { self }
    }

    pub(super) fn remedy(mut self, condition: impl AsRef<str>, options: ReadOptions) -> Self {
        self.remedies.push(Reading {
            condition: printable(condition.as_ref()),
            options,
            is_usual: false,
            last_good_case: None,
        });
        self
    }

    pub(super) fn last_remedy_first(mut self) -> Self {
        self.remedies.rotate_right(1);
        self
    }

    /// Says that the last remedy is the usual reading.
    pub(super) fn last_is_usual(mut self) -> Self {
        if let Some(remedy) = self.remedies.last_mut() {
            remedy.is_usual = true;
        }
        self
    }

    pub(super) fn has_cause_of(&self, other: &Self) -> bool {
        self.message == other.message
    }

    pub(super) fn remedies(&self) -> &[Reading] {
        &self.remedies
    }

    /// Puts the fault into words for the file `name`, which holds `text`.
    pub fn in_file(self, name: &str, text: &str) -> ReadError {
        ReadError::new(name, &Source::new(text.as_bytes()), &[self])
    }

    fn report(&self, name: &str, source: &Source) -> Report {
        let mut group = Group::with_level(Level::ERROR);
        if self.places.is_empty() {
            group = group.element(annotate_snippets::Origin::path(printable(name)));
        }
        for (span, label) in &self.places {
            let (number, line) = line_at(source, span.start);
            let (excerpt, marked) = excerpt(source, line, span);
            let mark = AnnotationKind::Primary.span(marked).label(printable(label));
            group = group
                .element(Snippet::source(excerpt).path(printable(name)).line_start(number).annotation(mark));
        }
        let group = group.elements(self.help.iter().map(|help| Level::HELP.message(printable(help))));
        Report { cause: printable(&self.message), detail: Renderer::plain().term_width(100).render(&[group]) }
    }
}

impl From<Fault> for Vec<Fault> {
    fn from(fault: Fault) -> Self {
        vec![fault]
    }
}

impl ReadError {
    pub(super) fn new(name: &str, source: &Source, faults: &[Fault]) -> Self {
        Self { reports: faults.iter().map(|fault| fault.report(name, source)).collect(), doubt: None }
    }

    pub(super) fn with_doubt(self, doubt: Option<Doubt>) -> Self {
        Self { doubt: doubt.map(Box::new), ..self }
    }

    pub(crate) fn doubt(&self) -> Option<&Doubt> {
        self.doubt.as_deref()
    }

    /// The causes and their places, without the readings that would settle them.
    pub(crate) fn causes(&self) -> String {
        let written =
            |Report { cause, detail }: &Report| format!("error: {cause}\n{detail}").trim_end().to_owned();
        self.reports.iter().map(written).collect::<Vec<_>>().join("\n\n")
    }

    /// An error that has no place in a file, such as that it cannot be opened.
    pub(crate) fn plain(cause: impl fmt::Display) -> Self {
        Self {
            reports: vec![Report { cause: printable(&cause.to_string()), detail: String::new() }],
            doubt: None,
        }
    }

    /// This error, and then the one that led to it.
    pub(crate) fn because(mut self, other: Self) -> Self {
        self.reports.extend(other.reports);
        Self { doubt: other.doubt, ..self }
    }

    pub(crate) fn reports(&self) -> &[Report] {
        &self.reports
    }

    pub(crate) fn first_cause(&self) -> &str {
        &self.reports[0].cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.causes())?;
        for (condition, flags) in self.doubt.iter().flat_map(|doubt| doubt.choices(Origin(0))) {
            write!(f, "\n{}, add: {}", capitalised(condition), shell::flags(&flags))?;
        }
        Ok(())
    }
}

/// The line that holds `offset`, and its number from 1.
fn line_at<'a>(source: &'a Source, offset: usize) -> (usize, Line<'a>) {
    let lines = (1..).zip(source.lines_from(0));
    lines.take_while(|(_, line)| line.start <= offset).last().unwrap_or((1, Line { start: 0, bytes: &[] }))
}

/// `line`, less what lies far beyond `span`, and `span` in its bytes.
fn excerpt(source: &Source, line: Line, span: &Range<usize>) -> (String, Range<usize>) {
    const MOST: usize = 200;
    let (start, right) = (span.start.min(line.end()), (span.start + MOST).min(line.end()));
    let end = span.end.clamp(start, right);
    let [before, marked, after] =
        [line.start..start, start..end, end..right].map(|part| printable(source.original(part)));
    (format!("{before}{marked}{after}"), before.len()..before.len() + marked.len())
}
