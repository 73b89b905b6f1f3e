//! What each cell or block shows at a moment.

use super::{Arrival, COST_PARTS, Ink, Label, Look, Picture, Scene, Window};
use crate::maze::{Cost, Pair, Pos, Tile, Walker};
use crate::problem::{Goal, Hazard};
use crate::search::{Place, Snapshot, Turn};

impl Scene<'_> {
    /// Costs what the window costs, whatever the maze and the moment.
    pub fn paint(&self, window: Window) -> Picture {
        let looks = self.blocks(window).unwrap_or_else(|| self.cells(window));
        let thin_maze = (self.stage.maze.is_thin() && window.scale == 1 && !self.shades_thin_walls)
            .then(|| self.stage.maze.clone());
        let mut picture = Picture {
            window,
            looks,
            arrivals: self.arrivals(window),
            links: Vec::new(),
            rings: Vec::new(),
            thin_maze,
        };
        if let Some(now) = &self.now {
            paint_frontiers_in_blocks(now, &mut picture);
            self.paint_caught(now, &mut picture);
            self.paint_routes(now, &mut picture);
            self.paint_flags(now, &mut picture);
        }
        picture
    }

    fn arrivals(&self, window: Window) -> Vec<Pair<Option<Arrival>>> {
        if !self.is_detailed || window.scale > 1 {
            return Vec::new();
        }
        let Some(now) = self.now else { return vec![Pair::default(); window.size.cells()] };
        let trace = now.replay.trace();
        let arrival = |walker, pos: Pos| {
            // In the editor the search may be of an earlier maze.
            let place = now.entry(walker, pos).filter(|_| self.stage.maze.tile(pos) != Tile::Wall)?;
            let parent =
                now.replay.parent(walker, place).map(|parent| pos.offset_to(trace.pos(walker, parent)));
            Some(Arrival {
                distance: trace.walk(walker).depth(place),
                parent,
                cost: Some(self.cost(pos)).filter(|&cost| cost != Cost::PLAIN),
            })
        };
        window
            .size
            .positions()
            .map(|pixel| Pair::from_fn(|walker| arrival(walker, window.cell_of(pixel))))
            .collect()
    }

    pub(super) fn letter(&self, walker: Walker) -> char {
        self.rules.mode().spec().words.cast[walker].letter
    }

    /// How a piece looks, if this problem has a use for it.
    fn piece(&self, tile: Tile, depths: Pair<Option<u32>>) -> Option<Look> {
        let problem = self.rules.problem();
        if !problem.uses(tile) {
            return None;
        }
        match tile {
            Tile::Floor | Tile::Wall => None,
            Tile::Ghost => Some(hazard_look(problem.hazard)),
            Tile::Shrubbery => Some(Look { ink: Ink::Shrubbery, label: Label::Shrubbery(depths) }),
            Tile::First | Tile::Second => {
                tile.walker().map(|walker| Look::lettered(Ink::walker(walker), self.letter(walker)))
            }
        }
    }

    fn cells(&self, window: Window) -> Vec<Look> {
        // The last cell's depth is a good guess at the next one's, however long the search.
        let mut last = Pair([0, 0]);
        let mut depth = |walker, pos| {
            let now = self.now.as_ref()?;
            last[walker] = now.replay.trace().walk(walker).depth_near(now.entry(walker, pos)?, last[walker]);
            Some(last[walker])
        };
        let positions = window.size.positions().map(|pixel| window.cell_of(pixel));
        positions.map(|pos| self.cell(pos, Pair::from_fn(|walker| depth(walker, pos)))).collect()
    }

    fn cell(&self, pos: Pos, depths: Pair<Option<u32>>) -> Look {
        let tile = self.stage.maze.tile(pos);
        if let Some(piece) = self.piece(tile, depths) {
            return piece;
        }
        let floor = if depths == Pair([None, None]) { Beneath::Floor } else { Beneath::Reached };
        let beneath = if tile == Tile::Wall { Beneath::Wall } else { floor };
        let reached = self.now.and_then(|now| self.reached(&now, pos, depths));
        let ghosts = self.ghost_cover(pos, 1, beneath);
        // A cell that has just caught fire can still be left.
        let fire = self.now.and_then(|now| {
            fire_cover(
                &now,
                now.replay.board().fire()?[now.replay.board().grid().cell(pos).index()],
                1,
                floor,
            )
        });
        let fire = fire.filter(|_| reached.is_none_or(|look| !look.ink.is_frontier()));
        let look = match ghosts.or(fire) {
            Some(ink) => ink.into(),
            None if tile == Tile::Wall => Ink::Wall.into(),
            None => reached.unwrap_or_else(|| self.floor(pos)),
        };
        if !self.shows_every_piece {
            return look;
        }
        // The editor shows what this problem has no use for, too.
        let cost = self.stage.maze.cost(pos);
        match tile {
            Tile::Ghost => Look::lettered(look.ink, 'Z'),
            Tile::Shrubbery => Look::lettered(look.ink, '*'),
            Tile::Second => Look::lettered(look.ink, self.letter(Walker::Second)),
            _ => Ink::of_cost(cost).map_or(look, |ink| Look::lettered(ink, cost.digit())),
        }
    }

    pub(super) fn cost(&self, pos: Pos) -> Cost {
        if self.rules.problem().has_costs { self.stage.maze.cost(pos) } else { Cost::PLAIN }
    }

    fn floor(&self, pos: Pos) -> Look {
        let maze = &self.stage.maze;
        let plain = match maze.thin_walls().filter(|_| self.shades_thin_walls) {
            Some(thin) => [Ink::Floor, Ink::FewWalls, Ink::SomeWalls]
                [usize::from(thin[maze.grid().cell(pos).index()].count())],
            None if self.is_chequered && (pos.row + pos.col) % 2 == 1 => Ink::FloorTile,
            None => Ink::Floor,
        };
        let cost = self.cost(pos);
        Ink::of_cost(cost).map_or(plain.into(), |ink| Look { ink, label: Label::Cost(cost) })
    }

    fn reached(&self, now: &Snapshot, pos: Pos, depths: Pair<Option<u32>>) -> Option<Look> {
        let alone = |walker: Walker, depth: u32| {
            let ink = if is_frontier(now, walker, pos) {
                Ink::frontier(walker)
            } else if self.cost(pos) > Cost::PLAIN {
                Ink::ReachedMud
            } else {
                Ink::reached(walker, depth)
            };
            Look { ink, label: Label::Depth(depth) }
        };
        let both = match depths.0 {
            [None, None] => return None,
            [Some(depth), None] => return Some(alone(Walker::First, depth)),
            [None, Some(depth)] => return Some(alone(Walker::Second, depth)),
            [Some(first), Some(second)] => Pair([first, second]),
        };
        // On the way to a shrubbery the frontiers pass through each other, and must stay visible there.
        let passes_through = self.rules.problem().goal == Goal::Via;
        let passing =
            Walker::BOTH.into_iter().find(|&walker| passes_through && is_frontier(now, walker, pos));
        let ink = if passes_through && both[Walker::First] % 3 == 0 { Ink::BothRing } else { Ink::Both };
        Some(passing.map_or(Look { ink, label: Label::Depths(both) }, |walker| alone(walker, both[walker])))
    }

    /// `None` where a pixel is a single cell.
    fn blocks(&self, window: Window) -> Option<Vec<Look>> {
        let Window { corner, scale, .. } = Some(window).filter(|window| window.scale > 1)?;
        let overview = self.stage.overview();
        let (walls, tiles) = (overview.walls.level(scale)?, overview.tiles.level(scale)?);
        let costs = overview
            .costs
            .as_ref()
            .filter(|_| self.rules.problem().has_costs)
            .and_then(|costs| costs.level(scale));
        let earliest = Pair::from_fn(|walker| self.reach?.entries[walker].as_ref()?.level(scale));
        let fire = self.reach.and_then(|reach| reach.fire.as_ref()?.level(scale));
        let (added, size) = (self.now.map_or(Pair([0, 0]), |now| now.added), self.stage.maze.size());
        let look = |pixel: Pos| {
            let block = Pos::new(corner.row + pixel.row, corner.col + pixel.col);
            let mut pieces = Tile::PIECES.into_iter().filter(|&piece| tiles.at(block) & piece as u8 != 0);
            if let Some(piece) = pieces.find_map(|piece| self.piece(piece, Pair::default())) {
                return piece;
            }
            let wall_tenths = (10 * u32::from(walls.at(block))).div_ceil(u8::MAX.into());
            let is_in = Pair::from_fn(|walker| {
                earliest[walker].map_or(Place::NONE, |level| level.at(block)).0 < added[walker]
            });
            let floor = if is_in == Pair([false, false]) { Beneath::Floor } else { Beneath::Reached };
            let beneath = if wall_tenths > 7 { Beneath::Wall } else { floor };
            let middle = size.clamp(Pos::new(block.row * scale + scale / 2, block.col * scale + scale / 2));
            let burning =
                self.now.zip(fire).and_then(|(now, fire)| fire_cover(&now, fire.at(block), scale, floor));
            let mud = costs
                .and_then(|costs| Ink::of_cost(Cost::new((costs.at(block) + COST_PARTS / 2) / COST_PARTS)?));
            let ink = match (is_in.0, wall_tenths) {
                (_, 8..) => Ink::Wall,
                ([true, true], _) => Ink::Both,
                ([true, _], _) if mud > Some(Ink::LightMud) => Ink::ReachedMud,
                ([true, _], _) => Ink::reached(Walker::First, wall_tenths.min(1)),
                ([_, true], _) => Ink::reached(Walker::Second, wall_tenths.min(1)),
                (_, 4..) => Ink::SomeWalls,
                (_, 1..) => mud.unwrap_or(Ink::FewWalls),
                _ => mud.unwrap_or(Ink::Floor),
            };
            self.ghost_cover(middle, scale, beneath).or(burning).unwrap_or(ink).into()
        };
        Some(window.size.positions().map(look).collect())
    }

    /// The ink for `pos` if the ghosts cover it. Their edge is `scale` cells thick.
    fn ghost_cover(&self, pos: Pos, scale: u32, beneath: Beneath) -> Option<Ink> {
        let now = self.now.as_ref()?;
        let ghosts = now.replay.board().ghosts()?;
        let inside = ghosts.radius(now.hazard_turn()).checked_sub(ghosts.distance(pos))?;
        Some(if beneath == Beneath::Wall {
            Ink::CoveredWall
        } else if inside < scale {
            Ink::CoveredEdge
        } else if beneath == Beneath::Reached {
            Ink::Overrun
        } else if scale == 1 && ghosts.arrival(pos).0 % 2 == 1 {
            Ink::CoveredRing
        } else {
            Ink::Covered
        })
    }
}

/// What a hazard covers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Beneath {
    Wall,
    Floor,
    Reached,
}

/// The piece that a hazard starts from. Where there is no hazard, it is a ghost at rest.
pub(crate) fn hazard_look(hazard: Option<Hazard>) -> Look {
    if hazard == Some(Hazard::ThroughFloor) {
        Look::lettered(Ink::Fire, 'F')
    } else {
        Look::lettered(Ink::Ghost, 'Z')
    }
}

/// The ink for what catches fire in that turn, if it has by now. The flames last `scale` turns.
fn fire_cover(now: &Snapshot, arrival: Turn, scale: u32, beneath: Beneath) -> Option<Ink> {
    let age = now.hazard_turn().0.checked_sub(arrival.0)?;
    Some(if age < scale {
        Ink::Flames
    } else if beneath == Beneath::Reached {
        Ink::Scorched
    } else {
        Ink::Burnt
    })
}

/// Frontiers fade once the route begins to show, so that it stands out.
fn is_frontier(now: &Snapshot, walker: Walker, pos: Pos) -> bool {
    !now.is_past_the_answer() && now.is_waiting(walker, pos)
}

/// In an overview they are drawn from the queues, rather than cell by cell.
fn paint_frontiers_in_blocks(now: &Snapshot, picture: &mut Picture) {
    let window = picture.window;
    if window.scale == 1 || now.is_past_the_answer() {
        return;
    }
    for walker in now.replay.rules().problem().searchers() {
        let stride = 1 + now.waiting(walker) as usize / window.size.cells();
        now.frontier(walker, stride)
            .take(2 * window.size.cells())
            .for_each(|pos| picture.tint(pos, Ink::frontier(walker)));
    }
}
