//! What is worth saying about how a file was read, though it opens.

use crate::maze::{Pair, Pos};
use crate::text::Origin;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// No ends are marked, and these were taken.
    BetweenGaps(Pair<Pos>),
    BetweenCorners(Pair<Pos>),
}

impl Remark {
    pub fn words(&self, origin: Origin) -> String {
        let between = |what, Pair([from, to]): Pair<Pos>| {
            format!(
                "no ends are marked, so the maze runs between {what}, from {} to {}",
                origin.show(from),
                origin.show(to)
            )
        };
        match *self {
            Self::BetweenGaps(ends) => between("the two gaps in its frame", ends),
            Self::BetweenCorners(ends) => between("two corners", ends),
        }
    }
}
