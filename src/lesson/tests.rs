use super::script::Script;
use super::*;
use crate::diagram::PanelKind;
use crate::explain::Asked;
use crate::maze::Walker;
use crate::problem::Strategy;
use crate::run::Run;
use crate::search::Fate;

fn lesson(name: &str) -> Lesson {
    Lesson::open(Path::new(name), Origin(0)).unwrap()
}

fn error(text: &str) -> String {
    read(text).unwrap_err().to_string()
}

fn read(text: &str) -> Result<Lesson, ReadError> {
    let text = LessonText { name: "l.toml", text };
    reader::read(text, Mazes::new(text, None), Origin(0))
}

fn setup(lesson: &Lesson, index: usize) -> &Setup {
    lesson.pages[index].setup.as_ref().unwrap()
}

#[test]
fn bundled_lessons_get_their_numbers_from_the_engine_and_each_has_a_prediction() {
    for bundled in LESSONS {
        let script: Script<super::script::PageScript> = toml::from_str(bundled.text).unwrap();
        let pages = script.page.get_ref().iter().map(|page| page.get_ref());
        for text in pages.flat_map(|page| [&page.text].into_iter().chain(&page.reveal)) {
            let text = text.get_ref();
            assert!(!text.contains(|letter: char| letter.is_ascii_digit()), "{text}");
            let spelt = ["three", "four", "five", "six", "seven", "eight", "nine", "ten"];
            assert!(
                !text.split(|letter: char| !letter.is_alphabetic()).any(|word| spelt.contains(&word)),
                "{text}"
            );
        }
        assert!(
            lesson(bundled.name)
                .pages
                .iter()
                .flat_map(|page| &page.setup)
                .any(|setup| setup.question.is_some()),
            "{}",
            bundled.name
        );
    }
}

/// The search of a bundled page, counted from 1, and the one beside it.
fn shown(name: &str, page: usize) -> (Setup, Run, Option<Run>) {
    let setup = setup(&lesson(name), page - 1).clone();
    let run = |rules| Run::new(&setup.case.maze, rules);
    (setup.clone(), run(setup.rules), setup.rival.map(run))
}

#[test]
fn bundled_comparisons_come_out_as_their_texts_say() {
    let pair = |name, page| {
        let (_, left, right) = shown(name, page);
        [left, right.unwrap()]
    };
    let [first, second] = pair("parents", 6);
    assert!(first.outcome.found == second.outcome.found && first.replay.routes() != second.replay.routes());
    let [right, slip] = pair("marking", 6);
    let added = |run: &Run| run.replay.at(Moment::END).added[Walker::First];
    assert!(right.outcome.found == slip.outcome.found && added(&slip) > 100 * added(&right));
    let [one_way, two_way] = pair("both-ends", 3).map(|run| run.replay.at(Moment::END).reached_in_all());
    assert!(two_way < one_way);
    for (name, page) in [("shortest", 6), ("both-ends", 5)] {
        assert_eq!(pair(name, page).map(|run| run.outcome.is_missed()), [false, true], "{name}");
    }
    assert_eq!(pair("fire", 5).map(|run| run.outcome.answer.is_ok()), [true, false]);
    let [lawful, through] = pair("shrubbery", 6).map(|run| run.outcome.found);
    assert!(through < lawful);
}

#[test]
fn the_ghosts_lesson_shows_whole_diamonds_and_a_route_outside_them() {
    for page in [1, 2] {
        let (setup, run, _) = shown("ghosts", page);
        let (board, turn) = (run.replay.board(), run.replay.at(setup.moment).progress.turn);
        let covered =
            setup.case.maze.size().positions().filter(|&pos| board.covers(pos, turn)).count() as u32;
        let radius = board.ghosts().unwrap().radius(turn);
        assert_eq!(covered, 2 * radius * (radius + 1) + 1);
    }
    let (_, run, _) = shown("ghosts", 4);
    let mut route = run.replay.routes().unwrap().0.iter().flat_map(|route| route.cells());
    assert!(route.all(|&pos| !run.replay.board().covers(pos, run.replay.trace().turns())));

    let (setup, run, _) = shown("ghosts", 6);
    assert_eq!(run.replay.at(setup.moment).visit().unwrap().fate, Fate::Caught);
    let without_ghosts = setup.rules.supposing(|problem| problem.hazard = None);
    assert_eq!(crate::search(&setup.case.maze, without_ghosts).answer(), Some(1));
}

#[test]
fn other_bundled_pages_show_what_they_claim() {
    let (setup, errand, _) = shown("shrubbery", 3);
    assert!(errand.replay.at(setup.moment).best_find().map(|find| find.total()) > errand.outcome.found);
    assert!(shown("costs", 2).1.outcome.is_missed());
    let (setup, run, _) = shown("marking", 4);
    assert_eq!(
        setup.question.unwrap().answer(&run.replay),
        [run.replay.at(setup.moment).visit().unwrap().pos]
    );
    let (setup, run, _) = shown("fire", 4);
    let turn = run.replay.at(setup.question.unwrap().after).progress.turn;
    assert_eq!(run.replay.board().arrival(Pos::new(4, 1)), Some(turn));
    for (name, page, walker) in [
        ("speeds", 3, Walker::Second),
        ("ghosts", 3, Walker::First),
        ("shrubbery", 2, Walker::First),
        ("both-ends", 2, Walker::First),
    ] {
        assert_eq!(shown(name, page).0.question.unwrap().walker, walker, "{name}");
    }
}

/// Lessons that users have saved must keep opening: this file is never edited.
#[test]
fn a_lesson_with_every_key_of_the_first_release_opens_whole() {
    let saved = lesson(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved/lesson.toml"));
    let texts: Vec<&str> = saved.pages.iter().map(|page| page.text.as_str()).collect();
    assert_eq!(
        texts,
        ["3 minutes at (0,1), 3 minutes; 8 4 1 2", "1 1 3 (0,1) 1 7 7 2 1 3", "4 steps 4 steps", "3 3 steps"]
    );
    assert!(setup(&saved, 1).question.is_some());
    assert_eq!(setup(&saved, 2).rival.map(|rival| rival.strategy()), Some(Strategy::Dfs));
}

#[test]
fn a_saved_lesson_that_names_its_walkers_opens_whole() {
    let saved = lesson(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved/lesson-with-walkers.toml"));
    assert_eq!(saved.pages[0].text.as_str(), "C C D");
}

#[test]
fn a_saved_lesson_with_options_and_the_later_modes_opens_whole() {
    let saved = lesson(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved/lesson-with-options.toml"));
    let texts: Vec<&str> = saved.pages.iter().map(|page| page.text.as_str()).collect();
    assert_eq!(texts, ["cost 2 cost 2", "no escape", "2 steps"]);
}

#[test]
fn a_saved_lesson_with_the_keys_for_what_a_page_shows_opens_whole() {
    let saved = lesson(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved/lesson-with-panels.toml"));
    let texts: Vec<&str> = saved.pages.iter().map(|page| page.text.as_str()).collect();
    assert_eq!(texts, ["One\nTwo {x} a[i]", "3 A (0,1) 1 3", "3 2", "3"]);
    assert!(saved.pages[0].setup.is_none() && saved.pages[3].setup.is_none());
    let (asking, comparing) = (setup(&saved, 1), setup(&saved, 2));
    assert_eq!(
        (asking.question.unwrap().asked, asking.reveal.as_ref().unwrap().as_str()),
        (Asked::Cell, "2")
    );
    assert_eq!((&asking.panels, asking.has_narration), (&Panels::Chosen(vec![PanelKind::Code]), true));
    assert_eq!(
        (&comparing.panels, comparing.has_narration),
        (&Panels::Chosen(vec![PanelKind::Queue]), false)
    );
    assert_eq!(comparing.highlights, [Pos::new(1, 1)]);
}

#[test]
fn a_long_lesson_opens_and_its_pages_share_a_named_maze() {
    let pages =
        "[[page]]\nrows = 'A..B'\ntext = '{answer}'\n[[page]]\nmaze = 'caverns'\ntext = ''\n".repeat(8000);
    let long = read(&format!("title = ''\n{pages}")).unwrap();
    assert_eq!((long.pages.len(), long.pages[15_998].text.to_string()), (16_000, "3 steps".into()));
    assert!(setup(&long, 1).case.maze.is_copy_of(&setup(&long, 15_999).case.maze));
}

#[test]
fn errors_point_at_the_place() {
    let page = |rest: &str| format!("title = \"é\"\n[[page]]\nmaze = \"sample\"\n{rest}\n");
    for (text, place, cause) in [
        (page("text = \"{anser}\""), "l.toml:4:9", "did you mean `answer`"),
        (page("text = \"\"\nat = \"turn 9\""), "l.toml:5:6", "over before"),
        (page("text = \"\"\nat = \"soon\""), "l.toml:5:6", "\"turn N\""),
        (page("txet = \"\""), "l.toml:4:1", "unknown field"),
        (page("text = \"\"\ncursor = [9, 9]"), "l.toml:5:10", "outside"),
        (page("text = \"\"\nsearch = \"dfs\""), "l.toml:2:1", "path mode"),
        (page("text = \"\"\nat = \"end\"\npredict = true"), "l.toml:6:11", "no layer"),
        (page("text = \"\"\nreveal = \"\""), "l.toml:5:10", "`predict`"),
        (page("text = \"\"\npredict = \"next\""), "l.toml:5:11", "\"cell\""),
        (page("text = \"\"\npanels = [\"stack\"]"), "l.toml:5:11", "`queue`"),
        (page("text = \"\"\nhighlight = [[0, 0], [9, 9]]"), "l.toml:5:22", "outside"),
        (page("text = \"\"\ncompare = { step = 2 }"), "l.toml:5:11", "did you mean `steps`"),
        (page("text = \"int main() {return}\""), "l.toml:4:20", "`{{`"),
        (page("text = \"\"").replace("sample", "sampel"), "l.toml:3:8", "did you mean `sample`"),
        (page("text = \"\"").replace("maze = \"sample\"", "rows = '''\nA..\n.?B\n'''"), "l.toml:5:2", "`?`"),
    ] {
        let error = error(&text);
        assert!(error.contains(place) && error.contains(cause), "{error}");
    }
}

#[test]
fn a_page_keeps_the_usual_roles_where_a_file_would_be_asked_about() {
    let path = tempfile::Builder::new().suffix(".toml").tempfile().unwrap().into_temp_path();
    for (option, expected) in [("", "no route"), ("wall = 0", "2 steps")] {
        let page = format!("title = 'T'\n[[page]]\nrows = 'A1B0'\ntext = '{{answer}}'\n{option}");
        std::fs::write(&path, page).unwrap();
        assert_eq!(Lesson::open(&path, Origin(0)).unwrap().pages[0].text.as_str(), expected);
    }
}
