//! What a maze is like, in words.

use super::Words;
use crate::facts::{BestRoutes, Errand, Facts, MOST_CELLS_FOR_WALLS, Spare, Trial};
use crate::maze::{Maze, Pos};
use crate::problem::Goal;
use crate::search::{Obstacle, Turn};
use crate::text::{Sentence, capitalised, count, figure, say};

const MOST_ERRANDS: usize = 12;
const MOST_WALLS: usize = 5;

impl Words {
    /// A sentence or two for each fact.
    pub fn facts(self, facts: &Facts, maze: &Maze) -> Vec<Sentence> {
        let mut sentences = Vec::new();
        if let Some(routes) = &facts.routes {
            sentences.extend([self.best_routes(routes, maze), self.must_pass(routes)]);
        }
        sentences.extend(facts.spare.map(|spare| self.spare(spare)));
        let errands = facts.errands.iter().take(MOST_ERRANDS);
        sentences.extend(
            errands.map(|&errand| say!("By {}: {}.", self.at(errand.shrubbery), self.errand(errand))),
        );
        match facts.errands.len().saturating_sub(MOST_ERRANDS) {
            0 => {}
            1 => sentences.push("The one other shrubbery is no better.".into()),
            more => sentences.push(say!("None of the other {} is better.", count(more, "shrubbery"))),
        }
        sentences.push(self.floor(facts));
        sentences.push(self.helpful_walls(facts.helpful_walls.as_deref(), maze));
        sentences
    }

    /// "12 best routes".
    pub fn route_count(self, routes: &BestRoutes) -> String {
        routes.count.map_or("over 2^53 best routes".into(), |number| count(number, "best route"))
    }

    fn best_routes(self, routes: &BestRoutes, maze: &Maze) -> Sentence {
        let verb = if routes.count == Some(1) { "is" } else { "are" };
        let finishes = match self.problem().goal {
            _ if routes.finishes == 1 => String::new(),
            Goal::Meet => format!(", with {} to meet in", count(routes.finishes, "cell")),
            Goal::Via => format!(", by {}", count(routes.finishes, "shrubbery")),
            Goal::Reach | Goal::Flood | Goal::Leave => format!(", to {} different ends", routes.finishes),
        };
        let is_free = |&pos: &Pos| self.problem().has_costs && maze.cost(pos).get() == 0;
        let proviso = if routes.cells.iter().any(is_free) {
            " Those with more free cells than they need are not counted."
        } else {
            ""
        };
        let cells = figure(routes.cells.len(), "cell");
        say!("There {} {}{}, over {}.{}", verb, self.route_count(routes), finishes, cells, proviso)
    }

    fn must_pass(self, routes: &BestRoutes) -> Sentence {
        match routes.must_pass.as_deref() {
            None => "Which cells they all pass is left out: it would take too long to find.".into(),
            Some([]) if routes.count == Some(1) => "It passes no cell besides its ends.".into(),
            Some([]) => "No cell but the ends lies on all of them.".into(),
            Some(cells) if routes.count == Some(1) => {
                say!("It passes {} besides its ends.", figure(cells.len(), "cell"))
            }
            Some(cells) => say!("All of them pass {}: {}.", figure(cells.len(), "cell"), self.places(cells)),
        }
    }

    /// "no second to spare".
    pub fn time_to_spare(self, turns: u32) -> String {
        if turns == 0 {
            format!("no {} to spare", self.turn())
        } else {
            format!("{} to spare", count(turns, self.turn()))
        }
    }

    fn spare(self, spare: Spare) -> Sentence {
        let Spare::Until(squeeze) = spare else {
            return say!("There is a best route that {} never reaches.", self.hazard().name);
        };
        let (turn, verb) = (self.turn(), if squeeze.turns() > 1 { "are" } else { "is" });
        let need = if squeeze.needed == Turn(0) {
            "at the start".into()
        } else {
            format!("until {turn} {}", squeeze.needed)
        };
        say!(
            "There {} {}. It is tightest at {}, which {} needs {}, and which is {} in {} {}.",
            verb,
            self.time_to_spare(squeeze.turns()),
            self.at(squeeze.pos),
            self.name(squeeze.walker),
            need,
            self.hazard().covered,
            turn,
            squeeze.covered.0
        )
    }

    /// "3 out + 4 back = 7".
    pub fn errand(self, errand: Errand) -> String {
        match (errand.steps.0, errand.total()) {
            ([Some(out), Some(back)], Some(total)) => format!("{out} out + {back} back = {total}"),
            ([Some(_), None], _) => "no way back".into(),
            _ => "no way there".into(),
        }
    }

    fn floor(self, facts: &Facts) -> Sentence {
        let (lost, dead_ends) = (&facts.floor.unreachable, &facts.floor.dead_ends);
        let reach = match lost.len() {
            0 => "The walls cut off no floor.".into(),
            cells => say!("No walker can get to {} of floor.", figure(cells, "cell")),
        };
        match dead_ends.len() {
            0 => say!("{} There is no dead end.", reach),
            1 => say!("{} There is a dead end at {}.", reach, self.places(dead_ends)),
            ends => say!("{} There are {}: {}.", reach, figure(ends, "dead end"), self.places(dead_ends)),
        }
    }

    fn helpful_walls(self, walls: Option<&[Trial]>, maze: &Maze) -> Sentence {
        let Some(walls) = walls else {
            return format!("Which walls are best removed is left out, past {MOST_CELLS_FOR_WALLS} cells.")
                .into();
        };
        if walls.is_empty() {
            return "Removing any one wall would not better the answer.".into();
        }
        let gain = |change: &Trial| {
            format!("{} gives {}", self.obstacle(change.wall, maze.size()), self.result(change.answer))
        };
        let best = Vec::from_iter(walls.iter().take(MOST_WALLS).map(gain)).join("; ");
        say!("The answer gets better by removing one wall, in {}: {}.", figure(walls.len(), "way"), best)
    }

    /// An answer with its unit, or that there is none.
    pub fn result(self, answer: Option<u32>) -> String {
        answer.map_or(self.no_answer().into(), |answer| self.amount(answer))
    }

    /// "With a wall at (3,4): 12 steps."
    pub fn change(self, change: Trial, maze: &Maze) -> String {
        let (is_up, at) = (
            maze.has_obstacle(change.wall),
            if matches!(change.wall, Obstacle::Cell(_)) { "at " } else { "" },
        );
        let what = if is_up { "without the" } else { "with a" };
        let place = match change.wall.cells(maze.size())[..] {
            [one, other] => format!("between {} and {}", self.at(one), self.at(other)),
            _ => self.obstacle(change.wall, maze.size()),
        };
        capitalised(&format!("{what} wall {at}{place}: {}.", self.result(change.answer)))
    }
}
