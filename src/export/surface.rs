//! What a picture is drawn on: rectangles and monospaced text, in the theme's inks.

use crate::scene::Ink;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    pub x: u32,
    pub y: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Font {
    Small,
    Plain,
    Bold,
}

impl Font {
    /// The width and height of one character.
    pub const fn extent(self) -> Point {
        match self {
            Self::Small => Point { x: 6, y: 10 },
            Self::Plain | Self::Bold => Point { x: 9, y: 18 },
        }
    }
}

pub(super) trait Surface {
    /// Where rectangles overlap, the later ink must be drawn later. Text lies over all of them.
    fn fill(&mut self, corner: Point, extent: Point, ink: Ink);

    /// Lets what is filled from now on lie over all that has been, whatever its ink.
    fn begin_layer(&mut self) {}

    fn write(&mut self, corner: Point, text: &str, font: Font, ink: Ink);
}
