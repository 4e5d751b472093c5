//! A set of live cells, of any size. Cheap to clone and to move about, and never changed in place,
//! so the same value serves as the picture on screen, an undo step and a rewind checkpoint.

mod algebra;
mod builder;
mod query;
mod tree;

pub use builder::Builder;
pub use tree::{LEAF_LEVEL, LEAF_SIDE, Rows, Tree};

use super::{Cell, Rect};

/// The corner of a tree's square, which may lie outside the plane that cells live in.
pub type Corner = (i128, i128);

#[derive(Clone)]
pub struct Cells {
    root: Tree,
    level: u32,
    corner: Corner,
}

impl Default for Cells {
    fn default() -> Self {
        Self {
            root: Tree::Empty,
            level: LEAF_LEVEL,
            corner: (0, 0),
        }
    }
}

impl Cells {
    /// `None` if a live cell would lie outside the plane.
    pub fn from_tree(root: Tree, level: u32, corner: Corner) -> Option<Self> {
        let cells = Self::trimmed(root, level, corner);
        let inside = |side: i128| {
            (i128::from(Rect::PLANE.left)..=i128::from(Rect::PLANE.right)).contains(&side)
        };
        cells
            .wide_bounds()
            .is_none_or(|sides| sides.into_iter().all(inside))
            .then_some(cells)
    }

    /// Drops the levels at the top that have a single quarter.
    fn trimmed(mut root: Tree, mut level: u32, mut corner: Corner) -> Self {
        if root.is_empty() {
            return Self::default();
        }
        while level > LEAF_LEVEL {
            let mut used = (0..4).filter(|&index| !root.quarter(index).is_empty());
            let (Some(only), None) = (used.next(), used.next()) else {
                break;
            };
            corner = quarter_corner(corner, level, only);
            root = root.quarter(only).clone();
            level -= 1;
        }
        Self {
            root,
            level,
            corner,
        }
    }

    pub fn tree(&self) -> (&Tree, u32, Corner) {
        (&self.root, self.level, self.corner)
    }

    pub fn is_empty(&self) -> bool {
        self.root.is_empty()
    }

    pub fn population(&self) -> u128 {
        self.root.population()
    }

    /// How many 32x32 squares hold a live cell: a measure of the work to step them one by one.
    pub fn leaf_count(&self) -> u64 {
        self.root.size().leaves
    }

    fn wide_bounds(&self) -> Option<[i128; 4]> {
        let [left, top, right, bottom] = self.root.extent()?.map(i128::from);
        let (x, y) = self.corner;
        Some([x + left, y + top, x + right, y + bottom])
    }

    pub fn bounds(&self) -> Option<Rect> {
        let [left, top, right, bottom] = self.wide_bounds()?.map(|side| side as i64);
        Some(Rect {
            left,
            top,
            right,
            bottom,
        })
    }

    /// Moved by `offset`. `None` if that takes a cell outside the plane.
    pub fn translated(&self, offset: Cell) -> Option<Self> {
        let corner = (
            self.corner.0 + i128::from(offset.0),
            self.corner.1 + i128::from(offset.1),
        );
        Self::from_tree(self.root.clone(), self.level, corner)
    }

    /// Moved so that the corner of the bounding box is at `corner`, if they fit there.
    pub fn placed_at(&self, corner: Cell) -> Option<Self> {
        let Some(bounds) = self.bounds() else {
            return Some(Self::default());
        };
        self.translated((
            corner.0.checked_sub(bounds.left)?,
            corner.1.checked_sub(bounds.top)?,
        ))
    }

    /// Whether these are the very same value, which is known without looking at the cells.
    pub fn is_same(&self, other: &Self) -> bool {
        self.root.identity() == other.root.identity() && self.corner == other.corner
    }
}

fn quarter_corner((x, y): Corner, level: u32, quarter: usize) -> Corner {
    let half = 1i128 << (level - 1);
    (
        x + half * (quarter as i128 & 1),
        y + half * (quarter as i128 >> 1),
    )
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.is_same(other)
            || (self.population() == other.population()
                && self.bounds() == other.bounds()
                && self.toggled(other).is_empty())
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut builder = Builder::default();
        cells
            .into_iter()
            .filter(|&cell| Rect::PLANE.contains(cell))
            .for_each(|cell| builder.add_bits(cell, 1));
        builder.build()
    }
}

impl std::fmt::Debug for Cells {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.population() <= 200 {
            self.to_vec().fmt(f)
        } else {
            write!(f, "{} cells in {:?}", self.population(), self.bounds())
        }
    }
}
