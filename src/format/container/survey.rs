//! Which letters a stretch of text has, found without a look at each.

use crate::format::alphabet::{is_ground, is_lettered_floor};
use crate::format::line::Line;

/// Where each byte first occurs.
pub(super) struct Survey {
    first: [u32; 256],
    seen: Vec<u8>,
}

impl Survey {
    const ABSENT: u32 = u32::MAX;

    pub fn new(text: Line) -> Self {
        const RUN: usize = 64;
        let (mut first, mut seen) = ([Self::ABSENT; 256], Vec::new());
        // Nearly every run holds only floor, wall, a separator and line ends, all seen before.
        let mut known = [b'\n'; 4];
        for (start, run) in text.span().step_by(RUN).zip(text.bytes.chunks(RUN)) {
            let is_known =
                |byte: u8| (byte == known[0]) | (byte == known[1]) | (byte == known[2]) | (byte == known[3]);
            if <&[u8; RUN]>::try_from(run)
                .is_ok_and(|run| run.iter().fold(true, |all, &byte| all & is_known(byte)))
            {
                continue;
            }
            for (offset, &byte) in (start as u32..).zip(run) {
                if first[usize::from(byte)] == Self::ABSENT {
                    first[usize::from(byte)] = offset;
                    seen.push(byte);
                    match byte {
                        b' ' | b',' | b';' | b'\t' => known[0] = byte,
                        _ if is_lettered_floor(byte) => known[1] = byte,
                        _ if is_ground(byte) => known[2] = byte,
                        _ => {}
                    }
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
