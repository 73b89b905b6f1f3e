//! The search as a program, with live values at the ends of its lines.

use unicode_width::UnicodeWidthStr;

use super::{Diagram, Panel, Row, Span};
use crate::explain::{CodeLine, Value};
use crate::scene::Ink;
use crate::search::{Beat, Snapshot};
use crate::text::capitalised;

impl Diagram {
    pub(super) fn code(&self, now: &Snapshot) -> Panel {
        let words = self.words;
        let row = |CodeLine { indent, text, value, is_lit }: CodeLine| {
            let ink = if value.is_some() { Ink::Text } else { Ink::Dim };
            let forms = value.map(|value| self.forms_of(value)).unwrap_or_default();
            let values = forms.into_iter().map(|form| Span::bold(form, ink)).collect();
            Row { indent, spans: vec![Span::new(text, ink)], values, is_lit }
        };
        let subject = if now.is_past_the_answer() {
            "the route".into()
        } else if let Beat::Step { walker, .. } = now.progress.beat
            && words.problem().is_two_sided()
        {
            format!("BFS from {}", words.letter(walker))
        } else if words.rules.mode().spec().searches.is_empty() {
            "BFS".into()
        } else {
            words.strategy().to_owned()
        };
        Panel {
            title: format!("{} in {}", capitalised(&subject), self.language.name()),
            rows: words.code(now, self.language).into_iter().map(row).collect(),
        }
    }

    /// The longest first.
    fn forms_of(&self, value: Value) -> Vec<String> {
        match value {
            Value::Text(text) => vec![text],
            Value::Steps(steps) => {
                let arrows = Vec::from_iter(steps.iter().map(|&step| self.charset.arrow(step)));
                // Arrows of several characters must not run together.
                let close = arrows.iter().all(|arrow| arrow.width() == 1).then(|| arrows.concat());
                [arrows.join(" ")].into_iter().chain(close).chain([format!("×{}", steps.len())]).collect()
            }
        }
    }
}
