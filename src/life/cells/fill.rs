//! Solid rectangles of any size.
//!
//! The rectangle starts at the corner of its tree. Each level then has at most four kinds of
//! occupied node: full, cut on the right, cut at the bottom, and cut on both sides. Each kind is
//! built once and shared.

use std::array::from_fn;

use rustc_hash::FxHashMap;

use super::square::Square;
use super::{Cells, LEAF_LEVEL, Rows, Tree};
use crate::life::Rect;

/// A node of `level` that is alive for `width` by `height` cells from its corner.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Fill {
    level: u32,
    width: u64,
    height: u64,
}

impl Cells {
    /// Every cell of `area`, which lies within the plane, in state 1.
    pub fn filled(area: Rect) -> Self {
        let side = area.longer_side().next_power_of_two();
        let level = side.ilog2().max(LEAF_LEVEL);
        let fill = Fill {
            level,
            width: area.width(),
            height: area.height(),
        };
        let root = fill.build(&mut FxHashMap::default());
        let corner = (i128::from(area.left), i128::from(area.top));
        Self::two_state(root, Square { level, corner })
    }
}

impl Fill {
    fn build(self, memo: &mut FxHashMap<Self, Tree>) -> Tree {
        if self.width == 0 || self.height == 0 {
            return Tree::Empty;
        }
        if let Some(known) = memo.get(&self) {
            return known.clone();
        }
        let tree = if self.level == LEAF_LEVEL {
            Tree::leaf(self.rows())
        } else {
            let quarters = self.quarters().map(|quarter| quarter.build(memo));
            Tree::branch(self.level, quarters)
        };
        memo.insert(self, tree.clone());
        tree
    }

    fn rows(self) -> Rows {
        let row = u32::MAX >> (u64::from(u32::BITS) - self.width);
        from_fn(|y| if (y as u64) < self.height { row } else { 0 })
    }

    fn quarters(self) -> [Self; 4] {
        let level = self.level - 1;
        let half_side = 1u64 << level;
        let west = self.width.min(half_side);
        let east = self.width - west;
        let north = self.height.min(half_side);
        let south = self.height - north;
        let quarter = |width: u64, height: u64| Self {
            level,
            width,
            height,
        };
        [
            quarter(west, north),
            quarter(east, north),
            quarter(west, south),
            quarter(east, south),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fill_has_every_cell_of_its_area_and_no_other() {
        let area = Rect::sized((-3, 9), 70, 33);
        let cells = Cells::filled(area);
        assert_eq!(cells.bounds(), Some(area));
        assert_eq!(cells.population(), 2310);
    }
}
