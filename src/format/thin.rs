//! Writes a maze of thin walls, in any of the forms that are read.

use crate::maze::{Direction, Edge, Maze, Offset, Pos, Tile, Walker};
use crate::mode::Mode;
use crate::problem::Strategy;
use crate::rules::Rules;
use crate::search::search;

/// The hexadecimal form's letters for the steps, in the order of [`Direction::ALL`].
pub(super) const COMPASS: &[u8; 4] = b"NESW";

/// What a wall on that side adds to a cell's hexadecimal digit.
pub(super) fn wall_bit(side: Direction) -> u8 {
    1 << side as u8
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pen {
    /// `-` and `|`, between posts of that character.
    Posts(char),
    Box,
    /// With that character at each post of the top.
    Underscores(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ThinStyle {
    pub pen: Pen,
    /// The columns from one wall to the next: at least 2.
    pub width: usize,
}

impl Pen {
    fn is_underscores(self) -> bool {
        matches!(self, Self::Underscores(_))
    }
}

impl ThinStyle {
    pub const USUAL: Self = Self { pen: Pen::Posts('+'), width: 4 };

    /// Whether a cell has room for a letter beside its walls.
    pub(super) fn holds_letters(self) -> bool {
        !self.pen.is_underscores() || self.width > 2
    }

    /// Underscores show where a maze begins and ends only by some wall on its top and its bottom.
    pub fn can_frame(self, maze: &Maze) -> bool {
        let has_wall =
            |row| (0..maze.size().cols()).any(|col| maze.has_wall_on(Edge::Above(Pos::new(row, col))));
        !self.pen.is_underscores() || has_wall(0) && has_wall(maze.size().rows())
    }

    /// `letter` gives what stands in each cell.
    pub fn lines(self, maze: &Maze, letter: impl Fn(Pos) -> char) -> Vec<String> {
        let size = maze.size();
        let mut lines = vec![self.line_above(maze, 0)];
        for row in 0..size.rows() {
            let mut line = String::new();
            for pos in (0..=size.cols()).map(|col| Pos::new(row, col)) {
                line.push(self.left_of(maze, pos));
                if pos.col < size.cols() {
                    self.fill_cell(maze, pos, letter(pos), &mut line);
                }
            }
            lines.push(line);
            lines.extend((!self.pen.is_underscores()).then(|| self.line_above(maze, row + 1)));
        }
        lines.iter_mut().for_each(|line| line.truncate(line.trim_end().len()));
        lines
    }

    fn left_of(self, maze: &Maze, pos: Pos) -> char {
        let has_floor = |col| maze.has_wall_on(Edge::Above(Pos::new(pos.row + 1, col)));
        match (maze.has_wall_on(Edge::LeftOf(pos)), self.pen) {
            (true, Pen::Box) => '│',
            (true, _) => '|',
            (false, Pen::Underscores(_)) if pos.col > 0 && has_floor(pos.col - 1) && has_floor(pos.col) => {
                '_'
            }
            (false, _) => ' ',
        }
    }

    fn fill_cell(self, maze: &Maze, pos: Pos, letter: char, line: &mut String) {
        let has_floor = self.pen.is_underscores() && maze.has_wall_on(Edge::of(pos, Direction::Down));
        let ground = match self.pen {
            Pen::Underscores(_) if has_floor => '_',
            Pen::Posts(_) | Pen::Box if maze.tile(pos) == Tile::Wall => letter,
            _ => ' ',
        };
        let middle = (letter != ' '
            && (self.holds_letters() || !has_floor || pos.row == maze.size().last().row))
            .then_some((self.width - 2) / 2);
        line.extend((0..self.width - 1).map(|column| if Some(column) == middle { letter } else { ground }));
    }

    fn line_above(self, maze: &Maze, row: u32) -> String {
        let mut line = String::new();
        for pos in (0..=maze.size().cols()).map(|col| Pos::new(row, col)) {
            let (post, wall) = match self.pen {
                Pen::Posts(post) => (post, '-'),
                Pen::Box => (junction(maze, pos), '─'),
                Pen::Underscores(post) => (post, '_'),
            };
            line.push(post);
            line.extend(std::iter::repeat_n(
                if maze.has_wall_on(Edge::Above(pos)) { wall } else { ' ' },
                self.width - 1,
            ));
        }
        line
    }
}

/// Whether `letter` is only ever part of a wall.
pub(super) fn is_stroke(letter: char) -> bool {
    "+-|¦_=#·–—".contains(letter) || ('\u{2500}'..='\u{257f}').contains(&letter)
}

/// The characters that a drawing has in place of the light ones that [`ThinStyle`] writes.
pub(super) struct Strokes(&'static str);

impl Strokes {
    const LIGHT: &str = "-─│┌┐└┘├┤┬┴┼";
    const OTHERS: [(char, &str); 4] =
        [('=', "=─│┌┐└┘├┤┬┴┼"), ('═', "-═║╔╗╚╝╠╣╦╩╬"), ('━', "-━┃┏┓┗┛┣┫┳┻╋"), ('╭', "-─│╭╮╰╯├┤┬┴┼")];

    pub fn of(drawing: &str) -> Self {
        Self(
            Self::OTHERS
                .iter()
                .find(|(sign, _)| drawing.contains(*sign))
                .map_or(Self::LIGHT, |(_, strokes)| strokes),
        )
    }

    pub fn redrawn(&self, line: &str) -> String {
        let own = |letter| {
            Self::LIGHT
                .chars()
                .zip(self.0.chars())
                .find(|&(light, _)| light == letter)
                .map_or(letter, |(_, own)| own)
        };
        line.chars().map(own).collect()
    }
}

/// The box-drawing character at the top left corner of `pos`.
fn junction(maze: &Maze, pos: Pos) -> char {
    const BY_ARMS: [char; 16] =
        ['·', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
    let arms = |pos @ Pos { row, col }: Pos| {
        let up = row.checked_sub(1).map(|row| Edge::LeftOf(Pos::new(row, col)));
        let left = col.checked_sub(1).map(|col| Edge::Above(Pos::new(row, col)));
        let edges = [up, Some(Edge::Above(pos)), Some(Edge::LeftOf(pos)), left];
        (0..4)
            .filter(|&arm| edges[arm].is_some_and(|edge| maze.has_wall_on(edge)))
            .map(|arm| 1 << arm)
            .sum::<usize>()
    };
    // A reader finds the cells by the junctions, so the second line and column each need one.
    let is_all =
        |stroke: char, mut line: Box<dyn Iterator<Item = Pos>>| line.all(|pos| BY_ARMS[arms(pos)] == stroke);
    let (rows, cols) = (maze.size().rows(), maze.size().cols());
    match (pos.row, pos.col) {
        (0, 1) if is_all('─', Box::new((0..=rows).map(|row| Pos::new(row, 1)))) => '┬',
        (1, 0) if is_all('│', Box::new((0..=cols).map(|col| Pos::new(1, col)))) => '├',
        _ => BY_ARMS[arms(pos)],
    }
}

/// The rows of the 42 school's form. A cell that is a wall becomes one that is walled in.
pub(super) fn hex_rows(maze: &Maze) -> Vec<String> {
    let is_wall = |edge: Edge| {
        maze.has_wall_on(edge) || edge.cells(maze.size()).any(|pos| maze.tile(pos) == Tile::Wall)
    };
    let digit = |pos| {
        let bits =
            Direction::ALL.into_iter().filter(|&side| is_wall(Edge::of(pos, side))).map(wall_bit).sum::<u8>();
        char::from(b"0123456789ABCDEF"[usize::from(bits)])
    };
    (0..maze.size().rows())
        .map(|row| (0..maze.size().cols()).map(|col| digit(Pos::new(row, col))).collect())
        .collect()
}

/// The blank line, the entry and the exit that follow those rows, if the maze has both.
pub(super) fn hex_ends(maze: &Maze) -> Vec<String> {
    let ends = maze.walker(Walker::First).zip(maze.walker(Walker::Second));
    let line = |pos: Pos| format!("{},{}", pos.col, pos.row);
    ends.map_or(Vec::new(), |(entry, exit)| vec![String::new(), line(entry), line(exit)])
}

/// A shortest route from the entry to the exit, in [`COMPASS`] letters.
pub(super) fn hex_route(maze: &Maze) -> Option<String> {
    let mut single = maze.clone();
    for walker in Walker::BOTH {
        single.set(maze.walker(walker)?, Tile::of(walker));
    }
    let rules = Rules::of(Mode::default()).with_strategy(Strategy::OneWay);
    let letter = |step: Offset| {
        Direction::ALL.iter().position(|side| side.offset() == step).map(|side| char::from(COMPASS[side]))
    };
    search(&single, rules).routes()?[Walker::First].steps().map(letter).collect()
}
