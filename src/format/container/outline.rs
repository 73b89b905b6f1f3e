//! Divides a file into cases, and each case into its heading, size line and rows.

use std::ops::Range;

use crate::format::ReadOptions;
use crate::format::alphabet::{is_foreign, is_ground, is_lettered_floor};
use crate::format::error::Fault;
use crate::format::heading::{Heading, OptionLines, Options, is_heading, mode_named};
use crate::format::source::{DELIMITERS, Line, Lines, Source, is_separator};
use crate::mode::Mode;
use crate::text::either;

/// The most lines of free text that may stand above a maze.
const TITLE_LINES: usize = 24;

pub(in crate::format) struct SizeLine {
    pub span: Range<usize>,
    /// As written: which of them counts the rows depends on the maze's letters.
    pub numbers: [u64; 2],
}

impl SizeLine {
    pub fn cells(&self) -> u64 {
        self.numbers[0].saturating_mul(self.numbers[1])
    }
}

/// One case, before its rows are read.
#[derive(Default)]
pub(in crate::format) struct Section {
    pub title: Option<Range<usize>>,
    pub mode: Option<Mode>,
    /// Where the mode's name stands.
    pub mode_span: Option<Range<usize>>,
    pub options: Options,
    pub option_lines: OptionLines,
    /// Whether digits are costs.
    pub has_costs: bool,
    /// The number of cases, where a line above this one gives it.
    pub count: Option<(Range<usize>, u64)>,
    pub size: Option<SizeLine>,
    pub is_moving_ai: bool,
    /// From the start of the first row's line to where the next case begins.
    pub body: Range<usize>,
    /// The lines of the body that are not blank.
    pub filled_lines: usize,
}

/// The case that starts at `start`.
pub(in crate::format) fn section(
    source: &Source,
    start: usize,
    options: &ReadOptions,
) -> Result<Section, Fault> {
    let has_costs = options.digits_are_costs || options.mode.is_some_and(counts_costs);
    let mut section = Section { body: start..source.bytes().len(), has_costs, ..Section::default() };
    if let Some((size, rows_start)) = moving_ai_header(source.lines_from(start)) {
        (section.size, section.is_moving_ai, section.body.start) = (Some(size), true, rows_start);
    } else {
        section.read_heading(source)?;
    }
    section.find_end(source)?;
    Ok(section)
}

impl Section {
    fn read_heading(&mut self, source: &Source) -> Result<(), Fault> {
        let mut lines = source.lines_from(self.body.start);
        // Lines that are a title if a size line follows, and may otherwise be rows.
        let mut texts: Vec<Line> = Vec::new();
        while let Some(line) = lines.next_filled().filter(|_| texts.len() <= TITLE_LINES) {
            if let Some(numbers) = size_numbers(line) {
                self.size = Some(SizeLine { span: line.trim().span(), numbers });
                self.count = texts
                    .iter()
                    .rev()
                    .find_map(|text| Some((text.trim().span(), number(text.trim().bytes)?)));
                texts.retain(|text| number(text.trim().bytes).is_none());
                self.pass_over(&texts, lines.at);
                return Ok(());
            } else if let Some(heading) = Heading::of(line) {
                if !texts.iter().all(|&text| self.is_text(text)) {
                    break;
                }
                self.take_heading(source, line, heading)?;
                self.option_lines
                    .extend(matches!(heading, Heading::Option(..)).then_some(line.start..lines.at));
                self.pass_over(&std::mem::take(&mut texts), lines.at);
            } else if looks_like_row(line) && number(line.trim().bytes).is_none() {
                break;
            } else {
                texts.push(line);
            }
        }
        self.pass_over_plain_title(source);
        Ok(())
    }

    fn take_heading(&mut self, source: &Source, line: Line, heading: Heading) -> Result<(), Fault> {
        match heading {
            Heading::Title(title) => {
                // A title keeps its own quotes and commas, unless it is a sheet's cell.
                let next = source.lines_from(line.end()).next_filled();
                let is_delimiter =
                    |last: &u8| b",;".contains(last) && next.is_some_and(|next| next.bytes.contains(last));
                let is_cell = line.bytes.starts_with(b"\"") || line.bytes.last().is_some_and(is_delimiter);
                let whole = line.trim().start + "title:".len()..line.end();
                self.title = Some(if is_cell { title.span() } else { whole });
            }
            Heading::Mode(name) => {
                let mode = mode_named(name).ok_or_else(|| {
                    Fault::new(format!("there is no mode `{}`", source.original(name.span())))
                        .at(name.span(), format!("expected {}", either(Mode::ALL.map(Mode::name))))
                })?;
                (self.mode, self.mode_span) = (Some(mode), Some(name.span()));
                self.has_costs |= counts_costs(mode);
            }
            Heading::Option(name, value) => {
                let text = source.original(value.span());
                self.options.set(name, text).map_err(|expected| {
                    Fault::new(format!("`{name}` cannot be `{text}`"))
                        .at(value.span(), expected)
                        .help("if this is a title, begin it with `title:`")
                })?;
                self.has_costs |= self.options.reading().is_ok_and(|reading| reading.digits_are_costs);
            }
            Heading::Misspelt(name) => {
                return Err(Fault::new(format!("there is no such option; did you mean `{name}`?"))
                    .at(line.trim().span(), format!("expected `{name}:`"))
                    .help("if this is a title, begin it with `title:`"));
            }
            Heading::Separator => {}
        }
        Ok(())
    }

    /// Whether `line` is plainly no row.
    fn is_text(&self, line: Line) -> bool {
        let is_cell = |(_, letter): (usize, u8)| letter.is_ascii_digit() || !is_foreign(letter);
        is_wordy(line) && !(self.has_costs && line.letters().all(is_cell))
    }

    fn pass_over(&mut self, title: &[Line], rows_start: usize) {
        self.title = self.title.take().or(title.first().map(|line| line.trim().span()));
        self.body.start = rows_start;
    }

    /// With no size line, text is a title only where it is plainly no row.
    fn pass_over_plain_title(&mut self, source: &Source) {
        let lines = source.lines_from(self.body.start).filled();
        let title: Vec<Line> =
            lines.clone().take(TITLE_LINES).take_while(|&line| self.is_text(line)).collect();
        let Some(last) = title.last() else { return };
        let rows = lines.skip(title.len()).take_while(|&line| !is_heading(line));
        let has_floor = rows.clone().any(|row| row.bytes.iter().any(|&byte| is_lettered_floor(byte)));
        let width = |line: Line| if has_floor { line.letters().count() } else { line.trim_end().bytes.len() };
        // In a sheet, a cell with a word in it is still one cell.
        let fields = |line: Line| line.trim_end().bytes.split(|byte| DELIMITERS.contains(byte)).count();
        let is_as_wide = |line: Line, rows_width| {
            width(line) == rows_width || fields(line) == rows_width && rows_width > 1
        };
        if rows
            .map(width)
            .max()
            .is_some_and(|rows_width| !title.iter().any(|&line| is_as_wide(line, rows_width)))
        {
            let mut after = source.lines_from(last.start);
            after.next();
            self.pass_over(&title, after.at);
        }
    }

    fn find_end(&mut self, source: &Source) -> Result<(), Fault> {
        let mut lines = source.lines(self.body.clone());
        let mut count = CellCount { source, until: self.body.start, cells: 0 };
        let top = lines.clone().next_filled();
        let has_digits =
            top.is_some_and(|top| top.letters().take(64).any(|(_, letter)| letter.is_ascii_digit()));
        while let Some(line) = lines.next_filled() {
            let starts_next = self.size.as_ref().zip(size_numbers(line)).is_some_and(|(size, numbers)| {
                let may_be_row = has_digits && numbers.iter().all(|&number| number <= 9);
                !(may_be_row && (count.is_short_at(line, size) || lines.clone().next_filled().is_none()))
            });
            let is_headed = is_heading(line);
            if is_headed && lines.clone().filled().all(is_heading) {
                return Err(Fault::new("this heading has no maze below it")
                    .at(line.trim().span(), "expected it above the rows"));
            } else if starts_next || is_headed {
                self.body.end = line.start;
                self.leave_next_title(source);
                break;
            }
            self.filled_lines += 1;
        }
        Ok(())
    }

    /// Gives the text between this case's rows and the next size line to the next case.
    fn leave_next_title(&mut self, source: &Source) {
        let Some(size) = &self.size else { return };
        while self.filled_lines > 0 && !size.numbers.contains(&(self.filled_lines as u64)) {
            let body = &source.bytes()[self.body.clone()];
            let end = body
                .iter()
                .rposition(|&b| !is_separator(b) && b != b'\n' && b != b'\r')
                .map_or(0, |last| last + 1);
            let start = memchr::memrchr2(b'\n', b'\r', &body[..end]).map_or(0, |ending| ending + 1);
            let last = Line { start: self.body.start + start, bytes: &body[start..end] };
            if looks_like_row(last) || !last.bytes.iter().any(u8::is_ascii_alphabetic) && !is_wordy(last) {
                return;
            }
            self.body.end = last.start;
            self.filled_lines -= 1;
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

fn counts_costs(mode: Mode) -> bool {
    mode.spec().problem.has_costs
}

fn moving_ai_header(mut lines: Lines) -> Option<(SizeLine, usize)> {
    lines.next_filled()?.after("type")?;
    let (first, second) = (lines.next_filled()?, lines.next_filled()?);
    let value = |key| number(first.after(key).or(second.after(key))?.bytes);
    let size = SizeLine { span: first.trim().span(), numbers: [value("height")?, value("width")?] };
    lines.next_filled()?.after("map")?;
    Some((size, lines.at))
}

pub(in crate::format) fn is_wordy(line: Line) -> bool {
    line.letters().filter(|&(_, letter)| is_foreign(letter)).nth(2).is_some() && !looks_like_row(line)
}

fn looks_like_row(line: Line) -> bool {
    let (ground, all) = line.letters().take(200).fold((0, 0), |(ground, all), (_, letter)| {
        (ground + usize::from(is_ground(letter) || matches!(letter, b'2'..=b'4')), all + 1)
    });
    2 * ground > all
}

fn number(digits: &[u8]) -> Option<u64> {
    let add = |value: u64, &digit: &u8| {
        digit.is_ascii_digit().then(|| value.saturating_mul(10).saturating_add((digit - b'0').into()))
    };
    digits.iter().try_fold(0, add).filter(|_| !digits.is_empty())
}

/// Two numbers, unless they are better read as a row of digits with floor in it.
fn size_numbers(line: Line) -> Option<[u64; 2]> {
    const LONGEST: usize = 64;
    let bytes = Some(line.trim().bytes).filter(|bytes| bytes.len() <= LONGEST)?;
    let mut words = bytes.split(|&byte| is_separator(byte)).filter(|word| !word.is_empty());
    let numbers = [number(words.next()?)?, number(words.next()?)?];
    let is_row = numbers.contains(&0) && numbers.iter().all(|&n| n <= 4);
    (words.next().is_none() && !is_row).then_some(numbers)
}
