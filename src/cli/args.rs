//! The options that several commands share, and their values.

use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, bail};
use clap::{Args, ValueEnum};

use crate::format::{Case, Input, ReadOptions, read, read_in_parallel};
use crate::maze::{Pair, Pos, Size};
use crate::search::{Mode, Moves, RuleOptions, Strategy};
use crate::shell::END_OF_INPUT;
use crate::text::{Origin, count};

#[derive(Args, Default)]
pub(super) struct MazeArgs {
    /// A maze file, a bundled maze's name, or - for standard input
    pub maze: Option<PathBuf>,
    /// The problem to pose [default: detected from the maze]
    #[arg(short, long, ignore_case = true)]
    pub mode: Option<Mode>,
    /// Only this case of a file with several, counted from 1
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
    /// Characters that are walls, besides the usual ones
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help_heading = "Reading")]
    pub wall: Option<String>,
    /// Put the first walker here
    #[arg(long, value_name = "ROW,COL", value_parser = position, help_heading = "Reading")]
    pub from: Option<Pos>,
    /// Put the second walker here
    #[arg(long, value_name = "ROW,COL", value_parser = position, help_heading = "Reading")]
    pub to: Option<Pos>,
    /// Count rows and columns from 0 or from 1, in what is shown and typed
    #[arg(long, value_name = "0|1", default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=1), help_heading = "Reading")]
    pub origin: u32,
}

impl MazeArgs {
    pub fn origin(&self) -> Origin {
        Origin(self.origin)
    }

    pub fn input(&self) -> anyhow::Result<Input> {
        self.maze.as_deref().map_or(Ok(Input::Stdin), Input::named)
    }

    pub fn options(&self) -> anyhow::Result<ReadOptions> {
        let from_origin = |pos: Pos| {
            let shifted = pos.row.checked_sub(self.origin).zip(pos.col.checked_sub(self.origin));
            shifted
                .map(|(row, col)| Pos::new(row, col))
                .context("with --origin 1, rows and columns are counted from 1")
        };
        let (from, to) = (self.from.map(from_origin).transpose()?, self.to.map(from_origin).transpose()?);
        Ok(ReadOptions {
            mode: self.mode,
            walls: self.wall.clone().unwrap_or_default(),
            from,
            to,
            allow_missing_walkers: false,
        })
    }

    /// Puts every case that was asked for through `work`, with its number, and hands the results
    /// to `each` in order, up to the first bad case.
    pub fn for_each_case<T: Send>(
        &self,
        work: impl Fn(usize, Case) -> anyhow::Result<T> + Sync,
        mut each: impl FnMut(T) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let (input, options) = (self.input()?, self.options()?);
        if input == Input::Stdin && std::io::stdin().is_terminal() {
            super::note(format!("reading a maze from the keyboard; end it with {END_OF_INPUT}"));
        }
        let (name, bytes) = (input.name(), input.bytes()?);
        let Some(wanted) = self.case else {
            return read_in_parallel(
                &name,
                bytes,
                &options,
                |index, case| work(index + 1, case),
                |result| each(result??),
            );
        };
        let mut seen = 0;
        for case in read(&name, &bytes, &options) {
            let case = case?;
            seen += 1;
            if seen == wanted.get() {
                return each(work(seen, case)?);
            }
        }
        self.check_case(&name, seen)
    }

    pub fn check_case(&self, name: &str, cases: usize) -> anyhow::Result<()> {
        match self.case {
            Some(wanted) if wanted.get() > cases => {
                bail!("there is no case {wanted}: {name} has {}", count(cases, "case"))
            }
            _ => Ok(()),
        }
    }

    pub fn cases(&self) -> anyhow::Result<Vec<Case>> {
        let mut cases = Vec::new();
        let keep = |case| {
            cases.push(case);
            Ok(())
        };
        self.for_each_case(|_, case| Ok(case), keep)?;
        Ok(cases)
    }
}

#[derive(Args, Default)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleArgs {
    /// Directions a step may take: 4 or 8, or one for each walker, such as 8,4
    #[arg(long, value_name = "4|8", value_parser = moves)]
    moves: Option<Pair<Moves>>,
    /// Each walker's steps a turn, such as 1,2 (meet and ghosts)
    #[arg(long, value_name = "N,N", value_parser = one_or_two)]
    steps: Option<Pair<u32>>,
    /// How far the ghosts spread in a second (ghosts)
    #[arg(long, value_name = "N")]
    ghost_speed: Option<u32>,
    /// Let Bessie cross the Knights' cell before she has a shrubbery (knights)
    #[arg(long)]
    through_knights: bool,
    /// The search to run (path); solve and explain always give the true answer
    #[arg(long, ignore_case = true)]
    search: Option<Strategy>,
}

impl RuleArgs {
    pub fn options(&self) -> RuleOptions {
        let Self { moves, steps, ghost_speed, through_knights, search } = *self;
        RuleOptions { moves, steps, ghost_speed, through_knights, strategy: search }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    /// The input format of the mode's contest problem
    Judge,
    /// Ripplemaze's own format, which holds every piece
    Drawn,
}

fn one_or_two(text: &str) -> Result<Pair<u32>, &'static str> {
    let (first, second) = text.split_once(',').unwrap_or((text, text));
    let number =
        |text: &str| text.trim().parse().or(Err("expected a number, or two with a comma between them"));
    Ok(Pair([number(first)?, number(second)?]))
}

fn moves(text: &str) -> Result<Pair<Moves>, &'static str> {
    let Pair([first, second]) = one_or_two(text)?.map(Moves::from_count);
    first
        .zip(second)
        .map(|(first, second)| Pair([first, second]))
        .ok_or("a walker moves in 4 or 8 directions")
}

fn position(text: &str) -> Result<Pos, &'static str> {
    let pair = Some(text.trim_matches(['(', ')']))
        .filter(|text| text.contains(','))
        .and_then(|text| one_or_two(text).ok());
    pair.map(|Pair([row, col])| Pos::new(row, col)).ok_or("expected a row and a column, such as 3,4")
}

pub(super) fn size(text: &str) -> Result<Size, &'static str> {
    let numbers = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| rows.trim().parse().ok().zip(cols.trim().parse().ok()));
    let (rows, cols) = numbers.ok_or("expected rows and columns, such as 20x40")?;
    Size::new(rows, cols).ok_or("a maze has from 1 cell up to the limit of 50 million")
}
