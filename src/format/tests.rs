use proptest::prelude::*;

use super::*;
use crate::generate::Dice;
use crate::maze::{Axis, Maze, Pos, Tile};
use crate::mode::Mode;
use crate::testing::{case, game, maze, seeded};

fn all(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Vec<Case>, String> {
    read("f", bytes.as_ref(), options).collect::<Result<_, _>>().map_err(|error| error.to_string())
}

/// The rows of the only case, in the drawn format's letters, with `/` between them.
fn rows(text: &str, options: &ReadOptions) -> String {
    let [case] = &all(text, options).unwrap_or_else(|error| panic!("{text:?}\n{error}"))[..] else {
        panic!("{text:?}")
    };
    Case { title: None, ..case.clone() }.drawn().lines().skip(1).collect::<Vec<_>>().join("/")
}

/// Wide enough, now and then, for the knights' rows to wrap.
fn widened(maze: Maze, extra: u32) -> Maze {
    (0..extra).fold(maze, |maze, _| maze.with_line(Axis::Column, 1).unwrap())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn drawn_mazes_read_back_the_same(games in prop::collection::vec((game(), prop::option::of("[!-~é迷]([ -~]{0,12}[!-~])?")), 1..4)) {
        let case = |((maze, rules), title): ((Maze, crate::Rules), _)| Case::new(title, rules, maze);
        let cases: Vec<Case> = games.into_iter().map(case).collect();
        let text: String = cases.iter().map(Case::drawn).collect();
        prop_assert_eq!(all(&text, &ReadOptions::default()), Ok(cases), "{}", text);
    }

    #[test]
    fn thin_mazes_read_back_the_same_in_every_style(
        games in prop::collection::vec(game(), 1..3),
        pen in prop::sample::select(&[Pen::Posts('+'), Pen::Posts('o'), Pen::Box, Pen::Underscores][..]),
        width in 2..6_usize,
        seed in any::<u64>(),
    ) {
        let (style, mut dice) = (ThinStyle { pen, width: width + usize::from(pen == Pen::Underscores) }, Dice::new(seed));
        let percent = dice.pick(&[0, 20, 60, 100]);
        // Posts that are letters need a frame to be told from floor.
        let mut thin = |maze: Maze| maze.clone().with_thin_walls(|edge| dice.percent(percent) || pen == Pen::Posts('o') && edge.is_on_frame(maze.size()));
        let cases = Vec::from_iter(games.into_iter().map(|(maze, rules)| Case::new(None, rules, thin(maze))));
        prop_assume!(cases.iter().all(|case| style.can_frame(&case.maze)));
        let text: String = cases.iter().map(|case| case.drawn_with(style)).collect();
        prop_assert_eq!(all(&text, &ReadOptions::default()), Ok(cases), "{}", text);
    }

    #[test]
    fn the_hexadecimal_form_reads_back_the_same(mut maze in maze(), percent in 0..100_u32, seed in any::<u64>()) {
        for pos in maze.size().positions().filter(|&pos| maze.tile(pos).walker().is_none()).collect::<Vec<_>>() {
            maze.set(pos, Tile::Floor);
        }
        let mut dice = Dice::new(seed);
        let maze = maze.with_thin_walls(|_| dice.percent(percent));
        let read_back = all(write_hex(&maze), &ReadOptions::default());
        prop_assert_eq!(read_back.map(|cases| (cases[0].maze.clone(), cases[0].remarks.len())), Ok((maze, 0)));
    }

    #[test]
    fn judges_formats_read_back_the_same(mazes in prop::collection::vec(maze(), 1..4), mode in prop::sample::select(&Mode::ALL[..]), extra in prop::sample::select(&[0, 0, 34, 38, 78][..])) {
        let (judge, problem) = (Judge::of(mode), mode.spec().problem);
        let mut mazes: Vec<Maze> = mazes.into_iter().map(|maze| widened(maze, extra)).collect();
        if judge.runs_between_corners() {
            for maze in &mut mazes {
                maze.set(maze.size().last(), Tile::Second);
                maze.set(Pos::default(), Tile::First);
                maze.set_cost(maze.size().last(), crate::Cost::new(extra as u8 % 10).unwrap());
            }
        }
        let text = judge.write(mazes.iter());
        for maze in &mut mazes {
            let is_left_out = |&piece: &Tile| !problem.uses(piece) || piece.walker().is_some_and(|walker| !problem.needs(walker));
            let unused: Vec<Pos> = Tile::PIECES.into_iter().filter(is_left_out).flat_map(|piece| maze.pieces(piece)).collect();
            unused.into_iter().for_each(|pos| maze.set(pos, Tile::Floor));
        }
        let read_back = all(&text, &ReadOptions { mode: Some(mode), ..ReadOptions::default() });
        prop_assert_eq!(read_back.map(|cases| Vec::from_iter(cases.into_iter().map(|case| case.maze))), Ok(mazes), "{}", text);
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_bytes_give_a_maze_or_an_error_that_is_only_text(
        pieces in prop::collection::vec(prop_oneof![
            20 => prop::sample::select(&[
                "\n", "\n", "\r\n", " ", " ", ",", ";", "\t", ".", "#", "0", "1", "2", "3", "4", "A", "B", "M", "G", "Z", "*", "%", "P",
                "█", "＃", "迷", "\"", "2 2\n", "1\n", "41 1\n", "title:", "mode: path\n", "type x\nheight 1\nwidth 2\nmap\n", "\x1b",
                "+--+", "+", "-", "|", "_", "┌─┐\n", "└┘", "[", "]", "'", "```\n", "-1", "1.0", "##", "🧱", "\u{fe0f}", "9", "F", "\n0,0\n1,0\n",
            ][..]).prop_map(|piece| piece.as_bytes().to_vec()),
            1 => prop::collection::vec(any::<u8>(), 1..4),
        ], 0..24),
    ) {
        match all(pieces.concat(), &ReadOptions::default()) {
            Ok(cases) => prop_assert!(!cases.is_empty() && cases.iter().all(|case| case.rules().problem().misfit(&case.maze).is_none())),
            Err(error) => prop_assert!(error.starts_with("error: ") && !error.contains(|letter: char| letter.is_control() && letter != '\n')),
        }
    }
}

#[test]
fn spellings_that_people_use() {
    for (text, expected) in [
        ("mode = path\nA.#\n..B\n", "A.#/..B"),
        ("A.#\n..K\n", "A.#/..B"),
        ("A.#\r..B\r", "A.#/..B"),
        ("\"S\",\"0\",\"1\"\n\"0\",\"0\",\"T\"\n", "A.#/..B"),
        ("sep=;\nS;0;1\n0;0;F\n", "A.#/..B"),
        ("s, o, x\no, o, e\n", "A.#/..B"),
        ("A , . , #\n. , . , B\n", "A.#/..B"),
        ("My homework,,\n,,\n2,3,\nA,.,#\n.,.,B\n", "A.#/..B"),
        ("3 2\nA.#\n..B\n", "A.#/..B"),
        ("Ａ．＃\n．．Ｂ\n", "A.#/..B"),
        ("A\t\t#\n\t\tB\n", "A.#/..B"),
        ("2 3\nA #\n  B\n", "A.#/..B"),
        ("3 3\n\nA#B\n###\n", ".../A#B/###"),
        ("2 0\n1 3\n", "A./#B"),
        ("###  \n#A#  \n#B#  \n\n\n", "###/#A#/#B#"),
        ("A...\n##..\nB...\n\x1a", "A.../##../B..."),
        ("%%%%%%\n%P Go%\n%.%%%%\n", "######/#A...#/#B####"),
    ] {
        assert_eq!(rows(text, &ReadOptions::default()), expected, "{text:?}");
    }
    let placed =
        ReadOptions { from: Some(Pos::new(0, 0)), to: Some(Pos::new(1, 1)), ..ReadOptions::default() };
    assert_eq!(rows("type octile\nheight 2\nwidth 4\nmap\n.GS@\nO.TW\n", &placed), "A..#/#B##");
    assert_eq!(rows("P.%\n..%\n", &placed), "A.#/.B#");
    assert_eq!(rows("B.\n.A\n", &placed), "A./.B");
    assert_eq!(rows("A10\n01B\n", &ReadOptions { walls: "0".into(), ..ReadOptions::default() }), "A.#/#.B");
    assert_eq!(rows("A.▓\nO.B\n", &ReadOptions { walls: "▓o".into(), ..ReadOptions::default() }), "A.#/#.B");
}

#[test]
fn text_between_cases_is_a_title() {
    let cases = all("2\nCase 1\n1 3\nM.G\nCase 2\n2 2\nM.\n.G\n", &ReadOptions::default()).unwrap();
    assert_eq!(
        Vec::from_iter(cases.iter().map(|case| case.title.as_deref())),
        [Some("Case 1"), Some("Case 2")]
    );
    assert_eq!(case("title: \x1b[2Jhi\u{202e}\nAB").title.as_deref(), Some("\u{fffd}[2Jhi\u{fffd}"));
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let mut failures = String::new();
    for (text, expected) in [
        ("Maze\nA...\n...B\n", &["title:", "f:1:"][..]),
        ("xyz?\nA...\n...B\n", &["title:", "f:1:1", "--lines 2-3"]),
        ("#DIV/0!,0,1\nA,0,1\n0,0,B\n", &["f:1:"]),
        ("...???...\nA.......B\n", &["f:1:4"]),
        ("0,1,2,3\n0,0,1,0\n", &["column numbers"]),
        ("title: x\nmoves: 9\nA.B\n", &["f:2:8", "4 or 8"]),
        ("ghost-speed: 3\nA.B\n", &["f:1:1", "is for ghosts mode"]),
        ("A.B\n...\n\nA.B\n", &["f:4:1", "title:"]),
        ("mode: meet\nA.B\nA..\n", &["f:3:1", "exactly one"]),
        ("C.D\nC..\n", &["f:2:1", "twice"]),
        ("A.B\nmode: meet\n", &["f:2:1", "above the rows"]),
        ("A.B\n...\nAnswer: 7\n", &["f:3:1", "--lines 1-2"]),
        ("2 3\nC . .\n. . D\n. . .\n", &["f:4:1", "too many"]),
        ("A,,#,,B\n,,#,,\n,,,,\n", &["To count it, add: --lines 1-3"]),
        ("A.O\n..B\n", &["--wall O", "f:1:3"]),
        ("%%%%%\n%P..%\n", &["--to", "f:2:3"]),
        ("type octile\nheight 1\nwidth 2\nmap\nSG\n", &["no walkers of its own", "--from"]),
        ("mode: maze\nAB\n", &["f:1:7", "meet, ghosts"]),
        ("A. #\n. .B\n", &["floor or separator", "f:1:3"]),
        ("A,,0\n0,,B\n", &["floor or separator", "f:1:2"]),
        (",A,0\n0,B,\n", &["floor or separator", "f:2:1"]),
        ("   \nA#B\n###\n", &["row of floor", "f:1:1"]),
        ("#A \n## \n#B \n", &["column of floor", "f:1:3"]),
        ("####\n#A\t#\n#B##\n", &["tab", "f:2:3"]),
        ("2\n1 2\nMG\n", &["2 cases", "only 1"]),
        ("1\n1 2\nMG\n1 2\nMG\n", &["1 case", "more"]),
        ("A\0.\0B\0", &["UTF-16"]),
        ("A.…B\n", &["\\u{2026}", "f:1:3"]),
        ("C....\n.......\n...\n....D\n.....\n", &["f:2:6", "f:3:4"]),
        ("7072 7072\nAB\n", &["limit"]),
    ] {
        let error = all(text, &ReadOptions::default()).err().unwrap_or_default();
        if !expected.iter().all(|part| error.contains(part)) {
            failures += &format!("{text:?}\n{error}\n\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
    let long = all(format!("A{}?B", ".".repeat(100_000)), &ReadOptions::default()).unwrap_err();
    assert!(long.contains("f:1:100002") && long.len() < 600, "{long}");
    let padded = format!("A{}B\n{}", "#".repeat(10_000), "#\n".repeat(10_000));
    assert!(all(padded, &ReadOptions::default()).unwrap_err().contains("limit"));
}

#[test]
fn rewriting_keeps_letters_title_line_ends_and_other_cases() {
    let rewritten = |text: &str, index, tile| {
        let case = all(text, &ReadOptions::default()).unwrap().swap_remove(index);
        let mut maze = case.maze.with_line(Axis::Column, 1).unwrap();
        maze.set(Pos::new(0, 1), tile);
        rewrite(text.as_bytes(), &ReadOptions::default(), index, &maze, case.rules())
            .map(|(bytes, _)| String::from_utf8(bytes).unwrap())
    };
    for (text, index, expected) in [
        ("\u{feff}Mine\r\n2 2\r\n  c .\r\n  ＃ d", 0, "\u{feff}Mine\r\n2 3\r\n  c ＃ .\r\n  ＃ . d"),
        ("2\n1 3\nM.G \n\n1 3\nMZG\n\n", 1, "2\n1 3\nM.G \n\n1 4\nMXZG\n\n"),
        ("3 2\n2 0 4\n0 0 3\n", 0, "4 2\n2 1 0 4\n0 0 0 3\n"),
        ("title: T\nS  █\n███E\n", 0, "title: T\nS█  █\n█ ██E\n"),
    ] {
        assert_eq!(rewritten(text, index, Tile::Wall).as_deref(), Ok(expected));
    }
    assert!(
        rewritten("2 2\nC .\n. D\n", 0, Tile::Ghost)
            .unwrap_err()
            .to_string()
            .contains("no letter for 1 ghost")
    );
    assert_eq!(rewritten("S.\n.E\n", 0, Tile::Ghost).unwrap(), "mode: path\nSZ.\n..E\n");
    for other_form in ["A,0\n0,B\n", "%P .%\n", "A#X.B\n"] {
        assert!(rewritten(other_form, 0, Tile::Wall).is_err(), "{other_form}");
    }
}

#[test]
fn every_maze_in_the_assets_folder_is_bundled_titled_and_readable() {
    assert_eq!(
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/mazes")).unwrap().count(),
        bundled::MAZES.len()
    );
    assert!(bundled::MAZES.iter().all(|maze| case(maze.text).title.is_some()));
}

/// Each text with its rows, or with a part of its error. All that differ are reported at once.
#[track_caller]
fn check(table: &[(&str, &str)]) {
    let outcome = |text: &str| match all(text, &ReadOptions::default()) {
        Ok(cases) => {
            let drawn = |case: &Case| {
                Case { title: None, ..case.clone() }.drawn().lines().skip(1).collect::<Vec<_>>().join("/")
            };
            Ok(Vec::from_iter(cases.iter().map(drawn)).join(" and "))
        }
        Err(error) => Err(error),
    };
    let is_wrong = |(text, expected): &&(&str, &str)| match (outcome(text), expected.strip_prefix('!')) {
        (Ok(rows), None) => rows != *expected,
        (Err(error), Some(part)) => !error.contains(part),
        _ => true,
    };
    let report = |(text, expected): &(&str, &str)| {
        format!("{text:?} is not {expected:?}:\n{}\n", outcome(text).unwrap_or_else(|error| error))
    };
    let reports = String::from_iter(table.iter().filter(is_wrong).map(report));
    assert!(reports.is_empty(), "{reports}");
}

#[test]
fn grids_from_programs() {
    check(&[
        ("[[0 0 1]\n [1 0 0]]", "A.#/#.B"),
        ("array([[0., 0., 1.],\n       [1., 0., 0.]], dtype=float32)", "A.#/#.B"),
        ("[0, 0, 1]\n[1, 0, 0]\n", "A.#/#.B"),
        ("maze = [  # don't (ever) move\n  [0, 0, 1],  # row (0, 1)\n  [1, 0, 0],\n]", "A.#/#.B"),
        ("dirs = [(0, 1), (1, 0)]\nm = [['S', '.', '#'], ['#', '.', 'E']]", "A.#/#.B"),
        ("char[][] m = { /* [top] */\n \"S.#\".toCharArray(), // one\n \"#.E\".toCharArray() };", "A.#/#.B"),
        ("m = [list(\"S #\"), list(\"# E\")]", "A.#/#.B"),
        ("\"S #\",\n\"# E\"\n", "A.#/#.B"),
        ("[\"S . #\", \"# . E\"]", "A.#/#.B"),
        ("[[2,0,3]]", "A.B"),
        ("{\"a\": [\"S.#\", \"#.E\"], \"b\": [\"S##\", \"..E\"]}", "A.#/#.B and A##/..B"),
        ("maze = \"\"\"\\\nS.#\n#.E\"\"\"\nprint(maze)", "A.#/#.B"),
        ("# My maze\n\nIt is small.\n\n```\nS.#\n#.E\n```\nThe end.", "A.#/#.B"),
        ("```json\n[[0,0,1],[1,0,0]]\n```", "A.#/#.B"),
        ("| S |   | # |\n|---|---|---|\n| # |   | E |", "A.#/#.B"),
        ("| 0 | 1 | 2 |\n|:-:|:-:|:-:|\n| S | . | # |\n| # | . | E |", "A.#/#.B"),
        (",0,1,2\n0,0,0,1\n1,1,0,0\n2,1,1,0\n", "A.#/#../##B"),
        ("0.000e+00 0.000e+00 1.000e+00\n1.000e+00 -0.0 0.000e+00\n", "A.#/#.B"),
        ("title: [[1,0,1],[0,1,0]]\nA.B", "A.B"),
        ("{\"maze\": [[0,0,0],[0,1,0],[0,0,0]], \"start\": [0,1], \"end\": [2,1]}", "!--from 0,1 --to 2,1"),
        ("[[true, false, false], [true, true, false]]", "!`true` and `false` have no known meaning"),
        ("[[0, 1, ..., 0], [0, 1, ..., 0]]", "!shortened"),
        ("[[0, 1, 0],\n [0, 1]]", "!too short"),
    ]);
}

#[test]
fn headers_and_ends() {
    check(&[
        ("2 × 3\nA.#\n#.B\n", "A.#/#.B"),
        ("0x0\n000\n", "A#./..B"),
        ("2\n0\n3\n", "A/./B"),
        ("2 3\nC . .\n. . D\n0 0\n", "A../..B"),
        ("Goal: escape\nA.B\n", "A.B"),
        ("lines: 3-4\n7 7 7\nA.\n.B\nthe end", "A./.B"),
        ("wall: -1,w\nA -1 0\nw 0 B", "A#./#.B"),
        ("#####\n....#\n....#\n#....\n#####", "#####/A...#/A...#/#...B/#####"),
        ("start: 0,1\ngoal: 1,1\n....#\n....#\n.....\n.#...\n", "!--from 0,1 --to 1,1"),
        ("2 3\n...\n...\n1 1\n1 3\n", "!--lines 2-3 --from 0,0 --to 0,2"),
        ("..#\n#..\n\n.##\n...\n", "!--lines 1-2"),
        ("#.#.#\n#...#\n###.#\n", "!--from"),
        ("2 1 1\n1 1 0\n0 1 1", "!is missing"),
        ("mode: flood\n2 1 1\n1 1 0\n0 1 1", "!--wall 0"),
        ("mode: flood\n0 -1 0\n0 0 1", "!--start 1"),
        (
            "Dear reader,\nthis file holds a letter (with no grid),\nwhich you may quickly judge by its words.",
            "!it is text",
        ),
        ("GIF89a", "!GIF picture"),
    ]);
}

#[test]
fn wide_cells_and_emoji() {
    check(&[
        ("########\n##S   ##\n####E ##\n########\n", "####/#A.#/##B#/####"),
        ("# # # #\n# S   #\n# # E #\n# # # #\n", "####/#A.#/##B#/####"),
        ("[][][][]\n[] S  []\n[][] E[]\n[][][][]\n", "####/#A.#/##B#/####"),
        ("AA..##\n##..BB\n", "A.#/#.B"),
        ("wall: 🧱\n🧱🧱🧱🧱\n🧱S   🧱\n🧱🧱E 🧱\n", "####/#A.#/##B#"),
        (
            "wall: ⬛\nfloor: ⬜\nstart: 🧍\u{200d}♀\u{fe0f}\ngoal: 🏁\n🧍\u{200d}♀\u{fe0f}⬜\u{fe0f}⬛\n⬛⬜🏁",
            "A.#/#.B",
        ),
        ("######\n##AB##\n######\n", "######/##AB##/######"),
        ("3 8\n########\n##A..B##\n########\n", "########/##A..B##/########"),
    ]);
}

#[test]
fn thin_walls() {
    const BEND: &str = "+---+---+/| A     |/+---+   +/| B     |/+---+---+";
    check(&[
        ("Week 3: bends\n  +-+-+\n  |S  |\n  +-+ +\n  |E  |\n  +-+-+", BEND),
        ("2 2\n+---+---+\n|       |\n| S     |\n+---+   +\n| E     |\n|       |\n+---+---+", BEND),
        ("5 7\n+-----+\n|S    |\n+--+  |\n|E    |\n+-----+", BEND),
        (".--.--.\n|S    |\n.--.  .\n|E    |\n.--.--.", BEND),
        ("╔═══════╗\n║ S     ║\n╠═══╡   ║\n║ E     ║\n╚═══════╝", BEND),
        (".__.__.\n|S_   |\n|E____|\n", BEND),
        ("D3\nD6\n\n0,0\n0,1\nESW", BEND),
        ("╶─┬─┐\n╷ ╵ ╵\n└───╴", "+---+---+/  A |   |/+   +   +/|     B/+---+---+"),
        ("+ S +---+\n|       |\n+---+ E +", "+   +---+/| A   B |/+---+   +"),
        ("+---+---+\n| A     |\n+-  +   +\n| B     |\n+---+---+", "!only partly drawn"),
        ("D3\nD6\n\n0,0\n2,1", "!x below 2"),
    ]);
    for (route, remark) in
        [("S", "step 1 runs into a wall"), ("ES", "ends at (1,1)"), ("EWESW", "5 steps, where 3")]
    {
        let remarks = case(&format!("D3\nD6\n\n0,0\n0,1\n{route}")).remarks;
        assert!(remarks[0].words(crate::text::Origin(0)).contains(remark), "{remarks:?}");
    }
}

/// `pixels` has a letter for each: dark, light, red or transparent.
fn png(pixels: &[&str], scale: usize) -> Vec<u8> {
    let colour = |letter| match letter {
        b'#' => [20, 20, 60, 255],
        b'r' => [230, 30, 30, 255],
        b't' => [0; 4],
        _ => [250, 240, 230, 255],
    };
    let rows = pixels.iter().flat_map(|row| std::iter::repeat_n(row, scale));
    let samples =
        Vec::from_iter(rows.flat_map(|row| row.bytes().flat_map(|letter| colour(letter).repeat(scale))));
    let mut bytes = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut bytes, (pixels[0].len() * scale) as u32, (pixels.len() * scale) as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    bytes
}

#[test]
fn a_picture_is_read_at_any_scale_and_without_its_margin() {
    let read = |bytes: &[u8]| all(bytes, &ReadOptions::default()).map(|cases| cases[0].maze.clone());
    let expected = Ok(case("#A###\n#...#\n###B#").maze);
    assert_eq!(read(&png(&["#.###", "#.t.#", "###.#"], 7)), expected);
    assert_eq!(read(&png(&[".......", ".#.###.", ".#...#.", ".###.#.", "......."], 3)), expected);
    assert!(read(&png(&["#r###", "#...#", "###.#"], 2)).unwrap_err().contains("--start red"));
    let whole = png(&["#.###", "#...#", "###.#"], 9);
    assert!(read(&whole[..whole.len() / 2]).unwrap_err().contains("cannot be decoded"));
}

#[test]
fn a_picture_past_the_limit_is_refused_by_its_header_alone() {
    let mut header = Vec::new();
    drop(png::Encoder::new(&mut header, 8000, 8000).write_header());
    assert!(all(header, &ReadOptions::default()).unwrap_err().contains("8000 by 8000 pixels is too large"));
}

#[test]
fn a_thin_maze_is_saved_in_its_own_form() {
    for (text, expected) in [
        (
            "o--o--o\r\n|S    |\r\no--o  o\r\n|G    |\r\no--o--o\r\n",
            "o--o--o\r\n|S    |\r\no  o  o\r\n|G    |\r\no--o--o\r\n",
        ),
        ("┌───┐\n│A  │\n├─╴ │\n│B  │\n└───┘", "┌───┐\n│A  │\n│ · │\n│B  │\n└───┘"),
        (" ___\n|_| |\n|___|\n", "._._.\n| | |\n|___|\n"),
        ("D3\nD6\n\n0,0\n0,1\nESW\n", "93\nC6\n\n0,0\n0,1\nS\n"),
    ] {
        let Case { mut maze, .. } = case(text);
        maze.toggle_wall_on(crate::Edge::Above(Pos::new(1, 0)));
        let (bytes, _) =
            rewrite(text.as_bytes(), &ReadOptions::default(), 0, &maze, case(text).rules()).unwrap();
        assert_eq!(String::from_utf8(bytes).unwrap(), expected);
    }
}

#[test]
fn the_first_proposal_is_the_likely_one() {
    check(&[
        ("1111\n1x01\n10Y1\n1111", "!--start x --goal Y"),
        ("MMMMM\nMP GM\nMMMMM", "!--wall M --start P"),
        ("S#a.\n.Ab.\n.B.E", "!--floor 'a,A,b,B' --start S --goal E"),
        ("00000\n01110\n01010\n00080", "!--wall 0"),
        ("3\n2 0 0\n1 1 0\n3 0 0", "A../##./B.."),
        ("+-----+\n| S   |\n| - | |\n| | E |\n+-----+", "!each character is a cell"),
    ]);
    // A goal that is named takes the place of the usual one, and `G` alone makes no ghosts maze.
    let named = ReadOptions { goals: "X".into(), ..ReadOptions::default() };
    assert!(all("A.B.X", &named).unwrap_err().contains("`B` has no known meaning"));
    let placed = ReadOptions { from: Some(Pos::default()), ..ReadOptions::default() };
    assert_eq!(all("....G", &placed).unwrap()[0].mode, Mode::Path);
}
