//! Which letters a stretch of text has, found without a look at each.

use crate::format::line::Line;

/// Where each byte first occurs.
pub(super) struct Survey {
    first: [u32; 256],
    seen: Vec<u8>,
}

impl Survey {
    const ABSENT: u32 = u32::MAX;

    pub fn new(text: Line) -> Self {
        const RUN: usize = 2048;
        let (mut first, mut seen) = ([Self::ABSENT; 256], Vec::new());
        for (start, run) in text.span().step_by(RUN).zip(text.bytes.chunks(RUN)) {
            if has_only(&mut seen, run) {
                continue;
            }
            for (offset, &byte) in (start as u32..).zip(run) {
                if first[usize::from(byte)] == Self::ABSENT {
                    first[usize::from(byte)] = offset;
                    seen.push(byte);
                }
            }
        }
        seen.sort_unstable();
        Self { first, seen }
    }

    pub fn exactly(&self, byte: u8) -> Option<usize> {
        Some(self.first[usize::from(byte)])
            .filter(|&offset| offset != Self::ABSENT)
            .map(|offset| offset as usize)
    }

    /// The first offset of any of `letters`, in either case.
    pub fn find(&self, letters: &[u8]) -> Option<usize> {
        let cases = letters.iter().flat_map(|&letter| [letter, letter.to_ascii_lowercase()]);
        cases.filter_map(|byte| self.exactly(byte)).min()
    }

    pub fn has(&self, letters: &[u8]) -> bool {
        self.find(letters).is_some()
    }

    /// Every byte that occurs, but for line ends.
    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.seen.iter().copied().filter(|byte| !b"\r\n".contains(byte))
    }
}

/// Whether the counts of the `known` bytes add up to the whole `run`. Counting one byte is very fast, and a
/// maze has few. Those that this run lacks go to the back, so the next is spared them.
fn has_only(known: &mut [u8], run: &[u8]) -> bool {
    let (mut left, mut present) = (run.len(), 0);
    for index in 0..known.len() {
        let count = bytecount::count(run, known[index]);
        if count > 0 {
            known.swap(present, index);
            present += 1;
        }
        left -= count;
        if left == 0 {
            return true;
        }
    }
    false
}
