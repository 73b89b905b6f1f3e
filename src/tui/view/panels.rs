//! The panels beside the maze that show the algorithm at work.

use ratatui::text::{Line, Span};

use super::{Panel, spread};
use crate::maze::{Pos, Walker};
use crate::scene::{Ink, hazard_look};
use crate::search::{Beat, Snapshot, Turn};
use crate::text::{capitalised, count};
use crate::tui::session::Session;

/// What every panel draws from.
pub(super) struct Panels<'a> {
    pub session: &'a Session,
    pub now: Snapshot<'a>,
    pub width: u16,
}

impl Panels<'_> {
    fn letter(&self, walker: Walker) -> Span<'static> {
        Span::styled(
            format!("{}  ", self.session.words().letter(walker)),
            self.session.palette().text(Ink::frontier(walker)).bold(),
        )
    }

    fn dim(&self, text: impl Into<String>) -> Span<'static> {
        self.session.palette().span(text, Ink::Dim)
    }

    /// The turn's steps, with the current one marked.
    pub fn schedule(&self) -> Panel {
        const MOST_STEPS: u32 = 4;
        let (palette, words, progress, trace) =
            (self.session.palette(), self.session.words(), self.now.progress, self.now.replay.trace());
        let turn = progress.turn.max(Turn(1));
        let row = |who: Span<'static>, what: String, gain: String, is_current: bool, is_done: bool| {
            let mark = if is_current {
                palette.span("▶ ", Ink::Text)
            } else {
                palette.span(if is_done { "· " } else { "  " }, Ink::Dim)
            };
            let style = if is_current { palette.text(Ink::Text).bold() } else { palette.text(Ink::Dim) };
            spread(vec![mark, who, Span::styled(what, style)], Span::styled(gain, style), self.width)
        };
        let mut lines = Vec::from_iter(trace.board().hazard().map(|_| {
            let who =
                palette.span(format!("{} ", words.hazard().letter), hazard_look(words.problem().hazard).ink);
            let reach = trace.board().ghosts().map_or(turn.0, |ghosts| ghosts.radius(turn));
            let what = format!("{} to distance {reach}", words.hazard().spreads);
            row(who, what, String::new(), progress.beat == Beat::Hazard, progress.turn == turn)
        }));
        for walker in words.rules.problem().searchers() {
            let (walk, steps) = (trace.walk(walker), words.rules.steps(walker));
            let before = steps.saturating_mul(turn.0 - 1);
            let first = progress.layers[walker]
                .saturating_sub(before)
                .saturating_sub(1)
                .min(steps.saturating_sub(MOST_STEPS));
            for step in (first..steps).take(MOST_STEPS as usize) {
                let layer = before.saturating_add(step + 1);
                let (is_current, is_done) =
                    (progress.beat == Beat::Step { walker, layer }, layer <= progress.layers[walker]);
                let gain = match () {
                    () if is_current || is_done => format!(
                        "+{}",
                        count(
                            self.now.added[walker].min(walk.added_after(layer)) - walk.added_by(layer).start,
                            "cell"
                        )
                    ),
                    () if self.now.waiting(walker) == 0 => "queue empty".into(),
                    () => String::new(),
                };
                let who = palette.span(format!("{} ", words.letter(walker)), Ink::frontier(walker));
                let what = if steps > 1 {
                    format!("step {} of {steps}", step + 1)
                } else if words.rules.strategy().is_layered() {
                    "takes a step".into()
                } else {
                    "takes a cell".into()
                };
                lines.push(row(who, what, gain, is_current, is_done));
            }
        }
        Panel::new(format!("{} {turn}", capitalised(words.turn())), lines)
    }

    pub fn inspector(&self, pos: Pos) -> Panel {
        let (palette, words) = (self.session.palette(), self.session.words());
        let mut lines = Vec::new();
        for walker in words.rules.problem().searchers() {
            let mut facts = words.arrival(&self.now, walker, pos).into_iter();
            lines.extend(facts.next().map(|fact| Line::from(vec![self.letter(walker), fact.into()])));
            lines.extend(facts.map(|fact| Line::from(self.dim(format!("   {fact}")))));
        }
        let ghost = Span::styled(
            format!("{}  ", words.hazard().letter),
            palette.text(hazard_look(words.problem().hazard).ink).bold(),
        );
        lines.extend(words.danger(&self.now, pos).map(|fact| Line::from(vec![ghost, fact.into()])));
        Panel::new(format!("Cell {}", words.at(pos)), lines)
    }

    /// A few shrubberies with their distances as far as they are known, the best first.
    pub fn shrubberies(&self) -> Panel {
        const MOST: usize = 4;
        let (maze, words) = (self.now.replay.maze(), self.session.words());
        let best = self.now.best_find().map(|find| maze.grid().pos(find.cell));
        let line = |pos: Pos| {
            let [first, second] = Walker::BOTH.map(|walker| self.now.depth(walker, pos));
            let known = |steps: Option<u32>, walker| {
                self.session
                    .palette()
                    .span(steps.map_or("?".into(), |steps| steps.to_string()), Ink::frontier(walker))
            };
            let sum =
                first.zip(second).map(|(first, second)| format!(" = {}", first + second)).unwrap_or_default();
            let parts = vec![
                self.dim(format!("{:9} ", words.at(pos))),
                known(first, Walker::First),
                " + ".into(),
                known(second, Walker::Second),
                sum.into(),
            ];
            spread(
                parts,
                self.session.palette().span(if best == Some(pos) { "best" } else { "" }, Ink::Shrubbery),
                self.width,
            )
        };
        let others = maze.shrubberies().filter(|&pos| Some(pos) != best);
        let title = if maze.shrubberies().len() > MOST {
            format!("{MOST} of {} shrubberies", maze.shrubberies().len())
        } else {
            format!(
                "Shrubberies: steps from {} + {}",
                words.letter(Walker::First),
                words.letter(Walker::Second)
            )
        };
        Panel::new(title, best.into_iter().chain(others).take(MOST).map(line).collect())
    }

    /// Each queue's length from the start until now.
    pub fn chart(&self) -> Panel {
        const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let (trace, columns) = (self.now.replay.trace(), u64::from(self.width.saturating_sub(3)));
        let sizes = |walker: Walker| {
            let layers =
                (u64::from(self.now.progress.turn.0) * u64::from(self.session.rules().steps(walker))).max(1)
                    + 1;
            let layer_of = move |column: u64| {
                (column * layers / columns).min(self.now.progress.layers[walker].into()) as u32
            };
            (0..columns).map(layer_of).map(move |layer| {
                trace.walk(walker).added_after(layer) - trace.walk(walker).taken_after(layer)
            })
        };
        let tallest = self.session.rules().problem().searchers().flat_map(sizes).max().unwrap_or(0).max(8);
        let line = |walker| {
            let bars: String =
                sizes(walker).map(|size| BARS[(8 * size).div_ceil(tallest) as usize]).collect();
            Line::from(vec![self.letter(walker), self.session.palette().span(bars, Ink::frontier(walker))])
        };
        Panel::new("Cells waiting, over time", self.session.rules().problem().searchers().map(line).collect())
    }
}
