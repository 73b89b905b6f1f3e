//! The list of mazes, folders or lessons to open.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::edit::{Document, Flags};
use crate::format::{Bundled, Case, Input, bundled};
use crate::lesson::{LESSONS, Lesson};
use crate::rules::Rules;
use crate::scene::Stage;
use crate::text::{Origin, printable};
use crate::tui::jobs::{Jobs, Lane, Length, Pending, Report};

const MAZE_EXTENSIONS: [&str; 7] = ["txt", "csv", "tsv", "lay", "map", "in", "maze"];
const LARGEST_PREVIEW: u64 = 32 << 20;

#[derive(Clone, Debug)]
pub(in crate::tui) enum Target {
    Maze(Input),
    Folder(PathBuf),
    Lesson(&'static Bundled),
}

pub(in crate::tui) struct Picker {
    title: &'static str,
    /// Never empty.
    entries: Vec<(String, Target)>,
    selected: usize,
    /// The selected entry's.
    preview: PreviewState,
    origin: Origin,
    jobs: Jobs,
}

enum PreviewState {
    Awaited(#[expect(dead_code, reason = "dropping it cancels the job")] Pending),
    Ready(Preview),
}

pub(in crate::tui) struct Preview {
    pub maze: Option<(Arc<Stage>, Rules)>,
    pub text: String,
}

impl Picker {
    fn new(title: &'static str, entries: Vec<(String, Target)>, origin: Origin, jobs: &Jobs) -> Self {
        let preview = PreviewState::Awaited(entries[0].1.ask_for_preview(origin, jobs));
        Self { title, entries, selected: 0, preview, origin, jobs: jobs.clone() }
    }

    /// The bundled mazes, then the files and folders in `folder`.
    pub fn mazes(folder: &Path, origin: Origin, jobs: &Jobs) -> Self {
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
        Self::new("Open a maze", bundled.chain(nearby).chain(parent).collect(), origin, jobs)
    }

    pub fn lessons(origin: Origin, jobs: &Jobs) -> Self {
        let entry = |(number, lesson): (u32, &'static Bundled)| {
            (format!("{number}. {}", lesson.name), Target::Lesson(lesson))
        };
        Self::new("Lessons", (1..).zip(LESSONS).map(entry).collect(), origin, jobs)
    }

    pub fn title(&self) -> &'static str {
        self.title
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|(name, _)| name.as_str())
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn target(&self) -> &Target {
        &self.entries[self.selected].1
    }

    pub fn preview(&self) -> Option<&Preview> {
        if let PreviewState::Ready(preview) = &self.preview { Some(preview) } else { None }
    }

    /// The first entry shown in a list of `height` lines.
    pub fn top(&self, height: u16) -> usize {
        self.selected / usize::from(height.max(1)) * usize::from(height.max(1))
    }

    /// Selects that entry, or the last.
    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.entries.len() - 1);
        self.preview = PreviewState::Awaited(self.target().ask_for_preview(self.origin, &self.jobs));
    }

    /// Lists `folder` in place of the present one.
    pub fn enter(&mut self, folder: &Path) {
        *self = Self::mazes(folder, self.origin, &self.jobs);
        self.select(bundled::MAZES.len());
    }

    pub fn show(&mut self, preview: Preview) {
        self.preview = PreviewState::Ready(preview);
    }
}

impl Target {
    fn ask_for_preview(&self, origin: Origin, jobs: &Jobs) -> Pending {
        let length = if matches!(self, Self::Maze(Input::File(_))) { Length::Long } else { Length::Brief };
        let target = self.clone();
        jobs.ask(Lane::Preview, length, move |_| Report::Previewed(target.preview(origin)))
    }

    fn preview(self, origin: Origin) -> Preview {
        let showing = |case: &Case, text| Preview {
            maze: Some((Arc::new(Stage::new(case.maze.clone())), case.rules())),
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
            Self::Maze(input) => match Document::open(input, Flags::default()).case(0) {
                Ok(case) => {
                    let title = case.title.as_deref().unwrap_or("Untitled");
                    showing(case, format!("{title}\n{}, {} mode", case.maze.size(), case.mode.name()))
                }
                Err(error) if error.doubt().is_some() => {
                    saying(format!("Open it to say what it means.\n\n{}", error.causes()))
                }
                Err(error) => saying(error.to_string()),
            },
            Self::Lesson(lesson) => match Lesson::bundled(lesson, origin) {
                Ok(Lesson { title, pages, .. }) => {
                    let text = format!("{title}\n{} pages", pages.len());
                    match pages.iter().find_map(|page| page.setup.as_ref()) {
                        Some(setup) => showing(&setup.case, text),
                        None => saying(text),
                    }
                }
                Err(error) => saying(error.to_string()),
            },
        }
    }
}
