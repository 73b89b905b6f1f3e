//! `ripplemaze export` of pictures and web pages.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};

use super::Export;
use crate::diagram::{Diagram, PanelKind, Panels};
use crate::explain::Language;
use crate::export::{FileKind, PictureKind, Press, Slide, web_page};
use crate::lesson::{Cue, Lesson};
use crate::run::Run;
use crate::scene::Theme;
use crate::search::{Grain, Moment};
use crate::text::{count, path_name, printable};

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures and pages")]
pub(super) struct SlideArgs {
    /// A bundled lesson or a lesson file, in place of a maze: one .html, or one numbered picture a page
    #[arg(long, value_name = "NAME", conflicts_with_all = ["maze", "mode", "case", "at", "grain"])]
    lesson: Option<PathBuf>,
    /// Only this page of the lesson, counted from 1
    #[arg(long, value_name = "N", requires = "lesson")]
    page: Option<NonZeroUsize>,
    /// A picture's width in pixels [default: 1920, or 960 for a .gif]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(320..=7680))]
    width: Option<u32>,
    /// How much one step covers [default: layer]
    #[arg(long, ignore_case = true)]
    grain: Option<Grain>,
    /// What to show round the maze [default: as the viewer would]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    panels: Option<Vec<PanelKind>>,
    /// Show the code, in this language
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    code: Option<Language>,
    /// The colours
    #[arg(long, ignore_case = true, default_value = "dark")]
    theme: Theme,
}

impl Export {
    pub(super) fn write_slides(&self, kind: FileKind) -> anyhow::Result<()> {
        let SlideArgs { lesson, page, width, theme, .. } = &self.slides;
        ensure!(
            !self.answers || lesson.is_some() && kind != FileKind::Html,
            "--answers is for --worksheet, and for pictures of a --lesson"
        );
        ensure!(width.is_none() || kind != FileKind::Html, "--width is for pictures: a page fits its window");
        ensure!(
            self.at.is_none() || kind != FileKind::Picture(PictureKind::Gif),
            "--at is not for a .gif, which shows the whole search"
        );
        let is_series = lesson.is_some() && page.is_none() && kind != FileKind::Html;
        if !is_series {
            self.check_free(&self.output)?;
        }
        let mut slides = match lesson {
            Some(name) => self.pages_of(name)?,
            None => {
                self.searches(kind)?.into_iter().map(|(title, run)| self.slide(title, run, kind)).collect()
            }
        };
        slides
            .iter_mut()
            .flat_map(|slide| &mut slide.diagram)
            .for_each(|diagram| self.slides.adjust(diagram));
        let FileKind::Picture(kind) = kind else {
            return self.write(&self.output, web_page(&slides, *theme).as_bytes());
        };
        let press = Press::new(kind, *width, *theme);
        if is_series {
            return self.write_series(&press, &slides);
        }
        self.write(&self.output, &picture(&press, &slides[0])?)
    }

    fn slide(&self, title: String, run: Run, kind: FileKind) -> Slide {
        let usual = if kind == FileKind::Html { Moment(0) } else { Moment::END };
        let moment = self.chosen_moment(&run).unwrap_or(usual);
        let is_by_cell = matches!(self.at, Some(Cue::After(Grain::Cell, _)));
        let grain = self.slides.grain.unwrap_or(if is_by_cell { Grain::Cell } else { Grain::Layer });
        let mut diagram = Diagram { moment, grain, ..Diagram::new(vec![Arc::new(run)], self.maze.origin) };
        diagram.panels = if self.slides.code.is_some() { Panels::Studied } else { diagram.usual_panels() };
        Slide::new(title, diagram)
    }

    fn pages_of(&self, name: &Path) -> anyhow::Result<Vec<Slide>> {
        ensure!(
            self.rules.0.is_empty() && self.maze.reading.0.is_empty(),
            "a lesson sets its own rules and reads its own mazes, so it takes no options for those"
        );
        let mut lesson = Lesson::open(name, self.maze.origin)?;
        lesson.title = self.title.as_deref().map_or(lesson.title, printable);
        let (all, wanted) = (lesson.pages.len(), self.slides.page.map(NonZeroUsize::get));
        if let Some(page) = wanted {
            ensure!(page <= all, "there is no page {page}: {} has {}", path_name(name), count(all, "page"));
        }
        let pages = wanted.map_or(0..all, |page| page - 1..page);
        let slides = pages.map(|index| Slide::of_page(&lesson, index, self.maze.origin));
        Ok(slides.map(|slide| if self.answers { slide.revealed() } else { slide }).collect())
    }

    /// `name-01.png` and so on. Nothing is written until all of them are made.
    fn write_series(&self, press: &Press, slides: &[Slide]) -> anyhow::Result<()> {
        let digits = slides.len().to_string().len().max(2);
        let path = |number: usize| {
            let mut name = self.output.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number:0digits$}."));
            name.push(self.output.extension().unwrap_or_default());
            self.output.with_file_name(name)
        };
        let paths = Vec::from_iter((1..=slides.len()).map(path));
        paths.iter().try_for_each(|path| self.check_free(path))?;
        let pictures =
            slides.iter().map(|slide| picture(press, slide).with_context(|| format!("on {}", slide.folio)));
        let pictures = pictures.collect::<anyhow::Result<Vec<_>>>()?;
        paths.iter().zip(pictures).try_for_each(|(path, picture)| self.write(path, &picture))?;
        crate::cli::note(format!(
            "wrote {}, from {} on",
            count(paths.len(), "picture"),
            path_name(&paths[0])
        ));
        Ok(())
    }
}

impl SlideArgs {
    fn adjust(&self, diagram: &mut Diagram) {
        diagram.language = self.code.unwrap_or_default();
        if let Some(chosen) = &self.panels {
            diagram.panels = Panels::Chosen(chosen.clone());
        }
        if let Panels::Chosen(kinds) = &mut diagram.panels
            && self.code.is_some()
            && !kinds.contains(&PanelKind::Code)
        {
            kinds.push(PanelKind::Code);
        }
    }
}

fn picture(press: &Press, slide: &Slide) -> anyhow::Result<Vec<u8>> {
    let bar = crate::cli::progress_bar("frames", 0);
    press.picture(slide, |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    })
}
