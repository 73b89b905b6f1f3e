//! GIF. Each frame is written as it comes, as its difference from the one before.

use std::collections::HashMap;

use anyhow::Context;

use super::Slide;
use super::poster::{Poster, PosterStyle};
use super::raster::{Raster, Rgb, mixed};
use crate::parallel;
use crate::run::Run;
use crate::scene::{Ink, Theme};

/// Longer searches skip stops.
const MOST_FRAMES: u32 = 120;
const FRAMES_AT_ONCE: usize = 4;
const LEAST_SIDE: u32 = 2;
/// The transparent colour, which comes after all the others.
const UNCHANGED: u8 = u8::MAX;

/// `progress` hears frames done and frames in all.
pub(super) fn gif(
    slide: &Slide,
    pen: PosterStyle,
    progress: impl Fn(usize, usize),
) -> anyhow::Result<Vec<u8>> {
    let frames = frames(slide);
    let (poster, palette) = (Poster::new(pen, &frames, LEAST_SIDE), GifPalette::new(pen.theme));
    let [width, height] = [poster.page.width, poster.page.height].map(u16::try_from);
    let height = height.context("this text is too long for a GIF")?;
    let mut encoder = gif::Encoder::new(Vec::new(), width?, height, palette.0.as_flattened())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let (mut last, mut done) = (None, 0);
    for batch in frames.chunks(FRAMES_AT_ONCE) {
        let rasters =
            parallel::map(batch.iter().collect(), |frame| Raster::new(poster.draw(frame), poster.page, pen));
        let mut rasters = rasters.into_iter().collect::<anyhow::Result<Vec<_>>>()?;
        let steps = [last.as_ref()].into_iter().chain(rasters.iter().map(Some)).zip(&rasters);
        for mut change in parallel::map(steps.collect(), |(before, after)| palette.change(before, after)) {
            change.delay = hundredths(done, frames.len());
            encoder.write_lzw_pre_encoded_frame(&change)?;
            done += 1;
        }
        last = rasters.pop();
        progress(done, frames.len());
    }
    Ok(encoder.into_inner()?)
}

fn frames(slide: &Slide) -> Vec<Slide> {
    let timeline =
        slide.diagram.as_ref().and_then(|diagram| Run::joint_timeline(&diagram.runs, diagram.grain));
    let (Some(timeline), Some((from, to))) = (timeline, slide.excerpt) else { return vec![slide.clone()] };
    timeline.spread(from.min(to), to, MOST_FRAMES).into_iter().map(|moment| slide.at(moment)).collect()
}

/// How long a frame shows. The start and the end are dwelt on.
fn hundredths(frame: usize, frames: usize) -> u16 {
    if frame + 1 == frames {
        350
    } else if frame == 0 {
        150
    } else {
        (1000 / (frames - 1)).clamp(10, 80) as u16
    }
}

/// The inks as they are, and what the edges of letters make of them.
struct GifPalette(Vec<Rgb>);

impl GifPalette {
    fn new(theme: Theme) -> Self {
        use Ink::*;
        let mix = |under, over, cover| mixed(theme.rgb(under), theme.rgb(over), cover);
        let mut colours = Vec::from_iter(Ink::ALL.iter().map(|&ink| theme.rgb(ink)));
        for text in [Text, Dim, Answer, Wrong, FirstFrontier, SecondFrontier] {
            colours.extend([45, 90, 130, 170, 215].map(|cover| mix(Page, text, cover)));
        }
        for &ground in Ink::ALL.iter().filter(|&&ink| ink >= Floor && ink == ink.plain()) {
            colours.extend([64, 128, 192].map(|cover| mix(ground, theme.text_on(ground), cover)));
        }
        debug_assert!(colours.len() <= UNCHANGED.into());
        colours.resize(usize::from(UNCHANGED) + 1, colours[0]);
        Self(colours)
    }

    fn nearest(&self, colour: Rgb) -> u8 {
        let gap =
            |other: Rgb| other.iter().zip(colour).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
        (0..UNCHANGED).min_by_key(|&index| gap(self.0[usize::from(index)])).unwrap_or(0)
    }

    /// A compressed frame that turns `before` into `after`.
    fn change(&self, before: Option<&Raster>, after: &Raster) -> gif::Frame<'static> {
        let (mut known, mut latest) = (HashMap::new(), (self.0[0], 0));
        let mut index_of = |colour: Rgb| {
            if colour != latest.0 {
                latest = (colour, *known.entry(colour).or_insert_with(|| self.nearest(colour)));
            }
            latest.1
        };
        let (mut indices, mut old_rows) = (Vec::new(), before.map(Raster::rows));
        for row in after.rows() {
            match old_rows.as_mut().and_then(Iterator::next) {
                None => indices.extend(row.iter().map(|&colour| index_of(colour))),
                Some(old) if old == row => indices.resize(indices.len() + row.len(), UNCHANGED),
                Some(old) => {
                    let pairs = old.iter().zip(row);
                    indices
                        .extend(pairs.map(|(old, &new)| if *old == new { UNCHANGED } else { index_of(new) }));
                }
            }
        }
        let mut frame = gif::Frame {
            width: after.width() as u16,
            height: after.rows().len() as u16,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: indices.into(),
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame
    }
}
