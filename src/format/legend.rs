//! The second step of reading: a role for each symbol, from the options or from a known alphabet.

use super::alphabet::{self, Alphabet, DARK, DASHES, LIGHT, MOVING_AI, PACMAN, USUAL, role_in};
use super::container::{CaseSettings, Kind, Section};
use super::grid::{Symbol, SymbolGrid};
use super::translation::Translation;
use crate::maze::{Cost, Maze, Pair, Tile, Walker};
use crate::mode::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    /// A judge's or a drawn maze, with the judge whose walkers it has.
    Drawn(Option<Mode>),
    Pacman,
    MovingAi,
}

/// Where a symbol's role comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    Unknown,
    Usual(Tile),
    Named(Tile),
    Cost(Cost),
}

/// What each symbol of one grid means.
#[derive(Clone)]
pub(super) struct Roles {
    meanings: [Meaning; 256],
    pub family: Family,
    /// The walkers' letters, where the family has any.
    pub walkers: Pair<char>,
    /// Whether it has letters for fire, rather than for ghosts.
    pub has_fire: bool,
}

impl Roles {
    pub fn new(grid: &SymbolGrid, section: &Section, settings: &CaseSettings) -> Self {
        let mut roles = Self {
            meanings: [Meaning::Unknown; 256],
            family: Family::Drawn(None),
            walkers: Pair(['A', 'B']),
            has_fire: false,
        };
        let names = grid.names();
        for symbol in grid.symbols() {
            let cost = symbol
                .name
                .parse()
                .ok()
                .and_then(Cost::new)
                .filter(|_| settings.has_costs && symbol.name.len() == 1);
            let named = settings.naming.role(&symbol.name, &names).map(Meaning::Named);
            roles.meanings[usize::from(symbol.code)] =
                named.or(cost.map(Meaning::Cost)).unwrap_or(Meaning::Unknown);
        }
        if section.kind == Kind::MovingAi {
            roles.family = Family::MovingAi;
            roles.apply(grid, MOVING_AI);
        } else if alphabet::is_pacman(|letter| roles.unassigned_letters(grid).contains(&letter)) {
            roles.family = Family::Pacman;
            roles.walkers = Pair(['P', '.']);
            // Where the goal is placed, the food is floor.
            if settings.places[Walker::Second].is_some() {
                roles.apply(grid, &[(&["."], Tile::Floor)]);
            }
            roles.apply(grid, PACMAN);
        } else {
            roles.choose_walkers(grid, settings);
            roles.choose_ground(grid);
        }
        roles
    }

    fn choose_walkers(&mut self, grid: &SymbolGrid, settings: &CaseSettings) {
        let letters = self.unassigned_letters(grid);
        let has = |letter| letters.contains(&letter);
        let pair @ [first, second] = alphabet::walkers(has);
        let fire: &[u8] = match first {
            b'A' if has(b'A') && !has(b'G') => b"FM",
            b'A' | b'J' if has(first) => b"F",
            _ => b"",
        };
        // A `G` alone is any maze's goal, once the start is known to be no `M`.
        let is_named =
            |role| grid.symbols().iter().any(|symbol| self.meaning(symbol) == Meaning::Named(role));
        let has_other_start =
            settings.places[Walker::First].is_some() || grid.has(&char::from(first).to_string());
        let judge = alphabet::judge_of(pair).filter(|_| {
            !is_named(Tile::First) && !is_named(Tile::Second) && (has(first) || !has_other_start)
        });
        let walkers = [(first, Tile::First), (second, Tile::Second)]
            .map(|(letter, role)| (!is_named(role)).then_some((letter, role)));
        self.has_fire = fire.iter().any(|&letter| has(letter));
        self.family = Family::Drawn(judge);
        self.walkers = Pair(pair).map(char::from);
        let pieces = fire.iter().map(|&letter| (letter, Tile::Ghost)).chain(walkers.into_iter().flatten());
        for (letter, role) in pieces {
            self.assume(grid, |name| name.as_bytes().eq_ignore_ascii_case(&[letter]).then_some(role));
        }
    }

    fn choose_ground(&mut self, grid: &SymbolGrid) {
        // Where one of 0 and 1 is said to be what the other usually is, they have changed places.
        let is_named =
            |name, role| grid.find(name).is_some_and(|symbol| self.meaning(symbol) == Meaning::Named(role));
        if is_named("0", Tile::Wall) || is_named("1", Tile::Floor) && !grid.has("-1") {
            self.apply(grid, &[(&["0"], Tile::Wall), (&["1"], Tile::Floor)]);
        }
        let is_light_wall =
            grid.find(LIGHT).is_some_and(|light| self.meaning(light) == Meaning::Named(Tile::Wall));
        if is_light_wall {
            self.apply(grid, &[(&[DARK], Tile::Floor)]);
        }
        let is_ground = |symbol: &&Symbol| {
            self.meaning(symbol) == Meaning::Unknown
                && !role_in(USUAL, &symbol.name).is_some_and(Tile::is_piece)
        };
        let fits = |dashes: &&Alphabet| {
            grid.symbols().iter().filter(is_ground).all(|symbol| role_in(dashes, &symbol.name).is_some())
        };
        if let Some(dashes) =
            DASHES.into_iter().find(fits).filter(|_| self.unassigned_letters(grid).contains(&b'-'))
        {
            self.apply(grid, dashes);
        }
        self.apply(grid, USUAL);
    }

    fn apply(&mut self, grid: &SymbolGrid, alphabet: &Alphabet) {
        self.assume(grid, |name| role_in(alphabet, name));
    }

    /// Gives a role to the symbols that have none yet.
    fn assume(&mut self, grid: &SymbolGrid, role: impl Fn(&str) -> Option<Tile>) {
        for symbol in grid.symbols() {
            if let (meaning @ Meaning::Unknown, Some(role)) =
                (&mut self.meanings[usize::from(symbol.code)], role(&symbol.name))
            {
                *meaning = Meaning::Usual(role);
            }
        }
    }

    /// The symbols of one letter that have no role yet, in upper case.
    fn unassigned_letters(&self, grid: &SymbolGrid) -> Vec<u8> {
        let letters = self.unknown(grid).map(|symbol| symbol.name.as_bytes()).filter(|name| name.len() == 1);
        letters.map(|name| name[0].to_ascii_uppercase()).collect()
    }

    fn meaning(&self, symbol: &Symbol) -> Meaning {
        self.meanings[usize::from(symbol.code)]
    }

    pub fn role(&self, symbol: &Symbol) -> Option<Tile> {
        match self.meaning(symbol) {
            Meaning::Unknown => None,
            Meaning::Usual(role) | Meaning::Named(role) => Some(role),
            Meaning::Cost(_) => Some(Tile::Floor),
        }
    }

    fn cost(&self, symbol: &Symbol) -> Option<Cost> {
        if let Meaning::Cost(cost) = self.meaning(symbol) { Some(cost) } else { None }
    }

    /// The role of `symbol`, unless that was said in so many words.
    pub fn assumed(&self, symbol: &Symbol) -> Option<Tile> {
        if let Meaning::Usual(role) = self.meaning(symbol) { Some(role) } else { None }
    }

    pub fn is_named(&self, symbol: &Symbol) -> bool {
        matches!(self.meaning(symbol), Meaning::Named(_))
    }

    pub fn unknown<'a>(&self, grid: &'a SymbolGrid) -> impl Iterator<Item = &'a Symbol> {
        grid.symbols().iter().filter(|symbol| self.role(symbol).is_none())
    }

    pub fn symbols_for<'a>(&self, role: Tile, grid: &'a SymbolGrid) -> impl Iterator<Item = &'a Symbol> {
        grid.symbols().iter().filter(move |symbol| self.role(symbol) == Some(role))
    }

    pub fn swapped(mut self, one: &Symbol, other: &Symbol) -> Self {
        self.meanings.swap(one.code.into(), other.code.into());
        self
    }

    /// The maze that `grid` is, with floor for the symbols that have no role.
    pub fn maze(&self, grid: &SymbolGrid) -> Maze {
        let tiles = Translation::new(grid, Tile::Floor, |symbol| self.role(symbol));
        let costs = Translation::new(grid, Cost::PLAIN, |symbol| self.cost(symbol));
        let mut maze = Maze::from_rows(grid.size(), |row, out| tiles.apply(grid.row(row), out));
        if !costs.is_plain() {
            maze = maze.with_costs(|row, out| costs.apply(grid.row(row), out));
        }
        match grid.thin_walls().map(|walls| walls.iter()) {
            Some(mut walls) => maze.with_thin_walls(|_| walls.next() == Some(&true)),
            None => maze,
        }
    }
}
