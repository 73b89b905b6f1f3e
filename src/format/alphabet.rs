//! Which letter means what: the spellings that people use, and the choice among them for one maze.

use std::ops::Range;

use super::ReadOptions;
use super::container::outline::Section;
use super::error::Fault;
use super::source::{BLOCK, BOX_DRAWING, Source, UNDECODABLE, fold};
use crate::maze::{Pair, Tile};
use crate::mode::Mode;

/// Letters are listed in upper case, and read in either.
const WALLS: &[u8] = &[b'#', b'X', b'%', b'1', BLOCK];
const FLOORS: &[u8] = b".0O";
const PIECES: [(&[u8], Tile); 2] = [(b"Z", Tile::Ghost), (b"*4", Tile::Shrubbery)];
/// Of two pairs that a maze has equally much of, the earlier is its own.
const WALKERS: [&[u8; 2]; 10] = [b"AB", b"CD", b"MG", b"23", b"JB", b"SE", b"SG", b"ST", b"SF", b"AK"];
const DIGITS: &[u8] = b"0123456789";
const MOVING_AI: [(&[u8], Tile); 2] = [(b".GS", Tile::Floor), (b"@OTW", Tile::Wall)];
const PACMAN: [(&[u8], Tile); 3] = [(b"%", Tile::Wall), (b" GO.", Tile::Floor), (b"P", Tile::First)];

pub(super) fn is_lettered_floor(letter: u8) -> bool {
    FLOORS.contains(&letter.to_ascii_uppercase())
}

pub(super) fn is_ground(letter: u8) -> bool {
    is_lettered_floor(letter) || WALLS.contains(&letter.to_ascii_uppercase())
}

/// Whether `letter` marks its line as text. The list must not grow with the alphabets, or a line
/// that a saved file has as its title would become a row. Bytes that failed to decode may be walls.
pub(super) fn is_foreign(letter: u8) -> bool {
    const USUAL_PIECES: &[u8] = b"ABCDEFGMSTZ*234";
    !(is_ground(letter) || USUAL_PIECES.contains(&letter.to_ascii_uppercase()) || letter == UNDECODABLE)
}

/// Where each byte first occurs in a case's rows.
pub(super) struct Survey([u32; 256]);

impl Survey {
    const ABSENT: u32 = u32::MAX;

    pub fn new(source: &Source, span: Range<usize>) -> Self {
        const RUN: usize = 64;
        let mut first = [Self::ABSENT; 256];
        // Nearly every run holds only floor, wall, a separator and line ends, all seen before.
        let mut known = [b'\n'; 4];
        for (start, run) in span.clone().step_by(RUN).zip(source.bytes()[span].chunks(RUN)) {
            let is_known =
                |byte: u8| (byte == known[0]) | (byte == known[1]) | (byte == known[2]) | (byte == known[3]);
            if <&[u8; RUN]>::try_from(run)
                .is_ok_and(|run| run.iter().fold(true, |all, &byte| all & is_known(byte)))
            {
                continue;
            }
            for (offset, &byte) in (start as u32..).zip(run) {
                if first[usize::from(byte)] == Self::ABSENT {
                    first[usize::from(byte)] = offset;
                    match byte {
                        b' ' | b',' | b';' | b'\t' => known[0] = byte,
                        _ if is_lettered_floor(byte) => known[1] = byte,
                        _ if is_ground(byte) => known[2] = byte,
                        _ => {}
                    }
                }
            }
        }
        Self(first)
    }

    pub fn exactly(&self, byte: u8) -> Option<usize> {
        Some(self.0[usize::from(byte)]).filter(|&offset| offset != Self::ABSENT).map(|offset| offset as usize)
    }

    /// The first offset of any of `letters`, in either case.
    pub fn find(&self, letters: &[u8]) -> Option<usize> {
        letters
            .iter()
            .flat_map(|&letter| [letter, letter.to_ascii_lowercase()])
            .filter_map(|b| self.exactly(b))
            .min()
    }

    pub fn has(&self, letters: &[u8]) -> bool {
        self.find(letters).is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    /// A judge's or a drawn maze, with the judge whose walkers it has.
    Drawn(Option<Mode>),
    Pacman,
    MovingAi,
}

/// The meaning of each letter in one maze.
pub(super) struct Alphabet {
    tiles: [Option<Tile>; 256],
    pub family: Family,
    /// Whether floor is written as a space or an empty cell.
    pub has_blank_floor: bool,
    /// The walkers' letters, where the family has any.
    pub walkers: Pair<char>,
    /// Whether it has letters for fire, rather than for ghosts.
    pub has_fire: bool,
}

impl Alphabet {
    pub fn new(
        source: &Source,
        section: &Section,
        survey: &Survey,
        options: &ReadOptions,
    ) -> Result<Self, Fault> {
        let walls: Vec<u8> =
            options.walls.chars().map(|wall| fold(wall).to_ascii_uppercase()).filter(u8::is_ascii).collect();
        let mut alphabet = if section.is_moving_ai {
            Self::of(Family::MovingAi, &MOVING_AI)
        } else if survey.has(b"%") && survey.has(b"P") {
            Self::pacman(source, section, survey, options)?
        } else {
            Self::drawn(survey, &walls, section.has_costs)
        };
        alphabet.define(&walls, Tile::Wall);
        alphabet.define_wide_walls(source, section, survey, &options.walls);
        if let Family::Drawn(_) = alphabet.family {
            alphabet.check_for_other_readings(section, survey, options)?;
        }
        Ok(alphabet)
    }

    pub fn tile(&self, letter: u8) -> Option<Tile> {
        self.tiles[usize::from(letter)]
    }

    /// The letters that this maze uses for `tile`, each with its first offset.
    pub fn used_for<'a>(&'a self, tile: Tile, survey: &'a Survey) -> impl Iterator<Item = (u8, usize)> + 'a {
        (0..=u8::MAX)
            .filter(move |&byte| self.tile(byte) == Some(tile))
            .filter_map(|byte| Some((byte, survey.exactly(byte)?)))
    }

    pub fn expected(&self) -> String {
        match self.family {
            Family::MovingAi => "expected floor (. G S) or wall (@ O T W)".into(),
            Family::Pacman => "expected wall (%), floor (space, G, o), food (.) or Pacman (P)".into(),
            Family::Drawn(_) => {
                let Pair([first, second]) = self.walkers;
                format!(
                    "expected floor (.), wall (#), a walker ({first}, {second}), ghost (Z) or shrubbery (*)"
                )
            }
        }
    }

    fn of(family: Family, table: &[(&[u8], Tile)]) -> Self {
        let mut alphabet = Self {
            tiles: [None; 256],
            family,
            has_blank_floor: false,
            walkers: Pair(['A', 'B']),
            has_fire: false,
        };
        table.iter().for_each(|&(letters, tile)| alphabet.define(letters, tile));
        alphabet
    }

    fn define(&mut self, letters: &[u8], tile: Tile) {
        for letter in letters {
            self.tiles[usize::from(*letter)] = Some(tile);
            self.tiles[usize::from(letter.to_ascii_lowercase())] = Some(tile);
        }
    }

    /// A heading's walls were not known when the text was folded, so those outside ASCII share their
    /// stand-in with other characters. It is a wall if all that it stands for here are.
    fn define_wide_walls(&mut self, source: &Source, section: &Section, survey: &Survey, walls: &str) {
        for stand_in in
            walls.chars().map(fold).filter(|&stand_in| !stand_in.is_ascii() && survey.has(&[stand_in]))
        {
            if source
                .original(section.body.clone())
                .chars()
                .all(|letter| fold(letter) != stand_in || walls.contains(letter))
            {
                self.define(&[stand_in], Tile::Wall);
            }
        }
    }

    /// Whether `A` and `B` may each stand in several cells.
    pub fn allows_several_starts(&self) -> bool {
        self.walkers == Pair(['A', 'B'])
    }

    pub fn has_digit_floor(&self) -> bool {
        DIGITS.iter().all(|&digit| self.tile(digit) == Some(Tile::Floor))
    }

    fn drawn(survey: &Survey, extra_walls: &[u8], has_costs: bool) -> Self {
        let is_cost = |letter: &u8| has_costs && letter.is_ascii_digit();
        let has = |letter: &u8| survey.has(&[*letter]) && !extra_walls.contains(letter) && !is_cost(letter);
        // `max_by_key` takes the last of equals, and the table's first should win.
        let best =
            WALKERS.iter().rev().max_by_key(|letters| letters.iter().filter(|letter| has(letter)).count());
        let &&[first, second] = best.unwrap_or(&WALKERS[0]);
        // Many a file has `A`, and only a judge's has the other letters.
        let judge = Mode::ALL.into_iter().find(|mode| mode.spec().judge.letters[2] == first && first != b'A');
        let table =
            [(WALLS, Tile::Wall), (FLOORS, Tile::Floor), (&[first], Tile::First), (&[second], Tile::Second)];
        let mut alphabet = Self::of(Family::Drawn(judge), &table);
        PIECES.iter().for_each(|&(letters, tile)| alphabet.define(letters, tile));
        alphabet.walkers = Pair([first, second]).map(char::from);
        let fire: &[u8] = match first {
            b'A' if has(&b'A') && !has(&b'G') => b"FM",
            b'A' | b'J' if has(&first) => b"F",
            _ => b"",
        };
        alphabet.define(fire, Tile::Ghost);
        alphabet.has_fire = fire.iter().any(has);
        if has_costs {
            alphabet.define(DIGITS, Tile::Floor);
        }
        // Where 0 is named as wall, the maze is drawn the other way round.
        let is_inverted = extra_walls.contains(&b'0');
        if is_inverted {
            alphabet.define(b"1", Tile::Floor);
        }
        alphabet.has_blank_floor =
            !(FLOORS.iter().any(has) || is_inverted && has(&b'1') || has_costs && survey.has(DIGITS));
        if alphabet.has_blank_floor {
            alphabet.define(b" ", Tile::Floor);
        }
        alphabet
    }

    fn pacman(
        source: &Source,
        section: &Section,
        survey: &Survey,
        options: &ReadOptions,
    ) -> Result<Self, Fault> {
        let mut alphabet =
            Self { has_blank_floor: true, walkers: Pair(['P', '.']), ..Self::of(Family::Pacman, &PACMAN) };
        let food = memchr::memchr_iter(b'.', &source.bytes()[section.body.clone()]).count();
        match survey.find(b".") {
            _ if options.to.is_some() => {}
            Some(first) if food > 1 => {
                return Err(Fault::new(format!(
                    "this Pacman layout has {food} pieces of food, so it has no single goal"
                ))
                .at_letter(first, "the first of them")
                .help("choose the goal with `--to ROW,COL`"));
            }
            _ => alphabet.define(b".", Tile::Second),
        }
        Ok(alphabet)
    }

    fn check_for_other_readings(
        &self,
        section: &Section,
        survey: &Survey,
        options: &ReadOptions,
    ) -> Result<(), Fault> {
        let find = |letter: u8, tile| survey.find(&[letter]).filter(|_| self.tile(letter) == tile);
        let is_mode_stated = options.mode.or(section.mode).is_some() || section.has_costs;
        let has_lines = find(b'|', None).is_some() && find(b'-', None).or(find(b'_', None)).is_some();
        let has_corners = find(b'+', None).is_some() && find(b'-', None).is_some();
        let thin_wall =
            if has_lines || has_corners { survey.find(b"+-|_") } else { survey.find(&[BOX_DRAWING]) };
        if let Some(offset) = thin_wall {
            return Err(Fault::new(
                "this maze is drawn with thin walls between its cells, a form that is not read",
            )
            .at_letter(offset, "expected a wall that fills a cell, such as `#`")
            .help("redraw it, or name these characters with `--wall` to make each of them a wall cell"));
        }
        if let Some(offset) = find(b'*', Some(Tile::Shrubbery))
            && !(survey.has(b"#") || is_mode_stated || !options.walls.is_empty())
        {
            return Err(Fault::new("`*` may be a wall or a shrubbery, as this maze has no `#`")
                .at_letter(offset, "wall or shrubbery?")
                .help("for walls add `--wall \"*\"`; for shrubberies add `--mode knights` or a line `mode: knights`"));
        }
        if let (Some(offset), Some(_)) = (find(b'O', Some(Tile::Floor)), find(b'.', Some(Tile::Floor))) {
            return Err(Fault::new("`O` may be floor or an obstacle, as this maze has `.` for floor too")
                .at_letter(offset, "floor or obstacle?")
                .help("for obstacles add `--wall O`; for floor write `.`"));
        }
        if let Some(size) = &section.size
            && survey.has(b"2")
            && survey.has(b"3")
            && !(survey.has(b"4*") || is_mode_stated)
        {
            return Err(Fault::new(
                "this may be a knights maze whose shrubbery (`4`) was forgotten, or a plain path",
            )
            .at(size.span.clone(), "a size line and digits, as in the knights' format")
            .help("add a `4`, or add `--mode path` or a line `mode: path`"));
        }
        Ok(())
    }
}
