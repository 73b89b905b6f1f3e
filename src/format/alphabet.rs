//! The tables of what symbols usually mean. A new spelling is a row here.

use super::source::{BLOCK, UNDECODABLE};
use crate::maze::Tile;
use crate::mode::Mode;

/// Symbols, and the role that they have. Letters are listed in upper case, and read in either.
pub(super) type Alphabet = [(&'static [&'static str], Tile)];

/// An empty cell, or a space where that is a cell.
pub(super) const BLANK: &str = " ";
/// What a short row is filled up with.
pub(super) const MISSING: &str = "missing";
/// What a picture's pixels are called.
pub(super) const DARK: &str = "dark";
pub(super) const LIGHT: &str = "light";

pub(super) const USUAL: &Alphabet = &[
    (&["#", "X", "%", "█", "1", "-1", "[]", DARK, MISSING], Tile::Wall),
    (&[".", "0", "O", BLANK, LIGHT], Tile::Floor),
    (&["Z"], Tile::Ghost),
    (&["*", "4"], Tile::Shrubbery),
];
/// Each applies where it has all of a maze's ground.
pub(super) const DASHES: [&Alphabet; 2] =
    [&[(&["-"], Tile::Floor), (&["#"], Tile::Wall)], &[(&["-"], Tile::Floor), (&["@"], Tile::Wall)]];
pub(super) const MOVING_AI: &Alphabet =
    &[(&[".", "G", "S"], Tile::Floor), (&["@", "O", "T", "W"], Tile::Wall)];
pub(super) const PACMAN: &Alphabet =
    &[(&["%"], Tile::Wall), (&[BLANK, "G", "O"], Tile::Floor), (&["P"], Tile::First), (&["."], Tile::Second)];

/// Of two pairs that a maze has equally much of, the earlier is its own.
const WALKERS: [&[u8; 2]; 11] = [b"AB", b"CD", b"MG", b"23", b"JB", b"SE", b"SG", b"ST", b"SF", b"AK", b"BK"];

/// The walkers' letters in a maze that `has` those letters.
pub(super) fn walkers(has: impl Fn(u8) -> bool) -> [u8; 2] {
    // `max_by_key` takes the last of equals, and the table's first should win.
    let best =
        WALKERS.iter().rev().max_by_key(|letters| letters.iter().filter(|&&letter| has(letter)).count());
    **best.unwrap_or(&WALKERS[0])
}

pub(super) fn is_walkers_letter(symbol: &str) -> bool {
    WALKERS
        .iter()
        .flat_map(|pair| pair.iter())
        .any(|&letter| symbol.as_bytes().eq_ignore_ascii_case(&[letter]))
}

/// The judge whose walkers those are. Many a file has `A`, and only a judge's has the other letters.
pub(super) fn judge_of([first, _]: [u8; 2]) -> Option<Mode> {
    Mode::ALL.into_iter().find(|mode| mode.spec().judge.letters[2] == first && first != b'A')
}

pub(super) fn is_pacman(has: impl Fn(u8) -> bool) -> bool {
    has(b'%') && has(b'P')
}

pub(super) fn role_in(alphabet: &Alphabet, symbol: &str) -> Option<Tile> {
    let row =
        alphabet.iter().find(|(symbols, _)| symbols.iter().any(|known| known.eq_ignore_ascii_case(symbol)));
    row.map(|&(_, role)| role)
}

/// The letters of floor, which show that blanks between them are no cells.
pub(super) const FLOOR_LETTERS: &[u8] = b".0O";

pub(super) fn is_lettered_floor(letter: u8) -> bool {
    FLOOR_LETTERS.contains(&letter.to_ascii_uppercase())
}

pub(super) fn is_ground(letter: u8) -> bool {
    is_lettered_floor(letter) || matches!(letter.to_ascii_uppercase(), b'#' | b'X' | b'%' | b'1' | BLOCK)
}

/// Whether `letter` marks its line as text. The list must not grow with the alphabets, or a line
/// that a saved file has as its title would become a row. Bytes that failed to decode may be walls.
pub(super) fn is_foreign(letter: u8) -> bool {
    const USUAL_PIECES: &[u8] = b"ABCDEFGMSTZ*234";
    !(is_ground(letter) || USUAL_PIECES.contains(&letter.to_ascii_uppercase()) || letter == UNDECODABLE)
}

/// Whether it is a word such as `wall` or `True`. A row of a maze would soon repeat a letter.
pub(super) fn is_name(word: &[u8]) -> bool {
    let &[first, second, third, ..] = word else { return false };
    first.is_ascii_alphabetic()
        && word[1..].iter().all(u8::is_ascii_lowercase)
        && first != second
        && second != third
        && first != third
}

/// What symbols often mean, though not often enough to go by without asking. The likelier come first.
pub(super) const LIKELY: &Alphabet = &[
    (&["⬛", "🧱", "■", "▓", "W", "wall", "true"], Tile::Wall),
    (&["⬜", "□", "░", "_", "path", "false"], Tile::Floor),
    (&["S", "P", "I", "@", "start", "green", "🐭"], Tile::First),
    (&["E", "G", "F", "T", "X", "end", "goal", "red", "🧀", "🏁"], Tile::Second),
];
