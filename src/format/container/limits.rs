//! What every container asks of a grid: rows of one length, and not too many cells.

use std::ops::Range;

use crate::format::ReadOptions;
use crate::format::error::Fault;
use crate::maze::Size;
use crate::text::count;

pub(super) fn within_limit(rows: u64, cols: u64) -> Result<Size, Fault> {
    Size::new(rows, cols).ok_or_else(|| match rows.min(cols) {
        0 => Fault::new("a maze has at least 1 row and 1 column"),
        _ => Fault::new(format!("{rows} by {cols} is too large: the limit is 50 million cells")),
    })
}

pub(super) fn wrong_width(place: Range<usize>, found: usize, expected: usize) -> Fault {
    let length = if found < expected { "short" } else { "long" };
    Fault::new(format!("this row is too {length}: it has {}", count(found, "cell")))
        .at(place, format!("expected {}", count(expected, "cell")))
        .remedy("to fill up short rows with wall", ReadOptions { fills_rows: true, ..ReadOptions::default() })
}
