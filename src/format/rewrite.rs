//! Puts a changed maze back into the file that it came from, and leaves the rest of the file alone.

use super::layout::Layout;
use super::letters::Family;
use super::read::Sections;
use super::rows::Reading;
use super::shape::Shape;
use super::source::Source;
use super::write::Spelling;
use super::{Judge, ReadOptions, read};
use crate::maze::{Maze, Tile};
use crate::search::Mode;
use crate::text::list;

/// The file `bytes` with `maze` as its case at `index`, and the mode that this case then opens
/// in; or the reason why the file cannot hold it. A `mode:` line is changed from the first of
/// `modes` to the second, and a drawing gets one if the edit itself would change its mode.
pub(crate) fn rewrite(
    bytes: &[u8],
    options: &ReadOptions,
    index: usize,
    maze: &Maze,
    [old_mode, mode]: [Mode; 2],
) -> Result<(Vec<u8>, Mode), String> {
    let other_form = || "only drawn mazes and judges' files in UTF-8 are saved in place".to_owned();
    let source = Source::new(bytes, &options.walls);
    let mut sections = Sections::default();
    let section = std::iter::from_fn(|| sections.next(&source))
        .nth(index)
        .and_then(Result::ok)
        .ok_or_else(other_form)?;
    let reading = Reading::new(&source, &section, options).map_err(|_| other_form())?;
    let shape = reading.shape().map_err(|_| other_form())?;
    let spelling = spelling_of(&reading, &shape).filter(|_| source.is_utf8).ok_or_else(other_form)?;
    if let lacking @ [_, ..] = &spelling.lacks(maze)[..] {
        return Err(format!("the file's format has no letter for {}", list(lacking)));
    }

    let mut text = String::new();
    let mut copied = 0;
    if let Some(span) = section.mode_span.clone().filter(|_| mode != old_mode) {
        text += source.original(0..span.start);
        text += mode.name();
        copied = span.end;
    }
    if let Some(size) = &section.size {
        let gap = source.original(size.span.clone()).trim_matches(char::is_numeric);
        text += source.original(copied..size.span.start);
        text += &spelling.size_line(maze.size(), gap);
        copied = size.span.end;
    }
    text += source.original(copied..shape.start);
    let rows_start = text.len();
    spelling.write_rows(maze, &mut text);
    text.truncate(text.len() - spelling.newline.len());
    let lines = source.lines(shape.start..section.body.end);
    let last = if reading.layout.is_padded() {
        lines.take(shape.size.rows() as usize).last()
    } else {
        lines.filled().last()
    };
    text += source.original(last.ok_or_else(other_form)?.end()..source.bytes().len());

    let byte_order_mark = &bytes[..bytes.len() - source.text.len()];
    let check = ReadOptions { from: None, to: None, allow_missing_walkers: true, ..options.clone() };
    let checked = |text: &str| {
        let rewritten = [byte_order_mark, text.as_bytes()].concat();
        let case = read("", &rewritten, &check).nth(index)?.ok().filter(|case| case.maze == *maze)?;
        Some((rewritten, case.mode))
    };
    let mut result = checked(&text);
    let keeps_mode = result.as_ref().is_some_and(|(_, opens_in)| [old_mode, mode].contains(opens_in));
    if !keeps_mode && section.size.is_none() && section.mode.is_none() {
        text.insert_str(rows_start, &format!("mode: {}{}", mode.name(), spelling.newline));
        result = checked(&text);
    }
    result.ok_or("in the file's letters this maze would not read back the same".into())
}

fn spelling_of(reading: &Reading, shape: &Shape) -> Option<Spelling> {
    let Reading { source, section, survey, alphabet, layout } = reading;
    let Family::Drawn(judge) = alphabet.family else { return None };
    if matches!(layout, Layout::Sheet(_)) || survey.has(b",;\"") {
        return None;
    }
    let judge = judge.and_then(Judge::of);
    let mut spelling = judge.map_or_else(Spelling::drawn, Judge::spelling);
    // Without a size line it is a drawing in a judge's letters, and any piece may be added.
    let spare = if judge.is_some() && section.size.is_some() { [None; 6] } else { Spelling::drawn().letters };
    for ((letter, tile), spare) in spelling.letters.iter_mut().zip(Tile::ALL).zip(spare) {
        let used: Vec<usize> = alphabet.used_for(tile, survey).map(|(_, offset)| offset).collect();
        *letter = match (&used[..], tile.walker()) {
            _ if tile == Tile::Floor && alphabet.has_blank_floor => {
                if layout.is_padded() && !used.is_empty() { Some(' ') } else { *letter }
            }
            ([offset], _) => source.original(*offset..offset + 1).chars().next(),
            ([], Some(walker)) => Some(alphabet.walkers[walker]),
            ([], None) => letter.or(spare),
            // Two letters for one thing may mean something to their author.
            _ => return None,
        };
    }

    let first = reading.lines().next_filled()?;
    let mut offsets = first.letters().map(|(offset, _)| offset);
    if !layout.is_padded() {
        let start = offsets.next()?;
        spelling.indent = source.original(first.start..start).into();
        spelling.gap = offsets.next().map_or(spelling.gap, |next| source.original(start + 1..next).into());
    } else {
        spelling.gap.clear();
    }
    let ending = &source.bytes()[source.lines_from(0).next()?.end()..];
    spelling.newline =
        ["\r\n", "\r"].into_iter().find(|newline| ending.starts_with(newline.as_bytes())).unwrap_or("\n");
    spelling.wraps &=
        section.size.is_some() && (shape.wraps || shape.size.cols() as usize <= super::shape::WRAP);
    spelling.is_columns_first = shape.is_columns_first;
    Some(spelling)
}
