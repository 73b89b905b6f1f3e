//! A mode's rules, and the options that vary them.

mod options;
mod setting;

pub use options::RuleOptions;
pub(crate) use options::{Dial, RULE_OPTIONS, RuleOption};
pub(crate) use setting::{Given, Setting, yes_or_no};

use crate::maze::{Pair, Walker};
use crate::mode::Mode;
use crate::problem::{Front, Hazard, MoveSet, Moves, Order, Problem, Strategy};
use crate::text::either;

/// An option that the mode has no use for, or a count of 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    /// The option belongs to other modes.
    #[error("{option} is for {belongs_to} mode, and this maze is in {} mode", mode.name())]
    WrongMode {
        /// The option, as the command line spells it.
        option: String,
        /// The modes that have a use for it.
        belongs_to: String,
        /// The mode that was asked for.
        mode: Mode,
    },
    /// Steps or ghost speed were 0.
    #[error("--steps and --ghost-speed count from 1")]
    Zero,
}

impl RuleError {
    /// As it is said of a heading or a lesson, where options have no dashes.
    pub(crate) fn in_a_file(&self) -> String {
        match self {
            Self::WrongMode { option, belongs_to, mode } => Self::WrongMode {
                option: option.trim_start_matches('-').into(),
                belongs_to: belongs_to.clone(),
                mode: *mode,
            }
            .to_string(),
            Self::Zero => "steps and ghost-speed count from 1".into(),
        }
    }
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
    mode: Mode,
    problem: Problem,
    strategy: Strategy,
}

impl Rules {
    /// The mode's own rules.
    pub fn of(mode: Mode) -> Self {
        Self::varied(mode, RuleOptions::default())
    }

    /// The mode's rules, varied by `options`.
    ///
    /// # Errors
    /// If the mode has no use for an option, or a count is 0.
    pub fn new(mode: Mode, options: RuleOptions) -> Result<Self, RuleError> {
        for option in RULE_OPTIONS {
            let Some(spelt) = (option.misuse)(&options, mode.spec()) else { continue };
            let owners =
                Mode::ALL.into_iter().filter(|other| (option.misuse)(&options, other.spec()).is_none());
            return Err(RuleError::WrongMode {
                option: spelt,
                belongs_to: either(owners.map(Mode::name)),
                mode,
            });
        }
        if options.steps.is_some_and(|steps| steps.0.contains(&0)) || options.ghost_speed == Some(0) {
            return Err(RuleError::Zero);
        }
        Ok(Self::varied(mode, options))
    }

    fn varied(mode: Mode, options: RuleOptions) -> Self {
        let own = mode.spec().problem;
        let strategy = options.strategy.unwrap_or(mode.spec().usual_search());
        let front = |walker: Walker| {
            let own =
                own.fronts[walker].filter(|_| walker == Walker::First || strategy.is_from_both_ends())?;
            let moves = MoveSet {
                moves: options.moves.map_or(own.moves.moves, |moves| moves[walker]),
                order: options.order.unwrap_or(own.moves.order),
                cuts_corners: own.moves.cuts_corners && !options.no_corner_cutting,
            };
            let pace = options.steps.map_or(own.pace, |steps| steps[walker]);
            Some(Front { moves, pace, barred: own.barred.filter(|_| !options.through_knights) })
        };
        let speed = options.ghost_speed.or(options.through_walls.then_some(1));
        let hazard = speed.map(|speed| Hazard::ThroughWalls { speed }).or(own.hazard);
        Self { mode, problem: Problem { fronts: Pair::from_fn(front), hazard, ..own }, strategy }
    }

    /// The mode that these rules are of.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The directions that `walker` may step in.
    pub fn moves(&self, walker: Walker) -> Moves {
        self.problem.fronts[walker].map_or(self.problem.moves(Walker::First), |front| front.moves).moves
    }

    /// The most steps that `walker` takes in a turn: none for the goal of a search from one end.
    pub fn steps(&self, walker: Walker) -> u32 {
        self.problem.pace(walker)
    }

    pub(crate) fn problem(&self) -> Problem {
        self.problem
    }

    pub(crate) fn strategy(&self) -> Strategy {
        self.strategy
    }

    pub(crate) fn order(&self) -> Order {
        self.problem.moves(Walker::First).order
    }

    pub(crate) fn ghost_speed(&self) -> Option<u32> {
        if let Some(Hazard::ThroughWalls { speed }) = self.problem.hazard { Some(speed) } else { None }
    }

    /// Whether a distance in this search is a cost, rather than a number of steps.
    pub(crate) fn counts_costs(&self) -> bool {
        self.problem.has_costs && self.strategy.counts_costs()
    }

    /// The options that make these rules out of the mode's own.
    pub(crate) fn departures(&self) -> Given<RuleOptions> {
        let (own, mut given) = (Self::of(self.mode), Given::default());
        for option in RULE_OPTIONS.iter().filter(|option| (option.value)(self) != (option.value)(&own)) {
            given.push(&option.setting, (option.value)(self));
        }
        given
    }

    fn options(&self) -> RuleOptions {
        self.departures().applied_to(RuleOptions::default())
    }

    /// The mode's rules, with those of the options that it has a use for.
    pub(crate) fn fitting(mode: Mode, given: &Given<RuleOptions>) -> Self {
        let with = |options: RuleOptions, one: Given<RuleOptions>| {
            let more = one.applied_to(options);
            if Self::new(mode, more).is_ok() { more } else { options }
        };
        Self::varied(mode, given.each().fold(RuleOptions::default(), with))
    }

    /// These rules with further options.
    pub(crate) fn with(&self, given: &Given<RuleOptions>) -> Result<Self, RuleError> {
        Self::new(self.mode, given.applied_to(self.options()))
    }

    /// These rules with the option `name` set to `value`, if the mode allows that.
    pub(crate) fn with_option(&self, name: &str, value: &str) -> Self {
        let mut given = Given::default();
        debug_assert!(RuleOption::named(name).is_some(), "there is no option {name}");
        let is_read = RuleOption::named(name).is_some_and(|option| given.add(&option.setting, value).is_ok());
        self.with(&given).ok().filter(|_| is_read).unwrap_or(*self)
    }

    /// These rules with another search, if the mode has that.
    pub(crate) fn with_strategy(&self, strategy: Strategy) -> Self {
        Self::new(self.mode, RuleOptions { strategy: Some(strategy), ..self.options() }).unwrap_or(*self)
    }

    /// These rules for another problem, to ask what would happen otherwise.
    pub(crate) fn supposing(&self, change: impl FnOnce(&mut Problem)) -> Self {
        let mut rules = *self;
        change(&mut rules.problem);
        rules
    }

    /// These rules with a search that is sure to give the true answer.
    pub(crate) fn exact(self) -> Self {
        let is_exact = self.strategy.is_layered() && self.counts_costs() == self.problem.has_costs;
        if is_exact { self } else { self.with_strategy(self.mode.spec().usual_search()) }
    }

    /// What these rules are first compared with: the mode's own, or else a telling change to them.
    pub(crate) fn rival(&self) -> Self {
        let (own, (name, value)) = (Self::of(self.mode), self.mode.spec().rival);
        if self.strategy != own.strategy {
            self.with_strategy(own.strategy)
        } else if *self == own || !self.mode.spec().searches.is_empty() {
            self.with_option(name, value)
        } else {
            own
        }
    }
}
