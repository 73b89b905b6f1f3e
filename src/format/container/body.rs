//! The lines that hold one case's cells, with all that is known before they are read.

use std::ops::RangeInclusive;

use super::section::Section;
use super::settings::CaseSettings;
use super::survey::Survey;
use crate::format::alphabet::{self, FLOOR_LETTERS, is_foreign};
use crate::format::error::Fault;
use crate::format::line::{Line, Lines, is_separator};
use crate::format::source::{SURPLUS, Source, UNDECODABLE};
use crate::maze::{Size, Tile};
use crate::mode::Mode;

pub(super) struct Body<'a> {
    pub source: &'a Source<'a>,
    pub section: &'a Section,
    pub settings: &'a CaseSettings,
    pub survey: Survey,
}

impl<'a> Body<'a> {
    pub fn new(source: &'a Source, section: &'a Section, settings: &'a CaseSettings) -> Result<Self, Fault> {
        let survey = Survey::new(source.line(section.body.clone()));
        if let Some(offset) = survey.find(&[UNDECODABLE, 0]) {
            return Err(Fault::new("this is not text in UTF-8, or in UTF-16 with a byte order mark")
                .at_letter(offset, "expected a character")
                .help("save the file again with the encoding UTF-8"));
        }
        if let Some(offset) = survey.exactly(SURPLUS) {
            return Err(Fault::new("this file has too many different characters for a maze")
                .at_letter(offset, "one too many"));
        }
        Ok(Self { source, section, settings, survey })
    }

    pub fn lines(&self) -> Lines<'a> {
        self.source.lines(self.section.body.clone())
    }

    /// The numbers of the lines from the one that holds `start` to the one that holds `end`.
    pub fn line_numbers(&self, start: usize, end: usize) -> RangeInclusive<usize> {
        self.source.line_number(start)..=self.source.line_number(end)
    }

    /// The role that the options give `letter`.
    pub fn named(&self, letter: u8) -> Option<Tile> {
        let naming = Some(&self.settings.naming).filter(|naming| !naming.is_empty())?;
        naming.role_of_letter(&self.source.name(letter))
    }

    /// Whether it has `letter` in either case, in its usual meaning.
    pub fn has_usual(&self, letter: u8) -> bool {
        let is_cost = self.settings.has_costs && letter.is_ascii_digit();
        self.survey.has(&[letter]) && self.named(letter).is_none() && !is_cost
    }

    pub fn is_pacman(&self) -> bool {
        alphabet::is_pacman(|letter| self.has_usual(letter))
    }

    pub fn judge(&self) -> Option<Mode> {
        alphabet::judge_of(alphabet::walkers(|letter| self.has_usual(letter)))
    }

    /// Whether floor has a letter, so that a blank is none.
    pub fn has_floor_letter(&self) -> bool {
        let is_floor = |&letter: &u8| {
            self.survey.has(&[letter]) && self.named(letter).is_none_or(|role| role == Tile::Floor)
        };
        let is_inverted = self.survey.has(b"1")
            && (self.named(b'0') == Some(Tile::Wall) || self.named(b'1') == Some(Tile::Floor));
        let has_costs = self.settings.has_costs && self.survey.has(b"0123456789");
        self.named(b' ').is_none() && (FLOOR_LETTERS.iter().any(is_floor) || is_inverted || has_costs)
    }

    /// Whether it has a letter that no usual alphabet has, and that may be floor.
    pub fn has_own_letter(&self) -> bool {
        self.survey
            .bytes()
            .any(|byte| !is_separator(byte) && is_foreign(byte) && self.named(byte) != Some(Tile::Wall))
    }

    pub fn has_separators(&self) -> bool {
        self.survey.bytes().any(is_separator)
    }

    /// Whether there is one letter for each cell that the size line announces.
    pub fn fills_its_size(&self) -> bool {
        let letters = || self.lines().flat_map(Line::letters).count() as u64;
        self.section.size.as_ref().is_some_and(|size| letters() == size.cells())
    }

    /// Holds the size line, if there is one, to the `size` that the cells have.
    pub fn check_size(&self, size: Size) -> Result<(), Fault> {
        let Some(stated) = self.section.size.as_ref().filter(|stated| !stated.gives(size)) else {
            return Ok(());
        };
        let fault = stated.mismatch(stated.numbers, [size.rows().into(), size.cols().into()]);
        Err(fault.at(stated.span.clone(), "this size"))
    }
}
