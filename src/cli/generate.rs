//! `ripplemaze gen`

use std::io::Write;

use super::args::{Format, size};
use crate::format::Case;
use crate::generate::{Recipe, Style, fresh_seed};
use crate::maze::Size;
use crate::mode::Mode;
use crate::rules::Rules;

#[derive(clap::Args)]
pub(super) struct Generate {
    /// The mode whose pieces the maze gets
    #[arg(short, long, ignore_case = true, default_value = "path")]
    mode: Mode,
    /// Rows and columns
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size, default_value = "21x39")]
    size: Size,
    /// The kind of walls
    #[arg(long, ignore_case = true, default_value = "rooms")]
    style: Style,
    /// The same seed gives the same maze everywhere [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The form to print
    #[arg(long, ignore_case = true, default_value = "drawn")]
    format: Format,
    /// Allow a maze that has no answer
    #[arg(long)]
    any: bool,
}

impl Generate {
    pub fn run(&self, out: &mut impl Write) -> anyhow::Result<()> {
        let Self { mode, size, style, seed, format, any } = *self;
        let recipe = Recipe {
            mode,
            size,
            style,
            seed: seed.unwrap_or_else(fresh_seed),
            needs_answer: !any,
            is_thin: format.is_thin(),
        };
        if seed.is_none() && matches!(format, Format::Judge | Format::Hex) {
            super::note(format!("the seed is {}", recipe.seed));
        }
        super::convert::print(
            &[Case::new(Some(recipe.title()), Rules::of(mode), recipe.generate()?)],
            format,
            out,
        )
    }
}
