//! Lines of folded text and parts of them, each of which knows where it stands.

use std::ops::Range;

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
        self.skip(self.indent()).trim_end()
    }

    /// How many separators it begins with.
    pub fn indent(self) -> usize {
        self.bytes.iter().take_while(|&&byte| is_separator(byte)).count()
    }

    /// Everything but the separators, each as a part of its own.
    pub fn letter_parts(self) -> impl Iterator<Item = Self> + use<'a> {
        self.letters().map(move |(offset, _)| self.part(offset - self.start, 1))
    }

    /// Everything but the separators, with offsets.
    pub fn letters(self) -> impl Iterator<Item = (usize, u8)> + Clone + use<'a> {
        (self.start..).zip(self.bytes.iter().copied()).filter(|&(_, byte)| !is_separator(byte))
    }

    /// Without its first and its last character, such as quotes.
    pub fn inside(self) -> Self {
        Self { start: self.start + 1, bytes: &self.bytes[1..self.bytes.len() - 1] }
    }

    /// At most `length` characters from `start` on, which may lie past the end.
    pub fn part(self, start: usize, length: usize) -> Self {
        let rest = self.skip(start.min(self.bytes.len()));
        Self { bytes: &rest.bytes[..length.min(rest.bytes.len())], ..rest }
    }

    /// One letter of a text that only repeats it, such as `###`.
    pub fn once(self) -> Self {
        if self.bytes.windows(2).all(|pair| pair[0] == pair[1]) { self.part(0, 1) } else { self }
    }

    /// The runs of letters between separators.
    pub fn words(self) -> impl Iterator<Item = Self> + Clone {
        self.split(is_separator).filter(|word| !word.bytes.is_empty())
    }

    /// The parts between the bytes that `is_break` picks, empty ones included.
    pub fn split(self, is_break: impl Fn(u8) -> bool + Clone) -> impl Iterator<Item = Self> + Clone {
        self.bytes.split(move |&byte| is_break(byte)).scan(self.start, |start, bytes| {
            Some(Self { start: std::mem::replace(start, *start + bytes.len() + 1), bytes })
        })
    }

    /// The line as a whole number, if it has only digits.
    pub fn number(self) -> Option<u64> {
        let add = |value: u64, &digit: &u8| {
            digit.is_ascii_digit().then(|| value.saturating_mul(10).saturating_add((digit - b'0').into()))
        };
        self.bytes.iter().try_fold(0, add).filter(|_| !self.bytes.is_empty())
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

/// Splits at LF, CRLF, a lone CR, or the CR CR LF that a CRLF becomes in text mode on Windows.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    bytes: &'a [u8],
    /// Where the next line starts.
    pub at: usize,
}

impl<'a> Lines<'a> {
    /// Those of `bytes` from `start` on.
    pub fn new(bytes: &'a [u8], start: usize) -> Self {
        Self { bytes, at: start }
    }

    pub fn next_filled(&mut self) -> Option<Line<'a>> {
        self.find(|line| !line.is_blank())
    }

    /// What is still to come.
    pub fn rest(&self) -> Range<usize> {
        self.at..self.bytes.len()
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
        let ending = match rest[length..] {
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        self.at = (self.at + length + ending).min(self.bytes.len());
        Some(line)
    }
}
