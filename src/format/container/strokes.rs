//! The characters that thin walls are drawn with.

use crate::format::line::Line;
use crate::format::source::{BLOCK, Source};

const HORIZONTAL: &str = "-=─━═–—";
const VERTICAL: &str = "|¦│┃║";
const WITH_ARM_DOWN: &str = "┌┐├┤┬┼╷╭╮┏┓┣┫┳╋╻╔╗╠╣╦╬";
const WITH_ARM_RIGHT: &str = "┌└├┬┴┼╶╭╰┏┗┣┳┻╋╺╔╚╠╦╩╬";
/// These are posts only in a drawing that begins with one.
const LETTER_POSTS: &[u8] = b"oO.*:";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stroke {
    Blank,
    Horizontal,
    Vertical,
    /// Where walls may meet. In box drawing its arms show which do.
    Post {
        has_arm_down: bool,
        has_arm_right: bool,
    },
    Other,
}

impl Stroke {
    pub fn of(source: &Source, letter: u8) -> Self {
        let letter = if letter < BLOCK {
            char::from(letter)
        } else {
            source.name(letter).chars().next().unwrap_or_default()
        };
        match letter {
            ' ' => Self::Blank,
            _ if HORIZONTAL.contains(letter) => Self::Horizontal,
            _ if VERTICAL.contains(letter) => Self::Vertical,
            '+' | '·' | '\u{2500}'..='\u{257f}' => Self::Post {
                has_arm_down: WITH_ARM_DOWN.contains(letter),
                has_arm_right: WITH_ARM_RIGHT.contains(letter),
            },
            _ => Self::Other,
        }
    }

    pub fn is_post(self) -> bool {
        matches!(self, Self::Post { .. })
    }
}

/// The post that `line` begins with, if it may be the top or the bottom of a thin maze.
pub(super) fn post_of(source: &Source, line: Line) -> Option<u8> {
    const SAMPLE: usize = 64;
    let sample = line.trim().part(0, SAMPLE).bytes;
    let (&post, rest) = sample.split_first()?;
    let strokes = || rest.iter().map(|&letter| Stroke::of(source, letter));
    let is_post = Stroke::of(source, post).is_post()
        || LETTER_POSTS.contains(&post) && (rest.contains(&b'-') || rest.starts_with(b"  "));
    // A gap may hold the letter of an end.
    let others = || {
        rest.iter()
            .zip(strokes())
            .filter(|&(&letter, stroke)| stroke == Stroke::Other && letter != post)
            .count()
    };
    (is_post && rest.len() > 1 && others() <= 2).then_some(post)
}

/// Whether `line` may be the top of a maze that is drawn with `_` and `|`.
pub(super) fn is_underscored(line: Line) -> bool {
    line.bytes.iter().all(|byte| b"_. ".contains(byte)) && line.bytes.contains(&b'_')
}

pub(super) fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}
