//! A program's search beside the right one. The programs are scripts that print fixed lines.

use super::*;
use crate::generate::Dice;
use crate::tui::keys::BINDINGS;

const YARD: &str = "A...\n.##.\n...B\n";
/// It walks into a wall, and later miscounts.
const TWO_FAULTS: &str = r"printf '@ 0 1 1\n@ 1 0 1\n@ 1 1 2\n@ 0 2 2\n@ 2 0 2\n@ 0 3 9\n' >&2; echo 5";

fn tracing(maze: &str, script: &str) -> (Folder, Viewer) {
    let (folder, path) = Folder::with(maze);
    fs::write(folder.path("program.sh"), script).unwrap();
    let viewer = folder.open(&["trace", &path, "--", "sh", &folder.path("program.sh")], 100, 30);
    (folder, viewer)
}

#[test]
fn it_opens_at_the_first_fault_and_keys_go_through_the_others() {
    let (_, mut viewer) = tracing(YARD, TWO_FAULTS);
    assert_snapshot!("trace", viewer.text());
    viewer.press("<").shows("This is the first fault.");
    viewer.press(">").shows("Fault 2 of 2").shows("added (0,3) at distance 9, but it is 3 from A.");
    viewer.press("h").shows("Cell (0,3). Yours: 9 steps, came from (0,2). Right: 3 steps, came from (0,2).");
    viewer.press("Esc Home").shows("Fault 2 of 2, still to come").hides("fault  just");
    viewer.press("<").shows("Fault 1 of 2 ─");
    viewer.press("End").shows("Answer: 5 steps.").shows("printed 5");
}

#[test]
fn every_grain_tells_what_the_program_adds() {
    let (_, mut viewer) = tracing(YARD, TWO_FAULTS);
    viewer.press("Home Right Right").shows("In layer 2, your program adds 3 cells; the right search adds 2.");
    viewer.press("Home g Right").shows("From (0,0), your program adds (0,1) and (1,0).");
    viewer.press("g Right").shows("After layer 2, your program has reached 6 cells, and the right search 5.");
}

#[test]
fn the_program_runs_again_on_a_key_and_after_an_edit_and_keeps_its_mode() {
    let (folder, mut viewer) = tracing(YARD, TWO_FAULTS);
    viewer.press("e Down Right 2 Space").hides("Your program").press("Esc").shows("Fault 1 of 1");
    fs::write(folder.path("program.sh"), "echo @ 0 1 1 >&2; echo 5").unwrap();
    viewer.press("R").shows("No fault found in the 1 cell that your program added. It printed 5.");
    viewer.press("Tab").shows("in path mode").press("5").shows("4 Path").hides("Flood");
    viewer.press("c").hides("Your program").press("c").shows("No fault found");
}

#[test]
fn a_program_that_says_nothing_or_cannot_have_the_maze_is_told_so() {
    let (_, mut viewer) = tracing(YARD, "echo 5");
    viewer.shows("It printed no @ lines").shows("file=sys.stderr").shows("System.err").shows("eprintln!");
    tracing("A.A.B\n", "echo 2").1.shows("cannot be given this maze: the judge's mazes have one of each");
    tracing(YARD, r"printf '@ 0 1 1\n\033[2Jboom\n' >&2; exit 3")
        .1
        .shows("crashed (exit status: 3). It said: \u{fffd}[2Jboom");
}

#[test]
fn no_key_breaks_it() {
    let keys = BINDINGS.iter().flat_map(|(_, bindings)| *bindings).flat_map(|binding| binding.key_names());
    // These would write files, or end the viewer.
    let keys = Vec::from_iter(keys.filter(|name| !["s", "S", "Ctrl-S", "q", "Ctrl-C"].contains(name)));
    for seed in 0..12 {
        let maze =
            ["A...\n.##.\n...B\n", "mode: ghosts\nA....B\n......\nZ....Z\n", "mode: terrain\n123\n456\n"]
                [seed % 3];
        let ((_, mut viewer), mut dice) = (tracing(maze, TWO_FAULTS), Dice::new(seed as u64));
        for _ in 0..150 {
            let key = if dice.percent(20) { dice.pick(&["Esc", ">", "R"]) } else { dice.pick(&keys) };
            assert!(!viewer.press(key).text().trim().is_empty());
        }
    }
}

#[test]
fn with_costs_the_right_search_keeps_level_by_cost() {
    let down_and_right = r"printf '@ 0 1 6\n@ 1 0 1\n@ 1 1 2\n@ 1 2 3\n@ 0 2 7\n@ 0 3 8\n' >&2; echo 10";
    let (_, mut viewer) = tracing("mode: terrain\n16111\n111#1\n", down_and_right);
    viewer.shows("added (0,2) at cost 7, but it costs 4 from A.");
    viewer.press("Right").shows("By cost 7, your program has reached 7 cells, and the right search 9.");
    viewer.press(">").shows("printed 10, but the answer is 7.").shows("Answer: cost 7.");
}
