//! The true answer, and the cause where it is "no".

use super::Words;
use crate::maze::{Maze, Pos, Walker};
use crate::search::{Mode, Rules, Trace, Turn, search};
use crate::text::{Role, Sentence, capitalised, count, figure, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    NoWalker,
    WalledApart,
    /// The ghosts cover this walker's start in the first second.
    Caught(Walker),
    /// Without ghosts they would meet in `unhindered` seconds, by routes that are first cut here.
    CutOff {
        walker: Walker,
        pos: Pos,
        turn: Turn,
        unhindered: u32,
    },
    NoShrubbery,
    NoShrubberyInReach,
    ThroughKnights,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub answer: Result<u32, Cause>,
    /// What the search found, which for a contrast search may be more.
    pub found: Option<u32>,
    pub meeting: Option<Pos>,
    /// The answer if Bessie could cross the Knights' cell, where that differs.
    pub through_knights: Option<u32>,
}

impl Outcome {
    pub fn of(maze: &Maze, trace: &Trace) -> Self {
        let (rules, found) = (trace.rules(), trace.answer());
        let through_knights = trace.answer_through_knights(maze);
        let answer = if rules == rules.truthful() { found } else { search(maze, rules.truthful()).answer() };
        let answer = answer
            .ok_or_else(|| through_knights.map_or_else(|| diagnose(maze, trace), |_| Cause::ThroughKnights));
        Self { answer, found, meeting: trace.meeting(), through_knights }
    }

    /// "3 minutes", or "no meeting".
    pub fn brief(&self, words: Words) -> String {
        match self.answer {
            Ok(answer) => words.amount(answer),
            Err(_) => if words.rules.mode.is_timed() { "no meeting" } else { "no route" }.into(),
        }
    }

    /// "Answer: 3 minutes."
    pub fn headline(&self, words: Words) -> Sentence {
        Sentence::new(Role::Answer, format!("Answer: {}.", self.brief(words)))
    }

    /// The headline and its detail.
    pub fn verdict(&self, words: Words) -> Sentence {
        say!("{} {}", self.headline(words), self.detail(words))
    }

    /// The sentence or two that follow the headline.
    pub fn detail(&self, words: Words) -> Sentence {
        let meeting = self.meeting.map(|pos| words.at(pos)).unwrap_or_default();
        let found = self.found.unwrap_or(0);
        let mut sentence = match (self.answer, words.rules.mode) {
            (Err(cause), _) => cause.sentence(words),
            (Ok(answer), _) if answer != found => {
                say!(
                    "{} found a route of {}: {} too many.",
                    words.strategy(),
                    figure(found, "step"),
                    found - answer
                )
            }
            (_, Mode::Knights) => say!("{} fetches the shrubbery at {}.", words.name(Walker::First), meeting),
            (_, Mode::Path) if words.rules.steps(Walker::Second) == 0 => {
                say!("{} reached {} at {}.", words.strategy(), words.name(Walker::Second), meeting)
            }
            (_, Mode::Path) => say!("The two searches meet at {}.", meeting),
            _ => say!("{} meet at {}.", words.both(), meeting),
        };
        if let Some(steps) = self.through_knights {
            sentence += format!(" {}.", capitalised(&through_knights_note(steps)));
        }
        sentence.capitalised()
    }
}

pub(crate) fn through_knights_note(steps: u32) -> String {
    format!(
        "if Bessie could cross the Knights' cell (--through-knights), it would be {}",
        count(steps, "step")
    )
}

impl Cause {
    fn sentence(self, words: Words) -> Sentence {
        match self {
            Self::NoWalker => "A walker is missing.".into(),
            Self::WalledApart => say!("{} are walled apart.", words.both()),
            Self::Caught(walker) => {
                say!("The ghosts catch {} before moving, in second 1.", words.name(walker))
            }
            Self::CutOff { walker, pos, turn, unhindered } => say!(
                "The ghosts cut them off: the quickest meeting takes {}, but in second {} they cover {}, before {} is past it.",
                words.amount(unhindered),
                turn.0,
                words.at(pos),
                words.name(walker),
            ),
            Self::NoShrubbery => "This maze has no shrubbery.".into(),
            Self::NoShrubberyInReach => "No shrubbery is in reach: each is walled off.".into(),
            Self::ThroughKnights => {
                say!("The only way to a shrubbery leads through {}.", words.name(Walker::Second))
            }
        }
    }
}

fn diagnose(maze: &Maze, trace: &Trace) -> Cause {
    let rules = trace.rules();
    match rules.mode {
        _ if maze.missing_walker().is_some() => Cause::NoWalker,
        Mode::Knights if maze.shrubberies().len() == 0 => Cause::NoShrubbery,
        Mode::Knights if search(maze, Rules { mode: Mode::Path, ..rules }).answer().is_some() => {
            Cause::NoShrubberyInReach
        }
        _ => ghosts_doing(maze, trace).unwrap_or(Cause::WalledApart),
    }
}

pub(super) fn without_ghosts(maze: &Maze, rules: Rules) -> Trace {
    search(maze, Rules { ghost_speed: None, ..rules })
}

/// `None` if the walkers could not meet even without the ghosts.
fn ghosts_doing(maze: &Maze, trace: &Trace) -> Option<Cause> {
    let ghosts = trace.ghosts()?;
    let free = without_ghosts(maze, trace.rules());
    let (routes, unhindered) = (free.routes()?, free.answer()?);
    let is_caught = |&walker: &Walker| maze.walker(walker).is_some_and(|start| ghosts.covers(start, Turn(1)));
    if let Some(walker) = Walker::BOTH.into_iter().find(is_caught) {
        return Some(Cause::Caught(walker));
    }
    // A walker leaves a cell in the turn after its step, or waits there until the end.
    let blocked = |walker: Walker| {
        let (cells, steps) = (routes[walker].cells(), trace.rules().steps(walker));
        let last_there =
            move |depth: u32| if depth as usize + 1 == cells.len() { unhindered } else { depth / steps + 1 };
        let too_late =
            (0..).zip(cells).filter(move |&(depth, &pos)| ghosts.covers(pos, Turn(last_there(depth))));
        too_late.map(move |(_, &pos)| (walker, pos))
    };
    let nearest = Walker::BOTH.into_iter().flat_map(blocked).min_by_key(|&(_, pos)| ghosts.distance(pos));
    nearest.map(|(walker, pos)| Cause::CutOff {
        walker,
        pos,
        turn: ghosts.arrival(pos).max(Turn(1)),
        unhindered,
    })
}
