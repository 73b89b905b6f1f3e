//! The lines by which a program reports its search: `@ ROW COL DISTANCE`.

use crate::maze::{Pos, Size, Walker};
use crate::program::{Ending, Execution};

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
        let (row, col) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let distance = words.next().map(str::parse).transpose().ok()?;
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

pub(super) fn adds(execution: &Execution) -> Vec<Add> {
    let mut lines = execution.errors.split(|&byte| byte == b'\n');
    if execution.ending != Ending::Finished {
        // It may have been stopped in the middle of a number.
        lines.next_back();
    }
    lines.filter_map(Add::read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_distance_may_be_left_out_and_other_lines_are_the_programs_own() {
        let add = |walker, row, col, distance| Some(Add { walker, row, col, distance });
        assert_eq!(Add::read(b"@ 3 4 7\r"), add(Walker::First, 3, 4, Some(7)));
        assert_eq!(Add::read(b" @2\t-1  4"), add(Walker::Second, -1, 4, None));
        for own in ["", "@", "@ 3", "@3 1 2", "@ 3,4 5x", "@ 1 2 far", "at 1 2", "@Override"] {
            assert_eq!(Add::read(own.as_bytes()), None, "{own}");
        }
    }
}
