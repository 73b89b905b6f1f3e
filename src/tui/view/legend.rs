//! Says what everything in the picture means.

use ratatui::text::{Line, Span};

use super::{Panel, mark_look, swatch};
use crate::explain::{Legend, Mark};
use crate::maze::Walker;
use crate::run::Run;
use crate::scene::{Ink, Label, Look};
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
            entry.into_iter().for_each(|entry| *entry = (Look::lettered(ink, letter), name.into()));
        };
        match session.activity() {
            Activity::Reviewing(..) => {
                for (ink, letter, name) in [Mark::Right, Mark::Missed, Mark::Wrong].map(mark_look) {
                    rename(ink, letter, name);
                }
            }
            Activity::Explaining(..) => rename(Ink::Wrong, '!', "at fault"),
            _ if runs.iter().all(|run| !run.replay.at(session.player().moment()).is_past_the_answer()) => {
                rename(
                    Ink::Focus,
                    ' ',
                    if session.words().queue() == "stack" { "just looked at" } else { "just taken" },
                );
                rename(Ink::Route, ' ', "way to the cell");
            }
            _ => rename(Ink::Focus, ' ', "traced so far"),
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

    /// What the writing in the cells means.
    fn labels(&self) -> Option<Line<'static>> {
        let (session, words) = (self.session, self.session.words());
        let is_alone = words.problem().searchers().count() == 1;
        let start = if is_alone { words.letter(Walker::First).to_string() } else { "start".into() };
        let distance = format!("{} from {start}", words.distance(7));
        let zoom = session.viewport().zoom;
        let (sample, meaning) = match (session.has_arrows(), zoom.columns(1) > 2) {
            (true, true) => ("←7", format!("via the left, {distance}")),
            (true, false) => ("← ", "reached from the left".into()),
            (false, _) => (" 7", format!("is {distance}")),
        };
        let line = Line::from(vec![sample.into(), session.palette().span(format!(" {meaning}"), Ink::Dim)]);
        zoom.shows_single_cells().then_some(line)
    }

    pub fn panel(&self, width: u16) -> Panel {
        let room = usize::from(width / 2).saturating_sub(2);
        let line = |pair: &[(Look, String)]| pair.iter().flat_map(|entry| self.entry(entry, room)).collect();
        Panel::new("Legend", self.entries.chunks(2).map(line).chain(self.labels()).collect())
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
