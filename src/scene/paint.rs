//! What each cell or block shows at a moment.

use super::{Ink, Label, Look, Picture, Scene, Window};
use crate::maze::{Pair, Pos, Tile, Walker};
use crate::search::{Mode, NEVER, Snapshot, Turn, Verdict};

impl Scene<'_> {
    /// Costs what the window costs, whatever the maze and the moment.
    pub fn paint(&self, window: Window) -> Picture {
        let looks = self.blocks(window).unwrap_or_else(|| self.cells(window));
        let mut picture = Picture { window, looks };
        if let Some(now) = &self.now {
            paint_search(now, &mut picture);
        }
        let travel = self.now.and_then(|now| now.replay.routes.as_ref().zip(now.travel));
        for walker in [Walker::Second, Walker::First] {
            let letter = letter(self.mode, walker);
            if let Some(start) = self.stage.maze.walker(walker) {
                picture.put(start, Look::lettered(Ink::walker(walker), letter));
            }
            if let Some((routes, turn)) = travel {
                let (here, other) = (routes[walker].after(turn), routes[walker.other()].after(turn));
                let together = Look {
                    ink: Ink::Focus,
                    label: Label::Letters(Pair::from_fn(|walker| self::letter(self.mode, walker))),
                };
                picture.put(
                    here,
                    if here == other { together } else { Look::lettered(Ink::walker(walker), letter) },
                );
            }
        }
        picture
    }

    fn cells(&self, window: Window) -> Vec<Look> {
        // The last cell's depth is a good guess at the next one's, however long the search.
        let mut last = Pair([0, 0]);
        let mut depth = |walker, pos| {
            let now = self.now.as_ref()?;
            last[walker] = now.replay.trace.walk(walker).depth_near(now.place(walker, pos)?, last[walker]);
            Some(last[walker])
        };
        let positions = window.size.positions().map(|pixel| window.cell_of(pixel));
        positions.map(|pos| self.cell(pos, Pair::from_fn(|walker| depth(walker, pos)))).collect()
    }

    fn cell(&self, pos: Pos, depths: Pair<Option<u32>>) -> Look {
        let tile = self.stage.maze.tile(pos);
        match tile {
            Tile::Ghost if self.mode == Mode::Ghosts => return Look::lettered(Ink::Ghost, 'Z'),
            Tile::Shrubbery if self.mode == Mode::Knights => {
                return Look { ink: Ink::Shrubbery, label: Label::Shrubbery(depths) };
            }
            _ => {}
        }
        let is_reached = depths != Pair([None, None]);
        if let Some(ink) = self.covering(pos, 1, tile == Tile::Wall, is_reached) {
            return ink.into();
        }
        let (ink, label) = match (&self.now, depths.0) {
            _ if tile == Tile::Wall => (Ink::Wall, Label::None),
            (Some(now), [Some(first), Some(second)]) => {
                // In knights the frontiers pass through each other, and must stay visible there.
                match Walker::BOTH
                    .into_iter()
                    .find(|&walker| self.mode == Mode::Knights && is_frontier(now, walker, pos))
                {
                    Some(walker) => (Ink::frontier(walker), Label::Depth(Pair([first, second])[walker])),
                    None if self.mode == Mode::Knights && is_odd_ring(first, 1) => {
                        (Ink::BothRing, Label::Depths(Pair([first, second])))
                    }
                    None => (Ink::Both, Label::Depths(Pair([first, second]))),
                }
            }
            (Some(now), [Some(depth), None]) => {
                (reached_ink(now, Walker::First, pos, depth), Label::Depth(depth))
            }
            (Some(now), [None, Some(depth)]) => {
                (reached_ink(now, Walker::Second, pos, depth), Label::Depth(depth))
            }
            _ => (
                if self.is_chequered && (pos.row + pos.col) % 2 == 1 { Ink::FloorTile } else { Ink::Floor },
                Label::None,
            ),
        };
        // The editor shows the pieces that this mode has no use for, too.
        match tile {
            Tile::Ghost if self.shows_every_piece => Look::lettered(ink, 'Z'),
            Tile::Shrubbery if self.shows_every_piece => Look::lettered(ink, '*'),
            _ => Look { ink, label },
        }
    }

    /// `None` where a pixel is a single cell.
    fn blocks(&self, window: Window) -> Option<Vec<Look>> {
        let Window { corner, scale, .. } = Some(window).filter(|window| window.scale > 1)?;
        let (walls, pieces) = self.stage.terrain();
        let (walls, pieces) = (walls.level(scale)?, pieces.level(scale)?);
        let earliest = Pair::from_fn(|walker| self.reach?.0[walker].level(scale));
        let reached = self.now.map_or(Pair([0, 0]), |now| now.reached);
        let size = self.stage.maze.size();
        let look = |pixel: Pos| {
            let block = Pos::new(corner.row + pixel.row, corner.col + pixel.col);
            let has = |tile: Tile| pieces.at(block) & tile as u8 != 0;
            let wall_tenths = (10 * u32::from(walls.at(block))).div_ceil(u8::MAX.into());
            let is_in = Pair::from_fn(|walker| {
                earliest[walker].map_or(NEVER, |level| level.at(block)) < reached[walker]
            });
            let middle = size.clamp(Pos::new(block.row * scale + scale / 2, block.col * scale + scale / 2));
            let covering = self.covering(middle, scale, wall_tenths > 7, is_in != Pair([false, false]));
            Look::from(match (covering, is_in.0, wall_tenths) {
                _ if self.mode == Mode::Ghosts && has(Tile::Ghost) => Ink::Ghost,
                _ if self.mode == Mode::Knights && has(Tile::Shrubbery) => Ink::Shrubbery,
                (Some(ink), ..) => ink,
                (_, _, 8..) => Ink::Wall,
                (_, [true, true], _) => Ink::Both,
                (_, [true, _], _) => Ink::reached(Walker::First, wall_tenths > 0),
                (_, [_, true], _) => Ink::reached(Walker::Second, wall_tenths > 0),
                (_, _, 4..) => Ink::SomeWalls,
                (_, _, 1..) => Ink::FewWalls,
                _ => Ink::Floor,
            })
        };
        Some(window.size.positions().map(look).collect())
    }

    /// The ink for `pos` if the ghosts cover it. Their edge is `scale` cells thick.
    fn covering(&self, pos: Pos, scale: u32, is_wall: bool, is_reached: bool) -> Option<Ink> {
        let now = self.now.as_ref()?;
        let ghosts = now.replay.trace.ghosts()?;
        let inside = ghosts.radius(now.ghost_turn()).checked_sub(ghosts.distance(pos))?;
        Some(match () {
            () if is_wall => Ink::CoveredWall,
            () if inside < scale => Ink::CoveredEdge,
            () if is_reached => Ink::Overrun,
            () if scale == 1 && ghosts.arrival(pos).0 % 2 == 1 => Ink::CoveredRing,
            () => Ink::Covered,
        })
    }
}

/// The letter that stands for `walker` on the maze.
pub(crate) fn letter(mode: Mode, walker: Walker) -> char {
    Pair(match mode {
        Mode::Meet => ['C', 'D'],
        Mode::Ghosts => ['M', 'G'],
        // Not B for Bessie: in a drawn file, B is the second walker.
        Mode::Knights => ['A', 'K'],
        Mode::Path => ['A', 'B'],
    })[walker]
}

/// Frontiers fade once the walkers set out, so that their routes stand out.
fn shows_frontiers(now: &Snapshot) -> bool {
    now.travel <= Some(Turn(0))
}

fn is_frontier(now: &Snapshot, walker: Walker, pos: Pos) -> bool {
    shows_frontiers(now) && now.place(walker, pos).is_some_and(|place| now.is_waiting(walker, place))
}

/// A ring is a turn's steps wide, but at least two: rings of one would be a chequerboard.
fn is_odd_ring(depth: u32, steps: u32) -> bool {
    depth.div_ceil(steps.max(2)) % 2 == 1
}

fn reached_ink(now: &Snapshot, walker: Walker, pos: Pos, depth: u32) -> Ink {
    if is_frontier(now, walker, pos) {
        Ink::frontier(walker)
    } else {
        Ink::reached(walker, is_odd_ring(depth, now.replay.rules().steps(walker)))
    }
}

/// What is drawn from lists rather than cell by cell.
fn paint_search(now: &Snapshot, picture: &mut Picture) {
    let window = picture.window;
    if window.scale > 1 && shows_frontiers(now) {
        for walker in Walker::BOTH {
            let stride = 1 + now.waiting(walker) as usize / window.size.cells();
            now.queue(walker, stride).for_each(|pos| picture.tint(pos, Ink::frontier(walker)));
        }
    }
    if let (Some(routes), Some(turn), Some(meeting)) =
        (&now.replay.routes, now.travel, now.replay.trace.meeting())
    {
        for walker in Walker::BOTH {
            picture.thread(routes[walker].until(turn), Ink::route(walker));
        }
        picture.tint(meeting, Ink::Focus);
    }
}

/// Marks the cell that has just left the queue, and what became of each neighbour.
pub(crate) fn paint_visit(now: &Snapshot, picture: &mut Picture) {
    let Some(visit) = now.visit().filter(|_| !now.is_over()) else { return };
    picture.tint(visit.pos, Ink::Focus);
    for (pos, verdict) in visit.neighbours {
        if let Some(look) = picture.showing(pos).filter(|look| look.ink < Ink::Shrubbery) {
            look.label = Label::Letter(verdict_mark(verdict));
        }
    }
}

pub(crate) fn verdict_mark(verdict: Verdict) -> char {
    match verdict {
        Verdict::Added => '+',
        Verdict::Wall | Verdict::Barred => '#',
        Verdict::AlreadyReached => '=',
        Verdict::Covered => '!',
    }
}
