//! `ripplemaze explain`

mod json;

use std::io::Write;

use anyhow::Context;

use super::args::{MazeArgs, RuleArgs};
use crate::explain::{Outcome, Story, Words};
use crate::facts::{Trial, changes_at};
use crate::format::{Case, position};
use crate::maze::{Maze, Pos};
use crate::rules::Rules;
use crate::search::{Trace, search};
use crate::text::Sentence;

const PROSE_WIDTH: usize = 80;
/// No terminal shows more of a drawing than this.
const MOST_DRAWN: u32 = 200;

#[derive(clap::Args)]
pub(super) struct Explain {
    #[command(flatten)]
    maze: MazeArgs,
    /// Print an object a line for each case, with the facts about its maze
    #[arg(long)]
    json: bool,
    /// Also say what the answer would be with that cell toggled between wall and floor
    #[arg(long, value_name = "ROW,COL", value_parser = position)]
    toggle: Option<Pos>,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Explain {
    pub fn run(&self, out: &mut impl Write) -> anyhow::Result<()> {
        let story = |number, case: Case| {
            let words = Words { rules: self.rules.rules_of(&case)?.exact(), origin: self.maze.origin };
            let toggled =
                self.toggle.map(|typed| self.toggled(typed, &case.maze, words.rules)).transpose()?;
            let (trace, mut text) = (search(&case.maze, words.rules), Vec::new());
            if self.json {
                serde_json::to_writer(
                    &mut text,
                    &json::FactsJson::new(&trace, toggled.as_deref(), words.origin),
                )?;
                writeln!(text)?;
                return Ok(text);
            }
            if number > 1 && self.maze.case.is_none() {
                writeln!(text, "\nCase {number}")?;
            }
            tell(&case, &trace, words, &toggled.unwrap_or_default(), &mut text)?;
            Ok(text)
        };
        self.maze.for_each_case(story, |text| Ok(out.write_all(&text)?))
    }

    fn toggled(&self, typed: Pos, maze: &Maze, rules: Rules) -> anyhow::Result<Vec<Trial>> {
        let [row, col] = [typed.row, typed.col].map(|number| number.wrapping_sub(self.maze.origin.0));
        let pos = Some(Pos::new(row, col)).filter(|&pos| maze.size().contains(pos));
        let pos = pos.with_context(|| format!("--toggle names a cell outside the {} maze", maze.size()))?;
        Some(changes_at(maze, rules, pos))
            .filter(|changes| !changes.is_empty())
            .context("--toggle names a cell with a piece on it")
    }
}

fn tell(
    case: &Case,
    trace: &Trace,
    words: Words,
    toggled: &[Trial],
    out: &mut impl Write,
) -> std::io::Result<()> {
    let (Case { title, mode, maze, .. }, outcome) = (case, Outcome::of(trace));
    let routes = trace.routes();
    let story = Story::of(trace, &outcome, routes.as_ref());
    let prose = |text: &Sentence| {
        textwrap::fill(
            text.as_str(),
            textwrap::Options::new(PROSE_WIDTH)
                .word_separator(textwrap::WordSeparator::AsciiSpace)
                .word_splitter(textwrap::WordSplitter::NoHyphenation),
        )
    };

    writeln!(out, "{} ({}, {} mode)", title.as_deref().unwrap_or("Maze"), maze.size(), mode.name())?;
    writeln!(out, "{}\n", prose(&words.question(maze)))?;
    writeln!(out, "{}\n{}", outcome.headline(words), prose(&outcome.detail(words, maze)))?;
    for sentence in story.findings.sentences(maze, words) {
        writeln!(out, "{}", prose(&sentence))?;
    }
    if maze.size().rows().max(maze.size().cols()) <= MOST_DRAWN {
        writeln!(out, "\n{}", words.sketch(maze, &outcome, routes.as_ref(), &story))?;
    } else {
        writeln!(out, "\nThe maze is too large to draw here. The viewer and `export` show its routes.\n")?;
    }
    for sentence in story.facts.iter().flat_map(|facts| words.facts(facts, maze)) {
        writeln!(out, "{}", prose(&sentence))?;
    }
    for &change in toggled {
        writeln!(out, "{}", words.change(change, maze))?;
    }
    if story.itinerary.length() > 0 {
        writeln!(out)?;
    }
    story.itinerary.lines_from(0, maze, words).try_for_each(|line| writeln!(out, "{line}"))
}
