//! Looks for the lines that hold a maze, in a file that cannot be read whole. What it finds is only
//! ever proposed.

use std::ops::Range;

use crate::format::heading::is_heading;
use crate::format::line::{Line, Lines};
use crate::format::source::Source;

/// How often each letter occurs in a file.
struct LetterCounts {
    counts: [usize; 256],
    /// The least count of a letter that rows are made of.
    common: usize,
    /// The words and the letters of a typical row.
    words: usize,
    letters: usize,
}

impl LetterCounts {
    fn of(source: &Source) -> Self {
        let mut counts = [0; 256];
        source.lines_from(0).flat_map(Line::letters).for_each(|(_, letter)| counts[usize::from(letter)] += 1);
        let mut sorted = counts;
        sorted.sort_by_key(|&count| std::cmp::Reverse(count));
        let tally = Self {
            counts,
            common: sorted[1].min(sorted[0] / 5).max(sorted[0] / 50).max(2),
            words: 0,
            letters: 0,
        };
        let mut shapes = Vec::from_iter(
            source
                .lines_from(0)
                .filled()
                .filter(|&line| tally.is_made_of_ground(line))
                .take(1000)
                .map(|line| (line.letters().count(), line.words().count())),
        );
        shapes.sort_unstable();
        let (letters, words) = shapes.get(shapes.len() * 2 / 3).copied().unwrap_or_default();
        Self { letters, words, ..tally }
    }

    fn is_common(&self, letter: u8) -> bool {
        self.counts[usize::from(letter)] >= self.common
    }

    fn is_made_of_ground(&self, line: Line) -> bool {
        let common = line.letters().filter(|&(_, letter)| self.is_common(letter)).count();
        2 * common >= line.letters().count()
    }

    fn has_text(&self, line: Line) -> bool {
        line.words().any(|word| {
            word.bytes.len() > 3
                && word.bytes.iter().all(u8::is_ascii_alphabetic)
                && !self.is_made_of_ground(word)
        })
    }

    fn is_row(&self, line: Line) -> bool {
        const MOST_DIGITS: usize = 16;
        let is_number = |word: Line| word.skip(word.bytes.starts_with(b"-").into()).number().is_some();
        let (words, is_numbers) =
            (line.words().count(), line.words().all(is_number) && line.letters().count() <= MOST_DIGITS);
        let is_like_a_row = if self.words > 1 {
            words > 2.min(self.words - 1).max(self.words / 2)
                && (line.letters().count() == words || self.letters > self.words)
        } else {
            words == 1 && 2 * line.letters().count() > self.letters
        };
        self.is_made_of_ground(line)
            && !is_heading(line)
            && !self.has_text(line)
            && (is_like_a_row || !is_numbers)
    }
}

pub(in crate::format) struct Block {
    /// From the start of the first row to the start of the last.
    pub rows: Range<usize>,
    /// The other lines that are neither blank nor like rows.
    pub others: Vec<Range<usize>>,
}

impl Block {
    /// The first run of rows that is at least half as large as the largest.
    pub fn find(source: &Source) -> Option<Self> {
        const MOST_OTHERS: usize = 1000;
        let (tally, lines) = (LetterCounts::of(source), source.lines_from(0));
        let is_double_spaced = 3 * lines.clone().filled().count() < 2 * lines.clone().count();
        let lines = lines.filter(|line| !(is_double_spaced && line.is_blank()));
        let mut runs: Vec<(Range<usize>, usize)> = Vec::new();
        let (mut others, mut above) = (Vec::new(), None::<Line>);
        for (line, below) in lines.clone().zip(lines.skip(1).map(Some).chain([None])) {
            // A row may be full of pieces, if it is as long as one beside it and has some ground or lies between two.
            let below = below.filter(|&below| !below.is_blank() && tally.is_row(below));
            let is_as_long =
                || [above, below].iter().flatten().any(|row| row.bytes.len() == line.bytes.len());
            let belongs = || {
                above.and(below).is_some()
                    || line.letters().any(|(_, letter)| tally.is_common(letter) && !letter.is_ascii_digit())
            };
            let is_row = !line.is_blank()
                && (tally.is_row(line) || is_as_long() && belongs() && !tally.has_text(line));
            if is_row && above.is_none() {
                runs.push((line.start..line.start, 0));
            }
            if is_row && let Some((rows, size)) = runs.last_mut() {
                rows.end = line.start;
                *size += line.bytes.len();
            } else if !line.is_blank() && others.len() < MOST_OTHERS {
                others.push(line.trim().span());
            }
            above = is_row.then_some(line);
        }
        let largest = runs.iter().map(|(_, size)| *size).max()?;
        let (rows, _) = runs.into_iter().find(|(_, size)| 2 * size >= largest)?;
        (!rows.is_empty()).then_some(Self { rows, others })
    }
}

/// Whether `text` has the many letters of prose or code, rather than the few of a maze.
pub(in crate::format) fn is_prose(text: Line) -> bool {
    let counts = letter_counts([text]);
    counts[12] > 0 && 5 * counts[..4].iter().sum::<usize>() < 3 * counts.iter().sum::<usize>()
}

/// Whether half of `text`, headings aside, is two letters.
pub(super) fn is_drawing(text: Lines) -> bool {
    let counts = letter_counts(text.filter(|&line| !is_heading(line)));
    2 * (counts[0] + counts[1]) >= counts.iter().sum()
}

/// From the commonest down.
fn letter_counts<'a>(lines: impl IntoIterator<Item = Line<'a>>) -> [usize; 256] {
    let mut counts = [0; 256];
    lines
        .into_iter()
        .flat_map(Line::letters)
        .filter(|&(_, letter)| letter > b' ')
        .for_each(|(_, letter)| counts[usize::from(letter)] += 1);
    counts.sort_by_key(|&count| std::cmp::Reverse(count));
    counts
}
