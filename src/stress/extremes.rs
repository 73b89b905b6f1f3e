//! The inputs at a judge's limits, each the worst case for something.

use super::random;
use crate::format::Judge;
use crate::generate::{Dice, Recipe, Style};
use crate::maze::{Cost, Maze, Pos, Size, Tile, Walker};
use crate::problem::{DIRECTIONS, Goal};

/// No statement limits the cases. This is past a byte, and still lets a program clear its arrays for each.
const MOST_CASES: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extreme {
    Widest,
    Tallest,
    MostCases,
    Open,
    WalledOff,
    /// The queue is longest from there. Which end of it matters depends on where the goal is.
    FromTheMiddle(Corner),
    Snake,
    MostPieces,
    Styled(Style),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Corner {
    TopLeft,
    BottomRight,
}

impl Extreme {
    /// The quickest to run and to shrink come first.
    pub const ALL: [Self; 13] = [
        Self::Widest,
        Self::Tallest,
        Self::MostCases,
        Self::Open,
        Self::WalledOff,
        Self::FromTheMiddle(Corner::TopLeft),
        Self::FromTheMiddle(Corner::BottomRight),
        Self::Snake,
        Self::Styled(Style::Scatter),
        Self::Styled(Style::Perfect),
        Self::Styled(Style::Cave),
        Self::Styled(Style::Rooms),
        Self::MostPieces,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Widest => "the fewest rows",
            Self::Tallest => "the fewest columns",
            Self::MostCases => "the most cases",
            Self::Open => "open floor",
            Self::WalledOff => "open floor with no way through",
            Self::FromTheMiddle(_) => "open floor from the middle",
            Self::Snake => "the longest snake",
            Self::MostPieces => "the most pieces",
            Self::Styled(Style::Perfect) => "corridors",
            Self::Styled(Style::Cave) => "caves",
            Self::Styled(Style::Rooms) => "rooms",
            Self::Styled(_) => "random walls",
        }
    }

    /// `None` if this judge has no such input.
    pub fn cases(self, judge: Judge, dice: &mut Dice) -> Option<Vec<Maze>> {
        let (least, most) = judge.sides().into_inner();
        let full = Size::nearest(most, most);
        let maze = match self {
            Self::Widest => open(judge, Size::nearest(least, most)),
            Self::Tallest => open(judge, Size::nearest(most, least)),
            Self::MostCases => {
                let cases = (0..MOST_CASES).map(|_| random::maze(judge, &(1..=8), dice));
                return judge.takes_several_cases().then(|| cases.collect());
            }
            Self::Open => open(judge, full),
            Self::WalledOff => walled_off(judge, full),
            Self::FromTheMiddle(corner) => from_the_middle(judge, full, corner),
            Self::Snake => snake(judge, full),
            Self::MostPieces => crowded(judge, full)?,
            Self::Styled(style) => styled(judge, full, style, dice)?,
        };
        judge.objections(&maze).is_empty().then(|| vec![maze])
    }
}

fn goal_of(judge: Judge) -> Goal {
    judge.mode().spec().problem.goal
}

pub(super) fn legal_open_floor(judge: Judge, size: Size) -> Option<Maze> {
    (size.cells() >= 5).then(|| open(judge, size)).filter(|maze| judge.objections(maze).is_empty())
}

fn open(judge: Judge, size: Size) -> Maze {
    let mut maze = Maze::filled(size, Tile::Floor);
    let last = size.last();
    furnish(&mut maze, judge, size.positions().take(3).collect(), last);
    if goal_of(judge) == Goal::Leave {
        maze.set(Pos::new(last.row / 2, last.col / 2), Tile::First);
    }
    maze
}

fn from_the_middle(judge: Judge, size: Size, corner: Corner) -> Maze {
    let (mut maze, last) = (Maze::filled(size, Tile::Floor), size.last());
    let near = (0..3).map(|step| Pos::new(last.row / 2, last.col / 2 + step)).collect();
    furnish(&mut maze, judge, near, if corner == Corner::TopLeft { Pos::default() } else { last });
    maze
}

/// The search must cover all the floor to learn that there is no answer.
fn walled_off(judge: Judge, size: Size) -> Maze {
    let mut maze = open(judge, size);
    let around_the_end = DIRECTIONS.into_iter().filter_map(|by| size.offset(size.last(), by));
    let walls: Vec<Pos> =
        if goal_of(judge) == Goal::Leave { size.rim().collect() } else { around_the_end.collect() };
    for pos in walls {
        maze.set(pos, Tile::Wall);
    }
    maze
}

/// One corridor along every other row. Both sides are at least 5.
pub(super) fn snake(judge: Judge, size: Size) -> Maze {
    // Someone who is to leave the maze needs a frame, with a door at the far end.
    let frame = u32::from(goal_of(judge) == Goal::Leave);
    let (top, bottom) = (frame, size.last().row - frame);
    let (left, right) = (frame, size.last().col - frame);
    let end_of = |row: u32| if (row - top).is_multiple_of(4) { right } else { left };
    let mut maze = Maze::from_rows(size, |row, tiles| {
        if (top..=bottom).contains(&row) && (row - top).is_multiple_of(2) {
            tiles[left as usize..=right as usize].fill(Tile::Floor);
        } else if (top..bottom).contains(&row) {
            tiles[end_of(row - 1) as usize] = Tile::Floor;
        }
    });
    let last_row = bottom - (bottom - top) % 2;
    let end = Pos::new(last_row, if end_of(last_row) == left { 0 } else { size.last().col });
    maze.set(end, Tile::Floor);
    furnish(&mut maze, judge, (left..left + 3).map(|col| Pos::new(top, col)).collect(), end);
    if judge.mode().spec().problem.has_costs {
        maze = maze.with_costs(|_, costs| costs.fill(Cost::MOST));
    }
    maze
}

/// Sets the pieces so that the way runs from the three cells `near` the start to the `far` one.
fn furnish(maze: &mut Maze, judge: Judge, near: Vec<Pos>, far: Pos) {
    let (has_hazard, last) = (judge.mode().spec().problem.hazard.is_some(), maze.size().last());
    let pieces = match goal_of(judge) {
        Goal::Meet if has_hazard => {
            // Far enough from the ghosts to get somewhere.
            let start = if last.row == last.col {
                Pos::new(last.row, 0)
            } else {
                Pos::new(last.row / 2, last.col / 2)
            };
            let start = if start == far { Pos::new(last.row, last.col / 2) } else { start };
            vec![(near[0], Tile::Ghost), (near[1], Tile::Ghost), (start, Tile::First), (far, Tile::Second)]
        }
        Goal::Reach if judge.runs_between_corners() => vec![(near[0], Tile::First), (last, Tile::Second)],
        Goal::Meet | Goal::Reach => vec![(near[0], Tile::First), (far, Tile::Second)],
        Goal::Via => vec![(near[0], Tile::Second), (near[1], Tile::First), (far, Tile::Shrubbery)],
        Goal::Flood => vec![(near[0], Tile::First)],
        Goal::Leave => vec![(near[0], Tile::Ghost), (near[2], Tile::First)],
    };
    for (pos, piece) in pieces {
        maze.add(pos, piece);
    }
}

/// A piece on every cell but the last row's. The walkers are in that row, so the last pieces to be read matter most.
fn crowded(judge: Judge, size: Size) -> Option<Maze> {
    let piece = Tile::PIECES.into_iter().find(|&piece| judge.takes_many(piece))?;
    let mut maze = Maze::from_rows(size, |row, tiles| {
        tiles.fill(if row == size.last().row { Tile::Floor } else { piece });
    });
    let problem = judge.mode().spec().problem;
    for (walker, pos) in Walker::BOTH.into_iter().zip([size.last(), Pos::new(size.last().row, 0)]) {
        if problem.needs(walker) {
            maze.add(pos, Tile::of(walker));
        }
    }
    Some(maze)
}

fn styled(judge: Judge, size: Size, style: Style, dice: &mut Dice) -> Option<Maze> {
    let (mode, seed) = (judge.mode(), dice.below(u32::MAX).into());
    let maze = Recipe::new(mode, size, style, seed).generate().ok()?;
    Some(if mode.spec().problem.has_costs { random::with_random_costs(maze, dice) } else { maze })
}
