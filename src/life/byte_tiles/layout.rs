//! Where the tiles lie on the board, and what each of them sees round it.
//!
//! A tile's *halo* is the cells within range of it. They belong to other tiles, or to the same one
//! on a small torus, and over an edge they may be shifted, mirrored or turned. Asking the topology
//! about each of them in each generation would be slow. So when a tile is made, it and its halo are
//! cut into a few rectangles, each a plain copy of part of one tile. These are its [`Link`]s.
//!
//! Being within range is mutual on every topology. So the same links also tell which cells of which
//! tiles a change can affect.

use crate::life::{Cell, Rect, Topology};

const EAST: Cell = (1, 0);
const WEST: Cell = (-1, 0);
const SOUTH: Cell = (0, 1);
const NORTH: Cell = (0, -1);

/// How a board is cut into tiles. A tile's *position* is its column and row among them.
#[derive(Clone, Copy)]
pub struct Layout {
    pub topology: Topology,
    /// The side of a tile, in cells.
    pub side: usize,
    pub range: i64,
    /// The top-left cell of the tile at position (0, 0).
    origin: Cell,
}

/// A rectangle in or round one tile, and the cells that are seen there.
pub struct Link {
    /// Counted from the corner of the tile that has the link.
    pub area: Rect,
    /// The position of the tile that is seen.
    pub position: Cell,
    /// The index of that tile, if it exists.
    pub source: Option<usize>,
    /// The cell that is seen at the corner of `area`, counted from the corner of its own tile.
    first: Cell,
    /// How the cell that is seen moves, for each step east in `area`.
    across: Cell,
    /// The same for each step south.
    down: Cell,
}

impl Layout {
    pub fn new(topology: Topology, side: usize, range: u32) -> Self {
        // A small board then needs one tile, and so does a small pattern near the origin.
        let start = |length: i64, first: i64| match length {
            0 => -(side as i64 / 2),
            _ => first,
        };
        let board = topology.area();
        Self {
            topology,
            side,
            range: i64::from(range),
            origin: (
                start(topology.width, board.left),
                start(topology.height, board.top),
            ),
        }
    }

    /// These tiles of the endless plane, moved so that `cell` is in the middle of one.
    pub fn centred_on(self, (x, y): Cell) -> Self {
        let side = self.side as i64;
        let origin = (x % side - side / 2, y % side - side / 2);
        Self { origin, ..self }
    }

    /// The position of the tile that holds `cell`.
    pub fn position_of(&self, cell: Cell) -> Cell {
        let (x, y) = difference(cell, self.origin);
        let side = self.side as i64;
        (x.div_euclid(side), y.div_euclid(side))
    }

    /// The top-left cell of the tile at `position`.
    pub fn corner_of(&self, (column, row): Cell) -> Cell {
        let side = self.side as i64;
        (self.origin.0 + column * side, self.origin.1 + row * side)
    }

    /// The part of the board that the tile at `position` holds. There must be some.
    pub fn area_of(&self, position: Cell) -> Rect {
        let side = self.side as i64;
        Rect::sized(self.corner_of(position), side, side)
            .intersection(self.topology.area())
            .expect("tiles are made only for cells on the board")
    }

    /// Where a cell is in its tile's bytes. It is counted from the tile's corner.
    #[inline(always)]
    pub fn offset_of(&self, (x, y): Cell) -> usize {
        y as usize * self.side + x as usize
    }

    /// Links that cover the tile at `position` and its halo, but for what lies beyond a wall. None
    /// has a source yet.
    pub fn links_of(&self, position: Cell) -> Vec<Link> {
        let reach = self.area_of(position).grown(self.range);
        let mut uncovered = cut_along_edges(reach, self.topology.area());
        let mut links = Vec::new();
        while let Some(part) = uncovered.pop() {
            let Some(mut link) = self.link_at_corner(part) else {
                continue;
            };
            if link.area.bottom < part.bottom {
                let top = link.area.bottom + 1;
                uncovered.push(Rect { top, ..part });
            }
            if link.area.right < part.right {
                uncovered.push(Rect {
                    left: link.area.right + 1,
                    right: part.right,
                    ..link.area
                });
            }
            link.area = counted_from(link.area, self.corner_of(position));
            links.push(link);
        }
        links
    }

    /// The largest link that fits in the top-left corner of `part`, with its area still counted
    /// from the plane's origin. No edge of the board may pass through `part`.
    fn link_at_corner(&self, part: Rect) -> Option<Link> {
        let corner = part.corner();
        let seen = self.topology.wrap(corner)?;
        let position = self.position_of(seen);
        let source_area = self.area_of(position);
        // Which way the seen cell moves, and for how many cells it stays in its tile. A shifted
        // edge breaks only where the board ends, and a tile ends there too.
        let follow = |direction: Cell, max_length: u64| {
            let beside = (corner.0 + direction.0, corner.1 + direction.1);
            let next = self.topology.wrap(beside).unwrap_or(seen);
            let step = difference(next, seen);
            let room = match step {
                EAST => source_area.right - seen.0,
                WEST => seen.0 - source_area.left,
                SOUTH => source_area.bottom - seen.1,
                NORTH => seen.1 - source_area.top,
                _ => return (direction, 1),
            };
            (step, (room + 1).min(max_length as i64))
        };
        let (across, width) = follow(EAST, part.width());
        let (down, height) = follow(SOUTH, part.height());
        Some(Link {
            area: Rect::sized(corner, width, height),
            position,
            source: None,
            first: difference(seen, self.corner_of(position)),
            across,
            down,
        })
    }
}

impl Link {
    /// The cell of the source that is seen at `cell`, which lies in the link's area.
    #[inline(always)]
    pub fn seen_at(&self, cell: Cell) -> Cell {
        let (dx, dy) = difference(cell, self.area.corner());
        let x = self.first.0 + dx * self.across.0 + dy * self.down.0;
        let y = self.first.1 + dx * self.across.1 + dy * self.down.1;
        (x, y)
    }

    /// The cells of the source that are seen in `part` of the link's area.
    pub fn seen_in(&self, part: Rect) -> Rect {
        let first = self.seen_at(part.corner());
        let last = self.seen_at((part.right, part.bottom));
        Rect::spanning(first, last)
    }

    /// Whether each row of the area shows part of a row of the source, from left to right.
    pub fn keeps_rows(&self) -> bool {
        self.across == EAST
    }
}

/// The parts of `area` that lie on the board, over each of its edges and over each of its corners.
fn cut_along_edges(area: Rect, board: Rect) -> Vec<Rect> {
    let zones =
        |first: i64, last: i64| [(i64::MIN, first - 1), (first, last), (last + 1, i64::MAX)];
    let mut parts = Vec::new();
    for (top, bottom) in zones(board.top, board.bottom) {
        for (left, right) in zones(board.left, board.right) {
            parts.extend(area.intersection(Rect::spanning((left, top), (right, bottom))));
        }
    }
    parts
}

#[inline(always)]
pub fn difference(to: Cell, from: Cell) -> Cell {
    (to.0 - from.0, to.1 - from.1)
}

/// `area` in coordinates that start at `corner`.
pub fn counted_from(area: Rect, corner: Cell) -> Rect {
    area.translated((-corner.0, -corner.1))
}

/// Grows `bounds` to hold `area` too.
pub fn include(bounds: &mut Option<Rect>, area: Rect) {
    *bounds = Some(bounds.map_or(area, |old| old.union(area)));
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks every cell in and round every tile of a board, with tiles of side 4.
    fn check_links(suffix: &str, range: u32) {
        let topology = Topology::parse(suffix).unwrap();
        let layout = Layout::new(topology, 4, range);
        let board = topology.area();
        let last_position = layout.position_of((board.right, board.bottom));
        for position in Rect::spanning((0, 0), last_position).cells() {
            let links = layout.links_of(position);
            for cell in layout.area_of(position).grown(layout.range).cells() {
                let local = difference(cell, layout.corner_of(position));
                let mut seen = Vec::new();
                for link in links.iter().filter(|link| link.area.contains(local)) {
                    let (left, top) = layout.corner_of(link.position);
                    let (x, y) = link.seen_at(local);
                    assert_eq!(layout.position_of((left + x, top + y)), link.position);
                    seen.push((left + x, top + y));
                }
                let expected = Vec::from_iter(topology.wrap(cell));
                assert_eq!(seen, expected, "{suffix} at {cell:?}");
            }
        }
    }

    #[test]
    fn links_show_what_wrapping_each_cell_gives() {
        for side in 1..=9 {
            check_links(&format!("S{side}"), 1);
            check_links(&format!("C{side},5"), 1);
            check_links(&format!("P{side},5"), 3);
            check_links(&format!("T{side},9"), 3);
            for shift in 0..=side {
                check_links(&format!("T{side}+{shift},5"), 1);
                check_links(&format!("T2,{side}-{shift}"), 1);
                check_links(&format!("K{side}*+{shift},5"), 1);
                check_links(&format!("K4,{side}*+{shift}"), 1);
            }
        }
    }
}
