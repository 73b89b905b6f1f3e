//! What one walker's search leaves behind.
//!
//! A cell's *place* is its index in the order reached.

use std::ops::Range;

use crate::maze::Cell;

#[derive(Clone, Debug)]
pub(crate) struct Walk {
    /// The cells, in the order reached.
    pub(super) order: Vec<Cell>,
    /// 0, then the number of cells reached at the start and after each layer.
    pub(super) bounds: Vec<u32>,
    /// What BFS leaves implicit. Where it is present, a layer is a single cell's removal.
    pub(super) tree: Option<Tree>,
}

/// The record of a search that does not take cells in the order it reached them.
#[derive(Clone, Debug, Default)]
pub(super) struct Tree {
    /// Places in the order removed, followed by those still waiting at the end.
    pub removals: Vec<u32>,
    /// For each place, its index in `removals`.
    pub ranks: Vec<u32>,
    pub parents: Vec<u32>,
    pub depths: Vec<u32>,
}

impl Walk {
    pub fn cells(&self) -> &[Cell] {
        &self.order
    }

    pub fn layers(&self) -> u32 {
        self.bounds.len() as u32 - 2
    }

    /// How many cells have left the queue after that many layers.
    pub fn removed_after(&self, layers: u32) -> u32 {
        if self.tree.is_some() { layers } else { self.bounds[layers as usize] }
    }

    pub fn reached_after(&self, layers: u32) -> u32 {
        self.bounds[layers as usize + 1]
    }

    /// The places that `layer` adds. Layer 0 is the start.
    pub fn added_by(&self, layer: u32) -> Range<u32> {
        self.bounds[layer as usize]..self.reached_after(layer)
    }

    /// The layer that adds `place`.
    pub fn layer_adding(&self, place: u32) -> u32 {
        self.bounds.partition_point(|&bound| bound <= place) as u32 - 1
    }

    /// The layer, from 1, in which the `count`th cell leaves the queue.
    pub fn layer_removing(&self, count: u32) -> u32 {
        if self.tree.is_some() { count } else { self.layer_adding(count - 1) + 1 }
    }

    /// The steps from the start to `place`.
    pub fn depth(&self, place: u32) -> u32 {
        self.tree.as_ref().map_or_else(|| self.layer_adding(place), |tree| tree.depths[place as usize])
    }

    /// As [`Self::depth`], and without a search if that is within 1 of `guess`.
    pub fn depth_near(&self, place: u32, guess: u32) -> u32 {
        let first = guess.saturating_sub(1);
        match self.bounds.get(first as usize..first as usize + 4) {
            Some(near) if self.tree.is_none() && (near[0]..near[3]).contains(&place) => {
                first + u32::from(place >= near[1]) + u32::from(place >= near[2])
            }
            _ => self.depth(place),
        }
    }

    /// How many cells leave the queue before `place` does.
    pub fn rank(&self, place: u32) -> u32 {
        self.tree.as_ref().map_or(place, |tree| tree.ranks[place as usize])
    }

    /// The place that leaves the queue after `rank` others.
    pub fn ranked(&self, rank: u32) -> u32 {
        self.tree.as_ref().map_or(rank, |tree| tree.removals[rank as usize])
    }
}
