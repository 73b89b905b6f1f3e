use super::script::Script;
use super::*;
use crate::explain::{Asked, Question};
use crate::maze::Walker;
use crate::problem::Strategy;
use crate::run::Run;

fn lesson(name: &str) -> Lesson {
    Lesson::open(Path::new(name), Origin(0)).unwrap()
}

fn run(page: &Setup, strategy: Option<Strategy>) -> Run {
    Run::new(
        &page.puzzle.maze,
        strategy.map_or(page.rules, |strategy| page.rules.with_option("search", &strategy.name())),
    )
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
        for page in script.page.get_ref() {
            let text = page.get_ref().text.get_ref();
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

#[test]
fn bundled_lessons_show_what_they_claim() {
    let page = &setup(&lesson("shortest"), 5).clone();
    assert!(run(page, Some(Strategy::Dfs)).outcome.found > run(page, None).outcome.found);

    let both_ends = lesson("both-ends");
    let reached = |run: Run| run.replay.at(Moment::END).reached_in_all();
    assert!(
        reached(run(setup(&both_ends, 2), Some(Strategy::TwoWay))) < reached(run(setup(&both_ends, 2), None))
    );
    assert!(
        run(setup(&both_ends, 4), Some(Strategy::CellByCell)).outcome.found
            > run(setup(&both_ends, 4), None).outcome.found
    );

    let ghosts = lesson("ghosts");
    assert!(run(setup(&ghosts, 3), None).outcome.answer.is_ok());
    assert_eq!(
        run(setup(&ghosts, 5), None).outcome.answer,
        Err(crate::explain::Cause::Caught(Walker::First))
    );
    assert_eq!(
        crate::search(
            &setup(&ghosts, 4).puzzle.maze,
            setup(&ghosts, 4).rules.supposing(|problem| problem.hazard = None)
        )
        .answer(),
        Some(1)
    );

    let page = &setup(&lesson("shrubbery"), 2).clone();
    let errand = run(page, None);
    assert!(errand.replay.at(page.moment).best_find().map(|find| find.total()) > errand.outcome.found);

    for (name, page, walker) in [
        ("speeds", 2, Walker::Second),
        ("ghosts", 2, Walker::First),
        ("shrubbery", 1, Walker::First),
        ("both-ends", 1, Walker::First),
    ] {
        let page = &setup(&lesson(name), page).clone();
        assert_eq!(
            Question::next(&run(page, None).replay, page.moment, Asked::Layer).unwrap().walker,
            walker,
            "{name}"
        );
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
fn a_long_lesson_opens_and_its_pages_share_a_named_maze() {
    let pages =
        "[[page]]\nrows = 'A..B'\ntext = '{answer}'\n[[page]]\nmaze = 'caverns'\ntext = ''\n".repeat(8000);
    let long = read(&format!("title = ''\n{pages}")).unwrap();
    assert_eq!((long.pages.len(), long.pages[15_998].text.to_string()), (16_000, "3 steps".into()));
    assert!(setup(&long, 1).puzzle.maze.is_copy_of(&setup(&long, 15_999).puzzle.maze));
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
