//! How large a picture's cells are, judged by where its shades change.

use super::strokes::gcd;
use crate::maze::{Edge, Pos};

/// Along one side of a picture: 0, each pixel at which something changes, and the length.
pub(super) type Changes = Vec<usize>;

fn bands(changes: &Changes) -> impl Iterator<Item = usize> + Clone {
    changes.windows(2).map(|pair| pair[1] - pair[0])
}

/// A pixel within each row of cells, and within each column.
pub(super) fn cell_middles(sides: [Changes; 2]) -> [Vec<usize>; 2] {
    let whole = sides.iter().flat_map(bands).fold(0, gcd);
    let stretched =
        sides.each_ref().map(|changes| stretched_side(changes).filter(|&side| side > 2.0 * whole as f64));
    let side = |axis: usize| stretched[0].and(stretched[1]).and(stretched[axis]).unwrap_or(whole as f64);
    [0, 1].map(|axis| {
        let cells = |(&start, band): (&usize, usize)| {
            std::iter::repeat_n(start + band / 2, (band as f64 / side(axis)).round() as usize)
        };
        sides[axis].iter().zip(bands(&sides[axis])).flat_map(cells).collect()
    })
}

/// The side of a cell in a picture that has been resized, so that cells differ by a pixel.
fn stretched_side(changes: &Changes) -> Option<f64> {
    const LEAST_SIDE: usize = 4;
    const LEAST_BANDS: usize = 3;
    let least = bands(changes).min().filter(|&least| least >= LEAST_SIDE && changes.len() > LEAST_BANDS)?;
    let single = bands(changes).filter(|&band| band <= least + 1);
    let side = single.clone().sum::<usize>() as f64 / single.count() as f64;
    let is_whole_cells = |band: usize| {
        let cells = (band as f64 / side).round();
        (band as f64 - cells * side).abs() <= 1.0 + cells / 4.0
    };
    bands(changes).all(is_whole_cells).then_some(side)
}

/// Thin lines at even distances, with the cells between them.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    line: usize,
    /// From the start of one line to the start of the next.
    pitch: usize,
}

impl Lattice {
    pub fn of(rows: &Changes, cols: &Changes) -> Option<Self> {
        const LEAST_PITCH: usize = 6;
        let (line, pitch) = (*rows.get(1)?, *rows.get(2)?.min(cols.get(2)?));
        let is_on_it = |changes: &Changes| {
            changes.iter().all(|at| [0, line].contains(&(at % pitch)))
                && changes[changes.len() - 1] % pitch == line
        };
        let has_cells = rows.len().max(cols.len()) > 4;
        (pitch >= LEAST_PITCH.max(3 * line) && has_cells && is_on_it(rows) && is_on_it(cols))
            .then_some(Self { line, pitch })
    }

    pub fn middles(self, changes: &Changes) -> Vec<usize> {
        (0..changes[changes.len() - 1] / self.pitch).map(|cell| self.middle(cell as u32) as usize).collect()
    }

    /// The pixel in the middle of that border.
    pub fn middle_of(self, edge: Edge) -> Pos {
        match edge {
            Edge::Above(Pos { row, col }) => Pos::new(row * self.pitch as u32, self.middle(col)),
            Edge::LeftOf(Pos { row, col }) => Pos::new(self.middle(row), col * self.pitch as u32),
        }
    }

    fn middle(self, cell: u32) -> u32 {
        cell * self.pitch as u32 + self.line.midpoint(self.pitch) as u32
    }
}
