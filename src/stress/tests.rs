use super::random;
use super::slips::{Symptom, slips};
use crate::format::Judge;
use crate::generate::Dice;
use crate::mode::Mode;
use crate::rules::Rules;
use crate::search::search;

/// Two that always agreed could never be named, and one that was always right would be dead weight.
#[test]
fn small_mazes_tell_every_slip_from_the_others_and_from_the_truth() {
    for mode in Mode::ALL {
        let (rules, mut dice) = (Rules::of(mode), Dice::new(1));
        let mazes = Vec::from_iter((0..400).map(|_| random::maze(Judge::of(mode), &(1..=14), &mut dice)));
        let truth = Vec::from_iter(mazes.iter().map(|maze| search(maze, rules).answer()));
        let mut known = vec![("is right".to_owned(), truth)];
        for slip in slips(rules) {
            let Symptom::Answers(answers) = slip.sign else { continue };
            let answers = Vec::from_iter(mazes.iter().map(|maze| answers(maze)[0]));
            let twin = known.iter().find(|(_, other)| *other == answers).map(|(name, _)| name);
            assert_eq!(twin, None, "{mode:?}: {}", slip.description);
            known.push((slip.description, answers));
        }
    }
}
