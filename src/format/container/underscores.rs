//! Thin walls in one line a row: `|` stands between cells, and `_` is the wall below one.

use super::body::Body;
use super::collector::Collector;
use super::limits::within_limit;
use super::strokes::{gcd, is_underscored};
use crate::format::error::Fault;
use crate::format::grid::SymbolGrid;
use crate::format::line::Line;
use crate::format::thin::{Pen, ThinStyle};
use crate::maze::{Edge, Pos, Size};

pub(super) struct Underscores<'a> {
    body: &'a Body<'a>,
    /// The top of the frame and then each row, from the frame's left side on.
    lines: Vec<Line<'a>>,
    /// The columns from one `|` to the next, and the last of them.
    width: usize,
    right: usize,
}

impl<'a> Underscores<'a> {
    pub fn of(body: &'a Body<'a>) -> Option<Self> {
        let top = body.lines().next_filled().filter(|&top| is_underscored(top))?;
        if !body.survey.has(b"|") && !top.bytes.contains(&b'.')
            || body.named(b'_').or(body.named(b'|')).is_some()
        {
            return None;
        }
        let last = body.lines().filled().last()?;
        let lines = Vec::from_iter(body.source.lines(top.start..last.end()).map(Line::trim_end));
        let columns = |line: Line<'a>, mark: u8| memchr::memchr_iter(mark, line.bytes);
        let marks = || lines.iter().flat_map(|&line| columns(line, b'|')).chain(columns(top, b'.'));
        let (left, right) = (marks().min()?, marks().max()?);
        let width = marks().map(|column| column - left).fold(0, gcd);
        let has_floor_letter =
            !body.survey.has(b"|") && lines[1..].iter().any(|line| line.bytes.contains(&b'.'));
        let lines = Vec::from_iter(lines.iter().map(|line| line.part(left, usize::MAX)));
        (width > 1 && lines.len() > 1 && !has_floor_letter).then_some(Self {
            body,
            lines,
            width,
            right: right - left,
        })
    }

    pub fn style(&self) -> ThinStyle {
        let post = if self.lines[0].bytes.contains(&b'.') { '.' } else { ' ' };
        ThinStyle { pen: Pen::Underscores(post), width: self.width }
    }

    /// The lines and the columns that it takes.
    pub fn extent(&self) -> Size {
        Size::nearest(self.lines.len() as u32, self.right as u32 + 1)
    }

    pub fn read(&self) -> Result<SymbolGrid, Fault> {
        let size = within_limit(self.lines.len() as u64 - 1, (self.right / self.width) as u64)?;
        let mut collector = Collector::new(self.body.source, self.body.settings);
        for (row, line) in (0..).zip(&self.lines[1..]) {
            let beyond = line.part(self.right + 1, usize::MAX).trim();
            if beyond.bytes.iter().any(|&letter| letter != b'_') {
                return Err(
                    Fault::new("this lies outside the maze").at(beyond.span(), "expected the end of the row")
                );
            }
            let content = |col| {
                let text = self.between_posts(Pos::new(row + 1, col));
                let is_letter = |letter: &u8| !b"_ ".contains(letter);
                let letters =
                    text.bytes.iter().position(is_letter).zip(text.bytes.iter().rposition(is_letter));
                letters.map_or(line.part(0, 0), |(first, last)| text.part(first, last + 1 - first).once())
            };
            collector.add_row((0..size.cols()).map(content), 0..0)?;
        }
        Ok(collector.finish()?.with_thin_walls(size.edges().map(|edge| self.is_wall(edge, size)).collect()))
    }

    /// The text that has the wall above `pos`, and what stands in the cell before that.
    fn between_posts(&self, pos: Pos) -> Line<'a> {
        self.lines[pos.row as usize].part(pos.col as usize * self.width + 1, self.width - 1)
    }

    fn is_wall(&self, edge: Edge, size: Size) -> bool {
        match edge {
            Edge::LeftOf(pos) => {
                self.lines[pos.row as usize + 1].bytes.get(pos.col as usize * self.width) == Some(&b'|')
            }
            Edge::Above(pos) => {
                let text = self.between_posts(pos).bytes;
                // A letter that fills its cell hides the wall below it. The frame is taken to be whole.
                let is_hidden = text.len() == self.width - 1 && !text.contains(&b' ');
                text.contains(&b'_') || is_hidden && pos.row == size.rows()
            }
        }
    }
}
