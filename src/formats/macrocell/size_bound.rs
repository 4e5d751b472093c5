//! How large a file can be at worst, from counts that a tree keeps anyway.
//!
//! The bound takes every square to be noise, and the file's grid to be out of line with the tree's at
//! every level. For a dense soup it is about twice the true size.

use super::{MAX_FILE_NODES, PICTURE_LEVEL, PICTURE_SIDE};
use crate::formats::{MAX_BYTES, MAX_NODES};
use crate::life::{Cells, LEAF_LEVEL};

/// Each row of a picture has its cells and a `$`, and the line has an end.
const MAX_PICTURE_BYTES: usize = PICTURE_SIDE * (PICTURE_SIDE + 1) + 1;
/// A level of two digits, four numbers that each follow a space, and the end of the line.
const MAX_BRANCH_BYTES: usize = 2 + 4 * (1 + MAX_FILE_NODES.ilog10() as usize + 1) + 1;
/// The file's root may be this many levels above the tree's.
const MAX_EXTRA_LEVELS: u32 = u64::BITS;

/// No less than [`share_of_largest_file`](super::share_of_largest_file), and it costs nothing to
/// get. `None` for cells with states, whose files can be so much larger that a bound is of no use.
pub fn max_share_of_largest_file(cells: &Cells) -> Option<f64> {
    if cells.has_states() {
        return None;
    }
    let (root, _, _) = cells.tree();
    let leaves = root.size().leaves as f64;
    let nodes = root.size().nodes as f64 + f64::from(MAX_EXTRA_LEVELS);

    let pictures = leaves * overlapped_squares(LEAF_LEVEL - PICTURE_LEVEL);
    let squares_of_pictures = leaves * overlapped_squares(LEAF_LEVEL - PICTURE_LEVEL - 1);
    let larger_squares = nodes * overlapped_squares(0);
    let branches = squares_of_pictures + larger_squares;
    let bytes = pictures * MAX_PICTURE_BYTES as f64 + branches * MAX_BRANCH_BYTES as f64;

    let of_lines = (pictures + branches) / MAX_FILE_NODES as f64;
    let of_tree_nodes = larger_squares / MAX_NODES as f64;
    let of_bytes = bytes / MAX_BYTES as f64;
    Some(of_lines.max(of_tree_nodes).max(of_bytes))
}

/// How many of the file's squares one of the tree's can overlap, if they are `levels` smaller.
fn overlapped_squares(levels: u32) -> f64 {
    let across = (1u32 << levels) + 1;
    f64::from(across * across)
}

#[cfg(test)]
mod tests {
    use super::super::share_of_largest_file;
    use super::*;
    use crate::life::{Rect, soup};

    fn bound_over_truth(cells: &Cells) -> f64 {
        max_share_of_largest_file(cells).unwrap() / share_of_largest_file(cells)
    }

    #[test]
    fn the_bound_is_near_for_a_soup() {
        let ratio = bound_over_truth(&soup(Rect::sized((0, 0), 1024, 1024), 50, 1));
        assert!((1.0..2.5).contains(&ratio), "{ratio}");
    }

    #[test]
    fn the_bound_holds_for_scattered_leaves_that_are_out_of_line() {
        let mut cells = Cells::default();
        for number in 0..200 {
            let corner = (number * 64, number % 7 * 64);
            let leaf = soup(Rect::sized(corner, 32, 32), 80, number as u64);
            cells = cells.union(&leaf);
        }
        for shift in [(0, 0), (4, 5), (7, 0), (20, 21), (1 << 60, -(1 << 60) + 4)] {
            let ratio = bound_over_truth(&cells.translated(shift).unwrap());
            assert!(ratio >= 1.0, "{ratio} at {shift:?}");
        }
    }
}
