//! Holds the manual to the product: its examples are run, and its order of modules is checked.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { files_in(&path, extension) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

/// A block marked `file=NAME` is written out. In a `console` block, a command must print what
/// follows it or, where nothing does, succeed. The viewer gets as far as asking for a terminal.
#[cfg(unix)]
#[test]
fn every_example_runs_as_shown() {
    let binary_folder = Path::new(env!("CARGO_BIN_EXE_ripplemaze")).parent().unwrap();
    let search_path = format!("{}:{}", binary_folder.display(), std::env::var("PATH").unwrap());
    let mut examples = 0;
    for page in
        files_in(&Path::new(ROOT).join("docs"), "md").into_iter().chain([Path::new(ROOT).join("README.md")])
    {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), tempfile::tempdir().unwrap());
        for (kind, body) in
            text.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
        {
            if let Some((_, name)) = kind.split_once("file=") {
                fs::write(folder.path().join(name), body).unwrap();
            }
            for example in format!("\n{body}").split("\n$ ").skip(1).filter(|_| kind == "console") {
                let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
                let mut shell = std::process::Command::new("sh");
                shell
                    .args(["-c", &format!("exec 2>&1; {command}")])
                    .current_dir(&folder)
                    .env("PATH", &search_path);
                let output = shell.output().unwrap();
                let printed = String::from_utf8(output.stdout).unwrap();
                if expected.is_empty() {
                    assert!(
                        output.status.success() || printed.starts_with("error: the viewer needs a terminal"),
                        "{command}\n{printed}"
                    );
                } else {
                    assert_eq!(printed.trim_end(), expected, "{command}");
                }
                examples += 1;
            }
        }
    }
    assert!(examples > 20);
}

#[test]
fn modules_import_only_from_those_listed_above_them() {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/architecture.md")).unwrap();
    let table = page.split("\n## ").find(|section| section.starts_with("Modules")).unwrap();
    let order: Vec<&str> =
        table.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).collect();
    let source = Path::new(ROOT).join("src");
    for file in files_in(&source, "rs") {
        let module = file
            .strip_prefix(&source)
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        let is_test = file.ends_with("tests.rs") || file.parent().unwrap().ends_with("tests");
        if ["lib", "main", "testing"].contains(&module) || is_test {
            continue;
        }
        let rank = order
            .iter()
            .position(|&listed| listed == module)
            .unwrap_or_else(|| panic!("{module} is not listed"));
        let code = fs::read_to_string(&file).unwrap();
        for later in &order[rank + 1..] {
            let import = regex::Regex::new(&format!(r"crate::(\{{[^}}]*)?\b{later}\b")).unwrap();
            assert!(!import.is_match(&code), "{} imports {later}", file.display());
        }
    }
}
