//! Lays out a picture: title, one or two mazes, legend and caption.

use std::sync::Arc;

use super::surface::{Font, Point, Surface};
use crate::diagram::{Alphabet, Detail, Diagram, Overlay, Room, Swatch};
use crate::maze::{Axis, Edge, Pos, Size};
use crate::run::Run;
use crate::scene::{Ink, Picture, Stage, Theme, Window, paint_visit, scales};
use crate::search::{Grain, Moment};
use crate::text::Origin;

pub(super) const MARGIN: u32 = 16;
pub(super) const LINE: u32 = 22;
const LETTER: u32 = Font::Plain.extent().x;
const LEAST_WIDTH: u32 = 720;
const LARGEST_CELL: u32 = 64;
const LEAST_SIDE_WITH_BORDERS: u32 = 3;
const CAPTION_LINES: u32 = 3;
const LEGEND_ENTRY: u32 = 180;
/// Room for the row numbers, and above the maze for the column numbers.
const RULER: Point = Point { x: 24, y: 12 };

/// What to show, at any moment.
#[derive(Clone)]
pub(crate) struct Poster {
    pub title: String,
    pub stage: Arc<Stage>,
    /// A search, and perhaps a second one beside it.
    pub runs: Vec<Arc<Run>>,
    /// `None` for the whole maze.
    pub window: Option<Window>,
    pub grain: Grain,
    pub theme: Theme,
    pub origin: Origin,
}

/// Sizes that stay the same through an animation.
pub(super) struct Plan {
    pub extent: Point,
    window: Window,
    /// The side of one of the window's pixels.
    side: u32,
    legend: Vec<Swatch>,
    legend_top: u32,
}

impl Poster {
    /// `finest` is the least side that a cell may be drawn with before cells are merged, and
    /// `most` the longest side of the whole maze.
    pub(super) fn plan(&self, finest: u32, most: u32, moments: &[Moment]) -> Plan {
        let panes = self.runs.len() as u32;
        let most = if panes == 1 { most } else { 700 };
        let size = self.stage.maze.size();
        let side_for = |size: Size| (most / size.rows().max(size.cols())).min(LARGEST_CELL);
        let mut wholes = scales(size).map(|scale| Window::whole(size, scale));
        let window = self
            .window
            .or_else(|| wholes.find(|whole| side_for(whole.size) >= finest))
            .unwrap_or(Window::whole(size, 1));
        // Mazes that are comfortably visible need not fill the largest picture.
        let side = side_for(window.size).min((640 / window.size.rows()).max(8)).max(1);
        let width = (panes * (RULER.x + window.size.cols() * side + MARGIN) + MARGIN)
            .max(LEAST_WIDTH + (panes - 1) * LEGEND_ENTRY);
        let legend_top = 2 * MARGIN + RULER.y + LINE * panes + window.size.rows() * side + MARGIN / 2;
        let legend = self.legend(window, side, moments);
        let legend_lines = (legend.len() as u32).div_ceil((width - MARGIN) / LEGEND_ENTRY);
        let height = legend_top + LINE * (legend_lines + CAPTION_LINES) + MARGIN;
        Plan { extent: Point { x: width, y: height }, window, side, legend, legend_top }
    }

    fn paint(&self, pane: usize, window: Window, moment: Moment, side: u32) -> Picture {
        let (run, moment) = (&self.runs[pane], Run::moment_in(&self.runs, pane, moment));
        let mut scene = run.scene(&self.stage, moment);
        scene.is_chequered = side >= 24;
        scene.shades_thin_walls = side < LEAST_SIDE_WITH_BORDERS;
        let mut picture = scene.paint(window);
        if self.grain == Grain::Cell || !run.replay.rules().strategy().is_layered() {
            paint_visit(&run.replay.at(moment), &mut picture);
        }
        picture
    }

    /// For all that shows at any of `moments`.
    fn legend(&self, window: Window, side: u32, moments: &[Moment]) -> Vec<Swatch> {
        let diagram = Diagram {
            stage: self.stage.clone(),
            words: self.runs[0].words(self.origin),
            runs: self.runs.clone(),
            moment: Moment(0),
            grain: self.grain,
            cursor: None,
            spotlight: None,
            overlay: Overlay::Pieces,
            highlights: Vec::new(),
            panels: crate::diagram::Panels::Watched,
            language: Default::default(),
            alphabet: Alphabet::Unicode,
        };
        let detail =
            Detail { room: Room::Nothing, has_arrows: false, has_borders: true, is_chequered: false };
        let panes = 0..self.runs.len();
        let pictures = moments
            .iter()
            .flat_map(|&moment| panes.clone().map(move |pane| self.paint(pane, window, moment, side)));
        diagram.legend(&Vec::from_iter(pictures), detail).swatches
    }

    pub(super) fn draw(&self, plan: &Plan, moment: Moment, surface: &mut impl Surface) {
        let (first, columns) = (&self.runs[0], ((plan.extent.x - 2 * MARGIN) / LETTER) as usize);
        let clock = format!("{} mode, {}", first.replay.rules().mode().name(), first.clock(moment));
        let clock = if self.runs.len() > 1 { String::new() } else { clock };
        let title = textwrap::wrap(&self.title, columns - clock.len() - 2).swap_remove(0);
        surface.write(Point { x: MARGIN, y: MARGIN - 4 }, &title, Font::Bold, Ink::Text);
        surface.write(
            Point { x: plan.extent.x - MARGIN - LETTER * clock.len() as u32, y: MARGIN - 4 },
            &clock,
            Font::Plain,
            Ink::Dim,
        );

        let pane_width = (plan.extent.x - MARGIN) / self.runs.len() as u32;
        for (number, pane) in (0..).zip(0..self.runs.len()) {
            let x = MARGIN
                + number * pane_width
                + (pane_width + RULER.x - MARGIN - plan.window.size.cols() * plan.side) / 2;
            let picture = self.paint(pane, plan.window, moment, plan.side);
            let corner = Point { x, y: MARGIN + LINE + RULER.y };
            self.draw_cells(&picture, corner, plan.side, surface);
            self.draw_rulers(plan, corner, surface);
            if self.runs.len() > 1 {
                let corner = Point { x: MARGIN + number * pane_width, y: plan.legend_top - LINE - MARGIN };
                surface.write(
                    corner,
                    &Run::score(&self.runs, pane, moment).join(": "),
                    Font::Plain,
                    Ink::Text,
                );
            }
        }

        let per_line = (plan.extent.x - MARGIN) / LEGEND_ENTRY;
        for (number, look) in (0..).zip(&plan.legend) {
            let (x, y) = (
                MARGIN + number % per_line * LEGEND_ENTRY,
                plan.legend_top - MARGIN / 2 + number / per_line * LINE,
            );
            surface.fill(Point { x, y: y + 1 }, Point { x: 16, y: 16 }, look.ink);
            let letter = look.letter.to_string();
            surface.write(Point { x: x + 4, y }, &letter, Font::Bold, self.theme.text_on(look.ink));
            surface.write(Point { x: x + 22, y }, &look.meaning, Font::Plain, Ink::Dim);
        }
        let caption = Run::joint_caption(&self.runs, moment, self.grain, self.origin);
        for (number, line) in (0..CAPTION_LINES).zip(textwrap::wrap(caption.as_str(), columns)) {
            surface.write(
                Point { x: MARGIN, y: plan.extent.y - MARGIN - (CAPTION_LINES - number) * LINE },
                &line,
                Font::Plain,
                Ink::Text,
            );
        }
    }

    fn draw_rulers(&self, &Plan { window, side, .. }: &Plan, corner: Point, surface: &mut impl Surface) {
        let (size, letter) = (self.stage.maze.size(), Font::Small.extent());
        let spacing = if side >= 20 { 1 } else { 60_u32.div_ceil(side) };
        for (number, pixel) in window.ticks(Axis::Column, size, spacing, self.origin) {
            let text = number.to_string();
            let x = corner.x + pixel * side + side.saturating_sub(letter.x * text.len() as u32) / 2;
            surface.write(Point { x, y: corner.y - RULER.y }, &text, Font::Small, Ink::Dim);
        }
        for (number, pixel) in window.ticks(Axis::Row, size, spacing, self.origin) {
            let text = number.to_string();
            let x = corner.x.saturating_sub(4 + letter.x * text.len() as u32);
            surface.write(
                Point { x, y: corner.y + pixel * side + side.saturating_sub(letter.y) / 2 },
                &text,
                Font::Small,
                Ink::Dim,
            );
        }
    }

    fn draw_cells(&self, picture: &Picture, corner: Point, side: u32, surface: &mut impl Surface) {
        let at = |pixel: Pos| Point { x: corner.x + pixel.col * side, y: corner.y + pixel.row * side };
        for (row, looks) in (0..).zip(picture.rows()) {
            let mut col = 0;
            for run in looks.chunk_by(|a, b| a.ink == b.ink) {
                surface.fill(
                    at(Pos::new(row, col)),
                    Point { x: run.len() as u32 * side, y: side },
                    run[0].ink,
                );
                col += run.len() as u32;
            }
        }
        draw_thin_walls(picture, corner, side, Ink::Wall, surface);
        if side < Font::Small.extent().y {
            return;
        }
        for pixel in picture.window.size.positions() {
            let look = picture.at(pixel);
            // In small cells, numbers everywhere would hide the frontier.
            let is_wanted = side >= 30 || look.ink.is_frontier() || !look.label.is_depth();
            let Some(text) =
                look.label.text(((side - 2) / Font::Small.extent().x) as usize).filter(|_| is_wanted)
            else {
                continue;
            };
            let is_roomy = side >= Font::Bold.extent().y && text.len() as u32 * LETTER + 4 <= side;
            let font = if !is_roomy {
                Font::Small
            } else if look.ink > Ink::CoveredEdge {
                Font::Bold
            } else {
                Font::Plain
            };
            let (x, y) = (
                at(pixel).x + (side - text.len() as u32 * font.extent().x) / 2,
                at(pixel).y + (side - font.extent().y) / 2,
            );
            surface.write(Point { x, y }, &text, font, self.theme.text_on(look.ink));
        }
    }
}

/// On cells of that `side`, the first of which is at `corner`.
pub(super) fn draw_thin_walls(
    picture: &Picture,
    corner: Point,
    side: u32,
    ink: Ink,
    surface: &mut impl Surface,
) {
    surface.begin_layer();
    let thickness = (side / 7).clamp(1, 5);
    for edge in picture.thin_walls() {
        let Pos { row, col } = edge.pos();
        let start =
            Point { x: corner.x + col * side - thickness / 2, y: corner.y + row * side - thickness / 2 };
        let (x, y) = if matches!(edge, Edge::Above(_)) { (side, 0) } else { (0, side) };
        surface.fill(start, Point { x: x + thickness, y: y + thickness }, ink);
    }
}
