//! A first proposal for symbols that no alphabet has. It is shown, and never acted on unasked.

use super::grid::{Symbol, SymbolGrid};
use super::legend::Roles;
use crate::maze::Tile;

/// A role for each symbol that has none.
pub(super) fn guess<'a>(grid: &'a SymbolGrid, roles: &Roles) -> Vec<(&'a Symbol, Tile)> {
    let size = grid.size();
    let mut on_rim = [0_usize; 256];
    size.rim().for_each(|pos| on_rim[usize::from(grid.code_at(pos))] += 1);
    let rim: usize = on_rim.iter().sum();
    let unknown = grid.census().into_iter().filter(|(symbol, _)| roles.role(symbol).is_none());
    let (mut single, common): (Vec<_>, Vec<_>) = unknown.partition(|&(_, count)| count == 1);
    single.sort_by_key(|(symbol, _)| symbol.place.as_ref().map(|place| place.start));

    let mut guessed: Vec<(&Symbol, Tile)> = Vec::new();
    let lacks = |role, guessed: &[(&Symbol, Tile)]| {
        roles.symbols_for(role, grid).next().is_none() && guessed.iter().all(|&(_, other)| other != role)
    };
    let has_frame = common.iter().any(|(symbol, _)| grid.is_framed_by(symbol));
    for (symbol, count) in common {
        let outside = on_rim[usize::from(symbol.code)];
        // A frame is wall. Without one there is mostly more floor than wall.
        let is_wall = grid.is_framed_by(symbol)
            || outside == count && count > 2
            || !has_frame
                && !lacks(Tile::Floor, &guessed)
                && (lacks(Tile::Wall, &guessed) || 4 * outside > rim);
        guessed.push((symbol, if is_wall && grid.thin_walls().is_none() { Tile::Wall } else { Tile::Floor }));
    }
    for (symbol, _) in single {
        let walker = [Tile::First, Tile::Second].into_iter().find(|&role| lacks(role, &guessed));
        guessed.push((symbol, walker.unwrap_or(Tile::Floor)));
    }
    guessed
}
