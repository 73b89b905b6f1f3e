//! What a beginner is to see: the queue, the parents, the route and the code.

use super::*;
use crate::format::bundled::MAZES;

const FIELD: &str = "A..#.\n.#...\n...#B\n";

fn field(options: &[&str]) -> Viewer {
    let (folder, path) = Folder::with(FIELD);
    folder.in_colour(&[&[path.as_str()], options].concat(), 100, 28)
}

impl Folder {
    fn in_colour(&self, arguments: &[&str], width: u16, height: u16) -> Viewer {
        Viewer(Headless::new(self.launch(arguments), width, height), self.clone())
    }
}

impl Headless {
    /// The first line that has `text`, with single spaces.
    #[track_caller]
    fn line_with(&mut self, text: &str) -> String {
        let screen = self.shows(text).text();
        Vec::from_iter(screen.lines().find(|line| line.contains(text)).unwrap().split_whitespace()).join(" ")
    }

    fn ink_at(&mut self, row: u32, col: u32) -> Color {
        let point = self.point_of(Pos::new(row, col));
        self.draw()[point].bg
    }
}

fn dark(ink: Ink) -> Color {
    Theme::Dark.rgb(ink).into()
}

#[test]
fn the_queue_runs_from_front_to_back_with_the_cell_taken_and_those_added() {
    let mut viewer = field(&["--search", "one-way"]);
    viewer.press("g Right Right");
    assert_eq!(viewer.line_with("front"), "just ▶ (0,1) front ▶ (1,0) (0,2) ◀ back");
    assert_eq!(viewer.line_with("(next)"), "taken 1 (next) 1 2 new");
    viewer.shows("(1,0)   (0,2)");
    assert_eq!(
        [viewer.ink_at(0, 1), viewer.ink_at(0, 2), viewer.ink_at(1, 0)],
        [Ink::Focus, Ink::FirstFresh, Ink::FirstFrontier].map(dark)
    );
    for two_walker_word in ["turn", "Turn", "step 1 of 1", "meeting", "A: "] {
        viewer.press("End").hides(two_walker_word).press("Home Right").hides(two_walker_word);
    }
}

#[test]
fn a_long_queue_shows_both_ends_and_how_many_lie_between() {
    let mut viewer = Folder::new().in_colour(&["open-field", "--search", "one-way", "--at", "8"], 80, 24);
    let line = viewer.line_with("front");
    let between: usize = line.split(' ').find_map(|word| word.strip_prefix('+')?.parse().ok()).unwrap();
    assert_eq!(line.matches('(').count() + between, 32, "{line}");
    assert!(line.starts_with("Queue front ▶ (4,12) 8") && line.ends_with("(12,4) 8 ◀ back"), "{line}");
}

#[test]
fn the_route_is_rebuilt_backwards_along_the_arrows_and_the_goal_keeps_its_letter() {
    let mut viewer = field(&["--search", "one-way", "--at", "6"]);
    viewer.shows("← 5").press("a").hides("← 5").press("a Right Right");
    viewer.shows("(1,4) came from (1,3)").shows("cell = parent[cell]");
    assert_eq!(viewer.line_with("end ▶"), "end ▶ (2,4) (1,4) (1,3)");
    assert_eq!([viewer.ink_at(1, 4), viewer.ink_at(1, 3)], [Ink::Route, Ink::Focus].map(dark));
    assert_eq!(viewer.press("End").ink_at(0, 1), dark(Ink::Route));
    assert_eq!(viewer.colours_of("B  ").1, dark(Ink::Success));
}

#[test]
fn dfs_piles_up_its_way_and_backs_out_of_a_dead_end() {
    let mut viewer = field(&["--search", "dfs"]);
    viewer.press(&"Right ".repeat(6)).shows("Stack of 7").shows("goes on from (1,4) to (0,4)");
    viewer.press("Right").shows("Stack of 6").shows("popped").shows("backs up to (1,4)");
}

#[test]
fn the_code_follows_the_search_and_the_language() {
    let mut viewer = field(&["--search", "one-way", "--order", "DRUL"]);
    assert!(viewer.press("g Right").line_with("in around").ends_with("↓ →"));
    assert!(viewer.line_with("dist[cell] + 1").ends_with("+ 1 1"));
    viewer.press("P").shows("q.push(v);").hides("append").press("P").shows("queue.append(nb)");
    field(&["--search", "mark-on-pop"]).shows("BUG: too late");
    open(&["haunted-hall"], 120, 36).hides("Python").press("P").shows("if covered(nb): continue");
}

#[test]
fn neither_a_wrong_route_nor_a_caught_walker_has_the_colours_of_success() {
    let mut viewer = Folder::new().in_colour(&["dfs-detour", "--search", "dfs"], 120, 36);
    assert_eq!(viewer.press("End").ink_at(0, 1), dark(Ink::Wrong));
    let (folder, path) = Folder::with("ZA.......B\n");
    let mut viewer = folder.in_colour(&[&path], 120, 36);
    assert_eq!(viewer.press("End").ink_at(0, 1), dark(Ink::Wrong));
    assert_eq!(viewer.colours_of("Answer: no").0, dark(Ink::Wrong));
}

#[test]
fn every_colour_in_the_maze_is_in_the_legend() {
    for maze in MAZES {
        let mut viewer = Folder::new().in_colour(&[maze.name], 220, 60);
        for keys in [
            "Home",
            "Right Right Right Right Right Right Right Right",
            "g Right Right",
            "Home p Space Enter",
            "End Left Left Left",
            "End",
        ] {
            let (canvas, side) = (viewer.press(keys).session().viewport().canvas, viewer.app.areas().side);
            let legend = if side.is_empty() { viewer.app.areas().legend } else { side };
            let buffer = viewer.draw();
            let inks_in = |area: Rect| {
                let colours = Vec::from_iter(area.positions().map(|point| buffer[point].bg));
                Vec::from_iter(
                    Ink::ALL
                        .iter()
                        .filter(|&&ink| ink >= Ink::Floor && colours.contains(&dark(ink)))
                        .map(|ink| ink.plain()),
                )
            };
            let explained = inks_in(legend);
            assert!(explained.len() > 1);
            let unexplained =
                inks_in(canvas).into_iter().find(|ink| *ink != Ink::Cursor && !explained.contains(ink));
            assert_eq!(unexplained, None, "{} after {keys}", maze.name);
        }
    }
}

#[test]
fn mazes_use_the_window() {
    for (arguments, keys, width, height) in [("labyrinth", "c", 120, 36), ("caverns", "", 160, 44)] {
        let mut viewer = Folder::new().in_colour(&[arguments], width, height);
        let (canvas, panes) =
            (viewer.press(keys).session().viewport().canvas, viewer.app.areas().panes.len() as u32);
        assert!(100 * panes * canvas.area() >= 45 * u32::from(width * height), "{arguments}: {canvas}");
    }
}

#[test]
fn without_panels_the_inspector_still_says_when_the_ghosts_come() {
    open(&["closing-door"], 100, 28).press("l").hides("Legend").shows("covered in second 16");
}
