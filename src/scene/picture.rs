//! A painted window on a maze, ready for a terminal or an image.

use super::Ink;
use crate::maze::{Axis, Cost, Edge, Maze, Offset, Pair, Pos, Region, Size};
use crate::text::Origin;

/// What is written on a cell, if there is room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    None,
    Letter(char),
    /// Both walkers, in one cell.
    Letters(Pair<char>),
    /// Steps from one walker.
    Depth(u32),
    /// What it costs to enter floor that has not been reached.
    Cost(Cost),
    /// Steps from each.
    Depths(Pair<u32>),
    /// A shrubbery, with each distance once it is known.
    Shrubbery(Pair<Option<u32>>),
}

impl Label {
    /// The longest form of the label that fits in `room` characters.
    pub fn text(self, room: usize) -> Option<String> {
        let known = |steps: Option<u32>| steps.map_or("?".into(), |steps| steps.to_string());
        let fits = |text: String| (text.len() <= room).then_some(text);
        match self {
            Self::None => None,
            Self::Letter(letter) => Some(letter.into()),
            Self::Letters(Pair(letters)) => Some(letters.iter().take(room.max(1)).collect()),
            Self::Cost(cost) => {
                Some(if room >= 2 { format!("+{}", cost.digit()) } else { cost.digit().into() })
            }
            Self::Depth(steps) => fits(steps.to_string()),
            Self::Depths(Pair([first, second])) => fits(format!("{first}/{second}")),
            Self::Shrubbery(Pair([None, None])) => Some("*".into()),
            Self::Shrubbery(Pair([first, second])) => {
                let sum =
                    first.zip(second).map_or(String::new(), |(first, second)| format!("={}", first + second));
                fits(format!("{}+{}{sum}", known(first), known(second))).or(Some("*".into()))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub ink: Ink,
    pub label: Label,
}

impl Look {
    pub fn lettered(ink: Ink, letter: char) -> Self {
        Self { ink, label: Label::Letter(letter) }
    }
}

impl From<Ink> for Look {
    fn from(ink: Ink) -> Self {
        Self { ink, label: Label::None }
    }
}

/// A rectangle of pixels, each a square block of `scale` by `scale` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    /// The top left pixel, counted in pixels.
    pub corner: Pos,
    pub size: Size,
    pub scale: u32,
}

impl Window {
    pub fn whole(maze: Size, scale: u32) -> Self {
        Self {
            corner: Pos::default(),
            size: Size::nearest(maze.rows().div_ceil(scale), maze.cols().div_ceil(scale)),
            scale,
        }
    }

    /// The pixel of the window that shows the cell at `pos`.
    pub fn pixel_of(self, pos: Pos) -> Option<Pos> {
        let row = (pos.row / self.scale).checked_sub(self.corner.row)?;
        let pixel = Pos::new(row, (pos.col / self.scale).checked_sub(self.corner.col)?);
        self.size.contains(pixel).then_some(pixel)
    }

    /// The first cell of `pixel`.
    pub fn cell_of(self, pixel: Pos) -> Pos {
        Pos::new((self.corner.row + pixel.row) * self.scale, (self.corner.col + pixel.col) * self.scale)
    }

    /// A ruler's round numbers, at least `spacing` pixels apart, each with the pixel that holds it.
    pub fn ticks(
        self,
        axis: Axis,
        maze: Size,
        spacing: u32,
        Origin(origin): Origin,
    ) -> impl Iterator<Item = (u32, u32)> {
        let mut round = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        let every = round.find(|&every| every >= spacing.saturating_mul(self.scale)).unwrap_or(1_000_000_000);
        let start = axis.of(self.corner) * self.scale + origin;
        let end =
            ((axis.of(self.corner) + axis.count(self.size)) * self.scale).min(axis.count(maze)) + origin;
        (start.next_multiple_of(every)..end)
            .step_by(every as usize)
            .map(move |number| (number, (number - start) / self.scale))
    }

    /// The fewest steps from `pos` into the window.
    pub(super) fn distance_from(self, pos: Pos) -> u32 {
        let (first, past) =
            (self.cell_of(Pos::default()), self.cell_of(Pos::new(self.size.rows(), self.size.cols())));
        pos.chebyshev(Pos::new(
            pos.row.clamp(first.row, past.row - 1),
            pos.col.clamp(first.col, past.col - 1),
        ))
    }
}

pub(crate) struct Picture {
    pub window: Window,
    pub(super) looks: Vec<Look>,
    /// For each pixel, in a detailed scene; otherwise empty.
    pub(super) arrivals: Vec<Pair<Option<Arrival>>>,
    pub(super) links: Vec<Link>,
    /// The pixels that have a highlight round them.
    pub(super) rings: Vec<Pos>,
    /// The maze, where it has thin walls and each pixel is a cell.
    pub(super) thin_maze: Option<Maze>,
}

/// How a walker has reached a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrival {
    pub distance: u32,
    /// The step back to the cell that added it. A start has none.
    pub parent: Option<Offset>,
    /// What the cell cost to enter, unless it is plain.
    pub cost: Option<Cost>,
}

/// One step of a route, between two pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub ends: [Pos; 2],
    pub ink: Ink,
}

impl Picture {
    pub fn rows(&self) -> impl Iterator<Item = &[Look]> {
        self.looks.chunks(self.window.size.cols() as usize)
    }

    /// Pixels outside the window are page.
    pub fn at(&self, pixel: Pos) -> Look {
        let size = self.window.size;
        if size.contains(pixel) { self.looks[self.index(pixel)] } else { Ink::Page.into() }
    }

    pub fn arrivals(&self, pixel: Pos) -> Pair<Option<Arrival>> {
        self.arrivals.get(self.index(pixel)).copied().unwrap_or_default()
    }

    pub fn links(&self) -> &[Link] {
        &self.links
    }

    pub fn rings(&self) -> &[Pos] {
        &self.rings
    }

    /// Highlights the cell at `pos`, and leaves it its colour.
    pub fn ring(&mut self, pos: Pos) {
        self.rings.extend(self.window.pixel_of(pos));
    }

    /// Shows `region` as selected. Its pieces and its walls can still be told.
    pub fn select(&mut self, region: Region) {
        let window = self.window;
        for (pixel, look) in window.size.positions().zip(&mut self.looks) {
            if region.contains(window.cell_of(pixel))
                && !matches!(look.label, Label::Letter(letter) if !letter.is_ascii_digit())
            {
                look.ink = if look.ink.is_wall() { Ink::SelectedWall } else { Ink::Selected };
            }
        }
    }

    /// Whether a thin wall stands on that border of a pixel.
    pub fn has_wall_on(&self, edge: Edge) -> bool {
        self.thin_maze
            .as_ref()
            .is_some_and(|maze| maze.has_wall_on(edge.moved_to(self.window.cell_of(edge.pos()))))
    }

    /// The borders of pixels on which thin walls stand.
    pub fn thin_walls(&self) -> impl Iterator<Item = Edge> {
        let edges = self.thin_maze.iter().flat_map(|_| self.window.size.edges());
        edges.filter(|&edge| self.has_wall_on(edge))
    }

    /// The inks that it has, each as [`Ink::plain`].
    pub fn inks(&self) -> impl Iterator<Item = Ink> + use<> {
        let mut is_used = vec![false; Ink::ALL.len()];
        self.looks.iter().for_each(|look| is_used[look.ink as usize] = true);
        is_used[Ink::Wall as usize] |= self.thin_walls().next().is_some();
        is_used[Ink::Highlight as usize] |= !self.rings.is_empty();
        Ink::ALL.iter().filter(move |&&ink| is_used[ink as usize]).map(|ink| ink.plain())
    }

    fn index(&self, pixel: Pos) -> usize {
        (pixel.row * self.window.size.cols() + pixel.col) as usize
    }

    /// The pixel that shows the cell at `pos`, if it is in the window.
    pub(super) fn showing(&mut self, pos: Pos) -> Option<&mut Look> {
        let index = self.index(self.window.pixel_of(pos)?);
        Some(&mut self.looks[index])
    }

    /// Shows `look` at `pos`, in place of all that was there.
    pub fn put(&mut self, pos: Pos, look: Look) {
        let Some(index) = self.window.pixel_of(pos).map(|pixel| self.index(pixel)) else { return };
        self.looks[index] = look;
        if let Some(arrivals) = self.arrivals.get_mut(index) {
            *arrivals = Pair::default();
        }
    }

    /// Colours the cell at `pos`, unless it shows something that matters more. Its label stays.
    pub fn tint(&mut self, pos: Pos, ink: Ink) {
        if let Some(shown) = self.showing(pos) {
            shown.ink = shown.ink.max(ink);
        }
    }

    /// Colours the cell at `pos`, whatever it shows. Its label stays.
    pub fn recolour(&mut self, pos: Pos, ink: Ink) {
        if let Some(shown) = self.showing(pos) {
            shown.ink = ink;
        }
    }

    /// Colours a run of neighbouring cells, at a cost that the window bounds.
    pub fn thread(&mut self, cells: &[Pos], ink: Ink) {
        const LONGEST_STEP: u32 = 2;
        let window = self.window;
        let stride = if window.scale == 1 {
            1
        } else {
            (window.scale as usize / 2).max(cells.len() / window.size.cells())
        };
        let mut index = 0;
        while let Some(&pos) = cells.get(index) {
            self.tint(pos, ink);
            if let Some(&next) = cells.get(index + 1).filter(|_| !self.arrivals.is_empty())
                && let [Some(from), Some(to)] = [pos, next].map(|end| window.pixel_of(end))
            {
                self.links.push(Link { ends: [from, to], ink });
            }
            // The run cannot get back into the window in fewer steps than it is away.
            index += stride.max((window.distance_from(pos) / LONGEST_STEP) as usize);
        }
    }
}
