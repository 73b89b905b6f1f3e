use super::*;
use crate::search::search;

fn recipe(mode: Mode, style: Style, (rows, cols): (u32, u32), seed: u64) -> Recipe {
    Recipe::new(mode, Size::nearest(rows, cols), style, seed)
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
    assert!(Recipe { wanted: Wanted::Anything, ..cramped }.generate().is_ok());
}

#[test]
fn a_maze_to_order_has_the_answer_that_was_asked_for() {
    for (mode, seed) in Mode::ALL.into_iter().flat_map(|mode| [(mode, 1), (mode, 2)]) {
        let wanted = match mode {
            Mode::Terrain => [12, 200],
            Mode::Flood => [16, 30],
            _ => [4, 7],
        };
        for (style, is_thin) in [(Style::Scatter, false), (Style::Open, false), (Style::Rooms, seed == 2)] {
            for answer in wanted.map(Some).into_iter().chain([None]) {
                let wanted = answer.map_or(Wanted::NoAnswer, Wanted::Exactly);
                let recipe = Recipe { wanted, is_thin, ..recipe(mode, style, (15, 30), seed) };
                let maze = recipe.generate().unwrap_or_else(|error| panic!("{recipe:?}: {error}"));
                assert_eq!(search(&maze, Rules::of(mode)).answer(), answer, "{recipe:?}");
                assert_eq!(recipe.generate().unwrap(), maze);
            }
        }
    }
}

#[test]
fn walls_and_pieces_come_in_the_numbers_asked_for() {
    for (style, percent) in Style::ALL.into_iter().flat_map(|style| [(style, 0), (style, 10), (style, 70)]) {
        let usual = recipe(Mode::Escape, style, (40, 50), 3);
        let pieces = [Some(3), Some(2), Some(5), None];
        let maze = Recipe { wall_percent: Some(percent), pieces, wanted: Wanted::Anything, ..usual }
            .generate()
            .unwrap();
        assert!((2000 - maze.floor_count()).abs_diff(20 * percent as usize) <= 60, "{style:?} {percent}");
        assert_eq!(Tile::PIECES.map(|piece| maze.pieces(piece).len()), [3, 2, 5, 0]);
    }
}

#[test]
fn a_snake_has_one_way_through_all_of_its_floor() {
    for size in [(5, 7), (6, 7), (7, 3), (8, 2), (1, 5), (5, 1)] {
        let maze = recipe(Mode::Path, Style::Snake, size, 0).generate().unwrap();
        assert_eq!(search(&maze, Rules::of(Mode::Path)).answer(), Some(maze.floor_count() as u32 - 1));
    }
}

#[test]
fn a_flood_is_not_given_its_answer_by_filling_the_maze() {
    for seed in 0..12 {
        let recipe = Recipe { wall_percent: Some(30), ..recipe(Mode::Flood, Style::Scatter, (20, 20), seed) };
        assert!(recipe.generate().is_ok_and(|maze| maze.floor_count() >= 240), "{seed}");
    }
}
