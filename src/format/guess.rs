//! A first proposal for symbols that no alphabet has. It is shown, and never acted on unasked.

use super::alphabet::{LIKELY, role_in};
use super::grid::{Symbol, SymbolGrid};
use super::legend::Roles;
use crate::maze::{Pair, Tile};

/// A role for each symbol that has none, and another for those that seem not to have their usual one.
pub(super) fn guess<'a>(grid: &'a SymbolGrid, roles: &Roles) -> Vec<(&'a Symbol, Tile)> {
    let mut guess = Guess { grid, roles, made: Vec::new() };
    let has_other_walls = roles.symbols_for(Tile::Wall, grid).nth(1).is_some();
    // Where the ground has letters of its own, so may the pieces.
    let is_own_alphabet = roles.unknown(grid).any(|symbol| grid.count(symbol) > 1);
    let is_open = |&(symbol, count): &(&Symbol, usize)| match roles.assumed(symbol) {
        // An `X` that marks the spot, or a walker's letter all over the floor.
        Some(Tile::Wall) => {
            count == 1 && (is_own_alphabet || has_other_walls && symbol.name.eq_ignore_ascii_case("X"))
        }
        Some(Tile::Shrubbery | Tile::Ghost) => is_own_alphabet,
        Some(Tile::First | Tile::Second) => count > 2 && roles.walkers != Pair(['A', 'B']),
        _ => roles.role(symbol).is_none(),
    };
    let (single, common): (Vec<_>, Vec<_>) =
        grid.census().into_iter().filter(is_open).partition(|&(_, count)| count == 1);
    guess.ground(&common);
    guess.ends(single.into_iter().map(|(symbol, _)| symbol).collect());
    guess.made
}

struct Guess<'a, 'b> {
    grid: &'a SymbolGrid,
    roles: &'b Roles,
    made: Vec<(&'a Symbol, Tile)>,
}

impl<'a> Guess<'a, '_> {
    fn lacks(&self, role: Tile) -> bool {
        let is_kept = |symbol: &Symbol| self.made.iter().all(|(other, _)| other.code != symbol.code);
        !self.roles.symbols_for(role, self.grid).any(is_kept)
            && self.made.iter().all(|&(_, other)| other != role)
    }

    /// A frame is wall. Without one there is mostly more floor than wall.
    fn ground(&mut self, symbols: &[(&'a Symbol, usize)]) {
        let (grid, mut on_rim) = (self.grid, [0_usize; 256]);
        grid.size().rim().for_each(|pos| on_rim[usize::from(grid.code_at(pos))] += 1);
        let (rim, has_frame) =
            (on_rim.iter().sum::<usize>(), grid.symbols().iter().any(|symbol| grid.is_framed_by(symbol)));
        for &(symbol, count) in symbols {
            let outside = on_rim[usize::from(symbol.code)];
            let is_needed =
                !self.lacks(Tile::Floor) && (self.lacks(Tile::Wall) && !has_frame || 4 * outside > rim);
            let is_usual_wall = role_in(LIKELY, &symbol.name).map_or(is_needed, |role| role == Tile::Wall);
            let is_wall = grid.is_framed_by(symbol)
                || is_usual_wall
                || outside == count && count > 2 && grid.size().rows() > 4;
            self.made.push((
                symbol,
                if is_wall && grid.thin_walls().is_none() { Tile::Wall } else { Tile::Floor },
            ));
        }
    }

    /// Letters that stand for a start or a goal elsewhere do so here. Otherwise the start comes first.
    fn ends(&mut self, mut symbols: Vec<&'a Symbol>) {
        symbols.sort_by_key(|symbol| symbol.place.as_ref().map(|place| place.start));
        let hinted = |role| {
            let names = LIKELY.iter().filter(|&&(_, other)| other == role).flat_map(|(names, _)| *names);
            names.into_iter().find_map(|name| {
                symbols.iter().copied().find(|symbol| symbol.name.eq_ignore_ascii_case(name))
            })
        };
        let hints = [Tile::First, Tile::Second].map(|role| Some((hinted(role)?, role)));
        for (symbol, role) in hints.into_iter().flatten() {
            if hints.iter().all(Option::is_some) || self.lacks(role) {
                self.made.push((symbol, role));
                symbols.retain(|other| other.code != symbol.code);
            }
        }
        for symbol in symbols {
            let end = [Tile::First, Tile::Second].into_iter().find(|&role| self.lacks(role));
            self.made.extend(
                end.or(self.roles.role(symbol).is_none_or(Tile::is_piece).then_some(Tile::Floor))
                    .map(|role| (symbol, role)),
            );
        }
    }
}
