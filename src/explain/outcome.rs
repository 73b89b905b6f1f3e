//! The true answer, and the cause where it is "no".

use super::Words;
use crate::maze::{Maze, Pair, Pos, Tile, Walker};
use crate::problem::{Goal, Misfit, Moves};
use crate::rules::Rules;
use crate::search::{self, MOST_REPEATS, Route, Trace, Turn, fewest_walls, search};
use crate::text::{Emphasis, Sentence, capitalised, count, figure, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Misfit(Misfit),
    /// There is no way even without the hazard.
    Walls,
    /// Nor would there be without walls: a knight cannot get everywhere in a narrow maze.
    Moves,
    /// That many cells of floor are never reached.
    Unreached(u32),
    /// The ghosts cover this walker's start in the first turn.
    Caught(Walker),
    /// Without the hazard the answer would be `unhindered`, by routes that are first cut here.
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
    /// What the search found, which for one that is only shown may be more.
    pub found: Option<u32>,
    pub meeting: Option<Pos>,
    /// The answer if Bessie could cross the Knights' cell, where that differs.
    pub through_knights: Option<u32>,
}

impl Outcome {
    pub fn of(trace: &Trace) -> Self {
        let (rules, found, through_knights) = (trace.rules(), trace.answer(), trace.answer_through_knights());
        let answer = if rules == rules.exact() { found } else { search::answer(trace.maze(), rules) };
        let answer =
            answer.ok_or_else(|| through_knights.map_or_else(|| diagnose(trace), |_| Cause::ThroughKnights));
        Self { answer, found, meeting: trace.meeting(), through_knights }
    }

    /// Whether the search failed to find the best route.
    pub fn is_missed(&self) -> bool {
        self.found != self.answer.ok()
    }

    /// "3 minutes", or "no meeting".
    pub fn brief(&self, words: Words) -> String {
        words.result(self.answer.ok())
    }

    /// "Answer: 3 minutes."
    pub fn headline(&self, words: Words) -> Sentence {
        let role = if self.answer.is_ok() { Emphasis::Answer } else { Emphasis::Failure };
        Sentence::new(role, format!("Answer: {}.", self.brief(words)))
    }

    /// The headline and its detail.
    pub fn verdict(&self, words: Words, maze: &Maze) -> Sentence {
        say!("{} {}", self.headline(words), self.detail(words, maze))
    }

    /// The sentence or two that follow the headline.
    pub fn detail(&self, words: Words, maze: &Maze) -> Sentence {
        let (search, found) = (words.strategy(), self.found.unwrap_or(0));
        let excess = |by, word| Sentence::new(Emphasis::Failure, format!("{by} too {word}"));
        let mut sentence = match self.answer {
            Err(cause) => cause.sentence(words, maze),
            Ok(answer) if answer == found => words.ending(maze, self.meeting),
            Ok(_) if self.found.is_none() => {
                say!("{} was stopped after it had added cells again {} times.", search, MOST_REPEATS as u32)
            }
            Ok(answer) if words.problem().has_costs => {
                say!("{} found a route that costs {}: {}.", search, found, excess(found - answer, "much"))
            }
            Ok(answer) => say!(
                "{} found a route of {}: {}.",
                search,
                figure(found, "step"),
                excess(found - answer, "many")
            ),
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
    fn sentence(self, words: Words, maze: &Maze) -> Sentence {
        let (problem, first) = (words.problem(), words.name(Walker::First));
        match self {
            Self::Misfit(misfit) => words.misfit(misfit),
            Self::Walls if problem.leaves_by_edge(maze) => say!("{} is walled in.", first),
            Self::Walls => say!("{} are walled apart.", words.both()),
            Self::Moves => say!("No knight's moves could join {}, even without walls.", words.both()),
            Self::Unreached(cells) => say!("The flood never reaches {} of floor.", figure(cells, "cell")),
            Self::Caught(walker) => {
                say!("The ghosts catch {} before moving, in {} 1.", words.name(walker), words.turn())
            }
            Self::CutOff { walker, pos, turn, unhindered } => {
                let (way, who) = match problem.goal {
                    Goal::Meet => ("meeting", "them".into()),
                    Goal::Leave => ("way to safety", first),
                    Goal::Reach | Goal::Via | Goal::Flood => ("way", first),
                };
                let [cut, how] = if words.rules.ghost_speed().is_some() {
                    [
                        say!("The ghosts cut {} off", who),
                        say!("they cover {}, before {} is past it", words.at(pos), words.name(walker)),
                    ]
                } else {
                    [
                        say!("{} is cut off", who),
                        say!(
                            "{} is burning, no later than {} could be there",
                            words.at(pos),
                            words.name(walker)
                        ),
                    ]
                };
                say!(
                    "{}: the quickest {} takes {}, but in {} {} {}.",
                    cut,
                    way,
                    words.amount(unhindered),
                    words.turn(),
                    turn.0,
                    how
                )
            }
            Self::NoShrubbery => "This maze has no shrubbery.".into(),
            Self::NoShrubberyInReach => "No shrubbery is in reach.".into(),
            Self::ThroughKnights => {
                say!("The only way to a shrubbery leads through {}.", words.name(Walker::Second))
            }
        }
    }
}

fn diagnose(trace: &Trace) -> Cause {
    let (maze, rules, problem) = (trace.maze(), trace.rules(), trace.problem());
    if let Some(misfit) = problem.misfit(maze) {
        return Cause::Misfit(misfit);
    }
    if problem.goal == Goal::Flood {
        return Cause::Unreached((maze.floor_count() - trace.cells_reached(Walker::First)) as u32);
    }
    if problem.goal == Goal::Via {
        if !maze.has(Tile::Shrubbery) {
            return Cause::NoShrubbery;
        }
        let direct = rules.supposing(|problem| {
            problem.goal = Goal::Reach;
            problem.fronts[Walker::First] = problem.fronts[Walker::Second];
        });
        if search::answer(maze, direct).is_some() {
            return Cause::NoShrubberyInReach;
        }
    }
    let only_jumps = problem.searchers().all(|walker| rules.moves(walker) == Moves::Knight);
    blame_hazard(trace).unwrap_or_else(|| {
        if only_jumps && fewest_walls(maze, problem).is_empty() { Cause::Moves } else { Cause::Walls }
    })
}

pub(super) fn without_hazard(maze: &Maze, rules: Rules) -> Trace {
    search(maze, rules.supposing(|problem| problem.hazard = None))
}

/// `None` if there would be no answer even without the hazard.
fn blame_hazard(trace: &Trace) -> Option<Cause> {
    let (board, problem) = (trace.board(), trace.problem());
    board.hazard()?;
    let free = without_hazard(trace.maze(), trace.rules());
    let (routes, unhindered): (Pair<Route>, _) = (free.routes()?, free.answer()?);
    let is_caught =
        |&walker: &Walker| trace.maze().starts(walker).all(|start| board.is_caught(start, Turn(1)));
    if let Some(walker) = problem.searchers().find(is_caught) {
        return Some(Cause::Caught(walker));
    }
    let blocked = |walker: Walker| {
        let (cells, pace) = (routes[walker].cells(), problem.pace(walker));
        let is_too_late = move |&(depth, &pos): &(u32, &Pos)| {
            // A walker leaves a cell in the turn after its step, or waits there until the end.
            let last_there = if depth as usize + 1 == cells.len() { unhindered } else { depth / pace + 1 };
            board.covers(pos, Turn(depth.div_ceil(pace))) || board.is_caught(pos, Turn(last_there))
        };
        (0..)
            .zip(cells)
            .filter(is_too_late)
            .filter_map(move |(_, &pos)| Some((walker, pos, board.arrival(pos)?)))
    };
    let nearness =
        |&(_, pos, turn): &(Walker, Pos, Turn)| board.ghosts().map_or(turn.0, |ghosts| ghosts.distance(pos));
    let (walker, pos, turn) = problem.searchers().flat_map(blocked).min_by_key(nearness)?;
    Some(Cause::CutOff { walker, pos, turn: turn.max(Turn(1)), unhindered })
}
