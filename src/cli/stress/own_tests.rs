//! The tests that `--input` names, and the answers that may lie beside them.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use crate::cli::args::MazeArgs;
use crate::cli::{advice, warn};
use crate::format::Judge;
use crate::maze::Maze;
use crate::program::mark;
use crate::rules::Rules;
use crate::stress::Attempt;
use crate::text::path_name;

const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

pub(super) struct OwnTest {
    pub path: PathBuf,
    pub cases: Vec<Maze>,
    /// The file beside it and its text, if that has another answer than the engine's.
    other_answer: Option<(PathBuf, String)>,
}

/// A file in a folder that is no legal input is passed over, with a warning.
pub(super) fn read_all(paths: &[PathBuf], rules: Rules) -> anyhow::Result<Vec<OwnTest>> {
    let mut tests = Vec::new();
    for path in paths {
        if !path.is_dir() {
            tests.push(OwnTest::read(path, rules)?);
            continue;
        }
        let before = tests.len();
        for file in inputs_in(path).with_context(|| format!("cannot read {}", path_name(path)))? {
            match OwnTest::read(&file, rules) {
                Ok(test) => tests.push(test),
                Err(error) => {
                    warn(format!("{} is left out: {}", path_name(&file), advice::first_cause(&error)))
                }
            }
        }
        ensure!(tests.len() > before, "there is no test in {}", path_name(path));
    }
    Ok(tests)
}

/// Its `.in` files or, if it has none, all but the answers. `2.in` comes before `10.in`.
fn inputs_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let has_extension =
        |path: &Path, wanted: &str| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted));
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let mut files = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|path| path.is_file() && !is_hidden(path));
    if files.iter().any(|path| has_extension(path, "in")) {
        files.retain(|path| has_extension(path, "in"));
    } else {
        files.retain(|path| !ANSWER_EXTENSIONS.iter().any(|wanted| has_extension(path, wanted)));
    }
    files.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    Ok(files)
}

impl OwnTest {
    fn read(path: &Path, rules: Rules) -> anyhow::Result<Self> {
        let (judge, name) = (Judge::of(rules.mode()), path_name(path));
        let args = MazeArgs { maze: Some(path.into()), mode: Some(rules.mode()), ..MazeArgs::default() };
        let cases =
            Vec::from_iter(args.cases().map_err(advice::without_commands)?.into_iter().map(|case| case.maze));
        ensure!(
            cases.len() == 1 || judge.takes_several_cases(),
            "this judge's input is one case, and {name} has more"
        );
        if let Some(objection) = cases.iter().find_map(|maze| judge.refusal(maze)) {
            bail!("{name} is not a legal input, so a program may fail on it: {objection}");
        }
        let other_answer = answer_beside(path)?.filter(|(_, text)| mark(&cases, rules, text).is_some());
        if let Some((file, text)) = &other_answer {
            let crossing = rules.with_option("through-knights", "yes");
            let hint =
                if mark(&cases, crossing, text).is_none() { "; with --through-knights it is" } else { "" };
            warn(format!("{} is not ripplemaze's answer to {name}{hint}", path_name(file)));
        }
        Ok(Self { path: path.into(), cases, other_answer })
    }

    /// What there is to say for a program that has failed this test.
    pub fn dissent(&self, failure: &Attempt) -> Option<String> {
        let (file, text) = self.other_answer.as_ref()?;
        let agrees = failure.execution.answer()?.split_whitespace().eq(text.split_whitespace());
        let (test, file) = (path_name(&self.path), path_name(file));
        agrees.then(|| {
            format!("On {test} your program agrees with {file}. If that is a judge's answer, the judge has other rules.")
        })
    }
}

fn answer_beside(test: &Path) -> anyhow::Result<Option<(PathBuf, String)>> {
    let extensions = ANSWER_EXTENSIONS.into_iter().flat_map(|lower| [lower.into(), lower.to_uppercase()]);
    let mut names = extensions.map(|extension| test.with_extension(extension));
    let Some(path) = names.find(|path| path != test && path.is_file()) else { return Ok(None) };
    let bytes = std::fs::read(&path).with_context(|| format!("cannot read {}", path_name(&path)))?;
    // A byte order mark decides the encoding, as PowerShell's `>` needs.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Some((path, text.into_owned())))
}
