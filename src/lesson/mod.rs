//! Lessons as data: pages, each a maze, a moment and a few sentences.

mod facts;
mod script;

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, bail};
use toml::Spanned;

use crate::edit::{Document, Sheet};
use crate::explain::Question;
use crate::files::folder_of;
use crate::format::bundled::{self, Bundled, bundle};
use crate::format::{Input, Problem, ReadOptions, read, read_file, similar_name};
use crate::maze::{Pair, Pos};
use crate::run::Run;
use crate::search::{Grain, Moment, Moves, RuleOptions, Rules, Strategy};
use crate::text::{Origin, path_name, printable};
use facts::Facts;
use script::{Cue, PageScript, Script};

/// In the order they are best taught.
pub(crate) const LESSONS: &[Bundled] =
    bundle!("lessons", ".toml": "queue" "shortest" "both-ends" "speeds" "ghosts" "shrubbery");

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub title: String,
    /// Its index in [`LESSONS`], if it is bundled.
    pub number: Option<usize>,
    /// Never empty.
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug)]
pub(crate) struct Page {
    pub sheet: Sheet,
    pub rules: Rules,
    pub rival: Option<Strategy>,
    pub grain: Grain,
    pub moment: Moment,
    /// Where playback starts, on a page that plays up to its moment.
    pub play_from: Option<Moment>,
    pub cursor: Option<Pos>,
    pub is_prediction: bool,
    pub text: String,
}

impl Lesson {
    /// The file `name`, or else the bundled lesson of that name or number.
    pub fn open(name: &Path, origin: Origin) -> anyhow::Result<Self> {
        let numbered = |name: &str| LESSONS.get(name.parse::<usize>().ok()?.checked_sub(1)?);
        match name.to_str().and_then(|name| bundled::find(LESSONS, name).or(numbered(name))) {
            Some(bundled) if !name.is_file() => Self::bundled(bundled, origin),
            _ if !name.exists() => {
                bail!("there is no file or lesson `{}`{}", path_name(name), similar_name(name, LESSONS))
            }
            _ => {
                let bytes = read_file(name).with_context(|| format!("cannot read {}", path_name(name)))?;
                let (text, _, had_errors) = encoding_rs::UTF_8.decode(&bytes);
                anyhow::ensure!(
                    !had_errors,
                    "{} is not UTF-8 text; save it again with that encoding",
                    path_name(name)
                );
                Self::parse(&path_name(name), &text, Some(folder_of(name)), origin)
            }
        }
    }

    pub fn bundled(lesson: &Bundled, origin: Origin) -> anyhow::Result<Self> {
        let number = LESSONS.iter().position(|other| other.name == lesson.name);
        Ok(Self { number, ..Self::parse(lesson.name, lesson.text, None, origin)? })
    }

    /// Maze files are looked for in `folder`.
    fn parse(name: &str, text: &str, folder: Option<&Path>, origin: Origin) -> anyhow::Result<Self> {
        let reader = Reader { name, text, folder, origin };
        let script: Script = toml::from_str(text)
            .map_err(|error| reader.fault(error.span().unwrap_or(0..0), error.message()))?;
        let mut pages: Vec<Page> = Vec::new();
        for page in script.page.get_ref() {
            pages.push(reader.page(page, pages.last())?);
        }
        if pages.is_empty() {
            return Err(reader.fault(script.page.span(), "a lesson needs at least one [[page]]"));
        }
        Ok(Self { title: printable(&script.title), number: None, pages })
    }
}

struct Reader<'a> {
    name: &'a str,
    text: &'a str,
    folder: Option<&'a Path>,
    origin: Origin,
}

impl Reader<'_> {
    /// `span` is in bytes.
    fn fault(&self, span: Range<usize>, message: impl ToString) -> anyhow::Error {
        let [start, end] = [span.start, span.end]
            .map(|at| self.text.char_indices().take_while(|&(index, _)| index < at).count());
        Problem::new(message.to_string()).at(start..end, "here").in_file(self.name, self.text).into()
    }

    fn page(&self, page: &Spanned<PageScript>, previous: Option<&Page>) -> anyhow::Result<Page> {
        let (script, sheet) = (page.get_ref(), self.sheet(page, previous)?);
        let rules = self.rules(page, &sheet, script.search)?;
        let rival = script
            .compare
            .as_ref()
            .map(|rival| self.rules(page, &sheet, Some(*rival.get_ref())))
            .transpose()?;
        let run = Run::new(sheet.maze.clone(), rules);
        let rival_run = rival.map(|rules| Run::new(sheet.maze.clone(), rules));

        let moment_of = |cue: &Spanned<Cue>| {
            cue.get_ref()
                .moment(&run.replay)
                .ok_or_else(|| self.fault(cue.span(), "the search is over before then"))
        };
        let moment = script.at.as_ref().map_or(Ok(Moment(0)), moment_of)?;
        let cursor = script.cursor.as_ref().map(|cursor| {
            let pos = Pos::new(cursor.get_ref()[0], cursor.get_ref()[1]);
            let size = sheet.maze.size();
            size.contains(pos)
                .then_some(pos)
                .ok_or_else(|| self.fault(cursor.span(), format!("this cell is outside the {size} maze")))
        });
        let cursor = cursor.transpose()?;
        let prediction = script.predict.as_ref().filter(|predict| *predict.get_ref());
        if let Some(predict) = prediction {
            if Question::next(&run.replay, moment).is_none() {
                return Err(self.fault(predict.span(), "no layer is left to predict at this moment"));
            } else if rival.is_some() || script.play_from.is_some() {
                return Err(self.fault(
                    predict.span(),
                    "a prediction cannot share its page with `compare` or `play-from`",
                ));
            }
        }

        let facts = Facts { run: &run, rival: rival_run.as_ref(), moment, cursor, origin: self.origin };
        let text = facts.fill(script.text.get_ref()).map_err(|(placeholder, why)| {
            let span = script.text.span();
            let start = span.start + self.text[span].find(&placeholder).unwrap_or(0);
            self.fault(start..start + placeholder.len(), why)
        })?;
        Ok(Page {
            sheet,
            rules,
            rival: rival.map(|rules| rules.strategy),
            grain: script.grain,
            moment,
            play_from: script.play_from.as_ref().map(moment_of).transpose()?,
            cursor,
            is_prediction: prediction.is_some(),
            text: printable(&text.split_whitespace().collect::<Vec<_>>().join(" ")),
        })
    }

    fn rules(
        &self,
        page: &Spanned<PageScript>,
        sheet: &Sheet,
        strategy: Option<Strategy>,
    ) -> anyhow::Result<Rules> {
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
        Rules::new(sheet.mode, options).map_err(|error| {
            self.fault(
                page.span(),
                error.to_string().replace("--search", "search or compare").replace("--", ""),
            )
        })
    }

    fn sheet(&self, page: &Spanned<PageScript>, previous: Option<&Page>) -> anyhow::Result<Sheet> {
        let script = page.get_ref();
        let options = ReadOptions { mode: script.mode, ..ReadOptions::default() };
        let sheet = match (&script.maze, &script.rows, previous) {
            (Some(_), Some(rows), _) => {
                return Err(self.fault(rows.span(), "a page has `maze` or `rows`, not both"));
            }
            (None, None, None) => {
                return Err(self.fault(page.span(), "the first page needs a `maze` or `rows`"));
            }
            (None, None, Some(previous)) => {
                Some(Sheet { mode: script.mode.unwrap_or(previous.sheet.mode), ..previous.sheet.clone() })
            }
            (None, Some(rows), _) => {
                // Blank lines in front make the reader's line numbers those of the lesson file.
                let is_below_quotes =
                    self.text[rows.span()].lines().next().is_some_and(|line| line.len() == 3);
                let above =
                    self.text[..rows.span().start].matches('\n').count() + usize::from(is_below_quotes);
                let padded = "\n".repeat(above) + rows.get_ref();
                read(self.name, padded.as_bytes(), &options).next().transpose()?.map(Sheet::from)
            }
            (Some(name), None, _) => {
                let file =
                    self.folder.map(|folder| folder.join(name.get_ref())).filter(|file| file.is_file());
                let input = file
                    .map(Input::File)
                    .or_else(|| bundled::find(bundled::MAZES, name.get_ref()).map(Input::Bundled));
                let hint = || {
                    similar_name(&self.folder.unwrap_or(Path::new("")).join(name.get_ref()), bundled::MAZES)
                };
                let input = input.ok_or_else(|| {
                    self.fault(name.span(), format!("there is no such file or bundled maze{}", hint()))
                })?;
                let Document { sheets, error, .. } = Document::open(input, options);
                let unread = || {
                    anyhow::anyhow!(
                        "{}\n\n{}",
                        self.fault(name.span(), "this maze cannot be read"),
                        error.unwrap_or_default()
                    )
                };
                Some(sheets.into_iter().next().ok_or_else(unread)?)
            }
        };
        sheet.ok_or_else(|| self.fault(page.span(), "this page has no maze"))
    }
}

#[cfg(test)]
mod tests;
