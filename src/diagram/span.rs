//! Text in the theme's inks.

use crate::maze::Offset;
use crate::scene::Ink;
use crate::text::{Emphasis, Sentence};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Span {
    pub text: String,
    pub ink: Ink,
    pub is_bold: bool,
}

impl Span {
    pub fn new(text: impl Into<String>, ink: Ink) -> Self {
        Self { text: text.into(), ink, is_bold: false }
    }

    pub fn bold(text: impl Into<String>, ink: Ink) -> Self {
        Self { is_bold: true, ..Self::new(text, ink) }
    }

    /// The spans of `sentence`, with its plain words in that ink.
    pub fn of(sentence: &Sentence, plain: Ink) -> Vec<Self> {
        let span = |(emphasis, text)| match emphasis {
            Emphasis::Plain => Self::new(text, plain),
            Emphasis::Number => Self::bold(text, plain),
            Emphasis::Walker(walker) => Self::bold(text, Ink::frontier(walker)),
            Emphasis::Code => Self::new(text, Ink::Code),
            Emphasis::Answer => Self::bold(text, Ink::Answer),
            Emphasis::Failure => Self::bold(text, Ink::Wrong),
        };
        sentence.spans().map(span).collect()
    }
}

/// The characters that can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Charset {
    Unicode,
    /// Only those that have a stand-in in ASCII, which no diagonal arrow has.
    Ascii,
}

impl Charset {
    /// Where that step leads. A jump is a straight step and a diagonal one, and in ASCII a diagonal
    /// step is two straight ones.
    pub fn arrow(self, (down, right): Offset) -> String {
        const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];
        let (rest, last) = ((down - down.signum(), right - right.signum()), (down.signum(), right.signum()));
        let steps = if self == Self::Ascii { [rest, (last.0, 0), (0, last.1)] } else { [rest, last, (0, 0)] };
        let steps = steps.into_iter().filter(|&step| step != (0, 0));
        steps.map(|(down, right)| ARROWS[(down + 1) as usize][(right + 1) as usize]).collect()
    }
}
