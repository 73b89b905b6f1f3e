//! `ripplemaze export --worksheet`

use anyhow::ensure;

use super::Export;
use crate::export::{Assignment, Exercise, FileKind, PictureKind};
use crate::search::Moment;
use crate::text::printable;

#[derive(clap::Args)]
#[command(next_help_heading = "Homework")]
pub(super) struct HomeworkArgs {
    /// Write sheets to print and fill in, as .html, or one maze with its rules as .svg
    #[arg(long, conflicts_with_all = ["lesson", "width", "grain", "panels", "code"])]
    pub worksheet: bool,
    /// A question of your own, under each maze; give it again for more
    #[arg(long, value_name = "TEXT", requires = "worksheet")]
    question: Vec<String>,
    /// The rows of the queue table, or 0 for none [default: 8]
    #[arg(long, value_name = "N", requires = "worksheet", value_parser = clap::value_parser!(u16).range(..=500))]
    table_rows: Option<u16>,
}

impl Export {
    pub(super) fn write_worksheet(&self, kind: FileKind) -> anyhow::Result<()> {
        let HomeworkArgs { question, table_rows, .. } = &self.homework;
        let is_svg = kind == FileKind::Picture(PictureKind::Svg);
        ensure!(is_svg || kind == FileKind::Html, "end a worksheet's name with .html or .svg");
        ensure!(!is_svg || table_rows.is_none(), "only a worksheet that ends with .html has a table");
        self.check_free(&self.output)?;
        let mut exercises = Vec::new();
        for (title, run) in self.searches(kind)? {
            let given = self.chosen_moment(&run).unwrap_or(Moment(0));
            exercises.push(Exercise::new(title, run, self.maze.origin, given)?);
        }
        let lines = |text: &String| Vec::from_iter(text.lines().map(printable)).join("\n");
        let assignment = Assignment {
            questions: question.iter().map(lines).collect(),
            table_rows: table_rows.unwrap_or(8).into(),
            is_key: self.answers,
        };
        let document = if is_svg { assignment.svg(&exercises[0]) } else { assignment.html(&exercises) };
        self.write(&self.output, document.as_bytes())
    }
}
