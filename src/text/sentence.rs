//! Text whose parts each have an emphasis. It is made once, and each surface styles those in its own way.

use std::fmt;
use std::ops::{AddAssign, Range};

use textwrap::WordSeparator;
use unicode_segmentation::UnicodeSegmentation;

use crate::maze::Walker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Plain,
    Walker(Walker),
    /// A figure that the sentence is about.
    Number,
    Answer,
    /// That there is no answer, or that a search has missed it.
    Failure,
    /// Part of a program, in a lesson.
    Code,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sentence {
    text: String,
    /// Each span's emphasis and where it ends. The last ends with the text.
    spans: Vec<(Emphasis, usize)>,
}

/// As `format!` with only `{}` in its template, and the parts keep their emphasis.
macro_rules! say {
    ($template:literal $(, $part:expr)* $(,)?) => {
        $crate::text::Sentence::filled($template, [$($crate::text::Sentence::from($part)),*])
    };
}
pub(crate) use say;

impl Sentence {
    pub fn new(emphasis: Emphasis, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { spans: Vec::from_iter((!text.is_empty()).then_some((emphasis, text.len()))), text }
    }

    pub fn filled<const PARTS: usize>(template: &str, parts: [Self; PARTS]) -> Self {
        debug_assert_eq!(template.matches("{}").count(), PARTS, "{template}");
        let (mut sentence, mut parts) = (Self::default(), parts.into_iter());
        for piece in template.split("{}") {
            sentence.push(Emphasis::Plain, piece);
            sentence += parts.next().unwrap_or_default();
        }
        sentence
    }

    pub fn joined(parts: impl IntoIterator<Item = Self>, between: &str) -> Self {
        let mut sentence = Self::default();
        for part in parts {
            if !sentence.text.is_empty() {
                sentence.push(Emphasis::Plain, between);
            }
            sentence += part;
        }
        sentence
    }

    /// "a", "a and b", "a, b and c".
    pub fn listed(mut items: Vec<Self>) -> Self {
        let last = items.pop();
        Self::joined([Self::joined(items, ", ")].into_iter().chain(last), " and ")
    }

    pub fn push(&mut self, emphasis: Emphasis, text: &str) {
        if text.is_empty() {
            return;
        }
        self.text += text;
        self.spans.pop_if(|(last, _)| *last == emphasis);
        self.spans.push((emphasis, self.text.len()));
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn spans(&self) -> impl Iterator<Item = (Emphasis, &str)> {
        self.spans_in(0..self.text.len())
    }

    /// Sentences begin with our own words, which are ASCII.
    pub fn capitalised(mut self) -> Self {
        if let Some(first) = self.text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        self
    }

    /// Lines of at most `width` columns, broken where Unicode allows it and wherever the text has a break.
    pub fn wrapped(&self, width: usize) -> Vec<Self> {
        let mut end = 0;
        let line = |text: &str| {
            let start = end + self.text[end..].find(text).unwrap_or(0);
            end = start + text.len();
            self.part(start..end)
        };
        textwrap::wrap(&self.text, width.max(1)).iter().map(AsRef::as_ref).map(line).collect()
    }

    /// The same for a text without breaks, in letters that `measure` knows the width of.
    pub fn wrapped_by(&self, width: u32, measure: impl Fn(&Self) -> u32) -> Vec<Self> {
        let part =
            |bytes: Range<usize>| self.part(bytes.start..bytes.start + self.text[bytes].trim_end().len());
        let fits = |bytes| measure(&part(bytes)) <= width;
        let (mut lines, mut line) = (Vec::new(), 0..0);
        for word in WordSeparator::UnicodeBreakProperties.find_words(&self.text) {
            let word = line.end..line.end + word.len() + word.whitespace.len();
            // A word that is too long for any line is broken between its letters.
            let letters = self.text[word.clone()].graphemes(true).map(str::len);
            for length in if fits(word.clone()) { vec![word.len()] } else { letters.collect() } {
                if !line.is_empty() && !fits(line.start..line.end + length) {
                    lines.push(part(line.clone()));
                    line.start = line.end;
                }
                line.end += length;
            }
        }
        lines.push(part(line));
        lines
    }

    /// What stands between its line breaks.
    pub fn paragraphs(&self) -> Vec<Self> {
        let mut start = 0;
        let paragraph = |text: &str| {
            start += text.len() + 1;
            self.part(start - text.len() - 1..start - 1)
        };
        self.text.split_terminator('\n').map(paragraph).collect()
    }

    fn part(&self, bytes: Range<usize>) -> Self {
        let mut part = Self::default();
        self.spans_in(bytes).for_each(|(emphasis, text)| part.push(emphasis, text));
        part
    }

    fn spans_in(&self, bytes: Range<usize>) -> impl Iterator<Item = (Emphasis, &str)> {
        let first = self.spans.partition_point(|&(_, end)| end <= bytes.start);
        self.spans[first..].iter().scan(bytes.start, move |start, &(emphasis, end)| {
            let span = std::mem::replace(start, end)..end.min(bytes.end);
            (!span.is_empty()).then(|| (emphasis, &self.text[span]))
        })
    }
}

impl<T: Into<Sentence>> AddAssign<T> for Sentence {
    fn add_assign(&mut self, more: T) {
        more.into().spans().for_each(|(emphasis, text)| self.push(emphasis, text));
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        Self::new(Emphasis::Plain, text)
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self::new(Emphasis::Plain, text)
    }
}

impl From<u32> for Sentence {
    fn from(number: u32) -> Self {
        number.to_string().into()
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thai_breaks_between_its_words() {
        let lines = Sentence::from("ภาษาไทยง่ายมาก").wrapped(6);
        assert_eq!(lines.iter().map(Sentence::as_str).collect::<Vec<_>>(), ["ภาษา", "ไทยง่าย", "มาก"]);
    }

    #[test]
    fn emphasis_survives_filling_and_wrapping() {
        const FIRST: Emphasis = Emphasis::Walker(Walker::First);
        let sentence = say!(
            "A route: {} walks {}.",
            Sentence::new(FIRST, "A"),
            Sentence::new(Emphasis::Number, "12 steps")
        );
        let lines = sentence.wrapped(19);
        let spans: Vec<Vec<_>> = lines.iter().map(|line| line.spans().collect()).collect();
        assert_eq!(
            spans,
            [
                vec![
                    (Emphasis::Plain, "A route: "),
                    (FIRST, "A"),
                    (Emphasis::Plain, " walks "),
                    (Emphasis::Number, "12")
                ],
                vec![(Emphasis::Number, "steps"), (Emphasis::Plain, ".")],
            ]
        );
    }
}
