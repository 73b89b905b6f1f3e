//! How cells sit in a line of text: between separators, one to a character, or in a sheet's fields.

use super::body::Body;
use crate::format::line::{DELIMITERS, Line, is_separator};

/// Stands in for a sheet's cell that holds several characters.
pub(super) const CROWDED: u8 = 0xff;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Layout {
    /// Every cell is a letter, and there is not a separator in the maze.
    Packed,
    /// Every cell is a letter; separators and blank lines mean nothing.
    Separated,
    /// Every character is a cell, and a space is floor.
    Characters,
    /// Fields end at this delimiter, and an empty one is floor.
    Sheet(u8),
}

impl Layout {
    pub(super) fn of(body: &Body) -> Self {
        let lines = || body.lines().map(Line::trim_end);
        // One stray tab does not make a drawing a sheet.
        let is_used = |&delimiter: &u8| {
            let with = || lines().filter(|row| row.bytes.contains(&delimiter)).count();
            let without = || {
                lines()
                    .filter(|row| !row.bytes.contains(&delimiter) && row.letters().nth(1).is_some())
                    .count()
            };
            body.survey.has(&[delimiter]) && with() > without()
        };
        if body.is_pacman() {
            Self::Characters
        } else if !(body.has_floor_letter() || body.fills_its_size() || is_full_of_own_letters(body)) {
            DELIMITERS.into_iter().find(is_used).map_or(Self::Characters, Self::Sheet)
        } else if body.has_separators() {
            Self::Separated
        } else {
            Self::Packed
        }
    }

    /// Whether blank lines are rows, and short rows are padded with floor.
    pub fn is_padded(self) -> bool {
        matches!(self, Self::Characters | Self::Sheet(_))
    }

    /// Each cell of `line`, with its offset.
    pub fn cells<'a>(self, line: Line<'a>) -> Box<dyn Iterator<Item = (usize, u8)> + 'a> {
        let line = line.trim_end();
        match self {
            Self::Packed | Self::Separated => Box::new(line.letters()),
            Self::Characters => Box::new((line.start..).zip(line.bytes.iter().copied())),
            Self::Sheet(_) if line.bytes.is_empty() => Box::new(std::iter::empty()),
            Self::Sheet(delimiter) => {
                Box::new(line.split(move |byte| byte == delimiter).map(Line::trim).map(|field| {
                    match field.bytes {
                        [] => (field.start, b' '),
                        [letter] => (field.start, *letter),
                        _ => (field.start, CROWDED),
                    }
                }))
            }
        }
    }

    pub fn width(self, line: Line) -> usize {
        match self {
            Self::Packed | Self::Characters => line.trim_end().bytes.len(),
            Self::Separated => line.letters().count(),
            Self::Sheet(_) => self.cells(line).count(),
        }
    }

    /// The width of `line` if the blanks at its end were cells too.
    pub fn untrimmed_width(self, line: Line) -> usize {
        match self {
            Self::Sheet(delimiter) => line.bytes.split(|&byte| byte == delimiter).count(),
            _ => line.bytes.len(),
        }
    }

    /// The letters of [`Self::cells`], much faster, and whether they were evenly spaced.
    pub fn letters<'a>(self, line: Line<'a>, scratch: &'a mut Vec<u8>) -> (&'a [u8], bool) {
        scratch.clear();
        match self {
            Self::Packed | Self::Characters => return (line.trim_end().bytes, true),
            Self::Separated if take_alternate(line.trim().bytes, scratch) => return (scratch, true),
            Self::Separated => scratch.extend(line.letters().map(|(_, letter)| letter)),
            Self::Sheet(_) => scratch.extend(self.cells(line).map(|(_, letter)| letter)),
        }
        (scratch, self != Self::Separated)
    }
}

/// Whether all rows have equally many letters, evenly spaced, and some of them may be floor.
fn is_full_of_own_letters(body: &Body) -> bool {
    let pattern = |line: Line| {
        let gaps = line.letters().zip(line.letters().skip(1)).map(|((left, _), (right, _))| right - left);
        let (narrowest, widest) = (gaps.clone().min(), gaps.max());
        (narrowest == widest).then(|| (line.letters().count(), line.indent(), widest))
    };
    let first = || body.lines().next_filled().and_then(pattern);
    let is_open_to_it = body.has_own_letter() && body.named(b' ').is_none();
    is_open_to_it
        && first().is_some_and(|first| body.lines().filled().all(|line| pattern(line) == Some(first)))
}

/// Collects the letters of a line such as `0 1 0`, if the same separator stands between them all.
fn take_alternate(bytes: &[u8], letters: &mut Vec<u8>) -> bool {
    let (pairs, &[last]) = bytes.as_chunks::<2>() else { return false };
    let Some(&[_, gap]) = pairs.first().filter(|[_, gap]| is_separator(*gap)) else { return false };
    // Whole pairs are read as numbers, which the compiler handles many at a time.
    let pairs = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
    letters.extend(pairs.clone().map(|pair| pair as u8));
    letters.push(last);
    let odd_gaps = pairs.fold(0, |odd, pair| odd | (pair >> 8 ^ u16::from(gap)));
    let is_even = odd_gaps == 0 && !letters.iter().fold(false, |any, &letter| any | is_separator(letter));
    if !is_even {
        letters.clear();
    }
    is_even
}

/// In a line of letters and separators, the first gap that suggests a cell left blank.
pub(super) fn suspect_gap(line: Line) -> Option<usize> {
    let offsets = || line.letters().map(|(offset, _)| offset);
    let gaps = || {
        offsets()
            .zip(offsets().skip(1))
            .map(|(left, right)| (left + 1, &line.bytes[left + 1 - line.start..right - line.start]))
    };
    let has_neighbours = gaps().any(|(_, gap)| gap.is_empty());
    let delimiters = |gap: &[u8]| gap.iter().filter(|byte| DELIMITERS.contains(byte)).count();
    gaps().find(|(_, gap)| delimiters(gap) > 1 || has_neighbours && !gap.is_empty()).map(|(offset, _)| offset)
}
