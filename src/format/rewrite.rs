//! Puts a changed maze back into the file that it came from, and leaves the rest of the file alone.

use std::ops::Range;

use super::alphabet::BLANK;
use super::container::{Form, Kind, Layout, Sections, Shape, WRAP};
use super::judge::has_walkers_at_corners;
use super::legend::Family;
use super::options::{Flag, PLACINGS};
use super::parsed::Parsed;
use super::source::Source;
use super::thin::{Strokes, hex_ends, hex_route, hex_rows, is_stroke};
use super::write::{Spelling, option_lines};
use super::{Case, Judge, ReadOptions, read};
use crate::maze::{Maze, Tile, Walker};
use crate::rules::Rules;
use crate::text::{Origin, list};

/// Why a maze cannot go back into its file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CannotHold {
    #[error("a file in this form cannot be saved in place without losing some of it")]
    Form,
    #[error("the file's format has no letter for {}", list(.0))]
    Pieces(Vec<String>),
    #[error("a judge's file has no heading to say how this maze opens")]
    Heading,
    #[error("a judge's file has no place for a title")]
    Title,
    #[error("in the file's letters, this maze would not open the same without flags")]
    Letters,
}

/// The file `bytes`, which `options` can read, changed so that with no options at all its case at
/// `index` has the title, maze and rules of `wanted`; and that case.
pub(crate) fn rewrite(
    bytes: &[u8],
    options: &ReadOptions,
    index: usize,
    wanted: &Case,
) -> Result<(Vec<u8>, Case), CannotHold> {
    let (maze, rules) = (&wanted.maze, wanted.rules());
    let reopened = |new: &[u8]| {
        let plain = ReadOptions { allow_missing_walkers: true, ..ReadOptions::default() };
        read("", new, &plain)
            .nth(index)?
            .ok()
            .filter(|case| case.maze == *maze && case.rules() == rules && case.title == wanted.title)
    };
    if let Some(case) = reopened(bytes) {
        return Ok((bytes.into(), case));
    }
    let source = Source::new(bytes);
    let section = Sections::of(&source, options).nth(index).and_then(Result::ok);
    let section = section.filter(|_| source.is_utf8 && options.lines.is_none()).ok_or(CannotHold::Form)?;
    let settings = section.settings(options).or(Err(CannotHold::Form))?;
    let parsed = Parsed::new(&source, &section, settings).or(Err(CannotHold::Form))?;
    let top = parsed.top().ok_or(CannotHold::Form)?;

    // What changes the file least comes first: no heading, and no walkers drawn where there were none.
    let respelt = parsed.row_changes(maze);
    let bare = parsed.is_unmarked().then(|| parsed.row_changes(&without_walkers(maze)).ok()).flatten();
    let bodies = Vec::from_iter(bare.into_iter().chain(respelt.clone().ok()).chain([Vec::new()]));
    let new_headings = parsed.headings(options, maze, rules).map(|flags| parsed.heading_changes(top, &flags));
    let headings =
        [Vec::new()].into_iter().chain(new_headings.into_iter().filter(|_| parsed.may_have_heading()));
    let mode = section.mode_span.clone().map(|span| (span, rules.mode().name().into()));
    let old_title = read("", bytes, options).nth(index).and_then(Result::ok).and_then(|case| case.title);
    let title =
        (old_title != wanted.title).then(|| parsed.title_change(top, wanted.title.as_deref())).transpose()?;
    let byte_order_mark = &bytes[..bytes.len() - source.text.len()];
    for heading in headings {
        for body in &bodies {
            let mut changes = Vec::from_iter(title.iter().chain(body).chain(&heading).chain(&mode).cloned());
            let new = [byte_order_mark, apply(&source, &mut changes).as_bytes()].concat();
            if let Some(case) =
                reopened(&new).filter(|_| others(bytes, options, index).eq(others(&new, options, index)))
            {
                return Ok((new, case));
            }
        }
    }
    respelt?;
    Err(if parsed.may_have_heading() { CannotHold::Letters } else { CannotHold::Heading })
}

/// The cases other than the one at `index`, which may share a heading with it.
fn others<'a>(bytes: &'a [u8], options: &'a ReadOptions, index: usize) -> impl Iterator<Item = Option<Case>> {
    read("", bytes, options).enumerate().filter(move |&(other, _)| other != index).map(|(_, case)| case.ok())
}

fn holding(spelling: &Spelling, maze: &Maze) -> Result<(), CannotHold> {
    let lacking = spelling.lacks(maze);
    if lacking.is_empty() { Ok(()) } else { Err(CannotHold::Pieces(lacking)) }
}

fn without_walkers(maze: &Maze) -> Maze {
    let mut bare = maze.clone();
    for pos in Walker::BOTH.into_iter().flat_map(|walker| maze.starts(walker)) {
        bare.set(pos, Tile::Floor);
        bare.set_cost(pos, maze.cost(pos));
    }
    bare
}

pub(super) fn newline(source: &Source) -> &'static str {
    let ending = &source.bytes()[source.lines_from(0).next().map_or(0, |line| line.end())..];
    ["\r\n", "\r"].into_iter().find(|newline| ending.starts_with(newline.as_bytes())).unwrap_or("\n")
}

/// Characters of a file, and what takes their place.
type Replacement = (Range<usize>, String);

pub(super) fn apply(source: &Source, changes: &mut [Replacement]) -> String {
    changes.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut text, mut copied) = (String::new(), 0);
    for (span, replacement) in changes {
        text += source.original(copied..span.start);
        text += replacement;
        copied = span.end;
    }
    text + source.original(copied..source.bytes().len())
}

impl Parsed<'_> {
    /// Where a heading goes. `None` for a form that is another program's to write, such as a sheet.
    fn top(&self) -> Option<usize> {
        let body = self.source.line(self.section.body.clone());
        let is_sheet = body.bytes.iter().any(|byte| b",;\"".contains(byte));
        let rows = match self.form {
            Form::Letters(shape) if !is_sheet && !matches!(shape.layout, Layout::Sheet(_)) => shape.start,
            Form::Thin(_) | Form::Hex | Form::OtherLines => self.source.line_start(self.rows().start),
            Form::Letters(_) | Form::Foreign => return None,
        };
        let top = self.section.size.as_ref().map_or(rows, |size| self.source.line_start(size.span.start));
        matches!(self.roles.family, Family::Drawn(_)).then_some(top)
    }

    fn is_unmarked(&self) -> bool {
        Walker::BOTH
            .iter()
            .all(|&walker| self.roles.symbols_for(Tile::of(walker), &self.grid).next().is_none())
    }

    /// A heading would make a judge's input one that no contest program can read.
    fn may_have_heading(&self) -> bool {
        let section = self.section;
        let has_one = section.title.is_some() || section.mode.is_some() || !section.option_lines.is_empty();
        has_one || section.size.is_none() && !matches!(self.form, Form::Hex)
    }

    /// A new title goes at `top`, and another takes the old one's line.
    fn title_change(&self, top: usize, title: Option<&str>) -> Result<Replacement, CannotHold> {
        if !self.may_have_heading() {
            return Err(CannotHold::Title);
        }
        let line = title.map(|title| format!("title: {title}{}", newline(self.source))).unwrap_or_default();
        let Some(old) = &self.section.title else { return Ok((top..top, line)) };
        let start = self.source.line_start(old.start);
        Ok((start..self.source.lines_from(start).nth(1).map_or(old.end, |next| next.start), line))
    }

    /// Puts a line for each of `flags` at `top`, in place of the options that were there.
    fn heading_changes(&self, top: usize, flags: &[Flag]) -> Vec<Replacement> {
        let lines =
            flags.iter().map(|(name, value)| format!("{name}: {value}{}", newline(self.source))).collect();
        self.section
            .option_lines
            .iter()
            .map(|line| (line.clone(), String::new()))
            .chain([(top..top, lines)])
            .collect()
    }

    /// The headings that may make the file open as `maze` under `rules`, from the shortest.
    fn headings(&self, options: &ReadOptions, maze: &Maze, rules: Rules) -> [Vec<Flag>; 4] {
        let said = self.section.options.reading().unwrap_or_default().and(options);
        let needs_digits = self.settings.has_costs && !rules.problem().has_costs && maze.costs().is_none();
        let roles = ReadOptions { mode: None, from: None, to: None, digits_are_costs: needs_digits, ..said };
        let least = [option_lines(rules, maze), roles.flags(Origin(0))].concat();
        let mode = Vec::from_iter(self.section.mode.is_none().then(|| ("mode", rules.mode().name().into())));
        let place =
            |walker| maze.walker(walker).map(|pos| (PLACINGS[walker], format!("{},{}", pos.row, pos.col)));
        let places = Vec::from_iter(Walker::BOTH.into_iter().filter_map(place));
        [
            least.clone(),
            [&mode[..], &least].concat(),
            [&least[..], &places].concat(),
            [mode, least, places].concat(),
        ]
    }

    /// The changes to the size line and the rows.
    fn row_changes(&self, maze: &Maze) -> Result<Vec<Replacement>, CannotHold> {
        match self.form {
            Form::Letters(shape) if !maze.is_thin() => self.table_changes(shape, maze),
            Form::Thin(style) if maze.is_thin() => {
                let mut spelling = self.letters(maze).ok_or(CannotHold::Form)?;
                if self.grid.has(BLANK) || self.roles.symbols_for(Tile::Floor, &self.grid).next().is_none() {
                    spelling.letters[0] = Some(' ');
                }
                let ends_only = Spelling::new(b".#AB  ", "");
                holding(if style.holds_letters() { &spelling } else { &ends_only }, maze)?;
                // Whatever else the author has drawn, such as a way between the cells, must not be lost.
                let marks = |text: &str| {
                    text.chars().filter(|&letter| !(letter.is_whitespace() || is_stroke(letter))).count()
                };
                let redrawn = spelling.thin_lines(&self.roles.maze(&self.grid), style).concat();
                let old = self.source.original(self.rows());
                if marks(&redrawn) < marks(old) {
                    return Err(CannotHold::Form);
                }
                let strokes = Strokes::of(old);
                let lines = spelling.thin_lines(maze, style).into_iter().map(|line| strokes.redrawn(&line));
                Ok(self.line_changes(lines.collect(), maze))
            }
            Form::Hex if maze.is_thin() => {
                holding(&Spelling::new(b".#AB  ", ""), maze)?;
                let has_route = matches!(&self.section.kind, Kind::Hex(hex) if hex.route.is_some());
                let route = has_route.then(|| hex_route(maze)).flatten();
                // The rows end where the first `x,y` begins; the route's letters may be `e` too.
                let mut digits = self.source.line(self.rows()).bytes.iter().take_while(|&&byte| byte != b',');
                let is_lower_case = digits.any(u8::is_ascii_lowercase);
                let rows = hex_rows(maze)
                    .into_iter()
                    .map(|row| if is_lower_case { row.to_lowercase() } else { row });
                Ok(self.line_changes(rows.chain(hex_ends(maze)).chain(route).collect(), maze))
            }
            _ => Err(CannotHold::Form),
        }
    }

    /// From the first letter of the body to the end of its last line that is not blank.
    fn rows(&self) -> Range<usize> {
        let lines = || self.source.lines(self.section.body.clone()).filled();
        lines()
            .next()
            .zip(lines().last())
            .map_or(self.section.body.clone(), |(first, last)| first.start..last.end())
    }

    fn line_changes(&self, lines: Vec<String>, maze: &Maze) -> Vec<Replacement> {
        let spelling = Spelling {
            is_columns_first: self
                .section
                .size
                .as_ref()
                .is_some_and(|size| size.numbers[0] != u64::from(self.grid.size().rows())),
            ..Spelling::drawn()
        };
        let indents = self.source.lines(self.rows()).filled().map(|line| line.indent());
        let indent = " ".repeat(indents.min().unwrap_or(0));
        let lines = Vec::from_iter(
            lines.iter().map(|line| if line.is_empty() { String::new() } else { format!("{indent}{line}") }),
        );
        self.size_change(&spelling, maze)
            .into_iter()
            .chain([(self.rows(), lines.join(newline(self.source)))])
            .collect()
    }

    fn size_change(&self, spelling: &Spelling, maze: &Maze) -> Option<Replacement> {
        let size = self.section.size.as_ref().filter(|_| maze.size() != self.grid.size())?;
        let gap = self.source.original(size.span.clone()).trim_matches(char::is_numeric);
        Some((size.span.clone(), spelling.size_line(maze.size(), if gap.is_empty() { " " } else { gap })))
    }

    fn table_changes(&self, shape: Shape, maze: &Maze) -> Result<Vec<Replacement>, CannotHold> {
        let spelling = self.table_spelling(shape, maze).ok_or(CannotHold::Form)?;
        holding(&spelling, maze)?;

        let lines = self.source.lines(shape.start..self.section.body.end);
        let last = if shape.layout.is_padded() {
            lines.take(shape.size.rows() as usize).last()
        } else {
            lines.filled().last()
        };
        let mut rows = String::new();
        spelling.write_rows(maze, &mut rows);
        rows.truncate(rows.len() - spelling.newline.len());
        Ok(self
            .size_change(&spelling, maze)
            .into_iter()
            .chain([(shape.start..last.ok_or(CannotHold::Form)?.end(), rows)])
            .collect())
    }

    /// The file's own letter for each role, and the usual one where it has none.
    fn letters(&self, maze: &Maze) -> Option<Spelling> {
        let Family::Drawn(judge) = self.roles.family else { return None };
        let (judge, has_size) = (judge.map(Judge::of), self.section.size.is_some());
        let mut spelling = judge.map_or_else(Spelling::drawn, Judge::spelling);
        // Without a size line it is a drawing in a judge's letters, and any piece may be added.
        let spare = if judge.is_some() && has_size { [None; 6] } else { Spelling::drawn().letters };
        spelling.has_digits = judge.is_none() || !has_size;
        spelling.newline = newline(self.source);
        let has_blanks = self.grid.has(BLANK);
        let is_bare_grid = self.settings.has_costs && !self.grid.has(".") && !has_blanks;
        for ((letter, tile), spare) in spelling.letters.iter_mut().zip(Tile::ALL).zip(spare) {
            let used = Vec::from_iter(self.roles.symbols_for(tile, &self.grid));
            *letter = match (&used[..], tile.walker()) {
                _ if tile == Tile::Floor && self.settings.has_costs => Some(if is_bare_grid {
                    '1'
                } else if has_blanks {
                    ' '
                } else {
                    '.'
                }),
                ([], Some(_)) if is_bare_grid && has_walkers_at_corners(maze) => None,
                ([symbol], _) => {
                    Some(symbol.place.clone().map_or(" ", |place| self.source.original(place)).parse().ok()?)
                }
                ([], Some(_)) if letter.is_none() && spare.is_none() => None,
                ([], Some(walker)) => Some(self.roles.walkers[walker]),
                ([], None) => letter.or(spare),
                // Two letters for one thing may mean something to their author.
                _ => return None,
            };
        }
        Some(spelling)
    }

    fn table_spelling(&self, shape: Shape, maze: &Maze) -> Option<Spelling> {
        let (source, mut spelling) = (self.source, self.letters(maze)?);
        let first = source.lines(self.section.body.clone()).next_filled()?;
        let mut offsets = first.letters().map(|(offset, _)| offset);
        if shape.layout.is_padded() {
            spelling.gap.clear();
        } else {
            let start = offsets.next()?;
            spelling.indent = source.original(first.start..start).into();
            spelling.gap =
                offsets.next().map_or(spelling.gap, |next| source.original(start + 1..next).into());
        }
        spelling.wraps &= self.section.size.is_some() && (shape.wraps || shape.size.cols() as usize <= WRAP);
        spelling.is_columns_first = shape.is_columns_first;
        Some(spelling)
    }
}
