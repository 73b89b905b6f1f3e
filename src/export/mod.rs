//! Slides, animations, web pages and worksheets, laid out from the same diagrams as the viewer.

mod animation;
mod drawing;
mod fonts;
mod grid;
mod page;
mod poster;
mod raster;
mod slide;
mod svg;
mod worksheet;

use std::path::Path;

use anyhow::{Context, bail};

pub(crate) use grid::Framing;
pub(crate) use page::web_page;
pub(crate) use slide::Slide;
pub(crate) use worksheet::{Assignment, Exercise};

use crate::files::{self, Existing};
use crate::scene::{Ink, Theme};
use crate::text::path_name;
use fonts::Fonts;
use poster::{Poster, PosterStyle};
use raster::Raster;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Picture(PictureKind),
    Html,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureKind {
    Gif,
    Png,
    Svg,
}

impl FileKind {
    pub fn of(path: &Path) -> anyhow::Result<Self> {
        Ok(match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("gif") => Self::Picture(PictureKind::Gif),
            Some("png") => Self::Picture(PictureKind::Png),
            Some("svg") => Self::Picture(PictureKind::Svg),
            Some("html" | "htm") => Self::Html,
            _ => bail!(
                "cannot tell what kind of file {} is: end its name with .png, .svg, .gif or .html",
                path_name(path)
            ),
        })
    }
}

/// Makes pictures of one kind, width and theme.
pub(crate) struct Press {
    kind: PictureKind,
    width: u32,
    theme: Theme,
    fonts: Fonts,
}

impl Press {
    /// An animation has many pictures, so unless a `width` is given it is half as wide as a slide.
    pub fn new(kind: PictureKind, width: Option<u32>, theme: Theme) -> Self {
        let usual = if kind == PictureKind::Gif { 960 } else { 1920 };
        Self { kind, width: width.unwrap_or(usual), theme, fonts: Fonts::load() }
    }

    /// `progress` hears an animation's frames done and frames in all.
    pub fn picture(&self, slide: &Slide, progress: impl Fn(usize, usize)) -> anyhow::Result<Vec<u8>> {
        let pen = PosterStyle { fonts: &self.fonts, theme: self.theme, width: self.width };
        let still = |least_side| Poster::new(pen, std::slice::from_ref(slide), least_side);
        match self.kind {
            PictureKind::Gif => animation::gif(slide, pen, progress),
            PictureKind::Png => {
                let poster = still(1);
                Raster::new(poster.draw(slide), poster.page, pen)?.png()
            }
            PictureKind::Svg => {
                // Each cell may be a shape of its own, so there are to be fewer.
                let poster = still(3);
                let content = svg::shapes(poster.draw(slide), self.theme);
                Ok(svg::document(content, poster.page, svg::colour(self.theme, Ink::Page)).into())
            }
        }
    }
}

pub(crate) fn write(path: &Path, content: &[u8], existing: Existing) -> anyhow::Result<()> {
    files::write(path, content, existing).with_context(|| format!("cannot write {}", path_name(path)))
}
