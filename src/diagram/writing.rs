//! What is written in a cell.

use unicode_width::UnicodeWidthStr;

use super::Charset;
use crate::maze::{Pos, Walker};
use crate::scene::{Arrival, Label, Picture};

/// The characters that a cell can hold.
#[derive(Clone, Copy)]
pub(crate) struct CellRoom {
    pub columns: usize,
    pub rows: usize,
    /// `None` for no arrows.
    pub arrows: Option<Charset>,
}

impl CellRoom {
    /// What a cell of one row says, beside that many columns that are `taken` by something else.
    pub fn label(self, picture: &Picture, pixel: Pos, taken: usize) -> Option<String> {
        let look = picture.at(pixel);
        let arrow = match picture.arrivals(pixel).0 {
            [Some(only), None] | [None, Some(only)] => self.arrow(only),
            _ => None,
        };
        // Two columns leave room for the frontier's numbers only.
        let is_crowded = self.columns <= 2 && !(look.ink.is_frontier() && taken == 0);
        let number = look.label.text(2).filter(|_| !is_crowded);
        match look.label {
            Label::Depth(_) => {
                // Cells that are full to their edges would read as one wall of text.
                let both = arrow.clone().zip(number.clone()).map(|(arrow, number)| arrow + &number);
                let both = both.filter(|both| both.width() < self.columns || look.ink.is_frontier());
                let [first, second] = if look.ink.is_frontier() { [number, arrow] } else { [arrow, number] };
                [both, first, second].into_iter().flatten().find(|text| text.width() + taken <= self.columns)
            }
            Label::Cost(_) => number,
            Label::Depths(_) => None,
            other => other.text(self.columns.min(2)),
        }
    }

    fn arrow(self, arrival: Arrival) -> Option<String> {
        Some(self.arrows?.arrow(arrival.parent?))
    }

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
    fn arrival(self, letter: String, arrival: Arrival) -> Option<String> {
        let (arrow, distance) = (self.arrow(arrival).unwrap_or_default(), arrival.distance);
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
