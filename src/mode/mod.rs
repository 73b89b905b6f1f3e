//! The modes. Each is one file, which gives its problem, its words and its judge.

mod spec;

pub(crate) use spec::{Character, JudgeSpec, Spec, Vocabulary};

use crate::problem::Problem;

macro_rules! modes {
    ($($file:ident => $variant:ident $about:literal,)*) => {
        $(mod $file;)*

        /// One of the problems that can be posed on a maze.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum, serde::Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Mode {
            $(#[doc = $about] #[value(help = $about)] $variant,)*
        }

        impl Mode {
            /// Every mode, in the order of the viewer's tabs.
            pub const ALL: [Self; [$($about),*].len()] = [$(Self::$variant),*];

            /// The name that files and the command line use.
            pub fn name(self) -> &'static str {
                [$(stringify!($file)),*][self as usize]
            }

            pub(crate) fn spec(self) -> &'static Spec {
                [$(&$file::SPEC),*][self as usize]
            }
        }
    };
}

modes! {
    meet => Meet "The first minute in which two walkers of different gaits can share a cell",
    ghosts => Ghosts "The same, while ghosts close the maze around them",
    knights => Knights "The fewest steps from Bessie to a shrubbery and on to the Knights",
    path => Path "The fewest steps from a start to a goal",
    flood => Flood "The steps until all the floor is reached from the nearest start",
    escape => Escape "The minutes until a walker is safe from a fire that walls stop",
    terrain => Terrain "The least cost from a start to a goal, where cells cost from 0 to 9",
}

impl Mode {
    /// The first mode whose problem fits.
    pub(crate) fn posing(fits: impl Fn(&Problem) -> bool) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| fits(&mode.spec().problem))
    }
}

/// The mode of a maze that suggests no other.
impl Default for Mode {
    fn default() -> Self {
        Self::Path
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Pair, Walker};
    use crate::problem::Goal;

    /// The engine visits a cell once for each walker, which is not enough for every `Problem`.
    #[test]
    fn every_mode_poses_a_problem_that_the_engine_can_answer() {
        for mode in Mode::ALL {
            let problem = mode.spec().problem;
            let (has_hazard, Pair([first, second])) = (problem.hazard.is_some(), problem.fronts);
            if problem.has_costs {
                let is_lone =
                    problem.goal == Goal::Reach && second.is_none() && problem.pace(Walker::First) == 1;
                assert!(
                    is_lone && !has_hazard,
                    "{mode:?}: with costs a turn is no step, so one walker seeks a goal in peace"
                );
            }
            match problem.goal {
                Goal::Meet => assert!(second.is_some(), "{mode:?}: both walkers move"),
                Goal::Flood | Goal::Leave => assert!(second.is_none(), "{mode:?}: only one walker moves"),
                Goal::Via => assert!(second.is_some(), "{mode:?}: it searches from both ends"),
                Goal::Reach => {}
            }
            if problem.goal != Goal::Meet
                && let Some((first, second)) = first.zip(second)
            {
                let is_reversible = !has_hazard && (first.moves, first.pace) == (second.moves, second.pace);
                assert!(
                    is_reversible,
                    "{mode:?}: a search from the far end runs the same moves backwards in time"
                );
            }
        }
    }
}
