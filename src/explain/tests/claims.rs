//! Each kind of sentence, and what must hold for it to be true.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::simulation::{Arrival, Front, Simulation, State};
use crate::explain::Words;
use crate::maze::{Pos, Tile, Walker};
use crate::problem::Moves;
use crate::search::search;

type Claim = (&'static str, fn(Witness, Said) -> bool);

/// In a pattern, WHO is a walker, N a number, POS a cell and MOVES a gait. A plural's s may be missing.
#[rustfmt::skip]
const CLAIMS: &[Claim] = &[
    // The problem.
    ("This maze has no (?:ghost|fire), so nothing closes in", |w, _| w.maze().ghosts().len() == 0),
    ("This maze has no shrubbery(?: for WHO to fetch)?", |w, _| w.maze().shrubberies().len() == 0),
    ("This maze has no costs, so every step costs 1", |w, _| w.maze().size().positions().all(|pos| w.maze().cost(pos).get() == 1)),
    ("When can .* meet", |w, _| w.words.problem().is_meeting()),
    ("Each (?:minute|second the ghosts spread by N, through walls;) WHO takes N steps MOVES, then WHO takes N steps MOVES", |w, s| {
        let has_gait = |(at, walker)| w.walker(s.text(at)) == walker && s.number(at + 1) == w.words.rules.steps(walker) && w.has_moves(walker, s.text(at + 2));
        s.optional(1) == w.words.rules.ghost_speed() && [(2, Walker::First), (5, Walker::Second)].into_iter().all(has_gait)
    }),
    ("(?:After how many steps|What is the (?:shortest|cheapest) way) MOVES (?:for|is all|from) .*", |w, s| w.has_moves(Walker::First, s.text(1))),
    ("How soon can A (leave the maze|reach a shelter .B.)", |w, s| (s.text(1) == "leave the maze") == w.simulation.leaves_by_edge()),
    ("Each minute (?:the ghosts spread by N, through walls|the fire spreads a step through floor), then A takes a step MOVES", |w, s| {
        s.optional(1) == w.words.rules.ghost_speed() && w.has_moves(Walker::First, s.text(2))
    }),
    ("Every A starts in the same queue", |w, _| w.now().fronts[Walker::First].queue.len() == w.maze().starts(Walker::First).len()),
    ("Entering a cell costs its digit, or else 1", |w, _| w.words.problem().has_costs),
    ("She may (cross|not enter) their cell without one", |w, s| {
        (s.text(1) == "cross") == w.simulation.refusal(Walker::First, None, w.maze().walker(Walker::Second).unwrap(), 0).is_none()
    }),
    ("(?:The search|This) is (.*)", |w, s| s.text(1) == w.words.strategy()),

    // A step.
    ("The (?:ghosts spread|fire spreads) to distance N, (through walls|where walls let it)", |w, s| {
        w.now().mover.is_none() && s.number(1) == w.simulation.radius(w.now().turn) && (s.text(2) == "through walls") == w.simulation.fire.is_empty()
    }),
    ("No walker can enter or leave a covered cell", |w, _| w.simulation.fire.is_empty()),
    ("A burning cell can be left, but not entered", |w, _| !w.simulation.fire.is_empty()),
    ("WHO takes (?:a step|step N of N) and reaches N new cells, N steps from the (nearest )?start", |w, s| {
        let (front, walker) = (w.moved(s.text(1)), w.walker(s.text(1)));
        let new = || front.reached.values().filter(|arrival| arrival.layer == front.layer);
        (s.optional(2).unwrap_or(1), s.optional(3).unwrap_or(1)) == (front.step, w.words.rules.steps(walker))
            && new().count() as u32 == s.number(4) && new().all(|arrival| arrival.distance == s.number(5))
            && s.text(6).is_empty() == (w.maze().starts(walker).len() == 1)
    }),
    ("WHO takes N cells at cost N, the least that waits, and adds N new cells", |w, s| {
        let front = w.moved(s.text(1));
        front.taken.len() as u32 == s.number(2) && front.taken.iter().all(|pos| front.reached[pos].distance == s.number(3))
            && front.queue.iter().all(|&(_, cost)| cost > s.number(3))
            && front.reached.values().filter(|arrival| arrival.layer == front.layer).count() as u32 == s.number(4)
    }),
    ("Free cells join that layer as they are added", |w, _| {
        let front = &w.now().fronts[Walker::First];
        front.taken.iter().any(|pos| front.reached[pos].layer == front.layer && w.maze().cost(*pos).get() == 0)
    }),
    ("WHO finds no new cell(?:, so its queue is empty)?", |w, s| w.moved(s.text(1)).queue.is_empty()),
    ("Its queue is empty, but it can wait to be found(?: until the ghosts catch it in second N)?", |w, s| {
        let front = &w.now().fronts[w.now().mover.unwrap()];
        let is_free = |turn| front.reached.keys().any(|&pos| !w.simulation.is_covered(pos, turn));
        is_free(w.now().turn) && s.optional(1).map_or(is_free(1000), |caught| is_free(caught - 1) && !is_free(caught))
    }),
    ("WHO is caught: the ghosts cover every cell that it has reached", |w, s| w.moved(s.text(1)).reached.keys().all(|&pos| w.is_caught(pos))),
    ("The best shrubbery so far takes N steps", |w, s| w.maze().shrubberies().filter_map(|pos| w.errand(pos)).min() == Some(s.number(1))),
    ("In [a-z]+ N, (?:the (?:ghosts spread|fire spreads) to distance N(?:,| and) )?WHO reaches N new cells(?: and WHO reaches N new cells)?", |w, s| {
        let turn = w.now().turn;
        let gain = |who| w.now().fronts[w.walker(who)].reached.values().filter(|arrival| arrival.turn == turn).count() as u32;
        s.number(1) == turn && s.optional(2).is_none_or(|radius| radius == w.simulation.radius(turn))
            && gain(s.text(3)) == s.number(4) && s.optional(6).is_none_or(|cells| cells == gain(s.text(5)))
    }),
    ("WHO takes POS from its queue, but the ghosts cover that cell, so nobody can leave it", |w, s| {
        w.moved(s.text(1)).taken.last() == Some(&s.pos(2)) && w.is_caught(s.pos(2))
    }),
    ("WHO takes POS from its queue, and drops it: that cell has been done already", |w, s| {
        w.moved(s.text(1)).taken.last() == Some(&s.pos(2)) && w.moved(s.text(1)).added.is_none()
    }),
    ("WHO takes POS from its (?:queue|stack)(?: and|,) adds (.*?)(?:, and refuses (.*))?", |w, s| {
        let (walker, front, from) = (w.walker(s.text(1)), w.moved(s.text(1)), s.pos(2));
        let added = front.added.as_ref().unwrap();
        let refused = w.simulation.around(walker, from).into_iter().filter(|next| !added.contains(next));
        let reasons = Vec::from_iter(refused.map(|to| w.simulation.refusal(walker, Some(from), to, w.now().turn).unwrap_or("already reached")));
        let is_counted = |reason| s.count_of(4, reason) as usize == reasons.iter().filter(|&&other| other == reason).count();
        front.taken.last() == Some(&from) && BTreeSet::from_iter(&s.places(3)) == BTreeSet::from_iter(added)
            && ["wall", "cut corner", "already reached", "covered", "burning", "the Knights"].into_iter().all(is_counted)
    }),

    ("WHO goes on from POS to POS, its first new neighbour", |w, s| {
        let front = w.moved(s.text(1));
        front.taken == [s.pos(2)] && front.added == Some(vec![s.pos(3)])
    }),
    ("WHO finds nothing new around POS, (?:and backs up to POS|and its stack is empty)", |w, s| {
        let front = w.moved(s.text(1));
        front.taken == [s.pos(2)] && front.added == Some(vec![]) && Vec::from_iter(front.queue.last().map(|top| top.0)) == s.places(3)
    }),
    ("Following the parents back: POS came from POS(?: for WHO)?(?:, and POS came from POS for WHO)?", |w, s| {
        let walker = |at| if s.text(at).is_empty() { Walker::First } else { w.walker(s.text(at)) };
        let is_parent = |at| w.now().fronts[walker(at + 2)].reached[&s.pos(at)].from == Some(s.pos(at + 1));
        is_parent(1) && (s.text(4).is_empty() || is_parent(4))
    }),
    ("[Mm]ark-on-pop BFS was stopped .*", |w, _| w.answer().is_some()),

    // The answer. The causes of a "no" are put to the test beside this module.
    ("Answer: (?:(?:cost )?N(?: [a-z]+)?|no [a-z]+|never)", |w, s| s.optional(1) == w.answer()),
    ("(?:. and .|The two searches) meet at POS", |w, s| w.errand(s.pos(1)).is_some()),
    ("(?:.* reached B|A reaches the shelter) at POS", |w, s| w.maze().tile(s.pos(1)) == Tile::Second && w.errand(s.pos(1)).is_some()),
    ("A leaves the maze from POS", |w, s| {
        let moves = if w.words.rules.moves(Walker::First) == Moves::Four { 4 } else { 8 };
        w.simulation.around(Walker::First, s.pos(1)).len() < moves && Some(w.now().fronts[Walker::First].reached[&s.pos(1)].distance + 1) == w.answer()
    }),
    ("No cell is farther from its nearest A than POS", |w, s| {
        let reached = &w.now().fronts[Walker::First].reached;
        reached.values().all(|arrival| arrival.distance <= reached[&s.pos(1)].distance)
    }),
    ("Bessie fetches the shrubbery at POS", |w, s| w.maze().tile(s.pos(1)) == Tile::Shrubbery && w.errand(s.pos(1)) == w.answer()),
    (".* found a route of N steps: N too many", |w, s| {
        w.maze().size().positions().any(|pos| w.errand(pos) == Some(s.number(1))) && w.answer() == Some(s.number(1) - s.number(2))
    }),
    (".* found a route that costs N: N too much", |w, s| {
        let reached = &w.now().fronts[Walker::First].reached;
        let cost = |goal| std::iter::successors(Some(goal), |pos| reached[pos].from).map(|pos| w.maze().cost(pos).get()).sum::<u32>() - 1;
        w.maze().starts(Walker::Second).any(|goal| reached.contains_key(&goal) && cost(goal) == s.number(1)) && w.answer() == Some(s.number(1) - s.number(2))
    }),
    ("If Bessie could cross the Knights' cell .*, it would be N steps", |w, s| {
        search(w.maze(), w.words.rules.with_option("through-knights", "yes")).answer() == Some(s.number(1))
    }),
    (".* walled (?:apart|in)|The ghosts (?:catch|cut) .*|A is cut off: .*|No (?:shrubbery is|knight's) .*|The flood never .*|The only way to a shrubbery .*", |w, _| w.answer().is_none()),

    // A cell, in the inspector or a prediction.
    ("starts here", |w, _| w.arrival().is_some_and(|arrival| arrival.from.is_none()) || w.maze().tile(w.cell()) == Tile::Ghost),
    ("(?:N steps|cost N)(?:, [a-z]+ N)?", |w, s| {
        w.arrival().is_some_and(|arrival| Some(arrival.distance) == s.optional(1).or(s.optional(2)) && s.optional(3).is_none_or(|turn| turn == arrival.turn))
    }),
    ("came from POS", |w, s| w.arrival().is_some_and(|arrival| arrival.from == Some(s.pos(1)))),
    ("cannot enter a wall|it is a wall", |w, _| w.refusal(None) == Some("wall")),
    ("needs a shrubbery first|the Knights' cell", |w, _| w.refusal(None) == Some("the Knights")),
    ("the ghosts got here first|it is covered", |w, _| w.refusal(None) == Some("covered") && w.arrival().is_none()),
    ("the fire got here first|it is burning", |w, _| w.refusal(None) == Some("burning") && w.arrival().is_none()),
    ("has no (?:safe )?way here", |w, _| w.arrival().is_none() && w.front().queue.is_empty()),
    ("the search ended first|not reached yet", |w, _| w.arrival().is_none()),
    ("N away: covered in [a-z]+ N", |w, s| {
        let is_covered = |turn| w.simulation.is_covered(w.cell(), turn);
        w.simulation.ghost_distance(w.cell()) == Some(s.number(1)) && is_covered(s.number(2)) && !is_covered(s.number(2) - 1)
    }),
    ("never burns|catches fire in minute N", |w, s| w.simulation.fire.get(&w.cell()).copied() == s.optional(1)),
    ("one step from POS", |w, s| {
        let is_added_again = w.front().taken == [s.pos(1)] && w.front().added.as_ref().is_some_and(|added| added.contains(&w.cell()));
        is_added_again || w.arrival().is_some_and(|arrival| (arrival.layer, arrival.from) == (w.front().layer, Some(s.pos(1))))
    }),
    ("another neighbour comes first", |w, _| w.neighbours_taken().len() == 1 && w.front().added.as_ref().is_some_and(|added| added.len() == 1)),
    ("already reached", |w, _| w.arrival().is_some_and(|arrival| arrival.layer < w.front().layer)),
    ("from POS it cuts a corner", |w, s| w.refusal(Some(s.pos(1))) == Some("cut corner") && w.neighbours_taken().contains(&s.pos(1))),
    ("walled off from POS", |w, s| w.refusal(Some(s.pos(1))) == Some("wall") && w.neighbours_taken().contains(&s.pos(1))),
    ("POS is covered", |w, s| w.is_caught(s.pos(1)) && w.neighbours_taken().contains(&s.pos(1))),
    ("POS is not explored", |w, s| w.front().added.is_none() && w.neighbours_taken() == [s.pos(1)]),
    ("no step from the cells taken|no step from the cell taken", |w, _| w.neighbours_taken().is_empty()),
];

static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let expand = |pattern: &str| {
        let pattern = pattern
            .replace("WHO", "(?:[Tt]he search from )?(?:the )?([A-Z]|Bessie|Knights)")
            .replace("MOVES", "(in . directions(?: without cutting corners)?|as a chess knight)")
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

    fn answer(self) -> Option<u32> {
        search(self.maze(), self.words.rules.exact()).answer()
    }

    fn has_moves(self, walker: Walker, gait: &str) -> bool {
        let moves = self.words.problem().moves(walker);
        gait.contains(&moves.moves.to_string())
            && gait.contains("corners") == (moves.moves == Moves::Eight && !moves.cuts_corners)
    }

    fn is_caught(self, pos: Pos) -> bool {
        self.simulation.is_caught(pos, self.now().turn)
    }

    /// The steps from both starts, if both walkers have reached `pos`.
    fn errand(self, pos: Pos) -> Option<u32> {
        self.now().fronts.0.iter().map(|front| Some(front.reached.get(&pos)?.distance)).sum()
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

    fn refusal(self, from: Option<Pos>) -> Option<&'static str> {
        self.simulation.refusal(self.subject.unwrap().0, from, self.cell(), self.now().turn)
    }
}
