//! `ripplemaze export`

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::ensure;

use super::args::{MazeArgs, RuleArgs};
use crate::export::{FileKind, Poster, Subject};
use crate::files::{self, Existing};
use crate::run::Run;
use crate::scene::{Stage, Theme};
use crate::search::{Grain, Moment, Turn};
use crate::text::{count, path_name};

#[derive(clap::Args)]
pub(super) struct Export {
    #[command(flatten)]
    maze: MazeArgs,
    /// The picture to write: .gif for the whole search, .png or .svg for one moment
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Show the moment after this turn [default: the end]
    #[arg(long, value_name = "N", conflicts_with = "worksheet")]
    at: Option<u32>,
    /// Write a black-and-white SVG of the empty maze with its rules
    #[arg(long)]
    worksheet: bool,
    /// Fill in the worksheet's distances
    #[arg(long, requires = "worksheet")]
    answers: bool,
    /// The colours
    #[arg(long, ignore_case = true, default_value = "dark")]
    theme: Theme,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Export {
    pub fn run(&self) -> anyhow::Result<()> {
        let kind = FileKind::of(&self.output)?;
        ensure!(
            self.force || !files::is_taken(&self.output),
            "{} exists; add --force to replace it",
            path_name(&self.output)
        );
        ensure!(
            self.at.is_none() || kind != FileKind::Gif,
            "--at is for .png and .svg: a .gif shows the whole search"
        );
        let mut cases = self.maze.cases()?;
        if cases.len() > 1 {
            super::note(format!(
                "this is the first of {}; choose another with --case",
                count(cases.len(), "case")
            ));
        }
        let case = cases.swap_remove(0);
        let run = Run::new(&case.maze, self.rules.rules_of(&case)?);
        let subject = match self.at {
            _ if self.worksheet => Subject::Worksheet { with_answers: self.answers },
            Some(turn) => Subject::Search(run.replay.after_turn(Turn(turn))),
            None => Subject::Search(Moment::END),
        };
        let file_name = self.maze.maze.as_ref().and_then(|path| path.file_stem()).filter(|stem| *stem != "-");
        let poster = Poster {
            title: case.title.or(file_name.map(|stem| path_name(stem.as_ref()))).unwrap_or("maze".into()),
            stage: Arc::new(Stage::new(case.maze)),
            runs: vec![Arc::new(run)],
            window: None,
            grain: Grain::Layer,
            theme: self.theme,
            origin: self.maze.origin(),
        };
        let bar = super::progress_bar("frames", 0);
        let existing = if self.force { Existing::Replace } else { Existing::Keep };
        poster.export(subject, &self.output, existing, |done, all| {
            bar.set_length(all.into());
            bar.set_position(done.into());
        })
    }
}
