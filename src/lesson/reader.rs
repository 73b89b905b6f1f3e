//! Checks a lesson's script against the engine, and makes its pages.

use std::rc::Rc;

use toml::Spanned;

use super::mazes::Mazes;
use super::placeholders::Placeholders;
use super::script::{Cue, Keys, PageScript, Script};
use super::text::LessonText;
use super::{Lesson, Page, Setup};
use crate::diagram::Panels;
use crate::explain::Question;
use crate::format::{Case, HeadingOptions, ReadError};
use crate::maze::Pos;
use crate::rules::Rules;
use crate::run::Run;
use crate::search::Moment;
use crate::text::{Origin, Sentence, printable};

/// Searches that are kept for the pages that follow, which mostly show the same ones.
const KEPT_RUNS: usize = 4;

pub(super) fn read(lesson: LessonText, mut mazes: Mazes, origin: Origin) -> Result<Lesson, ReadError> {
    let keys = lesson.script::<Keys>()?.page.into_inner();
    let options: Vec<HeadingOptions> =
        keys.iter().map(|keys| lesson.options(keys.get_ref())).collect::<Result<_, _>>()?;
    let script = lesson.script::<PageScript>()?;
    let mut reader = Reader { lesson, script: &script, origin, runs: Vec::new() };
    let mut pages = Vec::new();
    for (page, options) in script.page.get_ref().iter().zip(&options) {
        pages.push(match mazes.of(page, options)? {
            Some(case) => reader.page(page, options, case)?,
            None => reader.page_without_maze(page)?,
        });
    }
    if pages.is_empty() {
        return Err(lesson.fault(script.page.span(), "a lesson needs at least one [[page]]"));
    }
    Ok(Lesson { title: printable(&script.title), number: None, pages, sources: Default::default() })
}

struct Reader<'a> {
    lesson: LessonText<'a>,
    script: &'a Script<PageScript>,
    origin: Origin,
    runs: Vec<Rc<Run>>,
}

impl Reader<'_> {
    fn page_without_maze(&self, page: &Spanned<PageScript>) -> Result<Page, ReadError> {
        let script = page.get_ref();
        if !script.text_only && script.speaks_of_a_search() {
            return Err(self
                .lesson
                .fault(page.span(), "this page needs a `maze` or `rows`: none comes before it"));
        }
        let no_value = |_: &str| Err("no maze has come yet to fill this in; write `{{` for a brace".into());
        Ok(Page { text: self.lesson.prose(&script.text, script.breaks(), no_value)?, setup: None })
    }

    fn page(
        &mut self,
        page: &Spanned<PageScript>,
        options: &HeadingOptions,
        case: Case,
    ) -> Result<Page, ReadError> {
        let (script, lesson, origin) = (page.get_ref(), self.lesson, self.origin);
        let rules = case
            .rules()
            .with(&options.rules)
            .map_err(|error| lesson.fault(page.span(), error.in_a_file()))?;
        let rival = self.rival(script, rules)?;
        let run = self.run(&case, rules);
        let rival_run = rival.map(|rules| self.run(&case, rules));

        let moment_of = |cue: &Spanned<Cue>| {
            let moment = cue.get_ref().moment(&run.replay);
            moment.ok_or_else(|| lesson.fault(cue.span(), "the search is over before then"))
        };
        let moment = script.at.as_ref().map_or(Ok(Moment(0)), moment_of)?;
        let cursor = script.cursor.as_ref().map(|cursor| self.cell(cursor, &case)).transpose()?;
        let prose = |text: &Spanned<String>, moment| {
            let placeholders =
                Placeholders { run: &run, rival: rival_run.as_deref(), moment, cursor, origin };
            lesson.prose(text, script.breaks(), |name| placeholders.value(name))
        };
        let text = prose(&script.text, moment)?;
        let holds_at = |moment| prose(&script.text, moment).is_ok_and(|there| there == text);
        let question = self.question(script, &run, moment, holds_at)?;
        let reveal: Option<Sentence> = match (&script.reveal, question) {
            (Some(reveal), Some(question)) => Some(prose(reveal, question.after)?),
            (Some(reveal), None) => {
                return Err(lesson.fault(reveal.span(), "`reveal` is for a page with `predict`"));
            }
            (None, _) => None,
        };
        let chosen = script.panels.as_ref().or(self.script.panels.as_ref());
        let setup = Setup {
            rules,
            rival,
            grain: script.grain,
            moment: question.map_or(moment, |question| question.before),
            play_from: script.play_from.as_ref().map(moment_of).transpose()?,
            cursor,
            highlights: script
                .highlight
                .iter()
                .map(|cell| self.cell(cell, &case))
                .collect::<Result<_, _>>()?,
            panels: chosen.cloned().map_or(Panels::Studied, Panels::Chosen),
            has_narration: script.narration.or(self.script.narration).unwrap_or(true),
            question,
            reveal,
            case,
        };
        Ok(Page { text, setup: (!script.text_only).then_some(setup) })
    }

    fn rival(&self, script: &PageScript, rules: Rules) -> Result<Option<Rules>, ReadError> {
        let Some(compare) = &script.compare else { return Ok(None) };
        compare.get_ref().applied_to(rules).map(Some).map_err(|why| self.lesson.fault(compare.span(), why))
    }

    /// `holds_at` says whether the page's text is still true at another moment.
    fn question(
        &self,
        script: &PageScript,
        run: &Run,
        moment: Moment,
        holds_at: impl Fn(Moment) -> bool,
    ) -> Result<Option<Question>, ReadError> {
        let Some(predict) = &script.predict else { return Ok(None) };
        let Some(asked) = predict.get_ref().0 else { return Ok(None) };
        let refusal = |why| self.lesson.fault(predict.span(), why);
        let usual = Question::next(&run.replay, moment, asked)
            .ok_or_else(|| refusal("no layer is left to predict at this moment"))?;
        if script.compare.is_some() || script.play_from.is_some() || script.text_only {
            return Err(refusal(
                "a prediction cannot share its page with `compare`, `play-from` or `text-only`",
            ));
        }
        Ok(if holds_at(usual.before) { Some(usual) } else { Question::at(&run.replay, moment, asked) })
    }

    fn cell(&self, cell: &Spanned<[u32; 2]>, case: &Case) -> Result<Pos, ReadError> {
        let ([row, col], size) = (*cell.get_ref(), case.maze.size());
        let pos = Some(Pos::new(row, col)).filter(|&pos| size.contains(pos));
        pos.ok_or_else(|| self.lesson.fault(cell.span(), format!("this cell is outside the {size} maze")))
    }

    fn run(&mut self, case: &Case, rules: Rules) -> Rc<Run> {
        let is_same =
            |run: &&Rc<Run>| run.replay.maze().is_copy_of(&case.maze) && run.replay.rules() == rules;
        if let Some(run) = self.runs.iter().find(is_same) {
            return run.clone();
        }
        self.runs.truncate(KEPT_RUNS - 1);
        self.runs.insert(0, Rc::new(Run::new(&case.maze, rules)));
        self.runs[0].clone()
    }
}
