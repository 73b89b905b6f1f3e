//! The flags and the heading, taken together.

use crate::format::naming::Naming;
use crate::maze::{Pair, Pos};
use crate::mode::Mode;

/// All that has been said about how to read one case.
pub(in crate::format) struct CaseSettings {
    pub mode: Option<Mode>,
    pub naming: Naming,
    pub places: Pair<Option<Pos>>,
    pub has_costs: bool,
    pub has_chosen_lines: bool,
    pub fills_rows: bool,
    /// Whether numbers in the text around the rows keep unmarked ends from being assumed.
    pub minds_asides: bool,
    pub overrules_mode: bool,
    pub allow_missing_walkers: bool,
}
