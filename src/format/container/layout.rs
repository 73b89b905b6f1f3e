//! How cells sit in a line of text: between separators, one to a character, or in a sheet's fields.

use super::outline::{Section, SizeLine};
use crate::format::alphabet::{Alphabet, Family, Survey};
use crate::format::source::{DELIMITERS, Line, Source, is_separator};

/// Stands in for a sheet's cell that holds several characters.
pub(in crate::format) const CROWDED: u8 = 0xff;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Layout {
    /// Every cell is a letter, and there is not a separator in the maze.
    Packed,
    /// Every cell is a letter; separators and blank lines mean nothing.
    Separated,
    /// Every character is a cell, and a space is floor.
    Picture,
    /// Fields end at this delimiter, and an empty one is floor.
    Sheet(u8),
}

impl Layout {
    pub fn of(source: &Source, section: &Section, survey: &Survey, alphabet: &Alphabet) -> Self {
        let lines = source.lines(section.body.clone());
        let fills_its_size = || {
            let stated = section.size.as_ref().map(SizeLine::cells);
            stated.is_some_and(|cells| lines.clone().flat_map(Line::letters).count() as u64 == cells)
        };
        if alphabet.family == Family::Pacman {
            Self::Picture
        } else if alphabet.has_blank_floor && !fills_its_size() {
            // One stray tab does not make a drawing a sheet.
            let is_used = |&delimiter: &u8| {
                let rows = lines.clone().map(Line::trim_end);
                let with = || rows.clone().filter(|row| row.bytes.contains(&delimiter)).count();
                let without = || {
                    rows.clone()
                        .filter(|row| !row.bytes.contains(&delimiter) && row.letters().nth(1).is_some())
                        .count()
                };
                survey.has(&[delimiter]) && with() > without()
            };
            DELIMITERS.into_iter().find(is_used).map_or(Self::Picture, Self::Sheet)
        } else if (0..=b';').any(|byte| is_separator(byte) && survey.exactly(byte).is_some()) {
            Self::Separated
        } else {
            Self::Packed
        }
    }

    /// Whether blank lines are rows, and short rows are padded with floor.
    pub fn is_padded(self) -> bool {
        matches!(self, Self::Picture | Self::Sheet(_))
    }

    /// Each cell of `line`, with its offset.
    pub fn cells<'a>(self, line: Line<'a>) -> Box<dyn Iterator<Item = (usize, u8)> + 'a> {
        let line = line.trim_end();
        match self {
            Self::Packed | Self::Separated => Box::new(line.letters()),
            Self::Picture => Box::new((line.start..).zip(line.bytes.iter().copied())),
            Self::Sheet(_) if line.bytes.is_empty() => Box::new(std::iter::empty()),
            Self::Sheet(delimiter) => {
                let fields = line.bytes.split(move |&byte| byte == delimiter);
                Box::new(fields.scan(line.start, |start, bytes| {
                    let field =
                        Line { start: std::mem::replace(start, *start + bytes.len() + 1), bytes }.trim();
                    Some(match field.bytes {
                        [] => (field.start, b' '),
                        [letter] => (field.start, *letter),
                        _ => (field.start, CROWDED),
                    })
                }))
            }
        }
    }

    pub fn width(self, line: Line) -> usize {
        match self {
            Self::Packed | Self::Picture => line.trim_end().bytes.len(),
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
            Self::Packed | Self::Picture => return (line.trim_end().bytes, true),
            Self::Separated if take_alternate(line.trim().bytes, scratch) => return (scratch, true),
            Self::Separated => scratch.extend(line.letters().map(|(_, letter)| letter)),
            Self::Sheet(_) => scratch.extend(self.cells(line).map(|(_, letter)| letter)),
        }
        (scratch, self != Self::Separated)
    }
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
pub(in crate::format) fn suspect_gap(line: Line) -> Option<usize> {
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
