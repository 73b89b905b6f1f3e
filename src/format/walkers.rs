//! Gives a maze the walkers that its file leaves out, and says what is wrong with those it has.

use std::ops::Range;

use super::ReadOptions;
use super::container::{CaseSettings, Form};
use super::ends::{self, Ends, Mentions};
use super::error::Fault;
use super::grid::Symbol;
use super::legend::Family;
use super::options::PLACINGS;
use super::parsed::Parsed;
use super::remark::Remark;
use crate::maze::{Cost, Maze, Pair, Pos, Tile, Walker};
use crate::mode::Mode;
use crate::problem::{Goal, Misfit};

const SECOND_MAZE_HELP: &str = "if a second maze begins here, put a `title:` line above it";

impl Parsed<'_> {
    /// Whether `maze` has the walkers that `mode` needs.
    pub fn check_walkers(&self, maze: &Maze, mode: Mode) -> Result<(), Fault> {
        match mode.spec().problem.misfit(maze).filter(|_| !self.settings.allow_missing_walkers) {
            Some(Misfit::Missing(_)) => Err(self.missing_walkers(maze, mode)),
            Some(Misfit::Several(walker)) => {
                let help =
                    format!("{} mode needs exactly one of each walker; {SECOND_MAZE_HELP}", mode.name());
                let first = ReadOptions::default().with_place(walker, maze.walker(walker));
                Err(self.doubled(maze, walker, 0).help(help).remedy("to keep only the first", first))
            }
            None => Ok(()),
        }
    }

    /// Places the walkers where the options say or, if no ends are marked, where the maze suggests.
    pub fn give_ends(&self, maze: &mut Maze, mode: Mode) -> Result<Option<Remark>, Fault> {
        let CaseSettings { places, allow_missing_walkers, .. } = self.settings;
        if self.is_bare_costs(maze) {
            return place_walkers(maze, corners(maze, places)).map(|()| None);
        }
        place_walkers(maze, places)?;
        // The editor's file of a maze that has no walkers yet is to open as it was.
        let is_unfinished = allow_missing_walkers && self.section.mode.is_some();
        let problem = mode.spec().problem;
        let takes_ends =
            problem.needs(Walker::Second) && self.roles.family != Family::MovingAi && !is_unfinished;
        let is_unmarked = !maze.has(Tile::First) && !maze.has(Tile::Second);
        let is_certain =
            || !(self.may_be_two_mazes() || self.settings.minds_asides && self.mentions().may_be_ends());
        let Some(ends) = (takes_ends && is_unmarked && is_certain()).then(|| Ends::of(maze)).flatten() else {
            return Ok(None);
        };
        // Only a walker's sole cell can have a cost under it.
        let is_too_wide = |cells: &[Pos]| {
            let is_plain = || cells.iter().all(|&pos| maze.cost(pos) == Cost::PLAIN);
            cells.len() > 1 && !(problem.allows_several_starts() && is_plain())
        };
        if Walker::BOTH.into_iter().any(|walker| is_too_wide(ends.cells(walker))) {
            return Ok(None);
        }
        for walker in Walker::BOTH {
            ends.cells(walker).iter().for_each(|&pos| put_walker(maze, pos, walker));
        }
        Ok(Some(match ends {
            Ends::Gaps(gaps) => Remark::BetweenGaps(gaps.map(|gap| [gap[0], gap[gap.len() - 1]])),
            Ends::Corners(corners) => Remark::BetweenCorners(corners),
        }))
    }

    /// Whether it is a bare grid of costs, as judges write one.
    fn is_bare_costs(&self, maze: &Maze) -> bool {
        let is_bare =
            !Tile::PIECES.into_iter().any(|piece| maze.has(piece)) && !self.grid.has(".") && !maze.is_thin();
        let leaves_them_out =
            self.settings.allow_missing_walkers && !self.section.options.says_nothing_of_reading();
        self.settings.has_costs && is_bare && !leaves_them_out
    }

    fn mentions(&self) -> Mentions {
        Mentions::new(self.source, &self.section.asides, self.grid.size())
    }

    /// The rows that have a blank line above them, in a table with no size line.
    fn rows_after_gaps(&self) -> impl Iterator<Item = u32> {
        let (start, counts_blanks) = match self.form {
            Form::Letters(shape) if self.section.size.is_none() => (shape.start, shape.layout.is_padded()),
            Form::OtherLines if self.section.size.is_none() => (self.section.body.start, false),
            _ => (self.section.body.end, false),
        };
        let mut rows = 0;
        let lines = self.source.lines(start..self.section.body.end).filter_map(move |line| {
            rows += u32::from(counts_blanks || !line.is_blank());
            line.bytes.trim_ascii().is_empty().then_some(rows)
        });
        lines.filter(|&row| 0 < row && row < self.grid.size().rows())
    }

    /// Whether blank lines part the rows, and not just each from the next.
    fn may_be_two_mazes(&self) -> bool {
        (1..self.grid.size().rows() as usize - 1).contains(&self.rows_after_gaps().count())
    }

    /// Only `A` and `B`, a micromouse's goals and symbols that were named may stand in several cells.
    pub fn check_doubles(&self, maze: &Maze) -> Result<(), Fault> {
        for walker in Walker::BOTH.into_iter().filter(|&walker| maze.starts(walker).len() > 1) {
            let symbols = || self.roles.symbols_for(Tile::of(walker), &self.grid);
            let may_repeat =
                self.roles.walkers == Pair(['A', 'B']) || maze.is_thin() && walker == Walker::Second;
            if may_repeat || symbols().any(|symbol| self.roles.is_named(symbol)) {
                continue;
            }
            let naming = |role| ReadOptions::naming(symbols().map(|symbol| (symbol.name.as_str(), role)));
            let fault = if self.roles.family == Family::Pacman && walker == Walker::Second {
                let food = maze.starts(walker).len();
                Fault::new(format!("this Pacman layout has {food} pieces of food, so it has no single goal"))
                    .near(self.places_of(walker).next(), "the first of them")
                    .help("`--to ROW,COL` chooses one")
            } else {
                self.doubled(maze, walker, 0).help(SECOND_MAZE_HELP)
            };
            return Err(fault
                .remedy("if any of them will do", naming(Tile::of(walker)))
                .remedy("if it is floor", naming(Tile::Floor)));
        }
        self.check_for_a_second_maze(maze)
    }

    /// Two drawings with only a blank line between them must not pass for one with several starts.
    fn check_for_a_second_maze(&self, maze: &Maze) -> Result<(), Fault> {
        let second = |walker| maze.starts(walker).nth(1).and(maze.walker(walker));
        let Some(both) = second(Walker::First).zip(second(Walker::Second)).map(|(a, b)| a.row.max(b.row))
        else {
            return Ok(());
        };
        let Some(gap) =
            self.rows_after_gaps().find(|&row| row > both).filter(|_| !self.settings.has_chosen_lines)
        else {
            return Ok(());
        };
        match Walker::BOTH.map(|walker| maze.starts(walker).position(|pos| pos.row >= gap)) {
            [Some(again), Some(_)] => {
                let help = format!("{SECOND_MAZE_HELP}; for several starts in one maze, leave no blank line");
                Err(self.doubled(maze, Walker::First, again - 1).help(help))
            }
            _ => Ok(()),
        }
    }

    /// Where the text has that walker's symbols.
    fn places_of(&self, walker: Walker) -> impl Iterator<Item = Range<usize>> {
        let firsts = Vec::from_iter(
            self.roles.symbols_for(Tile::of(walker), &self.grid).filter_map(|symbol| symbol.place.clone()),
        );
        let (bytes, start) = (self.source.bytes(), firsts.iter().map(|first| first.start).min());
        (start.unwrap_or(usize::MAX)..self.section.body.end).filter_map(move |offset| {
            let first = firsts.iter().find(|first| bytes[offset..].starts_with(&bytes[(*first).clone()]))?;
            Some(offset..offset + first.len())
        })
    }

    fn name_of(&self, walker: Walker) -> String {
        let symbol = self
            .roles
            .symbols_for(Tile::of(walker), &self.grid)
            .next()
            .filter(|symbol| self.roles.is_named(symbol));
        symbol.map_or(self.roles.walkers[walker].into(), |Symbol { name, .. }| name.clone())
    }

    /// Marks the walker's first symbol, and the one that comes after `skipped` others.
    fn doubled(&self, maze: &Maze, walker: Walker, skipped: usize) -> Fault {
        let (name, mut places) = (self.name_of(walker), self.places_of(walker));
        let (first, again) = (places.next(), places.nth(skipped));
        let times = if maze.starts(walker).len() == 2 {
            "twice".into()
        } else {
            format!("{} times", maze.starts(walker).len())
        };
        Fault::new(format!("the walker `{name}` is in the maze {times}"))
            .near(again, format!("expected only one `{name}`"))
            .near(first, "the first is here")
    }

    fn missing_walkers(&self, maze: &Maze, mode: Mode) -> Fault {
        let needed = Walker::BOTH.into_iter().filter(|&walker| mode.spec().problem.needs(walker));
        let absent = Vec::from_iter(needed.clone().filter(|&walker| !maze.has(Tile::of(walker))));
        let (missing, top) = (
            absent[0],
            self.source.lines(self.section.body.clone()).next_filled().map(|line| line.trim().span()),
        );
        let letter = self.roles.walkers[missing];
        let fault = match self.places_of(missing.other()).next() {
            Some(place) => Fault::new(format!("the walker `{letter}` is missing"))
                .at(place, format!("expected `{letter}` to go with this walker")),
            None if maze.has(Tile::of(missing.other())) => {
                Fault::new("one walker is missing").near(top, "in this maze")
            }
            None if self.roles.family == Family::MovingAi => {
                Fault::new("a Moving AI map has no walkers of its own")
            }
            None if self.mentions().may_be_ends() => {
                let aside = self.section.asides.iter().flat_map(|span| self.source.lines(span.clone()));
                let numbered = aside.into_iter().find(|line| line.bytes.iter().any(u8::is_ascii_digit));
                Fault::new("no ends are marked in this maze, and the numbers around it may give them")
                    .near(numbered.map(|line| line.trim().span()), "which cells?")
            }
            None => Fault::new("no ends are marked in this maze, and it does not show where they are")
                .near(top, "in the maze that starts here"),
        };
        let flags =
            Vec::from_iter(absent.iter().map(|&walker| format!("--{} ROW,COL", PLACINGS[walker]))).join(" ");
        let letters =
            Vec::from_iter(absent.iter().map(|&walker| format!("`{}`", self.roles.walkers[walker])))
                .join(" and ");
        let mut fault = fault.help(if self.roles.family == Family::MovingAi {
            format!("add `{flags}`")
        } else {
            format!("draw {letters}, or add `{flags}`")
        });
        let is_lone_piece = |symbol: &&Symbol| {
            matches!(self.roles.assumed(symbol), Some(Tile::Ghost | Tile::Shrubbery))
                && self.grid.count(symbol) == 1
        };
        if let Some(piece) = self.grid.symbols().iter().find(is_lone_piece).filter(|_| absent.len() == 1) {
            fault = fault.remedy(
                format!("if it is `{}`", piece.name),
                ReadOptions::naming([(piece.name.as_str(), Tile::of(missing))]),
            );
        }
        if let Some(options) = ends::propose(maze, &absent, &self.mentions()) {
            fault = fault.remedy("for example", options);
        }
        match Mode::posing(|problem| problem.goal == Goal::Flood)
            .filter(|_| maze.has(Tile::First) && self.settings.mode.is_none())
        {
            Some(flood) => fault.remedy(
                "for the steps to every cell",
                ReadOptions { mode: Some(flood), ..ReadOptions::default() },
            ),
            None => fault,
        }
    }
}

/// The top left and the bottom right, for each walker who is placed nowhere else.
fn corners(maze: &Maze, Pair([from, to]): Pair<Option<Pos>>) -> Pair<Option<Pos>> {
    let free = |corner: Pos, other: Option<Pos>| {
        Some(corner).filter(|&pos| maze.tile(pos) != Tile::Wall && Some(pos) != other)
    };
    let from = from.or(free(Pos::default(), to));
    Pair([from, to.or(free(maze.size().last(), from))])
}

/// The cost under it stays.
fn put_walker(maze: &mut Maze, pos: Pos, walker: Walker) {
    let cost = maze.cost(pos);
    maze.add(pos, Tile::of(walker));
    maze.set_cost(pos, cost);
}

fn place_walkers(maze: &mut Maze, placed: Pair<Option<Pos>>) -> Result<(), Fault> {
    for walker in Walker::BOTH {
        let Some(pos) = placed[walker] else { continue };
        let other = walker.other();
        let is_taken = placed[other].map_or(maze.tile(pos) == Tile::of(other), |other| other == pos);
        let refusal = |why: &str| {
            let help = "give the row, then the column, counted from 0 (or from 1, with `--origin 1`)";
            Err(Fault::new(format!("the cell given to --{} {why}", PLACINGS[walker])).help(help))
        };
        if !maze.size().contains(pos) {
            return refusal(&format!("is outside the maze, whose size is {}", maze.size()));
        }
        if is_taken {
            return refusal("is where the other walker starts: they need two different cells");
        }
        match maze.tile(pos) {
            Tile::Wall => return refusal("is a wall"),
            Tile::Ghost => return refusal("is a ghost's cell"),
            Tile::Shrubbery => return refusal("is a shrubbery"),
            Tile::Floor | Tile::First | Tile::Second => {}
        }
        for start in Vec::from_iter(maze.starts(walker)) {
            maze.set(start, Tile::Floor);
        }
        put_walker(maze, pos, walker);
    }
    Ok(())
}
