//! The lines of a maze that stands in a Markdown fence, or in a string of several lines.

use std::ops::Range;

use crate::format::heading::is_heading;
use crate::format::line::Line;
use crate::format::source::Source;

/// Files that begin with this much of something else are not looked through.
const HEAD: usize = 1 << 16;

pub(super) fn fenced(source: &Source, text: Range<usize>) -> Vec<Range<usize>> {
    between(source, text, b"```", |line| line.bytes.trim_ascii().starts_with(b"```"))
}

pub(super) fn in_triple_quotes(source: &Source, text: Range<usize>) -> Vec<Range<usize>> {
    let quoted = |quotes: &'static [u8; 3]| {
        let is_mark = |line: Line| {
            let bytes = line.bytes.trim_ascii();
            let bytes = bytes.strip_suffix(b"\\").unwrap_or(bytes);
            let is_one = memchr::memmem::find_iter(bytes, quotes).count() == 1;
            is_one && (bytes.starts_with(quotes) || bytes.ends_with(quotes)) && !is_heading(line)
        };
        let strings = between(source, text.clone(), quotes, is_mark);
        // The last row may have the quotes right after it.
        let with_last_row = |string: Range<usize>| {
            let closing = source
                .lines(string.end..text.end)
                .next()
                .and_then(|line| memchr::memmem::find(line.bytes, quotes));
            string.start..string.end + closing.unwrap_or(0)
        };
        Vec::from_iter(strings.into_iter().map(with_last_row))
    };
    [quoted(b"\"\"\""), quoted(b"'''")].concat()
}

/// The lines between each two that `is_mark` picks, which all have `sign` in them.
fn between(
    source: &Source,
    text: Range<usize>,
    sign: &[u8],
    is_mark: impl Fn(Line) -> bool,
) -> Vec<Range<usize>> {
    if memchr::memmem::find(source.line(text.clone()).part(0, HEAD).bytes, sign).is_none() {
        return Vec::new();
    }
    let (mut lines, mut spans) = (source.lines(text), Vec::new());
    while lines.any(&is_mark) {
        let rest = lines.rest();
        spans.push(rest.start..lines.find(|&line| is_mark(line)).map_or(rest.end, |closing| closing.start));
    }
    spans.retain(|span| source.lines(span.clone()).next_filled().is_some());
    spans
}
