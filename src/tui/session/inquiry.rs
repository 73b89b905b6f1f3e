//! The question of what a file's symbols mean, and the answers so far.
//!
//! An answer is a set of reading options. The file is read again under them, and so the screen
//! shows just what those flags would give.

use std::sync::Arc;

use crate::edit::{Document, OpenFile};
use crate::format::{Inventory, ReadError, ReadOptions, Reading, completed};
use crate::maze::{Maze, Pair, Pos, Tile, Walker};
use crate::tui::scroll::cycled;

const ROLES: [Tile; 6] = [Tile::Wall, Tile::Floor, Tile::First, Tile::Second, Tile::Ghost, Tile::Shrubbery];

/// Something that can be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum InquiryRow {
    /// The inventory's entry at that index.
    Symbol(usize),
    FirstLine,
    LastLine,
    /// Which of several readings, where they differ in more than roles.
    Reading,
}

#[derive(Clone, Debug)]
pub(in crate::tui) struct Inquiry {
    /// Why it is asked, unless the user wished it.
    cause: Option<String>,
    /// The case that is asked about, which may stand in the way of a later one that is wanted.
    case: usize,
    wanted_case: usize,
    /// The options that the file had before.
    before: ReadOptions,
    readings: Vec<Reading>,
    reading: usize,
    /// The reading as the user has changed it, and that with a proposal for whatever it leaves open.
    answers: ReadOptions,
    options: ReadOptions,
    /// The ends that the user chose. The others are proposed afresh after each change.
    chosen: Pair<Option<Pos>>,
    inventory: Arc<Inventory>,
    selected: usize,
    /// The end that a click places.
    next_end: Walker,
}

impl Inquiry {
    /// The question about that case, and the case as its first proposal reads it.
    pub fn begin(document: &Document, wanted_case: usize, cause: Option<&str>) -> Option<(Self, OpenFile)> {
        let (bytes, before) = (document.source()?, document.flags().reading.clone());
        let (case, error) = (document.nearest_case(wanted_case), document.case(wanted_case).err());
        let readings = error.map_or(Some(Vec::new()), |error| Some(error.doubt()?.readings.clone()))?;
        let options = readings
            .first()
            .map_or_else(|| completed(bytes, before.clone(), case), |first| first.options.clone());
        let inventory = Arc::new(Inventory::of(bytes, &options, case)?);
        let cause = error.map(ReadError::first_cause).or(cause).map(Into::into);
        let (chosen, file) =
            (Pair([before.from, before.to]), OpenFile::new(&document.read_as(options.clone()), case).ok()?);
        let mut inquiry = Self {
            cause,
            case,
            wanted_case,
            before,
            readings,
            reading: 0,
            answers: options.clone(),
            options,
            chosen,
            inventory,
            selected: 0,
            next_end: Walker::First,
        };
        inquiry.selected =
            (0..inquiry.inventory.entries().len()).position(|index| inquiry.is_proposed(index)).unwrap_or(0);
        Some((inquiry, file))
    }

    pub fn cause(&self) -> Option<&str> {
        self.cause.as_deref()
    }

    pub fn wanted_case(&self) -> usize {
        self.wanted_case
    }

    pub fn before(&self) -> &ReadOptions {
        &self.before
    }

    pub fn options(&self) -> &ReadOptions {
        &self.options
    }

    pub fn inventory(&self) -> &Inventory {
        &self.inventory
    }

    pub fn next_end(&self) -> Walker {
        self.next_end
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    /// The number of the reading on show, from 1, and how many there are.
    pub fn reading(&self) -> (usize, usize) {
        (self.reading + 1, self.readings.len())
    }

    /// Whether that symbol has its role from this question, rather than from the file or the flags.
    pub fn is_proposed(&self, index: usize) -> bool {
        let names = |options| self.inventory.is_named(&self.inventory.entries()[index], options);
        names(&self.options) && !names(&self.before)
    }

    pub fn items(&self) -> Vec<InquiryRow> {
        let lines = self.options.lines.iter().flat_map(|_| [InquiryRow::FirstLine, InquiryRow::LastLine]);
        let outline = |reading: &Reading| (reading.options.lines.clone(), reading.options.mode);
        let has_choice = self.readings.iter().any(|other| outline(other) != outline(&self.readings[0]));
        (0..self.inventory.entries().len())
            .map(InquiryRow::Symbol)
            .chain(lines)
            .chain(has_choice.then_some(InquiryRow::Reading))
            .collect()
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.items().len() - 1);
    }

    pub fn aim(&mut self, walker: Walker) {
        self.next_end = walker;
    }

    /// With the selected item's next or previous value.
    pub fn adjusted(mut self, by: i32) -> Self {
        let shifted = |line: usize| line.saturating_add_signed(by as isize).max(1);
        match (self.items()[self.selected], self.options.lines.clone()) {
            (InquiryRow::Symbol(index), _) => {
                let role = cycled(&ROLES, self.inventory.entries()[index].role, by);
                return self.giving(role);
            }
            (InquiryRow::FirstLine, Some(lines)) => {
                self.answers.lines = Some(shifted(*lines.start())..=*lines.end())
            }
            (InquiryRow::LastLine, Some(lines)) => {
                self.answers.lines = Some(*lines.start()..=shifted(*lines.end()))
            }
            _ => {
                self.reading = cycled(&Vec::from_iter(0..self.readings.len()), self.reading, by);
                self.answers = self.readings[self.reading].options.clone();
            }
        }
        self
    }

    /// With that role for the selected symbol.
    pub fn giving(mut self, role: Tile) -> Self {
        let InquiryRow::Symbol(index) = self.items()[self.selected] else { return self };
        let entry = &self.inventory.entries()[index];
        for walker in Walker::BOTH {
            let is_covered = |&pos: &Pos| {
                role != Tile::Floor && self.inventory.at(pos).is_some_and(|there| std::ptr::eq(there, entry))
            };
            self.chosen[walker].take_if(|pos| role == Tile::of(walker) || is_covered(pos));
        }
        self.answers = self.inventory.giving(entry, role, self.answers);
        self
    }

    /// With that walker at `pos`. The other stays where `maze` has it.
    pub fn placing(mut self, walker: Walker, pos: Pos, maze: &Maze) -> Self {
        let other = walker.other();
        if self.inventory.entries().iter().all(|entry| entry.role != Tile::of(other)) {
            self.chosen[other] = maze.walker(other).filter(|&there| there != pos);
        }
        self.chosen[walker] = Some(pos);
        Self { next_end: other, ..self }
    }

    /// Reads `document` as the answers now say. On failure, why it cannot be read so.
    pub fn applied(self, document: &Document) -> Result<(Self, OpenFile), String> {
        let (bytes, case, Pair([from, to])) = (document.source().unwrap_or_default(), self.case, self.chosen);
        let options = completed(bytes, ReadOptions { from, to, ..self.answers.clone() }, case);
        let file = OpenFile::new(&document.read_as(options.clone()), case)
            .map_err(|error| error.first_cause().to_owned())?;
        let inventory = Arc::new(Inventory::of(bytes, &options, case).ok_or("that leaves out this case")?);
        let mut inquiry = Self { options, inventory, ..self.clone() };
        // Other lines may hold other symbols, and the items after those keep their distance from the end.
        let from_the_end = self.items().len().saturating_sub(self.selected);
        let is_symbol = self.selected < self.inventory.entries().len();
        inquiry.select(if is_symbol {
            self.selected
        } else {
            inquiry.items().len().saturating_sub(from_the_end)
        });
        Ok((inquiry, file))
    }
}
