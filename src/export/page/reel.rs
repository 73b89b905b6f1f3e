//! What stays the same from frame to frame is kept once, with the frames in which it shows.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::hash::Hash;
use std::ops::Range;

/// Runs of frames, which the script reads as "0-3 7": both ends count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Frames(Vec<Range<usize>>);

impl Frames {
    pub fn contains(&self, frame: usize) -> bool {
        self.0.iter().any(|run| run.contains(&frame))
    }
}

impl fmt::Display for Frames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let run = |Range { start, end }: &Range<usize>| {
            if start + 1 == *end { start.to_string() } else { format!("{start}-{}", end - 1) }
        };
        f.write_str(&Vec::from_iter(self.0.iter().map(run)).join(" "))
    }
}

pub(super) struct Reel<T>(HashMap<T, Frames>);

impl<T> Default for Reel<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Hash + Ord> Reel<T> {
    /// Frames are to come in order.
    pub fn add(&mut self, frame: usize, things: impl IntoIterator<Item = T>) {
        for thing in things {
            let Frames(runs) = self.0.entry(thing).or_default();
            match runs.last_mut().filter(|run| run.end >= frame) {
                Some(run) => run.end = frame + 1,
                None => runs.push(frame..frame + 1),
            }
        }
    }

    /// In their own order.
    pub fn into_sorted(self) -> Vec<(T, Frames)> {
        let mut things = Vec::from_iter(self.0);
        things.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        things
    }

    /// Those that come and go together, in the order of their `rank`.
    pub fn into_groups<R: Ord>(self, rank: impl Fn(&T) -> R) -> Vec<(Vec<T>, Frames)> {
        let mut groups = BTreeMap::new();
        for (thing, frames) in self.into_sorted() {
            let key = (rank(&thing), frames.to_string());
            groups.entry(key).or_insert((Vec::new(), frames)).0.push(thing);
        }
        groups.into_values().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn things_that_come_and_go_together_are_grouped() {
        let mut reel = Reel::default();
        for (frame, things) in ["abc", "abb", "c", "ab"].into_iter().enumerate() {
            reel.add(frame, things.chars());
        }
        let groups =
            reel.into_groups(|_| ()).into_iter().map(|(things, frames)| (things, frames.to_string()));
        assert_eq!(Vec::from_iter(groups), [(vec!['c'], "0 2".into()), (vec!['a', 'b'], "0-1 3".into())]);
    }
}
