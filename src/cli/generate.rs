//! `ripplemaze gen`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::args::Format;
use super::convert::print;
use crate::files::{self, Existing};
use crate::format::{Case, Judge, ReadOptions, read};
use crate::generate::{Recipe, Style, Wanted, fresh_seed};
use crate::maze::Size;
use crate::mode::Mode;
use crate::rules::Rules;
use crate::search;
use crate::text::{count, path_name};

#[derive(clap::Args)]
pub(super) struct Generate {
    /// The mode whose pieces the maze gets
    #[arg(short, long, ignore_case = true, default_value = "path")]
    mode: Mode,
    /// Rows and columns
    #[arg(long, value_name = "ROWSxCOLS", default_value = "21x39")]
    size: Size,
    /// The kind of walls [default: rooms, or scatter with --walls]
    #[arg(long, ignore_case = true)]
    style: Option<Style>,
    /// The same seed gives the same maze everywhere [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The form to print [default: drawn, or judge with --out]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Allow a maze that has no answer
    #[arg(long, conflicts_with = "answer")]
    any: bool,
    /// The answer that the maze is to have, or `none`
    #[arg(long, value_name = "N|none", value_parser = answer, allow_negative_numbers = true, help_heading = "To order")]
    answer: Option<Wanted>,
    /// The share of the cells that are wall, from 0 to 90
    #[arg(long, value_name = "PERCENT", value_parser = percent, help_heading = "To order")]
    walls: Option<u32>,
    #[command(flatten)]
    pieces: Pieces,
    /// That many mazes, each with the next seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000), help_heading = "For a judge")]
    count: u32,
    /// Write 1.in, 1.out and so on into this folder, and replace nothing there
    #[arg(long, value_name = "DIR", help_heading = "For a judge")]
    out: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "To order")]
struct Pieces {
    /// The number of starts
    #[arg(long, value_name = "N")]
    starts: Option<u16>,
    /// The number of goals, or of shelters in escape
    #[arg(long, value_name = "N", alias = "shelters")]
    goals: Option<u16>,
    /// The number of ghosts, or of fires in escape
    #[arg(long, value_name = "N", alias = "fires")]
    ghosts: Option<u16>,
    /// The number of shrubberies
    #[arg(long, value_name = "N")]
    shrubberies: Option<u16>,
}

fn answer(text: &str) -> Result<Wanted, &'static str> {
    if text.eq_ignore_ascii_case("none") || text == "-1" {
        return Ok(Wanted::NoAnswer);
    }
    text.parse().map(Wanted::Exactly).or(Err("expected a whole number, or `none`"))
}

fn percent(text: &str) -> Result<u32, &'static str> {
    text.trim_end_matches('%')
        .parse()
        .ok()
        .filter(|&percent| percent <= 90)
        .ok_or("expected a whole number from 0 to 90")
}

impl Generate {
    pub fn run(&self, out: &mut impl Write) -> anyhow::Result<()> {
        let format = self.format.unwrap_or(if self.out.is_some() { Format::Judge } else { Format::Drawn });
        let first = self.recipe(format);
        if self.seed.is_none() && matches!(format, Format::Judge | Format::Hex) {
            super::note(format!("the seed is {}", first.seed));
        }
        let case = |number: u32| {
            let recipe = Recipe { seed: first.seed.wrapping_add(u64::from(number - 1)), ..first };
            let made = |recipe: Recipe| {
                Ok(Case::new(Some(recipe.title()), Rules::of(self.mode), recipe.generate()?))
            };
            let mut found = made(recipe);
            for &style in self.other_styles() {
                found = found.or_else(|_| made(Recipe { style, ..recipe }));
            }
            found
        };
        if let Some(folder) = &self.out {
            return self.write_tests(folder, format, case);
        }
        ensure!(
            self.count == 1 || format != Format::Judge || Judge::of(self.mode).takes_several_cases(),
            "the {} judge's format holds one case; add --out DIR for a file each",
            self.mode.name()
        );
        print(&(1..=self.count).map(case).collect::<anyhow::Result<Vec<_>>>()?, format, out)
    }

    fn recipe(&self, format: Format) -> Recipe {
        let style = self.style.unwrap_or(if self.walls.is_some() { Style::Scatter } else { Style::Rooms });
        let Pieces { starts, goals, ghosts, shrubberies } = self.pieces;
        Recipe {
            wanted: self.answer.unwrap_or(if self.any { Wanted::Anything } else { Wanted::SomeAnswer }),
            is_thin: format.is_thin(),
            wall_percent: self.walls,
            pieces: [starts, goals, ghosts, shrubberies],
            ..Recipe::new(self.mode, self.size, style, self.seed.unwrap_or_else(fresh_seed))
        }
    }

    /// Those with longer ways, for an answer that the usual style does not give.
    fn other_styles(&self) -> &'static [Style] {
        const MOST_CELLS: usize = 1_000_000;
        let is_free = self.style.is_none() && self.walls.is_none() && self.size.cells() <= MOST_CELLS;
        if is_free && matches!(self.answer, Some(Wanted::Exactly(_))) {
            &[Style::Perfect, Style::Snake]
        } else {
            &[]
        }
    }

    fn write_tests(
        &self,
        folder: &Path,
        format: Format,
        case: impl Fn(u32) -> anyhow::Result<Case>,
    ) -> anyhow::Result<()> {
        let paths = |number: u32| ["in", "out"].map(|kind| folder.join(format!("{number}.{kind}")));
        if let Some(taken) = (1..=self.count).flat_map(paths).find(|path| files::is_taken(path)) {
            anyhow::bail!("{} exists, so nothing was written; name another folder", path_name(&taken));
        }
        let bar = super::progress_bar("mazes", self.count.into());
        for number in bar.wrap_iter(1..=self.count) {
            let write = || {
                let texts = self.test(&case(number)?, format)?;
                fs::create_dir_all(folder).with_context(|| format!("cannot make {}", path_name(folder)))?;
                for (path, text) in paths(number).iter().zip(texts) {
                    crate::export::write(path, &text, Existing::Keep)?;
                }
                anyhow::Ok(())
            };
            let written = write();
            if number == 1 {
                written?
            } else {
                written.with_context(|| format!("stopped after {}", count(number - 1, "test")))?
            }
        }
        Ok(())
    }

    /// The input, and the output that a right program gives for it.
    fn test(&self, case: &Case, format: Format) -> anyhow::Result<[Vec<u8>; 2]> {
        let (judge, mut input) = (Judge::of(self.mode), Vec::new());
        if let Some(why) = judge.refusal(&case.maze).filter(|_| format == Format::Judge) {
            anyhow::bail!("{why}; `--format drawn` holds any maze");
        }
        ensure!(
            format != Format::Hex || self.mode == Mode::default(),
            "the hexadecimal format holds only {} mode",
            Mode::default().name()
        );
        print(std::slice::from_ref(case), format, &mut input)?;
        let options = ReadOptions { mode: Some(self.mode), ..ReadOptions::default() };
        let written = read("the new maze", &input, &options).next().context("there is no maze")??;
        let output = judge.write_answer(search::answer(&written.maze, written.rules()));
        Ok([input, output.into()])
    }
}
