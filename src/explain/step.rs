//! One sentence for what has just happened in a search.

use super::Words;
use crate::maze::Walker;
use crate::problem::Strategy;
use crate::search::{Beat, Fate, Grain, Refusal, Snapshot, Verdict, Visit};
use crate::text::{Sentence, count, figure, list, say};

impl Words {
    /// Says as much as one step of that `grain` covers.
    pub fn step(self, now: &Snapshot, grain: Grain) -> Sentence {
        let (trace, progress) = (now.replay.trace(), now.progress);
        let is_single = grain == Grain::Cell || !self.rules.strategy().is_layered();
        let has_parts = self.problem().is_two_sided() || trace.board().hazard().is_some();
        let is_whole_turn =
            grain == Grain::Turn && !is_single && has_parts && now.moment == trace.after_turn(progress.turn);
        let sentence = match progress.beat {
            Beat::Start => Sentence::joined(
                self.missing(trace.maze()).into_iter().chain([self.question(trace.maze())]),
                " ",
            ),
            _ if is_whole_turn => self.whole_turn(now),
            Beat::Hazard if trace.board().ghosts().is_some() => {
                say!(
                    "{}, through walls. No walker can enter or leave a covered cell.",
                    self.hazard_spreading(now)
                )
            }
            Beat::Hazard => say!(
                "{}, where walls let it. A burning cell can be left, but not entered.",
                self.hazard_spreading(now)
            ),
            Beat::Step { walker, layer } if !is_single && progress.layers[walker] == layer => {
                self.layer(now, walker, layer)
            }
            Beat::Step { .. } => now.visit().map(|visit| self.visit(now, &visit)).unwrap_or_default(),
        };
        sentence.capitalised()
    }

    fn hazard_spreading(self, now: &Snapshot) -> Sentence {
        let turn = now.progress.turn;
        let reach = now.replay.board().ghosts().map_or(turn.0, |ghosts| ghosts.radius(turn));
        say!("{} {} to distance {}", self.hazard().name, self.hazard().spreads, reach)
    }

    fn layer(self, now: &Snapshot, walker: Walker, layer: u32) -> Sentence {
        let (seeker, steps, walk) =
            (self.seeker(walker), self.rules.steps(walker), now.replay.trace().walk(walker));
        let added = walk.added_by(layer).len();
        if self.rules.counts_costs() {
            let (taken, cost) = (walk.taken_by(layer).len(), walk.depth_taken_by(layer));
            let has_free_cells = walk.added_by(layer).contains(&walk.ranked(walk.taken_after(layer) - 1).0);
            return say!(
                "{} takes {} at cost {}, the least that waits, and adds {}.{}",
                seeker,
                count(taken, "cell"),
                cost,
                figure(added, "new cell"),
                if has_free_cells { " Free cells join that layer as they are added." } else { "" }
            );
        }
        let step =
            if steps > 1 { format!("step {} of {steps}", (layer - 1) % steps + 1) } else { "a step".into() };
        let start = if walk.added_after(0) > 1 { "the nearest start" } else { "the start" };
        let mut sentence = match added {
            0 if self.problem().is_meeting() => self.standstill(now, walker),
            0 => say!("{} finds no new cell, so its queue is empty.", seeker),
            _ => say!(
                "{} takes {} and reaches {}, {} from {}.",
                seeker,
                step,
                figure(added, "new cell"),
                count(layer, "step"),
                start
            ),
        };
        if let Some(best) = now.best_find() {
            sentence += say!(" The best shrubbery so far takes {}.", figure(best.total(), "step"));
        }
        sentence
    }

    /// What is left to a walker whose queue has run out.
    fn standstill(self, now: &Snapshot, walker: Walker) -> Sentence {
        let name = self.name(walker);
        match now.replay.last_stand(walker) {
            Some(turn) if turn <= now.progress.turn => {
                say!("{} is caught: the ghosts cover every cell that it has reached.", name)
            }
            Some(turn) => say!(
                "{} finds no new cell. Its queue is empty, but it can wait to be found until the ghosts catch it in {} {}.",
                name,
                self.turn(),
                turn.0
            ),
            None => say!("{} finds no new cell. Its queue is empty, but it can wait to be found.", name),
        }
    }

    fn whole_turn(self, now: &Snapshot) -> Sentence {
        let (trace, turn) = (now.replay.trace(), now.progress.turn);
        let hazard = trace.board().hazard().map(|_| self.hazard_spreading(now));
        let gain = |walker| {
            let before = trace.walk(walker).added_after(trace.layers_by(walker, turn.before()));
            say!("{} reaches {}", self.seeker(walker), figure(now.added[walker] - before, "new cell"))
        };
        let events = hazard.into_iter().chain(self.problem().searchers().map(gain)).collect();
        say!("In {} {}, {}.", self.turn(), turn.0, Sentence::listed(events))
    }

    fn visit(self, now: &Snapshot, visit: &Visit) -> Sentence {
        if self.rules.strategy() == Strategy::Dfs {
            return self.depth_first_visit(now, visit);
        }
        let taking = say!("{} takes {} from its queue", self.seeker(visit.walker), self.at(visit.pos));
        match visit.fate {
            Fate::Explored | Fate::DeadEnd => {}
            Fate::Caught => {
                return say!("{}, but the ghosts cover that cell, so nobody can leave it.", taking);
            }
            Fate::Outdated => return say!("{}, and drops it: that cell has been done already.", taking),
            Fate::Goal => return say!("{}: it is the goal.", taking),
        }
        let with = |verdict| {
            visit.neighbours.iter().filter(move |(_, other)| *other == verdict).map(|&(pos, _)| pos)
        };
        let again = with(Verdict::AddedAgain).map(|pos| format!("{} again", self.at(pos)));
        let added: Vec<String> = again.chain(with(Verdict::Added).map(|pos| self.at(pos))).collect();
        let refused = |verdict| match (verdict, with(verdict).count()) {
            (_, 0) => None,
            (Verdict::Refused(Refusal::Wall | Refusal::Corner), number) => {
                Some(count(number, self.verdict(verdict)))
            }
            (Verdict::Refused(Refusal::Barred), _) => Some(format!("{}' cell", self.name(Walker::Second))),
            (_, number) => Some(format!("{number} {}", self.verdict(verdict))),
        };
        let refused: Vec<String> = self.refusals(visit.walker).into_iter().filter_map(refused).collect();
        let added = if added.is_empty() { "nothing".into() } else { list(&added) };
        if refused.is_empty() {
            say!("{} and adds {}.", taking, added)
        } else {
            say!("{}, adds {}, and refuses {}.", taking, added, list(&refused))
        }
    }

    fn depth_first_visit(self, now: &Snapshot, visit: &Visit) -> Sentence {
        let (seeker, here) = (self.seeker(visit.walker), self.at(visit.pos));
        match (visit.fate, now.frontier(visit.walker, 1).next()) {
            (Fate::DeadEnd, Some(top)) => {
                say!("{} finds nothing new around {}, and backs up to {}.", seeker, here, self.at(top))
            }
            (_, Some(top)) => {
                say!("{} goes on from {} to {}, its first new neighbour.", seeker, here, self.at(top))
            }
            (_, None) => say!("{} finds nothing new around {}, and its stack is empty.", seeker, here),
        }
    }

    /// How far the route has been followed back, while it is not yet whole.
    pub fn retracing(self, now: &Snapshot) -> Option<Sentence> {
        let is_under_way = |&walker: &Walker| now.is_retracing(walker) && now.retraced(walker).len() > 1;
        let step = |walker| {
            let cells = now.retraced(walker);
            let whose = self.whose(walker);
            say!("{} came from {}{}", self.at(cells[1]), self.at(cells[0]), whose)
        };
        let steps = Vec::from_iter(self.problem().searchers().filter(is_under_way).map(step));
        (!steps.is_empty())
            .then(|| say!("Following the parents back: {}.", Sentence::joined(steps, ", and ")))
    }

    /// The ways in which this problem can refuse `walker` a neighbour, in the order they are tested.
    pub fn refusals(self, walker: Walker) -> Vec<Verdict> {
        let problem = self.problem();
        let possible = [
            (Refusal::Wall, true),
            (Refusal::Corner, problem.moves(walker).minds_corners()),
            (Refusal::Barred, problem.fronts[walker].is_some_and(|front| front.barred.is_some())),
            (Refusal::Covered, problem.hazard.is_some()),
        ];
        let refusals = possible
            .into_iter()
            .filter(|&(_, is_possible)| is_possible)
            .map(|(refusal, _)| Verdict::Refused(refusal));
        refusals.chain([Verdict::AlreadyReached]).collect()
    }

    pub fn verdict(self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Added | Verdict::AddedAgain => "added",
            Verdict::AlreadyReached => "already reached",
            Verdict::Refused(Refusal::Outside) => "outside",
            Verdict::Refused(Refusal::Wall) => "wall",
            Verdict::Refused(Refusal::Corner) => "cut corner",
            Verdict::Refused(Refusal::Barred) => "the Knights",
            Verdict::Refused(Refusal::Caught | Refusal::Covered) => self.hazard().covered,
        }
    }
}
