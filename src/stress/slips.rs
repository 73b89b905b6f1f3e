//! Well-known mistakes, each as the rules that a program with that mistake really follows.

use crate::explain::Words;
use crate::maze::{Pair, Walker};
use crate::problem::Moves;
use crate::rules::Rules;
use crate::text::{Origin, count};

pub(super) struct Slip {
    pub rules: Rules,
    pub description: String,
}

/// Each is an option at a wrong value. One that the mode has no use for changes nothing, and is left out.
pub(super) fn slips(rules: Rules) -> Vec<Slip> {
    let words = Words { rules, origin: Origin(0) };
    let mut slips = Vec::new();
    let mut add = |description: String, slipped: Rules| {
        slips.extend((slipped != rules).then_some(Slip { rules: slipped, description }))
    };
    let with_pair =
        |name, Pair([first, second]): Pair<String>| rules.with_option(name, &format!("{first},{second}"));
    let walks_through = "lets Bessie walk through the Knights before she has a shrubbery; if that is meant, add --through-knights";
    add(walks_through.into(), rules.with_option("through-knights", "yes"));
    add(
        "keeps Bessie out of the Knights' cell, which --through-knights lets her cross".into(),
        rules.with_option("through-knights", "no"),
    );
    for moves in [Moves::Four, Moves::Eight] {
        for walker in Walker::BOTH {
            let slipped =
                Pair::from_fn(|other| if other == walker { moves } else { rules.moves(other) }.to_string());
            add(
                format!(
                    "moves {} in {moves} directions instead of {}",
                    words.name(walker),
                    rules.moves(walker)
                ),
                with_pair("moves", slipped),
            );
        }
        add(format!("moves everyone in {moves} directions"), rules.with_option("moves", &moves.to_string()));
    }
    for (walker, steps) in
        Walker::BOTH.into_iter().flat_map(|walker| (1..=4).map(move |steps| (walker, steps)))
    {
        let slipped =
            Pair::from_fn(|other| if other == walker { steps } else { rules.steps(other) }.to_string());
        let (name, right) = (words.name(walker), rules.steps(walker));
        add(
            format!("gives {name} {} a {} instead of {right}", count(steps, "step"), words.turn()),
            with_pair("steps", slipped),
        );
    }
    add(
        format!("swaps the steps of {}", words.both()),
        with_pair("steps", Pair::from_fn(|walker| rules.steps(walker.other()).to_string())),
    );
    for (speed, right) in (1..=3).filter_map(|speed: u32| Some((speed, rules.ghost_speed()?))) {
        add(
            format!("spreads the ghosts by {speed} a second instead of {right}"),
            rules.with_option("ghost-speed", &speed.to_string()),
        );
    }
    add(
        format!("takes no notice of {}", words.hazard().name),
        rules.supposing(|problem| problem.hazard = None),
    );
    slips
}
