//! `ripplemaze export`

mod homework;
mod slides;

use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, ensure};

use super::args::{MazeArgs, RuleArgs};
use crate::export::{self, FileKind};
use crate::files::{self, Existing};
use crate::format::Case;
use crate::lesson::Cue;
use crate::run::Run;
use crate::search::Grain;
use crate::search::Moment;
use crate::text::{count, path_name, printable};

/// More would be a judge's whole test, which nobody means to hand out.
const MOST_MAZES: usize = 100;

#[derive(clap::Args)]
pub(super) struct Export {
    #[command(flatten)]
    maze: MazeArgs,
    /// Further mazes, each on a page of its own in the .html
    more: Vec<PathBuf>,
    /// The file to write: .png or .svg for one moment, .gif for the whole search, .html for a page that plays it
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The moment: after turn N, or "cell N", "layer N" or "answer" [default: the end of a picture, the start of a
    /// page or worksheet]
    #[arg(long, value_name = "N", value_parser = cue)]
    at: Option<Cue>,
    /// The title [default: the maze's own, or its file's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// Fill in the worksheet, or reveal a lesson's predictions in its pictures
    #[arg(long)]
    answers: bool,
    #[command(flatten)]
    slides: slides::SlideArgs,
    #[command(flatten)]
    homework: homework::HomeworkArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

fn cue(text: &str) -> Result<Cue, &'static str> {
    text.parse().map(|turn| Cue::After(Grain::Turn, turn)).or_else(|_| text.parse())
}

impl Export {
    pub fn run(&self) -> anyhow::Result<()> {
        let kind = FileKind::of(&self.output)?;
        if self.homework.worksheet { self.write_worksheet(kind) } else { self.write_slides(kind) }
    }

    /// Each with its title. Only a page of HTML holds more than one.
    fn searches(&self, kind: FileKind) -> anyhow::Result<Vec<(String, Run)>> {
        ensure!(
            self.more.is_empty() || kind == FileKind::Html,
            "several mazes need a file that ends with .html"
        );
        let mut titled: Vec<(String, Case)> = Vec::new();
        for path in [self.maze.maze.clone()].into_iter().chain(self.more.iter().cloned().map(Some)) {
            let stem = path.as_deref().and_then(Path::file_stem).filter(|stem| *stem != "-");
            let name = stem.map_or("maze".into(), |stem| path_name(stem.as_ref()));
            let lesson =
                path.as_deref().filter(|path| path.extension() == Some("toml".as_ref())).map(path_name);
            let mut cases = MazeArgs { maze: path, ..self.maze.clone() }.cases().map_err(|error| {
                lesson.map_or(error, |name| {
                    anyhow!("{name} is no maze; if it is a lesson, put --lesson before it")
                })
            })?;
            if cases.len() > 1 && kind != FileKind::Html {
                super::note(format!(
                    "this is the first of {}; choose another with --case",
                    count(cases.len(), "case")
                ));
                cases.truncate(1);
            }
            let is_alone = cases.len() == 1;
            for (number, case) in (1..).zip(cases) {
                let name = if is_alone { name.clone() } else { format!("{name}, case {number}") };
                titled.push((case.title.clone().unwrap_or(name), case));
            }
        }
        let all = titled.len();
        ensure!(
            all <= MOST_MAZES,
            "a file holds up to {MOST_MAZES} mazes, and these are {all}; choose one with --case"
        );
        let search = |(number, (own, case)): (usize, (String, Case))| {
            let title = match self.title.as_deref().map(printable) {
                Some(title) if all > 1 => format!("{title}, {number} of {all}"),
                title => title.unwrap_or(own),
            };
            Ok((title, Run::new(&case.maze, self.rules.rules_of(&case)?)))
        };
        (1..).zip(titled).map(search).collect()
    }

    /// What `--at` means in that search. A step past its end is the end.
    fn chosen_moment(&self, run: &Run) -> Option<Moment> {
        self.at.map(|cue| cue.moment(&run.replay).unwrap_or(Moment::END))
    }

    /// Comes before the work, which may be long.
    fn check_free(&self, path: &Path) -> anyhow::Result<()> {
        if !self.force && files::is_taken(path) {
            bail!("{} exists; add --force to replace it", path_name(path));
        }
        Ok(())
    }

    fn write(&self, path: &Path, content: &[u8]) -> anyhow::Result<()> {
        export::write(path, content, if self.force { Existing::Replace } else { Existing::Keep })
    }
}
