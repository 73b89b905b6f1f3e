//! What a student needs to answer a prediction: cells to mark, each with the engine's verdict on it.

use maud::{Markup, html};

use crate::diagram::{Diagram, Room, mark_look};
use crate::explain::{Asked, Mark, Question};
use crate::export::drawing::Area;
use crate::export::grid::GridLayout;

/// Nothing, where the cells are too small to hit.
pub(super) fn cells(question: Question, diagram: &Diagram, grid: GridLayout) -> Markup {
    let (replay, words, window) = (&diagram.runs[0].replay, diagram.words, grid.window);
    let (answer, first) = (question.answer(replay), question.whereabouts(replay));
    html! {
        @if grid.detail.room > Room::Nothing {
            g.cells role="group" aria-label="Your prediction" data-columns=(window.size.cols())
                data-single[question.asked == Asked::Cell] font-size=(grid.side / 2) stroke-width=(grid.side / 12) {
                @for pixel in window.size.positions() {
                    @let pos = window.cell_of(pixel);
                    @let Area { x, y, width, height } = grid.tile(pixel);
                    g role="checkbox" aria-checked="false" aria-label=(words.at(pos)) tabindex=(if pos == first { 0 } else { -1 })
                        data-right[answer.contains(&pos)] data-reason=(question.reason(replay, words, pos)) {
                        rect x=(x) y=(y) width=(width) height=(height) {}
                        text x=(x + width / 2) y=(y + height * 7 / 10) {}
                    }
                }
            }
        }
    }
}

/// The script fills it with the verdicts, in the words and signs that it finds here.
pub(super) fn panel(question: Question) -> Markup {
    let what = if question.asked == Asked::Cell { "the cell" } else { "the cells" };
    html! {
        div.prediction hidden {
            h2 { "Your prediction" }
            p.hint { "Mark " (what) " with a click or a tap, or with the arrow keys and Space. Then press Reveal or Enter." }
            p.tally role="status" {}
            @for (key, mark) in [("wrong", Mark::Wrong), ("missed", Mark::Missed), ("right", Mark::Right)] {
                @let (_, sign, word) = mark_look(mark);
                ul data-mark=(key) data-sign=(sign) data-word=(word) {}
            }
        }
    }
}
