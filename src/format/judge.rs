//! A contest problem's input format, and what its statement promises.

use std::ops::RangeInclusive;

use super::write::Spelling;
use crate::maze::{Maze, Pos, Size, Tile, Walker};
use crate::mode::{JudgeSpec, Mode};
use crate::problem::Goal;
use crate::rules::Rules;
use crate::search;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Judge(Mode);

/// A way in which a program may take a judge's format to be other than it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misreading {
    SwappedSize,
    /// Long rows are not wrapped.
    RowALine,
    /// There is a number of cases where there is none, or the reverse.
    CaseCount,
    /// Likewise, spaces between the cells.
    Gaps,
}

impl Judge {
    pub fn of(mode: Mode) -> Self {
        Self(mode)
    }

    pub fn mode(self) -> Mode {
        self.0
    }

    fn spec(self) -> &'static JudgeSpec {
        &self.0.spec().judge
    }

    pub fn takes_several_cases(self) -> bool {
        self.spec().has_cases
    }

    pub fn promises_answer(self) -> bool {
        self.spec().promises_answer
    }

    pub fn takes_route(self) -> bool {
        self.spec().takes_route
    }

    /// Whether a legal input may have any number of `piece`.
    pub fn takes_many(self, piece: Tile) -> bool {
        let problem = self.0.spec().problem;
        match piece {
            Tile::First => problem.goal == Goal::Flood,
            Tile::Ghost => problem.uses(piece) && self.spec().ghosts.is_none(),
            Tile::Shrubbery => problem.uses(piece),
            Tile::Floor | Tile::Wall | Tile::Second => false,
        }
    }

    /// The rows or columns that a legal input may have.
    pub fn sides(self) -> RangeInclusive<u32> {
        self.spec().sides.clone()
    }

    /// Whether the walkers have no letters, and stand at the top left and the bottom right.
    pub fn runs_between_corners(self) -> bool {
        self.spelling().letter(Tile::First).is_none()
    }

    pub(super) fn spelling(self) -> Spelling {
        let &JudgeSpec { letters, gap, is_usaco, .. } = self.spec();
        Spelling {
            has_digits: self.0.spec().problem.has_costs,
            wraps: is_usaco,
            is_columns_first: is_usaco,
            ..Spelling::new(letters, gap)
        }
    }

    pub fn write<'a>(self, mazes: impl ExactSizeIterator<Item = &'a Maze>) -> String {
        let spelling = self.spelling();
        let mut out = if self.takes_several_cases() { format!("{}\n", mazes.len()) } else { String::new() };
        for maze in mazes {
            write_case(&spelling, maze, &mut out);
        }
        out
    }

    pub fn is_columns_first(self) -> bool {
        self.spelling().is_columns_first
    }

    pub fn has_gaps(self) -> bool {
        !self.spec().gap.is_empty()
    }

    pub fn misreadings(self) -> impl Iterator<Item = Misreading> {
        let wrapping = self.spelling().wraps.then_some(Misreading::RowALine);
        [Misreading::SwappedSize, Misreading::CaseCount, Misreading::Gaps].into_iter().chain(wrapping)
    }

    /// One case, as a program with that misreading expects it.
    pub fn write_misread(self, maze: &Maze, misreading: Misreading) -> String {
        let (mut spelling, mut has_count) = (self.spelling(), self.takes_several_cases());
        match misreading {
            Misreading::SwappedSize => spelling.is_columns_first = !spelling.is_columns_first,
            Misreading::RowALine => spelling.wraps = false,
            Misreading::CaseCount => has_count = !has_count,
            Misreading::Gaps => spelling.gap = if self.has_gaps() { "" } else { " " }.into(),
        }
        let mut out = if has_count { "1\n".into() } else { String::new() };
        write_case(&spelling, maze, &mut out);
        out
    }

    /// An answer as the judge expects it, with its line end.
    pub fn write_answer(self, answer: Option<u32>) -> String {
        let JudgeSpec { yes, no, .. } = self.spec();
        answer.map_or(format!("{no}\n"), |number| format!("{yes}{number}\n"))
    }

    /// What this format writes as plain floor.
    pub fn leaves_out(self, maze: &Maze) -> Vec<String> {
        self.spelling().lacks(maze)
    }

    pub fn size_objection(self, size: Size) -> Option<String> {
        let (least, most) = self.sides().into_inner();
        let is_legal = self.sides().contains(&size.rows()) && self.sides().contains(&size.cols());
        (!is_legal).then(|| {
            format!("the judge's mazes are from {least}x{least} to {most}x{most}, and this one is {size}")
        })
    }

    /// Why the judge would never give `maze` to a program.
    pub fn objections(self, maze: &Maze) -> Vec<String> {
        self.size_objection(maze.size()).into_iter().chain(self.piece_objection(maze)).collect()
    }

    /// Why a right program may answer otherwise than the engine, if it is given `maze` in this format.
    pub fn refusal(self, maze: &Maze) -> Option<String> {
        if maze.is_thin() {
            return Some(
                "the judge's mazes have no thin walls; `convert --format judge` makes them thick".into(),
            );
        }
        if self.0.spec().problem.goal == Goal::Leave && maze.has(Tile::Second) {
            return Some("the judge's mazes have no shelter".into());
        }
        self.objections(maze).into_iter().next()
    }

    fn piece_objection(self, maze: &Maze) -> Option<String> {
        let (problem, ghosts) = (self.0.spec().problem, maze.ghosts().len());
        let has_too_many = |walker| {
            !self.takes_many(Tile::of(walker)) && problem.needs(walker) && maze.starts(walker).len() > 1
        };
        if problem.misfit(maze).is_some() || Walker::BOTH.into_iter().any(has_too_many) {
            return Some("the judge's mazes have one of each walker".into());
        }
        if self.runs_between_corners() && !has_walkers_at_corners(maze) {
            return Some(
                "the judge's walkers stand at the top left and the bottom right, and these do not".into(),
            );
        }
        if let Some(wanted) = self.spec().ghosts.filter(|&wanted| wanted != ghosts) {
            return Some(format!(
                "the judge's mazes have exactly {wanted} ghosts, and this one has {ghosts}"
            ));
        }
        let lacks_answer = self.promises_answer() && search::answer(maze, Rules::of(self.0)).is_none();
        lacks_answer.then(|| "the judge's mazes always have an answer, and this one has none".into())
    }
}

fn write_case(spelling: &Spelling, maze: &Maze, out: &mut String) {
    *out += &(spelling.size_line(maze.size(), " ") + "\n");
    spelling.write_rows(maze, out);
}

pub(super) fn has_walkers_at_corners(maze: &Maze) -> bool {
    let last = maze.size().last();
    maze.starts(Walker::First).eq([Pos::default()])
        && maze.starts(Walker::Second).eq(Some(last).filter(|&last| last != Pos::default()))
}
