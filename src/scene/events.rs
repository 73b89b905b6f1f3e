//! What is laid over the cells: the latest step, the route, and the walkers on it.

use super::{Ink, Label, Look, Picture, Scene};
use crate::maze::{Cost, Pair, Tile, Walker};
use crate::search::{Beat, Fate, Phase, Snapshot, Turn, Verdict};

impl Scene<'_> {
    pub(super) fn paint_caught(&self, now: &Snapshot, picture: &mut Picture) {
        // A search that found a way may have gone on for longer than its walkers need.
        let is_caught = |&walker: &Walker| {
            now.replay.routes().is_none()
                && now.replay.last_stand(walker).is_some_and(|turn| turn <= now.progress.turn)
        };
        for walker in self.rules.problem().searchers().filter(is_caught) {
            for start in self.stage.maze.starts(walker).take(picture.window.size.cells()) {
                picture.recolour(start, Ink::Wrong);
            }
        }
    }

    /// Once the search is over: its route as far as that has been followed back, and then the walkers.
    pub(super) fn paint_routes(&self, now: &Snapshot, picture: &mut Picture) {
        let Some(meeting) = now.replay.trace().meeting().filter(|_| now.is_over()) else { return };
        for walker in self.rules.problem().searchers() {
            let cells = now.retraced(walker);
            picture.thread(cells, self.route_ink);
            if self.rules.problem().has_costs && !self.rules.counts_costs() {
                self.paint_tolls(now, picture);
            }
            if now.is_retracing(walker) {
                picture.recolour(cells[0], Ink::Focus);
            }
        }
        picture.recolour(meeting, if self.route_ink == Ink::Wrong { Ink::Wrong } else { Ink::Success });
        // In the editor, every piece is where it can be picked up.
        if let Phase::Travelling(turn) = now.phase
            && !self.shows_every_piece
        {
            self.paint_travellers(now, turn, picture);
        }
    }

    pub(super) fn paint_flags(&self, now: &Snapshot, picture: &mut Picture) {
        for flag in self.flags.iter().filter(|flag| flag.from <= now.moment) {
            picture.recolour(flag.pos, if flag.is_omission { Ink::LeftOut } else { Ink::Fault });
        }
    }

    /// What a search that takes no notice of costs has to pay.
    fn paint_tolls(&self, now: &Snapshot, picture: &mut Picture) {
        let (window, cells) = (picture.window, now.retraced(Walker::First));
        if window.scale > 1 {
            return;
        }
        for &pos in cells.iter().take(window.size.cells()) {
            if self.cost(pos) != Cost::PLAIN && !self.stage.maze.tile(pos).is_piece() {
                picture.put(pos, Look { ink: self.route_ink, label: Label::Cost(self.cost(pos)) });
            }
        }
    }

    fn paint_travellers(&self, now: &Snapshot, turn: Turn, picture: &mut Picture) {
        let Some(routes) = now.replay.routes() else { return };
        let here = Pair::from_fn(|walker| routes[walker].after(turn));
        let is_there = |walker| self.stage.maze.has(Tile::of(walker));
        for walker in Walker::BOTH.into_iter().filter(|&walker| is_there(walker)) {
            // A small letter, so that the start is not taken for the walker.
            picture.put(
                routes[walker].cells()[0],
                Look::lettered(self.route_ink, self.letter(walker).to_ascii_lowercase()),
            );
        }
        for walker in Walker::BOTH.into_iter().filter(|&walker| is_there(walker)) {
            let look = if is_there(walker.other()) && here[walker] == here[walker.other()] {
                let ink = if now.replay.trace().meeting() == Some(here[walker]) {
                    Ink::Success
                } else {
                    Ink::walker(walker)
                };
                Look { ink, label: Label::Letters(Pair::from_fn(|walker| self.letter(walker))) }
            } else {
                Look::lettered(Ink::walker(walker), self.letter(walker))
            };
            picture.put(here[walker], look);
        }
    }
}

/// Marks the cell that has just been taken, and those that it added.
pub(crate) fn paint_visit(now: &Snapshot, picture: &mut Picture) {
    let Some(visit) = now.visit().filter(|_| !now.is_past_the_answer()) else { return };
    if visit.fate == Fate::Caught {
        return picture.recolour(visit.pos, Ink::Wrong);
    }
    picture.tint(visit.pos, Ink::Focus);
    for (pos, verdict) in visit.neighbours {
        if matches!(verdict, Verdict::Added | Verdict::AddedAgain) {
            picture.tint(pos, Ink::fresh(visit.walker));
        }
    }
}

/// Marks the cells that the latest layer has taken.
pub(crate) fn paint_layer(now: &Snapshot, picture: &mut Picture) {
    let Beat::Step { walker, layer } = now.progress.beat else { return };
    if now.is_past_the_answer() {
        return;
    }
    let (trace, window) = (now.replay.trace(), picture.window);
    let ranks = trace.walk(walker).taken_after(layer - 1)..now.progress.taken[walker];
    let is_taken = |&pos: &_| {
        now.entry(walker, pos).is_some_and(|place| ranks.contains(&trace.walk(walker).rank(place)))
    };
    let cells = window.size.positions().map(|pixel| window.cell_of(pixel));
    // Where the ghosts were first, their colour stays.
    let cells = cells.filter(|&pos| !trace.board().is_caught(pos, now.progress.turn));
    cells.filter(is_taken).for_each(|pos| picture.tint(pos, Ink::Focus));
}
