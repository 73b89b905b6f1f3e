//! Drawings that have come with something round their rows: a comment's marks, a box, blank lines, or
//! indentation that the first row lost when it was pasted.

use super::body::Body;
use super::collector::Collector;
use super::layout::Layout;
use super::strokes::{Stroke, post_of};
use crate::format::alphabet::is_ground;
use crate::format::error::Fault;
use crate::format::grid::SymbolGrid;
use crate::format::line::Line;

/// The grid inside, if there is any such thing round it.
pub(super) fn read(body: &Body) -> Option<Result<SymbolGrid, Fault>> {
    let rows = commented(body).or_else(|| evenly_indented(body)).or_else(|| single_spaced(body))?;
    Some(Collector::of_text(body.source, body.settings, &rows))
}

fn commented<'a>(body: &Body<'a>) -> Option<Vec<Line<'a>>> {
    let top = body.lines().next_filled()?;
    let indent = top.bytes.len() - top.bytes.trim_ascii_start().len();
    let mark = ["// ", "> ", "* "].into_iter().find(|mark| top.bytes[indent..].starts_with(mark.as_bytes()));
    // Stars down the side of a table are cells. Tabs down the side of a drawing are not a sheet's.
    let is_drawing =
        || top.words().any(|word| word.bytes.len() > 2 && word.bytes.iter().all(|&letter| is_ground(letter)));
    let length = match mark {
        Some(mark) if mark != "* " || indent > 0 && is_drawing() => indent + mark.len(),
        None if top.bytes[..indent].contains(&b'\t') && is_drawing() && !body.has_floor_letter() => indent,
        _ => return None,
    };
    let rows = body.lines().filled();
    rows.map(|row| row.bytes.starts_with(&top.bytes[..length]).then(|| row.skip(length).trim_end())).collect()
}

fn evenly_indented<'a>(body: &Body<'a>) -> Option<Vec<Line<'a>>> {
    let mut rows = body.lines().filled().map(Line::trim_end);
    let (top, second) = (rows.next()?, rows.next()?);
    let indent = second.indent();
    let is_shifted = |row: Line| row.indent() == indent && row.trim().bytes.len() == top.bytes.len();
    let has_lost_it = indent > 1
        && top.trim().start == top.start
        && is_shifted(second)
        && rows.clone().next().is_some()
        && rows.all(is_shifted);
    (has_lost_it && Layout::of(body) == Layout::Characters)
        .then(|| body.lines().filled().map(Line::trim).collect())
}

/// An empty line after every row would cut through the frame.
fn single_spaced<'a>(body: &Body<'a>) -> Option<Vec<Line<'a>>> {
    let first = body.lines().next_filled()?;
    let lines = body.source.lines(first.start..body.section.body.end);
    let alternates = lines.clone().enumerate().all(|(number, line)| number % 2 == 0 || line.bytes.is_empty());
    let outline = |row: Line| (row.indent(), row.trim().bytes.len());
    let top = outline(first);
    let is_framed = || lines.clone().filled().all(|row| outline(row) == top);
    let has_top = || first.trim().bytes.windows(2).any(|pair| pair[0] == pair[1] && pair[0] != b' ');
    let is_spread = alternates
        && body.section.filled_lines > 2
        && is_framed()
        && has_top()
        && Layout::of(body) == Layout::Characters;
    is_spread.then(|| lines.filled().map(Line::trim).collect())
}

/// A table with lines round it, and perhaps round each cell. Unlike thin walls, those have no gap,
/// and the cells have their own letters for wall and floor.
pub(super) fn boxed<'a>(body: &Body<'a>) -> Option<Result<SymbolGrid, Fault>> {
    let (source, top) = (body.source, body.lines().next_filled()?);
    post_of(source, top).filter(|&post| {
        Stroke::of(source, post).is_post() && body.section.mode.is_none() && body.named(post).is_none()
    })?;
    let is_rule = |line: &Line| {
        line.trim()
            .bytes
            .iter()
            .all(|&letter| !matches!(Stroke::of(source, letter), Stroke::Blank | Stroke::Other))
    };
    let rows = body.lines().filled().filter(|line| !is_rule(line)).map(Line::trim);
    let bar =
        *rows.clone().next()?.bytes.first().filter(|&&bar| Stroke::of(source, bar) == Stroke::Vertical)?;
    let bars = |row: Line<'a>| memchr::memchr_iter(bar, row.bytes);
    let first = rows.clone().next()?;
    let is_regular = |row: Line<'a>| {
        row.bytes.len() > 2
            && row.bytes.len() == first.bytes.len()
            && row.bytes.ends_with(&[bar])
            && bars(row).eq(bars(first))
    };
    if !(is_rule(&top) && rows.clone().all(is_regular) && body.survey.bytes().any(is_ground)) {
        return None;
    }
    if bars(first).count() == 2 {
        // With no lines between the columns, one between the rows is a thin wall.
        if body.lines().filled().filter(is_rule).count() > 2 {
            return None;
        }
        return Some(Collector::of_text(source, body.settings, &Vec::from_iter(rows.map(Line::inside))));
    }
    let mut collector = Collector::new(source, body.settings);
    let cells =
        |row: Line<'a>| row.inside().split(move |letter| letter == bar).map(|cell| cell.trim().once());
    Some(
        rows.into_iter()
            .try_for_each(|row| collector.add_row(cells(row), row.span()))
            .and_then(|()| collector.finish()),
    )
}
