//! The command line: a file for each subcommand.

mod advice;
mod args;
mod completion;
mod convert;
mod explain;
mod export;
mod generate;
mod options;
mod solve;
mod stress;
mod trace;
mod view;

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::format::{Input, ReadError, bundled};
use crate::platform;
use crate::program::Interrupted;
use crate::text::{path_name, suggestion};
use crate::tui::{self, Headless, Launch};

const BAD_INPUT: u8 = 2;
/// As shells report a process that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// Watch breadth-first search ripple through a maze, step by step.
///
/// With no maze, the viewer plays a showcase. In it, ? lists the keys.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, max_term_width = 100, after_help = examples())]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    view: view::View,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print the answer as the judge expects it
    #[command(
        after_help = "Examples:\n  ripplemaze solve sample\n  ripplemaze solve --json --mode path < maze.txt"
    )]
    Solve(solve::Solve),
    /// Tell the story of the answer, or why there is none
    #[command(after_help = "Example:\n  ripplemaze explain closing-door")]
    Explain(explain::Explain),
    /// Draw or change a maze, by keyboard and mouse
    #[command(after_help = "Examples:\n  ripplemaze edit maze.txt\n  ripplemaze edit new.txt --size 12x20")]
    Edit(view::Edit),
    /// Take a lesson on BFS
    #[command(after_help = "Examples:\n  ripplemaze learn queue\n  ripplemaze learn my-lesson.toml")]
    Learn(view::Learn),
    /// Save a search or a lesson as slides, an animation, a web page or a worksheet
    #[command(
        after_help = "Examples:\n  ripplemaze export spiral -o spiral.gif\n  ripplemaze export --lesson queue -o queue.html\n  ripplemaze export sample --worksheet -o sheet.html"
    )]
    Export(export::Export),
    /// Print a new maze
    #[command(
        after_help = "Example:\n  ripplemaze gen --mode ghosts --size 25x40 --style cave --seed 7 | ripplemaze"
    )]
    Gen(generate::Generate),
    /// Print a maze in a judge's format or as a drawing
    #[command(
        after_help = "Example:\n  ripplemaze convert maze.txt --format judge --mode meet | ./my-solution"
    )]
    Convert(convert::Convert),
    /// Find a small input on which your contest program fails
    #[command(after_help = "Example:\n  ripplemaze stress --mode ghosts -- python3 solution.py")]
    Stress(stress::StressArgs),
    /// Watch your program's own search beside the right one, from its first fault
    #[command(after_help = "Example:\n  ripplemaze trace failing.txt -- ./solution")]
    Trace(trace::TraceArgs),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, as roff
    Man,
}

fn examples() -> String {
    let names: Vec<&str> = bundled::MAZES.iter().map(|maze| maze.name).collect();
    format!(
        "Examples:\n  ripplemaze                      Play the showcase\n  ripplemaze maze.txt --mode path Step through your own maze\n  \
         ripplemaze solve sample         Print an answer\n  ripplemaze learn                Take a lesson\n\nBundled mazes: {}",
        names.join(", ")
    )
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    completion::answer_the_shell();
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => {
            let first_word = std::env::args_os().nth(1).unwrap_or_default();
            let Some(message) = mistyped_command(first_word.as_ref()) else { error.exit() };
            tell("error", message);
            return BAD_INPUT.into();
        }
    };
    // A terminal that has closed is no longer one.
    let was_terminal = io::stdout().is_terminal();
    let mut out = BufWriter::new(io::stdout());
    let result = cli.run(&mut out);
    // Answers that came before an error are printed before it.
    let is_closed = |error: &io::Error| {
        error.kind() == ErrorKind::BrokenPipe || was_terminal && !io::stdout().is_terminal()
    };
    let flushed = out.flush().or_else(|error| if is_closed(&error) { Ok(()) } else { Err(error) });
    match result.and_then(|code| Ok(flushed.map(|()| code)?)) {
        Ok(code) => code,
        Err(error) if error.downcast_ref().is_some_and(is_closed) => ExitCode::SUCCESS,
        Err(error) if error.is::<Interrupted>() => INTERRUPTED.into(),
        Err(error) => {
            if error.is::<ReadError>() || error.is::<advice::Advice>() {
                let _ = writeln!(io::stderr(), "{}", error.root_cause());
            } else {
                tell("error", format!("{error:#}"));
            }
            BAD_INPUT.into()
        }
    }
}

/// The viewer that these arguments open, on a screen of that size that is no terminal.
///
/// # Errors
/// If the arguments are wrong, or do not open the viewer.
pub fn headless(arguments: &[&str], width: u16, height: u16) -> anyhow::Result<Headless> {
    Ok(Headless::new(launch(arguments)?, width, height))
}

pub(crate) fn launch(arguments: &[&str]) -> anyhow::Result<Launch> {
    Cli::try_parse_from(["ripplemaze"].iter().chain(arguments))?.launch()
}

impl Cli {
    fn run(&self, out: &mut impl Write) -> anyhow::Result<ExitCode> {
        platform::survive_the_file_size_limit()?;
        match &self.command {
            Some(Command::Solve(solve)) => solve.run(out)?,
            Some(Command::Explain(explain)) => explain.run(out)?,
            Some(Command::Export(export)) => export.run()?,
            Some(Command::Gen(generate)) => generate.run(out)?,
            Some(Command::Convert(convert)) => convert.run(out)?,
            Some(Command::Stress(stress)) => return stress.run(out),
            Some(Command::Trace(trace)) if !io::stdout().is_terminal() => return trace.run(out),
            Some(Command::Learn(learn)) if learn.list => view::Learn::print_list(out)?,
            Some(Command::Completions { shell }) => completion::write_script(*shell, out)?,
            Some(Command::Man) => write_manual(out)?,
            None | Some(Command::Edit(_) | Command::Learn(_) | Command::Trace(_)) => {
                // Without a terminal, standard input is not waited for.
                if self.command.is_none() && self.view.named().is_none() {
                    tui::require_terminal()?;
                }
                tui::run(self.launch()?)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }

    fn launch(&self) -> anyhow::Result<Launch> {
        match &self.command {
            Some(Command::Edit(edit)) => edit.launch(),
            Some(Command::Learn(learn)) => learn.launch(),
            Some(Command::Trace(trace)) => trace.launch(),
            Some(_) => anyhow::bail!("this command does not open the viewer"),
            None => self.view.launch().map_err(|error| {
                self.view.named().and_then(mistyped_command).map_or(error, anyhow::Error::msg)
            }),
        }
    }
}

/// What to say if `word` is no file, and is nearly a subcommand.
fn mistyped_command(word: &Path) -> Option<String> {
    let (cli, name) = (Cli::command(), path_name(word));
    let is_known =
        name.starts_with('-') || cli.find_subcommand(&name).is_some() || Input::named(word).is_ok();
    let hint = suggestion(&name, cli.get_subcommands().map(clap::Command::get_name));
    (!is_known && !hint.is_empty())
        .then(|| format!("there is no command, file or bundled maze `{name}`{hint}"))
}

/// One page, with a section for each command.
fn write_manual(out: &mut impl Write) -> io::Result<()> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let page = clap_mangen::Man::new(cli.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    for command in cli.get_subcommands() {
        let (page, mut sections) = (clap_mangen::Man::new(command.clone()), Vec::new());
        page.render_synopsis_section(&mut sections)?;
        page.render_options_section(&mut sections)?;
        if command.get_after_help().is_some() {
            page.render_extra_section(&mut sections)?;
        }
        let about = command.get_about().unwrap_or_default();
        write!(
            out,
            ".SH \"RIPPLEMAZE {}\"\n{about}.\n{}",
            command.get_name().to_uppercase(),
            String::from_utf8_lossy(&sections).replace(".SH EXTRA", ".PP").replace(".SH ", ".SS ")
        )?;
    }
    page.render_extra_section(out)
}

/// Shown on standard error, if that is a terminal.
fn progress_bar(label: &'static str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {pos}/{len} {wide_bar}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_message(label).with_finish(ProgressFinish::AndClear)
}

fn note(message: impl Display) {
    tell("note", message);
}

fn warn(message: impl Display) {
    tell("warning", message);
}

fn tell(level: &str, message: impl Display) {
    // Unlike `eprintln!`, this does not panic when standard error is closed.
    let _ = writeln!(io::stderr(), "{level}: {message}");
}
