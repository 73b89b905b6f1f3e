//! The files that are embedded in the binary.

/// A maze or a lesson.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Bundled {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! bundle {
    ($folder:literal, $extension:literal: $($name:literal)*) => {
        &[$($crate::format::Bundled {
            name: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $folder, "/", $name, $extension)),
        }),*]
    };
}
pub(crate) use bundle;

/// The first is the showcase, which plays when no maze is named.
pub(crate) const MAZES: &[Bundled] = bundle!("mazes", ".txt":
    "haunted-hall" "sample" "open-field" "closing-door" "two-speeds" "diagonal-gap" "best-shrubbery"
    "round-the-knights" "spiral" "labyrinth" "caverns" "dfs-detour" "cell-by-cell"
    "three-springs" "chessboard" "burning-house" "two-shelters" "swamp" "free-road"
);

pub(crate) fn find(among: &'static [Bundled], name: &str) -> Option<&'static Bundled> {
    among.iter().find(|bundled| bundled.name == name)
}
