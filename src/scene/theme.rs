//! Every colour, named by its role, for each kind of background and terminal.
//!
//! The walkers' blue and orange, the ghosts' purple and the route's green follow the Okabe-Ito
//! palette, and roles that share a hue differ in lightness, so colour-blind viewers can part them.

use crate::maze::{Cost, Pair, Walker};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Theme {
    #[default]
    Dark,
    Light,
}

struct Shades {
    /// Dark theme, then light, as in the next two.
    rgb: [u32; 2],
    of_256: [u8; 2],
    of_16: [u8; 2],
    /// What stands for the colour where there is none.
    glyph: char,
}

macro_rules! inks {
    ($($(#[$doc:meta])* $name:ident $rgb:tt $of_256:tt $of_16:tt $glyph:literal)*) => {
        /// Where two inks share one spot on a screen, the later one shows.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Ink { $($(#[$doc])* $name),* }

        impl Ink {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }

        const SWATCHES: &[Shades] = &[$(Shades { rgb: $rgb, of_256: $of_256, of_16: $of_16, glyph: $glyph }),*];
    };
}

// The 256-colour values are chosen, because the nearest to a dim blue or brown is a grey.
inks! {
    Page           [0x101218, 0xfafafa] [233, 231] [0, 15]  ' '
    Text           [0xdde3ee, 0x1d2330] [254, 234] [15, 0]  ' '
    Dim            [0x9ea7b9, 0x525b6b] [246, 241] [7, 8]   ' '
    Rule           [0x3a4152, 0xc3c8d2] [238, 251] [8, 7]   ' '
    Key            [0x2a3040, 0xdde1e9] [236, 253] [8, 7]   ' '
    /// The words of an answer.
    Answer         [0x7df5bd, 0x00613f] [121, 22]  [10, 2]  ' '
    Code           [0x7fdbe6, 0x00606b] [116, 23]  [14, 6]  ' '
    Black          [0x0b0d12, 0x0b0d12] [16, 16]   [0, 0]   ' '
    White          [0xffffff, 0xffffff] [231, 231] [15, 15] ' '
        Floor          [0x272c3b, 0xdcdfe6] [236, 253] [0, 15]  '.'
    /// The other square of the chequerboard that shows small cells' edges in the editor.
    FloorTile      [0x30364a, 0xd0d4dd] [237, 252] [0, 15]  '.'
    FewWalls       [0x383e50, 0xc2c7d1] [238, 251] [0, 15]  ':'
    SomeWalls      [0x52596c, 0x9ca2b0] [240, 247] [8, 7]   '%'
    /// Floor that costs nothing, and three grades of floor that costs more than plain.
    FreeGround     [0x0f4f52, 0xb4f0e6] [23, 195]  [6, 14]  '_'
    LightMud       [0x463a24, 0xe6d5ae] [58, 187]  [3, 11]  ','
    Mud            [0x634a26, 0xcdb07c] [94, 180]  [3, 11]  ';'
    DeepMud        [0x875b28, 0xa57c45] [130, 137] [1, 3]   '&'
    /// What the facts say of the floor.
    Unreachable    [0x4a2530, 0xe8c4c4] [52, 181] [1, 9]   '~'
    DeadEnd        [0x8a6a12, 0xf2cf66] [136, 221] [3, 11]  'x'
    BestRoutes     [0x15614a, 0x9fe0c0] [23, 115]  [6, 14]  '+'
    /// Reached cells go through four shades, a layer each. Two would make a chequerboard.
    FirstDeep      [0x224a69, 0x8bbfe6] [24, 111]  [4, 14]  '-'
    FirstDim       [0x275476, 0x99c8eb] [24, 117]  [4, 14]  '-'
    FirstReached   [0x2d5e83, 0xa8d1f0] [25, 153]  [4, 14]  '-'
    FirstPale      [0x336890, 0xb8dbf5] [25, 153]  [4, 14]  '-'
    /// Costly floor that has been reached.
    ReachedMud     [0x56695e, 0x9db4ad] [59, 109]  [6, 6]   'm'
    SecondDeep     [0x58411a, 0xecbe6e] [58, 221]  [3, 11]  '~'
    SecondDim      [0x654a1b, 0xf0c881] [58, 221]  [3, 11]  '~'
    SecondReached  [0x72531c, 0xf5d396] [94, 222]  [3, 11]  '~'
    SecondPale     [0x7f5c1e, 0xf9deab] [94, 223]  [3, 11]  '~'
/// Reached by both walkers, whose own colours must be legible on it.
    Both           [0x1c4538, 0xcfeedd] [22, 194]  [2, 10]  '='
    BothRing       [0x245343, 0xbce6d0] [23, 158]  [2, 10]  '='
Covered        [0x55345a, 0xe6c3e0] [53, 225]  [5, 13]  'z'
    CoveredRing    [0x462c4c, 0xeed5ea] [54, 219]  [5, 13]  'z'
    Overrun        [0x5d5590, 0xb9b0e0] [60, 147]  [1, 12]  'x'
    Burnt          [0x75281f, 0xf3b4a4] [52, 217]  [1, 9]   'f'
    /// Reached first, and burnt since.
    Scorched       [0x6b3f55, 0xc9a3b8] [95, 181]  [5, 13]  'x'
    Selected       [0x2f3f96, 0xb3bfff] [18, 147]  [4, 12]  'v'
    SelectedWall   [0xa3b4ff, 0x3a4bb0] [111, 61]  [12, 4]  'V'
    Wall           [0x818899, 0x555c6c] [245, 240] [8, 8]   '#'
    CoveredWall    [0x9d83a8, 0x744f7c] [139, 96]  [8, 8]   '#'
    CoveredEdge    [0xb565ab, 0xbd5cae] [133, 169] [13, 5]  '!'
    Flames         [0xe2502a, 0xe04a1e] [166, 202] [9, 1]   '!'
        FirstFrontier  [0x56b4e9, 0x0068a5] [75, 26]   [6, 4]   'o'
    SecondFrontier [0xf0a52e, 0xa85800] [214, 130] [11, 1]  'n'
    /// Just added.
    FirstFresh     [0xaadffc, 0x2fb1f5] [153, 39]  [14, 12] '+'
    SecondFresh    [0xffd3a1, 0xff9a1f] [223, 208] [7, 3]   '+'
    Route          [0x17a673, 0x007f58] [35, 29]   [2, 2]   '@'
    /// A route that is not the best, a caught walker, or a wrong guess.
    Wrong          [0xff6b81, 0xc8123c] [204, 161] [9, 9]   'X'
    MustPass       [0x2fd695, 0x00995f] [42, 35]   [10, 2]  '@'
    HelpfulWall    [0x74b9ff, 0x1a5fd0] [111, 27]  [12, 4]  '%'
    Tightest       [0xff5c3d, 0xd92b00] [202, 166] [9, 1]   '!'
    Shrubbery      [0xa4d63f, 0x527600] [148, 64]  [10, 2]  '*'
    Ghost          [0xeab4e2, 0x8d2f80] [218, 90]  [13, 5]  'Z'
    Fire           [0xff9a5a, 0x9c1f00] [209, 124] [9, 1]   'F'
    Guess          [0xb8a8ff, 0x5b45c9] [147, 56]  [12, 13] '?'
    Missed         [0x7d8cff, 0xa99bff] [105, 141] [12, 13] 'o'
    FirstWalker    [0xf0f8ff, 0x002f52] [231, 17]  [15, 0]  ' '
    SecondWalker   [0xfff3dc, 0x552a00] [230, 52]  [15, 0]  ' '
    /// The cell that settles the answer, or a right guess.
    Success        [0x7df5bd, 0x3ce89b] [121, 48]  [10, 10]  '$'
    /// What the search is busy with.
    Focus          [0xf7ee55, 0xf5e000] [227, 226] [11, 11] '/'
/// Where a program has gone wrong, and what it should have added.
    LeftOut        [0xff8af0, 0xe070ff] [213, 177] [13, 13] '?'
    Fault          [0xe0102f, 0xe8102f] [160, 160] [9, 9]   'X'
    /// What a lesson points out.
    Highlight      [0xff4fd8, 0xc800a0] [207, 163] [13, 5]  '^'
    Cursor         [0xffffff, 0x000000] [231, 16]  [15, 0]  ' '
}

impl Ink {
    pub fn frontier(walker: Walker) -> Self {
        Pair([Self::FirstFrontier, Self::SecondFrontier])[walker]
    }

    pub fn fresh(walker: Walker) -> Self {
        Pair([Self::FirstFresh, Self::SecondFresh])[walker]
    }

    pub fn reached(walker: Walker, layer: u32) -> Self {
        let first = [Self::FirstReached, Self::FirstPale, Self::FirstDeep, Self::FirstDim];
        let second = [Self::SecondReached, Self::SecondPale, Self::SecondDeep, Self::SecondDim];
        Pair([first, second])[walker][layer as usize % 4]
    }

    /// The ink that stands for this one's shades in a legend.
    pub fn plain(self) -> Self {
        match self {
            Self::FloorTile => Self::Floor,
            Self::FewWalls => Self::SomeWalls,
            Self::FirstPale | Self::FirstDim | Self::FirstDeep => Self::FirstReached,
            Self::SecondPale | Self::SecondDim | Self::SecondDeep => Self::SecondReached,
            Self::BothRing => Self::Both,
            Self::CoveredRing => Self::Covered,
            other => other,
        }
    }

    /// Frontiers, routes and pieces do, which are listed after the ground and what covers it.
    pub fn has_bold_text(self) -> bool {
        self > Self::CoveredEdge
    }

    pub fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::CoveredWall | Self::SelectedWall)
    }

    pub fn walker(walker: Walker) -> Self {
        Pair([Self::FirstWalker, Self::SecondWalker])[walker]
    }

    /// `None` for plain floor.
    pub fn of_cost(cost: Cost) -> Option<Self> {
        match cost.get() {
            0 => Some(Self::FreeGround),
            1 => None,
            2..=3 => Some(Self::LightMud),
            4..=6 => Some(Self::Mud),
            _ => Some(Self::DeepMud),
        }
    }

    pub fn is_frontier(self) -> bool {
        matches!(self, Self::FirstFrontier | Self::SecondFrontier | Self::FirstFresh | Self::SecondFresh)
    }

    pub fn glyph(self) -> char {
        SWATCHES[self as usize].glyph
    }
}

impl Theme {
    pub fn rgb(self, ink: Ink) -> [u8; 3] {
        let [_, red, green, blue] = SWATCHES[ink as usize].rgb[self as usize].to_be_bytes();
        [red, green, blue]
    }

    pub fn of_256(self, ink: Ink) -> u8 {
        SWATCHES[ink as usize].of_256[self as usize]
    }

    pub fn of_16(self, ink: Ink) -> u8 {
        SWATCHES[ink as usize].of_16[self as usize]
    }

    /// The ink that can be read on `ground`.
    pub fn text_on(self, ground: Ink) -> Ink {
        // Squares are near enough to the screen's own curve.
        let [red, green, blue] = self.rgb(ground).map(|part| u32::from(part).pow(2));
        if 21 * red + 72 * green + 7 * blue > 1_400_000 { Ink::Black } else { Ink::White }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Theme {
        /// The ratio that the Web Content Accessibility Guidelines define, from 1 to 21, to within a few percent.
        fn contrast(self, a: Ink, b: Ink) -> f32 {
            let [a, b] = [a, b].map(|ink| {
                let [red, green, blue] = self.rgb(ink).map(|part| (f32::from(part) / 255.0).powf(2.2));
                0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
            });
            a.max(b) / a.min(b)
        }
    }

    #[test]
    fn everything_can_be_read_and_told_apart_in_both_themes() {
        use Ink::*;
        let lettering =
            [Text, Dim, FirstFrontier, SecondFrontier, Answer, Code, Wrong, Shrubbery, Ghost, Fire];
        let on_the_maze = || Ink::ALL.iter().copied().filter(|&ink| (Floor..Cursor).contains(&ink));
        for theme in [Theme::Dark, Theme::Light] {
            let least = lettering.map(|ink| (ink, Page, 4.5)).into_iter().chain([
                (Floor, Page, 1.25),
                (Wall, Floor, 3.0),
                (Route, Floor, 3.0),
                (FirstFrontier, FirstReached, 2.5),
                (SecondFrontier, SecondReached, 2.5),
                (FirstFrontier, Both, 4.0),
                (SecondFrontier, Both, 4.0),
            ]);
            for (a, b, ratio) in least.chain(on_the_maze().map(|ink| (theme.text_on(ink), ink, 4.4))) {
                assert!(
                    theme.contrast(a, b) >= ratio,
                    "{theme:?}: {a:?} on {b:?} has {}",
                    theme.contrast(a, b)
                );
            }
            let apart = |a, b| {
                theme.rgb(a).iter().zip(theme.rgb(b)).map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>()
            };
            let meanings = || on_the_maze().filter(|&ink| ink == ink.plain());
            for (a, b) in meanings().flat_map(|a| meanings().filter(move |&b| a < b).map(move |b| (a, b))) {
                assert!(apart(a, b) >= 20, "{theme:?}: {a:?} and {b:?}");
            }
            assert!(apart(Route, Wall) > 120);
        }
    }

    #[test]
    fn the_main_states_differ_in_every_palette_and_without_one() {
        use Ink::*;
        let states = [
            Floor,
            Wall,
            FirstFrontier,
            FirstReached,
            SecondFrontier,
            SecondReached,
            Both,
            Covered,
            CoveredEdge,
        ];
        for (i, &a) in states.iter().enumerate() {
            for &b in &states[..i] {
                assert_ne!(a.glyph(), b.glyph());
                for theme in [Theme::Dark, Theme::Light] {
                    assert_ne!(theme.rgb(a), theme.rgb(b));
                    assert_ne!(theme.of_256(a), theme.of_256(b), "{a:?} and {b:?}");
                    assert_ne!(theme.of_16(a), theme.of_16(b), "{a:?} and {b:?}");
                }
            }
        }
    }
}
