//! `ripplemaze explain`

use std::io::Write;

use super::args::{MazeArgs, RuleArgs};
use crate::explain::{Findings, Outcome, Words};
use crate::format::Case;
use crate::search::{Turn, search};
use crate::text::Sentence;

const PROSE_WIDTH: usize = 80;
/// No terminal shows more of a drawing than this.
const MOST_DRAWN: u32 = 200;

#[derive(clap::Args)]
pub(super) struct Explain {
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Explain {
    pub fn run(&self, out: &mut impl Write) -> anyhow::Result<()> {
        let story = |number, case: Case| {
            let words = Words { rules: self.rules.rules_of(&case)?.exact(), origin: self.maze.origin() };
            let mut story = Vec::new();
            if number > 1 && self.maze.case.is_none() {
                writeln!(story, "\nCase {number}")?;
            }
            tell(&case, words, &mut story)?;
            Ok(story)
        };
        self.maze.for_each_case(story, |story| Ok(out.write_all(&story)?))
    }
}

fn tell(Case { title, mode, maze, .. }: &Case, words: Words, out: &mut impl Write) -> std::io::Result<()> {
    let trace = search(maze, words.rules);
    let (outcome, routes) = (Outcome::of(&trace), trace.routes());
    let findings = Findings::of(maze, words.rules, &outcome, routes.as_ref());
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
    for sentence in findings.sentences(maze, words) {
        writeln!(out, "{}", prose(&sentence))?;
    }
    if maze.size().rows().max(maze.size().cols()) <= MOST_DRAWN {
        write!(out, "\n{}", words.sketch(maze, &outcome, routes.as_ref(), &findings))?;
    } else {
        writeln!(out, "\nThe maze is too large to draw here. The viewer and `export` show its routes.")?;
    }
    let Some(routes) = routes else { return Ok(()) };
    writeln!(out)?;
    (0..Words::itinerary_length(&routes))
        .try_for_each(|turn| writeln!(out, "{}", words.itinerary_line(maze, &routes, Turn(turn), usize::MAX)))
}
