//! The rules of a search, as data: the four modes are four values of [`Rules`].

use crate::maze::{Pair, Pos, Walker};

/// One of the four problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// The first minute in which two walkers of different gaits can share a cell
    Meet,
    /// The same, while ghosts close the maze around them
    Ghosts,
    /// The fewest steps from Bessie to a shrubbery and on to the Knights
    Knights,
    /// The fewest steps between two cells
    Path,
}

impl Mode {
    /// All four, in the order of the viewer's tabs.
    pub const ALL: [Self; 4] = [Self::Meet, Self::Ghosts, Self::Knights, Self::Path];

    /// The name that files and the command line use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Meet => "meet",
            Self::Ghosts => "ghosts",
            Self::Knights => "knights",
            Self::Path => "path",
        }
    }

    /// Whether the answer counts turns. Otherwise it counts steps, and the walkers share one gait.
    pub(crate) fn is_timed(self) -> bool {
        matches!(self, Self::Meet | Self::Ghosts)
    }
}

/// The directions that one step may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Moves {
    /// Up, right, down and left.
    Four = 4,
    /// The diagonals too, even between two walls.
    Eight = 8,
}

/// Rows down and columns right, in the order that a cell's neighbours are tried.
pub(crate) const DIRECTIONS: [(i32, i32); 8] =
    [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];

impl Moves {
    pub(crate) fn from_count(count: u32) -> Option<Self> {
        [Self::Four, Self::Eight].into_iter().find(|&moves| moves as u32 == count)
    }

    pub(crate) fn directions(self) -> &'static [(i32, i32)] {
        &DIRECTIONS[..self as usize]
    }

    /// The fewest steps between two cells on open floor.
    pub(crate) fn distance(self, from: Pos, to: Pos) -> u32 {
        match self {
            Self::Four => from.manhattan(to),
            Self::Eight => from.chebyshev(to),
        }
    }
}

/// How path mode looks for its route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    /// Plain BFS from the first walker
    OneWay,
    /// BFS from both ends, a whole layer at a time
    #[default]
    TwoWay,
    /// A stack in place of the queue; its route need not be shortest
    Dfs,
    /// A*, guided by the distance on open floor
    #[value(alias = "astar")]
    AStar,
    /// Two-way BFS that wrongly alternates cell by cell
    CellByCell,
}

impl Strategy {
    pub(crate) const ALL: [Self; 5] = [Self::OneWay, Self::TwoWay, Self::Dfs, Self::AStar, Self::CellByCell];

    /// Whether it spreads a whole layer at a time, as the main engine does.
    pub(crate) fn is_layered(self) -> bool {
        matches!(self, Self::OneWay | Self::TwoWay)
    }
}

/// Departures from a mode's own rules. The default departs from none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleOptions {
    /// Each walker's directions. Only meet and ghosts let them differ.
    pub moves: Option<Pair<Moves>>,
    /// Each walker's steps a turn, from 1, in meet and ghosts.
    pub steps: Option<Pair<u32>>,
    /// How far the ghosts spread in a second, from 1.
    pub ghost_speed: Option<u32>,
    /// Lets Bessie cross the Knights' cell before she has a shrubbery.
    pub through_knights: bool,
    /// The search that path mode runs.
    pub strategy: Option<Strategy>,
}

/// An option that the mode has no use for, or a count of 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    /// The option belongs to other modes.
    #[error("{option} is for {belongs_to} mode, and this maze is in {} mode", mode.name())]
    WrongMode {
        /// The option, as the command line spells it.
        option: &'static str,
        /// The modes that have a use for it.
        belongs_to: &'static str,
        /// The mode that was asked for.
        mode: Mode,
    },
    /// Steps or ghost speed were 0.
    #[error("--steps and --ghost-speed count from 1")]
    Zero,
}

/// Everything that decides how a search runs.
///
/// ```
/// use ripplemaze::{Mode, Pair, RuleOptions, Rules, Walker};
///
/// let brisk = RuleOptions { steps: Some(Pair([1, 3])), ..RuleOptions::default() };
/// assert_eq!(Rules::of(Mode::Meet).steps(Walker::Second), 2);
/// assert_eq!(Rules::new(Mode::Meet, brisk)?.steps(Walker::Second), 3);
/// assert!(Rules::new(Mode::Path, brisk).is_err());
/// # Ok::<(), ripplemaze::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) mode: Mode,
    pub(crate) moves: Pair<Moves>,
    pub(crate) steps: Pair<u32>,
    /// `None` where ghosts are only floor.
    pub(crate) ghost_speed: Option<u32>,
    pub(crate) through_knights: bool,
    pub(crate) strategy: Strategy,
}

impl Rules {
    /// The mode's own rules.
    pub fn of(mode: Mode) -> Self {
        use Moves::{Eight, Four};
        let (moves, steps, ghost_speed) = match mode {
            Mode::Meet => ([Eight, Four], [1, 2], None),
            Mode::Ghosts => ([Four, Four], [3, 1], Some(2)),
            Mode::Knights | Mode::Path => ([Four, Four], [1, 1], None),
        };
        let (moves, steps) = (Pair(moves), Pair(steps));
        Self { mode, moves, steps, ghost_speed, through_knights: false, strategy: Strategy::TwoWay }
    }

    /// The mode's rules, varied by `options`.
    ///
    /// # Errors
    /// If the mode has no use for an option, or a count is 0.
    pub fn new(mode: Mode, options: RuleOptions) -> Result<Self, RuleError> {
        let RuleOptions { moves, steps, ghost_speed, through_knights, strategy } = options;
        let uneven = moves.is_some_and(|Pair([first, second])| first != second);
        let misfits = [
            (uneven && !mode.is_timed(), "--moves with a value for each walker", "meet or ghosts"),
            (steps.is_some() && !mode.is_timed(), "--steps", "meet or ghosts"),
            (ghost_speed.is_some() && mode != Mode::Ghosts, "--ghost-speed", "ghosts"),
            (through_knights && mode != Mode::Knights, "--through-knights", "knights"),
            (strategy.is_some() && mode != Mode::Path, "--search", "path"),
        ];
        if let Some((_, option, belongs_to)) = misfits.into_iter().find(|misfit| misfit.0) {
            return Err(RuleError::WrongMode { option, belongs_to, mode });
        }
        if steps.is_some_and(|steps| steps.0.contains(&0)) || ghost_speed == Some(0) {
            return Err(RuleError::Zero);
        }
        let own = Self::of(mode);
        Ok(Self {
            mode,
            moves: moves.unwrap_or(own.moves),
            steps: steps.unwrap_or(own.steps),
            ghost_speed: ghost_speed.or(own.ghost_speed),
            through_knights,
            strategy: strategy.unwrap_or_default(),
        })
    }

    /// The problem that these rules pose.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The directions that `walker` may step in.
    pub fn moves(&self, walker: Walker) -> Moves {
        self.moves[walker]
    }

    /// The most steps that `walker` takes in a turn: none for the goal of a search from one end.
    pub fn steps(&self, walker: Walker) -> u32 {
        let from_both_ends = matches!(self.strategy, Strategy::TwoWay | Strategy::CellByCell);
        if walker == Walker::First || from_both_ends { self.steps[walker] } else { 0 }
    }

    /// The walkers who have a frontier.
    pub(crate) fn searchers(&self) -> impl Iterator<Item = Walker> + use<> {
        let rules = *self;
        Walker::BOTH.into_iter().filter(move |&walker| rules.steps(walker) > 0)
    }

    /// The freer of the walkers' gaits: what it cannot cross parts them.
    pub(crate) fn widest_moves(&self) -> Moves {
        self.moves[Walker::First].max(self.moves[Walker::Second])
    }

    /// Whether `walker` may not enter the other's start.
    pub(crate) fn is_barred(&self, walker: Walker) -> bool {
        self.mode == Mode::Knights && walker == Walker::First && !self.through_knights
    }

    /// These rules with a search that is sure to give the true answer.
    pub(crate) fn truthful(self) -> Self {
        if self.strategy.is_layered() { self } else { Self { strategy: Strategy::TwoWay, ..self } }
    }
}
