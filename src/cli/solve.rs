//! `ripplemaze solve`

use std::io::Write;

use serde::{Serialize, Serializer};

use super::args::{MazeArgs, RuleArgs, in_case};
use crate::explain::through_knights_note;
use crate::format::{Case, Judge};
use crate::maze::{Maze, Pos, Tile, Walker};
use crate::rules::Rules;
use crate::search::{Answer, Route, Trace, distances, search};
use crate::text::Origin;

#[derive(clap::Args)]
pub(super) struct Solve {
    #[command(flatten)]
    maze: MazeArgs,
    /// Print an object a line for each case, with the meeting cell, routes and cells reached
    #[arg(long, group = "form")]
    json: bool,
    /// After the answer, print its route as a line of U, D, L and R
    #[arg(long, group = "form")]
    route: bool,
    /// Instead of the answer, print the first walker's distance to every cell, or -1
    #[arg(long, group = "form")]
    distances: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Solve {
    pub fn run(&self, out: &mut impl Write) -> anyhow::Result<()> {
        let print = |(answer, notes): (String, Vec<String>)| {
            out.write_all(answer.as_bytes())?;
            for note in notes {
                out.flush()?;
                super::note(note);
            }
            Ok(())
        };
        self.maze.for_each_case(|number, case| self.solve(number, &case), print)
    }

    /// What to print, and any notes to go with it.
    fn solve(&self, number: usize, case: &Case) -> anyhow::Result<(String, Vec<String>)> {
        let rules = self.rules.rules_of(case)?.exact();
        if self.distances {
            let gap = if number > 1 && self.maze.case.is_none() { "\n" } else { "" };
            return Ok((distance_map(&case.maze, rules, gap.into()), Vec::new()));
        }
        let (text, notes) = if self.json || self.route {
            self.with_routes(&search(&case.maze, rules))?
        } else {
            let answer = Answer::of(&case.maze, rules);
            let notes = Vec::from_iter(answer.through_knights.map(through_knights_note));
            (Judge::of(case.mode).write_answer(answer.value), notes)
        };
        Ok((text, notes.iter().map(|note| in_case(number, note)).collect()))
    }

    fn with_routes(&self, trace: &Trace) -> anyhow::Result<(String, Vec<String>)> {
        let mut notes = Vec::from_iter(trace.answer_through_knights().map(through_knights_note));
        if self.json {
            let routes = trace.routes().map(|routes| routes.0);
            let solution = Solution::new(trace, routes.as_ref(), self.maze.origin);
            return Ok((serde_json::to_string(&solution)? + "\n", notes));
        }
        let mut text = Judge::of(trace.rules().mode()).write_answer(trace.answer());
        match trace.route_letters() {
            Some(lines) => text += &lines,
            None => notes.push("the route has steps that are not straight; --json gives it".into()),
        }
        Ok((text, notes))
    }
}

/// Appends a line for each row to `text`.
fn distance_map(maze: &Maze, rules: Rules, mut text: String) -> String {
    let (distance, mut digits) = (distances(maze, rules), itoa::Buffer::new());
    for pos in maze.size().positions() {
        text += distance(pos).map_or("-1", |distance| digits.format(distance));
        text.push(if pos.col == maze.size().last().col { '\n' } else { ' ' });
    }
    text
}

#[derive(Serialize)]
struct Solution<'a> {
    mode: &'static str,
    answer: Option<u32>,
    meeting: Option<[u32; 2]>,
    reached: [usize; 2],
    routes: Option<Vec<Journey<'a>>>,
}

#[derive(Serialize)]
struct Journey<'a> {
    walker: char,
    start: [u32; 2],
    turns: Turns<'a>,
}

/// Written as it is read, since a route may be millions of cells long.
struct Turns<'a>(&'a Route, Origin);

struct Steps<'a>(&'a [Pos], Origin);

impl<'a> Solution<'a> {
    fn new(trace: &Trace, routes: Option<&'a [Route; 2]>, origin: Origin) -> Self {
        let mode = trace.rules().mode();
        let journey = |walker, route: &'a Route| Journey {
            walker: mode.spec().words.cast[walker].letter,
            start: origin.pair(route.cells()[0]),
            turns: Turns(route, origin),
        };
        Self {
            mode: mode.name(),
            answer: trace.answer(),
            meeting: trace.meeting().map(|pos| origin.pair(pos)),
            reached: Walker::BOTH.map(|walker| trace.cells_reached(walker)),
            routes: routes.map(|routes| {
                let is_there = |&(walker, _): &(Walker, _)| {
                    trace.problem().uses(Tile::of(walker)) && trace.maze().has(Tile::of(walker))
                };
                Walker::BOTH
                    .into_iter()
                    .zip(routes)
                    .filter(is_there)
                    .map(|(walker, route)| journey(walker, route))
                    .collect()
            }),
        }
    }
}

impl Serialize for Turns<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.turns().map(|steps| Steps(steps, self.1)))
    }
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|&pos| self.1.pair(pos)))
    }
}
