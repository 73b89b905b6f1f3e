//! A black-and-white page on which a student fills in the distances.

use anyhow::ensure;

use super::Poster;
use super::poster::{LINE, MARGIN, draw_thin_walls};
use super::surface::{Font, Point, Surface};
use super::svg::Svg;
use crate::maze::{Pos, Tile, Walker};
use crate::scene::{Ink, Label, Scene, Theme, Window};
use crate::search::Moment;

const SIDE: u32 = 44;
/// Beyond this, a printed cell is too small to write in.
const MOST_CELLS_A_SIDE: u32 = 100;

pub(super) fn worksheet(poster: &Poster, with_answers: bool) -> anyhow::Result<String> {
    let (run, size) = (&poster.runs[0], poster.stage.maze.size());
    ensure!(
        size.rows().max(size.cols()) <= MOST_CELLS_A_SIDE,
        "a worksheet holds up to {MOST_CELLS_A_SIDE} rows and columns, and this maze is {size}"
    );
    let words = run.words(poster.origin);
    let width = (size.cols() * SIDE + 4 * MARGIN).max(720);
    let wrap = |text: String| -> Vec<String> {
        textwrap::wrap(&text, ((width - 2 * MARGIN) / Font::Plain.extent().x) as usize)
            .into_iter()
            .map(Into::into)
            .collect()
    };
    let corners = match words.rules.problem().searchers().count() {
        1 => String::new(),
        _ => format!(
            ": top left for {}, bottom right for {}",
            words.name(Walker::First),
            words.name(Walker::Second)
        ),
    };
    let title = wrap(poster.title.clone());
    let task = wrap(format!(
        "{} Write in each cell the {} to reach it{corners}. Stop when the answer is certain.",
        words.question(&poster.stage.maze),
        if words.rules.counts_costs() { "least cost" } else { "steps taken" }
    ));
    let ending = wrap(if with_answers {
        run.caption(Moment::END, poster.grain, poster.origin).to_string()
    } else {
        format!("Answer: {}", "_".repeat(24))
    });

    let top = MARGIN + LINE * (title.len() + task.len() + 1) as u32 + MARGIN / 2;
    let bottom = top + size.rows() * SIDE + MARGIN;
    let mut svg = Svg::new(
        Point { x: width, y: bottom + LINE * ending.len() as u32 + MARGIN },
        Theme::Light,
        Ink::White,
    );
    let mut paragraph = |lines: &[String], top: u32, font| {
        (0..).zip(lines).for_each(|(number, line)| {
            svg.write(Point { x: MARGIN, y: top + number * LINE }, line, font, Ink::Cursor)
        });
    };
    paragraph(&title, MARGIN, Font::Bold);
    paragraph(&task, MARGIN + LINE * title.len() as u32, Font::Plain);
    paragraph(&ending, bottom, Font::Plain);

    // In the light theme the cursor's ink is pure black.
    let black = Ink::Cursor;
    let at = |pos: Pos, x, y| Point { x: 3 * MARGIN + pos.col * SIDE + x, y: top + pos.row * SIDE + y };
    // Black lines between the cells would pass for thin walls.
    let ruling = if poster.stage.maze.is_thin() { Ink::SomeWalls } else { black };
    for row in 0..=size.rows() {
        svg.fill(at(Pos::new(row, 0), 0, 0), Point { x: size.cols() * SIDE + 1, y: 1 }, ruling);
    }
    for col in 0..=size.cols() {
        svg.fill(at(Pos::new(0, col), 0, 0), Point { x: 1, y: size.rows() * SIDE }, ruling);
    }
    let pieces = Scene::new(&poster.stage, words.rules).paint(Window::whole(size, 1));
    draw_thin_walls(&pieces, at(Pos::default(), 0, 0), SIDE, black, &mut svg);
    let end = run.replay.at(Moment::END);
    for pos in size.positions() {
        if pos.col == 0 {
            svg.write(
                Point { x: MARGIN, ..at(pos, 0, 17) },
                &(pos.row + poster.origin.0).to_string(),
                Font::Small,
                black,
            );
        }
        if pos.row == 0 {
            svg.write(
                Point { y: top - 14, ..at(pos, 18, 0) },
                &(pos.col + poster.origin.0).to_string(),
                Font::Small,
                black,
            );
        }
        if poster.stage.maze.tile(pos) == Tile::Wall {
            svg.fill(at(pos, 0, 0), Point { x: SIDE, y: SIDE }, black);
        }
        let piece = Label::text(pieces.at(pos).label, 1);
        piece.iter().for_each(|letter| svg.write(at(pos, 18, 13), letter, Font::Bold, black));
        for walker in words.rules.problem().searchers().filter(|_| with_answers) {
            let Some(steps) = end.depth(walker, pos).map(|steps| steps.to_string()) else { continue };
            let font = if piece.is_some() || steps.len() > 3 { Font::Small } else { Font::Plain };
            let far = |length: u32| SIDE - 2 - length;
            let corner = match walker {
                Walker::First => at(pos, 4, 3),
                Walker::Second => at(pos, far(steps.len() as u32 * font.extent().x), far(font.extent().y)),
            };
            svg.write(corner, &steps, font, black);
        }
    }
    Ok(svg.to_string())
}
