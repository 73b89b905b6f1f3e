//! One search, or two side by side.

use std::sync::Arc;

use super::Run;
use crate::search::{Grain, Moment, Timeline};
use crate::text::{Origin, Sentence, capitalised, say};

impl Run {
    /// What that pane shows at the shared `moment`. The right search keeps level with a program's, and
    /// goes to its own end once the program has ended.
    pub fn moment_in(runs: &[Arc<Self>], pane: usize, moment: Moment) -> Moment {
        match runs {
            [program, right] if pane == 1 && program.audit.is_some() => {
                if moment > program.replay.trace().last_moment() {
                    Moment::END
                } else {
                    right.replay.trace().level_with(program.replay.trace(), moment)
                }
            }
            _ => moment,
        }
    }

    /// The caption for one search, or for two side by side.
    pub fn joint_caption(runs: &[Arc<Self>], moment: Moment, grain: Grain, origin: Origin) -> Sentence {
        let [left, right] = runs else {
            return runs.first().map(|run| run.caption(moment, grain, origin)).unwrap_or_default();
        };
        if let Some(audit) = left.audit() {
            let level = Self::moment_in(runs, 1, moment);
            if moment > left.replay.trace().last_moment() {
                return right.caption(level, grain, origin);
            }
            return audit.step(left.words(origin), &left.replay.at(moment), &right.replay.at(level), grain);
        }
        let name = |run: &Self| capitalised(&run.words(origin).variant());
        let result = |run: &Self| format!("{}: {}.", name(run), run.outcome.brief(run.words(origin)));
        match runs.iter().find(|run| moment < run.replay.trace().last_moment()) {
            Some(_) if moment == Moment(0) => "Both searches take cells from their queues at the same rate, so the one with less to do ends first.".into(),
            Some(run) => say!("{}: {}", name(run), run.caption(moment, grain, origin)),
            None if left.outcome.answer != right.outcome.answer => say!("{} {}", result(left), result(right)),
            None => if right.outcome.is_missed() { right } else { left }.caption(Moment::END, grain, origin),
        }
    }

    pub fn joint_timeline(runs: &[Arc<Self>], grain: Grain) -> Option<Timeline<'_>> {
        let lead = runs.first()?;
        if lead.audit.is_some() {
            return Some(lead.replay.timeline_and_one(grain));
        }
        Some(lead.replay.timeline(runs.get(1).map(|rival| &rival.replay), grain))
    }

    /// What stands under a search in a comparison: its name, then its cells reached and route length.
    pub fn score(runs: &[Arc<Self>], pane: usize, moment: Moment) -> [String; 2] {
        let run = &runs[pane];
        let (now, words) = (run.replay.at(Self::moment_in(runs, pane, moment)), run.words(Origin(0)));
        let route = if !now.is_over() {
            "searching".into()
        } else if let Some(audit) = run.audit() {
            audit.result().into()
        } else if let Some(found) = run.outcome.found {
            words.amount(found)
        } else if run.outcome.is_missed() {
            "stopped".into()
        } else {
            run.outcome.brief(words)
        };
        let name = match (runs[0].audit(), pane) {
            (None, _) => capitalised(&words.variant()),
            (Some(_), 0) => "Your program".into(),
            (Some(_), _) => "The right search".into(),
        };
        [name, format!("{} reached, {route}", now.reached_in_all())]
    }
}
