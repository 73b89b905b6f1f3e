//! Each mode's own names for its walkers, turns and rules.

use crate::maze::{Maze, Pair, Pos, Walker};
use crate::scene::{self, Ink};
use crate::search::{Mode, Rules, Strategy};
use crate::text::{Origin, Role, Sentence, count, say};

/// The vocabulary for one search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Words {
    pub rules: Rules,
    pub origin: Origin,
}

impl Words {
    pub fn at(self, pos: Pos) -> String {
        self.origin.show(pos)
    }

    pub fn letter(self, walker: Walker) -> char {
        scene::letter(self.rules.mode, walker)
    }

    /// As a label: "M", "Knights".
    pub fn label(self, walker: Walker) -> Sentence {
        let label = match self.rules.mode {
            Mode::Knights => Pair(["Bessie", "Knights"])[walker].into(),
            _ => self.letter(walker).to_string(),
        };
        Sentence::new(Role::Walker(walker), label)
    }

    /// In a sentence: "M", "the Knights".
    pub fn name(self, walker: Walker) -> Sentence {
        let has_article = self.rules.mode == Mode::Knights && walker == Walker::Second;
        if has_article { say!("the {}", self.label(walker)) } else { self.label(walker) }
    }

    pub fn both(self) -> Sentence {
        say!("{} and {}", self.name(Walker::First), self.name(Walker::Second))
    }

    /// Who takes the steps of a search: the walker, or the search that starts there.
    pub fn seeker(self, walker: Walker) -> Sentence {
        if self.rules.mode.is_timed() {
            self.name(walker)
        } else {
            say!("the search from {}", self.name(walker))
        }
    }

    pub fn turn(self) -> &'static str {
        match self.rules.mode {
            Mode::Meet => "minute",
            Mode::Ghosts => "second",
            Mode::Knights => "day",
            Mode::Path => "turn",
        }
    }

    /// What the walkers' journey is counted in.
    pub fn travel_unit(self) -> &'static str {
        if self.rules.mode == Mode::Knights { "step" } else { self.turn() }
    }

    /// An answer with its unit.
    pub fn amount(self, answer: u32) -> String {
        count(answer, if self.rules.mode.is_timed() { self.turn() } else { "step" })
    }

    /// What holds the waiting cells.
    pub fn queue(self) -> &'static str {
        if self.rules.strategy == Strategy::Dfs { "stack" } else { "queue" }
    }

    pub fn strategy(self) -> &'static str {
        match self.rules.strategy {
            Strategy::OneWay => "one-way BFS",
            Strategy::TwoWay => "two-way BFS",
            Strategy::Dfs => "DFS",
            Strategy::AStar => "A*",
            Strategy::CellByCell => "cell-by-cell BFS",
        }
    }

    /// What sets this search apart from another on the same maze.
    pub fn variant(self) -> String {
        let (rules, own) = (self.rules, Rules::of(self.rules.mode));
        let mut changes = Vec::from_iter((rules.mode == Mode::Path).then(|| self.strategy().to_owned()));
        for walker in
            Walker::BOTH.into_iter().filter(|&walker| rules.mode.is_timed() || walker == Walker::First)
        {
            let who = if rules.mode.is_timed() { format!("{} ", self.name(walker)) } else { String::new() };
            changes.extend(
                (rules.moves[walker] != own.moves[walker])
                    .then(|| format!("{who}in {} directions", rules.moves[walker] as u32)),
            );
            changes.extend(
                (rules.steps[walker] != own.steps[walker])
                    .then(|| format!("{who}takes {}", count(rules.steps[walker], "step"))),
            );
        }
        changes.extend(
            rules
                .ghost_speed
                .filter(|_| rules.ghost_speed != own.ghost_speed)
                .map(|speed| format!("ghost speed {speed}")),
        );
        changes.extend(rules.through_knights.then(|| "through the Knights".into()));
        if changes.is_empty() { "the usual rules".into() } else { changes.join(", ") }
    }

    /// The problem and its rules, in two or three sentences.
    pub fn problem(self) -> Sentence {
        let rules = self.rules;
        let directions = |walker| format!("in {} directions", rules.moves(walker) as u32);
        let gait = |walker| {
            say!("{} takes {} {}", self.name(walker), count(rules.steps(walker), "step"), directions(walker))
        };
        let gaits = say!("{}, then {}", gait(Walker::First), gait(Walker::Second));
        let (moves, [first, second]) =
            (directions(Walker::First), Walker::BOTH.map(|walker| self.name(walker)));
        match (rules.mode, rules.ghost_speed) {
            (Mode::Knights, _) => {
                let lettered = |walker| say!("{} ({})", self.name(walker), self.letter(walker).to_string());
                let bar = if rules.through_knights { "may cross" } else { "may not enter" };
                say!(
                    "How few steps {} take {} to a shrubbery and on to {}? She {} their cell without one.",
                    moves,
                    lettered(Walker::First),
                    lettered(Walker::Second),
                    bar
                )
            }
            (Mode::Path, _) => {
                say!(
                    "How few steps {} lead from {} to {}? The search is {}.",
                    moves,
                    first,
                    second,
                    self.strategy()
                )
            }
            (_, Some(speed)) => say!(
                "When can {} meet? Each second the ghosts spread by {}, through walls; {}.",
                self.both(),
                speed,
                gaits
            ),
            (_, None) => say!("When can {} meet? Each minute {}.", self.both(), gaits),
        }
    }

    /// What this mode needs and `maze` lacks.
    pub fn missing(self, maze: &Maze) -> Option<Sentence> {
        if maze.missing_walker().is_some() {
            let absent = Walker::BOTH.into_iter().filter(|&walker| maze.walker(walker).is_none());
            return Some(say!(
                "This maze has no {}.",
                Sentence::joined(absent.map(|walker| self.label(walker)), " and no ")
            ));
        }
        match self.rules.mode {
            Mode::Ghosts if maze.ghosts().len() == 0 => {
                Some("This maze has no ghosts, so nothing closes in.".into())
            }
            Mode::Knights if maze.shrubberies().len() == 0 => {
                Some(say!("This maze has no shrubbery for {} to fetch.", self.name(Walker::First)))
            }
            _ => None,
        }
    }

    /// What the colours mean, during the search or once it is over.
    pub fn legend(self, is_travelling: bool) -> Vec<(Ink, String)> {
        let mut legend = Vec::new();
        for walker in self.rules.searchers() {
            let label = self.label(walker);
            let stays = self.rules.mode == Mode::Knights && walker == Walker::Second;
            if !is_travelling {
                legend.push((Ink::frontier(walker), format!("{label} frontier")));
            } else if stays {
                legend.push((Ink::walker(walker), label.to_string()));
            } else {
                legend.push((Ink::route(walker), format!("{label} route")));
            }
            legend.push((Ink::reached(walker, false), format!("{} reached", self.letter(walker))));
        }
        let others: &[_] = match self.rules.mode {
            Mode::Ghosts => &[
                (Ink::CoveredEdge, "ghost edge"),
                (Ink::Covered, "covered"),
                (Ink::Overrun, "overrun"),
                (Ink::CoveredWall, "covered wall"),
            ],
            Mode::Knights => &[(Ink::Shrubbery, "shrubbery")],
            Mode::Meet | Mode::Path => &[],
        };
        let both = (self.rules.steps(Walker::Second) > 0).then_some((Ink::Both, "by both"));
        let focus = is_travelling
            .then_some((Ink::Focus, if self.rules.mode == Mode::Knights { "chosen" } else { "meeting" }));
        let others = others.iter().copied().chain(both).chain([(Ink::Wall, "wall")]).chain(focus);
        legend.extend(others.map(|(ink, name)| (ink, name.into())));
        legend
    }
}
