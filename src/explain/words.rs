//! A mode's own names for its walkers, turns and rules.

use crate::maze::{Maze, Offset, Pos, Tile, Walker};
use crate::mode::Vocabulary;
use crate::problem::{Goal, Hazard, Misfit, Problem};
use crate::rules::{RULE_OPTIONS, Rules};
use crate::text::{Emphasis, Origin, Sentence, count, list, say};

/// The vocabulary for one search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Words {
    pub rules: Rules,
    pub origin: Origin,
}

impl Words {
    fn vocabulary(self) -> &'static Vocabulary {
        &self.rules.mode().spec().words
    }

    pub fn problem(self) -> Problem {
        self.rules.problem()
    }

    pub fn at(self, pos: Pos) -> String {
        self.origin.show(pos)
    }

    pub fn letter(self, walker: Walker) -> char {
        self.vocabulary().cast[walker].letter
    }

    /// As a label: "M", "Knights".
    pub fn label(self, walker: Walker) -> Sentence {
        let name = self.vocabulary().cast[walker].name;
        Sentence::new(
            Emphasis::Walker(walker),
            name.map_or(self.letter(walker).into(), |(_, label)| label.to_owned()),
        )
    }

    /// In a sentence: "M", "the Knights".
    pub fn name(self, walker: Walker) -> Sentence {
        let article = self.vocabulary().cast[walker].name.map_or("", |(article, _)| article);
        say!("{}{}", article, self.label(walker))
    }

    /// " for M", or nothing where only one walker searches.
    pub fn whose(self, walker: Walker) -> Sentence {
        if self.problem().is_two_sided() { say!(" for {}", self.name(walker)) } else { Sentence::default() }
    }

    pub fn both(self) -> Sentence {
        say!("{} and {}", self.name(Walker::First), self.name(Walker::Second))
    }

    /// Who takes the steps of a search: the walker, or the search that starts there.
    pub fn seeker(self, walker: Walker) -> Sentence {
        let walks_itself = matches!(self.problem().goal, Goal::Meet | Goal::Leave);
        if walks_itself { self.name(walker) } else { say!("the search from {}", self.name(walker)) }
    }

    pub fn turn(self) -> &'static str {
        if self.problem().has_turns() {
            self.vocabulary().turn
        } else if self.rules.strategy().is_layered() {
            "layer"
        } else {
            "move"
        }
    }

    /// What the walkers' journey is counted in.
    pub fn travel_unit(self) -> &'static str {
        let travel_together = self.problem().is_two_sided() && self.problem().goal != Goal::Via;
        if travel_together { self.turn() } else { self.vocabulary().unit }
    }

    /// An answer with its unit.
    pub fn amount(self, answer: u32) -> String {
        if self.problem().has_costs {
            format!("cost {answer}")
        } else {
            count(answer, self.vocabulary().unit)
        }
    }

    /// "steps", "cost".
    pub fn answer_unit(self) -> String {
        if self.problem().has_costs { "cost".into() } else { format!("{}s", self.vocabulary().unit) }
    }

    pub fn no_answer(self) -> &'static str {
        self.vocabulary().no_answer
    }

    /// What the cell that settles the answer is called.
    pub fn finish(self) -> &'static str {
        let is_one_way = self.problem().goal == Goal::Reach && !self.problem().has_turns();
        if is_one_way { "goal reached" } else { self.vocabulary().finish }
    }

    /// A distance in this search, with its unit.
    pub fn distance(self, depth: u32) -> String {
        if self.rules.counts_costs() { format!("cost {depth}") } else { count(depth, "step") }
    }

    pub fn strategy(self) -> &'static str {
        self.rules.strategy().title()
    }

    pub fn hazard(self) -> HazardWords {
        if self.problem().hazard == Some(Hazard::ThroughFloor) {
            HazardWords {
                name: "the fire",
                piece: "fire",
                letter: 'F',
                spreads: "spreads",
                covered: "burning",
            }
        } else {
            HazardWords {
                name: "the ghosts",
                piece: "ghost",
                letter: 'Z',
                spreads: "spread",
                covered: "covered",
            }
        }
    }

    /// What sets this search apart from another on the same maze.
    pub fn variant(self) -> String {
        let (rules, own) = (self.rules, Rules::of(self.rules.mode()));
        let has_choice = !rules.mode().spec().searches.is_empty();
        let mut changes = Vec::from_iter(has_choice.then(|| self.strategy().to_owned()));
        for walker in self
            .problem()
            .searchers()
            .filter(|&walker| self.problem().is_meeting() || walker == Walker::First)
        {
            let who =
                if self.problem().is_meeting() { format!("{} ", self.name(walker)) } else { String::new() };
            changes.extend(
                (rules.moves(walker) != own.moves(walker))
                    .then(|| format!("{who}{}", rules.moves(walker).phrase())),
            );
            changes.extend(
                (rules.steps(walker) != own.steps(walker))
                    .then(|| format!("{who}takes {}", count(rules.steps(walker), "step"))),
            );
        }
        for option in
            RULE_OPTIONS.iter().filter(|option| !["search", "moves", "steps"].contains(&option.setting.name))
        {
            let value = Some((option.value)(&rules)).filter(|value| *value != (option.value)(&own));
            changes.extend(value.map(|value| {
                option.setting.value_name.map_or(option.label.into(), |_| format!("{} {value}", option.label))
            }));
        }
        if changes.is_empty() { "the usual rules".into() } else { changes.join(", ") }
    }

    /// The problem and its rules, in two or three sentences.
    pub fn question(self, maze: &Maze) -> Sentence {
        self.fill(self.vocabulary().question, maze, None)
    }

    /// What follows the answer, for a search that ended at `cell`.
    pub fn ending(self, maze: &Maze, cell: Option<Pos>) -> Sentence {
        self.fill(self.vocabulary().ending, maze, cell)
    }

    /// Fills in one of a mode's sentences.
    fn fill(self, template: &str, maze: &Maze, cell: Option<Pos>) -> Sentence {
        let (problem, [first, second]) = (self.problem(), Walker::BOTH.map(|walker| self.name(walker)));
        let moves = |walker| {
            let corners = if problem.moves(walker).minds_corners() { " without cutting corners" } else { "" };
            self.rules.moves(walker).phrase() + corners
        };
        let gait = |walker| {
            say!("{} takes {} {}", self.name(walker), count(problem.pace(walker), "step"), moves(walker))
        };
        let phrase = |placeholder: &str| match placeholder {
            "first" => first.clone(),
            "second" => second.clone(),
            "cell" => cell.map(|pos| self.at(pos)).unwrap_or_default().into(),
            "moves" => moves(Walker::First).into(),
            "gaits" => say!("{}, then {}", gait(Walker::First), gait(Walker::Second)),
            "search" => self.strategy().into(),
            "bar" if problem.fronts[Walker::First].is_some_and(|front| front.barred.is_some()) => {
                "may not enter".into()
            }
            "bar" => "may cross".into(),
            "hazard" => match self.rules.ghost_speed() {
                Some(speed) => say!("the ghosts spread by {}, through walls", speed),
                None => "the fire spreads a step through floor".into(),
            },
            "safety" if problem.leaves_by_edge(maze) => "leave the maze".into(),
            "safety" => say!("reach a shelter ({})", second.clone()),
            "arrival" if problem.leaves_by_edge(maze) => say!("{} leaves the maze from", first.clone()),
            "arrival" if problem.goal == Goal::Leave => say!("{} reaches the shelter at", first.clone()),
            "arrival" if problem.is_two_sided() => "the two searches meet at".into(),
            "arrival" => say!("{} reached {} at", self.strategy(), second.clone()),
            unknown => format!("{{{unknown}}}").into(),
        };
        let mut sentence = Sentence::default();
        for (index, piece) in template.split(['{', '}']).enumerate() {
            sentence += if index % 2 == 0 { piece.into() } else { phrase(piece) };
        }
        sentence.capitalised()
    }

    pub fn misfit(self, misfit: Misfit) -> Sentence {
        match misfit {
            Misfit::Missing(walker) => say!("This maze has no {}.", self.label(walker)),
            Misfit::Several(walker) => {
                say!(
                    "This maze has several starts for {}, and {} mode needs exactly one.",
                    self.name(walker),
                    self.rules.mode().name()
                )
            }
        }
    }

    /// What the problem is about, and `maze` lacks. It can be posed all the same.
    pub fn missing(self, maze: &Maze) -> Option<Sentence> {
        let lacks = |piece| self.problem().uses(piece) && !maze.has(piece);
        if lacks(Tile::Ghost) {
            Some(say!("This maze has no {}, so nothing closes in.", self.hazard().piece))
        } else if lacks(Tile::Shrubbery) {
            Some(say!("This maze has no shrubbery for {} to fetch.", self.name(Walker::First)))
        } else {
            (self.problem().has_costs && maze.costs().is_none())
                .then(|| "This maze has no costs, so every step costs 1.".into())
        }
    }
}

pub(crate) struct HazardWords {
    pub name: &'static str,
    pub piece: &'static str,
    pub letter: char,
    pub spreads: &'static str,
    pub covered: &'static str,
}

/// "up", "down-left", "2 up and 1 right".
pub(super) fn direction((down, right): Offset) -> String {
    let parts = [(down, ["up", "down"]), (right, ["left", "right"])].into_iter().filter(|&(by, _)| by != 0);
    let parts = parts.map(|(by, names)| (by.abs(), names[usize::from(by > 0)]));
    if down.abs().max(right.abs()) == 1 {
        return Vec::from_iter(parts.map(|(_, name)| name)).join("-");
    }
    list(&Vec::from_iter(parts.map(|(by, name)| format!("{by} {name}"))))
}
