//! The rule options, as the rules dialog turns them.

use crate::explain::Words;
use crate::maze::Walker;
use crate::rules::{Dial, RULE_OPTIONS, RuleOption, Rules};
use crate::tui::scroll::cycled;

#[derive(Clone, Copy)]
pub(in crate::tui) struct Knob {
    option: &'static RuleOption,
    /// Where each walker has a value of its own.
    walker: Option<Walker>,
}

impl Knob {
    /// Those that the mode has a use for.
    pub fn all(rules: Rules) -> Vec<Self> {
        let knobs = |option: &'static RuleOption| {
            let walkers =
                if (option.value)(&rules).contains(',') { Walker::BOTH.map(Some).into() } else { vec![None] };
            walkers.into_iter().map(move |walker| Self { option, walker })
        };
        RULE_OPTIONS
            .iter()
            .flat_map(knobs)
            .filter(|knob| knob.turned(rules, 1) != rules || knob.turned(rules, -1) != rules)
            .collect()
    }

    pub fn named(name: &str) -> Option<Self> {
        Some(Self { option: RuleOption::named(name)?, walker: None })
    }

    pub fn label(self, words: Words) -> String {
        self.walker.map_or(self.option.label.into(), |walker| {
            format!("{}'s {}", words.label(walker), self.option.label)
        })
    }

    pub fn value(self, rules: Rules) -> String {
        (self.option.value)(&rules).split(',').nth(self.part()).unwrap_or_default().into()
    }

    pub fn turned(self, rules: Rules, by: i32) -> Rules {
        let current = self.value(rules);
        let next = match self.option.dial {
            Dial::Count => {
                current.parse().map_or(1, |count: u32| count.saturating_add_signed(by).max(1)).to_string()
            }
            Dial::Choice(values) => {
                let is_allowed = |&value: &&str| value == current || self.set(rules, value) != rules;
                let allowed: Vec<&str> = values.iter().copied().filter(is_allowed).collect();
                if allowed.is_empty() { current } else { cycled(&allowed, &current, by).into() }
            }
        };
        self.set(rules, &next)
    }

    fn part(self) -> usize {
        self.walker.map_or(0, |walker| walker as usize)
    }

    fn set(self, rules: Rules, value: &str) -> Rules {
        let whole = (self.option.value)(&rules);
        let mut parts: Vec<&str> = whole.split(',').collect();
        parts[self.part()] = value;
        rules.with_option(self.option.setting.name, &parts.join(","))
    }
}
