//! The search as a program, with live values at the ends of its lines.

use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::{Panel, spread};
use crate::explain::{CodeLine, Language, Value};
use crate::scene::Ink;
use crate::search::{Beat, Snapshot};
use crate::text::capitalised;
use crate::tui::session::Session;

pub(super) fn panel(session: &Session, now: &Snapshot, language: Language, width: u16) -> Panel {
    let (palette, words) = (session.palette(), session.words());
    let code = words.code(now, language);
    // Two spaces a level where the longest line leaves room for its value.
    let is_roomy = code.iter().all(|line| 2 * line.indent + line.text.len() + 4 <= width.into());
    let line = |CodeLine { indent, text, value, is_lit }: CodeLine| {
        let text = " ".repeat(indent * if is_roomy { 2 } else { 1 }) + &text;
        let room = usize::from(width).saturating_sub(text.len() + 1);
        let forms = match &value {
            Some(Value::Steps(steps)) => {
                let arrows = Vec::from_iter(steps.iter().map(|&step| palette.arrow(step)));
                // Arrows of several characters must not run together.
                let close = arrows.iter().all(|arrow| arrow.width() == 1).then(|| arrows.concat());
                [arrows.join(" ")].into_iter().chain(close).chain([format!("×{}", steps.len())]).collect()
            }
            Some(Value::Text(text)) => vec![text.clone()],
            None => Vec::new(),
        };
        let shown = forms.into_iter().find(|form| form.width() <= room).unwrap_or_default();
        let style = if is_lit {
            palette.badge(Ink::Key)
        } else {
            palette.text(if value.is_some() { Ink::Text } else { Ink::Dim })
        };
        spread(vec![text.into()], Span::styled(shown, Style::new().bold()), width).style(style)
    };
    let search = if words.rules.mode().spec().searches.is_empty() { "BFS" } else { words.strategy() };
    let subject = match now.progress.beat {
        _ if now.is_past_the_answer() => "the route".into(),
        Beat::Step { walker, .. } if words.problem().is_two_sided() => {
            format!("BFS from {}", words.letter(walker))
        }
        _ => search.to_owned(),
    };
    Panel::new(
        format!("{} in {} (P)", capitalised(&subject), language.name()),
        code.into_iter().map(line).collect(),
    )
}
