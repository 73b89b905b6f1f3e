//! The roles that are not certain. Each doubt names its cause, and the options that would settle it.

use std::convert::identity;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::ReadOptions;
use super::alphabet::{BLANK, DARK, LIGHT};
use super::case::Case;
use super::error::Fault;
use super::grid::Symbol;
use super::guess::guess;
use super::legend::Family;
use super::line::Line;
use super::parsed::Parsed;
use super::symbol_list::spelt;
use crate::maze::{Pair, Pos, Tile, Walker};
use crate::mode::Mode;
use crate::problem::Goal;
use crate::search;
use crate::text::list;

fn quoted(symbol: &Symbol) -> String {
    // Narrow signs are easily taken for one another, and some cannot be seen.
    let is_plain = symbol.name.width() > 1
        || symbol.name.chars().all(|letter| letter.is_ascii() || letter.is_alphanumeric());
    if is_plain {
        format!("`{}`", spelt(&symbol.name))
    } else {
        format!("`{}` ({})", symbol.name, symbol.name.escape_unicode())
    }
}

fn has_route(case: &Case) -> bool {
    search::answer(&case.maze, case.rules()).is_some()
}

fn giving(symbol: &Symbol, role: Tile) -> ReadOptions {
    ReadOptions::naming([(symbol.name.as_str(), role)])
}

fn in_mode(mode: Mode) -> ReadOptions {
    ReadOptions { mode: Some(mode), ..ReadOptions::default() }
}

/// A fault that asks which of two roles `symbol` has.
fn one_of(symbol: &Symbol, cause: &str, roles: [Tile; 2]) -> Fault {
    let noun = |role| match role {
        Tile::Wall => "a wall",
        Tile::Floor => "floor",
        Tile::First => "a start",
        Tile::Second => "a goal",
        Tile::Ghost => "a ghost",
        Tile::Shrubbery => "a shrubbery",
    };
    let (name, [one, other]) = (quoted(symbol), roles.map(noun));
    let fault = Fault::new(format!("{name} may be {one} or {other}, as {cause}"))
        .near(symbol.place.clone(), format!("{one} or {other}?"));
    roles
        .into_iter()
        .fold(fault, |fault, role| fault.remedy(format!("if {name} is {}", noun(role)), giving(symbol, role)))
}

impl Parsed<'_> {
    /// The case, if every symbol's role is certain.
    pub fn certain_case(&self) -> Result<Case, Fault> {
        self.check_unknown()?;
        if let Family::Drawn(_) = self.roles.family {
            self.check_both_cases()?;
            self.check_pieces()?;
            self.check_ground()?;
        }
        let case = self.case(&self.roles);
        self.check_zeros_and_ones(case.as_ref().ok())?;
        self.check_light_frame()?;
        case
    }

    /// The symbol of that name, if its role is only assumed to be that.
    fn assumed(&self, name: &str, role: Tile) -> Option<&Symbol> {
        self.grid
            .symbols()
            .iter()
            .find(|symbol| symbol.name.eq_ignore_ascii_case(name) && self.roles.assumed(symbol) == Some(role))
    }

    fn has(&self, role: Tile) -> bool {
        self.roles.symbols_for(role, &self.grid).next().is_some()
    }

    fn is_mode_stated(&self) -> bool {
        self.settings.mode.is_some() || self.settings.has_costs
    }

    /// The size line, if it is two numbers on one line.
    fn judges_size_line(&self) -> Option<Range<usize>> {
        let line = self.source.lines(self.section.size.as_ref()?.span.clone()).next()?;
        (line.words().filter_map(Line::number).count() == 2).then(|| line.span())
    }

    /// The judge whose size line and walkers it has.
    fn judge(&self) -> Option<Mode> {
        let Family::Drawn(judge) = self.roles.family else { return None };
        judge.filter(|_| self.judges_size_line().is_some())
    }

    fn check_unknown(&self) -> Result<(), Fault> {
        const MOST_NAMED: usize = 6;
        let mut unknown = Vec::from_iter(self.roles.unknown(&self.grid));
        unknown.sort_by_key(|symbol| symbol.place.as_ref().map(|place| place.start));
        let Some(&first) = unknown.first() else { return Ok(()) };
        let more = (unknown.len() > MOST_NAMED).then(|| format!("{} more", unknown.len() - MOST_NAMED));
        let names =
            list(&Vec::from_iter(unknown.iter().take(MOST_NAMED).map(|symbol| quoted(symbol)).chain(more)));
        let verb = if unknown.len() == 1 { "has" } else { "have" };
        let mut fault = Fault::new(format!("{names} {verb} no known meaning in this maze"))
            .near(first.place.clone(), self.expected());

        let guessed = guess(&self.grid, &self.roles);
        let is_digit = |symbol: &&Symbol| matches!(symbol.name.as_bytes(), [b'0'..=b'9']);
        let costs = Mode::posing(|problem| problem.has_costs)
            .filter(|_| unknown.iter().all(is_digit) && self.settings.mode.is_none());
        // A few digits among 0s and 1s are more likely pieces.
        let are_rare = 10 * unknown.iter().map(|symbol| self.grid.count(symbol)).sum::<usize>()
            < self.grid.size().cells()
            || guessed.iter().all(|(_, role)| role.walker().is_some());
        if let Some(mode) = costs.filter(|_| !are_rare) {
            fault = fault.remedy("if digits are costs", in_mode(mode));
        }
        let naming = |role_for: fn(Tile) -> Tile| {
            ReadOptions::naming(guessed.iter().map(|&(symbol, role)| (symbol.name.as_str(), role_for(role))))
        };
        let opposite = |role| match role {
            Tile::Wall => Tile::Floor,
            Tile::Floor => Tile::Wall,
            piece => piece,
        };
        let condition = |role| if role == Tile::Wall { "if it is a wall" } else { "if it is floor" };
        fault = match Vec::from_iter(guessed.iter().map(|&(_, role)| role).filter(|role| !role.is_piece()))[..]
        {
            [role] if guessed.len() == 1 => fault
                .remedy(condition(role), naming(identity))
                .remedy(condition(opposite(role)), naming(opposite)),
            [one, other] if one != other && !self.has(Tile::Wall) => fault
                .remedy("for example", naming(identity))
                .remedy("or the other way round", naming(opposite)),
            _ => fault.remedy("for example", naming(identity)),
        };
        Err(costs
            .filter(|_| are_rare)
            .into_iter()
            .fold(fault, |fault, mode| fault.remedy("if digits are costs", in_mode(mode))))
    }

    fn expected(&self) -> String {
        let Pair([first, second]) = self.roles.walkers;
        match self.roles.family {
            Family::MovingAi => "expected floor (. G S) or wall (@ O T W)".into(),
            Family::Pacman => "expected wall (%), floor (space, G, o), food (.) or Pacman (P)".into(),
            Family::Drawn(_) => format!(
                "expected floor (.), wall (#), a walker ({first}, {second}), ghost (Z) or shrubbery (*)"
            ),
        }
    }

    /// A piece's letter that is used like ground. A stated mode settles these.
    fn check_pieces(&self) -> Result<(), Fault> {
        if self.is_mode_stated() {
            return Ok(());
        }
        let pieces =
            self.grid.symbols().iter().filter_map(|symbol| {
                Some((symbol, self.roles.assumed(symbol).filter(|role| role.is_piece())?))
            });
        for (symbol, role) in pieces {
            if self.grid.is_framed_by(symbol) {
                return Err(one_of(symbol, "it frames the maze", [Tile::Wall, role]).last_is_usual());
            }
            if !self.has(Tile::Floor) && self.judge().is_none() && self.grid.count(symbol) > 2 {
                return Err(one_of(
                    symbol,
                    "it fills the maze, which has no other floor",
                    [Tile::Floor, role],
                )
                .last_is_usual());
            }
        }
        let has_named_wall =
            self.roles.symbols_for(Tile::Wall, &self.grid).any(|wall| self.roles.is_named(wall));
        if let Some(star) =
            self.assumed("*", Tile::Shrubbery).filter(|_| !(self.grid.has("#") || has_named_wall))
        {
            let roles = if self.grid.thin_walls().is_some() {
                [Tile::Floor, Tile::Shrubbery]
            } else {
                [Tile::Wall, Tile::Shrubbery]
            };
            return Err(one_of(star, "this maze has no `#`", roles));
        }
        let has_digit_walkers = self.assumed("2", Tile::First).and(self.assumed("3", Tile::Second)).is_some();
        match self.judges_size_line() {
            Some(size) if has_digit_walkers && !(self.grid.has("4") || self.has(Tile::Shrubbery)) => Err(
                Fault::new("this may be a knights maze whose shrubbery (`4`) was forgotten, or a plain path")
                    .at(size, "a size line and digits, as in the knights' format")
                    .help("for the knights, add a `4`")
                    .remedy("for a plain path", in_mode(Mode::default())),
            ),
            _ => Ok(()),
        }
    }

    /// A small letter beside its capital may be a key, a door or a slip.
    fn check_both_cases(&self) -> Result<(), Fault> {
        for role in Walker::BOTH.map(Tile::of) {
            let assumed = Vec::from_iter(
                self.grid.symbols().iter().filter(|symbol| self.roles.assumed(symbol) == Some(role)),
            );
            if let [one, other] = assumed[..] {
                let (capital, small) = if one.name < other.name { (one, other) } else { (other, one) };
                let both = ReadOptions::naming([capital, small].map(|symbol| (symbol.name.as_str(), role)));
                let fault = one_of(
                    small,
                    &format!("this maze has {} too", quoted(capital)),
                    [Tile::Floor, Tile::Wall],
                );
                return Err(fault.remedy("if both are ends", both));
            }
        }
        Ok(())
    }

    fn check_ground(&self) -> Result<(), Fault> {
        if let Some(ring) =
            self.assumed("O", Tile::Floor).filter(|_| self.assumed(".", Tile::Floor).is_some())
        {
            return Err(one_of(ring, "this maze has `.` for floor too", [Tile::Wall, Tile::Floor]));
        }
        if let Some(one) = self.assumed("1", Tile::Wall).filter(|_| self.assumed("-1", Tile::Wall).is_some())
        {
            let other = if self.has(Tile::First) { Tile::Floor } else { Tile::First };
            return Err(one_of(one, "this maze has `-1` for walls too", [other, Tile::Wall]));
        }
        let lettered = ["O", "0", "."].into_iter().find_map(|name| self.assumed(name, Tile::Floor));
        let has_no_walls = !self.has(Tile::Wall) && self.grid.thin_walls().is_none();
        match lettered.filter(|_| self.grid.has(BLANK) && has_no_walls) {
            Some(symbol) => {
                Err(one_of(symbol, "this maze has blanks for floor too", [Tile::Wall, Tile::Floor]))
            }
            None => Ok(()),
        }
    }

    fn has_route_if_swapped(&self, floor: &Symbol, wall: &Symbol) -> bool {
        self.case(&self.roles.clone().swapped(floor, wall)).is_ok_and(|case| has_route(&case))
    }

    fn check_light_frame(&self) -> Result<(), Fault> {
        match self.assumed(LIGHT, Tile::Floor).zip(self.assumed(DARK, Tile::Wall)) {
            Some((light, dark))
                if self.grid.is_framed_by(light) && self.has_route_if_swapped(light, dark) =>
            {
                Err(one_of(light, "it frames the picture", [Tile::Wall, Tile::Floor]))
            }
            _ => Ok(()),
        }
    }

    /// `1` is the wall in most files, and `0` in many. `usual` is the case if it is `1`.
    fn check_zeros_and_ones(&self, usual: Option<&Case>) -> Result<(), Fault> {
        let Some((zero, one)) = self.assumed("0", Tile::Floor).zip(self.assumed("1", Tile::Wall)) else {
            return Ok(());
        };
        let is_errand = |mode: Mode| mode.spec().problem.goal == Goal::Via;
        let is_knights = self.judge().is_some_and(is_errand)
            && (self.has(Tile::Shrubbery) || self.settings.mode.is_some_and(is_errand));
        let has_other_ground = [Tile::Wall, Tile::Floor]
            .into_iter()
            .any(|role| self.roles.symbols_for(role, &self.grid).nth(1).is_some());
        if is_knights || has_other_ground || self.grid.is_framed_by(one) {
            return Ok(());
        }
        let has_route_if_swapped = || self.has_route_if_swapped(zero, one);
        let is_unmarked = Walker::BOTH
            .into_iter()
            .all(|walker| !self.has(Tile::of(walker)) && self.settings.places[walker].is_none());
        let last = self.grid.size().last();
        // With no ends to go by, the corners of the maze or of its inside are the evidence.
        let has_ones_at = |inset: u32| {
            let corners = || [Pos::new(inset, inset), Pos::new(last.row - inset, last.col - inset)];
            is_unmarked
                && last.row.min(last.col) >= 4 * inset
                && corners().iter().all(|&pos| self.grid.code_at(pos) == one.code)
        };
        let lacks_one_end = usual.is_none() && !is_unmarked && last.row.min(last.col) >= 4;
        let is_shut_in =
            || has_ones_at(1) && self.grid.size().rim().all(|pos| self.grid.code_at(pos) == zero.code);
        let cause =
            if self.grid.is_framed_by(zero) && (is_shut_in() || lacks_one_end || has_route_if_swapped()) {
                "`0` frames the maze"
            } else if has_ones_at(0) {
                "no ends are marked, and both corners are `1`"
            } else if !usual.is_some_and(has_route) && has_route_if_swapped() {
                "there is a route only if it is `0`"
            } else {
                return Ok(());
            };
        Err(Fault::new(format!("the wall may be `0` or `1`: {cause}"))
            .near(zero.place.clone(), "wall or floor?")
            .remedy("if `0` is the wall", giving(zero, Tile::Wall))
            .remedy("if `1` is the wall", giving(one, Tile::Wall))
            .last_is_usual())
    }
}
