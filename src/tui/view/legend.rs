//! The legend, as a panel or as running lines.

use ratatui::text::{Line, Span};

use super::{PanelLines, swatch};
use crate::diagram::{Legend, Sign, Swatch};
use crate::scene::Ink;
use crate::tui::palette::Palette;

pub(super) struct LegendView {
    pub legend: Legend,
    pub palette: Palette,
    pub has_arrows: bool,
}

impl LegendView {
    fn entry(&self, Swatch { ink, letter, meaning }: &Swatch, room: usize) -> [Span<'static>; 2] {
        [swatch(self.palette, *ink, *letter), self.palette.span(format!(" {meaning:room$}"), Ink::Dim)]
    }

    fn signs(&self) -> impl Iterator<Item = Line<'static>> {
        self.legend.signs.iter().map(|Sign { sample, meaning }| {
            Line::from(vec![format!("{sample:2}").into(), self.palette.span(format!(" {meaning}"), Ink::Dim)])
        })
    }

    pub fn panel(&self, width: u16) -> PanelLines {
        let room = usize::from(width / 2).saturating_sub(2);
        let line = |pair: &[Swatch]| pair.iter().flat_map(|swatch| self.entry(swatch, room)).collect();
        let mut lines: Vec<Line> = self.legend.swatches.chunks(2).map(line).collect();
        // The end is the first to be cut off, and arrows need a word more than walls and floor do.
        let mut signs = self.signs();
        if self.has_arrows {
            lines.splice(0..0, signs.next());
        }
        lines.extend(signs);
        PanelLines::new("Legend", lines)
    }

    /// For a screen without panels.
    pub fn strip(&self, width: u16) -> Vec<Line<'static>> {
        let entries = self.legend.swatches.iter().map(|swatch| Line::from_iter(self.entry(swatch, 0)));
        let mut lines: Vec<Line> = Vec::new();
        for entry in entries.chain(self.signs()) {
            let mut line =
                lines.pop_if(|line| line.width() + entry.width() <= width.into()).unwrap_or_default();
            line.spans.extend(entry.spans.into_iter().chain(["  ".into()]));
            lines.push(line);
        }
        lines
    }
}
