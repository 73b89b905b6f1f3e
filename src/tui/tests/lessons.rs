//! What an author can put on a page, as a student then sees it.

use super::*;

const FIELD: &str = "rows = '''\nA..#.\n.#...\n...#B\n'''\nsearch = 'one-way'\n";

fn learning(pages: &str) -> Viewer {
    let folder = Folder::new();
    fs::write(folder.path("l.toml"), format!("title = 'Mine'\n{pages}")).unwrap();
    folder.open(&["learn", &folder.path("l.toml")], 80, 24)
}

#[test]
fn every_lesson_runs_on_a_clicker_with_its_whole_text_maze_and_chosen_panels() {
    for (lesson, (width, height)) in
        LESSONS.iter().flat_map(|lesson| [(lesson, (80, 24)), (lesson, (100, 28))])
    {
        let mut viewer = open(&["learn", lesson.name], width, height);
        while viewer.app.dialog().is_none() {
            viewer.app.advance(Duration::from_secs(8));
            assert_eq!(viewer.app.next_frame(), None, "a page of {} plays for too long", lesson.name);
            let lesson = viewer.app.content().lesson().unwrap().clone();
            let text =
                viewer.app.session().and_then(Session::lesson_text).unwrap_or(&lesson.page().text).clone();
            let squeezed = |text: &str| String::from_iter(text.split_whitespace());
            let screen = viewer.shows(&lesson.folio()).text();
            assert!(squeezed(&screen).contains(&squeezed(text.as_str())), "{screen}");
            if let Some(session) = viewer.app.session() {
                let (viewport, diagram) = (session.viewport(), session.diagram());
                assert!(viewport.shows_everything() && viewport.zoom.shows_single_cells(), "{screen}");
                let chosen =
                    diagram.side_panels(35).into_iter().filter(|_| diagram.panels != Panels::Studied);
                for row in chosen.flat_map(|(_, panel)| panel.rows) {
                    assert!(row.spans.iter().all(|span| screen.contains(span.text.trim())), "{screen}");
                }
            }
            viewer.press("PgDn");
        }
        viewer.shows("Lessons");
    }
}

#[test]
fn the_turn_in_a_question_s_text_is_the_one_on_screen() {
    let mut viewer =
        learning(&format!("[[page]]\n{FIELD}at = 'cell 2'\npredict = true\ntext = 'In {{turn}}.'"));
    viewer.shows("In 2.").shows("layer 2").shows("the rest of this layer");
    let mut viewer = learning(&format!("[[page]]\n{FIELD}at = 'cell 2'\npredict = true\ntext = 'Guess.'"));
    viewer.shows("layer 1").shows("with its next step");
    let haunted = "[[page]]\nmaze = 'closing-door'\nat = 'turn 1'\npredict = true\n";
    learning(&format!("{haunted}text = 'In {{turn}}.'"))
        .shows("In 1.")
        .shows("second 1")
        .shows("First the ghosts");
    learning(&format!("{haunted}text = 'They have spread.'")).shows("second 2").hides("First the ghosts");
}

#[test]
fn a_clicker_reveals_the_layer_and_its_text_without_a_score() {
    let page = format!("[[page]]\n{FIELD}predict = true\ntext = 'Guess.'\nreveal = 'Now {{waiting}} wait.'");
    learning(&page).press("PgDn").shows("2 new cells: (0,1) and (1,0)").shows("Now 2 wait.").hides("missed");
    learning(&page).press("Right Space PgDn").shows("1 right, 1 missed, 0 wrong");
}

#[test]
fn the_next_cell_is_predicted_without_the_queue_in_sight() {
    let mut viewer = learning(&format!("[[page]]\n{FIELD}at = 'cell 2'\npredict = 'cell'\ntext = ''"));
    viewer.shows("Which cell").hides("front").hides("next)");
    viewer.press("Left Down Space Enter").shows("1 right, 0 missed").shows("waited longest");
    viewer.press("Enter").shows("Which cell").press("Enter").shows("takes (0,2)");
}

#[test]
fn an_author_chooses_the_panels_and_a_student_can_add_to_them() {
    let mut viewer = learning(&format!(
        "narration = false\npanels = []\n[[page]]\n{FIELD}text = 'Bare.'\n\
         [[page]]\npanels = ['code']\nnarration = true\ncursor = [0, 1]\ntext = ''"
    ));
    viewer.hides("Python").hides("Queue").hides("floor").hides("shortest way");
    viewer.press("P").shows("Python").press("l").shows("Cell (0,0)");
    viewer.press("PgDn").shows("Python").shows("shortest way").hides("Cell (").hides("Legend");
}

#[test]
fn highlighted_cells_are_marked_and_in_the_legend() {
    let mut viewer =
        learning(&format!("[[page]]\n{FIELD}highlight = [[0, 2], [1, 1]]\npanels = ['legend']\ntext = ''"));
    assert_eq!(viewer.shows("look here").text().matches('(').count(), 2);
}

#[test]
fn pages_of_text_alone_come_before_and_after_a_maze() {
    let mut viewer = learning(&format!(
        "[[page]]\nkeep-lines = true\ntext = \"- one\\n- two\"\n[[page]]\n{FIELD}text = ''\n\
         [[page]]\ntext-only = true\ntext = 'It was {{answer.number}}.'"
    ));
    viewer.shows("- one\n").shows("page 1 of 3").hides("Queue").press("S").shows("This page has no maze.");
    viewer.press("PgDn").shows("Queue").press("PgDn").shows("It was 6.").hides("Queue");
    viewer.press("PgUp").shows("page 2 of 3");
}

#[test]
fn a_lesson_and_its_mazes_are_read_again_at_the_same_page() {
    let (folder, maze) = Folder::with("A.B\n");
    let write = |last: &str| {
        let pages =
            format!("title = 'T'\n[[page]]\ntext = 'One.'\n[[page]]\nmaze = 'm.txt'\ntext = '{last}'");
        fs::write(folder.path("l.toml"), pages).unwrap();
    };
    write("It is {answer}.");
    let mut viewer = folder.open(&["learn", &folder.path("l.toml")], 80, 24);
    viewer.press("PgDn Right").notice_file().shows("It is 2 steps.").shows("turn 1");
    fs::write(&maze, "A..B\n").unwrap();
    viewer.notice_file().shows("It is 3 steps.");
    write("Now {anser}.");
    viewer
        .notice_file()
        .shows("did you mean `answer`")
        .shows("l.toml:6")
        .press("PgDn")
        .shows("waiting for a fix");
    write("Now {answer}.");
    viewer.notice_file().shows("Now 3 steps.").shows("page 2 of 2");
    viewer.press("e Right Space");
    write("Lost?");
    viewer.notice_file().shows("The lesson has changed").hides("Lost?").press("u").shows("Lost?");
}
