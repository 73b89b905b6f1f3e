//! From bytes to cases.

use super::error::{Fault, ReadError};
use super::letters::Family;
use super::outline::{Section, section};
use super::rows::Reading;
use super::source::Source;
use crate::maze::{Maze, Pair, Pos, Tile, Walker};
use crate::search::Mode;
use crate::text::{count, printable};
use crate::{parallel, platform};

/// One maze of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// From a `title:` line or the text above the maze, without control characters.
    pub title: Option<String>,
    /// The mode that was stated, or else the one that the maze's letters suggest.
    pub mode: Mode,
    /// The maze.
    pub maze: Maze,
    /// From a `mode:` line, whether or not the options overrule it.
    pub(crate) stated_mode: Option<Mode>,
}

/// What a file cannot say for itself, or should be overruled in.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The mode of every case.
    pub mode: Option<Mode>,
    /// Characters that are walls, besides the usual ones.
    pub walls: String,
    /// Where the first walker starts.
    pub from: Option<Pos>,
    /// Where the second walker starts.
    pub to: Option<Pos>,
    /// Accepts a maze that lacks a walker.
    pub allow_missing_walkers: bool,
}

/// Reads the cases of a file in any supported format, one at a time. An error is the last item,
/// so the cases before a bad one can still be used. `name` is what errors call the file.
///
/// ```
/// use ripplemaze::{Mode, ReadOptions, read};
///
/// let options = ReadOptions::default();
/// let case = read("tiny", b"2 2\nC .\n# D\n", &options).next().unwrap()?;
/// assert_eq!(case.mode, Mode::Meet);
///
/// let error = read("typo", b"A.?.B\n", &options).next().unwrap().unwrap_err();
/// assert!(error.to_string().contains("typo:1:3"));
/// # Ok::<(), ripplemaze::ReadError>(())
/// ```
pub fn read<'a>(
    name: &'a str,
    bytes: &'a [u8],
    options: &'a ReadOptions,
) -> impl Iterator<Item = Result<Case, ReadError>> + 'a {
    let (reader, mut sections) = (Reader::new(name, bytes, options), Sections::default());
    std::iter::from_fn(move || {
        let case = reader.case(sections.next(&reader.source)?);
        sections.is_done |= case.is_err();
        Some(case)
    })
}

/// As [`read`], and puts each case and its index through `work`, on all cores where the cases are
/// many and large. `each` gets the results in order, and should stop at the first error.
pub(crate) fn read_in_parallel<T: Send, E>(
    name: &str,
    bytes: Vec<u8>,
    options: &ReadOptions,
    work: impl Fn(usize, Case) -> T + Sync,
    mut each: impl FnMut(Result<T, ReadError>) -> Result<(), E>,
) -> Result<(), E> {
    const BATCH: usize = 256;
    const WORTH_THREADS: usize = 1 << 18;
    let (reader, mut sections) = (Reader::new(name, &bytes, options), Sections::default());
    loop {
        let (first, start) = (sections.seen as usize, sections.at);
        let mut batch: Vec<_> = std::iter::from_fn(|| sections.next(&reader.source)).take(BATCH).collect();
        let process = |(index, section)| reader.case(section).map(|case| work(first + index, case));
        match batch.len() {
            0 => return Ok(()),
            1 => {
                // The last case, and mostly the only one: the text can go before its search begins.
                let (case, length) = (reader.case(batch.swap_remove(0)), bytes.len());
                drop(reader);
                drop(bytes);
                platform::give_back_memory(length);
                return each(case.map(|case| work(first, case)));
            }
            _ if sections.at - start > WORTH_THREADS => {
                let results = parallel::map(batch.into_iter().enumerate().collect(), process);
                results.into_iter().try_for_each(&mut each)?;
            }
            _ => batch.into_iter().enumerate().map(process).try_for_each(&mut each)?,
        }
    }
}

struct Reader<'a> {
    name: &'a str,
    source: Source<'a>,
    options: &'a ReadOptions,
}

impl<'a> Reader<'a> {
    fn new(name: &'a str, bytes: &'a [u8], options: &'a ReadOptions) -> Self {
        Self { name, source: Source::new(bytes, &options.walls), options }
    }

    fn case(&self, section: Result<Section, Fault>) -> Result<Case, ReadError> {
        let case =
            section.map_err(Vec::from).and_then(|section| read_case(&self.source, &section, self.options));
        case.map_err(|faults| ReadError::new(self.name, &self.source, &faults))
    }
}

/// Walks a file's sections, and holds them to the number of cases that it announces.
#[derive(Default)]
pub(super) struct Sections {
    at: usize,
    seen: u64,
    announced: Option<(std::ops::Range<usize>, u64)>,
    is_done: bool,
}

impl Sections {
    /// An error is the last item.
    pub fn next(&mut self, source: &Source) -> Option<Result<Section, Fault>> {
        let next = if self.is_done { None } else { self.advance(source).transpose() };
        self.is_done = !matches!(next, Some(Ok(_)));
        next
    }

    fn advance(&mut self, source: &Source) -> Result<Option<Section>, Fault> {
        let has_more = self.seen == 0 || source.lines_from(self.at).next_filled().is_some();
        if let Some((span, announced)) = self.announced.clone()
            && has_more == (self.seen >= announced)
        {
            let found = if has_more { "more".into() } else { format!("only {}", self.seen) };
            let fault =
                Fault::new(format!("the file announces {}, but has {found}", count(announced, "case")));
            return Err(fault.at(span, "expected the number of cases"));
        }
        let Some(section) = has_more.then(|| section(source, self.at)).transpose()? else { return Ok(None) };
        self.announced = self.announced.take().or(section.count.clone());
        (self.at, self.seen) = (section.body.end, self.seen + 1);
        Ok(Some(section))
    }
}

fn read_case(source: &Source, section: &Section, options: &ReadOptions) -> Result<Case, Vec<Fault>> {
    let reading = Reading::new(source, section, options)?;
    let (mut maze, mut faults) = reading.maze(&reading.shape()?);
    let placed = Pair([options.from, options.to]);
    if faults.is_empty() {
        place_walkers(&mut maze, placed)?;
    }
    if !options.allow_missing_walkers {
        let is_written =
            |walker| reading.alphabet.used_for(Tile::of(walker), &reading.survey).next().is_some();
        faults.extend(missing_walkers(
            &reading,
            Pair::from_fn(|walker| placed[walker].is_some() || is_written(walker)),
        ));
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    let suggested = match reading.alphabet.family {
        Family::Drawn(Some(judge)) if judge.is_timed() => judge,
        _ if maze.ghosts().len() > 0 => Mode::Ghosts,
        _ if maze.shrubberies().len() > 0 => Mode::Knights,
        _ => Mode::Path,
    };
    let title = section
        .title
        .clone()
        .map(|span| printable(source.original(span).trim()))
        .filter(|title| !title.is_empty());
    Ok(Case {
        title,
        mode: options.mode.or(section.mode).unwrap_or(suggested),
        maze,
        stated_mode: section.mode,
    })
}

fn flag(walker: Walker) -> &'static str {
    Pair(["--from", "--to"])[walker]
}

fn place_walkers(maze: &mut Maze, placed: Pair<Option<Pos>>) -> Result<(), Fault> {
    let starts = Pair::from_fn(|walker| placed[walker].or(maze.walker(walker)));
    for walker in Walker::BOTH {
        let Some(pos) = placed[walker] else { continue };
        let fault = match maze.tile(pos) {
            _ if !maze.size().contains(pos) => format!("is outside the maze, whose size is {}", maze.size()),
            _ if starts[walker.other()] == Some(pos) => {
                "is where the other walker starts: they need two different cells".into()
            }
            Tile::Wall => "is a wall".into(),
            Tile::Ghost => "is a ghost's cell".into(),
            Tile::Shrubbery => "is a shrubbery".into(),
            Tile::Floor | Tile::First | Tile::Second => {
                maze.set(pos, Tile::of(walker));
                continue;
            }
        };
        let help = "give the row, then the column, counted from 0 (or from 1, with `--origin 1`)";
        return Err(Fault::new(format!("the cell given to {} {fault}", flag(walker))).help(help));
    }
    Ok(())
}

fn missing_walkers(reading: &Reading, is_present: Pair<bool>) -> Option<Fault> {
    let missing = Walker::BOTH.into_iter().find(|&walker| !is_present[walker])?;
    let Pair([first, second]) = reading.alphabet.walkers;
    let top = reading.lines().next_filled().map_or(0..0, |line| line.trim().span());
    let letter = reading.alphabet.walkers[missing];
    let other = reading.alphabet.used_for(Tile::of(missing.other()), &reading.survey).next();
    let fault = match other {
        Some((_, offset)) => Fault::new(format!("the walker `{letter}` is missing"))
            .at_letter(offset, format!("expected a `{letter}` to go with this walker")),
        None if is_present[missing.other()] => Fault::new("one walker is missing").at(top, "in this maze"),
        None => Fault::new("this maze has no walkers").at(top, "expected two in the maze that starts here"),
    };
    let flags = Walker::BOTH
        .into_iter()
        .filter(|&walker| !is_present[walker])
        .map(|walker| format!("{} ROW,COL", flag(walker)));
    let flags = flags.collect::<Vec<_>>().join(" ");
    Some(match reading.alphabet.family {
        Family::MovingAi => fault.help(format!("a Moving AI map has no walkers of its own: add `{flags}`")),
        _ => fault.help(format!("draw `{first}` and `{second}`, or add `{flags}`")),
    })
}
