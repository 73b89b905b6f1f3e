//! A drawing as SVG: one path for each ink, and text that stays text.

use std::fmt::Write;

use maud::{Markup, html};

use super::drawing::{Anchor, Area, Drawing, Face, Fill, Text};
use crate::scene::{Ink, Theme};

/// Verdana's letters are as wide as DejaVu's, and no others here are wider.
const SANS: &str = "DejaVu Sans, Verdana, sans-serif";
pub(super) const MONO: &str = "DejaVu Sans Mono, Menlo, Consolas, monospace";

pub(super) fn document(content: Markup, page: Area, ground: String) -> String {
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(page.width) height=(page.height) viewBox=(view_box(page))
            font-family=(MONO) shape-rendering="crispEdges" xml:space="preserve" {
            rect width=(page.width) height=(page.height) fill=(ground) {}
            (content)
        }
    };
    svg.into_string() + "\n"
}

pub(super) fn shapes(mut drawing: Drawing, theme: Theme) -> Markup {
    drawing.fills.sort();
    html! { (fills(&drawing.fills, theme)) (texts(drawing.texts, theme)) }
}

pub(super) fn view_box(Area { x, y, width, height }: Area) -> String {
    format!("{x} {y} {width} {height}")
}

pub(super) fn colour(theme: Theme, ink: Ink) -> String {
    let [red, green, blue] = theme.rgb(ink);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// They are to be in order.
pub(super) fn fills(fills: &[Fill], theme: Theme) -> Markup {
    let outline = |fills: &[Fill]| {
        let mut path = String::new();
        for Area { x, y, width, height } in fills.iter().map(|fill| fill.area) {
            let _ = write!(path, "M{x} {y}h{width}v{height}H{x}z");
        }
        path
    };
    html! {
        @for alike in fills.chunk_by(|a, b| a.ink == b.ink) {
            path fill=(colour(theme, alike[0].ink)) d=(outline(alike)) {}
        }
    }
}

/// For inside an element whose font is [`MONO`].
pub(super) fn texts(mut texts: Vec<Text>, theme: Theme) -> Markup {
    let style = |Text { anchor, lettering, .. }: &Text| {
        let only = if let [span] = &lettering.spans[..] { Some((span.ink, span.is_bold)) } else { None };
        (lettering.face, lettering.size, *anchor, only.filter(|&(ink, _)| ink != Ink::Code))
    };
    texts.sort_by_key(style);
    let weight = |is_bold: bool| is_bold.then_some("bold");
    html! {
        @for alike in texts.chunk_by(|a, b| style(a) == style(b)) {
            @let (face, size, anchor, only) = style(&alike[0]);
            g font-family=[(face == Face::Sans).then_some(SANS)] font-size=(size) text-anchor=[anchor_name(anchor)]
                fill=[only.map(|(ink, _)| colour(theme, ink))] font-weight=[only.and_then(|(_, bold)| weight(bold))] {
                @for Text { baseline, x, lettering, .. } in alike {
                    text x=(x) y=(baseline) {
                        @for span in &lettering.spans {
                            @if only.is_some() {
                                (span.text)
                            } @else {
                                tspan fill=(colour(theme, span.ink)) font-weight=[weight(span.is_bold)]
                                    font-family=[(face.of(span) != face).then_some(MONO)] { (span.text) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn anchor_name(anchor: Anchor) -> Option<&'static str> {
    match anchor {
        Anchor::Left => None,
        Anchor::Middle => Some("middle"),
        Anchor::Right => Some("end"),
    }
}
