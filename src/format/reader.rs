//! Takes one case through the three steps and, where that fails, finds the readings that would not.

use std::ops::Range;

use super::container::{Block, CaseSettings, Kind, Section, Sections, is_prose};
use super::error::{Doubt, Fault, ReadError, Reading};
use super::parsed::Parsed;
use super::source::Source;
use super::{Case, ReadOptions};
use crate::text::{Origin, printable};

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub name: &'a str,
    pub source: &'a Source<'a>,
    pub options: &'a ReadOptions,
}

impl Reader<'_> {
    /// The case at `index`, which is that `section`.
    pub fn case(self, index: usize, section: &Result<Section, Fault>) -> Result<Case, ReadError> {
        self.plain_case(section).map_err(|mut faults| {
            if index == 0 && self.options.lines.is_none() {
                self.look_for_the_rows(section.as_ref().ok(), &mut faults);
            }
            let settled = |remedy: &Reading| {
                let options = self.settle(index, self.options.and(&remedy.options))?;
                let last_good_case = Reader { options: &options, ..self }.first_failure().map(|_| index);
                Some(Reading { options, last_good_case, ..remedy.clone() })
            };
            // Chosen lines are the only case, so they cannot mend a later one.
            let remedies =
                faults[0].remedies().iter().filter(|remedy| index == 0 || remedy.options.lines.is_none());
            // A control character cannot be shown, and so not be typed in again.
            let can_be_typed = |reading: &Reading| {
                reading.options.flags(Origin(0)).iter().all(|(_, value)| printable(value) == *value)
            };
            let readings = Vec::from_iter(remedies.filter_map(settled).filter(can_be_typed));
            let doubt = (!readings.is_empty()).then(|| Doubt { given: self.options.clone(), readings });
            ReadError::new(self.name, self.source, &faults).with_doubt(doubt)
        })
    }

    pub fn plain_case(self, section: &Result<Section, Fault>) -> Result<Case, Vec<Fault>> {
        self.case_under(section, |settings| settings)
    }

    fn case_under(
        self,
        section: &Result<Section, Fault>,
        vary: fn(CaseSettings) -> CaseSettings,
    ) -> Result<Case, Vec<Fault>> {
        let section = section.as_ref().map_err(Clone::clone)?;
        Ok(Parsed::new(self.source, section, vary(section.settings(self.options)?))?.certain_case()?)
    }

    /// `options`, with the likeliest answer to each doubt that remains. `None` unless the case at
    /// `index` then opens. Later cases are settled as far as they can be.
    pub fn settle(self, index: usize, mut options: ReadOptions) -> Option<ReadOptions> {
        const MOST_DOUBTS: usize = 8;
        let mut settled = None;
        for _ in 0..MOST_DOUBTS {
            let Some((failed, fault)) = (Reader { options: &options, ..self }).first_failure() else {
                return Some(options);
            };
            if failed > index {
                settled = Some(options.clone());
            }
            let Some(remedy) = fault.remedies().first() else { break };
            options = options.and(&remedy.options);
        }
        settled
    }

    /// The first case that leaves anything open, even about its ends.
    fn first_failure(self) -> Option<(usize, Fault)> {
        let strict = |settings| CaseSettings { allow_missing_walkers: false, minds_asides: true, ..settings };
        let cases = Sections::of(self.source, self.options).map(|section| self.case_under(&section, strict));
        cases.enumerate().find_map(|(index, case)| Some((index, case.err()?.swap_remove(0))))
    }

    /// Where other lines were taken for rows, that is the real cause, and the rest only follows from it.
    fn look_for_the_rows(self, section: Option<&Section>, faults: &mut Vec<Fault>) {
        let source = self.source;
        let Some(section) = section.filter(|section| section.kind == Kind::Lines) else { return };
        let choosing = |Block { rows, .. }: &Block| ReadOptions {
            lines: Some(source.line_number(rows.start)..=source.line_number(rows.end)),
            ..ReadOptions::default()
        };
        let holds_a_maze = |block: &Block| {
            let is_text = is_prose(source.line(block.rows.clone()));
            !is_text && self.settle(0, self.options.and(&choosing(block))).is_some()
        };
        let Some(block) = Block::find(source).filter(holds_a_maze) else {
            if is_prose(source.line(section.body.clone())) && !faults[0].remedies().is_empty() {
                let top = source.lines(section.body.clone()).next_filled().map(|line| line.trim().span());
                *faults = Fault::new("there is no maze here: it is text")
                    .near(top, "expected rows such as `A..#.B`")
                    .into();
            }
            return;
        };
        // What the section took for its heading is no stray, and neither is the next case's.
        let between = section.body.start.min(block.rows.end)..section.body.end.max(block.rows.start);
        let is_stray = |line: &&Range<usize>| between.contains(&line.start);
        let body_rows = || source.lines(section.body.clone()).filled();
        let is_whole_body = body_rows().next().map(|line| line.start) == Some(block.rows.start)
            && body_rows().last().map(|line| line.start) == Some(block.rows.end);
        let mut fault = faults.remove(0);
        if let Some(stray) = block.others.iter().find(is_stray) {
            faults.clear();
            fault = Fault::new(format!(
                "line {} is neither a row of the maze nor its size",
                source.line_number(stray.start)
            ))
            .at(stray.clone(), "what is this?")
            .help("besides rows, a file may have a `title:`, a size such as `4 5`, and `from:` and `to:`, all above them");
        }
        if !is_whole_body || fault.remedies().is_empty() {
            fault = fault.remedy("to read only the rows of one maze", choosing(&block));
        }
        faults.insert(0, fault);
    }
}
