//! The sentence under the mazes.

use super::{Diagram, Overlay, Span};
use crate::explain::Mark;
use crate::run::Run;
use crate::scene::Ink;
use crate::search::Grain;
use crate::text::Sentence;

impl Diagram {
    /// What has just happened, or what is being asked.
    pub fn narration(&self) -> Sentence {
        let Some(run) = self.runs.first() else { return Sentence::default() };
        match &self.overlay {
            Overlay::Guesses(prediction) => prediction.question().prompt(&run.replay, self.words),
            Overlay::Marks(review) if !review.has_guesses() => {
                review.question().solution(&run.replay, self.words)
            }
            Overlay::Marks(review) => {
                let [right, missed, wrong] = [Mark::Right, Mark::Missed, Mark::Wrong]
                    .map(|kind| review.marks().iter().filter(|(mark, _)| *mark == kind).count());
                format!("{right} right, {missed} missed, {wrong} wrong.").into()
            }
            _ => {
                let grain = if self.spotlight.is_some() { Grain::Cell } else { self.grain };
                Run::joint_caption(&self.runs, self.moment, grain, self.words.origin)
            }
        }
    }

    /// What stands under a search in a comparison: its name, then its cells reached and route length.
    pub fn score(&self, pane: usize) -> [Span; 2] {
        let [name, figures] = Run::score(&self.runs, pane, self.moment);
        let run = &self.runs[pane];
        let is_missed = run.outcome.is_missed() && run.replay.at(self.moment).is_over();
        [Span::bold(name, Ink::Text), Span::new(figures, if is_missed { Ink::Wrong } else { Ink::Text })]
    }

    /// "second 4". Two searches share no turns, only the number of cells taken from their queues.
    pub fn clock(&self) -> String {
        match &self.runs[..] {
            [] => String::new(),
            [left, right] if left.audit().is_none() => {
                let longer = left.replay.trace().last_moment().max(right.replay.trace().last_moment());
                format!("{} taken", longer.min(self.moment).0)
            }
            [first, ..] => first.clock(self.moment),
        }
    }
}
