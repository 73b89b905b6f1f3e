//! A PNG in which dark is wall.

use std::io::Cursor;

use png::{ColorType, DecodingError, Transformations};

use super::scale::{Changes, Lattice, cell_middles};
use crate::format::alphabet::{DARK, LIGHT};
use crate::format::error::Fault;
use crate::format::grid::{Symbol, SymbolGrid};
use crate::maze::{Pos, Size};

/// By which of red, green and blue are strong, as the bits 1, 2 and 4.
const SHADES: [&str; 8] = [DARK, "red", "green", "yellow", "blue", "magenta", "cyan", LIGHT];
const BLACK: u8 = 0;
const WHITE: u8 = 7;
/// The greys lie between these two, from the darkest.
const DARKEST: u8 = 8;
const CLEAR: u8 = u8::MAX;

/// The fault of a file that is known to be no text, and is not read.
pub(super) fn other_binary(bytes: &[u8]) -> Option<Fault> {
    const AS_PNG: &str = "save it as a PNG, with a whole number of pixels to a cell";
    const KINDS: [(&[u8], &str, &str); 6] = [
        (b"\xff\xd8\xff", "a JPEG picture", AS_PNG),
        (b"GIF8", "a GIF picture", AS_PNG),
        (b"RIFF", "a WebP picture or a sound", AS_PNG),
        (b"%PDF-", "a PDF document", AS_PNG),
        (b"PK\x03\x04", "a workbook or an archive", "save the sheet as CSV, or unpack the archive"),
        (b"\x93NUMPY", "NumPy's binary form", "write the array with `np.savetxt`"),
    ];
    let is_bitmap = bytes.starts_with(b"BM") && bytes.get(6..10) == Some(&[0; 4]);
    let kind = KINDS.into_iter().find(|(start, ..)| bytes.starts_with(start)).or(is_bitmap.then_some((
        b"",
        "a BMP picture",
        AS_PNG,
    )));
    kind.map(|(_, name, help)| Fault::new(format!("this is {name}, which is not read")).help(help))
}

pub(super) fn read(bytes: &[u8]) -> Result<SymbolGrid, Fault> {
    let picture = Pixels::decode(bytes)?.in_shades().in_two_tones().without_margin();
    let [rows, cols] = picture.changes(|shade| shade == BLACK);
    if let Some(lattice) = Lattice::of(&rows, &cols) {
        let grid = picture.sampled(&lattice.middles(&rows), &lattice.middles(&cols));
        let walls = grid.size().edges().map(|edge| picture.at(lattice.middle_of(edge)) == BLACK).collect();
        return Ok(grid.with_thin_walls(walls));
    }
    let [rows, cols] = cell_middles(picture.changes(|shade| shade));
    Ok(picture.sampled(&rows, &cols))
}

/// For each pixel an index into [`SHADES`] or, until that is settled, its grey or [`CLEAR`].
struct Pixels {
    width: usize,
    shades: Vec<u8>,
}

impl Pixels {
    fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        let damaged =
            |error: DecodingError| Fault::new(format!("this PNG picture cannot be decoded: {error}"));
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        let size = Size::new(height.into(), width.into()).ok_or_else(|| {
            Fault::new(format!(
                "this picture of {width} by {height} pixels is too large: the limit is 50 million"
            ))
        })?;
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        let pixels = samples[..frame.buffer_size()].chunks(frame.color_type.samples());
        let shades: Vec<u8> = match frame.color_type {
            ColorType::Grayscale | ColorType::GrayscaleAlpha => {
                pixels.map(|pixel| shade([pixel[0]; 3], pixel.get(1))).collect()
            }
            _ => pixels.map(|pixel| shade([pixel[0], pixel[1], pixel[2]], pixel.get(3))).collect(),
        };
        let is_whole = shades.len() == size.cells();
        is_whole
            .then_some(Self { width: width as usize, shades })
            .ok_or_else(|| Fault::new("this PNG is an animation whose first frame is not whole"))
    }

    /// Parts the greys into dark and light. A single grey on a clear ground is the drawing, however light.
    fn in_shades(mut self) -> Self {
        const LEAST_CONTRAST: u8 = 24;
        let greys = || self.shades.iter().copied().filter(|shade| (DARKEST..CLEAR).contains(shade));
        let (darkest, lightest) = (greys().min().unwrap_or(DARKEST), greys().max().unwrap_or(DARKEST));
        let last_dark = if lightest - darkest >= LEAST_CONTRAST {
            darkest.midpoint(lightest)
        } else if self.shades.contains(&CLEAR) {
            lightest
        } else {
            DARKEST.midpoint(CLEAR)
        };
        for shade in self.shades.iter_mut().filter(|shade| **shade >= DARKEST) {
            *shade = if *shade <= last_dark { BLACK } else { WHITE };
        }
        self
    }

    /// In a picture of one colour on black or on white, that colour is the light or the dark.
    fn in_two_tones(mut self) -> Self {
        let used = Vec::from_iter((BLACK..=WHITE).filter(|shade| self.shades.contains(shade)));
        if let [BLACK, _] | [_, WHITE] = used[..] {
            self.shades.iter_mut().for_each(|shade| *shade = if *shade == used[0] { BLACK } else { WHITE });
        }
        self
    }

    fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.shades.chunks(self.width)
    }

    fn at(&self, pixel: Pos) -> u8 {
        self.shades[pixel.row as usize * self.width + pixel.col as usize]
    }

    /// Without the light margin round a frame, which would be a way round the maze.
    fn without_margin(self) -> Self {
        let pixel = |at: usize| Pos::new((at / self.width) as u32, (at % self.width) as u32);
        let ends = memchr::memchr(BLACK, &self.shades)
            .map(pixel)
            .zip(memchr::memrchr(BLACK, &self.shades).map(pixel));
        let Some((first, last)) = ends.filter(|(first, last)| first.col < last.col) else { return self };
        let (size, cols) = (
            Size::nearest(last.row - first.row + 1, last.col - first.col + 1),
            first.col as usize..last.col as usize + 1,
        );
        let is_framed =
            size.is_framed(|pos| self.at(Pos::new(first.row + pos.row, first.col + pos.col)) == BLACK);
        if !is_framed
            || self.rows().any(|row| row[..cols.start].contains(&BLACK) || row[cols.end..].contains(&BLACK))
        {
            return self;
        }
        let inside =
            self.rows().skip(first.row as usize).take(size.rows() as usize).map(|row| &row[cols.clone()]);
        Self { width: cols.len(), shades: Vec::from_iter(inside).concat() }
    }

    /// Where `tone` changes from one row to the next, and from one column to the next.
    fn changes<T: PartialEq>(&self, tone: impl Fn(u8) -> T) -> [Changes; 2] {
        let (mut rows, mut is_new_column, mut above) = (Vec::new(), vec![false; self.width], None::<&[u8]>);
        for (number, row) in self.rows().enumerate() {
            if above
                .is_some_and(|above| above == row || above.iter().zip(row).all(|(&a, &b)| tone(a) == tone(b)))
            {
                continue;
            }
            rows.push(number);
            is_new_column[1..]
                .iter_mut()
                .zip(row.windows(2))
                .for_each(|(is_new, pair)| *is_new |= tone(pair[0]) != tone(pair[1]));
            above = Some(row);
        }
        let cols = (0..self.width).filter(|&column| column == 0 || is_new_column[column]);
        [
            rows.into_iter().chain([self.shades.len() / self.width]).collect(),
            cols.chain([self.width]).collect(),
        ]
    }

    /// The grid of the pixels in those rows and columns.
    fn sampled(&self, rows: &[usize], cols: &[usize]) -> SymbolGrid {
        let cells = Vec::from_iter(
            rows.iter().flat_map(|row| cols.iter().map(move |col| self.shades[row * self.width + col])),
        );
        let symbol = |(code, name): (u8, &str)| Symbol { code, name: name.into(), place: None };
        let symbols = (0..).zip(SHADES).filter(|(code, _)| cells.contains(code)).map(symbol).collect();
        SymbolGrid::new(Size::nearest(rows.len() as u32, cols.len() as u32), cells, symbols)
    }
}

fn shade(colour: [u8; 3], alpha: Option<&u8>) -> u8 {
    const HALF: u8 = 128;
    let [red, green, blue] = colour;
    let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
    if alpha.is_some_and(|&alpha| alpha < HALF) {
        CLEAR
    } else if most - least < HALF - 1 {
        least.midpoint(most).clamp(DARKEST, CLEAR - 1)
    } else {
        (0..3).map(|part| u8::from(colour[part] > least.midpoint(most)) << part).sum()
    }
}
