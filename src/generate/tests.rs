use super::*;

fn recipe(mode: Mode, style: Style, (rows, cols): (u32, u32), seed: u64) -> Recipe {
    Recipe { mode, size: Size::nearest(rows, cols), style, seed, needs_answer: true, is_thin: false }
}

#[test]
fn every_style_and_mode_gives_an_answer_at_awkward_sizes() {
    for (mode, style) in Mode::ALL.into_iter().flat_map(|mode| Style::ALL.map(|style| (mode, style))) {
        for (size, seed) in [(1, 12), (12, 1), (2, 5), (4, 4), (20, 40), (61, 33)]
            .into_iter()
            .flat_map(|size| (0..8).map(move |seed| (size, seed)))
        {
            let recipe = recipe(mode, style, size, seed);
            let maze = recipe.generate().unwrap_or_else(|error| panic!("{recipe:?}: {error}"));
            assert!(search(&maze, Rules::of(mode)).answer().is_some(), "{recipe:?}");
            assert_eq!(maze.ghosts().len(), if mode.spec().problem.hazard.is_some() { 2 } else { 0 });
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_maze() {
    let drawn = |(style, mode)| {
        crate::format::Case::new(None, Rules::of(mode), recipe(mode, style, (13, 27), 7).generate().unwrap())
            .drawn()
    };
    insta::assert_snapshot!(
        Style::ALL.into_iter().zip(Mode::ALL.into_iter().take(4).cycle()).map(drawn).collect::<String>()
    );
}

#[test]
fn impossible_requests_are_refused() {
    assert!(
        recipe(Mode::Ghosts, Style::Open, (1, 3), 0).generate().unwrap_err().to_string().contains("no room")
    );
    let cramped = recipe(Mode::Ghosts, Style::Open, (2, 2), 0);
    assert!(cramped.generate().unwrap_err().to_string().contains("--any"));
    assert!(Recipe { needs_answer: false, ..cramped }.generate().is_ok());
}
