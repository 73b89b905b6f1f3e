//! How far a walker is from every cell.

use super::{FAR, Place, search};
use crate::maze::{Cell, Grid, Maze, Pos, Tile, Walker};
use crate::problem::Goal;
use crate::rules::Rules;

/// The steps to each cell by a safe way, or their cost where costs count.
pub(crate) struct Distances {
    grid: Grid,
    depths: Vec<u32>,
}

impl Distances {
    pub fn new(maze: &Maze, rules: Rules, walker: Walker) -> Self {
        // Only the first walker can flood a maze.
        let maze = if walker == Walker::First { maze.clone() } else { with_walkers_swapped(maze) };
        let flood = rules.exact().supposing(|problem| {
            problem.goal = Goal::Flood;
            problem.fronts.0 = [problem.fronts[walker], None];
        });
        let (trace, grid) = (search(&maze, flood), maze.grid());
        let (walk, mut depths, mut last) = (trace.walk(Walker::First), vec![FAR; grid.padded_cells()], 0);
        for (place, cell) in (0..).map(Place).zip(walk.cells()) {
            last = walk.depth_near(place, last);
            depths[cell.index()] = last;
        }
        Self { grid, depths }
    }

    pub fn to(&self, pos: Pos) -> Option<u32> {
        self.to_cell(self.grid.size.contains(pos).then(|| self.grid.cell(pos))?)
    }

    pub fn to_cell(&self, cell: Cell) -> Option<u32> {
        Some(self.depths[cell.index()]).filter(|&depth| depth != FAR)
    }
}

fn with_walkers_swapped(maze: &Maze) -> Maze {
    let mut swapped = maze.clone();
    for walker in Walker::BOTH {
        maze.starts(walker).for_each(|start| swapped.add(start, Tile::of(walker.other())));
    }
    swapped
}

/// The first walker's distance to every cell that it can reach under `rules`: its steps, or their
/// cost where costs count.
///
/// ```
/// use ripplemaze::{Maze, Mode, Pos, Rules, Size, Tile, distances};
///
/// let mut maze = Maze::filled(Size::new(1, 4).unwrap(), Tile::Floor);
/// maze.set(Pos::new(0, 0), Tile::First);
/// maze.set(Pos::new(0, 2), Tile::Wall);
///
/// let distance = distances(&maze, Rules::of(Mode::Path));
/// assert_eq!([1, 3].map(|col| distance(Pos::new(0, col))), [Some(1), None]);
/// ```
pub fn distances(maze: &Maze, rules: Rules) -> impl Fn(Pos) -> Option<u32> + use<> {
    let distances = Distances::new(maze, rules, Walker::First);
    move |pos| distances.to(pos)
}
