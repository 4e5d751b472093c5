//! Golly's macrocell format: a quadtree with each distinct square written once.
//!
//! Below the header, each line is a node. Nodes are numbered from 1, and the last is the root. A
//! node of level `n` is a square of side 2^n. It is either an 8x8 picture, in which `$` ends a row,
//! or a level and the numbers of four earlier nodes: its north-west, north-east, south-west and
//! south-east quadrants. The number 0 stands for an empty square.
//!
//! ```text
//! [M2]
//! #R B3/S23
//! .*$..*$***$    node 1: a glider, in a square of level 3
//! 4 1 0 0 1      node 2: that glider in the north-west, and again in the south-east
//! ```
//!
//! Files with more than two states have no pictures. They go down to level 1, where the four
//! numbers are the states of four cells. Golly needs that form for every table too.
//!
//! The pattern stays a tree while it is read and written, and is never made into a list of cells.

mod nodes;
mod reader;
mod size_bound;
mod state_nodes;
mod writer;

pub use reader::read;
pub use size_bound::max_share_of_largest_file;
pub use writer::{share_of_largest_file, write};

use super::MAX_NODES;

/// The level of the format's pictures.
const PICTURE_LEVEL: u32 = 3;
/// The side of a picture, in cells.
const PICTURE_SIDE: usize = 1 << PICTURE_LEVEL;
/// The most nodes in a file. A 32x32 leaf of the tree in memory is written as up to 21 nodes, so a
/// file may have more nodes than a tree.
const MAX_FILE_NODES: usize = MAX_NODES * 2;

/// The top-left cell of a root, whose south-east quadrant begins at (0, 1).
fn root_corner(level: u32) -> (i128, i128) {
    let half_side = 1i128 << (level - 1);
    (-half_side, 1 - half_side)
}
