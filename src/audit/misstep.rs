//! What a program can do wrong, and the sentence for each.

use crate::explain::Words;
use crate::maze::{Maze, Pos, Tile, Walker};
use crate::search::{Moment, Turn};
use crate::text::{Emphasis, Sentence, say};

/// The screen calls it a fault.
#[derive(Clone, Debug)]
pub(crate) struct Misstep {
    pub sentence: Sentence,
    /// In the program's search.
    pub moment: Moment,
    /// Whose search, and where. `None` for what is wrong with the run as a whole.
    pub cell: Option<(Walker, Pos)>,
    pub is_omission: bool,
}

/// A misstep in one walker's search, as it is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Finding {
    /// How many of the program's lines came before it.
    pub line: usize,
    pub walker: Walker,
    /// How many entries that walker had by then.
    pub entries: u32,
    /// The cell to look at.
    pub pos: Pos,
    pub wrong: MisstepKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MisstepKind {
    Outside {
        row: i64,
        col: i64,
    },
    Wall,
    /// `pos` is the Knights' cell, which was left.
    Barred {
        to: Pos,
    },
    /// With the distance that it had.
    Again(u32),
    StartAgain,
    /// `pos` is the cell that was left.
    Caught {
        to: Pos,
        turn: Turn,
    },
    Covered {
        turn: Turn,
        since: Turn,
    },
    FromNowhere,
    /// `shortcut` is a cell from which a step that the walker lacks would give that distance.
    Distance {
        given: i64,
        truth: Option<u32>,
        shortcut: Option<Pos>,
    },
    /// The program gives no distance, but every way that it has to the cell is at least `least`.
    Detour {
        least: u32,
        truth: Option<u32>,
    },
    /// Nor here, but it had got as far as `passed` before.
    Late {
        truth: u32,
        passed: u32,
    },
    /// `passed` is how far the search had got, if it went past.
    LeftOut {
        from: Pos,
        truth: u32,
        passed: Option<u32>,
    },
}

impl Finding {
    pub fn sentence(&self, words: Words, maze: &Maze) -> Sentence {
        let (cell, name, hazard) = (words.at(self.pos), words.name(self.walker), words.hazard());
        let whose = words.whose(self.walker);
        let added = say!("Your program added {}{}", cell.clone(), whose.clone());
        let source = if maze.starts(self.walker).len() > 1 {
            say!("the nearest {}", name.clone())
        } else {
            name.clone()
        };
        let measure = if words.problem().has_costs { "cost" } else { "distance" };
        let truly = |truth: Option<u32>| match truth {
            Some(0) if maze.tile(self.pos) == Tile::of(self.walker) => "it is a start, at 0".into(),
            Some(truth) if words.problem().has_costs => {
                say!("it costs {} from {}", number(truth), source.clone())
            }
            Some(truth) => say!("it is {} from {}", number(truth), source.clone()),
            None if maze.ghosts().len() > 0 && words.problem().hazard.is_some() => {
                say!("{} has no safe way there", name.clone())
            }
            None => say!("{} has no way there", name.clone()),
        };
        let moves = words.rules.moves(self.walker).phrase();
        let during = |turn: Turn| format!("in {} {turn}", words.turn());
        match self.wrong {
            MisstepKind::Outside { row, col } => {
                let [row, col] = [row, col].map(|number| number.saturating_add(words.origin.0.into()));
                say!("Your program added {}{}, which is outside the maze.", format!("({row},{col})"), whose)
            }
            MisstepKind::Wall => say!("{}, which is a wall.", added),
            MisstepKind::Barred { to } => say!(
                "Your program took {} through {}' cell {} to {}, before she has a shrubbery.",
                name.clone(),
                words.name(Walker::Second),
                cell,
                words.at(to)
            ),
            MisstepKind::Again(before) => {
                say!("{} again: it had that cell already, at {} {}.", added, measure, before)
            }
            MisstepKind::StartAgain => {
                say!("{} as a new cell, but it is a start: its {} is 0 from the outset.", added, measure)
            }
            MisstepKind::Caught { to, turn } => say!(
                "Your program left {} {}, when the ghosts already covered it, and added {}{}.",
                cell,
                during(turn),
                words.at(to),
                whose
            ),
            MisstepKind::Covered { turn, .. } if words.rules.ghost_speed().is_some() => {
                say!("{} {}, when the ghosts already covered it.", added, during(turn))
            }
            MisstepKind::Covered { turn, since } if since == turn => {
                say!("{} {}, the very {} in which it catches fire.", added, during(turn), words.turn())
            }
            MisstepKind::Covered { turn, .. } => {
                say!("{} {}, when {} had already reached it.", added, during(turn), hazard.name)
            }
            MisstepKind::FromNowhere => {
                say!("{}, which no step {} joins to a cell that it had added.", added, moves)
            }
            MisstepKind::Distance { given, truth, shortcut } => {
                let given = Sentence::new(Emphasis::Failure, given.to_string());
                let reason =
                    shortcut.map(|from| format!(" No step {moves} leads there from {}.", words.at(from)));
                say!(
                    "{} at {} {}, but {}.{}",
                    added,
                    measure,
                    given,
                    truly(truth),
                    reason.unwrap_or_default()
                )
            }
            MisstepKind::Detour { least, truth } => {
                say!("{} by a way of {} or more, but {}.", added, words.distance(least), truly(truth))
            }
            MisstepKind::Late { truth, passed } => {
                say!("{} only after a cell at {} {}, but {}.", added, measure, passed, truly(Some(truth)))
            }
            MisstepKind::LeftOut { from, truth, passed } => {
                let although = passed.map(|passed| format!(", although it went on to {measure} {passed}"));
                say!(
                    "Your program never went from {} to {}{}{}: {}.",
                    words.at(from),
                    cell,
                    whose,
                    although.unwrap_or_default(),
                    truly(Some(truth))
                )
            }
        }
    }
}

fn number(number: u32) -> Sentence {
    Sentence::new(Emphasis::Number, number.to_string())
}
