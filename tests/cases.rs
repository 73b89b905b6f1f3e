//! Files as people have them, each with what `solve` is to make of it.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Output, ROOT, run_in};

struct Row {
    file: String,
    arguments: String,
    answer: String,
    /// Patterns for standard error.
    error: String,
    note: String,
}

fn folder() -> PathBuf {
    Path::new(ROOT).join("tests/cases")
}

fn rows() -> Vec<Row> {
    let row = |line: &str| {
        let fields: [String; 5] = Vec::from_iter(line.split('\t').map(String::from)).try_into().unwrap();
        let [file, arguments, answer, error, note] = fields;
        Row { file, arguments, answer, error, note }
    };
    fs::read_to_string(folder().join("expected.tsv")).unwrap().lines().skip(1).map(row).collect()
}

impl Row {
    fn solve(&self, maze: &str, input: &[u8]) -> Output {
        run_in(
            &folder(),
            &Vec::from_iter(["solve", maze].into_iter().chain(self.arguments.split_whitespace())),
            input,
        )
    }
}

#[test]
fn every_case_has_its_expected_result() {
    for row in rows() {
        let output = row.solve("-", &fs::read(folder().join(&row.file)).unwrap());
        let context = format!("{} {}: {output:#?}", row.file, row.arguments);
        assert!(output.stdout.split_whitespace().eq(row.answer.split_whitespace()), "{context}");
        assert_eq!(output.code, Some(if row.error.is_empty() { 0 } else { 2 }), "{context}");
        let pattern = regex::Regex::new(&format!("(?i){}{}", row.error, row.note)).unwrap();
        assert!(pattern.is_match(&output.stderr), "{context}");
        assert_eq!(output.stderr.is_empty(), row.error.is_empty() && row.note.is_empty(), "{context}");
    }
}

#[cfg(unix)]
#[test]
fn every_command_that_an_error_suggests_works() {
    let mut suggestions = 0;
    for row in rows().iter().filter(|row| !row.error.is_empty()) {
        let said = row.solve(&row.file, b"").stderr;
        let commands = Vec::from_iter(
            said.lines().filter(|line| line.starts_with("  ") && line.contains(common::BINARY)),
        );
        assert!(!commands.is_empty() || !row.error.contains("--"), "{} gets no command:\n{said}", row.file);
        for command in commands {
            let output = std::process::Command::new("sh")
                .args(["-c", command])
                .current_dir(folder())
                .output()
                .unwrap();
            assert!(output.status.success() && !output.stdout.is_empty(), "{command}\n{output:#?}");
            suggestions += 1;
        }
    }
    assert!(suggestions > 20, "{suggestions}");
}

#[test]
fn a_thin_maze_keeps_its_answer_in_every_form() {
    for mode in ripplemaze::Mode::ALL.map(ripplemaze::Mode::name) {
        let run = |arguments: String, input: &str| {
            run_in(&folder(), &Vec::from_iter(arguments.split(' ')), input.as_bytes())
        };
        let maze =
            run(format!("gen --mode {mode} --size 9x12 --style perfect --seed 3 --format thin"), "").stdout;
        let answer = run("solve".into(), &maze).stdout;
        assert!(
            maze.contains("+---+") && answer.contains(char::is_numeric) && !answer.contains('-'),
            "{maze}{answer}"
        );
        for format in ["box", "underscores", "drawn"].into_iter().chain((mode == "path").then_some("hex")) {
            let converted = run(format!("convert --format {format}"), &maze).stdout;
            let solved = run("solve".into(), &converted);
            assert_eq!((&solved.stdout, solved.stderr.as_str()), (&answer, ""), "{converted}");
        }
    }
}
