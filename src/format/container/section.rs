//! One case of a file, before its rows are read: where they are, and what stands above them.

use std::ops::Range;

use super::hex::Hex;
use super::literal::Literal;
use super::settings::CaseSettings;
use super::size_line::SizeLine;
use crate::format::ReadOptions;
use crate::format::error::Fault;
use crate::format::heading::{Heading, HeadingOptions, mode_named};
use crate::format::line::{Line, Lines};
use crate::format::naming::Naming;
use crate::format::source::Source;
use crate::maze::Pair;
use crate::mode::Mode;
use crate::text::either;

/// Every case of a file may get a copy of the heading at its top.
const MOST_OPTIONS: usize = 64;
const LONGEST_VALUE: usize = 1000;

/// What holds the cells, as far as the file's outline shows.
#[derive(Clone, Default, PartialEq, Eq)]
pub(in crate::format) enum Kind {
    #[default]
    Lines,
    MovingAi,
    Literal(Literal),
    Hex(Hex),
    Png,
}

#[derive(Clone, Default)]
pub(in crate::format) struct Section {
    pub kind: Kind,
    pub title: Option<Range<usize>>,
    pub mode: Option<Mode>,
    /// Where the mode's name stands.
    pub mode_span: Option<Range<usize>>,
    pub options: HeadingOptions,
    /// Where the options stand: each line, with its ending.
    pub option_lines: Vec<Range<usize>>,
    /// The number of cases, where a line above this one gives it.
    pub count: Option<(Range<usize>, u64)>,
    pub size: Option<SizeLine>,
    /// Text around the rows that is taken to say nothing.
    pub asides: Vec<Range<usize>>,
    /// From the start of the first row's line to where the next case begins.
    pub body: Range<usize>,
    /// The lines of the body that are not blank.
    pub filled_lines: usize,
}

impl Section {
    /// Takes the heading lines that come next.
    pub(super) fn take_headings(&mut self, source: &Source, lines: &mut Lines) -> Result<(), Fault> {
        let mut ahead = lines.clone();
        while let Some((line, heading)) =
            ahead.next_filled().and_then(|line| Some((line, Heading::of(line)?)))
        {
            self.take_heading(source, line, heading, ahead.at)?;
            *lines = ahead.clone();
        }
        Ok(())
    }

    /// `end` is where the line after `line` starts.
    pub(super) fn take_heading(
        &mut self,
        source: &Source,
        line: Line,
        heading: Heading,
        end: usize,
    ) -> Result<(), Fault> {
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
                self.mode = Some(mode);
                self.mode_span = Some(name.span());
            }
            Heading::Option(name, value) => {
                if self.option_lines.len() == MOST_OPTIONS || value.bytes.len() > LONGEST_VALUE {
                    return Err(Fault::new("this heading is too long")
                        .at(line.trim().span(), "expected each option once, with a short value"));
                }
                let text = source.original(value.span());
                self.options.set(name, text).map_err(|expected| {
                    Fault::new(format!("`{name}` cannot be `{text}`"))
                        .at(value.span(), expected)
                        .help("if this is a title, begin it with `title:`")
                })?;
                self.option_lines.push(line.start..end);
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

    pub fn fault_in_options(&self, message: impl Into<String>) -> Fault {
        let start = self.option_lines.first().map_or(self.body.start, |line| line.start);
        Fault::new(message).at_letter(start, "among the options that begin here")
    }

    /// Whether digits are costs.
    pub fn has_costs(&self, options: &ReadOptions) -> bool {
        let is_said =
            options.digits_are_costs || self.options.reading().is_ok_and(|own| own.digits_are_costs);
        is_said || [options.mode, self.mode].into_iter().flatten().any(|mode| mode.spec().problem.has_costs)
    }

    /// `options`, and its own where those say nothing.
    pub fn settings(&self, options: &ReadOptions) -> Result<CaseSettings, Fault> {
        let own = self.options.reading().map_err(|why| self.fault_in_options(why))?;
        let has_chosen_lines = options.lines.is_some() || own.lines.is_some();
        Ok(CaseSettings {
            mode: options.mode.or(self.mode),
            naming: Naming::new([options, &own]),
            places: Pair::from_fn(|walker| options.place(walker).or(own.place(walker))),
            has_costs: self.has_costs(options),
            has_chosen_lines,
            fills_rows: options.fills_rows || own.fills_rows,
            minds_asides: !has_chosen_lines,
            overrules_mode: options.mode.is_some(),
            allow_missing_walkers: options.allow_missing_walkers,
        })
    }
}
