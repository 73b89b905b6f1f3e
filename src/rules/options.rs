//! The one table of rule options. The command line, headings, lessons and the rules dialog come from it.

use std::fmt::Display;
use std::str::FromStr;

use clap::ValueEnum;

use super::{Rules, Setting, yes_or_no};
use crate::maze::{Pair, Walker};
use crate::mode::Spec;
use crate::problem::{Hazard, Moves, Order, Problem, Strategy};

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
    /// Puts ghosts that spread by 1 in the place of the fire.
    pub through_walls: bool,
    /// The search to run, in a mode that has a choice.
    pub strategy: Option<Strategy>,
    /// A diagonal step needs both cells beside it to be floor.
    pub no_corner_cutting: bool,
    /// The order in which the straight neighbours are tried.
    pub order: Option<Order>,
}

pub(crate) struct RuleOption {
    pub setting: Setting<RuleOptions>,
    /// Its value under some rules, as it is written. With a comma, it has one for each walker.
    pub value: fn(&Rules) -> String,
    /// If the options set it in a way that the mode has no use for: that way, in words.
    pub misuse: fn(&RuleOptions, &Spec) -> Option<String>,
    /// What the rules dialog calls it, and how it is changed there.
    pub label: &'static str,
    pub dial: Dial,
}

#[derive(Clone, Copy)]
pub(crate) enum Dial {
    /// A number from 1.
    Count,
    /// One of these, or of as many as the mode allows.
    Choice(&'static [&'static str]),
}

const SWITCH: Dial = Dial::Choice(&["no", "yes"]);

/// In the order of the dialog.
pub(crate) static RULE_OPTIONS: &[RuleOption] = &[
    RuleOption {
        setting: Setting {
            name: "search",
            value_name: Some("SEARCH"),
            help: "In path: two-way, one-way, dfs, a-star, cell-by-cell or mark-on-pop. \
                   In terrain: dijkstra, one-way or a-star. \
                   solve and explain always give the true answer",
            set: |options, text| {
                let expected =
                    "expected two-way, one-way, dfs, a-star, cell-by-cell, mark-on-pop or dijkstra";
                store(&mut options.strategy, Strategy::from_str(text, true).or(Err(expected)))
            },
        },
        value: |rules| rules.strategy().name(),
        misuse: |options, spec| {
            let strategy = options.strategy.filter(|strategy| !spec.searches.contains(strategy))?;
            Some(format!("--search {}", strategy.name()))
        },
        label: "search",
        dial: Dial::Choice(&[
            "one-way",
            "two-way",
            "dfs",
            "a-star",
            "cell-by-cell",
            "mark-on-pop",
            "dijkstra",
        ]),
    },
    RuleOption {
        setting: Setting {
            name: "steps",
            value_name: Some("N,N"),
            help: "Each walker's steps a turn, such as 1,2 (meet and ghosts)",
            set: |options, text| {
                store(
                    &mut options.steps,
                    one_or_two(text).or(Err("expected a number, or two with a comma between them")),
                )
            },
        },
        value: |rules| for_each_walker(rules, |walker| rules.steps(walker)),
        misuse: |options, spec| misused("--steps", options.steps.is_some() && !spec.problem.is_meeting()),
        label: "steps a turn",
        dial: Dial::Count,
    },
    RuleOption {
        setting: Setting {
            name: "moves",
            value_name: Some("4|8|knight"),
            help: "Directions a step may take, or one for each walker, such as 8,4",
            set: |options, text| store(&mut options.moves, one_or_two(text)),
        },
        value: |rules| for_each_walker(rules, |walker| rules.moves(walker)),
        misuse: |options, spec| {
            let is_uneven = options.moves.is_some_and(|Pair([first, second])| first != second);
            misused("--moves with a value for each walker", is_uneven && !spec.problem.is_meeting())
        },
        label: "moves",
        dial: Dial::Choice(&["4", "8", "knight"]),
    },
    RuleOption {
        setting: Setting {
            name: "ghost-speed",
            value_name: Some("N"),
            help: "How far the ghosts spread in a second (ghosts)",
            set: |options, text| store(&mut options.ghost_speed, text.parse().or(Err("expected a number"))),
        },
        value: |rules| {
            rules.ghost_speed().filter(|_| has_ghosts(&rules.mode().spec().problem)).unwrap_or(1).to_string()
        },
        misuse: |options, spec| {
            misused("--ghost-speed", options.ghost_speed.is_some() && !has_ghosts(&spec.problem))
        },
        label: "ghost speed",
        dial: Dial::Count,
    },
    RuleOption {
        setting: Setting {
            name: "through-knights",
            value_name: None,
            help: "Let Bessie cross the Knights' cell before she has a shrubbery (knights)",
            set: |options, text| yes_or_no(text).map(|is_on| options.through_knights = is_on),
        },
        value: |rules| switch(has_bar(&rules.mode().spec().problem) && !has_bar(&rules.problem())),
        misuse: |options, spec| {
            misused("--through-knights", options.through_knights && !has_bar(&spec.problem))
        },
        label: "through the Knights",
        dial: SWITCH,
    },
    RuleOption {
        setting: Setting {
            name: "through-walls",
            value_name: None,
            help: "Put ghosts, which walls do not stop, in the place of the fire (escape)",
            set: |options, text| yes_or_no(text).map(|is_on| options.through_walls = is_on),
        },
        value: |rules| switch(has_fire(&rules.mode().spec().problem) && !has_fire(&rules.problem())),
        misuse: |options, spec| misused("--through-walls", options.through_walls && !has_fire(&spec.problem)),
        label: "ghosts for fire",
        dial: SWITCH,
    },
    RuleOption {
        setting: Setting {
            name: "no-corner-cutting",
            value_name: None,
            help: "A diagonal step needs both cells beside it to be floor",
            set: |options, text| yes_or_no(text).map(|is_on| options.no_corner_cutting = is_on),
        },
        value: |rules| switch(!rules.problem().moves(Walker::First).cuts_corners),
        misuse: |_, _| None,
        label: "no corner cutting",
        dial: SWITCH,
    },
    RuleOption {
        setting: Setting {
            name: "order",
            value_name: Some("URDL"),
            help: "The order in which the straight neighbours are tried: up, right, down, left",
            set: |options, text| store(&mut options.order, text.parse()),
        },
        value: |rules| rules.order().to_string(),
        misuse: |_, _| None,
        label: "neighbour order",
        dial: Dial::Choice(&["URDL", "RDLU", "DLUR", "LURD", "UDLR", "LRUD", "DURL", "RLDU"]),
    },
];

impl RuleOption {
    pub fn named(name: &str) -> Option<&'static Self> {
        RULE_OPTIONS.iter().find(|option| option.setting.name == name)
    }
}

fn store<T>(field: &mut Option<T>, value: Result<T, &'static str>) -> Result<(), &'static str> {
    value.map(|value| *field = Some(value))
}

fn one_or_two<T: FromStr>(text: &str) -> Result<Pair<T>, T::Err> {
    let (first, second) = text.split_once(',').unwrap_or((text, text));
    Ok(Pair([first.trim().parse()?, second.trim().parse()?]))
}

/// Only walkers who meet can differ.
fn for_each_walker<T: Display>(rules: &Rules, value: impl Fn(Walker) -> T) -> String {
    let first = value(Walker::First);
    if rules.problem().is_meeting() {
        format!("{first},{}", value(Walker::Second))
    } else {
        first.to_string()
    }
}

fn switch(is_on: bool) -> String {
    if is_on { "yes" } else { "no" }.into()
}

fn misused(spelling: &str, is_misused: bool) -> Option<String> {
    is_misused.then(|| spelling.into())
}

fn has_ghosts(problem: &Problem) -> bool {
    matches!(problem.hazard, Some(Hazard::ThroughWalls { .. }))
}

fn has_fire(problem: &Problem) -> bool {
    problem.hazard == Some(Hazard::ThroughFloor)
}

fn has_bar(problem: &Problem) -> bool {
    problem.fronts[Walker::First].is_some_and(|front| front.barred.is_some())
}
