//! One sentence for what has just happened in a search.

use super::Words;
use crate::maze::Walker;
use crate::search::{Beat, Grain, Mode, Snapshot, Verdict, Visit};
use crate::text::{capitalised, count, list};

impl Words {
    /// Says as much as one step of that `grain` covers.
    pub fn step(self, now: &Snapshot, grain: Grain) -> String {
        let (trace, progress) = (&now.replay.trace, now.progress);
        let is_single = grain == Grain::Cell || !self.rules.strategy.is_layered();
        capitalised(&match progress.beat {
            Beat::Start => self
                .missing(&now.replay.maze)
                .map_or(self.problem(), |missing| format!("{missing} {}", self.problem())),
            _ if grain == Grain::Turn && !is_single && now.moment == trace.after_turn(progress.turn) => {
                self.whole_turn(now)
            }
            Beat::Ghosts => {
                let radius = trace.ghosts().map_or(0, |ghosts| ghosts.radius(progress.turn));
                format!(
                    "The ghosts spread to distance {radius}, through walls. No walker can enter or leave a covered cell."
                )
            }
            Beat::Step { walker, layer } if !is_single && progress.layers[walker] == layer => {
                self.layer(now, walker, layer)
            }
            Beat::Step { .. } => now.visit().map(|visit| self.visit(&visit)).unwrap_or_default(),
        })
    }

    fn layer(self, now: &Snapshot, walker: Walker, layer: u32) -> String {
        let (seeker, steps) = (self.seeker(walker), self.rules.steps(walker));
        let added = now.replay.trace.walk(walker).added_by(layer).len();
        let step =
            if steps > 1 { format!("step {} of {steps}", (layer - 1) % steps + 1) } else { "a step".into() };
        let sentence = match added {
            0 if self.rules.mode.is_timed() => {
                format!("{seeker} finds no new cell. Its queue is empty, but it can wait to be found.")
            }
            0 => format!("{seeker} finds no new cell, so its queue is empty."),
            _ => format!(
                "{seeker} takes {step} and reaches {}, {} from the start.",
                count(added, "new cell"),
                count(layer, "step")
            ),
        };
        match now.best_find().filter(|_| self.rules.mode == Mode::Knights) {
            Some(best) => {
                format!("{sentence} The best shrubbery so far takes {}.", count(best.total(), "step"))
            }
            None => sentence,
        }
    }

    fn whole_turn(self, now: &Snapshot) -> String {
        let (trace, turn) = (&now.replay.trace, now.progress.turn);
        let ghosts =
            trace.ghosts().map(|ghosts| format!("the ghosts spread to distance {}", ghosts.radius(turn)));
        let gain = |walker| {
            let before = trace.walk(walker).reached_after(trace.layers_by(walker, turn.before()));
            format!("{} reaches {}", self.seeker(walker), count(now.reached[walker] - before, "new cell"))
        };
        let events: Vec<String> = ghosts.into_iter().chain(self.rules.searchers().map(gain)).collect();
        format!("In {} {turn}, {}.", self.turn(), list(&events))
    }

    fn visit(self, visit: &Visit) -> String {
        let taking =
            format!("{} takes {} from its {}", self.seeker(visit.walker), self.at(visit.pos), self.queue());
        if visit.is_caught {
            return format!("{taking}, but the ghosts cover that cell, so nobody can leave it.");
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
            format!("{taking} and adds {added}.")
        } else {
            format!("{taking}, adds {added}, and refuses {}.", list(&refused))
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
