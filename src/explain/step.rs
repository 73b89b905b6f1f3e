//! One sentence for what has just happened in a search.

use super::Words;
use crate::maze::Walker;
use crate::search::{Beat, Grain, Mode, Snapshot, Verdict, Visit};
use crate::text::{Sentence, count, figure, list, say};

impl Words {
    /// Says as much as one step of that `grain` covers.
    pub fn step(self, now: &Snapshot, grain: Grain) -> Sentence {
        let (trace, progress) = (&now.replay.trace, now.progress);
        let is_single = grain == Grain::Cell || !self.rules.strategy.is_layered();
        let sentence = match progress.beat {
            Beat::Start => {
                Sentence::joined(self.missing(&now.replay.maze).into_iter().chain([self.problem()]), " ")
            }
            _ if grain == Grain::Turn && !is_single && now.moment == trace.after_turn(progress.turn) => {
                self.whole_turn(now)
            }
            Beat::Ghosts => {
                let radius = trace.ghosts().map_or(0, |ghosts| ghosts.radius(progress.turn));
                say!(
                    "The ghosts spread to distance {}, through walls. No walker can enter or leave a covered cell.",
                    radius
                )
            }
            Beat::Step { walker, layer } if !is_single && progress.layers[walker] == layer => {
                self.layer(now, walker, layer)
            }
            Beat::Step { .. } => now.visit().map(|visit| self.visit(&visit)).unwrap_or_default(),
        };
        sentence.capitalised()
    }

    fn layer(self, now: &Snapshot, walker: Walker, layer: u32) -> Sentence {
        let (seeker, steps) = (self.seeker(walker), self.rules.steps(walker));
        let added = now.replay.trace.walk(walker).added_by(layer).len();
        let step =
            if steps > 1 { format!("step {} of {steps}", (layer - 1) % steps + 1) } else { "a step".into() };
        let mut sentence = match added {
            0 if self.rules.mode.is_timed() => self.standstill(now, walker),
            0 => say!("{} finds no new cell, so its queue is empty.", seeker),
            _ => say!(
                "{} takes {} and reaches {}, {} from the start.",
                seeker,
                step,
                figure(added, "new cell"),
                count(layer, "step")
            ),
        };
        if let Some(best) = now.best_find().filter(|_| self.rules.mode == Mode::Knights) {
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
                "{} finds no new cell. Its queue is empty, but it can wait to be found until the ghosts catch it in second {}.",
                name,
                turn.0
            ),
            None => say!("{} finds no new cell. Its queue is empty, but it can wait to be found.", name),
        }
    }

    fn whole_turn(self, now: &Snapshot) -> Sentence {
        let (trace, turn) = (&now.replay.trace, now.progress.turn);
        let ghosts =
            trace.ghosts().map(|ghosts| say!("the ghosts spread to distance {}", ghosts.radius(turn)));
        let gain = |walker| {
            let before = trace.walk(walker).reached_after(trace.layers_by(walker, turn.before()));
            say!("{} reaches {}", self.seeker(walker), figure(now.reached[walker] - before, "new cell"))
        };
        let events = ghosts.into_iter().chain(self.rules.searchers().map(gain)).collect();
        say!("In {} {}, {}.", self.turn(), turn.0, Sentence::listed(events))
    }

    fn visit(self, visit: &Visit) -> Sentence {
        let taking =
            say!("{} takes {} from its {}", self.seeker(visit.walker), self.at(visit.pos), self.queue());
        if visit.is_caught {
            return say!("{}, but the ghosts cover that cell, so nobody can leave it.", taking);
        }
        let with = |verdict| {
            visit.neighbours.iter().filter(move |(_, other)| *other == verdict).map(|&(pos, _)| pos)
        };
        let added: Vec<String> = with(Verdict::Added).map(|pos| self.at(pos)).collect();
        let refusals =
            [Verdict::Wall, Verdict::AlreadyReached, Verdict::Covered, Verdict::Barred].into_iter();
        let refused: Vec<String> = refusals
            .filter_map(|verdict| match (verdict, with(verdict).count()) {
                (_, 0) => None,
                (Verdict::Wall, number) => Some(count(number, "wall")),
                (Verdict::Barred, _) => Some("the Knights' cell".into()),
                (_, number) => Some(format!("{number} {}", verdict_name(verdict))),
            })
            .collect();
        let added = if added.is_empty() { "nothing".into() } else { list(&added) };
        if refused.is_empty() {
            say!("{} and adds {}.", taking, added)
        } else {
            say!("{}, adds {}, and refuses {}.", taking, added, list(&refused))
        }
    }
}

pub(crate) fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Added => "added",
        Verdict::Wall => "wall",
        Verdict::AlreadyReached => "already reached",
        Verdict::Covered => "covered",
        Verdict::Barred => "the Knights",
    }
}
