//! `stress`, with the product itself under other rules as the contestant's program.

mod common;

use common::{BINARY, Output, ROOT, run_in};

fn stress(folder: &tempfile::TempDir, options: &str, command: &[&str]) -> Output {
    let options = ["stress", "--seed", "1"].into_iter().chain(options.split(' ')).chain(["--"]);
    run_in(folder.path(), &Vec::from_iter(options.chain(command.iter().copied())), b"")
}

#[test]
fn a_right_program_passes_in_every_mode() {
    for mode in ripplemaze::Mode::ALL.map(ripplemaze::Mode::name) {
        let options = format!("--mode {mode} --runs 80");
        let output = stress(&tempfile::tempdir().unwrap(), &options, &[BINARY, "solve", "--mode", mode]);
        let is_told = output.stdout.starts_with("No failure found in 80 inputs (seed 1).\nThe slowest took ");
        assert!(output.code == Some(0) && is_told, "{output:#?}");
    }
}

#[test]
fn a_known_slip_is_shrunk_named_and_saved_beside_earlier_ones() {
    let folder = tempfile::tempdir().unwrap();
    for (mode, slip, named, most_cells, saved) in [
        ("knights", &["--through-knights"][..], "through the Knights", 6, "failing.txt"),
        ("meet", &["--moves", "4"], "C in 4 directions", 9, "failing-2.txt"),
        ("meet", &["--steps", "1,1"], "D 1 step a minute", 9, "failing-3.txt"),
        ("ghosts", &["--ghost-speed", "1"], "ghosts by 1", 9, "failing-4.txt"),
    ] {
        let output = stress(&folder, &format!("--mode {mode}"), &[&[BINARY, "solve"], slip].concat());
        assert!(
            output.code == Some(1)
                && output.stdout.contains(named)
                && output.stdout.contains(&format!("ripplemaze {saved}")),
            "{output:#?}"
        );
        let drawn = run_in(folder.path(), &["convert", saved, "--format", "drawn"], b"").stdout;
        assert!(drawn.lines().skip(1).map(str::len).sum::<usize>() <= most_cells, "{drawn}");
        assert_eq!(run_in(folder.path(), &["convert", saved, "--format", "judge"], b"").stderr, "");
    }
}

#[test]
fn it_starts_from_the_users_own_input() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(format!("{ROOT}/assets/mazes/round-the-knights.txt"), folder.path().join("mine.txt"))
        .unwrap();
    let output =
        stress(&folder, "--mode knights --runs 0 --input mine.txt", &[BINARY, "solve", "--through-knights"]);
    assert!(output.stdout.starts_with("Wrong answer on mine.txt. Shrunk to"), "{output:#?}");
    let agreed = stress(
        &folder,
        "--mode knights --runs 9 --input mine.txt --through-knights",
        &[BINARY, "solve", "--through-knights"],
    );
    assert_eq!(agreed.code, Some(0));
}

#[test]
fn a_folder_of_tests_is_tried_in_order_with_the_answers_beside_them() {
    let folder = tempfile::tempdir().unwrap();
    let write =
        |name: &str, text: &str| std::fs::write(folder.path().join("tests").join(name), text).unwrap();
    std::fs::create_dir(folder.path().join("tests")).unwrap();
    write("1.in", "3 1\n2 4 3\n");
    write("1.out", "\u{feff}2\r\n");
    write("2.in", "3 2\n2 3 4\n0 0 0\n");
    write("2.out", "3\n");
    write("10.in", "3 2\n4 3 2\n0 0 0\n");
    write("11.in", "3 1\n2 0 3\n");
    let options = "--mode knights --runs 0 --input tests";

    let right = stress(&folder, options, &[BINARY, "solve"]);
    assert!(right.stdout.starts_with("No failure found in 3 inputs."), "{right:#?}");
    let warnings = Vec::from_iter(right.stderr.lines());
    assert!(
        warnings[0].ends_with("2.in; with --through-knights it is")
            && warnings[1].contains("11.in is left out")
    );
    assert_eq!(warnings.len(), 2);

    let wrong = stress(&folder, options, &[BINARY, "solve", "--through-knights"]).stdout;
    assert!(wrong.contains("2.in. Shrunk to") && wrong.contains("your program agrees with tests"), "{wrong}");
}

#[test]
fn a_source_file_gets_the_command_that_runs_it() {
    let folder = tempfile::tempdir().unwrap();
    for (file, advice) in
        [("a.cpp", "build it with `g++ -O2 -o solution a.cpp`"), ("a.java", "give `java a.java`")]
    {
        std::fs::write(folder.path().join(file), "// to do").unwrap();
        let output = stress(&folder, "--mode path", &[file]);
        assert!(output.code == Some(2) && output.stderr.contains(advice), "{output:#?}");
    }
}

/// Each script is the right program behind or before a filter.
#[cfg(unix)]
#[test]
fn slips_of_input_and_output_are_told_from_those_of_the_search() {
    let folder = tempfile::tempdir().unwrap();
    for (mode, script, expected) in [
        ("ghosts", "read cases; yes -- -1 | head -n $cases", "prints `-1` on every input."),
        ("path", "SOLVE > answer.txt", "prints nothing on every input. If it opens files"),
        ("meet", "SOLVE | tr A-Z a-z", "letter case"),
        ("flood", "echo ready; SOLVE", "extra text"),
        ("path", "SOLVE | awk '{ print ($1 < 0 ? $1 : $1 + 1) }'", "1 more"),
        ("escape", "SOLVE | sed s/IMPOSSIBLE/-1/", "prints `-1` where there is no answer"),
        (
            "path",
            "awk 'NR == 1 { $0 = $2 \" \" $1; n = $1 } { print } END { exit NR != n + 1 }' > in && SOLVE in",
            "swapped",
        ),
        (
            "knights",
            "awk 'NR == 1 { n = $2 } { print } END { exit NR != n + 1 }' > in && SOLVE in",
            "wrap at 40",
        ),
        ("path", "head -n 61 | SOLVE", "only above about 60 rows: look at the array sizes"),
        ("path", "cat > in; head -n 1 in | awk '$1 > 33 && $2 > 33 { exit 1 }' && SOLVE in", "cells (34x34)"),
        ("terrain", "exit 1", "crashes on every input that was tried. If it opens files"),
    ] {
        let script = script.replace("SOLVE", &format!("'{BINARY}' solve --mode {mode}"));
        let output = stress(&folder, &format!("--mode {mode}"), &["sh", "-c", &script]);
        assert!(output.code == Some(1) && output.stdout.contains(expected), "{script}\n{}", output.stdout);
    }
}

#[cfg(unix)]
#[test]
fn a_mistake_that_fits_no_slip_on_every_input_is_given_no_name() {
    let script = format!("'{BINARY}' solve --mode path | awk '{{ print ($1 == 3 ? 4 : $1) }}'");
    let output = stress(&tempfile::tempdir().unwrap(), "--mode path", &["sh", "-c", &script]);
    assert!(output.code == Some(1) && output.stdout.contains("printed:\n  4\n\nSaved as"), "{output:#?}");
}

#[cfg(unix)]
#[test]
fn runs_that_share_a_file_are_not_blamed_for_each_other() {
    let script = format!("cat > in; '{BINARY}' solve --mode path in");
    let output = stress(&tempfile::tempdir().unwrap(), "--mode path --runs 100", &["sh", "-c", &script]);
    assert_eq!(output.code, Some(0), "{output:#?}");
}

#[cfg(unix)]
#[test]
fn nohup_works_and_nothing_is_concluded_from_a_run_cut_short() {
    let folder = tempfile::tempdir().unwrap();
    let hung_up = |launcher: &str, script: &str| {
        let script = script.replace("SOLVE", &format!("'{BINARY}' solve --mode meet"));
        let mut command = std::process::Command::new(launcher);
        command.args([
            BINARY, "stress", "--mode", "meet", "--seed", "1", "--runs", "9", "--", "sh", "-c", &script,
        ]);
        let output = command.current_dir(&folder).output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    };
    assert_eq!(hung_up("nohup", "kill -HUP $PPID; SOLVE").0, Some(0));
    assert_eq!(hung_up("env", "kill -TERM $PPID; sleep 9"), (Some(130), String::new()));

    let (code, report) =
        hung_up("env", "echo >> runs; [ $(wc -l < runs) -lt 16 ] || kill -TERM $PPID; echo NO");
    assert!(
        code == Some(1) && report.starts_with("Wrong answer") && !report.contains("behaves as"),
        "{report}"
    );
}

#[cfg(unix)]
#[test]
fn crashes_floods_time_outs_and_leftover_state_are_told_apart() {
    let folder = tempfile::tempdir().unwrap();
    let first_case_twice = format!("'{BINARY}' solve | awk 'NR == 1 {{ first = $0 }} {{ print first }}'");
    for (mode, script, expected) in [
        ("meet", "printf '\\033[2Jboom' >&2; exit 3", "\u{fffd}[2Jboom"),
        ("meet", "yes", "Too much output"),
        ("meet --time-limit 1", "yes @ 0 0 >&2", "look for an endless loop"),
        ("ghosts", &first_case_twice, "state left over"),
    ] {
        let output = stress(&folder, &format!("--mode {mode}"), &["sh", "-c", script]);
        assert!(output.code == Some(1) && output.stdout.contains(expected), "{output:#?}");
    }

    // Each run leaves a child that holds this pipe open, so reading it ends only when all are gone.
    let script = "exec 3>>held; sleep 600 & wait";
    assert!(std::process::Command::new("mkfifo").arg(folder.path().join("held")).status().unwrap().success());
    let pipe = std::fs::File::options().read(true).write(true).open(folder.path().join("held")).unwrap();
    let mut reader = std::fs::File::open(folder.path().join("held")).unwrap();
    assert!(
        stress(&folder, "--mode meet --time-limit 0.05", &["sh", "-c", script])
            .stdout
            .starts_with("Time-out")
    );
    drop(pipe);
    let (done, finished) = std::sync::mpsc::channel();
    std::thread::spawn(move || done.send(std::io::copy(&mut reader, &mut std::io::sink()).unwrap()));
    assert_eq!(finished.recv_timeout(std::time::Duration::from_secs(30)), Ok(0));
}

#[test]
fn the_suggested_trace_has_the_same_time_limit() {
    let program = [BINARY, "solve", "--moves", "4"];
    let output = stress(&tempfile::tempdir().unwrap(), "--mode meet --time-limit 12.5", &program);
    assert!(output.stdout.contains("ripplemaze trace failing.txt --time-limit 12.5 -- "), "{output:#?}");
}
