//! Pictures of a search, drawn from the same scenes and themes as the viewer.

mod poster;
mod raster;
mod surface;
mod svg;
mod worksheet;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, bail, ensure};

pub(crate) use poster::Poster;
use raster::{Animation, Raster};
use svg::Svg;

use crate::files::{self, Existing};
use crate::parallel;
use crate::run::Run;
use crate::scene::Ink;
use crate::search::Moment;
use crate::text::path_name;

/// Longer searches skip stops.
const MOST_FRAMES: u32 = 120;
const FRAMES_AT_ONCE: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// That moment in a still picture; everything in an animation.
    Search(Moment),
    Worksheet {
        with_answers: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Gif,
    Png,
    Svg,
}

impl FileKind {
    pub fn of(path: &Path) -> anyhow::Result<Self> {
        Ok(match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("gif") => Self::Gif,
            Some("png") => Self::Png,
            Some("svg") => Self::Svg,
            _ => bail!(
                "cannot tell what kind of picture {} is: end its name with .gif, .png or .svg",
                path_name(path)
            ),
        })
    }
}

impl Poster {
    /// Writes the kind of picture that `path` names. `progress` hears frames done and frames in all.
    pub fn export(
        &self,
        subject: Subject,
        path: &Path,
        existing: Existing,
        progress: impl Fn(u32, u32),
    ) -> anyhow::Result<()> {
        let kind = FileKind::of(path)?;
        let mut out = Vec::new();
        match (subject, kind) {
            (Subject::Worksheet { with_answers }, _) => {
                ensure!(kind == FileKind::Svg, "a worksheet is an SVG: end its name with .svg");
                out.write_all(worksheet::worksheet(self, with_answers)?.as_bytes())?;
            }
            (_, FileKind::Gif) => self.animate(&mut out, progress)?,
            (Subject::Search(moment), FileKind::Png) => {
                self.raster(&self.plan(1, 1000, &[moment]), moment).write_png(self.theme, &mut out)?
            }
            (Subject::Search(moment), FileKind::Svg) => {
                let plan = self.plan(3, 1000, &[moment]);
                let mut svg = Svg::new(plan.extent, self.theme, Ink::Page);
                self.draw(&plan, moment, &mut svg);
                write!(out, "{svg}")?;
            }
        }
        files::write(path, &out, existing).with_context(|| format!("cannot write {}", path_name(path)))
    }

    fn raster(&self, plan: &poster::Plan, moment: Moment) -> Raster {
        let mut raster = Raster::new(plan.extent);
        self.draw(plan, moment, &mut raster);
        raster
    }

    fn animate(&self, out: impl Write, progress: impl Fn(u32, u32)) -> anyhow::Result<()> {
        let timeline = Run::joint_timeline(&self.runs, self.grain).context("there is no search to show")?;
        let last = timeline.stops().min(MOST_FRAMES - 1);
        let moment_of = |frame: u32| {
            timeline
                .moment_of((u64::from(frame) * u64::from(timeline.stops()) / u64::from(last.max(1))) as u32)
        };
        // Only around the answer does any colour show for less long than this.
        let answers = self.runs.iter().map(|run| run.replay.trace().last_moment());
        let samples = (0..=last)
            .step_by(8)
            .chain([last])
            .map(moment_of)
            .chain(answers.flat_map(|at| [at, Moment(at.0 + 1)]));
        let plan = self.plan(2, 800, &Vec::from_iter(samples));
        let pace = (1000 / last.max(1)).clamp(10, 80) as u16;
        let mut animation = Animation::new(plan.extent, self.theme, out)?;
        let draw = |frame: u32| {
            let hundredths = match frame {
                _ if frame == last => 350,
                0 => 150,
                _ => pace,
            };
            (self.raster(&plan, moment_of(frame)), hundredths)
        };
        for first in (0..=last).step_by(FRAMES_AT_ONCE as usize) {
            let end = (first + FRAMES_AT_ONCE).min(last + 1);
            animation.add(parallel::map((first..end).collect(), draw))?;
            progress(end, last + 1);
        }
        animation.finish()
    }
}
