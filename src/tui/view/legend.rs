//! Says what everything in the picture means.

use ratatui::text::{Line, Span};

use super::{Panel, mark_look, swatch};
use crate::explain::{Legend, Mark};
use crate::maze::Walker;
use crate::problem::{Moves, Strategy};
use crate::run::Run;
use crate::scene::{Ink, Label, Look};
use crate::search::Phase;
use crate::tui::session::{Activity, Session};

pub(super) struct LegendView<'a> {
    session: &'a Session,
    entries: Legend,
}

impl<'a> LegendView<'a> {
    /// `inks` are those of each pane's picture.
    pub fn new(session: &'a Session, inks: Vec<Vec<Ink>>) -> Self {
        let runs = session.search().shown_runs();
        let words =
            |pane: usize| runs.get(pane).map_or(session.words(), |run| run.words(session.words().origin));
        let mut entries =
            Run::joint_legend(inks.into_iter().enumerate().map(|(pane, inks)| (words(pane), inks)));
        let mut rename = |ink, letter, name: &str| {
            let entry = entries.iter_mut().find(|(look, _)| look.ink == ink);
            if let Some(entry) = entry {
                *entry = (Look::lettered(ink, letter), name.into());
            }
        };
        match session.activity() {
            Activity::Reviewing(..) => {
                for (ink, letter, name) in [Mark::Right, Mark::Missed, Mark::Wrong].map(mark_look) {
                    rename(ink, letter, name);
                }
            }
            Activity::Explaining(..) => {
                rename(Ink::Wrong, '!', "at fault");
                if runs.iter().any(|run| run.outcome.answer.is_err()) {
                    rename(Ink::Route, ' ', "the way cut");
                }
            }
            _ if runs
                .iter()
                .enumerate()
                .all(|(pane, run)| !run.replay.at(session.moment_in(pane)).is_past_the_answer()) =>
            {
                rename(
                    Ink::Focus,
                    ' ',
                    if session.rules().strategy() == Strategy::Dfs { "just tried" } else { "just taken" },
                );
                rename(Ink::Route, ' ', "way to the cell");
            }
            _ => rename(Ink::Focus, ' ', "here now"),
        }
        let has_repeats = |run: &Run| {
            run.replay.rules().strategy() == Strategy::MarkOnPop
                && !run.replay.at(session.player().moment()).is_past_the_answer()
        };
        if runs.iter().any(|run| has_repeats(run)) {
            entries.insert(0, (Ink::Wrong.into(), "added again".into()));
        }
        Self { session, entries }
    }

    fn entry(&self, (look, name): &(Look, String), room: usize) -> [Span<'static>; 2] {
        let letter = if let Label::Letter(letter) = look.label { letter } else { ' ' };
        [
            swatch(self.session.palette(), look.ink, letter),
            self.session.palette().span(format!(" {name:room$}"), Ink::Dim),
        ]
    }

    /// What the writing in the cells means, the least obvious first.
    fn labels(&self) -> Vec<Line<'static>> {
        let (session, words) = (self.session, self.session.words());
        let (zoom, problem, palette) = (session.viewport().zoom, words.problem(), session.palette());
        let (is_wide, now) =
            (zoom.columns(1) > 2, session.search().run().map(|run| run.replay.at(session.player().moment())));
        let jumps = problem.searchers().all(|walker| words.rules.moves(walker) == Moves::Knight);
        let arrow = if jumps { palette.arrow((-2, 1)) } else { palette.arrow((0, -1)) };
        let letter = words.letter(Walker::First);
        let has_next_marker = super::next_cell(session, 0).is_some();
        let labels = [
            (
                session.has_arrows(),
                arrow,
                if jumps { "the one jump back to its parent" } else { "points to where it came from" }.into(),
            ),
            (
                true,
                "7".into(),
                format!("{} from its start", if words.rules.counts_costs() { "cost" } else { "steps" }),
            ),
            (is_wide && problem.has_costs, "+3".into(), "what it costs to enter".into()),
            (zoom.has_tiles() && has_next_marker, "▶".into(), "to be taken next".into()),
            (
                !session.is_editing() && now.is_some_and(|now| matches!(now.phase, Phase::Travelling(_))),
                letter.to_ascii_lowercase().into(),
                format!("where {letter} started"),
            ),
        ];
        let shown = labels.into_iter().filter(|&(is_shown, ..)| is_shown && zoom.shows_single_cells());
        shown
            .map(|(_, sample, meaning)| {
                Line::from(vec![format!("{sample:2}").into(), palette.span(format!(" {meaning}"), Ink::Dim)])
            })
            .collect()
    }

    pub fn panel(&self, width: u16) -> Panel {
        let room = usize::from(width / 2).saturating_sub(2);
        let line = |pair: &[(Look, String)]| pair.iter().flat_map(|entry| self.entry(entry, room)).collect();
        let mut lines: Vec<Line> = self.entries.chunks(2).map(line).collect();
        // The end is the first to be cut off, and arrows need a word more than walls and floor do.
        let mut labels = self.labels().into_iter();
        if self.session.has_arrows() {
            lines.splice(0..0, labels.next());
        }
        lines.extend(labels);
        Panel::new("Legend", lines)
    }

    /// As running lines, for a screen without panels.
    pub fn strip(&self, width: u16) -> Vec<Line<'static>> {
        let entries = self.entries.iter().map(|entry| Line::from_iter(self.entry(entry, 0)));
        let mut lines: Vec<Line> = Vec::new();
        for entry in entries.chain(self.labels()) {
            let mut line =
                lines.pop_if(|line| line.width() + entry.width() <= width.into()).unwrap_or_default();
            line.spans.extend(entry.spans.into_iter().chain(["  ".into()]));
            lines.push(line);
        }
        lines
    }
}
