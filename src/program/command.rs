//! The words that start the user's program.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use crate::shell;
use crate::text::printable;

/// By a source file's extension: the command that builds it, if any, and the one that runs it.
const LANGUAGES: &[(&[&str], Option<&str>, &str)] = &[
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

    pub(super) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    pub(super) fn cannot_run(&self) -> String {
        let (path, name) = (Path::new(&self.program), printable(&self.program.to_string_lossy()));
        let hint = if let Some(advice) = advice_for_source(path) {
            format!(", which is source code; {advice}")
        } else if path.is_file() && path.components().count() == 1 {
            format!("; for the file here, write `./{name}`")
        } else if !path.exists() && name.contains(' ') {
            "; it runs without a shell, so give each word separately".into()
        } else {
            String::new()
        };
        format!("cannot run `{name}`{hint}")
    }
}

fn advice_for_source(path: &Path) -> Option<String> {
    let extension = path.extension().filter(|_| path.is_file())?.to_str()?.to_lowercase();
    let (_, build, run) =
        LANGUAGES.iter().find(|(extensions, ..)| extensions.contains(&extension.as_str()))?;
    let filled = |command: &str| command.replace("FILE", &shell::argument(path));
    let first = build.map(|build| format!("build it with `{}`, and ", filled(build)));
    Some(format!("{}give `{}` as the command", first.unwrap_or_default(), filled(run)))
}
