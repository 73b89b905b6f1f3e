//! The cells of a straight line.

use crate::maze::Pos;

/// The cells from `from` to `to`, each sharing a side with the last, so that no diagonal step
/// gets through a wall drawn along them.
pub(super) fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (rows, cols) = (u64::from(from.row.abs_diff(to.row)), u64::from(from.col.abs_diff(to.col)));
    let towards = |from: u32, to: u32, by: u64| if to < from { from - by as u32 } else { from + by as u32 };
    (0..=rows + cols).map(move |step| {
        let down = (step * rows + (rows + cols) / 2) / (rows + cols).max(1);
        Pos::new(towards(from.row, to.row, down), towards(from.col, to.col, step - down))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn a_line_has_no_gaps(ends in [0..40_u32, 0..40_u32, 0..40_u32, 0..40_u32]) {
            let (from, to) = (Pos::new(ends[0], ends[1]), Pos::new(ends[2], ends[3]));
            let cells: Vec<Pos> = line(from, to).collect();
            prop_assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
            prop_assert!(cells.windows(2).all(|pair| pair[0].manhattan(pair[1]) == 1));
        }
    }
}
