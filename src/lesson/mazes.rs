//! Finds each page's maze: in a file, in the page, or on an earlier page.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use toml::Spanned;

use super::script::PageScript;
use super::sources::Sources;
use super::text::LessonText;
use crate::format::{Case, HeadingOptions, ReadError, ReadOptions, bundled, read, similar_name};
use crate::text::path_name;

pub(super) struct Mazes<'a> {
    lesson: LessonText<'a>,
    /// Where maze files are looked for, and the record of those that were.
    files: Option<(&'a Path, &'a mut Sources)>,
    /// The mazes read so far, by their name and how they were read.
    named: HashMap<(String, ReadOptions), Case>,
    latest: Option<Case>,
}

impl<'a> Mazes<'a> {
    pub fn new(lesson: LessonText<'a>, files: Option<(&'a Path, &'a mut Sources)>) -> Self {
        Self { lesson, files, named: HashMap::new(), latest: None }
    }

    /// `None` until a page has given one.
    pub fn of(
        &mut self,
        page: &Spanned<PageScript>,
        options: &HeadingOptions,
    ) -> Result<Option<Case>, ReadError> {
        let (script, lesson) = (page.get_ref(), self.lesson);
        let reading = ReadOptions {
            mode: script.mode,
            ..options.reading().map_err(|why| lesson.fault(page.span(), why))?
        };
        self.latest = match (&script.maze, &script.rows) {
            (Some(_), Some(rows)) => {
                return Err(lesson.fault(rows.span(), "a page has `maze` or `rows`, not both"));
            }
            (Some(name), None) => {
                Some(self.named_case(name, ReadOptions { allow_missing_walkers: true, ..reading })?)
            }
            (None, Some(rows)) => Some(self.inline_case(rows, &reading)?),
            (None, None) if !options.says_nothing_of_reading() => {
                let why = "a page that says how to read a maze needs its own `maze` or `rows`";
                return Err(lesson.fault(page.span(), why));
            }
            (None, None) => {
                self.latest.take().map(|case| Case { mode: script.mode.unwrap_or(case.mode), ..case })
            }
        };
        Ok(self.latest.clone())
    }

    fn inline_case(&self, rows: &Spanned<String>, options: &ReadOptions) -> Result<Case, ReadError> {
        first_case(self.lesson.name, rows.get_ref().as_bytes(), options).or_else(|_| {
            // Blank lines in front make the error's line numbers those of the lesson file.
            let is_below_quotes =
                self.lesson.text[rows.span()].lines().next().is_some_and(|line| line.len() == 3);
            let above =
                self.lesson.text[..rows.span().start].matches('\n').count() + usize::from(is_below_quotes);
            first_case(self.lesson.name, ("\n".repeat(above) + rows.get_ref()).as_bytes(), options)
        })
    }

    fn named_case(&mut self, name: &Spanned<String>, options: ReadOptions) -> Result<Case, ReadError> {
        let key = (name.get_ref().clone(), options);
        if let Some(case) = self.named.get(&key) {
            return Ok(case.clone());
        }
        let (shown, bytes) = self.find(name)?;
        let case = bytes.and_then(|bytes| first_case(&shown, &bytes, &key.1));
        let case =
            case.map_err(|error| self.lesson.fault(name.span(), "this maze cannot be read").because(error))?;
        self.named.insert(key, case.clone());
        Ok(case)
    }

    /// What messages call that maze, and its bytes. A file goes before a bundled maze of its name.
    fn find(&mut self, name: &Spanned<String>) -> Result<(String, Result<Vec<u8>, ReadError>), ReadError> {
        let mut path = PathBuf::from(name.get_ref());
        if let Some((folder, sources)) = &mut self.files {
            path = folder.join(path);
            if path.is_file() {
                return Ok((path_name(&path), sources.read(&path)));
            }
            sources.miss(&path);
        }
        let Some(maze) = bundled::find(bundled::MAZES, name.get_ref()) else {
            let hint = similar_name(&path, bundled::MAZES);
            return Err(self
                .lesson
                .fault(name.span(), format!("there is no such file or bundled maze{hint}")));
        };
        Ok((maze.name.into(), Ok(maze.text.into())))
    }
}

fn first_case(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Case, ReadError> {
    let first = |options| {
        let case = read(name, bytes, options).next();
        case.unwrap_or_else(|| Err(ReadError::plain(format!("{name} has no maze"))))
    };
    let error = match first(options) {
        Ok(case) => return Ok(case),
        Err(error) => error,
    };
    // A lesson's text is written to its picture, so a symbol keeps its usual role unless the page gives another.
    let usual = error.doubt().and_then(|doubt| doubt.readings.iter().find(|reading| reading.is_usual));
    usual.map_or(Err(error.clone()), |usual| first(&usual.options))
}
