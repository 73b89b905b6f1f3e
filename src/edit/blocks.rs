//! Clearing, mirroring and putting down whole rectangles.

use super::{Draft, Ground};
use crate::maze::{Cost, Edge, Flip, Maze, Pos, Region, Size, Tile};

impl Draft {
    /// What `region` holds. A thin frame belongs to the maze, and not to any part of it.
    pub fn block(&self, region: Region) -> Maze {
        let (part, room) = (self.maze().part(region), self.maze().size());
        if !part.is_thin() {
            return part;
        }
        let is_frame = |edge: Edge| edge.moved_to(region.outer(edge.pos())).is_on_frame(room);
        part.clone().with_thin_walls(|edge| part.has_wall_on(edge) && !is_frame(edge))
    }

    /// Leaves plain floor, and of thin walls only the frame.
    pub fn clear(&mut self, region: Region) {
        region.positions().for_each(|pos| self.lay(pos, Ground::PLAIN));
        let (room, is_thin) = (self.maze().size(), self.maze().is_thin());
        for edge in region.edges().filter(|edge| is_thin && !edge.is_on_frame(room)) {
            self.lay_on(edge, Ground::PLAIN);
        }
    }

    pub fn mirror(&mut self, region: Region, flip: Flip) {
        if region.size() == self.maze().size() {
            return self.replace(self.maze().flipped(flip));
        }
        let image = self.block(region).flipped(flip);
        self.overwrite(&image, region, |_| false);
    }

    /// Puts `block` down with its top left at `corner`, or as near to that as lets it fit, and returns where it
    /// lies. It covers everything but a walker.
    pub fn put_down(&mut self, block: &Maze, corner: Pos) -> Region {
        let room = self.maze().size();
        let size = Size::nearest(block.size().rows().min(room.rows()), block.size().cols().min(room.cols()));
        let corner =
            Pos::new(corner.row.min(room.rows() - size.rows()), corner.col.min(room.cols() - size.cols()));
        let region = Region::at(corner, size);
        self.overwrite(block, region, |tile| tile.walker().is_some());
        region
    }

    /// A thin frame stays as it is.
    fn overwrite(&mut self, block: &Maze, region: Region, is_kept: impl Fn(Tile) -> bool) {
        for inner in region.size().positions() {
            if !is_kept(self.maze().tile(region.outer(inner))) {
                self.set(region.outer(inner), block.tile(inner), block.cost(inner));
            }
        }
        let (room, is_thin) = (self.maze().size(), self.maze().is_thin() && block.is_thin());
        for (inner, edge) in
            region.size().edges().zip(region.edges()).filter(|(_, edge)| is_thin && !edge.is_on_frame(room))
        {
            self.lay_on(edge, if block.has_wall_on(inner) { Ground::Wall } else { Ground::PLAIN });
        }
        self.uncover_several_starts();
    }

    /// A file can hold a cost under a walker only if it has just one start.
    fn uncover_several_starts(&mut self) {
        let maze = self.maze().clone();
        for piece in [Tile::First, Tile::Second].into_iter().filter(|&piece| maze.pieces(piece).len() > 1) {
            maze.pieces(piece).for_each(|start| self.set(start, piece, Cost::PLAIN));
        }
    }
}
