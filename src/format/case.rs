//! The third step of reading: the maze is built, and gets its walkers and its mode.

use super::container::Kind;
use super::error::Fault;
use super::legend::{Family, Roles};
use super::parsed::Parsed;
use super::remark::Remark;
use crate::maze::{Maze, Tile, Walker};
use crate::mode::Mode;
use crate::problem::Hazard;
use crate::rules::{Given, RuleError, RuleOptions, Rules};
use crate::text::printable;

/// One maze of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// From a `title:` line or the text above the maze, without control characters.
    pub title: Option<String>,
    /// The mode that was stated, or else the one that the maze's letters suggest.
    pub mode: Mode,
    /// The maze.
    pub maze: Maze,
    pub(crate) stated: Stated,
    pub(crate) remarks: Vec<Remark>,
}

/// What a case's heading says, whether or not the options overrule it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stated {
    pub mode: Option<Mode>,
    pub rules: Given<RuleOptions>,
}

impl Stated {
    /// What a drawn maze says that is written under `rules`.
    pub fn of(rules: Rules) -> Self {
        Self { mode: Some(rules.mode()), rules: rules.departures() }
    }
}

impl Case {
    /// A case that no file holds.
    pub(crate) fn new(title: Option<String>, rules: Rules, maze: Maze) -> Self {
        Self { title, mode: rules.mode(), maze, stated: Stated::of(rules), remarks: Vec::new() }
    }

    /// The rules of its mode, with the options of its heading that this mode has a use for.
    pub fn rules(&self) -> Rules {
        Rules::fitting(self.mode, &self.stated.rules)
    }
}

impl Parsed<'_> {
    /// The case that the symbols make if they have those `roles`.
    pub fn case(&self, roles: &Roles) -> Result<Case, Fault> {
        let section = self.section;
        let mut maze = roles.maze(&self.grid);
        self.check_doubles(&maze)?;
        let mode = self.settings.mode.unwrap_or_else(|| suggested_mode(roles, &maze));
        let remarks =
            Vec::from_iter(self.route_remark(&maze).into_iter().chain(self.give_ends(&mut maze, mode)?));
        self.check_walkers(&maze, mode)?;
        match Rules::new(mode, section.options.rules.applied_to(RuleOptions::default())) {
            // A heading's options are meant for the file's own mode.
            Err(RuleError::WrongMode { .. }) if self.settings.overrules_mode => {}
            Err(error) => return Err(section.fault_in_options(error.in_a_file())),
            Ok(_) => {}
        }
        let title = section.title.clone().map(|span| printable(self.source.original(span).trim()));
        let stated = Stated { mode: section.mode, rules: section.options.rules.clone() };
        Ok(Case { title: title.filter(|title| !title.is_empty()), mode, maze, stated, remarks })
    }

    fn route_remark(&self, maze: &Maze) -> Option<Remark> {
        let Kind::Hex(hex) = &self.section.kind else { return None };
        Remark::on_route(maze, self.source.line(hex.route.clone()?).bytes)
    }
}

fn suggested_mode(roles: &Roles, maze: &Maze) -> Mode {
    // Digits are a common way of writing any maze, and other judges' letters are not.
    let by_walkers = match roles.family {
        Family::Drawn(judge) => judge.filter(|_| !roles.walkers[Walker::First].is_ascii_digit()),
        Family::Pacman | Family::MovingAi => None,
    };
    let by_fire = Mode::posing(|problem| roles.has_fire && problem.hazard == Some(Hazard::ThroughFloor));
    let by_piece = |piece| Mode::posing(|problem| maze.has(piece) && problem.uses(piece));
    by_walkers.or(by_fire).or(by_piece(Tile::Ghost)).or(by_piece(Tile::Shrubbery)).unwrap_or_default()
}
