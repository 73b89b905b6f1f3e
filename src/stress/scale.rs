//! Says what a failure needs a lot of, where shrinking has left its input large.

use super::{Attempt, Stress, extremes, random};
use crate::explain::Words;
use crate::generate::Dice;
use crate::maze::{Maze, Size, Tile};
use crate::program::Ending;
use crate::search::{self, distances};
use crate::text::{Origin, count};

/// A mistake of logic shows with fewer rows, columns and pieces than this.
pub(super) const MANY: u32 = 30;

impl Stress {
    /// For a failure on a single case, fully shrunk.
    pub(super) fn explain_size(&self, failure: &Attempt) -> anyhow::Result<Option<String>> {
        let maze = &failure.cases[0];
        let (rows, cols) = (maze.size().rows(), maze.size().cols());
        if let Some(pieces) = self.crowd(maze) {
            return Ok(Some(format!(
                "This input fails only with more than about {pieces}: look at the array that holds them."
            )));
        }
        if rows.max(cols) <= MANY {
            return Ok(None);
        }
        let farthest = maze.size().positions().filter_map(distances(maze, self.rules)).max().unwrap_or(0);
        let longest = farthest.max(search::answer(maze, self.rules).unwrap_or(0));
        if self.needs_a_long_way(maze, longest)? {
            let suspects = if failure.execution.ending == Ending::Finished {
                "the type that holds a distance, the value that stands for infinity, and the queue's size"
            } else {
                "the depth of recursion, and the arrays that hold the queue or the route"
            };
            let longest = Words { rules: self.rules, origin: Origin(0) }.distance(longest);
            return Ok(Some(format!(
                "This input fails only where the way is long, here {longest}: look at {suspects}."
            )));
        }
        let least = match (rows > MANY, cols > MANY) {
            (true, true) => format!("{} ({})", count(maze.size().cells() - 1, "cell"), maze.size()),
            (true, false) => count(rows - 1, "row"),
            (false, _) => count(cols - 1, "column"),
        };
        let advice = if self.fails_others_as_large(maze.size())? { ": look at the array sizes" } else { "" };
        Ok(Some(format!("This input fails only above about {least}{advice}.")))
    }

    /// "99 shrubberies", where it has one more than that.
    fn crowd(&self, maze: &Maze) -> Option<String> {
        let is_many =
            |&piece: &Tile| self.judge().takes_many(piece) && maze.pieces(piece).len() > MANY as usize;
        let piece = Tile::PIECES.into_iter().find(is_many)?;
        let noun = match piece {
            Tile::First => "source",
            Tile::Shrubbery => "shrubbery",
            _ => Words { rules: self.rules, origin: Origin(0) }.hazard().piece,
        };
        Some(count(maze.pieces(piece).len() - 1, noun))
    }

    /// Whether it passes the same size with a short way, or fails as long a way in a smaller maze.
    fn needs_a_long_way(&self, maze: &Maze, length: u32) -> anyhow::Result<bool> {
        let (judge, size) = (self.judge(), maze.size());
        if length > 4 * (size.rows() + size.cols())
            && let Some(open) = extremes::legal_open_floor(judge, size)
        {
            return Ok(!self.attempt(vec![open])?.is_failure());
        }
        let side = (4 * length).isqrt() + 4;
        let is_smaller = 2 * side < size.rows().max(size.cols()) && size.rows().min(size.cols()) <= MANY;
        Ok(is_smaller
            && side >= 5
            && self.attempt(vec![extremes::snake(judge, Size::nearest(side, side))])?.is_failure())
    }

    /// Otherwise it is something about the one maze that needs the room.
    fn fails_others_as_large(&self, size: Size) -> anyhow::Result<bool> {
        let judge = self.judge();
        let grown = |side: u32| (side + side / 2 + 2).min(*judge.sides().end());
        let (size, mut dice) = (Size::nearest(grown(size.rows()), grown(size.cols())), Dice::new(0));
        let others = (0..4).filter_map(|_| random::draw(judge, size, &mut dice));
        for maze in extremes::legal_open_floor(judge, size).into_iter().chain(others) {
            if self.attempt(vec![maze])?.is_failure() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
