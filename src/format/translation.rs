//! From a row of symbols to a row of tiles, or of costs.

use super::grid::{Symbol, SymbolGrid};

pub(super) struct Translation<T> {
    plain: T,
    /// The codes that stand for anything else.
    others: Vec<(u8, T)>,
    by_code: [T; 256],
}

impl<T: Copy + PartialEq> Translation<T> {
    /// A symbol without a `meaning` is `plain`.
    pub fn new(grid: &SymbolGrid, plain: T, meaning: impl Fn(&Symbol) -> Option<T>) -> Self {
        let meanings = grid.symbols().iter().filter_map(|symbol| Some((symbol.code, meaning(symbol)?)));
        let others = Vec::from_iter(meanings.filter(|&(_, value)| value != plain));
        let mut by_code = [plain; 256];
        others.iter().for_each(|&(code, value)| by_code[usize::from(code)] = value);
        Self { plain, others, by_code }
    }

    pub fn is_plain(&self) -> bool {
        self.others.is_empty()
    }

    pub fn apply(&self, codes: &[u8], row: &mut [T]) {
        // A pass for each symbol handles many cells at a time, which pays in long rows of few symbols.
        if codes.len() < 64 || self.others.len() > 12 {
            row.iter_mut().zip(codes).for_each(|(cell, &code)| *cell = self.by_code[usize::from(code)]);
            return;
        }
        row.fill(self.plain);
        for &(wanted, value) in self.others.iter().filter(|(code, _)| memchr::memchr(*code, codes).is_some())
        {
            row.iter_mut()
                .zip(codes)
                .for_each(|(cell, &code)| *cell = if code == wanted { value } else { *cell });
        }
    }
}
