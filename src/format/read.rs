//! From bytes to cases.

use super::ReadOptions;
use super::case::read_case;
use super::container::outline::{Section, section};
use super::error::{Fault, ReadError};
use super::source::Source;
use crate::maze::Maze;
use crate::mode::Mode;
use crate::rules::{Given, RuleOptions, Rules};
use crate::text::count;
use crate::{parallel, platform};

/// One maze of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// From a `title:` line or the text above the maze, without control characters.
    pub title: Option<String>,
    /// The mode that was stated, or else the one that the maze's letters suggest.
    pub mode: Mode,
    /// The maze.
    pub maze: Maze,
    pub(crate) stated: Stated,
}

/// What a case's heading says, whether or not the options overrule it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stated {
    pub mode: Option<Mode>,
    pub rules: Given<RuleOptions>,
}

impl Stated {
    /// What a drawn maze says that is written under `rules`.
    pub fn of(rules: Rules) -> Self {
        Self { mode: Some(rules.mode()), rules: rules.departures() }
    }
}

impl Case {
    /// The rules of its mode, with the options of its heading that this mode has a use for.
    pub fn rules(&self) -> Rules {
        Rules::fitting(self.mode, &self.stated.rules)
    }
}

/// Reads the cases of a file in any supported format, one at a time. An error is the last item,
/// so the cases before a bad one can still be used. `name` is what errors call the file.
///
/// ```
/// use ripplemaze::{Mode, ReadOptions, read};
///
/// let options = ReadOptions::default();
/// let case = read("tiny", b"2 2\nC .\n# D\n", &options).next().unwrap()?;
/// assert_eq!(case.mode, Mode::Meet);
///
/// let error = read("typo", b"A.?.B\n", &options).next().unwrap().unwrap_err();
/// assert!(error.to_string().contains("typo:1:3"));
/// # Ok::<(), ripplemaze::ReadError>(())
/// ```
pub fn read<'a>(
    name: &'a str,
    bytes: &'a [u8],
    options: &'a ReadOptions,
) -> impl Iterator<Item = Result<Case, ReadError>> + 'a {
    let (reader, mut sections) = (Reader::new(name, bytes, options), Sections::default());
    std::iter::from_fn(move || {
        let case = reader.case(sections.next(&reader.source, options)?);
        sections.is_done |= case.is_err();
        Some(case)
    })
}

/// As [`read`], and puts each case and its index through `work`, on all cores where the cases are
/// many and large. `each` gets the results in order, and should stop at the first error.
pub(crate) fn read_in_parallel<T: Send, E>(
    name: &str,
    bytes: Vec<u8>,
    options: &ReadOptions,
    work: impl Fn(usize, Case) -> T + Sync,
    mut each: impl FnMut(Result<T, ReadError>) -> Result<(), E>,
) -> Result<(), E> {
    const BATCH: usize = 256;
    const WORTH_THREADS: usize = 1 << 18;
    let (reader, mut sections) = (Reader::new(name, &bytes, options), Sections::default());
    loop {
        let (first, start) = (sections.seen as usize, sections.at);
        let mut batch: Vec<_> =
            std::iter::from_fn(|| sections.next(&reader.source, options)).take(BATCH).collect();
        let process = |(index, section)| reader.case(section).map(|case| work(first + index, case));
        match batch.len() {
            0 => return Ok(()),
            1 => {
                // The last case, and mostly the only one: the text can go before its search begins.
                let (case, length) = (reader.case(batch.swap_remove(0)), bytes.len());
                drop(reader);
                drop(bytes);
                platform::give_back_memory(length);
                return each(case.map(|case| work(first, case)));
            }
            _ if sections.at - start > WORTH_THREADS => {
                let results = parallel::map(batch.into_iter().enumerate().collect(), process);
                results.into_iter().try_for_each(&mut each)?;
            }
            _ => batch.into_iter().enumerate().map(process).try_for_each(&mut each)?,
        }
    }
}

struct Reader<'a> {
    name: &'a str,
    source: Source<'a>,
    options: &'a ReadOptions,
}

impl<'a> Reader<'a> {
    fn new(name: &'a str, bytes: &'a [u8], options: &'a ReadOptions) -> Self {
        Self { name, source: Source::new(bytes, &options.walls), options }
    }

    fn case(&self, section: Result<Section, Fault>) -> Result<Case, ReadError> {
        let case =
            section.map_err(Vec::from).and_then(|section| read_case(&self.source, &section, self.options));
        case.map_err(|faults| ReadError::new(self.name, &self.source, &faults))
    }
}

/// Walks a file's sections, and holds them to the number of cases that it announces.
#[derive(Default)]
pub(super) struct Sections {
    at: usize,
    seen: u64,
    announced: Option<(std::ops::Range<usize>, u64)>,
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
        let has_more = self.seen == 0 || source.lines_from(self.at).next_filled().is_some();
        if let Some((span, announced)) = self.announced.clone()
            && has_more == (self.seen >= announced)
        {
            let found = if has_more { "more".into() } else { format!("only {}", self.seen) };
            let fault =
                Fault::new(format!("the file announces {}, but has {found}", count(announced, "case")));
            return Err(fault.at(span, "expected the number of cases"));
        }
        let Some(section) = has_more.then(|| section(source, self.at, options)).transpose()? else {
            return Ok(None);
        };
        self.announced = self.announced.take().or(section.count.clone());
        (self.at, self.seen) = (section.body.end, self.seen + 1);
        Ok(Some(section))
    }
}
