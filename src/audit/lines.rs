//! The lines by which a program reports its search: `@ ROW COL DISTANCE`.

use crate::maze::{Pos, Size, Walker};
use crate::problem::Strategy;
use crate::program::{Ending, Execution};
use crate::rules::Rules;
use crate::text::clipped;

/// The line to add where a cell goes into the queue, in each language.
pub(super) const SNIPPETS: [(&str, &str); 4] = [
    ("C++", r#"fprintf(stderr, "@ %d %d %d\n", r, c, d);"#),
    ("Python", r#"print("@", r, c, d, file=sys.stderr)"#),
    ("Java", r#"System.err.println("@ " + r + " " + c + " " + d);"#),
    ("Rust", r#"eprintln!("@ {r} {c} {d}");"#),
];

/// One cell that a program says it has added, in its own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Add {
    pub walker: Walker,
    pub row: i64,
    pub col: i64,
    pub distance: Option<i64>,
}

impl Add {
    /// `None` for a line that is the program's own.
    pub fn read(line: &[u8]) -> Option<Self> {
        let mut words = str::from_utf8(line).ok()?.split_ascii_whitespace();
        let walker = match words.next()? {
            "@" | "@1" => Walker::First,
            "@2" => Walker::Second,
            _ => return None,
        };
        let (row, col) = (number(words.next()?)?, number(words.next()?)?);
        let distance = match words.next() {
            Some(word) => Some(number(word)?),
            None => None,
        };
        Some(Self { walker, row, col, distance })
    }

    /// `None` outside the maze.
    pub fn pos(self, size: Size) -> Option<Pos> {
        Some(Pos::new(self.row.try_into().ok()?, self.col.try_into().ok()?)).filter(|&pos| size.contains(pos))
    }

    /// With both coordinates that much greater.
    pub fn shifted(self, by: i64) -> Self {
        Self { row: self.row.saturating_add(by), col: self.col.saturating_add(by), ..self }
    }
}

/// An unsigned number that has wrapped round is the negative one that it stands for.
fn number(word: &str) -> Option<i64> {
    let whole = word.strip_suffix(".0").unwrap_or(word);
    whole.parse().or_else(|_| whole.parse().map(u64::cast_signed)).ok()
}

fn whole_lines(execution: &Execution) -> impl Iterator<Item = &[u8]> {
    let mut lines = execution.errors.split(|&byte| byte == b'\n');
    if execution.ending != Ending::Finished {
        // It may have been stopped in the middle of a number.
        lines.next_back();
    }
    lines
}

pub(super) fn adds(execution: &Execution) -> Vec<Add> {
    whole_lines(execution).filter_map(Add::read).collect()
}

/// The first line that looks meant as a report, and is none.
pub(super) fn near_miss(execution: &Execution) -> Option<String> {
    let is_meant = |line: &&[u8]| line.starts_with(b"@") && line.iter().any(u8::is_ascii_digit);
    let line = whole_lines(execution).filter(is_meant).find(|line| Add::read(line).is_none())?;
    let quoted = clipped(String::from_utf8_lossy(line).trim(), 40);
    Some(format!("Its line `{quoted}` is not of the form `@ ROW COL DISTANCE`"))
}

/// For a program that has printed no line about its search.
pub(super) fn instructions(rules: Rules, execution: &Execution) -> String {
    let lead = if execution.output.lines().any(|line| Add::read(line.as_bytes()).is_some()) {
        "Its @ lines are on standard output, and belong on standard error".into()
    } else if let Some(near_miss) = near_miss(execution) {
        near_miss
    } else {
        "It printed no @ lines. To see its search, add this where a cell goes into the queue".into()
    };
    let has_second = rules.with_strategy(Strategy::OneWay).problem().is_two_sided();
    let second = if has_second { ", with @2 for the second walker" } else { "" };
    let snippets = SNIPPETS.map(|(language, line)| format!("\n  {language:7} {line}"));
    format!("{lead}{second}:{}", snippets.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_distance_may_be_left_out_and_other_lines_are_the_programs_own() {
        let add = |walker, row, col, distance| Some(Add { walker, row, col, distance });
        assert_eq!(Add::read(b"@ 3 4 7\r"), add(Walker::First, 3, 4, Some(7)));
        assert_eq!(Add::read(b" @2\t-1  4"), add(Walker::Second, -1, 4, None));
        assert_eq!(Add::read(b"@ 18446744073709551615 0 2.0"), add(Walker::First, -1, 0, Some(2)));
        for own in ["", "@", "@ 3", "@3 1 2", "@ 3,4 5x", "@ 1 2 far", "at 1 2", "@Override"] {
            assert_eq!(Add::read(own.as_bytes()), None, "{own}");
        }
    }
}
