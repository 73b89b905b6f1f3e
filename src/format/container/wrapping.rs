//! The lines of a maze that stands in a Markdown fence, or in a string of several lines.

use std::ops::Range;

use crate::format::heading::is_heading;
use crate::format::line::Line;
use crate::format::source::Source;

/// Files that begin with this much of something else are not looked through.
const HEAD: usize = 1 << 16;

pub(super) fn fenced(source: &Source, text: Range<usize>) -> Vec<Range<usize>> {
    let is_fence = |line: Line| line.bytes.trim_ascii().starts_with(b"```");
    let (mut lines, mut spans) = (source.lines(text.clone()), Vec::new());
    let has_any = is_near_the_top(source, text, b"```");
    while has_any && lines.any(is_fence) {
        let rest = lines.rest();
        spans.push(rest.start..lines.find(|&line| is_fence(line)).map_or(rest.end, |closing| closing.start));
    }
    spans.retain(|span| source.lines(span.clone()).next_filled().is_some());
    spans
}

/// In the triple quotes of Python and Java, or the backticks of JavaScript and Go.
pub(super) fn long_strings(source: &Source, text: Range<usize>) -> Vec<Range<usize>> {
    let bytes = source.bytes();
    let is_value = |&(opening, _): &(usize, usize)| {
        let before = source.line(source.line_start(opening)..opening);
        matches!(before.bytes.trim_ascii(), [] | [.., b'=' | b'(' | b'r']) && !is_heading(before)
    };
    let mut spans = Vec::new();
    for quotes in [&b"\"\"\""[..], b"'''", b"`"]
        .into_iter()
        .filter(|quotes| is_near_the_top(source, text.clone(), quotes))
    {
        let mut marks = memchr::memmem::find_iter(&bytes[text.clone()], quotes).map(|at| text.start + at);
        let pairs = std::iter::from_fn(|| marks.next().zip(marks.next()));
        let is_long = |&(opening, closing): &(usize, usize)| source.lines(opening..closing).nth(1).is_some();
        for (opening, closing) in pairs.filter(is_long).filter(is_value) {
            let start = opening + quotes.len();
            spans.push(start + usize::from(bytes[start] == b'\\')..closing);
        }
    }
    spans.retain(|span| source.lines(span.clone()).next_filled().is_some());
    spans.sort_by_key(|span| span.start);
    spans
}

fn is_near_the_top(source: &Source, text: Range<usize>, sign: &[u8]) -> bool {
    memchr::memmem::find(source.line(text).part(0, HEAD).bytes, sign).is_some()
}
