//! A worksheet's maze, with room in its cells to write in.

use std::fmt::Write;

use maud::{Markup, html};

use super::{Assignment, Exercise};
use crate::diagram::Charset;
use crate::export::drawing::{Area, Face};
use crate::export::svg::{MONO, view_box};
use crate::maze::{Edge, Pos, Size, Tile, Walker};
use crate::scene::{Label, Picture, Scene, Stage, Window};
use crate::search::{Moment, Route};

/// Of a cell, in the figure's own units.
const SIDE: u32 = 48;
const RULER: u32 = 32;
/// For a route that leaves the maze.
const RIM: u32 = 12;
const GIVEN: &str = "#666";

pub(super) struct Figure<'a> {
    exercise: &'a Exercise,
    is_key: bool,
    /// The maze alone.
    pieces: Picture,
}

impl<'a> Figure<'a> {
    pub fn new(exercise: &'a Exercise, assignment: &Assignment) -> Self {
        let stage = Stage::new(exercise.run.replay.maze().clone());
        let pieces = Scene::new(&stage, exercise.words.rules).paint(Window::whole(stage.maze.size(), 1));
        Self { exercise, is_key: assignment.is_key, pieces }
    }

    fn size(&self) -> Size {
        self.pieces.window.size
    }

    pub fn area(&self) -> Area {
        Area::new(0, 0, RULER + self.size().cols() * SIDE + RIM, RULER + self.size().rows() * SIDE + RIM)
    }

    /// Small enough to share a sheet with its table, unless its cells would then be too small to write in.
    pub fn printed(&self) -> Markup {
        let [rows, cols] = [self.size().rows(), self.size().cols()].map(|cells| cells as f32 + 1.0);
        let millimetres = (85.0 / rows).clamp(10.0, 15.0).min(180.0 / cols).min(170.0 / rows);
        let width = millimetres * self.area().width as f32 / SIDE as f32;
        html! { svg style=(format!("width:{width:.1}mm")) viewBox=(view_box(self.area())) { (self.content()) } }
    }

    /// For inside another SVG.
    pub fn placed(&self, Area { x, y, .. }: Area) -> Markup {
        html! { g transform=(format!("translate({x} {y})")) { (self.content()) } }
    }

    fn content(&self) -> Markup {
        let maze = self.exercise.run.replay.maze();
        let routes = self.exercise.run.replay.routes().filter(|_| self.is_key);
        // Black lines between the cells would pass for thin walls.
        let ruling = if maze.is_thin() { "#aaa" } else { "#000" };
        html! {
            g fill="none" shape-rendering="geometricPrecision" {
                path d=(self.walls()) fill="#3a3a3a" {}
                @for route in routes.iter().flat_map(|routes| &routes.0) {
                    polyline.route points=(points(route)) stroke="#c8c8c8" stroke-width=(SIDE / 5)
                        stroke-linecap="round" stroke-linejoin="round" {}
                }
                @if let Some([x, y]) = self.exercise.run.outcome.meeting.filter(|_| self.is_key).map(corner) {
                    circle cx=(x + SIDE / 2) cy=(y + SIDE / 2) r=(SIDE / 2) stroke="#000" stroke-width="2" {}
                }
                // Its lines are as wide at any scale, so that none can vanish.
                path d=(self.ruling()) stroke=(ruling) stroke-width="1" vector-effect="non-scaling-stroke" {}
                path d=(self.thin_walls()) stroke="#000" stroke-width="5" stroke-linecap="square" {}
            }
            // The white outline keeps figures clear of the route.
            g font-family=(MONO) text-anchor="middle" font-size="15" stroke="#fff" stroke-width="3" paint-order="stroke" {
                (self.rulers())
                @for pos in self.size().positions() { (self.cell(pos)) }
            }
        }
    }

    fn walls(&self) -> String {
        let maze = self.exercise.run.replay.maze();
        let walls = self.size().positions().filter(|&pos| maze.tile(pos) == Tile::Wall);
        walls.map(corner).map(|[x, y]| format!("M{x} {y}h{SIDE}v{SIDE}H{x}z")).collect()
    }

    fn ruling(&self) -> String {
        let [right, bottom] = corner(Pos::new(self.size().rows(), self.size().cols()));
        let across = (RULER..=bottom).step_by(SIDE as usize).map(|y| format!("M{RULER} {y}H{right}"));
        let down = (RULER..=right).step_by(SIDE as usize).map(|x| format!("M{x} {RULER}V{bottom}"));
        across.chain(down).collect()
    }

    fn thin_walls(&self) -> String {
        let wall = |edge: Edge| {
            let [x, y] = corner(edge.pos());
            format!("M{x} {y}{}{SIDE}", if matches!(edge, Edge::Above(_)) { 'h' } else { 'v' })
        };
        self.pieces.thin_walls().map(wall).collect()
    }

    fn rulers(&self) -> Markup {
        let (origin, middle) = (self.exercise.words.origin.0, |index| RULER + index * SIDE + SIDE / 2);
        html! {
            @for col in 0..self.size().cols() { text x=(middle(col)) y=(RULER - 12) { (col + origin) } }
            @for row in 0..self.size().rows() { text x=(RULER / 2 - 2) y=(middle(row) + 5) { (row + origin) } }
        }
    }

    /// A piece or a cost stands at the side, to leave the student room.
    fn cell(&self, pos: Pos) -> Markup {
        let ([x, y], problem) = (corner(pos), self.exercise.words.problem());
        let label = self.pieces.at(pos).label;
        let (piece, is_cost) = (label.text(2), matches!(label, Label::Cost(_)));
        let baseline = |walker| match walker {
            _ if !problem.is_two_sided() => SIDE - 12,
            Walker::First => 17,
            Walker::Second => SIDE - 5,
        };
        html! {
            @if let Some(piece) = piece {
                @let [dx, dy] = if problem.is_two_sided() { [9, SIDE / 2 + 6] } else { [if is_cost { 12 } else { 9 }, 16] };
                text x=(x + dx) y=(y + dy) font-size=(if is_cost { 14 } else { 18 })
                    font-weight=[(!is_cost).then_some("bold")] { (piece) }
            }
            @if let Some(turn) = self.hazard_arrival(pos) {
                @let dy = if problem.is_two_sided() { SIDE / 2 + 4 } else { 13 };
                text x=(x + SIDE - 11) y=(y + dy) font-size="10" font-style="italic" { "t" (turn) }
            }
            @for walker in problem.searchers() {
                @if let Some((text, is_given)) = self.arrival(walker, pos) {
                    @let size = Face::size_for(text.chars().count(), SIDE - 8).min(17);
                    text.found x=(x + SIDE / 2 + 2) y=(y + baseline(walker)) font-size=(size)
                        fill=[is_given.then_some(GIVEN)] { (text) }
                }
            }
        }
    }

    /// On the key, for floor that is covered while the search lasts.
    fn hazard_arrival(&self, pos: Pos) -> Option<u32> {
        let replay = &self.exercise.run.replay;
        let is_marked = self.is_key && !matches!(replay.maze().tile(pos), Tile::Wall | Tile::Ghost);
        Some(replay.board().arrival(pos).filter(|&turn| is_marked && turn <= replay.trace().turns())?.0)
    }

    /// The arrow and the distance, and whether the student is given them.
    fn arrival(&self, walker: Walker, pos: Pos) -> Option<(String, bool)> {
        let replay = &self.exercise.run.replay;
        let entry = |moment: Option<Moment>| replay.at(moment?).entry(walker, pos);
        let given = entry(self.exercise.given);
        let place = if self.is_key { entry(Some(Moment::END)) } else { given }?;
        let parent = replay.parent(walker, place).map(|parent| replay.trace().pos(walker, parent));
        let arrow = parent.map(|parent| Charset::Unicode.arrow(pos.offset_to(parent))).unwrap_or_default();
        Some((format!("{arrow}{}", replay.trace().walk(walker).depth(place)), given == Some(place)))
    }
}

fn corner(pos: Pos) -> [u32; 2] {
    [pos.col, pos.row].map(|index| RULER + index * SIDE)
}

fn points(route: &Route) -> String {
    let [mut x, mut y] = corner(route.cells()[0]).map(|edge| (edge + SIDE / 2) as i32);
    let mut points = format!("{x},{y}");
    for (down, right) in route.steps() {
        x += right * SIDE as i32;
        y += down * SIDE as i32;
        let _ = write!(points, " {x},{y}");
    }
    points
}
