//! PNG and GIF. An ink is its own index into the palette, so no colour is ever quantised.

use std::convert::Infallible;
use std::io::Write;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::{FONT_6X10, FONT_9X18, FONT_9X18_BOLD};
use embedded_graphics::pixelcolor::Gray8;
use embedded_graphics::prelude::{
    self as graphics, DrawTarget, Drawable, GrayColor, OriginDimensions, Pixel,
};
use embedded_graphics::text::{Baseline, Text};

use super::surface::{Font, Point, Surface};
use crate::parallel;
use crate::scene::{Ink, Theme};

pub(super) struct Raster {
    extent: Point,
    pixels: Vec<u8>,
}

impl Raster {
    pub fn new(extent: Point) -> Self {
        Self { extent, pixels: vec![Ink::Page as u8; (extent.x * extent.y) as usize] }
    }

    pub fn write_png(&self, theme: Theme, out: impl Write) -> anyhow::Result<()> {
        let mut encoder = png::Encoder::new(out, self.extent.x, self.extent.y);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_palette(palette(theme));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        Ok(writer.finish()?)
    }
}

impl Surface for Raster {
    fn fill(&mut self, corner: Point, extent: Point, ink: Ink) {
        for y in corner.y..corner.y + extent.y {
            self.pixels[(y * self.extent.x + corner.x) as usize..][..extent.x as usize].fill(ink as u8);
        }
    }

    fn write(&mut self, corner: Point, text: &str, font: Font, ink: Ink) {
        let font = match font {
            Font::Small => &FONT_6X10,
            Font::Plain => &FONT_9X18,
            Font::Bold => &FONT_9X18_BOLD,
        };
        let corner = graphics::Point::new(corner.x as i32, corner.y as i32);
        let Ok(_) =
            Text::with_baseline(text, corner, MonoTextStyle::new(font, Gray8::new(ink as u8)), Baseline::Top)
                .draw(self);
    }
}

impl OriginDimensions for Raster {
    fn size(&self) -> graphics::Size {
        graphics::Size::new(self.extent.x, self.extent.y)
    }
}

impl DrawTarget for Raster {
    type Color = Gray8;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray8>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(point, ink) in pixels {
            let (x, y) = (point.x as u32, point.y as u32);
            if x < self.extent.x && y < self.extent.y {
                self.pixels[(y * self.extent.x + x) as usize] = ink.luma();
            }
        }
        Ok(())
    }
}

fn palette(theme: Theme) -> Vec<u8> {
    Ink::ALL.iter().flat_map(|&ink| theme.rgb(ink)).collect()
}

/// The transparent colour, which comes after the inks.
const UNCHANGED: u8 = Ink::ALL.len() as u8;

/// Writes each frame as it comes, as its difference from the one before.
pub(super) struct Animation<W: Write> {
    encoder: gif::Encoder<W>,
    last: Vec<u8>,
}

impl<W: Write> Animation<W> {
    pub fn new(extent: Point, theme: Theme, out: W) -> anyhow::Result<Self> {
        let palette = [palette(theme), vec![0; 3]].concat();
        let mut encoder = gif::Encoder::new(out, extent.x.try_into()?, extent.y.try_into()?, &palette)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, last: vec![UNCHANGED; (extent.x * extent.y) as usize] })
    }

    /// Adds a few frames, each with its hundredths of a second, compressing them on all cores.
    pub fn add(&mut self, mut frames: Vec<(Raster, u16)>) -> anyhow::Result<()> {
        let encode = |(index, (raster, delay)): (usize, &(Raster, u16))| {
            let before = index.checked_sub(1).map_or(&self.last, |index| &frames[index].0.pixels);
            let change = before
                .iter()
                .zip(&raster.pixels)
                .map(|(&old, &new)| if old == new { UNCHANGED } else { new });
            let mut frame = gif::Frame {
                width: raster.extent.x as u16,
                height: raster.extent.y as u16,
                delay: *delay,
                dispose: gif::DisposalMethod::Keep,
                transparent: Some(UNCHANGED),
                buffer: change.collect(),
                ..gif::Frame::default()
            };
            frame.make_lzw_pre_encoded();
            frame
        };
        for frame in parallel::map(frames.iter().enumerate().collect(), encode) {
            self.encoder.write_lzw_pre_encoded_frame(&frame)?;
        }
        if let Some((raster, _)) = frames.pop() {
            self.last = raster.pixels;
        }
        Ok(())
    }

    pub fn finish(self) -> anyhow::Result<()> {
        Ok(self.encoder.into_inner()?.flush()?)
    }
}
