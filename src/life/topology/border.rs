//! The ring of cells just outside a board: what its outermost cells see over the edges.
//!
//! A side may be two billion cells long, so the ring can't be filled in cell by cell. But every
//! topology joins its sides rigidly, with at most one break where a shift carries a side round its
//! end. So a stretch of the ring is a turned and moved copy of a stretch of the board, which costs
//! only its distinct tree nodes. A stretch with the break in it is halved until it has none.

use super::Topology;
use crate::life::{Cell, Cells, Orientation, Rect};

impl Topology {
    /// The cells that are seen at the places just outside the board, when it holds `cells`. They come
    /// in pieces that don't overlap, since putting those together can be far more work.
    pub fn border_pieces(self, cells: &Cells) -> impl Iterator<Item = Cells> {
        let mut stretches = if self.has_walls() {
            Vec::new()
        } else {
            self.ring()
        };
        std::iter::from_fn(move || {
            loop {
                let stretch = stretches.pop()?;
                match self.copy_to(stretch, cells) {
                    Some(copy) => return Some(copy),
                    None => stretches.extend(halves(stretch)),
                }
            }
        })
    }

    /// The four sides of the ring and its four corners, less any that an endless axis doesn't have.
    fn ring(self) -> Vec<Rect> {
        let board = self.area();
        let columns = [
            (board.left - 1, board.left - 1),
            (board.left, board.right),
            (board.right + 1, board.right + 1),
        ];
        let rows = [
            (board.top - 1, board.top - 1),
            (board.top, board.bottom),
            (board.bottom + 1, board.bottom + 1),
        ];
        let mut ring = Vec::new();
        for (top, bottom) in rows {
            for (left, right) in columns {
                let part = Rect {
                    left,
                    top,
                    right,
                    bottom,
                };
                if part != board && Rect::PLANE.encloses(part) {
                    ring.push(part);
                }
            }
        }
        ring
    }

    /// What is seen along `stretch`, a row or a column. `None` if it isn't one piece of the board.
    fn copy_to(self, stretch: Rect, cells: &Cells) -> Option<Cells> {
        let first = stretch.corner();
        let last = (stretch.right, stretch.bottom);
        let (Some(source_first), Some(source_last)) = (self.wrap(first), self.wrap(last)) else {
            return Some(Cells::default());
        };
        let along = difference(last, first);
        let source_along = difference(source_last, source_first);
        // Past a break, the ends are nearer each other than the stretch is long.
        let turn = Orientation::all().find(|turn| turn.apply(source_along) == along)?;
        let is_two_cells_or_fewer = stretch.area() <= 2;
        if !is_two_cells_or_fewer && !self.begins_towards(stretch, source_first, source_along) {
            return None;
        }
        let source = Rect::spanning(source_first, source_last);
        let turned_source = Cells::filled(source).oriented(turn).bounds()?;
        let shift = difference(first, turned_source.corner());
        Some(
            cells
                .clipped(source)
                .oriented(turn)
                .translated(shift)
                .unwrap_or_default(),
        )
    }

    /// Whether the second cell of `stretch` is seen one step from `source_first` in the direction
    /// `source_along`. The ends alone can mislead: across a break they may be as far apart the other way.
    fn begins_towards(self, stretch: Rect, source_first: Cell, source_along: Cell) -> bool {
        let (x, y) = stretch.corner();
        let second = if stretch.width() > 1 {
            (x + 1, y)
        } else {
            (x, y + 1)
        };
        let expected = (
            source_first.0 + source_along.0.signum(),
            source_first.1 + source_along.1.signum(),
        );
        self.wrap(second) == Some(expected)
    }
}

fn difference(to: Cell, from: Cell) -> Cell {
    (to.0 - from.0, to.1 - from.1)
}

/// The two halves of a row or a column that has more than one cell.
fn halves(stretch: Rect) -> [Rect; 2] {
    let (x, y) = stretch.centre();
    if stretch.width() > 1 {
        [
            Rect {
                right: x - 1,
                ..stretch
            },
            Rect { left: x, ..stretch },
        ]
    } else {
        [
            Rect {
                bottom: y - 1,
                ..stretch
            },
            Rect { top: y, ..stretch },
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::soup;

    fn border(topology: Topology, cells: &Cells) -> Cells {
        let pieces = topology.border_pieces(cells);
        pieces.fold(Cells::default(), |all, piece| all.union(&piece))
    }

    #[test]
    fn the_border_is_what_wrapping_each_cell_gives() {
        for side in 1..=9 {
            let mut suffixes = vec![
                format!("S{side}"),
                format!("C{side},5"),
                format!("P{side},5"),
            ];
            for shift in 0..=side {
                suffixes.extend([format!("T{side}+{shift},5"), format!("T4,{side}-{shift}")]);
                suffixes.extend([format!("K{side}*+{shift},5"), format!("K4,{side}*+{shift}")]);
            }
            for (seed, suffix) in (0..).zip(suffixes) {
                let topology = Topology::parse(&suffix).unwrap();
                let board = topology.area();
                let cells = soup(board, 50, seed);
                let is_seen = |cell: &Cell| {
                    topology
                        .wrap(*cell)
                        .is_some_and(|source| cells.contains(source))
                };
                let ring = board.grown(1).cells().filter(|cell| !board.contains(*cell));
                let expected: Cells = ring.filter(is_seen).collect();
                assert_eq!(border(topology, &cells), expected, "{suffix}");
            }
        }
    }

    #[test]
    fn a_full_side_of_the_largest_board_is_copied_as_a_tree() {
        let topology = Topology::parse("T2000000000+777,2000000000").unwrap();
        let board = topology.area();
        let top_row = Cells::filled(Rect {
            bottom: board.top,
            ..board
        });
        // It is seen below the bottom row and the two lower corners, and each end beside the other.
        assert_eq!(border(topology, &top_row).population(), 2_000_000_000 + 4);
    }
}
