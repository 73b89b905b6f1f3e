//! The panels beside the maze, and the legend among them or in a strip of its own.

use unicode_width::UnicodeWidthStr;

use super::{PosterStyle, line_height};
use crate::diagram::{Diagram, Legend, Panel, PanelKind, Row, Sign, Span, Swatch};
use crate::export::drawing::{Anchor, Area, Drawing, Face, Lettering};
use crate::scene::Ink;

pub(super) const STRIP_HEIGHT: u32 = 80;
/// The letters in a row of a panel, at its largest size.
const COLUMNS: u16 = 40;

pub(super) struct SidePanels {
    panels: Vec<Panel>,
    legend: Option<Legend>,
}

impl SidePanels {
    pub fn new(diagram: &Diagram, legend: Legend) -> Self {
        let wanted =
            diagram.side_panels(COLUMNS).into_iter().filter(|&(kind, _)| diagram.is_worth_saving(kind));
        let legend = diagram.panel_kinds().contains(&PanelKind::Legend).then_some(legend);
        Self { panels: wanted.map(|(_, panel)| panel).collect(), legend }
    }

    /// The largest size of letters at which all of it fits.
    pub fn size_in(&self, area: Area) -> u32 {
        let legend = self.legend.iter().map(|legend| legend.swatches.len().div_ceil(2) + legend.signs.len());
        // A heading and the space above it take two lines.
        let lines: usize =
            self.panels.iter().map(|panel| panel.rows.len()).chain(legend).map(|rows| rows + 2).sum();
        let tallest = area.height * 5 / (7 * lines.saturating_sub(1).max(1) as u32);
        Face::size_for(COLUMNS.into(), area.width).min(tallest)
    }

    pub fn draw(self, pen: PosterStyle, size: u32, mut area: Area, drawing: &mut Drawing) {
        let height = line_height(size);
        // A line for which no room is left is left out.
        let mut next_line = || Some(area.cut_top(height)).filter(|line| line.height == height);
        for Panel { title, rows } in self.panels {
            let Some(line) = next_line() else { return };
            pen.heading(&title, size, line, drawing);
            for (row, line) in rows.into_iter().zip(std::iter::from_fn(&mut next_line)) {
                draw_row(row, size, line, drawing);
            }
            next_line();
        }
        let (Some(legend), Some(line)) = (self.legend, next_line()) else { return };
        pen.heading("Legend", size, line, drawing);
        for (pair, mut line) in legend.swatches.chunks(2).zip(std::iter::from_fn(&mut next_line)) {
            let half = line.width / 2;
            for swatch in pair {
                Key::swatch(swatch).draw(pen, size, line.cut_left(half), drawing);
            }
        }
        for (sign, line) in legend.signs.iter().zip(std::iter::from_fn(next_line)) {
            Key::sign(sign).draw(pen, size, line, drawing);
        }
    }
}

fn draw_row(Row { indent, spans, values, is_lit }: Row, size: u32, mut line: Area, drawing: &mut Drawing) {
    if is_lit {
        drawing.fill(line, Ink::Key);
    }
    line.cut_left((Face::letter_width(size) * (2 * indent) as f32) as u32);
    line.cut_right(size / 4);
    let length: usize = spans.iter().map(|span| span.text.width()).sum();
    let fits = |value: &Span| Face::size_for(length + 1 + value.text.width(), line.width) >= size;
    if let Some(value) = values.into_iter().find(fits) {
        drawing.write(line, Anchor::Right, Lettering::mono(value, size));
    }
    let spans = spans.into_iter().map(|span| Span { is_bold: span.is_bold || is_lit, ..span }).collect();
    let size = size.min(Face::size_for(length, line.width));
    drawing.write(line, Anchor::Left, Lettering { face: Face::Mono, size, spans });
}

/// In two running lines, at the largest size that lets it.
pub(super) fn draw_strip(pen: PosterStyle, legend: &Legend, mut area: Area, drawing: &mut Drawing) {
    let keys =
        Vec::from_iter(legend.swatches.iter().map(Key::swatch).chain(legend.signs.iter().map(Key::sign)));
    let usual = pen.px(22);
    let length: u32 = keys.iter().map(|key| key.width(pen, usual)).sum();
    // A line's end is seldom filled.
    let size = usual.min(usual * area.width * 7 / 4 / length.max(1));
    area.cut_top(pen.px(12));
    let mut line = area.cut_top(area.height / 2);
    for key in keys {
        let width = key.width(pen, size);
        if width > line.width {
            line = area.cut_top(area.height);
        }
        if line.height > 0 {
            key.draw(pen, size, line.cut_left(width), drawing);
        }
    }
}

/// One entry of the legend.
struct Key<'a> {
    ground: Option<Ink>,
    sample: String,
    meaning: &'a str,
}

impl<'a> Key<'a> {
    fn swatch(Swatch { ink, letter, meaning }: &'a Swatch) -> Self {
        Self { ground: Some(*ink), sample: letter.to_string(), meaning }
    }

    fn sign(Sign { sample, meaning }: &'a Sign) -> Self {
        Self { ground: None, sample: sample.clone(), meaning }
    }

    fn meaning(&self, size: u32) -> Lettering {
        Lettering::sans(Span::new(self.meaning, Ink::Dim), size)
    }

    fn width(&self, pen: PosterStyle, size: u32) -> u32 {
        3 * size + pen.fonts.width(&self.meaning(size))
    }

    fn draw(self, pen: PosterStyle, size: u32, mut area: Area, drawing: &mut Drawing) {
        let side = size * 9 / 8;
        let sample = Area { width: side, ..area.cut_left(side + size / 2) }.centred(side, side);
        drawing.write(area, Anchor::Left, self.meaning(size));
        if let Some(ground) = self.ground {
            drawing.fill(sample, ground);
        }
        let ink = self.ground.map_or(Ink::Text, |ground| pen.theme.text_on(ground));
        drawing.write(sample, Anchor::Middle, Lettering::mono(Span::bold(self.sample, ink), size * 7 / 8));
    }
}
