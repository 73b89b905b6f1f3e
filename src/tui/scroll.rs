//! Moving through a list: to an end and no further, or round and round.

/// An index into lines or entries.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scroll(usize);

impl Scroll {
    pub fn index(self) -> usize {
        self.0
    }

    pub fn shift(&mut self, by: i32, last: usize) {
        self.0 = self.0.saturating_add_signed(by as isize).min(last);
    }
}

/// The value `by` places after `current`, going round.
pub(super) fn cycled<T: Copy + PartialEq>(values: &[T], current: T, by: i32) -> T {
    let index = values.iter().position(|&value| value == current).unwrap_or(0);
    values[(index as i32 + by).rem_euclid(values.len() as i32) as usize]
}
