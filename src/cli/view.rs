//! The commands that open the viewer: `ripplemaze`, `edit` and `learn`.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, ensure};

use super::args::{MazeArgs, RuleArgs};
use crate::diagram::Charset;
use crate::edit::{Document, Flags, Folders};
use crate::files::folder_of;
use crate::format::{Case, Input, bundled};
use crate::lesson::{LESSONS, Lesson};
use crate::maze::{Maze, Size, Tile};
use crate::rules::Rules;
use crate::scene::Theme;
use crate::text::{Origin, path_name};
use crate::tui::{Launch, Start};

#[derive(clap::Args)]
#[command(next_help_heading = "Screen")]
pub(super) struct ScreenArgs {
    /// The colours [default: to suit the terminal's background]
    #[arg(long, ignore_case = true)]
    theme: Option<Theme>,
    /// Draw with ASCII only, for terminals where box characters are double width
    #[arg(long)]
    ascii: bool,
}

#[derive(clap::Args)]
pub(super) struct View {
    #[command(flatten)]
    maze: MazeArgs,
    /// Start playing at once
    #[arg(long)]
    play: bool,
    /// Open after this turn
    #[arg(long, value_name = "N")]
    at: Option<u32>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    screen: ScreenArgs,
}

#[derive(clap::Args)]
pub(super) struct Edit {
    #[command(flatten)]
    maze: MazeArgs,
    /// The size of a new maze
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    screen: ScreenArgs,
}

#[derive(clap::Args)]
pub(super) struct Learn {
    /// A bundled lesson's name, or a lesson file [default: open the menu]
    lesson: Option<PathBuf>,
    /// Print each bundled lesson's name and title
    #[arg(long, conflicts_with = "lesson")]
    pub list: bool,
    /// Count rows and columns from 0 or from 1
    #[arg(long, value_name = "0|1", default_value = "0")]
    origin: Origin,
    #[command(flatten)]
    screen: ScreenArgs,
}

const SHOWCASE: Input = Input::Bundled(&bundled::MAZES[0]);

impl View {
    pub fn named(&self) -> Option<&Path> {
        self.maze.maze.as_deref()
    }

    pub fn launch(&self) -> anyhow::Result<Launch> {
        let is_showcase = self.maze.maze.is_none() && std::io::stdin().is_terminal();
        let document = Document::open(
            if is_showcase { SHOWCASE } else { self.maze.input()? },
            flags(&self.maze, &self.rules)?,
        );
        let start = Start::Watching {
            after_turn: self.at,
            is_playing: self.play || is_showcase && self.at.is_none(),
        };
        launch(document, &self.maze, &self.screen, start)
    }
}

impl Edit {
    pub fn launch(&self) -> anyhow::Result<Launch> {
        let path = self.maze.maze.clone();
        let document = match self.size {
            Some(size) => {
                if let Some(path) = &path {
                    ensure!(!path.exists(), "{} exists, and --size is for a new maze", path_name(path));
                    ensure!(folder_of(path).is_dir(), "there is no folder {}", path_name(folder_of(path)));
                }
                let maze = Maze::filled(size, Tile::Floor);
                Document::unsaved(
                    Case::new(None, Rules::of(self.maze.mode.unwrap_or_default()), maze),
                    path,
                    flags(&self.maze, &self.rules)?,
                )
            }
            None if path.is_none() && std::io::stdin().is_terminal() => {
                bail!("name a maze to edit, or start a new one with --size ROWSxCOLS")
            }
            None => Document::open(
                self.maze
                    .input()
                    .map_err(|error| anyhow!("{error}\nTo start a new maze, add --size ROWSxCOLS."))?,
                flags(&self.maze, &self.rules)?,
            ),
        };
        launch(document, &self.maze, &self.screen, Start::Editing)
    }
}

impl Learn {
    pub fn launch(&self) -> anyhow::Result<Launch> {
        let maze = MazeArgs { origin: self.origin, ..MazeArgs::default() };
        let lesson = self.lesson.as_ref().map(|name| Lesson::open(name, maze.origin)).transpose()?;
        let start = lesson.map_or(Start::LessonMenu, Start::Lesson);
        launch(Document::open(SHOWCASE, Flags::default()), &maze, &self.screen, start)
    }

    pub fn print_list(out: &mut impl Write) -> anyhow::Result<()> {
        LESSONS.iter().try_for_each(|lesson| {
            Ok(writeln!(out, "{:10} {}", lesson.name, Lesson::bundled(lesson, Origin(0))?.title)?)
        })
    }
}

pub(super) fn flags(maze: &MazeArgs, rules: &RuleArgs) -> anyhow::Result<Flags> {
    Ok(Flags { reading: maze.options()?, rules: rules.0.clone() })
}

pub(super) fn launch(
    document: Document,
    maze: &MazeArgs,
    screen: &ScreenArgs,
    start: Start,
) -> anyhow::Result<Launch> {
    let case = maze.case.map_or(0, |number| number.get() - 1);
    match document.case(case) {
        Ok(case) => {
            maze.check_case(&document.short_name().unwrap_or_default(), document.case_count())?;
            case.rules().with(&document.flags().rules)?;
        }
        // A file can be mended while the viewer waits. A pipe can only be asked about.
        Err(error) if error.doubt().is_some() || document.path().is_some_and(Path::is_file) => {}
        Err(error) => return Err(error.clone().into()),
    }
    Ok(Launch {
        document,
        case,
        start,
        folders: Folders::of_this_user(),
        origin: maze.origin,
        theme: screen.theme,
        charset: if screen.ascii { Charset::Ascii } else { Charset::Unicode },
    })
}
