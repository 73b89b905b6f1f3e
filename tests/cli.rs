//! The commands, as a user runs them.

mod common;

use std::fs;
use std::path::Path;

use common::{BINARY, Output, ROOT, run_in};
use serde_json::json;

fn run(arguments: &str, input: &str) -> Output {
    run_in(Path::new(ROOT), &Vec::from_iter(arguments.split_whitespace()), input.as_bytes())
}

#[track_caller]
fn assert_refused(output: &Output, cause: &str) {
    assert!(output.code == Some(2) && output.stderr.contains(cause), "{output:#?}");
}

/// Mazes that users have saved must keep opening: these files are never edited.
#[test]
fn saved_mazes_open_whole() {
    for (name, answers) in
        [("maze", "6\n"), ("maze-with-options", "7\nIMPOSSIBLE\n"), ("maze-with-thin-walls", "7\n2\n")]
    {
        let path = format!("tests/saved/{name}.txt");
        let saved = fs::read_to_string(format!("{ROOT}/{path}")).unwrap();
        assert_eq!(run(&format!("convert {path} --format drawn"), "").stdout, saved);
        assert_eq!(run(&format!("solve {path}"), "").stdout, answers);
    }
}

#[test]
fn json_has_an_object_a_line() {
    let output = run("solve --json --origin 1", "1 5\nM...G\n1 3\nMXG\n");
    let objects: Vec<serde_json::Value> =
        output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let routes = json!([
        {"walker": "M", "start": [1, 1], "turns": [[[1, 2], [1, 3], [1, 4]]]},
        {"walker": "G", "start": [1, 5], "turns": [[[1, 4]]]},
    ]);
    assert_eq!(
        objects[0],
        json!({"mode": "ghosts", "answer": 1, "meeting": [1, 4], "reached": [4, 2], "routes": routes})
    );
    assert_eq!(
        objects[1],
        json!({"mode": "ghosts", "answer": null, "meeting": null, "reached": [1, 1], "routes": null})
    );
}

#[test]
fn cases_before_a_bad_one_are_answered_in_order_however_large() {
    for width in [5, 100_001] {
        let case = |extra: usize| format!("1 {}\nM{}G\n", width + extra, ".".repeat(width + extra - 2));
        let output = run("solve", &[case(0), case(4), case(8), "1 3\nM?G\n".into(), case(0)].concat());
        assert_eq!(
            output.stdout,
            Vec::from_iter((0..3).map(|more| format!("{}\n", width / 4 + more))).concat()
        );
        assert_refused(&output, "<stdin>:8:2");
    }
}

#[test]
fn large_cases_are_solved_and_animated_where_no_thread_can_start() {
    let folder = tempfile::tempdir().unwrap();
    let case = format!("1 200001\nM{}G\n", ".".repeat(199_999));
    fs::write(folder.path().join("m.txt"), case.repeat(3)).unwrap();
    let without_threads = |arguments: &[&str]| {
        let mut command = std::process::Command::new(BINARY);
        // No system has room for a stack of this size.
        command.args(arguments).current_dir(&folder).env("RUST_MIN_STACK", (1_u64 << 60).to_string());
        command.output().unwrap()
    };
    assert_eq!(without_threads(&["solve", "m.txt"]).stdout, b"50000\n50000\n50000\n");
    assert!(without_threads(&["export", "sample", "-o", "a.gif"]).status.success());
}

#[test]
fn solve_gives_the_true_answer_and_notes_the_other_rule() {
    assert_eq!(run("solve dfs-detour --search dfs", "").stdout, "11\n");
    let output = run("solve", "3 2\n2 3 4\n0 0 0\n");
    assert!(
        output.stdout == "5\n" && output.stderr.lines().count() == 1 && output.stderr.contains("3 steps"),
        "{output:#?}"
    );
    assert_eq!(run("solve best-shrubbery", "").stderr, "");
}

#[test]
fn mistakes_in_usage_are_named() {
    for (arguments, cause) in [
        ("solve sampel", "did you mean `sample`"),
        ("solve tests/saved/maez.txt", "did you mean `maze.txt`"),
        ("slove", "did you mean `solve`"),
        ("slove maze.txt", "did you mean `solve`"),
        ("learn qeueu", "did you mean `queue`"),
        ("sample", "ripplemaze solve"),
        ("solve sample --ghost-speed 3", "--ghost-speed is for ghosts"),
        ("solve sample --mode path --moves 8,4", "--moves"),
        ("solve sample --steps 0,1", "from 1"),
        ("solve sample --case 2", "has 1 case"),
        ("solve sample --from 1,1", "is a wall"),
        ("solve sample --from 2,4", "two different cells"),
        ("solve sample --origin 1 --to 0,1", "counted from 1"),
        ("solve src", "cannot read src"),
        ("gen --size 8000x8000", "limit"),
        ("solve sample --order DDUR", "each of U, R, D and L once"),
    ] {
        assert_refused(&run(arguments, ""), cause);
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::File::create(folder.path().join("huge")).unwrap().set_len((256 << 20) + 1).unwrap();
    assert_refused(&run_in(folder.path(), &["solve", "huge"], b""), "256 MiB");
}

#[test]
fn convert_reports_what_a_judge_would_not_take() {
    let output = run("convert --format judge", "A#ZZ\nZ.*B\n");
    assert_eq!(output.stdout, "1\n2 4\nMXZZ\nZ..G\n");
    assert!(
        output.stderr.contains("exactly 2 ghosts") && output.stderr.contains("1 shrubbery"),
        "{output:#?}"
    );
}

#[test]
fn the_judges_limits_are_those_of_their_statements() {
    let warnings = |mode: &str, rows: usize, cols: usize| {
        let top = format!("{:.<cols$}\n", "AZZB");
        let maze = top + &format!("{}\n", ".".repeat(cols)).repeat(rows - 1);
        run(&format!("convert --format judge --mode {mode}"), &maze).stderr
    };
    assert_eq!(warnings("ghosts", 2, 799), "");
    assert!(warnings("ghosts", 2, 800).contains("from 2x2 to 799x799"));
    assert!(warnings("ghosts", 1, 9).contains("from 2x2 to 799x799"));
    assert!(!warnings("meet", 1, 1000).contains("the judge's mazes"));
    assert!(warnings("meet", 1, 1001).contains("from 1x1 to 1000x1000"));
}

#[test]
fn a_closed_pipe_is_quiet() {
    for arguments in [
        &["gen", "--size", "999x999"][..],
        &["completions", "bash"],
        &["man"],
        &["solve", "sample", "--json"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = std::process::Command::new(BINARY).args(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn no_letter_is_one_walker_in_the_file_and_the_other_in_the_answer() {
    for mode in ["meet", "ghosts", "knights", "path"] {
        let output = run(&format!("solve --json --mode {mode}"), "A*B\n");
        let routes = &serde_json::from_str::<serde_json::Value>(&output.stdout).unwrap()["routes"];
        assert_eq!(routes[0]["start"], json!([0, 0]));
        assert!(routes[0]["walker"] != "B" && routes[1]["walker"] != "A", "{mode}: {routes}");
    }
}

#[test]
fn explain_tells_a_route_in_runs() {
    let told = |arguments: &str, maze| {
        let text = run(&format!("explain {arguments}"), maze).stdout;
        text.rsplit("\n\n").next().unwrap().to_owned()
    };
    assert_eq!(
        told("", "A...\n###.\n..B.\n"),
        "A starts at (0,0):\n  3 right, to (0,3)\n  2 down, to (2,3)\n  1 left, to (2,2)\n"
    );
    assert_eq!(
        told("--mode knights", "A.*.B\n"),
        "Bessie starts at (0,0):\n  2 right, to (0,2), the shrubbery\n  2 right, to (0,4)\n"
    );
    assert_eq!(told("--mode terrain", "A35B\n"), "A starts at (0,0):\n  3 right, to (0,3), for 9\n");
    assert_eq!(
        told("--mode escape", "F####\n#A...\n#####\n"),
        "A starts at (1,1):\n  4 right, out of the maze, by minute 4\n"
    );
}

#[test]
fn explain_gives_the_facts_as_json() {
    let facts = |arguments: &str, maze| -> serde_json::Value {
        serde_json::from_str(&run(&format!("explain --json {arguments}"), maze).stdout).unwrap()
    };
    assert_eq!(
        facts("--origin 1 --toggle 2,3", "A.#.#.\n....B#\n"),
        json!({
            "mode": "path", "answer": 5, "shortest_routes": 2,
            "route_cells": [[1, 1], [1, 2], [2, 1], [2, 2], [2, 3], [2, 4], [2, 5]],
            "must_pass": [[2, 2], [2, 3], [2, 4]], "unreachable": 1, "dead_ends": [[1, 4]],
            "spare": null, "shrubberies": [], "helpful_walls": [],
            "toggled": [{"cell": [2, 3], "answer": null}], "left_out": [],
        })
    );
    assert_eq!(facts("", "Z.....M..G\n")["spare"], json!({"turns": 1, "tightest": [0, 6]}));
    let field = run("gen --mode terrain --style open --size 80x80 --seed 1", "").stdout;
    let field = field.replace(|letter: char| letter.is_ascii_digit(), ".");
    assert_eq!(facts("", &field)["left_out"], json!(["shortest_routes", "helpful_walls"]));
    assert_refused(&run("explain --toggle 0,0", "A.B\n"), "a piece");
    assert_refused(&run("explain --toggle 1,0", "A.B\n"), "outside");
}

#[test]
fn gen_writes_a_judge_s_tests_and_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_in(folder.path(), &Vec::from_iter(arguments.split(' ')), b"");
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(run("gen --mode meet --answer 5 --seed 1 --count 3 --out new/tests").code, Some(0));
    for number in 1..=3 {
        assert_eq!(read(&format!("new/tests/{number}.out")), "YES\n5\n");
        assert_eq!(run(&format!("solve new/tests/{number}.in")).stdout, "YES\n5\n");
    }
    assert_eq!(run("gen --mode meet --answer 5 --seed 3 --format judge").stdout, read("new/tests/3.in"));

    fs::write(folder.path().join("2.out"), "mine").unwrap();
    assert_refused(&run("gen --count 2 --out ."), "2.out exists");
    assert!(read("2.out") == "mine" && !folder.path().join("1.in").exists());
    assert_refused(&run("gen --size 3x3 --answer 50 --out none"), "found no 3x3 maze with the answer 50");
    assert!(!folder.path().join("none").exists());
    assert_refused(&run("gen --ghosts 2"), "path mode has no ghosts");
    assert_refused(&run("gen --mode meet --starts 2"), "must be 1");
}

#[test]
fn completion_offers_bundled_names_beside_files() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("spy.txt"), "").unwrap();
    let offers = |line: &str| {
        let mut command = std::process::Command::new(BINARY);
        command.env("RIPPLEMAZE_COMPLETE", "fish").current_dir(folder.path()).args(["--", "ripplemaze"]);
        String::from_utf8(command.args(line.split(' ')).output().unwrap().stdout).unwrap()
    };
    assert_eq!(offers("solve sp"), "spiral\nspy.txt\n");
    assert_eq!(offers("spi"), "spiral\n");
    assert_eq!(offers("learn sp"), "speeds\nspy.txt\n");
    assert_eq!(offers("export --lesson qu"), "queue\n");
    assert!(run("completions fish", "").stdout.contains("RIPPLEMAZE_COMPLETE=fish"));
}

#[test]
fn the_manual_page_has_each_command_s_examples() {
    let page = run("man", "").stdout;
    assert!(page.contains("ripplemaze explain closing\\-door") && page.contains("ripplemaze learn queue"));
}
