//! Rectangles of cells, their mirror images, and the parts of a maze that they cut out.

use super::{Direction, Edge, Maze, Pos, Size};

/// At least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    first: Pos,
    last: Pos,
}

/// A way of mirroring a region onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flip {
    LeftRight,
    TopBottom,
    /// Both at once.
    HalfTurn,
}

impl Region {
    /// With those two cells at opposite corners.
    pub fn between(one: Pos, other: Pos) -> Self {
        Self {
            first: Pos::new(one.row.min(other.row), one.col.min(other.col)),
            last: Pos::new(one.row.max(other.row), one.col.max(other.col)),
        }
    }

    pub fn at(first: Pos, size: Size) -> Self {
        Self { first, last: Pos::new(first.row + size.last().row, first.col + size.last().col) }
    }

    pub fn whole(size: Size) -> Self {
        Self::at(Pos::default(), size)
    }

    /// The top left cell.
    pub fn first(self) -> Pos {
        self.first
    }

    pub fn size(self) -> Size {
        Size::nearest(self.last.row - self.first.row + 1, self.last.col - self.first.col + 1)
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.first.row..=self.last.row).contains(&pos.row)
            && (self.first.col..=self.last.col).contains(&pos.col)
    }

    /// Where a position that counts from its top left lies in the maze.
    pub fn outer(self, inner: Pos) -> Pos {
        Pos::new(self.first.row + inner.row, self.first.col + inner.col)
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> {
        self.size().positions().map(move |inner| self.outer(inner))
    }

    /// Every border of its cells.
    pub fn edges(self) -> impl Iterator<Item = Edge> {
        self.size().edges().map(move |edge| edge.moved_to(self.outer(edge.pos())))
    }

    /// The two ends of each of its sides, with the way that it faces.
    pub fn sides(self) -> [(Pos, Pos, Direction); 4] {
        let Self { first, last } = self;
        let (top_right, bottom_left) = (Pos::new(first.row, last.col), Pos::new(last.row, first.col));
        [
            (first, top_right, Direction::Up),
            (top_right, last, Direction::Right),
            (bottom_left, last, Direction::Down),
            (first, bottom_left, Direction::Left),
        ]
    }
}

impl Flip {
    /// The image of `pos` in a maze of that size.
    pub fn pos(self, pos: Pos, size: Size) -> Pos {
        let (row, col) = (size.last().row - pos.row, size.last().col - pos.col);
        match self {
            Self::LeftRight => Pos { col, ..pos },
            Self::TopBottom => Pos { row, ..pos },
            Self::HalfTurn => Pos { row, col },
        }
    }

    pub fn edge(self, edge: Edge, size: Size) -> Edge {
        // There is one more border than there are cells, and the borders mirror as cells would.
        let (rows, cols) = if matches!(edge, Edge::Above(_)) { (1, 0) } else { (0, 1) };
        let (Pos { row, col }, last) = (edge.pos(), size.last());
        let (far_row, far_col) = (last.row + rows - row, last.col + cols - col);
        edge.moved_to(match self {
            Self::LeftRight => Pos::new(row, far_col),
            Self::TopBottom => Pos::new(far_row, col),
            Self::HalfTurn => Pos::new(far_row, far_col),
        })
    }
}

impl Maze {
    /// `region` lies within the maze.
    pub(crate) fn part(&self, region: Region) -> Self {
        self.rearranged(
            region.size(),
            |pos| region.outer(pos),
            |edge| edge.moved_to(region.outer(edge.pos())),
        )
    }

    pub(crate) fn flipped(&self, flip: Flip) -> Self {
        self.rearranged(self.size(), |pos| flip.pos(pos, self.size()), |edge| flip.edge(edge, self.size()))
    }

    /// A maze whose every cell and border is the one of this maze that `cell` or `border` names.
    fn rearranged(&self, size: Size, cell: impl Fn(Pos) -> Pos, border: impl Fn(Edge) -> Edge) -> Self {
        let source = |row, col| cell(Pos::new(row, col));
        let mut maze = Self::from_rows(size, |row, tiles| {
            (0..).zip(tiles).for_each(|(col, tile)| *tile = self.tile(source(row, col)))
        });
        if self.costs().is_some() {
            maze = maze.with_costs(|row, costs| {
                (0..).zip(costs).for_each(|(col, cost)| *cost = self.cost(source(row, col)))
            });
        }
        if self.is_thin() { maze.with_thin_walls(|edge| self.has_wall_on(border(edge))) } else { maze }
    }
}
