//! Adding and removing rows and columns.

use super::{Axis, Cost, Edge, Grid, Maze, Pos, Size, Tile};

impl Maze {
    /// A copy with a row or column of floor before number `at`; `None` past the size limit.
    pub(crate) fn with_line(&self, axis: Axis, at: u32) -> Option<Self> {
        self.spliced(Splice { axis, at, added: 1, removed: 0 })
    }

    /// A copy without those rows or columns; `None` if there are no others.
    pub(crate) fn without_lines(&self, axis: Axis, lines: std::ops::Range<u32>) -> Option<Self> {
        self.spliced(Splice { axis, at: lines.start, added: 0, removed: lines.len() as u32 })
    }

    /// A copy with floor added, or cells cut off, at the bottom and the right.
    pub(crate) fn resized(&self, size: Size) -> Option<Self> {
        let splice = |axis: Axis| {
            let (old, new) = (axis.count(self.size()), axis.count(size));
            Splice {
                axis,
                at: old.min(new),
                added: new.saturating_sub(old),
                removed: old.saturating_sub(new),
            }
        };
        // Cutting comes first, so that no step passes the size limit.
        let mut splices = [Axis::Row, Axis::Column].map(splice);
        splices.sort_by_key(|splice| splice.added);
        self.spliced(splices[0])?.spliced(splices[1])
    }

    fn spliced(&self, splice: Splice) -> Option<Self> {
        let lines = |axis: Axis| {
            let lines = axis.count(self.size());
            if axis == splice.axis { lines + splice.added - splice.removed } else { lines }
        };
        let size = Size::new(lines(Axis::Row).into(), lines(Axis::Column).into())?;
        let mut maze =
            Self::from_rows(size, |row, tiles| splice.copy(self.grid, self.tiles(), Tile::Floor, row, tiles));
        if self.is_thin() {
            maze = maze.with_thin_walls(|edge| splice.has_wall(self, edge, size));
        }
        Some(match self.costs() {
            Some(old) => maze.with_costs(|row, costs| splice.copy(self.grid, old, Cost::PLAIN, row, costs)),
            None => maze,
        })
    }
}

/// Rows or columns that come and go at one place.
#[derive(Clone, Copy)]
struct Splice {
    axis: Axis,
    at: u32,
    added: u32,
    removed: u32,
}

impl Splice {
    /// Whether that border of the result has a wall. The frame stays the frame, and a gap in it does not grow.
    fn has_wall(self, old: &Maze, edge: Edge, new: Size) -> bool {
        let Self { axis, at, added, removed } = self;
        let (line, old_lines) = (axis.of(edge.pos()), axis.count(old.size()));
        let is_between_lines = matches!(edge, Edge::Above(_)) == (axis == Axis::Row);
        let Pos { row, col } = edge.pos();
        let had_wall = |line| {
            old.has_wall_on(edge.moved_to(if axis == Axis::Row {
                Pos::new(line, col)
            } else {
                Pos::new(row, line)
            }))
        };
        if is_between_lines && line == axis.count(new) {
            had_wall(old_lines)
        } else if line < at || is_between_lines && line == at && at < old_lines {
            had_wall(line)
        } else if line >= at + added + u32::from(is_between_lines) {
            had_wall(line + removed - added)
        } else {
            edge.is_on_frame(new) && (0..old_lines).any(had_wall)
        }
    }

    /// Writes that `row` of the result, from the cells of the `old` grid.
    fn copy<T: Copy>(self, grid: Grid, old: &[T], blank: T, row: u32, new: &mut [T]) {
        let Self { axis, at, added, removed } = self;
        new.fill(blank);
        if axis == Axis::Column {
            let (old, at) = (&old[grid.row(row)], at as usize);
            new[..at].copy_from_slice(&old[..at]);
            new[at + added as usize..].copy_from_slice(&old[at + removed as usize..]);
        } else if row < at {
            new.copy_from_slice(&old[grid.row(row)]);
        } else if row >= at + added {
            new.copy_from_slice(&old[grid.row(row + removed - added)]);
        }
    }
}
