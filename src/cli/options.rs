//! Puts the tables of reading and rule options on the command line.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::format::{READING_OPTIONS, ReadOptions};
use crate::rules::{Dial, Given, RULE_OPTIONS, RuleOptions, Setting};

pub(super) trait Table: Default + Send + Sync + 'static {
    const HEADING: &str;

    /// Each with the values that a shell may complete.
    fn settings() -> impl Iterator<Item = (&'static Setting<Self>, &'static [&'static str])>;
}

impl Table for ReadOptions {
    const HEADING: &str = "Reading";

    fn settings() -> impl Iterator<Item = (&'static Setting<Self>, &'static [&'static str])> {
        READING_OPTIONS.iter().map(|setting| (setting, &[][..]))
    }
}

impl Table for RuleOptions {
    const HEADING: &str = "Rules";

    fn settings() -> impl Iterator<Item = (&'static Setting<Self>, &'static [&'static str])> {
        RULE_OPTIONS.iter().map(|option| {
            (&option.setting, if let Dial::Choice(values) = option.dial { values } else { &[] })
        })
    }
}

#[derive(Clone, Default)]
pub(super) struct TableArgs<T: 'static>(pub Given<T>);

impl<T: Table> clap::Args for TableArgs<T> {
    fn augment_args(command: Command) -> Command {
        command.args(T::settings().map(|(setting, usual)| {
            let arg = Arg::new(setting.name).long(setting.name).help(setting.help).help_heading(T::HEADING);
            match setting.value_name {
                Some(name) => arg
                    .value_name(name)
                    .allow_hyphen_values(true)
                    .hide_possible_values(true)
                    .value_parser(Check { setting, usual }),
                None => arg.action(ArgAction::SetTrue),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Table> clap::FromArgMatches for TableArgs<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut args = Self::default();
        args.update_from_arg_matches(matches).map(|()| args)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for (setting, _) in T::settings() {
            let value = match setting.value_name {
                Some(_) => matches.get_one::<String>(setting.name).map(String::as_str),
                None => matches.get_flag(setting.name).then_some("yes"),
            };
            let added = value.map_or(Ok(()), |value| self.0.add(setting, value));
            added.map_err(|expected| clap::Error::raw(clap::error::ErrorKind::InvalidValue, expected))?;
        }
        Ok(())
    }
}

/// Lets clap report a bad value in its own way.
struct Check<T: 'static> {
    setting: &'static Setting<T>,
    usual: &'static [&'static str],
}

impl<T> Clone for Check<T> {
    fn clone(&self) -> Self {
        Self { setting: self.setting, usual: self.usual }
    }
}

impl<T: Table> TypedValueParser for Check<T> {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        let set = self.setting.set;
        StringValueParser::new()
            .try_map(move |text| set(&mut T::default(), &text).map(|()| text))
            .parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.usual.is_empty()).then(|| Box::new(self.usual.iter().map(PossibleValue::new)) as _)
    }
}
