//! The panels beside the maze that show the algorithm at work.

use super::{Diagram, Span};
use crate::maze::{Pos, Walker};
use crate::scene::{Ink, hazard_look};
use crate::search::{Beat, Snapshot, Turn};
use crate::text::{capitalised, count};

/// Its rows are to be set in letters of equal width.
pub(crate) struct Panel {
    pub title: String,
    pub rows: Vec<Row>,
}

#[derive(Default)]
pub(crate) struct Row {
    /// In levels.
    pub indent: usize,
    pub spans: Vec<Span>,
    /// What stands at its right end: the first of these that fits.
    pub values: Vec<Span>,
    /// Whether it is the point of the latest step.
    pub is_lit: bool,
}

impl Row {
    fn new(spans: Vec<Span>) -> Self {
        Self { spans, ..Self::default() }
    }

    fn ending_in(self, value: Span) -> Self {
        Self { values: vec![value], ..self }
    }
}

/// Where one of a turn's steps stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Done,
    Current,
    ToCome,
}

impl Standing {
    fn row(self, who: Span, what: String, gain: String) -> Row {
        let is_current = self == Self::Current;
        let ink = if is_current { Ink::Text } else { Ink::Dim };
        let mark = match self {
            Self::Done => "· ",
            Self::Current => "▶ ",
            Self::ToCome => "  ",
        };
        let span = |text| Span { is_bold: is_current, ..Span::new(text, ink) };
        Row::new(vec![Span::new(mark, ink), who, span(what)]).ending_in(span(gain))
    }
}

impl Diagram {
    fn hazard_ink(&self) -> Ink {
        hazard_look(self.words.problem().hazard).ink
    }

    /// The turn's steps, with the current one marked.
    pub(super) fn schedule(&self, now: &Snapshot) -> Panel {
        let (words, board, turn) = (self.words, now.replay.board(), now.progress.turn.max(Turn(1)));
        let mut rows = Vec::new();
        if board.hazard().is_some() {
            let standing = match now.progress.beat {
                Beat::Start => Standing::ToCome,
                Beat::Hazard => Standing::Current,
                Beat::Step { .. } => Standing::Done,
            };
            let reach = board.ghosts().map_or(turn.0, |ghosts| ghosts.radius(turn));
            rows.push(standing.row(
                Span::new(format!("{} ", words.hazard().letter), self.hazard_ink()),
                format!("{} to distance {reach}", words.hazard().spreads),
                String::new(),
            ));
        }
        for walker in words.problem().searchers() {
            rows.extend(self.steps_of(walker, turn, now));
        }
        Panel { title: format!("{} {turn}", capitalised(words.turn())), rows }
    }

    fn steps_of(&self, walker: Walker, turn: Turn, now: &Snapshot) -> impl Iterator<Item = Row> {
        const MOST_STEPS: u32 = 4;
        let (words, walk) = (self.words, now.replay.trace().walk(walker));
        let (steps, finished) = (words.rules.steps(walker), now.progress.layers[walker]);
        let before = steps.saturating_mul(turn.0 - 1);
        let first = finished.saturating_sub(before).saturating_sub(1).min(steps.saturating_sub(MOST_STEPS));
        (first..steps).take(MOST_STEPS as usize).map(move |step| {
            let layer = before.saturating_add(step + 1);
            let standing = if now.progress.beat == (Beat::Step { walker, layer }) {
                Standing::Current
            } else if layer <= finished {
                Standing::Done
            } else {
                Standing::ToCome
            };
            let gain = if standing != Standing::ToCome {
                let added = now.added[walker].min(walk.added_after(layer)) - walk.added_by(layer).start;
                format!("+{}", count(added, "cell"))
            } else if now.waiting(walker) == 0 {
                "queue empty".into()
            } else {
                String::new()
            };
            let what = if steps > 1 {
                format!("step {} of {steps}", step + 1)
            } else if words.rules.strategy().is_layered() {
                "takes a step".into()
            } else {
                "takes a cell".into()
            };
            standing.row(Span::new(format!("{} ", words.letter(walker)), Ink::frontier(walker)), what, gain)
        })
    }

    pub(super) fn inspector(&self, now: &Snapshot, pos: Pos) -> Panel {
        Panel { title: format!("Cell {}", self.words.at(pos)), rows: self.arrivals(now, pos, usize::MAX) }
    }

    /// When each walker and the hazard get to `pos`, in at most that many rows each.
    pub(super) fn arrivals(&self, now: &Snapshot, pos: Pos, most_rows: usize) -> Vec<Row> {
        let words = self.words;
        let lettered = |letter: char, ink, fact| {
            Row::new(vec![Span::bold(format!("{letter}  "), ink), Span::new(fact, Ink::Text)])
        };
        let mut rows = Vec::new();
        for walker in words.problem().searchers() {
            let mut facts = words.arrival(now, walker, pos).into_iter().take(most_rows);
            rows.extend(facts.next().map(|fact| lettered(words.letter(walker), Ink::frontier(walker), fact)));
            rows.extend(facts.map(|fact| Row::new(vec![Span::new(format!("   {fact}"), Ink::Dim)])));
        }
        rows.extend(
            words.danger(now, pos).map(|fact| lettered(words.hazard().letter, self.hazard_ink(), fact)),
        );
        rows
    }

    /// A few shrubberies with their distances as far as they are known, the best first.
    pub(super) fn shrubberies(&self, now: &Snapshot) -> Panel {
        const MOST: usize = 4;
        let (maze, words) = (now.replay.maze(), self.words);
        let best = now.best_find().map(|find| maze.grid().pos(find.cell));
        let row = |pos: Pos| {
            let [first, second] = Walker::BOTH.map(|walker| now.depth(walker, pos));
            let known = |steps: Option<u32>, walker| {
                Span::new(steps.map_or("?".into(), |steps| steps.to_string()), Ink::frontier(walker))
            };
            let sum =
                first.zip(second).map(|(first, second)| format!(" = {}", first + second)).unwrap_or_default();
            let spans = vec![
                Span::new(format!("{:9} ", words.at(pos)), Ink::Dim),
                known(first, Walker::First),
                Span::new(" + ", Ink::Text),
                known(second, Walker::Second),
                Span::new(sum, Ink::Text),
            ];
            Row::new(spans).ending_in(Span::new(if best == Some(pos) { "best" } else { "" }, Ink::Shrubbery))
        };
        let others = maze.shrubberies().filter(|&pos| Some(pos) != best);
        let title = if maze.shrubberies().len() > MOST {
            format!("{MOST} of {} shrubberies", maze.shrubberies().len())
        } else {
            let [first, second] = Walker::BOTH.map(|walker| words.letter(walker));
            format!("Shrubberies: steps from {first} + {second}")
        };
        Panel { title, rows: best.into_iter().chain(others).take(MOST).map(row).collect() }
    }

    /// Each queue's length from the start until now, in that many bars.
    pub(super) fn chart(&self, now: &Snapshot, bars: u16) -> Panel {
        const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let (trace, problem, bars) = (now.replay.trace(), self.words.problem(), u64::from(bars));
        let sizes = |walker: Walker| {
            let walk = trace.walk(walker);
            let layers =
                (u64::from(now.progress.turn.0) * u64::from(self.words.rules.steps(walker))).max(1) + 1;
            let layer_of =
                move |bar: u64| (bar * layers / bars).min(now.progress.layers[walker].into()) as u32;
            (0..bars).map(layer_of).map(move |layer| walk.added_after(layer) - walk.taken_after(layer))
        };
        let tallest = problem.searchers().flat_map(sizes).max().unwrap_or(0).max(8);
        let row = |walker| {
            let bars: String =
                sizes(walker).map(|size| BARS[(8 * size).div_ceil(tallest) as usize]).collect();
            let ink = Ink::frontier(walker);
            Row::new(vec![Span::bold(format!("{}  ", self.words.letter(walker)), ink), Span::new(bars, ink)])
        };
        Panel { title: "Cells waiting, over time".into(), rows: problem.searchers().map(row).collect() }
    }
}
