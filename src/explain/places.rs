//! Cells and walls, as sentences name them.

use super::Words;
use crate::maze::{Edge, Pos, Size};
use crate::search::Obstacle;
use crate::text::list;

impl Words {
    pub(super) fn places(self, cells: &[Pos]) -> String {
        some_of(cells.iter().map(|&pos| self.at(pos)))
    }

    pub fn obstacle(self, wall: Obstacle, size: Size) -> String {
        let edge = match wall {
            Obstacle::Cell(pos) => return self.at(pos),
            Obstacle::Thin(edge) => edge,
        };
        let [after, before] =
            if matches!(edge, Edge::Above(_)) { ["above", "below"] } else { ["left of", "right of"] };
        let cell = edge.cells(size).next().unwrap_or_default();
        format!("{} {}", if cell == edge.pos() { after } else { before }, self.at(cell))
    }
}

/// The first few, and how many more there are.
pub(super) fn some_of(names: impl ExactSizeIterator<Item = String>) -> String {
    const MOST_NAMED: usize = 8;
    let more = names.len().checked_sub(MOST_NAMED + 1).map(|more| format!("{} more", more + 1));
    list(&names.take(MOST_NAMED).chain(more).collect::<Vec<_>>())
}
