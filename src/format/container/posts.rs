//! Thin walls between posts: `+--+` or `o---o` at any width, and box drawing.

use super::body::Body;
use super::collector::Collector;
use super::limits::within_limit;
use super::strokes::{Stroke, gcd, post_of};
use crate::format::ReadOptions;
use crate::format::alphabet::{USUAL, role_in};
use crate::format::error::Fault;
use crate::format::grid::SymbolGrid;
use crate::format::line::Line;
use crate::format::source::BLOCK;
use crate::format::thin::{Pen, ThinStyle};
use crate::maze::{Direction, Edge, Pos, Size, Tile};

pub(super) struct Posts<'a> {
    body: &'a Body<'a>,
    /// From the frame's left side on.
    lines: Vec<Line<'a>>,
    strokes: [Stroke; 256],
    /// The role of each letter that is no stroke, if it is known to be wall or floor.
    grounds: [Option<Tile>; 256],
    post: u8,
    /// The lines and the columns from one post to the next.
    height: usize,
    width: usize,
    /// The last line and the last column that have a post.
    bottom: usize,
    right: usize,
}

impl<'a> Posts<'a> {
    pub fn of(body: &'a Body<'a>) -> Option<Self> {
        let top = body.lines().next_filled()?;
        let post = post_of(body.source, top)
            .filter(|&post| body.named(post).is_none() && body.named(b'|').is_none())?;
        let mut strokes = [Stroke::Blank; 256];
        body.survey.bytes().for_each(|letter| strokes[usize::from(letter)] = Stroke::of(body.source, letter));
        let is_letter = !strokes[usize::from(post)].is_post();
        if is_letter && !strokes.contains(&Stroke::Vertical) {
            return None;
        }
        let (left, last) = (top.trim().start - top.start, body.lines().filled().last()?);
        let lines = Vec::from_iter(body.source.lines(top.start..last.end()).map(Line::trim_end));
        let is_post = |line: &Line, letter: u8| {
            strokes[usize::from(letter)].is_post() || letter == post && line.bytes.get(left) == Some(&post)
        };
        let (mut height, mut width, mut bottom, mut right) = (0, 0, 0, 0);
        for (number, line) in lines
            .iter()
            .enumerate()
            .filter(|(_, line)| line.bytes.iter().any(|&letter| is_post(line, letter)))
        {
            (height, bottom) = (gcd(height, number), number);
            for (column, &letter) in line.part(left, usize::MAX).bytes.iter().enumerate() {
                if is_post(line, letter) || strokes[usize::from(letter)] == Stroke::Vertical {
                    (width, right) = (gcd(width, column), right.max(column));
                }
            }
        }
        // Only the frame has posts, so nothing shows the rows but the usual height.
        let height = if height == bottom && bottom > 0 && bottom % 2 == 0 { 2 } else { height };
        let mut grounds = [None; 256];
        for letter in body.survey.bytes().filter(|&letter| strokes[usize::from(letter)] == Stroke::Other) {
            let usual = role_in(USUAL, &body.source.name(letter)).filter(|_| !letter.is_ascii_digit());
            grounds[usize::from(letter)] = body
                .named(letter)
                .or(usual)
                .or((letter == b'_').then_some(Tile::Wall))
                .filter(|role| !role.is_piece());
        }
        let mut posts = Self { body, lines, strokes, grounds, post, height, width, bottom, right };
        posts.lines.iter_mut().for_each(|line| *line = line.part(left, usize::MAX));
        if width == right {
            // Only the frame has posts, so the walls inside it are all that shows the cells.
            let walls = posts.lines.iter().flat_map(|line| {
                (0..right).filter(|&column| posts.stroke(*line, column) == Stroke::Vertical)
            });
            posts.width = walls.fold(width, gcd);
        }
        // With no room between the posts, a letter shows that the strokes are walls as large as cells.
        let is_compact = post >= BLOCK && !strokes.contains(&Stroke::Other);
        let least = if is_compact { 1 } else { 2 };
        let is_inside = body.lines().filled().all(|line| line.trim().start - line.start >= left);
        (posts.height.min(posts.width) >= least && is_inside).then_some(posts)
    }

    pub fn style(&self) -> ThinStyle {
        ThinStyle {
            pen: if self.post < BLOCK { Pen::Posts(self.post.into()) } else { Pen::Box },
            width: self.width.max(2),
        }
    }

    /// The lines and the columns that it takes.
    pub fn extent(&self) -> Size {
        Size::nearest(self.bottom as u32 + 1, self.right as u32 + 1)
    }

    fn stroke(&self, line: Line, column: usize) -> Stroke {
        line.bytes.get(column).map_or(Stroke::Blank, |&letter| self.strokes[usize::from(letter)])
    }

    /// What fails as thin walls may be a drawing in which each stroke fills a cell.
    pub fn read(&self) -> Result<SymbolGrid, Fault> {
        self.grid().map_err(|fault| {
            if !fault.remedies().is_empty() {
                return fault;
            }
            let is_stroke = |&letter: &u8| {
                letter == self.post
                    || !matches!(self.strokes[usize::from(letter)], Stroke::Blank | Stroke::Other)
            };
            let names = Vec::from_iter(
                self.body.survey.bytes().filter(is_stroke).map(|letter| self.body.source.name(letter)),
            );
            fault.remedy(
                "if each character is a cell",
                ReadOptions::naming(names.iter().map(|name| (name.as_str(), Tile::Wall))),
            )
        })
    }

    fn grid(&self) -> Result<SymbolGrid, Fault> {
        let size = within_limit((self.bottom / self.height) as u64, (self.right / self.width) as u64)?;
        self.check_alignment()?;
        let mut collector = Collector::new(self.body.source, self.body.settings);
        for row in 0..size.rows() {
            let cells = (0..size.cols()).map(|col| self.content(Pos::new(row, col), size));
            collector.add_row(cells.collect::<Result<Vec<_>, _>>()?, 0..0)?;
        }
        let walls = size.edges().map(|edge| self.is_wall(edge, size)).collect::<Result<_, _>>()?;
        Ok(collector.finish()?.with_thin_walls(walls))
    }

    fn check_alignment(&self) -> Result<(), Fault> {
        if let Some(extra) = self.lines[self.bottom + 1..].iter().find(|line| !line.is_blank()) {
            return Err(Fault::new("this line comes after the last row of posts")
                .at(extra.trim().span(), "expected the end, or posts below it"));
        }
        for (number, &line) in self.lines.iter().enumerate() {
            let is_astray = |&column: &usize| match self.stroke(line, column) {
                Stroke::Blank => false,
                _ if column > self.right => true,
                Stroke::Vertical => column % self.width != 0,
                Stroke::Horizontal => number % self.height != 0,
                Stroke::Post { .. } | Stroke::Other => line.bytes[column] == b'\t',
            };
            if let Some(column) = (0..line.bytes.len()).find(is_astray) {
                let label =
                    format!("expected walls every {} columns, up to column {}", self.width, self.right + 1);
                return Err(Fault::new("this is out of line with the posts, if the walls are thin")
                    .at_letter(line.start + column, label));
            }
        }
        Ok(())
    }

    /// The text between the two posts of `edge`.
    fn texts_on(&self, edge: Edge) -> impl Iterator<Item = Line<'a>> {
        let (top, left) = (edge.pos().row as usize * self.height, edge.pos().col as usize * self.width);
        let (lines, start, length) = match edge {
            Edge::Above(_) => (top..top + 1, left + 1, self.width - 1),
            Edge::LeftOf(_) => (top + 1..top + self.height, left, 1),
        };
        self.lines[lines].iter().map(move |line| line.part(start, length))
    }

    fn is_wall(&self, edge: Edge, size: Size) -> Result<bool, Fault> {
        let is_above = matches!(edge, Edge::Above(_));
        let (stroke, length) =
            if is_above { (Stroke::Horizontal, self.width - 1) } else { (Stroke::Vertical, self.height - 1) };
        if length == 0 {
            let post = self.stroke(
                self.lines[edge.pos().row as usize * self.height],
                edge.pos().col as usize * self.width,
            );
            let Stroke::Post { has_arm_down, has_arm_right } = post else { return Ok(post == stroke) };
            return Ok(if is_above { has_arm_right } else { has_arm_down });
        }
        let (mut drawn, mut is_marked) = (0, false);
        for (offset, letter) in
            self.texts_on(edge).flat_map(|text| (text.start..).zip(text.bytes.iter().copied()))
        {
            match (self.strokes[usize::from(letter)], self.grounds[usize::from(letter)]) {
                (_, Some(Tile::Wall)) => drawn += 1,
                (Stroke::Other, None) if !edge.is_on_frame(size) => {
                    return Err(self.wall_or_way(offset, letter));
                }
                (Stroke::Other, _) => is_marked = true,
                (other, _) => drawn += usize::from(other == stroke),
            }
        }
        if drawn == 0 || drawn == length || is_marked {
            return Ok(drawn == length);
        }
        let place = self.texts_on(edge).find(|text| !text.is_blank()).map(Line::span);
        Err(Fault::new("this wall is only partly drawn").near(place, "expected a whole wall, or none"))
    }

    fn wall_or_way(&self, offset: usize, letter: u8) -> Fault {
        let name = self.body.source.name(letter);
        let fault =
            Fault::new(format!("`{name}` stands between two cells, where it may be a wall or mark a way"))
                .at_letter(offset, "wall or way?");
        let mut choices = [("if it marks a way", Tile::Floor), ("if it is a wall", Tile::Wall)];
        // These look like the strokes that they would stand for.
        choices.rotate_left(b"Il!:~".contains(&letter).into());
        choices.into_iter().fold(fault, |fault, (condition, role)| {
            fault.remedy(condition, ReadOptions::naming([(name.as_str(), role)]))
        })
    }

    /// What stands in a cell or, failing that, in a gap of the frame beside it.
    fn content(&self, pos: Pos, size: Size) -> Result<Line<'a>, Fault> {
        let (top, left) = (pos.row as usize * self.height, pos.col as usize * self.width);
        let inside = self.lines[top + 1..top + self.height]
            .iter()
            .map(|line| line.part(left + 1, self.width - 1).trim());
        let is_on_rim =
            pos.row == 0 || pos.col == 0 || pos.row == size.last().row || pos.col == size.last().col;
        let frame = Direction::ALL
            .into_iter()
            .filter(|_| is_on_rim)
            .map(|side| Edge::of(pos, side))
            .filter(|edge| edge.is_on_frame(size));
        let is_mark = |letter: &u8| {
            self.strokes[usize::from(*letter)] == Stroke::Other
                && self.grounds[usize::from(*letter)].is_none()
        };
        let mark = |text: Line<'a>| Some(text.part(text.bytes.iter().position(is_mark)?, 1));
        let mut texts = inside.filter(|text| !text.bytes.is_empty()).map(Line::once);
        let Some(first) = texts.next() else {
            return Ok(frame
                .flat_map(|edge| self.texts_on(edge))
                .find_map(mark)
                .unwrap_or(self.lines[top].part(0, 0)));
        };
        match texts.find(|other| other.bytes != first.bytes) {
            Some(other) => Err(Fault::new("this cell holds two symbols")
                .at(other.span(), "expected posts between the two rows")),
            None => Ok(first),
        }
    }
}
