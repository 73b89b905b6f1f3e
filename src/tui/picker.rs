//! The list of mazes, folders or lessons to open.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::edit::{Document, Puzzle};
use crate::format::{Bundled, Input, ReadOptions, bundled};
use crate::lesson::{LESSONS, Lesson};
use crate::scene::Stage;
use crate::search::Mode;
use crate::text::{Origin, printable};

const MAZE_EXTENSIONS: [&str; 7] = ["txt", "csv", "tsv", "lay", "map", "in", "maze"];
const LARGEST_PREVIEW: u64 = 32 << 20;

#[derive(Clone, Debug)]
pub(super) enum Target {
    Maze(Input),
    Folder(PathBuf),
    Lesson(&'static Bundled),
}

pub(super) struct Picker {
    pub title: &'static str,
    /// Never empty.
    pub entries: Vec<(String, Target)>,
    pub selected: usize,
    pub preview: Option<Preview>,
}

#[derive(Default)]
pub(super) struct Preview {
    pub maze: Option<(Arc<Stage>, Mode)>,
    pub text: String,
}

impl Picker {
    /// The bundled mazes, then the files and folders in `folder`.
    pub fn mazes(folder: &Path) -> Self {
        let mut nearby: Vec<(String, Target)> = Vec::new();
        for entry in folder.read_dir().into_iter().flatten().flatten().take(5000) {
            let (name, path) = (printable(&entry.file_name().to_string_lossy()), entry.path());
            let is_maze = path.extension().is_some_and(|extension| {
                MAZE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
            });
            if path.is_dir() && !name.starts_with('.') {
                nearby.push((format!("{name}/"), Target::Folder(path)));
            } else if is_maze && path.is_file() {
                nearby.push((name, Target::Maze(Input::File(path))));
            }
        }
        nearby.sort_by_key(|(name, target)| (matches!(target, Target::Folder(_)), name.to_lowercase()));
        let parent = folder
            .canonicalize()
            .ok()
            .and_then(|folder| Some(("../".into(), Target::Folder(folder.parent()?.into()))));
        let bundled =
            bundled::MAZES.iter().map(|maze| (maze.name.into(), Target::Maze(Input::Bundled(maze))));
        Self {
            title: "Open a maze",
            entries: bundled.chain(nearby).chain(parent).collect(),
            selected: 0,
            preview: None,
        }
    }

    pub fn lessons() -> Self {
        let entries = (1..)
            .zip(LESSONS)
            .map(|(number, lesson)| (format!("{number}. {}", lesson.name), Target::Lesson(lesson)));
        Self { title: "Lessons", entries: entries.collect(), selected: 0, preview: None }
    }

    pub fn target(&self) -> &Target {
        &self.entries[self.selected].1
    }

    /// The first entry shown in a list of `height` lines.
    pub fn top(&self, height: u16) -> usize {
        self.selected / usize::from(height.max(1)) * usize::from(height.max(1))
    }
}

impl Target {
    pub fn preview(self, origin: Origin) -> Preview {
        let showing = |puzzle: &Puzzle, text| Preview {
            maze: Some((Arc::new(Stage::new(puzzle.maze.clone())), puzzle.mode)),
            text,
        };
        let saying = |text: String| Preview { maze: None, text };
        match self {
            Self::Folder(_) => saying("A folder.".into()),
            Self::Maze(Input::File(path))
                if path.metadata().is_ok_and(|file| file.len() > LARGEST_PREVIEW) =>
            {
                saying("Too large to preview.".into())
            }
            Self::Maze(input) => match Document::open(input, ReadOptions::default()) {
                Document { puzzles, error, .. } if puzzles.is_empty() => {
                    saying(error.map(|error| error.to_string()).unwrap_or_default())
                }
                Document { puzzles, .. } => {
                    let Puzzle { title, mode, maze } = &puzzles[0];
                    showing(
                        &puzzles[0],
                        format!(
                            "{}\n{}, {} mode",
                            title.as_deref().unwrap_or("Untitled"),
                            maze.size(),
                            mode.name()
                        ),
                    )
                }
            },
            Self::Lesson(lesson) => match Lesson::bundled(lesson, origin) {
                Ok(Lesson { title, pages, .. }) => {
                    showing(&pages[0].puzzle, format!("{title}\n{} pages", pages.len()))
                }
                Err(error) => saying(error.to_string()),
            },
        }
    }
}
