//! One slide as a section of the page, with all its frames.

use maud::{Markup, PreEscaped, html};

use super::reel::{Frames, Reel};
use super::{guesses, panels, sentence};
use crate::diagram::{Diagram, PanelKind, is_small};
use crate::export::Slide;
use crate::export::drawing::{Area, Drawing, Fill, Text};
use crate::export::grid::{GridLayout, Sides};
use crate::export::svg;
use crate::run::Run;
use crate::scene::Theme;
use crate::search::{Moment, Timeline};

/// Longer searches skip stops.
const MOST_FRAMES: u32 = 1000;
/// So do those of large mazes: this bounds the cells of all the frames together.
const MOST_CELLS: usize = 4_000_000;
/// The units in which the mazes are drawn are the pixels of a laptop's screen, roughly.
const ROOM: Area = Area { x: 0, y: 0, width: 1100, height: 700 };
const SIDES: Sides = Sides { least: 6, most: 96 };

pub(super) fn section(slide: &Slide, theme: Theme) -> Markup {
    let timeline =
        slide.diagram.as_ref().and_then(|diagram| Run::joint_timeline(&diagram.runs, diagram.grain));
    let (Some(diagram), Some(timeline)) = (&slide.diagram, timeline) else {
        return html! { section.prose { (header(slide, html! {})) div.text { (paragraphs(slide)) } } };
    };
    let room = if diagram.runs.len() > 1 { Area { width: ROOM.height, ..ROOM } } else { ROOM };
    let ruler_size = if is_small(&diagram.stage.maze) { 24 } else { 16 };
    let grid = GridLayout::fit(diagram, slide.framing, room, SIDES, ruler_size);
    let schedule = FrameMoments::new(slide, diagram, timeline, grid);
    let mut film = Film::default();
    film.panes.resize_with(diagram.runs.len(), PaneFilm::default);
    for (frame, &moment) in schedule.moments.iter().enumerate() {
        film.add(frame, &slide.frame(moment), grid, theme);
    }

    let (shown, question) = (schedule.frame_of(diagram.moment), slide.question());
    // It plays up to its own moment, if that is where the excerpt ends.
    let play_from = slide.excerpt.filter(|&(_, to)| schedule.frame_of(to) == shown).map(|(from, _)| from);
    let view = FrameWriter { frames: schedule.moments.len(), shown };
    let bounds = grid.bounds(diagram.stage.maze.size());
    html! {
        section data-last=(view.frames - 1) data-opening=(shown) data-pace=(schedule.pace)
            data-play-from=[play_from.map(|from| schedule.frame_of(from)).filter(|&from| from < shown)]
            data-answered=[question.map(|question| schedule.frame_of(question.after))] {
            (header(slide, view.blocks(film.clock)))
            div.panes {
                @for pane in film.panes {
                    figure {
                        svg viewBox=(svg::view_box(bounds)) aria-label="The maze" {
                            g aria-hidden="true" { (view.shapes(pane.fills, pane.texts, theme)) }
                            @if let Some(question) = question { (guesses::cells(question, diagram, grid)) }
                        }
                        figcaption { (view.blocks(pane.below)) }
                    }
                }
            }
            div.words {
                div.text.stack { (view.blocks(film.text)) }
                div.narration.stack.aside[!slide.text.as_str().is_empty() && question.is_none()] { (view.blocks(film.narration)) }
            }
            aside {
                @if let Some(question) = question { (guesses::panel(question)) }
                (view.blocks(film.side))
                @if diagram.panel_kinds().contains(&PanelKind::Legend) {
                    h2 { "Legend" }
                    div.legend { (view.blocks(film.legend)) }
                }
            }
        }
    }
}

fn header(slide: &Slide, clock: Markup) -> Markup {
    html! { header { h1 dir="auto" { (slide.title) } div.folio { (slide.folio) div.clock { (clock) } } } }
}

fn paragraphs(slide: &Slide) -> Markup {
    html! { @for line in slide.text.paragraphs() { p dir="auto" { (sentence(&line)) } } }
}

/// The moments that have a frame.
struct FrameMoments {
    moments: Vec<Moment>,
    /// Frames a second.
    pace: u32,
}

impl FrameMoments {
    fn new(slide: &Slide, diagram: &Diagram, timeline: Timeline, grid: GridLayout) -> Self {
        let most = MOST_FRAMES.min((MOST_CELLS / grid.window.size.cells()) as u32);
        let mut moments = timeline.spread(Moment(0), Moment::END, most);
        let (from, to) = slide.excerpt.unwrap_or((Moment(0), Moment::END));
        let is_whole = (from, to) == (Moment(0), Moment::END);
        let pace =
            if is_whole { timeline.stops_a_second() } else { timeline.stops_a_second_between(from, to) };
        let pace = (u64::from(pace) * moments.len() as u64).div_ceil(u64::from(timeline.stops()) + 1) as u32;
        let needed =
            [diagram.moment, from, to].into_iter().chain(slide.question().map(|question| question.after));
        moments.extend(needed.map(|moment| moment.min(timeline.end)));
        moments.sort();
        moments.dedup();
        Self { moments, pace }
    }

    fn frame_of(&self, moment: Moment) -> usize {
        self.moments.partition_point(|&other| other < moment).min(self.moments.len() - 1)
    }
}

/// An element's markup, after what decides its place among the others.
type RankedMarkup = (panels::Rank, String);

#[derive(Default)]
struct Film {
    panes: Vec<PaneFilm>,
    clock: Reel<RankedMarkup>,
    text: Reel<RankedMarkup>,
    narration: Reel<RankedMarkup>,
    side: Reel<RankedMarkup>,
    legend: Reel<RankedMarkup>,
}

#[derive(Default)]
struct PaneFilm {
    fills: Reel<Fill>,
    texts: Reel<Text>,
    below: Reel<RankedMarkup>,
}

impl Film {
    fn add(&mut self, frame: usize, slide: &Slide, grid: GridLayout, theme: Theme) {
        let Some(diagram) = &slide.diagram else { return };
        let blocks = |parts: Vec<(panels::Rank, Markup)>| {
            parts.into_iter().map(|(rank, part)| (rank, part.into_string()))
        };
        let only = |part: Markup| [(panels::Rank::default(), part.into_string())];
        let mut pictures = Vec::new();
        for (index, pane) in self.panes.iter_mut().enumerate() {
            let mut drawing = Drawing::default();
            pictures.push(grid.draw(diagram, index, theme, &mut drawing));
            pane.fills.add(frame, drawing.fills);
            pane.texts.add(frame, drawing.texts);
            pane.below.add(frame, blocks(panels::below(diagram, index)));
        }
        self.clock.add(frame, only(html! { (diagram.clock()) }));
        self.text.add(frame, only(paragraphs(slide)));
        self.narration.add(frame, only(sentence(&slide.narration())));
        self.side.add(frame, blocks(panels::beside(diagram)));
        self.legend.add(frame, blocks(panels::legend(&diagram.legend(&pictures, grid.detail))));
    }
}

/// Writes a film out as it stands at the frame `shown`.
struct FrameWriter {
    frames: usize,
    shown: usize,
}

impl FrameWriter {
    /// `None` for what is always there.
    fn label(&self, frames: &Frames) -> Option<String> {
        Some(frames.to_string()).filter(|_| !(0..self.frames).all(|frame| frames.contains(frame)))
    }

    fn blocks(&self, reel: Reel<RankedMarkup>) -> Markup {
        html! {
            @for ((_, markup), frames) in reel.into_sorted() {
                @if !markup.is_empty() {
                    div data-in=[self.label(&frames)] hidden[!frames.contains(self.shown)] { (PreEscaped(markup)) }
                }
            }
        }
    }

    fn shapes(&self, fills: Reel<Fill>, texts: Reel<Text>, theme: Theme) -> Markup {
        let fills = fills
            .into_groups(|fill| fill.layer)
            .into_iter()
            .map(|(fills, frames)| (svg::fills(&fills, theme), frames));
        let texts =
            texts.into_groups(|_| ()).into_iter().map(|(texts, frames)| (svg::texts(texts, theme), frames));
        html! {
            @for (markup, frames) in fills.chain(texts) {
                g data-in=[self.label(&frames)] hidden[!frames.contains(self.shown)] { (markup) }
            }
        }
    }
}
