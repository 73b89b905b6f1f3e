//! Prints the tables of docs/performance.md. Things that are compared run in turn, and each figure
//! is a median. `cargo bench -- WORD` runs only the table of that name.

#[cfg(unix)]
#[path = "../tests/common/session.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod session;

use std::hint::black_box;
#[cfg(unix)]
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use ripplemaze::cli::headless;
use ripplemaze::{Maze, Mode, Pos, ReadOptions, RuleOptions, Rules, Strategy, Tile, Walker, read, search};

#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const BINARY: &str = env!("CARGO_BIN_EXE_ripplemaze");

fn main() {
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let tables: &[(&str, fn())] = &[
        ("search", search_against_pathfinding),
        ("scaling", scaling),
        ("forms", forms),
        ("frames", frames),
        ("commands", commands),
        ("editor", editor),
        #[cfg(unix)]
        ("programs", programs),
        #[cfg(unix)]
        ("viewer", viewer),
    ];
    for (name, table) in tables.iter().filter(|(name, _)| wanted.as_ref().is_none_or(|wanted| wanted == name))
    {
        println!("\n{name}");
        table();
    }
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

fn medians<const N: usize>(rounds: usize, mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let mut samples: Vec<[f64; N]> = (0..rounds).map(|_| round()).collect();
    std::array::from_fn(|column| {
        samples.select_nth_unstable_by(rounds / 2, |a, b| a[column].total_cmp(&b[column])).1[column]
    })
}

/// Runs the binary, and returns the milliseconds that it took.
fn run(arguments: &str) -> f64 {
    let mut command = Command::new(BINARY);
    command.args(arguments.split(' ').map(|word| if word == "SELF" { BINARY } else { word }));
    milliseconds(|| {
        assert!(
            command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success(),
            "{arguments}"
        )
    })
}

/// Generates a maze file, and returns its name. A format may follow the style, and `SEED` in the
/// environment gives other mazes.
fn generated(mode: &str, size: &str, style: &str) -> String {
    let (name, seed) =
        (format!("{mode}-{size}-{style}.txt").replace(' ', "-"), std::env::var("SEED").unwrap_or("1".into()));
    let (style, format) = style.split_once(' ').unwrap_or((style, "drawn"));
    let maze = Command::new(BINARY)
        .args(["gen", "--mode", mode, "--size", size, "--style", style, "--format", format, "--seed", &seed])
        .output()
        .unwrap();
    assert!(maze.status.success(), "{name}");
    std::fs::write(&name, maze.stdout).unwrap();
    name
}

/// Open floor with the walkers in opposite corners and `piece` on every `every`th cell of the top third.
fn strewn(mode: &str, side: usize, piece: u8, every: usize) -> String {
    let mut cells = vec![b'.'; side * side];
    cells.iter_mut().take(side * side / 3).step_by(every).for_each(|cell| *cell = piece);
    (cells[side * (side - 1)], cells[side * side - 1]) = (b'A', b'B');
    let name = format!("{mode}-{side}-strewn.txt");
    std::fs::write(
        &name,
        [format!("mode: {mode}\n").into_bytes(), cells.chunks(side).collect::<Vec<_>>().join(&b'\n')]
            .concat(),
    )
    .unwrap();
    name
}

fn load(name: &str) -> Maze {
    read(name, &std::fs::read(name).unwrap(), &ReadOptions::default()).next().unwrap().unwrap().maze
}

fn search_against_pathfinding() {
    println!(
        "| 1000x1000 | `pathfinding` ms | one-way ms | ratio | two-way ms | ratio |\n|---|---|---|---|---|---|"
    );
    for style in ["open", "scatter", "perfect", "rooms", "cave"] {
        let maze = load(&generated("path", "1000x1000", style));
        let [start, goal] = Walker::BOTH.map(|walker| maze.walker(walker).unwrap());
        let around = |&Pos { row, col }: &Pos| {
            let cells =
                [(row.wrapping_sub(1), col), (row, col + 1), (row + 1, col), (row, col.wrapping_sub(1))];
            cells.into_iter().map(|(row, col)| Pos::new(row, col)).filter(|&pos| maze.tile(pos) != Tile::Wall)
        };
        let theirs = || {
            pathfinding::prelude::bfs(&start, around, |&pos| pos == goal).map(|route| route.len() as u32 - 1)
        };
        let ours = |strategy| {
            let trace = search(
                &maze,
                Rules::new(Mode::Path, RuleOptions { strategy: Some(strategy), ..RuleOptions::default() })
                    .unwrap(),
            );
            black_box(trace.routes()).and(trace.answer())
        };
        assert_eq!([ours(Strategy::OneWay), ours(Strategy::TwoWay)], [theirs(); 2]);
        let [theirs, one, two] = medians(11, || {
            [
                milliseconds(theirs),
                milliseconds(|| ours(Strategy::OneWay)),
                milliseconds(|| ours(Strategy::TwoWay)),
            ]
        });
        println!(
            "| {style} | {theirs:.1} | {one:.2} | {:.1} | {two:.2} | {:.1} |",
            theirs / one,
            theirs / two
        );
    }
}

fn scaling() {
    // With no shrubbery, both knights searches reach every cell.
    let [small, large] = [1000, 3163].map(|side| strewn("knights", side, b'.', 1));
    let [small, large] =
        medians(11, || [run(&format!("solve {small}")), run(&format!("solve {large}")) / 10.0]);
    println!(
        "ns a cell: {small:.1} at 1 million cells, {large:.1} at 10 million; ratio {:.2}",
        large / small
    );
}

/// A perfect maze of that side in the form of that name.
fn in_form(form: &str, side: u32) -> String {
    let size = format!("{side}x{side}");
    if ["thin", "box", "underscores", "hex"].contains(&form) {
        return generated("path", &size, &format!("perfect {form}"));
    }
    let maze = load(&generated("path", &size, "perfect"));
    let kind = |pos| {
        [Tile::Floor, Tile::Wall, Tile::First, Tile::Second]
            .iter()
            .position(|&tile| tile == maze.tile(pos))
            .unwrap()
    };
    // With a frame, as the outside of a maze is wall.
    let cells =
        |row: u32| (0..side + 2).map(move |col| kind(Pos::new(row.wrapping_sub(1), col.wrapping_sub(1))));
    let text = |symbols: [&str; 4], gap: &str, newline: &str| {
        Vec::from_iter(
            (0..side + 2).map(|row| Vec::from_iter(cells(row).map(|kind| symbols[kind])).join(gap)),
        )
        .join(newline)
    };
    let bytes = match form {
        "letters" => text([".", "#", "A", "B"], "", "\n").into_bytes(),
        "words" => text(["0", "-1", "2", "3"], " ", "\n").into_bytes(),
        "JSON" => format!("[[{}]]", text(["0", "1", "2", "3"], ", ", "], [")).into_bytes(),
        "wide" => text(["  ", "██", "S ", "E "], "", "\n").into_bytes(),
        "emoji" => format!("wall: 🧱\nfloor: 🟩\n{}", text(["🟩", "🧱", "A", "B"], "", "\n")).into_bytes(),
        _ => {
            let pixels = Vec::from_iter(
                (1..=side)
                    .flat_map(|row| cells(row).skip(1).take(side as usize))
                    .map(|kind| if kind == 1 { 0 } else { 255 }),
            );
            let mut bytes = Vec::new();
            png::Encoder::new(&mut bytes, side, side)
                .write_header()
                .unwrap()
                .write_image_data(&pixels)
                .unwrap();
            bytes
        }
    };
    let name = format!("{form}-{side}");
    std::fs::write(&name, bytes).unwrap();
    name
}

fn forms() {
    println!("| `solve`, ms | 31x31 | 999x999 | 3161x3161, a tenth | ratio |\n|---|---|---|---|---|");
    for form in ["letters", "words", "JSON", "wide", "emoji", "PNG", "thin", "box", "underscores", "hex"] {
        let commands = [31, 999, 3161].map(|side| format!("solve {}", in_form(form, side)));
        let [tiny, small, large] = medians(3, || commands.each_ref().map(|command| run(command)));
        println!("| {form} | {tiny:.1} | {small:.0} | {:.0} | {:.2} |", large / 10.0, large / 10.0 / small);
    }
}

fn frames() {
    println!("| 200x60 | 200x200 ms | 4000x4000 ms | ratio | step ms | jump ms |\n|---|---|---|---|---|---|");
    for (mode, style) in [
        ("knights", "open"),
        ("ghosts", "rooms"),
        ("path", "perfect"),
        ("escape", "scatter"),
        ("terrain", "cave"),
        ("path", "rooms thin"),
        ("path --search=dfs", "scatter"),
    ] {
        let (name, option) = mode.split_once(' ').unwrap_or((mode, "--origin=0"));
        let mut viewers = ["200x200", if style.contains("thin") { "3500x3500" } else { "4000x4000" }]
            .map(|size| headless(&[&generated(name, size, style), option], 200, 60).unwrap());
        // In the overview the small maze takes 100 by 100 pixels and the large one 84 by 84, so the
        // large one's time is scaled up to the same area. At the other zooms both fill the window.
        let out_from_closest = |levels| "z ".repeat(40) + &"Z ".repeat(levels);
        for (zoom, keys, areas) in [
            ("overview", "0".into(), 100.0 * 100.0 / (84.0 * 84.0)),
            ("half blocks", out_from_closest(if style.contains("thin") { 12 } else { 14 }), 1.0),
            ("cells", out_from_closest(11), 1.0),
            ("tiles", out_from_closest(7), 1.0),
        ] {
            for viewer in &mut viewers {
                viewer.press(&keys).press("End Left Left");
            }
            let [small, large] = &mut viewers;
            let [small, large, step, jump] = medians(301, || {
                let frames = [milliseconds(|| small.draw().area), milliseconds(|| large.draw().area) * areas];
                large.press("Home");
                let jump = milliseconds(|| large.press("End").draw().area);
                [frames[0], frames[1], milliseconds(|| large.press("Left").draw().area), jump]
            });
            println!(
                "| {mode}, {style}, {zoom} | {small:.2} | {large:.2} | {:.2} | {step:.2} | {jump:.2} |",
                large / small
            );
        }
    }
}

/// Small, large, thin and crowded mazes, each with the arguments that generate it.
fn assortment() -> Vec<(&'static str, String, Option<String>)> {
    let made = |label, mode, size, style| {
        (
            label,
            generated(mode, size, style),
            Some(format!("gen --mode {mode} --size {size} --style {style} --seed 1")),
        )
    };
    vec![
        made("25x39", "ghosts", "25x39", "rooms"),
        made("999x999 scatter", "knights", "999x999", "scatter"),
        made("999x999 perfect", "meet", "999x999", "perfect"),
        made("999x999 flood", "flood", "999x999", "rooms"),
        made("999x999 escape", "escape", "999x999", "scatter"),
        made("999x999 terrain", "terrain", "999x999", "cave"),
        made("1x1000000", "meet", "1x1000000", "open"),
        made("1000000x1", "meet", "1000000x1", "open"),
        ("999x999, 9000 ghosts", strewn("ghosts", 999, b'Z', 37), None),
        ("999x999, 9000 shrubberies", strewn("knights", 999, b'*', 37), None),
    ]
}

fn commands() {
    println!(
        "| ms | solve | --json | explain | convert | gen | PNG | SVG | GIF | HTML |\n|---|---|---|---|---|---|---|---|---|---|"
    );
    for (label, file, generate) in assortment() {
        let time = |command: &str, rounds| format!("{:.1}", medians(rounds, || [run(command)])[0]);
        let text = ["solve", "solve --json", "explain", "convert --format judge"]
            .map(|command| time(&format!("{command} {file}"), 9));
        let pictures = ["png", "svg", "gif", "html"]
            .map(|kind| time(&format!("export {file} --force -o picture.{kind}"), 3));
        println!(
            "| {label} | {} | {} | {} |",
            text.join(" | "),
            generate.map_or("".into(), |command| time(&command, 9)),
            pictures.join(" | ")
        );
    }
}

/// Each figure includes the jobs that the viewer would leave to the background, and one frame.
fn editor() {
    const ACTIONS: [(&str, &str, &str); 7] = [
        ("move", "", "Right"),
        ("stroke", "d", "Down"),
        ("box", "b Space Down Down", "Right"),
        ("fill", "7 f", "Space"),
        ("mirror", "", "|"),
        ("paste", "y Down", "P"),
        ("facts", "V", "V"),
    ];
    println!(
        "| ms | {} |\n|---|{}",
        ACTIONS.map(|(name, ..)| name).join(" | "),
        "---|".repeat(ACTIONS.len())
    );
    for size in ["25x39", "999x999", "3161x3161"] {
        let file = generated("ghosts", size, "scatter");
        let time = |(_, before, key): (&str, &str, &str)| {
            let [median] = medians(3, || {
                let mut viewer = headless(&["edit", &file], 200, 60).unwrap();
                viewer.press(before);
                [milliseconds(|| viewer.press(key).draw().area)]
            });
            format!("{median:.1}")
        };
        println!("| {size} | {} |", ACTIONS.map(time).join(" | "));
    }
}

/// The traced program only copies out the lines of a right search, so nearly all the time is ours.
#[cfg(unix)]
fn programs() {
    println!(
        "| ms | stress, 500 inputs | trace, 25x39 | trace, largest | lines there | a step and its frame there |\n|---|---|---|---|---|---|"
    );
    for mode in Mode::ALL {
        let name = mode.name();
        let stress = run(&format!("stress --mode {name} --seed 1 -- SELF solve --mode {name}"));
        let largest = if mode == Mode::Ghosts { "799x799" } else { "1000x1000" };
        let [(small, ..), (large, lines, command)] = ["25x39", largest].map(|size| {
            let file = generated(name, size, "scatter");
            let lines = write_program(&load(&file), mode);
            let command = format!("trace {file} -- sh program.sh");
            (medians(5, || [run(&command)])[0], lines, command)
        });
        let mut viewer = headless(&Vec::from_iter(command.split(' ')), 200, 50).unwrap();
        viewer.press(&"Right ".repeat(100));
        let [frame] = medians(101, || [milliseconds(|| viewer.press("Right").draw().area)]);
        println!("| {name} | {stress:.0} | {small:.1} | {large:.0} | {lines} | {frame:.2} |");
    }
}

/// Writes a script that reports the first walker's whole search, and returns the number of its lines.
#[cfg(unix)]
fn write_program(maze: &Maze, mode: Mode) -> usize {
    let (distance, mut cells) = (ripplemaze::distances(maze, Rules::of(mode)), Vec::new());
    for pos in maze.size().positions() {
        let paid = if mode == Mode::Terrain { maze.cost(pos).get() } else { 1 };
        cells.extend(distance(pos).map(|distance| (distance.checked_sub(paid), distance, pos)));
    }
    cells.sort_unstable();
    let lines = cells.iter().map(|(_, distance, Pos { row, col })| format!("@ {row} {col} {distance}\n"));
    std::fs::write("lines.txt", String::from_iter(lines)).unwrap();
    std::fs::write("program.sh", format!("cat lines.txt >&2; '{BINARY}' solve --mode {}", mode.name()))
        .unwrap();
    cells.len()
}

#[cfg(unix)]
fn viewer() {
    println!(
        "| ms | solve | first frame | ready | step | jump | zoom | mode | stroke | its answer | reload |\n|---|---|---|---|---|---|---|---|---|---|---|"
    );
    // A flood still has an answer when one of its starts is taken away.
    for (label, file, _) in assortment().into_iter().filter(|(label, ..)| !label.ends_with("flood")) {
        let text = std::fs::read_to_string(&file).unwrap();
        let figures = medians(9, || {
            std::fs::write(&file, &text).unwrap();
            let start = Instant::now();
            let mut session = session::Session::start(
                Path::new(".").canonicalize().unwrap().as_path(),
                &format!("exec $R {file}"),
            );
            let [first, ready] =
                ["quit", "paused"].map(|text| (session.sees(text), start.elapsed().as_secs_f64() * 1e3).1);
            let mut time = |keys: &str, holds: &dyn Fn(&str, &str) -> bool| {
                let before = session.parser.screen().contents();
                milliseconds(|| session.press(keys).until(|screen| holds(&screen.contents(), &before)))
            };
            let step = time("\x1b[C", &|now, before| now != before);
            let jump = time("\x1b[F", &|now, _| now.contains("Answer"));
            let zoom = time("z", &|now, before| now != before);
            // The cursor starts on the first walker, so Space takes it away and puts it back.
            time("0e3 ", &|now, _| now.contains("needs") && now.contains("editing"));
            let stroke = time(" ", &|now, _| !now.contains("needs"));
            let answer = stroke + time("", &|now, _| now.contains("Answer"));
            time("uue", &|now, _| now.contains("paused"));
            std::fs::write(&file, format!("{text}\n")).unwrap();
            let reload = time("", &|now, _| now.contains("Reloaded"));
            let mode = time("5", &|now, _| now.contains("After how many steps"));
            session.press("q").child.wait().unwrap();
            [run(&format!("solve {file}")), first, ready, step, jump, zoom, mode, stroke, answer, reload]
        });
        println!("| {label} | {} |", figures.map(|figure| format!("{figure:.1}")).join(" | "));
    }
}
