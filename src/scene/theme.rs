//! Every colour, named by its role, for each kind of background and terminal.
//!
//! The walkers' blue and orange, the ghosts' purple and the green for both follow the Okabe-Ito
//! palette, and roles that share a hue differ in lightness, so colour-blind viewers can part them.

use crate::maze::{Cost, Pair, Walker};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Theme {
    #[default]
    Dark,
    Light,
}

struct Swatch {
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
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Ink { $($(#[$doc])* $name),* }

        impl Ink {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }

        const SWATCHES: &[Swatch] = &[$(Swatch { rgb: $rgb, of_256: $of_256, of_16: $of_16, glyph: $glyph }),*];
    };
}

// The 256-colour values are chosen, because the nearest to a dim blue or brown is a grey.
inks! {
    Page           [0x101218, 0xfafafa] [233, 231] [0, 15]  ' '
    Text           [0xdde3ee, 0x1d2330] [254, 234] [15, 0]  ' '
    Dim            [0x8b94a7, 0x5f6878] [246, 241] [7, 8]   ' '
    Rule           [0x3a4152, 0xc3c8d2] [238, 251] [8, 7]   ' '
    Key            [0x2a3040, 0xdde1e9] [236, 253] [8, 7]   ' '
    Black          [0x0b0d12, 0x0b0d12] [16, 16]   [0, 0]   ' '
    White          [0xffffff, 0xffffff] [231, 231] [15, 15] ' '
    Floor          [0x191c26, 0xeceef2] [234, 255] [0, 15]  '.'
    /// The other square of the chequerboard that shows large cells' edges.
    FloorTile      [0x1f232f, 0xe1e4ea] [235, 254] [0, 15]  '.'
    FewWalls       [0x2d3240, 0xd0d4dc] [236, 252] [0, 15]  ':'
    SomeWalls      [0x4a5162, 0xa3a9b6] [239, 248] [8, 7]   '%'
    /// Floor that costs nothing, and three grades of floor that costs more than plain.
    FreeGround     [0x17403c, 0xd3f3ec] [23, 195]  [6, 14]  '_'
    LightMud       [0x3a3122, 0xe6d9bb] [58, 187]  [3, 11]  ','
    Mud            [0x5a4526, 0xcdb07c] [94, 180]  [3, 11]  ';'
    DeepMud        [0x80592a, 0xa57c45] [130, 137] [1, 3]   '%'
    /// Reached cells alternate in rings, as do covered ones.
    FirstReached   [0x2b5673, 0xaad2ee] [24, 153]  [4, 14]  '-'
    FirstRing      [0x234560, 0xc2dff4] [25, 117]  [4, 14]  '-'
    /// Costly floor that has been reached.
    ReachedMud     [0x4d6158, 0x9db4ad] [59, 109]  [6, 6]   '+'
    SecondReached  [0x664c1e, 0xf4d193] [94, 222]  [3, 11]  '~'
    SecondRing     [0x523e1c, 0xf8e0b4] [58, 223]  [3, 11]  '~'
    BothRing       [0x216049, 0x9fdcc4] [22, 151]  [2, 10]  '='
    Both           [0x287759, 0x84d0b3] [29, 115]  [2, 10]  '='
    Covered        [0x55345a, 0xe6c3e0] [53, 225]  [5, 13]  'z'
    CoveredRing    [0x462c4c, 0xeed5ea] [54, 219]  [5, 13]  'z'
    Overrun        [0x5d5590, 0xb9b0e0] [60, 147]  [1, 12]  'x'
    Burnt          [0x55221d, 0xf3c0b2] [52, 217]  [1, 9]   'f'
    /// Reached first, and burnt since.
    Scorched       [0x6b3f55, 0xc9a3b8] [95, 181]  [5, 13]  'x'
    Wall           [0x818899, 0x555c6c] [245, 240] [8, 8]   '#'
    CoveredWall    [0x9d83a8, 0x744f7c] [139, 96]  [8, 8]   '#'
    CoveredEdge    [0xb565ab, 0xbd5cae] [133, 169] [13, 5]  '!'
    Flames         [0xe2502a, 0xe04a1e] [166, 202] [9, 1]   '!'
    FirstFrontier  [0x56b4e9, 0x0072b2] [75, 26]   [14, 4]  'o'
    SecondFrontier [0xf0a52e, 0xc46a00] [214, 166] [11, 1]  '^'
    /// The route to the cell under the cursor.
    Trail          [0xc9d1e0, 0x39404f] [252, 237] [7, 0]   '"'
    FirstRoute     [0x8fd3fa, 0x0060a0] [117, 25]  [14, 4]  '@'
    SecondRoute    [0xffc766, 0xb05c00] [221, 130] [11, 1]  '&'
    Shrubbery      [0x5fdca4, 0x00805c] [79, 29]   [10, 2]  '*'
    Ghost          [0xeab4e2, 0x8d2f80] [218, 90]  [13, 5]  'Z'
    Fire           [0xff9a5a, 0x9c1f00] [209, 124] [9, 1]   'F'
    Guess          [0xb8a8ff, 0x5b45c9] [147, 56]  [12, 12] '?'
    Right          [0x5fdca4, 0x00805c] [79, 29]   [10, 2]  'v'
    Wrong          [0xff7a5c, 0xc43a12] [209, 160] [9, 1]   'X'
    FirstWalker    [0xe4f4ff, 0x003a63] [195, 17]  [15, 0]  ' '
    SecondWalker   [0xfff0cf, 0x6b3600] [230, 52]  [15, 0]  ' '
    /// The meeting cell, or the cell that has just left the queue.
    Focus          [0xf7ee55, 0xf5e000] [227, 226] [9, 2]   '$'
    Cursor         [0xffffff, 0x000000] [231, 16]  [15, 0]  ' '
}

impl Ink {
    pub fn frontier(walker: Walker) -> Self {
        Pair([Self::FirstFrontier, Self::SecondFrontier])[walker]
    }

    pub fn reached(walker: Walker, is_odd_ring: bool) -> Self {
        let inks = if is_odd_ring {
            [Self::FirstRing, Self::SecondRing]
        } else {
            [Self::FirstReached, Self::SecondReached]
        };
        Pair(inks)[walker]
    }

    pub fn route(walker: Walker) -> Self {
        Pair([Self::FirstRoute, Self::SecondRoute])[walker]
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
        matches!(self, Self::FirstFrontier | Self::SecondFrontier)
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
        let [red, green, blue] = self.rgb(ground).map(u32::from);
        if 3 * red + 6 * green + blue > 1270 { Ink::Black } else { Ink::White }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
