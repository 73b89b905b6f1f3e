//! Small helpers for words that people will read.

mod sentence;

pub(crate) use sentence::{Emphasis, Sentence, say};

/// `text` without anything that a terminal, an SVG or a bidirectional layout would act on.
pub(crate) fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\t' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if letter.is_control() => '\u{fffd}',
        _ => letter,
    };
    text.chars().map(shown).collect()
}

/// The start of a user's `text`, made [`printable`], with dots if there is more.
pub(crate) fn clipped(text: &str, letters: usize) -> String {
    let more = if text.chars().nth(letters).is_some() { "..." } else { "" };
    printable(&String::from_iter(text.chars().take(letters))) + more
}

pub(crate) fn path_name(path: &std::path::Path) -> String {
    printable(&path.to_string_lossy())
}

/// "1 cell", "2 cells", "3 shrubberies".
pub(crate) fn count(number: impl TryInto<u64>, noun: &str) -> String {
    match (number.try_into().unwrap_or(u64::MAX), noun.strip_suffix("ry")) {
        (1, _) => format!("1 {noun}"),
        (number, Some(stem)) => format!("{number} {stem}ries"),
        (number, None) => format!("{number} {noun}s"),
    }
}

/// A [`count`] that its sentence is about.
pub(crate) fn figure(number: impl TryInto<u64>, noun: &str) -> Sentence {
    Sentence::new(Emphasis::Number, count(number, noun))
}

/// "a", "a and b", "a, b and c".
pub(crate) fn list(items: &[String]) -> String {
    Sentence::listed(items.iter().map(|item| item.as_str().into()).collect()).to_string()
}

/// "a", "a or b", "a, b or c".
pub(crate) fn either<'a>(items: impl IntoIterator<Item = &'a str>) -> String {
    let mut items: Vec<&str> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last.into() } else { format!("{} or {last}", items.join(", ")) }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "; did you mean ...?" with the candidate most like `typed`, or nothing if none is close.
pub(crate) fn suggestion<S: AsRef<str>>(typed: &str, candidates: impl IntoIterator<Item = S>) -> String {
    let scored = candidates
        .into_iter()
        .map(|name| (strsim::normalized_damerau_levenshtein(typed, name.as_ref()), name));
    let close =
        scored.filter(|(score, name)| *score >= 0.6 || typed.len() >= 3 && name.as_ref().contains(typed));
    let best = close.max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, name)| format!("; did you mean `{}`?", printable(name.as_ref()))).unwrap_or_default()
}

/// The number that rows and columns are counted from, in what is shown and typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin(pub u32);

impl std::str::FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().filter(|&first| first <= 1).map(Self).ok_or("expected 0 or 1")
    }
}

impl Origin {
    /// The row and the column, for JSON.
    pub fn pair(self, pos: crate::maze::Pos) -> [u32; 2] {
        [pos.row + self.0, pos.col + self.0]
    }

    pub fn show(self, pos: crate::maze::Pos) -> String {
        format!("({},{})", u64::from(pos.row) + u64::from(self.0), u64::from(pos.col) + u64::from(self.0))
    }
}
