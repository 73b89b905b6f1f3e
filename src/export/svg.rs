//! SVG: one path for each ink, and text that stays text.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::surface::{Font, Point, Surface};
use crate::scene::{Ink, Theme};

pub(super) struct Svg {
    extent: Point,
    theme: Theme,
    /// The layers that are finished, and the paths of the one that is not.
    layers: String,
    paths: BTreeMap<Ink, String>,
    texts: String,
}

impl Svg {
    pub fn new(extent: Point, theme: Theme, page: Ink) -> Self {
        let mut svg =
            Self { extent, theme, layers: String::new(), paths: BTreeMap::new(), texts: String::new() };
        svg.fill(Point { x: 0, y: 0 }, extent, page);
        svg.begin_layer();
        svg
    }

    fn layer(&self) -> String {
        self.paths
            .iter()
            .map(|(&ink, path)| format!("<path fill=\"{}\" d=\"{path}\"/>\n", self.colour(ink)))
            .collect()
    }

    fn colour(&self, ink: Ink) -> String {
        let [red, green, blue] = self.theme.rgb(ink);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Surface for Svg {
    fn fill(&mut self, Point { x, y }: Point, extent: Point, ink: Ink) {
        let _ = write!(self.paths.entry(ink).or_default(), "M{x} {y}h{}v{}H{x}z", extent.x, extent.y);
    }

    fn begin_layer(&mut self) {
        self.layers += &self.layer();
        self.paths.clear();
    }

    fn write(&mut self, corner: Point, text: &str, font: Font, ink: Ink) {
        // A monospaced character is about three fifths as wide as its font is large.
        let (size, baseline) = (font.extent().x * 5 / 3, corner.y + font.extent().y * 7 / 9);
        let weight = if font == Font::Bold { r#" font-weight="bold""# } else { "" };
        let (colour, text) =
            (self.colour(ink), text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"));
        let _ = writeln!(
            self.texts,
            r#"<text x="{}" y="{baseline}" font-size="{size}" fill="{colour}"{weight}>{text}</text>"#,
            corner.x
        );
    }
}

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Point { x: width, y: height } = self.extent;
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}""#
        )?;
        writeln!(
            f,
            r#" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" shape-rendering="crispEdges">"#
        )?;
        writeln!(f, "{}{}{}</svg>", self.layers, self.layer(), self.texts)
    }
}
