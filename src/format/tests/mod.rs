mod forms;
mod writing;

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
fn every_maze_in_the_assets_folder_is_bundled_titled_and_readable() {
    assert_eq!(
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/mazes")).unwrap().count(),
        bundled::MAZES.len()
    );
    assert!(bundled::MAZES.iter().all(|maze| case(maze.text).title.is_some()));
}
