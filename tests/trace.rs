//! `trace` without a terminal. The programs are scripts that print fixed lines.
#![cfg(unix)]

#[expect(dead_code, reason = "other tests use the rest")]
mod common;

use common::run_in;

/// The exit code and standard output.
fn trace(maze: &str, options: &[&str], script: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let arguments = [&["trace", "-"], options, &["--", "sh", "-c", script]].concat();
    let output = run_in(folder.path(), &arguments, maze.as_bytes());
    (output.code.unwrap(), output.stdout)
}

#[test]
fn the_exit_code_tells_no_fault_from_a_fault_and_from_nothing_to_check() {
    let right = "echo '@ 1 2 1' >&2; echo 2";
    let all_clear = "No fault found in the 1 cell that your program added. It printed 2.\n";
    assert_eq!(trace("A.B\n", &["--origin", "1"], right), (0, all_clear.into()));
    let fault = "Fault 1 of 1: Your program added (1,2) at distance 7, but it is 1 from A.\nIts answer on this maze is right all the same.\n";
    assert_eq!(trace("A.B\n", &["--origin", "1"], &right.replace("2 1'", "2 7'")), (1, fault.into()));
    let from_one = "for col in $(seq 11); do echo @ 1 $((col + 1)) >&2; done; echo 12";
    for (script, advice) in [(from_one, "--origin 1"), ("echo 12", "fprintf(stderr")] {
        let (code, said) = trace("A...........B\n", &[], script);
        assert!(code == 2 && said.contains(advice), "{said}");
    }
}

#[test]
fn a_search_that_ends_before_it_adds_a_cell_is_not_asked_for_the_line() {
    let script = "read rows cols; [ $cols = 2 ] || echo '@ 0 0' >&2; echo 1";
    assert_eq!(trace("AB\n", &[], script).0, 0);
}

#[test]
fn what_a_program_did_before_it_hung_or_flooded_is_checked() {
    let (code, said) =
        trace("A#.\n..B\n", &["--time-limit", "0.5"], "echo '@ 0 1 1' >&2; printf '@ 1' >&2; sleep 600");
    assert_eq!((code, said.lines().count()), (1, 2));
    assert!(said.contains("which is a wall") && said.contains("still running after 0.5 s"), "{said}");
    let (_, said) = trace("A#.\n..B\n", &["--time-limit", "60"], "yes '@ 1 0 1' >&2");
    assert!(said.starts_with("Fault 1 of 1001 or more: Your program added (1,0) again"), "{said}");
    assert!(said.contains("printed far more"), "{said}");
}

#[test]
fn a_case_is_traced_after_those_before_it_with_their_lines_left_out() {
    let cases = "2\n1 3\n#J.\n1 3\n.J#\n";
    // In each case it steps right, which only the first has room for, unless it is the only one.
    let script = "read n; for case in $(seq $n); do [ $n = 1 ] || echo '@ 0 2 1' >&2; echo 1; done; [ $n = 2 ] || echo '@ 0 1 0' >&2";
    let (code, said) = trace(cases, &["--case", "2"], script);
    assert!(
        code == 1 && said.starts_with("Case 2. Fault 1 of 1: Your program added (0,2), which is a wall.\n"),
        "{said}"
    );
    assert!(said.contains("look for state left over"), "{said}");
    assert!(trace(cases, &[], script).1.starts_with("Case 1. No fault found"));
}

#[test]
fn lines_are_kept_when_a_child_that_has_left_the_group_holds_the_pipe() {
    let (code, said) = trace("A#.\n..B\n", &[], "echo '@ 0 1 1' >&2; echo 3; bash -c 'set -m; sleep 3 &'");
    assert!(code == 1 && said.contains("which is a wall"), "{said}");
}

#[test]
fn a_bad_case_after_the_chosen_one_does_not_matter() {
    let (cases, script) = ("2\n1 3\n#J.\n1 3\n.J\n", "echo '@ 0 2 1' >&2; echo 1");
    assert_eq!(trace(cases, &["--case", "1"], script).0, 0);
    assert_eq!(trace(cases, &[], script).0, 2);
}
