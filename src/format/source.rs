//! A file's text, with a one-byte stand-in for each character so that readers can work on bytes.
//!
//! Offsets throughout this module count characters, which is also how columns are reported.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

/// Stand-ins for characters outside ASCII.
pub(super) const BLOCK: u8 = 0x80;
pub(super) const BOX_DRAWING: u8 = 0x81;
pub(super) const UNDECODABLE: u8 = 0x82;
const OTHER: u8 = 0x83;

const CHECKPOINT: usize = 256;

pub(super) struct Source<'a> {
    pub text: Cow<'a, str>,
    /// Whether `text` is the file's own bytes, but for a byte order mark.
    pub is_utf8: bool,
    /// Empty where the text is ASCII, and so stands in for itself.
    folded: Vec<u8>,
    /// The byte offset of every `CHECKPOINT`th character.
    checkpoints: Vec<usize>,
}

impl<'a> Source<'a> {
    /// `walls` are extra wall characters.
    pub fn new(bytes: &'a [u8], walls: &str) -> Self {
        let (text, encoding, had_errors) = encoding_rs::UTF_8.decode(bytes);
        let (mut folded, mut checkpoints) = (Vec::new(), Vec::new());
        if !text.is_ascii() {
            for (offset, letter) in text.char_indices() {
                if folded.len() % CHECKPOINT == 0 {
                    checkpoints.push(offset);
                }
                folded.push(if !letter.is_ascii() && walls.contains(letter) { BLOCK } else { fold(letter) });
            }
        }
        Self { text, is_utf8: encoding == encoding_rs::UTF_8 && !had_errors, folded, checkpoints }
    }

    pub fn bytes(&self) -> &[u8] {
        if self.folded.is_empty() { self.text.as_bytes() } else { &self.folded }
    }

    /// Where the character at `offset` starts in `text`.
    pub fn text_offset(&self, offset: usize) -> usize {
        if self.folded.is_empty() {
            return offset;
        }
        let Some(&start) = self.checkpoints.get(offset / CHECKPOINT) else { return self.text.len() };
        start + self.text[start..].chars().take(offset % CHECKPOINT).map(char::len_utf8).sum::<usize>()
    }

    /// The characters as they were written.
    pub fn original(&self, span: Range<usize>) -> &str {
        &self.text[self.text_offset(span.start)..self.text_offset(span.end)]
    }

    pub fn lines(&self, span: Range<usize>) -> Lines<'_> {
        Lines { bytes: &self.bytes()[..span.end], at: span.start }
    }

    /// The start of the line that holds `offset`.
    pub fn line_start(&self, offset: usize) -> usize {
        memchr::memrchr2(b'\n', b'\r', &self.bytes()[..offset]).map_or(0, |ending| ending + 1)
    }

    pub fn lines_from(&self, start: usize) -> Lines<'_> {
        self.lines(start..self.bytes().len())
    }
}

pub(super) fn fold(letter: char) -> u8 {
    match letter {
        _ if letter.is_ascii() => letter as u8,
        '█' => BLOCK,
        '\u{2500}'..='\u{257f}' => BOX_DRAWING,
        char::REPLACEMENT_CHARACTER => UNDECODABLE,
        _ => {
            let mut plain = letter.nfkc();
            plain
                .next()
                .filter(|first| first.is_ascii() && plain.next().is_none())
                .map_or(OTHER, |first| first as u8)
        }
    }
}

/// What ends a sheet's field, in the order they are tried.
pub(super) const DELIMITERS: [u8; 3] = *b";,\t";

/// What may stand between cells. Spreadsheets add the quotes, and old editors end a file with ^Z.
pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'"' | 0x1a)
}

/// A line without its ending, or a part of one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub start: usize,
    pub bytes: &'a [u8],
}

impl<'a> Line<'a> {
    pub fn end(self) -> usize {
        self.start + self.bytes.len()
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.end()
    }

    pub fn is_blank(self) -> bool {
        self.bytes.iter().all(|&byte| is_separator(byte))
    }

    pub fn skip(self, count: usize) -> Self {
        Self { start: self.start + count, bytes: &self.bytes[count..] }
    }

    pub fn trim_end(self) -> Self {
        let end = self.bytes.iter().rposition(|&byte| !is_separator(byte)).map_or(0, |last| last + 1);
        Self { bytes: &self.bytes[..end], ..self }
    }

    pub fn trim(self) -> Self {
        self.skip(self.bytes.iter().take_while(|&&byte| is_separator(byte)).count()).trim_end()
    }

    /// Everything but the separators, with offsets.
    pub fn letters(self) -> impl Iterator<Item = (usize, u8)> + use<'a> {
        (self.start..).zip(self.bytes.iter().copied()).filter(|&(_, byte)| !is_separator(byte))
    }

    /// The rest of the line, if it begins with `word` in either case.
    pub fn after(self, word: &str) -> Option<Self> {
        let line = self.trim();
        line.bytes
            .get(..word.len())?
            .eq_ignore_ascii_case(word.as_bytes())
            .then(|| line.skip(word.len()).trim())
    }
}

/// Splits at LF, CRLF or a lone CR.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    bytes: &'a [u8],
    /// Where the next line starts.
    pub at: usize,
}

impl<'a> Lines<'a> {
    pub fn next_filled(&mut self) -> Option<Line<'a>> {
        self.find(|line| !line.is_blank())
    }

    pub fn filled(self) -> impl Iterator<Item = Line<'a>> + Clone {
        self.filter(|line| !line.is_blank())
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let rest = self.bytes.get(self.at..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let line = Line { start: self.at, bytes: &rest[..length] };
        let ending = if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
        self.at = (self.at + length + ending).min(self.bytes.len());
        Some(line)
    }
}
