//! The screen as a slide, to be saved.

use super::{Activity, Session};
use crate::diagram::{Charset, Diagram, PanelKind, Panels};
use crate::export::{Framing, Slide};
use crate::text::{Sentence, say};

impl Session {
    pub fn slide(&self) -> Slide {
        let title = self.file.title().map_or_else(|| self.file.document().stem(), Into::into);
        let viewport = self.viewport();
        let window = (!viewport.shows_everything()).then_some(viewport.window);
        let mut slide = Slide {
            text: self.slide_text(),
            framing: Framing { window, has_arrows: self.screen.has_arrows },
            has_narration: self.has_narration() && !matches!(self.activity, Activity::Explaining(..)),
            ..Slide::new(title, self.diagram_on_screen())
        };
        if let Some(lesson) = &self.lesson {
            slide.title = lesson.whole().title.clone();
            slide.folio = lesson.folio();
        }
        slide
    }

    /// Without the panels that the screen has no room for.
    fn diagram_on_screen(&self) -> Diagram {
        let (diagram, areas) = (self.diagram(), self.areas());
        let is_shown = |&kind: &PanelKind| match kind {
            PanelKind::Queue => areas.queues.iter().any(|(area, _)| !area.is_empty()),
            PanelKind::Legend => true,
            _ => !areas.side.is_empty() && diagram.is_worth_saving(kind),
        };
        let panels = Panels::Chosen(diagram.panel_kinds().into_iter().filter(is_shown).collect());
        Diagram { panels, charset: Charset::Unicode, ..diagram }
    }

    fn slide_text(&self) -> Sentence {
        if let (Activity::Explaining(explanation, _), Some(run)) = (&self.activity, self.search.run()) {
            let (maze, words) = (self.maze(), self.words());
            let findings =
                explanation.story().into_iter().flat_map(|story| story.findings.sentences(maze, words));
            return Sentence::joined([run.outcome.verdict(words, maze)].into_iter().chain(findings), " ");
        }
        let bulletin = self.bulletin().map(|bulletin| say!("{}: {}", bulletin.heading, bulletin.text));
        bulletin.or(self.lesson_text().cloned()).unwrap_or_default()
    }
}
