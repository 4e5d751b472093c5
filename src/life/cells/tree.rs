//! An immutable quadtree whose subtrees may be shared, within one tree and between trees.

use std::sync::Arc;

pub const LEAF_LEVEL: u32 = 5;
pub const LEAF_SIDE: usize = 1 << LEAF_LEVEL;

/// A leaf's cells. The lowest bit is the leftmost.
pub type Rows = [u32; LEAF_SIDE];

/// A square of side 2^level, where the level is known from context. No leaf or branch is empty.
#[derive(Clone, Debug, Default)]
pub enum Tree {
    #[default]
    Empty,
    Leaf(Arc<Leaf>),
    Branch(Arc<Branch>),
}

#[derive(Debug)]
pub struct Leaf {
    pub rows: Rows,
    population: u16,
    extent: [u8; 4],
}

#[derive(Debug)]
pub struct Branch {
    /// North-west, north-east, south-west, south-east.
    pub quarters: [Tree; 4],
    population: u128,
    extent: [u64; 4],
    size: Size,
}

/// How many leaves and nodes a tree would have if none were shared. Saturates.
#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    pub leaves: u64,
    pub nodes: u64,
}

impl Tree {
    /// What a leaf or a branch takes on the heap, give or take a few bytes.
    pub const NODE_BYTES: usize = 176;

    pub fn leaf(rows: Rows) -> Self {
        let columns = rows.iter().fold(0, |all, row| all | row);
        if columns == 0 {
            return Self::Empty;
        }
        let used_rows = rows
            .iter()
            .enumerate()
            .fold(0u32, |all, (y, &row)| all | u32::from(row != 0) << y);
        let extent = [
            columns.trailing_zeros(),
            used_rows.trailing_zeros(),
            columns.ilog2(),
            used_rows.ilog2(),
        ];
        let population = rows.iter().map(|row| row.count_ones()).sum::<u32>() as u16;
        Self::Leaf(Arc::new(Leaf {
            rows,
            population,
            extent: extent.map(|side| side as u8),
        }))
    }

    /// Joins four trees of `level - 1`. The level is at most 64.
    pub fn branch(level: u32, quarters: [Self; 4]) -> Self {
        let half = 1u64 << (level - 1);
        let mut extent = [u64::MAX, u64::MAX, 0, 0];
        let (mut population, mut size) = (
            0u128,
            Size {
                leaves: 0,
                nodes: 1,
            },
        );
        for (index, quarter) in quarters.iter().enumerate() {
            let Some([left, top, right, bottom]) = quarter.extent() else {
                continue;
            };
            let (x, y) = (half * (index as u64 & 1), half * (index as u64 >> 1));
            extent = [
                extent[0].min(left + x),
                extent[1].min(top + y),
                extent[2].max(right + x),
                extent[3].max(bottom + y),
            ];
            population = population.saturating_add(quarter.population());
            size.leaves = size.leaves.saturating_add(quarter.size().leaves);
            size.nodes = size.nodes.saturating_add(quarter.size().nodes);
        }
        if population == 0 {
            Self::Empty
        } else {
            Self::Branch(Arc::new(Branch {
                quarters,
                population,
                extent,
                size,
            }))
        }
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

    /// The left, top, right and bottom of the live cells, from the square's corner.
    pub fn extent(&self) -> Option<[u64; 4]> {
        match self {
            Self::Empty => None,
            Self::Leaf(leaf) => Some(leaf.extent.map(u64::from)),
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

    pub fn quarter(&self, index: usize) -> &Self {
        match self {
            Self::Branch(branch) => &branch.quarters[index],
            _ => &Self::Empty,
        }
    }

    pub fn rows(&self) -> &Rows {
        match self {
            Self::Leaf(leaf) => &leaf.rows,
            _ => &[0; LEAF_SIDE],
        }
    }

    /// Tells nodes apart while they live, so that work on a shared subtree is done once.
    pub fn identity(&self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Leaf(leaf) => Arc::as_ptr(leaf).addr(),
            Self::Branch(branch) => Arc::as_ptr(branch).addr(),
        }
    }
}
