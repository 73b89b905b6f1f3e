//! Adds cases to a file and takes them out, and leaves the others as they are written.

use std::ops::Range;

use super::container::{Section, Sections};
use super::rewrite::{apply, newline};
use super::source::Source;
use super::{CannotHold, Case, ReadOptions, read};

/// Which of a file's cases one case takes the place of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    /// Empty for a new case, and longer where cases have been removed.
    pub replaces: Range<usize>,
    /// The case that it is made from: one of those or, for a new one, the case before.
    pub model: usize,
}

impl Slot {
    pub fn of(case: usize) -> Self {
        Self { replaces: case..case + 1, model: case }
    }

    pub fn changes_the_cases(&self) -> bool {
        self.replaces.len() != 1
    }
}

/// The file `bytes`, with one case like the slot's model in the place of those that it replaces.
pub(crate) fn recased(bytes: &[u8], options: &ReadOptions, slot: &Slot) -> Result<Vec<u8>, CannotHold> {
    let source = Source::new(bytes);
    let sections: Vec<Section> =
        Sections::of(&source, options).collect::<Result<_, _>>().or(Err(CannotHold::Form))?;
    let mut cases: Vec<Case> =
        read("", bytes, options).collect::<Result<_, _>>().or(Err(CannotHold::Form))?;
    if !source.is_utf8 || sections.len() != cases.len() {
        return Err(CannotHold::Form);
    }
    let model = cases[slot.model].clone();
    cases.splice(slot.replaces.clone(), [model.clone()]);

    let count = sections[0].count.as_ref().map(|(span, _)| span.clone());
    let below_count = count
        .as_ref()
        .map_or(0, |span| source.lines_from(span.start).nth(1).map_or(span.end, |line| line.start));
    let start_of = |case: usize| case.checked_sub(1).map_or(below_count, |before| sections[before].body.end);
    let (place, newline) = (start_of(slot.replaces.start)..start_of(slot.replaces.end), newline(&source));
    let is_mid_line = place.start > 0 && !source.original(0..place.start).ends_with(['\r', '\n']);
    let own = source.original(start_of(slot.model)..start_of(slot.model + 1));
    // A drawing is a case of its own only under a heading.
    for text in [own.to_owned(), format!("{newline}{}", model.drawn().replace('\n', newline))] {
        let text = format!("{}{text}", if is_mid_line { newline } else { "" });
        let mut changes = Vec::from_iter(count.clone().map(|span| (span, cases.len().to_string())));
        changes.push((place.clone(), text));
        let new =
            [&bytes[..bytes.len() - source.text.len()], apply(&source, &mut changes).as_bytes()].concat();
        let shown = |case: &Case| (case.title.clone(), case.maze.clone(), case.rules());
        if read("", &new, options)
            .map(|case| case.ok().as_ref().map(shown))
            .eq(cases.iter().map(|case| Some(shown(case))))
        {
            return Ok(new);
        }
    }
    Err(CannotHold::Form)
}
