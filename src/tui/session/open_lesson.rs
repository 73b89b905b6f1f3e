//! A lesson, and the page that it is open at.

use std::sync::Arc;

use crate::lesson::{Lesson, Page};

#[derive(Clone, Debug)]
pub(in crate::tui) struct OpenLesson {
    lesson: Arc<Lesson>,
    index: usize,
}

impl OpenLesson {
    pub fn new(lesson: Lesson) -> Self {
        Self { lesson: Arc::new(lesson), index: 0 }
    }

    pub fn page(&self) -> &Page {
        &self.lesson.pages[self.index]
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn whole(&self) -> &Arc<Lesson> {
        &self.lesson
    }

    /// Another version, at the same page or else at its last.
    pub fn revised(&self, lesson: Lesson) -> Self {
        Self { index: self.index.min(lesson.pages.len() - 1), lesson: Arc::new(lesson) }
    }

    pub fn folio(&self) -> String {
        self.lesson.folio(self.index)
    }

    /// Open that many pages further on; `None` past the last.
    pub fn turned(&self, by: i32) -> Option<Self> {
        let index = self.index.saturating_add_signed(by as isize);
        (index < self.lesson.pages.len()).then(|| Self { index, ..self.clone() })
    }

    /// The index of the bundled lesson to take next.
    pub fn following(&self) -> usize {
        self.lesson.number.map_or(0, |number| number + 1)
    }
}
