//! Checks a lesson's script against the engine, and makes its pages.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use toml::Spanned;

use super::facts::Facts;
use super::script::{Cue, PageScript, Script};
use super::{Lesson, Page};
use crate::edit::Puzzle;
use crate::explain::Question;
use crate::format::{Fault, Input, ReadError, ReadOptions, bundled, read, similar_name};
use crate::maze::{Pair, Pos};
use crate::run::Run;
use crate::search::{Mode, Moment, Moves, RuleOptions, Rules, Strategy};
use crate::text::{Origin, printable};

/// Searches that are kept for the pages that follow, which mostly show the same ones.
const KEPT_RUNS: usize = 4;

pub(super) struct Reader<'a> {
    name: &'a str,
    text: &'a str,
    /// Where maze files are looked for.
    folder: Option<&'a Path>,
    origin: Origin,
    /// The mazes read so far, by their name and the page's mode.
    named: HashMap<(String, Option<Mode>), Puzzle>,
    runs: Vec<Rc<Run>>,
}

impl<'a> Reader<'a> {
    pub fn new(name: &'a str, text: &'a str, folder: Option<&'a Path>, origin: Origin) -> Self {
        Self { name, text, folder, origin, named: HashMap::new(), runs: Vec::new() }
    }

    pub fn lesson(mut self) -> Result<Lesson, ReadError> {
        let script: Script = toml::from_str(self.text)
            .map_err(|error| self.fault(error.span().unwrap_or(0..0), error.message()))?;
        let mut pages: Vec<Page> = Vec::new();
        for page in script.page.get_ref() {
            pages.push(self.page(page, pages.last())?);
        }
        if pages.is_empty() {
            return Err(self.fault(script.page.span(), "a lesson needs at least one [[page]]"));
        }
        Ok(Lesson { title: printable(&script.title), number: None, pages })
    }

    /// `span` is in bytes.
    fn fault(&self, span: Range<usize>, message: impl ToString) -> ReadError {
        let [start, end] = [span.start, span.end]
            .map(|at| self.text.char_indices().take_while(|&(index, _)| index < at).count());
        Fault::new(message.to_string()).at(start..end, "here").in_file(self.name, self.text)
    }

    fn page(&mut self, page: &Spanned<PageScript>, previous: Option<&Page>) -> Result<Page, ReadError> {
        let (script, puzzle) = (page.get_ref(), self.puzzle(page, previous)?);
        let rules = self.rules(page, &puzzle, script.search)?;
        let rival = script.compare.map(|rival| self.rules(page, &puzzle, Some(rival))).transpose()?;
        let run = self.run(&puzzle, rules);
        let rival_run = rival.map(|rules| self.run(&puzzle, rules));

        let moment_of = |cue: &Spanned<Cue>| {
            let moment = cue.get_ref().moment(&run.replay);
            moment.ok_or_else(|| self.fault(cue.span(), "the search is over before then"))
        };
        let moment = script.at.as_ref().map_or(Ok(Moment(0)), moment_of)?;
        let cursor = script.cursor.as_ref().map(|cursor| self.cursor(cursor, &puzzle)).transpose()?;
        let prediction = script.predict.as_ref().filter(|predict| *predict.get_ref());
        if let Some(predict) = prediction {
            if Question::next(&run.replay, moment).is_none() {
                return Err(self.fault(predict.span(), "no layer is left to predict at this moment"));
            }
            if rival.is_some() || script.play_from.is_some() {
                let why = "a prediction cannot share its page with `compare` or `play-from`";
                return Err(self.fault(predict.span(), why));
            }
        }

        let facts = Facts { run: &run, rival: rival_run.as_deref(), moment, cursor, origin: self.origin };
        let text = facts.fill(script.text.get_ref()).map_err(|(placeholder, why)| {
            let span = script.text.span();
            let start = span.start + self.text[span].find(&placeholder).unwrap_or(0);
            self.fault(start..start + placeholder.len(), why)
        })?;
        Ok(Page {
            puzzle,
            rules,
            rival: rival.map(|rules| rules.strategy),
            grain: script.grain,
            moment,
            play_from: script.play_from.as_ref().map(moment_of).transpose()?,
            cursor,
            is_prediction: prediction.is_some(),
            text,
        })
    }

    fn cursor(&self, cursor: &Spanned<[u32; 2]>, puzzle: &Puzzle) -> Result<Pos, ReadError> {
        let ([row, col], size) = (*cursor.get_ref(), puzzle.maze.size());
        let pos = Some(Pos::new(row, col)).filter(|&pos| size.contains(pos));
        pos.ok_or_else(|| self.fault(cursor.span(), format!("this cell is outside the {size} maze")))
    }

    fn run(&mut self, puzzle: &Puzzle, rules: Rules) -> Rc<Run> {
        let is_same =
            |run: &&Rc<Run>| run.replay.maze.is_copy_of(&puzzle.maze) && run.replay.rules() == rules;
        if let Some(run) = self.runs.iter().find(is_same) {
            return run.clone();
        }
        self.runs.truncate(KEPT_RUNS - 1);
        self.runs.insert(0, Rc::new(Run::new(puzzle.maze.clone(), rules)));
        self.runs[0].clone()
    }

    fn rules(
        &self,
        page: &Spanned<PageScript>,
        puzzle: &Puzzle,
        strategy: Option<Strategy>,
    ) -> Result<Rules, ReadError> {
        let script = page.get_ref();
        let moves = script.moves.as_ref().map(|moves| match moves.get_ref().map(Moves::from_count) {
            [Some(first), Some(second)] => Ok(Pair([first, second])),
            _ => Err(self.fault(moves.span(), "each walker moves in 4 or 8 directions")),
        });
        let (steps, ghost_speed, through_knights) =
            (script.steps.map(Pair), script.ghost_speed, script.through_knights);
        let options =
            RuleOptions { moves: moves.transpose()?, steps, ghost_speed, through_knights, strategy };
        // The file's keys are the command line's options without their dashes.
        Rules::new(puzzle.mode, options).map_err(|error| {
            self.fault(
                page.span(),
                error.to_string().replace("--search", "search or compare").replace("--", ""),
            )
        })
    }

    fn puzzle(&mut self, page: &Spanned<PageScript>, previous: Option<&Page>) -> Result<Puzzle, ReadError> {
        let script = page.get_ref();
        match (&script.maze, &script.rows, previous) {
            (Some(_), Some(rows), _) => Err(self.fault(rows.span(), "a page has `maze` or `rows`, not both")),
            (Some(name), None, _) => self.named_puzzle(name, script.mode),
            (None, Some(rows), _) => self.inline_puzzle(rows, script.mode),
            (None, None, Some(Page { puzzle, .. })) => {
                Ok(Puzzle { mode: script.mode.unwrap_or(puzzle.mode), ..puzzle.clone() })
            }
            (None, None, None) => Err(self.fault(page.span(), "the first page needs a `maze` or `rows`")),
        }
    }

    fn inline_puzzle(&self, rows: &Spanned<String>, mode: Option<Mode>) -> Result<Puzzle, ReadError> {
        let options = ReadOptions { mode, ..ReadOptions::default() };
        first_puzzle(self.name, rows.get_ref().as_bytes(), &options).or_else(|_| {
            // Blank lines in front make the error's line numbers those of the lesson file.
            let is_below_quotes = self.text[rows.span()].lines().next().is_some_and(|line| line.len() == 3);
            let above = self.text[..rows.span().start].matches('\n').count() + usize::from(is_below_quotes);
            first_puzzle(self.name, ("\n".repeat(above) + rows.get_ref()).as_bytes(), &options)
        })
    }

    fn named_puzzle(&mut self, name: &Spanned<String>, mode: Option<Mode>) -> Result<Puzzle, ReadError> {
        let key = (name.get_ref().clone(), mode);
        if let Some(puzzle) = self.named.get(&key) {
            return Ok(puzzle.clone());
        }
        let path = self.folder.unwrap_or(Path::new("")).join(name.get_ref());
        let input = if self.folder.is_some() && path.is_file() {
            Input::File(path)
        } else if let Some(maze) = bundled::find(bundled::MAZES, name.get_ref()) {
            Input::Bundled(maze)
        } else {
            let hint = similar_name(&path, bundled::MAZES);
            return Err(self.fault(name.span(), format!("there is no such file or bundled maze{hint}")));
        };
        let options = ReadOptions { mode, allow_missing_walkers: true, ..ReadOptions::default() };
        let puzzle = input.bytes().and_then(|bytes| first_puzzle(&input.name(), &bytes, &options));
        let puzzle =
            puzzle.map_err(|error| self.fault(name.span(), "this maze cannot be read").because(error))?;
        self.named.insert(key, puzzle.clone());
        Ok(puzzle)
    }
}

fn first_puzzle(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Puzzle, ReadError> {
    let case = read(name, bytes, options).next();
    case.unwrap_or_else(|| Err(ReadError::plain(format!("{name} has no maze")))).map(Puzzle::from)
}
