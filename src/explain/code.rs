//! The search as a program, with what each line has just done.

use super::Words;
use crate::maze::{Maze, Offset, Pos, Walker};
use crate::problem::Strategy;
use crate::search::{Beat, Fate, Place, Refusal, Snapshot, Verdict, Visit};
use crate::text::count;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Language {
    #[default]
    Python,
    #[value(alias = "c++")]
    Cpp,
}

impl Language {
    pub fn name(self) -> &'static str {
        if self == Self::Python { "Python" } else { "C++" }
    }

    pub fn other(self) -> Self {
        if self == Self::Python { Self::Cpp } else { Self::Python }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Text(String),
    /// The neighbours that the line applied to, each as the step to it.
    Steps(Vec<Offset>),
}

#[derive(Clone, Debug)]
pub(crate) struct CodeLine {
    pub indent: usize,
    pub text: String,
    /// `None` if the line has done nothing.
    pub value: Option<Value>,
    /// Whether it is the point of the latest step.
    pub is_lit: bool,
}

/// A program as it is being written.
struct Listing {
    language: Language,
    lines: Vec<CodeLine>,
}

impl Listing {
    /// `texts` are in Python and in C++, and either may be empty.
    fn add(&mut self, indent: usize, texts: [&str; 2], value: Option<Value>) {
        let text = texts[self.language as usize].to_owned();
        self.lines.extend((!text.is_empty()).then_some(CodeLine { indent, text, value, is_lit: false }));
    }

    /// Adds a line that is lit if it has done anything.
    fn add_lit(&mut self, indent: usize, texts: [&str; 2], value: Option<Value>) {
        let (before, is_lit) = (self.lines.len(), value.is_some());
        self.add(indent, texts, value);
        self.lines[before..].iter_mut().for_each(|line| line.is_lit = is_lit);
    }
}

fn done(is_done: bool) -> Option<Value> {
    is_done.then(|| Value::Text(String::new()))
}

/// The steps to the neighbours that had one of `verdicts`, if any did.
fn steps(visit: Option<&Visit>, verdicts: &[Verdict]) -> Option<Value> {
    let visit = visit?;
    let chosen = visit.neighbours.iter().filter(|(_, verdict)| verdicts.contains(verdict));
    let steps = Vec::from_iter(chosen.map(|&(pos, _)| visit.pos.offset_to(pos)));
    (!steps.is_empty()).then_some(Value::Steps(steps))
}

impl Words {
    /// The loop of the walker who has just moved or, after the search, the one that rebuilds the route.
    pub fn code(self, now: &Snapshot, language: Language) -> Vec<CodeLine> {
        let mut listing = Listing { language, lines: Vec::new() };
        if now.is_past_the_answer() {
            self.list_retracing(now, &mut listing);
        } else {
            self.list_search(now, &mut listing);
        }
        listing.lines
    }

    fn cell(self, pos: Pos) -> Value {
        Value::Text(self.at(pos))
    }

    fn list_search(self, now: &Snapshot, listing: &mut Listing) {
        let (visit, board, strategy) = (now.visit(), now.replay.board(), self.rules.strategy());
        let (visit, has_fate) =
            (visit.as_ref(), |fate| done(visit.as_ref().is_some_and(|visit| visit.fate == fate)));
        let has_spread = now.progress.beat == Beat::Hazard;
        if let Some(ghosts) = board.ghosts() {
            let text = format!("radius += {}", self.rules.ghost_speed().unwrap_or(1));
            let radius = Value::Text(ghosts.radius(now.progress.turn).to_string());
            listing.add_lit(0, [&text, &format!("{text};")], has_spread.then_some(radius));
        } else if board.hazard().is_some() {
            listing.add_lit(0, ["spread_fire()", "spread_fire();"], done(has_spread));
        }
        let head = match strategy {
            Strategy::Dfs => ["while stack:", "while (!s.empty()) {"],
            Strategy::AStar | Strategy::Dijkstra => ["while queue:", "while (!q.empty()) {"],
            _ if strategy.is_layered() && self.problem().has_turns() => {
                ["for _ in range(len(queue)):", "for (int n = q.size(); n--;) {"]
            }
            _ => ["while queue:", "while (!q.empty()) {"],
        };
        listing.add(0, head, done(visit.is_some()));
        let take = match strategy {
            Strategy::Dfs => ["cell = stack[-1]", "Cell u = s.top();"],
            Strategy::AStar | Strategy::Dijkstra => ["_, cell = heappop(queue)", "Cell u = q.top().second;"],
            Strategy::MarkOnPop => ["cell, d = queue.popleft()", "auto [u, d] = q.front();"],
            _ => ["cell = queue.popleft()", "Cell u = q.front();"],
        };
        listing.add(1, take, visit.map(|visit| self.cell(visit.pos)));
        if strategy != Strategy::Dfs {
            listing.add(1, ["", "q.pop();"], done(visit.is_some()));
        }
        if strategy == Strategy::MarkOnPop {
            listing.add(
                1,
                ["seen.add(cell)  # BUG: too late", "seen[u] = true; // BUG: too late"],
                done(visit.is_some()),
            );
        } else if strategy == Strategy::AStar {
            listing.add_lit(1, ["if goal(cell): break", "if (goal(u)) break;"], has_fate(Fate::Goal));
            listing.add_lit(
                1,
                ["if done(cell): continue", "if (done(u)) continue;"],
                has_fate(Fate::Outdated),
            );
        } else if board.ghosts().is_some() {
            listing.add_lit(
                1,
                ["if covered(cell): continue", "if (covered(u)) continue;"],
                has_fate(Fate::Caught),
            );
        }
        self.list_neighbours(now, visit, listing);
        if strategy == Strategy::Dfs {
            let back_up = ["else: stack.pop()", "} if (s.top() == u) s.pop(); }"];
            listing.add_lit(1, back_up, has_fate(Fate::DeadEnd));
        } else if strategy == Strategy::CellByCell {
            listing.add(
                1,
                ["swap_sides()  # BUG: too soon", "} swap_sides(); } // BUG: too soon"],
                done(visit.is_some()),
            );
        } else {
            listing.add(0, ["", "} }"], None);
        }
    }

    fn list_neighbours(self, now: &Snapshot, visit: Option<&Visit>, listing: &mut Listing) {
        let walker = visit.map_or(Walker::First, |visit| visit.walker);
        let is_inside =
            |&by: &Offset| visit.is_none_or(|visit| now.replay.maze().size().offset(visit.pos, by).is_some());
        let order = Value::Steps(self.problem().moves(walker).offsets().filter(is_inside).collect());
        listing.add(1, ["for nb in around(cell):", "for (Cell v : around(u)) {"], Some(order));
        for verdict in self.refusals(walker) {
            let [python, cpp] = self.test_for(verdict, now.replay.maze());
            listing.add(
                2,
                [&format!("if {python}: continue"), &format!("if ({cpp}) continue;")],
                steps(visit, &[verdict]),
            );
        }
        let added = steps(visit, &[Verdict::Added, Verdict::AddedAgain]);
        let walk = now.replay.trace().walk(walker);
        let new = now.just_added(walker).map(Place).filter(|&place| !now.replay.is_staying(walker, place));
        let mut distances = Vec::from_iter(new.map(|place| walk.depth(place).to_string()));
        distances.dedup();
        let distances = added.as_ref().map(|_| Value::Text(distances.join(" ")));
        let strategy = self.rules.strategy();
        if strategy == Strategy::MarkOnPop {
            return listing.add_lit(2, ["queue.append((nb, d + 1))", "q.push({v, d + 1});"], added);
        }
        let measure = if self.rules.counts_costs() {
            ["dist[nb] = dist[cell] + cost[nb]", "dist[v] = dist[u] + cost[v];"]
        } else {
            ["dist[nb] = dist[cell] + 1", "dist[v] = dist[u] + 1;"]
        };
        listing.add_lit(2, measure, distances);
        listing.add_lit(2, ["parent[nb] = cell", "parent[v] = u;"], done(added.is_some()));
        let add = match strategy {
            Strategy::Dfs => ["stack.append(nb); break", "s.push(v); break;"],
            Strategy::AStar => ["push(dist[nb] + guess(nb), nb)", "push(dist[v] + guess(v), v);"],
            Strategy::Dijkstra => ["heappush(queue, (dist[nb], nb))", "q.push({-dist[v], v});"],
            _ => ["queue.append(nb)", "q.push(v);"],
        };
        listing.add_lit(2, add, added);
    }

    fn test_for(self, verdict: Verdict, maze: &Maze) -> [&'static str; 2] {
        match (verdict, self.rules.strategy()) {
            (Verdict::Refused(Refusal::Corner), _) => ["cuts(cell, nb)", "cuts(u, v)"],
            (Verdict::Refused(Refusal::Barred), _) => ["nb == knights", "v == knights"],
            (Verdict::Refused(Refusal::Covered), _) if self.rules.ghost_speed().is_some() => {
                ["covered(nb)", "covered(v)"]
            }
            (Verdict::Refused(Refusal::Covered), _) => ["burning(nb)", "burning(v)"],
            (Verdict::Refused(_), _) if maze.is_thin() => ["wall(cell, nb)", "wall(u, v)"],
            (Verdict::Refused(_), _) => ["wall(nb)", "wall(v)"],
            (_, Strategy::MarkOnPop) => ["nb in seen", "seen[v]"],
            (_, Strategy::AStar) => ["no_better(nb)", "no_better(v)"],
            _ => ["nb in dist", "dist[v] >= 0"],
        }
    }

    fn list_retracing(self, now: &Snapshot, listing: &mut Listing) {
        let walker = self.problem().searchers().find(|&walker| now.is_retracing(walker));
        let cells = now.retraced(walker.unwrap_or(Walker::First));
        let lit = |value| walker.map(|_| value);
        listing.add(0, ["cell = end", "Cell u = end;"], cells.last().map(|&end| self.cell(end)));
        listing.add(0, ["route = [cell]", "vector<Cell> route{u};"], done(true));
        listing.add(0, ["while cell in parent:", "while (parent.count(u)) {"], done(true));
        listing.add_lit(1, ["cell = parent[cell]", "u = parent[u];"], lit(self.cell(cells[0])));
        listing.add_lit(
            1,
            ["route.append(cell)", "route.push_back(u); }"],
            lit(Value::Text(count(cells.len(), "cell"))),
        );
        listing.add_lit(0, ["route.reverse()", "ranges::reverse(route);"], done(walker.is_none()));
    }
}
