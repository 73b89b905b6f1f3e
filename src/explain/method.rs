//! How to carry a search out by hand, in enough detail to get the very same result.

use super::Words;
use super::words::direction;
use crate::maze::{Tile, Walker};
use crate::problem::{Goal, Moves, Strategy};
use crate::search::{Replay, Snapshot};
use crate::text::count;

impl Words {
    /// A paragraph for each rule that [`Self::question`] leaves open.
    pub fn method(self, replay: &Replay) -> Vec<String> {
        let rules = [
            self.ground(replay),
            self.beginning(replay),
            self.neighbours(replay),
            self.taking(replay),
            self.turn_order(),
            self.hazard_rule(replay),
            self.stopping(replay),
        ];
        rules.into_iter().filter(|rule| !rule.is_empty()).collect()
    }

    /// What is needed to go on from `now`, besides the distances in the cells.
    pub fn standing(self, now: &Snapshot) -> String {
        let queue = |walker| {
            let cells = Vec::from_iter(now.frontier(walker, 1).map(|pos| self.at(pos)));
            let (store, whose) = (self.store(), self.whose(walker));
            if cells.is_empty() {
                return format!("The {store}{whose} is empty.");
            }
            format!("The {store}{whose} holds, {}: {}.", self.store_order(), cells.join(" "))
        };
        let mut sentences = Vec::from_iter(self.problem().searchers().map(queue));
        if let Some(walker) = now.next_to_move().filter(|_| self.problem().has_turns()) {
            let trace = now.replay.trace();
            let turn = trace.progress(trace.when_taken(walker, now.progress.taken[walker] + 1)).turn;
            sentences.push(format!(
                "The next cell is taken by {}, in {} {turn}.",
                self.seeker(walker),
                self.turn()
            ));
        }
        sentences.join(" ")
    }

    /// Where cells wait.
    pub fn store(self) -> &'static str {
        if self.rules.strategy() == Strategy::Dfs { "stack" } else { "queue" }
    }

    pub fn store_order(self) -> &'static str {
        match self.rules.strategy() {
            Strategy::Dfs => "from the top",
            Strategy::AStar | Strategy::Dijkstra => "best first",
            _ => "from the front",
        }
    }

    fn ground(self, replay: &Replay) -> String {
        let (problem, [first, second]) = (self.problem(), Walker::BOTH.map(|walker| self.letter(walker)));
        let walls = if replay.maze().is_thin() { "Thick lines" } else { "Dark cells" };
        let mut rule = format!("{walls} are walls. Cells are named (row,column).");
        if problem.has_costs {
            rule += " A cell marked +n costs n to enter, and any other costs 1.";
        }
        if problem.fronts[Walker::First].is_some_and(|front| front.barred.is_some()) {
            rule += &format!(
                " The search from {first} never adds {second}, but the one from {second} may add {first}."
            );
        }
        if problem.leaves_by_edge(replay.maze()) {
            rule += &format!(" {first} leaves by a step off the grid, from a cell at its edge.");
        }
        rule
    }

    fn beginning(self, replay: &Replay) -> String {
        let cells = |walker| {
            let letter = self.letter(walker);
            let is_alone = replay.maze().starts(walker).len() == 1;
            if is_alone {
                letter.into()
            } else {
                format!("every {letter}, added row by row from the top left")
            }
        };
        if self.problem().is_two_sided() {
            let [first, second] = Walker::BOTH.map(cells);
            return format!(
                "There are two searches, each with its own queue, marks and distances. One starts with {first}, \
                 and the other with {second}. A start has distance 0."
            );
        }
        format!("The {} starts with {}, at distance 0.", self.store(), cells(Walker::First))
    }

    fn neighbours(self, replay: &Replay) -> String {
        let problem = self.problem();
        let order = |walker| Vec::from_iter(problem.moves(walker).offsets().map(direction)).join(", ");
        let mut rule = if problem.searchers().all(|walker| order(walker) == order(Walker::First)) {
            format!("Neighbours are tried in this order: {}.", order(Walker::First))
        } else {
            let own = Walker::BOTH.map(|walker| format!("For {}: {}.", self.letter(walker), order(walker)));
            format!("Neighbours are tried in order. {}", own.join(" "))
        };
        let moving =
            |moves| problem.searchers().map(|walker| problem.moves(walker)).find(|set| set.moves == moves);
        if let Some(diagonal) = moving(Moves::Eight) {
            rule += match (replay.maze().is_thin(), diagonal.cuts_corners) {
                (false, true) => " A diagonal step needs only the cell that it lands on to be floor.",
                (false, false) => " A diagonal step needs floor on both sides.",
                (true, true) => " A diagonal step needs one of its two L-shaped ways to be open.",
                (true, false) => " A diagonal step needs both of its L-shaped ways to be open.",
            };
        }
        if moving(Moves::Knight).is_some() {
            rule += " A jump goes over walls, and its arrow is two: a straight step and a diagonal one.";
        }
        rule
    }

    fn taking(self, replay: &Replay) -> String {
        const MARKING: &str = "A cell is marked when it is added.";
        let step = if self.rules.counts_costs() { "plus the cost of entering" } else { "plus 1" };
        match self.rules.strategy() {
            Strategy::Dfs => format!(
                "Look at the cell on top. Put its first unmarked neighbour on the stack, at the top cell's distance \
                 {step}; if there is none, take the top cell off. {MARKING}"
            ),
            Strategy::AStar => format!(
                "{} Take the cell whose distance plus estimate is least; of equals, the one with the smaller \
                 estimate, then the one added first. Add each neighbour that has no distance or gets a smaller \
                 one, at the cell's distance {step}. A smaller one replaces the old distance and arrow; the old entry \
                 stays in the queue, and adds nothing when it is taken.",
                self.estimate(replay)
            ),
            Strategy::Dijkstra => format!(
                "Take the cell of least distance; of equals, the one added first. Add each unmarked neighbour, \
                 at the cell's distance {step}. {MARKING}"
            ),
            Strategy::MarkOnPop => format!(
                "Take the front cell, and only then mark it. Add each unmarked neighbour at the back, at the \
                 cell's distance {step}, even one that is waiting already. A cell that is taken again does the \
                 same again. Each cell keeps its first distance and arrow."
            ),
            Strategy::OneWay | Strategy::TwoWay | Strategy::CellByCell => {
                let costs = if self.problem().has_costs { ", whatever it costs" } else { "" };
                format!(
                    "Take the front cell. Add each unmarked neighbour at the back, at the cell's distance \
                     {step}{costs}. {MARKING}"
                )
            }
        }
    }

    fn estimate(self, replay: &Replay) -> String {
        if replay.board().least_cost() == 0 {
            return "Some cells cost nothing, so every estimate is 0.".into();
        }
        let letter = self.letter(Walker::Second);
        let goal = match replay.maze().starts(Walker::Second).len() {
            1 => letter.into(),
            _ => format!("the nearest cell of the smallest rectangle round every {letter}"),
        };
        let formula = match self.rules.moves(Walker::First) {
            Moves::Four => "r + c",
            Moves::Eight => "the larger of r and c",
            Moves::Knight => "the largest of r/2, c/2 and (r + c)/3, rounded up",
        };
        format!("For a cell r rows and c columns from {goal}, the estimate is {formula}.")
    }

    fn turn_order(self) -> String {
        let (problem, [first, second]) = (self.problem(), Walker::BOTH.map(|walker| self.letter(walker)));
        if self.rules.strategy() == Strategy::CellByCell {
            format!("The searches take one cell each by turns, {first} first.")
        } else if !self.rules.strategy().is_layered() {
            String::new()
        } else if problem.is_two_sided() && !problem.is_meeting() {
            format!(
                "A layer is all the cells that are in a queue when its turn comes. In each round, {first} takes a layer, then {second}."
            )
        } else if problem.has_turns() {
            "For one step, take all the cells that are in that queue as the step begins: one layer.".into()
        } else {
            String::new()
        }
    }

    fn hazard_rule(self, replay: &Replay) -> String {
        let (turn, letter) = (self.turn(), self.hazard().letter);
        if replay.board().hazard().is_none() {
            return String::new();
        }
        if let Some(speed) = self.rules.ghost_speed() {
            return format!(
                "{letter} is a ghost. In {turn} t = 1, 2, …, a cell r rows and c columns from one is covered if \
                 r + c ≤ {speed} × t. A covered cell is not added, and one that is covered when it is taken adds nothing."
            );
        }
        let shelter = if replay.maze().has(Tile::Second) { ", but never into a shelter" } else { "" };
        format!(
            "The fire starts at {letter} and spreads through floor in 4 directions{shelter}. A burning cell is \
             not added, but one that catches fire while it waits is taken, and can be left, as usual."
        )
    }

    fn stopping(self, replay: &Replay) -> String {
        let (problem, strategy) = (self.problem(), self.rules.strategy());
        let [first, goal] = Walker::BOTH.map(|walker| self.letter(walker));
        let rest = if !strategy.is_layered() {
            "the neighbours of the cell just taken"
        } else if problem.has_turns() {
            "that layer"
        } else {
            "the waiting cells that have the distance of the one just taken"
        };
        let empty = format!("Stop also when the {} is empty.", self.store());
        match problem.goal {
            Goal::Flood => "Stop when the queue is empty. The route leads to the last cell added.".into(),
            Goal::Via => format!(
                "Stop after {}: no shrubbery can do better later. Choose the shrubbery (*) whose two distances have the least sum; of equals, \
                 the first to get both.",
                count(replay.trace().turns().0, "round")
            ),
            Goal::Meet | Goal::Reach if problem.is_two_sided() => format!(
                "They meet at the first cell to be added that the other search has marked. Finish {rest}, and \
                 stop. Stop also when {} empty.",
                if problem.is_meeting() { "both queues are" } else { "a queue is" }
            ),
            Goal::Leave if problem.leaves_by_edge(replay.maze()) => format!(
                "The way out is the first cell to be added from which {first} can leave in the next {}, which counts \
                 too. Finish {rest}, and stop. {empty}",
                self.turn()
            ),
            _ => {
                let end = match strategy {
                    Strategy::AStar => format!("Stop when {goal} has been taken"),
                    Strategy::Dfs => format!("Stop when {goal} is added"),
                    _ => format!("When {goal} is added, finish {rest}, and stop"),
                };
                let several = replay.maze().starts(Walker::Second).len() > 1;
                let which = if several {
                    format!(" The route leads to the first such {goal}.")
                } else {
                    String::new()
                };
                format!("{end}.{which} {empty}")
            }
        }
    }
}
