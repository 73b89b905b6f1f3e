//! The words that start the user's program.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::anyhow;

use crate::shell;
use crate::text::printable;

/// Extensions, the command that builds such a file, if any, and the one that runs it.
type Toolchain = (&'static [&'static str], Option<&'static str>, &'static str);

const LANGUAGES: &[Toolchain] = &[
    (&["cpp", "cc", "cxx"], Some("g++ -O2 -o solution FILE"), "./solution"),
    (&["c"], Some("gcc -O2 -o solution FILE"), "./solution"),
    (&["rs"], Some("rustc -O -o solution FILE"), "./solution"),
    (&["go"], Some("go build -o solution FILE"), "./solution"),
    (&["py"], None, if cfg!(windows) { "py FILE" } else { "python3 FILE" }),
    (&["java"], None, "java FILE"),
    (&["jar"], None, "java -jar FILE"),
    (&["js", "mjs"], None, "node FILE"),
    (&["rb"], None, "ruby FILE"),
    (&["sh"], None, "sh FILE"),
];

#[derive(Clone, Debug)]
pub(crate) struct CommandLine {
    program: OsString,
    arguments: Vec<OsString>,
}

impl CommandLine {
    pub fn new(words: &[OsString]) -> Self {
        let mut words = words.iter().cloned();
        Self { program: words.next().unwrap_or_default(), arguments: words.collect() }
    }

    /// As the user would type it.
    pub fn quoted(&self) -> String {
        let words = std::iter::once(&self.program).chain(&self.arguments);
        Vec::from_iter(words.map(|word| shell::word(&word.to_string_lossy()))).join(" ")
    }

    /// The files that a rebuild would change: the program, if its path is given, and any source among its arguments.
    pub fn files(&self) -> Vec<PathBuf> {
        let program = Some(PathBuf::from(&self.program)).filter(|path| path.components().count() > 1);
        let is_source = |path: &PathBuf| language_of(path).is_some() && path.is_file();
        let sources = self.arguments.iter().map(PathBuf::from).filter(is_source);
        // Java is given the name of a class, not of its file.
        let classes = self
            .arguments
            .iter()
            .map(|name| Path::new(name).with_extension("class"))
            .filter(|path| path.is_file());
        program.into_iter().chain(sources).chain(classes).collect()
    }

    pub(super) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    pub(super) fn cannot_run(&self, error: &io::Error) -> anyhow::Error {
        let (path, name) = (Path::new(&self.program), printable(&self.program.to_string_lossy()));
        let is_bare = path.components().count() == 1;
        let hint = if path.is_file() && !is_bare && error.kind() == io::ErrorKind::NotFound {
            "What is missing is its interpreter: look at its #! line, and for Windows line ends.".into()
        } else if let Some(advice) = advice_for_source(path) {
            format!("It is source code: {advice}.")
        } else if path.is_file() && is_bare {
            format!("For the file here, write `./{name}`.")
        } else if !path.exists() && name.contains(' ') {
            "It runs without a shell, so give each word separately.".into()
        } else {
            return anyhow!("cannot run `{name}`: {error}");
        };
        anyhow!("cannot run `{name}`: {error}\n{hint}")
    }
}

fn language_of(path: &Path) -> Option<&'static Toolchain> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    LANGUAGES.iter().find(|(extensions, ..)| extensions.contains(&extension.as_str()))
}

fn advice_for_source(path: &Path) -> Option<String> {
    let (_, build, run) = language_of(path).filter(|_| path.is_file())?;
    let filled = |command: &str| command.replace("FILE", &shell::argument(path));
    let first = build.map(|build| format!("build it with `{}`, and ", filled(build)));
    Some(format!("{}give `{}` as the command", first.unwrap_or_default(), filled(run)))
}
