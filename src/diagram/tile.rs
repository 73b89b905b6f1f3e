//! What is written on a large cell.

use unicode_width::UnicodeWidthStr;

use super::Alphabet;
use crate::maze::{Pos, Walker};
use crate::scene::{Arrival, Label, Picture};

/// The characters that a tile can hold.
#[derive(Clone, Copy)]
pub(crate) struct TileRoom {
    pub columns: usize,
    pub rows: usize,
    /// `None` for no arrows.
    pub arrows: Option<Alphabet>,
}

impl TileRoom {
    /// What the tile at `pixel` says, each line with the walker that it is about.
    pub fn lines(self, picture: &Picture, pixel: Pos) -> Vec<(String, Option<Walker>)> {
        let letter = match picture.at(pixel).label {
            Label::Shrubbery(_) => Some("*".into()),
            Label::Depth(_) | Label::Depths(_) => None,
            other => other.text(self.columns),
        };
        let arrivals = picture.arrivals(pixel);
        let reached =
            Vec::from_iter(Walker::BOTH.into_iter().filter_map(|walker| Some((walker, arrivals[walker]?))));
        let has_own_line = reached.is_empty() || reached.len() + 2 <= self.rows;
        let toll = reached.first().and_then(|(_, arrival)| Label::Cost(arrival.cost?).text(self.columns));
        let mut lines =
            Vec::from_iter(letter.clone().or(toll).filter(|_| has_own_line).map(|text| (text, None)));
        let mut letter = letter.filter(|_| !has_own_line);
        for (walker, arrival) in reached {
            let line = self.arrival(letter.take().unwrap_or_default(), arrival);
            lines.extend(line.map(|line| (line, Some(walker))));
        }
        lines
    }

    /// As much as fits of the letter, the arrow and the distance.
    fn arrival(self, letter: String, Arrival { distance, parent, .. }: Arrival) -> Option<String> {
        let arrow = self.arrows.zip(parent).map(|(alphabet, step)| alphabet.arrow(step)).unwrap_or_default();
        let lead = format!("{letter}{arrow}");
        let forms = [
            format!("{lead} {distance}").trim().to_owned(),
            format!("{lead}{distance}"),
            format!("{letter}{distance}"),
            lead,
            letter,
        ];
        forms.into_iter().find(|form| form.width() <= self.columns)
    }
}
