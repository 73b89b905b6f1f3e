//! Each kind of sentence, and what must hold for it to be true.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::simulation::{Arrival, Front, Simulation, State};
use crate::explain::Words;
use crate::maze::{Pos, Tile, Walker};
use crate::search::search;

type Claim = (&'static str, fn(Witness, Said) -> bool);

/// In a pattern, WHO is a walker, N a number and POS a cell. A plural's s may be missing.
#[rustfmt::skip]
const CLAIMS: &[Claim] = &[
    // The problem.
    ("This maze has no ghosts, so nothing closes in", |w, _| w.maze().ghosts().len() == 0),
    ("This maze has no shrubbery(?: for WHO to fetch)?", |w, _| w.maze().shrubberies().len() == 0),
    ("When can .* meet", |w, _| w.words.rules.mode.is_timed()),
    ("Each (?:minute|second the ghosts spread by N, through walls;) WHO takes N steps in N directions, then WHO takes N steps in N directions", |w, s| {
        let rules = w.words.rules;
        let gaits = [2, 5].map(|at| (w.walker(s.text(at)), s.number(at + 1), s.number(at + 2)));
        s.optional(1) == rules.ghost_speed && gaits == Walker::BOTH.map(|walker| (walker, rules.steps(walker), rules.moves(walker) as u32))
    }),
    ("How few steps in N directions .*", |w, s| s.number(1) == w.words.rules.moves(Walker::First) as u32),
    ("She may (cross|not enter) their cell without one", |w, s| (s.text(1) == "cross") == w.words.rules.through_knights),
    ("The search is (.*)", |w, s| s.text(1) == w.words.strategy()),

    // A step.
    ("The ghosts spread to distance N, through walls", |w, s| w.now().mover.is_none() && s.number(1) == w.simulation.radius(w.now().turn)),
    ("No walker can enter or leave a covered cell", |w, _| w.now().mover.is_none()),
    ("WHO takes (?:a step|step N of N) and reaches N new cells, N steps from the start", |w, s| {
        let (front, steps) = (w.moved(s.text(1)), w.words.rules.steps(w.walker(s.text(1))));
        let new = || front.reached.values().filter(|arrival| arrival.layer == front.layer);
        (s.optional(2).unwrap_or(1), s.optional(3).unwrap_or(1)) == (front.step, steps)
            && new().count() as u32 == s.number(4) && new().all(|arrival| arrival.steps == s.number(5))
    }),
    ("WHO finds no new cell(?:, so its queue is empty)?", |w, s| w.moved(s.text(1)).queue.is_empty()),
    ("Its queue is empty, but it can wait to be found(?: until the ghosts catch it in second N)?", |w, s| {
        let front = &w.now().fronts[w.now().mover.unwrap()];
        let is_free = |turn| front.reached.keys().any(|&pos| !w.simulation.is_covered(pos, turn));
        is_free(w.now().turn) && s.optional(1).map_or(is_free(1000), |caught| is_free(caught - 1) && !is_free(caught))
    }),
    ("WHO is caught: the ghosts cover every cell that it has reached", |w, s| w.moved(s.text(1)).reached.keys().all(|&pos| w.is_covered(pos))),
    ("The best shrubbery so far takes N steps", |w, s| w.maze().shrubberies().filter_map(|pos| w.errand(pos)).min() == Some(s.number(1))),
    ("In [a-z]+ N, (?:the ghosts spread to distance N, )?WHO reaches N new cells(?: and WHO reaches N new cells)?", |w, s| {
        let turn = w.now().turn;
        let gain = |who| w.now().fronts[w.walker(who)].reached.values().filter(|arrival| arrival.turn == turn).count() as u32;
        s.number(1) == turn && s.optional(2).is_none_or(|radius| radius == w.simulation.radius(turn))
            && gain(s.text(3)) == s.number(4) && s.optional(6).is_none_or(|cells| cells == gain(s.text(5)))
    }),
    ("WHO takes POS from its queue, but the ghosts cover that cell, so nobody can leave it", |w, s| {
        w.moved(s.text(1)).taken.last() == Some(&s.pos(2)) && w.is_covered(s.pos(2))
    }),
    ("WHO takes POS from its (?:queue|stack)(?: and|,) adds (.*?)(?:, and refuses (.*))?", |w, s| {
        let (walker, front, from) = (w.walker(s.text(1)), w.moved(s.text(1)), s.pos(2));
        let (added, refused): (Vec<Pos>, Vec<Pos>) = w.simulation.around(walker, from).into_iter()
            .partition(|next| front.reached.get(next).is_some_and(|arrival| arrival.from == Some(from)));
        let why = |pos: &Pos| w.about(walker, *pos).refusal();
        let counted = |reason: &str| refused.iter().filter(|pos| why(pos) == reason).count() as u32;
        front.taken.last() == Some(&from) && s.places(3) == added
            && ["wall", "already reached", "covered", "the Knights"].iter().all(|reason| s.count_of(4, reason) == counted(reason))
    }),

    // The answer. The causes of a "no" are put to the test beside this module.
    ("Answer: (?:N [a-z]+|no meeting|no route)", |w, s| s.optional(1) == search(w.maze(), w.words.rules.truthful()).answer()),
    ("(?:. and .|The two searches) meet at POS", |w, s| w.errand(s.pos(1)).is_some()),
    (".* reached WHO at POS", |w, s| w.maze().walker(w.walker(s.text(1))) == Some(s.pos(2)) && w.errand(s.pos(2)).is_some()),
    ("Bessie fetches the shrubbery at POS", |w, s| {
        w.maze().tile(s.pos(1)) == Tile::Shrubbery && w.errand(s.pos(1)) == search(w.maze(), w.words.rules).answer()
    }),
    (".* found a route of N steps: N too many", |w, s| {
        w.maze().size().positions().any(|pos| w.errand(pos) == Some(s.number(1)))
            && search(w.maze(), w.words.rules.truthful()).answer() == Some(s.number(1) - s.number(2))
    }),
    ("If Bessie could cross the Knights' cell .*, it would be N steps", |w, s| {
        search(w.maze(), crate::search::Rules { through_knights: true, ..w.words.rules }).answer() == Some(s.number(1))
    }),
    (".* are walled apart|The ghosts (?:catch|cut) .*|No shrubbery is in reach.*|The only way to a shrubbery .*", |w, _| {
        search(w.maze(), w.words.rules).answer().is_none()
    }),

    // A cell, in the inspector or a prediction.
    ("starts here", |w, _| w.arrival().is_some_and(|arrival| arrival.steps == 0) || w.simulation.ghost_distance(w.cell()) == Some(0)),
    ("N steps, [a-z]+ N", |w, s| w.arrival().is_some_and(|arrival| (arrival.steps, arrival.turn) == (s.number(1), s.number(2)))),
    ("came from POS", |w, s| w.arrival().is_some_and(|arrival| arrival.from == Some(s.pos(1)))),
    ("cannot enter a wall|it is a wall", |w, _| w.refusal() == "wall"),
    ("needs a shrubbery first|the Knights' cell", |w, _| w.refusal() == "the Knights"),
    ("the ghosts got here first|the ghosts cover it", |w, _| w.refusal() == "covered"),
    ("walls or ghosts bar every way|has no way here", |w, _| w.arrival().is_none() && w.front().queue.is_empty()),
    ("the search ended first|not reached yet", |w, _| w.arrival().is_none()),
    ("N away: covered in second N", |w, s| {
        let is_covered = |turn| w.simulation.is_covered(w.cell(), turn);
        w.simulation.ghost_distance(w.cell()) == Some(s.number(1)) && is_covered(s.number(2)) && !is_covered(s.number(2) - 1)
    }),
    ("one step from POS", |w, s| w.arrival().is_some_and(|arrival| (arrival.layer, arrival.from) == (w.front().layer, Some(s.pos(1))))),
    ("already reached", |w, _| w.arrival().is_some_and(|arrival| arrival.layer < w.front().layer)),
    ("POS is covered", |w, s| w.is_covered(s.pos(1)) && w.neighbours_taken().contains(&s.pos(1))),
    ("not next to (?:.*'s frontier|the cell taken)", |w, _| w.neighbours_taken().is_empty()),
];

static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let expand = |pattern: &str| {
        let pattern = pattern
            .replace("WHO", "(?:[Tt]he search from )?(?:the )?([A-Z]|Bessie|Knights)")
            .replace("POS", r"(\(\d+,\d+\))")
            .replace("steps", "steps?")
            .replace("cells", "cells?");
        let pattern = Regex::new(r"\bN\b").unwrap().replace_all(&pattern, r"(\d+)");
        Regex::new(&format!("^(?:{pattern})$")).unwrap()
    };
    CLAIMS.iter().map(|(pattern, _)| expand(pattern)).collect()
});

/// The parts of a sentence that its pattern picked out, numbered from 1.
struct Said<'a>(Captures<'a>);

impl<'a> Said<'a> {
    fn text(&self, part: usize) -> &'a str {
        self.0.get(part).map_or("", |found| found.as_str())
    }

    fn optional(&self, part: usize) -> Option<u32> {
        self.text(part).parse().ok()
    }

    fn number(&self, part: usize) -> u32 {
        self.optional(part).unwrap()
    }

    fn places(&self, part: usize) -> Vec<Pos> {
        let digits = self.text(part).split(|letter: char| !letter.is_ascii_digit());
        let numbers: Vec<u32> = digits.filter_map(|number| number.parse().ok()).collect();
        numbers.chunks(2).map(|pair| Pos::new(pair[0], pair[1])).collect()
    }

    fn pos(&self, part: usize) -> Pos {
        self.places(part)[0]
    }

    /// The number in front of `noun`: 1 if it has none, and 0 if it is not named.
    fn count_of(&self, part: usize, noun: &str) -> u32 {
        let Some((before, _)) = self.text(part).split_once(noun) else { return 0 };
        before.split_whitespace().last().and_then(|word| word.parse().ok()).unwrap_or(1)
    }
}

/// Knows what is so at one moment, and perhaps which walker and cell are being spoken of.
#[derive(Clone, Copy)]
pub struct Witness<'a> {
    simulation: &'a Simulation<'a>,
    moment: usize,
    words: Words,
    subject: Option<(Walker, Pos)>,
}

impl<'a> Witness<'a> {
    pub fn new(simulation: &'a Simulation, moment: usize, words: Words) -> Self {
        Self { simulation, moment, words, subject: None }
    }

    pub fn about(self, walker: Walker, pos: Pos) -> Self {
        Self { subject: Some((walker, pos)), ..self }
    }

    /// # Panics
    /// If a sentence of `text` is false, or of no known kind.
    pub fn hear(self, text: &str) {
        for sentence in text.split(['.', '?']).map(str::trim).filter(|sentence| !sentence.is_empty()) {
            let known = PATTERNS.iter().zip(CLAIMS).find(|(pattern, _)| pattern.is_match(sentence));
            let (pattern, (_, holds)) = known.unwrap_or_else(|| panic!("no claim reads {sentence:?}"));
            let said = Said(pattern.captures(sentence).unwrap());
            assert!(
                holds(self, said),
                "{sentence:?} of {:?} is false at moment {}",
                self.subject,
                self.moment
            );
        }
    }

    fn maze(self) -> &'a crate::maze::Maze {
        self.simulation.maze
    }

    fn now(self) -> &'a State {
        &self.simulation.states[self.moment]
    }

    fn walker(self, label: &str) -> Walker {
        Walker::BOTH.into_iter().find(|&walker| self.words.label(walker).as_str() == label).unwrap()
    }

    /// The front of the walker who is said to have just moved.
    fn moved(self, label: &str) -> &'a Front {
        assert_eq!(self.now().mover, Some(self.walker(label)));
        &self.now().fronts[self.walker(label)]
    }

    fn is_covered(self, pos: Pos) -> bool {
        self.simulation.is_covered(pos, self.now().turn)
    }

    /// The steps from both starts, if both walkers have reached `pos`.
    fn errand(self, pos: Pos) -> Option<u32> {
        self.now().fronts.0.iter().map(|front| Some(front.reached.get(&pos)?.steps)).sum()
    }

    fn cell(self) -> Pos {
        self.subject.unwrap().1
    }

    fn front(self) -> &'a Front {
        &self.now().fronts[self.subject.unwrap().0]
    }

    fn arrival(self) -> Option<Arrival> {
        self.front().reached.get(&self.cell()).copied()
    }

    fn neighbours_taken(self) -> Vec<Pos> {
        let around = self.simulation.around(self.subject.unwrap().0, self.cell());
        around.into_iter().filter(|pos| self.front().taken.contains(pos)).collect()
    }

    /// What keeps the cell out of the walker's queue.
    fn refusal(self) -> &'static str {
        let (walker, pos) = self.subject.unwrap();
        let reasons = [
            ("wall", self.maze().tile(pos) == Tile::Wall),
            ("already reached", self.arrival().is_some()),
            ("covered", self.is_covered(pos)),
            ("the Knights", self.simulation.is_barred(walker, pos)),
        ];
        reasons.into_iter().find(|&(_, applies)| applies).map_or("nothing", |(reason, _)| reason)
    }
}
