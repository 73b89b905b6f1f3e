//! Well-known mistakes, each with the sign by which it is known.

mod streams;

pub(super) use streams::echoes;

use super::model::Lapse;
use crate::explain::Words;
use crate::format::{Judge, Misreading};
use crate::maze::{Maze, Pair, Pos, Tile, Walker};
use crate::problem::{Goal, Hazard, Moves, Strategy};
use crate::rules::Rules;
use crate::search::{self, distances, search};
use crate::text::{Origin, count};
use streams::misreading_words;

/// For a program that may not be reading its input, or whose output does not arrive.
pub(super) const STREAMS: &str =
    "If it opens files, as with freopen, let it use standard input and standard output instead";

pub(super) struct Slip {
    /// It follows "a program that".
    pub description: String,
    pub sign: Symptom,
}

/// The answers that a program may give for a maze: several where that depends on its ties.
type Answers = Box<dyn Fn(&Maze) -> Vec<Option<u32>> + Sync>;

/// Whether a program may print that for a maze.
type Misprint = Box<dyn Fn(&str, &Maze) -> bool + Sync>;

pub(super) enum Symptom {
    Answers(Answers),
    Misprint(Misprint),
    /// The program is right on the input as it expects it.
    Misreading(Misreading),
}

impl Slip {
    pub fn gives_other_answers(&self) -> bool {
        matches!(self.sign, Symptom::Answers(_))
    }

    /// Whether it is sure to make a program wrong on `maze`.
    pub fn shows_on(&self, maze: &Maze, rules: Rules) -> bool {
        let Symptom::Answers(answers) = &self.sign else { return false };
        !answers(maze).contains(&search::answer(maze, rules))
    }
}

/// Those that are possible under `rules`.
pub(super) fn slips(rules: Rules) -> Vec<Slip> {
    let mut list =
        SlipList { rules, words: Words { rules, origin: Origin(0) }, slips: Vec::new(), varied: vec![rules] };
    list.add_wrong_moves();
    list.add_wrong_paces();
    list.add_wrong_hazards();
    list.add_wrong_goals();
    list.add_wrong_output();
    for misreading in Judge::of(rules.mode()).misreadings() {
        list.add(misreading_words(misreading, Judge::of(rules.mode())), Symptom::Misreading(misreading));
    }
    list.slips
}

struct SlipList {
    rules: Rules,
    words: Words,
    slips: Vec<Slip>,
    /// The rules that some slip stands for already, and the right ones.
    varied: Vec<Rules>,
}

impl SlipList {
    fn add(&mut self, description: impl Into<String>, sign: Symptom) {
        self.slips.push(Slip { description: description.into(), sign });
    }

    fn add_answer(
        &mut self,
        description: impl Into<String>,
        answer: impl Fn(&Maze) -> Option<u32> + Sync + 'static,
    ) {
        self.add(description, Symptom::Answers(Box::new(move |maze| vec![answer(maze)])));
    }

    /// An option that the mode has no use for changes nothing, and is left out.
    fn add_rules(&mut self, description: impl Into<String>, slipped: Rules) {
        if !self.varied.contains(&slipped) {
            self.varied.push(slipped);
            self.add_answer(description, move |maze| search(maze, slipped).answer());
        }
    }

    fn add_lapse(&mut self, description: impl Into<String>, lapse: Lapse) {
        let rules = self.rules;
        self.add_answer(description, move |maze| lapse.answer(maze, rules));
    }

    fn with_pair(&self, option: &str, value: impl FnMut(Walker) -> String) -> Rules {
        let Pair([first, second]) = Pair::from_fn(value);
        self.rules.with_option(option, &format!("{first},{second}"))
    }

    fn add_wrong_moves(&mut self) {
        let (rules, words) = (self.rules, self.words);
        for moves in [Moves::Four, Moves::Eight] {
            for walker in Walker::BOTH {
                let slipped = self.with_pair("moves", |other| {
                    if other == walker { moves } else { rules.moves(other) }.to_string()
                });
                let (name, right) = (words.name(walker), rules.moves(walker));
                self.add_rules(format!("moves {name} in {moves} directions instead of {right}"), slipped);
            }
            self.add_rules(
                format!("moves in {moves} directions"),
                rules.with_option("moves", &moves.to_string()),
            );
        }
        let swapped = self.with_pair("moves", |walker| rules.moves(walker.other()).to_string());
        self.add_rules(format!("swaps the directions of {}", words.both()), swapped);
        self.add_rules(
            "lets Bessie walk through the Knights before she has a shrubbery; if that is meant, add --through-knights",
            rules.with_option("through-knights", "yes"),
        );
        self.add_rules(
            "keeps Bessie out of the Knights' cell, which --through-knights lets her cross",
            rules.with_option("through-knights", "no"),
        );
    }

    fn add_wrong_paces(&mut self) {
        let (rules, words) = (self.rules, self.words);
        for walker in Walker::BOTH {
            for steps in 1..=4 {
                let slipped = self.with_pair("steps", |other| {
                    if other == walker { steps } else { rules.steps(other) }.to_string()
                });
                let (name, right) = (words.name(walker), rules.steps(walker));
                self.add_rules(
                    format!("gives {name} {} a {} instead of {right}", count(steps, "step"), words.turn()),
                    slipped,
                );
            }
        }
        let swapped = self.with_pair("steps", |walker| rules.steps(walker.other()).to_string());
        self.add_rules(format!("swaps the steps of {}", words.both()), swapped);
    }

    fn add_wrong_hazards(&mut self) {
        let (rules, hazard, turn) = (self.rules, self.words.hazard(), self.words.turn());
        match rules.problem().hazard {
            None => return,
            Some(Hazard::ThroughWalls { speed }) => {
                for wrong in 1..=3 {
                    let slipped = rules.with_option("ghost-speed", &wrong.to_string());
                    self.add_rules(
                        format!("spreads the ghosts by {wrong} a {turn} instead of {speed}"),
                        slipped,
                    );
                }
                self.add_lapse(
                    format!("moves the ghosts last in each {turn}; they spread before the walkers step"),
                    Lapse::GhostsShortBy(speed),
                );
                // At a speed of 1, this is the slip above.
                if speed > 1 {
                    self.add_lapse(
                        format!(
                            "takes a cell exactly {speed}t from a ghost to be safe; that edge is covered, \
                             so it is `<=`, not `<`"
                        ),
                        Lapse::GhostsShortBy(1),
                    );
                }
                self.add_lapse(
                    "checks the ghosts only on entering a cell; nobody can leave a covered cell either",
                    Lapse::LeavesCoveredCells,
                );
                self.add_lapse(
                    "checks the ghosts only on leaving a cell; nobody can enter a covered cell either",
                    Lapse::EntersCoveredCells,
                );
            }
            Some(Hazard::ThroughFloor) => {
                self.add_lapse(
                    format!(
                        "lets the walker enter a cell in the same {turn} as the fire; a tie goes to the fire"
                    ),
                    Lapse::TiesWithTheFire,
                );
                self.add_lapse("spreads the fire through walls, which stop it", Lapse::BurnsThroughWalls);
            }
        }
        self.add_rules(
            format!("takes no notice of {}", hazard.name),
            rules.supposing(|problem| problem.hazard = None),
        );
        self.add_one_of_many(Tile::Ghost, |which| {
            format!("knows of only the {which} {} of several", hazard.piece)
        });
    }

    /// `description` is given "first" or "last".
    fn add_one_of_many(&mut self, piece: Tile, description: impl Fn(&str) -> String) {
        let rules = self.rules;
        self.add_answer(description("first"), move |maze| {
            answer_with_only(maze.pieces(piece).next(), piece, maze, rules)
        });
        self.add_answer(description("last"), move |maze| {
            answer_with_only(maze.pieces(piece).last(), piece, maze, rules)
        });
    }

    fn add_wrong_goals(&mut self) {
        let rules = self.rules;
        match rules.problem().goal {
            // Walkers who move alike can use the same ways, so for them it is no mistake.
            Goal::Meet if rules.moves(Walker::First) == rules.moves(Walker::Second) => {}
            Goal::Meet => self.add_lapse(
                "stops as soon as one queue is empty; that walker can still wait to be found",
                Lapse::StopsAtOneEmptyQueue,
            ),
            Goal::Via => self.add(
                "fetches the shrubbery nearest to Bessie; the best has the least sum of both ways",
                Symptom::Answers(Box::new(move |maze| by_the_nearest_shrubbery(maze, rules))),
            ),
            Goal::Flood => {
                self.add_one_of_many(Tile::First, |which| {
                    format!("starts from only the {which} source; every A begins in the queue")
                });
                self.add_answer("does not look for floor that the flood never reaches", move |maze| {
                    maze.size().positions().filter_map(distances(maze, rules)).max()
                });
            }
            Goal::Reach if rules.problem().has_costs => {
                self.add_answer("pays for the starting cell too", move |maze| {
                    Some(search::answer(maze, rules)? + maze.cost(maze.walker(Walker::First)?).get())
                });
                let costless =
                    rules.with_strategy(Strategy::OneWay).supposing(|problem| problem.has_costs = false);
                self.add_rules("counts steps, not their costs", costless);
            }
            Goal::Reach | Goal::Leave => {}
        }
    }
}

/// For each of those that tie for nearest.
fn by_the_nearest_shrubbery(maze: &Maze, rules: Rules) -> Vec<Option<u32>> {
    let distance = distances(maze, rules);
    let least = maze.shrubberies().filter_map(&distance).min();
    let nearest = maze.shrubberies().filter(|&pos| distance(pos) == least);
    nearest.map(|kept| answer_with_only(Some(kept), Tile::Shrubbery, maze, rules)).collect()
}

/// The answer if every other such piece were floor.
fn answer_with_only(kept: Option<Pos>, piece: Tile, maze: &Maze, rules: Rules) -> Option<u32> {
    let mut fewer = maze.clone();
    for pos in maze.pieces(piece).filter(|&pos| Some(pos) != kept) {
        fewer.add(pos, Tile::Floor);
    }
    search::answer(&fewer, rules)
}
