//! Turns a doubt about a file into whole commands that would settle it.

use std::fmt::Write;

use crate::format::{Flag, ReadError};
use crate::shell;
use crate::text::{Origin, capitalised};

/// The error's causes, and then this very command again for each reading of the file.
pub(super) fn with_commands(error: ReadError, origin: Origin) -> anyhow::Error {
    let Some(doubt) = error.doubt() else { return error.into() };
    let typed = Vec::from_iter(std::env::args_os().map(|argument| argument.to_string_lossy().into_owned()));
    let mut commands = String::new();
    for (condition, flags) in doubt.choices(origin) {
        let _ = write!(commands, "\n\n{}:\n  {}", capitalised(condition), amended(&typed, &flags));
    }
    Advice { error, commands }.into()
}

/// For a command that has no flags for reading.
pub(super) fn without_commands(error: anyhow::Error) -> anyhow::Error {
    let commands = "\n\n`ripplemaze convert --format judge` takes the flags that settle this.".into();
    error.downcast().map_or_else(|other| other, |Advice { error, .. }| Advice { error, commands }.into())
}

/// What is wrong, in one line.
pub(super) fn first_cause(error: &anyhow::Error) -> String {
    let unread = error.downcast_ref::<Advice>().map(|advice| &advice.error).or(error.downcast_ref());
    unread.map_or_else(|| error.to_string(), |unread| unread.first_cause().into())
}

/// A report that is printed as it is.
#[derive(Debug, thiserror::Error)]
#[error("{}{commands}", error.causes())]
pub(super) struct Advice {
    error: ReadError,
    commands: String,
}

/// The command that was `typed`, with `flags` in place of any of their names.
fn amended(typed: &[String], flags: &[Flag]) -> String {
    let is_replaced = |word: &str| flags.iter().any(|(name, _)| word.strip_prefix("--") == Some(name));
    let (mut words, mut rest) = (Vec::new(), typed.iter().skip(1));
    while let Some(word) = rest.next().filter(|&word| word != "--") {
        if is_replaced(word) {
            rest.next();
        } else if !word.split_once('=').is_some_and(|(name, _)| is_replaced(name)) {
            words.push(shell::word(word));
        }
    }
    words.push(shell::flags(flags));
    if rest.len() > 0 {
        words.extend(["--".into()].into_iter().chain(rest.map(|word| shell::word(word))));
    }
    let program = typed.first().map_or("ripplemaze", String::as_str);
    format!("{} {}", shell::word(program), words.join(" "))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn new_flags_take_the_place_of_old_ones_and_come_before_the_dashes() {
        let typed =
            ["ripplemaze", "solve", "--wall", "x", "--lines=2", "--json", "--", "-a b"].map(String::from);
        let flags = [("wall", "x,*".into()), ("lines", "3-4".into())];
        assert_eq!(amended(&typed, &flags), "ripplemaze solve --json --wall 'x,*' --lines 3-4 -- '-a b'");
    }
}
