//! Rectangles and lines of text, placed to the pixel. PNG, GIF, SVG and HTML all draw these.

use crate::diagram::Span;
use crate::scene::Ink;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Area {
    pub y: u32,
    pub x: u32,
    pub width: u32,
    pub height: u32,
}

impl Area {
    pub fn new(x: u32, y: u32, width: u32, height: u32) -> Self {
        Self { y, x, width, height }
    }

    pub fn right(self) -> u32 {
        self.x + self.width
    }

    pub fn bottom(self) -> u32 {
        self.y + self.height
    }

    /// Takes that much off the top, or all that is left, and returns it.
    pub fn cut_top(&mut self, height: u32) -> Self {
        let part = Self { height: height.min(self.height), ..*self };
        self.y += part.height;
        self.height -= part.height;
        part
    }

    pub fn cut_bottom(&mut self, height: u32) -> Self {
        let height = height.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn cut_left(&mut self, width: u32) -> Self {
        let part = Self { width: width.min(self.width), ..*self };
        self.x += part.width;
        self.width -= part.width;
        part
    }

    pub fn cut_right(&mut self, width: u32) -> Self {
        let width = width.min(self.width);
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// An area of that size in the middle of this one.
    pub fn centred(self, width: u32, height: u32) -> Self {
        let [x, y] =
            [self.width.saturating_sub(width), self.height.saturating_sub(height)].map(|spare| spare / 2);
        Self::new(self.x + x, self.y + y, width, height)
    }
}

/// A later one covers an earlier one, and text lies over them all. Within one, no order is promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Stacking {
    Ground,
    Links,
    ThinWalls,
    Highlights,
    Cursor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Fill {
    pub layer: Stacking,
    pub ink: Ink,
    pub area: Area,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Face {
    Sans,
    Mono,
}

impl Face {
    /// The room that a letter of [`Self::Mono`] takes, at that size.
    pub fn letter_width(size: u32) -> f32 {
        0.602 * size as f32
    }

    /// The largest size at which so many such letters fit in `width`.
    pub fn size_for(letters: usize, width: u32) -> u32 {
        (width as f32 / (Self::letter_width(1) * letters.max(1) as f32)) as u32
    }

    /// Code has its own face, wherever it stands.
    pub fn of(self, span: &Span) -> Self {
        if span.ink == Ink::Code { Self::Mono } else { self }
    }
}

/// One line of text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Lettering {
    pub face: Face,
    /// The height of the em, in pixels.
    pub size: u32,
    pub spans: Vec<Span>,
}

impl Lettering {
    pub fn sans(span: Span, size: u32) -> Self {
        Self { face: Face::Sans, size, spans: vec![span] }
    }

    pub fn mono(span: Span, size: u32) -> Self {
        Self { face: Face::Mono, size, spans: vec![span] }
    }
}

/// Which part of a line stands at its `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Anchor {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Text {
    pub baseline: u32,
    pub x: u32,
    pub anchor: Anchor,
    pub lettering: Lettering,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Drawing {
    pub fills: Vec<Fill>,
    pub texts: Vec<Text>,
}

impl Drawing {
    pub fn fill(&mut self, area: Area, ink: Ink) {
        self.fill_on(Stacking::Ground, area, ink);
    }

    pub fn fill_on(&mut self, layer: Stacking, area: Area, ink: Ink) {
        if area.width > 0 && area.height > 0 {
            self.fills.push(Fill { layer, ink, area });
        }
    }

    /// Halfway down `area`.
    pub fn write(&mut self, area: Area, anchor: Anchor, lettering: Lettering) {
        let x = match anchor {
            Anchor::Left => area.x,
            Anchor::Middle => area.x + area.width / 2,
            Anchor::Right => area.right(),
        };
        // Capitals and digits are about three quarters of an em high.
        let baseline = area.y + (area.height + lettering.size * 3 / 4) / 2;
        if lettering.size > 0 && lettering.spans.iter().any(|span| !span.text.trim().is_empty()) {
            self.texts.push(Text { baseline, x, anchor, lettering });
        }
    }
}
