//! The order of the generated inputs: tiny ones first, where most mistakes show and are easiest to see.

use super::extremes::Extreme;
use super::random;
use super::slips::{Slip, slips};
use crate::format::Judge;
use crate::generate::Dice;
use crate::maze::Maze;
use crate::rules::Rules;

/// The inputs that it takes to get through every size. Further rounds draw new ones.
pub(crate) const ROUND: usize = 500;
const FIRST_EXTREME: usize = ROUND - Extreme::ALL.len();
/// Up to here, every other input is chosen to expose a well-known slip.
const TRICKY: usize = 280;

pub(crate) struct TestInput {
    pub cases: Vec<Maze>,
    /// What makes it a worst case, if it is one.
    pub extreme: Option<&'static str>,
}

/// An endless supply of legal inputs, the same for the same seed.
pub(crate) struct Inputs {
    rules: Rules,
    seed: u64,
    slips: Vec<Slip>,
}

impl Inputs {
    pub fn new(rules: Rules, seed: u64) -> Self {
        let mut slips = slips(rules);
        slips.retain(Slip::gives_other_answers);
        Self { rules, seed, slips }
    }

    /// `index` counts from 0.
    pub fn get(&self, index: usize) -> TestInput {
        let (judge, mut dice) = (Judge::of(self.rules.mode()), Dice::for_part(self.seed, index as u64));
        let index = index % ROUND;
        if let Some(extreme) = index.checked_sub(FIRST_EXTREME).map(|index| Extreme::ALL[index])
            && let Some(cases) = extreme.cases(judge, &mut dice)
        {
            return TestInput { cases, extreme: Some(extreme.name()) };
        }
        let sides = match index {
            0..40 => 1..=4,
            _ if index % 25 == 24 && index > 50 => 41..=150,
            40..140 => 1..=8,
            140..TRICKY => 1..=16,
            _ => 1..=45,
        };
        let count = if judge.takes_several_cases() { dice.between(2, 4) } else { 1 };
        let mut draw = || random::maze(judge, &sides, &mut dice);
        let mut cases: Vec<Maze> = (0..count).map(|_| draw()).collect();
        if index < TRICKY && index % 2 == 1 && *sides.end() <= 16 {
            // Few mazes expose a given slip, and drawing them is far cheaper than running the program.
            const DRAWS: usize = 100;
            let slip = &self.slips[index / 2 % self.slips.len()];
            let mut drawn = std::iter::repeat_with(draw).take(DRAWS);
            if let Some(tricky) = drawn.find(|maze| slip.shows_on(maze, self.rules)) {
                cases[0] = tricky;
            }
        }
        TestInput { cases, extreme: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{ReadOptions, read};
    use crate::mode::Mode;
    use crate::search;

    #[test]
    fn every_input_is_legal_and_reads_back_as_itself() {
        for mode in Mode::ALL {
            let (judge, inputs) = (Judge::of(mode), Inputs::new(Rules::of(mode), 7));
            for index in (0..FIRST_EXTREME).step_by(7).chain(FIRST_EXTREME..FIRST_EXTREME + 3) {
                let cases = inputs.get(index).cases;
                assert!(cases.iter().all(|maze| judge.objections(maze).is_empty()), "{mode:?} {index}");
                let (text, options) =
                    (judge.write(cases.iter()), ReadOptions { mode: Some(mode), ..Default::default() });
                let read: Vec<Maze> =
                    read("", text.as_bytes(), &options).map(|case| case.unwrap().maze).collect();
                assert!(read == cases, "{mode:?} {index}\n{text}");
            }
        }
    }

    #[test]
    fn the_snake_has_an_answer_of_the_order_of_its_cells() {
        use Mode::*;
        let answers = [Meet, Knights, Path, Flood, Escape, Terrain].map(|mode| {
            let cases = Extreme::Snake.cases(Judge::of(mode), &mut Dice::new(0)).unwrap();
            search::answer(&cases[0], Rules::of(mode)).unwrap() / 1000
        });
        assert_eq!(answers, [166, 1000, 500, 500, 498, 4495]);
    }
}
