//! One HTML file that plays slides. It holds every frame ready-made, and its script only shows and hides them.

mod guesses;
mod panels;
mod reel;
mod scene;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Slide;
use super::svg::{MONO, colour};
use crate::diagram::Span;
use crate::parallel;
use crate::scene::{Ink, Theme};
use crate::text::Sentence;

/// The page may load nothing, and send nothing.
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// What every HTML file begins with.
pub(super) fn head(title: &str) -> Markup {
    html! {
        meta charset="utf-8";
        meta name="viewport" content="width=device-width, initial-scale=1";
        meta http-equiv="Content-Security-Policy" content=(POLICY);
        title { (title) }
        // Without an icon, a browser asks the server for one.
        link rel="icon" href="data:,";
    }
}

/// A page for each of `slides`.
pub(crate) fn web_page(slides: &[Slide], theme: Theme) -> String {
    let sections = parallel::map(slides.iter().collect(), |slide| scene::section(slide, theme));
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                (head(slides.first().map_or("", |first| &first.title)))
                style { (PreEscaped(ink_styles(theme))) (PreEscaped(include_str!("../../../web/page.css"))) }
            }
            body {
                main { @for section in sections { (section) } }
                (controls())
                script type="module" { (PreEscaped(include_str!("../../../web/page.js"))) }
            }
        }
    };
    document.into_string() + "\n"
}

/// They are hidden where no script runs, and the pages then stand one below the other.
fn controls() -> Markup {
    let icon = |outline: &str| html! { svg viewBox="0 0 12 12" aria-hidden="true" { path d=(outline) {} } };
    html! {
        nav hidden {
            div.transport {
                button #back title="Step back (←)" aria-label="Step back" { (icon("M2 2h1.5v8H2zM10 2v8L4 6z")) }
                button #play title="Play or pause (Space)" aria-label="Play" aria-pressed="false" {
                    (icon("M3 1.5v9L10.5 6z")) (icon("M2.5 2H5v8H2.5zM7 2h2.5v8H7z"))
                }
                button #forward title="Step (→)" aria-label="Step" { (icon("M10 2H8.5v8H10zM2 2v8l6-4z")) }
                input #time type="range" min="0" aria-label="Time";
                button #speed title="Speed (+ and -)" { "1×" }
            }
            div.pager {
                button #previous title="Previous page (Page Up)" { "Back" }
                button #next title="Next page (Page Down)" { "Next" }
            }
        }
    }
}

/// Variables for each ink and for what is legible on it, and classes for writing in it and on it.
fn ink_styles(theme: Theme) -> String {
    let variables = Ink::ALL
        .iter()
        .map(|&ink| format!("--{ink:?}:{};--On{ink:?}:var(--{:?});", colour(theme, ink), theme.text_on(ink)));
    let classes = Ink::ALL.iter().map(|&ink| {
        let (text, ground) = (in_ink(ink), on_ink(ink));
        format!(
            ".{text}{{color:var(--{ink:?})}}.{ground}{{background:var(--{ink:?});color:var(--On{ink:?})}}"
        )
    });
    let (variables, classes) = (String::from_iter(variables), String::from_iter(classes));
    let scheme = if theme == Theme::Dark { "dark" } else { "light" };
    format!(":root{{color-scheme:{scheme};--mono:{MONO};{variables}}}{classes}\n")
}

fn in_ink(ink: Ink) -> String {
    format!("i{}", ink as u8)
}

fn on_ink(ink: Ink) -> String {
    format!("o{}", ink as u8)
}

/// Spans of the ink `plain` take their element's colour.
fn spans(spans: &[Span], plain: Ink) -> Markup {
    html! {
        @for Span { text, ink, is_bold } in spans {
            @let class = (*ink != plain).then(|| in_ink(*ink));
            @if *ink == Ink::Code {
                code { (text) }
            } @else if *is_bold {
                b class=[class] { (text) }
            } @else if let Some(class) = class {
                span class=(class) { (text) }
            } @else {
                (text)
            }
        }
    }
}

fn sentence(sentence: &Sentence) -> Markup {
    spans(&Span::of(sentence, Ink::Text), Ink::Text)
}
