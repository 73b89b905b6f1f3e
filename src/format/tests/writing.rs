//! What is written reads back the same, and saving keeps a file's form.

use super::*;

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
        pen in prop::sample::select(&[Pen::Posts('+'), Pen::Posts('o'), Pen::Box, Pen::Underscores('.')][..]),
        width in 2..6_usize,
        seed in any::<u64>(),
    ) {
        let (style, mut dice) = (ThinStyle { pen, width: width + usize::from(pen == Pen::Underscores('.')) }, Dice::new(seed));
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
        // With walls only along its top, it would be a maze of 0 and 1.
        prop_assume!(write_hex(&maze).lines().take(maze.size().rows() as usize).any(|row| row.contains(|digit| digit > '1')));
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

#[test]
fn rewriting_keeps_letters_title_line_ends_and_other_cases() {
    let rewritten = |text: &str, index, tile| {
        let case = all(text, &ReadOptions::default()).unwrap().swap_remove(index);
        let mut maze = case.maze.with_line(Axis::Column, 1).unwrap();
        maze.set(Pos::new(0, 1), tile);
        rewrite(text.as_bytes(), &ReadOptions::default(), index, &Case { maze, ..case })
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
fn a_thin_maze_is_saved_in_its_own_form() {
    for (text, expected) in [
        (
            "o--o--o\r\n|S    |\r\no--o  o\r\n|G    |\r\no--o--o\r\n",
            "o--o--o\r\n|S    |\r\no  o  o\r\n|G    |\r\no--o--o\r\n",
        ),
        ("┌───┐\n│A  │\n├─╴ │\n│B  │\n└───┘", "┌───┐\n│A  │\n│ · │\n│B  │\n└───┘"),
        (" ___\n|_| |\n|___|\n", " _ _\n| | |\n|___|\n"),
        ("  +-+-+\n  |S .|\n  +-+ +\n  |E .|\n  +-+-+", "  +-+-+\n  |S .|\n  + + +\n  |E .|\n  +-+-+"),
        ("╔═══╗\n║A  ║\n╠═╡ ║\n║B  ║\n╚═══╝", "╔═══╗\n║A  ║\n║ · ║\n║B  ║\n╚═══╝"),
        ("d3\nd6\n\n0,0\n0,1\n", "93\nc6\n\n0,0\n0,1\n"),
        ("D3\nD6\n\n0,0\n0,1\nESW\n", "93\nC6\n\n0,0\n0,1\nS\n"),
    ] {
        let Case { mut maze, .. } = case(text);
        maze.toggle_wall_on(crate::Edge::Above(Pos::new(1, 0)));
        let (bytes, _) =
            rewrite(text.as_bytes(), &ReadOptions::default(), 0, &Case { maze, ..case(text) }).unwrap();
        assert_eq!(String::from_utf8(bytes).unwrap(), expected);
    }
}

#[test]
fn marks_between_thin_walls_are_never_saved_away() {
    let text = "+---+---+\n| S • • |\n+---+ • +\n| E • • |\n+---+---+\n";
    let options = ReadOptions { floors: "•".into(), ..ReadOptions::default() };
    let Case { mut maze, .. } = all(text, &options).unwrap().swap_remove(0);
    let saved = |maze: &Maze| {
        rewrite(text.as_bytes(), &options, 0, &Case::new(None, crate::Rules::of(Mode::Path), maze.clone()))
            .map(|(bytes, _)| bytes)
    };
    assert_eq!(saved(&maze), Ok(format!("floor: •\n{text}").into_bytes()));
    maze.toggle_wall_on(crate::Edge::Above(Pos::new(1, 0)));
    assert_eq!(saved(&maze), Err(CannotHold::Form));
}

#[test]
fn saving_one_case_never_changes_another_that_shares_its_heading() {
    let text = "moves: 8\n```\nA..#\n...B\n```\n```\nA#..\n#..B\n```\n";
    let saved = rewrite(
        text.as_bytes(),
        &ReadOptions::default(),
        0,
        &Case::new(None, crate::Rules::of(Mode::Path), case(text).maze),
    );
    assert_eq!(saved.map(|(bytes, _)| bytes), Err(CannotHold::Letters));
}
