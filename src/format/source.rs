//! A file's text, with a one-byte stand-in for each character so that readers can work on bytes.
//!
//! Offsets throughout this module count characters as a reader sees them, so an emoji is one.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::line::{Line, Lines};

/// The stand-ins that are the same in every file. The others are handed out from `FIRST_FREE`.
pub(super) const BLOCK: u8 = 0x80;
pub(super) const UNDECODABLE: u8 = 0x81;
/// For all the characters that come after the stand-ins have run out.
pub(super) const SURPLUS: u8 = 0x82;
pub(super) const TIMES: u8 = 0x83;
const FIRST_FREE: u8 = 0x84;
const MOST_STAND_INS: usize = 120;
/// So that a long title in Chinese leaves some for the maze.
const MOST_FOR_LETTERS: usize = 60;

const CHECKPOINT: usize = 64;
const LINES_AND_BLOCKS: RangeInclusive<char> = '\u{2500}'..='\u{259f}';

pub(super) struct Source<'a> {
    pub file: &'a [u8],
    /// Empty for a picture.
    pub text: Cow<'a, str>,
    /// Whether `text` is the file's own bytes, but for a byte order mark.
    pub is_utf8: bool,
    /// Empty where the text is ASCII, and so stands in for itself.
    folded: Vec<u8>,
    /// What the stand-ins from `FIRST_FREE` on stand for.
    names: Vec<String>,
    /// The byte offset of every `CHECKPOINT`th character.
    checkpoints: Vec<usize>,
}

impl<'a> Source<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let (text, encoding, had_errors) = encoding_rs::UTF_8.decode(if is_png(bytes) { &[] } else { bytes });
        let (mut folded, mut names, mut checkpoints) = (Vec::new(), Vec::new(), Vec::new());
        let (mut known, mut offset) = (HashMap::new(), 0);
        // A drawing has few characters, and its last few are found much faster here than by hashing.
        let mut recent = [("", 0); 256];
        for letter in characters(if text.is_ascii() { "" } else { &text }) {
            if folded.len() % CHECKPOINT == 0 {
                checkpoints.push(offset);
            }
            offset += letter.len();
            folded.push(match letter.as_bytes() {
                &[ascii] => ascii,
                bytes => {
                    let slot = &mut recent[usize::from(bytes[bytes.len() - 1])];
                    // Comparing whole strings would call the C library for three bytes.
                    if !slot.0.bytes().eq(letter.bytes()) {
                        *slot = (
                            letter,
                            *known.entry(letter).or_insert_with(|| stand_in(plain_name(letter), &mut names)),
                        );
                    }
                    slot.1
                }
            });
        }
        Self {
            file: bytes,
            is_utf8: encoding == encoding_rs::UTF_8 && !had_errors,
            text,
            folded,
            names,
            checkpoints,
        }
    }

    pub fn bytes(&self) -> &[u8] {
        if self.folded.is_empty() { self.text.as_bytes() } else { &self.folded }
    }

    /// What `letter` stands for.
    pub fn name(&self, letter: u8) -> String {
        match letter {
            ..BLOCK => char::from(letter).into(),
            BLOCK => "█".into(),
            TIMES => "×".into(),
            _ => {
                let name =
                    letter.checked_sub(FIRST_FREE).and_then(|index| self.names.get(usize::from(index)));
                name.cloned().unwrap_or(char::REPLACEMENT_CHARACTER.into())
            }
        }
    }

    /// Where the character at `offset` starts in `text`.
    pub fn text_offset(&self, offset: usize) -> usize {
        if self.folded.is_empty() {
            return offset;
        }
        let Some(&start) = self.checkpoints.get(offset / CHECKPOINT) else { return self.text.len() };
        start + characters(&self.text[start..]).take(offset % CHECKPOINT).map(str::len).sum::<usize>()
    }

    /// The number of the line that holds `offset`, from 1.
    pub fn line_number(&self, offset: usize) -> usize {
        self.lines_from(0).take_while(|line| line.start <= offset).count().max(1)
    }

    pub fn line(&self, span: Range<usize>) -> Line<'_> {
        Line { start: span.start, bytes: &self.bytes()[span] }
    }

    /// The characters as they were written.
    pub fn original(&self, span: Range<usize>) -> &str {
        &self.text[self.text_offset(span.start)..self.text_offset(span.end)]
    }

    pub fn lines(&self, span: Range<usize>) -> Lines<'_> {
        Lines::new(&self.bytes()[..span.end], span.start)
    }

    /// The start of the line that holds `offset`.
    pub fn line_start(&self, offset: usize) -> usize {
        memchr::memrchr2(b'\n', b'\r', &self.bytes()[..offset]).map_or(0, |ending| ending + 1)
    }

    pub fn lines_from(&self, start: usize) -> Lines<'_> {
        self.lines(start..self.bytes().len())
    }
}

pub(super) fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// As Unicode divides text, except that CRLF is two.
fn characters(text: &str) -> impl Iterator<Item = &str> {
    // Two of these never join, and nearly all of a drawing is these.
    let is_plain = |letter: char| letter.is_ascii() || LINES_AND_BLOCKS.contains(&letter);
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut letters = rest.chars();
        let first = letters.next()?;
        let is_alone = is_plain(first) && letters.next().is_none_or(is_plain);
        let letter = if is_alone { &rest[..first.len_utf8()] } else { rest.graphemes(true).next()? };
        rest = &rest[letter.len()..];
        Some(letter)
    })
}

/// One name for all the ways of writing a symbol: full width or not, in colour or not, `1.0` or `1`.
pub(super) fn plain_name(symbol: &str) -> String {
    let narrow: String = symbol.nfkc().collect();
    let number = narrow.parse::<f64>().ok().filter(|_| narrow.contains('.'));
    match number {
        Some(number) => (number + 0.0).to_string(),
        None if narrow.len() == 1 => narrow,
        None => symbol.nfc().filter(|letter| !('\u{fe00}'..='\u{fe0f}').contains(letter)).collect(),
    }
}

fn stand_in(name: String, names: &mut Vec<String>) -> u8 {
    match name.as_str() {
        ascii if ascii.len() == 1 => return ascii.as_bytes()[0],
        "█" => return BLOCK,
        "×" => return TIMES,
        _ => {}
    }
    if name.contains(char::REPLACEMENT_CHARACTER) {
        return UNDECODABLE;
    }
    if let Some(index) = names.iter().position(|known| *known == name) {
        return FIRST_FREE + index as u8;
    }
    let room = if name.starts_with(char::is_alphabetic) { MOST_FOR_LETTERS } else { MOST_STAND_INS };
    if names.len() >= room {
        return SURPLUS;
    }
    names.push(name);
    FIRST_FREE + (names.len() - 1) as u8
}
