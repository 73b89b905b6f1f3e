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
    pitch: Pitch,
}

#[derive(Clone, Copy, Default)]
struct Pitch {
    /// The lines and the columns from one post to the next.
    height: usize,
    width: usize,
    /// The last line and the last column that have a post.
    bottom: usize,
    right: usize,
}

impl Pitch {
    const TALLEST: usize = 16;

    fn of(lines: &[Line], strokes: &[Stroke; 256], post: u8) -> Self {
        let is_vertical = |letter: u8| strokes[usize::from(letter)] == Stroke::Vertical;
        let mut is_post = strokes.map(Stroke::is_post);
        let mut has_post = vec![false; lines.iter().map(|line| line.bytes.len()).max().unwrap_or(0)];
        let mut pitch = Self::default();
        for (number, line) in lines.iter().enumerate() {
            is_post[usize::from(post)] =
                strokes[usize::from(post)].is_post() || line.bytes.first() == Some(&post);
            if line.bytes.iter().any(|&letter| is_post[usize::from(letter)]) {
                pitch.height = gcd(pitch.height, number);
                pitch.bottom = number;
                for (has_post, &letter) in has_post.iter_mut().zip(line.bytes) {
                    *has_post |= is_post[usize::from(letter)] | is_vertical(letter);
                }
            }
        }
        for column in (0..has_post.len()).filter(|&column| has_post[column]) {
            pitch.width = gcd(pitch.width, column);
            pitch.right = column;
        }
        // Where only the frame has posts, rows have the usual height, and the walls inside show the columns.
        if pitch.height == pitch.bottom && pitch.bottom > 0 && pitch.bottom % 2 == 0 {
            pitch.height = 2;
        }
        if pitch.width == pitch.right {
            let letters = lines.iter().flat_map(|line| line.part(0, pitch.right).bytes.iter().enumerate());
            pitch.width = letters
                .filter(|&(_, &letter)| is_vertical(letter))
                .map(|(column, _)| column)
                .fold(pitch.width, gcd);
        }
        pitch
    }
}

impl<'a> Posts<'a> {
    pub fn of(body: &'a Body<'a>) -> Option<Self> {
        let (top, last) = (body.lines().next_filled()?, || body.lines().filled().last());
        let post = post_of(body.source, top)
            .filter(|&post| body.named(post).is_none() && body.named(b'|').is_none())?;
        let (mut strokes, mut grounds) = ([Stroke::Blank; 256], [None; 256]);
        for letter in body.survey.bytes() {
            let stroke = Stroke::of(body.source, letter);
            strokes[usize::from(letter)] = stroke;
            if stroke == Stroke::Other {
                grounds[usize::from(letter)] = ground_of(body, letter);
            }
        }
        let left = top.indent();
        let is_inside = body.lines().filled().all(|line| line.indent() >= left);
        let has_strokes = strokes[usize::from(post)].is_post() || strokes.contains(&Stroke::Vertical);
        let lines =
            body.source.lines(top.start..last()?.end()).map(|line| line.trim_end().part(left, usize::MAX));
        let lines = (is_inside && has_strokes).then(|| Vec::from_iter(lines))?;
        let pitch = Pitch::of(&lines, &strokes, post);
        // With no room between the posts, a letter shows that the strokes are walls as large as cells.
        let least = if post >= BLOCK && !strokes.contains(&Stroke::Other) { 1 } else { 2 };
        let is_plausible = pitch.width >= least && (least..=Pitch::TALLEST).contains(&pitch.height);
        is_plausible.then_some(Self { body, lines, strokes, grounds, post, pitch })
    }

    pub fn style(&self) -> ThinStyle {
        ThinStyle {
            pen: if self.post < BLOCK { Pen::Posts(self.post.into()) } else { Pen::Box },
            width: self.pitch.width.max(2),
        }
    }

    /// The lines and the columns that it takes.
    pub fn extent(&self) -> Size {
        Size::nearest(self.pitch.bottom as u32 + 1, self.pitch.right as u32 + 1)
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
        let size = within_limit(
            (self.pitch.bottom / self.pitch.height) as u64,
            (self.pitch.right / self.pitch.width) as u64,
        )?;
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
        if let Some(extra) = self.lines[self.pitch.bottom + 1..].iter().find(|line| !line.is_blank()) {
            return Err(Fault::new("this line comes after the last row of posts")
                .at(extra.trim().span(), "expected the end, or posts below it"));
        }
        let is_post_column =
            Vec::from_iter((0..=self.pitch.right).map(|column| column % self.pitch.width == 0));
        for (number, &line) in self.lines.iter().enumerate() {
            let is_post_line = number % self.pitch.height == 0;
            // Without `&&` and `||`, since walls come too irregularly for the processor to guess.
            let is_astray = |(&letter, &is_post_column): (&u8, &bool)| {
                let stroke = self.strokes[usize::from(letter)];
                (stroke == Stroke::Vertical) & !is_post_column
                    | (stroke == Stroke::Horizontal) & !is_post_line
                    | (letter == b'\t')
            };
            let beyond = || {
                (is_post_column.len()..line.bytes.len())
                    .find(|&column| self.stroke(line, column) != Stroke::Blank)
            };
            if let Some(column) = line.bytes.iter().zip(&is_post_column).position(is_astray).or_else(beyond) {
                let label = format!(
                    "expected walls every {} columns, up to column {}",
                    self.pitch.width,
                    self.pitch.right + 1
                );
                return Err(Fault::new("this is out of line with the posts, if the walls are thin")
                    .at_letter(line.start + column, label));
            }
        }
        Ok(())
    }

    /// The text between the two posts of `edge`.
    fn texts_on(&self, edge: Edge) -> impl Iterator<Item = Line<'a>> {
        let (top, left) =
            (edge.pos().row as usize * self.pitch.height, edge.pos().col as usize * self.pitch.width);
        let (lines, start, length) = match edge {
            Edge::Above(_) => (top..top + 1, left + 1, self.pitch.width - 1),
            Edge::LeftOf(_) => (top + 1..top + self.pitch.height, left, 1),
        };
        self.lines[lines].iter().map(move |line| line.part(start, length))
    }

    fn is_wall(&self, edge: Edge, size: Size) -> Result<bool, Fault> {
        let is_above = matches!(edge, Edge::Above(_));
        let (stroke, length) = if is_above {
            (Stroke::Horizontal, self.pitch.width - 1)
        } else {
            (Stroke::Vertical, self.pitch.height - 1)
        };
        if length == 0 {
            let post = self.stroke(
                self.lines[edge.pos().row as usize * self.pitch.height],
                edge.pos().col as usize * self.pitch.width,
            );
            let Stroke::Post { has_arm_down, has_arm_right } = post else { return Ok(post == stroke) };
            return Ok(if is_above { has_arm_right } else { has_arm_down });
        }
        // Nearly every border is all strokes or all blanks.
        let (mut strokes, mut blanks) = (0, 0);
        for text in self.texts_on(edge) {
            for &letter in text.bytes {
                strokes += usize::from(self.strokes[usize::from(letter)] == stroke);
                blanks += usize::from(letter == b' ');
            }
        }
        if strokes.max(blanks) == length {
            return Ok(strokes == length);
        }
        self.is_unusual_wall(edge, size, stroke, length)
    }

    /// For a border that has letters in it, or is cut short. A whole one has `length` of `stroke`.
    #[cold]
    fn is_unusual_wall(&self, edge: Edge, size: Size, stroke: Stroke, length: usize) -> Result<bool, Fault> {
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
        let (top, left) = (pos.row as usize * self.pitch.height, pos.col as usize * self.pitch.width);
        let inside = self.lines[top + 1..top + self.pitch.height]
            .iter()
            .map(|line| line.part(left + 1, self.pitch.width - 1).trim());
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

/// Whether `letter` is known to be wall or floor. A digit may as well be a cost.
fn ground_of(body: &Body, letter: u8) -> Option<Tile> {
    let usual = role_in(USUAL, &body.source.name(letter)).filter(|_| !letter.is_ascii_digit());
    body.named(letter).or(usual).or((letter == b'_').then_some(Tile::Wall)).filter(|role| !role.is_piece())
}
