//! Puts a changed maze back into the file that it came from, and leaves the rest of the file alone.

use std::ops::Range;

use super::alphabet::Family;
use super::case::options_for;
use super::container::layout::Layout;
use super::container::rows::Reading;
use super::container::shape::Shape;
use super::heading::option_lines;
use super::judge::has_walkers_at_corners;
use super::read::Sections;
use super::source::Source;
use super::write::Spelling;
use super::{Case, Judge, ReadOptions, read};
use crate::maze::{Maze, Tile};
use crate::rules::Rules;
use crate::text::list;

/// Why a maze cannot go back into its file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CannotHold {
    #[error("only drawn mazes and judges' files in UTF-8 are saved in place")]
    Form,
    #[error("the file's format has no letter for {}", list(.0))]
    Pieces(Vec<String>),
    #[error("a judge's file has no heading to say how this maze opens")]
    Heading,
    #[error("in the file's letters, this maze would not open the same without flags")]
    Letters,
}

/// The file `bytes`, which `options` can read, changed so that with no options at all its case at
/// `index` is `maze` under `rules`; and that case.
pub(crate) fn rewrite(
    bytes: &[u8],
    options: &ReadOptions,
    index: usize,
    maze: &Maze,
    rules: Rules,
) -> Result<(Vec<u8>, Case), CannotHold> {
    let plain = ReadOptions { allow_missing_walkers: true, ..ReadOptions::default() };
    let checked = |bytes: Vec<u8>| {
        let case = read("", &bytes, &plain).nth(index)?.ok()?;
        (case.maze == *maze && case.rules() == rules).then_some((bytes, case))
    };
    if let Some(unchanged) = checked(bytes.into()) {
        return Ok(unchanged);
    }

    let source = Source::new(bytes, &options.walls);
    let mut sections = Sections::default();
    let section = std::iter::from_fn(|| sections.next(&source, options))
        .nth(index)
        .and_then(Result::ok)
        .ok_or(CannotHold::Form)?;
    let options = &options_for(&section, options).or(Err(CannotHold::Form))?;
    let reading = Reading::new(&source, &section, options).or(Err(CannotHold::Form))?;
    let shape = reading.shape().or(Err(CannotHold::Form))?;
    let spelling = spelling_of(&reading, &shape, maze).filter(|_| source.is_utf8).ok_or(CannotHold::Form)?;
    let lacking = spelling.lacks(maze);
    if !lacking.is_empty() {
        return Err(CannotHold::Pieces(lacking));
    }

    let mut changes = grid_changes(&reading, &shape, &spelling, maze).ok_or(CannotHold::Form)?;
    changes.extend(section.mode_span.clone().map(|span| (span, rules.mode().name().into())));
    let byte_order_mark = &bytes[..bytes.len() - source.text.len()];
    let changed = |changes: &mut [Change]| [byte_order_mark, apply(&source, changes).as_bytes()].concat();
    if let Some(new) = checked(changed(&mut changes)) {
        return Ok(new);
    }
    // A heading would make a judge's input one that no contest program can read.
    let has_heading = section.title.is_some() || section.mode.is_some() || !section.option_lines.is_empty();
    if section.size.is_some() && !has_heading {
        return Err(CannotHold::Heading);
    }

    changes.extend(section.option_lines.iter().map(|line| (line.clone(), String::new())));
    let top = section.size.as_ref().map_or(shape.start, |size| source.line_start(size.span.start));
    let walls = (!options.walls.is_empty()).then(|| format!("wall: {}", options.walls));
    let digits = (section.has_costs && !rules.problem().has_costs && maze.costs().is_none())
        .then(|| "digits: cost".into());
    let lines: Vec<String> = option_lines(rules, maze).into_iter().chain(walls).chain(digits).collect();
    let with_heading = |mode: Option<String>| {
        let heading = mode.iter().chain(&lines).map(|line| format!("{line}{}", spelling.newline)).collect();
        checked(changed(&mut [changes.clone(), vec![(top..top, heading)]].concat()))
    };
    let mode = section.mode.is_none().then(|| format!("mode: {}", rules.mode().name()));
    with_heading(None).or_else(|| with_heading(mode)).ok_or(CannotHold::Letters)
}

/// Characters of a file, and what takes their place.
type Change = (Range<usize>, String);

fn apply(source: &Source, changes: &mut [Change]) -> String {
    changes.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut text, mut copied) = (String::new(), 0);
    for (span, replacement) in changes {
        text += source.original(copied..span.start);
        text += replacement;
        copied = span.end;
    }
    text + source.original(copied..source.bytes().len())
}

/// The changes to a case's size line and rows.
fn grid_changes(reading: &Reading, shape: &Shape, spelling: &Spelling, maze: &Maze) -> Option<Vec<Change>> {
    let Reading { source, section, layout, .. } = reading;
    let lines = source.lines(shape.start..section.body.end);
    let last = if layout.is_padded() {
        lines.take(shape.size.rows() as usize).last()
    } else {
        lines.filled().last()
    };
    let mut rows = String::new();
    spelling.write_rows(maze, &mut rows);
    rows.truncate(rows.len() - spelling.newline.len());
    let size = section.size.as_ref().map(|size| {
        let gap = source.original(size.span.clone()).trim_matches(char::is_numeric);
        (size.span.clone(), spelling.size_line(maze.size(), gap))
    });
    Some(size.into_iter().chain([(shape.start..last?.end(), rows)]).collect())
}

fn spelling_of(reading: &Reading, shape: &Shape, maze: &Maze) -> Option<Spelling> {
    let Reading { source, section, survey, alphabet, layout } = reading;
    let Family::Drawn(judge) = alphabet.family else { return None };
    if matches!(layout, Layout::Sheet(_)) || survey.has(b",;\"") {
        return None;
    }
    let judge = judge.map(Judge::of);
    let mut spelling = judge.map_or_else(Spelling::drawn, Judge::spelling);
    // Without a size line it is a drawing in a judge's letters, and any piece may be added.
    let spare = if judge.is_some() && section.size.is_some() { [None; 6] } else { Spelling::drawn().letters };
    spelling.has_digits = judge.is_none() || section.size.is_none();
    let is_bare_grid = section.has_costs && !survey.has(b".");
    for ((letter, tile), spare) in spelling.letters.iter_mut().zip(Tile::ALL).zip(spare) {
        let used: Vec<usize> = alphabet.used_for(tile, survey).map(|(_, offset)| offset).collect();
        *letter = match (&used[..], tile.walker()) {
            _ if tile == Tile::Floor && section.has_costs && !alphabet.has_blank_floor => {
                Some(if is_bare_grid { '1' } else { '.' })
            }
            ([], Some(_)) if is_bare_grid && has_walkers_at_corners(maze) => None,
            _ if tile == Tile::Floor && alphabet.has_blank_floor => {
                if layout.is_padded() && !used.is_empty() { Some(' ') } else { *letter }
            }
            ([offset], _) => source.original(*offset..offset + 1).chars().next(),
            ([], Some(_)) if letter.is_none() && spare.is_none() => None,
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
    spelling.wraps &= section.size.is_some()
        && (shape.wraps || shape.size.cols() as usize <= super::container::shape::WRAP);
    spelling.is_columns_first = shape.is_columns_first;
    Some(spelling)
}
