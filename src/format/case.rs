//! Makes a case of one section: its maze, its walkers and its mode.

use super::alphabet::Family;
use super::container::outline::Section;
use super::container::rows::{Reading, SECOND_MAZE_HELP, doubled};
use super::error::Fault;
use super::source::Source;
use super::{Case, ReadOptions, Stated};
use crate::maze::{Maze, Pair, Pos, Tile, Walker};
use crate::mode::Mode;
use crate::problem::{Goal, Hazard, Misfit};
use crate::rules::{RuleError, RuleOptions, Rules};
use crate::text::printable;

/// `options`, and the section's own where those say nothing.
pub(super) fn options_for(section: &Section, options: &ReadOptions) -> Result<ReadOptions, Fault> {
    Ok(options.or(section.options.reading().map_err(|why| in_heading(section, why))?))
}

fn in_heading(section: &Section, message: impl Into<String>) -> Fault {
    let start = section.option_lines.first().map_or(section.body.start, |line| line.start);
    Fault::new(message).at_letter(start, "among the options that begin here")
}

pub(super) fn read_case(
    source: &Source,
    section: &Section,
    options: &ReadOptions,
) -> Result<Case, Vec<Fault>> {
    let options = &options_for(section, options)?;
    let reading = Reading::new(source, section, options)?;
    let (mut maze, mut faults) = reading.maze(&reading.shape()?);
    let mode = options.mode.or(section.mode).unwrap_or_else(|| suggested_mode(&reading, &maze));
    let placed = if has_corner_walkers(&reading, &maze, options) {
        corners(&maze, options)
    } else {
        Pair([options.from, options.to])
    };
    if faults.is_empty() {
        place_walkers(&mut maze, placed)?;
        check_for_a_second_maze(&reading, &maze)?;
    }
    if !options.allow_missing_walkers {
        // A row that is too long may have hidden a walker from the maze.
        let is_present = |walker| placed[walker].is_some() || offsets_of(&reading, walker).next().is_some();
        let misfit = mode.spec().problem.misfit(&maze);
        faults.extend(match misfit {
            Some(Misfit::Missing(_)) => missing_walkers(&reading, mode, Pair::from_fn(is_present)),
            Some(Misfit::Several(walker)) => several_starts(&reading, mode, walker),
            None => None,
        });
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    match Rules::new(mode, section.options.rules.applied_to(RuleOptions::default())) {
        // A heading's options are meant for the file's own mode.
        Err(RuleError::WrongMode { .. }) if options.mode.is_some() => {}
        Err(error) => return Err(in_heading(section, error.in_a_file()).into()),
        Ok(_) => {}
    }
    let title = section.title.clone().map(|span| printable(source.original(span).trim()));
    let stated = Stated { mode: section.mode, rules: section.options.rules.clone() };
    Ok(Case { title: title.filter(|title| !title.is_empty()), mode, maze, stated })
}

fn suggested_mode(reading: &Reading, maze: &Maze) -> Mode {
    // Digits are a common way of writing any maze, and other judges' letters are not.
    let by_walkers = match reading.alphabet.family {
        Family::Drawn(judge) => judge.filter(|_| !reading.alphabet.walkers[Walker::First].is_ascii_digit()),
        Family::Pacman | Family::MovingAi => None,
    };
    let by_fire =
        Mode::posing(|problem| reading.alphabet.has_fire && problem.hazard == Some(Hazard::ThroughFloor));
    let by_piece = |piece| Mode::posing(|problem| maze.has(piece) && problem.uses(piece));
    by_walkers.or(by_fire).or(by_piece(Tile::Ghost)).or(by_piece(Tile::Shrubbery)).unwrap_or_default()
}

/// Whether it is a bare grid of costs, as judges write one.
fn has_corner_walkers(reading: &Reading, maze: &Maze, options: &ReadOptions) -> bool {
    let is_bare = !Tile::PIECES.into_iter().any(|piece| maze.has(piece)) && !reading.survey.has(b".");
    let leaves_them_out = options.allow_missing_walkers && !reading.section.options.says_nothing_of_reading();
    reading.section.has_costs && is_bare && !leaves_them_out
}

/// The top left and the bottom right, for each walker who is placed nowhere else.
fn corners(maze: &Maze, options: &ReadOptions) -> Pair<Option<Pos>> {
    let free = |corner: Pos, other: Option<Pos>| {
        Some(corner).filter(|&pos| maze.tile(pos) != Tile::Wall && Some(pos) != other)
    };
    let from = options.from.or(free(Pos::default(), options.to));
    Pair([from, options.to.or(free(maze.size().last(), from))])
}

fn flag(walker: Walker) -> &'static str {
    Pair(["--from", "--to"])[walker]
}

fn place_walkers(maze: &mut Maze, placed: Pair<Option<Pos>>) -> Result<(), Fault> {
    for walker in Walker::BOTH {
        let Some(pos) = placed[walker] else { continue };
        let other = walker.other();
        let is_taken = placed[other].map_or(maze.tile(pos) == Tile::of(other), |other| other == pos);
        let fault = match maze.tile(pos) {
            _ if !maze.size().contains(pos) => format!("is outside the maze, whose size is {}", maze.size()),
            _ if is_taken => "is where the other walker starts: they need two different cells".into(),
            Tile::Wall => "is a wall".into(),
            Tile::Ghost => "is a ghost's cell".into(),
            Tile::Shrubbery => "is a shrubbery".into(),
            Tile::Floor | Tile::First | Tile::Second => {
                let cost = maze.cost(pos);
                maze.set(pos, Tile::of(walker));
                maze.set_cost(pos, cost);
                continue;
            }
        };
        let help = "give the row, then the column, counted from 0 (or from 1, with `--origin 1`)";
        return Err(Fault::new(format!("the cell given to {} {fault}", flag(walker))).help(help));
    }
    Ok(())
}

/// Where the text has that walker's letter.
fn offsets_of<'a>(reading: &'a Reading, walker: Walker) -> impl Iterator<Item = usize> + 'a {
    let letters = reading.lines().flat_map(|line| line.letters());
    letters
        .filter(move |&(_, letter)| reading.alphabet.tile(letter) == Some(Tile::of(walker)))
        .map(|(offset, _)| offset)
}

/// Two drawings with only a blank line between them must not pass for one with several starts.
fn check_for_a_second_maze(reading: &Reading, maze: &Maze) -> Result<(), Fault> {
    if reading.section.size.is_some() || Walker::BOTH.iter().any(|&walker| maze.starts(walker).len() < 2) {
        return Ok(());
    }
    let [first, second] = Walker::BOTH.map(|walker| offsets_of(reading, walker).next().unwrap_or(0));
    let Some(gap) =
        reading.lines().find(|line| line.start > first.max(second) && line.bytes.trim_ascii().is_empty())
    else {
        return Ok(());
    };
    match Walker::BOTH.map(|walker| offsets_of(reading, walker).find(|&offset| offset > gap.start)) {
        [Some(again), Some(_)] => {
            let help = format!("{SECOND_MAZE_HELP}; for several starts in one maze, leave no blank line");
            Err(doubled(reading.alphabet.walkers[Walker::First], first, again).help(help))
        }
        _ => Ok(()),
    }
}

fn several_starts(reading: &Reading, mode: Mode, walker: Walker) -> Option<Fault> {
    let mut offsets = offsets_of(reading, walker);
    let fault = doubled(reading.alphabet.walkers[walker], offsets.next()?, offsets.next()?);
    let is_reported = !reading.alphabet.allows_several_starts();
    (!is_reported).then(|| {
        fault.help(format!("{} mode needs exactly one of each walker; {SECOND_MAZE_HELP}", mode.name()))
    })
}

fn missing_walkers(reading: &Reading, mode: Mode, is_present: Pair<bool>) -> Option<Fault> {
    let needed = Walker::BOTH.into_iter().filter(|&walker| mode.spec().problem.needs(walker));
    let absent: Vec<Walker> = needed.clone().filter(|&walker| !is_present[walker]).collect();
    let missing = *absent.first()?;
    let top = reading.lines().next_filled().map_or(0..0, |line| line.trim().span());
    let letter = reading.alphabet.walkers[missing];
    let fault = match offsets_of(reading, missing.other()).next() {
        Some(offset) => Fault::new(format!("the walker `{letter}` is missing"))
            .at_letter(offset, format!("expected a `{letter}` to go with this walker")),
        None if is_present[missing.other()] => Fault::new("one walker is missing").at(top, "in this maze"),
        None => Fault::new("this maze has no walkers")
            .at(top, format!("expected {} in the maze that starts here", ["one", "two"][absent.len() - 1])),
    };
    let flags = Vec::from_iter(absent.iter().map(|&walker| format!("{} ROW,COL", flag(walker)))).join(" ");
    let letters =
        Vec::from_iter(needed.map(|walker| format!("`{}`", reading.alphabet.walkers[walker]))).join(" and ");
    let flood = Mode::posing(|problem| problem.goal == Goal::Flood).filter(|_| is_present[Walker::First]);
    let other_way = flood
        .map(|mode| format!("; for the steps to every cell, add `--mode {}`", mode.name()))
        .unwrap_or_default();
    Some(fault.help(match reading.alphabet.family {
        Family::MovingAi => format!("a Moving AI map has no walkers of its own: add `{flags}`"),
        _ => format!("draw {letters}, or add `{flags}`{other_way}"),
    }))
}
