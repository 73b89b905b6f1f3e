//! `ripplemaze solve`

use std::io::Write;

use serde::{Serialize, Serializer};

use super::args::{MazeArgs, RuleArgs};
use crate::explain::through_knights_note;
use crate::format::{Case, write_answer};
use crate::maze::{Pos, Walker};
use crate::scene::letter;
use crate::search::{Route, Rules, Trace, search};
use crate::text::Origin;

#[derive(clap::Args)]
pub(super) struct Solve {
    #[command(flatten)]
    maze: MazeArgs,
    /// Print an object a line for each case, with the meeting cell, routes and cells reached
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Solve {
    pub fn run(&self, out: &mut impl Write) -> anyhow::Result<()> {
        let print = |(answer, note): (String, Option<String>)| {
            out.write_all(answer.as_bytes())?;
            if let Some(note) = note {
                out.flush()?;
                super::note(note);
            }
            Ok(())
        };
        self.maze.for_each_case(|number, case| self.solve(number, &case), print)
    }

    /// What to print, and perhaps a note to go with it.
    fn solve(
        &self,
        number: usize,
        Case { mode, maze, .. }: &Case,
    ) -> anyhow::Result<(String, Option<String>)> {
        let trace = search(maze, Rules::new(*mode, self.rules.options())?.truthful());
        let answer = if self.json {
            let routes = trace.routes().map(|routes| routes.0);
            serde_json::to_string(&Solution::new(&trace, routes.as_ref(), self.maze.origin()))? + "\n"
        } else {
            write_answer(*mode, trace.answer())
        };
        let case = if number > 1 { format!("in case {number}, ") } else { String::new() };
        Ok((answer, trace.answer_through_knights(maze).map(|steps| case + &through_knights_note(steps))))
    }
}

#[derive(Serialize)]
struct Solution<'a> {
    mode: &'static str,
    answer: Option<u32>,
    meeting: Option<[u32; 2]>,
    reached: [usize; 2],
    routes: Option<[Journey<'a>; 2]>,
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
            walker: letter(mode, walker),
            start: pair(route.cells()[0], origin),
            turns: Turns(route, origin),
        };
        Self {
            mode: mode.name(),
            answer: trace.answer(),
            meeting: trace.meeting().map(|pos| pair(pos, origin)),
            reached: Walker::BOTH.map(|walker| trace.cells_reached(walker)),
            routes: routes
                .map(|[first, second]| [journey(Walker::First, first), journey(Walker::Second, second)]),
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
        serializer.collect_seq(self.0.iter().map(|&pos| pair(pos, self.1)))
    }
}

fn pair(pos: Pos, Origin(origin): Origin) -> [u32; 2] {
    [pos.row + origin, pos.col + origin]
}
