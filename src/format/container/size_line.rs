//! The line that gives a maze's size.

use std::ops::Range;

use crate::format::error::Fault;
use crate::format::line::{DELIMITERS, Line, Lines, is_separator};
use crate::format::source::TIMES;
use crate::maze::Size;
use crate::text::count;

#[derive(Clone)]
pub(in crate::format) struct SizeLine {
    pub span: Range<usize>,
    /// As written: which of them counts the rows depends on the maze's letters.
    pub numbers: [u64; 2],
}

impl SizeLine {
    pub fn cells(&self) -> u64 {
        self.numbers[0].saturating_mul(self.numbers[1])
    }

    /// Whether it gives that size, in either order.
    pub fn gives(&self, size: Size) -> bool {
        let (rows, cols) = (size.rows().into(), size.cols().into());
        [[rows, cols], [cols, rows]].contains(&self.numbers)
    }

    pub fn mismatch(&self, said: [u64; 2], found: [u64; 2]) -> Fault {
        Fault::new(format!("the size line says {}, but the maze has {}", describe(said), describe(found)))
    }
}

pub(super) fn describe([rows, cols]: [u64; 2]) -> String {
    if rows == 0 { "no rows".into() } else { format!("{} of {}", count(rows, "row"), count(cols, "cell")) }
}

pub(super) fn moving_ai_header(mut lines: Lines) -> Option<(SizeLine, usize)> {
    lines.next_filled()?.after("type")?;
    let (first, second) = (lines.next_filled()?, lines.next_filled()?);
    let value = |key| first.after(key).or(second.after(key))?.number();
    let size = SizeLine { span: first.trim().span(), numbers: [value("height")?, value("width")?] };
    lines.next_filled()?.after("map")?;
    Some((size, lines.at))
}

/// `9 11` or `9x11`.
pub(super) fn two_numbers(line: Line) -> Option<[u64; 2]> {
    const LONGEST: usize = 64;
    let line = Some(line.trim())
        .filter(|line| line.bytes.len() <= LONGEST && line.bytes.first().is_some_and(u8::is_ascii_digit))?;
    let is_times = |byte: u8| matches!(byte, b'x' | b'X' | TIMES);
    let mut words =
        line.split(|byte| is_separator(byte) || is_times(byte)).filter(|word| !word.bytes.is_empty());
    let numbers = [words.next()?.number()?, words.next()?.number()?];
    let crosses = line.bytes.iter().filter(|&&byte| is_times(byte)).count();
    // In `0x0` or `1x01`, the `x` is a wall.
    let has_two_sides =
        || line.split(is_times).all(|side| side.trim().number() > Some(1) && side.trim().bytes[0] != b'0');
    let is_size = crosses == 0
        || crosses == 1 && has_two_sides() && !line.bytes.iter().any(|byte| DELIMITERS.contains(byte));
    (words.next().is_none() && is_size).then_some(numbers)
}

/// Two numbers, unless they are better read as a row of digits with floor in it.
pub(super) fn size_numbers(line: Line) -> Option<[u64; 2]> {
    two_numbers(line).filter(|numbers| !(numbers.contains(&0) && numbers.iter().all(|&number| number <= 4)))
}
