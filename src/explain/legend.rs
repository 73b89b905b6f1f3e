//! What the colours mean.

use super::Words;
use crate::maze::{Maze, Walker};
use crate::problem::{Goal, Hazard};
use crate::scene::Ink;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Searching,
    /// The routes have taken the frontiers' place in the picture.
    Travelling,
}

impl Words {
    pub fn legend(self, maze: &Maze, phase: Phase) -> Vec<(Ink, String)> {
        let (problem, mut legend) = (self.problem(), Vec::new());
        for walker in problem.searchers() {
            let label = self.label(walker);
            legend.push(match phase {
                Phase::Searching => (Ink::frontier(walker), format!("{label} frontier")),
                Phase::Travelling if problem.goal == Goal::Via && walker == Walker::Second => {
                    (Ink::walker(walker), label.to_string())
                }
                Phase::Travelling => (Ink::route(walker), format!("{label} route")),
            });
            legend.push((Ink::reached(walker, false), format!("{} reached", self.letter(walker))));
        }
        let mut add =
            |entries: &[(Ink, &str)]| legend.extend(entries.iter().map(|&(ink, name)| (ink, name.into())));
        match problem.hazard {
            Some(Hazard::ThroughWalls { .. }) => add(&[
                (Ink::CoveredEdge, "ghost edge"),
                (Ink::Covered, "covered"),
                (Ink::Overrun, "overrun"),
                (Ink::CoveredWall, "covered wall"),
            ]),
            Some(Hazard::ThroughFloor) => add(&[
                (Ink::Flames, "catches fire"),
                (Ink::Burnt, "burning"),
                (Ink::Scorched, "reached, burnt"),
            ]),
            None => {}
        }
        if problem.has_costs && maze.costs().is_some() {
            add(&[
                (Ink::FreeGround, "costs 0"),
                (Ink::LightMud, "costs 2-3"),
                (Ink::Mud, "costs 4-6"),
                (Ink::DeepMud, "costs 7-9"),
            ]);
            add(&[(Ink::ReachedMud, "mud reached")]);
        }
        if problem.goal == Goal::Via {
            add(&[(Ink::Shrubbery, "shrubbery")]);
        }
        if problem.searchers().count() == 2 {
            add(&[(Ink::Both, "by both")]);
        }
        add(&[(Ink::Wall, "wall")]);
        if phase == Phase::Travelling {
            add(&[(Ink::Focus, self.finish())]);
        }
        legend
    }
}
