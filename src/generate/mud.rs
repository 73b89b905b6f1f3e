//! Costs that lie in patches, as ground does.

use super::Dice;
use crate::maze::{Cost, Maze};

/// Heights are drawn at the corners of squares, and blended between them. High ground is costly.
pub(super) fn spread(maze: Maze, dice: &mut Dice) -> Maze {
    const HEIGHTS: u32 = 16;
    const PLAIN_BELOW: u32 = 6;
    let size = maze.size();
    let side = (size.rows().max(size.cols()) / 10).clamp(2, 40);
    let corners = (size.cols() / side + 2) as usize;
    let heights: Vec<u32> =
        (0..corners * (size.rows() / side + 2) as usize).map(|_| dice.below(HEIGHTS)).collect();
    let blend = |low: u32, high: u32, at: u32| low * (side - at % side) + high * (at % side);
    maze.with_costs(|row, costs| {
        let above = &heights[(row / side) as usize * corners..];
        let along = |corner: usize| blend(above[corner], above[corner + corners], row);
        for (col, cost) in (0..).zip(costs) {
            let left = (col / side) as usize;
            let height = blend(along(left), along(left + 1), col) / (side * side);
            *cost =
                Cost::new((height.saturating_sub(PLAIN_BELOW) * 4 / 3).max(1) as u8).unwrap_or(Cost::MOST);
        }
    })
}
