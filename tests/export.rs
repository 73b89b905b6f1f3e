//! Pictures, web pages and worksheets, as a teacher makes them. `web/test` tries the pages in a browser.

mod common;

use std::fs;

use common::{Output, ROOT, run_in};
use regex::Regex;

const SMALL: &str = "title: <b>&\nA.#\n..B\n";

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn try_export(&self, arguments: &str) -> Output {
        let words = shlex::split(arguments).unwrap();
        let arguments = Vec::from_iter(["export"].into_iter().chain(words.iter().map(String::as_str)));
        run_in(self.0.path(), &arguments, SMALL.as_bytes())
    }

    /// Returns the file `name` that it has written.
    #[track_caller]
    fn export(&self, arguments: &str, name: &str) -> Vec<u8> {
        let output = self.try_export(&format!("{arguments} --force -o {name}"));
        assert_eq!((output.code, output.stdout.as_str()), (Some(0), ""), "{}", output.stderr);
        fs::read(self.0.path().join(name)).unwrap()
    }

    #[track_caller]
    fn text(&self, arguments: &str, name: &str) -> String {
        String::from_utf8(self.export(arguments, name)).unwrap()
    }

    #[track_caller]
    fn refuses(&self, arguments: &str, cause: &str) {
        let (before, output) = (self.names(), self.try_export(arguments));
        assert!(output.code == Some(2) && output.stderr.contains(cause), "{arguments}: {output:?}");
        assert_eq!(self.names(), before);
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }
}

fn size_of(png: &[u8]) -> (u32, u32) {
    png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap().info().size()
}

fn all<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found.get(1).unwrap().as_str()).collect()
}

#[test]
fn a_slide_is_1920_wide_unless_told_and_replaces_nothing_unasked() {
    let folder = Folder::new();
    assert_eq!(size_of(&folder.export("- --width 640", "a.png")), (640, 360));
    let before = folder.export("-", "a.png");
    assert_eq!(size_of(&before), (1920, 1080));
    folder.refuses("- --at 1 -o a.png", "--force");
    assert_eq!(fs::read(folder.0.path().join("a.png")).unwrap(), before);
    assert_ne!(folder.export("- --at 1", "a.png"), before);
}

#[test]
fn a_slide_has_the_arrows_queue_and_code_and_its_title_stays_text() {
    let picture = Folder::new().text("- --search one-way --at 'cell 1' --code cpp", "a.svg");
    for text in [">&lt;b&gt;&amp;<", "← 1", "Queue, 2 cells", "One-way BFS in C++", "just added"] {
        assert!(picture.contains(text), "{text}");
    }
    let bare = Folder::new().text("- --panels legend", "a.svg");
    assert!(bare.contains("Answer: 3 steps") && bare.contains(">route<") && !bare.contains("Python"));
}

#[test]
fn a_title_is_drawn_in_its_own_letters_or_refused() {
    let folder = Folder::new();
    let titled = |title| folder.export(&format!("- --width 320 --title {title}"), "a.png");
    assert_ne!(titled("Привет"), titled("Ελλάδα"));
    folder.refuses("- --title \u{10fffd} -o b.png", "U+10FFFD");
}

#[test]
fn a_long_animation_skips_steps() {
    let animation = Folder::new().export("spiral --width 320", "a.gif");
    let frames = gif::DecodeOptions::new().read_info(&animation[..]).unwrap();
    assert_eq!(frames.into_iter().map(Result::unwrap).count(), 120);
}

#[test]
fn a_lesson_gives_a_picture_a_page_or_none_at_all() {
    let folder = Folder::new();
    let pages =
        "[[page]]\ntext = 'Hello'\n[[page]]\nrows = 'A..B'\npredict = true\ntext = 'Guess'\nreveal = 'See'";
    fs::write(folder.0.path().join("l.toml"), format!("title = 'T'\n{pages}")).unwrap();
    assert!(folder.text("--lesson l.toml --page 2", "p-02.svg").contains("Guess"));
    folder.refuses("--lesson l.toml -o p.svg", "p-02.svg exists");
    assert_eq!(folder.try_export("--lesson l.toml --answers --force -o p.svg").code, Some(0));
    assert_eq!(folder.names(), ["l.toml", "p-01.svg", "p-02.svg"]);
    assert!(fs::read_to_string(folder.0.path().join("p-02.svg")).unwrap().contains("See"));
}

#[test]
fn every_bundled_maze_and_lesson_makes_a_page_under_a_megabyte_that_names_no_other_file() {
    let folder = Folder::new();
    for (flag, kind) in [("", "mazes"), ("--lesson", "lessons")] {
        for file in fs::read_dir(format!("{ROOT}/assets/{kind}")).unwrap() {
            let name = file.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
            let page = folder.text(&format!("{flag} {name}"), "a.html");
            assert!(page.len() < 1_000_000, "{name} takes {} bytes", page.len());
            assert_eq!(all(r#"(?:src=|href=|url\()"?([^")]*)"#, &page), ["data:,"], "{name}");
        }
    }
}

#[test]
fn a_sheet_gives_nothing_away_and_its_key_has_the_distances_table_and_route() {
    let folder = Folder::new();
    for name in ["a.html", "a.svg"] {
        let sheet = folder.text("- --search one-way --worksheet --question '<i>Why?'", name);
        assert!(sheet.contains("Name") && sheet.contains("&lt;i&gt;Why?") && !sheet.contains("<b>&"));
        assert!(sheet.contains("non-scaling-stroke") && sheet.contains("up, right, down, left"));
        assert!(["3 steps", "polyline", "\"found\"", "(1,1)"].iter().all(|secret| !sheet.contains(secret)));
        let key = folder.text("- --search one-way --worksheet --answers", name);
        assert_eq!(all(r#"class="found"[^>]*>([^<]*)"#, &key), ["0", "←1", "↑1", "↑2", "←3"]);
        assert_eq!(all(r#"points="([^"]*)"#, &key)[0], "56,56 104,56 104,104 152,104");
        assert!(key.contains("Answer: 3 steps"));
    }
    let key = folder.text("- --search dfs --order DRUL --worksheet --answers --table-rows 2", "a.html");
    assert!(key.contains("down, right, up, left") && key.contains("its first unmarked neighbour"));
    assert_eq!(
        all("<td>([^<]*)", &key),
        ["(0,0)", "(1,0)", "(1,0) (0,0)", "(1,0)", "(1,1)", "(1,1) (1,0) (0,0)"]
    );
}

#[test]
fn a_half_finished_sheet_says_what_waits_and_who_goes_on() {
    let sheet = Folder::new().text("sample --worksheet --at 1", "a.html");
    assert_eq!(all(r#"class="found"[^>]*>([^<]*)"#, &sheet).len(), 8);
    assert!(sheet.contains("The queue for C holds, from the front: (2,2) (3,1) (2,1)."));
    assert!(sheet.contains("The next cell is taken by C, in minute 2."));
}

#[test]
fn each_maze_and_each_case_has_a_sheet_of_its_own() {
    let folder = Folder::new();
    fs::write(folder.0.path().join("two.txt"), "2\n1 4\nM.GZ\n1 5\nMG..Z\n").unwrap();
    let sheets = folder.text("two.txt - --worksheet", "a.html");
    assert_eq!(all("<h1[^>]*>([^<]*)", &sheets), ["two, case 1", "two, case 2", "&lt;b&gt;&amp;"]);
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    let folder = Folder::new();
    for (arguments, cause) in [
        ("- -o a.pdf", ".png, .svg, .gif or .html"),
        ("- --worksheet -o a.png", ".html or .svg"),
        ("- --worksheet --at 9 -o a.html", "nothing would be left"),
        ("- --worksheet --table-rows 3 -o a.svg", "has a table"),
        ("sample spiral -o a.png", "several mazes"),
        ("- --at 1 -o a.gif", "whole search"),
        ("- --at soon -o a.png", "cell N"),
        ("- --width 800 -o a.html", "fits its window"),
        ("- --answers -o a.png", "--worksheet"),
        ("--lesson queue --page 99 -o a.png", "no page 99"),
        ("--lesson queue --moves 8 -o a.html", "its own rules"),
        ("--lesson qeue -o a.html", "did you mean `queue`"),
    ] {
        folder.refuses(arguments, cause);
    }
}
