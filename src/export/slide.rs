//! What an export shows, whatever its kind of file.

use std::sync::Arc;

use super::Framing;
use crate::diagram::{Diagram, Overlay};
use crate::explain::{Prediction, Question};
use crate::lesson::{Lesson, Setup};
use crate::run::Run;
use crate::search::Moment;
use crate::text::{Origin, Sentence};

#[derive(Clone)]
pub(crate) struct Slide {
    pub title: String,
    /// "page 3 of 7", or the mode.
    pub folio: String,
    pub text: Sentence,
    /// `None` for text alone.
    pub diagram: Option<Diagram>,
    pub framing: Framing,
    pub has_narration: bool,
    /// What an animation of it runs through.
    pub excerpt: Option<(Moment, Moment)>,
    /// What takes the text's place once its question is answered.
    pub reveal: Option<Sentence>,
}

impl Slide {
    /// A search with nothing but its title.
    pub fn new(title: String, diagram: Diagram) -> Self {
        Self {
            title,
            folio: format!("{} mode", diagram.words.rules.mode().name()),
            text: Sentence::default(),
            diagram: Some(diagram),
            framing: Framing::default(),
            has_narration: true,
            excerpt: Some((Moment(0), Moment::END)),
            reveal: None,
        }
    }

    pub fn of_lesson(lesson: &Lesson, origin: Origin) -> Vec<Self> {
        (0..lesson.pages.len()).map(|index| Self::of_page(lesson, index, origin)).collect()
    }

    pub fn of_page(lesson: &Lesson, index: usize, origin: Origin) -> Self {
        let (text, setup) = (lesson.pages[index].text.clone(), lesson.pages[index].setup.as_ref());
        Self {
            title: lesson.title.clone(),
            folio: lesson.folio(index),
            text,
            diagram: setup.map(|setup| diagram_of(setup, origin)),
            framing: Framing::default(),
            has_narration: setup.is_some_and(|setup| setup.has_narration),
            excerpt: setup.and_then(|setup| Some((setup.play_from?, setup.moment))),
            reveal: setup.and_then(|setup| setup.reveal.clone()),
        }
    }

    pub(super) fn question(&self) -> Option<Question> {
        match &self.diagram.as_ref()?.overlay {
            Overlay::Guesses(prediction) => Some(prediction.question()),
            _ => None,
        }
    }

    /// With the answer to its question, if it has one.
    pub fn revealed(mut self) -> Self {
        if let (Some(question), Some(diagram)) = (self.question(), &mut self.diagram) {
            diagram.moment = question.after;
            diagram.overlay = Overlay::Marks(Prediction::new(question).review(&diagram.runs[0].replay));
            self.text = self.reveal.take().unwrap_or(self.text);
        }
        self
    }

    /// The plain search at another moment.
    pub(super) fn at(&self, moment: Moment) -> Self {
        let mut slide = self.clone();
        if let Some(diagram) = &mut slide.diagram {
            diagram.moment = moment;
            if !matches!(diagram.overlay, Overlay::Steps(_)) {
                diagram.overlay = Overlay::Steps(Default::default());
            }
        }
        if self.question().is_some_and(|question| moment >= question.after) {
            slide.text = slide.reveal.take().unwrap_or(slide.text);
        }
        slide
    }

    /// What someone sees who steps to that moment: the plain search, the question or its answer.
    pub(super) fn frame(&self, moment: Moment) -> Self {
        match self.question() {
            Some(question) if moment == question.before => self.clone(),
            Some(question) if moment == question.after => self.clone().revealed(),
            _ => self.at(moment),
        }
    }

    /// "page 3 of 7 · layer 2".
    pub(super) fn corner(&self) -> String {
        match self.diagram.as_ref().map(Diagram::clock).filter(|clock| !clock.is_empty()) {
            Some(clock) => format!("{} · {clock}", self.folio),
            None => self.folio.clone(),
        }
    }

    pub(super) fn narration(&self) -> Sentence {
        self.diagram.as_ref().filter(|_| self.has_narration).map(Diagram::narration).unwrap_or_default()
    }
}

fn diagram_of(setup: &Setup, origin: Origin) -> Diagram {
    let maze = &setup.case.maze;
    let runs = [setup.rules].into_iter().chain(setup.rival).map(|rules| Arc::new(Run::new(maze, rules)));
    let mut diagram = Diagram::new(runs.collect(), origin).inspecting(setup.cursor);
    diagram.moment = setup.moment;
    diagram.grain = setup.grain;
    diagram.highlights = setup.highlights.clone();
    diagram.panels = setup.panels.clone();
    if let Some(question) = setup.question {
        diagram.overlay = Overlay::Guesses(Prediction::new(question));
        diagram.cursor = None;
    }
    diagram
}
