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
