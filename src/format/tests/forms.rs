//! The forms that mazes come in, as (text, rows) or, after a `!`, a part of the error.

use super::*;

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
        (
            "[[false, false, false], [true, true, false]]",
            "!--wall true --floor false\nOr the other way round",
        ),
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
        ("wall: --\nA -- 0\n0 0 B", "A#./..B"),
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
        ("######\n######\n      \n######\n######\n", "!--from 2,0 --to 2,5"),
        ("######\n##S ##\n      \n##E ##\n######\n", "###/#A#/.../#B#/###"),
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

/// `pixels` has a letter for each: dark, light, grey, red or transparent.
fn png(pixels: &[&str], scale: usize) -> Vec<u8> {
    let colour = |letter| match letter {
        b'#' => [20, 20, 60, 255],
        b'r' => [230, 30, 30, 255],
        b'g' => [150, 150, 150, 255],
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
    assert!(read(&png(&["#r###", "#...#", "###.#"], 2)).unwrap_err().contains("--goal red"));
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
fn the_first_proposal_is_the_likely_one() {
    check(&[
        ("1111\n1x01\n10Y1\n1111", "!--start Y --goal x"),
        ("🐭⬛🧀\n⬜⬛⬜\n⬜⬜⬜", "!example, add: --wall '⬛'"),
        ("----\n-#*-\n-*$-\n----", "!--wall - --floor '*' --start '#' --goal '$'"),
        ("S 0 0 1\n1 1 0\n0 0 0 E\n1 0 0 0", "!--short-rows fill"),
        ("short-rows: fill\nS 0 0\n1 0\n0 0 0 E", "A..#/#.##/...B"),
        (
            "{\"start\": [1, 0], \"m\": [[0,0,0],[0,0,0]], \"end\": [0, 2], \"path\": [1, 0, 1, 1, 1, 2]}",
            "!--from 1,0 --to 0,2",
        ),
        ("title: a\nA?B\ntitle: b\nmoves: 5\nA.B", "!--floor '?' --case 1"),
        ("0,0,1\n0,01,0\n0,0,0", "!`01` has no known meaning"),
        (
            "   000000000000000000\n      0     0       0\n0  0     0     0     \n000000000000000000   ",
            "!add: --wall 0",
        ),
        ("mode: meet\nA.B\nA..", "!--from 0,0"),
        ("A.b..B", "!`b` may be floor or a wall, as this maze has `B` too"),
        ("wall: b\nA.b..B", "A.#..B"),
        ("A..#\n#..Z", "!If it is `Z`, add: --goal Z"),
        ("MMMMM\nMP GM\nMMMMM", "!--wall M --start P"),
        ("S#a.\n.Ab.\n.B.E", "!--floor 'a,A,b,B' --start S --goal E"),
        ("00000\n01110\n01010\n01010\n00080", "!--wall 0"),
        ("3\n2 0 0\n1 1 0\n3 0 0", "A../##./B.."),
        ("+-----+\n| S - |\n|   | |\n| | E |\n+-----+", "!each character is a cell"),
    ]);
    // A goal that is named takes the place of the usual one, and `G` alone makes no ghosts maze.
    let named = ReadOptions { goals: "X".into(), ..ReadOptions::default() };
    assert!(all("A.B.X", &named).unwrap_err().contains("`B` has no known meaning"));
    let placed = ReadOptions { from: Some(Pos::default()), ..ReadOptions::default() };
    assert_eq!(all("....G", &placed).unwrap()[0].mode, Mode::Path);
}

#[test]
fn what_stands_round_the_rows_is_no_part_of_the_maze() {
    const BEND: &str = "#####/#A#B#/#...#/#####";
    check(&[
        ("#####\r\r\n#S#E#\r\r\n#   #\r\r\n#####\r\r\n", BEND),
        ("#####\n\n#S#E#\n\n#   #\n\n#####\n\n", BEND),
        ("#####\n    #S#E#\n    #   #\n    #####\n", BEND),
        (" * #####\n * #S#E#\n * #   #\n * #####\n", BEND),
        ("// #####\n// #S#E#\n// #...#\n// #####\n", BEND),
        ("\t#####\n\t#S#E#\n\t#   #\n\t#####\n", BEND),
        ("m = \"\"\"#####\n#S#E#\n#   #\n#####\"\"\"", BEND),
        ("const m = `\n#####\n#S#E#\n#   #\n#####`;", BEND),
        ("```\n#####\n#S#E#\n#   #\n#####\n```\nRun it:\n```sh\npython a.py\n```", BEND),
        ("+---+---+\n| S | # |\n+---+---+\n| . | E |\n+---+---+", "A#/.B"),
        ("┌───┬───┐\n│ S │ X │\n│   │ E │\n└───┴───┘", "A#/.B"),
        ("+---+\n|S.#|\n|#.E|\n+---+", "A.#/#.B"),
        ("int m[2][3] = {\n0,0,1,\n1,0,0};", "A.#/#.B"),
        ("//   A#.\n//   ##B", "A#./##B"),
        ("+-----+\n| A#. |\n| ##B |\n+-----+", "A#./##B"),
        (
            "+---+---+\n| A   . |\n+---+---+\n| .   B |\n+---+---+",
            "+---+---+/| A     |/+---+---+/|     B |/+---+---+",
        ),
        ("```\nA.B\n```\n```\nmode: path\nA#B\n```", "A.B and A#B"),
        ("title: one\nA...B\ntitle: two\n[[0,1,0],\n[0,0,0]]", "!f:4:"),
        ("s = '''\n.#.\n...\n'''\nstart = (1, 0)\nend = (0, 2)", "!--from 1,0 --to 0,2"),
        (" _______\n|A Z|   |\n|_____B_|", "!`A Z` has no known meaning"),
        ("010\n000\n000\n\n0,0\n2,0", "!--lines 1-3"),
        ("M = [0 0 1; 1 0 0];", "A.#/#.B"),
        (
            "m = [[0,0,1],[1,0,0]]\nseen = [[0,0,0],[0,0,0]]\nD = [(0,1),(1,0),(-1,0),(0,-1),(1,1),(-1,-1),(1,-1),(-1,1)]",
            "A.#/#.B",
        ),
        ("# my maze\n#########\n#S..#..E#\n#.......#\n#########", "!--lines 2-5"),
        ("3 3\n0 0\n0 2\n0 1 0\n0 1 0\n0 0 0", "!--lines 4-6 --from 0,0 --to 0,2"),
        ("3 4\n0 0 0 0\n0 1 1 0\n0 0 0 0\n0 0 1 0", "!says 3 rows of 4 cells"),
    ]);
}

#[test]
fn no_symbol_between_two_cells_goes_unheeded() {
    const BEND: &str = "+---+---+/| A     |/+---+   +/| B     |/+---+---+";
    check(&[
        ("+---+---+\n| S     |\n+###+   +\n| E     |\n+---+---+", BEND),
        ("+---+---+\n| S .   |\n+___+ . +\n| E     |\n+---+---+", BEND),
        ("+---+---+\n| S I E |\n+   +   +\n|       |\n+---+---+", "!If it is a wall, add: --wall I"),
        (
            "╔═══╦═══╗\n║ S ║ E ║\n║   ║   ║\n║       ║\n╚═══════╝",
            "+---+---+/| A | B |/+   +   +/|       |/+---+---+",
        ),
    ]);
}

#[test]
fn a_picture_may_be_pale_resized_or_of_thin_lines() {
    let read = |bytes: &[u8]| all(bytes, &ReadOptions::default()).map(|cases| cases[0].maze.clone());
    let rows = ["#.###", "#...#", "###.#"];
    let recoloured = |wall: &str, floor: &str| {
        png(
            &rows
                .map(|row| row.replace('#', "?").replace('.', floor).replace('?', wall))
                .each_ref()
                .map(String::as_str),
            3,
        )
    };
    let expected = Ok(case("#A###\n#...#\n###B#").maze);
    assert_eq!(read(&recoloured("g", ".")), expected);
    assert_eq!(read(&recoloured(".", "t")), expected);
    assert!(read(&recoloured(".", "#")).unwrap_err().contains("--wall light"));

    let stretched = |rows: &[&str], size: fn(usize) -> usize| {
        let wide = |row: &str| {
            String::from_iter(
                row.chars().enumerate().flat_map(|(col, letter)| std::iter::repeat_n(letter, size(col))),
            )
        };
        let pixels = Vec::from_iter(
            rows.iter().enumerate().flat_map(|(number, row)| std::iter::repeat_n(wide(row), size(number))),
        );
        png(&Vec::from_iter(pixels.iter().map(String::as_str)), 1)
    };
    assert_eq!(read(&stretched(&rows, |line| 10 + line % 2)), expected);
    let thin = stretched(&["#.###", "#...#", "###.#", "#...#", "#.###"], |line| [2, 14][line % 2]);
    assert_eq!(read(&thin), Ok(case("+ +-+\n|   |\n+-+ +\n|   |\n+ +-+").maze));
}
