//! An immutable quadtree whose subtrees may be shared, within one tree and between trees.

use std::sync::Arc;

use super::square::{column_of, row_of};

/// A leaf is a square of side 2 to this power, so that each of its rows is a `u32`.
pub const LEAF_LEVEL: u32 = 5;
pub const LEAF_SIDE: usize = 1 << LEAF_LEVEL;
/// The level of the largest tree in which a cell's position still fits a `u64`.
pub const MAX_LEVEL: u32 = 64;

/// A leaf's cells, from the top row down. The lowest bit of a row is its leftmost cell.
pub type Rows = [u32; LEAF_SIDE];

/// A square of cells of side 2^level, where the level is known from context.
///
/// No leaf or branch is empty: a square without live cells is always [`Tree::Empty`].
#[derive(Clone, Debug, Default)]
pub enum Tree {
    #[default]
    Empty,
    Leaf(Arc<Leaf>),
    Branch(Arc<Branch>),
}

/// A 32x32 bitmap, with a summary of its live cells.
#[derive(Debug)]
pub struct Leaf {
    pub rows: Rows,
    population: u16,
    extent: Extent<u8>,
}

/// Four trees of the level below, with a summary of their live cells.
#[derive(Debug)]
pub struct Branch {
    /// North-west, north-east, south-west, south-east.
    pub quarters: [Tree; 4],
    population: u128,
    extent: Extent<u64>,
    size: Size,
}

/// The outermost columns and rows that hold a live cell, counted from the corner of a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent<T> {
    pub left: T,
    pub top: T,
    pub right: T,
    pub bottom: T,
}

impl Extent<u64> {
    /// Inside out, so that its union with any other extent is that extent.
    const NOTHING: Self = Self {
        left: u64::MAX,
        top: u64::MAX,
        right: 0,
        bottom: 0,
    };

    fn translated(self, x: u64, y: u64) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

/// How many leaves and nodes a tree would have if none were shared. Both counts saturate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    pub leaves: u64,
    pub nodes: u64,
}

impl Tree {
    /// What a leaf or a branch takes on the heap, give or take a few bytes.
    pub const NODE_BYTES: usize = 176;

    /// A tree of [`LEAF_LEVEL`] with these cells.
    pub fn leaf(rows: Rows) -> Self {
        let occupied_columns = occupied_columns(&rows);
        if occupied_columns == 0 {
            return Self::Empty;
        }
        let occupied_rows = occupied_rows(&rows);
        let extent = Extent {
            left: occupied_columns.trailing_zeros() as u8,
            top: occupied_rows.trailing_zeros() as u8,
            right: occupied_columns.ilog2() as u8,
            bottom: occupied_rows.ilog2() as u8,
        };
        let population: u32 = rows.iter().map(|row| row.count_ones()).sum();
        Self::Leaf(Arc::new(Leaf {
            rows,
            population: population as u16,
            extent,
        }))
    }

    /// Joins four trees of `level - 1`. The level is at most 64.
    pub fn branch(level: u32, quarters: [Self; 4]) -> Self {
        let half_side = 1u64 << (level - 1);
        let mut extent = Extent::NOTHING;
        let mut population = 0u128;
        let mut size = Size {
            leaves: 0,
            nodes: 1,
        };
        for (quadrant, quarter) in quarters.iter().enumerate() {
            let Some(quarter_extent) = quarter.extent() else {
                continue;
            };
            let x = half_side * column_of(quadrant) as u64;
            let y = half_side * row_of(quadrant) as u64;
            extent = extent.union(quarter_extent.translated(x, y));
            population = population.saturating_add(quarter.population());
            size.leaves = size.leaves.saturating_add(quarter.size().leaves);
            size.nodes = size.nodes.saturating_add(quarter.size().nodes);
        }
        if population == 0 {
            return Self::Empty;
        }
        Self::Branch(Arc::new(Branch {
            quarters,
            population,
            extent,
            size,
        }))
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }

    pub fn population(&self) -> u128 {
        match self {
            Self::Empty => 0,
            Self::Leaf(leaf) => u128::from(leaf.population),
            Self::Branch(branch) => branch.population,
        }
    }

    /// How far the live cells reach, if there are any.
    pub fn extent(&self) -> Option<Extent<u64>> {
        match self {
            Self::Empty => None,
            Self::Leaf(leaf) => Some(Extent {
                left: u64::from(leaf.extent.left),
                top: u64::from(leaf.extent.top),
                right: u64::from(leaf.extent.right),
                bottom: u64::from(leaf.extent.bottom),
            }),
            Self::Branch(branch) => Some(branch.extent),
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Empty => Size::default(),
            Self::Leaf(_) => Size {
                leaves: 1,
                nodes: 1,
            },
            Self::Branch(branch) => branch.size,
        }
    }

    /// One of a branch's four children. Anything but a branch has empty quarters.
    pub fn quarter(&self, quadrant: usize) -> &Self {
        match self {
            Self::Branch(branch) => &branch.quarters[quadrant],
            _ => &Self::Empty,
        }
    }

    /// The quadrant that holds every live cell, if a single one does.
    pub(super) fn only_occupied_quadrant(&self) -> Option<usize> {
        let mut occupied = (0..4).filter(|&quadrant| !self.quarter(quadrant).is_empty());
        let first = occupied.next()?;
        if occupied.next().is_some() {
            return None;
        }
        Some(first)
    }

    /// A leaf's cells. Anything but a leaf has empty rows.
    pub fn rows(&self) -> &Rows {
        match self {
            Self::Leaf(leaf) => &leaf.rows,
            _ => &[0; LEAF_SIDE],
        }
    }

    /// Whether the node has another owner, in this tree or elsewhere.
    pub(super) fn is_shared(&self) -> bool {
        match self {
            Self::Empty => false,
            Self::Leaf(leaf) => Arc::strong_count(leaf) > 1,
            Self::Branch(branch) => Arc::strong_count(branch) > 1,
        }
    }

    /// The node's address, or 0 for the empty tree. It tells nodes apart for as long as they live,
    /// so that work on a shared subtree is done once.
    pub fn identity(&self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Leaf(leaf) => Arc::as_ptr(leaf).addr(),
            Self::Branch(branch) => Arc::as_ptr(branch).addr(),
        }
    }
}

/// A bit for each column in which any of `rows` has a live cell.
#[inline(always)]
pub fn occupied_columns(rows: &[u32]) -> u32 {
    let mut occupied = 0;
    for &row in rows {
        occupied |= row;
    }
    occupied
}

/// A bit for each row that has a live cell.
#[inline(always)]
fn occupied_rows(rows: &Rows) -> u32 {
    let mut occupied = 0;
    for (y, &row) in rows.iter().enumerate() {
        occupied |= u32::from(row != 0) << y;
    }
    occupied
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_without_live_cells_is_the_empty_tree() {
        assert!(Tree::leaf([0; LEAF_SIDE]).is_empty());
        assert!(Tree::branch(6, Default::default()).is_empty());
    }

    #[test]
    fn a_branch_summarises_its_quarters() {
        let mut rows = [0; LEAF_SIDE];
        rows[3] = 0b1100;
        let leaf = Tree::leaf(rows);
        let branch = Tree::branch(6, [Tree::Empty, leaf.clone(), leaf, Tree::Empty]);

        let expected = Extent {
            left: 2,
            top: 3,
            right: 35,
            bottom: 35,
        };
        assert_eq!(branch.extent(), Some(expected));
        assert_eq!(branch.population(), 4);
        assert_eq!(branch.size().leaves, 2);
        assert_eq!(branch.size().nodes, 3);
    }
}
