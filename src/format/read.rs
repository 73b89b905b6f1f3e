//! From bytes to cases.

use super::container::Sections;
use super::error::ReadError;
use super::reader::Reader;
use super::source::Source;
use super::{Case, ReadOptions};
use crate::parallel;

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
    let (source, mut sections) = (Source::new(bytes), Sections::default());
    let mut has_failed = false;
    (0..).map_while(move |index| {
        let section = if has_failed { None } else { sections.next(&source, options) }?;
        let case = Reader { name, source: &source, options }.case(index, &section);
        has_failed = case.is_err();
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
    let (source, mut sections) = (Source::new(&bytes), Sections::default());
    for first in (0..).step_by(BATCH) {
        let reader = Reader { name, source: &source, options };
        let batch =
            Vec::from_iter((first..).zip(std::iter::from_fn(|| sections.next(&source, options)).take(BATCH)));
        if let [(index, section)] = &batch[..] {
            // The last case, and mostly the only one: the text can go before its search begins.
            let case = reader.case(*index, section);
            drop(source);
            drop(bytes);
            return each(case.map(|case| work(first, case)));
        }
        // Only the first error is put into words, as that may mean reading the file several times.
        let process = |(index, section)| {
            reader.plain_case(&section).map(|case| work(index, case)).map_err(|_| (index, Box::new(section)))
        };
        let mut hand_on = |result: Result<T, (usize, Box<_>)>| {
            each(
                result.or_else(|(index, section)| reader.case(index, &section).map(|case| work(index, case))),
            )
        };
        match batch.iter().flat_map(|(_, section)| section).map(|section| section.body.len()).sum() {
            _ if batch.is_empty() => break,
            WORTH_THREADS.. => parallel::map(batch, process).into_iter().try_for_each(hand_on)?,
            _ => batch.into_iter().map(process).try_for_each(&mut hand_on)?,
        }
    }
    Ok(())
}
