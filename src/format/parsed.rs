//! A case between the second step of reading and the third.

use super::container::{self, CaseSettings, Form, Section};
use super::error::Fault;
use super::grid::SymbolGrid;
use super::legend::Roles;
use super::source::Source;

/// A case after the first two steps: its symbols, and what they mean.
pub(super) struct Parsed<'a> {
    pub source: &'a Source<'a>,
    pub section: &'a Section,
    pub settings: CaseSettings,
    pub grid: SymbolGrid,
    pub form: Form,
    pub roles: Roles,
}

impl<'a> Parsed<'a> {
    pub fn new(source: &'a Source, section: &'a Section, settings: CaseSettings) -> Result<Self, Vec<Fault>> {
        let (grid, form) = container::open(source, section, &settings)?;
        let roles = Roles::new(&grid, section, &settings);
        Ok(Self { source, section, settings, grid, form, roles })
    }
}
