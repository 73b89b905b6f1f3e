//! Strokes, lines, boxes and fills, each with its mirror images.

use super::line::line;
use super::{Draft, Ground};
use crate::maze::{Direction, Edge, Flip, Maze, Pos, Region, Size, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Symmetry {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    Both,
    HalfTurn,
}

impl Symmetry {
    pub const ALL: [Self; 5] = [Self::Off, Self::LeftRight, Self::TopBottom, Self::Both, Self::HalfTurn];

    pub fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::Both => "four ways",
            Self::HalfTurn => "half turn",
        }
    }

    fn flips(self) -> &'static [Flip] {
        match self {
            Self::Off => &[],
            Self::LeftRight => &[Flip::LeftRight],
            Self::TopBottom => &[Flip::TopBottom],
            Self::Both => &[Flip::LeftRight, Flip::TopBottom, Flip::HalfTurn],
            Self::HalfTurn => &[Flip::HalfTurn],
        }
    }

    /// The other cells that go with `pos`. On an axis, that is `pos` itself.
    pub fn images(self, pos: Pos, size: Size) -> impl Iterator<Item = Pos> {
        self.flips().iter().map(move |flip| flip.pos(pos, size))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Brush {
    pub ground: Ground,
    pub symmetry: Symmetry,
}

impl Brush {
    /// In place of any piece at `pos`. In its images, only a piece that has been mirrored too gives way.
    pub fn dab(self, pos: Pos, draft: &mut Draft) {
        let piece = Some(draft.maze().tile(pos)).filter(|tile| tile.is_piece() && tile.walker().is_none());
        for image in self.symmetry.images(pos, draft.maze().size()) {
            if Some(draft.maze().tile(image)) == piece {
                draft.remove_piece(image);
            }
        }
        draft.lay(pos, self.ground);
        self.paint(pos, draft);
    }

    /// Around any pieces.
    fn paint(self, pos: Pos, draft: &mut Draft) {
        for pos in [pos].into_iter().chain(self.symmetry.images(pos, draft.maze().size())) {
            if !draft.maze().tile(pos).is_piece() {
                draft.lay(pos, self.ground);
            }
        }
    }

    /// Each border from `from` to `to`, which lie on one line of a thin maze.
    pub fn wall_line(self, from: Edge, to: Edge, draft: &mut Draft) {
        let size = draft.maze().size();
        for edge in line(from.pos(), to.pos()).map(|pos| from.moved_to(pos)) {
            draft.lay_on(edge, self.ground);
            self.symmetry.flips().iter().for_each(|flip| draft.lay_on(flip.edge(edge, size), self.ground));
        }
    }

    fn lays_thin_walls(self, maze: &Maze) -> bool {
        maze.is_thin() && self.ground == Ground::Wall
    }

    /// Draws without gaps, around any pieces. Among thin walls, wall closes the borders that it
    /// crosses, and plain floor opens them.
    pub fn stroke(self, from: Pos, to: Pos, draft: &mut Draft) {
        if draft.maze().is_thin() {
            for edge in line(from, to).zip(line(from, to).skip(1)).map(|(one, next)| Edge::between(one, next))
            {
                self.wall_line(edge, edge, draft);
            }
        }
        if !self.lays_thin_walls(draft.maze()) {
            line(from, to).for_each(|pos| self.paint(pos, draft));
        }
    }

    /// As a stroke, but a thin wall runs along the top or the left of a straight line of cells.
    pub fn line(self, from: Pos, to: Pos, draft: &mut Draft) {
        let is_thin = self.lays_thin_walls(draft.maze());
        if is_thin && from.row == to.row {
            self.wall_line(Edge::Above(from), Edge::Above(to), draft);
        } else if is_thin && from.col == to.col {
            self.wall_line(Edge::LeftOf(from), Edge::LeftOf(to), draft);
        } else {
            self.stroke(from, to, draft);
        }
    }

    /// The outermost cells of `region` or, for thin walls, the borders round it.
    pub fn outline(self, region: Region, draft: &mut Draft) {
        for (from, to, side) in region.sides() {
            if self.lays_thin_walls(draft.maze()) {
                self.wall_line(Edge::of(from, side), Edge::of(to, side), draft);
            } else {
                self.stroke(from, to, draft);
            }
        }
    }

    /// All the ground that is like that at `start`, and joined to it by straight steps.
    pub fn fill(self, start: Pos, draft: &mut Draft) {
        let before = draft.maze().clone();
        let (grid, old) = (before.grid(), Ground::at(start, &before));
        let (mut is_found, mut found) = (vec![false; grid.padded_cells()], vec![start]);
        is_found[grid.cell(start).index()] = true;
        while let Some(pos) = found.pop() {
            self.paint(pos, draft);
            for side in Direction::ALL.into_iter().filter(|&side| !before.has_wall_on(Edge::of(pos, side))) {
                let next =
                    grid.size.offset(pos, side.offset()).filter(|&next| Ground::at(next, &before) == old);
                found.extend(
                    next.filter(|&next| !std::mem::replace(&mut is_found[grid.cell(next).index()], true)),
                );
            }
        }
    }
}

impl Ground {
    /// A piece stands on floor.
    pub fn at(pos: Pos, maze: &Maze) -> Self {
        if maze.tile(pos) == Tile::Wall { Self::Wall } else { Self::Floor(maze.cost(pos)) }
    }
}
