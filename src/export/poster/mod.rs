//! Lays a slide out as a picture of 16 by 9, or taller where its text needs that.

mod panels;
mod queue;

use super::Slide;
use super::drawing::{Anchor, Area, Drawing, Lettering};
use super::fonts::Fonts;
use super::grid::{GridLayout, Sides};
use crate::diagram::{Diagram, PanelKind, Span};
use crate::scene::{Ink, Theme};
use crate::text::Sentence;

/// Lengths are given for a picture of this width.
const DESIGN_WIDTH: u32 = 1920;
const MARGIN: u32 = 56;
const GAP: u32 = 24;
const SIDE_WIDTH: u32 = 560;
/// What the title and the text leave to the mazes, at the least.
const LEAST_BODY: u32 = 560;

/// What every part of a poster draws with.
#[derive(Clone, Copy)]
pub(super) struct PosterStyle<'a> {
    pub fonts: &'a Fonts,
    pub theme: Theme,
    /// Of the whole picture.
    pub width: u32,
}

type TypesetLines = Vec<(Lettering, Anchor)>;

impl PosterStyle<'_> {
    /// A length of the design, in this picture's pixels.
    fn px(self, length: u32) -> u32 {
        (length * self.width / DESIGN_WIDTH).max(1)
    }

    fn wrap(self, text: &Sentence, plain: Span, size: u32, width: u32) -> TypesetLines {
        if text.as_str().is_empty() {
            Vec::new()
        } else {
            self.fonts.wrap(text, &plain, self.px(size), width)
        }
    }

    /// A bold title, and a rule after it.
    fn heading(self, title: &str, size: u32, mut area: Area, drawing: &mut Drawing) {
        let title = Lettering::sans(Span::bold(title, Ink::Text), size);
        let width = self.fonts.width(&title);
        drawing.write(area.cut_left(width + size / 2), Anchor::Left, title);
        drawing.fill(area.centred(area.width, self.px(2)), Ink::Rule);
    }
}

fn line_height(size: u32) -> u32 {
    size * 7 / 5
}

pub(super) fn height_of(lines: &TypesetLines) -> u32 {
    lines.iter().map(|(line, _)| line_height(line.size)).sum()
}

pub(super) fn write_lines(lines: TypesetLines, mut area: Area, drawing: &mut Drawing) {
    for (line, anchor) in lines {
        drawing.write(area.cut_top(line_height(line.size)), anchor, line);
    }
}

/// Where everything goes. It stays the same through an animation.
pub(super) struct Poster<'a> {
    pen: PosterStyle<'a>,
    pub page: Area,
    header: Area,
    title: TypesetLines,
    text: Area,
    narration: Area,
    body: Option<MazeArea>,
}

/// The part with the mazes.
struct MazeArea {
    panes: Vec<PaneLayout>,
    /// Beside the maze or, where there are no panels, a strip for the legend under it.
    side: Area,
    strip: Area,
    side_size: u32,
}

struct PaneLayout {
    grid: GridLayout,
    score: Area,
    queues: Area,
}

impl<'a> Poster<'a> {
    /// With room for each of `frames`, which are one slide at several moments. Cells are merged rather than
    /// drawn smaller than `least_side`.
    pub fn new(pen: PosterStyle<'a>, frames: &[Slide], least_side: u32) -> Self {
        let (first, margin, gap) = (&frames[0], pen.px(MARGIN), pen.px(GAP));
        let width = pen.width - 2 * margin;
        let most = |measure: &dyn Fn(&Slide) -> u32| frames.iter().map(measure).max().unwrap_or(0);
        let corner = most(&|slide| pen.fonts.width(&corner(pen, slide)));
        let title =
            pen.wrap(&first.title.as_str().into(), Span::bold("", Ink::Text), 40, width - corner - gap);
        let header = height_of(&title).max(line_height(pen.px(40)));
        let text = most(&|slide| height_of(&text_lines(pen, slide, width)));
        let narration = most(&|slide| height_of(&narration_lines(pen, slide, width)));
        let least_body = if first.diagram.is_some() { pen.px(LEAST_BODY) } else { 0 };
        let edge = margin * 2 / 3;
        let height = (2 * edge + header + 2 * gap + least_body + text + narration).max(pen.width * 9 / 16);

        let mut room = Area::new(margin, edge, width, height - 2 * edge);
        let header = room.cut_top(header);
        room.cut_top(gap);
        let narration = room.cut_bottom(narration);
        let text = if first.diagram.is_some() { room.cut_bottom(text) } else { room.centred(width, text) };
        room.cut_bottom(gap);
        let body =
            first.diagram.as_ref().map(|diagram| MazeArea::new(pen, diagram, frames, room, least_side));
        Self { pen, page: Area::new(0, 0, pen.width, height), header, title, text, narration, body }
    }

    pub fn draw(&self, slide: &Slide) -> Drawing {
        let (pen, mut drawing, mut header) = (self.pen, Drawing::default(), self.header);
        let corner = corner(pen, slide);
        let place = header.cut_right(pen.fonts.width(&corner) + pen.px(GAP));
        drawing.write(Area { height: line_height(pen.px(40)), ..place }, Anchor::Right, corner);
        write_lines(self.title.clone(), header, &mut drawing);
        let text = text_lines(pen, slide, self.text.width);
        let widest = text.iter().map(|(line, _)| pen.fonts.width(line)).max().unwrap_or(0);
        let column =
            if self.body.is_some() { self.text } else { self.text.centred(widest, self.text.height) };
        write_lines(text, column, &mut drawing);
        write_lines(narration_lines(pen, slide, self.narration.width), self.narration, &mut drawing);
        if let (Some(body), Some(diagram)) = (&self.body, &slide.diagram) {
            body.draw(pen, diagram, &mut drawing);
        }
        drawing
    }
}

fn corner(pen: PosterStyle, slide: &Slide) -> Lettering {
    Lettering::sans(Span::new(slide.corner(), Ink::Dim), pen.px(26))
}

fn text_lines(pen: PosterStyle, slide: &Slide, width: u32) -> TypesetLines {
    let (size, width) = if slide.diagram.is_some() { (34, width) } else { (42, width * 5 / 6) };
    pen.wrap(&slide.text, Span::new("", Ink::Text), size, width)
}

/// It steps back where there is a text.
fn narration_lines(pen: PosterStyle, slide: &Slide, width: u32) -> TypesetLines {
    let (ink, size) = if slide.text.as_str().is_empty() { (Ink::Text, 32) } else { (Ink::Dim, 26) };
    pen.wrap(&slide.narration(), Span::new("", ink), size, width)
}

impl MazeArea {
    fn new(pen: PosterStyle, diagram: &Diagram, frames: &[Slide], room: Area, least_side: u32) -> Self {
        let kinds = diagram.panel_kinds();
        let has_legend = kinds.contains(&PanelKind::Legend);
        let arranged = |side_width, strip_height| {
            let mut room = room;
            let side = room.cut_right(side_width);
            room.cut_right(side_width.min(2 * pen.px(GAP)));
            let strip = room.cut_bottom(strip_height);
            let panes = PaneLayout::all(pen, &frames[0], diagram, room, least_side);
            Self { panes, side, strip, side_size: 0 }
        };
        let bare = arranged(0, if has_legend { pen.px(panels::STRIP_HEIGHT) } else { 0 });
        let beside = arranged(pen.px(SIDE_WIDTH), 0);
        let has_panels = kinds.iter().any(|&kind| kind.is_beside_the_maze() && diagram.is_worth_saving(kind));
        let size_of = |body: &Self| (body.panes[0].grid.cells.width, body.panes[0].grid.detail.room);
        let suits_legend = has_legend && diagram.runs.len() == 1 && size_of(&beside) >= size_of(&bare);
        if !has_panels && !suits_legend {
            return bare;
        }
        // A legend takes a whole picture to make, so only some frames are asked.
        let grid = beside.panes[0].grid;
        let asked = frames.iter().step_by(frames.len().div_ceil(8)).flat_map(|frame| &frame.diagram);
        let sizes = asked.map(|diagram| {
            let legend = diagram.legend(&[diagram.picture(0, grid.window, grid.detail)], grid.detail);
            panels::SidePanels::new(diagram, legend).size_in(beside.side)
        });
        Self { side_size: sizes.min().unwrap_or(0), ..beside }
    }

    fn draw(&self, pen: PosterStyle, diagram: &Diagram, drawing: &mut Drawing) {
        let mut pictures = Vec::new();
        for (index, pane) in self.panes.iter().enumerate() {
            pictures.push(pane.grid.draw(diagram, index, pen.theme, drawing));
            if pane.score.height > 0 {
                draw_score(pen, diagram, index, pane.score, drawing);
            }
            queue::draw(pen, diagram, index, pane.queues, drawing);
        }
        let legend = diagram.legend(&pictures, self.panes[0].grid.detail);
        if self.side.width > 0 {
            panels::SidePanels::new(diagram, legend).draw(pen, self.side_size, self.side, drawing);
        } else if self.strip.height > 0 {
            panels::draw_strip(pen, &legend, self.strip, drawing);
        }
    }
}

impl PaneLayout {
    fn all(pen: PosterStyle, slide: &Slide, diagram: &Diagram, mut room: Area, least_side: u32) -> Vec<Self> {
        let (count, gap) = (diagram.runs.len().max(1) as u32, 2 * pen.px(GAP));
        let width = (room.width - (count - 1) * gap) / count;
        let has_queues = diagram.panel_kinds().contains(&PanelKind::Queue);
        let rows =
            diagram.runs.iter().map(|run| run.replay.rules().problem().searchers().count() as u32).max();
        let queues = if has_queues { rows.unwrap_or(0) * pen.px(queue::HEIGHT) } else { 0 };
        let pane = |_| {
            let mut area = room.cut_left(width);
            room.cut_left(gap);
            let queues = area.cut_bottom(queues);
            let score = area.cut_bottom(if count > 1 { pen.px(52) } else { 0 });
            let sides = Sides { least: least_side, most: pen.px(170) };
            Self { grid: GridLayout::fit(diagram, slide.framing, area, sides, pen.px(22)), score, queues }
        };
        (0..count).map(pane).collect()
    }
}

fn draw_score(pen: PosterStyle, diagram: &Diagram, pane: usize, area: Area, drawing: &mut Drawing) {
    let [name, figures] = diagram.score(pane);
    let mut score = Lettering::sans(name, pen.px(28));
    score.spans.extend([Span::new(": ", Ink::Text), figures]);
    score.size = score.size.min(score.size * area.width / pen.fonts.width(&score).max(1));
    drawing.write(area, Anchor::Middle, score);
}
