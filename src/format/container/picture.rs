//! A PNG in which dark is wall, at one pixel a cell or any whole multiple.

use std::io::Cursor;
use std::ops::Range;

use png::{ColorType, DecodingError, Transformations};

use super::strokes::gcd;
use crate::format::alphabet::{DARK, LIGHT};
use crate::format::error::Fault;
use crate::format::grid::{Symbol, SymbolGrid};
use crate::maze::Size;

/// By which of red, green and blue are strong, as the bits 1, 2 and 4.
const SHADES: [&str; 8] = [DARK, "red", "green", "yellow", "blue", "magenta", "cyan", LIGHT];
const BLACK: u8 = 0;
const WHITE: u8 = 7;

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
    let picture = Pixels::decode(bytes)?.in_two_tones();
    let (rows, cols) = picture.framed_part();
    let side = picture.cell_side(&rows, &cols);
    let size = Size::nearest((rows.len() / side) as u32, (cols.len() / side) as u32);
    let cells = Vec::from_iter(
        rows.step_by(side).flat_map(|row| picture.row(row)[cols.clone()].iter().copied().step_by(side)),
    );
    let symbol = |(code, name): (u8, &str)| Symbol { code, name: name.into(), place: None };
    let symbols = (0..).zip(SHADES).filter(|(code, _)| cells.contains(code)).map(symbol).collect();
    Ok(SymbolGrid::new(size, cells, symbols))
}

/// An index into [`SHADES`] for each pixel.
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

    /// In a picture of one colour on black or on white, that colour is the light or the dark.
    fn in_two_tones(mut self) -> Self {
        let used = Vec::from_iter((BLACK..=WHITE).filter(|shade| self.shades.contains(shade)));
        if let [BLACK, _] | [_, WHITE] = used[..] {
            self.shades.iter_mut().for_each(|shade| *shade = if *shade == used[0] { BLACK } else { WHITE });
        }
        self
    }

    fn row(&self, row: usize) -> &[u8] {
        &self.shades[row * self.width..][..self.width]
    }

    /// The rows and columns without the light margin round a frame, which would be a way round the maze.
    fn framed_part(&self) -> (Range<usize>, Range<usize>) {
        let (height, is_dark) = (self.shades.len() / self.width, |shade: &u8| *shade == BLACK);
        let first = self.shades.iter().position(is_dark).map(|at| (at / self.width, at % self.width));
        let last = self.shades.iter().rposition(is_dark).map(|at| (at / self.width, at % self.width));
        let framed = first.zip(last).filter(|&((top, left), (bottom, right))| {
            let size = Size::nearest((bottom - top + 1) as u32, right.saturating_sub(left) as u32 + 1);
            let has_nothing_outside = || {
                (0..height).all(|row| {
                    let outside = [&self.row(row)[..left], &self.row(row)[right + 1..]];
                    !outside.iter().any(|part| part.contains(&BLACK))
                })
            };
            left < right
                && size.is_framed(|pos| self.row(top + pos.row as usize)[left + pos.col as usize] == BLACK)
                && has_nothing_outside()
        });
        framed.map_or((0..height, 0..self.width), |((top, left), (bottom, right))| {
            (top..bottom + 1, left..right + 1)
        })
    }

    /// The largest side of squares within which no shade changes.
    fn cell_side(&self, rows: &Range<usize>, cols: &Range<usize>) -> usize {
        let mut side = gcd(rows.len(), cols.len());
        let part = |row| &self.row(row)[cols.clone()];
        for row in rows.clone().filter(|&row| row == rows.start || part(row) != part(row - 1)) {
            side = part(row)
                .chunk_by(|one, other| one == other)
                .map(<[u8]>::len)
                .fold(gcd(side, row - rows.start), gcd);
            if side == 1 {
                break;
            }
        }
        side
    }
}

/// A transparent pixel shows the white page behind it.
fn shade(colour: [u8; 3], alpha: Option<&u8>) -> u8 {
    const HALF: u8 = 128;
    let [red, green, blue] = colour;
    let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
    if alpha.is_some_and(|&alpha| alpha < HALF) {
        WHITE
    } else if most - least < HALF - 1 {
        if least.midpoint(most) < HALF { BLACK } else { WHITE }
    } else {
        (0..3).map(|part| u8::from(colour[part] > least.midpoint(most)) << part).sum()
    }
}
