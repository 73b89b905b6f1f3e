//! The `{placeholders}` in a lesson's text, which the engine fills in.

use crate::maze::{Pos, Walker};
use crate::run::Run;
use crate::search::Moment;
use crate::text::{Emphasis, Origin, Sentence, suggestion};

const NAMES: [&str; 20] = [
    "walker",
    "letter",
    "answer",
    "found",
    "meeting",
    "turn",
    "reached",
    "waiting",
    "taken",
    "added",
    "next",
    "steps",
    "moves",
    "best",
    "radius",
    "ghost-speed",
    "cursor",
    "distance",
    "ghost-distance",
    "ghost-arrival",
];

pub(super) struct Placeholders<'a> {
    pub run: &'a Run,
    pub rival: Option<&'a Run>,
    pub moment: Moment,
    pub cursor: Option<Pos>,
    pub origin: Origin,
}

impl Placeholders<'_> {
    /// The value of `placeholder`, or why it has none.
    pub fn value(&self, placeholder: &str) -> Result<Sentence, String> {
        let (run, name) = match placeholder.strip_prefix("rival.") {
            Some(name) => (self.rival.ok_or("this page has no `compare`, so it has no rival")?, name),
            None => (self.run, placeholder),
        };
        let (name, has_unit) = name.strip_suffix(".number").map_or((name, true), |name| (name, false));
        let (name, walker) = match name.rsplit_once('.') {
            Some((name, "first")) => (name, Some(Walker::First)),
            Some((name, "second")) => (name, Some(Walker::Second)),
            _ => (name, None),
        };
        let (now, words, ghosts) =
            (run.replay.at(self.moment), run.words(self.origin), run.replay.trace().board().ghosts());
        let one = walker.unwrap_or(Walker::First);

        let number = |number: Option<u32>| number.map(|number| number.to_string());
        let value = match name {
            "walker" => return Ok(words.label(one)),
            "letter" => return Ok(Sentence::new(Emphasis::Walker(one), words.letter(one))),
            "answer" if has_unit => Some(run.outcome.brief(words)),
            "answer" => number(run.outcome.answer.ok()),
            "found" if has_unit => run.outcome.found.map(|found| words.amount(found)),
            "found" => number(run.outcome.found),
            "next" => now.frontier(one, 1).next().map(|pos| words.at(pos)),
            "taken" => number(Some(now.progress.taken[one])),
            "added" => number(Some(now.added[one])),
            "meeting" => run.outcome.meeting.map(|pos| words.at(pos)),
            "cursor" => self.cursor.map(|pos| words.at(pos)),
            "turn" => number(Some(now.progress.turn.0)),
            "reached" => number(Some(walker.map_or(now.reached_in_all(), |walker| now.reached(walker)))),
            "waiting" => number(Some(now.waiting(one))),
            "steps" => number(Some(words.rules.steps(one))),
            "moves" => Some(words.rules.moves(one).to_string()),
            "best" => number(now.best_find().map(|find| find.total())),
            "radius" => number(ghosts.map(|ghosts| ghosts.radius(now.progress.turn))),
            "ghost-speed" => number(words.rules.ghost_speed()),
            "distance" => number(self.cursor.and_then(|pos| now.depth(one, pos))),
            "ghost-distance" => number(ghosts.zip(self.cursor).map(|(ghosts, pos)| ghosts.distance(pos))),
            "ghost-arrival" => number(self.cursor.and_then(|pos| Some(run.replay.board().arrival(pos)?.0))),
            _ => {
                let hint = suggestion(name, NAMES);
                return Err(format!("there is no placeholder `{name}`{hint} (a brace is written `{{{{`)"));
            }
        };
        let value = value.ok_or_else(|| {
            let why = match self.cursor {
                None if ["cursor", "distance", "ghost-distance", "ghost-arrival"].contains(&name) => {
                    "it needs a `cursor`".into()
                }
                Some(pos) if name == "distance" => {
                    format!("{} has not reached {} by then", words.strategy(), words.at(pos))
                }
                _ => "it depends on the mode, the search and `at`".into(),
            };
            format!("`{name}` has no value on this page: {why}")
        })?;
        Ok(Sentence::new(Emphasis::Number, value))
    }
}
