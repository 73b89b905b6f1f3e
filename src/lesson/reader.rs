//! Checks a lesson's script against the engine, and makes its pages.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use toml::Spanned;

use super::facts::Facts;
use super::prose::{Breaks, Flaw, compose};
use super::script::{Cue, Keys, PAGE_KEYS, PageScript, Script, spelt};
use super::{Lesson, Page};
use crate::explain::{Asked, Question};
use crate::format::{Case, Fault, Input, Options, ReadError, ReadOptions, bundled, read, similar_name};
use crate::maze::Pos;
use crate::rules::Rules;
use crate::run::Run;
use crate::search::Moment;
use crate::text::{Origin, Sentence, printable, suggestion};

/// Searches that are kept for the pages that follow, which mostly show the same ones.
const KEPT_RUNS: usize = 4;

pub(super) struct Reader<'a> {
    name: &'a str,
    text: &'a str,
    /// Where maze files are looked for.
    folder: Option<&'a Path>,
    origin: Origin,
    /// The mazes read so far, by their name and how they were read.
    named: HashMap<(String, ReadOptions), Case>,
    runs: Vec<Rc<Run>>,
}

impl<'a> Reader<'a> {
    pub fn new(name: &'a str, text: &'a str, folder: Option<&'a Path>, origin: Origin) -> Self {
        Self { name, text, folder, origin, named: HashMap::new(), runs: Vec::new() }
    }

    fn script<Page: DeserializeOwned>(&self) -> Result<Script<Page>, ReadError> {
        toml::from_str(self.text).map_err(|error| self.fault(error.span().unwrap_or(0..0), error.message()))
    }

    pub fn lesson(mut self) -> Result<Lesson, ReadError> {
        let keys = self.script::<Keys>()?.page.into_inner();
        let options: Vec<Options> =
            keys.iter().map(|keys| self.options(keys.get_ref())).collect::<Result<_, _>>()?;
        let script = self.script::<PageScript>()?;
        let mut pages: Vec<Page> = Vec::new();
        for (page, options) in script.page.get_ref().iter().zip(&options) {
            pages.push(self.page(page, options, pages.last())?);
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

    fn options(&self, keys: &Keys) -> Result<Options, ReadError> {
        let mut options = Options::default();
        for (key, value) in keys.iter().filter(|(key, _)| !PAGE_KEYS.contains(&key.get_ref().as_str())) {
            let name = key.get_ref();
            if !Options::names().any(|known| known == name) {
                let hint = suggestion(name, Options::names().chain(PAGE_KEYS));
                return Err(self.fault(key.span(), format!("unknown field `{name}`{hint}")));
            }
            options
                .set(name, &spelt(value.get_ref()))
                .map_err(|expected| self.fault(value.span(), expected))?;
        }
        Ok(options)
    }

    fn page(
        &mut self,
        page: &Spanned<PageScript>,
        options: &Options,
        previous: Option<&Page>,
    ) -> Result<Page, ReadError> {
        let (script, puzzle) = (page.get_ref(), self.puzzle(page, options, previous)?);
        let rules = puzzle
            .rules()
            .with(&options.rules)
            .map_err(|error| self.fault(page.span(), error.in_a_file()))?;
        let rival = script.compare.as_ref().map(|search| {
            let rival = rules.with_option("search", &search.get_ref().name());
            let is_allowed = rules.mode().spec().searches.contains(search.get_ref());
            is_allowed.then_some(rival).ok_or_else(|| {
                self.fault(search.span(), format!("{} mode has no such search", rules.mode().name()))
            })
        });
        let rival = rival.transpose()?;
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
            if Question::next(&run.replay, moment, Asked::Layer).is_none() {
                return Err(self.fault(predict.span(), "no layer is left to predict at this moment"));
            }
            if rival.is_some() || script.play_from.is_some() {
                let why = "a prediction cannot share its page with `compare` or `play-from`";
                return Err(self.fault(predict.span(), why));
            }
        }

        let text_at = |moment| {
            let facts = Facts { run: &run, rival: rival_run.as_deref(), moment, cursor, origin: self.origin };
            self.prose(&script.text, script.breaks(), |name| facts.fact(name))
        };
        let text = text_at(moment)?;
        // A question is asked just before its layer, unless the text would be untrue there.
        let usual =
            prediction.and(Question::next(&run.replay, moment, Asked::Layer)).map(|question| question.before);
        let moment = usual.filter(|&usual| text_at(usual).is_ok_and(|there| there == text)).unwrap_or(moment);
        Ok(Page {
            puzzle,
            rules,
            rival,
            grain: script.grain,
            moment,
            play_from: script.play_from.as_ref().map(moment_of).transpose()?,
            cursor,
            is_prediction: prediction.is_some(),
            text,
        })
    }

    fn prose(
        &self,
        text: &Spanned<String>,
        breaks: Breaks,
        fact: impl Fn(&str) -> Result<Sentence, String>,
    ) -> Result<Sentence, ReadError> {
        compose(text.get_ref(), breaks, fact).map_err(|Flaw { quote, why }| {
            let typed = &self.text[text.span()];
            // A quote that runs over a line break is not in the file as it stands.
            let found =
                [quote.as_str(), "{"].into_iter().find_map(|quote| Some((typed.find(quote)?, quote.len())));
            let (offset, length) = found.unwrap_or((0, typed.len()));
            let start = text.span().start + offset;
            self.fault(start..start + length, why)
        })
    }

    fn cursor(&self, cursor: &Spanned<[u32; 2]>, puzzle: &Case) -> Result<Pos, ReadError> {
        let ([row, col], size) = (*cursor.get_ref(), puzzle.maze.size());
        let pos = Some(Pos::new(row, col)).filter(|&pos| size.contains(pos));
        pos.ok_or_else(|| self.fault(cursor.span(), format!("this cell is outside the {size} maze")))
    }

    fn run(&mut self, puzzle: &Case, rules: Rules) -> Rc<Run> {
        let is_same =
            |run: &&Rc<Run>| run.replay.maze().is_copy_of(&puzzle.maze) && run.replay.rules() == rules;
        if let Some(run) = self.runs.iter().find(is_same) {
            return run.clone();
        }
        self.runs.truncate(KEPT_RUNS - 1);
        self.runs.insert(0, Rc::new(Run::new(&puzzle.maze, rules)));
        self.runs[0].clone()
    }

    fn puzzle(
        &mut self,
        page: &Spanned<PageScript>,
        options: &Options,
        previous: Option<&Page>,
    ) -> Result<Case, ReadError> {
        let script = page.get_ref();
        let reading = ReadOptions {
            mode: script.mode,
            ..options.reading().map_err(|why| self.fault(page.span(), why))?
        };
        match (&script.maze, &script.rows, previous) {
            (Some(_), Some(rows), _) => Err(self.fault(rows.span(), "a page has `maze` or `rows`, not both")),
            (Some(name), None, _) => {
                self.named_puzzle(name, ReadOptions { allow_missing_walkers: true, ..reading })
            }
            (None, Some(rows), _) => self.inline_puzzle(rows, &reading),
            (None, None, Some(_)) if !options.says_nothing_of_reading() => {
                Err(self
                    .fault(page.span(), "a page that says how to read a maze needs its own `maze` or `rows`"))
            }
            (None, None, Some(Page { puzzle, .. })) => {
                Ok(Case { mode: script.mode.unwrap_or(puzzle.mode), ..puzzle.clone() })
            }
            (None, None, None) => Err(self.fault(page.span(), "the first page needs a `maze` or `rows`")),
        }
    }

    fn inline_puzzle(&self, rows: &Spanned<String>, options: &ReadOptions) -> Result<Case, ReadError> {
        first_puzzle(self.name, rows.get_ref().as_bytes(), options).or_else(|_| {
            // Blank lines in front make the error's line numbers those of the lesson file.
            let is_below_quotes = self.text[rows.span()].lines().next().is_some_and(|line| line.len() == 3);
            let above = self.text[..rows.span().start].matches('\n').count() + usize::from(is_below_quotes);
            first_puzzle(self.name, ("\n".repeat(above) + rows.get_ref()).as_bytes(), options)
        })
    }

    fn named_puzzle(&mut self, name: &Spanned<String>, options: ReadOptions) -> Result<Case, ReadError> {
        let key = (name.get_ref().clone(), options);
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
        let puzzle = input.bytes().and_then(|bytes| first_puzzle(&input.name(), &bytes, &key.1));
        let puzzle =
            puzzle.map_err(|error| self.fault(name.span(), "this maze cannot be read").because(error))?;
        self.named.insert(key, puzzle.clone());
        Ok(puzzle)
    }
}

fn first_puzzle(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Case, ReadError> {
    let first = |options| {
        let case = read(name, bytes, options).next();
        case.unwrap_or_else(|| Err(ReadError::plain(format!("{name} has no maze"))))
    };
    let error = match first(options) {
        Ok(puzzle) => return Ok(puzzle),
        Err(error) => error,
    };
    // A lesson's text is written to its picture, so a symbol keeps its usual role unless the page gives another.
    let usual = error.doubt().and_then(|doubt| doubt.readings.iter().find(|reading| reading.is_usual));
    usual.map_or(Err(error.clone()), |usual| first(&usual.options))
}
