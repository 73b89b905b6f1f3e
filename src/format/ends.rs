//! Where a maze runs from and to, if it does not say.

use super::ReadOptions;
use super::line::Line;
use super::source::Source;
use crate::maze::{Direction, Edge, Maze, Pair, Pos, Size, Tile, Walker};

/// The ends of a maze that marks none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ends {
    /// The cells of each, in reading order.
    Gaps(Pair<Vec<Pos>>),
    Corners(Pair<Pos>),
}

impl Ends {
    /// Between the two gaps of a frame or, with no frame, from the top left to the bottom right.
    /// A frame of thin walls takes no cells, so a closed one leaves the corners too.
    pub fn of(maze: &Maze) -> Option<Self> {
        let corners = Pair([Pos::default(), maze.size().last()]);
        let are_free =
            corners.0[0] != corners.0[1] && corners.0.iter().all(|&pos| maze.tile(pos) == Tile::Floor);
        match gaps(maze).as_deref() {
            Some([one, other]) => {
                let are_apart = one.iter().all(|pos| other.binary_search(pos).is_err());
                let is_free = one.iter().chain(other).all(|&pos| maze.tile(pos) == Tile::Floor);
                (are_apart && is_free).then(|| Self::Gaps(Pair([one.clone(), other.clone()])))
            }
            None | Some([]) => are_free.then_some(Self::Corners(corners)),
            Some(_) => None,
        }
    }

    pub fn cells(&self, walker: Walker) -> &[Pos] {
        match self {
            Self::Gaps(gaps) => &gaps[walker],
            Self::Corners(corners) => std::slice::from_ref(&corners[walker]),
        }
    }
}

/// The cells of each gap in the frame, all in reading order. `None` if there is no frame.
fn gaps(maze: &Maze) -> Option<Vec<Vec<Pos>>> {
    let size = maze.size();
    let rim: Vec<(Pos, bool)> = if maze.is_thin() {
        thin_rim(size).map(|(pos, side)| (pos, !maze.has_wall_on(Edge::of(pos, side)))).collect()
    } else {
        let is_wall = |pos| maze.tile(pos) == Tile::Wall;
        size.is_framed(is_wall).then(|| size.rim().map(|pos| (pos, !is_wall(pos))).collect())?
    };
    // Two gaps of a thin frame may lie side by side, and mark a cell each.
    let is_one_gap = |(_, is_open): &(Pos, bool), (_, next_is_open): &(Pos, bool)| {
        is_open == next_is_open && !maze.is_thin()
    };
    let runs = rim.chunk_by(is_one_gap).filter(|run| run[0].1);
    let mut gaps = Vec::from_iter(runs.map(|run| Vec::from_iter(run.iter().map(|&(pos, _)| pos))));
    gaps.iter_mut().for_each(|gap| gap.sort_unstable());
    gaps.sort_unstable();
    (gaps.len() < rim.len()).then_some(gaps)
}

/// Each piece of a thin frame, as the cell inside it and the way out.
fn thin_rim(size: Size) -> impl Iterator<Item = (Pos, Direction)> {
    let last = size.last();
    let across = (0..size.cols())
        .flat_map(move |col| [(Pos::new(0, col), Direction::Up), (Pos { col, ..last }, Direction::Down)]);
    across.chain(
        (0..size.rows()).flat_map(move |row| {
            [(Pos::new(row, 0), Direction::Left), (Pos { row, ..last }, Direction::Right)]
        }),
    )
}

/// The numbers in the text around a maze, other than its size.
pub(super) struct Mentions {
    numbers: Vec<u64>,
    speaks_of_a_start: bool,
}

impl Mentions {
    pub fn new(source: &Source, asides: &[std::ops::Range<usize>], size: Size) -> Self {
        const MOST: usize = 64;
        let texts = || asides.iter().map(|span| source.line(span.clone()));
        let all = texts().flat_map(|text| text.split(|byte| !byte.is_ascii_digit())).filter_map(Line::number);
        let mut numbers = Vec::from_iter(all.take(MOST));
        let (rows, cols) = (u64::from(size.rows()), u64::from(size.cols()));
        if let Some(at) = numbers.windows(2).position(|pair| pair == [rows, cols] || pair == [cols, rows]) {
            numbers.drain(at..at + 2);
        } else if rows == cols && numbers.len() % 2 == 1 && numbers[0] == rows {
            numbers.remove(0);
        }
        let after = |words: &[&str]| texts().find_map(|text| numbers_after(text, words));
        let start = after(&["start", "entr", "begin"]);
        if let Some(named) = start.zip(after(&["end", "goal", "exit", "finish", "target", "dest"])) {
            numbers = [named.0, named.1].concat();
        }
        Self { numbers, speaks_of_a_start: start.is_some() }
    }

    /// Whether they may be the ends' coordinates. Many more are some other table.
    pub fn may_be_ends(&self) -> bool {
        if self.speaks_of_a_start { self.numbers.len() >= 2 } else { (4..=8).contains(&self.numbers.len()) }
    }

    /// The first way of reading the last four numbers that gives two cells of floor.
    fn ends_in(&self, maze: &Maze) -> Option<[Pos; 2]> {
        let &[a, b, c, d] = self.numbers.last_chunk()?;
        let ways =
            [([[a, b], [c, d]], 0), ([[a, b], [c, d]], 1), ([[b, a], [d, c]], 0), ([[b, a], [d, c]], 1)];
        ways.into_iter().find_map(|(pairs, origin)| {
            let line = |number: u64| u32::try_from(number.checked_sub(origin)?).ok();
            let [from, to] = pairs.map(|[row, col]| {
                Some(Pos::new(line(row)?, line(col)?)).filter(|&pos| maze.tile(pos) == Tile::Floor)
            });
            Some([from?, to?]).filter(|_| from != to)
        })
    }
}

/// The two numbers that closely follow one of `words`.
fn numbers_after(text: Line, words: &[&str]) -> Option<[u64; 2]> {
    const REACH: usize = 60;
    let has_word = |&at: &usize| {
        words.iter().any(|word| text.part(at, word.len()).bytes.eq_ignore_ascii_case(word.as_bytes()))
    };
    (0..text.bytes.len()).filter(has_word).find_map(|at| {
        let mut numbers = text.part(at, REACH).split(|byte| !byte.is_ascii_digit()).filter_map(Line::number);
        Some([numbers.next()?, numbers.next()?])
    })
}

/// Options that place the `missing` walkers where they may well belong.
pub(super) fn propose(maze: &Maze, missing: &[Walker], mentions: &Mentions) -> Option<ReadOptions> {
    let is_free = |pos: &Pos| maze.tile(*pos) == Tile::Floor;
    let mut spots = Vec::from_iter(gaps(maze).into_iter().flatten().map(|gap| gap[0]).filter(is_free));
    spots.dedup();
    if let Some(ends) = mentions.ends_in(maze) {
        spots = ends.into();
    } else if spots.len() < missing.len() {
        let last = maze.size().last();
        let backwards = maze.size().positions().map(|pos| Pos::new(last.row - pos.row, last.col - pos.col));
        spots = maze
            .size()
            .positions()
            .find(is_free)
            .into_iter()
            .chain(backwards.into_iter().find(is_free))
            .collect();
    }
    let spot = |walker: Walker| {
        let farthest = maze
            .walker(walker.other())
            .and_then(|other| spots.iter().max_by_key(|spot| spot.manhattan(other)));
        farthest.or(if walker == Walker::First { spots.first() } else { spots.last() }).copied()
    };
    missing.iter().try_fold(ReadOptions::default(), |options, &walker| {
        Some(options.with_place(walker, Some(spot(walker)?)))
    })
}
