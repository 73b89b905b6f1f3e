//! Well-known mistakes, each as the rules that a program with that mistake really follows.

use crate::explain::Words;
use crate::maze::Walker;
use crate::search::{Mode, Moves, Rules};
use crate::text::{Origin, count};

pub(super) struct Slip {
    pub rules: Rules,
    pub description: String,
}

pub(super) fn slips(rules: Rules) -> Vec<Slip> {
    let words = Words { rules, origin: Origin(0) };
    let mut slips = Vec::new();
    let mut add = |description: String, change: &dyn Fn(&mut Rules)| {
        let mut slipped = rules;
        change(&mut slipped);
        slips.extend((slipped != rules).then_some(Slip { rules: slipped, description }));
    };
    if rules.mode == Mode::Knights {
        let walks_through = "lets Bessie walk through the Knights before she has a shrubbery; if that is meant, add --through-knights";
        add(walks_through.into(), &|rules| rules.through_knights = true);
        add(
            "keeps Bessie out of the Knights' cell, which --through-knights lets her cross".into(),
            &|rules| rules.through_knights = false,
        );
    }
    for moves in [Moves::Four, Moves::Eight] {
        for walker in Walker::BOTH.into_iter().filter(|_| rules.mode.is_timed()) {
            let (name, right) = (words.name(walker), rules.moves(walker) as u32);
            add(format!("moves {name} in {} directions instead of {right}", moves as u32), &|rules| {
                rules.moves[walker] = moves
            });
        }
        add(format!("moves everyone in {} directions", moves as u32), &|rules| rules.moves.0 = [moves; 2]);
    }
    if rules.mode.is_timed() {
        for (walker, steps) in
            Walker::BOTH.into_iter().flat_map(|walker| (1..=4).map(move |steps| (walker, steps)))
        {
            let (name, right) = (words.name(walker), rules.steps(walker));
            add(
                format!("gives {name} {} a {} instead of {right}", count(steps, "step"), words.turn()),
                &|rules| rules.steps[walker] = steps,
            );
        }
        add(format!("swaps the steps of {}", words.both()), &|rules| rules.steps.0.reverse());
    }
    if let Some(right) = rules.ghost_speed {
        for speed in 1..=3 {
            add(format!("spreads the ghosts by {speed} a second instead of {right}"), &|rules| {
                rules.ghost_speed = Some(speed)
            });
        }
        add("takes no notice of the ghosts".into(), &|rules| rules.ghost_speed = None);
    }
    slips
}
