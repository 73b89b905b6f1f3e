//! Finds the next entry that has been added, in a long order of taking, without reading all between.

use std::ops::Range;

use super::walk::Place;

const BLOCK: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Towards {
    Back,
    Front,
}

impl Towards {
    /// The first of `range`, going this way, that `suits`.
    pub fn pick(self, mut range: Range<u32>, mut suits: impl FnMut(u32) -> bool) -> Option<u32> {
        if self == Self::Back {
            range.find(|&index| suits(index))
        } else {
            range.rfind(|&index| suits(index))
        }
    }
}

/// The least of each block of places, then of each block of those, and so on.
#[derive(Clone, Debug, Default)]
pub(super) struct Minima(Vec<Vec<Place>>);

impl Minima {
    pub fn of(places: &[Place]) -> Self {
        let coarser = |level: &[Place]| {
            let least = |block: &[Place]| block.iter().copied().fold(Place::NONE, Ord::min);
            (level.len() > BLOCK as usize).then(|| level.chunks(BLOCK as usize).map(least).collect())
        };
        Self(std::iter::successors(coarser(places), |level: &Vec<Place>| coarser(level)).collect())
    }

    /// The first index in `range` at which `places`, which this was made of, is below `bound`.
    pub fn find(&self, places: &[Place], range: Range<u32>, bound: Place, towards: Towards) -> Option<u32> {
        find(places, &self.0, range, bound, towards)
    }
}

fn find(
    level: &[Place],
    coarser: &[Vec<Place>],
    mut range: Range<u32>,
    bound: Place,
    towards: Towards,
) -> Option<u32> {
    loop {
        let block = towards.pick(range.clone(), |_| true)? / BLOCK;
        let part = range.start.max(block * BLOCK)..range.end.min((block + 1) * BLOCK);
        if let Some(found) = towards.pick(part, |index| level[index as usize] < bound) {
            return Some(found);
        }
        let (blocks, coarsest) = coarser.split_first()?;
        range = if towards == Towards::Back {
            BLOCK * find(blocks, coarsest, block + 1..range.end.div_ceil(BLOCK), bound, towards)?..range.end
        } else {
            range.start..BLOCK * (1 + find(blocks, coarsest, range.start / BLOCK..block, bound, towards)?)
        };
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_finds_what_reading_everything_does(places in prop::collection::vec(0..2000_u32, 1..900), ends: [u32; 2], bound in 0..30_u32) {
            let places = Vec::from_iter(places.into_iter().map(Place));
            let [start, end] = ends.map(|end| end % (places.len() as u32 + 1));
            for towards in [Towards::Back, Towards::Front] {
                let expected = towards.pick(start..end, |index| places[index as usize] < Place(bound));
                prop_assert_eq!(Minima::of(&places).find(&places, start..end, Place(bound), towards), expected);
            }
        }
    }
}
