//! Inks for some of a maze's cells, to be laid over a picture of it at any zoom.

use super::{Ink, Picture, Pyramid};
use crate::maze::{Grid, Pos};

pub(crate) struct Stencil {
    grid: Grid,
    /// [`Ink::Page`] for none.
    cells: Vec<Ink>,
    blocks: Pyramid<Ink>,
}

impl Stencil {
    /// Of two inks for one cell or block, the later in [`Ink`] shows.
    pub fn new(grid: Grid, marks: impl Iterator<Item = (Pos, Ink)>) -> Self {
        let mut cells = vec![Ink::Page; grid.padded_cells()];
        for (pos, ink) in marks {
            let cell = &mut cells[grid.cell(pos).index()];
            *cell = ink.max(*cell);
        }
        Self { grid, blocks: Pyramid::new(grid, &cells, |ink| ink, Ord::max), cells }
    }

    /// `picture` is of a maze of the same size.
    pub fn paint(&self, picture: &mut Picture) {
        let (window, blocks) = (picture.window, self.blocks.level(picture.window.scale));
        for pos in window.size.positions().map(|pixel| window.cell_of(pixel)) {
            let block = Pos::new(pos.row / window.scale, pos.col / window.scale);
            picture.tint(
                pos,
                blocks.map_or_else(|| self.cells[self.grid.cell(pos).index()], |blocks| blocks.at(block)),
            );
        }
    }
}
