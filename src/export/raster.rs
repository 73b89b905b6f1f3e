//! A drawing as pixels, and those as a PNG.

use anyhow::anyhow;

use super::drawing::{Anchor, Area, Drawing, Text};
use super::poster::PosterStyle;
use crate::scene::Ink;

pub(super) type Rgb = [u8; 3];

pub(super) struct Raster {
    width: u32,
    pixels: Vec<Rgb>,
}

impl Raster {
    pub fn new(mut drawing: Drawing, page: Area, pen: PosterStyle) -> anyhow::Result<Self> {
        let pixels = vec![pen.theme.rgb(Ink::Page); page.width as usize * page.height as usize];
        let mut raster = Self { width: page.width, pixels };
        drawing.fills.sort_by_key(|fill| fill.layer);
        for fill in drawing.fills {
            raster.fill(fill.area, pen.theme.rgb(fill.ink));
        }
        for text in &drawing.texts {
            raster.write(text, pen).map_err(|letter| {
                anyhow!(
                    "no font on this system has `{letter}` (U+{:04X}); install one that does, or save as .svg \
                     or .html, which leave that to the reader's",
                    u32::from(letter)
                )
            })?;
        }
        Ok(raster)
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, Rgb> {
        self.pixels.chunks(self.width as usize)
    }

    fn fill(&mut self, area: Area, colour: Rgb) {
        let columns = area.x.min(self.width) as usize..area.right().min(self.width) as usize;
        for row in
            self.pixels.chunks_mut(self.width as usize).skip(area.y as usize).take(area.height as usize)
        {
            row[columns.clone()].fill(colour);
        }
    }

    fn write(
        &mut self,
        Text { baseline, x, anchor, lettering }: &Text,
        pen: PosterStyle,
    ) -> Result<(), char> {
        let before = match anchor {
            Anchor::Left => 0,
            Anchor::Middle => pen.fonts.width(lettering) / 2,
            Anchor::Right => pen.fonts.width(lettering),
        };
        let (left, baseline) = (*x as i32 - before as i32, *baseline as i32);
        pen.fonts.render(lettering, pen.theme, |x, y, colour| self.blend(left + x, baseline + y, colour))
    }

    fn blend(&mut self, x: i32, y: i32, [red, green, blue, cover]: [u8; 4]) {
        let (Ok(x), Ok(y), width) = (usize::try_from(x), usize::try_from(y), self.width as usize) else {
            return;
        };
        if let Some(pixel) = self.pixels.get_mut(y * width + x).filter(|_| x < width && cover > 0) {
            *pixel = mixed(*pixel, [red, green, blue], cover);
        }
    }

    pub fn png(&self) -> anyhow::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.rows().len() as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Balanced);
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}

/// `cover` is the share of `over`, out of 255.
pub(super) fn mixed(under: Rgb, over: Rgb, cover: u8) -> Rgb {
    let (cover, rest) = (u16::from(cover), u16::from(u8::MAX - cover));
    std::array::from_fn(|part| {
        ((u16::from(over[part]) * cover + u16::from(under[part]) * rest + 127) / 255) as u8
    })
}
