//! Summaries of square blocks of cells at every zoom, so that an overview reads one value a pixel.

use crate::maze::{Grid, Pos, Size};

/// The sides of the blocks: 1, 2, 3, 4, 6, 8, 12 and so on, until one block holds the maze.
pub(crate) fn scales(size: Size) -> impl Iterator<Item = u32> {
    let next = move |&scale: &u32| {
        let larger = if scale.is_power_of_two() { scale + scale.div_ceil(2) } else { scale / 3 * 4 };
        (scale < size.rows().max(size.cols())).then_some(larger)
    };
    std::iter::successors(Some(1), next)
}

pub(super) struct Pyramid<T>(Vec<Level<T>>);

pub(super) struct Level<T> {
    scale: u32,
    cols: usize,
    blocks: Vec<T>,
}

impl<T: Copy> Pyramid<T> {
    /// `cells` has a value for each cell of `grid`.
    pub fn new<S: Copy>(
        grid: Grid,
        cells: &[S],
        lift: impl Fn(S) -> T + Copy,
        merge: impl Fn(T, T) -> T + Copy,
    ) -> Self {
        let mut levels: Vec<Level<T>> = Vec::new();
        for scale in scales(grid.size).skip(1) {
            let rows = (0..grid.size.rows()).map(|row| &cells[grid.row(row)]);
            let blocks = match levels.iter().find(|level| 2 * level.scale == scale) {
                Some(half) => shrink::<2, _, _>(half.blocks.chunks(half.cols), |value| value, merge),
                None if scale == 2 => shrink::<2, _, _>(rows, lift, merge),
                None => shrink::<3, _, _>(rows, lift, merge),
            };
            levels.push(Level { scale, cols: grid.size.cols().div_ceil(scale) as usize, blocks });
        }
        Self(levels)
    }

    pub fn level(&self, scale: u32) -> Option<&Level<T>> {
        self.0.iter().find(|level| level.scale == scale)
    }
}

impl<T: Copy> Level<T> {
    /// `block` counts in blocks, not cells.
    pub fn at(&self, block: Pos) -> T {
        self.blocks[block.row as usize * self.cols + block.col as usize]
    }
}

fn shrink<'a, const SIDE: usize, S: Copy + 'a, T: Copy>(
    mut rows: impl ExactSizeIterator<Item = &'a [S]>,
    lift: impl Fn(S) -> T,
    merge: impl Fn(T, T) -> T + Copy,
) -> Vec<T> {
    let (mut blocks, mut band) = (Vec::new(), Vec::new());
    let bands = rows.len().div_ceil(SIDE);
    while let Some(top) = rows.next() {
        if blocks.is_empty() {
            blocks.reserve_exact(bands * top.len().div_ceil(SIDE));
        }
        band.clear();
        band.extend(top.iter().map(|&value| lift(value)));
        for row in rows.by_ref().take(SIDE - 1) {
            band.iter_mut().zip(row).for_each(|(merged, &value)| *merged = merge(*merged, lift(value)));
        }
        let (whole, rest) = band.as_chunks::<SIDE>();
        blocks.extend(whole.iter().map(|run| run[1..].iter().copied().fold(run[0], merge)));
        blocks.extend(rest.iter().copied().reduce(merge));
    }
    blocks
}
