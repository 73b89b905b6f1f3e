//! Finds one case among plain lines: its heading, its size line and its rows.

use super::section::{Kind, Section};
use super::size_line::{SizeLine, moving_ai_header, size_numbers, two_numbers};
use super::strokes::{is_underscored, post_of};
use crate::format::ReadOptions;
use crate::format::alphabet::{is_foreign, is_ground, is_lettered_floor};
use crate::format::error::Fault;
use crate::format::heading::{Heading, is_heading};
use crate::format::line::{DELIMITERS, Line, Lines, is_separator};
use crate::format::source::Source;
use crate::maze::Size;

/// The most lines of free text that may stand above a maze.
const TITLE_LINES: usize = 24;

/// Completes `section` as the first case of `text`, and moves that on to the next.
pub(super) fn outline(
    source: &Source,
    text: &mut Lines,
    section: Section,
    options: &ReadOptions,
) -> Result<Section, Fault> {
    let mut outliner = Outliner { source, options, section: Section { body: text.rest(), ..section } };
    if let Some((size, rows_start)) = moving_ai_header(text.clone()) {
        let section = &mut outliner.section;
        section.size = Some(size);
        section.kind = Kind::MovingAi;
        section.body.start = rows_start;
    } else {
        outliner.read_heading()?;
    }
    text.at = outliner.find_end()?;
    Ok(outliner.section)
}

struct Outliner<'a> {
    source: &'a Source<'a>,
    options: &'a ReadOptions,
    section: Section,
}

impl<'a> Outliner<'a> {
    fn body(&self) -> Lines<'a> {
        self.source.lines(self.section.body.clone())
    }

    fn read_heading(&mut self) -> Result<(), Fault> {
        let mut lines = self.body();
        // Lines that are a title if a size line follows, and may otherwise be rows.
        let mut texts: Vec<Line> = Vec::new();
        while let Some(line) = lines.next_filled().filter(|_| texts.len() <= TITLE_LINES) {
            if let Some(numbers) = size_numbers(line) {
                self.section.size = Some(SizeLine { span: line.trim().span(), numbers });
                self.section.count =
                    texts.iter().rev().find_map(|text| Some((text.trim().span(), text.trim().number()?)));
                texts.retain(|text| text.trim().number().is_none());
                self.pass_over(&texts, lines.at);
                return Ok(());
            } else if let Some(heading) = Heading::of(line) {
                // After a heading that names symbols, anything may be a row.
                let may_be_rows = !texts.is_empty() && !self.section.options.says_nothing_of_reading();
                if may_be_rows || !texts.iter().all(|&text| self.is_text(text)) {
                    break;
                }
                self.section.take_heading(self.source, line, heading, lines.at)?;
                self.pass_over(&std::mem::take(&mut texts), lines.at);
            } else if looks_like_row(line) && line.trim().number().is_none()
                || self.is_headed() && is_thin_wall(self.source, line)
            {
                break;
            } else {
                texts.push(line);
            }
        }
        self.pass_over_plain_title();
        self.take_lone_numbers();
        Ok(())
    }

    fn is_headed(&self) -> bool {
        self.section.title.is_some() || self.section.mode.is_some()
    }

    /// Whether `line` is plainly no row.
    fn is_text(&self, line: Line) -> bool {
        let is_cell = |(_, letter): (usize, u8)| letter.is_ascii_digit() || !is_foreign(letter);
        is_wordy(line) && !(self.section.has_costs(self.options) && line.letters().all(is_cell))
    }

    fn pass_over(&mut self, title: &[Line], rows_start: usize) {
        let section = &mut self.section;
        section.title = section.title.take().or(title.first().map(|line| line.trim().span()));
        section.asides.extend(title.iter().map(|line| line.span()));
        section.body.start = rows_start;
    }

    /// With no size line, text is a title only where it is plainly no row: the rows do not use its
    /// characters, and are not as wide.
    fn pass_over_plain_title(&mut self) {
        let lines = self.body().filled().take_while(|&line| !is_heading(line));
        let mut title: Vec<Line> =
            lines.clone().take(TITLE_LINES).take_while(|&line| self.is_text(line)).collect();
        let is_thin = |line: Line| {
            is_thin_wall(self.source, line)
                && lines
                    .clone()
                    .skip_while(|other| other.start <= line.start)
                    .nth(1)
                    .is_some_and(|below| below.letters().any(|(_, letter)| is_foreign(letter)))
        };
        title.truncate(title.iter().position(|&line| is_thin(line)).unwrap_or(title.len()));
        let Some(&last_text) = title.last() else { return };
        let mut is_used = [false; 256];
        let mut below = lines.clone().skip(title.len()).take(TITLE_LINES).peekable();
        let alone = below.peek().is_none().then_some(last_text);
        below
            .chain(alone)
            .flat_map(Line::letters)
            .for_each(|(_, letter)| is_used[usize::from(letter)] = true);
        let is_row = |line: &Line| {
            let foreign = line.letters().filter(|&(_, letter)| is_foreign(letter));
            2 * foreign.clone().filter(|&(_, letter)| is_used[usize::from(letter)]).count() > foreign.count()
        };
        title.truncate(title.iter().position(is_row).unwrap_or(title.len()));

        let Some(last) = title.last() else { return };
        let rows = lines.skip(title.len());
        let has_floor = rows.clone().any(|row| row.bytes.iter().any(|&byte| is_lettered_floor(byte)));
        let width = |line: Line| if has_floor { line.letters().count() } else { line.trim_end().bytes.len() };
        // In a sheet, a cell with a word in it is still one cell.
        let fields = |line: Line| line.trim_end().split(|byte| DELIMITERS.contains(&byte)).count();
        let is_as_wide = |line: Line, rows_width| {
            width(line) == rows_width || fields(line) == rows_width && rows_width > 1
        };
        if rows
            .map(width)
            .max()
            .is_some_and(|rows_width| !title.iter().any(|&line| is_as_wide(line, rows_width)))
        {
            self.pass_over(&title, self.after(*last));
        }
    }

    /// One number is the side of a square, and two lines of one are a size, if the rows bear that out.
    fn take_lone_numbers(&mut self) {
        let lines = self.body().filled().take_while(|&line| !is_heading(line));
        let lone = |line: Line<'a>| {
            Some((line, line.trim().number().filter(|&number| 1 < number && number <= Size::MAX_CELLS)?))
        };
        let numbers = Vec::from_iter(lines.clone().take(2).map_while(lone));
        let Some(&(first, first_number)) = numbers.first() else { return };
        let all = lines.clone().count();
        for (taken, &(last, last_number)) in (1..).zip(&numbers) {
            let rows = (all - taken) as u64;
            let is_as_wide = |row: Line, cols: u64| {
                [row.letters().count(), row.words().count(), row.trim_end().bytes.len()]
                    .contains(&(cols as usize))
            };
            let fits = |[height, width]: [u64; 2]| {
                height == rows && lines.clone().nth(taken).is_some_and(|row| is_as_wide(row, width))
            };
            // Up to 4 it may be a piece, in a maze of digits whose rows are ragged.
            let is_piece = first_number <= 4
                && lines.clone().skip(taken).any(|row| {
                    row.letters().count() as u64 != last_number
                        && row.letters().any(|(_, letter)| letter.is_ascii_digit())
                });
            if is_piece && taken == 1 {
                continue;
            }
            if fits([first_number, last_number]) || fits([last_number, first_number]) {
                let span = first.trim().start..last.trim().end();
                self.section.size = Some(SizeLine { span, numbers: [first_number, last_number] });
                self.section.body.start = self.after(last);
                return;
            }
        }
    }

    /// The start of the next line.
    fn after(&self, line: Line) -> usize {
        let mut lines = self.source.lines(line.start..self.section.body.end);
        lines.next();
        lines.at
    }

    /// Ends the body, and returns where the next case would begin.
    fn find_end(&mut self) -> Result<usize, Fault> {
        let mut lines = self.body();
        let mut count = CellCount { source: self.source, until: self.section.body.start, cells: 0 };
        let top = lines.clone().next_filled();
        let has_digits =
            top.is_some_and(|top| top.letters().take(64).any(|(_, letter)| letter.is_ascii_digit()));
        let is_short_row = |numbers: [u64; 2]| has_digits && numbers.iter().all(|&number| number <= 9);
        while let Some(line) = lines.next_filled() {
            let mut starts_next = false;
            if let Some(size) = &self.section.size
                && let Some(numbers) = two_numbers(line)
            {
                let below = lines.clone().filled();
                let is_last = below.clone().next().is_none();
                let may_be_row = is_short_row(numbers);
                let is_needed = may_be_row && count.is_short_at(line, size);
                let is_whole = size.numbers.contains(&(self.section.filled_lines as u64)) || has_digits;
                if numbers == [0, 0] && is_last && is_whole && !is_needed {
                    self.section.body.end = line.start;
                    return Ok(lines.rest().end);
                }
                // Numbers with no maze below them are something else, such as the ends.
                let is_row =
                    |line| two_numbers(line).is_none_or(|below| numbers.contains(&2) && is_short_row(below));
                let has_maze = self.section.count.is_some() || below.take(TITLE_LINES).any(is_row);
                starts_next =
                    size_numbers(line).is_some() && has_maze && !is_needed && !(may_be_row && is_last);
            }
            let is_headed = is_heading(line);
            if is_headed && lines.clone().filled().all(is_heading) {
                return Err(Fault::new("this heading has no maze below it")
                    .at(line.trim().span(), "expected it above the rows"));
            } else if starts_next || is_headed {
                self.section.body.end = line.start;
                self.leave_next_title();
                break;
            }
            self.section.filled_lines += 1;
        }
        Ok(self.section.body.end)
    }

    /// Gives the text between this case's rows and the next size line to the next case.
    fn leave_next_title(&mut self) {
        let is_thin = self.body().next_filled().is_some_and(|top| is_thin_wall(self.source, top));
        let Section { size: Some(size), body, filled_lines, .. } = &mut self.section else { return };
        while *filled_lines > 0 && !size.numbers.contains(&(*filled_lines as u64)) {
            let bytes = &self.source.bytes()[body.clone()];
            let end = bytes
                .iter()
                .rposition(|&b| !is_separator(b) && b != b'\n' && b != b'\r')
                .map_or(0, |last| last + 1);
            let start = memchr::memrchr2(b'\n', b'\r', &bytes[..end]).map_or(0, |ending| ending + 1);
            let last = Line { start: body.start + start, bytes: &bytes[start..end] };
            if looks_like_row(last)
                || is_thin
                    && last.bytes.iter().all(|letter| !letter.is_ascii_alphanumeric() || *letter == b'o')
                || !last.bytes.iter().any(u8::is_ascii_alphabetic) && !is_wordy(last)
            {
                return;
            }
            body.end = last.start;
            *filled_lines -= 1;
        }
    }
}

/// Tells a row of two digits from the next case's size line, by counting the cells before it.
struct CellCount<'a> {
    source: &'a Source<'a>,
    until: usize,
    cells: u64,
}

impl CellCount<'_> {
    fn is_short_at(&mut self, line: Line, size: &SizeLine) -> bool {
        self.cells += self.source.lines(self.until..line.start).flat_map(Line::letters).count() as u64;
        self.until = line.start;
        self.cells < size.cells()
    }
}

fn is_thin_wall(source: &Source, line: Line) -> bool {
    post_of(source, line).is_some() || is_underscored(line)
}

fn is_wordy(line: Line) -> bool {
    !looks_like_row(line) && line.letters().filter(|&(_, letter)| is_foreign(letter)).nth(2).is_some()
}

fn looks_like_row(line: Line) -> bool {
    let (ground, all) = line.letters().take(200).fold((0, 0), |(ground, all), (_, letter)| {
        (ground + usize::from(is_ground(letter) || matches!(letter, b'2'..=b'4')), all + 1)
    });
    2 * ground > all
}
