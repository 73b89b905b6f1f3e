//! Lessons as data: pages, each a maze, a moment and a few sentences.

mod mazes;
mod placeholders;
mod prose;
mod reader;
mod script;
mod sources;
mod text;

use std::path::Path;

pub(crate) use script::Cue;

use crate::diagram::Panels;
use crate::explain::Question;
use crate::files::folder_of;
use crate::format::bundled::{self, Bundled, bundle};
use crate::format::{Case, ReadError, similar_name};
use crate::maze::Pos;
use crate::rules::Rules;
use crate::search::{Grain, Moment};
use crate::text::{Origin, Sentence, path_name};
use mazes::Mazes;
use sources::Sources;
use text::LessonText;

/// In the order they are best taught.
pub(crate) const LESSONS: &[Bundled] = bundle!("lessons", ".toml": "queue" "parents" "marking" "shortest" "sources" "both-ends" "speeds" "ghosts" "fire" "shrubbery" "costs");

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub title: String,
    /// Its index in [`LESSONS`], if it is bundled.
    pub number: Option<usize>,
    /// Never empty.
    pub pages: Vec<Page>,
    pub sources: Sources,
}

/// A lesson whose files have changed. If they have an error, it keeps the pages that it had.
pub(crate) struct Revision {
    pub lesson: Lesson,
    pub error: Option<ReadError>,
}

#[derive(Clone, Debug)]
pub(crate) struct Page {
    pub text: Sentence,
    /// `None` on a page of text alone.
    pub setup: Option<Setup>,
}

/// What a page shows above its text.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub case: Case,
    pub rules: Rules,
    pub rival: Option<Rules>,
    pub grain: Grain,
    pub moment: Moment,
    /// Where playback starts, on a page that plays up to its moment.
    pub play_from: Option<Moment>,
    pub cursor: Option<Pos>,
    pub highlights: Vec<Pos>,
    pub panels: Panels,
    pub has_narration: bool,
    pub question: Option<Question>,
    /// What takes the text's place once the question is answered.
    pub reveal: Option<Sentence>,
}

impl Lesson {
    /// The file `name`, or else the bundled lesson of that name or number.
    pub fn open(name: &Path, origin: Origin) -> Result<Self, ReadError> {
        let numbered = |name: &str| LESSONS.get(name.parse::<usize>().ok()?.checked_sub(1)?);
        let bundled = name.to_str().and_then(|name| bundled::find(LESSONS, name).or(numbered(name)));
        if let Some(bundled) = bundled.filter(|_| !name.is_file()) {
            return Self::bundled(bundled, origin);
        }
        if !name.exists() {
            let (shown, hint) = (path_name(name), similar_name(name, LESSONS));
            return Err(ReadError::plain(format!("there is no file or lesson `{shown}`{hint}")));
        }
        let mut sources = Sources::default();
        let lesson = Self::read(name, origin, &mut sources)?;
        // A pipe cannot be read again.
        Ok(if name.is_file() { Self { sources, ..lesson } } else { lesson })
    }

    /// `None` if its files are as they were.
    pub fn reread(&self, origin: Origin) -> Option<Revision> {
        let path = self.sources.paths().next().filter(|_| self.sources.have_changed())?;
        let mut sources = Sources::default();
        Some(match Self::read(path, origin, &mut sources) {
            Ok(lesson) => Revision { lesson: Self { sources, ..lesson }, error: None },
            Err(error) => Revision { lesson: Self { sources, ..self.clone() }, error: Some(error) },
        })
    }

    fn read(path: &Path, origin: Origin, sources: &mut Sources) -> Result<Self, ReadError> {
        let (name, bytes) = (path_name(path), sources.read(path)?);
        let (text, _, had_errors) = encoding_rs::UTF_8.decode(&bytes);
        if had_errors {
            return Err(ReadError::plain(format!(
                "{name} is not UTF-8 text; save it again with that encoding"
            )));
        }
        let lesson = LessonText { name: &name, text: &text };
        reader::read(lesson, Mazes::new(lesson, Some((folder_of(path), sources))), origin)
    }

    /// "page 3 of 7".
    pub fn folio(&self, index: usize) -> String {
        format!("page {} of {}", index + 1, self.pages.len())
    }

    pub fn bundled(lesson: &Bundled, origin: Origin) -> Result<Self, ReadError> {
        let number = LESSONS.iter().position(|other| other.name == lesson.name);
        let text = LessonText { name: lesson.name, text: lesson.text };
        Ok(Self { number, ..reader::read(text, Mazes::new(text, None), origin)? })
    }
}

#[cfg(test)]
mod tests;
