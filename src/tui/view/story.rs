//! The panel that scrolls: how a prediction went, or the story of the answer.

use ratatui::text::Line;

use super::{styled, swatch};
use crate::diagram::mark_look;
use crate::explain::Story;
use crate::run::Run;
use crate::scene::Ink;
use crate::text::Sentence;
use crate::tui::session::{Activity, Session};

type Lines<'a> = Box<dyn Iterator<Item = Line<'static>> + 'a>;

pub(super) fn length(session: &Session, width: u16) -> usize {
    lines(session, width, 0).0
}

/// The scrolling panel's length, and its lines from number `from`. A route may take a million
/// turns, so lines are made only as they are shown.
pub(super) fn lines(session: &Session, width: u16, from: usize) -> (usize, Lines<'_>) {
    let words = session.words();
    match (session.activity(), session.search().run()) {
        (Activity::Reviewing(review, _), Some(run)) => {
            let (question, marks) = (review.question(), review.marks());
            let line = move |&(mark, pos)| {
                let (ink, letter, name) = mark_look(mark);
                let reason = session
                    .palette()
                    .span(format!("   {}", question.reason(&run.replay, words, pos)), Ink::Dim);
                [
                    Line::from(vec![
                        swatch(session.palette(), ink, letter),
                        format!(" {} {name}", words.at(pos)).into(),
                    ]),
                    reason.into(),
                ]
            };
            (2 * marks.len(), Box::new(marks.iter().skip(from / 2).flat_map(line).skip(from % 2)))
        }
        (Activity::Explaining(found, _), Some(run)) => {
            explanation(session, run, found.story().map(AsRef::as_ref), width, from)
        }
        _ => (0, Box::new(std::iter::empty())),
    }
}

fn explanation<'a>(
    session: &'a Session,
    run: &'a Run,
    story: Option<&'a Story>,
    width: u16,
    from: usize,
) -> (usize, Lines<'a>) {
    let (words, findings) = (session.words(), story.map(|story| &story.findings));
    let mut paragraphs = vec![run.outcome.verdict(words, session.maze())];
    paragraphs.extend(findings.iter().flat_map(|findings| findings.sentences(session.maze(), words)));
    paragraphs.extend(
        findings
            .and_then(|findings| findings.cells(session.maze().size()).next())
            .map(|_| "The cells named are marked ! on the maze.".into()),
    );
    let facts = story.and_then(|story| story.facts.as_ref());
    paragraphs.extend(facts.map(|facts| words.facts(facts, session.maze())).unwrap_or_default());
    let wrap = |text: &Sentence| text.wrapped(width.into()).into_iter().chain([Sentence::default()]);
    let opening: Vec<Line> =
        paragraphs.iter().flat_map(wrap).map(|line| styled(session.palette(), &line, Ink::Text)).collect();

    let (length, first) =
        (story.map_or(0, |story| story.itinerary.length()), from.saturating_sub(opening.len()));
    let lines =
        story.into_iter().flat_map(move |story| story.itinerary.lines_from(first, session.maze(), words));
    let itinerary = lines.map(|line| styled(session.palette(), &line, Ink::Text));
    (opening.len() + length, Box::new(opening.into_iter().skip(from).chain(itinerary)))
}
