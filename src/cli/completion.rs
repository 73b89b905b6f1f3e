//! Completion. The shell's script asks this very program, so it can offer bundled names beside files.

use std::ffi::OsStr;
use std::io::{self, Write};

use clap::{Arg, Command, CommandFactory};
use clap_complete::engine::ValueCompleter;
use clap_complete::env::Shells;
use clap_complete::{ArgValueCompleter, CompleteEnv, CompletionCandidate, PathCompleter, Shell};

use super::Cli;
use crate::format::bundled::MAZES;
use crate::lesson::LESSONS;

/// The script sets it to its shell's name.
const VARIABLE: &str = "RIPPLEMAZE_COMPLETE";

pub(super) fn write_script(shell: Shell, out: &mut impl Write) -> io::Result<()> {
    let shells = Shells::builtins();
    let completer = shells.completer(&shell.to_string()).ok_or(io::ErrorKind::Unsupported)?;
    completer.write_registration(VARIABLE, "ripplemaze", "ripplemaze", "ripplemaze", out)
}

/// If it is the script that has started the process, this answers it and exits.
pub(super) fn answer_the_shell() {
    let command = || {
        let mut command = Cli::command();
        // Subcommands get their arguments only now.
        command.build();
        with_bundled_names(command)
    };
    CompleteEnv::with_factory(command).var(VARIABLE).complete();
}

fn with_bundled_names(command: Command) -> Command {
    let offer = |arg: Arg| {
        let bundled = match arg.get_id().as_str() {
            "maze" | "more" => MAZES,
            "lesson" => LESSONS,
            _ => return arg,
        };
        arg.add(ArgValueCompleter::new(move |typed: &OsStr| {
            let names = bundled
                .iter()
                .map(|file| file.name)
                .filter(|name| name.starts_with(&*typed.to_string_lossy()));
            names.map(CompletionCandidate::new).chain(PathCompleter::any().complete(typed)).collect()
        }))
    };
    command.mut_args(offer).mut_subcommands(with_bundled_names)
}
