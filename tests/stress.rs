//! `stress`, with the product itself under other rules as the contestant's program.

mod common;

use common::{BINARY, Output, ROOT, run_in};

fn stress(folder: &tempfile::TempDir, options: &str, command: &[&str]) -> Output {
    let options = ["stress", "--seed", "1"].into_iter().chain(options.split(' ')).chain(["--"]);
    run_in(folder.path(), &Vec::from_iter(options.chain(command.iter().copied())), b"")
}

#[test]
fn a_right_program_passes() {
    for mode in ["meet", "ghosts", "knights"] {
        let output =
            stress(&tempfile::tempdir().unwrap(), &format!("--mode {mode} --runs 60"), &[BINARY, "solve"]);
        assert_eq!(
            (output.code, output.stdout.as_str()),
            (Some(0), "The program is right on 60 inputs (seed 1).\n")
        );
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
    assert!(output.stdout.starts_with("Wrong answer on your input. Shrunk to"), "{output:#?}");
    let agreed = stress(
        &folder,
        "--mode knights --runs 9 --input mine.txt --through-knights",
        &[BINARY, "solve", "--through-knights"],
    );
    assert_eq!(agreed.code, Some(0));
}

#[cfg(unix)]
#[test]
fn crashes_floods_time_outs_and_leftover_state_are_told_apart() {
    let folder = tempfile::tempdir().unwrap();
    let first_case_twice = format!("'{BINARY}' solve | awk 'NR == 1 {{ first = $0 }} {{ print first }}'");
    for (mode, script, expected) in [
        ("meet", "printf '\\033[2Jboom' >&2; exit 3", "\u{fffd}[2Jboom"),
        ("meet", "yes", "Too much output"),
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
