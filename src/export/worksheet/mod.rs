//! Black-and-white pages on which a student carries out a search, and their keys.

mod figure;
mod table;

use anyhow::ensure;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::drawing::{Area, Drawing};
use super::fonts::Fonts;
use super::poster::{height_of, write_lines};
use super::{page, svg};
use crate::diagram::Span;
use crate::explain::Words;
use crate::problem::Goal;
use crate::run::Run;
use crate::scene::{Ink, Theme};
use crate::search::{Grain, Moment};
use crate::text::{Origin, Sentence};
use figure::Figure;

/// Beyond this, a printed cell is too small to write in.
const MOST_CELLS_A_SIDE: u32 = 100;

/// What a teacher has set, for every maze alike.
pub(crate) struct Assignment {
    pub questions: Vec<String>,
    pub table_rows: usize,
    pub is_key: bool,
}

/// One maze to be searched by hand.
pub(crate) struct Exercise {
    title: String,
    run: Run,
    words: Words,
    /// The search is filled in up to here.
    given: Option<Moment>,
}

impl Exercise {
    pub fn new(title: String, run: Run, origin: Origin, given: Moment) -> anyhow::Result<Self> {
        let (maze, words) = (run.replay.maze(), run.words(origin));
        let size = maze.size();
        ensure!(
            size.rows().max(size.cols()) <= MOST_CELLS_A_SIDE,
            "a worksheet holds up to {MOST_CELLS_A_SIDE} rows and columns, and {title} is {size}"
        );
        if let Some(misfit) = words.problem().misfit(maze) {
            anyhow::bail!("{title} has no search to carry out. {}", words.misfit(misfit));
        }
        let given = Some(given).filter(|&given| given > Moment(0));
        ensure!(
            given.is_none_or(|given| given < run.replay.trace().last_moment()),
            "the search of {title} is over by then, so nothing would be left to do"
        );
        Ok(Self { title, run, words, given })
    }

    fn task(&self) -> String {
        let (words, problem) = (self.words, self.words.problem());
        let corners = match Vec::from_iter(problem.searchers().map(|walker| words.letter(walker)))[..] {
            [first, second] => format!(": at the top for {first}, at the bottom for {second}"),
            _ => String::new(),
        };
        format!(
            "{} In each cell that you add, write its distance and an arrow to the cell that added it{corners}. \
             Circle the {}, and draw the route by following the arrows back from there.",
            words.question(self.run.replay.maze()),
            match problem.goal {
                Goal::Via => "best shrubbery",
                _ if problem.is_two_sided() => "cell where they meet",
                _ => "cell where the route ends",
            }
        )
    }

    /// What the lines for the answer are labelled.
    fn blanks(&self) -> Vec<String> {
        let (words, rules) = (self.words, self.words.rules);
        let unit = format!("{}, or \"{}\"", words.answer_unit(), words.no_answer());
        if rules == rules.exact() {
            return vec![format!("Answer ({unit})")];
        }
        vec![format!("This search finds ({unit})"), "The best possible".into()]
    }

    fn rules(&self) -> Vec<String> {
        let begun = self.given.map(|given| {
            format!(
                "The grey figures show a search that has begun. {}",
                self.words.standing(&self.run.replay.at(given))
            )
        });
        self.words.method(&self.run.replay).into_iter().chain(begun).collect()
    }

    fn answer(&self) -> Sentence {
        let mut answer = self.run.caption(Moment::END, Grain::Layer, self.words.origin);
        if self.run.replay.board().hazard().is_some() {
            answer += format!(
                " A cell marked t5 is {} from {} 5 on.",
                self.words.hazard().covered,
                self.words.turn()
            );
        }
        answer
    }
}

impl Assignment {
    fn heading(&self, exercise: &Exercise) -> String {
        if self.is_key { format!("Key: {}", exercise.title) } else { exercise.title.clone() }
    }

    /// Each exercise begins a new sheet of A4 or Letter.
    pub fn html(&self, exercises: &[Exercise]) -> String {
        let title = exercises.first().map(|first| self.heading(first)).unwrap_or_default();
        let document = html! {
            (DOCTYPE)
            html lang="en" {
                head { (page::head(&title)) style { (PreEscaped(include_str!("../../../web/worksheet.css"))) } }
                body { @for exercise in exercises { (self.sheet(exercise)) } }
            }
        };
        document.into_string() + "\n"
    }

    fn sheet(&self, exercise: &Exercise) -> Markup {
        let figure = Figure::new(exercise, self);
        html! {
            section {
                header {
                    h1 dir="auto" { (self.heading(exercise)) }
                    @if !self.is_key { p.blank { "Name" } }
                }
                p { (exercise.task()) }
                ul { @for rule in exercise.rules() { li { (rule) } } }
                (figure.printed())
                @if self.is_key { p.answer { (exercise.answer().as_str()) } } @else { @for label in exercise.blanks() { p.blank.answer { (label) } } }
                @if self.table_rows > 0 { (table::table(exercise, self)) }
                @if !self.questions.is_empty() {
                    ol { @for question in &self.questions { li dir="auto" { (question) div.lines {} } } }
                }
            }
        }
    }

    /// One picture, for a document of the teacher's own. It has no table.
    pub fn svg(&self, exercise: &Exercise) -> String {
        const MARGIN: u32 = 24;
        let (fonts, figure) = (Fonts::load(), Figure::new(exercise, self));
        let width = figure.area().width.max(720);
        let size = width / 50;
        let blank = |label: &str| format!("{label}: {}", "_".repeat(40));
        let name = (!self.is_key).then(|| blank("Name"));
        let above = name.into_iter().chain([exercise.task()]).chain(exercise.rules());
        let answer = if self.is_key {
            exercise.answer().to_string()
        } else {
            Vec::from_iter(exercise.blanks().iter().map(|label| blank(label))).join("\n\n")
        };
        let questions = (1..).zip(&self.questions).map(|(number, text)| format!("{number}. {text}\n\n"));
        let lines = |paragraphs: Vec<String>, style: Span| {
            fonts.wrap(&paragraphs.join("\n\n").into(), &style, size, width)
        };
        let heading = lines(vec![self.heading(exercise) + "\n"], Span::bold("", Ink::Black));
        let above = [heading, lines(above.collect(), Span::new("", Ink::Black))].concat();
        let below = lines([answer].into_iter().chain(questions).collect(), Span::new("", Ink::Black));

        let height = height_of(&above) + figure.area().height + height_of(&below) + 2 * MARGIN;
        let (mut room, mut drawing) = (Area::new(MARGIN, MARGIN, width, height), Drawing::default());
        let place = room.cut_top(height_of(&above));
        write_lines(above, place, &mut drawing);
        write_lines(below.clone(), room.cut_bottom(height_of(&below)), &mut drawing);
        let content = html! {
            (svg::texts(drawing.texts, Theme::Light))
            (figure.placed(room.centred(figure.area().width, figure.area().height)))
        };
        let page = Area::new(0, 0, width + 2 * MARGIN, height + 2 * MARGIN);
        svg::document(content, page, svg::colour(Theme::Light, Ink::White))
    }
}
